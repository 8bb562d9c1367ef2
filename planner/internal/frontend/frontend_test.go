package frontend

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/env"
)

const threeTables = "select a.v from a join b on a.k = b.k\njoin c on b.j = c.j"

// On Hive 2.3, the joins are cross joins after an ANALYZE in the same session, and keep their keys without one.
func TestConstantJoinKeysOfAnalyzedTables(t *testing.T) {
	const sql = "select a.v from a join b on a.k = b.k join c on b.k = c.k where b.k = 5"
	baseline := func(settings ...string) error {
		in := sample{sql, settings}.input("2.3.10")
		in.Tables[1].Statistics = &catalog.Statistics{NumRows: 9}
		_, err := Baseline(in)
		return err
	}
	require.ErrorContains(t, baseline(), "unless an ANALYZE has run")
	require.NoError(t, baseline("hive.strict.checks.cartesian.product=false"))
}

func TestAFilterMayMixPartitionsWithSeveralOtherColumns(t *testing.T) {
	result, err := Baseline(sample{sql: "select v from pt where hr = 2 and k > 1 and v > 'a' or hr = 9 and k > 5 and v > 'b'"}.input("3.1.3"))
	require.NoError(t, err)
	assert.Contains(t, result.Graph.String(), "partitions of pt: 1 (ds=2020-01-01/hr=2)")
}

// The names are those of Hive's own EXPLAIN EXTENDED.
func TestFullAliasesInAUnion(t *testing.T) {
	for release, want := range map[string]string{"2.3.10": "null-subquery1:u-subquery1:a", "3.1.3": "u-subquery1:a"} {
		result, err := Baseline(sample{"select k from (select k from a union all select k from b) u", []string{"hive.cbo.enable=false"}}.input(release))
		require.NoError(t, err)
		assert.Equal(t, want, result.Graph.Stages[0].Vertices[0].Roots[0].Scan.Input)
	}
}

func TestKeysInDoubt(t *testing.T) {
	for sql, want := range map[string]bool{
		"select a.v from a join b on a.k = b.k where a.j > 1":                         false,
		"select b.j, count(*) from a join b on a.k = b.k group by b.j":                false,
		"select a.v from a join b on a.k = b.k where a.k > 1":                         true,
		"select k + 1, count(*) from a group by k + 1":                                true,
		"select k, count(distinct v), sum(distinct j) from a group by k":              true,
		"select b.j from a, b where b.m not in (1, 2) or b.k > 1 order by b.j":        true,
		"select k from a distribute by k":                                             true,
		"select k, count(*) from a group by k order by k desc limit 5":                true,
		"select b.v from (select j, k from a group by j, k) x join b on x.k = b.k":    true,
		"select b.j from a join b on a.k = b.k where a.j > 1 or b.m > 1 order by b.j": true,
	} {
		result, err := Baseline(sample{sql: sql}.input("4.0.1"))
		require.NoError(t, err, sql)
		assert.Equal(t, want, result.KeysInDoubt, sql)
	}
}

