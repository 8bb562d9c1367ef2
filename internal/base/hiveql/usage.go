package hiveql

import (
	"slices"
	"strconv"

	"github.com/hivediff/hivediff/internal/base/lists"
)

// Usage is what a statement's tokens suggest about the values in its columns. It is a guide for making up rows,
// and promises nothing: it does not tell query blocks apart, and passes over what it does not understand.
type Usage struct {
	// Tables gives, for each alias in a FROM clause, the last part of the name that it stands for.
	Tables map[string]string
	// Joins are the pairs of columns that are to be equal.
	Joins [][2]Ref
	// Outputs are, by name, the columns whose values the items of select lists pass on.
	Outputs map[string][]Ref
	// Inserted has, for each INSERT, the column that each item of its select list passes on, or a zero Ref.
	Inserted [][]Ref
	Tests    []Test
	Readings []Reading
	// Groups are the columns of GROUP BY and PARTITION BY, and Crowd the most rows that a filter on a count asks a group to have.
	Groups []Ref
	Crowd  int
	Orders []Order
}

// Order is a filter that compares two columns, other than one that joins them: Left Op Right + Days.
type Order struct {
	Left, Right Ref
	Op          Operator
	Days        int
}

// Mirrored returns the same filter with its columns swapped.
func (o Order) Mirrored() Order { return Order{o.Right, o.Left, mirrored[o.Op], -o.Days} }

// Ref names a column or a struct's field, in lower case. The elements of an array and the values of a map go by
// the column's name, and a map's keys by that name and KeySuffix.
type Ref struct{ Qualifier, Name string }

// KeySuffix marks the keys of a map.
const KeySuffix = " key"

// Test is a comparison of a column with constants.
type Test struct {
	Column Ref
	// Op is Equal, Like, NullSafeEqual for IS NULL, or an order. Equal may have several Values, of which one is to match.
	Op     Operator
	Not    bool
	Values []string
	// Part is "year", "month" or "day" where only that part of a date is compared.
	Part string
	// Bare reports that the column stands in no function.
	Bare bool
	// Filters reports that the test is in WHERE, ON or HAVING.
	Filters bool
}

// Meaning is what a function takes its argument for.
type Meaning int

// The meanings.
const (
	MeansNumber Meaning = iota + 1
	MeansDate
	MeansEpochSeconds
)

// Reading is a column as the argument of a function.
type Reading struct {
	Column Ref
	Means  Meaning
	// Layout is the form that a date is expected in, for package time, or empty.
	Layout string
}

var (
	// passOn are the functions whose result is their first argument, as near as matters to a filter or a join.
	passOn = keywordSet(`cast coalesce nvl lower upper lcase ucase trim ltrim rtrim to_date date substr substring
		min max first_value last_value lag lead date_format from_unixtime explode abs round`)
	takeDates = keywordSet(`to_date date datediff date_add date_sub add_months months_between last_day next_day trunc
		date_format unix_timestamp to_unix_timestamp year quarter month day dayofmonth hour weekofyear from_utc_timestamp
		to_utc_timestamp`)
	takeNumbers  = keywordSet("sum avg round floor ceil abs stddev variance")
	numericTypes = keywordSet("tinyint smallint int integer bigint float double decimal numeric")
	// clauses start a part of a statement, and joints stand between the terms of one.
	clauses = keywordSet(`select from join where on having qualify group order sort cluster distribute limit window insert
		lateral union intersect except minus using set into update`)
	joints = keywordSet("and or case when then else end by distinct all left right full inner outer cross semi anti")
)

// UsageOf reads a statement.
func UsageOf(sql string) Usage {
	u := Usage{Tables: map[string]string{}, Outputs: map[string][]Ref{}}
	s, _ := ReadSpan(sql)
	s = s.explained()
	u.scan(s, "")
	u.Groups, u.Crowd = s.crowd()
	for s.has("insert") {
		s = s.after("insert")
		u.Inserted = append(u.Inserted, lists.Map(s.Until("insert").selectItems(), Span.itemColumn))
	}
	return u
}

// selectItems returns the items of the first select list.
func (s Span) selectItems() []Span {
	list := s.after("select").Until("from", "where", "group", "order", "union", "lateral", "limit", "insert")
	return list.withoutHint().skip("all").skip("distinct").Items()
}

