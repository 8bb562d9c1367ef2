package record

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/probe"
	"github.com/hivediff/hivediff/internal/server/embedded"
	"github.com/hivediff/hivediff/internal/server/hs2"
	"github.com/hivediff/hivediff/internal/testenv"
	"github.com/hivediff/hivediff/plan/explain"
)

const undoSetup = `
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.enforce.bucketing=true;
SET hive.merge.mapfiles=false;
SET hive.auto.convert.join=false;
SET hive.stats.fetch.column.stats=true;
CREATE TABLE src (k int);
CREATE TABLE plain (k int);
CREATE TABLE buckets (k int) CLUSTERED BY (k) INTO 2 BUCKETS;
CREATE TABLE days (k int) PARTITIONED BY (d int);
CREATE EXTERNAL TABLE outside (k int) LOCATION '/data/outside';
ALTER TABLE days ADD PARTITION (d=2) LOCATION '/data/elsewhere';
CREATE TABLE acid (b int, k int) PARTITIONED BY (d int) CLUSTERED BY (b) INTO 1 BUCKETS STORED AS ORC TBLPROPERTIES ('transactional'='true');
INSERT INTO TABLE src VALUES (1), (2);
FROM src INSERT INTO TABLE plain SELECT k INSERT INTO TABLE outside SELECT k INSERT INTO TABLE days PARTITION (d) SELECT k, k;
INSERT INTO TABLE acid PARTITION (d=1) SELECT k, k FROM src;
ANALYZE TABLE plain COMPUTE STATISTICS FOR COLUMNS;
`

// undoneWrite runs with 7 for the # in its SQL, is taken back, and runs with 3.
type undoneWrite struct {
	name string
	// since is the first major version that has such a write.
	since int
	setup string
	sql   string
	// want has the rows of each target after the second run.
	want []string
	// fails says that the first run fails.
	fails bool
}

var undoneWrites = []undoneWrite{
	{
		name: "several targets",
		sql: `FROM plain INSERT INTO TABLE plain SELECT k + # INSERT OVERWRITE TABLE outside SELECT k * #
			INSERT INTO TABLE buckets SELECT k + # INSERT OVERWRITE DIRECTORY '/data/new/export' SELECT #`,
		want: []string{"1 2 4 5", "3 6", "4 5", "3 3"},
	},
	{
		name: "partitions that are new or elsewhere",
		sql:  "INSERT OVERWRITE TABLE days PARTITION (d) SELECT k * #, if(k = 1, 2, #) FROM src",
		want: []string{"1,1 3,2 6,3"},
	},
	{
		name: "a failure after the first target is written",
		sql: `FROM src INSERT INTO TABLE days PARTITION (d=#) SELECT min(k)
			INSERT INTO TABLE plain SELECT if(assert_true(max(k) > # - 3) IS NULL, max(k), 0)`,
		want:  []string{"1,1 1,3 2,2", "1 2 2"},
		fails: true,
	},
	{
		name:  "a partition that gets its table's new format",
		setup: "ALTER TABLE days SET FILEFORMAT SEQUENCEFILE",
		sql:   "INSERT OVERWRITE TABLE days PARTITION (d=1) SELECT k * # FROM src",
		want:  []string{"3,1 6,1 2,2"},
	},
	{
		name: "a new table",
		sql:  "CREATE TABLE made LOCATION '/data/made' AS SELECT k * # k FROM src",
		want: []string{"3 6"},
	},
	{
		name: "update",
		sql:  "UPDATE acid SET k = # WHERE b = # % 3 + 1",
		want: []string{"1,3,1 2,2,1"},
	},
	{
		name: "merge", since: 2,
		sql: `MERGE INTO acid USING (SELECT if(k = 1, # % 3 + 1, #) k FROM src) s ON acid.b = s.k
			WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (s.k, s.k, #)`,
		want: []string{"2,2,1 3,3,3"},
	},
	{
		name: "insert-only", since: 3,
		setup: "CREATE TABLE appended (k int) TBLPROPERTIES ('transactional'='true', 'transactional_properties'='insert_only')",
		sql:   "INSERT OVERWRITE TABLE appended SELECT k + # FROM src",
		want:  []string{"4 5"},
	},
}

