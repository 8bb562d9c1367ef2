package fuzz

import (
	"context"
	"fmt"
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/base/spelling"
	"github.com/hivediff/hivediff/internal/engine/finding"
	"github.com/hivediff/hivediff/internal/engine/judge"
	"github.com/hivediff/hivediff/internal/engine/probe"
	"github.com/hivediff/hivediff/internal/tool/fuzz/generate"
)

func (t *trial) hunt(ctx context.Context) error {
	h, c := t.hunter, t.c
	c.Draws = lists.Keep(c.Draws, func(d generate.Draw) bool { return !d.PlansOnly || t.ExplainOnly })
	depth := probe.Run
	if t.ModelOnly {
		depth = probe.Plan
	}
	plain, err := t.look(ctx, t.plain(), depth)
	if err != nil {
		return err
	}
	if finding.IsRefusal(plain.Error, false) {
		h.report.Cases++
		h.report.Refused[nameOf(plain.Error)]++
		h.progress("%s: Hive refuses the query", h.place(c))
		return nil
	}
	cells, err := t.sample(ctx, plain)
	if err != nil {
		return err
	}
	if t.ModelOnly {
		h.report.countCase(c)
		err = t.checkModel(ctx, cells)
	} else {
		err = t.checkAll(ctx, cells)
	}
	if err == nil {
		h.progress("%s: so far %d cells, %d shapes of plan, %s, %s", h.place(c), h.report.Cells, h.report.Shapes,
			spelling.Plural(len(h.report.Findings), "finding"), spelling.Plural(h.report.Hangs, "hang"))
	}
	return err
}

// checkAll holds the cells to every oracle.
func (t *trial) checkAll(ctx context.Context, cells []probe.Observation) (err error) {
	if t.witness, t.unjudged, err = t.askDuckDB(ctx, t.c.DuckDB); err != nil {
		return err
	}
	if err := t.checkMerge(ctx); err != nil {
		return err
	}
	reference, err := t.compareResults(ctx, cells)
	if err != nil {
		return err
	}
	t.report.countCase(t.c)
	t.countJudged(reference)
	if err := t.checkFilter(ctx, cells[min(1, len(cells)-1)].Settings); err != nil {
		return err
	}
	if err := t.checkModel(ctx, cells); err != nil {
		return err
	}
	return t.checkConstants(ctx, reference)
}

// plain returns the settings of the cell that is tried first.
func (t *trial) plain() hiveconf.Settings { return t.settle(t.c.Plain(t.defaults)) }

func (h *hunter) place(c *generate.Case) string {
	if h.Cases == 0 {
		return fmt.Sprintf("case %d", c.Number)
	}
	return fmt.Sprintf("case %d of %d", c.Number, h.First+h.Cases-1)
}

// sample returns the plain cell and those of each draw. All are explained. The first of each draw is run, and another
// only if its shape is new. After a hang no more are run, unless the plain cell alone has hung.
func (t *trial) sample(ctx context.Context, plain probe.Observation) ([]probe.Observation, error) {
	cells := []probe.Observation{plain}
	for _, draw := range t.c.Draws {
		// A query that Hive cannot explain in time would cost a restart for each cell and baseline.
		if t.ExplainOnly && t.hung() {
			break
		}
		candidates, err := t.aim(ctx, draw)
		if err != nil {
			return nil, err
		}
		for i, c := range candidates {
			depth := probe.Plan
			if (i == 0 || t.tried[c.shape] == 0) && (!t.hung() || len(t.hangs) == 1 && !slices.ContainsFunc(cells, hasRows)) {
				depth = probe.Run
			}
			cell, err := t.look(ctx, c.settings, depth)
			if err != nil {
				return nil, err
			}
			t.tried[c.shape]++
			cells = append(cells, cell)
		}
	}
	t.report.Runs += len(t.runs)
	return cells, nil
}

// compareUnder runs the statement under each of some settings, and follows up each wrong result. It returns the reference.
func (t *trial) compareUnder(ctx context.Context, settings ...hiveconf.Settings) (_ *probe.Observation, err error) {
	cells := make([]probe.Observation, len(settings))
	for i := range cells {
		if cells[i], err = t.look(ctx, settings[i], probe.Run); err != nil {
			return nil, err
		}
	}
	return t.compareResults(ctx, cells)
}

// compareResults follows up each result that is not the reference's, and returns the reference.
func (t *trial) compareResults(ctx context.Context, cells []probe.Observation) (*probe.Observation, error) {
	reference, err := t.findReference(ctx, cells)
	if err != nil {
		return nil, err
	}
	var seen []probe.Observation
	for _, cell := range cells {
		f := t.faultOf(reference, cell)
		if f == nil || slices.ContainsFunc(seen, func(other probe.Observation) bool { return t.sameResult(cell, other) }) {
			continue
		}
		seen = append(seen, cell)
		if err := t.follow(ctx, t.resultSuspect(f)); err != nil {
			return nil, err
		}
	}
	return reference, nil
}

func (t *trial) checkModel(ctx context.Context, cells []probe.Observation) error {
	var misses []*finding.Finding
	for _, cell := range cells {
		judged, err := judge.Model(ctx, t.probe, t.c.SQL, cell)
		if err != nil {
			return err
		}
		if !judged.Executed() {
			judged.Trace = nil
		}
		t.report.countCell(judged.Cell, t.value(cell.Settings, hiveconf.Engine))
		if miss := judged.Finding("model"); miss != nil && !slices.ContainsFunc(misses, miss.Resembles) {
			misses = append(misses, miss)
		}
	}
	for _, miss := range misses {
		if err := t.follow(ctx, t.modelSuspect(miss)); err != nil {
			return err
		}
	}
	return nil
}
