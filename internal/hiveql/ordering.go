package hiveql

import (
	"slices"
	"strconv"
	"strings"
)

// Ordering is what a query promises about the order and number of its rows.
type Ordering struct {
	// Sorted is set where the whole query has an ORDER BY.
	Sorted bool
	// Keys are its keys, up to the first that is not among the outputs.
	Keys []OrderKey
	// AllKeys is set where Keys leaves none out.
	AllKeys bool
	// Limit is the LIMIT of the whole query, or -1. Offset is the number of rows skipped before it.
	Limit, Offset int64
	// Unlimited is the statement without that LIMIT.
	Unlimited string
}

// OrderKey is an output column that the rows are sorted by.
type OrderKey struct {
	// Position counts from 0. It is -1 where a * hides it: then look for Name among the result's columns,
	// and if it is not there once, take the keys to end here.
	Position int
	// Name is in lower case, with its table's alias if the key has one. It is empty for an expression.
	Name       string
	Descending bool
	// Ordinal is set for ORDER BY 1, which releases before 2.2 by default take for a constant.
	Ordinal bool
}

// OrderingOf reads the ORDER BY and LIMIT of a query, or of the one query that a statement writes.
func OrderingOf(sql string) Ordering {
	o := Ordering{Limit: -1, Unlimited: sql}
	s, _ := readSpan(sql)
	if s = s.explained().outermostQuery(); s.after("insert").has("insert") {
		return o
	}
	if at := s.limitIndex(); at >= 0 && !s[at:].hasSetOperator() {
		clause := s[at:min(at+2, len(s))]
		o.Limit = s[at+1].integer()
		if rest := s[at+2:]; rest.at(0).is(",", "offset") && rest.at(1).Kind == TokenNumber {
			clause, o.Offset = s[at:at+4], rest[1].integer()
			if rest.starts(",") {
				o.Limit, o.Offset = o.Offset, o.Limit
			}
		}
		o.Unlimited = strings.TrimSpace(sql[:clause[0].Pos.Offset] + sql[clause.last().end:])
		s = s[:at]
	}
	if keys := s.after("order", "by"); keys != nil && !keys.hasSetOperator() {
		o.Sorted = true
		o.Keys, o.AllKeys = orderKeys(sql, keys.items(), s.outputs(sql))
	}
	return o
}

// outermostQuery drops what stands before the query of CREATE ... AS, and brackets around a whole query.
func (s span) outermostQuery() span {
	if s.at(0).is("create", "alter") {
		s = s.definingQuery()
	}
	for len(s) == 1 && s.starts("(") {
		s = s[0].inner
	}
	return s
}

func (s span) limitIndex() int {
	for i, p := range slices.Backward(s) {
		if p.is("limit") && s.at(i+1).Kind == TokenNumber {
			return i
		}
	}
	return -1
}

func (s span) hasSetOperator() bool {
	return len(s.until("union", "intersect", "except", "minus")) < len(s)
}

// integer returns -1 for anything but a plain whole number.
func (p piece) integer() int64 {
	n, err := strconv.ParseInt(p.Text, 10, 64)
	if err != nil {
		return -1
	}
	return n
}

// selectList indexes a query's outputs. Each map gives a key with its Position and Name.
type selectList struct {
	byName, byExpression, byColumn map[string]OrderKey
	hasStar                        bool
}

// outputs reads the first select list, which names the columns of a union too.
func (s span) outputs(sql string) selectList {
	for !s.has("select") || s.starts("(") {
		if !s.starts("(") || !s[0].inner.isQuery() {
			return selectList{hasStar: true}
		}
		s = s[0].inner
	}
	s = s.after("select").until("from", "where", "group", "order", "union", "lateral", "intersect", "except", "minus")
	if s.at(0).Kind == TokenHint {
		s = s[1:]
	}
	list := selectList{byName: map[string]OrderKey{}, byExpression: map[string]OrderKey{}, byColumn: map[string]OrderKey{}}
	for position, item := range s.skip("all").skip("distinct").items() {
		if item.last().is("*") || item.has("as", "(") || item.has("using") {
			list.hasStar = true
			continue
		}
		expression, name := item.cutAlias()
		if list.hasStar {
			position = -1
		}
		if name != "" || position >= 0 {
			key := OrderKey{Position: position, Name: name}
			list.add(list.byName, name, key)
			list.add(list.byExpression, Normalize(expression.text(sql)), key)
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

// cutAlias returns a select item's expression and the name of its output, if it has one.
func (s span) cutAlias() (expression span, name string) {
	last, before := s.last(), s.at(len(s)-2)
	endsOperand := before.is("(", "[") || before.Kind != TokenSymbol && before.Kind != TokenEOF &&
		!before.is("and", "or", "not", "is", "like", "rlike", "regexp", "div", "between", "over")
	switch {
	case before.is("as"):
		return s[:len(s)-2], last.Value()
	case last.IsName() && endsOperand && !last.is("end", "year", "month", "day", "days", "hour", "minute", "second"):
		return s[:len(s)-1], last.Value()
	}
	return s, s.columnName()
}

// columnName returns "c" for c or t.c, and otherwise "".
func (s span) columnName() string {
	if s.last().IsName() && (len(s) == 1 || len(s) == 3 && s[1].is(".")) {
		return s.last().Value()
	}
	return ""
}

func orderKeys(sql string, items []span, outputs selectList) (keys []OrderKey, all bool) {
	for _, item := range items {
		if item.at(len(item) - 2).is("nulls") {
			item = item[:len(item)-2]
		}
		key, ok := outputs.find(sql, item.until("asc", "desc"))
		if !ok {
			return keys, false
		}
		key.Descending = item.last().is("desc")
		keys = append(keys, key)
	}
	return keys, true
}

func (l selectList) find(sql string, expression span) (OrderKey, bool) {
	if n := expression.at(0).integer(); n > 0 && len(expression) == 1 {
		return OrderKey{Position: int(n - 1), Ordinal: true}, true
	}
	column := expression.columnName()
	bare := column != "" && len(expression) == 1
	if key, ok := l.byName[column]; ok && bare {
		return key, true
	}
	if key, ok := l.byExpression[Normalize(expression.text(sql))]; ok {
		return key, true
	}
	if key, ok := l.byColumn[column]; ok && bare {
		return key, true
	}
	if key, ok := l.byExpression[column]; ok { // t.c in the key, and c in the select list
		return key, true
	}
	if column != "" && !bare {
		column = expression[0].Value() + "." + column
	}
	return OrderKey{Position: -1, Name: column}, l.hasStar && column != ""
}
