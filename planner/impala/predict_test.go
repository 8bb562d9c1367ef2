package impala_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	plan "github.com/hivediff/hivediff/plan/impala"
	"github.com/hivediff/hivediff/planner/impala"
)

// exchanges lists the exchanges of a plan in the order of their making, each after the number of its input.
func exchanges(p *plan.Plan) string {
	nodes := p.Exchanges()
	slices.SortFunc(nodes, func(a, b *plan.Node) int { return a.ID - b.ID })
	var list []string
	for _, n := range nodes {
		text := strings.NewReplacer("exchange unpartitioned", "gather", "exchange ", "").Replace(n.Summary())
		list = append(list, fmt.Sprintf("%d %s", n.Input().ID, text))
	}
	return strings.Join(list, "; ")
}

var (
	a, b, c = scan(0, "a", 3, "1.00K"), scan(1, "b", 3, "1.00K"), scan(2, "c", 3, "1.00K")
	smallB  = scan(1, "b", 3, "10")
	ab      = join(3, "INNER JOIN", "a.x = b.x", a, b)
	leftAB  = join(3, "LEFT OUTER JOIN", "a.x = b.x", a, b)
	rightAB = join(3, "RIGHT OUTER JOIN", "a.x = b.x", a, b)
	small   = join(2, "INNER JOIN", "a.x = b.x", a, smallB)

	distinct = node("02:AGGREGATE [FINALIZE]; output: count(y); group by: x"+rows("9"), node("01:AGGREGATE; group by: x, y"+rows("99"), a))
	insert   = "WRITE TO HDFS [db.out, OVERWRITE=false, PARTITION-KEYS=(2020,x)]; partitions="
)

const shuffledAB = "0 hash(a.x); 1 hash(b.x); "

