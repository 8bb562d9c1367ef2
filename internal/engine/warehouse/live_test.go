package warehouse

import (
	"bytes"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/hivediff/hivediff/datagen"
	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/badinput"
	"github.com/hivediff/hivediff/internal/server/backend"
	"github.com/hivediff/hivediff/internal/testenv"
	"github.com/hivediff/hivediff/plan/catalog"
)

// live is a session on an empty warehouse.
type live struct {
	*testing.T
	server  hive.Server
	session hive.Session
}

func TestLiveWarehouse(t *testing.T) {
	for _, release := range testenv.Releases(t) {
		t.Run(string(release), func(t *testing.T) {
			server, err := backend.Start(t.Context(), release, backend.Options{})
			require.NoError(t, err)
			defer server.Close()
			for _, test := range []struct {
				name string
				run  func(live)
			}{
				{"text", testText}, {"through Hive", testThroughHive}, {"through SQL", testThroughSQL}, {"size only", testSizeOnly},
				{"sizes", testSizes}, {"describe", testDescribe}, {"partitions", testPartitionsAtOnce}, {"wipe", testWipe},
				{"storage handler", testHandler}, {"many sizes", testManySizes},
			} {
				t.Run(test.name, func(t *testing.T) {
					session, err := server.Open(t.Context())
					require.NoError(t, err)
					defer session.Close()
					require.NoError(t, Wipe(t.Context(), server, session))
					test.run(live{t, server, session})
				})
			}
		})
	}
}

func specs(t testing.TB, text string) []datagen.Table {
	t.Helper()
	var tables []datagen.Table
	require.NoError(t, yaml.Unmarshal([]byte(text), &tables))
	return tables
}

func (l live) run(statements ...string) {
	l.Helper()
	require.NoError(l, run(l.Context(), l.session, statements...))
}

func (l live) lines(sql string) []string {
	l.Helper()
	answer, err := Lines(l.Context(), l.session, sql)
	require.NoError(l, err)
	return answer
}

func (l live) describe(names ...string) catalog.Catalog {
	l.Helper()
	tables, err := Describe(l.Context(), l.session, "", names)
	require.NoError(l, err)
	return tables
}

// load loads tables, and checks that what Hive then says of them is what datagen foretold.
func (l live) load(text string) {
	l.Helper()
	tables := specs(l, text)
	require.NoError(l, Load(l.Context(), l.server, l.session, tables))
	facts, err := datagen.Facts(tables)
	require.NoError(l, err)
	for i, want := range facts {
		got := l.describe(want.Name)[0]
		if !tables[i].SizeOnly {
			require.NoError(l, Profile(l.Context(), l.session, &got))
		}
		want.External = want.External || l.server.Info().Release.Major() >= 4
		if want.Bytes == catalog.Unknown {
			assert.Positive(l, got.Bytes)
			forgetLengths(&got.Size)
			for i := range got.Partitions {
				forgetLengths(&got.Partitions[i].Size)
			}
		}
		assert.Equal(l, want, got)
	}
}

func forgetLengths(s *catalog.Size) {
	s.Bytes = catalog.Unknown
	if s.Statistics != nil {
		s.Statistics.RawDataSize, s.Statistics.TotalSize = catalog.Unknown, catalog.Unknown
	}
}

const everyType = `[a tinyint, b smallint, {name: c, type: int, keys: {zipf: 40, from: -9, nulls: 0.1, hot: {7: 20}}}, d bigint, e float, f double,
 "g decimal(9,2)", {name: h, type: varchar(9), keys: {uniform: 5, prefix: "é'", hot: {"a;b": 3}}}, i char(5),
 {name: j, type: boolean, keys: {uniform: 2, nulls: 0.2}}, k date, {name: l, type: timestamp, keys: {from: 86390}}, m binary, order string]`

const inlineRows = `columns: [i int, s string, d double, b boolean, t timestamp], partitionedBy: [p string],
 values: [[1, "", 1e10, true, "2024-03-01 09:00:00.5", "a b"], [null, "-", null, null, null, "x:y"], [3, "${x} \\ '\t", 0.5, false, null, "a b"]]`

