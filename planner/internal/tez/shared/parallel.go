package shared

import (
	"cmp"
	"slices"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/rule"
	"github.com/hivediff/hivediff/planner/internal/tez/dag"
)

// isSeparable reports whether an edge can be led through one more vertex: it goes to a map join or a scan, and carries
// nothing computed.
func isSeparable(sink, to *dag.Node) bool {
	isComputed := func(e plan.Expression) bool { return !dag.IsColumn(e.Text) && !dag.IsConstant(e.Text) }
	return (to.IsMapJoin() || to.Scan != nil) && !slices.ContainsFunc(sink.Used(), isComputed)
}

// separateParallelEdges leads all but one of the edges between two vertices through a reducer of their own.
// Hive: ParallelEdgeFixer.
func (o *optimizer) separateParallelEdges() (unsure string) {
	if !o.Applies(rule.SeparateParallelEdges) {
		return ""
	}
	type ends struct{ from, to *dag.Node }
	parallel := map[ends][]*dag.Node{}
	for _, sink := range lists.Keep(o.graph.Nodes(), (*dag.Node).IsSink) {
		for _, to := range lists.FlatMap(sink.Feeds(), o.verticesOf) {
			for _, from := range o.verticesOf(sink) {
				parallel[ends{from, to}] = append(parallel[ends{from, to}], sink)
			}
		}
	}
	var indirect []*dag.Node
	for _, sinks := range parallel {
		slices.SortStableFunc(sinks, func(a, b *dag.Node) int { return cmp.Compare(a.Label(), b.Label()) })
		direct := slices.IndexFunc(sinks, func(sink *dag.Node) bool { return !isSeparable(sink, sink.Feeds()[0]) })
		if direct < 0 {
			direct = len(sinks) - 1
		}
		indirect = lists.Union(indirect, slices.Delete(sinks, direct, direct+1)...)
	}
	for _, sink := range indirect {
		if reshuffle(sink); sink.ID == "" {
			unsure = idsUntold
		}
	}
	return unsure
}

// reshuffle puts a select and a second sink behind a sink.
func reshuffle(sink *dag.Node) {
	second := &dag.Node{Operator: sink.Operator, Prunes: sink.Prunes}
	second.Adopt(sink)
	sink.Prunes = nil
	selected := &dag.Node{Operator: plan.Operator{Kind: plan.Select}}
	for i, e := range sink.Used() {
		if dag.IsConstant(e.Text) {
			continue
		}
		selected.Expressions = append(selected.Expressions, plan.Expression{Text: sink.SentName(i), Type: e.Type})
		selected.Columns = append(selected.Columns, e.Text)
	}
	dag.Link(sink, selected)
	dag.Link(selected, second)
}
