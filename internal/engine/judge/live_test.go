package judge_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/harness"
	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/judge"
	"github.com/hivediff/hivediff/internal/server/embedded"
	"github.com/hivediff/hivediff/internal/server/hs2"
	"github.com/hivediff/hivediff/internal/testenv"
)

const bothWays = "hive.auto.convert.join=true,false"

func TestLiveRunner(t *testing.T) {
	for _, release := range testenv.Releases(t) {
		t.Run(string(release), func(t *testing.T) {
			server, err := embedded.Start(t.Context(), release, embedded.Options{})
			require.NoError(t, err)
			t.Cleanup(func() { assert.NoError(t, server.Close()) })

			t.Run("a user's server", func(t *testing.T) { testUsersServer(t, server) })
			t.Run("a user's partitions", func(t *testing.T) { testUsersPartitions(t, server) })
			t.Run("withheld rows", func(t *testing.T) { testWithheldRows(t, server) })
			t.Run("secrets", func(t *testing.T) { testSecrets(t, server) })
			t.Run("writes", func(t *testing.T) { testWrites(t, server) })
			t.Run("unit tests", func(t *testing.T) { testUnitTests(t, server) })
			t.Run("update and replay", func(t *testing.T) { testUpdateAndReplay(t, server) })
			t.Run("temporary tables", func(t *testing.T) { testTemporaryTables(t, server) })
			t.Run("chance and a rebuild", func(t *testing.T) { testRefilled(t, server) })
			t.Run("sizes", func(t *testing.T) { testSizes(t, server) })
			t.Run("lost pruning", func(t *testing.T) { testLostPruning(t, server) })
			t.Run("measured runs", func(t *testing.T) { testMeasuredRuns(t, server) })
			t.Run("withheld writes", func(t *testing.T) { testWithheldWrites(t, server) })
			t.Run("ties", func(t *testing.T) { testTies(t, server) })
			t.Run("fill", func(t *testing.T) { testFill(t, server) })
			t.Run("storage handlers", func(t *testing.T) { testStorageHandlers(t, server) })
			t.Run("a checkout of Hive", func(t *testing.T) { testCheckout(t, server) })
			t.Run("hang and crash", func(t *testing.T) { testHangAndCrash(t, server) })
		})
	}
}

func runAll(t *testing.T, path string, load cases.Options, options judge.Options) []harness.Cell {
	t.Helper()
	suite, err := casefile.Load([]string{path}, load)
	require.NoError(t, err)
	runner, err := judge.NewRunner(suite, options)
	require.NoError(t, err)
	defer func() { assert.NoError(t, runner.Close()) }()
	var cells []harness.Cell
	for _, c := range suite.Cases {
		result, err := runner.Run(t.Context(), c)
		require.NoError(t, err)
		cells = append(cells, result.Cells...)
	}
	require.NotEmpty(t, cells)
	return cells
}

func assertAll(t *testing.T, cells []harness.Cell, want harness.Status, checks ...string) {
	t.Helper()
	for _, cell := range cells {
		for _, check := range cell.Checks.All() {
			if strings.Contains(strings.Join(checks, " "), check.Name) {
				assert.Equal(t, want, check.Status, "%s of %s, %s: %s", check.Name, cell.Query, cell.Label(), check.Text())
			}
		}
	}
}

