package casefile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// sent returns each statement of the suite as "file:line database: SQL".
func sent(s *Suite) []string {
	return lists.Map(s.statements(), func(st *Statement) string {
		return fmt.Sprintf("%s:%d %s: %s", filepath.ToSlash(st.File), st.Line, st.Database, strings.Join(strings.Fields(st.SQL), " "))
	})
}

func TestEachCallOfAShellScriptIsASession(t *testing.T) {
	suite := files{
		"jobs/a.sh": "#!/bin/sh\r\nexport ZONE=east\r\nhive --database shop --hiveconf hive.map.aggr=false --hiveconf hive.metastore.uris=thrift://m.invalid -d n=1 -f part.sql\r\n" +
			"hive -e \"\r\nselect 2\"\r\n",
		"jobs/part.sql": "CREATE TEMPORARY TABLE t (k int);\nSELECT ${n}, '${env:ZONE}';",
		"jobs/nightly":  "#!/usr/bin/env bash\nhive -e 'select 3'", "jobs/start.sh": "start-dfs.sh", "jobs/README": "hive -e 'select 4'",
	}.load(t, cases.Options{}, "jobs")
	assert.Equal(t, []string{
		"jobs/a.sh:3 default: CREATE DATABASE IF NOT EXISTS `shop`", "jobs/a.sh:3 default: USE `shop`", "jobs/part.sql:1 shop: CREATE TEMPORARY TABLE t (k int)",
		"jobs/part.sql:2 shop: SELECT 1, 'east'", "jobs/a.sh:3 shop: DROP TABLE `shop`.`t`", "jobs/a.sh:5 default: select 2", "jobs/nightly:2 default: select 3",
	}, sent(suite))
	queries := suite.Cases[0].Queries()
	assert.Equal(t, map[string]string{"hive.map.aggr": "false"}, map[string]string(queries[0].Settings))
	assert.Empty(t, queries[1].Settings)
}

var needy = files{
	"jobs/1.hql": "SELECT x FROM ${src}\nWHERE x = ${n} AND d = '{{ params.day }}';", "jobs/2.hql": "SELECT y FROM ${src};",
	"jobs/3.sh": `hive -e "SELECT '$1'"`, "jobs/4.sql": "SELECT '{{ ds }}';",
}

func TestAllMissingVariablesAreListedAtOnce(t *testing.T) {
	needy.enter(t)
	_, err := Load([]string{"jobs"}, cases.Options{})
	require.Error(t, err)
	assert.Equal(t, []string{
		"3 files cannot be run as they are:",
		"  jobs/1.hql:1: ${src}, the placeholder {{ params.day }} (line 2), ${n} (line 2) have no values",
		"  jobs/2.hql:1: ${src} has no value",
		"  jobs/3.sh:1: $1 has no value",
	}, strings.Split(err.Error(), "\n")[:4])

	suite, err := Options{SkipUnread: true}.Load([]string{"jobs"})
	require.NoError(t, err)
	assert.Equal(t, []string{"1", "2", "3"}, lists.Map(suite.Unread, func(u Unread) string { return u.Name }))
	assert.Equal(t, []string{"jobs/4.sql:1 default: SELECT '2026-06-17'"}, sent(suite))
	_, err = Options{SkipUnread: true}.Load([]string{"jobs/2.hql", "jobs/4.sql"})
	require.ErrorContains(t, err, "${src} has no value", "a file that is named is never left out")
}

func TestTheWrittenFileOfVariablesCanBeFilledIn(t *testing.T) {
	needy.enter(t)
	require.NoError(t, os.WriteFile("vars.yaml", []byte("# mine\njobs/2.hql:\n  src: b\n"), 0o600))
	_, err := Options{Options: cases.Options{Vars: "vars.yaml"}, WriteVars: "vars.yaml"}.Load([]string{"jobs"})
	require.ErrorContains(t, err, "vars.yaml: written")
	written, _ := os.ReadFile("vars.yaml")
	assert.Contains(t, string(written), "# mine")
	filled := strings.NewReplacer("src: #", "src: a #", "n: #", "n: 007 #", "1: #", "1: east #", "all:", "all: {day: today, src: z}").Replace(string(written))
	require.NoError(t, os.WriteFile("vars.yaml", []byte(filled+"jobs/4.*: skip\n"), 0o600))
	suite, err := Load([]string{"jobs"}, cases.Options{Vars: "vars.yaml"})
	require.NoError(t, err, filled)
	assert.Equal(t, []string{
		"jobs/1.hql:1 default: SELECT x FROM a WHERE x = 007 AND d = 'today'", "jobs/2.hql:1 default: SELECT y FROM b", "jobs/3.sh:1 default: SELECT 'east'",
	}, sent(suite))

	_, err = Options{WriteVars: "jobs/2.hql"}.Load([]string{"jobs"})
	require.ErrorContains(t, err, "would replace this file")
}

