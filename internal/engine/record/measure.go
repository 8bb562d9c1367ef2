package record

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/probe"
	"github.com/hivediff/hivediff/planner"
	"github.com/hivediff/hivediff/planner/measured"
)

// measureFor makes the runs that the model will ask for when it is judged on the cells. It comes before any of them runs.
func (p *Live) measureFor(ctx context.Context, cells []casefile.Cell) error {
	for _, cell := range cells {
		in := p.Input(cell.Settings)
		if !p.measures || planner.IsBaseline(in) || p.cell(cell.Settings, probe.Plan).Plan == "" {
			continue
		}
		model, err := probe.FromBaseline(ctx, p, cell.Settings)
		if err != nil {
			return err
		}
		if _, err := probe.Measuring(ctx, p, model)(in); errors.As(err, new(*probe.ObserveError)) {
			return err
		}
	}
	return nil
}

// measure runs the query under a baseline's settings and records the figures, unless it has done so. Under any other
// settings it runs nothing.
func (p *Live) measure(ctx context.Context, settings hiveconf.Settings) error {
	hidden := p.secrets.Settings(settings)
	if !p.measures || !planner.IsBaseline(p.Input(settings)) || p.stored.Query.MeasuredUnder(hidden) != nil {
		return nil
	}
	hooked, err := p.withHooks(ctx, settings, measuringHook)
	if err == nil {
		err = p.rewind(ctx)
	}
	if err != nil {
		return err
	}
	var text string
	failure, err := p.failureOf(ctx, p.do(ctx, action{
		settings: hooked, database: p.query.Database, temporary: p.query.Temporary,
		run: func(ctx context.Context, s hive.Session) (err error) {
			p.changed = p.query.Writes
			text, err = runMeasured(ctx, s, p.relocate(p.query.Under(settings).SQL))
			return err
		},
	}))
	if err != nil {
		return err
	}
	stages, err := readFigures(text, failure != nil)
	p.stored.Query.Measured = append(p.stored.Query.Measured, goldenfile.Measured{Run: measured.Run{Settings: hidden, Stages: stages}, Error: failure})
	return err
}

// runMeasured returns the figures also of a statement that fails.
func runMeasured(ctx context.Context, s hive.Session, sql string) (string, error) {
	if err := set(ctx, s, figures, "[]"); err != nil {
		return "", err
	}
	_, failure := s.Exec(ctx, sql)
	if failure != nil && !errors.As(failure, new(*hive.StatementError)) {
		return "", failure
	}
	rows, _, err := s.Rows(ctx, "SET "+figures)
	if err != nil || len(rows) != 1 || len(rows[0]) != 1 {
		return "", err
	}
	return strings.TrimPrefix(rows[0][0].Text, figures+"="), failure
}

// scratchPath matches the start of an intermediate's path, which differs between runs.
var scratchPath = regexp.MustCompile(`^.*/(-(?:mr|ext|local)-\d+)`)

func readFigures(text string, failed bool) (stages []measured.Stage, _ error) {
	if text == "" {
		return nil, nil
	}
	if err := json.Unmarshal([]byte(text), &stages); err != nil {
		return nil, fmt.Errorf("reading the figures of a measured run: %w", err)
	}
	for i := range stages {
		// A join may have failed before its last key.
		if failed {
			stages[i].Join = nil
		}
		for k, in := range stages[i].Inputs {
			stages[i].Inputs[k].Name = scratchPath.ReplaceAllString(in.Name, "<scratch>/$1")
		}
	}
	return stages, nil
}
