package hiveql

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
)

// RowValue is one value of a row.
type RowValue struct {
	// Name is in lower case, and may have its table's alias in front.
	Name, Type string
	// Value is nil for NULL.
	Value *string
	// Matters marks a value that is to be explained, or that has a part in one that is.
	Matters bool
}

// RowsBehind returns some of the input rows that a row of a statement's result is made from. They have only the columns that the
// select list names. It follows the row through subqueries until it meets a join or a table. rows runs a SELECT and returns its
// first rows, and may return [ErrNoAnswer]. A row that the statement has lost is looked for without the statement's filters.
func RowsBehind(sql string, row []RowValue, lost bool, rows func(query string) ([][]RowValue, error)) ([][]RowValue, error) {
	return outermostNest(sql).behind(row, lost, rows)
}

func (n nest) behind(row []RowValue, lost bool, rows func(string) ([][]RowValue, error)) ([][]RowValue, error) {
	for _, b := range n.blocks {
		items := b.list.withoutHint().skip("all").skip("distinct").Items()
		inner, isQuery := n.inside(b.from)
		if isQuery = isQuery && len(b.from.inputs()) == 1; isQuery && len(items) == 1 && items[0].isStar() {
			if found, err := inner.behind(row, lost, rows); found != nil || err != nil {
				return found, err
			}
			continue
		}
		conditions := n.giving(items, row)
		if len(conditions) == 0 || len(b.from) == 0 {
			continue
		}
		if !lost {
			conditions = append(conditions, n.texts(b.clause("where").conjuncts())...)
		}
		found, err := rows(n.query("*", b.from, conditions))
		if err != nil && !errors.Is(err, ErrNoAnswer) {
			return nil, err
		} else if len(found) == 0 {
			continue
		}
		markUsed(found, items, row)
		if isQuery {
			if deeper, err := inner.behind(found[0], lost, rows); deeper != nil || err != nil {
				return deeper, err
			}
		}
		for i := range found {
			found[i] = slices.DeleteFunc(lists.FlatMap(found[i], RowValue.members), func(f RowValue) bool { return !b.list.names(f.Name) })
		}
		markUsed(found, items, row)
		return found, nil
	}
	return nil, nil
}

// members returns the fields of a struct, which Hive gives as JSON, and any other value as it is.
func (v RowValue) members() (all []RowValue) {
	var fields map[string]json.RawMessage
	if v.Type != "struct" && !strings.HasPrefix(v.Type, "struct<") || v.Value == nil || json.Unmarshal([]byte(*v.Value), &fields) != nil {
		return []RowValue{v}
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		member := RowValue{Name: v.Name[strings.LastIndex(v.Name, ".")+1:] + "." + name}
		if json.Unmarshal(fields[name], &member.Value) != nil {
			member.Value = new(string(fields[name]))
		}
		all = append(all, member)
	}
	return all
}

// giving returns the conditions under which an input row gives the items of a select list their values in a row. It has none
// for an item that takes in other rows too, or whose type Hive cannot compare.
func (n nest) giving(items []Span, row []RowValue) (conditions []string) {
	for i, item := range items[:min(len(items), len(row))] {
		if item.isStar() || item.has("as", "(") {
			break
		}
		expression, _ := item.cutAlias()
		text := expression.Text(n.sql)
		switch base, _ := SplitType(row[i].Type); {
		case expression.spansRows() || slices.Contains([]string{"array", "map", "struct", "uniontype", "binary"}, base):
		case row[i].Value == nil:
			conditions = append(conditions, "("+text+") IS NULL")
		case base == "boolean", strings.HasSuffix(base, "char"):
			conditions = append(conditions, fmt.Sprintf("lower(trim(CAST(%s AS string))) = lower(trim(%s))", text, QuoteString(*row[i].Value)))
		default:
			conditions = append(conditions, fmt.Sprintf("CAST(%s AS %s) = CAST(%s AS %[2]s)", text, row[i].Type, QuoteString(*row[i].Value)))
		}
	}
	return conditions
}

// spansRows reports whether an expression has an aggregate, a window, a subquery or a function that makes rows.
func (s Span) spansRows() bool {
	for call, level := range s.Levels() {
		if name := call.Value(); isAggregate(name) || ownTableFunctions[name] || level.has("over") || level.has("select") {
			return true
		}
	}
	return false
}

// markUsed marks the fields of some input rows that the items which matter in a row are made of.
func markUsed(inputs [][]RowValue, items []Span, row []RowValue) {
	for i, item := range items[:min(len(items), len(row))] {
		expression, _ := item.cutAlias()
		for _, input := range inputs {
			for j, f := range input {
				input[j].Matters = f.Matters || row[i].Matters && expression.names(f.Name)
			}
		}
	}
}

// names reports whether a column, such as o.id, stands anywhere in the span, with that alias or with none.
func (s Span) names(column string) bool {
	alias, name, qualified := strings.Cut(column, ".")
	if !qualified {
		name = alias
	}
	for _, level := range s.Levels() {
		for i, p := range level {
			if p.IsName() && p.Value() == name && !level.At(i+1).Is("(") && (!qualified || !p.Member || level.At(i-2).Value() == alias) {
				return true
			}
		}
	}
	return false
}
