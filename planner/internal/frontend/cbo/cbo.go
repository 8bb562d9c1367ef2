// Package cbo imitates Hive's cost-based optimizer wherever costs play no part. Hive: CalcitePlanner.
//
// As in Hive, query blocks become relational algebra, rules rewrite that, and the result becomes query blocks again.
// Where those blocks begin and end decides which joins can merge, and the order of the scans.
package cbo

import (
	"cmp"
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/frontend/dialect"
	"github.com/hivediff/hivediff/planner/internal/frontend/query"
	"github.com/hivediff/hivediff/planner/internal/rule"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

type optimizer struct {
	env.Log
	*dialect.Dialect
	// renames has the column that stands for each one that only renamed it.
	renames []scalar.Def
	// gaveUp reports a construct at which Hive's optimizer fails, and leaves the query as it was written.
	gaveUp bool
	// changed reports that a rule has fired in this round.
	changed bool
}

// Optimize returns the blocks that Hive goes on to plan, and whether the optimizer made them.
// Its error is an *env.Declined.
func Optimize(q *query.Query, d *dialect.Dialect) (block *query.Block, optimized bool, err error) {
	joins := q.Joins()
	reorders := len(joins) > 1 || q.JoinsInCTE && trait.CountsJoinsInCTEsTwice.In(d.Release)
	if !d.CBO || q.AvoidsCBO || trait.CBONeedsStatistics.In(d.Release) && !reorders {
		return q.Block, false, nil
	}
	o := &optimizer{Dialect: d}
	root := o.block(q.Block)
	if o.gaveUp {
		return q.Block, false, nil
	}
	o.checkAliases(root)
	root = o.push(root, nil)
	// Semi joins are never reordered, and two of them can only merge with each other.
	settled := trait.SinksSemiJoins.In(d.Release) && len(joins) == 2 && query.Filtering(joins[0].Join) && query.Filtering(joins[1].Join)
	if reorders && !settled && (trait.CBOGuessesStatistics.In(d.Release) || !missesStatistics(root)) {
		o.Add(joins[min(1, len(joins)-1)].Pos, "the order of these joins, which hangs on estimated costs; set hive.cbo.enable=false to keep it as written")
	}
	if trait.CBONeedsStatistics.In(d.Release) {
		return q.Block, false, o.Err()
	}
	o.checkSimplifications(root)
	for _, apply := range o.rules() {
		root = apply(root)
	}
	refused := d.RefuseCrossJoins && hasCrossJoin(root)
	if refused && !o.gaveUp && trait.AnalyzeLiftsStrictChecks.In(d.Release) && lists.Any(root.all(), (*node).mayBeAnalyzed) {
		o.Add(joins[0].Pos, "a cross join that Hive refuses unless an ANALYZE has run in the session; set hive.strict.checks.cartesian.product=false")
	}
	if err := o.Err(); err != nil {
		return nil, false, err
	}
	if o.gaveUp || refused {
		return q.Block, false, nil
	}
	return toBlock(root, 0), true, nil
}

func (o *optimizer) checkAliases(root *node) {
	first := map[string]string{}
	for n := range root.all() {
		if n.kind != scanNode || !trait.SharesScanAliases.In(o.Release) {
			continue
		}
		table := n.source.Table.QualifiedName()
		if first[table] = cmp.Or(first[table], n.source.Alias); first[table] != n.source.Alias {
			o.Add(n.pos, "a table with two aliases, of which this release's optimizer keeps only one")
		}
	}
}

// rules lists, in order, the rewrites.
func (o *optimizer) rules() []func(*node) *node {
	everywhere := func(enabled bool, rewrite func(*node) *node) func(*node) *node {
		return func(root *node) *node {
			if !enabled {
				return root
			}
			return root.rewrite(rewrite)
		}
	}
	return []func(*node) *node{
		everywhere(o.Tez != nil && o.Tez.RewriteDistinct && o.Applies(rule.ExpandDistinct), o.expandDistinct),
		o.placeFilters,
		everywhere(trait.DropsIdleAggregates.In(o.Release), o.checkAggregate),
		everywhere(trait.SinksSemiJoins.In(o.Release) && o.Applies(rule.SinkSemiJoin), o.sinkSemiJoin),
		everywhere(trait.ComputesBelowJoins.In(o.Release) && o.Applies(rule.ComputeBelowJoin), o.computeBelowJoin),
		everywhere(trait.DropsIdleSorts.In(o.Release) && o.Applies(rule.DropIdleSort), dropIdleSort),
		func(root *node) *node { return o.trim(root, root.columns()) },
		everywhere(o.Applies(rule.MergeProjects), mergeProjects),
		everywhere(true, limitSort),
		everywhere(o.Applies(rule.MergeProjects), mergeProjects),
		everywhere(trait.ProjectsAboveSorts.In(o.Release) && o.Applies(rule.MergeSorts), mergeSorts),
		everywhere(o.AntiJoinConversion && o.Applies(rule.MakeAntiJoin), o.makeAntiJoin),
		everywhere(o.Applies(rule.MergeProjectIntoAggregate), mergeProjectIntoAggregate),
		everywhere(o.Applies(rule.MergeProjects), mergeProjects),
		everywhere(o.Applies(rule.SwapJoin), swapJoin),
		everywhere(trait.SortsLimitedGroups.In(o.Release) && o.Applies(rule.SortLimitedGroups), o.sortLimitedGroups),
		everywhere(trait.AggregatesBelowJoins.In(o.Release) && o.Applies(rule.AggregateBelowJoin), o.aggregateBelowJoin),
		everywhere(o.SemiJoinConversion && o.Applies(rule.MakeSemiJoin), o.makeSemiJoin),
		everywhere(trait.SemiJoinsUnderAggregates.In(o.Release) && o.Applies(rule.DropDistinctUnderSemiJoin), dropDistinctUnderSemiJoin),
		func(root *node) *node { alignKeys(root, nil); return root },
		everywhere(trait.AlignsJoinKeys.In(o.Release) && o.Applies(rule.OrderJoinKeys), orderJoinKeys),
	}
}

// missesStatistics reports whether reordering is sure to ask for column statistics that are not there, and so to fail.
func missesStatistics(root *node) bool {
	for n := range root.all() {
		if n.kind != joinNode || n.join != plan.Inner || !slices.ContainsFunc(n.conditions, n.isKey) {
			continue
		}
		keys := scalar.Columns(lists.Keep(n.conditions, n.isKey)...)
		groupsBlindly := func(below *node) bool {
			return below.kind == aggregateNode && slices.ContainsFunc(below.keys, n.lacksStatistics)
		}
		if lists.Any(n.all(), groupsBlindly) || slices.ContainsFunc(keys, n.lacksStatistics) {
			return true
		}
	}
	return false
}

func (n *node) lacksStatistics(c *scalar.Column) bool {
	for scan := range n.all() {
		if s := scan.source; scan.kind == scanNode && slices.Contains(s.Columns, c) {
			return !s.Table.ColumnStatistics && !c.Partition && !n.prunes(s)
		}
	}
	return false
}

// prunes reports whether a condition below may leave a table no partition. Hive makes up the statistics of such a one.
func (n *node) prunes(s *query.Source) bool {
	partitioning := lists.Keep(s.Columns, func(c *scalar.Column) bool { return c.Partition })
	return lists.Any(n.all(), func(below *node) bool {
		return below.kind == filterNode && slices.ContainsFunc(below.conditions, func(e *scalar.Expr) bool { return e.Reads(partitioning) })
	})
}

// mayBeAnalyzed reports whether a node scans a table that has statistics.
func (n *node) mayBeAnalyzed() bool {
	if n.kind != scanNode {
		return false
	}
	t := n.source.Table
	return t.ColumnStatistics || t.Statistics != nil || slices.ContainsFunc(t.Partitions, func(p catalog.Partition) bool { return p.Statistics != nil })
}

func hasCrossJoin(root *node) bool {
	return lists.Any(root.all(), func(n *node) bool { return n.kind == joinNode && !slices.ContainsFunc(n.conditions, n.isKey) })
}
