package logical

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/rule"
)

// A correlation is shuffles that all sort and spread their rows by the same keys, so that one reducer can do all their work.
type correlation struct {
	// first are those that stay. The others of all lie between those and the last join or group-by.
	first, all []*Node
}

type correlator struct {
	*env.Env
	// staysApart reports whether a join may become a map join.
	staysApart func(join *Node) bool
	found      correlation
	changed    bool
}

// Correlate merges the reducers of correlated shuffles, and reports whether it has changed the graph. It leaves out the
// joins that stay apart. Hive: CorrelationOptimizer.
func (g *Graph) Correlate(e *env.Env, staysApart func(join *Node) bool) bool {
	if !e.On(env.Correlation) || e.On(env.SkewedGroups) || e.On(env.SplitSkewedTables) || !e.Applies(rule.Correlate) {
		return false
	}
	c := &correlator{Env: e, staysApart: staysApart}
	nodes := g.Nodes()
	var all []correlation
	var taken []*Node
	for _, n := range nodes {
		if n.Kind != plan.ReduceSink || len(n.Out) != 1 || slices.Contains(taken, n) {
			continue
		}
		last := n.Out[0]
		if last.Kind != plan.JoinOperator && last.Kind != plan.GroupBy || slices.ContainsFunc(last.In, c.hasTooFewReducers) {
			continue
		}
		c.found = correlation{}
		c.found.first = lists.FlatMap(last.In, c.firstShuffles)
		if len(lists.Without(c.found.first, last.In...)) > 0 {
			all, taken = append(all, c.found), append(taken, c.found.all...)
		}
	}
	sinks := lists.Keep(nodes, func(n *Node) bool { return n.Kind == plan.FileSink })
	if len(all) > 0 && (len(sinks) > 1 || slices.ContainsFunc(nodes, (*Node).JoinsOnMapSide)) {
		e.Note("%s merges no stages of a query that has several outputs, or a join on the map side", env.Correlation)
		return c.changed // Hive leaves its marks on the unions.
	}
	for _, each := range all {
		e.Note("%s lets one reducer do the work of %d shuffles that have the same keys", env.Correlation, len(each.all))
		each.apply()
	}
	return len(all) > 0 || c.changed
}

// JoinsOnMapSide reports whether the node is a map join or a sort-merge join.
func (n *Node) JoinsOnMapSide() bool {
	return n.Kind == plan.JoinOperator && n.Join.Algorithm != plan.CommonJoin
}

// hasTooFewReducers reports whether a shuffle has one reducer by its nature, and the other shuffles may not follow it.
func (c *correlator) hasTooFewReducers(sink *Node) bool {
	return len(sink.Shuffle.PartitionBy) == 0 && c.Number(env.MinReducers) > 1
}

// firstShuffles follows a shuffle's keys back through all earlier shuffles that have them, and returns the earliest.
func (c *correlator) firstShuffles(sink *Node) []*Node {
	c.found.all = lists.Union(c.found.all, sink)
	s := sink.Shuffle
	earlier := c.correlated(keys{texts(s.Keys), texts(s.PartitionBy), orderOf(sink)}, sink.In[0])
	if len(earlier) == 0 {
		return []*Node{sink}
	}
	return lists.Union(nil, lists.FlatMap(earlier, c.firstShuffles)...)
}

// orderOf returns the order that a shuffle has when Hive looks for correlations. A group-by takes on that of a later
// ORDER BY with LIMIT only afterwards. Hive: LimitPushdownOptimizer.
func orderOf(sink *Node) string {
	s := sink.Shuffle
	if s.TopN && len(s.PartitionBy) > 0 && sink.Out[0].Kind == plan.GroupBy {
		return strings.Repeat("+", len(s.Order))
	}
	return s.Order
}

// keys are those of a shuffle, in terms of the columns of some earlier operator.
type keys struct {
	sort, partition []string
	order           string
}

func (k keys) restated(f func(string) string) keys {
	return keys{lists.Map(k.sort, f), lists.Map(k.partition, f), k.order}
}

// correlated returns the nearest shuffles before n, if n's rows come from them all by the given keys.
func (c *correlator) correlated(k keys, n *Node) []*Node {
	isComputed := func(text string) bool { return !isColumn(text) }
	switch {
	case len(n.In) == 0, n.Kind == plan.PTF, n.JoinsOnMapSide(), slices.ContainsFunc(slices.Concat(k.sort, k.partition), isComputed):
		return nil
	case n.Kind == plan.Union:
		return c.throughUnion(k, n)
	case n.Kind == plan.JoinOperator:
		return c.throughJoin(k, n)
	case n.Kind != plan.ReduceSink:
		return c.correlated(k.restated(n.source), n.In[0])
	case c.shufflesBy(k, n):
		return []*Node{n}
	}
	return nil
}

