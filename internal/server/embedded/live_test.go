package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/server/hs2"
	"github.com/hivediff/hivediff/internal/testenv"
)

// TestLiveServer runs everything on one server per release, since starts are dear.
func TestLiveServer(t *testing.T) {
	for i, release := range testenv.Releases(t) {
		t.Run(string(release), func(t *testing.T) {
			server, err := Start(t.Context(), release, Options{Progress: t.Output()})
			require.NoError(t, err)
			defer server.Close()

			for _, step := range []struct {
				name string
				run  func(*testing.T, *Server)
			}{
				{"first partitions", testFirstPartitions},
				{"put", testPut},
				{"values", testValues},
				{"long text", testLongText},
				{"columns of text", testColumnsOfText},
				{"errors", testErrors},
				{"backup stage", testBackupStage},
				{"write after a limit", testWriteAfterLimit},
				{"merge after a limit", testMergeAfterLimit},
				{"failed broadcast", testFailedBroadcast},
				{"transactions", testTransactions},
				{"privacy", testPrivacy},
				{"fence", testFence},
				{"other file systems", testOtherFileSystems},
				{"Tez port", testTezPort},
				{"LLAP", testLLAP},
				{"started by hand", testStartedByHand},
				{"deadline", testDeadline},
			} {
				t.Run(step.name, func(t *testing.T) { step.run(t, server) })
			}
			if i == 0 {
				t.Run("restart and exit", func(t *testing.T) { testRestartAndExit(t, server) })
			}
			require.NoError(t, server.Close())
			assert.NoDirExists(t, server.Info().Root)
		})
	}
}

