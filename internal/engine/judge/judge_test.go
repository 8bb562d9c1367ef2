package judge

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/golden"
	"github.com/hivediff/hivediff/harness"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/plan/catalog"
)

// These tests spoil a real recording, in memory, and see that the right check notices.

// The cells of the first query of mapjoin/two-way.
const (
	conditionalCell = 0
	mapJoinCell     = 1
	commonJoinCell  = 3
	firstQueryCells = 9
)

type fixture struct {
	*testing.T
	judge
}

// newFixture judges the first query of mapjoin/two-way as a live run that said just what its golden has. The case's text may be edited.
func newFixture(t *testing.T, edits ...string) *fixture {
	dir := filepath.Join(t.TempDir(), "cases")
	require.NoError(t, os.CopyFS(dir, cases.Library()))
	path := filepath.Join(dir, "mapjoin", "two-way.yaml")
	text, err := fs.ReadFile(cases.Library(), "mapjoin/two-way.yaml")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, []byte(strings.NewReplacer(edits...).Replace(string(text))), 0o600))
	suite, err := casefile.Load([]string{path}, cases.Options{})
	require.NoError(t, err)

	suite.Cases[0].Steps = suite.Cases[0].Steps[:1]
	f := &fixture{T: t, judge: judge{suite: suite, c: suite.Cases[0], Recordings: Recordings{Release: "4.0.1"}}}
	for _, recording := range []**goldenfile.Recording{&f.Now, &f.Stored} {
		*recording, err = goldenfile.Read(golden.Library(), "", "mapjoin/two-way", f.Release)
		require.NoError(t, err)
	}
	return f
}

func (f *fixture) cells() ([]*Cell, error) { return Case(f.Context(), f.suite, f.c, f.Recordings) }

func (f *fixture) cell(i int) *goldenfile.Cell { return &f.Now.Queries[0].Cells[i] }

// wrongRows returns an outcome like the map join cell's, with one value changed.
func (f *fixture) wrongRows(value string) goldenfile.Outcome {
	outcome := f.cell(mapJoinCell).Outcome
	rows := f.Now.Results[outcome.Results[0]]
	rows.Values = append([]goldenfile.Row{{&value, nil}}, rows.Values[1:]...)
	outcome.Results = f.Now.AddRows(rows)
	return outcome
}

// verdicts returns the cells, having checked that all checks but the named ones of cell i are clean.
func (f *fixture) verdicts(i int, failing ...string) harness.Checks {
	f.Helper()
	cells, err := f.cells()
	require.NoError(f, err)
	for k := range cells {
		var got []string
		for _, check := range cells[k].Checks.All() {
			if check.Status == harness.Fail {
				got = append(got, check.Name)
			}
		}
		if k == i {
			assert.Equal(f, failing, got)
		} else {
			assert.Empty(f, got, "cell %d", k)
		}
	}
	return cells[i].Checks
}

func TestAFaithfulRunPasses(t *testing.T) {
	checks := newFixture(t).verdicts(conditionalCell)
	for _, check := range checks.All() {
		assert.Equal(t, harness.Pass, check.Status, check.Name)
	}
	assert.Equal(t, harness.FromBoth, checks.Model.From)
}

func TestAWrongRowIsCaught(t *testing.T) {
	f := newFixture(t)
	f.addReference(f.cell(mapJoinCell).Outcome)
	wrong := f.wrongRows("777")
	f.cell(mapJoinCell).Outcome, f.cell(mapJoinCell).Rerun = wrong, &wrong
	checks := f.verdicts(mapJoinCell, "rows", "golden")
	assert.Contains(t, checks.Rows.Details, "only here: (777, NULL)")
	assert.Contains(t, checks.Golden.Details, "only now: (777, NULL)")
}

func TestRowsThatAreWrongInANewWayEachTimeAreCaught(t *testing.T) {
	f := newFixture(t)
	f.addReference(f.cell(mapJoinCell).Outcome)
	first, second := f.wrongRows("777"), f.wrongRows("888")
	f.cell(mapJoinCell).Outcome, f.cell(mapJoinCell).Rerun = first, &second
	f.verdicts(mapJoinCell, "rows", "golden")
}

