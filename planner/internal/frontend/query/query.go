// Package query binds a syntax tree to the catalog. Its result is a tree of query blocks in which every name
// has become a column. Hive: QB, and the first phase of SemanticAnalyzer.
package query

import (
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// Query is a resolved query.
type Query struct {
	*Block
	// AvoidsCBO reports a construct at which the release's cost-based optimizer gives up.
	AvoidsCBO bool
	// JoinsInCTE reports a join within a common table expression.
	JoinsInCTE bool
	// LooseOrder is the place of an ORDER BY key that is neither selected nor made of what is, or nil.
	LooseOrder *hiveql.Pos
}

// Block is one SELECT. Its parts are in the order in which they apply, and conditions are split at their ANDs.
type Block struct {
	Pos     hiveql.Pos
	Sources []*Source
	Where   []*scalar.Expr
	// Grouping is nil if the block does not aggregate. Otherwise later parts read only its columns.
	Grouping *Grouping
	Having   []*scalar.Expr
	Select   []scalar.Def
	// Star reports that the select list is a single *.
	Star bool
	// Hidden counts the last entries of Select that are there for ORDER BY alone.
	Hidden int
	// Ordering reads the columns of Select. It may be nil, and so may Limit.
	Ordering *Ordering
	Limit    *hiveql.Limit
}

// Source is a table or subquery, and the way in which it is joined to the sources before it.
type Source struct {
	Pos   hiveql.Pos
	Alias string
	Table *catalog.Table
	// Branches has one block for a subquery, several for a UNION ALL, and none for a table.
	Branches []*Block
	// Named reports a view or a common table expression.
	Named   bool
	Columns []*scalar.Column
	// Join is empty for the first source.
	Join plan.JoinType
	On   []*scalar.Expr
}

// Grouping is GROUP BY, SELECT DISTINCT, or aggregates over all rows.
type Grouping struct{ Keys, Aggregates []scalar.Def }

// Ordering is ORDER BY, or else SORT BY and DISTRIBUTE BY.
type Ordering struct {
	Total      bool
	Keys       []SortKey
	Distribute []*scalar.Expr
}

// SortKey is one key of an Ordering.
type SortKey struct {
	Expr       *scalar.Expr
	Descending bool
	// MovesNulls reports a NULLS FIRST or NULLS LAST that is not the default for the direction.
	MovesNulls bool
}

// Output returns the block's columns.
func (b *Block) Output() []*scalar.Column { return scalar.Defined(b.Select[:len(b.Select)-b.Hidden]) }

// Joins returns the right side of every join in the block and in those within it.
func (b *Block) Joins() []*Source {
	within := lists.FlatMap(b.Sources, func(s *Source) []*Source { return lists.FlatMap(s.Branches, (*Block).Joins) })
	return append(within, b.Sources[1:]...)
}

// Outer reports whether a join keeps rows that find no partner, on either side.
func Outer(t plan.JoinType) bool { return KeepsLeft(t) || KeepsRight(t) }

// KeepsLeft reports whether a join pads the left rows that find no partner with NULLs.
func KeepsLeft(t plan.JoinType) bool { return t == plan.LeftOuter || t == plan.FullOuter }

// KeepsRight reports whether a join pads the right rows that find no partner with NULLs.
func KeepsRight(t plan.JoinType) bool { return t == plan.RightOuter || t == plan.FullOuter }

// Filtering reports whether a join only chooses among its left rows, and gives no columns of the right.
func Filtering(t plan.JoinType) bool { return t == plan.LeftSemi || t == plan.Anti }
