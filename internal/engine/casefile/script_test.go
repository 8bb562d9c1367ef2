package casefile

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/datagen"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveql"
)

func stepsOf(t *testing.T, suite *Suite) string {
	t.Helper()
	var steps []string
	for _, step := range suite.Cases[0].Steps {
		verb, _, _ := strings.Cut(step.Statement().SQL, " ")
		if q := step.Query; q != nil {
			verb += fmt.Sprintf("%q", cellsOf(t, suite, q))
			if q.ExplainOnly {
				verb += "?"
			}
		}
		steps = append(steps, verb)
	}
	return strings.Join(steps, " ")
}

func TestRepeatedQueriesBecomeCells(t *testing.T) {
	const insert = "insert into t select 1;"
	for _, test := range [][2]string{
		{"set b=0; set a=1; select 1; select 2; set a=2; SELECT  1; select 1", `select["a=1" "a=2"] select[""]`},
		{"select 1; set a=1; show tables; explain select 1; reset; select 1", `select["" "a=1"] show`},
		{"set a=1; set b=1; explain select 1; reset a; explain extended select 1", `select["a=1" ""]?`},
		{"select 1; insert into t values (1); set a=1; select 1", `select[""] insert select[""]`},
		{"select 1; use x; select 1", `select[""] CREATE use select[""]`},
		{"select 1;" + insert + "select 1", `select[""] insert[""] select[""]`},
		{insert + insert, `insert[""] insert[""]`},
		{insert + "set a=1;" + insert, `insert["" "a=1"]`},
		{insert + "set a=1;" + insert + "select 1", `insert["" "a=1"] insert select[""]`},
		{"explain " + insert + "select 1;" + insert, `select[""] insert[""]`},
		{"select 1; exit; select 2", `select[""]`},
	} {
		assert.Equal(t, test[1], stepsOf(t, loadOne(t, "a.sql", test[0], cases.Options{})), test[0])
	}
}

func TestACellThatIsOnlyExplainedSaysSo(t *testing.T) {
	q := loadOne(t, "a.sql", "explain select 1; select 1; set a=1; explain select 1", cases.Options{}).Cases[0].Queries()[0]
	cells, err := q.Cells(hiveconf.DefaultRelease, nil)
	require.NoError(t, err)
	assert.Equal(t, []Cell{
		{Settings: map[string]string{}},
		{Settings: map[string]string{"a": "1"}, Varied: []string{"a"}, ExplainOnly: true},
	}, cells)
}

func TestFlagsWinForQueriesAlone(t *testing.T) {
	const script = "set a=0; create table t (x int); insert into t values (10); select 1; set a=9; select 1"
	suite := loadOne(t, "a.sql", script, cases.Options{Vary: []string{"a=1, 2", `b=x\,y,max(t.bytes,1)`}, Set: []string{"a=5"}})
	assert.Equal(t, `create insert select["a=1 b=x,y" "a=1 b=3" "a=2 b=x,y" "a=2 b=3"]`, stepsOf(t, suite))
	assert.Equal(t, hiveconf.Settings{"a": "0"}, suite.Cases[0].Steps[0].Setup.Settings)

	cells, err := loadOne(t, "a.sql", script, cases.Options{Set: []string{"a=5,6"}}).Cases[0].Queries()[0].Cells(hiveconf.DefaultRelease, nil)
	require.NoError(t, err)
	assert.Equal(t, []Cell{{Settings: map[string]string{"a": "5,6"}}}, cells)
}

func TestVariables(t *testing.T) {
	const script = "set hivevar:d=1; set c=3; -- ${unset}\nselect ${d}, '${hiveconf:c}'; set hivevar:d=${d}0; select ${hivevar:d}; set hivevar:d=7; select ${d}"
	for want, options := range map[string]cases.Options{
		"select 1, '3'|select 10|select 7": {},
		"select 2, '4'|select 20|select 7": {Hivevar: []string{"d=2"}, Set: []string{"c=4"}},
	} {
		var got []string
		for _, q := range loadOne(t, "a.sql", script, options).Cases[0].Queries() {
			got = append(got, q.SQL)
		}
		assert.Equal(t, want, strings.Join(got, "|"))
	}
}

func TestSourceAndClientCommands(t *testing.T) {
	suite := files{
		"j/a.q":      "--! qt:dataset:src,lineitem\n!connect jdbc:x user secret\nsource _b.sql;\nselect * from src",
		"j/_b.sql":   "\nload data local inpath 'rows.txt' into table t; create temporary table u (a int); insert into u values (1)",
		"j/rows.txt": "",
	}.load(t, cases.Options{}, "j")
	c := suite.Cases[0]
	load := c.Steps[0].Setup
	assert.Equal(t, "j/_b.sql:2", fmt.Sprint(load.File, ":", load.Line))
	assert.Contains(t, load.SQL, absolute(filepath.Join("j", "rows.txt")))
	assert.False(t, load.Temporary)
	assert.True(t, c.Steps[2].Setup.Temporary)
	require.Len(t, c.Tables, 1)
	assert.Equal(t, "src", c.Tables[0].Name)
	require.Len(t, suite.Notes, 2)
	assert.Contains(t, suite.Notes[0], "data set lineitem")
	assert.NotContains(t, suite.Notes[1], "secret")
}