func TestAFaultyFileOfVariablesIsRefused(t *testing.T) {
	for content, want := range map[string]string{
		"day: 1": "v.yaml:1: day must be a job", "gone.sql: {a: 1}": "there is no job or folder gone.sql", "all:\n  a: [1]": "v.yaml:2: the value of a is no text", "- a": "no file of variables",
	} {
		files{"a.sql": "SELECT 1;", "v.yaml": content}.enter(t)
		_, err := Load([]string{"a.sql"}, cases.Options{Vars: "v.yaml"})
		assert.ErrorContains(t, err, want)
	}
}

func TestAzkabansFilesGiveValues(t *testing.T) {
	suite := files{
		"flow/a.job": "type=command\ncommand=hive -hivevar table=${db}.t -f a.sql\n", "flow/flow.properties": "db=shop\nlimit=5\n",
		"flow/a.sql": "SELECT * FROM ${table};", "flow/b.sh": `hive -e "SELECT ${limit}"`,
	}.load(t, cases.Options{}, "flow")
	assert.Equal(t, []string{"flow/a.sql:1 default: SELECT * FROM shop.t", "flow/b.sh:1 default: SELECT 5"}, sent(suite))
}

func TestASetupFolderRunsInAnOrderThatWorks(t *testing.T) {
	suite := files{
		"ddl/a_view.sql": "CREATE VIEW d.v AS SELECT * FROM d.copy;", "ddl/b_copy.sql": "USE d; CREATE TABLE copy LIKE t;",
		"ddl/c_table.sql": "CREATE DATABASE IF NOT EXISTS d; CREATE TABLE d.t (k int);", "ddl/d_drop.sql": "DROP TABLE IF EXISTS `d.t`;",
		"ddl/z_reset.ddl": "DROP DATABASE IF EXISTS d CASCADE; CREATE DATABASE d;", "job.sql": "SELECT 1;",
		"ddl/source.sql": "CREATE TABLE t (k int) ENGINE=InnoDB;", "ddl/b_child.sql": "CREATE TABLE d.child (k int REFERENCES d.copy(k) DISABLE);",
	}.load(t, cases.Options{Setup: []string{"ddl"}}, ".")
	assert.Equal(t, []string{"z_reset.ddl", "d_drop.sql", "c_table.sql", "b_copy.sql", "a_view.sql", "b_child.sql", "job.sql"},
		lists.Union(nil, lists.Map(suite.statements(), func(st *Statement) string { return filepath.Base(st.File) })...))
	assert.Contains(t, sent(suite), "ddl/d_drop.sql:1 default: DROP TABLE IF EXISTS `d`.`t`")
	assert.Contains(t, sent(suite), "job.sql:1 default: SELECT 1")
}

