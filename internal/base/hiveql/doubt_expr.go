package hiveql

import (
	"math"
	"slices"
	"strings"
)

// expression returns the trait of an expression. Only a column or a call can hand on an unordered array.
func (t *tracer) expression(s Span, in *scope) Trait {
	trait, n := t.term(s, in)
	if n == len(s) {
		return trait
	}
	return trait.usedBefore(s[n:]).or(t.terms(s[n:], in))
}

// usedBefore is [Trait.used] for a term that the span follows. IS NULL does not see the order of elements.
func (t Trait) usedBefore(rest Span) Trait {
	if rest.starts("is") {
		t.Bags, t.Joined = 0, false
	}
	return t.used()
}

// terms returns the trait of a value that is computed from all that a span names.
func (t *tracer) terms(s Span, in *scope) (all Trait) {
	for len(s) > 0 {
		trait, n := t.term(s, in)
		if s = s[n:]; !trait.IsZero() {
			all = all.or(trait.usedBefore(s))
		}
	}
	return all
}

// term returns the trait of the column, call, bracket or token that a span starts with, and its length.
func (t *tracer) term(s Span, in *scope) (Trait, int) {
	switch first := s.At(0); {
	case len(s) == 0:
		return Trait{}, 0
	case first.Is("(") && first.Inner.isQuery():
		in.plain++
		r := t.query(first.Inner, in, false)
		return r.Merged().or(r.Pick.trait()), 1
	case first.Is("(", "["):
		return t.expression(first.Inner, in), 1
	case first.Kind == TokenNumber:
		return Trait{Spelt: strings.ContainsAny(first.Text, "dDeE") && !strings.ContainsAny(first.Text, "bB")}, 1
	case !first.IsName() || first.Member, first.Is("and", "or", "not", "in", "between", "when", "then", "else"):
		return Trait{}, 1
	case s.At(1).Is("("):
		n := s.callLength()
		return t.call(s[:n], in), n
	}
	if reason := chanceOf(s); reason != "" {
		in.plain++
		return Trait{Chance: reason}, 1
	}
	if s.At(1).Is(".") && s.At(2).IsName() && strings.Contains(s[2].Text, "__") && chanceOf(s[2:3]) != "" {
		return Trait{Chance: chanceOf(s[2:3])}, 3
	}
	trait, found := in.find(s[0].Value(), s.At(2).Value())
	n := 3
	if !found || !s.At(1).Is(".") {
		trait, _ = in.find("", s[0].Value())
		n = 1
	}
	if !trait.numbering {
		in.plain++
	}
	return trait, min(n, len(s))
}

// callLength returns the length of a call with its window, if it has one.
func (s Span) callLength() int {
	n := 2
	if s.At(n+1).Is("nulls") && s.At(n+2).Is("over") {
		n += 2
	}
	if s.At(n).Is("over") {
		n += 2
	}
	return min(n, len(s))
}

// chanceOf says why the column or call that a span starts with differs from run to run, or returns "".
func chanceOf(s Span) string {
	name, arguments := s[0].Value(), s.At(1).Inner
	switch name {
	case "current_date", "current_timestamp":
		return name + " reads the clock"
	case "input__file__name", "block__offset__inside__file", "row__offset__inside__block", "row__id":
		return strings.ToUpper(name) + " depends on the files"
	}
	switch {
	case !s.At(1).Is("("):
	case slices.Contains([]string{"rand", "uuid", "surrogate_key"}, name):
		return name + "() depends on chance"
	case slices.Contains([]string{"current_user", "logged_in_user", "version"}, name):
		return name + "() depends on the server"
	case slices.Contains([]string{"percentile_approx", "histogram_numeric", "ngrams", "context_ngrams"}, name):
		return name + "() depends on the order of its input"
	case name == "unix_timestamp" && len(arguments) == 0:
		return "unix_timestamp() reads the clock"
	case (name == "reflect" || name == "java_method") && slices.ContainsFunc(arguments, namesChanceOrClock):
		return name + "() calls on chance or the clock"
	}
	return ""
}

func namesChanceOrClock(p Piece) bool {
	return p.isString() && slices.Contains([]string{"random", "randomUUID", "currentTimeMillis", "nanoTime", "now"}, p.Value())
}

