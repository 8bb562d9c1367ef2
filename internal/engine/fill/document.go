package fill

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
)

// A value that the scripts take out of a column's JSON is treated as a column of its own, which the table does not show.
// So it joins, passes filters and holds dates as any other does. The column's text is then put together from those values.

// maxMembers is the most values that one column's JSON gets.
const maxMembers = 200

// member is a place in the JSON of the columns of some name.
type member struct {
	column string
	// path has keys, and for the elements of arrays their numbers in brackets.
	path []string
}

// name is that of the column that stands for the member. It ends as its key does, which may say that it is a key or a date.
func (m member) name() string {
	return strings.ToLower(strings.NewReplacer("[", "", "]", "").Replace(m.column + " json_" + strings.Join(m.path, "_")))
}

// documents has the members that the scripts ask of the columns of each name.
type documents map[string][]member

var pathStep = regexp.MustCompile(`[^.\[\]]+|\[(\d|\*)\]`)

// rewriter restates one statement for the purpose of making up rows.
type rewriter struct {
	documents
	// aliases are the names that the statement gives to members.
	aliases map[string]member
	// tuples are those of them that json_tuple gives.
	tuples map[string]bool
	edits  []hiveql.Edit
}

// restate returns a statement with a column in the place of each member, a comparison with a text that matches in the
// place of each regular expression, a bound on each row in the place of one on their sum, and a [plainCondition] where there is one.
func (d documents) restate(sql string) string {
	if !restatable.MatchString(sql) {
		return sql
	}
	s, _ := hiveql.ReadSpan(sql)
	r := &rewriter{documents: d, aliases: map[string]member{}, tuples: map[string]bool{}}
	// An alias is used before it is given, as a subquery stands after the select list.
	for range 2 {
		r.edits = nil
		r.scan(s, sql)
	}
	return hiveql.Edited(sql, r.edits)
}

func (r *rewriter) scan(s hiveql.Span, sql string) {
	for i, p := range s {
		next, arguments := s.At(i+1), s.At(i+1).Inner.Items()
		switch m, qualifier, ok := r.memberAt(s[i:min(i+2, len(s))]); {
		case ok && next.Is("("):
			r.use(m, qualifier, p, next)
			if alias := s.At(i + 2); alias.Is("as") || alias.IsName() && (s.At(i+3).Is(",", "from")) {
				r.aliases[s[i+2:].Until(",", "from").Last().Value()] = m
			}
		case p.Is("json_tuple", "stack") && len(arguments) > 1:
			r.lateral(p.Is("stack"), arguments, s[i+2:])
		case p.Is("sum", "avg") && s.At(i-1).Is("having", "and") && s.At(i+2).Is(">", ">="):
			// A group passes if each of its rows does.
			r.edits = append(r.edits, hiveql.Edit{Start: p.Pos.Offset, End: p.End(), Text: "max"})
		case p.Is("rlike", "regexp") && next.Kind == hiveql.TokenString:
			if text, ok := matching(next.Value()); ok {
				r.edits = append(r.edits, hiveql.Edit{Start: p.Pos.Offset, End: next.End(), Text: "IN (" + text + ")"})
			}
		case p.Is("regexp_extract") && len(arguments) > 1 && len(arguments[0]) > 0:
			if text, ok := matching(arguments[1].Last().Value()); ok {
				subject := sql[arguments[0][0].Pos.Offset:arguments[0].Last().End()]
				r.edits = append(r.edits, hiveql.Edit{Start: p.Pos.Offset, End: next.End(), Text: "if(" + subject + " IN (" + text + "), 1, 0)"})
			}
		case p.IsName() && r.tuples[p.Value()] && !next.Is("(", "."):
			r.edits = append(r.edits, hiveql.Edit{Start: p.Pos.Offset, End: p.End(), Text: hiveql.QuoteName(r.aliases[p.Value()].name())})
		}
		if text, length := plainCondition(s[i:], sql); length > 0 {
			r.edits = append(r.edits, hiveql.Edit{Start: p.Pos.Offset, End: s[i+length-1].End(), Text: text})
		}
		r.scan(p.Inner, sql)
	}
}

