// Package dag holds a Tez stage as Hive's optimisers see it: one graph of operators, before it is cut into vertices.
// [Load] puts that graph together from a baseline's vertices, and [Graph.Cut] cuts it anew.
package dag

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
)

// Method is the way that a join is done.
type Method int

// The methods.
const (
	// Shuffle is the merge join of a reducer.
	Shuffle Method = iota
	// SortMerge is a merge join of inputs that are sorted already, in the vertex of the big one.
	SortMerge
	Broadcast
	Bucketed
	// Partitioned is the dynamic partition hash join: a map join at the start of a reducer.
	Partitioned
)

// Node is an operator. Its Children are not used: Out takes their place.
type Node struct {
	plan.Operator
	// In are a join's inputs by position.
	In, Out []*Node
	// Number is that of the operator's id, or a guess that keeps the order of the scans.
	Number int

	// Method, Big and HashBytes belong to a join. HashBytes is what one task holds of the small sides.
	Method    Method
	Big       int
	HashBytes int64

	// Prunes is the scan that this last operator of a semijoin or partition pruning branch cuts down.
	Prunes *Node
	// Reduced reports that Hive has given this scan a semijoin, kept or not. Its condition stays until shared work is done.
	Reduced bool
	// IdleFilter reports that a filter which passes every row follows while joins are converted, and is dropped after.
	IdleFilter bool
	// Forwards reports that each task of this sink feeds just one task, with no shuffle.
	Forwards bool
	// Fixed reports that the number of reducers behind this sink is not adjusted at run time.
	Fixed bool
}

// Graph is the operators of one stage.
type Graph struct {
	// Scans are in the order in which Hive planned them.
	Scans []*Node
	// Detailed reports that the baseline was JSON, and so told ids and the columns of each scan.
	Detailed bool
}

// IsSink reports whether the node is a reduce sink.
func (n *Node) IsSink() bool { return n.Kind == plan.ReduceSink }

// IsJoin reports whether the node is a join.
func (n *Node) IsJoin() bool { return n.Kind == plan.JoinOperator }

// IsMapJoin reports whether the node is a join by hash tables.
func (n *Node) IsMapJoin() bool { return n.IsJoin() && n.Method >= Broadcast }

// IsDummyStore reports whether the node ends a lesser side of a sort-merge join.
func (n *Node) IsDummyStore() bool { return n.Title == plan.DummyStoreTitle }

// IsCrossProduct reports whether the join has no keys.
func (n *Node) IsCrossProduct() bool {
	return !slices.ContainsFunc(n.Join.Keys, func(keys []plan.Expression) bool { return len(keys) > 0 })
}

// Rows returns the estimate of the node's output, or 0.
func (n *Node) Rows() int64 {
	if n.Statistics == nil {
		return 0
	}
	return n.Statistics.Rows
}

// Bytes returns the estimate of the node's output, or 0.
func (n *Node) Bytes() int64 {
	if n.Statistics == nil {
		return 0
	}
	return n.Statistics.Bytes
}

// Label returns the name by which Hive sorts operators, such as "RS[12]".
func (n *Node) Label() string {
	kind, _, _ := strings.Cut(n.ID, "_")
	if n.IsMapJoin() {
		kind = "MAPJOIN"
	}
	return kind + "[" + strconv.Itoa(n.Number) + "]"
}

// Link makes child the last output of parent, and parent the last input of child.
func Link(parent, child *Node) {
	parent.Out, child.In = append(parent.Out, child), append(child.In, parent)
}

// Unlink takes the node out of the graph, leaving its neighbours unconnected.
func (n *Node) Unlink() {
	for _, parent := range n.In {
		parent.Out = lists.Without(parent.Out, n)
	}
	for _, child := range n.Out {
		child.In = lists.Without(child.In, n)
	}
	n.In, n.Out = nil, nil
}

// Adopt moves the donor's outputs behind the node's own.
func (n *Node) Adopt(donor *Node) {
	for _, child := range donor.Out {
		child.In[slices.Index(child.In, donor)] = n
	}
	n.Out, donor.Out = append(n.Out, donor.Out...), nil
}

// Bypass takes out a node that has one input. What it fed becomes the last output of that input.
func (n *Node) Bypass() {
	n.In[0].Adopt(n)
	n.Unlink()
}

// Insert puts a new node between a parent and its child, in the place that each had for the other.
func Insert(parent, middle, child *Node) {
	parent.Out[slices.Index(parent.Out, child)] = middle
	child.In[slices.Index(child.In, parent)] = middle
	middle.In, middle.Out = []*Node{parent}, []*Node{child}
}

// RemoveBranch cuts off the operators that lead to nothing but this last one. Hive: GenTezUtils.removeBranch.
func (n *Node) RemoveBranch() {
	for len(n.In) == 1 && len(n.In[0].Out) == 1 {
		n = n.In[0]
	}
	n.Unlink()
}

// Nodes returns every node, each after its inputs.
func (g *Graph) Nodes() []*Node {
	var order []*Node
	arrived := map[*Node]int{}
	var visit func(n *Node)
	visit = func(n *Node) {
		order = append(order, n)
		for _, child := range n.Out {
			if arrived[child]++; arrived[child] == len(child.In) {
				visit(child)
			}
		}
	}
	for _, scan := range g.Scans {
		visit(scan)
	}
	return order
}

// Pruners returns the last operators of the semijoin and partition pruning branches.
func (g *Graph) Pruners() []*Node {
	return slices.DeleteFunc(g.Nodes(), func(n *Node) bool { return n.Prunes == nil })
}

// Upstream returns the node and all that feeds it, each once, the first input's first.
func (n *Node) Upstream() []*Node {
	return lists.Reach([]*Node{n}, func(m *Node) []*Node { return m.In })
}

// UpstreamScans returns the scans that feed the node.
func (n *Node) UpstreamScans() []*Node {
	return slices.DeleteFunc(n.Upstream(), func(m *Node) bool { return m.Scan == nil })
}

// Work returns the operators that share a vertex with the node. All members of a union count as one.
func (n *Node) Work() []*Node {
	return lists.Reach([]*Node{n}, func(m *Node) []*Node {
		next := slices.DeleteFunc(slices.Clone(m.In), (*Node).IsSink)
		if m.IsSink() {
			return next
		}
		return append(next, m.Out...)
	})
}

// Feeds returns the node's outputs, and the scan that it prunes.
func (n *Node) Feeds() []*Node {
	if n.Prunes != nil {
		return []*Node{n.Prunes}
	}
	return n.Out
}

// Name calls the rows at a node by the aliases behind them: "a", "(a, b)" or "(a, b, c and 4 more)".
func (n *Node) Name() string {
	const named = 3
	aliases := lists.Map(n.UpstreamScans(), func(scan *Node) string { return scan.Scan.Alias })
	switch {
	case len(aliases) == 1:
		return aliases[0]
	case len(aliases) > named+1:
		return "(" + strings.Join(aliases[:named], ", ") + " and " + strconv.Itoa(len(aliases)-named) + " more)"
	}
	return "(" + strings.Join(aliases, ", ") + ")"
}