func TestLiveAWriteIsTakenBackExactlyWithoutAJob(t *testing.T) {
	for _, release := range testenv.Releases(t) {
		t.Run(string(release), func(t *testing.T) {
			suite := suiteOf(t, undoSetup+"SELECT 1")
			r, server := startRecorder(t, release, suite)

			c := suite.Cases[0]
			failure, err := r.Walk(t.Context(), c, func(q *casefile.Query) error {
				if q.SQL != "SELECT 1" {
					return nil
				}
				for _, w := range undoneWrites {
					if release.Since(w.since, 0) {
						t.Run(w.name, func(t *testing.T) { w.test(t, r, server, c, q.Statement) })
					}
				}
				return nil
			})
			require.NoError(t, err)
			require.Nil(t, failure)
			t.Run("a temporary copy of the target", func(t *testing.T) { testTemporaryCopy(t, server) })
			t.Run("on a user's server", func(t *testing.T) { testNewPartitionsOnAUsersServer(t, server) })
		})
	}
}

// startRecorder returns a recorder on a server of its own. Both end with the test.
func startRecorder(t *testing.T, release hiveconf.Release, suite *casefile.Suite) (*Recorder, *embedded.Server) {
	server, err := embedded.Start(t.Context(), release, embedded.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, server.Close()) })
	r, err := New(server, suite, Options{})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.Close()) })
	return r, server
}

func suiteOf(t *testing.T, script string) *casefile.Suite {
	path := filepath.Join(t.TempDir(), "job.sql")
	require.NoError(t, os.WriteFile(path, []byte(script), 0o600))
	suite, err := casefile.Load([]string{path}, cases.Options{})
	require.NoError(t, err)
	return suite
}

