package operator

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/frontend/dialect"
	"github.com/hivediff/hivediff/planner/internal/frontend/query"
	"github.com/hivediff/hivediff/planner/internal/rule"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

type builder struct {
	env.Log
	*dialect.Dialect
	// optimized reports that the blocks come from the cost-based optimizer, which has placed the filters already.
	optimized bool
	scans     []*Op
	partners  []partner
	target    *Target
	// reduced are the scans for which Hive begins a semijoin reduction.
	reduced []*Op
	// made is the last number that an operator has taken.
	made int
}

// Build returns the optimized operators of a query, which writes a target unless that is nil. It calls estimate only
// for Tez. Its error is an *env.Declined.
func Build(block *query.Block, target *Target, d *dialect.Dialect, optimized bool, estimate Estimator) (*Plan, error) {
	b := &builder{Dialect: d, optimized: optimized, target: target}
	result := b.block(block, "")
	if target != nil {
		result = b.convert(result, target)
	}
	if err := b.Err(); err != nil {
		return nil, err
	}
	sink := &Op{Kind: plan.FileSink, Inputs: []*Op{result}, Output: result.Output}
	if !optimized {
		if trait.FoldsNegations.In(d.Release) {
			foldNegations(sink)
		}
		if b.Applies(rule.CopyFiltersAcrossJoins) {
			copyFiltersAcrossJoins(sink)
		}
		if d.Tez != nil && !trait.DropsImpliedNullTests.In(d.Release) {
			b.simplifyFilters(sink)
		}
		b.foldConstants(sink, false)
		if b.Applies(rule.PushFilters) {
			b.push(sink, nil, true)
		}
	}
	b.checkFilters(sink)
	if !optimized {
		b.notePins(sink)
	}
	b.foldConstants(sink, true)
	b.prunePartitions(sink)
	dropEmptyFilters(sink)
	if d.Tez != nil && d.Tez.PrunePartitions {
		b.addPartnerTests(sink)
	}
	b.pruneColumns(sink, sink.Columns())
	p := &Plan{Sink: sink, Scans: b.scans, Limit: block.Limit, Optimized: optimized, Target: target}
	if target != nil {
		b.finishWrite(p)
	}
	if d.Tez == nil {
		b.finishForMapReduce(p)
	} else if err := b.finishForTez(p, estimate); err != nil {
		return nil, err
	}
	for op := range sink.All() {
		for _, input := range op.Inputs {
			input.Next = op
		}
	}
	return p, b.Err()
}

func (b *builder) finishForMapReduce(p *Plan) {
	if b.Deduplicate {
		b.deduplicate(p.Sink)
	}
	mergeSelects(p.Sink)
	if trait.PushesLimits.In(b.Release) {
		pushLimits(p.Sink)
	}
	b.checkTables(p.Sink)
	p.FromStatistics = b.answersFromStatistics(p.Sink)
}

// within returns the name of an alias inside the block of the given name.
func within(block, alias string) string {
	if block == "" {
		return alias
	}
	return block + ":" + alias
}

// block builds a block, whose name is empty for the outermost. Subqueries come first, then views and common
// table expressions, then tables.
func (b *builder) block(block *query.Block, name string) *Op {
	inputs := map[*query.Source]*Op{}
	tables, subqueries := lists.Split(block.Sources, func(s *query.Source) bool { return s.Table != nil })
	named, derived := lists.Split(subqueries, func(s *query.Source) bool { return s.Named })
	for _, s := range slices.Concat(derived, named) {
		inputs[s] = b.subquery(s, name)
	}
	for _, s := range tables {
		inputs[s] = b.number(b.scan(s, name))
	}
	op := filter(b.joins(block, name, inputs), block.Where...)
	if block.Grouping != nil {
		op = filter(b.group(op, block), block.Having...)
	}
	op = project(op, block.Select)
	op.Star = block.Star
	if block.Ordering != nil {
		op = sort(op, block.Ordering)
	}
	op = b.limit(op, block, name == "" && b.target == nil)
	op.endsBlock = true
	return b.number(op)
}

