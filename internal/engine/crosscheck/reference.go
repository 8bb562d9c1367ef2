package crosscheck

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/base/secret"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/probe"
	"github.com/hivediff/hivediff/internal/engine/record"
	"github.com/hivediff/hivediff/internal/engine/rowset"
	"github.com/hivediff/hivediff/plan"
)

const (
	mapSideAggregation = "hive.map.aggr"
	costBasedOptimizer = "hive.cbo.enable"
	predicatePushdown  = "hive.optimize.ppd"

	// smallTables is the size in bytes up to which a query's tables may be read without pruning their partitions.
	smallTables = 64 << 20
)

// concessions are what a reference run leaves as it is, in the order tried. Some SQL does not compile without them: grouping
// sets need the first, and many subqueries the second. Some fails on MapReduce.
var concessions = [][]string{
	nil, {mapSideAggregation}, {costBasedOptimizer}, {costBasedOptimizer, mapSideAggregation},
	{costBasedOptimizer, mapSideAggregation, predicatePushdown, "hive.optimize.constant.propagation"},
	{costBasedOptimizer, mapSideAggregation, predicatePushdown, "hive.optimize.constant.propagation", hiveconf.Engine},
}

// Reference returns Hive's plainest way to answer a query that has a plan under some settings, or nil if no plainer run
// than that gives rows.
func Reference(ctx context.Context, p *record.Live, q *casefile.Query, settings hiveconf.Settings) (*probe.Observation, error) {
	c := &check{probe: p, query: q, first: casefile.Cell{Settings: settings}}
	planned, err := p.Observe(ctx, settings, probe.Plan)
	if err == nil {
		_, err = c.findReference(ctx, planned)
	}
	return c.reference, err
}

// findReference runs the reference, given the first cell's plan. The reference has that cell's settings, since those may
// say what the query means, but not the varied ones, of which any may be to blame.
func (c *check) findReference(ctx context.Context, planned probe.Observation) (w goldenfile.Witness, err error) {
	names := slices.Concat(hiveconf.Switches(), c.first.Varied, []string{hiveconf.Engine})
	if c.defaults, err = c.probe.Defaults(ctx, slices.DeleteFunc(names, secret.Name)); err != nil {
		return w, err
	}
	sql := c.query.Under(c.first.Settings).SQL
	w.Role, w.Free = goldenfile.Reference, slices.DeleteFunc(slices.Clone(c.first.Varied), func(name string) bool {
		return c.query.Under(c.first.Settings.Without(name)).SQL != sql
	})
	w.Of = c.first.Settings.Without(w.Free...)
	inForce := c.defaults.With(w.Of.Only(c.defaults.Names()...))
	plain := inForce.SwitchedOff()
	if c.probe.Managed() && !strings.EqualFold(inForce[hiveconf.Engine], "mr") {
		plain[hiveconf.Engine] = "mr"
	}
	if !c.isSmall() {
		delete(plain, predicatePushdown)
	}
	if hasNotInSubquery(sql) {
		delete(plain, costBasedOptimizer)
	}
	for _, kept := range concessions {
		settings := w.Of.With(plain.Without(kept...))
		if maps.Equal(settings, c.first.Settings) {
			break
		}
		seen, usable, err := c.tryReference(ctx, settings, planned)
		if usable && err == nil {
			c.reference = &seen
		}
		if usable || err != nil || seen.Error != nil && seen.Error.Kind == goldenfile.Timeout {
			return w, err
		}
	}
	return w, nil
}

// hasNotInSubquery reports whether a NOT may negate an IN with a subquery. Without the cost-based optimiser, Hive loses rows
// there: it drops a NULL although the subquery is empty, and looks for a NULL also in rows that the correlation rules out.
// Hive: QBSubQuery.NotInCheck.
func hasNotInSubquery(sql string) bool {
	s, _ := hiveql.ReadSpan(sql)
	for _, level := range s.Levels() {
		for i, p := range level {
			if subquery := level.At(i + 1).Inner; p.Is("in") && level[:i].Index("not") >= 0 && subquery.At(0).Is("select") {
				return true
			}
		}
	}
	return false
}

// filtersOuterJoins reports whether a plan has an outer join that tests its rows after matching their keys, as
// for ON a.k = b.k AND a.v < b.v. Without the cost-based optimiser, Hive's common join loses and garbles such rows.
func filtersOuterJoins(graph *plan.Graph) bool {
	return slices.ContainsFunc(joinsOf(graph), func(j *plan.Join) bool {
		return j.Residual != "" && slices.ContainsFunc(j.Conditions, plan.Condition.IsOuter)
	})
}

func joinsOf(graph *plan.Graph) (joins []*plan.Join) {
	if graph == nil {
		return nil
	}
	for op := range graph.Operators() {
		if op.Kind == plan.JoinOperator {
			joins = append(joins, op.Join)
		}
	}
	return joins
}

// tryReference reports whether a run can serve as the reference: it gives rows, and they are in the query's order.
func (c *check) tryReference(ctx context.Context, settings hiveconf.Settings, planned probe.Observation) (seen probe.Observation, usable bool, err error) {
	// Without the optimiser, a join's condition may come only after a cross product that takes hours.
	if products := crossProducts(planned.Plan); products >= 0 {
		if seen, err = c.probe.Observe(ctx, settings, probe.Plan); err != nil || crossProducts(seen.Plan) > products {
			return seen, false, err
		}
		if settings[costBasedOptimizer] == "false" && c.first.Settings[costBasedOptimizer] != "false" && filtersOuterJoins(seen.Plan) {
			return seen, false, nil
		}
	}
	depth := probe.Run
	// Hive 4 may drop an ORDER BY of a position without the optimiser, and under a LIMIT only the pool shows that.
	if slices.ContainsFunc(c.probe.Rule(nil).Keys, func(key hiveql.OrderKey) bool { return key.Ordinal }) {
		depth |= probe.Evidence
	}
	seen, err = c.probe.Observe(ctx, settings, depth)
	return seen, seen.Error == nil && c.probe.Rule(settings).Check(seen.Result, "").Answer != rowset.Different, err
}

// crossProducts counts a plan's joins that have no key, a join and its backup apart. It is -1 for a plan with no join.
func crossProducts(graph *plan.Graph) int {
	joins := joinsOf(graph)
	if len(joins) == 0 {
		return -1
	}
	return len(lists.Keep(joins, func(j *plan.Join) bool {
		return !slices.ContainsFunc(j.Keys, func(keys []plan.Expression) bool { return len(keys) > 0 })
	}))
}

// isSmall reports whether the query's tables are ours, and small enough to be read whole.
func (c *check) isSmall() bool {
	var bytes int64
	for _, table := range c.probe.Input(nil).Tables {
		bytes += max(table.Bytes, 0)
	}
	return c.probe.Managed() && bytes <= smallTables
}
