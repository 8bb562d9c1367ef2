package hiveql

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Ordering is what a query promises about the order and number of its rows.
type Ordering struct {
	// Keys are those of the ORDER BY of the whole query.
	Keys []OrderKey
	// Limit is the LIMIT of the whole query, or -1. Offset is the number of rows skipped before it.
	Limit, Offset int64
	// Unlimited is the statement without that LIMIT.
	Unlimited string
}

// OrderKey is a value that the rows are sorted by.
type OrderKey struct {
	// Position counts from 0. It is -1 for a key that is not selected, or that a * hides: see [Positions].
	Position int
	// Name is in lower case, with its table's alias if the key has one. It is empty for an expression.
	Name       string
	Descending bool
	// Nulls is "first" or "last", or empty for the server's default.
	Nulls string
	// Ordinal is set for ORDER BY 1, which releases before 2.2 by default take for a constant.
	Ordinal bool

	// unclear is set for a key such as -k after SELECT -k AS k, which releases read in different ways.
	unclear bool
}

// OrderingOf reads the ORDER BY and LIMIT of a query, or of the one query that a statement writes.
func OrderingOf(sql string) Ordering {
	o := Ordering{Limit: -1, Unlimited: sql}
	s, _ := ReadSpan(sql)
	if s = s.explained().outermostQuery(); s.after("insert").has("insert") {
		return o
	}
	if at := s.limitIndex(); at >= 0 && !s[at:].hasSetOperator() {
		clause := s[at:min(at+2, len(s))]
		o.Limit = s[at+1].integer()
		if rest := s[at+2:]; rest.At(0).Is(",", "offset") && rest.At(1).Kind == TokenNumber {
			clause, o.Offset = s[at:at+4], rest[1].integer()
			if rest.starts(",") {
				o.Limit, o.Offset = o.Offset, o.Limit
			}
		}
		o.Unlimited = strings.TrimSpace(sql[:clause[0].Pos.Offset] + sql[clause.End():])
		s = s[:at]
	}
	if keys := s.after("order", "by"); keys != nil && !keys.hasSetOperator() {
		outputs := s.outputs(sql)
		for _, item := range keys.Items() {
			key := outputs.find(sql, item.sortKey())
			key.Descending, key.Nulls = item.has("desc"), item.after("nulls").At(0).Value()
			key.unclear = len(item.sortKey()) > 1 && outputs.shadows(sql, item.sortKey())
			o.Keys = append(o.Keys, key)
		}
	}
	return o
}

// outermostQuery drops what stands before the query of CREATE ... AS, and brackets around a whole query.
func (s Span) outermostQuery() Span {
	if s.At(0).Is("create", "alter") {
		s = s.definingQuery()
	}
	return s.unbracketed()
}

func (s Span) unbracketed() Span {
	for len(s) == 1 && s.starts("(") {
		s = s[0].Inner
	}
	return s
}

func (s Span) limitIndex() int {
	for i, p := range slices.Backward(s) {
		if p.Is("limit") && s.At(i+1).Kind == TokenNumber {
			return i
		}
	}
	return -1
}

var setOperators = []string{"union", "intersect", "except", "minus"}

func (s Span) hasSetOperator() bool { return len(s.Until(setOperators...)) < len(s) }

// integer returns -1 for anything but a plain whole number.
func (p Piece) integer() int64 {
	n, err := strconv.ParseInt(p.Text, 10, 64)
	if err != nil {
		return -1
	}
	return n
}

// selectList indexes a query's outputs. Each map gives a key with its Position and Name.
type selectList struct {
	byName, byExpression, byColumn map[string]OrderKey
	// aliased has the expression behind each alias.
	aliased map[string]string
	hasStar bool
}

