package operator

import (
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/frontend/query"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// joinTree is one join of a block while its conditions are sorted out. Hive: QBJoinTree.
type joinTree struct {
	// previous is the join that gives the first input, or nil.
	previous *joinTree
	// left has all the sources that were written before the join.
	left []*query.Source
	// keySource is the one source on the left that the keys read, or nil.
	keySource  *query.Source
	sides      []*side
	conditions []plan.Condition
	nullSafe   []bool
	// residual is applied to joined rows.
	residual []*scalar.Expr
}

// side is one input of a join.
type side struct {
	// source is nil for the result of the previous join.
	source *query.Source
	keys   []*scalar.Expr
	// before filters the input. The join itself applies during, and pads the rows that fail.
	before, during []*scalar.Expr
}

func (t *joinTree) has(test func(plan.JoinType) bool) bool {
	return slices.ContainsFunc(t.conditions, func(c plan.Condition) bool { return test(c.Type) })
}

func (t *joinTree) outer() bool { return t.has(query.Outer) }

// readBy returns the sources that an expression reads.
func readBy(e *scalar.Expr, sources []*query.Source) []*query.Source {
	return lists.Keep(sources, func(s *query.Source) bool { return e.Reads(s.Columns) })
}

// reads reports which sides of a two-way join an expression reads.
func (t *joinTree) reads(e *scalar.Expr) (left, right bool) {
	isRead := func(s *query.Source) bool { return e.Reads(s.Columns) }
	return slices.ContainsFunc(t.left, isRead), isRead(t.sides[1].source)
}

// joinTrees returns the block's joins in the order in which they run.
func (b *builder) joinTrees(block *query.Block) []*joinTree {
	var trees []*joinTree
	var t *joinTree
	for i, s := range block.Sources[1:] {
		t = &joinTree{
			previous: t, left: block.Sources[:i+1], sides: []*side{{}, {source: s}},
			conditions: []plan.Condition{{Type: s.Join, Left: 0, Right: 1}},
		}
		if i == 0 {
			t.sides[0].source, t.keySource = block.Sources[0], block.Sources[0]
		}
		t.noteKeySources(lists.FlatMap(s.On, func(e *scalar.Expr) []*query.Source { return b.place(t, e) }))
		trees = append(trees, t)
	}
	if !t.outer() {
		b.takeKeysFromWhere(t, block.Where)
	}
	if b.MergeJoins {
		return b.merge(trees)
	}
	return trees
}

func (t *joinTree) noteKeySources(sources []*query.Source) {
	if len(sources) > 0 && !slices.ContainsFunc(sources, func(s *query.Source) bool { return s != sources[0] }) {
		t.keySource = sources[0]
	}
}

func isEquality(e *scalar.Expr) bool { return e.Op == scalar.Equal || e.Op == scalar.NullSafeEqual }

// separable reports whether a condition is an equality of which neither operand reads both sides.
func (t *joinTree) separable(e *scalar.Expr) bool {
	return isEquality(e) && !slices.ContainsFunc(e.Args, func(arg *scalar.Expr) bool {
		left, right := t.reads(arg)
		return left && right
	})
}

// place puts one condition of an ON clause where it belongs. For a key, it returns the sources on the left that it reads.
// Hive: SemanticAnalyzer.parseJoinCondition.
func (b *builder) place(t *joinTree, e *scalar.Expr) []*query.Source {
	kind := t.conditions[0].Type
	// Hive groups the right side by the columns in ON, but overlooks all but the first of an operand if they have their table's name.
	if query.Filtering(kind) && slices.ContainsFunc(e.Args, t.sides[1].isMentionedTwice) {
		b.Add(e.Pos, "a semi join with an operand that names several columns of the right side")
	}
	switch left, right := t.reads(e); {
	case t.separable(e):
		return b.placeEquality(t, kind, e)
	case e.Op == scalar.Or || left && right:
		if !trait.ResidualJoinConditions.In(b.Release) {
			b.Add(e.Pos, "this release refuses an ON clause with OR, or with an inequality between the sides")
		}
		if query.Filtering(kind) {
			b.Add(e.Pos, "a semi join on more than equalities and simple filters")
		}
		t.residual = append(t.residual, e)
	default:
		t.filterSide(kind, e, left)
	}
	return nil
}

func (s *side) isMentionedTwice(operand *scalar.Expr) bool {
	return len(mentionsOf(s.source, operand)) > 1
}

func (t *joinTree) filterSide(kind plan.JoinType, e *scalar.Expr, left bool) {
	s, kept := t.sides[1], query.KeepsRight(kind)
	if left {
		s, kept = t.sides[0], query.KeepsLeft(kind)
	}
	if kept {
		s.during = append(s.during, e)
	} else {
		s.before = append(s.before, e)
	}
}

// placeEquality makes an equality a key of this join or of an earlier one, or else a filter.
// Hive: SemanticAnalyzer.applyEqualityPredicateToQBJoinTree.
func (b *builder) placeEquality(t *joinTree, kind plan.JoinType, e *scalar.Expr) []*query.Source {
	left, right := t.reads(e)
	if left && right {
		l, r := e.Args[0], e.Args[1]
		if _, swapped := t.reads(l); swapped {
			l, r = r, l
		}
		t.sides[0].keys, t.sides[1].keys = append(t.sides[0].keys, l), append(t.sides[1].keys, r)
		t.nullSafe = append(t.nullSafe, e.Op == scalar.NullSafeEqual)
		return readBy(l, t.left)
	}
	p := t.previous
	if left && !query.KeepsLeft(kind) && !e.Args[0].Constant() && !e.Args[1].Constant() &&
		p != nil && (!p.outer() || trait.KeysCrossOuterJoins.In(b.Release)) && p.separable(e) && !p.readsRightOnly(e) {
		p.noteKeySources(b.placeEquality(p, kind, e))
		return nil
	}
	if e.Constant() && query.Filtering(kind) {
		b.Add(e.Pos, "a semi join on constants")
	}
	t.filterSide(kind, e, left)
	return nil
}

func (t *joinTree) readsRightOnly(e *scalar.Expr) bool {
	left, _ := t.reads(e)
	return !left
}

// takeKeysFromWhere gives comma joins their keys. The conditions stay in WHERE as well.
// Hive: SemanticAnalyzer.extractJoinCondsFromWhereClause.
func (b *builder) takeKeysFromWhere(t *joinTree, where []*scalar.Expr) {
	for _, e := range where {
		if t.separable(e) && !e.Args[0].Constant() && !e.Args[1].Constant() {
			t.noteKeySources(b.placeEquality(t, t.conditions[0].Type, e))
		}
	}
}

// maxOuterJoinInputs is the most inputs that Hive gives a join that is partly outer.
const maxOuterJoinInputs = 16

// merge folds later joins into earlier ones on the same keys. A join may pass joins of its own type on the way.
// Hive: SemanticAnalyzer.mergeJoinTree.
func (b *builder) merge(trees []*joinTree) []*joinTree {
	for i := 0; i < len(trees); i++ {
		target := trees[i]
		var passed plan.JoinType
		for j := i + 1; j < len(trees); j++ {
			node := trees[j]
			kind := node.conditions[0].Type
			if passed != "" && passed != kind || b.keptApart(node, target) {
				break
			}
			position, order := b.mergePosition(node, target)
			switch {
			case position < 0:
				passed = kind
			case len(target.sides) < maxOuterJoinInputs || !node.outer() && !target.outer():
				target.absorb(node, position, order)
				trees = slices.Delete(trees, j, j+1)
				j--
			}
		}
	}
	return trees
}

func (b *builder) keptApart(node, target *joinTree) bool {
	if trait.ResidualSemiJoinsStayApart.In(b.Release) {
		return len(node.residual)+len(target.residual) > 0 &&
			(node.outer() || target.outer() || node.has(query.Filtering) || target.has(query.Filtering))
	}
	return node.outer() && len(node.residual) > 0 || target.outer() && len(target.residual) > 0
}

// mergePosition returns the input of target that has the keys of node's left side, or -1. For each of that input's
// keys it also returns the index of node's. Hive: SemanticAnalyzer.findMergePos.
func (b *builder) mergePosition(node, target *joinTree) (position int, order []int) {
	switch {
	case node.keySource == nil && (!trait.MergesCrossJoins.In(b.Release) || node.outer() || target.outer()):
		return -1, nil
	case node.keySource != nil && node.keySource != target.keySource:
		position = slices.IndexFunc(target.sides[1:], func(s *side) bool { return s.source == node.keySource }) + 1
		if position == 0 {
			return -1, nil
		}
	}
	keys, wanted := node.sides[0].keys, target.sides[position].keys
	if len(keys) != len(wanted) || slices.ContainsFunc(keys, func(key *scalar.Expr) bool { return !slices.ContainsFunc(wanted, key.SpeltLike) }) {
		return -1, nil
	}
	order = lists.Map(wanted, func(key *scalar.Expr) int { return slices.IndexFunc(keys, key.SpeltLike) })
	if slices.Contains(order, -1) {
		return -1, nil
	}
	return position, order
}

// absorb makes a two-way join's right side one more input. Hive: SemanticAnalyzer.mergeJoins.
func (t *joinTree) absorb(node *joinTree, position int, order []int) {
	left, right := node.sides[0], node.sides[1]
	right.keys = lists.Map(order, func(i int) *scalar.Expr { return right.keys[i] })
	t.conditions = append(t.conditions, plan.Condition{Type: node.conditions[0].Type, Left: position, Right: len(t.sides)})
	t.sides = append(t.sides, right)
	for i := range t.nullSafe {
		t.nullSafe[i] = t.nullSafe[i] && node.nullSafe[i]
	}
	t.sides[position].during = append(t.sides[position].during, left.during...)
	for _, e := range left.before {
		if i := slices.IndexFunc(t.sides, func(s *side) bool { return s.source != nil && e.Within(s.source.Columns) }); i >= 0 {
			t.sides[i].before = append(t.sides[i].before, e)
		} else {
			t.residual = append(t.residual, e)
		}
	}
	t.residual = append(t.residual, node.residual...)
}
