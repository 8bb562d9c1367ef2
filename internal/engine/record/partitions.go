package record

import (
	"context"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/plan/explain"
)

// fewPartitions is the most for which it costs less to print an extended plan each time than to compile a query again.
const fewPartitions = 30

// explainPlain returns a plain plan without paths and run ids. It adds the partitions that the scans read, which only an extended
// plan tells. That can be megabytes long, so cells whose plain plans are the same to the letter, with their filters and estimates,
// share one answer. If Hive cannot give it, the plan stays as it is, and the checks say that they have not compared partitions.
func (p *Live) explainPlain(ctx context.Context, q *casefile.Query, settings hiveconf.Settings) (string, *goldenfile.Failure, error) {
	wanted := !p.skipsPartitions && p.readsPartitions(q)
	var hooks []hook
	if wanted && lists.Sum(p.before, func(t catalog.Table) int { return len(t.Partitions) }) <= fewPartitions {
		hooks = []hook{twiceHook}
	}
	text, failure, err := p.explainAs(ctx, "EXPLAIN", q, settings, hooks...)
	if failure != nil || err != nil {
		return "", failure, err
	}
	plain, extended, _ := strings.Cut(text, twiceMark)
	if plain = p.secrets.Hide(explain.Scrub(plain)); !wanted || !strings.Contains(plain, "TableScan") {
		return plain, nil, nil
	}
	key := q.SQL + "\x00" + plain
	if p.partitioned[key] == "" {
		if extended == "" {
			if extended, failure, err = p.explainAs(ctx, "EXPLAIN EXTENDED", q, settings); failure != nil || err != nil {
				return plain, nil, err
			}
		}
		p.partitioned[key] = explain.AddPartitions(plain, p.secrets.Hide(extended))
	}
	return p.partitioned[key], nil, nil
}

// SkipPartitions says whether the plans from now on do without their partitions, which may take an EXPLAIN of their own.
func (p *Live) SkipPartitions(skip bool) { p.skipsPartitions = skip }

// readsPartitions reports whether a query may scan a partitioned table.
func (p *Live) readsPartitions(q *casefile.Query) bool {
	partitioned := func(t catalog.Table) bool { return len(t.PartitionColumns) > 0 }
	if !slices.ContainsFunc(p.before, partitioned) {
		return false
	}
	analysis := hiveql.Analyze(q.SQL, q.Database)
	return analysis.ChangesRows() || analysis.Action == "analyze" || slices.ContainsFunc(p.before, func(t catalog.Table) bool {
		named := func(name hiveql.TableName) bool { return strings.EqualFold(name.Name, t.Name) }
		return t.View != "" || partitioned(t) && slices.ContainsFunc(analysis.Reads, named)
	})
}