func TestJobsRunAsTheyFeedEachOther(t *testing.T) {
	const schema = "CREATE TABLE raw (k int); CREATE TABLE mid (k int); CREATE VIEW v AS SELECT * FROM mid;"
	for want, jobs := range map[string]files{
		"c b a":       {"a.sql": "SELECT * FROM top;", "b.sql": "CREATE TABLE top AS SELECT * FROM v;", "c.sql": "INSERT INTO mid SELECT * FROM raw;"},
		"init daily":  {"daily.sql": "INSERT INTO mid SELECT * FROM mid;", "init.sql": "INSERT INTO mid SELECT * FROM raw;"},
		"z y x":       {"x.sql": "SELECT * FROM mid;", "y.sql": "ALTER TABLE mid EXCHANGE PARTITION (p=1) WITH TABLE raw;", "z.sql": "INSERT INTO raw SELECT 1;"},
		"use clean":   {"clean.sql": "DROP TABLE raw;", "use.sql": "SELECT * FROM raw;"},
		"a b":         {"a.sql": "INSERT INTO mid SELECT * FROM raw;", "b.sql": "INSERT INTO raw SELECT * FROM mid;"},
		"2 1":         {"1.sql": "SELECT * FROM mid;", "2.sql": "INSERT INTO mid SELECT * FROM raw;"},
		"1 2 3":       {"1.sql": "INSERT INTO mid VALUES (1);", "2.sql": "SELECT * FROM mid;", "3.sql": "INSERT INTO mid SELECT * FROM raw;"},
		"first other": {"first.sql": "CREATE TABLE tmp AS SELECT 1; SELECT * FROM tmp;", "other.sql": "DROP TABLE tmp; CREATE TABLE tmp AS SELECT 2;"},
	} {
		jobs["_schema.sql"] = schema
		suite := jobs.load(t, cases.Options{Setup: []string{"_schema.sql"}}, ".")
		assert.Equal(t, want, strings.Join(lists.Map(suite.Cases, func(c *Case) string { return c.Name }), " "))
	}
}

func TestOneFolderCanHoldBothSetupAndJobs(t *testing.T) {
	suite := files{"w/a.sql": "SELECT * FROM t;", "w/t.sql": "USE shop; CREATE TABLE t (k int);"}.load(t, cases.Options{Setup: []string{"w"}}, "w")
	assert.Len(t, suite.Setup, 3)
	assert.Equal(t, []string{"w/a.sql:1 shop: SELECT * FROM t"}, sent(suite)[3:])
}

func TestWhatIsNotHereIsStoodInFor(t *testing.T) {
	const script = `ADD JAR hdfs:///libs/text.jar;
CREATE TEMPORARY FUNCTION site AS 'com.acme.Site';
CREATE TEMPORARY FUNCTION rev AS 'org.apache.hadoop.hive.ql.udf.UDFReverse';
SET mapreduce.output.fileoutputformat.compress.codec=com.hadoop.compression.lzo.LzopCodec; SET hive.execution.engine=spark;
CREATE TABLE a (u string) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' STORED AS INPUTFORMAT 'com.hadoop.Lzo' OUTPUTFORMAT 'o' LOCATION '/a';
CREATE TABLE b (u string) ROW FORMAT SERDE 'org.openx.JsonSerDe' WITH SERDEPROPERTIES ('x'='y') STORED AS TEXTFILE;
CREATE TABLE c (u string) STORED AS PARQUET TBLPROPERTIES ('parquet.compression'='lzo');
SELECT rev(site(site(u), 1)), site(u)['k'], site(u).f, size(site(u)), x FROM a LATERAL VIEW flat(u) t AS x, y WHERE NOT site(u);
DROP TEMPORARY FUNCTION site;`
	suite := loadOne(t, "a.sql", script, cases.Options{ExplainOnly: true})
	assert.Equal(t, []string{
		"a.sql:3 default: CREATE TEMPORARY FUNCTION rev AS 'org.apache.hadoop.hive.ql.udf.UDFReverse'",
		"a.sql:5 default: CREATE TABLE a (u string) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' LOCATION '/a'",
		"a.sql:6 default: CREATE TABLE b (u string)",
		"a.sql:7 default: CREATE TABLE c (u string) STORED AS PARQUET TBLPROPERTIES ('parquet.compression'='SNAPPY')",
		"a.sql:8 default: SELECT rev(((u))), map('k', u)['k'], named_struct('f', u).f, size(array(u, u)), x FROM a LATERAL VIEW stack(1, u, u) t AS x, y " +
			"WHERE NOT (pmod(ascii(reverse(CAST(u AS string))), 2) = 1)",
	}, sent(suite))
	assert.Empty(t, suite.Cases[0].Queries()[0].Settings)
	assert.Len(t, suite.StandIns, 8)
	assert.Len(t, sent(loadOne(t, "a.sql", script, cases.Options{})), 8, "a run on the user's own rows changes nothing")
}

