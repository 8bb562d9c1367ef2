package frontend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/frontend/statistics"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

const (
	none  = catalog.Unknown
	onTez = "hive.execution.engine=tez"
)

// tezSizes are the sizes of the tables of testdata/tez-tables.sql. The table z stays empty.
var tezSizes = []catalog.SizeRow{
	{Table: "a", NumRows: 100_003, RawDataSize: 3_141_592, TotalSize: 3_241_595},
	{Table: "b", NumRows: 4999, RawDataSize: 271_828, TotalSize: 276_827},
	{Table: "c", NumRows: 777, RawDataSize: none, TotalSize: 61_803},
	{Table: "e", NumRows: none, RawDataSize: none, TotalSize: 1_234_567},
	{Table: "big", NumRows: 7_000_000_019, RawDataSize: 900_000_000_007, TotalSize: 90_000_000_001},
	{Table: "pt", Partition: "ds=2020-01-01/hr=1", NumRows: 1013, RawDataSize: 20_011, TotalSize: 21_024},
	{Table: "pt", Partition: "ds=2020-01-01/hr=2", NumRows: 2027, RawDataSize: 50_021, TotalSize: 52_048},
	{Table: "pt", Partition: "ds=2020-01-02/hr=1", NumRows: 30_011, RawDataSize: 700_001, TotalSize: 730_012},
	{Table: "pn", Partition: "ds=2020-01-01", NumRows: none, RawDataSize: none, TotalSize: 40_009},
	{Table: "pn", Partition: "ds=2020-01-02", NumRows: none, RawDataSize: none, TotalSize: 90_001},
	{Table: "sa", NumRows: 29_000_003, RawDataSize: 1_450_000_001, TotalSize: 1_479_000_004},
	{Table: "sb", NumRows: 5000, RawDataSize: 150_001, TotalSize: 155_001},
	{Table: "sc", NumRows: 90_001, RawDataSize: 2_700_001, TotalSize: 2_790_002},
}

// tezColumns are the stored column statistics. The column sc.x has none.
var tezColumns = []struct {
	table, name                string
	distinct, nulls, low, high int64
	length                     float64
}{
	{"sa", "k", 4001, 1009, 1, 4500, 0},
	{"sa", "j", 97, 0, 0, 120, 0},
	{"sa", "v", 1_000_003, 290_001, 0, 0, 17.6},
	{"sa", "n", 20_000_001, 0, -5, 90_000_000, 0},
	{"sb", "k", 4987, 0, 1, 5000, 0},
	{"sb", "j", 31, 250, 10, 200, 0},
	{"sb", "w", 7, 0, 0, 0, 5.25},
	{"sb", "f", 1201, 3, 0, 100, 0},
	{"sc", "k", 7001, 17, 3, 9000, 0},
	{"sc", "v", 45_007, 0, 0, 0, 30},
}

// takesColumnStatistics reports whether a release lets ALTER TABLE set them.
func takesColumnStatistics(release string) bool { return release != "1.2.0" }

func tezMetastore(table *catalog.Table, column *catalog.Column) (*statistics.Figures, bool) {
	for _, c := range tezColumns {
		if c.table == table.Name && c.name == column.Name {
			return &statistics.Figures{
				Distinct: [2]int64{c.distinct, c.distinct}, Nulls: c.nulls, Low: fmt.Sprint(c.low), High: fmt.Sprint(c.high), Length: c.length,
			}, true
		}
	}
	return nil, true
}

// tezTables are the facts of testdata/tez-tables.sql.
func tezTables(t testing.TB, release string) catalog.Catalog {
	t.Helper()
	tables := catalog.Catalog{
		{Name: "a", Columns: columns("k int, j int, v string, n int")},
		{Name: "b", Columns: columns("k int, j int, v string, m bigint")},
		{Name: "c", Columns: columns("k int, j int, w string, p decimal(10,2), d date, t timestamp, f double, ok boolean, s varchar(20), y smallint")},
		{Name: "e", Columns: columns("k string, y string, x int")},
		{Name: "z", Columns: columns("k int, v string")},
		{Name: "big", Columns: columns("k bigint, j int, v string, tags array<string>")},
		{Name: "pt", Columns: columns("k int, v string"), PartitionColumns: columns("ds string, hr int")},
		{Name: "pn", Columns: columns("k int, v string"), PartitionColumns: columns("ds string")},
		{Name: "sa", Columns: columns("k int, j int, v string, n bigint")},
		{Name: "sb", Columns: columns("k int, j int, w string, f double")},
		{Name: "sc", Columns: columns("k int, v string, x int")},
		{Name: "sink", Columns: columns("k int, v string"), Format: catalog.Text},
		{Name: "sinkp", Columns: columns("k bigint, v string"), PartitionColumns: columns("ds string"), Format: catalog.ORC},
		{Name: "busy", View: "select k, count(*) total from b group by k"},
	}
	for i := range tables {
		table := &tables[i]
		_, err := table.Resize(slices.DeleteFunc(slices.Clone(tezSizes), func(row catalog.SizeRow) bool { return row.Table != table.Name }))
		require.NoError(t, err)
		table.External = release == "4.0.1"
		table.ColumnStatistics = takesColumnStatistics(release) && slices.Contains([]string{"sa", "sb", "sc"}, table.Name)
	}
	return tables
}

func (s sample) tezInput(t testing.TB, release string) Input {
	t.Helper()
	in := sample{s.sql, append(slices.Clone(s.settings), onTez)}.input(release)
	in.Tables, in.Database, in.Metastore = tezTables(t, release), "", tezMetastore
	return in
}

