package shared

import (
	"reflect"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/tez/dag"
)

// equal reports whether Hive holds two operators to do the same. It goes by their texts, and never takes two windows
// or two file sinks for equal. Hive: SharedWorkOptimizer.compareOperator, and isSame of each operator's description.
func (o *optimizer) equal(a, b *dag.Node) bool {
	if a.Kind != b.Kind || a.Title != b.Title {
		return false
	}
	switch a.Kind {
	case plan.TableScan:
		// The condition of a scan with a semijoin names the branch, and so equals no other.
		return o.readSameFiles(a.Scan, b.Scan) && slices.Equal(a.Scan.Columns, b.Scan.Columns) &&
			slices.Equal(conjuncts(a.Predicate), conjuncts(b.Predicate)) && !slices.ContainsFunc(o.prunersOf(a), (*dag.Node).IsSink)
	case plan.Filter:
		return a.Predicate == b.Predicate || hasSemijoin(a.Predicate+b.Predicate) && slices.Equal(conjuncts(a.Predicate), conjuncts(b.Predicate))
	case plan.ReduceSink:
		return o.equalSinks(a, b)
	case plan.JoinOperator:
		return o.equalJoins(a, b)
	case plan.PTF, plan.FileSink, plan.Transform:
		return false
	}
	// The keys of a Top N Key are compared with the aliases of their tables, and the optimiser numbers those of each join's inputs anew.
	if a.Title == plan.TopNKeyTitle && o.On(env.CostBasedOptimizer) && slices.ContainsFunc(inVertexBefore(a), (*dag.Node).IsJoin) {
		return false
	}
	if a.Pruning != nil && b.Pruning != nil {
		return a.Pruning.Column == b.Pruning.Column
	}
	return !a.IsDummyStore() && a.Operator.Rows == b.Operator.Rows && a.Function == b.Function && slices.Equal(a.Expressions, b.Expressions) &&
		slices.Equal(a.Columns, b.Columns) && reflect.DeepEqual(a.Grouping, b.Grouping)
}

func (o *optimizer) equalSinks(a, b *dag.Node) bool {
	x, y := a.Shuffle, b.Shuffle
	manner := a.Fixed == b.Fixed
	if trait.SharesByTable.In(o.Release) {
		manner = x.NullOrder == y.NullOrder
	}
	return manner && x.Tag == y.Tag && x.Order == y.Order && a.Operator.Rows == b.Operator.Rows &&
		slices.Equal(x.Keys, y.Keys) && slices.Equal(x.Values, y.Values) && slices.Equal(x.PartitionBy, y.PartitionBy)
}

func (o *optimizer) equalJoins(a, b *dag.Node) bool {
	x, y := a.Join, b.Join
	return a.Method == b.Method && a.Big == b.Big && slices.Equal(a.Columns, b.Columns) && slices.Equal(x.Conditions, y.Conditions) &&
		reflect.DeepEqual(x.Keys, y.Keys) && slices.Equal(x.Filters, y.Filters) && x.NullSafe == y.NullSafe &&
		(x.Residual == y.Residual || !trait.SharesByTable.In(o.Release))
}

func hasSemijoin(condition string) bool { return strings.Contains(condition, "DynamicValue(") }

// conjuncts returns, sorted, the parts of a condition that must all hold, less those of semijoins.
func conjuncts(condition string) []string {
	parts := slices.DeleteFunc(splitConjunction(condition), hasSemijoin)
	slices.Sort(parts)
	return parts
}

// splitConjunction takes "((a and b) and c)" apart. Hive puts each conjunction in parentheses of its own.
func splitConjunction(text string) []string {
	const and = " and "
	var parts []string
	depth, start, quoted := 0, 1, false
	for i := range len(text) {
		switch {
		case text[i] == '\'':
			quoted = !quoted
		case quoted:
		case text[i] == '(':
			depth++
		case text[i] == ')':
			depth--
		case depth == 1 && strings.HasPrefix(text[i:], and) && i >= start:
			parts, start = append(parts, splitConjunction(text[start:i])...), i+len(and)
		}
		if depth <= 0 && i < len(text)-1 {
			return []string{text}
		}
	}
	if len(parts) == 0 || start >= len(text) {
		return []string{text}
	}
	return append(parts, splitConjunction(text[start:len(text)-1])...)
}
