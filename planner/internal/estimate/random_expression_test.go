package estimate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An expression is a text in the style of EXPLAIN, and what it means.
type expression struct {
	text string
	eval func(row) string
}

func toInt(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func columnAt(i int) expression { return expression{rowNames[i], func(r row) string { return r[i] }} }

func constant(text, result string) expression {
	return expression{text, func(row) string { return result }}
}

// apply builds an expression from its operands. If it is strict, any NULL operand makes it NULL.
func apply(format string, strict bool, f func(v []string) any, operands ...expression) expression {
	var texts []any
	for _, o := range operands {
		texts = append(texts, o.text)
	}
	return expression{fmt.Sprintf(format, texts...), func(r row) string {
		var values []string
		for _, o := range operands {
			values = append(values, o.eval(r))
		}
		if strict && slices.Contains(values, null) {
			return null
		}
		return fmt.Sprint(f(values))
	}}
}

func (g *generator) smallInteger() expression {
	text := pick(g, "0", "1", "2", "3", "5", "-1", "126")
	return constant(text, text)
}

func (g *generator) integer(depth int) expression {
	if depth == 0 || g.IntN(3) == 0 {
		return columnAt(g.IntN(2))
	}
	x, y := g.integer(depth-1), pick(g, g.smallInteger(), g.smallInteger(), columnAt(g.IntN(2)))
	return pick(g,
		apply("(%s + %s)", true, func(v []string) any { return toInt(v[0]) + toInt(v[1]) }, x, y),
		apply("(%s - %s)", true, func(v []string) any { return toInt(v[0]) - toInt(v[1]) }, y, x),
		apply("(%s * %s)", true, func(v []string) any { return int32(toInt(v[0]) * toInt(v[1])) }, x, g.smallInteger()),
		apply("(- %s)", true, func(v []string) any { return -toInt(v[0]) }, x),
		apply("length(%s)", true, func(v []string) any { return len(v[0]) }, columnAt(2)),
		apply("(%s %% %s)", true, func(v []string) any {
			if v[1] == "0" {
				return null
			}
			return toInt(v[0]) % toInt(v[1])
		}, x, y),
		apply("COALESCE(%s,%s)", false, func(v []string) any { return map[bool]string{true: v[1], false: v[0]}[v[0] == null] }, x, y),
		apply("CASE WHEN (%s) THEN (%s) END", false, func(v []string) any {
			return map[bool]string{true: v[1], false: null}[v[0] == "true"]
		}, g.predicate(0), x),
	)
}

func (g *generator) text() expression {
	s := columnAt(2)
	return pick(g, s, s,
		apply("UDFToString(%s)", true, func(v []string) any { return v[0] }, columnAt(0)),
		apply("concat(%s, '-', %s)", true, func(v []string) any { return v[0] + "-" + v[1] }, s, pick(g, s, columnAt(1))),
		apply("upper(%s)", true, func(v []string) any { return strings.ToUpper(v[0]) }, s),
		apply("substr(%s, 2)", true, func(v []string) any { return v[0][min(1, len(v[0])):] }, s),
	)
}

func (g *generator) predicate(depth int) expression {
	if depth > 0 && g.IntN(3) > 0 {
		a, b := g.predicate(depth-1), g.predicate(depth-1)
		// In this order, AND is the least of its operands and OR the greatest.
		rank := func(x, y string) int {
			order := []string{"false", null, "true"}
			return slices.Index(order, x) - slices.Index(order, y)
		}
		return pick(g,
			apply("(%s and %s)", false, func(v []string) any { return slices.MinFunc(v, rank) }, a, b),
			apply("(%s or %s)", false, func(v []string) any { return slices.MaxFunc(v, rank) }, a, b),
			apply("(not %s)", true, func(v []string) any { return v[0] == "false" }, a),
		)
	}
	op := pick(g, "=", "<>", "<", "<=", ">", ">=")
	holds := func(order int) any { return strings.Contains(op, []string{"<", "=", ">"}[order+1]) }
	x, word := g.integer(depth), pick(g, "a", "1", "125", "")
	return pick(g,
		apply("(%s "+op+" %s)", true, func(v []string) any { return holds(cmp.Compare(toInt(v[0]), toInt(v[1]))) }, x, g.smallInteger()),
		apply("(%s "+op+" %s)", true, func(v []string) any { return holds(cmp.Compare(toInt(v[0]), toInt(v[1]))) }, x, columnAt(1)),
		apply("(%s "+op+" %s)", true, func(v []string) any { return holds(cmp.Compare(v[0], v[1])) }, g.text(), constant("'"+word+"'", word)),
		apply("%s is not null", false, func(v []string) any { return v[0] != null }, columnAt(g.IntN(3))),
		apply("(%s) IN (1, 2, 125)", true, func(v []string) any { return slices.Contains([]string{"1", "2", "125"}, v[0]) }, x),
		apply("%s BETWEEN 1 AND 4", true, func(v []string) any { return toInt(v[0]) >= 1 && toInt(v[0]) <= 4 }, x),
		apply("(%s like '"+word+"%%')", true, func(v []string) any { return strings.HasPrefix(v[0], word) }, g.text()),
		apply("(%s regexp '^"+word+"')", true, func(v []string) any { return strings.HasPrefix(v[0], word) }, g.text()),
	)
}
