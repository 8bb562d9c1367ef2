package tez

import (
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/java"
	"github.com/hivediff/hivediff/planner/internal/tez/dag"
)

// traits are what Hive believes of how an operator's output is spread and sorted. Hive: OpTraits.
type traits struct {
	// bucketed and sorted each list alternatives: after a join, the keys of every side. A sink has just one, which
	// holds its expressions in place of its own names for them.
	bucketed, sorted [][]string
	// sentAs has a sink's own names for those.
	sentAs []string
	// spoilt reports that the rows have passed an operator about which Hive believes nothing. That differs from a
	// table without buckets, behind which a sink claims its own keys.
	spoilt bool
	// untold reports that the baseline lacks what it takes to know the columns.
	untold bool
	// buckets is a table's number of buckets, or 0.
	buckets int64
	// sinks counts the shuffles on the longest way here.
	sinks int
}

// annotateTraits is Hive's OpTraitsRulesProcFactory.
func (p *planner) annotateTraits() {
	p.traits = map[*dag.Node]traits{}
	for _, n := range p.graph.Nodes() {
		var t traits
		if len(n.In) > 0 {
			t = p.traits[n.In[0]]
		}
		switch {
		case n.Scan != nil:
			t = p.scanTraits(n)
		case n.IsSink():
			t = p.sinkTraits(n, t)
		case n.IsJoin():
			t = p.joinTraits(n)
		case n.Kind == plan.Select:
			t = p.selectTraits(n, t)
		case n.Kind == plan.GroupBy:
			t = spreadBy(n.KeyNames(), t.sinks)
		case n.Kind == plan.PTF && trait.WindowsAreBuckets.In(p.Release):
			t = spreadBy(partitionColumns(n), t.sinks)
		case n.Kind == plan.Union:
			t = traits{spoilt: true, sinks: p.mostSinks(n)}
		}
		p.traits[n] = t
	}
}

func spreadBy(names []string, sinks int) traits {
	return traits{bucketed: [][]string{names}, sorted: [][]string{names}, sinks: sinks}
}

func (p *planner) mostSinks(n *dag.Node) int {
	most := 0
	for _, in := range n.In {
		most = max(most, p.traits[in].sinks)
	}
	return most
}

func (p *planner) scanTraits(n *dag.Node) traits {
	table, ok := p.Tables.Lookup("", n.Scan.Table)
	if !ok || table.Buckets == nil {
		return traits{}
	}
	b := table.Buckets
	misfits := func(part catalog.Size) bool {
		entries := part.Files
		if table.Transactional && b.Count > 0 {
			entries = (part.Files + b.Count - 1) / b.Count // Hive counts the folders of the writes, which each have a file for a bucket.
		}
		return entries > 0 && entries != b.Count
	}
	if read, err := p.Read(n.Scan); trait.BucketsNeedFiles.In(p.Release) && err == nil && slices.ContainsFunc(read.Parts, misfits) {
		return traits{}
	}
	return traits{bucketed: [][]string{lists.Map(b.By, strings.ToLower)}, sorted: [][]string{lists.Map(b.SortedBy, strings.ToLower)}, buckets: int64(b.Count)}
}

func (p *planner) sinkTraits(sink *dag.Node, given traits) traits {
	sent := dag.Texts(sink.Used())
	claimed := upTo(len(sink.Shuffle.Keys))
	if trait.SinkKeepsBuckets.In(p.Release) && (given.spoilt || len(given.bucketed) > 0) {
		candidates := claimed
		if !trait.SinkKeepsOnlyKeys.In(p.Release) {
			candidates = java.HashOrderOf(p.columnsOnceSent(sink), upTo(len(sent)), sink.SentName)
		}
		claimed = nil
		for _, name := range slices.Concat(given.bucketed...) {
			if i := slices.IndexFunc(candidates, func(i int) bool { return dag.Mentions(sent[i], name) }); i >= 0 {
				claimed = append(claimed, candidates[i])
			}
		}
	}
	texts, names := lists.Map(claimed, func(i int) string { return sent[i] }), lists.Map(claimed, sink.SentName)
	t := spreadBy(texts, given.sinks+1)
	t.sentAs, t.buckets, t.untold = names, given.buckets, given.untold && trait.SinkKeepsBuckets.In(p.Release)
	return t
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// columnsOnceSent returns how many keys and values a sink had before pruning.
func (p *planner) columnsOnceSent(sink *dag.Node) int {
	computed := lists.Keep(sink.Shuffle.Keys, func(key plan.Expression) bool { return !dag.IsColumn(key.Text) })
	return p.width(sink.In[0]) + len(computed)
}

// outputOf returns the name under which a node hands on a column of one input, or "".
func outputOf(n *dag.Node, position int, name string) string {
	for _, output := range n.Columns {
		if source, from, ok := n.Source(output); ok && from == position && source == name {
			return output
		}
	}
	return ""
}

func (p *planner) joinTraits(join *dag.Node) traits {
	t := traits{sinks: p.mostSinks(join), untold: p.untold[join]}
	for position, sink := range join.In {
		var outputs []string
		for _, name := range p.traits[sink].sentAs {
			if output := outputOf(join, position, name); output != "" {
				outputs = append(outputs, output)
			}
		}
		t.bucketed, t.untold = append(t.bucketed, outputs), t.untold || p.traits[sink].untold
	}
	t.sorted = t.bucketed
	return t
}

// partitionColumns returns a window's partition columns: those by which its input was shuffled.
func partitionColumns(window *dag.Node) []string {
	selected := window.In[0]
	if selected.Kind != plan.Select || !selected.In[0].IsSink() {
		return nil
	}
	sink := selected.In[0]
	var outputs []string
	for _, e := range sink.Shuffle.PartitionBy {
		i := slices.IndexFunc(selected.Expressions, func(sent plan.Expression) bool {
			source, _, ok := sink.Source(sent.Text)
			return ok && source == e.Text
		})
		if i < 0 || i >= len(selected.Columns) {
			return nil
		}
		outputs = append(outputs, selected.Columns[i])
	}
	return outputs
}

// setTraits gives a converted join its new traits, and its outputs too as far as the next shuffle or group-by. The sinks
// keep what they had. Hive: ConvertJoinMapJoin.setAllChildrenTraits.
func (p *planner) setTraits(join *dag.Node, t traits) {
	var set func(n *dag.Node)
	set = func(n *dag.Node) {
		p.traits[n] = t
		for _, child := range n.Out {
			if n != join && (child.IsSink() || child.Kind == plan.GroupBy) {
				return
			}
			if !child.IsSink() {
				set(child)
			}
		}
	}
	set(join)
}

// startsWith reports whether one of the alternatives begins with the columns that a sink claims, or if exact, is them.
// Hive: ConvertJoinMapJoin.checkColEquality.
func startsWith(alternatives [][]string, claimed []string, exact bool) bool {
	for _, names := range alternatives {
		if len(names) == 0 || len(claimed) == 0 {
			continue
		}
		matched := 0
		for matched < min(len(names), len(claimed)) && names[matched] == claimed[matched] {
			matched++
		}
		if matched == len(claimed) {
			return !exact || matched == len(names)
		}
		if matched == len(names) {
			return false
		}
	}
	return false
}
