package query

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/frontend/dialect"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// The limits count a view or CTE once for each use.
const (
	maxSources = 100
	// maxTerms bounds the expressions of a query, with every column written out in terms of the tables.
	maxTerms = 20_000
)

type resolver struct {
	env.Log
	dialect    *dialect.Dialect
	tables     catalog.Catalog
	avoidsCBO  bool
	joinsInCTE bool
	looseOrder *hiveql.Pos
	sources    int
	terms      int
	// weights has the number of terms that each computed column stands for.
	weights map[*scalar.Column]int
}

// namespace is what a table's name may refer to.
type namespace struct {
	database string
	ctes     []hiveql.CTE
}

// Resolve binds the names of a query. Its error is an *env.Declined.
func Resolve(q *hiveql.Query, tables catalog.Catalog, database string, d *dialect.Dialect) (*Query, error) {
	r := &resolver{dialect: d, tables: tables, weights: map[*scalar.Column]int{}}
	if len(q.Selects) > 1 {
		// Hive plans a UNION ALL as a subquery.
		at, alias := q.Node, "_u1"
		if trait.UnionAliasHasTwoUnderscores.In(d.Release) {
			alias = "__u1"
		}
		q = &hiveql.Query{Selects: []*hiveql.Select{{
			Node: at, Items: []hiveql.SelectItem{{Expr: &hiveql.Star{Node: at}}}, From: &hiveql.Derived{Node: at, Query: q, Alias: alias},
		}}}
	}
	block := r.branches(q, namespace{database: database})[0]
	if d.DropSubqueryOrder {
		r.checkSharedOrderings(block, dropIdleOrderings(block))
	}
	return &Query{block, r.avoidsCBO, r.joinsInCTE, r.looseOrder}, r.Err()
}

// dropIdleOrderings drops ORDER BY and SORT BY without LIMIT from the subqueries of the outermost block, but not
// from deeper ones. It returns the places of the blocks that have lost one. Hive: SemanticAnalyzer.removeOBInSubQuery.
func dropIdleOrderings(outermost *Block) (dropped []hiveql.Pos) {
	for _, s := range outermost.Sources {
		for _, b := range s.Branches {
			if b.Ordering == nil || b.Limit != nil {
				continue
			}
			b.Select, b.Hidden = b.Select[:len(b.Select)-b.Hidden], 0
			if s.Named && b.Ordering.Keys != nil {
				dropped = append(dropped, b.Pos)
			}
			if b.Ordering.Keys = nil; b.Ordering.Distribute == nil {
				b.Ordering = nil
			}
		}
	}
	return dropped
}

// checkSharedOrderings declines a common table expression that has lost its order in one use and keeps it in a deeper one.
// Hive drops it from the text that all uses share.
func (r *resolver) checkSharedOrderings(b *Block, dropped []hiveql.Pos) {
	if b.Ordering != nil && b.Ordering.Keys != nil && slices.Contains(dropped, b.Pos) {
		r.Add(b.Pos, "a sorted common table expression that is used at several depths")
	}
	for _, s := range b.Sources {
		for _, branch := range s.Branches {
			r.checkSharedOrderings(branch, dropped)
		}
	}
}

func (r *resolver) branches(q *hiveql.Query, names namespace) []*Block {
	names.ctes = slices.Concat(names.ctes, q.With)
	return lists.Map(q.Selects, func(s *hiveql.Select) *Block {
		if len(q.Selects) > 1 && (s.Limit != nil || s.OrderBy != nil || s.SortBy != nil || s.DistributeBy != nil) {
			r.Add(s.At, "a UNION ALL with ORDER BY or LIMIT, which releases read differently")
		}
		return r.block(s, names)
	})
}

var joinTypes = map[hiveql.JoinKind]plan.JoinType{
	hiveql.InnerJoin: plan.Inner, hiveql.CrossJoin: plan.Inner, hiveql.CommaJoin: plan.Inner,
	hiveql.LeftOuterJoin: plan.LeftOuter, hiveql.RightOuterJoin: plan.RightOuter, hiveql.FullOuterJoin: plan.FullOuter,
	hiveql.LeftSemiJoin: plan.LeftSemi, hiveql.LeftAntiJoin: plan.Anti,
}