func TestDoubtsPassThroughViewsMacrosAndRenames(t *testing.T) {
	queries := loadOne(t, "a.sql", `create temporary macro m() current_date; create view v as select 1 k, m() d; select * from v;
		create table a as select * from v; alter table a rename to b; select * from b;
		insert overwrite table b select 1, 2; select * from b`, cases.Options{Now: RealClock}).Cases[0].Queries()
	columns := hiveql.DoubtsOf(queries[0].SQL, "", queries[0].Surroundings()).Results[""].Columns
	require.Len(t, columns, 2)
	assert.Equal(t, hiveql.Output{Name: "k"}, columns[0])
	assert.EqualExportedValues(t, hiveql.Output{Name: "d", Trait: hiveql.Trait{Chance: "in the view v, current_date reads the clock"}}, columns[1])
	assert.Equal(t, columns, queries[2].Unsteady(false)[hiveql.TableName{Database: "default", Name: "b"}].Columns)
	assert.Empty(t, queries[4].Unsteady(true))
}

func TestDoubtsMoveWithAnExchangedPartition(t *testing.T) {
	queries := loadOne(t, "a.sql", `create table stage (k int, r double) partitioned by (p int); create table live like stage;
		insert into table stage partition (p=1) select 1, rand(); select * from live;
		alter table live exchange partition (p=1) with table stage; select * from live`, cases.Options{}).Cases[0].Queries()
	assert.Empty(t, queries[1].Unsteady(false))
	columns := queries[2].Unsteady(false)[hiveql.TableName{Database: "default", Name: "live"}].Columns
	require.Len(t, columns, 3)
	assert.Equal(t, hiveql.Output{Name: "k"}, columns[0])
	assert.Equal(t, "where stage is filled, rand() depends on chance", columns[1].Chance)
}

func TestTheClockIsPinned(t *testing.T) {
	const script = "select current_date; select current_timestamp"
	suite := loadOne(t, "a.sql", script, cases.Options{})
	assert.NotContains(t, suite.Cases[0].Queries()[0].SQL, "current_date")
	assert.Len(t, suite.Notes, 1)

	moved := loadOne(t, "a.sql", script, cases.Options{Now: "2024-03-01"})
	assert.Equal(t, "select CAST('2024-03-01' AS date)", moved.Cases[0].Queries()[0].SQL)
	assert.NotEqual(t, suite.Cases[0].Fingerprint(), moved.Cases[0].Fingerprint())
	assertRefused(t, "a.sql", script, cases.Options{Now: "2024-02-30"}, "--now 2024-02-30: this is no time")
}

func TestATransactionalTableTurnsTransactionsOn(t *testing.T) {
	suite := files{
		"ddl.sql": "create table plain (a int)",
		"1.sql":   "select 1; create table t (a int) stored as orc tblproperties ('transactional'='true'); reset; select 2",
		"2.sql":   "select 3; set hive.txn.manager=mine; select 4",
	}.load(t, cases.Options{Setup: []string{"ddl.sql"}}, ".")
	var managers []string
	for _, c := range suite.Cases {
		for _, q := range c.Queries() {
			managers = append(managers, q.Settings[transactionManager])
		}
	}
	ours := transactionSettings[transactionManager]
	assert.Equal(t, []string{"", ours, ours, "mine"}, managers)
}

func TestOnlyPastedDDLHasItsNameSplit(t *testing.T) {
	suite := files{
		"ddl.sql": "create table `d.a` (k int)",
		"job.sql": "create table `d.b` (k int); CREATE TABLE `d.c`(k int) STORED AS INPUTFORMAT 'i' OUTPUTFORMAT 'o'; select 1",
	}.load(t, cases.Options{Setup: []string{"ddl.sql"}}, ".")
	assert.Contains(t, suite.Setup[1].SQL, "`d`.`a`")
	assert.Contains(t, suite.Cases[0].Steps[0].Setup.SQL, "`d.b`")
	assert.Contains(t, suite.Cases[0].Steps[1].Setup.SQL, "`d`.`c`")
}

func TestFillRunsWhereTheTableIsMade(t *testing.T) {
	scripts := files{"ddl.sql": "use d; create table a (k int); create table unread (k int)", "job.sql": "create table b (k int); select * from a, b"}
	suite := scripts.load(t, cases.Options{Setup: []string{"ddl.sql"}, Fill: 4}, ".")
	require.Len(t, suite.Setup, 5)
	assert.Contains(t, suite.Setup[3].SQL, "INSERT INTO TABLE `a`")
	assert.Equal(t, "d", suite.Setup[3].Database)
	assert.Equal(t, `create INSERT select[""]`, stepsOf(t, suite))
	assert.NotEqual(t, suite.Cases[0].Fingerprint(), scripts.load(t, cases.Options{Setup: []string{"ddl.sql"}, Fill: 5}, ".").Cases[0].Fingerprint())

	assert.Contains(t, loadOne(t, "a.sql", "select 1", cases.Options{Fill: 1}).Notes[0], "no table is filled")
	assertRefused(t, "a.sql", "select 1", cases.Options{Fill: maxFill + 1}, "--fill=10001 is out of range")
}