func testText(l live) {
	before := l.lines("SET")
	l.load(`
- {name: typed, rows: 120, bytes: 12345, files: 2, columns: ` + everyType + `}
- {name: inline, ` + inlineRows + `}
- {name: empty, columns: [id int], external: true, skewed: {by: id, on: [7, 8]}}
- {name: basic, rows: 9, bytes: 99, statistics: basic, columns: [id int, pad], partitionedBy: [y int, dt date],
   partitions: [{values: [1, 2024-03-01], rows: 7}, {values: [2, 2024-03-02], rows: 2}]}
- {name: analysed, rows: 9, statistics: columns, columns: [id int, s]}`)
	assert.Subset(l, l.lines("SET"), slices.DeleteFunc(before, func(line string) bool {
		name, _, _ := strings.Cut(line, "=")
		return loadSettings[name]+fetchOnly[name] == "" && name != "hive.execution.engine"
	}))

	// A check that could not fail would be worth nothing.
	all, err := datagen.Prepare(specs(l, `[{name: analysed, rows: 10, statistics: columns, columns: [id int, s]}]`))
	require.NoError(l, err)
	wrong := loader{server: l.server, session: l.session, data: all[0], want: all[0].Facts()}
	assert.EqualError(l, wrong.verify(l.Context()), "bytes is 36 in Hive, but should be 42")
}

func testThroughHive(l live) {
	l.load(`
- {name: orc, format: orc, rows: 120, columns: ` + everyType + `, partitionedBy: [p int], partitions: [1, 2], statistics: basic}
- {name: parquet, format: parquet, rows: 30, files: 2, columns: [id int, s]}
- {name: bucketed, rows: 99, bytes: 999, columns: [{name: id, type: int, keys: {uniform: 30}}, pad], buckets: {count: 4, by: id, sortedBy: id}}`)
	// Sampling reads one file, and then keeps the rows that the release's own hash puts in that bucket.
	var sampled []string
	for _, bucket := range "1234" {
		sampled = append(sampled, l.lines("SELECT id FROM bucketed TABLESAMPLE (BUCKET "+string(bucket)+" OUT OF 4 ON id)")...)
	}
	assert.ElementsMatch(l, l.lines("SELECT id FROM bucketed"), sampled)
}

// unmanaged hides a server's files, as a user's server does.
type unmanaged struct{ hive.Server }

func (f unmanaged) Info() hive.Info { return hive.Info{Release: f.Server.Info().Release} }

func testThroughSQL(l live) {
	l.run("CREATE DATABASE scratch", "USE scratch")
	tables := specs(l, `
- {name: typed, rows: 8200, bytes: 999999, partitionedBy: [p string], partitions: [a, b], columns: `+everyType+`}
- {name: inline, `+inlineRows+`}`)
	require.NoError(l, Load(l.Context(), unmanaged{l.server}, l.session, tables))
	assert.ElementsMatch(l, []string{"typed", "inline"}, l.lines("SHOW TABLES"))
	all, err := datagen.Prepare(tables)
	require.NoError(l, err)
	for _, data := range all {
		facts := data.Facts()
		for _, f := range data.Files {
			var want bytes.Buffer
			require.NoError(l, data.Write(&want, f))
			folder := facts.PartitionName(data.Spec.Partitions[f.Partition].Values)
			got, err := os.ReadFile(filepath.Join(l.server.Info().Root, "warehouse", "scratch.db", facts.Name, folder, "000000_0"))
			require.NoError(l, err)
			assert.Equal(l, slices.Sorted(strings.Lines(want.String())), slices.Sorted(strings.Lines(string(got))))
		}
	}
	err = Load(l.Context(), unmanaged{l.server}, l.session, specs(l, `[{name: big, sizeOnly: true, bytes: 9, columns: [a]}]`))
	require.ErrorAs(l, err, new(*datagen.Error))
	assert.Error(l, Wipe(l.Context(), unmanaged{l.server}, l.session))
}

func testSizeOnly(l live) {
	tables := specs(l, `
- {name: big, sizeOnly: true, rows: 7000000000, bytes: 900000000000, rawDataSize: 5, format: orc, columns: [id int]}
- {name: parts, sizeOnly: true, rows: 30, bytes: 9000000000, files: 2, columns: [id int], partitionedBy: [p], partitions: [a, b]}
- {name: unmeasured, sizeOnly: true, bytes: 9000000000, columns: [id int]}`)
	require.NoError(l, Load(l.Context(), l.server, l.session, tables))
	assert.Contains(l, l.explain("SELECT count(id) FROM big"), "Num rows: 7000000000 ")
	assert.Contains(l, l.explain("SELECT count(id) FROM parts WHERE p = 'a'"), "Num rows: 15 ")
}

func (l live) explain(query string) string {
	l.run("SET hive.explain.user=false")
	return strings.Join(l.lines("EXPLAIN "+query), "\n")
}

