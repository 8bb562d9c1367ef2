package hiveql

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func summarizeAnalysis(a Analysis) string {
	words := []string{string(a.Class)}
	flag := func(set bool, word string) {
		if set {
			words = append(words, word)
		}
	}
	flag(a.Explain, "explain")
	flag(a.Session, "session")
	flag(a.Inert, "inert")
	for _, name := range a.Reads {
		words = append(words, "<"+name.String())
	}
	for _, name := range a.Parents {
		words = append(words, "^"+name.String())
	}
	for _, t := range a.Targets {
		flag(t.Directory == "", ">"+t.Table.String())
		flag(t.Directory != "", ">"+t.Directory)
		flag(t.Overwrite, "overwrite")
		flag(t.Create, "create")
		flag(t.Temporary, "temporary")
	}
	return strings.Join(words, " ")
}

func TestAnalyze(t *testing.T) {
	for _, test := range [][2]string{
		{"SET a=1", "setting"},
		{"reset", "setting"},
		{"SET a", "setup inert"},
		{"set role admin", "setup session"},
		{"USE x", "setup session"},
		{"add jar /a/*.jar", "setup session"},
		{"create temporary macro m(a int) a", "setup session"},
		{"create function f as 'F'", "setup"},
		{"show tables from x", "setup inert"},
		{"select extract(day from x), a is distinct from b from A, o.`B` b join (c, e) on a.from = 1, f", "read <d.a <o.b <d.c <d.e <d.f"},
		{"select * from t lateral view explode(x) v as a, b where a in (select 1 from u) group by a, b", "read <d.t <d.u"},
		{"with c as (select * from t), e as (from c select *) select * from e, d.c", "read <d.t <d.c"},
		{"(select 1 from a) union all (select 2 from b)", "read <d.a <d.b"},
		{"select * from noop(on t partition by a, b) x", "read <d.t"},
		{"from t select a, b", "read <d.t"},
		{"explain vectorization only select * from t", "read explain inert <d.t"},
		{"explain analyze table t compute statistics", "setup explain inert >d.t"},
		{"insert into t (a) values (1)", "setup >d.t"},
		{"insert into table t select * from (values (1)) v", "write >d.t"},
		{"with c as (select 1) insert overwrite table o.t partition (p) select * from c", "write >o.t overwrite"},
		{"from s insert into a select x, y insert overwrite local directory '/o' select y", "write <d.s >d.a >/o overwrite"},
		{"create temporary table t row format delimited null defined as '' stored as orc as select * from u", "write <d.u >d.t create temporary"},
		{"create table t (a int) stored as orc", "setup >d.t create"},
		{"create or replace view v as select * from u", "setup <d.u >d.v create"},
		{"alter table a rename to o.b", "setup >d.a >o.b create"},
		{"alter table a exchange partition (p=1) with table o.b", "setup <o.b >d.a >o.b"},
		{"alter table a exchange partition", "setup >d.a"},
		{"export table a partition (p=1) to '/x'", "setup <d.a"},
		{"create table t (a int references u(a) disable, `references` decimal(7), foreign key (a) references o.v(b) disable)", "setup ^d.u ^o.v >d.t create"},
		{"load data local inpath 'x' overwrite into table t", "setup >d.t overwrite"},
		{"merge into t using s on t.a = s.a when not matched then insert values (1)", "write <d.s >d.t"},
		{"delete from t where a in (select a from u)", "write <d.u >d.t"},
		{"insert into t values (-1, 'a' 'b', date '2024-03-01', null), (1.5D, true)", "setup >d.t"},
		{"insert into t values (1), (upper('a'))", "write >d.t"},
		{"insert into t values (1 + 1)", "write >d.t"},
	} {
		assert.Equal(t, test[1], summarizeAnalysis(Analyze(test[0], "D")), test[0])
	}
	assert.Equal(t, "select 1", Analyze("EXPLAIN EXTENDED\nselect 1", "").Query)
}

func TestRelocate(t *testing.T) {
	for _, test := range [][2]string{
		{"create table t (location string comment 'x') LOCATION 'hdfs://nn:8020/a/b'", "create table t (location string comment 'x') LOCATION '/r/a/b'"},
		{"alter table t add partition (p=1) location 's3a://b/1' partition (p=2) location \"../../2\"", "alter table t add partition (p=1) location '/r/b/1' partition (p=2) location '/r/2'"},
		{`insert overwrite local directory 'file:///a/\056\056/../b' select '/a'`, "insert overwrite local directory '/r/b' select '/a'"},
		{"alter table t set skewed location ('k'='/a')", "alter table t set skewed location ('k'='/r/a')"},
		{"create database d managedlocation '/%2e%2e/a'", "create database d managedlocation '/r/_2e_2e/a'"},
		{"dfs -rm -r /{..,a}/*", "dfs -rm -r /r/_.._a_/*"},
		{"dfs -put data.txt /a", "dfs -put data.txt /r/a"},
		{"load data local inpath '/a' into table t", "load data local inpath '/a' into table t"},
	} {
		assert.Equal(t, test[1], Relocate(test[0], "/r"))
	}
}