func checkTezSample(t *testing.T, release string, s sample, want string) {
	t.Helper()
	result, err := Baseline(s.tezInput(t, release))
	require.NoError(t, err, s.title())
	require.NoError(t, result.Graph.Validate(), s.title())
	assert.Equal(t, want, summarize(result.Graph), s.title())
}

func TestTezBaselinesMatchRecordings(t *testing.T) { replay(t, tezQueries, "tez-", checkTezSample) }

func TestTezDeclinesOnlyEstimatesThatFeedAJoin(t *testing.T) {
	const doubtful = "select k from a where case when j > 1 then n else k end = 2"
	_, err := Baseline(sample{sql: doubtful}.tezInput(t, "4.0.1"))
	require.NoError(t, err)
	_, err = Baseline(sample{sql: "select b.v from (" + doubtful + ") t join b on t.k = b.k"}.tezInput(t, "4.0.1"))
	require.ErrorContains(t, err, "Hive's estimate of")

	in := sample{sql: "select sa.v from sa join b on sa.k = b.k"}.tezInput(t, "4.0.1")
	in.Metastore = nil
	_, err = Baseline(in)
	assert.ErrorContains(t, err, "the figures in its column statistics are not known")
}

func TestTezDeclinesWhatCalciteSplitsAtAJoin(t *testing.T) {
	for _, condition := range []string{"b.m not between a.j and a.n", "b.m between a.j and 100", "7 between a.j and b.m", "b.m in (a.j, 7)"} {
		_, err := Baseline(sample{sql: "select " + condition + " from a join b on a.k = b.k"}.tezInput(t, "4.0.1"))
		assert.ErrorContains(t, err, "an expression over a join", condition)
	}
}

func TestWritesThatDecline(t *testing.T) {
	for _, c := range []struct{ setting, sql, want string }{
		{"", "insert into sink\nselect k, nothing from a", "2:11: "},
		{"", "create table made as\n select nothing from a", "2:9: "},
		{"", "insert into sink select k from a", "it needs 2 columns, and the query has 1"},
		{"", "insert into sink values (1, 'x')", "1:18: INSERT ... VALUES"},
		{"", "insert into sink (v, k) select v, k from a", "1:18: INSERT with a list of columns"},
		{"", "insert into nowhere select k from a", `nothing is known of the table "nowhere"`},
		{"", "insert overwrite directory 'out' select k from a", "INSERT into a directory"},
		{"", "from a insert into sink select k, v insert into z select j, v", "several INSERTs"},
		{"", "insert into sink select k, v from a union all select k, v from b", "a write of a UNION ALL"},
		{"", "insert into sinkp partition (ds) select k, v, v from a", "dynamic partitions"},
		{"", "create table b as select k from a", "which exists"},
		{"", "create temporary table made as select k from a", "anything but a plain table"},
		{"hive.merge.tezfiles=true", "create table made as select k from a", "a write under hive.merge.tezfiles=true"},
		{"hive.execution.engine=mr", "create table made as select k from a", "by mappers alone"},
	} {
		_, err := Baseline(sample{c.sql, []string{c.setting}}.tezInput(t, "4.0.1"))
		assert.ErrorContains(t, err, c.want, c.sql)
	}
}

// summarize returns a line for each vertex, with its edges, and its operators' kinds and estimates.
// It leaves out the operators that gather column statistics, for which the model has stand-ins.
func summarize(g *plan.Graph) string {
	var lines []string
	for _, stage := range g.Stages {
		lines = append(lines, strings.TrimSpace(fmt.Sprint(stage.ID, " ", stage.Kind, stage.Parents, " ", stage.Title, stage.Table)))
		byName := func(a, b *plan.Vertex) int { return cmp.Compare(a.Name, b.Name) }
		for _, v := range slices.SortedFunc(slices.Values(stage.Vertices), byName) {
			if stage.Kind != plan.Tez || len(v.Roots) == 0 {
				continue
			}
			var edges []string
			for _, e := range stage.Edges {
				if e.To == v.Name {
					edges = append(edges, fmt.Sprintf(" <- %s %s", e.From, strings.TrimSuffix(string(e.Type), "_EDGE")))
				}
			}
			slices.Sort(edges)
			var steps []string
			for op := range v.Roots[0].All() {
				if op.Grouping != nil && strings.Contains(fmt.Sprint(op.Grouping.Aggregations), "compute_") {
					steps = append(steps, "column statistics")
					break
				}
				steps = append(steps, summarizeOperator(op))
				if op.Sink != nil {
					break
				}
			}
			lines = append(lines, v.Name+strings.Join(edges, "")+": "+strings.Join(steps, ", "))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func summarizeOperator(op *plan.Operator) string {
	text := cmp.Or(op.Title, string(op.Kind))
	types := func(list []plan.Expression) []string {
		return slices.Sorted(slices.Values(lists.Map(list, func(e plan.Expression) string { return string(scalar.Type(e.Type).Base()) })))
	}
	switch {
	case op.Scan != nil:
		text = op.Scan.Alias
	case op.Grouping != nil:
		text = op.Grouping.Mode
	case op.Join != nil:
		text = fmt.Sprint(op.Join.Conditions)
	case op.Shuffle != nil && op.Shuffle.Tag != plan.NoTag:
		text = fmt.Sprint("input ", op.Shuffle.Tag, types(op.Shuffle.Keys), types(op.Shuffle.Values))
	case op.Pruning != nil:
		text = "prune " + op.Pruning.Vertex + " by " + op.Pruning.Column
	case op.Title == plan.TopNKeyTitle:
		text = fmt.Sprint("top ", op.Rows)
	}
	if op.Shuffle != nil && op.Shuffle.FixedReducers {
		text += " fixed"
	}
	if s := op.Statistics; s != nil {
		text += fmt.Sprintf(" =%d/%d%.1s", s.Rows, s.Bytes, s.Columns)
	}
	return text
}
