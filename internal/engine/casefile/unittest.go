package casefile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// separateUnitTests gives each unit test a warehouse of its own, so that none finds the rows of another.
func (l *loader) separateUnitTests(jobs []*job) {
	if i := slices.IndexFunc(jobs, func(j *job) bool { return j.isUnitTest }); i >= 0 && l.suite.Shared {
		l.units = &unitTests{first: jobs[i].path, setup: l.suite.Setup}
		l.suite.Setup, l.suite.Shared = nil, false
	}
}

// unitTests is what the unit tests of a suite with Options.Setup have in common.
type unitTests struct {
	// first is the path of one of them.
	first string
	setup []Statement
}

// stepsOf returns the steps with which a job's case starts.
func (u *unitTests) stepsOf(j *job) []Step {
	if u == nil || !j.isUnitTest {
		return nil
	}
	return lists.Map(u.setup, func(st Statement) Step { return Step{Setup: &st} })
}

// admit refuses a case that expects the one warehouse of Options.Setup.
func (u *unitTests) admit(c *Case) error {
	if u == nil || c.isUnitTest {
		return nil
	}
	return position{file: c.Path}.errorf("this case would share the warehouse of --setup, but %s has given rows and needs one of its own; "+
		"run the two apart, or make this a unit test too, with given: {TABLE: []}", u.first)
}

// dropUnusedDDL spares a unit test the tables and views that it has no use for, as real DDL makes hundreds. DDL can name
// another table in many ways, so a name counts as used wherever it stands in the text of a statement that stays.
func (c *Case) dropUnusedDDL() {
	varies := func(s Step) bool { return s.Statement().template != "" }
	if !c.isUnitTest || slices.ContainsFunc(c.Steps, varies) || (&Suite{Cases: []*Case{c}}).Feeds().SharesFiles {
		return
	}
	var text strings.Builder
	isUsed := func(name hiveql.TableName) bool { return strings.Contains(text.String(), name.Name) }
	stays := map[Step]bool{}
	for before := -1; before < len(stays); {
		before = len(stays)
		for _, step := range slices.Backward(c.Steps) {
			if st := step.Statement(); !stays[step] && (!onlyDefinesItsTarget(st) || slices.ContainsFunc(st.analysis.Written(), isUsed)) {
				stays[step] = true
				text.WriteString(strings.ToLower(st.SQL))
			}
		}
	}
	c.Steps = lists.Keep(c.Steps, func(s Step) bool { return stays[s] })
}

// materialized finds the views from which Hive may answer any query.
var materialized = regexp.MustCompile(`(?i)\bmaterialized\b`)

func onlyDefinesItsTarget(st *Statement) bool {
	a := st.analysis
	return a.Class == hiveql.ClassSetup && len(a.Targets) > 0 && (strings.HasSuffix(a.Action, " table") || strings.HasSuffix(a.Action, " view")) &&
		!materialized.MatchString(st.SQL)
}