var predictions = []struct {
	name, sql, plan string
	in              impala.Input
	want            string
}{
	{name: "constants stay on one host", plan: node("00:UNION; constant-operands=1"), want: ""},
	{name: "a limit is repeated", plan: a + "   limit: 5\n", want: "0 gather, limit 5"},
	{name: "one node", plan: a, in: impala.Input{Options: map[string]string{"num_nodes": "1"}}, want: ""},

	{name: "a small side is broadcast", plan: small, want: "1 broadcast; 2 gather"},
	{name: "like sides are shuffled", plan: ab, want: shuffledAB + "3 gather"},
	{name: "one executor makes broadcasts cheap", plan: ab, in: impala.Input{Executors: 1}, want: "1 broadcast; 3 gather"},
	{name: "a tie takes the default", plan: join(2, "INNER JOIN", "a.x = b.x", a, scan(1, "b", 3, "250")), want: "1 broadcast; 2 gather"},
	{name: "one row past the tie", plan: join(2, "INNER JOIN", "a.x = b.x", a, scan(1, "b", 3, "251")), want: shuffledAB + "2 gather"},
	{name: "unknown rows take the default", plan: join(2, "INNER JOIN", "a.x = b.x", a, scan(1, "b", 3, "unavailable")),
		in: impala.Input{Options: map[string]string{"default_join_distribution_mode": "SHUFFLE"}}, want: shuffledAB + "2 gather"},
	{name: "a hash table past the limit", plan: small, in: impala.Input{Options: map[string]string{"broadcast_bytes_limit": "131"}}, want: shuffledAB + "2 gather"},
	{name: "a hash table within the limit", plan: small, in: impala.Input{Options: map[string]string{"mem_limit": "1kb"}}, want: "1 broadcast; 2 gather"},
	{name: "a single left side", plan: join(2, "INNER JOIN", "a.x = b.x", a+"   limit: 1000\n", smallB), want: "0 gather, limit 1000; 1 gather"},
	{name: "the side with more hosts probes", plan: join(2, "LEFT OUTER JOIN", "a.x = b.x", scan(0, "a", 1, "1.10K"), b), want: "1 hash(b.x); 0 hash(a.x); 2 gather"},
	{name: "a right nested loop join is turned", plan: node("02:NESTED LOOP JOIN [RIGHT OUTER JOIN]"+rows("9"), b, a), want: "1 broadcast; 2 gather"},
	{name: "a subplan is left alone", want: "1 gather", plan: node("01:SUBPLAN"+rows("9"), a,
		node("04:NESTED LOOP JOIN [RIGHT SEMI JOIN]"+rows("1"), node("03:UNNEST [a.list]"), node("02:SINGULAR ROW SRC")))},

	{name: "straight_join", sql: "select straight_join * from t a join t b on a.x = b.x",
		plan: join(2, "INNER JOIN", "a.x = b.x", scan(0, "a", 1, "1.10K"), b), want: "1 broadcast; 2 gather"},
	{name: "a bracket hint", sql: "select * from t a join [shuffle] t as b using (x)", plan: small, want: shuffledAB + "2 gather"},
	{name: "a comment hint on a view", sql: "with v(x) as (select x from t b) select * from t a join /* +BROADCAST */ v on a.x = v.x", plan: ab, want: "1 broadcast; 3 gather"},
	{name: "a line hint on a subquery", sql: "select * from t a join\n-- +shuffle\n(select * from db.t b) v on true", plan: small, want: shuffledAB + "2 gather"},
	{name: "a hint in a string is none", sql: "select '/* +shuffle */' from t a join t b", plan: small, want: "1 broadcast; 2 gather"},

	{name: "a join reuses an equal key", plan: join(4, "INNER JOIN", "b.x = c.x", ab, c), want: shuffledAB + "2 hash(c.x); 4 gather"},
	{name: "a join reuses a nullable key", plan: join(4, "INNER JOIN", "b.x = c.x", leftAB, c), want: shuffledAB + "2 hash(c.x); 4 gather"},
	{name: "keys are lined up", plan: join(4, "RIGHT OUTER JOIN", "a.y = c.y, a.x = c.x", join(3, "INNER JOIN", "a.x = b.x, a.y = b.y", a, b), c),
		want: "0 hash(a.x, a.y); 1 hash(b.x, b.y); 2 hash(c.x, c.y); 4 gather"},
	{name: "placed sides fuse, by their aliases", sql: "select * from (select x k, count(*) from t a group by x) v, (select x as j from t b group by x) w where k = j",
		plan: join(4, "INNER JOIN", "k = j", group(2, "x", a), group(3, "x", b)), want: "2 hash(x); 3 hash(x); 4 gather"},
	{name: "an alias tells two keys apart", sql: "select k from (select y as k, x as j from t a group by x, y) v group by j, k",
		plan: group(2, "j, k", group(1, "x, y", a)), want: "1 hash(x, y); 2 gather"},

	{name: "grouping on an equal key", plan: group(4, "b.x", ab), want: shuffledAB + "4 gather"},
	{name: "grouping on an equal key before IMPALA-2502", plan: group(4, "b.x", rightAB), in: impala.Input{Variant: impala.Before2502}, want: shuffledAB + "4 hash(b.x); 8 gather"},
	{name: "grouping on an equal key after IMPALA-2502", plan: group(4, "b.x", rightAB), in: impala.Input{Variant: impala.After2502}, want: shuffledAB + "4 gather"},
	{name: "grouping on the preserved side", plan: group(4, "b.x", rightAB), want: shuffledAB + "4 gather"},
	{name: "grouping on the nullable side", plan: group(4, "b.x", leftAB), want: shuffledAB + "4 hash(b.x); 8 gather"},
	{name: "grouping after a full join", plan: group(4, "a.x", join(3, "FULL OUTER JOIN", "a.x = b.x", a, b)), want: shuffledAB + "4 hash(a.x); 8 gather"},
	{name: "grouping after a null-safe join", plan: group(4, "b.x", join(3, "INNER JOIN", "a.x IS NOT DISTINCT FROM b.x", a, b)), want: shuffledAB + "4 hash(b.x); 8 gather"},
	{name: "grouping on more keys", plan: group(4, "a.x, a.y", ab), want: shuffledAB + "4 hash(a.x, a.y); 8 gather"},
	{name: "distinct shuffles twice", plan: distinct, want: "1 hash(x, y); 2 hash(x); 6 gather"},
	{name: "distinct shuffles once", plan: distinct, in: impala.Input{Options: map[string]string{"shuffle_distinct_exprs": "false"}}, want: "1 hash(x); 2 gather"},
	{name: "several classes", want: "1 hash(by_class(x, y), by_class(0, z)); 2 gather", plan: node("03:AGGREGATE [FINALIZE]; output: aggif(valid_tid(2,4) = 2, count(x))",
		node("02:AGGREGATE [FINALIZE]; Class 0;   output: count(x); Class 1;   output: count(y)",
			node("01:AGGREGATE; Class 0;   group by: x; Class 1;   group by: y, z", a)))},

	{name: "top-n", plan: node("01:TOP-N [LIMIT=5 OFFSET=2]; order by: x ASC", a), want: "1 merging gather, limit 5, offset 2"},
	{name: "a sort's offset", sql: "select x from t a order by x offset 7", plan: node("01:SORT; order by: x ASC", a), want: "1 merging gather, offset 7"},
	{name: "ties", plan: node("02:ANALYTIC; order by: x ASC", node("01:TOP-N; order by: x ASC; limit with ties: 3", a)), want: "1 gather"},
	{name: "a window on an equal key", plan: window(4, "x ASC NULLS LAST", "b.x", ab), want: shuffledAB + "5 gather"},
	{name: "a window on the nullable side", plan: window(4, "x ASC NULLS LAST", "a.x", rightAB), want: shuffledAB + "3 hash(a.x); 5 gather"},
	{name: "a window on a constant", plan: node("01:ANALYTIC; partition by: 1", a), want: "0 gather"},
	{name: "a top-n for each window", plan: node("02:ANALYTIC; partition by: x", node("01:TOP-N; partition by: x; order by: y ASC; partition limit: 2", a)), want: "1 hash(x); 2 gather"},
	{name: "windows share a shuffle", sql: "select f() over (partition by x, y), g() over (partition by y order by z) from t a",
		plan: window(3, "y ASC, z ASC", "y", window(1, "x ASC, y ASC", "x, y", a)), want: "0 hash(y); 4 gather"},
	{name: "a window narrows its block's grouping", sql: "select f() over (partition by y) from t a group by x, y",
		plan: window(2, "y ASC", "y", group(1, "x, y", a)), want: "1 hash(y); 3 gather"},
	{name: "a window leaves another block's grouping", sql: "select f() over (partition by y) from (select x, y from t a group by x, y) v",
		plan: window(2, "y ASC", "y", group(1, "x, y", a)), want: "1 hash(x, y); 5 hash(y); 3 gather"},
	{name: "a mixed union", plan: node("02:UNION", a, b+"   limit: 1\n"), want: "1 gather, limit 1; 3 random; 2 gather"},

	{name: "an insert into many partitions", plan: node(insert+"4", a), want: "0 hash(x)"},
	{name: "an insert into few partitions", plan: node(insert+"3", a), want: ""},
	{name: "an insert that is in place", plan: node(insert+"4", group(1, "x", a)), want: "1 hash(x)"},
	{name: "an insert with a hint", sql: "insert into out partition (y, x) [noshuffle] select * from t a", plan: node(insert+"4", a), want: ""},
	{name: "an insert into Kudu", plan: node("INSERT INTO KUDU [db.out]", a), want: "0 kudu"},
}

