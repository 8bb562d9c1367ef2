package plan

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
)

// rows says where the columns come from, at one point in the flow of rows.
type rows struct {
	// source is the alias of the table behind the columns. It is empty where the trace has ended.
	source string
	// columns has each column in terms of the source's. It is nil where the names are still the source's own.
	columns map[string]Expression
	// filters are the conditions on the source's own columns.
	filters string
}

var (
	// token is a string, a field of a struct, a call or a name.
	token      = regexp.MustCompile(`'[^']*'|(?:KEY\.|VALUE\.|\.)?[\pL\d_$]+\(?`)
	madeUpName = regexp.MustCompile(`\b(?:_col|reducesinkkey)\d+\b`)
)

// trace returns an expression in terms of the source's columns.
func (r rows) trace(e Expression) Expression {
	const longest = 200 // Each select can double the length.
	if column, ok := r.columns[e.Text]; ok {
		e.Text = column.Text
	} else if len(r.columns) > 0 {
		e.Text = token.ReplaceAllStringFunc(e.Text, func(name string) string {
			if column, ok := r.columns[name]; ok {
				return column.Text
			}
			return name
		})
	}
	if len(e.Text) > longest {
		e.Text = digest(e.Text) + "(" + strings.Join(e.Reads(), ", ") + ")"
	}
	return e
}

var (
	castTarget = regexp.MustCompile(` AS \w+[a-z ]*(?:\([\d, ]+\))?`)
	columnName = regexp.MustCompile(`^(?:KEY\.|VALUE\.)?\d*[\p{Ll}\p{Lo}_][\pL\d_$]*$`)
	keywords   = []string{"and", "or", "not", "is", "null", "true", "false", "like", "rlike", "regexp", "div", "pmod"}
)

// Reads returns the columns that an expression names, sorted and each once.
func (e Expression) Reads() []string {
	names := lists.Keep(token.FindAllString(castTarget.ReplaceAllString(e.Text, ""), -1), func(word string) bool {
		return columnName.MatchString(word) && !slices.Contains(keywords, word)
	})
	slices.Sort(names)
	return slices.Compact(names)
}

// paraphrase returns a column as it is, and any other expression as in "double from (a, b)".
func paraphrase(e Expression) Expression {
	if columns := e.Reads(); len(columns) != 1 || columns[0] != e.Text {
		base, _, _ := strings.Cut(e.Type, "(")
		e.Text = base + " from (" + strings.Join(columns, ", ") + ")"
	}
	return e
}

func (r rows) keys(list []Expression) Keys {
	return Keys{Source: r.source, Columns: lists.Map(list, r.trace)}
}

// after returns what an operator makes of the rows.
func (r rows) after(op *Operator) rows {
	switch op.Kind {
	case TableScan:
		if op.Scan != nil && op.Scan.Alias != "" {
			return rows{source: op.Scan.Alias}
		}
	case Filter:
		if r.columns == nil {
			r.filters += " " + op.Predicate
		}
	case Select:
		if len(op.Expressions) > 0 {
			r.columns = r.define(op.Columns, func(i int, _ string) int { return i }, op.Expressions)
		}
	case GroupBy:
		// Keys are numbered by their places, whichever of them have been pruned since.
		place := func(_ int, name string) int {
			if n, err := strconv.Atoi(strings.TrimPrefix(name, "_col")); err == nil && n >= 0 {
				return n
			}
			return len(op.Grouping.Keys)
		}
		if op.Grouping != nil {
			r.columns = r.define(op.Columns, place, op.Grouping.Keys)
		}
	case JoinOperator, LateralViewJoin, UDTF, Transform:
		// EXPLAIN does not tell which column of which input each output is.
		return rows{columns: r.define(op.Columns, nil, nil)}
	default:
		// EXPLAIN prints what follows a Mux once for each input, and does not tell which position an input has.
		if op.Title == MuxTitle {
			return rows{}
		}
	}
	return r
}

// define returns columns of the given names. Each is the value at its place, or else stands for itself. Only an
// aggregate can do so beside a value of the same name, and is then told from it.
func (r rows) define(names []string, place func(i int, name string) int, values []Expression) map[string]Expression {
	columns, traced := make(map[string]Expression, len(names)), lists.Map(values, r.trace)
	for i, name := range names {
		switch {
		case place != nil && place(i, name) < len(values):
			columns[name] = traced[place(i, name)]
		case slices.ContainsFunc(traced, func(value Expression) bool { return value.Text == name }):
			columns[name] = Expression{Text: name + "_aggregate"}
		default:
			columns[name] = Expression{Text: name}
		}
	}
	return columns
}

// mayHave reports whether the keys could be over these rows.
func (r rows) mayHave(keys []Expression) bool {
	for _, key := range keys {
		if column := r.columns[key.Text]; column.Type != "" && column.Type != key.Type && !strings.Contains(key.Type, "(") {
			return false // A decimal or a varchar may widen without a cast.
		}
		for _, name := range madeUpName.FindAllString(key.Text, -1) {
			if _, ok := r.columns[name]; !ok && (r.columns != nil || r.source != "") {
				return false
			}
		}
	}
	return true
}

// rejectsNull reports whether a filter drops the rows that lack one of the keys, as Hive's does before an inner join.
func (r rows) rejectsNull(keys []Expression) bool {
	for _, key := range keys {
		test := r.trace(key).Text + " is not null"
		if !strings.Contains(r.filters, " "+test) && !strings.Contains(r.filters, "("+test) {
			return false
		}
	}
	return true
}
