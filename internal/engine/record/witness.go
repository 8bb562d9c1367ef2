package record

import (
	"context"
	"fmt"
	"time"

	"github.com/hivediff/hivediff/harness/hive"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/probe"
)

// Beside returns a probe for a SELECT on the tables as they were before the query. Its runs stay out of the recording.
func (p *Live) Beside(sql string) *Live {
	q := &casefile.Query{Name: p.query.Name, Statement: casefile.Statement{SQL: sql, Database: p.query.Database, Temporary: p.query.Temporary}}
	form := liveOf(p.newExecution(q, p.before), p.stored)
	form.parent, form.extras, form.plans, form.askedAboutTies = p, map[string]*goldenfile.Cell{}, p.plans, true
	return form
}

// Restate is [Live.Beside] for a SELECT that must give the query's own rows: those of a read, or those that a write
// leaves in the target table.
func (p *Live) Restate(sql, target string) *Live {
	form := p.Beside(sql)
	form.target, form.rule, form.ruled = p.query.Hide(target), p.Rule(nil), sql
	return form
}

// Testify adds to the recording what the probe has seen under some settings, as a witness.
func (p *Live) Testify(w goldenfile.Witness, settings hiveconf.Settings) {
	w.Cell, w.Of = *p.cell(settings, probe.Run), p.secrets.Settings(w.Of)
	if w.Plan, w.Log = "", nil; w.Rerun != nil {
		w.Rerun = new(*w.Rerun)
		w.Rerun.Log = nil
	}
	if p.parent != nil {
		w.SQL = p.query.SQL
	}
	p.stored.Query.Witnesses = append(p.stored.Query.Witnesses, w)
}

// Within calls f with a shorter time limit for each statement, if the limit is not that short already. Loading the
// tables again after a hang keeps the usual limit.
func (r *Recorder) Within(limit time.Duration, f func() error) error {
	return r.withTimeout(min(r.timeout, limit), f)
}

func (r *Recorder) withTimeout(limit time.Duration, f func() error) error {
	defer func(before time.Duration) { r.timeout = before }(r.timeout)
	r.timeout = limit
	return f()
}

// Managed reports whether the server is one that hivediff started.
func (r *Recorder) Managed() bool { return !r.foreign() }

// Peek returns the first rows of a SELECT on the tables as they were before the query. They stay out of the recording.
// The error is [hiveql.ErrNoAnswer] if Hive refuses the SELECT, or if rows must stay on the server.
func (p *Live) Peek(ctx context.Context, sql string, settings hiveconf.Settings, most int) (rows [][]hiveql.RowValue, _ error) {
	if p.withholds {
		return nil, hiveql.ErrNoAnswer
	}
	if err := p.undo(ctx); err != nil {
		return nil, err
	}
	question := action{settings: settings.With(probeSettings), spare: probeSettings, database: p.query.Database, run: func(ctx context.Context, s hive.Session) error {
		var values []goldenfile.Row
		result, err := s.Query(ctx, fmt.Sprint(sql, " LIMIT ", most), func(row hive.Row) error {
			values = append(values, goldenRow(row).Hide(p.secrets))
			return nil
		})
		names, types := namesAndTypes(result.Columns)
		for _, row := range values {
			fields := make([]hiveql.RowValue, min(len(row), len(names)))
			for i := range fields {
				fields[i] = hiveql.RowValue{Name: names[i], Type: types[i], Value: row[i]}
			}
			rows = append(rows, fields)
		}
		return err
	}}
	failure, err := p.failureOf(ctx, p.do(ctx, question))
	if failure != nil {
		return nil, hiveql.ErrNoAnswer
	}
	return rows, err
}
