package statistics

import (
	"maps"
	"math"
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/planner/internal/frontend/operator"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// filter estimates a filter, in each order that its conditions may have. Hive: FilterStatsRule.
func (s *estimator) filter(op *operator.Op) estimate {
	var first *estimate
	for conditions := range s.orders(op) {
		e := s.of(op.Input())
		f := &filtering{estimator: s, input: op.Input(), named: map[string]bool{}}
		if rows := f.whole(scalar.Connect(scalar.And, conditions), new(e), e.rows); rows <= e.rows {
			f.resize(&e, rows)
		}
		if first == nil {
			first = &e
		} else if e.rows != first.rows || e.bytes != first.bytes {
			s.distrust(conditions[0].Pos, "these conditions, which hangs on the order that Hive gives them")
			break
		}
	}
	return *first
}

// filtering is the state of the estimate of one filter. Hive: AnnotateStatsProcCtx.
type filtering struct {
	*estimator
	input *operator.Op
	// conjunction is the estimate after the conditions so far of the AND that was entered last.
	conjunction *estimate
	// named has the columns that the conditions so far have named.
	named map[string]bool
}

func (f *filtering) resize(e *estimate, rows int64) {
	if e.detailed() {
		f.recount(e, rows, func(name string) bool { return f.named[name] || f.byDefault(name) })
	} else {
		f.scale(e, rows)
	}
}

// name notes a plain column as one that the filter names, and returns its statistics.
func (f *filtering) name(ref *scalar.Expr, in *estimate) (column, bool) {
	if ref.Column != nil {
		f.named[f.input.Name(ref.Column)] = true
	}
	return in.lookUp(ref, f.input)
}

// unread reports a partition column straight from its scan, which is not among the columns that the scan needs.
func (f *filtering) unread(ref *scalar.Expr) bool { return f.input.Scan != nil && ref.Column.Partition }

// whole returns how many of n rows pass a condition. Hive: evaluateExpression.
func (f *filtering) whole(e *scalar.Expr, in *estimate, n int64) int64 {
	if f.has(trait.EstimatesOfHive2) && (n <= 1 || in.bytes <= 0) {
		return 1
	}
	switch {
	case e.Column != nil:
		if c, ok := f.name(e, in); ok {
			return c.trues
		}
		return in.rows / 2
	case e.Op == scalar.And:
		return f.and(e.Conjuncts(), in, n)
	case e.Op == scalar.Or:
		return f.or(e.Operands(scalar.Or), in, n)
	case e.Op == scalar.Not:
		return f.not(e.Args[0], in, n)
	case e.Op == scalar.In && f.has(trait.EstimatesOfHive2):
		return f.list(e, in, n)
	case e.Op == scalar.Between && f.has(trait.EstimatesOfHive2):
		return f.between(e, false, in, n)
	}
	return f.part(e, in, n)
}

// part is like whole, for a part of a condition. Hive: evaluateChildExpr.
func (f *filtering) part(e *scalar.Expr, in *estimate, n int64) int64 {
	switch e.Op {
	case scalar.And, scalar.Or, scalar.Not:
		return f.whole(e, in, n)
	case scalar.In, scalar.Between:
		if f.has(trait.EstimatesOfHive2) {
			return f.whole(e, in, n)
		}
	case scalar.Equal, scalar.NullSafeEqual:
		return f.equal(e, in, n)
	case "<>":
		return n
	case "<", "<=", ">", ">=":
		return f.compare(e, in, n)
	case scalar.IsNull:
		if c, ok := f.name(e.Args[0], in); ok {
			return c.nulls
		}
	case scalar.IsNotNull:
		return f.notNull(e.Args[0], in, n)
	}
	return n / 2
}

func (f *filtering) and(conditions []*scalar.Expr, in *estimate, n int64) int64 {
	f.conjunction = new(*in)
	named := map[string]bool{}
	clear(f.named)
	for _, e := range conditions {
		if !f.has(trait.EstimatesOfHive3) {
			n = f.conjunction.rows
		}
		n = f.part(e, f.conjunction, n)
		f.resize(f.conjunction, n)
		maps.Copy(named, f.named)
		clear(f.named)
	}
	maps.Copy(f.named, named)
	return n
}

func (f *filtering) or(conditions []*scalar.Expr, in *estimate, n int64) (sum int64) {
	for _, e := range conditions {
		if sum < n || !f.has(trait.EstimatesOfHive2) || f.has(trait.EstimatesOfHive3) {
			sum = plus(sum, f.part(e, in, n))
		}
	}
	clear(f.named)
	if f.has(trait.EstimatesOfHive3) {
		return min(sum, n)
	}
	return sum
}

func (f *filtering) not(e *scalar.Expr, in *estimate, n int64) int64 {
	switch {
	case e.Column != nil:
		if c, ok := f.name(e, in); ok {
			return c.falses
		}
		return n / 2
	case e.Op == scalar.Between && !f.has(trait.EstimatesOfHive2):
		return n / 2
	case e.Op == scalar.Between && f.optimized:
		return f.between(e, true, in, n)
	case e.Op == scalar.NullSafeEqual && f.has(trait.FoldsNegations):
		return n // Hive has made a <> of it, or an IS DISTINCT FROM, which it estimates alike.
	}
	return n - f.part(e, in, n)
}

func (f *filtering) notNull(e *scalar.Expr, in *estimate, n int64) int64 {
	if !f.has(trait.EstimatesOfHive2) {
		return n - f.part(scalar.Predicate(scalar.IsNull, e), in, n)
	}
	var nulls int64
	for _, read := range scalar.Columns(e) {
		c, _ := in.lookUp(scalar.Ref(read), f.input)
		nulls = max(nulls, c.nulls)
	}
	if n > nulls {
		return n - nulls
	}
	return n
}

// operands returns the column and the constant that a comparison has, in either order, or nils.
func operands(e *scalar.Expr) (ref, constant *scalar.Expr) {
	for i, arg := range e.Args {
		if other := e.Args[1-i]; arg.Column != nil && other.Constant() {
			return arg, other
		}
	}
	return nil, nil
}

func (f *filtering) equal(e *scalar.Expr, in *estimate, n int64) int64 {
	for _, arg := range e.Args {
		f.name(arg, in)
	}
	ref, constant := operands(e)
	if ref == nil {
		return n / 2
	}
	c, ok := in.lookUp(ref, f.input)
	switch {
	case f.unread(ref):
		return n
	case !ok || c.distinct == 0:
		return n / 2
	}
	if f.checkTypes(ref, constant); !f.has(trait.EstimatesOfHive2) {
		return n / c.distinct
	}
	return round(float64(n) / float64(c.distinct))
}

// checkTypes distrusts a comparison with a constant for which Hive may convert the column, and so no longer see it.
func (f *filtering) checkTypes(ref, constant *scalar.Expr) {
	t, other := ref.Type, constant.Type
	if t != other && (!t.Numeric() || other != scalar.Int) && !f.sureOfTypes(t, other) {
		f.distrust(ref.Pos, "a comparison of %s with %s", t, other)
	}
}

func (f *filtering) sureOfTypes(t, other scalar.Type) bool {
	return f.has(trait.EstimatesOfHive4) && (t.Numeric() && !t.Integral() && other.Numeric() || other == scalar.String && !t.Numeric())
}

// compare estimates <, <=, > and >=. Hive: evaluateComparator.
func (f *filtering) compare(e *scalar.Expr, in *estimate, n int64) int64 {
	ref, constant := operands(e)
	if ref == nil || !f.has(trait.EstimatesOfHive2) {
		return n / 3
	}
	c, _ := f.name(ref, in)
	t := ref.Type
	spanned := t.Numeric() && t.Base() != scalar.Decimal || t == scalar.Date ||
		f.has(trait.EstimatesOfHive4) && (t.Base() == scalar.Decimal || t == scalar.Timestamp)
	if c.span == nil || !spanned {
		return n / 3
	}
	f.checkTypes(ref, constant)
	text, _ := constant.Evaluate(nil).Text()
	bound, ok := parseBound(text, t)
	if !ok || t == scalar.Date && !f.has(trait.EstimatesOfHive4) {
		f.distrust(e.Pos, "a comparison with this constant")
	}
	upper, closed := (e.Op[0] == '<') == (ref == e.Args[0]), len(e.Op) == 2
	value, near, far := bound.as(t), c.span.low.as(t), c.span.high.as(t)
	if !upper {
		value, near, far = -value, -far, -near
	}
	// Now the values from near up to the bound pass.
	if !f.has(trait.EstimatesOfHive4) {
		switch {
		case far < value || far == value && !upper && f.has(trait.EstimatesOfHive3):
			return n
		case near > value:
			return 0
		}
		return n / 3
	}
	switch {
	case far < value || far == value && closed:
		return n
	case near > value || near == value && !closed:
		return 0
	case t.Base() == scalar.Decimal && !c.invented:
		f.distrust(e.Pos, "a range of decimals")
	case f.has(trait.SpansIntegersRightly) && (t == scalar.BigInt || t.Base() == scalar.Decimal):
		const places = 1e10 // Hive divides decimals, and rounds up.
		return round(math.Ceil((value-near)/(far-near)*places) * float64(n) / places)
	case f.has(trait.SpansIntegersRightly) && t == scalar.Int:
		t = scalar.BigInt
	}
	return round(share(value-near, far-near, t) * float64(n))
}

// share divides in the arithmetic of a type.
func share(part, all float64, t scalar.Type) float64 {
	switch t {
	case "float":
		return float64(float32(part)) / float64(float32(all))
	case scalar.Int:
		return float64(int32(int64(part))) / float64(int32(int64(all)))
	}
	return part / all
}

// mostListed is the widest range of whole numbers that Hive 4 estimates as a list.
const mostListed = 100

// between estimates BETWEEN or NOT BETWEEN. Hive: evaluateBetweenExpr.
func (f *filtering) between(e *scalar.Expr, inverted bool, in *estimate, n int64) int64 {
	tested, low, high := e.Args[0], e.Args[1], e.Args[2]
	if f.has(trait.EstimatesOfHive4) && tested.Type.Integral() && low.Constant() && high.Constant() {
		if f.optimized && tested.Type != scalar.Int && tested.Type != scalar.BigInt {
			f.distrust(e.Pos, "BETWEEN on a %s", tested.Type)
		}
		first, last := f.wholeConstant(low), f.wholeConstant(high)
		if first, last = min(first, last), max(first, last); last-first <= mostListed {
			list := []*scalar.Expr{tested}
			for i := first; i <= last; i++ {
				list = append(list, scalar.Whole(i))
			}
			// Hive forgets the NOT here.
			return f.whole(scalar.Predicate(scalar.In, list...), in, n)
		}
	}
	both := scalar.Predicate(scalar.And, scalar.Predicate(">=", tested, low), scalar.Predicate("<=", tested, high))
	if inverted {
		both = scalar.Predicate(scalar.Not, both)
	}
	return f.whole(both, in, n)
}

func (f *filtering) wholeConstant(e *scalar.Expr) int64 {
	text, _ := e.Evaluate(nil).Text()
	n, ok := parseBound(text, scalar.BigInt)
	if !ok || !e.Type.Integral() {
		f.distrust(e.Pos, "a range that ends at this constant")
	}
	return n.whole
}

// leastListShare is the least share of rows that Hive 3 lets a list pass, unless it knows the column's span.
const leastListShare = float64(float32(0.05))

// list estimates IN. Hive: evaluateInExpr.
func (f *filtering) list(e *scalar.Expr, in *estimate, n int64) int64 {
	ref, values := e.Args[0], scalar.Union(nil, e.Args[1:]...)
	c, ok := f.name(ref, in)
	if ref.Column == nil && slices.ContainsFunc(values, func(v *scalar.Expr) bool { return v.Type.Base() == scalar.Decimal }) {
		f.distrust(e.Pos, "a list of decimals") // Hive 4 makes a list for each precision.
	}
	if ref.Column == nil || f.unread(ref) || slices.ContainsFunc(values, func(v *scalar.Expr) bool { return !v.Constant() }) {
		return n / 2
	}
	if ok {
		for _, v := range values {
			f.checkTypes(ref, v)
		}
	}
	if c.span != nil && f.has(trait.EstimatesOfHive3) {
		values = lists.Keep(values, func(v *scalar.Expr) bool { return f.spans(c, v) })
	}
	factor := 0.5
	switch count := float64(len(values)); {
	case f.has(trait.HalvesUncountedLists) && c.distinct == 0:
	case f.has(trait.EstimatesOfHive4) && c.distinct == 0:
		factor *= count
	case f.has(trait.EstimatesOfHive4):
		factor = 1 / float64(c.distinct) * count
	case c.distinct > 0:
		factor = count / float64(c.distinct)
	}
	if f.has(trait.EstimatesOfHive3) && !f.has(trait.EstimatesOfHive4) && c.span == nil {
		factor = max(factor, leastListShare)
	}
	return round(float64(n) * min(factor, 1))
}

// spans reports whether a constant may be among a column's values. Hive: RangeOps.contains.
func (f *filtering) spans(c column, constant *scalar.Expr) bool {
	text, known := constant.Evaluate(nil).Text()
	if !known {
		f.distrust(constant.Pos, "a list with this constant")
	}
	bound, ok := parseBound(text, c.typ)
	if !ok || c.typ.Base() == scalar.Decimal && !f.has(trait.EstimatesOfHive4) {
		return true
	}
	value, low, high := bound.as(c.typ), c.span.low.as(c.typ), c.span.high.as(c.typ)
	return value == low || value > low && value <= high
}
