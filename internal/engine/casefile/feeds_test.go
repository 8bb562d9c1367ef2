package casefile

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan/catalog"
)

func chain() files {
	return files{
		"_ddl.sql": "CREATE TABLE raw (k int); CREATE TABLE mid (k int); CREATE TABLE other (k int) LOCATION '/o'; CREATE VIEW v AS SELECT * FROM mid;",
		"a.sql":    "INSERT INTO mid SELECT * FROM raw WHERE k > 1;",
		"b.sql":    "INSERT INTO other SELECT * FROM raw;",
		"c.sql":    "CREATE TEMPORARY MACRO twice(n int) 2 * n; SELECT twice(k) FROM v;",
	}
}

func loadChain(t *testing.T, jobs files) *Suite {
	t.Helper()
	return jobs.load(t, cases.Options{Setup: []string{"_ddl.sql"}, Fill: 4}, ".")
}

func TestOnlyWhatFeedsAQueryIsNeeded(t *testing.T) {
	needs := func(jobs files) string {
		suite := loadChain(t, jobs)
		needed := suite.Feeds().Needed(map[*Statement]bool{&suite.Cases[2].Queries()[0].Statement: true})
		return lists.Commas(lists.Keep(suite.statements(), func(st *Statement) bool { return !needed[st] }), func(st *Statement) string { return st.SQL })
	}
	jobs := chain()
	assert.Equal(t, "CREATE TABLE other (k int) LOCATION '/o', INSERT INTO other SELECT * FROM raw", needs(jobs))
	jobs["_ddl.sql"] += "ALTER TABLE mid SET LOCATION 'hdfs://nn/o/sub';"
	assert.Empty(t, needs(jobs), "tables that share a folder feed each other")
}

func TestAJobIsFedThroughAView(t *testing.T) {
	suite := loadChain(t, chain())
	assert.True(t, suite.Feeds().FedBy(suite.Cases[2], suite.Cases[:1]))
	assert.False(t, suite.Feeds().FedBy(suite.Cases[2], suite.Cases[1:]))
}

func TestAnEditChangesTheKeysOfAJobAndOfWhatItFeeds(t *testing.T) {
	keys := func(jobs files) []string {
		suite := loadChain(t, jobs)
		all := suite.Feeds().Keys()
		return lists.Map(suite.Cases, func(c *Case) string { return all[c] })
	}
	before := keys(chain())
	for name, test := range map[string]struct{ add, changed string }{
		"a.sql":    {"SET hive.map.aggr=false; INSERT INTO mid SELECT 7 FROM raw WHERE k = 9;", "ac"},
		"b.sql":    {"SELECT 1;", "b"},
		"c.sql":    {"-- a comment", ""},
		"_ddl.sql": {"CREATE DATABASE d;", "abc"},
	} {
		jobs, changed := chain(), ""
		jobs[name] += test.add
		for i, key := range keys(jobs) {
			if key != before[i] {
				changed += "abc"[i : i+1]
			}
		}
		assert.Equal(t, test.changed, changed, name)
	}
}

func TestRowsFeedAJobThatGetsThemWithoutAQuery(t *testing.T) {
	for _, move := range []string{"ALTER TABLE mid EXCHANGE PARTITION (p=1) WITH TABLE raw", "EXPORT TABLE raw TO '/x'; IMPORT TABLE mid FROM '/x'"} {
		var keys []string
		for _, value := range []string{"1", "2"} {
			suite := loadChain(t, files{
				"_ddl.sql": "CREATE TABLE raw (k int) PARTITIONED BY (p int); CREATE TABLE mid LIKE raw;",
				"a.sql":    "INSERT INTO raw PARTITION (p=1) SELECT " + value, "b.sql": move, "c.sql": "SELECT * FROM mid",
			})
			assert.True(t, suite.Feeds().FedBy(suite.Cases[2], suite.Cases[:1]), move)
			keys = append(keys, suite.Feeds().Keys()[suite.Cases[2]])
		}
		assert.NotEqual(t, keys[0], keys[1], move)
	}
}

func TestAQueryAloneHasItsTablesViewsAndMacros(t *testing.T) {
	suite := loadChain(t, chain())
	c := suite.Cases[2]
	alone := suite.Alone(c, c.Queries()[0], catalog.Catalog{
		{Name: "mid", Format: catalog.ORC, Columns: []catalog.Column{{Name: "k", Type: "int"}, {Name: "added", Type: "date"}}}, {Name: "v", View: "SELECT"},
	})
	require.NotNil(t, alone)
	assert.Equal(t, []string{
		"CREATE TABLE `default`.`mid` (\n  `k` int,\n  `added` date) STORED AS orc", "INSERT INTO TABLE `mid`", "CREATE VIEW v AS SELECT * FROM mid",
		"CREATE TEMPORARY MACRO twice(n int) 2 * n", "SELECT twice(k) FROM v",
	}, lists.Map(alone.Steps, func(s Step) string { return strings.Split(s.Statement().SQL, "\nSELECT")[0] }))
	assert.Equal(t, "c/alone-q1", alone.GoldenName)
}
