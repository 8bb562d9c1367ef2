package casefile

import (
	"fmt"
	"path"
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/fill"
	"github.com/hivediff/hivediff/internal/engine/warehouse"
	"github.com/hivediff/hivediff/plan/catalog"
)

// Alone returns a case that has one query of the suite, and made-up rows for that query alone in every table that it reads. tables are
// the facts of what the query uses. The case needs an empty warehouse. It is nil if the suite is not filled, or a table cannot be.
func (s *Suite) Alone(c *Case, q *Query, tables catalog.Catalog) *Case {
	if !s.IsFilled() || len(c.Tables) > 0 {
		return nil
	}
	definitions, rest := s.madeBefore(c, q)
	alone := &Case{Name: c.Name, Path: c.Path, GoldenDir: c.GoldenDir, GoldenName: path.Join(c.GoldenName, "alone-"+q.Name), Releases: c.Releases}
	add := func(st Statement) { alone.Steps = append(alone.Steps, Step{Setup: &st}) }
	databases := lists.Union(nil, q.Database)
	for _, table := range tables {
		databases = lists.Union(databases, warehouse.NameOf(&table).Database)
	}
	for _, st := range append(slices.Clone(rest), &q.Statement) {
		databases = lists.Union(databases, st.Database)
		databases = lists.Union(databases, lists.Map(st.analysis.Written(), func(name hiveql.TableName) string { return name.Database })...)
	}
	for _, name := range databases {
		if name != "" && name != catalog.DefaultDatabase {
			add(q.beside(catalog.DefaultDatabase, "CREATE DATABASE IF NOT EXISTS "+hiveql.QuoteName(name)))
		}
	}
	for _, table := range tables {
		if table.View == "" {
			add(q.definitionOf(table, definitions[warehouse.NameOf(&table)]))
		}
	}
	for _, st := range rest {
		if written := st.analysis.Written(); len(written) == 0 || slices.ContainsFunc(tables, func(t catalog.Table) bool {
			return t.View != "" && warehouse.NameOf(&t) == written[0] && definitions[written[0]] == st
		}) {
			add(*st)
		}
	}
	own := *q
	own.Temporary, own.inputs = slices.ContainsFunc(q.analysis.Targets, func(t hiveql.Target) bool { return t.Temporary }), map[hiveql.TableName]origin{}
	for name, o := range q.inputs {
		if o.view != "" {
			own.inputs[name] = o
		}
	}
	alone.Steps = append(alone.Steps, Step{Query: &own})
	whole := true
	if n, err := s.filler.fill([]*[]Step{&alone.Steps}, func(_ position, insert fill.Insert) error {
		whole = whole && insert.SQL != ""
		return nil
	}); n == 0 || err != nil || !whole {
		return nil
	}
	alone.fingerprint = hashCase(alone, "", nil)
	return alone
}

// madeBefore returns the last statement that creates each table and view before a query. rest has, in order, those that create
// views, and those that give the query's session its functions.
func (s *Suite) madeBefore(c *Case, q *Query) (definitions map[hiveql.TableName]*Statement, rest []*Statement) {
	definitions = map[hiveql.TableName]*Statement{}
	follow := func(st *Statement, sameSession bool) {
		a := st.analysis
		switch written := a.Written(); {
		case st.Inert || st.Withheld:
		case (a.Action == "create table" || a.Action == "create view") && len(written) > 0 && (!a.IfNotExists || definitions[written[0]] == nil):
			if definitions[written[0]] = st; a.Action == "create view" {
				rest = append(rest, st)
			}
		case a.Action == "drop table" && len(written) > 0:
			delete(definitions, written[0])
		case st.Session && a.Use == "" && sameSession, !st.Session && (a.Action == "create function" || a.Action == "drop function"):
			rest = append(rest, st)
		}
	}
	for i := range s.Setup {
		follow(&s.Setup[i], true)
	}
	for _, other := range s.Cases {
		for _, step := range other.Steps {
			if step.Query == q {
				return definitions, rest
			}
			if s.Shared || other == c {
				follow(step.Statement(), other == c)
			}
		}
	}
	return definitions, rest
}

// definitionOf returns a table's own DDL, if that has the columns which the table has now, and otherwise DDL from its facts.
func (q *Query) definitionOf(table catalog.Table, own *Statement) Statement {
	if own != nil && !own.Temporary {
		d, _ := hiveql.ReadDefinition(own.SQL, own.Database)
		if d.Query == "" && slices.EqualFunc(d.Columns, table.Columns, func(a hiveql.ColumnDef, b catalog.Column) bool { return a.Name == b.Name }) {
			return *own
		}
	}
	sql := warehouse.CreateTable(warehouse.SQLName(&table), &catalog.Table{Columns: table.Columns, PartitionColumns: table.PartitionColumns})
	if table.Format == catalog.ORC || table.Format == catalog.Parquet {
		sql += fmt.Sprint(" STORED AS ", table.Format)
	}
	return q.beside(catalog.DefaultDatabase, sql)
}