func TestAWrongRowThatDoesNotRepeatIsFlaky(t *testing.T) {
	f := newFixture(t)
	right := f.cell(mapJoinCell).Outcome
	f.cell(mapJoinCell).Outcome, f.cell(mapJoinCell).Rerun = f.wrongRows("777"), &right
	checks := f.verdicts(mapJoinCell)
	assert.Equal(t, harness.Skip, checks.Rows.Status)
	assert.Contains(t, checks.Rows.Reason, "flaky")
	cells, err := f.cells()
	require.NoError(t, err)
	assert.Equal(t, harness.Pass, checks.Model.Status)
	assert.Equal(t, harness.Skip, cells[mapJoinCell].Status(), "rows that cannot be judged make no pass")
	assert.Equal(t, checks.Rows.Reason, cells[mapJoinCell].Untested)
}

func TestAnErrorInOneCellFailsRows(t *testing.T) {
	f := newFixture(t)
	f.cell(mapJoinCell).Outcome = goldenfile.Outcome{Error: &goldenfile.Failure{Kind: goldenfile.RunError, Message: "boom"}}
	assert.Contains(t, f.verdicts(mapJoinCell, "rows", "golden", "expect").Rows.Text(), "boom")
}

func TestAnErrorInEveryCellFailsExpect(t *testing.T) {
	f := newFixture(t)
	f.Stored = nil
	unasserted := &f.Now.Queries[2]
	for i := range unasserted.Cells {
		unasserted.Cells[i].Outcome = goldenfile.Outcome{Error: &goldenfile.Failure{Kind: goldenfile.RunError, Message: "boom"}}
	}
	cells, err := f.cells()
	require.NoError(t, err)
	for _, cell := range cells {
		if cell.Query == unasserted.Name {
			assert.Equal(t, harness.Skip, cell.Checks.Rows.Status)
			assert.Equal(t, failed("the query fails", "boom"), cell.Checks.Expect)
		}
	}
}

func TestAnotherPlanIsCaught(t *testing.T) {
	f := newFixture(t)
	f.cell(commonJoinCell).Plan = f.cell(mapJoinCell).Plan
	checks := f.verdicts(commonJoinCell, "model", "golden")
	assert.Contains(t, checks.Model.Text(), "model's reason: ")
	assert.Contains(t, checks.Golden.Text(), "Stage-1")
	assert.NotContains(t, checks.Golden.Text(), "numRows")
}

func TestAnotherPlanComesWithTheStatisticsThatChanged(t *testing.T) {
	f := newFixture(t)
	f.cell(commonJoinCell).Plan = f.cell(mapJoinCell).Plan
	name := f.Now.Queries[0].Tables[0]
	table := f.Now.Tables[name]
	table.Statistics = &catalog.Statistics{NumRows: 7, RawDataSize: 8, TotalSize: 9}
	f.Now.Tables[name] = table
	cells, err := f.cells()
	require.NoError(t, err)
	assert.Regexp(t, `\ba had .* in the golden, and now has numRows=7, rawDataSize=8, totalSize=9`, cells[commonJoinCell].Checks.Golden.Text())
}

func TestAnotherChoiceIsCaught(t *testing.T) {
	f := newFixture(t)
	swap := strings.NewReplacer("is selected", "is filtered out", "is filtered out", "is selected")
	for i, line := range f.cell(conditionalCell).Log {
		f.cell(conditionalCell).Log[i] = swap.Replace(line)
	}
	checks := f.verdicts(conditionalCell, "model", "golden")
	assert.Contains(t, checks.Model.Reason, "choice at run time")
}