func TestAScriptThatIsNotHereBecomesCat(t *testing.T) {
	const job = "ADD FILE hdfs:///bin/tidy.py; SELECT TRANSFORM(k) USING 'python tidy.py -v' AS a FROM t;"
	options := cases.Options{ExplainOnly: true}
	assert.Equal(t, []string{"a.sql:1 default: SELECT TRANSFORM(k) USING 'cat' AS a FROM t"}, sent(loadOne(t, "a.sql", job, options)))
	assert.Empty(t, files{"a.sql": job, "tidy.py": "print(1)"}.load(t, options, "a.sql").StandIns)
}

func TestASerDeThatOneReleaseLacksIsLeftOutForAll(t *testing.T) {
	for release, standIns := range map[hiveconf.Release]int{"2.3.10": 1, "3.1.3": 0} {
		suite := loadScript(t, "CREATE TABLE t (k int) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.JsonSerDe'; SELECT k FROM t;",
			Options{Options: cases.Options{Fill: 4}, Releases: []hiveconf.Release{release, "4.0.1"}})
		assert.Len(t, suite.StandIns, standIns, release)
	}
}

func TestAGivenArgumentIsNotShown(t *testing.T) {
	suite := loadOne(t, "a.sh", `password=$1; day=$2; beeline -p $password -e "SELECT '$day'"`, cases.Options{Hivevar: []string{"password=hunter2"}})
	assert.Equal(t, []string{"a.sh: this script is followed with the arguments (given) 2026-06-16; --vars gives others"}, suite.Notes)
}

func TestAClassInAJarThatIsHereIsUsed(t *testing.T) {
	var jar bytes.Buffer
	w := zip.NewWriter(&jar)
	_, err := w.Create("com/acme/Site.class")
	require.NoError(t, errors.Join(err, w.Close()))
	suite := files{"text.jar": jar.String(), "a.sql": "ADD JAR hdfs:///libs/text.jar; CREATE FUNCTION site AS 'com.acme.Site'; SELECT site(1);"}.
		load(t, cases.Options{Fill: 1}, "a.sql")
	assert.Empty(t, suite.StandIns)
	assert.Equal(t, "SELECT site(1)", suite.Cases[0].Queries()[0].SQL)
}

func TestGivenAndExpectedRowsNameTheirColumns(t *testing.T) {
	const ddl = "setup: CREATE TABLE t (id int, who struct<name:string,age:int>, tags array<string>, kg decimal(4,1)) PARTITIONED BY (dt string)\n"
	suite := loadOne(t, "a.yaml", ddl+`given: {t: [{KG: 2.5, who.age: 7, dt: d1}]}
queries:
  - {sql: "SELECT t.*, kg * 2 AS twice FROM t", expect: {columns: [twice, id], rows: [[5, null]]}}
  - {sql: "INSERT INTO t PARTITION (dt='x') SELECT id, who, tags, kg FROM t", expect: {columns: [dt, kg], rows: [[x, 2.5], [d1, 2.5]]}}
`, cases.Options{})
	assert.Contains(t, suite.Cases[0].Steps[1].Setup.SQL, "'#|1|#|7|#|#|#|2.5|d1|.'")
	assert.Equal(t, [][]int{{5, 0}, {4, 3}}, lists.Map(suite.Cases[0].Queries(), func(q *Query) []int { return q.Expect[0].Columns }))

	for rest, want := range map[string]string{
		"given: {u: [{id: 1}]}":                  "no DDL before this lists the columns of a table default.u",
		"given:\n  t:\n    - {idd: 1, dt: a}":    "a.yaml:5: default.t has no column idd",
		"given: {t: [{id: 1}]}":                  "lacks the partition column dt",
		"given: {t: [{kg: 1000, dt: a}]}":        `"1000" is no value of the type decimal(4,1)`,
		"given: {t: [{tags: a, dt: a}]}":         "tags is of the type array<string>",
		"expect: {columns: [kgs], rows: [[1]]}":  "the result has no column kgs",
		"expect: {columns: [kg], rows: [[1,2]]}": "rows must have a value for each",
	} {
		assertRefused(t, "a.yaml", ddl+"query: SELECT * FROM t\n"+rest, cases.Options{}, want)
	}
}

func TestNoDatabaseIsCreatedOnAUsersServer(t *testing.T) {
	assert.Equal(t, []string{"a.sql:1 default: USE shop", "a.sql:1 shop: SELECT 1"}, sent(loadScript(t, "USE shop; SELECT 1;", Options{Foreign: true})))
}