// from resolves a FROM clause into its sources, from left to right.
func (r *resolver) from(from hiveql.Source, names namespace) []*Source {
	join, ok := from.(*hiveql.Join)
	if !ok {
		return []*Source{r.source(from, names)}
	}
	sources := r.from(join.Left, names)
	if r.Err() != nil {
		return sources
	}
	s := r.source(join.Right, names)
	s.Join = joinTypes[join.Kind]
	switch {
	case slices.ContainsFunc(sources, func(other *Source) bool { return other.Alias == s.Alias }):
		r.Add(s.Pos, "the alias %q is used twice", s.Alias)
	case join.Using != nil:
		r.Add(join.At, "JOIN ... USING")
	case s.Join == plan.Anti:
		r.Add(join.At, "Hive refuses LEFT ANTI JOIN; write a LEFT JOIN, and keep the rows whose right key IS NULL")
	case join.On == nil && s.Join != plan.Inner:
		r.Add(join.At, "a %s without ON", join.Kind)
	case join.On != nil:
		s.On = r.condition(join.On, scope{sources: append(visible(sources), s), on: true})
	}
	return append(sources, s)
}

// visible leaves out the right sides of semi joins.
func visible(sources []*Source) []*Source {
	return lists.Keep(sources, func(s *Source) bool { return !Filtering(s.Join) })
}

func (r *resolver) source(from hiveql.Source, names namespace) *Source {
	s := &Source{Pos: from.Pos()}
	if r.sources++; r.sources > maxSources {
		r.Add(s.Pos, "a query with more than %d tables and subqueries", maxSources)
	}
	if r.Err() != nil {
		return s
	}
	switch from := from.(type) {
	case *hiveql.Derived:
		s.Alias = strings.ToLower(from.Alias)
		r.subquery(s, from.Query, names)
	case *hiveql.Table:
		s.Alias = strings.ToLower(cmp.Or(from.Alias, from.Name))
		r.named(s, from, names)
	default:
		r.Add(s.Pos, "a join in parentheses on the right of another")
	}
	return s
}

// named resolves a CTE, view or table.
func (r *resolver) named(s *Source, t *hiveql.Table, names namespace) {
	for i, cte := range slices.Backward(names.ctes) {
		if t.Database == "" && strings.EqualFold(cte.Name, t.Name) {
			s.Named = true
			r.subquery(s, cte.Query, namespace{names.database, names.ctes[:i]})
			r.joinsInCTE = r.joinsInCTE || slices.ContainsFunc(s.Branches, func(b *Block) bool { return len(b.Joins()) > 0 })
			return
		}
	}
	table, ok := r.tables.Lookup(cmp.Or(t.Database, names.database), t.Name)
	switch {
	case !ok:
		r.Add(s.Pos, "nothing is known of the table %q", t.Name)
	case table.Handler != "":
		r.Add(s.Pos, "%s", env.Handled(table))
	case table.View != "":
		r.view(s, table)
	default:
		s.Table, s.Columns = table, lists.Map(slices.Concat(table.Columns, table.PartitionColumns), func(c catalog.Column) *scalar.Column {
			return &scalar.Column{Name: strings.ToLower(c.Name), Type: scalar.Type(c.Type)}
		})
		for _, c := range s.Columns[len(table.Columns):] {
			c.Partition = true
		}
	}
}

func (r *resolver) view(s *Source, view *catalog.Table) {
	q, err := hiveql.ParseQuery(view.View)
	if err != nil {
		r.Add(s.Pos, "the view %s: %v", view.Name, err)
		return
	}
	outer := r.Log
	s.Named = true
	r.subquery(s, q, namespace{database: view.Database})
	if err := r.Err(); err != nil {
		r.Log = outer
		r.Add(s.Pos, "the view %s: %v", view.Name, err)
	}
	if len(view.Columns) == len(s.Columns) {
		for i, c := range s.Columns {
			c.Name = strings.ToLower(view.Columns[i].Name)
		}
	}
}

func (r *resolver) subquery(s *Source, q *hiveql.Query, names namespace) {
	if s.Branches = r.branches(q, names); r.Err() != nil {
		return
	}
	s.Columns = s.Branches[0].Output()
	for i, c := range s.Columns {
		if slices.ContainsFunc(s.Columns[:i], func(other *scalar.Column) bool { return other.Name == c.Name }) {
			r.Add(s.Pos, "a subquery with two columns named %s", c.Name)
		}
	}
	if len(s.Branches) == 1 {
		return
	}
	s.Columns = lists.Map(s.Columns, func(c *scalar.Column) *scalar.Column { return &scalar.Column{Name: c.Name, Type: c.Type} })
	for _, branch := range s.Branches {
		if len(branch.Select) != len(s.Columns) {
			r.Add(branch.Pos, "the branches of a UNION ALL differ in their number of columns")
			return
		}
		for i, d := range branch.Select {
			if c := s.Columns[i]; d.Column.Type != c.Type && len(s.Branches) > 2 {
				r.Add(d.Expr.Pos, "a UNION ALL of more than two branches that differ in their types")
			}
			s.Columns[i].Type = scalar.Common(s.Columns[i].Type, d.Column.Type)
			r.weights[s.Columns[i]] += r.weights[d.Column]
		}
	}
}
