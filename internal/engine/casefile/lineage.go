package casefile

import (
	"maps"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// lineage follows where the rows of tables and views come from, to tell what may differ from one run to the next.
type lineage struct {
	// origins last as long as the warehouse.
	origins map[hiveql.TableName]origin

	// These last as long as the session. Queries share macros, so that is replaced and never changed.
	temporary map[hiveql.TableName]bool
	macros    map[string]hiveql.Trait
}

// origin is what is known of a view or a table.
type origin struct {
	// view is a view's query, database the one in which it was written, and reads the tables that it names.
	view, database string
	reads          []hiveql.TableName
	// untied is what is open about a table if no rows tied where it was filled, and tied what is if they all did.
	untied, tied hiveql.Relation
}

func (o origin) relation(tied bool) hiveql.Relation {
	switch {
	case o.untied.Columns == nil:
		return hiveql.Unknown()
	case tied:
		return o.tied
	}
	return o.untied
}

func steady(r hiveql.Relation) origin { return origin{untied: r, tied: r} }

func newLineage() lineage {
	return lineage{origins: map[hiveql.TableName]origin{}, temporary: map[hiveql.TableName]bool{}}
}

func (l lineage) fork(shared bool) lineage {
	if !shared {
		l.origins = maps.Clone(l.origins)
	}
	l.temporary = maps.Clone(l.temporary)
	return l
}

// behind returns the names, and those that they read if they are views, at any depth.
func (l lineage) behind(names []hiveql.TableName) []hiveql.TableName {
	all, seen := slices.Clone(names), map[hiveql.TableName]bool{}
	for i := 0; i < len(all); i++ {
		if !seen[all[i]] {
			seen[all[i]] = true
			all = append(all, l.origins[all[i]].reads...)
		}
	}
	return all
}

// inputs returns the origins of the views that a statement uses, and of the tables about which something is open.
func (l lineage) inputs(st Statement) map[hiveql.TableName]origin {
	names := l.behind(st.analysis.Reads)
	for _, target := range st.analysis.Targets {
		if !target.Replaces() {
			names = append(names, target.Table)
		}
	}
	inputs := map[hiveql.TableName]origin{}
	for _, name := range names {
		if o := l.origins[name]; o.view != "" || !o.tied.IsZero() {
			inputs[name] = o
		}
	}
	return inputs
}

// Unsteady returns the tables that the query uses and that another run of the case may fill differently, each with
// what may differ. tied says whether Hive found ties where any of them was filled.
func (q *Query) Unsteady(tied bool) map[hiveql.TableName]hiveql.Relation {
	tables := map[hiveql.TableName]hiveql.Relation{}
	for name, o := range q.inputs {
		if r := o.relation(tied); !r.IsZero() {
			tables[name] = r
		}
	}
	return tables
}

// Surroundings returns the macros and views that the suite has defined for the query. Nothing is open about any table.
func (q *Query) Surroundings() hiveql.Surroundings {
	return hiveql.Surroundings{Macros: q.macros, Table: func(name hiveql.TableName) (hiveql.Relation, string, string) {
		return hiveql.Unknown(), q.inputs[name].view, q.inputs[name].database
	}}
}

// record notes a statement that runs, and reports whether it changes a temporary table.
func (l *lineage) record(st Statement) (temporary bool) {
	a := st.analysis
	if a.Action == "create macro" || a.Action == "create function" {
		macros := map[string]hiveql.Trait{}
		maps.Copy(macros, l.macros)
		macros[a.Object], l.macros = hiveql.MacroTrait(st.SQL, l.macros), macros
	}
	exchanges := a.Action == "exchange" && len(a.Reads) > 0 && len(a.Targets) > 0
	if exchanges {
		st.SQL = "INSERT INTO TABLE " + a.Targets[0].Table.SQL() + " SELECT * FROM " + a.Reads[0].SQL()
	}
	var untied, tied map[string]hiveql.Relation
	if a.Class == hiveql.ClassWrite || exchanges {
		untied, tied = l.results(st, false), l.results(st, true)
	}
	for _, target := range a.Targets {
		name := target.Table
		temporary = temporary || target.Temporary || l.temporary[name]
		was, existed := l.origins[name]
		switch filled := "where " + name.Name + " is filled, "; {
		case target.Directory != "", existed && a.IfNotExists, st.Fills:
		case strings.HasPrefix(a.Action, "alter") && target.Create:
			l.rename(a.Targets[0].Table, name)
		case strings.HasPrefix(a.Action, "drop"):
			l.rename(name, hiveql.TableName{})
		case strings.HasSuffix(a.Action, "view") && (target.Create || len(a.Reads) > 0):
			l.origins[name] = origin{view: st.SQL, database: st.Database, reads: a.Reads}
		case a.Class == hiveql.ClassWrite, exchanges && name != a.Reads[0]:
			l.origins[name] = origin{untied: untied[target.Name()].Explained(filled), tied: tied[target.Name()].Explained(filled)}
		case target.Create:
			l.origins[name] = l.define(st)
		case target.Replaces():
			l.origins[name] = steady(hiveql.Unknown().Named(was.untied.Names()))
		case a.Action == "alter table" && strings.Contains(st.normal, " column") || strings.Contains(st.normal, " change "):
			l.origins[name] = origin{untied: was.untied.Unnamed(), tied: was.tied.Unnamed()}
		}
		if target.Temporary {
			l.temporary[name] = true
		}
	}
	return temporary
}

// results returns what is open about the targets of a write, if rows tie at all places or at none.
func (l lineage) results(st Statement, tied bool) map[string]hiveql.Relation {
	return hiveql.DoubtsOf(st.SQL, st.Database, hiveql.Surroundings{
		Macros: l.macros,
		Tied:   func(string) bool { return tied },
		Table: func(name hiveql.TableName) (hiveql.Relation, string, string) {
			o := l.origins[name]
			return o.relation(tied), o.view, o.database
		},
	}).Results
}

// define returns the origin of a new, empty table.
func (l lineage) define(st Statement) origin {
	d, _ := hiveql.ReadDefinition(st.SQL, st.Database)
	own := lists.Map(slices.Concat(d.Columns, d.PartitionColumns), func(c hiveql.ColumnDef) string { return c.Name })
	names := append(l.origins[d.Like].untied.Names(), own...)
	if len(d.Columns) == 0 && d.Like.Name == "" { // Its SerDe knows the columns.
		return origin{}
	}
	return steady(hiveql.Unknown().Named(names))
}

// rename forgets the old name, and unless the new one is zero, gives it what the old one had.
func (l lineage) rename(old, name hiveql.TableName) {
	if name != (hiveql.TableName{}) {
		l.origins[name], l.temporary[name] = l.origins[old], l.temporary[old]
	}
	delete(l.origins, old)
	delete(l.temporary, old)
}
