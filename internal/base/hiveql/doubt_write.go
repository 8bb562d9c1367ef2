package hiveql

import (
	"slices"
)

// statement returns the relation of a read under "", or that of each target of a write as the write leaves it.
func (t *tracer) statement(s Span) map[string]Relation {
	a := analyzer{database: t.names.database, seen: map[TableName]bool{}, ctes: map[string]bool{}}
	a.statement(s)
	switch {
	case a.Class == ClassRead:
		return map[string]Relation{"": t.query(s, nil, true)}
	case a.Class != ClassWrite || len(a.Targets) == 0:
		return nil
	case a.ChangesRows():
		return map[string]Relation{a.Targets[0].Name(): t.changed(s, a.Targets[0].Table)}
	case a.Action == "create table":
		return map[string]Relation{a.Targets[0].Name(): t.query(s.definingQuery(), nil, false)}
	}
	s = t.with(s, nil)
	var shared *scope
	if s.starts("from") {
		shared = t.from(s[1:].Until("insert"), nil)
	}
	results := map[string]Relation{}
	for _, target := range a.Targets {
		s = s.after("insert")
		insert := s.Until("insert")
		start := slices.IndexFunc(insert, func(p Piece) bool {
			return p.Is("select", "values", "with", "from", "map", "reduce") || p.Is("(") && p.Inner.isQuery()
		})
		head, query := insert[:max(start, 0)], insert[max(start, 0):]
		var r Relation
		if shared != nil {
			r = t.branch(query, shared, nil, false)
		} else {
			r = t.query(query, nil, false)
		}
		r = t.inserted(r, target, head)
		if earlier, ok := results[target.Name()]; ok {
			r = earlier.union(r)
		}
		results[target.Name()] = r
	}
	return results
}

// inserted returns the relation of a target once it has got some rows. head is the INSERT up to its query.
func (t *tracer) inserted(rows Relation, target Target, head Span) Relation {
	if target.Directory != "" {
		line := rows.Merged().used()
		if line.Spelt = true; head.has("stored", "as") && !head.has("as", "textfile") {
			return Relation{Columns: []Output{{"line", line}}, Pick: unbounded(Trait{Chance: "a directory that is not text is compared by its bytes"})}
		}
		inOrder := len(rows.keys) > 0 && rows.Pick.Reason == "" && !t.tied(directoryPlace) &&
			!slices.ContainsFunc(rows.keys, func(key Trait) bool { return key.used().Chance != "" })
		return Relation{Columns: []Output{{"line", line}}, Pick: rows.Pick, InOrder: inOrder}
	}
	table := t.table(target.Table)
	if !table.isWhole() {
		rows = rows.Unnamed()
	} else {
		rows = rows.placedIn(table, target, head)
	}
	if target.Replaces() {
		return rows
	}
	// Picked rows decide which partitions are replaced.
	rows.Pick.Unbounded = rows.Pick.Unbounded || rows.Pick.Reason != "" && target.Overwrite && !target.IsStatic()
	return rows.union(table)
}

// placedIn gives rows the columns of the table that they are inserted into.
func (r Relation) placedIn(table Relation, target Target, head Span) Relation {
	filled := slices.DeleteFunc(table.Names(), target.Fixes)
	if head.Last().Is("(") && !head.At(len(head)-2).Is("partition") {
		filled = head[len(head)-1:].firstNames()
	}
	return r.withNames(filled).Named(table.Names())
}

// changed returns the relation of a table after an UPDATE, DELETE or MERGE.
func (t *tracer) changed(s Span, name TableName) Relation {
	in := t.from(s[1:].withoutHint().skip("from").skip("into").Until("set", "where", "using"), nil)
	r, condition := t.table(name), s.after("where")
	if s.starts("merge") {
		t.sources(s.after("using").Until("on"), in)
		condition = s.after("on").Until("when")
	}
	r.Pick = r.Pick.or(unbounded(in.pick.trait().or(t.terms(condition, in))))
	for _, action := range s.actions() {
		r.Pick = r.Pick.or(unbounded(t.terms(action.after("matched").Until("then"), in)))
		var set Relation
		for _, item := range action.after("set").Until("where").Items() {
			set.Columns = append(set.Columns, Output{item.Until("=").Last().Value(), t.expression(item.after("="), in)})
		}
		if values := action.after("insert").after("values"); values != nil {
			set = t.values(values, in).placedIn(r, Target{}, action.after("insert").Until("values"))
		}
		if r.isWhole() {
			set = set.Named(r.Names())
		} else {
			set = set.Unnamed()
		}
		r = r.union(set)
	}
	return r
}

// actions cuts a MERGE at each WHEN [NOT] MATCHED. Any other statement is one action.
func (s Span) actions() (actions []Span) {
	start := 0
	for i := range s {
		if s[i:].starts("when", "matched") || s[i:].starts("when", "not", "matched") {
			actions, start = append(actions, s[start:i]), i
		}
	}
	return append(actions, s[start:])
}