// outputs reads the first select list, which names the columns of a union too.
func (s Span) outputs(sql string) selectList {
	for !s.has("select") || s.starts("(") {
		if !s.starts("(") || !s[0].Inner.isQuery() {
			return selectList{hasStar: true}
		}
		s = s[0].Inner
	}
	s = s.after("select").Until("from", "where", "group", "order", "union", "lateral", "intersect", "except", "minus")
	list := selectList{byName: map[string]OrderKey{}, byExpression: map[string]OrderKey{}, byColumn: map[string]OrderKey{}, aliased: map[string]string{}}
	for position, item := range s.withoutHint().skip("all").skip("distinct").Items() {
		if item.isStar() || item.has("as", "(") || item.has("using") {
			list.hasStar = true
			continue
		}
		expression, name := item.cutAlias()
		if list.hasStar {
			position = -1
		}
		if name != "" && name != expression.columnName() {
			list.aliased[name] = expression.Text(sql)
		}
		if name != "" || position >= 0 {
			key := OrderKey{Position: position, Name: name}
			list.add(list.byName, name, key)
			list.add(list.byExpression, Normalize(expression.Text(sql)), key)
			list.add(list.byColumn, expression.columnName(), key)
		}
	}
	return list
}

func (selectList) add(index map[string]OrderKey, text string, key OrderKey) {
	if _, taken := index[text]; !taken && text != "" {
		index[text] = key
	}
}

// isStar reports whether a select item stands for any number of columns: *, or a pattern in backticks.
func (s Span) isStar() bool {
	last := s.Last()
	return last.Is("*") || last.Kind == TokenQuotedName && s.columnName() != "" && strings.ContainsAny(last.Text, "*+?|")
}

// cutAlias returns a select item's expression and the name of its output, if it has one.
func (s Span) cutAlias() (expression Span, name string) {
	last, before := s.Last(), s.At(len(s)-2)
	endsOperand := before.Is("(", "[") || before.Kind != TokenSymbol && before.Kind != TokenEOF &&
		!before.Is("and", "or", "not", "is", "like", "rlike", "regexp", "div", "between", "over")
	switch {
	case before.Is("as"):
		return s[:len(s)-2], last.Value()
	case last.IsName() && endsOperand && !last.Is("end", "year", "month", "day", "days", "hour", "minute", "second"):
		return s[:len(s)-1], last.Value()
	}
	return s, s.columnName()
}

// columnName returns "c" for c or t.c, and otherwise "".
func (s Span) columnName() string {
	if s.Last().IsName() && (len(s) == 1 || len(s) == 3 && s[1].Is(".")) {
		return s.Last().Value()
	}
	return ""
}

// sortKey returns an item of ORDER BY without its direction.
func (s Span) sortKey() Span {
	if s.At(len(s) - 2).Is("nulls") {
		s = s[:len(s)-2]
	}
	return s.Until("asc", "desc")
}

func (l selectList) find(sql string, expression Span) OrderKey {
	if n := expression.At(0).integer(); n > 0 && len(expression) == 1 {
		return OrderKey{Position: int(n - 1), Ordinal: true}
	}
	column := expression.columnName()
	bare := column != "" && len(expression) == 1
	if key, ok := l.byName[column]; ok && bare {
		return key
	}
	// In a key, a name stands for the output of that name.
	if key, ok := l.byExpression[Normalize(l.expand(sql, expression))]; ok {
		return key
	}
	if key, ok := l.byColumn[column]; ok && bare && !l.hasStar {
		return key
	}
	if key, ok := l.byExpression[column]; ok { // t.c in the key, and c in the select list
		return key
	}
	switch {
	case !l.hasStar:
		column = ""
	case column != "" && !bare:
		column = expression[0].Value() + "." + column
	}
	return OrderKey{Position: -1, Name: column}
}