func TestRelocateFollowsALocalFileThatWasWritten(t *testing.T) {
	root := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(root, "out"), 0o700))
	assert.Contains(t, Relocate("load data local inpath '/out' into table t", root), root+"/out")
}

func TestOrderingKeys(t *testing.T) {
	for sql, want := range map[string]string{
		"select a from (select a from t order by a) x":                              "[]",
		"select a, rank() over (order by b) from t":                                 "[]",
		"select a, t.b as c, sum(x) n from t order by c desc, SUM( x ), a":          "[1 2 0]",
		"select b as a, a as b from t order by a desc nulls last":                   "[0]",
		"select t.a x, b from t order by a, t.b":                                    "[0 1]",
		"select t.a, b from t, u order by b, u.a, t.a":                              "[1]",
		"select distinct a, b from t order by 2":                                    "[1]",
		"select a, t.*, b from t order by a, b, t.c, c + 1":                         "[0 3 2]",
		"(select a, b from t) union all select c, d from u order by b":              "[1]",
		"select a from t order by a union all select a from u":                      "[]",
		"with c as (select 1) from c select case a when 1 then b end, z order by z": "[1]",
	} {
		assert.Equal(t, want, fmt.Sprint(Positions(OrderingOf(sql).Keys, []string{"a", "t.z", "t.c", "b"})), sql)
	}
}

func TestOrderingLimit(t *testing.T) {
	for sql, want := range map[string]string{
		"select a from t order by a LIMIT 3":            "3 0 select a from t order by a",
		"select a from t limit 2, 3":                    "3 2 select a from t",
		"(select a from t limit 3 offset 2)":            "3 2 (select a from t )",
		"select * from (select a from t limit 3) x":     "-1 0 select * from (select a from t limit 3) x",
		"create table u as select a from t limit 3":     "3 0 create table u as select a from t",
		"select a from t limit 1 union all select 1, 2": "-1 0 select a from t limit 1 union all select 1, 2",
	} {
		o := OrderingOf(sql)
		assert.Equal(t, want, fmt.Sprintf("%d %d %s", o.Limit, o.Offset, o.Unlimited))
	}
}

func TestReadDefinition(t *testing.T) {
	got, ok := ReadDefinition("CREATE EXTERNAL TABLE IF NOT EXISTS o.`t` (`A` DECIMAL(10, 2) NOT NULL COMMENT 'x, y',"+
		" m MAP<string, STRUCT<a:int, comment:array<int>>>, d double precision, PRIMARY KEY (a) DISABLE) PARTITIONED BY (dt string)"+
		" CLUSTERED BY (a) SORTED BY (a DESC, d) INTO 4 BUCKETS SKEWED BY (a, d) ON ((-1, 'x')) STORED AS DIRECTORIES"+
		" STORED AS INPUTFORMAT 'org.apache.hadoop.hive.ql.io.orc.OrcInputFormat' OUTPUTFORMAT 'o' LOCATION '/x'"+
		" TBLPROPERTIES ('transactional'='TRUE')", "d")
	require.True(t, ok)
	assert.Equal(t, Definition{
		Columns:          []ColumnDef{{"a", "decimal(10,2)", true}, {"m", "map<string,struct<a:int,comment:array<int>>>", false}, {"d", "double precision", false}},
		PartitionColumns: []ColumnDef{{"dt", "string", false}},
		Buckets:          4, ClusteredBy: []string{"a"}, SortedBy: []string{"a", "d"}, Descending: []string{"a"},
		SkewedBy: []string{"a", "d"}, SkewedOn: [][]string{{"-1", "x"}},
		Format: "orc", External: true, Transactional: true, Located: true,
	}, got)

	got, _ = ReadDefinition("create view v (a comment 'x') as select location from t", "d")
	assert.Equal(t, Definition{Query: "select location from t", Columns: []ColumnDef{{Name: "a"}}, PlainText: true}, got)
	got, _ = ReadDefinition("create table t like u", "d")
	assert.Equal(t, TableName{"d", "u"}, got.Like)
	got, _ = ReadDefinition("create table t (key string, primary int, x decimal(5))", "d")
	assert.Len(t, got.Columns, 3)
	_, ok = ReadDefinition("drop table t", "d")
	assert.False(t, ok)
}