func open(t *testing.T, server *Server) hive.Session {
	t.Helper()
	session, err := server.Open(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return session
}

// run returns the last statement's rows, with their fields joined by |, and its log.
func run(t *testing.T, session hive.Session, statements ...string) (rows []string, log string) {
	t.Helper()
	for _, sql := range statements {
		rows = nil
		result, err := session.Query(t.Context(), sql, func(row hive.Row) error {
			fields := make([]string, len(row))
			for i, value := range row {
				if fields[i] = value.Text; value.Null {
					fields[i] = "<null>"
				}
			}
			rows = append(rows, strings.Join(fields, "|"))
			return nil
		})
		require.NoError(t, err, sql)
		log = strings.Join(result.Log, "\n")
	}
	return rows, log
}

// testPut also makes the table n, of the numbers 1 to 2500 in two files.
func testPut(t *testing.T, server *Server) {
	source := t.TempDir()
	var files [2]strings.Builder
	for k := 1; k <= 2500; k++ {
		fmt.Fprintln(&files[k%2], k)
	}
	for i := range files {
		require.NoError(t, os.WriteFile(filepath.Join(source, fmt.Sprint("part", i)), []byte(files[i].String()), 0o644))
	}
	dir, err := server.Put(t.Context(), source, "data/n")
	require.NoError(t, err)
	spare, err := server.Put(t.Context(), source, "data/spare")
	require.NoError(t, err)

	session := open(t, server)
	rows, _ := run(t, session, "create external table n (k int) location '"+dir+"'", "select * from n")
	assert.Len(t, rows, 2500, "more than one batch")
	rows, _ = run(t, session, "dfs -count "+spare)
	assert.Regexp(t, `^\s*1\s+2\s+11393\s`, rows[0])
	rows, _ = run(t, session, "dfs -rm "+spare+"/part0", "dfs -ls -R "+spare)
	assert.Len(t, rows, 1)
	assert.FileExists(t, filepath.Join(source, "part0"))

	_, err = session.Query(t.Context(), "select * from n", func(hive.Row) error { return assert.AnError })
	require.ErrorIs(t, err, assert.AnError)
	run(t, session, "use default")
}

func testValues(t *testing.T, server *Server) {
	const sql = `select null, 'NULL', '', 'é日本', true, 1Y, 2S, 3L, cast(1.1 as float), 1.5e10 * k, cast(1.25 as decimal(5,2)),
		cast('x' as binary), interval '1' day, array(k), k, k, cast(null as int) from n where k = 1`
	session := open(t, server)
	rows, _ := run(t, session, sql)
	assert.Equal(t, []string{"<null>|NULL||é日本|true|1|2|3|1.1|1.5E10|1.25|x|1 00:00:00.000000000|[1]|1|1|<null>"}, rows)

	_, result, err := session.Rows(t.Context(), "select null v, cast(k as decimal(5,2)) d, cast(k as varchar(7)) c from n")
	require.NoError(t, err)
	assert.Equal(t, []hive.Column{{Name: "v", Type: "void"}, {Name: "d", Type: "decimal(5,2)"}, {Name: "c", Type: "varchar(7)"}}, result.Columns)
}

// testLongText reads text that fills a batch exactly, or takes several.
func testLongText(t *testing.T, server *Server) {
	session := open(t, server)
	rows, _ := run(t, session, "dfs -cat "+server.Info().Root+"/data/n/*")
	assert.Len(t, rows, 2500)

	columns := make([]string, 1000)
	for i := range columns {
		columns[i] = fmt.Sprintf("c%d int", i)
	}
	rows, _ = run(t, session, "create table wide ("+strings.Join(columns, ", ")+")", "describe wide")
	assert.Len(t, rows, 1000)
	rows, _ = run(t, session, "describe formatted wide")
	assert.Contains(t, strings.Join(rows[1000:], "\n"), "Num Buckets")

	rows, _ = run(t, session, "set hive.explain.user=false", "explain select count(*) from (select k from n"+strings.Repeat(" union all select k from n where k > 1", 60)+") u")
	require.Greater(t, len(rows), 1000)
	assert.Contains(t, strings.Join(rows[1000:], "\n"), "ListSink")
}

// testColumnsOfText holds the columns that a client remembers against those that a new one is told.
func testColumnsOfText(t *testing.T, server *Server) {
	session := open(t, server)
	for _, sql := range []string{
		"show tables", "show databases", "show tables 'nothing'", "show create table n", "describe n", "describe formatted n",
		"describe formatted n k", "describe function abs", "set x", "set hive.cbo.enable", "explain select 1", "explain extended select 2",
	} {
		fresh, err := (&hs2.Client{Config: server.Config()}).Open(t.Context())
		require.NoError(t, err)
		_, want, err := fresh.Rows(t.Context(), sql)
		require.NoError(t, errors.Join(err, fresh.Close()), sql)
		require.NotEmpty(t, want.Columns, sql)
		for range 2 {
			_, got, err := session.Rows(t.Context(), sql)
			require.NoError(t, err, sql)
			assert.Equal(t, want.Columns, got.Columns, sql)
		}
	}
	var failure *hive.StatementError
	_, err := session.Exec(t.Context(), "describe formatted n nope")
	require.ErrorAs(t, err, &failure)
	assert.False(t, failure.Compile, failure.Message)
}

func testErrors(t *testing.T, server *Server) {
	session := open(t, server)
	var failure *hive.StatementError

	_, err := session.Exec(t.Context(), "select nope from n")
	require.ErrorAs(t, err, &failure)
	assert.True(t, failure.Compile)
	assert.Regexp(t, `^SemanticException .*'nope'`, failure.Message)

	result, err := session.Exec(t.Context(), "select count(*) from n where assert_true(k < 7) is null or k = 1 or rand() < 0")
	require.ErrorAs(t, err, &failure)
	assert.False(t, failure.Compile)
	assert.Contains(t, failure.Message, "return code 2")
	assert.Contains(t, failure.Error(), "assertion failed", "in the message or, from the log, in the cause")
	assert.Contains(t, strings.Join(result.Log, "\n"), "Starting task [Stage-1:MAPRED]")
}

func testBackupStage(t *testing.T, server *Server) {
	rows, log := run(t, open(t, server),
		"set hive.execution.engine=mr",
		"set hive.auto.convert.join.noconditionaltask=false",
		"set hive.mapjoin.check.memory.rows=100",
		"set hive.mapjoin.localtask.max.memory.usage=0.0001",
		"select a.k from n a join n b on a.k = b.k * 2")
	assert.Len(t, rows, 1250)
	assert.Regexp(t, `(?s)is selected by condition resolver.*Starting task \[Stage-\d+:MAPREDLOCAL\].*`+
		`Execute BackupTask.*Starting task \[Stage-1:MAPRED\]`, log)
}

// The metastore of a new server must have a place for the column statistics of partitions.
func testFirstPartitions(t *testing.T, server *Server) {
	rows, _ := run(t, open(t, server), "set hive.exec.dynamic.partition.mode=nonstrict",
		"create table parted (k int) partitioned by (p int)",
		"insert overwrite table parted partition (p) values (1, 1), (2, 2)", "select k from parted where p = 2")
	assert.Equal(t, []string{"2"}, rows)
}

// Both of these mappers stop early, which in one JVM would stop the readers of the next job too.
func testWriteAfterLimit(t *testing.T, server *Server) {
	rows, _ := run(t, open(t, server),
		"create table first (k int)", "create table second (k int)",
		"insert into table first values (1), (2), (3)",
		"set hive.execution.engine=tez",
		"insert into table second select * from first",
		"select * from second")
	assert.ElementsMatch(t, []string{"1", "2", "3"}, rows)
}

// The join's task must not take Tez's only slot from a second attempt at the small side.
func testFailedBroadcast(t *testing.T, server *Server) {
	session := open(t, server)
	run(t, session, "create table few as select k from n where k < 3", "set hive.execution.engine=tez")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, err := session.Exec(ctx, "select n.k from n join (select k from few where assert_true(k < 0) is null) f on n.k = f.k")
	require.ErrorAs(t, err, new(*hive.StatementError))
}

func testMergeAfterLimit(t *testing.T, server *Server) {
	session := open(t, server)
	_, log := run(t, session,
		"set hive.execution.engine=mr",
		"set mapreduce.input.fileinputformat.split.maxsize=5800",
		"set hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat",
		"create table merged stored as rcfile as select * from n tablesample (1 rows)")
	require.Equal(t, 2, strings.Count(log, ":MAPRED]"), "a merge job follows the two mappers:\n%s", log)
	rows, _ := run(t, session, "select * from merged")
	assert.ElementsMatch(t, []string{"1", "2"}, rows)
}

func testTransactions(t *testing.T, server *Server) {
	rows, _ := run(t, open(t, server),
		"set hive.support.concurrency=true",
		"set hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager",
		"set hive.enforce.bucketing=true",
		"set hive.exec.dynamic.partition.mode=nonstrict",
		"set hive.stats.autogather=false",
		"create table acid (b int, k int) clustered by (b) into 1 buckets stored as orc tblproperties ('transactional'='true')",
		"insert into table acid select k, k from n where k < 3",
		"delete from acid where k = 1",
		"select k from acid")
	assert.Equal(t, []string{"2"}, rows)
}

func testPrivacy(t *testing.T, server *Server) {
	session := open(t, server)
	run(t, session, "set hive.execution.engine=tez", "select max(k + 1) from n") // Tez opens a port of its own
	assertOnLoopback(t, server, 1)

	config := server.Config()
	settings, _ := run(t, session, "set -v")
	assert.NotContains(t, strings.Join(settings, "\n"), config.Password)
	config.Password = "not the password"
	_, err := hs2.Connect(t.Context(), config)
	require.ErrorContains(t, err, "refused the login")
}

// assertOnLoopback checks, where the system tells, that the server has at least some listeners and that all are on 127.0.0.1.
func assertOnLoopback(t *testing.T, server *Server, least int) {
	t.Helper()
	if runtime.GOOS != "linux" {
		return
	}
	addresses := testenv.Listeners(server.process.cmd.Process.Pid)
	assert.GreaterOrEqual(t, len(addresses), least)
	for _, address := range addresses {
		assert.Equal(t, "127.0.0.1", address.Addr().String(), "the listener on port %d", address.Port())
	}
}

func testDeadline(t *testing.T, server *Server) {
	session := open(t, server)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	_, _, err := session.Rows(ctx, "select reflect('java.lang.Thread', 'sleep', 3600000L + k) from n")
	require.ErrorIs(t, err, hive.ErrTimeout)
	_, err = session.Exec(t.Context(), "show tables")
	assert.ErrorIs(t, err, hive.ErrLost)
}

func testRestartAndExit(t *testing.T, server *Server) {
	root := server.Info().Root
	require.NoError(t, server.Restart(t.Context()))
	assert.Equal(t, root, server.Info().Root)
	assert.NoDirExists(t, filepath.Join(root, "warehouse", "first"))
	session := open(t, server)
	tables, _ := run(t, session, "show tables")
	assert.Empty(t, tables)

	_, _, err := session.Rows(t.Context(), "select reflect('java.lang.System', 'exit', 3)")
	require.ErrorIs(t, err, hive.ErrLost)
	assert.ErrorContains(t, err, "told to exit")
}
