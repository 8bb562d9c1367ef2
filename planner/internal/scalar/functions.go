package scalar

import (
	"slices"
	"strings"
)

// typeRule gives a function's result type from its arguments, of which there is at least one.
type typeRule func(args []*Expr) Type

func always(t Type) typeRule { return func([]*Expr) Type { return t } }

func likeFirst(args []*Expr) Type { return args[0].Type }

func commonOf(args []*Expr) Type {
	t := Void
	for _, arg := range args {
		if t.Textual() != arg.Type.Textual() && t != Void && arg.Type != Void {
			return Unknown
		}
		t = Common(t, arg.Type)
	}
	return t
}

// results returns the rule for a conditional whose first result is at the given argument, with every second one after.
func results(first int) typeRule {
	return func(args []*Expr) Type {
		outcomes := []*Expr{args[len(args)-1]}
		for i := first; i < len(args); i += 2 {
			outcomes = append(outcomes, args[i])
		}
		return commonOf(outcomes)
	}
}

// text is the type of a function that makes a char or varchar of such arguments, and otherwise a string.
func text(args []*Expr) Type {
	switch {
	case slices.ContainsFunc(args, func(arg *Expr) bool { _, bounded := arg.Type.Length(); return !bounded }):
		return String
	case len(args) == 1:
		return args[0].Type
	}
	return Unknown
}

// unlessDecimal leaves the type open if the arithmetic is decimal, whose precision differs between releases.
func unlessDecimal(rule typeRule) typeRule {
	return func(args []*Expr) Type {
		if t := arithmetic(args); t.Base() == Decimal || t == Unknown {
			return t.Base()
		}
		return rule(args)
	}
}

func arithmetic(args []*Expr) Type {
	t := Void
	for _, arg := range args {
		switch {
		case arg.Type.Textual():
			t = Common(t, Double)
		case arg.Type.Numeric():
			t = Common(t, arg.Type)
		default:
			return Unknown
		}
	}
	return t
}

func sumType(args []*Expr) Type {
	switch t := arithmetic(args); {
	case t.Integral():
		return BigInt
	case t.Base() == Decimal:
		precision, scale := t.digits()
		return decimal(precision+10, scale)
	case t == Unknown:
		return t
	}
	return Double
}

func rules(groups map[string]typeRule) map[Op]typeRule {
	table := map[Op]typeRule{}
	for names, rule := range groups {
		for name := range strings.FieldsSeq(names) {
			table[Op(name)] = rule
		}
	}
	return table
}

// functions are the built-in functions that give one value for one row, and the same value every time.
// Any other name might be an aggregate or make rows, and either would change the plan.
var functions = rules(map[string]typeRule{
	`and or not = <=> <> < <= > >= like rlike regexp in between isnull isnotnull istrue isfalse isnottrue isnotfalse
	 array_contains`: always(Boolean),
	`substr substring concat_ws trim ltrim rtrim lpad rpad reverse repeat space initcap
	 regexp_replace regexp_extract replace translate get_json_object parse_url from_unixtime date_format format_number
	 printf hex bin conv base64 md5 sha1 sha2 soundex substring_index chr`: always(String),
	`length char_length character_length octet_length instr locate find_in_set ascii size hash levenshtein datediff
	 year quarter month day dayofmonth dayofweek weekofyear hour minute second`: always(Int),
	"unix_timestamp to_unix_timestamp crc32 div":                                                          always(BigInt),
	"sqrt cbrt exp ln log log2 log10 pow power sin cos tan asin acos atan degrees radians months_between": always(Double),
	`to_date date_add date_sub add_months last_day next_day trunc from_utc_timestamp to_utc_timestamp sign
	 array map struct named_struct str_to_map map_keys map_values sort_array unhex unbase64`: always(Unknown),
	"upper lower ucase lcase concat ||": text,
	"split":                             always("array<string>"),
	"negative positive abs ~ nullif":    likeFirst,
	"coalesce nvl greatest least":       commonOf,
	"when":                              results(1),
	"case":                              results(2),
	"if":                                func(args []*Expr) Type { return commonOf(args[1:]) },
	"+ - * % pmod & | ^":                unlessDecimal(arithmetic),
	"/":                                 unlessDecimal(always(Double)),
	"floor ceil ceiling":                unlessDecimal(always(BigInt)),
	"round bround":                      unlessDecimal(func(args []*Expr) Type { return arithmetic(args[:1]) }),
})

var aggregates = rules(map[string]typeRule{
	"count":   always(BigInt),
	"min max": likeFirst,
	"sum":     sumType,
	"avg":     unlessDecimal(always(Double)),
	"std stddev stddev_pop stddev_samp variance var_pop var_samp covar_pop covar_samp corr": always(Double),
	"collect_set collect_list percentile percentile_approx":                                 always(Unknown),
})

// IsAggregate reports whether op is a built-in aggregate.
func IsAggregate(op Op) bool { return aggregates[op] != nil }

// Call returns a call of an operator, function or aggregate. It reports false for one that the model does not know.
func Call(op Op, args ...*Expr) (*Expr, bool) {
	e := &Expr{Op: op, Args: args}
	rule := functions[op]
	if rule == nil {
		rule = aggregates[op]
	}
	if rule == nil || !takes(op, len(args)) {
		return e, false
	}
	e.Type = rule(args)
	return e, true
}

// takes reports whether the rules can read a call with so many arguments. In backticks, any operator is a function.
func takes(op Op, args int) bool {
	switch op {
	case "count":
		return true
	case IsNull, IsNotNull, Negate, Not:
		return args == 1
	case Like, "rlike", "regexp":
		return args == 2
	case Between, "if":
		return args == 3
	case And, Or, In, When:
		return args >= 2
	case Case:
		return args >= 3
	}
	if op.Compares() {
		return args == 2
	}
	return args > 0
}

// PartialType returns the type in which an aggregate travels from mappers to reducers.
func PartialType(aggregate *Expr) Type {
	switch aggregate.Op {
	case "count", "min", "max", "sum":
		return aggregate.Type
	case "avg":
		sum := sumType(aggregate.Args)
		if sum == BigInt {
			sum = Double
		}
		return "struct<count:bigint,sum:" + sum + ",input:" + aggregate.Args[0].Type + ">"
	}
	return Unknown
}
