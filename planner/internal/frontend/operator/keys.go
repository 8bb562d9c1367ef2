package operator

import (
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// KeysInDoubt reports whether Hive may print other keys for the same stages. It simplifies expressions, replaces columns
// by constants and numbers an intermediate's columns in more ways than are imitated.
func (p *Plan) KeysInDoubt() bool {
	all := slices.Collect(p.Sink.All())
	shuffles := lists.Keep(all, func(op *Op) bool { return op.Shuffle != nil && len(op.Shuffle.Keys)+len(op.Shuffle.Partition) > 0 })
	// The shuffles of a cross join have no keys, but they too number the columns of later ones.
	several := len(shuffles) > 1 || len(shuffles) == 1 && slices.ContainsFunc(all, func(op *Op) bool { return op.Join != nil })
	var keys []*scalar.Expr
	for _, op := range shuffles {
		own := scalar.Values(op.Shuffle.Keys)
		if op.hasOddKeys(own) || len(shuffles) > 1 && op.mayTakeOtherKeys(all) {
			return true
		}
		keys = append(keys, lists.FlatMap(slices.Concat(own, op.Shuffle.Partition), op.Input().origins)...)
	}
	columns := scalar.Columns(keys...)
	return slices.ContainsFunc(keys, func(e *scalar.Expr) bool { return e.Column == nil }) || slices.ContainsFunc(all, func(op *Op) bool {
		return slices.ContainsFunc(op.Conditions, func(e *scalar.Expr) bool { return testsValue(e) && e.Reads(columns) }) ||
			several && op.mayNumberOtherwise()
	})
}

// origins returns an expression over the operator's output, and each form that it has further up.
func (op *Op) origins(e *scalar.Expr) []*scalar.Expr {
	found := []*scalar.Expr{e}
	if e.Column == nil {
		return found
	}
	for above := range op.All() {
		if def := scalar.Lookup(above.Definitions(), e.Column); def != nil && def.Column != e.Column {
			return append(found, above.Input().origins(def)...)
		}
		if i := slices.Index(above.Columns(), e.Column); i >= 0 && above.Kind == plan.Union {
			return append(found, lists.FlatMap(above.Inputs, func(in *Op) []*scalar.Expr { return lists.FlatMap(scalar.Values(in.Defs), in.Input().origins) })...)
		}
	}
	return found
}

// hasOddKeys reports a shuffle that has a key twice, or that spreads its rows by more than it sorts them by. It also reports
// the arguments of DISTINCT aggregates that Hive may reorder, or drop from an aggregation of all rows.
func (op *Op) hasOddKeys(keys []*scalar.Expr) bool {
	s := op.Shuffle
	return s.Distinct == 0 && len(scalar.Union(nil, keys...)) < len(keys) || len(s.Partition) > len(keys) ||
		s.Distinct > 1 || s.Distinct > 0 && (len(s.Partition) == len(keys) || len(s.Partition) == 0)
}

// mayTakeOtherKeys reports a shuffle whose direction a LIMIT may hand on to an earlier one.
func (op *Op) mayTakeOtherKeys(all []*Op) bool {
	return strings.ContainsAny(op.Shuffle.Order, Down+DownMovingNulls) && slices.ContainsFunc(all, func(op *Op) bool { return op.Kind == plan.Limit })
}

// mayNumberOtherwise reports an operator behind which Hive may keep columns that the model drops: a select of some of a
// group-by's columns, or a filter from which the optimizer derives others.
func (op *Op) mayNumberOtherwise() bool {
	if op.Kind == plan.Filter {
		return slices.ContainsFunc(op.Conditions, func(e *scalar.Expr) bool { return e.Op == scalar.Or })
	}
	if op.Kind != plan.Select || op.Next == nil || op.Next.Kind == plan.FileSink {
		return false
	}
	groups := nearest(op.Input(), plan.GroupBy, plan.Select, plan.ReduceSink)
	return groups.Kind == plan.GroupBy && (len(op.Pruned) > 0 || !scalar.Subset(scalar.Defined(groups.Defs), scalar.Columns(scalar.Values(op.Defs)...)))
}

// testsValue reports any condition but the one that Hive puts on the keys of a join.
func testsValue(e *scalar.Expr) bool { return e.Op != scalar.IsNotNull }