// scan cuts a level into terms, given the clause that it stands in.
func (u *Usage) scan(s Span, clause string) {
	start, inBetween := 0, false
	for i, p := range s {
		isWord := p.Kind == TokenWord && !p.Member
		switch word := p.Value(); {
		case p.Is("("), p.Is("["):
			u.call(s[:i], p, clause)
			u.scan(p.Inner, innerClause(s.At(i-1), clause))
		case p.Is("between"):
			inBetween = true
		case p.Is("and") && inBetween:
			inBetween = false
		case p.Is(","), isWord && (joints[word] || clauses[word]):
			u.term(s[start:i], clause)
			if start = i + 1; isWord && clauses[word] {
				clause = word
			}
			if p.Is("select") {
				u.outputs(s[i:].selectItems())
			}
		}
	}
	u.term(s[start:], clause)
}

// innerClause keeps the arguments of a function or operator, and a PARTITION clause, from counting as filters.
func innerClause(before Piece, clause string) string {
	switch word := before.Value(); {
	case before.Is("using"):
		return "using columns"
	case before.IsName() && !joints[word] && !clauses[word] && word != "not", before.Kind == TokenSymbol:
		return ""
	}
	return clause
}

func (u *Usage) outputs(items []Span) {
	for _, item := range items {
		expression, name := item.cutAlias()
		if column := expression.column(); column.Name != "" && name != "" {
			u.Outputs[name] = append(u.Outputs[name], column)
		}
	}
}

// call notes what a bracket says of the column in it or before it.
func (u *Usage) call(before Span, bracket Piece, clause string) {
	arguments, function := bracket.Inner.Items(), before.Last().Value()
	if len(arguments) == 0 || !before.Last().IsName() {
		return
	}
	if key, ok := bracket.Inner.value(); ok && bracket.Is("[") {
		u.Tests = append(u.Tests, Test{Column: Ref{Name: function + KeySuffix}, Op: Equal, Values: []string{key}})
		return
	}
	reading := Reading{Column: arguments[0].Until("as").column()}
	switch target := bracket.Inner.after("as").At(0).Value(); {
	case reading.Column.Name == "":
		return
	case function == "array_contains" && len(arguments) == 2:
		u.test(Test{Op: Equal, Filters: filters(clause)}, arguments[0], arguments[1])
		return
	case function == "from_unixtime":
		reading.Means = MeansEpochSeconds
	case takeDates[function], function == "cast" && (target == "date" || target == "timestamp"):
		reading.Means = MeansDate
	case takeNumbers[function], function == "cast" && numericTypes[target]:
		reading.Means = MeansNumber
	default:
		return
	}
	if len(arguments) == 2 && (function == "unix_timestamp" || function == "to_unix_timestamp") {
		reading.Layout = dateLayout(arguments[1].constant())
	}
	u.Readings = append(u.Readings, reading)
	if function == "datediff" && len(arguments) == 2 {
		u.Readings = append(u.Readings, Reading{Column: arguments[1].column(), Means: MeansDate})
	}
}

func filters(clause string) bool {
	return slices.Contains([]string{"where", "on", "having", "qualify"}, clause)
}

var mirrored = map[Operator]Operator{Equal: Equal, Less: Greater, LessOrEqual: GreaterOrEqual, Greater: Less, GreaterOrEqual: LessOrEqual}

func (u *Usage) term(s Span, clause string) {
	switch {
	case len(s) == 0:
	case clause == "from", clause == "join", clause == "into", clause == "using":
		if n := len(s); n > 1 && s.Last().IsName() && !s.Last().Member {
			u.Tables[s.Last().Value()] = s[:n-1].Until("as").Last().Value()
		}
	case clause == "using columns":
		u.Joins = append(u.Joins, [2]Ref{s.column(), s.column()})
	case clause == "lateral":
		if at := s.Index("explode", "("); at >= 0 && s.has("as") {
			name := s.after("as").At(0).Value()
			u.Outputs[name] = append(u.Outputs[name], s[at+1].Inner.column())
		}
	default:
		u.comparison(s, filters(clause))
	}
}