var (
	collectors      = []string{"collect_set", "collect_list"}
	otherAggregates = []string{
		"count", "min", "max", "percentile", "percentile_approx", "percentile_cont", "percentile_disc", "histogram_numeric", "ngrams",
		"context_ngrams", "approx_distinct", "regr_count",
	}
)

func isAggregate(name string) bool {
	return sumKinds[name] != "" || slices.Contains(collectors, name) || slices.Contains(otherAggregates, name)
}

// call returns the trait of a call, which may have a window.
func (t *tracer) call(s Span, in *scope) Trait {
	name := s[0].Value()
	trait := t.function(name, s[1].Inner.skip("distinct").skip("all"), in)
	if reason := chanceOf(s); reason != "" {
		trait.Chance, trait.placed = reason, false
		in.plain++
	}
	if macro, ok := t.Macros[name]; ok {
		trait = trait.or(macro)
		in.plain++
	}
	if sumKinds[name] != "" {
		trait = trait.or(Trait{Sums: []string{s.key()}})
	}
	windowed := s.At(len(s) - 2).Is("over")
	if isAggregate(name) || windowed || t.Macros[name].userDefined {
		if counts := name == "count" && s[1].Inner.starts("*") && !windowed; !counts || in.pick.AnyCount {
			trait = trait.or(in.pick.trait())
		}
		in.aggregates = in.aggregates || isAggregate(name) && !windowed
	}
	if !windowed {
		return trait
	}
	window := in.block.window(s.Last())
	trait = trait.or(unbounded(t.terms(window, in)).trait())
	if trait.Chance != "" || !window.dependsOnOrder(name) {
		return trait
	}
	switch tied := t.tied(window.key()); {
	case slices.Contains(collectors, name) && !tied:
		trait.Bags &^= 1
	case slices.Contains(collectors, name) && window.has("unbounded", "preceding", "and", "unbounded", "following"):
	case tied:
		trait.Chance, trait.numbering = "rows tie in the window of "+name+"()", name == "row_number" || name == "ntile"
	}
	return trait
}

// function returns the trait that a function's value takes from its arguments.
func (t *tracer) function(name string, list Span, in *scope) (all Trait) {
	if name == "cast" {
		return t.cast(list, in)
	}
	arguments := list.Items()
	for i, argument := range arguments {
		trait := t.expression(argument, in)
		if name == "if" && i == 0 {
			trait = trait.used()
		}
		if !trait.IsZero() {
			all = all.or(trait)
		}
	}
	switch name {
	case "coalesce", "nvl", "if":
	case "collect_set", "collect_list", "array", "struct", "named_struct", "map":
		if all.Joined {
			all = all.used()
		}
		if all.Bags <<= 1; slices.Contains(collectors, name) {
			all.Bags, all.Presorted = all.Bags|1, in.sorted && in.inputs == 1
		}
	case "shuffle":
		all.Bags |= 1
	case "sort_array":
		all.Bags &^= 1
	case "size", "array_contains", "array_min", "array_max", "count", "length":
		all.Bags, all.Joined = 0, false
	case "concat_ws":
		if all.Bags != 1 || all.Joined || len(arguments[0]) != 1 || !arguments[0][0].isString() {
			return all.used()
		}
		all.Bags, all.Joined, all.Separator = 0, true, arguments[0][0].Value()
	case "round", "bround", "format_number", "floor", "ceil", "ceiling":
		return all.used().roundedTo(list.after(",").At(0))
	default:
		return all.used()
	}
	return all
}

func (t *tracer) cast(s Span, in *scope) Trait {
	value := s.Until("as")
	trait, kind := t.expression(value, in), s.from(len(value)+1)
	switch name := kind.At(0).Value(); {
	case slices.Contains([]string{"string", "varchar", "char", "double", "float"}, name):
		trait.Spelt = trait.Spelt || len(value) > 1 || !value.At(0).isString() || name == "double"
		if name == "string" {
			return trait
		}
	case name == "decimal" || strings.HasSuffix(name, "int") || name == "integer":
		return trait.used().roundedTo(kind.At(1).Inner.At(2))
	}
	return trait.used()
}

// roundedTo returns the trait of a value that is rounded to a number of decimals, which is 0 unless it is a literal.
func (t Trait) roundedTo(decimals Piece) Trait {
	if len(t.Sums) > 0 {
		t.Step = max(t.Step, math.Pow10(-int(max(decimals.integer(), 0))))
	}
	return t
}