func TestAnOldTestFileFindsItsTablesAndData(t *testing.T) {
	c := files{
		"ql/src/test/queries/a.q": `--! qt:dataset:part
			create table src1 like srcbucket; load data local inpath '../../data/files/kv.txt' into table src1;
			select * from src, src1, alltypesorc`,
		"data/files/kv.txt": "1",
	}.load(t, cases.Options{}, "ql").Cases[0]
	var names []string
	for _, table := range c.Tables {
		names = append(names, table.Name)
	}
	assert.Equal(t, []string{"part", "srcbucket", "src", "alltypesorc"}, names)
	_, err := datagen.Prepare(c.Tables)
	require.NoError(t, err)
	assert.Contains(t, c.Steps[1].Setup.SQL, absolute("data/files/kv.txt"))
}

func TestOnlyAWriteThatTheScriptRunsIsWithheld(t *testing.T) {
	const script = "explain create table a as select 1; create table b as select 1; select * from b"
	var withheld []bool
	for _, q := range loadOne(t, "a.sql", script, cases.Options{ExplainOnly: true}).Cases[0].Queries() {
		withheld = append(withheld, q.Withheld)
	}
	assert.Equal(t, []bool{false, true, false}, withheld)

	const twice = "insert into t select 1; set a=1; insert into t select 1; select * from t"
	explained := loadOne(t, "a.sql", twice, cases.Options{ExplainOnly: true}).Cases[0]
	assert.True(t, explained.Steps[1].Setup.Withheld, "the write's second run")
	assert.Equal(t, loadOne(t, "a.sql", twice, cases.Options{}).Cases[0].Fingerprint(), explained.Fingerprint())
}

func TestBadScripts(t *testing.T) {
	for _, test := range [][2]string{
		{"select 1;\nselect\n'${hivevar:d}'", "a.sql:3: ${hivevar:d} has no value; give it one with --hivevar d=VALUE"},
		{"set d=1; select ${d}", "write ${hiveconf:d}"},
		{"\nselect 'a;", "a.sql:2: the string that starts here never ends"},
		{"set hive.auto.convert.jion=true; select 1", "a.sql:1: no known release has the setting hive.auto.convert.jion; did you mean hive.auto.convert.join?"},
		{"SET HIVE.AUTO.CONVERT.JOIN=true; select 1", "did you mean hive.auto.convert.join?"},
		{"set hive.mapjoin.smalltable.filesize=big; select 1", "big"},
		{"set hive.auto.convert.join=true\nselect 1;", "end this line with a semicolon"},
		{"set hive.auto.convert.join true; select 1", "lacks an equals sign"},
		{"select\n" + strings.Repeat("(", 1001), "a.sql:2: brackets nest more than 1000 deep"},
		{"```sql\nselect 1;\n```", "a.sql:1: this is not SQL; remove the ``` lines"},
		{"source a.sql;", "would run itself"},
		{"source b.sql;", `no script "b.sql"`},
		{"create table t (a int);", "a.sql: there is no query to run"},
	} {
		assertRefused(t, "a.sql", test[0], cases.Options{}, test[1])
	}
}

func TestBadFlags(t *testing.T) {
	hundred := strings.Repeat("1,", 100) + "2"
	for want, options := range map[string]cases.Options{
		"--vary a: there is no value; write --vary NAME=A,B": {Vary: []string{"a"}},
		"--set hive.nonsense=1: no known release":            {Set: []string{"hive.nonsense=1"}},
		"--hivevar x is not of the form":                     {Hivevar: []string{"x"}},
		"none.sql: no such file":                             {Setup: []string{"none.sql"}},
		"more than 10000 cells":                              {Vary: []string{"a=" + hundred, "b=" + hundred}},
	} {
		assertRefused(t, "a.sql", "set hive.conf.validation=false; select 1", options, want)
	}
}

func TestUnknownSettingsMayBeLeftToTheServer(t *testing.T) {
	suite := loadOne(t, "a.sql", "set hive.conf.validation=false; set hive.new=1; select 1", cases.Options{})
	assert.Equal(t, "1", suite.Cases[0].Queries()[0].Settings["hive.new"])
	suite = loadScript(t, "set hive.new=1; select 1", Options{Options: cases.Options{Vary: []string{"hive.newer=1"}}, DeferToServer: true})
	assert.Equal(t, `select["hive.newer=1"]`, stepsOf(t, suite))
}