func (u *Usage) comparison(s Span, filtering bool) {
	t := Test{Not: s.starts("not"), Filters: filtering}
	s = s.skip("not")
	left := s.Until("=", "==", "<=>", "<>", "!=", "<", "<=", ">", ">=", "in", "between", "like", "is")
	operator, right := s.At(len(left)), s.from(len(left)+1)
	if left.Last().Is("not") {
		left, t.Not = left[:len(left)-1], !t.Not
	}
	switch t.Op = Equal; {
	case len(left) == len(s):
		if filtering && len(s) > 0 && s.Last().IsName() { // a boolean column
			u.Tests = append(u.Tests, Test{Column: s.column(), Op: Equal, Values: []string{strconv.FormatBool(!t.Not)}, Filters: true})
		}
	case operator.Is("is") && right.Last().Is("null"):
		t.Op, t.Not = NullSafeEqual, t.Not != right.starts("not")
		u.test(t, left)
	case operator.Is("in") && right.At(0).Inner.has("select"):
		for _, item := range right[0].Inner.selectItems() {
			u.Joins = append(u.Joins, [2]Ref{left.column(), item.itemColumn()})
		}
	case operator.Is("in"):
		u.test(t, left, right.At(0).Inner.Items()...)
	case operator.Is("between"):
		t.Op = GreaterOrEqual
		u.test(t, left, right.Until("and"))
		u.order(t, left, right.Until("and"))
		t.Op, t.Not = LessOrEqual, false
		u.test(t, left, right.after("and"))
		u.order(t, left, right.after("and"))
	case operator.Is("like"):
		t.Op = Like
		u.test(t, left, right)
	default:
		u.binary(t, left, operator, right)
	}
}

func (u *Usage) binary(t Test, left Span, operator Piece, right Span) {
	if t.Not = t.Not != operator.Is("<>", "!="); operator.Is("<", "<=", ">", ">=") {
		t.Op = Operator(operator.Text)
	}
	u.order(t, left, right)
	a, b := left.column(), right.column()
	if a.Name != "" && b.Name != "" {
		if t.Op == Equal && !t.Not && t.Filters {
			u.Joins = append(u.Joins, [2]Ref{a, b})
		}
		return
	}
	u.test(t, left, right)
	t.Op = mirrored[t.Op]
	u.test(t, right, left)
}

// order adds an order if both operands are columns.
func (u *Usage) order(t Test, left, right Span) {
	a, leftDays := left.shiftedColumn()
	b, rightDays := right.shiftedColumn()
	if t.Filters && !t.Not && a.Name != "" && b.Name != "" && (t.Op != Equal || leftDays != rightDays) {
		u.Orders = append(u.Orders, Order{a, b, t.Op, rightDays - leftDays})
	}
}

// shiftedColumn is [Span.column], and also takes a column to which days are added.
func (s Span) shiftedColumn() (Ref, int) {
	arguments := s.At(1).Inner.Items()
	if len(s) != 2 || !s[0].Is("date_add", "date_sub") || len(arguments) != 2 {
		return s.column(), 0
	}
	amount, _ := arguments[1].value()
	days, _ := strconv.Atoi(amount)
	if s[0].Is("date_sub") {
		days = -days
	}
	return arguments[0].column(), days
}

// test adds a test if its subject is a column and it has the constants that it needs.
func (u *Usage) test(t Test, subject Span, constants ...Span) {
	if len(subject) == 2 && subject[0].Is("year", "month", "day") {
		t.Part, subject = subject[0].Value(), subject[1].Inner
	}
	t.Column, t.Bare = subject.column(), t.Part == "" && subject.Last().IsName()
	for _, constant := range constants {
		if value, ok := constant.value(); ok {
			t.Values = append(t.Values, value)
		}
	}
	if t.Column.Name != "" && (len(t.Values) > 0 || t.Op == NullSafeEqual) {
		u.Tests = append(u.Tests, t)
	}
}

// column returns the column whose value an expression passes on, or a zero Ref.
func (s Span) column() Ref {
	switch s = s.Until("over"); {
	case len(s) == 1 && s.starts("(") && !s[0].Inner.has("select"):
		return s[0].Inner.column()
	case len(s) == 2 && s[1].Is("(") && s[0].IsName() && passOn[s[0].Value()]:
		return s[1].Inner.Until(",", "as").column()
	case s.Last().Is("["):
		return s[:len(s)-1].column()
	case !s.Last().IsName() || s.Last().Is("null", "true", "false", "current_date", "current_timestamp"):
		return Ref{}
	case len(s) == 1:
		return Ref{Name: s[0].Value()}
	case (len(s) == 3 || len(s) == 5 && s[3].Is(".")) && s[1].Is("."):
		return Ref{s[0].Value(), s.Last().Value()}
	}
	return Ref{}
}

// itemColumn is [Span.column] for an item of a select list, which may have an alias.
func (s Span) itemColumn() Ref {
	expression, _ := s.cutAlias()
	return expression.column()
}
