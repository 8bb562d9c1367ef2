package hiveql

import "strings"

// IsTotalOfNothing reports whether a statement only aggregates, with no GROUP BY, and a row is what it gives for no input at all.
// A nil value is NULL.
func IsTotalOfNothing(sql string, row []*string) bool {
	n := outermostNest(sql)
	if len(n.blocks) != 1 || n.blocks[0].rest.has("group", "by") {
		return false
	}
	totals := 0
	for i, item := range n.blocks[0].list.withoutHint().Items() {
		aggregates, zero := false, false
		for call, level := range item.Levels() {
			if item.isStar() || level.has("over") || level.has("select") {
				return false
			}
			aggregates, zero = aggregates || isAggregate(call.Value()), zero || call.Is("count", "nvl", "coalesce")
		}
		if !aggregates {
			continue
		}
		if totals++; i >= len(row) || row[i] != nil && (!zero || strings.Trim(*row[i], "0.") != "") {
			return false
		}
	}
	return totals > 0
}
