package hiveql

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
)

// tracer follows traits through the text of one statement or view.
type tracer struct {
	Surroundings
	names analyzer
	sql   string
	// probed are the places at which Hive is asked about ties. At any other, rows count as tied.
	probed func() []Tiebreak
	// views has those that have been traced.
	views map[TableName]tracedView
	ctes  map[string]Relation
	// edits turn the text into [Doubts.Pool].
	edits []Edit
}

type tracedView struct {
	Relation
	// pool is the view's query without what picks rows, or empty.
	pool string
}

func newTracer(sql, database string, around Surroundings, isView bool, views map[TableName]tracedView) *tracer {
	return &tracer{
		Surroundings: around, names: analyzer{database: cmp.Or(database, "default")}, sql: sql, views: views, ctes: map[string]Relation{},
		probed: sync.OnceValue(func() []Tiebreak { return Tiebreaks(sql, isView) }),
	}
}

func (t *tracer) replace(s Span, text string) {
	t.edits = append(t.edits, Edit{s.Start(), s.End(), text})
}

func (t *tracer) tied(place string) bool {
	return t.Tied != nil && t.Tied(place) || !slices.ContainsFunc(t.probed(), func(b Tiebreak) bool { return b.Place == place })
}

func (t *tracer) table(name TableName) Relation {
	if traced, ok := t.views[name]; ok {
		return traced.Relation
	}
	if t.Table == nil {
		return Unknown()
	}
	table, view, database := t.Table(name)
	if view == "" {
		return table
	}
	t.views[name] = tracedView{Relation: Unknown()} // A view may be defined by itself.
	s, _ := ReadSpan(view)
	inner := newTracer(view, database, t.Surroundings, true, t.views)
	traced := inner.query(s.outermostQuery(), nil, false)
	explained := traced.Explained("in the view " + name.Name + ", ")
	// The text that Hive keeps of a view can stand in its place anywhere. That of CREATE VIEW cannot.
	pool := inner.pool()
	if s.isQuery() && len(pool) <= maxViewPool {
		explained.Pick.Unbounded = traced.Pick.Unbounded
	} else {
		pool = ""
	}
	t.views[name] = tracedView{explained, pool}
	return explained
}

// maxViewPool bounds the text that one view adds to a pool, since views that use each other twice double it.
const maxViewPool = 64 << 10

// pool returns the text with its edits, or "" if it has none.
func (t *tracer) pool() string {
	if len(t.edits) == 0 {
		return ""
	}
	return Edited(t.sql, t.edits)
}

// with traces the common table expressions that a query starts with, and returns the rest.
func (t *tracer) with(s Span, outer *scope) Span {
	ctes, rest := s.cutCTEs()
	for _, cte := range ctes {
		t.ctes[cte.At(0).Value()] = t.query(cte.Last().Inner, outer, false).renamed(cte[1:])
	}
	return rest
}

// renamed gives the columns the names in a bracket, if the span starts with one.
func (r Relation) renamed(names Span) Relation {
	if !names.starts("(") {
		return r
	}
	return r.withNames(names.firstNames())
}

func (r Relation) withNames(names []string) Relation {
	named := Relation{Pick: r.Pick, sorted: r.sorted}
	for i, trait := range r.Traits(len(names)) {
		named.Columns = append(named.Columns, Output{names[i], trait})
	}
	return named
}

// query traces a query. The LIMIT of a whole read is left to [Ordering].
func (t *tracer) query(s Span, outer *scope, isRead bool) Relation {
	if s = s.unbracketed(); s.starts("with") {
		defer func(ctes map[string]Relation) { t.ctes = ctes }(t.ctes)
		t.ctes = maps.Clone(t.ctes)
		s = t.with(s, outer)
	}
	first := s.Until(setOperators...)
	if len(first) == len(s) {
		return t.branch(s, nil, outer, isRead)
	}
	r := t.branch(first, nil, outer, false)
	var tail Span
	for s = s[len(first):]; len(s) > 0; {
		operator, all := s[0], s.At(1).Is("all")
		s = s[1:].skip("all").skip("distinct")
		body := s.Until(setOperators...)
		if s = s[len(body):]; len(s) == 0 {
			tail = body[len(body.Until(orderingWords...)):]
			body = body[:len(body)-len(tail)]
		}
		next := t.branch(body, nil, outer, false)
		if r = r.union(next); !operator.Is("union") || !all {
			r.Pick = r.Pick.filtered().or(unbounded(r.Merged().used()))
			r.Pick.Unbounded = r.Pick.Unbounded || operator.Is("except", "minus") && next.Pick.Reason != ""
		}
	}
	return t.ordered(r, tail, newScope(outer), isRead)
}

var orderingWords = []string{"order", "sort", "cluster", "distribute", "limit"}

// filtered returns the pick of rows that have been filtered, joined or grouped.
func (p Pick) filtered() Pick {
	p.AnyCount = p.Reason != ""
	return p
}

// unbounded returns the pick of rows that are joined or grouped by a value, which is open if chance has a part in the value.
func unbounded(by Trait) Pick { return Pick{by.Chance, by.placed, by.Chance != "", by.Chance != ""} }

