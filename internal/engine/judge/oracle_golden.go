package judge

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/harness"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/finding"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/probe"
	"github.com/hivediff/hivediff/internal/engine/rowset"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/plan/explain"
)

const recordAgain = "; record it again with --update"

func staleGolden() verdict {
	return failed("the case has changed since its golden was recorded" + recordAgain)
}

// goldenSide is what a query's golden has to say.
type goldenSide struct {
	// settled, if it has a status, is the verdict on every cell.
	settled verdict
	// stored is nil if the golden lacks the query.
	stored *probe.Recorded
	replay bool
	// rule is for comparing rows with the golden's.
	rule rowset.Rule
	// sound has the names of the plans that have passed [goldenSide.soundness], and baselines is the verdict on the baselines and witnesses.
	sound     map[string]bool
	baselines verdict
}

func (j judge) goldenOf(q *casefile.Query, now *probe.Recorded) goldenSide {
	g := goldenSide{stored: now, replay: j.Now == j.Stored, sound: map[string]bool{}}
	switch {
	case j.Stored == nil:
		return goldenSide{settled: skipped("there is no golden; record one with --update")}
	case j.Stored.Fingerprint != j.c.Fingerprint():
		return goldenSide{settled: staleGolden()}
	case !g.replay:
		if g.stored = probe.Replay(j.Stored, q, j.suite.Secrets); g.stored == nil {
			return g
		}
		g.rule = now.RuleAgainst(g.stored, nil)
	}
	witnesses := lists.Map(g.stored.Query.Witnesses, func(w goldenfile.Witness) goldenfile.Cell { return w.Cell })
	g.baselines = g.soundness(append(witnesses, g.stored.Query.Baselines...)...)
	return g
}

// asRecorded is the oracle that a cell's plan, choices and rows are those of its golden. In a replay, that leaves only the
// golden's own soundness, which makes no pass.
func asRecorded(ctx context.Context, q *query, c *Cell) (verdict, error) {
	g := q.golden
	stored := g.stored.Cell(c.spec.Settings)
	switch {
	case g.settled.Status != "":
		return g.settled, nil
	case stored == nil:
		return skipped("the golden does not have this cell; record it with --update"), nil
	}
	for _, v := range []verdict{g.soundness(*stored), g.baselines} {
		if v.Status == harness.Fail {
			return v, nil
		}
	}
	if g.replay || c.Reused {
		if !c.spec.ExplainOnly && !stored.Ran() {
			return failed("the golden has only the plan of this cell" + recordAgain), nil
		}
		return skipped("the cell comes from the golden, so there is nothing to compare"), nil
	}
	before := g.stored.Read(stored, c.spec.Settings, probe.Plan|probe.Run)
	if v := q.comparePlans(ctx, c, before); v.Status == harness.Fail || !c.Seen.Ran() {
		return v, nil
	}
	if !before.Ran() {
		return skipped("the plan is as recorded, but the golden has no rows" + recordAgain), nil
	}
	// The first run of a flaky cell was an accident, when it was recorded as much as now.
	v := g.compareRuns(c, before)
	if again, err := g.stored.Observe(ctx, c.spec.Settings, probe.Fresh|probe.Run); v.Status == harness.Fail && err == nil {
		v = g.compareRuns(c, again)
	}
	return v.comparing(v.Status != harness.Skip && c.Seen.Error == nil), nil
}

// soundness checks that stored cells are as they were recorded, and that their raw text gives their graphs.
func (g goldenSide) soundness(cells ...goldenfile.Cell) verdict {
	for _, cell := range cells {
		if g.sound[cell.Plan] {
			cell.Plan = ""
		}
		if cell.Plan != "" {
			stored, outline := g.stored.Recording.Graphs[cell.Plan], ""
			if graph := g.stored.Read(&cell, nil, probe.Plan).Plan; graph != nil {
				// An older golden's outlines lack the lines that later versions have added to the skeleton.
				if outline = graph.String(); hasLinesOf(stored, graph.Skeleton()) && hasLinesOf(outline, stored) {
					outline = stored
				}
			}
			if stored != outline {
				return failed(fmt.Sprintf("the golden's graph %s is not what its EXPLAIN text says%s", cell.Plan, recordAgain),
					firstDifference(stored, outline)...)
			}
		}
		if edited := g.stored.Recording.Edited(&cell); len(edited) > 0 {
			return failed("the golden has been edited at " + strings.Join(edited, ", ") + recordAgain)
		}
		g.sound[cell.Plan] = true
	}
	return passed()
}