// memberAt reads a column, an alias of a member, or get_json_object of one of those.
func (r *rewriter) memberAt(s hiveql.Span) (m member, qualifier string, ok bool) {
	switch arguments := s.At(1).Inner.Items(); {
	case len(s) == 2 && s[0].Is("get_json_object") && len(arguments) == 2 && arguments[1].Last().Kind == hiveql.TokenString:
		m, qualifier, ok = r.memberAt(arguments[0])
		path, rooted := strings.CutPrefix(arguments[1].Last().Value(), "$")
		m.path = slices.Concat(m.path, pathStep.FindAllString(strings.ReplaceAll(path, "[*]", "[0]"), maxDepth))
		return m, qualifier, ok && rooted && len(m.path) > 0
	case len(s) == 3 && s[1].Is("."):
		qualifier = s[0].Text + "."
	case len(s) != 1:
		return m, "", false
	}
	if m, ok = r.aliases[s.Last().Value()]; ok {
		return m, "", true
	}
	return member{column: s.Last().Value()}, qualifier, s.Last().IsName()
}

func (r *rewriter) add(m member) {
	if known := r.documents[m.column]; len(known) < maxMembers && !slices.ContainsFunc(known, func(other member) bool { return other.name() == m.name() }) {
		r.documents[m.column] = append(known, m)
	}
}

func (r *rewriter) use(m member, qualifier string, from, to hiveql.Piece) {
	r.add(m)
	r.edits = append(r.edits, hiveql.Edit{Start: from.Pos.Offset, End: to.End(), Text: qualifier + hiveql.QuoteName(m.name())})
}

// lateral notes the columns of json_tuple(column, 'a', 'b') t AS x, y, or of a stack that passes a member on.
func (r *rewriter) lateral(isStack bool, arguments []hiveql.Span, rest hiveql.Span) {
	aliases := rest[min(len(rest.Until("as"))+1, len(rest)):]
	if aliases.At(0).Is("(") {
		aliases = aliases[0].Inner
	}
	for i, argument := range arguments[1:] {
		alias := aliases.At(2 * i).Value()
		if isStack {
			if m, _, ok := r.memberAt(argument); ok && len(m.path) > 0 {
				r.aliases[alias] = m
			}
		} else if m, _, ok := r.memberAt(arguments[0]); ok && argument.Last().Kind == hiveql.TokenString {
			m.path = append(slices.Clip(m.path), argument.Last().Value())
			r.add(m)
			r.aliases[alias], r.tuples[alias] = m, true
		}
	}
}

// hidden is a member of one table's column.
type hidden struct {
	*leaf
	of   *leaf
	path []string
}

// addMembers gives a table a field for each member of its columns.
func (t *table) addMembers() {
	t.members = nil
	for _, column := range t.columns {
		for _, m := range t.documents[column.name] {
			if column.isText() && !column.partition {
				t.members = append(t.members, hidden{t.parseShape(m.name(), "string", 0).leaf, column.leaf, m.path})
			}
		}
	}
}

// node is a value in JSON.
type node struct {
	text    string
	members map[string]*node
}

func (n *node) set(path []string, text string) {
	for _, step := range path {
		if n.members == nil {
			n.members = map[string]*node{}
		}
		if n.members[step] == nil {
			n.members[step] = &node{}
		}
		n = n.members[step]
	}
	n.text = text
}

func (n *node) String() string {
	keys := slices.Sorted(maps.Keys(n.members))
	if len(keys) == 0 {
		return cmp.Or(n.text, "{}")
	}
	var items []string
	if last, err := strconv.Atoi(strings.Trim(keys[len(keys)-1], "[]")); err == nil && keys[len(keys)-1][0] == '[' {
		for i := range last + 1 {
			items = append(items, cmp.Or(n.members["["+strconv.Itoa(i)+"]"], n.members[keys[0]]).String())
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	for _, key := range keys {
		items = append(items, jsonString(key)+":"+n.members[key].String())
	}
	return "{" + strings.Join(items, ",") + "}"
}

func jsonString(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// assemble makes the JSON of a row's columns from their members, of which it leaves out those that are NULL.
// One stray in four keeps the text that it has, which is no JSON.
func (t *table) assemble(row []string, spoilt bool) {
	roots := map[*leaf]*node{}
	for _, m := range t.members {
		if roots[m.of] == nil {
			roots[m.of] = &node{}
		}
		if value := row[m.field]; isNumber(value) && json.Valid([]byte(value)) && len(value) < 16 {
			roots[m.of].set(m.path, value)
		} else if value != null {
			roots[m.of].set(m.path, jsonString(value))
		}
		row[m.field] = ""
	}
	for column, root := range roots {
		if !spoilt {
			row[column.field] = root.String()
		}
	}
}