func testSizes(l live) {
	const unknown = catalog.Unknown
	l.run("CREATE DATABASE shop",
		"CREATE TABLE shop.flat (id int) STORED AS PARQUET",
		"CREATE TABLE files_only (id int)",
		"CREATE TABLE fresh (id int) PARTITIONED BY (dt string, n int) STORED AS ORC",
		"CREATE EXTERNAL TABLE shared (id int) PARTITIONED BY (dt string)",
		"CREATE VIEW v AS SELECT id FROM fresh")
	apply := func(rows ...catalog.SizeRow) error { return ApplySizes(l.Context(), l.server, l.session, rows) }
	for _, table := range []string{"nowhere", "nowhere.flat", "fresh", "v"} {
		var bad *badinput.Error
		require.ErrorAs(l, apply(catalog.SizeRow{Table: table, File: "sizes.csv", Line: 3}), &bad, table)
		assert.Equal(l, 3, bad.Line)
	}
	l.run("ALTER TABLE shared ADD PARTITION (dt='a') PARTITION (dt='b') LOCATION '" + l.server.Info().Root + "/warehouse/elsewhere'")
	require.NoError(l, apply(
		catalog.SizeRow{Table: "Shop.Flat", NumRows: 5e9, RawDataSize: 9e12, TotalSize: 3e12},
		catalog.SizeRow{Table: "files_only", NumRows: unknown, RawDataSize: unknown, TotalSize: 77},
		catalog.SizeRow{Table: "fresh", Partition: "dt=09%3A00/n=1", NumRows: 10, RawDataSize: 100, TotalSize: 1e9},
		catalog.SizeRow{Table: "fresh", Partition: "n=2/dt=x", NumRows: 20, RawDataSize: 200, TotalSize: 2e9},
		catalog.SizeRow{Table: "shared", NumRows: 10, RawDataSize: 50, TotalSize: 60}))
	sizes := map[string]catalog.Size{}
	for _, t := range l.describe("shop.flat", "files_only", "fresh", "shared") {
		require.NotNil(l, t.Statistics, t.Name)
		t.Statistics.Accurate = false // Hive 1 marks them so, and the others do not.
		sizes[t.Name] = t.Size
	}
	size := func(files int, rows, raw, total int64) catalog.Size {
		return catalog.Size{Rows: unknown, Bytes: total, Files: files, Statistics: &catalog.Statistics{NumRows: rows, RawDataSize: raw, TotalSize: total}}
	}
	shared := size(2, 10, 50, 60)
	if l.server.Info().Release.Major() == 2 {
		shared.Statistics.TotalSize = 30 // The partition that was added empty keeps its 0, and Hive then goes by its files.
	}
	assert.Equal(l, map[string]catalog.Size{
		"flat": size(3, 5e9, 9e12, 3e12), "files_only": size(1, unknown, unknown, 77), "fresh": size(2, 30, 300, 3e9), "shared": shared,
	}, sizes)
	assert.Contains(l, l.explain("SELECT count(id) FROM fresh WHERE n = 2"), "Num rows: 20 ")
}

// testManySizes holds partitions that got their sizes together against partitions that each got Hive's own statement.
func testManySizes(l live) {
	rows := []catalog.SizeRow{
		{Partition: "dt=a", NumRows: 10, RawDataSize: 100, TotalSize: 70},
		{Partition: "dt=09%3A00 +'x", NumRows: 2e9, RawDataSize: 9e10, TotalSize: 5e9},
		{Partition: "dt=no rows", NumRows: catalog.Unknown, RawDataSize: 30, TotalSize: 20},
		{Partition: "dt=empty"},
	}
	parameters := map[string][]map[string]string{}
	for table, step := range map[string]int{"together": len(rows), "singly": 1} {
		l.run("CREATE TABLE " + table + " (id int) PARTITIONED BY (dt string)")
		for i := range rows {
			rows[i].Table = table
		}
		for batch := range slices.Chunk(rows, step) {
			require.NoError(l, ApplySizes(l.Context(), l.server, l.session, batch))
		}
		t := l.describe(table)[0]
		require.Len(l, t.Partitions, len(rows))
		for _, p := range t.Partitions {
			defined, err := definePartition(l.Context(), l.session, &t, p.Values)
			require.NoError(l, err)
			maps.DeleteFunc(defined.Parameters, func(name, _ string) bool { return strings.HasSuffix(strings.ToLower(name), "time") })
			parameters[table] = append(parameters[table], defined.Parameters)
		}
	}
	assert.Equal(l, parameters["singly"], parameters["together"])
	assert.Contains(l, l.explain("SELECT count(id) FROM together WHERE dt LIKE '09%'"), "Num rows: 2000000000 ")
}

