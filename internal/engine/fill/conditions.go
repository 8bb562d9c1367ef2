package fill

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// restatable matches the statements in which there may be something to restate.
var restatable = regexp.MustCompile(`(?i)json|regexp|rlike|having|datediff|map_keys|split|length|instr|locate|parse_url`)

// plainCondition restates the condition on a function's result that a stretch starts with, as one on the function's argument.
// It returns the number of pieces that the new text replaces, or 0.
func plainCondition(s hiveql.Span, sql string) (text string, length int) {
	arguments := s.At(1).Inner.Items()
	if !s.At(1).Is("(") || len(arguments) == 0 || len(arguments[0]) == 0 {
		return "", 0
	}
	subject, last := arguments[0].Text(sql), arguments[len(arguments)-1]
	operator := s.At(2)
	bound, width := numberAt(s[min(3, len(s)):])
	compares := width > 0 && operator.Is("=", "<", "<=", ">", ">=")
	switch function := s[0]; {
	case len(last) == 0:
	case function.Is("array_contains") && arguments[0][0].Is("map_keys") && last.Last().Kind == hiveql.TokenString:
		return fmt.Sprintf("array_contains(%s, %s)", hiveql.QuoteName(arguments[0].At(1).Inner.Last().Value()+hiveql.KeySuffix), last.Text(sql)), 2
	case function.Is("split") && !operator.Is("["): // A value with no separator is a list of one.
		return subject, 2
	case function.Is("parse_url", "parse_url_tuple"):
		return "if(" + subject + " IN (" + lists.Commas(urls(arguments[1:], s[2:]), hiveql.QuoteString) + "), 1, 0)", 2
	case function.Is("datediff") && compares:
		return daysApart(subject, operator.Text, last.Text(sql), bound), 3 + width
	case function.Is("datediff") && operator.Is("between") && width > 0:
		if most, more := numberAt(s[min(4+width, len(s)):]); more > 0 {
			return daysApart(subject, ">=", last.Text(sql), bound) + " AND " + daysApart(subject, "<=", last.Text(sql), most), 4 + width + more
		}
	case function.Is("length") && compares && bound > 3 && bound < maxMatch && !operator.Is("<", "<="):
		if operator.Is(">") {
			bound++
		}
		return subject + " IN (" + hiveql.QuoteString(strings.Repeat("a", bound)) + ", " + hiveql.QuoteString(strings.Repeat("b", bound)) + ")", 3 + width
	case function.Is("instr", "locate") && compares && len(arguments) == 2 && operator.Is(">", ">="):
		part := last.Last()
		if function.Is("locate") {
			subject, part = last.Text(sql), arguments[0].Last()
		}
		return subject + " = " + hiveql.QuoteString("a"+part.Value()+"b"), 3 + width
	case function.Is("split") && operator.Is("[") && s.At(3).Is("=") && s.At(4).Kind == hiveql.TokenString:
		index, _ := numberAt(operator.Inner)
		separator, ok := oneMatch(last.Last().Value())
		if ok && index >= 0 && index < 50 {
			return subject + " = " + hiveql.QuoteString(strings.Repeat("a"+separator, index)+s[4].Value()+separator+"b"+separator+"c"), 5
		}
	}
	return "", 0
}

// urls returns some that have the parts for which parse_url asks, one with the value that follows the call after an equals sign.
func urls(parts []hiveql.Span, after hiveql.Span) []string {
	host, path, query := "b.example.org", "/b/2", "q=b"
	wanted := after.At(1).Value()
	for _, part := range parts {
		_, key, _ := strings.Cut(part.Last().Value(), "QUERY:")
		switch name := part.Last().Value(); {
		case name == "HOST" && after.At(0).Is("="):
			host = wanted
		case name == "PATH" && after.At(0).Is("="):
			path = wanted
		case name != strings.ToUpper(name) && after.At(0).Is("="):
			query += "&" + cmp.Or(key, name) + "=" + wanted
		case name != strings.ToUpper(name):
			query += "&" + cmp.Or(key, name) + "=v"
		}
	}
	return []string{"https://" + host + path + "?" + query + "#top", "http://a.example.org/a?" + query}
}

// numberAt reads a whole number, and returns the number of its pieces, or 0.
func numberAt(s hiveql.Span) (n, length int) {
	text := s.At(0).Text
	if length = 1; s.At(0).Is("-") {
		text, length = text+s.At(1).Text, 2
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, 0
	}
	return n, length
}

// daysApart restates datediff(a, b) OP days once for each operand, as either may be the constant.
func daysApart(a, operator, b string, days int) string {
	return fmt.Sprintf("%s %s date_add(%s, %d) AND date_add(%[1]s, %[5]d) %[2]s %[3]s", a, operator, b, days, -days)
}
