package cbo

import (
	"slices"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// checkSimplifications declines what Hive's optimizer may simplify in ways that are not imitated. A simpler expression can
// become a key, or let a whole branch of the query go. Calcite: RexSimplify.
func (o *optimizer) checkSimplifications(root *node) {
	for n := range root.all() {
		for _, e := range slices.Concat(n.conditions, scalar.Values(n.defs)) {
			if idle := e.Find(isIdle); idle != nil {
				o.Add(idle.Pos, "an expression that Hive's optimizer may simplify")
			}
		}
		for _, e := range n.conditions {
			if e.Find(comparesWithItself) != nil {
				o.Add(e.Pos, "a comparison of a value with itself")
			}
		}
		if i := slices.IndexFunc(n.conditions, choosesPartition); i >= 0 {
			o.Add(n.conditions[i].Pos, "a choice between a partition column and other values, from which Hive may derive a filter on partitions")
		}
		// Hive takes a shared constant out of the first two branches, and then keeps their union apart from the rest.
		if n.kind == unionNode && len(n.inputs) > 2 && len((&node{kind: unionNode, keys: n.keys, inputs: n.inputs[:2]}).constants()) > 0 {
			o.Add(n.pos, "a UNION ALL of more than two branches, of which the first two select the same constant")
		}
	}
}

// isIdle reports a choice between equal values, an OR that has a branch twice, or a test for NULL of what is always true or false.
func isIdle(e *scalar.Expr) bool {
	if e.Op == scalar.IsNull || e.Op == scalar.IsNotNull {
		return slices.Contains([]scalar.Op{scalar.IsNull, scalar.IsNotNull, scalar.NullSafeEqual}, e.Args[0].Op)
	}
	if branches := e.Operands(scalar.Or); len(scalar.Union(nil, branches...)) < len(branches) {
		return true
	}
	values := choices(e)
	return len(values) > 1 && len(scalar.Union(nil, values...)) == 1
}

func comparesWithItself(e *scalar.Expr) bool {
	return e.Op.Compares() && slices.ContainsFunc(choices(e.Args[0]), func(left *scalar.Expr) bool {
		return !left.Constant() && left.Among(choices(e.Args[1]))
	})
}

// choosesPartition reports a conditional expression that mixes partition columns with others.
func choosesPartition(condition *scalar.Expr) bool {
	return condition.Find(func(e *scalar.Expr) bool {
		mixed := !e.Only(func(c *scalar.Column) bool { return c.Partition }) && !e.Only(func(c *scalar.Column) bool { return !c.Partition })
		return mixed && choices(e)[0] != e.Uncast()
	}) != nil
}

// choices returns the values among which a conditional expression chooses, but for the NULL of a missing ELSE, or else the expression itself.
func choices(e *scalar.Expr) []*scalar.Expr {
	var values []*scalar.Expr
	switch e = e.Uncast(); e.Op {
	case "coalesce", "nvl":
		values = e.Args
	case scalar.When, scalar.Case, "if":
		args := e.Args
		if e.Op == scalar.Case {
			args = args[1:]
		}
		for i := 1; i < len(args); i += 2 {
			values = append(values, args[i])
		}
		if len(args)%2 == 1 {
			values = append(values, args[len(args)-1])
		}
	default:
		return []*scalar.Expr{e}
	}
	return lists.FlatMap(values, choices)
}