// testTemporaryCopy runs a write again in a new session, as is done to confirm a difference.
func testTemporaryCopy(t *testing.T, server *embedded.Server) {
	const write = "INSERT INTO TABLE t SELECT k FROM kept"
	suite := suiteOf(t, `SET hive.mapred.mode=nonstrict; SET hive.stats.autogather=false; SET hive.merge.mapfiles=false;
		SET mapreduce.input.fileinputformat.input.dir.recursive=true; SET hive.mapred.supports.subdirectories=true;
		CREATE TABLE t (k int); INSERT INTO TABLE t VALUES (1); CREATE TEMPORARY TABLE kept AS SELECT k FROM t; `+write)
	r, err := New(server, suite, Options{})
	require.NoError(t, err)
	defer r.Close()
	c := suite.Cases[0]
	var rows []int
	_, err = r.Walk(t.Context(), c, func(q *casefile.Query) error {
		if q.SQL != write {
			return nil
		}
		p, err := r.Probe(t.Context(), c, q)
		require.NoError(t, err)
		for _, depth := range []probe.Depth{probe.Run, probe.Run | probe.Fresh} {
			result, err := p.Observe(t.Context(), q.Settings, depth)
			require.NoError(t, err)
			require.Nil(t, result.Error)
			rows = append(rows, int(result.Rows[0].Count))
		}
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, []int{2, 2}, rows)
}

func testNewPartitionsOnAUsersServer(t *testing.T, ours *embedded.Server) {
	server, err := hs2.Connect(t.Context(), ours.Config())
	require.NoError(t, err)
	defer server.Close()
	suite := suiteOf(t, `SET hive.stats.autogather=false; SET hive.stats.column.autogather=false; SET hive.merge.mapfiles=false;
		CREATE TABLE t (k int) PARTITIONED BY (d int);
		INSERT INTO TABLE t PARTITION (d=1) VALUES (1);
		INSERT INTO TABLE t PARTITION (d=2) SELECT k FROM t;
		INSERT INTO TABLE t PARTITION (d=2) SELECT k + 1 FROM t`)
	r, err := New(server, suite, Options{AllowWrites: true})
	require.NoError(t, err)
	defer r.Close()
	c := suite.Cases[0]
	var rows, jobs []int
	_, err = r.Walk(t.Context(), c, func(q *casefile.Query) error {
		if !strings.Contains(q.SQL, "SELECT") {
			return nil
		}
		e, err := r.Probe(t.Context(), c, q)
		require.NoError(t, err)
		for range 2 {
			before := jobsOf(t, ours)
			result, _, err := e.runQuery(t.Context(), q.Settings)
			require.NoError(t, err)
			require.Nil(t, result.Error)
			rows, jobs = append(rows, int(result.Rows[0].Count)), append(jobs, jobsOf(t, ours)-before)
		}
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, []int{2, 2, 4, 4}, rows)
	assert.Equal(t, []int{1, 1, 1, 3}, jobs, "only a write to a partition that was there needs the earlier writes again")
}

func (w undoneWrite) test(t *testing.T, r *Recorder, server *embedded.Server, c *casefile.Case, statement casefile.Statement) {
	ctx := t.Context()
	if statement.SQL = w.setup; w.setup != "" {
		require.NoError(t, r.change(ctx, statement))
	}
	statement.SQL = strings.ReplaceAll(w.sql, "#", "7")
	q := &casefile.Query{Statement: statement, Writes: true}
	tables, err := r.tables(ctx, c, q)
	require.NoError(t, err)
	session, err := server.Open(ctx)
	require.NoError(t, err)
	defer session.Close()
	for name, value := range readSettings(q.Settings) {
		require.NoError(t, set(ctx, session, name, value))
	}
	explained := func() string {
		text, failure, err := r.explainAs(ctx, "EXPLAIN", q, q.Settings)
		require.NoError(t, err)
		require.Nil(t, failure)
		return explain.Scrub(text)
	}
	plan, facts, files := explained(), targetFacts(t, session, q), warehouseFiles(t, server)

	e := r.newExecution(q, tables)
	first, _, err := e.runQuery(ctx, q.Settings)
	require.NoError(t, err)
	require.Equal(t, w.fails, first.Error != nil, first.Error)
	require.NotEqual(t, files, warehouseFiles(t, server), "the run leaves something to take back")

	jobs := jobsOf(t, server)
	require.NoError(t, e.end(ctx, nil, false))
	assert.Equal(t, facts, targetFacts(t, session, q))
	assert.Equal(t, files, warehouseFiles(t, server))
	assert.Equal(t, plan, explained())
	assert.Equal(t, jobs, jobsOf(t, server), "jobs that have run")

	q.SQL = strings.ReplaceAll(w.sql, "#", "3")
	second, _, err := e.runQuery(ctx, q.Settings)
	require.NoError(t, err)
	require.Nil(t, second.Error)
	for i, target := range e.analysis.Targets {
		read := "SELECT * FROM " + target.Table.SQL()
		if target.Directory != "" {
			read = e.relocate("dfs -cat " + target.Directory + "/0*")
		}
		assert.ElementsMatch(t, strings.Fields(w.want[i]), answer(t, session, read), read)
	}
	require.NoError(t, e.end(ctx, nil, false))
}

// targetFacts returns all that Hive tells of a write's tables, with their partitions and the statistics of the column k.
func targetFacts(t *testing.T, session hive.Session, q *casefile.Query) (facts []string) {
	facts = answer(t, session, "SHOW TABLES")
	for _, target := range hiveql.Analyze(q.SQL, q.Database).Targets {
		name := target.Table.Name
		if !slices.Contains(facts, name) {
			continue
		}
		table := answer(t, session, "DESCRIBE EXTENDED "+name)
		facts = append(facts, table...)
		if strings.Contains(strings.Join(table, ""), "partitionKeys:[]") {
			facts = append(facts, answer(t, session, "DESCRIBE FORMATTED "+name+" k")...)
			continue
		}
		for _, partition := range answer(t, session, "SHOW PARTITIONS "+name) {
			facts = append(facts, answer(t, session, "DESCRIBE EXTENDED "+name+" PARTITION ("+partition+")")...)
			// Hive 1 has another syntax for this, and gathers no such statistics in a write.
			rows, _, _ := session.Rows(t.Context(), "DESCRIBE FORMATTED "+name+" PARTITION ("+partition+") k")
			facts = append(facts, fmt.Sprint(rows))
		}
	}
	return facts
}

func answer(t *testing.T, session hive.Session, sql string) (lines []string) {
	t.Helper()
	rows, _, err := session.Rows(t.Context(), sql)
	require.NoError(t, err, sql)
	for _, row := range rows {
		var fields []string
		for _, value := range row {
			fields = append(fields, value.Text)
		}
		lines = append(lines, strings.Join(fields, ","))
	}
	return lines
}

// warehouseFiles returns the mode and content of each file and folder.
func warehouseFiles(t *testing.T, server hive.Server) map[string]string {
	files := map[string]string{}
	require.NoError(t, filepath.Walk(server.Info().Root+"/warehouse", func(path string, info os.FileInfo, err error) error {
		if err == nil {
			content, _ := os.ReadFile(path)
			files[path] = fmt.Sprintf("%v %q", info.Mode(), content)
		}
		return err
	}))
	return files
}

var jobStart = regexp.MustCompile(`Starting task \[Stage-\d+:MAPRED\]`)

func jobsOf(t *testing.T, server *embedded.Server) int {
	log, err := os.ReadFile(server.LogFile())
	require.NoError(t, err)
	jobs := len(jobStart.FindAll(log, -1))
	require.Positive(t, jobs)
	return jobs
}
