package cbo

import (
	"slices"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/frontend/query"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// computeBelowJoin gives each side of a join under a project a project of its own, for the columns and expressions that
// are read from it. On a padded side, an expression moves only if it is NULL for NULLs. Hive: HiveProjectJoinTransposeRule.
func (o *optimizer) computeBelowJoin(n *node) *node {
	if n.kind != projectNode || n.input().kind != joinNode || query.Filtering(n.input().join) {
		return n
	}
	join := n.input()
	for _, e := range join.conditions {
		if o.Tez != nil && e.Find(func(e *scalar.Expr) bool { return e.Op == scalar.And }) != nil {
			o.Add(e.Pos, "an OR of ANDs on both sides of a join, which Hive may simplify")
		}
	}
	for side, padded := range []bool{query.KeepsRight(join.join), query.KeepsLeft(join.join)} {
		columns := join.inputs[side].columns()
		var computed []scalar.Def
		var move func(e *scalar.Expr) *scalar.Expr
		move = func(e *scalar.Expr) *scalar.Expr {
			switch {
			case e.Column != nil || !e.Reads(columns):
				return e
			case e.Within(columns) && (!padded || o.rejectsNulls(e, columns)):
				return refer(&computed, e)
			}
			rest := *e
			rest.Args = lists.Map(e.Args, func(arg *scalar.Expr) *scalar.Expr { return move(e.Operand(arg)) })
			return &rest
		}
		for i, d := range n.defs {
			before := len(computed)
			n.defs[i].Expr = move(d.Expr)
			// A column that is computed below as a whole is the same column there.
			if len(computed) > before && n.defs[i].Expr.Column != nil {
				computed[before].Column, n.defs[i].Expr = d.Column, scalar.Ref(d.Column)
			}
		}
		join.conditions = lists.Map(join.conditions, move)
		read := among(columns, scalar.Columns(slices.Concat(scalar.Values(n.defs), join.conditions)...))
		join.inputs[side] = project(join.inputs[side], orDummy(append(scalar.PassOn(read), computed...)))
	}
	// On MapReduce, that matters only for the size of an intermediate.
	stored := lists.FlatMap(lists.Keep(join.inputs, (*node).shuffles), (*node).columns)
	matters := func(e *scalar.Expr) bool { return splitsOtherwise(e) && (o.Tez != nil || e.Reads(stored)) }
	for _, e := range slices.Concat(scalar.Values(n.defs), join.conditions) {
		if odd := e.Find(matters); odd != nil {
			o.Add(odd.Pos, "an expression over a join, of which Hive may compute other parts before the join")
		}
	}
	return n
}

// splitsOtherwise reports an expression that Calcite holds in another form, with other operands than the query has.
func splitsOtherwise(e *scalar.Expr) bool {
	switch e.Op {
	case scalar.Case, "coalesce", "nvl":
		return true
	case scalar.When, "if":
		// A result of another type is cast, and the cast may move. A nested conditional is flattened.
		for i, arg := range e.Args {
			result := i%2 == 1 || i == len(e.Args)-1
			if result && !arg.Constant() && (arg.Type != e.Type || arg.Op == scalar.When || arg.Op == "if") {
				return true
			}
		}
	case scalar.Cast:
		return e.Args[0].Type == scalar.Boolean
	case scalar.IsNull, scalar.IsNotNull:
		return e.Args[0].Column == nil
	case scalar.Not:
		return e.Args[0].Op == scalar.Between
	case scalar.Between: // Calcite holds two comparisons, and that with a constant reads one side only.
		return e.Args[1].Constant() != e.Args[2].Constant() || e.Args[0].Constant()
	case scalar.In: // Calcite holds an OR of comparisons.
		return slices.ContainsFunc(e.Args[1:], func(value *scalar.Expr) bool { return !value.Constant() })
	}
	return e.Op.TestsTruth()
}

// refer returns a reference to the definition of an expression, which it adds if there is none.
func refer(defs *[]scalar.Def, e *scalar.Expr) *scalar.Expr {
	if c := scalar.Computing(*defs, e); c != nil {
		return scalar.Ref(c)
	}
	d := scalar.Carry(e)
	*defs = append(*defs, d)
	return scalar.Ref(d.Column)
}

// uniqueIn reports whether the node is known to have at most one row for any values of the columns.
func (n *node) uniqueIn(columns []*scalar.Column) bool {
	switch n.kind {
	case aggregateNode:
		return scalar.Subset(n.keys, columns)
	case filterNode, sortNode:
		return n.input().uniqueIn(columns)
	case projectNode:
		return n.input().uniqueIn(among(n.passed(), columns))
	case joinNode:
		return query.Filtering(n.join) && n.input().uniqueIn(columns)
	}
	return false
}

// aggregateBelowJoin handles an aggregation that groups by all the keys of a join, where one side of the join has one
// row for each key. It aggregates the other side before the join, and drops the aggregation after the join. Hive:
// HiveAggregateJoinTransposeRule.
func (o *optimizer) aggregateBelowJoin(n *node) *node {
	if n.kind != aggregateNode || n.input().kind != joinNode || n.input().join != plan.Inner {
		return n
	}
	join := n.input()
	left, right, only := join.equated()
	for i := range left {
		only = only && (slices.Contains(n.keys, left[i]) || slices.Contains(n.keys, right[i]))
	}
	keys := slices.Concat(n.keys, left, right)
	unique := slices.IndexFunc(join.inputs, func(side *node) bool {
		own := among(among(side.columns(), n.keys), slices.Concat(left, right))
		return len(own) > 0 && side.uniqueIn(own)
	})
	splittable := func(d scalar.Def) bool { return slices.Contains([]scalar.Op{"count", "sum", "min", "max"}, d.Expr.Op) }
	if !only || unique < 0 || join.inputs[1-unique].uniqueIn(keys) || len(lists.Keep(n.defs, splittable)) < len(n.defs) {
		return n
	}
	if scalar.Subset(slices.Concat(left, right), n.keys) {
		o.Add(n.pos, "an aggregation by both sides' keys, which Hive may move below a join")
	}
	other := join.inputs[1-unique]
	if other.kind == projectNode && !scalar.Subset(among(other.columns(), keys), other.passed()) {
		o.Add(n.pos, "an aggregation by an expression, which Hive may move below a join")
	}
	below := &node{kind: aggregateNode, pos: n.pos, inputs: []*node{other}, keys: among(other.columns(), keys)}
	above := scalar.PassOn(n.keys)
	for _, d := range n.defs {
		above = append(above, scalar.Def{Column: d.Column, Expr: o.splitCall(d.Expr, below, n.keys)})
	}
	join.inputs[1-unique] = below
	return project(join, above)
}

// splitCall returns what gives an aggregate's value after the join, and adds to the aggregation below what that needs.
func (o *optimizer) splitCall(call *scalar.Expr, below *node, keys []*scalar.Column) *scalar.Expr {
	switch {
	case call.Distinct:
	case call.Within(below.input().columns()):
		return refer(&below.defs, call)
	case call.Op == "min" || call.Op == "max":
		return call.Args[0]
	case call.Op == "sum" && !call.Within(keys):
		count, _ := scalar.Call("count")
		product, _ := scalar.Call("*", call.Args[0], refer(&below.defs, count))
		return product.As(call.Type)
	}
	o.Add(call.Pos, "an aggregate that Hive may move below a join")
	return call
}