func TestDeclinesSayWhyAndWhere(t *testing.T) {
	doubling := "select k from a"
	for range 20 {
		doubling = "select k + k as k from (" + doubling + ") t"
	}
	branching := "with w0 as (select k from a)"
	for i := range 30 {
		branching += fmt.Sprintf(", w%d as (select x.k from w%d x, w%[2]d y)", i+1, i)
	}
	for _, c := range []struct{ release, setting, sql, want string }{
		{"4.0.1", "", threeTables, "2:6: the order of these joins"},
		{"4.0.1", "", "select rank() over (order by k) from a", "1:15: a window function"},
		{"4.0.1", "", "select 'open", "1:8: the string that starts here never ends"},
		{"4.0.1", "", "select k from nowhere", `1:15: nothing is known of the table "nowhere"`},
		{"4.0.1", "", "select k from a join b on a.j = b.j", "1:8: the column k is ambiguous"},
		{"4.0.1", "", "select v, count(*) from a group by k", "1:8: the column v is neither grouped nor aggregated"},
		{"4.0.1", "", "select explode(split(v, ',')) from a", "1:8: the function explode"},
		{"4.0.1", "", "select k from a where rand() < 0.5", "1:23: the function rand"},
		{"4.0.1", "", "select k from a where `=`(k)", "1:23: the function = with 1 arguments"},
		{"4.0.1", "", "select a.k from a join b on `<=>`(a.k)", "1:29: the function <=> with 1 arguments"},
		{"4.0.1", "", "select k from a where `not`(k > 1, k > 2)", "1:23: the function not with 2 arguments"},
		{"4.0.1", "", "select k from a where k in (select k from b)", "1:28: a subquery outside FROM"},
		{"4.0.1", "", "select /*+ STREAMTABLE(a) */ k from a", "1:1: the hint STREAMTABLE(a)"},
		{"4.0.1", "", "select k from a limit 0", "1:17: LIMIT 0"},
		{"4.0.1", "", "select a.v from a join b on a.k = b.k where a.k > 9 and b.k < 5", "may contradict each other"},
		{"4.0.1", "", "select a.v from a left join b on a.k = b.k and (a.j is null) is null", "an expression that Hive's optimizer may simplify"},
		{"3.1.3", "", "select a.v from a join b on if(a.j > 1, a.k, a.k) = b.k", "an expression that Hive's optimizer may simplify"},
		{"4.0.1", "", "select case k when 1 then j when 2 then j end from a", "an expression that Hive's optimizer may simplify"},
		{"4.0.1", "", "select k from pt where case when k > 1 then ds end like 'x%'", "a filter on partitions"},
		{"4.0.1", "hive.execution.engine=mr", "select coalesce(x.k, b.j) from (select k from a group by k) x, b", "other parts before the join"},
		{"4.0.1", "", "select x.k, b.j > 1, count(*) from (select k from a group by k) x join b on x.k = b.k group by x.k, b.j > 1", "an aggregation by an expression"},
		{"4.0.1", "hive.cbo.enable=false", "select a.v from a left semi join b on a.k = b.k and b.j + b.k > 1", "several columns of the right side"},
		{"4.0.1", "", "select v from a where coalesce(j, 0) > j", "a comparison of a value with itself"},
		{"4.0.1", "", "select k, 1 from a union all select k, 1 from b union all select k, j from c", "the first two select the same constant"},
		{"3.1.3", "", "select distinct n from (select m, sum(m) n from (select max(k) m from a) x group by m) y", "distinct already"},
		{"2.3.10", "", "select a.v from a join b on a.k = b.k join c on b.k = c.k where a.k = 5 and c.k in (5)", "a second condition on a join key"},
		{"3.1.3", "", "select k from pt where (hr > 1) is null", "a condition on the partitions of pt"},
		{"3.1.3", "", "with s as (select k from a order by k) select x.k from s x join (select k from s) y on x.k = y.k", "used at several depths"},
		{"3.1.3", "", "select a.v from a left join b on a.k = b.k where b.j is not null or b.j is not null", "may simplify"},
		{"3.1.3", "", "select a.v from a full join b on a.k = b.k where a.v like 'x%' and b.j > 1 or a.v = ''", "an OR with a LIKE"},
		{"1.2.0", "", "select k from pt where md5(ds) = 'x'", "1:24: a condition on the partitions of pt"},
		{"1.2.0", "", "select a.v from a join b on a.k < b.k", "1:29: this release refuses"},
		{"1.2.0", "", "select distinct pt.ds from pt join a on pt.hr = a.k", "hive.optimize.metadataonly"},
		{"2.3.10", "", "select a.v from a, b", "1:20: Hive refuses a join without keys"},
		{"3.1.3", "hive.optimize.union.remove=TRUE", "select k from a", "plans from SQL under hive.optimize.union.remove=true"},
		{"3.1.3", "", doubling, "more than 20000 terms"},
		{"3.1.3", "", "select k" + strings.Repeat("+k", 200) + " x from a group by k having 0 < x" + strings.Repeat("+x", 200), "more than 20000 terms"},
		{"3.1.3", "", branching + " select k from w30", "more than 100 tables and subqueries"},
		{"3.1.3", "", "select a.j from a join b on a.k = b.k order by j", "1:48: ORDER BY j, which names two columns"},
	} {
		_, err := Baseline(sample{c.sql, []string{c.setting}}.input(c.release))
		var declined *env.Declined
		require.ErrorAs(t, err, &declined, c.sql)
		assert.Contains(t, err.Error(), c.want)
	}
}