func TestPredict(t *testing.T) {
	for _, c := range predictions {
		t.Run(c.name, func(t *testing.T) {
			c.in.Query, c.in.Plan = c.sql, parse(t, c.plan)
			p, err := impala.Predict(c.in)
			require.NoError(t, err)
			assert.Equal(t, c.want, exchanges(p))
			assert.Equal(t, parse(t, c.plan), c.in.Plan, "the input has changed")
		})
	}
}

func TestPredictGivesFragments(t *testing.T) {
	p, err := impala.Predict(impala.Input{Plan: parse(t, rightAB)})
	require.NoError(t, err)
	assert.Equal(t, &plan.Fragment{ID: 2, Partition: "HASH(b.x)", Hosts: 3}, p.Root.Input().Fragment)
}

func TestPredictDeclines(t *testing.T) {
	for want, in := range map[string]impala.Input{
		"01:UNPIVOT is a kind of node":      {Plan: parse(t, node("01:UNPIVOT", a))},
		"no single-node plan":               {Plan: parse(t, node("01:EXCHANGE [UNPARTITIONED]", a))},
		"printed without its keys":          {Plan: parse(t, node("01:AGGREGATE [FINALIZE]", a))},
		"the plan prints no cardinalities":  {Plan: parse(t, join(2, "INNER JOIN", "x = y", a, node("01:SCAN HDFS [u]")))},
		"the query option mt_dop=8":         {Plan: parse(t, a), Options: map[string]string{"mt_dop": "8"}},
		"the query cannot be read":          {Plan: parse(t, a), Query: "select 'open"},
		"the sink BUFFERED DELETE FROM ICE": {Plan: parse(t, node("BUFFERED DELETE FROM ICEBERG [t]", a))},
	} {
		_, err := impala.Predict(in)
		var declined *impala.NotModelledError
		require.ErrorAs(t, err, &declined, want)
		assert.Contains(t, declined.Reason, want)
	}
}

func TestPredictNeedsAPlan(t *testing.T) {
	_, err := impala.Predict(impala.Input{Query: "select 1"})
	require.ErrorContains(t, err, "the input has no plan")
}

func FuzzPredictAndLint(f *testing.F) {
	for _, c := range predictions {
		f.Add(c.sql, c.plan)
	}
	f.Fuzz(func(t *testing.T, sql, text string) {
		found, _ := plan.Parse("plan", text)
		for _, f := range found {
			assert.LessOrEqual(t, len(impala.Lint(f.Plan)), len(f.Plan.Exchanges()))
			if p, err := impala.Predict(impala.Input{Query: sql, Plan: f.Plan, Variant: impala.Impala4}); err == nil {
				assert.LessOrEqual(t, len(impala.Lint(p)), len(p.Exchanges()))
				assert.Empty(t, plan.Diff(p, p))
			}
		}
	})
}
