package hiveql

import (
	"maps"
	"slices"

	"github.com/hivediff/hivediff/internal/base/lists"
)

// scope has the columns that the expressions of one SELECT can name.
type scope struct {
	outer *scope
	block block
	// relations are in the order of the FROM clause. byName has their columns by alias and name, and under the alias ""
	// by name alone.
	relations []aliased
	byName    map[[2]string]Trait
	// inputs counts the tables and subqueries. pick and sorted are those of the rows so far.
	inputs int
	pick   Pick
	sorted bool
	// shuffled is set where USING has moved the columns of *.
	shuffled bool

	// aggregates is set once an aggregate has been traced. plain counts the terms traced that are no row number.
	aggregates bool
	plain      int
}

type aliased struct {
	alias string
	Relation
}

func newScope(outer *scope) *scope { return &scope{outer: outer, byName: map[[2]string]Trait{}} }

func (in *scope) copy() *scope {
	c := *in
	c.relations, c.byName = slices.Clone(in.relations), maps.Clone(in.byName)
	return &c
}

func (in *scope) add(alias string, r Relation) {
	in.relations = append(in.relations, aliased{alias, r})
	for _, column := range r.Columns {
		for _, key := range [][2]string{{alias, column.Name}, {"", column.Name}} {
			if earlier := in.byName[key]; !earlier.IsZero() && (!earlier.numbering || !column.numbering) {
				in.byName[key] = earlier.or(column.Trait)
			} else {
				in.byName[key] = column.Trait
			}
		}
	}
}

// find returns the trait of a column, and whether there may be such a column. The alias may be empty.
func (in *scope) find(alias, name string) (Trait, bool) {
	for _, name := range []string{name, anyColumns} {
		for s := in; s != nil; s = s.outer {
			if trait, ok := s.byName[[2]string{alias, name}]; ok {
				return trait, true
			}
		}
	}
	return Trait{}, false
}

// star returns the columns of alias.*, or of * if the alias is empty.
func (in *scope) star(alias string) (all Relation) {
	for _, r := range in.relations {
		if alias == "" || alias == r.alias {
			all.Columns = append(all.Columns, r.Columns...)
		}
	}
	if len(all.Columns) == 0 {
		return Unknown()
	} else if in.shuffled && alias == "" {
		return all.Unnamed()
	}
	return all
}

func (t *tracer) from(s Span, outer *scope) *scope {
	in := newScope(outer)
	t.sources(s, in)
	return in
}

var joinWords = []string{",", "join", "inner", "cross", "left", "right", "full", "natural", "lateral"}

// input is a table, a subquery or a lateral view in a FROM clause.
type input struct {
	// kind has the words that join it to those before it, and source all the rest, with its alias and its condition.
	kind, source Span
}

// inputs cuts a FROM clause into its parts.
func (s Span) inputs() (all []input) {
	for len(s) > 0 {
		kind := s[:len(s)-len(s.skipJoin())]
		s = s[len(kind):]
		n := min(1, len(s))
		// In a lateral view, commas separate the names of its columns.
		for n < len(s) && (!s[n].Is(joinWords...) || kind.has("lateral") && s[n].Is(",")) {
			n++
		}
		all, s = append(all, input{kind, s[:n]}), s[n:]
	}
	return all
}

// sources adds the tables, subqueries and lateral views of a FROM clause to a scope.
func (t *tracer) sources(s Span, in *scope) {
	for _, i := range s.inputs() {
		if in.inputs++; i.kind.has("lateral") {
			in.add(i.source.At(2).Value(), t.tableFunction(i.source, i.source.from(3).skip("as"), in))
		} else {
			t.join(i.kind, i.source, in)
		}
		if in.inputs > 1 {
			in.pick = in.pick.filtered()
		}
	}
}

func (s Span) skipJoin() Span {
	for s.At(0).Is(joinWords...) || s.At(0).Is("outer", "semi", "anti", "view") {
		s = s[1:]
	}
	return s
}

// join adds one table or subquery with its join condition.
func (t *tracer) join(kind, s Span, in *scope) {
	var r Relation
	pool := ""
	name, rest := t.names.tableName(s)
	switch cte, isCTE := t.ctes[s.At(0).Value()]; {
	case s.starts("(") && !s[0].Inner.isQuery() && !s[0].Inner.starts("("), s.starts("(") && s[0].Inner.has("join") && !s[0].Inner.has("select"):
		in.inputs--
		t.sources(s[0].Inner, in)
		in.pick = in.pick.or(unbounded(t.terms(s.after("on"), in)))
		return
	case s.starts("("):
		r, rest = t.query(s[0].Inner, in.outer, false), s[1:]
	case rest.starts("(") && (s[0].Is("table") || rest[0].Inner.starts("on")):
		r, rest = Relation{Columns: []Output{{anyColumns, t.terms(rest[:1], in)}}}, rest[1:]
	case isCTE && !s.At(1).Is("."):
		r = cte
	default:
		r = t.table(name)
		pool = t.views[name].pool
	}
	table := s[:len(s)-len(rest)]
	if at := rest.Index("tablesample", "("); at >= 0 {
		t.replace(rest[at:at+2], "")
		r.Pick, rest = r.Pick.or(Pick{Reason: "TABLESAMPLE depends on the files and splits", AnyCount: true}), slices.Concat(rest[:at], rest[at+2:])
	}
	alias := name.Name
	if rest = rest.skip("as"); rest.At(0).IsName() && !rest[0].Is("on", "using") {
		alias, r = rest[0].Value(), r.renamed(rest[1:])
		if pool != "" {
			t.replace(table, "("+pool+")")
		}
	} else if pool != "" {
		t.replace(table, "("+pool+") "+QuoteName(alias))
	}
	// A row that finds no partner among the picked ones has NULLs that the pool lacks.
	if r.Pick.Reason != "" && (kind.has("left") && !kind.has("semi") || kind.has("full")) || in.pick.Reason != "" && (kind.has("right") || kind.has("full")) {
		r.Pick.Unbounded = true
	}
	in.add(alias, r)
	if kind.has("semi") || kind.has("anti") {
		in.relations = in.relations[:len(in.relations)-1]
	}
	in.pick = in.pick.or(r.Pick).or(unbounded(t.terms(rest.after("on"), in)))
	in.sorted, in.shuffled = in.sorted || r.sorted, in.shuffled || rest.has("using") || kind.has("natural")
}

var tableFunctions = []string{"explode", "posexplode", "inline", "stack", "json_tuple", "parse_url_tuple"}

// tableFunction returns the columns of a call that gives rows, such as explode(a), under the given names.
func (t *tracer) tableFunction(call, names Span, in *scope) Relation {
	// The order of an array's elements becomes that of rows.
	trait := t.expression(call.At(1).Inner, in)
	switch call.At(0).Value() {
	case "explode":
		trait.Bags >>= 1
	case "inline":
		trait.Bags >>= 2
	default:
		trait = trait.used()
	}
	in.pick = in.pick.or(unbounded(trait))
	r := Relation{Columns: []Output{{anyColumns, trait}}}
	if len(names) == 0 || names.starts("(") {
		return r.renamed(names)
	}
	return r.withNames(lists.Map(names.Items(), Span.firstName))
}
