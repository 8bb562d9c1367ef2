// Package record runs cases on a server and writes down what Hive said. It judges nothing.
//
// A [Recorder] keeps the history of what built the warehouse. Whenever the state is in doubt (the server was
// restarted, or a write cannot be taken back) it empties the warehouse and runs that history again. So a hung or
// crashed statement costs one cell, and every cell of a write starts from the same state.
package record

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hivediff/hivediff/datagen"
	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/badinput"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/nohive"
	"github.com/hivediff/hivediff/internal/base/secret"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/warehouse"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner"
)

// DefaultTimeout is the time that a statement may take.
const DefaultTimeout = 5 * time.Minute

// Options are the limits of a recorder.
type Options struct {
	// Timeout is the time that one statement may take. Zero means DefaultTimeout.
	Timeout time.Duration
	// AllowWrites lets cases fill a scratch database on a server that is not ours.
	AllowWrites bool
	// KeepRows lets the rows of such a server into recordings.
	KeepRows bool
	// CrossCheck, if set, is called for each query that is recorded, once its cells are explained.
	CrossCheck CrossCheck
	// Measure allows the runs that [probe.Measure] asks for. They need a server of ours.
	Measure bool
	Comparing
}

// CrossCheck makes runs beyond a query's cells, and keeps some by [Live.Testify]. It must call runCells once. The cells
// are those that are to run.
type CrossCheck func(ctx context.Context, p *Live, q *casefile.Query, cells []casefile.Cell, runCells func() error) error

// Recorder records the cases of one suite on one server.
type Recorder struct {
	server hive.Server
	suite  *casefile.Suite
	// timeout is the limit on a statement. It is the usual one, except in [Recorder.Within].
	timeout, usual time.Duration
	comparing      Comparing
	crossCheck     CrossCheck
	secrets        *secret.Set
	measures       bool
	// withholds reports that rows must stay out of recordings.
	withholds bool
	// scratch is the database that stands in for the default one on a server that is not ours, if cases write.
	scratch string

	settings settingFacts
	state
	facts tableFacts
	// keepsFacts reports that an INSERT changes nothing but its targets.
	keepsFacts bool
	// visiting is the probe of the query that is being visited, once one is made.
	visiting *Live
	// prepared is the case that [Recorder.Prepare] has made the warehouse ready for, or nil.
	prepared *casefile.Case
	// needed is what [Recorder.Only] was given.
	needed map[*casefile.Statement]bool
	// done is the number of a shared suite's cases that the warehouse has been through.
	done int
}

// New returns a recorder. It refuses a suite that would write where it may not, before anything runs.
func New(server hive.Server, suite *casefile.Suite, options Options) (*Recorder, error) {
	r := &Recorder{server: server, suite: suite, timeout: options.Timeout, comparing: options.Comparing, crossCheck: options.CrossCheck,
		secrets: suite.Secrets, settings: settingFacts{}}
	if r.timeout <= 0 {
		r.timeout = DefaultTimeout
	}
	r.usual, r.keepsFacts = r.timeout, !r.foreign() && suite.Shared && !suite.Feeds().SharesFiles
	r.measures = options.Measure && !r.foreign()
	// A server of ours may have served another recorder before.
	r.used, r.withholds = !r.foreign(), r.foreign() && !options.KeepRows
	if r.foreign() {
		writes, err := Guard(suite, options.AllowWrites)
		if err != nil {
			return nil, err
		}
		if writes {
			r.scratch = scratchName()
		}
	}
	return r, nil
}

// Close ends the session and drops the scratch database. It leaves the server running, and works after the
// run's context has ended.
func (r *Recorder) Close() error {
	r.leaveSession()
	return r.dropScratch()
}

func (r *Recorder) foreign() bool { return !r.server.Info().Managed() }

func (r *Recorder) release() hiveconf.Release { return r.server.Info().Release }

// Record runs a case. Hive's errors are part of the recording; the error returned is bad input, or means that
// Hive could not be run.
func (r *Recorder) Record(ctx context.Context, c *casefile.Case) (*goldenfile.Recording, error) {
	return r.RecordRest(ctx, c, nil, nil)
}

// RecordRest is [Recorder.Record] that does not run the cells of an earlier recording, if one is given, but takes them over.
// against, if given, is a recording that this one will be compared with: Hive is asked what it takes to judge their differences.
func (r *Recorder) RecordRest(ctx context.Context, c *casefile.Case, earlier, against *goldenfile.Recording) (*goldenfile.Recording, error) {
	recording, err := r.newRecording(ctx, c)
	if err != nil {
		return nil, err
	}
	if c.Test != nil {
		if runs, err := r.beginTest(ctx, recording, c.Test); err != nil || !runs {
			return recording, err
		}
	}
	if err := r.begin(ctx, c); err != nil {
		return nil, err
	}
	recording.Setup, err = r.walk(ctx, c, recording.Test, func(q *casefile.Query) error {
		return r.recordQuery(ctx, recording, earlier, against, c, q)
	})
	if earlier != nil {
		recording.Merge(earlier)
	}
	recording.Hide(r.secrets)
	return recording, err
}