// branch traces one SELECT. shared is the FROM clause of a multi-insert, or nil.
func (t *tracer) branch(s Span, shared *scope, outer *scope, isRead bool) Relation {
	switch {
	case s.starts("("):
		return t.ordered(t.query(s[0].Inner, outer, false), s[1:], newScope(outer), isRead)
	case s.starts("values"):
		return t.values(s[1:], newScope(outer))
	case !s.has("select"): // MAP and REDUCE run a script, of which nothing is known.
		in := cmp.Or(shared, t.from(s.skip("from").Until("map", "reduce"), outer))
		return Relation{Columns: in.star("").Unnamed().Columns, Pick: unbounded(in.pick.trait())}
	}
	b := s.blocks()[0]
	in := t.from(b.from, outer)
	if shared != nil {
		in = shared.copy()
		t.sources(b.from, in)
	}
	in.block = b
	t.filter(b.clause("where"), in)
	if group := b.clause("group").skip("by"); group != nil {
		in.pick = in.pick.filtered().or(unbounded(t.terms(group, in)))
	}
	r := Relation{Columns: t.outputs(b.list, in)}
	r.sorted = in.sorted && in.inputs == 1 && !in.aggregates
	if in.aggregates && !b.rest.has("group", "by") {
		in.pick.AnyCount = false
	}
	in.add("", Relation{Columns: slices.DeleteFunc(slices.Clone(r.Columns), func(c Output) bool { return c.Name == anyColumns })})
	t.filter(b.clause("having"), in)
	t.filter(b.clause("qualify"), in)
	if r.Pick = in.pick; b.list.withoutHint().starts("distinct") {
		r.Pick = r.Pick.filtered().or(unbounded(r.Merged().used()))
	}
	return t.ordered(r, b.rest[len(b.rest.Until(orderingWords...)):], in, isRead)
}

// clause returns what follows a clause's first word, up to the next clause.
func (b block) clause(word string) Span { return b.rest.after(word).Until(afterSource...) }

func (t *tracer) values(rows Span, in *scope) Relation {
	var r Relation
	for _, row := range rows {
		for i, value := range row.Inner.Items() {
			if i == len(r.Columns) {
				r.Columns = append(r.Columns, Output{Name: fmt.Sprint("col", i+1)})
			}
			if len(value) > 1 || value.At(0).Kind != TokenNumber && !value.At(0).isString() {
				r.Columns[i].Trait = r.Columns[i].or(t.expression(value, in))
			}
		}
	}
	return r
}

func (t *tracer) outputs(list Span, in *scope) (columns []Output) {
	list = list.withoutHint().skip("all").skip("distinct")
	if list.starts("transform") {
		in.pick = unbounded(in.pick.trait())
		return []Output{{anyColumns, t.terms(list, in)}}
	}
	for i, item := range list.Items() {
		expression, name := item.cutAlias()
		switch {
		case item.Last().Is("*"):
			columns = append(columns, in.star(item.At(len(item)-3).Value()).Columns...)
		case item.isStar():
			columns = append(columns, in.star("").Unnamed().Columns...)
		case item.has("as", "("), slices.Contains(tableFunctions, item.At(0).Value()) && item.At(1).Is("("):
			in.pick = in.pick.filtered()
			columns = append(columns, t.tableFunction(item, item.after("as"), in).Columns...)
		default:
			columns = append(columns, Output{cmp.Or(name, fmt.Sprint("_c", i)), t.expression(expression, in)})
		}
	}
	return columns
}

// filter takes a predicate into account. The pool does without the parts that depend on chance.
func (t *tracer) filter(predicate Span, in *scope) {
	if len(predicate) == 0 {
		return
	}
	in.pick = in.pick.filtered()
	conjuncts := predicate.conjuncts()
	for _, conjunct := range conjuncts {
		in.plain = 0
		if value := t.terms(conjunct, in); value.Chance != "" {
			t.replace(conjunct, "true")
			// As many rows have the number 1, whichever they are.
			onlyNumbers := in.plain == 0 && in.inputs == 1 && len(conjuncts) == 1 && !in.block.rest.has("group", "by")
			in.pick = in.pick.or(Pick{Reason: value.Chance, placed: value.placed, AnyCount: !onlyNumbers})
		}
	}
}

// conjuncts cuts a predicate at its ANDs, unless an OR joins them.
func (s Span) conjuncts() []Span {
	if len(s.Split("or")) > 1 {
		return []Span{s}
	}
	return s.Split("and")
}

// ordered applies ORDER BY, its kin and LIMIT. Keys are looked for among the outputs first, and then in the scope.
func (t *tracer) ordered(r Relation, tail Span, in *scope, isRead bool) Relation {
	outputs := newScope(in)
	outputs.add("", r)
	outputs.pick, outputs.block, r.keys = in.pick, in.block, nil
	var unsure Trait
	for _, item := range tail.after("order", "by").Until("limit").Items() {
		key := item.sortKey()
		trait := t.expression(key, outputs)
		if n := int(key.At(0).integer()); len(key) == 1 && n > 0 && n <= len(r.Columns) && r.isWhole() {
			trait = r.Columns[n-1].Trait
		} else if len(key) == 1 && n > 0 {
			trait = r.Merged()
		}
		r.keys, unsure = append(r.keys, trait), unsure.or(trait.used())
	}
	r.sorted = r.sorted || tail.has("order", "by") || tail.has("sort", "by") || tail.has("cluster", "by")
	at := tail.limitIndex()
	if at < 0 || isRead || tail[at+1].integer() == 0 && len(tail) == at+2 {
		return r
	}
	switch place := tail[len(tail.Until("order")):]; {
	case len(place) == 0:
		unsure = Trait{Chance: "a LIMIT with no ORDER BY keeps any rows"}
	case unsure.Chance == "" && t.tied(place.key()):
		unsure.Chance = "rows tie in the ORDER BY before LIMIT " + tail[at+1].Text
	}
	if r.Pick = r.Pick.or(Pick{Reason: unsure.Chance, placed: unsure.placed}); r.Pick.Reason != "" {
		t.replace(tail[at:], "")
	}
	return r
}