// expand returns a key's text with the expressions in the place of the select list's aliases.
func (l selectList) expand(sql string, key Span) string {
	var text strings.Builder
	done := key.At(0).Pos.Offset
	var walk func(Span)
	walk = func(s Span) {
		for i, p := range s {
			if expression, ok := l.aliased[p.Value()]; ok && p.IsName() && !p.Member && !s.At(i+1).Is(".", "(") {
				text.WriteString(sql[done:p.Pos.Offset] + "(" + expression + ")")
				done = p.end
			} else if !isAggregate(s.At(i - 1).Value()) { // An aggregate's arguments are the input's columns.
				walk(p.Inner)
			}
		}
	}
	walk(key)
	return text.String() + sql[done:max(done, key.End())]
}

// shadows reports whether a key uses an alias whose own expression has a column of that name.
func (l selectList) shadows(sql string, key Span) bool {
	expanded := l.expand(sql, key)
	again, _ := ReadSpan(expanded)
	return l.expand(expanded, again) != expanded
}

// Positions finds keys among the columns of a result, up to the first that is not there exactly once.
func Positions(keys []OrderKey, names []string) []int {
	var found []int
	for _, key := range keys {
		position := key.Position
		if position < 0 {
			named := func(name string) bool {
				return key.Name != "" && (name == key.Name || strings.HasSuffix(name, "."+key.Name))
			}
			if position = slices.IndexFunc(names, named); slices.ContainsFunc(names[position+1:], named) {
				break
			}
		}
		if position < 0 || position >= len(names) {
			break
		}
		found = append(found, position)
	}
	return found
}

// ExposeKeys adds the first n keys of a read's ORDER BY to its outputs, as the last n. The query has no LIMIT.
func ExposeKeys(query string, n int) string {
	s, _ := ReadSpan(query)
	s = s.outermostQuery()
	outputs, order := s.outputs(query), s.Index("order", "by")
	if order < 1 {
		return query
	}
	_, body := s[:order].cutCTEs()
	blocks := body.blocks()
	// The outputs of a union or a DISTINCT can only be added to from outside.
	wrap := len(blocks) != 1 || body.hasSetOperator() || len(blocks[0].list) == 0 || blocks[0].list.withoutHint().starts("distinct")
	var added, sorting []string
	for i, item := range s[order+2:].Items() {
		key, name := item.sortKey(), sortKeyName(i)
		text, found := outputs.expand(query, key), outputs.find(query, key)
		switch {
		case i >= n:
			continue
		case wrap && found.Position >= 0:
			text = QuoteName(cmp.Or(outputs.nameAt(found.Position), fmt.Sprint("_c", found.Position)))
		case wrap:
			text = key.Text(query)
		case found.Ordinal && found.Position < len(blocks[0].list.Items()):
			expression, _ := blocks[0].list.withoutHint().Items()[found.Position].cutAlias()
			text = expression.Text(query)
		}
		added, sorting = append(added, text+" AS "+name), append(sorting, name+" "+item[len(key):].Text(query))
	}
	list, sorted := ", "+strings.Join(added, ", "), " ORDER BY "+strings.Join(sorting, ", ")
	if wrap {
		return query[s[0].Pos.Offset:body.At(0).Pos.Offset] + "SELECT unsorted.*" + list + " FROM (" + body.Text(query) + ") unsorted" + sorted
	}
	end := blocks[0].list.End()
	return query[s[0].Pos.Offset:end] + list + query[end:body.End()] + sorted
}

func sortKeyName(i int) string { return fmt.Sprint("sort_key_", i) }

func (l selectList) nameAt(position int) string {
	for name, key := range l.byName {
		if key.Position == position {
			return name
		}
	}
	return ""
}

// cutCTEs returns the common table expressions that a query starts with, each from its name to its bracket, and the rest.
func (s Span) cutCTEs() (ctes []Span, rest Span) {
	for more := s.starts("with"); more && s.has("as", "("); more = s.starts(",") {
		end := s.Index("as", "(") + 2
		ctes, s = append(ctes, s[1:end]), s[end:]
	}
	return ctes, s
}
