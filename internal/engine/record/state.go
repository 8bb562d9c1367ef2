package record

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/nohive"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/warehouse"
	"github.com/hivediff/hivediff/plan/catalog"
)

const (
	// sessionsPerServer is the number of sessions after which a server is restarted between cases, because
	// closed sessions leave garbage that Hive never frees.
	sessionsPerServer = 300
	// bulkFactor stretches the deadline for an action of many statements.
	bulkFactor = 6
)

// action is something done on the server, under given settings and in a given database.
type action struct {
	settings hiveconf.Settings
	// spare has, as its keys, those of the settings that are our own and may be left out where a server forbids them.
	spare    hiveconf.Settings
	database string
	run      func(context.Context, hive.Session) error
	// bulk marks an action of many statements.
	bulk bool
	// perSession marks an action whose effect ends with its session.
	perSession bool
	// temporary marks one that makes or changes a temporary table.
	temporary bool
	// newScript marks the start of a script, which gets a session of its own. It has nothing to run.
	newScript bool
	// uses marks a USE.
	uses bool
}

// state is what the recorder knows of the server.
type state struct {
	// history is what built the warehouse, in order.
	history []action
	// applied is the number of those actions that the server has been through.
	applied int
	// used reports that the warehouse may not be empty.
	used bool
	// stale reports that the warehouse is not what history would build.
	stale bool
	// lost reports that the server may be dead, or busy with an abandoned statement.
	lost bool
	// builds counts the times that the warehouse has been built.
	builds int
	// saved is the write whose targets the server has a snapshot of, as the history leaves them, or nil.
	saved *execution

	current  *session
	sessions int
	// refills counts the times that a new session has filled a temporary table again.
	refills int
}

// Lost reports whether the last statement hung or crashed, so that the server will start anew.
func (r *Recorder) Lost() bool { return r.lost }

// forget drops the history, so that the next action finds an empty warehouse.
func (r *Recorder) forget() {
	r.history, r.facts, r.stale = nil, tableFacts{}, true
	r.lost = r.lost || r.sessions >= sessionsPerServer
}

// perform does an action and makes it part of the history.
func (r *Recorder) perform(ctx context.Context, a action) error {
	if a.newScript {
		r.leaveSession()
		r.history = append(r.history, a)
		return nil
	}
	if err := r.do(ctx, a); err != nil {
		return err
	}
	r.remember(a)
	return nil
}

// remember adds to the history an action that has just been done.
func (r *Recorder) remember(a action) {
	r.history = append(r.history, a)
	r.applied, r.saved = len(r.history), nil
}

func (r *Recorder) performStatement(ctx context.Context, s casefile.Statement) error {
	if s.Inert {
		return r.do(ctx, r.statementAction(s, s.Settings))
	}
	if s.Withheld || r.readsSparseFiles(s) {
		return nil
	}
	ties, err := r.findTies(ctx, s, nil)
	if err != nil {
		return err
	}
	r.facts.filledBy(s, ties)
	return r.change(ctx, s)
}

// change runs a statement that changes the warehouse or the session, and makes it part of the history.
func (r *Recorder) change(ctx context.Context, s casefile.Statement) error {
	r.changedBy(s)
	return r.perform(ctx, r.statementAction(s, s.Settings))
}

func (r *Recorder) statementAction(s casefile.Statement, settings hiveconf.Settings) action {
	sql := r.localised(s)
	a := action{settings: settings, database: s.Database, perSession: s.Session || s.Temporary, temporary: s.Temporary}
	if s.Fills {
		a = r.filling(a)
	}
	a.run = func(ctx context.Context, session hive.Session) error {
		if err := r.guardModel(ctx, session, s); err != nil {
			return err
		}
		_, err := session.Exec(ctx, sql)
		return err
	}
	if use := hiveql.Analyze(s.SQL, s.Database).Use; use != "" {
		return r.use(a, s, use)
	}
	return a
}

// relocate moves a statement's paths into the run's folder.
func (r *Recorder) relocate(sql string) string {
	if r.foreign() {
		return sql
	}
	return r.inWarehouse(hiveql.Relocate(sql, r.relocated()))
}

// relocated is inside the warehouse, so that it is emptied with it.
func (r *Recorder) relocated() string { return r.server.Info().Root + "/warehouse/hivediff-paths" }

// do runs an action on the warehouse that the history describes.
func (r *Recorder) do(ctx context.Context, a action) error {
	if r.current != nil && !r.canEnter(a) {
		r.leaveSession()
	}
	if err := r.restore(ctx); err != nil {
		return err
	}
	return r.attempt(ctx, a)
}

// brokenError is a failure of our own preparations, which says nothing about the statement in hand.
type brokenError struct{ error }

func (e *brokenError) Unwrap() error { return nohive.Mark(e.error) }

// restore brings the server in line with the history.
func (r *Recorder) restore(ctx context.Context) error {
	if err := r.withTimeout(r.usual, func() error { return r.catchUp(ctx) }); err != nil {
		return &brokenError{fmt.Errorf("restoring the warehouse on Hive %s: %w", r.release(), err)}
	}
	return nil
}