// hasLinesOf reports whether a text has all the lines of another, in their order.
func hasLinesOf(text, other string) bool {
	for line := range strings.Lines(text) {
		other = strings.TrimPrefix(other, line)
	}
	return other == ""
}

func firstDifference(stored, parsed string) []string {
	a, b := strings.Split(stored+"\n", "\n"), strings.Split(parsed+"\n", "\n")
	i := 0
	for i < min(len(a), len(b))-1 && a[i] == b[i] {
		i++
	}
	return []string{"graph: " + strings.TrimSpace(a[i]), "text: " + strings.TrimSpace(b[i])}
}

// planChange is a plan that is not the golden's.
type planChange struct {
	was, now    probe.Observation
	differences []plan.Difference
	// ofBaseline reports that the differences are those of the cell's baseline.
	ofBaseline bool
	// statistics tells of the tables whose statistics are not the golden's either.
	statistics []string
}

func (p planChange) Signature() finding.Signature {
	return finding.Signature{Kind: finding.PlanChanged, Name: "plan"}
}

func (p planChange) Lines() []string {
	switch {
	case p.was.Explain == "":
		return []string{"the query now has a plan, and had none when the golden was recorded"}
	case p.now.Explain == "":
		return []string{"the query no longer has a plan", p.now.Error.Message}
	case p.was.Plan == nil || p.now.Plan == nil:
		return []string{"the text of the plan has changed, and cannot be read"}
	case p.ofBaseline:
		return append([]string{"the plan's baseline reads other partitions"}, describeAll(p.differences, "golden", "now")...)
	}
	return slices.Concat([]string{"the plan has changed"}, describeAll(p.differences, "golden", "now"), p.statistics)
}

func (q *query) comparePlans(ctx context.Context, c *Cell, before probe.Observation) verdict {
	change := planChange{was: before, now: c.Seen}
	if before.Plan == nil || c.Plan == nil {
		if before.Explain == c.Explain {
			return passed()
		}
		return found(change, c, &before)
	}
	if before.Explain == c.Explain && !q.hasPartitions() {
		return passed()
	}
	recorded := q.withoutMovedPartitions(c, before, c.Plan)
	if change.differences = plan.Diff(recorded, c.Plan); len(change.differences) > 0 {
		c.Recorded, change.statistics = recorded, q.changedStatistics()
		return found(change, c, &before)
	}
	if change.differences, change.ofBaseline = q.unseenPartitions(ctx, c, before.Plan), true; len(change.differences) > 0 {
		return found(change, c, &before)
	}
	return passed()
}

func (q *query) changedStatistics() (lines []string) {
	for _, table := range q.recorded.Tables() {
		was, ok := q.golden.stored.Tables().Lookup("", table.QualifiedName())
		if ok && statisticsOf(was) != statisticsOf(&table) {
			lines = append(lines, fmt.Sprintf("%s had %s in the golden, and now has %s", table.Name, statisticsOf(was), statisticsOf(&table)))
		}
	}
	return lines
}

func statisticsOf(t *catalog.Table) string {
	text := "no statistics"
	if s := t.Statistics; s != nil {
		text = fmt.Sprintf("numRows=%d, rawDataSize=%d, totalSize=%d", s.NumRows, s.RawDataSize, s.TotalSize)
	}
	if t.ColumnStatistics {
		text += " with column statistics"
	}
	return text
}

// choiceChange is a run whose resolvers chose otherwise than the golden's.
type choiceChange struct{ was, now plan.Trace }

func (c choiceChange) Signature() finding.Signature {
	return finding.Signature{Kind: finding.PlanChanged, Name: "choices"}
}

func (c choiceChange) Lines() []string {
	return []string{"the choices at run time have changed", "golden: " + c.was.String(), "now: " + c.now.String()}
}

func (g goldenSide) compareRuns(c *Cell, before probe.Observation) verdict {
	rows := g.rule.Compare(c.Seen.Result, before.Result, rowset.Labels{A: "now", B: "in the golden"})
	switch choices := (choiceChange{explain.ParseLog(before.Log), explain.ParseLog(c.Seen.Log)}); {
	case rows.Answer == rowset.Different:
		rows.Reason = "the result has changed: " + rows.Reason
		return found(finding.Rows{Comparison: rows}, c, &before)
	case !sameStages(choices.was.Selected, choices.now.Selected) || !sameStages(choices.was.Backups, choices.now.Backups):
		return found(choices, c, &before)
	case rows.Answer == rowset.Unknown:
		return undecided("the plan is as recorded, but "+rows.Reason, rows.Details...)
	}
	return passed()
}

// sameStages ignores order, as independent stages may run side by side.
func sameStages(a, b []plan.StageID) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}