func TestTableFactsThatDecline(t *testing.T) {
	for want, c := range map[string]struct {
		sql    string
		change func(*catalog.Table)
	}{
		"the order of these joins": {threeTables, func(t *catalog.Table) { t.ColumnStatistics = true }},
		"from the statistics of a": {"select max(k) from a", func(t *catalog.Table) { t.ColumnStatistics = true }},
		"the sorted table a": {"select k, count(*) from a group by k", func(t *catalog.Table) {
			t.Buckets = &catalog.Buckets{Count: 2, By: []string{"k"}, SortedBy: []string{"k"}}
		}},
		"the view a": {"select k from a", func(t *catalog.Table) { t.View = "select k from a" }},
	} {
		in := sample{sql: c.sql}.input("2.3.10")
		_, err := Baseline(in)
		require.NoError(t, err, c.sql)
		for i := range in.Tables {
			c.change(&in.Tables[i])
		}
		_, err = Baseline(in)
		assert.ErrorContains(t, err, want)
	}
}

func TestCountComesFromAccurateStatistics(t *testing.T) {
	for _, c := range []struct {
		release, sql string
		external     bool
		stages       int
	}{
		{"1.2.0", "select count(*) from a", false, 2},
		{"2.3.10", "select count(*) from a", true, 1},
		{"3.1.3", "select count(1) from a", false, 1},
		{"3.1.3", "select count(*) from a where k > 1", false, 2},
		{"4.0.1", "select count(*) from a", true, 2},
	} {
		in := sample{sql: c.sql}.input(c.release)
		in.Tables[0].External, in.Tables[0].Statistics = c.external, &catalog.Statistics{NumRows: 5, Accurate: true}
		result, err := Baseline(in)
		require.NoError(t, err)
		assert.Len(t, result.Graph.Stages, c.stages, c)
	}
}

func TestPartitionsThatSurvive(t *testing.T) {
	for condition, want := range map[string]int{
		"ds = '2020-01-01'":                           2,
		"ds > date_sub('2020-01-02', 1)":              1,
		"substr(ds, -2) = '02' or hr = 2":             2,
		"ds like '2020-__-02%' and k > 1":             1,
		"hr = 2 or k > 1":                             3,
		"not (hr between 2 and 9) and day(ds) in (1)": 1,
		"concat(ds, 'x') <> '2020-01-01x'":            1,
		"hr % 2 = '0'":                                1,
		"ds = '1999'":                                 0,
	} {
		result, err := Baseline(sample{sql: "select v from pt where " + condition}.input("3.1.3"))
		require.NoError(t, err, condition)
		scan := result.Graph.Stages[0].Vertices[0].Roots[0].Scan
		assert.Len(t, scan.Partitions, want, condition)
		assert.Equal(t, want == 0, scan.Empty, condition)
	}
}

func BenchmarkBaseline(b *testing.B) {
	for _, joins := range []int{4, 16, 64} {
		var sql strings.Builder
		sql.WriteString("select t0.v from a t0")
		for i := 1; i <= joins; i++ {
			fmt.Fprintf(&sql, " join a t%d on t%[1]d.k = t%d.j", i, i-1)
		}
		in := sample{sql: sql.String()}.input("2.3.10")
		b.Run(fmt.Sprint(joins, " joins"), func(b *testing.B) {
			for b.Loop() {
				_, err := Baseline(in)
				require.NoError(b, err)
			}
		})
	}
}