func (r *Recorder) newRecording(ctx context.Context, c *casefile.Case) (*goldenfile.Recording, error) {
	defaults, err := r.Defaults(ctx, append(planner.SettingNames(), slices.DeleteFunc(c.ConditionNames(), secret.Name)...))
	return &goldenfile.Recording{
		Format: goldenfile.Format, Case: c.GoldenName, Hive: r.release(), Fingerprint: c.Fingerprint(), Foreign: r.foreign(), Defaults: defaults,
	}, err
}

// Walk takes the warehouse through a case, and calls visit at each query, which may ask [Recorder.Probe] about it. A
// write is carried out after its visit. Walk stops at a setup statement that fails, and returns that failure.
func (r *Recorder) Walk(ctx context.Context, c *casefile.Case, visit func(*casefile.Query) error) (*goldenfile.SetupFailure, error) {
	if err := r.begin(ctx, c); err != nil {
		return nil, err
	}
	return r.walk(ctx, c, nil, visit)
}

// walk writes into test, unless that is nil, how the statements end that are held to a .q.out.
func (r *Recorder) walk(ctx context.Context, c *casefile.Case, test *goldenfile.Test, visit func(*casefile.Query) error) (*goldenfile.SetupFailure, error) {
	r.done++
	if err := r.perform(ctx, action{newScript: true}); err != nil {
		return nil, err
	}
	if err := r.loadTables(ctx, c); err != nil {
		return nil, err
	}
	for i, step := range c.Steps {
		if r.skips(step.Statement()) {
			continue
		}
		if step.Query != nil {
			r.visiting = nil
			if err := visit(step.Query); err != nil {
				return nil, err
			}
			if err := r.advance(ctx, c, step.Query); err != nil {
				return nil, err
			}
			if err := r.standIn(ctx, step.Query); err != nil {
				return nil, err
			}
			continue
		}
		if test != nil && step.Setup.Held != "" {
			if err := r.recordStatement(ctx, test, step.Setup); err != nil {
				return nil, err
			}
			continue
		}
		failure, err := r.setUp(ctx, step.Setup)
		if err != nil {
			return nil, err
		}
		if failure != nil {
			return &goldenfile.SetupFailure{Step: i, Failure: *failure}, nil
		}
	}
	return nil, nil
}

// Prepare does ahead what comes before a case's first step, such as the shared setup. The case must be the next one to be recorded.
func (r *Recorder) Prepare(ctx context.Context, c *casefile.Case) error {
	if c.Test != nil {
		return nil
	}
	err := r.begin(ctx, c)
	r.prepared = c
	return err
}

// begin brings the warehouse to where a case starts: empty, or in a shared suite as the cases before it left it.
func (r *Recorder) begin(ctx context.Context, c *casefile.Case) error {
	prepared := r.prepared
	if r.prepared = nil; prepared == c {
		return nil
	}
	r.enterTimeZone(c)
	index := slices.Index(r.suite.Cases, c)
	if !r.suite.Shared || r.done == 0 || index < r.done {
		r.forget()
		r.done = 0
		if err := r.runSharedSetup(ctx); err != nil {
			return err
		}
	}
	for r.suite.Shared && r.done < index {
		earlier := r.suite.Cases[r.done]
		if !earlier.Releases.Cover(r.release()) {
			r.done++
			continue
		}
		failure, err := r.walk(ctx, earlier, nil, func(*casefile.Query) error { return nil })
		if err != nil {
			return err
		}
		// A statement that Hive refuses ends its script in every run. A crash would end it in this run alone.
		if failure != nil && failure.TookServerDown() {
			return nohive.Mark(fmt.Errorf("running %s, on which %s builds: %s", earlier.Name, c.Name, failure.Message))
		}
	}
	return nil
}

func (r *Recorder) runSharedSetup(ctx context.Context) error {
	for i, statement := range r.suite.Setup {
		failure, err := r.setUp(ctx, &r.suite.Setup[i])
		if err != nil {
			return err
		}
		if failure != nil {
			return badinput.Errorf(statement.File, statement.Line, "this statement fails on Hive %s: %s; fix it or take it out",
				r.release(), failure.Message)
		}
	}
	return nil
}

func (r *Recorder) loadTables(ctx context.Context, c *casefile.Case) error {
	if len(c.Tables) == 0 {
		return nil
	}
	generated, err := datagen.Facts(c.Tables)
	if err == nil {
		err = r.perform(ctx, action{database: catalog.DefaultDatabase, bulk: true, run: func(ctx context.Context, s hive.Session) error {
			return warehouse.Load(ctx, r.server, s, c.Tables)
		}})
	}
	var bad *datagen.Error
	if errors.As(err, &bad) {
		return badinput.Errorf(c.Path, 0, "%v", bad)
	}
	if err != nil {
		return fmt.Errorf("loading the tables of %s on Hive %s: %w", c.Name, r.release(), err)
	}
	r.facts.loaded(generated)
	// Our ANALYZE must not spare the case the checks that Hive would make.
	if trait.AnalyzeLiftsStrictChecks.In(r.release()) {
		return r.perform(ctx, action{newScript: true})
	}
	return nil
}
