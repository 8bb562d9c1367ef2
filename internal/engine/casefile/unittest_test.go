package casefile

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/internal/base/lists"
)

func TestUnitTestsShareNoRows(t *testing.T) {
	folder := files{
		"ddl.sql":       "CREATE TABLE sale (id int);\nCREATE TABLE other (id int);",
		"t/a.yaml":      "given: {sale: [{id: 1}]}\nquery: SELECT id FROM sale",
		"t/b.yaml":      "given: {sale: []}\nquery: SELECT id FROM sale",
		"t/compose.yml": "services: {}",
		"job.sql":       "SELECT id FROM sale",
	}
	options := cases.Options{Setup: []string{"ddl.sql"}}
	suite := folder.load(t, options, "t")
	assert.False(t, suite.Shared)
	assert.Empty(t, suite.Setup)
	actions := func(c *Case) []string {
		return lists.Map(c.Steps, func(s Step) string { return s.Statement().analysis.Action })
	}
	assert.Equal(t, [][]string{{"create table", "insert", "select"}, {"create table", "select"}}, lists.Map(suite.Cases, actions))
	assert.Equal(t, suite.Cases[1].Fingerprint(), folder.load(t, options, "t/b.yaml").Cases[0].Fingerprint(), "a test alone keeps its golden")

	_, err := Load([]string{"t", "job.sql"}, options)
	require.ErrorContains(t, err, "job.sql: this case would share the warehouse of --setup, but t/a.yaml has given rows")
}

func TestAUnitTestMakesOnlyWhatItUses(t *testing.T) {
	const sale = "CREATE TABLE sale (id int)"
	for name, test := range map[string]struct {
		ddl, rest string
		lines     []int
	}{
		"tables and views":           {ddl: "DROP TABLE IF EXISTS spare;\nCREATE TABLE spare (id int);\nCREATE VIEW over_it AS SELECT * FROM spare"},
		"a later change behind one":  {"CREATE TABLE base (id int);\nCREATE VIEW front AS SELECT * FROM base;\nALTER TABLE BASE ADD COLUMNS (n int)", "JOIN front", []int{2, 3, 4}},
		"a foreign key":              {"CREATE TABLE shop (id int);\nALTER TABLE sale ADD CONSTRAINT k FOREIGN KEY (id) REFERENCES shop(id) DISABLE", "", []int{2, 3}},
		"a renamed table":            {"CREATE TABLE draft (id int);\nALTER TABLE draft RENAME TO shop", "JOIN shop", []int{2, 3}},
		"an exchange":                {"CREATE TABLE dest (id int);\nALTER TABLE dest EXCHANGE PARTITION (p=1) WITH TABLE sale", "", []int{2, 3}},
		"a materialized view":        {"CREATE MATERIALIZED VIEW total AS SELECT count(*) FROM sale", "", []int{2}},
		"a job's other write":        {"CREATE TABLE spare (id int);\nINSERT INTO spare SELECT id FROM sale", "", []int{2, 3}},
		"tables that share a folder": {"CREATE TABLE one (id int) LOCATION '/x';\nCREATE TABLE two (id int) LOCATION '/x'", "", []int{2, 3}},
	} {
		t.Run(name, func(t *testing.T) {
			suite := files{"_ddl.sql": sale + ";\n" + test.ddl, "a.yaml": "include: _ddl.sql\ngiven: {sale: []}\nquery: SELECT 1 FROM sale " + test.rest}.
				load(t, cases.Options{}, "a.yaml")
			steps := suite.Cases[0].Steps
			assert.Equal(t, append([]int{1}, test.lines...), lists.Map(steps[:len(steps)-1], func(s Step) int { return s.Setup.Line }))
		})
	}
	plain := loadOne(t, "a.yaml", "setup: CREATE TABLE spare (id int)\nquery: SELECT 1", cases.Options{})
	assert.Len(t, plain.Cases[0].Steps, 2, "any other case runs all its DDL")
}