func writeFile(t *testing.T, dir, name, text string) string {
	path := filepath.Join(dir, name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// testWrites sees that every cell of a write starts from the same state, and that later queries see one run of it.
func testWrites(t *testing.T, server hive.Server) {
	cells := runAll(t, "testdata/live/writes.yaml", cases.Options{}, judge.Options{Server: server})
	assertAll(t, cells, harness.Pass, "rows", "expect")
}

// testUnitTests sees that no test finds the rows of another.
func testUnitTests(t *testing.T, server hive.Server) {
	dir := t.TempDir()
	for _, k := range []string{"1", "2"} {
		writeFile(t, dir, k+".yaml", "given: {t: [{k: "+k+"}]}\nquery: SELECT k FROM t\nexpect: {rows: [["+k+"]]}")
	}
	load := cases.Options{Setup: []string{writeFile(t, t.TempDir(), "ddl.sql", "CREATE TABLE t (k int);")}}
	cells := runAll(t, dir, load, judge.Options{Server: server})
	assert.Len(t, cells, 2)
	assertAll(t, cells, harness.Pass, "expect")
}

func testUpdateAndReplay(t *testing.T, server hive.Server) {
	const script = `CREATE TABLE t (k int); INSERT INTO TABLE t VALUES (1), (2), (2);
		SELECT x.k FROM t x JOIN t y ON x.k = y.k LIMIT 2;`
	dir := t.TempDir()
	path := writeFile(t, dir, "job.sql", script)
	load := cases.Options{Vary: []string{bothWays}}
	release := server.Info().Release
	assertAll(t, runAll(t, path, load, judge.Options{Server: server, Update: true}), harness.Pass, "model", "rows")
	assertAll(t, runAll(t, path, load, judge.Options{Release: release}), harness.Pass, "model", "rows")
	assertAll(t, runAll(t, path, load, judge.Options{Server: server}), harness.Pass, "golden")

	golden := filepath.Join(dir, "golden", "job", string(release)+".yaml")
	recorded, err := os.ReadFile(golden)
	require.NoError(t, err)
	assert.NotContains(t, string(recorded), server.Info().Root)

	writeFile(t, dir, "job.sql", strings.Replace(script, "t y", "nowhere y", 1))
	assertAll(t, runAll(t, path, load, judge.Options{Server: server, Update: true}), harness.Fail, "golden", "expect")
	after, err := os.ReadFile(golden)
	require.NoError(t, err)
	assert.Equal(t, string(recorded), string(after), "a failed run rewrites nothing")
}

func testSizes(t *testing.T, server hive.Server) {
	dir := t.TempDir()
	cells := runAll(t, writeFile(t, dir, "job.sql", "SELECT count(*) FROM f JOIN d ON f.k = d.k WHERE d.dt = '1'"), cases.Options{
		Setup: []string{writeFile(t, dir, "ddl.sql", "CREATE TABLE f (k int); CREATE TABLE d (k int) PARTITIONED BY (dt string);")},
		Sizes: writeFile(t, dir, "sizes.csv", "table,partition,numRows,rawDataSize,totalSize\nf,,9,9,9000000000\nd,dt=1,5,5,5000\nd,dt=2,7,7,70000000\n"),
		Vary:  []string{"hive.auto.convert.join.noconditionaltask.size=4999,5000"},
		Set:   []string{"hive.execution.engine=mr"},
	}, judge.Options{Server: server})
	assertAll(t, cells, harness.Pass, "model")
	assert.Contains(t, cells[0].Explain, "Conditional Operator")
	assert.NotContains(t, cells[1].Explain, "Conditional Operator")
}

func testHangAndCrash(t *testing.T, server hive.Server) {
	cells := runAll(t, "testdata/live/faults.yaml", cases.Options{}, judge.Options{Server: server, Timeout: 15 * time.Second})
	require.Len(t, cells, 3)
	assert.Contains(t, cells[0].Error, "no answer from Hive within 15s")
	assert.Contains(t, cells[1].Error, "told to exit")
	assertAll(t, cells[:2], harness.Fail, "expect")
	assertAll(t, cells[2:], harness.Pass, "expect")
}

// testUsersServer reaches the server as somebody else's, and holds what it says there against the native goldens.
func testUsersServer(t *testing.T, ours *embedded.Server) {
	server, err := hs2.Connect(t.Context(), ours.Config())
	require.NoError(t, err)
	defer server.Close()
	session, err := server.Open(t.Context())
	require.NoError(t, err)
	defer session.Close()
	_, err = session.Exec(t.Context(), "CREATE TABLE t30k (theirs int)")
	require.NoError(t, err)

	cells := runAll(t, "../../../cases/mapjoin/thresholds.yaml", cases.Options{}, judge.Options{Server: server, AllowWrites: true})
	assertAll(t, cells, harness.Pass, "model", "rows", "golden", "expect")

	cells = runAll(t, writeFile(t, t.TempDir(), "job.sql", "SELECT theirs FROM t30k"), cases.Options{}, judge.Options{Server: server})
	assert.Empty(t, cells[0].Error, "their table of the same name is still there")
	databases, _, err := session.Rows(t.Context(), "SHOW DATABASES")
	require.NoError(t, err)
	assert.Equal(t, []hive.Row{{{Text: "default"}}}, databases)
	_, err = session.Exec(t.Context(), "DROP TABLE t30k")
	require.NoError(t, err)
}
