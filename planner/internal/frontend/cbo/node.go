package cbo

import (
	"iter"
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/frontend/query"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

type kind int

const (
	scanNode kind = iota
	filterNode
	projectNode
	joinNode
	aggregateNode
	sortNode
	unionNode
)

// node is one relational operator. Fields that do not belong to its kind are zero.
type node struct {
	kind   kind
	pos    hiveql.Pos
	inputs []*node
	// source is a scan's table.
	source *query.Source
	// conditions are those of a filter or join.
	conditions []*scalar.Expr
	join       plan.JoinType
	// implied has the conditions that a join has already given to each input.
	implied [2][]*scalar.Expr
	// defs are what a project computes, or an aggregate's calls.
	defs []scalar.Def
	// keys are an aggregate's keys, or a union's columns. Each input of a union has the same number of columns.
	keys []*scalar.Column
	// aligned are the keys of an aggregate or a join in the order in which it shuffles by them, or nil.
	aligned []*scalar.Column
	order   []query.SortKey
	limit   *hiveql.Limit
}

func (n *node) input() *node { return n.inputs[0] }

func (n *node) columns() []*scalar.Column {
	switch n.kind {
	case scanNode:
		return n.source.Columns
	case projectNode, aggregateNode, unionNode:
		return slices.Concat(n.keys, scalar.Defined(n.defs))
	case joinNode:
		if !query.Filtering(n.join) {
			return slices.Concat(n.inputs[0].columns(), n.inputs[1].columns())
		}
	}
	return n.input().columns()
}

// passed returns the columns that a project passes on unchanged.
func (n *node) passed() []*scalar.Column {
	return scalar.Defined(lists.Keep(n.defs, func(d scalar.Def) bool { return d.Expr.Column == d.Column }))
}

// all yields the node and all below it.
func (n *node) all() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for stack := []*node{n}; len(stack) > 0 && yield(stack[0]); {
			stack = append(stack[1:], stack[0].inputs...)
		}
	}
}

// shuffles reports whether a stage must end before the node's rows can be shuffled.
func (n *node) shuffles() bool {
	return lists.Any(n.all(), func(below *node) bool {
		return below.kind == joinNode || below.kind == aggregateNode || below.kind == sortNode
	})
}

// rewrite applies a rule to every node, from the scans up, and returns what stands in n's place.
func (n *node) rewrite(rule func(*node) *node) *node {
	for i, input := range n.inputs {
		n.inputs[i] = input.rewrite(rule)
	}
	return rule(n)
}

func filter(input *node, conditions []*scalar.Expr) *node {
	if len(conditions) == 0 {
		return input
	}
	return &node{kind: filterNode, inputs: []*node{input}, conditions: conditions}
}

func project(input *node, defs []scalar.Def) *node {
	return &node{kind: projectNode, inputs: []*node{input}, defs: defs}
}

func keep(input *node, columns []*scalar.Column) *node { return project(input, scalar.PassOn(columns)) }

// keyPair returns the left and right operand of a condition that equates the two sides of a join.
func (n *node) keyPair(e *scalar.Expr) (left, right *scalar.Expr, ok bool) {
	if e.Op != scalar.Equal && e.Op != scalar.NullSafeEqual {
		return nil, nil, false
	}
	return n.operands(e)
}

// operands is like keyPair, for any comparison.
func (n *node) operands(e *scalar.Expr) (left, right *scalar.Expr, ok bool) {
	if !e.Op.Compares() {
		return nil, nil, false
	}
	for i, left := range e.Args {
		right := e.Args[1-i]
		if !left.Constant() && !right.Constant() && left.Within(n.inputs[0].columns()) && right.Within(n.inputs[1].columns()) {
			return left, right, true
		}
	}
	return nil, nil, false
}

func (n *node) isKey(e *scalar.Expr) bool {
	_, _, ok := n.keyPair(e)
	return ok
}

// equated returns the pairs of plain columns that a join equates, and whether it has no other condition.
func (n *node) equated() (left, right []*scalar.Column, only bool) {
	for _, e := range n.conditions {
		if l, r, ok := n.keyPair(e); ok && e.Op == scalar.Equal && l.Column != nil && r.Column != nil {
			left, right = append(left, l.Column), append(right, r.Column)
		}
	}
	return left, right, len(left) == len(n.conditions)
}

// among returns the columns that are wanted, in their own order.
func among(columns, wanted []*scalar.Column) []*scalar.Column {
	return lists.Keep(columns, func(c *scalar.Column) bool { return slices.Contains(wanted, c) })
}

func sortExprs(order []query.SortKey) []*scalar.Expr {
	return lists.Map(order, func(key query.SortKey) *scalar.Expr { return key.Expr })
}