func testDescribe(l live) {
	l.run("CREATE DATABASE shop",
		"CREATE TABLE shop.t (id int COMMENT 'a key', m map<string,int>, s string) CLUSTERED BY (id) SORTED BY (s DESC) INTO 2 BUCKETS "+
			"SKEWED BY (id, s) ON ((1, 'a, b'), (2, 'c')) STORED AS SEQUENCEFILE",
		"CREATE VIEW shop.inner_view AS SELECT id\n\tFROM\tshop.t",
		"CREATE VIEW v AS WITH c AS (SELECT id FROM shop.inner_view) SELECT id FROM c",
		"CREATE TEMPORARY TABLE brief (id int)")
	tables := l.describe("V", "c", "nowhere.c", "brief")
	require.Len(l, tables, 4)
	assert.True(l, tables[0].Temporary)
	assert.Equal(l, "default.v", tables[1].QualifiedName())
	assert.Equal(l, "SELECT `t`.`id`\n\tFROM\t`shop`.`t`", tables[2].View)
	t := tables[3]
	t.Statistics = nil // Releases differ over a new table's.
	assert.Equal(l, catalog.Table{
		Database: "shop", Name: "t", Format: catalog.Other, External: l.server.Info().Release.Major() >= 4, Size: catalog.Size{Rows: catalog.Unknown},
		Columns: []catalog.Column{{Name: "id", Type: "int"}, {Name: "m", Type: "map<string,int>"}, {Name: "s", Type: "string"}},
		Buckets: &catalog.Buckets{Count: 2, By: []string{"id"}, SortedBy: []string{"s"}, Descending: []string{"s"}},
		Skew:    &catalog.Skew{By: []string{"id", "s"}, On: [][]string{{"1", "a, b"}, {"2", "c"}}},
	}, t)

	// Files in subfolders count, as they do for the planner; without dfs, they count only from Hive 3 on.
	l.load(`[{name: nested, rows: 5, columns: [id int]}]`)
	folder := filepath.Join(l.server.Info().Root, "warehouse", "nested")
	require.NoError(l, writeFiles(context.Background(), folder, []string{"sub"}, []file{{folder: "sub", bytes: 100}}))
	assert.EqualValues(l, 110, l.describe("nested")[0].Bytes)
	l.run("SET hive.security.command.whitelist=set")
	_, err := countFolders(l.Context(), l.session, "file:"+folder, 0)
	require.True(l, refused(err), "dfs: %v", err)
	want := 10
	if l.server.Info().Release.Major() >= 3 {
		want = 110
	}
	assert.EqualValues(l, want, l.describe("nested")[0].Bytes)
}

// testPartitionsAtOnce holds what the server's own class says of partitions against what Hive says of each.
func testPartitionsAtOnce(l live) {
	l.run("CREATE TABLE t (id int) PARTITIONED BY (p string)",
		"ALTER TABLE t ADD PARTITION (p='a b:+') PARTITION (p='far') LOCATION '"+l.server.Info().Root+"/warehouse/far away'",
		"INSERT INTO TABLE t PARTITION (p='full') VALUES (1), (2)")
	t := &l.describe("t")[0]
	defined, err := definePartitions(l.Context(), l.session, t)
	require.NoError(l, err)
	require.Len(l, defined, 3)
	for _, p := range t.Partitions {
		want, err := definePartition(l.Context(), l.session, t, p.Values)
		require.NoError(l, err)
		got := defined[t.PartitionName(p.Values)]
		require.NotNil(l, got, p.Values)
		assert.Equal(l, want.Location, got.Location)
		assert.Equal(l, want.Statistics, got.Statistics)
	}
}

func testWipe(l live) {
	const udf = " AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper'"
	l.run("CREATE DATABASE shop", "CREATE TABLE shop.t (id int)", "CREATE FUNCTION shop.f"+udf, "CREATE FUNCTION g"+udf,
		"CREATE EXTERNAL TABLE t (id int)", "CREATE VIEW v AS SELECT id FROM t", "CREATE TEMPORARY TABLE t (id int)", "USE shop")
	require.NoError(l, Wipe(l.Context(), l.server, l.session))
	assert.Equal(l, []string{"default"}, l.lines("SHOW DATABASES"))
	assert.Empty(l, l.lines("SHOW TABLES"))
	left, err := os.ReadDir(filepath.Join(l.server.Info().Root, "warehouse"))
	require.NoError(l, err)
	assert.Empty(l, left)
	l.run("CREATE DATABASE shop", "CREATE FUNCTION shop.f"+udf, "CREATE FUNCTION g"+udf)
}
