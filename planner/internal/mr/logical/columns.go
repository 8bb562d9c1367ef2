package logical

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/shuffle/joincolumns"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
)

var columnName = regexp.MustCompile(`^(?:KEY\.|VALUE\.)?[\pL_][\pL\d_]*$`)

// isColumn reports whether an expression in Hive's text is a bare column.
func isColumn(text string) bool {
	return columnName.MatchString(text) && text != "null" && text != "true" && text != "false"
}

// source returns, in terms of the node's input, what one of its columns is. It returns "" for an aggregate.
// Hive: Operator.getColumnExprMap.
func (n *Node) source(column string) string {
	at, values := slices.Index(n.Columns, column), n.Expressions
	switch {
	case n.Kind == plan.GroupBy:
		at, values = number(column, "_col"), n.Grouping.Keys
	case n.Kind == plan.ReduceSink:
		at, values = max(number(column, "KEY._col"), number(column, keyPrefix)), n.Shuffle.Keys
	case n.Kind == plan.LateralViewJoin:
		values = lists.Map(n.In[0].Columns, func(name string) plan.Expression { return plan.Expression{Text: name} })
	case n.Kind != plan.Select || len(values) == 0:
		return column
	}
	if at < 0 || at >= len(values) {
		return ""
	}
	return values[at].Text
}

// number returns the number that follows the prefix in a name, or -1.
func number(name, prefix string) int {
	digits, ok := strings.CutPrefix(name, prefix)
	if n, err := strconv.Atoi(digits); ok && err == nil {
		return n
	}
	return -1
}

// keyPrefix starts the names by which a join or a select reads the keys of a shuffle.
const keyPrefix = "KEY.reducesinkkey"

// joined is where a column of a join comes from.
type joined struct {
	position int
	// key is the column's place among the keys of that position, or -1.
	key int
}

// joinedColumns returns the origins of a common join's columns, by name. It leaves out those that it cannot tell.
func (n *Node) joinedColumns(tables catalog.Catalog) map[string]joined {
	fields, places := map[string]joined{}, map[string]int{}
	var inputs []joincolumns.Input
	for position, sink := range n.In {
		rows := sink.In[0]
		for rows.Kind != plan.TableScan && len(rows.Columns) == 0 && len(rows.In) > 0 {
			rows = rows.In[0]
		}
		var table *catalog.Table
		width := len(rows.Columns)
		if rows.Kind == plan.TableScan {
			if table, _ = tables.Lookup("", rows.Scan.Table); table != nil {
				width = len(table.Columns) + len(table.PartitionColumns)
			}
		}
		inputs = append(inputs, joincolumns.NewInput(sink.Shuffle, width, func(i int, e plan.Expression) joincolumns.Field {
			f := joincolumns.Field{Name: strconv.Itoa(position) + ":" + strconv.Itoa(i), Position: joincolumns.Nowhere}
			if isColumn(e.Text) {
				f.Position = joincolumns.Position(e.Text, table)
			}
			places[f.Name] = f.Position
			if fields[f.Name] = (joined{position, i}); i >= len(sink.Shuffle.Keys) {
				fields[f.Name] = joined{position, -1}
			}
			return f
		}))
	}
	columns := map[string]joined{}
	sources, _ := joincolumns.Sources(&n.Operator, inputs)
	for i, candidates := range sources {
		// An input has seldom lost a column to pruning, so the next one starts as early as it can.
		columns[n.Columns[i]] = fields[slices.MaxFunc(candidates, func(a, b string) int { return places[a] - places[b] })]
	}
	return columns
}
