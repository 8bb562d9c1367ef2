package record

import (
	"cmp"
	"context"
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/probe"
	"github.com/hivediff/hivediff/internal/engine/rowset"
	"github.com/hivediff/hivediff/planner"
)

// recordQuery takes a query through its matrix, and asks whatever else the checks will need.
func (r *Recorder) recordQuery(ctx context.Context, recording, earlier, against *goldenfile.Recording, c *casefile.Case, q *casefile.Query) error {
	tables, err := r.tables(ctx, c, q)
	if err != nil {
		return err
	}
	cells, err := q.Cells(r.release(), tables)
	if err != nil {
		return err
	}
	done := probe.Replay(earlier, q, r.secrets)
	cells = slices.DeleteFunc(slices.Clone(cells), func(c casefile.Cell) bool { return done.Cell(c.Settings) != nil })
	p, err := r.newLive(recording, q, tables)
	if err != nil {
		return err
	}
	r.visiting = p
	p.Keep(nil)
	// Every plan is taken before any cell runs, which spares a write from being taken back in between.
	for _, cell := range cells {
		if err := p.explainCell(ctx, cell); err != nil {
			return err
		}
	}
	p.extras = map[string]*goldenfile.Cell{}
	if r.comparing.Explained != nil {
		if err := r.comparing.Explained(ctx, p, q, recording); err != nil {
			return err
		}
	}
	cells = slices.DeleteFunc(cells, func(cell casefile.Cell) bool {
		recorded := p.cell(cell.Settings, probe.Plan)
		return cell.ExplainOnly || recorded.Plan == "" && !recorded.Ran()
	})
	if !q.ExplainOnly && slices.ContainsFunc(p.stored.Query.Cells, func(c goldenfile.Cell) bool { return c.Plan != "" }) {
		if err := p.recordInputs(ctx); err != nil {
			return err
		}
	}
	p.fills = r.builds + r.refills
	defer p.noteRefills()
	if err := p.measureFor(ctx, cells); err != nil {
		return err
	}
	runCells := func() error { return p.runCells(ctx, cells, probe.Replay(against, q, r.secrets)) }
	if r.crossCheck == nil || len(cells) == 0 {
		return runCells()
	}
	return r.crossCheck(ctx, p, q, cells, runCells)
}

// recordInputs asks what must be asked before the first run.
func (p *Live) recordInputs(ctx context.Context) error {
	if err := p.askAboutTies(ctx); err != nil {
		return err
	}
	before, err := p.readBefore(ctx)
	p.stored.Query.Before = p.stored.Recording.AddRows(before...)
	return err
}

// noteRefills records whether chance may have filled the query's tables differently between its runs.
func (p *Live) noteRefills() {
	p.stored.Query.Refilled = p.builds+p.refills != p.fills && len(p.query.Unsteady(p.ties.Input != "")) > 0
}

func (p *Live) explainCell(ctx context.Context, cell casefile.Cell) error {
	lacks, err := p.lacking(ctx, p.query, cell)
	if err != nil {
		return err
	}
	if p.cell(cell.Settings, probe.Plan).Lacks = lacks; probe.Lacked(cell, lacks) != "" {
		return nil
	}
	explained, err := p.ask(ctx, p.query.Under(cell.Settings), cell.Settings, probe.Plan)
	if in := p.Input(cell.Settings); err == nil && explained.Error == nil && !p.comparing.NoModel && !planner.IsBaseline(in) {
		_, err = p.ask(ctx, p.query.Under(cell.Settings), planner.BaselineSettings(in), probe.Extended)
	}
	return err
}

// runCells runs the cells, and then whatever else it takes to judge their rows. against, which may be
// nil, is another run with which this one will be compared.
func (p *Live) runCells(ctx context.Context, cells []casefile.Cell, against *probe.Recorded) error {
	var ran []hiveconf.Settings
	for _, cell := range cells {
		if _, err := p.ask(ctx, p.query.Under(cell.Settings), cell.Settings, probe.Run); err != nil {
			return err
		}
		ran = append(ran, cell.Settings.With())
	}
	if err := p.addEvidence(ctx, ran, against, p.differsFromTest(cells)); err != nil {
		return err
	}
	p.noteRefills()
	results := make([]rowset.Result, len(ran))
	for i, settings := range ran {
		results[i] = p.result(settings)
	}
	groups := p.stored.Rule(nil).Group(results)
	slices.SortStableFunc(groups, func(a, b []int) int { return len(b) - len(a) })
	// What follows a write sees the result on which most cells agree.
	for _, group := range slices.Backward(groups) {
		if last := group[len(group)-1]; results[last].Error == nil {
			p.Keep(ran[last])
		}
	}
	return p.confirm(ctx, ran, groups)
}

// confirm runs again, each in a fresh session, one cell with the commonest outcome and all that differ from it.
func (p *Live) confirm(ctx context.Context, cells []hiveconf.Settings, groups [][]int) error {
	if len(groups) < 2 {
		return nil
	}
	// Failures of all kinds make one group, in which a hang or a rare error must not count as confirmed by another cell's error.
	counts := map[goldenfile.Failure]int{}
	failure := func(i int) goldenfile.Failure {
		return *cmp.Or(p.cell(cells[i], probe.Run).Error, &goldenfile.Failure{})
	}
	for _, i := range groups[0] {
		counts[failure(i)]++
	}
	usual := failure(slices.MaxFunc(groups[0], func(a, b int) int { return counts[failure(a)] - counts[failure(b)] }))
	same, others := lists.Split(groups[0], func(i int) bool { return failure(i) == usual })
	for _, i := range append(slices.Concat(append(groups[1:], others)...), same[len(same)-1]) {
		depth := probe.Fresh | probe.Run
		// On MapReduce only EXPLAIN makes estimates, and so it may fail for a query that runs.
		if p.cell(cells[i], depth).Plan == "" {
			depth |= probe.Plan
		}
		if _, err := p.ask(ctx, p.query.Under(cells[i]), cells[i], depth); err != nil {
			return err
		}
	}
	return nil
}

// addEvidence asks Hive what it takes to judge the cells' rows: the pool of each distinct result, and where results
// differ, how far rounding can move them. differ reports a difference that is known already.
func (p *Live) addEvidence(ctx context.Context, cells []hiveconf.Settings, against *probe.Recorded, differ bool) error {
	cells = slices.DeleteFunc(slices.Clone(cells), func(settings hiveconf.Settings) bool { return p.result(settings).Error != nil })
	if len(cells) == 0 {
		return nil
	}
	first := p.result(cells[0])
	differs := func(rows []goldenfile.Rows) bool {
		return len(rows) > 0 && !rowset.Identical(rowset.Result{Rows: rows}, first)
	}
	differ = differ || slices.ContainsFunc(cells, func(settings hiveconf.Settings) bool {
		return !slices.Equal(p.cell(settings, probe.Run).Results, p.cell(cells[0], probe.Run).Results)
	}) || against != nil && slices.ContainsFunc(against.Query.Cells, func(c goldenfile.Cell) bool { return differs(against.Recording.RowsOf(c.Results)) })
	if differ {
		if err := p.measureSums(ctx, cells[0], first); err != nil {
			return err
		}
	}
	// A pool also shows cells to be wrong that agree, or have nothing to disagree with.
	if !differ && !p.comparing.Pools && first.Rows[0].HiddenKeys == 0 && (len(cells) < 2 || p.query.Writes) {
		return nil
	}
	for _, settings := range cells {
		if err := p.addPools(ctx, settings, p.cell(settings, probe.Run)); err != nil {
			return err
		}
	}
	return nil
}
