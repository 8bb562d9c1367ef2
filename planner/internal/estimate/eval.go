package estimate

import (
	"regexp"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// parse returns the tree of an expression in a plan's text, or nil, which evaluates to anything.
func parse(text string) hiveql.Expr {
	// EXPLAIN prints strings as they are, so a backslash does not mean what it would in a query.
	if strings.Contains(text, `\`) {
		return nil
	}
	e, err := hiveql.ParseExpr(text)
	if err != nil {
		return nil
	}
	return e
}

func columnName(c *hiveql.Column) string {
	if c.Qualifier == "" {
		return c.Name
	}
	return c.Qualifier + "." + c.Name
}

// An evaluator computes one expression over a relation. Each column stands for any of its rows, except that
// the pivot has the value current.
type evaluator struct {
	expr    hiveql.Expr
	columns map[*hiveql.Column]*column
	// read has each column of the expression once.
	read     []*column
	pivot    *column
	current  value
	steps    int
	literals map[*hiveql.Literal]value
	patterns map[string]*regexp.Regexp
}

func newEvaluator(e hiveql.Expr, r relation) *evaluator {
	ev := &evaluator{expr: e, columns: map[*hiveql.Column]*column{}}
	ev.literals, ev.patterns = map[*hiveql.Literal]value{}, map[string]*regexp.Regexp{}
	for todo := []hiveql.Expr{e}; len(todo) > 0; todo = append(todo[1:], hiveql.Children(todo[0])...) {
		switch leaf := todo[0].(type) {
		case *hiveql.Column:
			ev.columns[leaf] = r.column(columnName(leaf))
			ev.read = append(ev.read, ev.columns[leaf])
		case *hiveql.Literal:
			ev.literals[leaf] = literal(leaf)
		}
	}
	ev.read = unique(ev.read)
	return ev
}

// at returns the expression's value in the rows where the pivot has the value v.
func (ev *evaluator) at(pivot *column, v value) value {
	ev.pivot, ev.current = pivot, v
	return ev.eval(ev.expr)
}

// maxSteps is how many nodes of an expression are evaluated for one column. A comparison takes a few dozen
// evaluations however long the run; a remainder or a pattern takes some for each value.
const maxSteps = 1 << 20

// split evaluates the expression on each bin of the pivot, in order. It halves a run until the result is
// settled, if it is for one value of the run alone. After maxSteps, each bin gets the result for the whole column.
func (ev *evaluator) split(pivot *column, settled func(value) bool, yield func(bin, value)) {
	overall := ev.at(pivot, pivot.all)
	ev.steps = 0
	var visit func(b bin)
	visit = func(b bin) {
		if ev.steps > maxSteps || settled(overall) {
			yield(b, overall)
			return
		}
		v := ev.at(pivot, pivot.valueOf(b))
		alone := func(n int64) bool { return settled(ev.at(pivot, pivot.valueOf(bin{first: n, last: n}))) }
		if b.values() == 1 || settled(v) || !alone(b.first) && !alone(b.last) {
			yield(b, v)
			return
		}
		middle := b.first + (b.last-b.first)/2
		visit(bin{first: b.first, last: middle, rows: b.rows})
		visit(bin{first: middle + 1, last: b.last, rows: b.rows})
	}
	for _, b := range pivot.bins {
		visit(b)
	}
}

func (ev *evaluator) eval(e hiveql.Expr) value {
	ev.steps++
	switch e := e.(type) {
	case *hiveql.Column:
		if c := ev.columns[e]; c != ev.pivot {
			return c.summary()
		}
		return ev.current
	case *hiveql.Literal:
		return ev.literals[e]
	case *hiveql.Unary:
		return unary(e.Op, ev.eval(e.X))
	case *hiveql.Binary:
		return ev.binary(e)
	case *hiveql.IsNull:
		x := ev.eval(e.X)
		return negateIf(e.Not, truth(x.null, x.some, false))
	case *hiveql.In:
		x, found := ev.eval(e.X), truth(false, true, false)
		for _, item := range e.List {
			found = either(found, member(x, ev.eval(item)))
		}
		return negateIf(e.Not, found)
	case *hiveql.Between:
		return negateIf(e.Not, between(ev.eval(e.X), ev.eval(e.Low), ev.eval(e.High)))
	case *hiveql.Case:
		return ev.choose(e)
	case *hiveql.Cast:
		return cast(ev.eval(e.X), parseType(e.Type))
	case *hiveql.Call:
		return call(e.Name, lists.Map(e.Args, ev.eval))
	}
	return anyValue(opaqueKind)
}

func literal(l *hiveql.Literal) value {
	switch t := parseType(l.Type); {
	case l.Type == "void":
		return nullValue
	case t.kind == integerKind:
		// Old releases print no suffix, so the type may be the narrowest that holds the number.
		v := parseNumber(integerKind, l.Value)
		for _, name := range []string{"bigint", "int", "smallint", "tinyint"} {
			if v.hi <= integerLimits[name] {
				v.limit = integerLimits[name]
			}
		}
		return v
	case l.Type == "" || t.kind == decimalKind:
		return parseNumber(decimalKind, l.Value)
	default:
		return parseValue(t, l.Value)
	}
}

func unary(op hiveql.Operator, x value) value {
	switch op {
	case hiveql.Not:
		return negateIf(true, x)
	case hiveql.Minus:
		return negate(x)
	}
	return anyValue(opaqueKind)
}

func (ev *evaluator) binary(e *hiveql.Binary) value {
	a, b := ev.eval(e.Left), ev.eval(e.Right)
	switch e.Op {
	case hiveql.And:
		return both(a, b)
	case hiveql.Or:
		return either(a, b)
	case hiveql.Equal, hiveql.NotEqual, hiveql.Less, hiveql.LessOrEqual, hiveql.Greater, hiveql.GreaterOrEqual:
		return compare(e.Op, a, b)
	case hiveql.NullSafeEqual:
		equal := compare(hiveql.Equal, a, b)
		return truth(equal.mayBeTrue() || a.null && b.null, equal.mayBeFalse() || equal.null && (a.some || b.some), false)
	case hiveql.Like:
		return ev.like(a, b)
	case hiveql.RLike:
		return anyValue(booleanKind)
	case hiveql.Concatenate:
		return concat([]value{a, b})
	}
	// Up to Hive 2, a date constant is printed bare, and reads as a subtraction of constants.
	_, left := e.Left.(*hiveql.Literal)
	if _, right := e.Right.(*hiveql.Literal); left && right && e.Op == hiveql.Minus {
		return anyValue(opaqueKind)
	}
	return arithmetic(e.Op, a, b)
}

func (ev *evaluator) choose(c *hiveql.Case) value {
	var branches []branch
	for _, when := range c.Whens {
		test := ev.eval(when.If)
		if c.Operand != nil {
			test = member(ev.eval(c.Operand), test)
		}
		branches = append(branches, branch{test, ev.eval(when.Then)})
	}
	if c.Else == nil {
		return firstTrue(branches, nullValue)
	}
	return firstTrue(branches, ev.eval(c.Else))
}

func (ev *evaluator) like(x, pattern value) value {
	if x.kind != textKind || !x.spelled || !pattern.spelled {
		return anyValue(booleanKind).withoutNull(x.kind == textKind && pattern.kind == textKind).orNull(x, pattern)
	}
	if strings.ContainsAny(x.text, "\n\r\u0085\u2028\u2029") {
		return anyValue(booleanKind)
	}
	re, ok := ev.patterns[pattern.text]
	if !ok {
		re, _ = regexp.Compile("^" + strings.NewReplacer("%", ".*", "_", ".").Replace(regexp.QuoteMeta(pattern.text)) + "$")
		ev.patterns[pattern.text] = re
	}
	if re == nil {
		return anyValue(booleanKind)
	}
	matches := re.MatchString(x.text)
	return truth(matches, !matches, false).orNull(x, pattern)
}

func (v value) withoutNull(sure bool) value {
	v.null = v.null && !sure
	return v
}
