package tez

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/joincolumns"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/tez/dag"
)

// virtualColumns is the number of those that every scan has besides the table's.
const virtualColumns = 3

// inferSources works out where each join's columns come from, if the baseline does not tell. It leaves out those that
// have several explanations, and notes the joins of which such a column may be a key.
func (p *planner) inferSources() error {
	p.untold = map[*dag.Node]bool{}
	for _, join := range p.graph.Nodes() {
		if !join.IsJoin() || join.Sources != nil || p.Release.OperatorDetailsInJSON {
			p.untold[join] = join.IsJoin() && join.Sources == nil && len(join.Columns) > 0 && !join.IsCrossProduct()
			continue
		}
		inputs := make([]joincolumns.Input, len(join.In))
		for position, sink := range join.In {
			inputs[position] = p.sentTo(position, sink)
		}
		candidates, ok := joincolumns.Sources(&join.Operator, inputs)
		join.Sources, p.untold[join] = map[string]string{}, !ok && !join.IsCrossProduct()
		for i, names := range candidates {
			if len(names) == 1 {
				join.Sources[join.Columns[i]] = names[0]
			} else if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, ":KEY.") }) {
				p.untold[join] = true
			}
		}
	}
	return nil
}

func (p *planner) sentTo(position int, sink *dag.Node) joincolumns.Input {
	in := joincolumns.Input{Width: p.width(sink.In[0])}
	for i, e := range slices.Concat(sink.Shuffle.Keys, sink.Shuffle.Values) {
		f := joincolumns.Field{Name: strconv.Itoa(position) + ":" + sink.SentName(i), Position: p.position(sink.In[0], e.Text)}
		if i >= len(sink.Shuffle.Keys) {
			in.Values = append(in.Values, f)
			continue
		}
		if !dag.IsColumn(e.Text) && !dag.IsConstant(e.Text) {
			f.Position = joincolumns.Nowhere
		}
		in.Keys = append(in.Keys, f)
	}
	return in
}

// position returns the place that a column had in a node's output before pruning.
func (p *planner) position(n *dag.Node, name string) int {
	if number, ok := joincolumns.Number(name, ""); ok {
		return number
	}
	for n.Kind == plan.Filter {
		n = n.In[0]
	}
	return max(joincolumns.Anywhere, slices.IndexFunc(p.tableColumns(n), func(c catalog.Column) bool { return strings.EqualFold(c.Name, name) }))
}

func (p *planner) tableColumns(n *dag.Node) []catalog.Column {
	if n.Scan == nil {
		return nil
	}
	if table, ok := p.Tables.Lookup("", n.Scan.Table); ok {
		return slices.Concat(table.Columns, table.PartitionColumns)
	}
	return nil
}

// width returns the least number of columns that a node's output had before pruning.
func (p *planner) width(n *dag.Node) int {
	width := 0
	switch {
	case n.Scan != nil:
		return len(p.tableColumns(n)) + virtualColumns
	case n.IsJoin():
		for position, sink := range n.In {
			if !slices.ContainsFunc(n.Join.Conditions, func(c plan.Condition) bool {
				return c.Right == position && (c.Type == plan.LeftSemi || c.Type == plan.Anti)
			}) {
				width += p.width(sink)
			}
		}
	case n.Kind == plan.Select:
		width = len(n.Sources)
	case len(n.Columns) == 0 && len(n.In) > 0:
		return p.width(n.In[0])
	}
	for _, name := range n.Columns {
		number, _ := joincolumns.Number(name, "")
		width = max(width, number+1)
	}
	return width
}
