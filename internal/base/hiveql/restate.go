package hiveql

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// TypedColumn is a column of a table.
type TypedColumn struct{ Name, Type string }

// matchedColumn marks the rows of one side of an outer join, where any real column may be NULL.
const matchedColumn = "hivediff_matched"

// merge is a MERGE, cut into its parts.
type merge struct {
	sql            string
	target, source Span
	on             string
	columns        []TypedColumn
}

// DefiningSelect returns the query whose rows a MERGE must leave in a table with these columns, partition columns last.
// It returns "" for any other statement, and for a MERGE that gives a column its default.
func DefiningSelect(sql string, columns []TypedColumn) string {
	s, err := ReadSpan(sql)
	if err != nil || !s.starts("merge") {
		return ""
	}
	actions := s.actions()
	head := actions[0][1:].withoutHint().skip("into")
	m := merge{sql: sql, target: head.Until("using"), source: head.after("using").Until("on"), columns: columns}
	if len(m.target) == 0 || !m.source.Last().IsName() || len(head.after("on")) == 0 || slices.ContainsFunc(actions[1:], usesDefault) {
		return ""
	}
	m.on = head.after("on").Text(sql)
	matched := slices.DeleteFunc(slices.Clone(actions[1:]), func(action Span) bool { return action.starts("when", "not") })
	query := m.keptRows(matched)
	for _, action := range actions[1:] {
		if action.starts("when", "not") {
			inserted := m.insertedRows(action)
			if inserted == "" {
				return ""
			}
			query += "\nUNION ALL\n" + inserted
		}
	}
	return "SELECT * FROM (\n" + query + "\n) merged"
}

func usesDefault(action Span) bool {
	for _, level := range action.Levels() {
		if level.has("default") {
			return true
		}
	}
	return false
}

func aliasOf(table Span) string { return QuoteName(table.Last().Value()) }

// marked returns one side of the join with the marker among its columns.
func (m merge) marked(table Span) string {
	return fmt.Sprintf("(SELECT %s.*, true AS %s FROM %s) %[1]s", aliasOf(table), matchedColumn, table.Text(m.sql))
}

// cut returns the condition of an action, and what follows its THEN. The condition may hold a THEN of its own.
func (m merge) cut(action Span) (condition string, does Span) {
	rest := action.after("matched")
	for i := range rest {
		if rest[i].Is("then") && rest.At(i+1).Is("update", "delete", "insert") {
			if rest.starts("and") && i > 1 {
				return "(" + rest[1:i].Text(m.sql) + ")", rest[i+1:]
			}
			return "true", rest[i+1:]
		}
	}
	return "true", nil
}

// converted returns a value as a write stores it in a column.
func (m merge) converted(value Span, column TypedColumn) string {
	if strings.Contains(column.Type, "<") {
		return value.Text(m.sql)
	}
	return fmt.Sprintf("CAST(%s AS %s)", value.Text(m.sql), column.Type)
}

// keptRows returns the query for the table's own rows, after the first WHEN MATCHED that applies to each.
func (m merge) keptRows(actions []Span) string {
	choose := func(otherwise string, value func(does Span) string) string {
		text := fmt.Sprintf("CASE WHEN %s.%s IS NULL THEN %s", aliasOf(m.source), matchedColumn, otherwise)
		for _, action := range actions {
			condition, does := m.cut(action)
			text += fmt.Sprintf(" WHEN %s THEN %s", condition, cmp.Or(value(does), otherwise))
		}
		return text + " ELSE " + otherwise + " END"
	}
	values := make([]string, len(m.columns))
	for i, column := range m.columns {
		values[i] = aliasOf(m.target) + "." + QuoteName(column.Name)
		assigned := func(does Span) string {
			for _, item := range does.after("set").Items() {
				if item.Until("=").Last().Value() == column.Name && len(item.after("=")) > 0 {
					return m.converted(item.after("="), column)
				}
			}
			return ""
		}
		if slices.ContainsFunc(actions, func(action Span) bool { return assigned(action) != "" }) {
			values[i] = choose(values[i], assigned)
		}
		values[i] += " AS " + QuoteName(column.Name)
	}
	query := "SELECT " + strings.Join(values, ", ") + " FROM " + m.target.Text(m.sql)
	// Without a WHEN MATCHED, several rows of the source may match one of the table.
	if len(actions) == 0 {
		return query
	}
	stays := choose("true", func(does Span) string { return strconv.FormatBool(!does.starts("delete")) })
	return fmt.Sprintf("%s LEFT JOIN %s ON %s WHERE %s", query, m.marked(m.source), m.on, stays)
}