func (r *Recorder) catchUp(ctx context.Context) error {
	if err := r.revive(ctx); err != nil {
		return err
	}
	if r.stale || r.current == nil && r.needsItsSession() {
		if err := r.wipe(ctx); err != nil {
			return err
		}
		r.stale, r.applied, r.saved = false, 0, nil
		r.builds++
	}
	for ; r.applied < len(r.history); r.applied++ {
		a := r.history[r.applied]
		if a.newScript {
			r.leaveSession()
		} else if err := r.attempt(ctx, a); err != nil {
			r.stale = true
			return err
		}
	}
	return nil
}

func (r *Recorder) revive(ctx context.Context) error {
	if !r.lost {
		return nil
	}
	r.leaveSession()
	if err := r.server.Restart(ctx); err != nil {
		return err
	}
	r.lost, r.stale, r.sessions = false, true, 0
	r.used = r.used && r.foreign()
	return nil
}

func (r *Recorder) wipe(ctx context.Context) error {
	r.leaveSession()
	if r.foreign() {
		return r.renewScratch(ctx)
	}
	wasUsed := r.used
	r.used = true
	if !wasUsed {
		return nil
	}
	err := r.aside(ctx, func(ctx context.Context, s hive.Session) error { return warehouse.Wipe(ctx, r.server, s) })
	if err == nil || ctx.Err() != nil {
		return err
	}
	// A script can leave things that Hive will not drop. A new server has none of them.
	return r.server.Restart(ctx)
}

// attempt runs an action as things stand, and notes what its failure means for the session and the server.
func (r *Recorder) attempt(ctx context.Context, a action) error {
	timeout := r.timeout
	if a.bulk {
		timeout *= bulkFactor
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := r.enter(ctx, a)
	if err == nil {
		err = a.run(ctx, r.current.Session)
	}
	var statement *hive.StatementError
	switch {
	case failedAssertion(err) != "":
		r.leaveSession()
	case errors.Is(err, hive.ErrTimeout), errors.Is(err, hive.ErrLost), err != nil && ctx.Err() != nil:
		r.lost = true
	case errors.As(err, &statement) && !statement.Compile:
		// After a failed Tez query, the next one of that session can hang.
		r.leaveSession()
	}
	return err
}

// needsItsSession reports whether the warehouse has changed since the current script filled a temporary table. A new
// session would fill that table from other rows.
func (r *Recorder) needsItsSession() bool {
	changed := false
	for _, a := range slices.Backward(r.history[:min(r.applied, len(r.history))]) {
		if a.newScript || a.temporary && changed {
			return a.temporary
		}
		changed = changed || !a.perSession && !a.uses
	}
	return false
}

// sessionActions returns what a new session needs: the per-session actions of the shared setup and of the
// current script.
func (r *Recorder) sessionActions() []action {
	var actions []action
	shared := -1
	for _, a := range r.history[:min(r.applied, len(r.history))] {
		switch {
		case a.newScript && shared < 0:
			shared = len(actions)
		case a.newScript:
			actions = actions[:shared]
		case a.perSession:
			actions = append(actions, a)
		}
	}
	return slices.Clip(actions)
}

// failureOf sorts an action's error: what Hive said goes into the recording, and the rest ends the run.
func (r *Recorder) failureOf(ctx context.Context, err error) (*goldenfile.Failure, error) {
	var broken *brokenError
	var statement *hive.StatementError
	switch full := r.fullDisk(err); {
	case err == nil:
		return nil, nil
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case full != nil:
		return nil, full
	case errors.As(err, &broken):
		return nil, err
	case errors.As(err, &statement) && statement.Compile:
		return &goldenfile.Failure{Kind: goldenfile.CompileError, Message: r.scrubMessage(statement.Error())}, nil
	case errors.As(err, &statement):
		return &goldenfile.Failure{Kind: goldenfile.RunError, Message: r.scrubMessage(r.withoutRows(statement.Error()))}, nil
	case errors.Is(err, hive.ErrTimeout):
		return &goldenfile.Failure{Kind: goldenfile.Timeout, Message: fmt.Sprintf("no answer from Hive within %s; --timeout allows more", r.timeout)}, nil
	case failedAssertion(err) != "":
		return &goldenfile.Failure{Kind: goldenfile.Crash, Message: "Hive dropped the connection: " + r.scrubMessage(failedAssertion(err))}, nil
	case errors.Is(err, hive.ErrLost):
		return &goldenfile.Failure{Kind: goldenfile.Crash, Message: r.scrubMessage(err.Error())}, nil
	}
	return nil, err
}

var assertion = regexp.MustCompile(`Exception in thread "HiveServer2-Handler-Pool[^"]*" (java\.lang\.AssertionError.*)$`)

// failedAssertion returns the error with which one request's thread ended, or "". That costs the session, but the
// server is sound.
func failedAssertion(err error) string {
	if !errors.Is(err, hive.ErrLost) {
		return ""
	}
	if m := assertion.FindStringSubmatch(err.Error()); m != nil {
		return m[1]
	}
	return ""
}

// unscratch gives the scratch database the name that it stands in for.
func (r *Recorder) unscratch(text string) string {
	if r.scratch == "" {
		return text
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "/"+r.scratch+".db/", "/"), r.scratch, catalog.DefaultDatabase)
}
