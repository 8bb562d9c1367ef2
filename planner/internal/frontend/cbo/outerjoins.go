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

// narrowOuterJoin stops a join from making padded rows that a condition above it would drop.
// Calcite: RelOptUtil.simplifyJoin.
func (o *optimizer) narrowOuterJoin(n *node, conditions []*scalar.Expr) {
	if !o.Applies(rule.NarrowOuterJoin) {
		return
	}
	if !query.Outer(n.join) {
		return
	}
	drops := func(side int) bool {
		columns := n.inputs[side].columns()
		if rejecting := lists.Keep(conditions, func(e *scalar.Expr) bool { return o.rejectsNulls(e, columns) }); rejecting != nil {
			if trait.NullTestsInOrAreOpaque.In(o.Release) && len(lists.Keep(rejecting, isOrOfPatterns)) == len(rejecting) {
				o.Add(rejecting[0].Pos, "an OR with a LIKE, which Hive may or may not take for a reason to make an outer join inner")
			}
			return true
		}
		o.checkConditionals(conditions, columns)
		return false
	}
	switch left, right := query.KeepsLeft(n.join) && !drops(1), query.KeepsRight(n.join) && !drops(0); {
	case left && right:
	case left:
		n.join = plan.LeftOuter
	case right:
		n.join = plan.RightOuter
	default:
		n.join = plan.Inner
	}
}

func isOrOfPatterns(e *scalar.Expr) bool {
	return e.Op == scalar.Or && e.Find(func(e *scalar.Expr) bool { return e.Op == scalar.Like }) != nil
}

// nullRejection has the releases whose Calcite knows an operation to give NULL for any NULL operand.
var nullRejection = func() map[scalar.Op]trait.Range {
	table := map[scalar.Op]trait.Range{}
	for releases, ops := range map[trait.Range][]scalar.Op{
		trait.NullsRejectedByComparisons: {"=", "<>", "<", "<=", ">", ">=", scalar.IsNotNull, scalar.And},
		trait.NullsRejectedByArithmetic: {
			"+", "-", "*", "/", "div", "positive", scalar.Negate, scalar.Cast, scalar.Not, scalar.Like, "floor", "ceil", "ceiling",
			"year", "quarter", "month", "weekofyear", "day", "dayofmonth", "hour", "minute", "second",
		},
		trait.NullsRejectedByLists: {scalar.In, scalar.Between},
	} {
		for _, op := range ops {
			table[op] = releases
		}
	}
	return table
}()

// rejectsNulls reports whether the optimizer sees that an expression is not true when the columns are all NULL.
func (o *optimizer) rejectsNulls(e *scalar.Expr, columns []*scalar.Column) bool {
	rejects := func(e *scalar.Expr) bool { return o.rejectsNulls(e, columns) }
	switch {
	case e.Column != nil:
		return slices.Contains(columns, e.Column)
	case e.Op == scalar.Or:
		// Each branch must be NULL, which IS NOT NULL never is.
		return !slices.ContainsFunc(e.Args, func(e *scalar.Expr) bool {
			return !rejects(e) || e.Op == scalar.IsNotNull && trait.NullTestsInOrAreOpaque.In(o.Release)
		})
	case !nullRejection[e.Op].In(o.Release):
		return false
	case e.Op == scalar.In:
		return rejects(e.Args[0])
	case e.Op.Compares():
		left, right := scalar.Compared(e.Args[0], e.Args[1])
		return rejects(left) || rejects(right)
	}
	return slices.ContainsFunc(e.Args, rejects)
}

// checkConditionals declines a filter that drops padded rows only by way of a CASE or an IS TRUE. Hive simplifies some of those first.
func (o *optimizer) checkConditionals(conditions []*scalar.Expr, padded []*scalar.Column) {
	nulls := map[*scalar.Column]scalar.Value{}
	for _, c := range padded {
		nulls[c] = scalar.Value{Kind: scalar.Null}
	}
	conditional := func(e *scalar.Expr) bool {
		rewritten := trait.NullsRejectedByLists.In(o.Release) && (e.Op == "coalesce" || e.Op == "if" || e.Op == "nullif" || e.Op.TestsTruth())
		return (e.Op == scalar.Case || e.Op == scalar.When || rewritten) && e.Reads(padded)
	}
	for _, e := range conditions {
		if e.Find(conditional) != nil && e.Evaluate(nulls).Kind != scalar.True {
			o.Add(e.Pos, "a conditional expression that Hive may take for a reason to make an outer join inner")
		}
	}
}