// insertedRows returns the query for the rows of a WHEN NOT MATCHED, or "" unless it gives every column a value.
func (m merge) insertedRows(action Span) string {
	condition, does := m.cut(action)
	given, names := does.after("values").At(0).Inner.Items(), does.At(1).Inner.Items()
	if len(given) != len(m.columns) {
		return ""
	}
	values := make([]string, len(m.columns))
	for i, column := range m.columns {
		at := i
		if len(names) > 0 {
			at = slices.IndexFunc(names, func(name Span) bool { return name.Last().Value() == column.Name })
		}
		if at < 0 || at >= len(given) || len(given[at]) == 0 {
			return ""
		}
		values[i] = m.converted(given[at], column) + " AS " + QuoteName(column.Name)
	}
	return fmt.Sprintf("SELECT %s FROM %s LEFT JOIN %s ON %s WHERE %s.%s IS NULL AND %s",
		strings.Join(values, ", "), m.source.Text(m.sql), m.marked(m.target), m.on, aliasOf(m.target), matchedColumn, condition)
}

// SplitFilter returns two queries that must give the same row: the numbers of rows for which a query's WHERE is true,
// false and NULL. The first filters the rows, and the second has the filter in its select list. Both are "" unless the
// query is one SELECT with a WHERE that holds no subquery, and every join has an ON.
func SplitFilter(sql string) (split, selected string) {
	s, err := ReadSpan(sql)
	start := s.Index("select")
	if err != nil || start < 0 || start > 0 && !s.starts("with") || s.has("insert") || len(s.Until(setOperators...)) < len(s) {
		return "", ""
	}
	from := s[start:].after("from").Until("where")
	filter := s.after("where").Until("group", "having", "window", "qualify", "order", "sort", "cluster", "distribute", "limit", ";")
	for _, level := range filter.Levels() {
		if level.has("select") {
			return "", ""
		}
	}
	count := func(word string) int {
		return len(slices.DeleteFunc(slices.Clone(from), func(p Piece) bool { return !p.Is(word) }))
	}
	if len(from) == 0 || len(filter) == 0 || from.Until("lateral").has(",") || count("join") != count("on") {
		return "", ""
	}
	var parts, counts []string
	for i, part := range []string{"(%s)", "NOT (%s)", "(%s) IS NULL"} {
		part = fmt.Sprintf(part, filter.Text(sql))
		parts = append(parts, fmt.Sprintf("SELECT %d AS part FROM %s WHERE %s", i+1, from.Text(sql), part))
		counts = append(counts, fmt.Sprintf("count(CASE WHEN %s THEN 1 END)", part))
	}
	with := sql[s.Start():s[start].Pos.Offset]
	return with + "SELECT count(CASE WHEN part = 1 THEN 1 END), count(CASE WHEN part = 2 THEN 1 END), count(CASE WHEN part = 3 THEN 1 END) FROM (\n" +
			strings.Join(parts, "\nUNION ALL\n") + "\n) parts",
		with + "SELECT " + strings.Join(counts, ", ") + " FROM " + from.Text(sql)
}

// WithoutFolding returns a SELECT whose select list calls functions on values that the compiler cannot know, in place of
// string constants: upper('a') becomes upper(if(rand() < 2, 'a', NULL)). It returns "" if no call has only constants.
func WithoutFolding(sql string) string {
	s, err := ReadSpan(sql)
	if err != nil || !s.starts("select") || !s.has("from") {
		return ""
	}
	var edits []Edit
	for call, level := range s.Until("from").Levels() {
		arguments := level.Items()
		constant := !slices.ContainsFunc(arguments, func(a Span) bool { return len(a) != 1 || !a[0].isString() && a[0].Kind != TokenNumber })
		if call.IsName() && !call.Is("in", "array", "map", "struct", "named_struct") && constant && level.At(0).isString() {
			edits = append(edits, Edit{level.Start(), level[0].End(), "if(rand() < 2, " + level[0].Text + ", NULL)"})
		}
	}
	if len(edits) == 0 {
		return ""
	}
	return Edited(sql, edits)
}