// number gives an operator and its new inputs their numbers, in the order in which Hive makes them.
func (b *builder) number(op *Op) *Op {
	if op.Number == 0 {
		for _, input := range op.Inputs {
			b.number(input)
		}
		b.made++
		op.Number = b.made
	}
	return op
}

func (b *builder) scan(s *query.Source, block string) *Op {
	virtualColumns := 3
	if trait.RowIsDeletedColumn.In(b.Release) {
		virtualColumns++
	}
	op := &Op{Kind: plan.TableScan, Scan: &Scan{Source: s, Input: within(block, s.Alias)}, Output: make([]Field, 0, len(s.Columns)+virtualColumns)}
	for _, c := range s.Columns {
		op.Output = append(op.Output, Field{c, c.Name})
	}
	// Nothing reads the virtual columns, but they count when a join numbers its own.
	virtual := make([]scalar.Column, virtualColumns)
	for i := range virtual {
		op.Output = append(op.Output, Field{Column: &virtual[i]})
	}
	b.scans = append(b.scans, op)
	return op
}

func (b *builder) subquery(s *query.Source, block string) *Op {
	if len(s.Branches) == 1 {
		return b.block(s.Branches[0], within(block, s.Alias))
	}
	union := &Op{Kind: plan.Union, Output: columnNames.of(scalar.PassOn(s.Columns))}
	for i, branch := range s.Branches {
		// Hive names the branches as if each UNION ALL had two.
		suffix := strings.Repeat("-subquery1", len(s.Branches)-1-i)
		if i > 0 {
			suffix += "-subquery2"
		}
		outer := block
		if trait.RenamesBlockOfUnion.In(b.Release) {
			outer = cmp.Or(block, "null") + suffix
		}
		input := b.block(branch, within(outer, s.Alias+suffix))
		var defs []scalar.Def
		for j, c := range input.Columns() {
			defs = append(defs, scalar.Def{Column: s.Columns[j], Expr: scalar.Ref(c).As(s.Columns[j].Type)})
		}
		if nearest(input, plan.Union, plan.ReduceSink).Kind == plan.Union {
			b.Add(branch.Pos, "a UNION ALL of a UNION ALL")
		}
		converted := project(input, defs)
		if slices.Equal(input.Types(), union.Types()) {
			converted.Number = input.Number // Hive makes none.
		}
		union.Inputs = append(union.Inputs, converted)
	}
	if b.Tez == nil || !trait.WrapsUnions.In(b.Release) || b.optimized {
		return b.number(union)
	}
	all := project(union, scalar.PassOn(s.Columns))
	all.Star = true
	return b.number(all)
}

// nearest returns the first operator, from op towards the scans, that is of one of the kinds or has no single input.
func nearest(op *Op, kinds ...plan.OperatorKind) *Op {
	for len(op.Inputs) == 1 && !slices.Contains(kinds, op.Kind) {
		op = op.Input()
	}
	return op
}

func sort(input *Op, o *query.Ordering) *Op {
	s := &Shuffle{Partition: o.Distribute, Reducers: AnyReducers, Tag: plan.NoTag, Sorts: o.Total}
	if o.Total {
		s.Reducers = 1
	}
	for _, key := range o.Keys {
		s.Keys = append(s.Keys, scalar.Carry(key.Expr))
		switch {
		case key.Descending && key.MovesNulls:
			s.Order += DownMovingNulls
		case key.Descending:
			s.Order += Down
		case key.MovesNulls:
			s.Order += UpMovingNulls
		default:
			s.Order += Up
		}
	}
	return project(shuffleRows(input, s), scalar.PassOn(input.Columns()))
}

// limit applies LIMIT in each task. Where the fetch stage cannot finish the job, one more reducer does.
// Hive: SemanticAnalyzer.genLimitMapRedPlan.
func (b *builder) limit(op *Op, block *query.Block, fetched bool) *Op {
	if block.Limit == nil {
		return op
	}
	op = limit(op, block.Limit)
	o := block.Ordering
	if o != nil && o.Total || !b.LimitTakesStage || fetched && (o == nil || o.Keys == nil) {
		return op
	}
	again := *cmp.Or(o, &query.Ordering{})
	op = sort(op, &again)
	op.Input().Shuffle.Reducers = 1
	return limit(op, block.Limit)
}
