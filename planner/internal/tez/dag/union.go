package dag

import (
	"reflect"
	"slices"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/env"
)

// path is the operators of one member of a union, from the first of its vertex downwards.
type path []*Node

// fromEnd returns the operator that has i others after it.
func (p path) fromEnd(i int) *Node { return p[len(p)-1-i] }

// restoreUnions puts back the union operators. Hive has dropped them, and copied what followed into every member.
// Hive: GenTezUtils.removeUnionOperators.
func (l *loader) restoreUnions() error {
	for _, union := range l.vertices {
		if union.Kind != plan.UnionVertex {
			continue
		}
		var members []path
		for _, v := range l.vertices {
			if !slices.Contains(l.stage.Edges, plan.Edge{From: union.Name, To: v.Name, Type: plan.Contains}) {
				continue
			}
			if l.unionOf(v.Name) != union.Name || l.roots[v.Name] == nil {
				return env.Decline("%s is a member of several unions", v.Name)
			}
			members = append(members, l.pathToUnion(l.roots[v.Name], l.consumers(union.Name)))
		}
		shared := sharedTail(members)
		if shared == 0 {
			return env.Decline("the baseline does not show where the members of %s meet", union.Name)
		}
		after, found := tailAfterSum(members, shared)
		if !found {
			after = tailAfterSelect(members, shared)
		}
		tail := members[0].fromEnd(after - 1)
		unite(members, after)
		l.shareForks(tail.In[0], l.consumers(union.Name))
	}
	return nil
}

// shareForks moves behind a union the other branches that all its members have a copy of, such as the writing of a table
// beside the gathering of its statistics.
func (l *loader) shareForks(union *Node, consumers []string) {
	first := union.In[0]
	isOwn := func(n *Node) bool { return n.Pruning != nil || n.IsSink() && !slices.Contains(consumers, l.targets[n]) }
	differs := func(in *Node) bool { return !slices.EqualFunc(in.Out, first.Out, alike) }
	if slices.ContainsFunc(union.In, differs) || slices.ContainsFunc(below(lists.Without(first.Out, union)...), isOwn) {
		return
	}
	branches := slices.Clone(first.Out)
	branches[slices.Index(branches, union)] = union.Out[0]
	union.Out = branches
	for _, branch := range branches {
		branch.In = []*Node{union}
	}
	for _, in := range union.In {
		in.Out = []*Node{union}
	}
}

// pathToUnion returns the way to the first sink that feeds one of the union's consumers, or else to a file.
func (l *loader) pathToUnion(root *Node, consumers []string) path {
	nodes := below(root)
	i := slices.IndexFunc(nodes, func(n *Node) bool { return n.IsSink() && slices.Contains(consumers, l.targets[n]) })
	if i < 0 {
		i = slices.IndexFunc(nodes, func(n *Node) bool { return n.Sink != nil })
	}
	if i < 0 {
		return nil
	}
	p := path{nodes[i]}
	for len(p[0].In) > 0 {
		p = slices.Insert(p, 0, p[0].In[0])
	}
	return p
}

// sharedTail counts the last operators that are alike in all members. Each keeps at least its first.
func sharedTail(members []path) int {
	if len(members) < 2 {
		return 0
	}
	for i := 0; ; i++ {
		for _, p := range members {
			if i >= len(p)-1 || !alike(p.fromEnd(i), members[0].fromEnd(i)) {
				return i
			}
		}
	}
}

// alike reports whether two operators, and all below them, are copies of one.
func alike(a, b *Node) bool {
	plain := func(n *Node) plan.Operator {
		op := n.Operator
		op.ID, op.Sources, op.Sink = "", nil, nil
		if op.Shuffle != nil {
			shuffle := *op.Shuffle
			shuffle.Target, op.Shuffle = "", &shuffle
		}
		return op
	}
	return reflect.DeepEqual(plain(a), plain(b)) && slices.EqualFunc(a.Out, b.Out, alike)
}

// tailAfterSum finds the last place in the shared tail at which the estimate is the sum of the members' estimates,
// and returns the number of operators from there on. Members that read the same rows are alike before their union too.
func tailAfterSum(members []path, shared int) (int, bool) {
	for i := range shared {
		sum := lists.Sum(members, func(p path) int64 { return p.fromEnd(i + 1).Rows() })
		if n := members[0].fromEnd(i); sum > 0 && n.Rows() == sum && n.Kind != plan.UDTF {
			return i + 1, true
		}
	}
	return 0, false
}

// tailAfterSelect is for a union whose estimate does not show. Each member has a select, at least, before it.
func tailAfterSelect(members []path, shared int) int {
	for _, p := range members {
		if first := slices.IndexFunc(p, func(n *Node) bool { return n.Kind == plan.Select }); first >= 0 && first < len(p)-1 {
			shared = min(shared, len(p)-1-first)
		}
	}
	return shared
}

// unite gives the members one union, followed by the first member's copy of the last operators.
func unite(members []path, after int) {
	tail := members[0].fromEnd(after - 1)
	heads := lists.Map(members, func(p path) path { return p[:len(p)-after] })
	union := &Node{Operator: plan.Operator{Kind: plan.Union}, Out: []*Node{tail}}
	for i, p := range members {
		last := heads[i].fromEnd(0)
		last.Out[slices.Index(last.Out, p.fromEnd(after-1))] = union
	}
	tail.In = []*Node{union}
	for len(heads) > 0 {
		size, inner := innerUnion(heads)
		union.In = append(union.In, heads[0].fromEnd(0))
		if size > 1 {
			unite(heads[:size], inner)
		}
		heads = heads[size:]
	}
	for _, in := range union.In {
		if in.Statistics == nil {
			continue
		}
		sum := *in.Statistics
		if union.Statistics != nil {
			sum.Rows, sum.Bytes = sum.Rows+union.Rows(), sum.Bytes+union.Bytes()
		}
		union.Statistics = &sum
	}
}

// innerUnion returns how many of the first members meet in a union of their own, or 1, and how many operators follow it.
func innerUnion(members []path) (size, after int) {
	for size = len(members); size > 1; size-- {
		if after, found := tailAfterSum(members[:size], sharedTail(members[:size])); found {
			return size, after
		}
	}
	return 1, 0
}