func TestAChangedGoldenIsCaughtOnReplay(t *testing.T) {
	for want, edit := range map[string]func(r *goldenfile.Recording, c *goldenfile.Cell){
		"is not what its EXPLAIN text says": func(r *goldenfile.Recording, c *goldenfile.Cell) {
			r.Graphs[c.Plan] = strings.Replace(r.Graphs[c.Plan], "hash a", "hash b", 1)
		},
		"edited at plan-": func(r *goldenfile.Recording, c *goldenfile.Cell) {
			r.Explains[c.Plan] = strings.Replace(r.Explains[c.Plan], "Num rows: ", "Num rows: 1", 1)
		},
		"edited at rows-":         func(r *goldenfile.Recording, c *goldenfile.Cell) { r.Results[c.Results[0]].Values[0][0] = nil },
		"case has changed":        func(r *goldenfile.Recording, _ *goldenfile.Cell) { r.Fingerprint = "other" },
		"does not have this cell": func(_ *goldenfile.Recording, c *goldenfile.Cell) { c.Settings = nil },
	} {
		f := newFixture(t)
		f.Stored = f.Now
		edit(f.Now, f.cell(mapJoinCell))
		cells, err := f.cells()
		require.NoError(t, err)
		assert.Equal(t, harness.Fail, cells[mapJoinCell].Checks.Golden.Status, want)
		assert.Contains(t, cells[mapJoinCell].Checks.Golden.Reason, want)
	}
}

func TestAChangedCaseOutdatesItsGolden(t *testing.T) {
	f := newFixture(t, "a.grp > 2", "a.grp > 3")
	f.Stored = f.Now
	cells, err := f.cells()
	require.NoError(t, err)
	require.NotEmpty(t, cells)
	for _, cell := range cells {
		assert.Equal(t, staleGolden().Check, cell.Checks.Golden)
	}
}

func TestEachExpectationCanFail(t *testing.T) {
	for expectation, want := range map[string]string{
		"rowCount: 21":              "the number of rows is 20, not 21",
		"rows: [[1, 1]]":            "wrong rows",
		"error: boom":               "should fail",
		"planHas: Tez":              `does not have "Tez"`,
		"planLacks: Fetch Operator": `has "Fetch Operator"`,
		"dependencies: [Stage-0 is a root stage]": "dependencies differ",
		"selected: [Stage-99]":                    "not [Stage-99]",
		"backupRan: true":                         "backupRan is false",
		"jobs: 7":                                 "the number of jobs is 1, not 7",
		"logHas: boom":                            "the log does not have",
	} {
		cells, err := newFixture(t, "rowCount: 20", expectation).cells()
		require.NoError(t, err)
		for _, cell := range cells[:firstQueryCells] {
			assert.Equal(t, harness.Fail, cell.Checks.Expect.Status, expectation)
			assert.Contains(t, cell.Checks.Expect.Reason, want)
			assert.Contains(t, cell.Checks.Expect.Reason, "two-way.yaml:")
		}
	}
}

func TestKnownBugs(t *testing.T) {
	withBug := func(symptom string) *fixture {
		f := newFixture(t, "queries:", "known:\n  - {issue: HIVE-1, check: rows, query: rows, symptom: "+symptom+
			", settings: {hive.auto.convert.join.noconditionaltask.size: a.bytes}}\nqueries:")
		f.Stored = nil
		return f
	}
	assert.Contains(t, withBug("777").verdicts(mapJoinCell, "rows").Rows.Reason, "the known bug HIVE-1 does not show")

	f := withBug("777")
	f.cell(mapJoinCell).Outcome = f.wrongRows("777")
	rows := f.verdicts(mapJoinCell).Rows
	assert.Equal(t, harness.Known, rows.Status)
	assert.Equal(t, "HIVE-1", rows.Issue)

	f = withBug("777")
	f.cell(mapJoinCell).Outcome = f.wrongRows("888")
	assert.Contains(t, f.verdicts(mapJoinCell, "rows").Rows.Text(), "not the symptom")
}

func TestADeclinedCellIsASkipThatCounts(t *testing.T) {
	f := newFixture(t)
	f.Now.Foreign, f.Now.Defaults["hive.execution.engine"] = true, "spark"
	model := f.verdicts(mapJoinCell).Model
	assert.Equal(t, harness.Skip, model.Status)
	assert.True(t, model.Counted)
	assert.Contains(t, model.Reason, "not modelled")
}

func TestAnAssertionOnADefaultHoldsOnAnUnknownRelease(t *testing.T) {
	f := newFixture(t, "rowCount: 20", "{rowCount: 21, when: {settings: {hive.cbo.enable: true, hive.stats.autogather: true}}}")
	f.Release, f.Stored = "4.0.9", nil
	cells, err := f.cells()
	require.NoError(t, err)
	assert.Contains(t, cells[0].Checks.Expect.Reason, "the number of rows is 20, not 21")
}
