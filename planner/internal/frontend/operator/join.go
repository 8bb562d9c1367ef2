package operator

import (
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/frontend/query"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// joins joins the sources of a block.
func (b *builder) joins(block *query.Block, name string, inputs map[*query.Source]*Op) *Op {
	op := inputs[block.Sources[0]]
	if len(block.Sources) == 1 {
		return op
	}
	trees := b.joinTrees(block)
	for _, t := range trees {
		b.made += lists.Sum(t.sides, func(s *side) int { return len(s.before) })
	}
	for _, t := range trees {
		sides := []*Op{op}
		for _, s := range t.sides[1:] {
			sides = append(sides, inputs[s.source])
		}
		op = b.join(t, sides, &Join{Conditions: t.conditions, NullSafe: slices.Contains(t.nullSafe, true), Block: name, sources: block.Sources, left: t.left})
	}
	return op
}

// join builds one common join. Hive: SemanticAnalyzer.genJoinOperator.
func (b *builder) join(t *joinTree, inputs []*Op, j *Join) *Op {
	op := &Op{Kind: plan.JoinOperator, Join: j}
	t.unifyKeyTypes()
	available := slices.Clone(inputs)
	var outputs [][]Field
	for tag, s := range t.sides {
		b.checkReach(slices.Concat(s.keys, s.before, s.during), inputs[tag])
		for _, e := range s.before {
			inputs[tag] = filter(b.number(inputs[tag]), e)
			inputs[tag].Number = b.made
		}
		if tag > 0 && query.Filtering(s.source.Join) {
			inputs[tag] = keepDistinct(inputs[tag], s.source)
		} else {
			outputs = append(outputs, inputs[tag].Output)
		}
		b.number(inputs[tag])
	}
	for tag, s := range t.sides {
		input := inputs[tag]
		if !b.optimized && !t.outer() {
			input = dropNullKeys(input, t, s)
		}
		op.Inputs = append(op.Inputs, b.number(b.shuffleForJoin(input, t, tag)))
		j.Filters = append(j.Filters, s.during)
	}
	b.checkReach(t.residual, available...)
	op.Output = columnNames.renumber(outputs...)
	if t.outer() {
		j.Residual = t.residual
		return op
	}
	for _, e := range t.residual {
		op = filter(op, e)
	}
	return op
}

// checkReach declines where merging has moved a condition to before the join that brings in its columns. Hive fails there.
func (b *builder) checkReach(list []*scalar.Expr, inputs ...*Op) {
	for _, e := range list {
		if !e.Only(func(c *scalar.Column) bool {
			return slices.ContainsFunc(inputs, func(op *Op) bool { return op.gives(c) })
		}) {
			b.Add(e.Pos, "a condition that Hive misplaces when it merges joins")
		}
	}
}

func (t *joinTree) unifyKeyTypes() {
	for i := range t.sides[0].keys {
		common := scalar.Void
		for _, s := range t.sides {
			common = scalar.Common(common, s.keys[i].Type)
		}
		for _, s := range t.sides {
			s.keys[i] = s.keys[i].As(common)
		}
	}
}

// keepDistinct thins out the right side of a semi join on the map side. It has a key for each mention of a column, and
// the last one stands for the column from there on.
func keepDistinct(input *Op, s *query.Source) *Op {
	mentions := mentionsOf(s, s.On...)
	keys := lists.Map(mentions, scalar.Carry)
	for i, e := range mentions {
		if e.Among(mentions[i+1:]) {
			keys[i] = scalar.Define("", e)
		}
	}
	input = project(input, scalar.PassOn(scalar.Columns(scalar.Values(keys)...)))
	if len(keys) == 0 {
		return input
	}
	return groupBy(input, hashMode, keys, nil)
}

// mentionsOf returns each place where the expressions name a column of the source.
func mentionsOf(s *query.Source, expressions ...*scalar.Expr) (mentions []*scalar.Expr) {
	for _, e := range expressions {
		e.Find(func(e *scalar.Expr) bool {
			if slices.Contains(s.Columns, e.Column) {
				mentions = append(mentions, e)
			}
			return false
		})
	}
	return mentions
}

// dropNullKeys adds to the input's last filter, or makes one. Hive: SemanticAnalyzer.genNotNullFilterForJoinSourcePlan.
func dropNullKeys(input *Op, t *joinTree, s *side) *Op {
	var conditions []*scalar.Expr
	for i, key := range s.keys {
		tested := key.Column != nil && (key.Column.Partition && input.Kind != plan.Select || slices.Contains(scalar.Columns(input.Conditions...), key.Column))
		if !t.nullSafe[i] && !tested {
			conditions = append(conditions, scalar.Predicate(scalar.IsNotNull, key))
		}
	}
	if input.Kind == plan.Filter {
		input.Conditions = scalar.Union(input.Conditions, conditions...)
		return input
	}
	return filter(input, conditions...)
}

func (b *builder) shuffleForJoin(input *Op, t *joinTree, tag int) *Op {
	keys := t.sides[tag].keys
	s := &Shuffle{Keys: lists.Map(keys, scalar.Carry), Order: strings.Repeat("+", len(keys)), Partition: keys, Reducers: AnyReducers, Tag: tag}
	if len(keys) == 0 {
		s.Reducers = 1
		if b.RefuseCrossJoins {
			b.Add(t.sides[1].source.Pos, "Hive refuses a join without keys under hive.strict.checks.cartesian.product")
		}
	}
	return shuffleRows(input, s)
}
