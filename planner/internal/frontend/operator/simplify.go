package operator

import (
	"cmp"
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// simplifyFilters gives conditions the form that they have when Hive estimates them. It marks a filter as unsettled
// where that form is not known. Hive: ConstantPropagate, PointLookupOptimizer; Calcite: RexSimplify.
func (b *builder) simplifyFilters(sink *Op) {
	filters := lists.Keep(slices.Collect(sink.All()), func(op *Op) bool { return op.Kind == plan.Filter })
	// A condition that the optimizer has copied from one filter to another keeps its place in the text.
	uses := map[hiveql.Pos]int{}
	for _, op := range filters {
		s := b.simplify(op.Conditions)
		op.Conditions, op.Unsettled = s.conditions, cmp.Or(op.Unsettled, s.unsettled)
		for _, e := range op.Conditions {
			uses[e.Pos]++
		}
	}
	for _, op := range filters {
		op.Unordered = b.optimized && slices.ContainsFunc(op.Conditions, func(e *scalar.Expr) bool { return e.Op != scalar.IsNotNull && uses[e.Pos] > 1 })
	}
}

// foldNegations moves each NOT of a filter inwards, as far as it goes.
func foldNegations(sink *Op) {
	var fold func(e *scalar.Expr) *scalar.Expr
	fold = func(e *scalar.Expr) *scalar.Expr {
		if e.Op != scalar.Not {
			return nil
		}
		return e.Args[0].Rewrite(fold).Negated()
	}
	for op := range sink.All() {
		if op.Kind == plan.Filter {
			op.Conditions = lists.FlatMap(op.Conditions, func(e *scalar.Expr) []*scalar.Expr { return e.Rewrite(fold).Conjuncts() })
		}
	}
}

func (b *builder) simplify(conditions []*scalar.Expr) *simplifier {
	s := &simplifier{builder: b, conditions: conditions}
	s.rewrite(s.listEqualities)
	switch {
	case b.optimized:
		s.optimize()
	case trait.DropsImpliedNullTests.In(b.Release):
		s.dropNullTests(func(e *scalar.Expr) []*scalar.Expr {
			if e.Op == "<>" {
				return nil
			}
			return firstComparedColumn(e)
		})
	default:
		s.dropLeadingNullTests()
	}
	return s
}

// dropLeadingNullTests is for Hive 1, whose AND has two operands: only the first two conditions stand side by side.
func (s *simplifier) dropLeadingNullTests() {
	for len(s.conditions) > 1 {
		pair := simplifier{conditions: s.conditions[:2]}
		if pair.dropNullTests(firstComparedColumn); len(pair.conditions) == 2 {
			break
		}
		s.conditions = append(pair.conditions, s.conditions[2:]...)
	}
	for _, e := range s.conditions {
		if e.Column != nil {
			s.unsettled = e // Hive 1 does not push a plain column.
		}
	}
}

// simplifier holds the conditions of one filter.
type simplifier struct {
	*builder
	conditions []*scalar.Expr
	unsettled  *scalar.Expr
}

// rewrite replaces each condition by those that a rule gives for it.
func (s *simplifier) rewrite(rule func(*scalar.Expr) []*scalar.Expr) {
	s.conditions = scalar.Union(nil, lists.FlatMap(s.conditions, rule)...)
}

func (s *simplifier) optimize() {
	if trait.MergesRanges.In(s.Release) {
		s.rewrite(s.narrowNullTest)
		s.rewrite(s.expandExclusion)
		s.mergeRanges()
	}
	s.dropNullTests(comparedValues)
	rank := func(e *scalar.Expr) int { return slices.Index([]scalar.Op{scalar.IsNotNull, scalar.Not}, e.Op) }
	slices.SortStableFunc(s.conditions, func(a, b *scalar.Expr) int { return rank(a) - rank(b) })
	for _, e := range s.conditions {
		if e.Find(s.maySimplify) != nil {
			s.unsettled = e
		}
	}
}

// maySimplify reports a part of a condition that the optimizer rewrites in ways that are not modelled.
func (s *simplifier) maySimplify(e *scalar.Expr) bool {
	switch e.Op {
	case scalar.And:
		return true
	case scalar.Or:
		branches := e.Operands(scalar.Or)
		tested := lists.Keep(lists.Map(branches, subject), func(e *scalar.Expr) bool { return e != nil })
		return len(scalar.Union(nil, branches...)) < len(branches) || trait.MergesRanges.In(s.Release) && len(scalar.Union(nil, tested...)) < len(tested) &&
			(s.Tez.ListedEqualities <= len(branches) || slices.ContainsFunc(branches, func(e *scalar.Expr) bool { return e.Op != scalar.Equal }))
	case scalar.When, scalar.Case, "if", "coalesce", "nvl", "nullif":
		return trait.MergesRanges.In(s.Release) || e.Type == scalar.Boolean
	case scalar.Between:
		return e.Args[1].Same(e.Args[2])
	case "year":
		return trait.MakesRangesOfYears.In(s.Release)
	}
	return e.Op.TestsTruth() || e.Op.Compares() && (e.Args[0].Type == scalar.Boolean || e.Args[0].Same(e.Args[1]))
}

// subject returns what a condition compares with constants or tests for NULL, or nil.
func subject(e *scalar.Expr) *scalar.Expr {
	varying := lists.Keep(e.Args, func(arg *scalar.Expr) bool { return !arg.Constant() })
	switch {
	case len(varying) != 1:
	case e.Op == scalar.Not:
		return subject(e.Args[0])
	case e.Op.Compares() || slices.Contains([]scalar.Op{scalar.In, scalar.Between, scalar.IsNull, scalar.IsNotNull}, e.Op):
		return varying[0]
	}
	return nil
}

// listEqualities makes one IN of an OR of enough equalities on one value.
func (s *simplifier) listEqualities(e *scalar.Expr) []*scalar.Expr {
	branches := e.Operands(scalar.Or)
	tested := subject(branches[0])
	if len(branches) < max(2, s.Tez.ListedEqualities) || s.Tez.ListedEqualities == 0 {
		return []*scalar.Expr{e}
	}
	list := []*scalar.Expr{tested}
	for _, branch := range branches {
		if branch.Op == scalar.And {
			s.unsettled = e
		}
		if other := subject(branch); branch.Op != scalar.Equal || other == nil || !other.Same(tested) || tested.Column == nil && !s.optimized {
			return []*scalar.Expr{e}
		}
		list = append(list, lists.Keep(branch.Args, (*scalar.Expr).Constant)...)
	}
	return []*scalar.Expr{scalar.Predicate(scalar.In, list...)}
}

// narrowNullTest tests the operands of arithmetic in place of its result.
func (s *simplifier) narrowNullTest(e *scalar.Expr) []*scalar.Expr {
	if e.Op != scalar.IsNotNull {
		return []*scalar.Expr{e}
	}
	tested := e.Args[0]
	if !slices.Contains([]scalar.Op{"+", "-", "*", "/", scalar.Negate}, tested.Op) && (tested.Op != scalar.Cast || trait.KeepsNullTestsOfCasts.In(s.Release)) {
		return []*scalar.Expr{e}
	}
	varying := lists.Keep(tested.Args, func(arg *scalar.Expr) bool { return !arg.Constant() })
	return lists.FlatMap(varying, func(arg *scalar.Expr) []*scalar.Expr {
		return s.narrowNullTest(scalar.Predicate(scalar.IsNotNull, arg))
	})
}

// expandExclusion makes inequalities of a short NOT IN.
func (s *simplifier) expandExclusion(e *scalar.Expr) []*scalar.Expr {
	if e.Op != scalar.Not || e.Args[0].Op != scalar.In || len(e.Args[0].Args)-1 > s.Tez.ExpandedValues {
		return []*scalar.Expr{e}
	}
	list := e.Args[0].Args
	return lists.Map(list[1:], func(value *scalar.Expr) *scalar.Expr { return scalar.Predicate("<>", list[0], value) })
}

// mergeRanges drops the comparisons of a value with constants that another one makes needless.
func (s *simplifier) mergeRanges() {
	for _, e := range slices.Clone(s.conditions) {
		for _, other := range s.conditions {
			if e != other && slices.Contains(s.conditions, e) && s.mergeRange(e, other) {
				break
			}
		}
	}
}

// mergeRange deals with a condition in the light of another, and reports whether it has gone.
func (s *simplifier) mergeRange(e, other *scalar.Expr) bool {
	tested := subject(other)
	if tested == nil || e.Find(tested.Same) == nil || e.Op == scalar.IsNotNull {
		return false
	}
	own, isBound := scalar.AsBound(e)
	limit, otherIsBound := scalar.AsBound(other)
	switch {
	case other.Op == scalar.IsNotNull:
		if e.Find(func(e *scalar.Expr) bool { return e.Op == scalar.IsNull || e.Op == scalar.IsNotNull }) != nil {
			s.unsettled = e
		}
	case e.Op != scalar.Or && other.Op != scalar.Equal && (subject(e) == nil || !subject(e).Same(tested)):
	case !isBound || !otherIsBound || !own.Subject.Same(tested):
		s.unsettled = e
	case limit.Implies(own):
		if own.Op == "<>" && limit.Op != scalar.Equal {
			s.unsettled = e
		}
		s.conditions = slices.DeleteFunc(slices.Clone(s.conditions), func(c *scalar.Expr) bool { return c == e })
		return true
	case own.Op == ">=" && limit.Op == "<=" && trait.MakesBetween.In(s.Release):
		between := scalar.Predicate(scalar.Between, tested, own.Value, limit.Value)
		s.conditions = slices.DeleteFunc(slices.Clone(s.conditions), func(c *scalar.Expr) bool { return c == other })
		s.conditions[slices.Index(s.conditions, e)] = between
		return true
	}
	return false
}

// dropNullTests drops IS NOT NULL of the values that some other condition compares.
func (s *simplifier) dropNullTests(compared func(*scalar.Expr) []*scalar.Expr) {
	values := lists.FlatMap(s.conditions, compared)
	s.conditions = lists.Keep(s.conditions, func(e *scalar.Expr) bool { return e.Op != scalar.IsNotNull || !e.Args[0].Among(values) })
}

func firstComparedColumn(e *scalar.Expr) []*scalar.Expr {
	if !e.Op.Compares() {
		return nil
	}
	columns := lists.Keep(lists.Map(e.Args, (*scalar.Expr).Uncast), func(arg *scalar.Expr) bool { return arg.Column != nil })
	return columns[:min(len(columns), 1)]
}

func comparedValues(e *scalar.Expr) []*scalar.Expr {
	switch {
	case e.Op == scalar.In || e.Op == scalar.Between:
		return e.Args[:1]
	case e.Op.Compares() && e.Op != scalar.NullSafeEqual:
		return e.Args
	}
	return nil
}
