package hiveql

// crowd finds the lower bounds on counts, as in HAVING count(*) > 10, or WHERE n >= 3 after count(*) AS n. It returns the number of
// rows that passes them all, and the columns by which the statement groups its rows.
func (s Span) crowd() (groups []Ref, rows int) {
	counts := map[string]bool{}
	for _, level := range s.Levels() {
		for _, b := range level.blocks() {
			for _, item := range b.list.Items() {
				if expression, name := item.cutAlias(); expression.isCount() {
					counts[name] = true
				}
			}
			for _, key := range b.rest.after("group", "by").Until(append([]string{"with", "grouping"}, afterSource...)...).Items() {
				groups = append(groups, key.column())
			}
		}
		if level.starts("partition", "by") {
			for _, key := range level[2:].Until("order", "sort", "rows", "range").Items() {
				groups = append(groups, key.column())
			}
		}
	}
	for _, level := range s.Levels() {
		for i, p := range level {
			ofCount := level[max(i-2, 0):i].isCount() || level.At(i-1).IsName() && counts[level[i-1].Value()]
			if !ofCount || !p.Is(">", ">=", "=", "between") {
				continue
			}
			bound := int(level.At(i + 1).integer())
			if p.Is(">") {
				bound++
			}
			rows = max(rows, bound)
		}
	}
	return groups, rows
}

// isCount reports whether an expression starts with a call that counts or numbers rows.
func (s Span) isCount() bool {
	return s.At(1).Is("(") && (s[0].Is("count", "row_number", "rank", "dense_rank") || s[0].Is("sum") && s[1].Inner.At(0).Is("1", "if", "case") ||
		s[0].Is("size") && s[1].Inner.At(0).Is(collectors...))
}