func (c *correlator) shufflesBy(k keys, sink *Node) bool {
	k, s := k.restated(sink.source), sink.Shuffle
	return slices.Equal(k.sort, texts(s.Keys)) && slices.Equal(k.partition, texts(s.PartitionBy)) && k.order == orderOf(sink) && !c.hasTooFewReducers(sink)
}

func (c *correlator) throughUnion(k keys, union *Node) (found []*Node) {
	for _, branch := range union.In {
		shuffles := c.correlated(k, branch)
		if len(shuffles) == 0 {
			return nil
		}
		found = lists.Union(found, shuffles...)
	}
	union.InReducer, c.changed = true, true
	return found
}

// throughJoin needs keys that are the join's, from inputs that the join does not pad with NULLs.
func (c *correlator) throughJoin(k keys, join *Node) (found []*Node) {
	columns := join.joinedColumns(c.Tables)
	asKeys := k.restated(func(name string) string {
		if from, ok := columns[name]; ok && from.key >= 0 {
			return keyPrefix + strconv.Itoa(from.key)
		}
		return ""
	})
	for position, sink := range join.In {
		if !slices.ContainsFunc(k.sort, func(name string) bool { return columns[name].position == position }) {
			continue
		}
		found = lists.Map(followers(join.Join, position, nil), func(p int) *Node { return join.In[p] })
		if len(found) != len(join.In) || !c.shufflesBy(asKeys, sink) {
			return nil
		}
	}
	if found != nil && c.staysApart(join) {
		return nil
	}
	return found
}

// followers adds a position, and those whose keys are equal to its keys or NULL in every joined row.
func followers(j *plan.Join, position int, found []int) []int {
	if slices.Contains(found, position) {
		return found
	}
	found = append(found, position)
	for _, c := range j.Conditions {
		switch {
		case c.Type == plan.FullOuter || c.Type == plan.Unique:
		case c.Left == position && c.Type != plan.RightOuter:
			found = followers(j, c.Right, found)
		case c.Right == position && (c.Type == plan.Inner || c.Type == plan.RightOuter):
			found = followers(j, c.Left, found)
		}
	}
	return found
}

// apply sends the first shuffles to one reducer, and takes the others out. Hive: QueryPlanTreeTransformation.
func (c correlation) apply() {
	demux := &Node{Operator: plan.Operator{Kind: plan.OtherOperator, Title: plan.DemuxTitle}, In: c.first, Job: c.all[0].Job}
	for tag, sink := range c.first {
		shuffle := *sink.Shuffle
		shuffle.Tag = tag
		demux.Out = lists.Union(demux.Out, sink.Out[0])
		replace(sink.Out[0].In, sink, demux)
		sink.Shuffle, sink.Out = &shuffle, []*Node{demux}
	}
	for _, reducer := range lists.Union(nil, lists.Map(lists.Without(c.all, c.first...), func(sink *Node) *Node { return sink.Out[0] })...) {
		for _, sink := range lists.Keep(reducer.In, func(in *Node) bool { return in != demux }) {
			removeShuffle(sink, reducer)
		}
		mux := &Node{Operator: plan.Operator{Kind: plan.OtherOperator, Title: plan.MuxTitle}, In: reducer.In, Out: []*Node{reducer}, Job: reducer.Job}
		for _, in := range mux.In {
			replace(in.Out, reducer, mux)
		}
		reducer.In = []*Node{mux}
	}
}

// removeShuffle takes out a shuffle, and the group-by that thinned its rows out. A group-by then does all its work at once.
func removeShuffle(sink, reducer *Node) {
	before := sink.In[0]
	thins := before.Kind == plan.GroupBy && before.Grouping.Mode == "hash"
	if reducer.Kind == plan.GroupBy {
		whole := *reducer.Grouping
		if thins {
			whole = *before.Grouping
		} else {
			whole.Keys = sink.Shuffle.Keys[:min(len(whole.Keys), len(sink.Shuffle.Keys))]
		}
		whole.Mode, reducer.Grouping = "complete", &whole
	}
	if sink.bypass(); thins {
		before.bypass()
	}
}
