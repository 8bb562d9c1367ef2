package cbo

import (
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/frontend/query"
	"github.com/hivediff/hivediff/planner/internal/rule"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// maxRounds bounds the rounds of placeFilters. Each one carries a condition across at least one more join.
const maxRounds = 50

// placeFilters pushes filters down, derives more from joins, and replaces constant columns, until nothing changes.
func (o *optimizer) placeFilters(root *node) *node {
	for range maxRounds {
		o.changed = false
		root = o.push(root, nil).rewrite(o.implyFilters)
		if !o.changed {
			root = o.replaceConstants(root, nil)
		}
		if !o.changed {
			return root.rewrite(mergeSorts)
		}
	}
	o.Add(root.pos, "filters that do not settle in %d rounds", maxRounds)
	return root
}

// push applies conditions to n's output, as far down as they go, and returns what stands in n's place.
func (o *optimizer) push(n *node, conditions []*scalar.Expr) *node {
	var pushed []*scalar.Expr
	switch n.kind {
	case filterNode:
		return o.push(n.input(), scalar.Union(n.conditions, conditions...))
	case joinNode:
		return o.pushIntoJoin(n, conditions)
	case unionNode:
		for i, input := range n.inputs {
			n.inputs[i] = o.push(input, scalar.InlineAll(conditions, rename(n.keys, input.columns())))
		}
		return n
	case projectNode:
		pushed, conditions = lists.Map(scalar.InlineAll(conditions, n.defs), o.withoutEqualsTrue), nil
	case aggregateNode:
		pushed, conditions = lists.Split(conditions, func(e *scalar.Expr) bool { return len(n.keys) > 0 && e.Within(n.keys) })
	case sortNode:
		if n.limit == nil {
			pushed, conditions = conditions, nil
		}
	}
	for i, input := range n.inputs {
		n.inputs[i] = o.push(input, pushed)
	}
	return filter(n, conditions)
}

// withoutEqualsTrue gives back the filter that a semi join has made a key of. See [node.semiJoinKey].
func (o *optimizer) withoutEqualsTrue(e *scalar.Expr) *scalar.Expr {
	if trait.FoldsSemiJoinKeys.In(o.Release) && e.Op == scalar.Equal && e.Args[0].Column == nil && e.Args[1].Same(alwaysTrue()) {
		return e.Args[0]
	}
	return e
}

func alwaysTrue() *scalar.Expr {
	return &scalar.Expr{Op: scalar.Literal, Type: scalar.Boolean, Text: "true"}
}

// rename defines each column as the one at the same place in another list.
func rename(columns, as []*scalar.Column) []scalar.Def {
	defs := make([]scalar.Def, len(columns))
	for i, c := range columns {
		defs[i] = scalar.Def{Column: c, Expr: scalar.Ref(as[i])}
	}
	return defs
}

// pushIntoJoin sorts the conditions above a join and in it. Hive: HiveFilterJoinRule.
func (o *optimizer) pushIntoJoin(n *node, conditions []*scalar.Expr) *node {
	o.narrowOuterJoin(n, conditions)
	padsLeft, padsRight := query.KeepsRight(n.join), query.KeepsLeft(n.join)
	var sides [2][]*scalar.Expr
	toSide := func(list []*scalar.Expr, left, right bool) (rest []*scalar.Expr) {
		for _, e := range list {
			switch {
			case left && e.Within(n.inputs[0].columns()):
				sides[0] = append(sides[0], e)
			case right && e.Within(n.inputs[1].columns()):
				sides[1] = append(sides[1], e)
			default:
				rest = append(rest, e)
			}
		}
		return rest
	}
	above := toSide(conditions, !padsLeft, !padsRight)
	if n.join != plan.Inner || !trait.StrandsJoinFilters.In(o.Release) || len(conditions) > 0 || slices.ContainsFunc(n.conditions, n.comparesOneSide) {
		n.conditions = toSide(n.conditions, !padsRight && n.join != plan.Anti, !padsLeft)
	}
	if n.join == plan.Inner && (len(conditions) > 0 || len(sides[0])+len(sides[1]) > 0) {
		n.conditions, above = lists.Split(scalar.Union(n.conditions, above...), func(e *scalar.Expr) bool { return trait.ComputesBelowJoins.In(o.Release) || n.isKey(e) })
	}
	for i, input := range n.inputs {
		n.inputs[i] = o.push(input, sides[i])
	}
	return filter(n, above)
}

// comparesOneSide reports a condition of a join that reads one side, and is an equality or a range.
func (n *node) comparesOneSide(e *scalar.Expr) bool {
	return slices.Contains([]scalar.Op{scalar.Equal, "<", "<=", ">", ">="}, e.Op) && (e.Within(n.inputs[0].columns()) || e.Within(n.inputs[1].columns()))
}

// implyFilters gives each side of a join the conditions that follow from its keys.
// Hive: HiveJoinAddNotNullRule, HiveJoinPushTransitivePredicatesRule.
func (o *optimizer) implyFilters(n *node) *node {
	if !o.Applies(rule.ImplyFilters) {
		return n
	}
	if n.kind != joinNode {
		return n
	}
	implied := o.inferred(n, [2][]*scalar.Expr{n.inputs[0].facts(), n.inputs[1].facts()})
	for _, e := range n.conditions {
		if l, r, ok := n.operands(e); ok && o.rejectsNullKeys(e.Op) && (!query.Outer(n.join) || trait.DropsNullKeysOfOuterJoins.In(o.Release)) {
			if !query.KeepsLeft(n.join) && n.join != plan.Anti {
				implied[0] = append(implied[0], o.notNull(l)...)
			}
			if !query.KeepsRight(n.join) {
				implied[1] = append(implied[1], o.notNull(r)...)
			}
		}
	}
	for side, input := range n.inputs {
		known := slices.Concat(n.implied[side], input.facts())
		fresh := scalar.Union(nil, lists.Keep(implied[side], func(e *scalar.Expr) bool { return !e.Among(known) })...)
		n.implied[side] = append(n.implied[side], fresh...)
		n.inputs[side] = filter(input, fresh)
		o.changed = o.changed || len(fresh) > 0
	}
	return n
}

// rejectsNullKeys reports whether the optimizer filters NULLs out of the operands of a join's comparison.
func (o *optimizer) rejectsNullKeys(op scalar.Op) bool {
	return op == scalar.Equal || trait.ComputesBelowJoins.In(o.Release) && op != scalar.NullSafeEqual && op != "<>"
}

func (o *optimizer) notNull(key *scalar.Expr) []*scalar.Expr {
	tested := []*scalar.Expr{key}
	if !trait.CBOGuessesStatistics.In(o.Release) {
		tested = lists.Map(scalar.Columns(key), scalar.Ref)
	}
	return lists.Map(tested, func(e *scalar.Expr) *scalar.Expr {
		test := scalar.Predicate(scalar.IsNotNull, e)
		test.Pos = key.Pos
		return test
	})
}

// inferred restates what is known of each side's keys for the other side, where rows without a partner do not matter.
func (o *optimizer) inferred(n *node, facts [2][]*scalar.Expr) (implied [2][]*scalar.Expr) {
	var keys [2][]scalar.Def
	for _, e := range n.conditions {
		left, right, ok := n.keyPair(e)
		// Where keys are computed below the join, each of them is a column there.
		if !ok || e.Op != scalar.Equal || !trait.ComputesBelowJoins.In(o.Release) && (left.Column == nil || right.Column == nil) {
			continue
		}
		keys[0], keys[1] = append(keys[0], scalar.Def{Column: left.Column, Expr: right}), append(keys[1], scalar.Def{Column: right.Column, Expr: left})
	}
	restate := func(side int) []*scalar.Expr {
		onKeys := func(e *scalar.Expr) bool { return !e.Constant() && e.Within(scalar.Defined(keys[side])) }
		return scalar.InlineAll(lists.Keep(facts[side], onKeys), keys[side])
	}
	if !query.KeepsRight(n.join) {
		implied[1] = restate(0)
	}
	if !query.KeepsLeft(n.join) && n.join != plan.Anti {
		implied[0] = restate(1)
	}
	return implied
}

// facts returns conditions that all of a node's rows meet. Hive: HiveRelMdPredicates.
func (n *node) facts() []*scalar.Expr {
	switch n.kind {
	case filterNode:
		return scalar.Union(n.input().facts(), n.conditions...)
	case sortNode:
		return n.input().facts()
	case aggregateNode:
		return lists.Keep(n.input().facts(), func(e *scalar.Expr) bool { return e.Within(n.keys) })
	case projectNode:
		passed := n.passed()
		facts := lists.Keep(n.input().facts(), func(e *scalar.Expr) bool { return e.Within(passed) })
		for _, d := range n.defs {
			switch {
			case d.Expr.Evaluate(nil).Kind == scalar.Null:
				facts = append(facts, scalar.Predicate(scalar.IsNull, scalar.Ref(d.Column)))
			case d.Expr.Constant():
				facts = append(facts, scalar.Predicate(scalar.Equal, scalar.Ref(d.Column), d.Expr))
			}
		}
		return facts
	case unionNode:
		var shared []*scalar.Expr
		for i, input := range n.inputs {
			own := scalar.InlineAll(input.facts(), rename(input.columns(), n.keys))
			if i == 0 {
				shared = own
			}
			shared = lists.Keep(shared, func(e *scalar.Expr) bool { return e.Among(own) })
		}
		return shared
	case joinNode:
		var facts []*scalar.Expr
		if !query.KeepsRight(n.join) {
			facts = n.inputs[0].facts()
		}
		if !query.KeepsLeft(n.join) && !query.Filtering(n.join) {
			facts = scalar.Union(facts, n.inputs[1].facts()...)
		}
		return facts
	}
	return nil
}
