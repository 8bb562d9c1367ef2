package fill

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// Row has values by the names of their columns, in lower case. Nil, like a column that is left out, is NULL.
type Row map[string]*string

// RowError is a fault in one of the rows.
type RowError struct {
	// Row counts from 0.
	Row int
	error
}

// Given returns the insert that puts some rows into a table which the statements have created. A struct's fields go
// by names such as address.city.
func Given(statements []Statement, name hiveql.TableName, rows []Row) (Insert, error) {
	t := follow(statements).tables[name]
	switch {
	case t == nil || t.isView || t.columns == nil:
		return Insert{}, fmt.Errorf("no DDL before this lists the columns of a table %s; give it under include or setup, or with --setup", name)
	case t.refusal != "":
		return Insert{}, fmt.Errorf("%s cannot be given rows, as %s; use INSERT or LOAD DATA under setup", name, t.refusal)
	}
	if len(rows) == 0 {
		return Insert{}, nil
	}
	fields := make([][]string, len(rows))
	for i, row := range rows {
		fields[i] = slices.Repeat([]string{null}, len(t.leaves))
		left := maps.Clone(row)
		for _, column := range t.columns {
			if _, err := column.take(column.name, left, fields[i]); err != nil {
				return Insert{}, &RowError{i, err}
			}
		}
		if len(left) > 0 {
			return Insert{}, &RowError{i, fmt.Errorf("%s has no column %s; its columns are %s", name, slices.Sorted(maps.Keys(left))[0],
				lists.Commas(t.columns, func(c *shape) string { return c.name }))}
		}
	}
	t.fillAs = name
	for _, l := range t.leaves {
		l.required = false
	}
	return Insert{Table: name, SQL: insertSQL(t, fields), Before: t.headerless()}, nil
}

// take moves a column's value from a row to its fields, and reports whether it has one.
func (s *shape) take(name string, row Row, fields []string) (given bool, err error) {
	value := row[name]
	delete(row, name)
	for _, part := range s.parts {
		if s.base != "struct" {
			break
		}
		has, err := part.take(name+"."+part.name, row, fields)
		if err != nil {
			return false, err
		}
		if has {
			fields[s.field], given = "1", true
		}
	}
	switch {
	case value == nil && s.partition:
		return false, fmt.Errorf("the row lacks the partition column %s; give it a value", name)
	case value == nil:
		return given, nil
	case !s.isScalar():
		return false, fmt.Errorf("%s is of the type %s; give a struct's fields as %[1]s.FIELD, and arrays and maps with INSERT under setup", name, s.sqlType)
	case !s.holds(*value):
		return false, fmt.Errorf("%q is no value of the type %s, which %s has; correct it, or write null", *value, s.sqlType, name)
	}
	fields[s.field] = *value
	return true, nil
}

// holds reports whether a cast of a text to the field's type gives a value.
func (l *leaf) holds(text string) bool {
	_, layout := parseDate(text)
	switch bits := hiveql.IntegerBits(l.base); {
	case bits > 0:
		_, err := strconv.ParseInt(text, 10, bits)
		return err == nil
	case l.base == "decimal":
		whole, _, _ := strings.Cut(strings.TrimLeft(text, "+-0"), ".")
		return isNumber(text) && len(whole) <= l.width-l.scale
	case l.isNumber():
		return isNumber(text)
	case l.isDate():
		return layout == time.DateOnly || layout == time.DateTime
	case l.base == "boolean":
		return text == "true" || text == "false"
	}
	return true
}
