package cbo

import (
	"slices"
	"strconv"

	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/frontend/query"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// blockMaker gathers nodes into one query block. Hive: PlanModifierForASTConv, ASTConverter.
type blockMaker struct {
	*query.Block
	// aliases is the number in the alias of the next subquery.
	aliases int
}

// toBlock makes a block of as many nodes from n down as fit its clauses. The rest become subqueries.
func toBlock(n *node, aliases int) *query.Block {
	m := &blockMaker{&query.Block{Pos: n.pos}, aliases}
	if n.kind == sortNode {
		if m.Limit = n.limit; len(n.order) > 0 {
			m.Ordering = &query.Ordering{Total: true, Keys: n.order}
		}
		n = n.input()
	}
	m.Select = scalar.PassOn(n.columns())
	if n.kind == projectNode {
		m.Select, n = n.defs, n.input()
	}
	selected := n
	if n.kind == filterNode && n.input().kind == aggregateNode && len(n.input().keys) > 0 {
		m.Having, n = n.conditions, n.input()
	}
	if n.kind == aggregateNode {
		m.Grouping, n = &query.Grouping{Keys: scalar.PassOn(n.aligned), Aggregates: n.defs}, n.input()
	}
	if n.kind == filterNode && (m.Grouping == nil || n.input().kind != aggregateNode) {
		m.Where, n = n.conditions, n.input()
	}
	if n != selected {
		n = underProject(n)
	}
	m.Sources = m.from(n)
	return m.Block
}

// underProject gives a union the project that it must stand under, and so one more subquery.
func underProject(n *node) *node {
	if n.kind == unionNode {
		return keep(n, n.columns())
	}
	return n
}

// from returns the sources that a node stands for.
func (m *blockMaker) from(n *node) []*query.Source {
	if n.kind != joinNode {
		return []*query.Source{m.source(n)}
	}
	left, right := underProject(n.inputs[0]), underProject(n.inputs[1])
	sources := m.from(left)
	if right.kind == joinNode && left.kind != joinNode && !query.Filtering(n.join) {
		// A block joins only from left to right, so the sides change places.
		s := sources[0]
		s.Join, s.On = mirrored(n.join), n.conditions
		return append(m.from(right), s)
	}
	s := m.source(right)
	s.Join, s.On = n.join, n.conditions
	return append(sources, s)
}

func mirrored(t plan.JoinType) plan.JoinType {
	switch t {
	case plan.LeftOuter:
		return plan.RightOuter
	case plan.RightOuter:
		return plan.LeftOuter
	}
	return t
}

func (m *blockMaker) source(n *node) *query.Source {
	if n.kind == scanNode {
		return &query.Source{Pos: n.pos, Alias: n.source.Alias, Table: n.source.Table, Columns: n.source.Columns}
	}
	s := &query.Source{Pos: n.pos, Alias: "$hdt$_" + strconv.Itoa(m.aliases), Columns: slices.Clone(n.columns())}
	branches := []*node{n}
	if n.kind == unionNode {
		branches = n.inputs
	}
	for _, branch := range branches {
		s.Branches = append(s.Branches, toBlock(branch, m.aliases))
	}
	m.aliases++
	return s
}
