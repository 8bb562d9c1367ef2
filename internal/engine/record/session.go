package record

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/plan/catalog"
)

const (
	recursive    = "mapreduce.input.fileinputformat.input.dir.recursive"
	lockedList   = "hive.conf.locked.list"
	resultsCache = "hive.query.results.cache.enabled"
)

// plainRead makes SELECT * a fetch task that reads every file, also those that a union leaves in subfolders.
var plainRead = hiveconf.Settings{
	"hive.fetch.task.conversion":           "more",
	"hive.fetch.task.conversion.threshold": "-1",
	"hive.mapred.mode":                     "nonstrict",
	"hive.mapred.supports.subdirectories":  "true",
	recursive:                              "true",
}

// plainSettings returns [plainRead] for use after a write under the given settings. From Hive 2 on, our servers need
// two of them no longer and leave them undefined. Setting those needlessly would cost the session, and so its temporary tables.
func (r *Recorder) plainSettings(settings hiveconf.Settings) hiveconf.Settings {
	plain := readSettings(settings).With(plainRead)
	if !r.foreign() && trait.ReadsSubfoldersUnasked.In(r.release()) {
		for _, name := range []string{"hive.mapred.mode", "hive.mapred.supports.subdirectories"} {
			if _, given := settings[name]; !given {
				delete(plain, name)
			}
		}
	}
	return plain
}

// readBack runs read under [plainRead], after a write under the given settings. Where a server forbids the reading of
// subfolders, Tez as the engine makes Hive read them all the same. A server without Tez gets a second try.
func (r *Recorder) readBack(ctx context.Context, settings hiveconf.Settings, read func(context.Context, hive.Session) error) error {
	a := action{settings: r.plainSettings(settings), spare: plainRead}
	flat := false
	a.run = func(ctx context.Context, s hive.Session) error {
		if flat = cmp.Or(r.current.settings[recursive], r.settings[recursive].value) != "true"; flat {
			return nil
		}
		return read(ctx, s)
	}
	if err := r.do(ctx, a); err != nil || !flat {
		return err
	}
	a.run = read
	onTez := a
	onTez.settings = a.settings.With(hiveconf.Settings{hiveconf.Engine: "tez"})
	if err := r.do(ctx, onTez); !errors.As(err, new(*hive.StatementError)) {
		return err
	}
	return r.do(ctx, a)
}

// filling adapts an insert of ours to the release. Its rows are right without most of its settings.
func (r *Recorder) filling(a action) action {
	a.spare = a.settings.Without("hive.enforce.bucketing", "hive.enforce.sorting")
	// Later releases leave those two undefined, so setting them would cost the session.
	if !trait.BucketingIsOptional.In(r.release()) {
		a.settings = a.spare
	}
	return a
}

// session is a session with what has been set in it.
type session struct {
	hive.Session
	settings hiveconf.Settings
	// database is the current one, by the server's name for it.
	database string
	// manager is the transaction manager that it was opened for, or empty for the server's.
	manager string
	// hasTemporary reports that it may hold temporary tables.
	hasTemporary bool
}

// leaveSession makes the next statement run in a new session, on the same warehouse.
func (r *Recorder) leaveSession() {
	if r.current != nil {
		// A session that cannot be closed is dead already.
		_ = r.current.Close()
		r.current = nil
	}
}

// aside runs f in a session of its own, which has nothing set.
func (r *Recorder) aside(ctx context.Context, f func(context.Context, hive.Session) error) error {
	ctx, cancel := context.WithTimeout(ctx, r.timeout)
	defer cancel()
	s, err := r.server.Open(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	r.sessions++
	return f(ctx, s)
}

// enter leaves the current session with the action's settings and database.
func (r *Recorder) enter(ctx context.Context, a action) error {
	if r.current != nil && !r.canEnter(a) {
		r.leaveSession()
	}
	if r.current == nil {
		if err := r.openSession(ctx, readSettings(a.settings)); err != nil {
			r.leaveSession()
			return &brokenError{fmt.Errorf("opening a session on Hive %s: %w", r.release(), err)}
		}
	}
	return r.adjust(ctx, a)
}

// canEnter reports whether the current session can serve an action. SET cannot make a setting undefined again, and
// before Hive 3 a session keeps the transaction manager of its first statement.
func (r *Recorder) canEnter(a action) bool {
	if manager, ok := a.settings[transactionManager]; ok && manager != r.current.manager {
		return false
	}
	for name := range r.current.settings {
		if _, ok := a.settings[name]; !ok && !r.settings[name].defined {
			// Our own statements name no database. They can bear a setting that is left over, if that saves a temporary table.
			return a.database == "" && r.current.hasTemporary
		}
	}
	return true
}

func (r *Recorder) openSession(ctx context.Context, transactions hiveconf.Settings) error {
	if r.foreign() {
		if err := r.learn(ctx, hiveconf.Settings{lockedList: ""}); err != nil {
			return err
		}
	}
	opened, err := r.server.Open(ctx)
	if err != nil {
		return err
	}
	r.sessions++
	r.current = &session{
		Session: opened, settings: hiveconf.Settings{}, manager: transactions[transactionManager],
		database: cmp.Or(r.server.Info().Database, catalog.DefaultDatabase),
	}
	for _, a := range r.sessionActions() {
		if a.settings = transactions.With(a.settings); a.temporary {
			r.refills++
		}
		if err := r.adjust(ctx, a); err != nil {
			return err
		}
		if err := a.run(ctx, opened); err != nil {
			return err
		}
	}
	return nil
}

// uncached keeps a user's server from answering one cell with the rows of another, unless the action itself says whether it may.
func (r *Recorder) uncached(a action) action {
	if _, given := a.settings[resultsCache]; r.foreign() && !given {
		off := hiveconf.Settings{resultsCache: "false"}
		a.settings, a.spare = a.settings.With(off), a.spare.With(off)
	}
	return a
}

func (r *Recorder) adjust(ctx context.Context, a action) error {
	a = r.uncached(a)
	s := r.current
	s.hasTemporary = s.hasTemporary || a.temporary
	if err := r.learn(ctx, a.settings); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(s.settings)) {
		if _, ok := a.settings[name]; !ok && r.settings[name].defined {
			if err := set(ctx, s.Session, name, r.settings[name].value); err != nil {
				return err
			}
			delete(s.settings, name)
		}
	}
	// The validation switch goes first, as it decides whether the rest may be set.
	for _, name := range slices.Concat([]string{validation}, slices.Sorted(maps.Keys(a.settings))) {
		value, wanted := a.settings[name]
		if have, ok := s.settings[name]; !wanted || ok && have == value || r.leftOut(name, a.settings) {
			continue
		}
		// A user's server may forbid setting what it already has. On ours, only Hadoop's settings tell set from default.
		_, changed := s.settings[name]
		if !changed && r.settings[name].defined && r.settings[name].value == value && (r.foreign() || strings.HasPrefix(name, "hive.")) {
			continue
		}
		if given, err := r.give(ctx, a, name); err != nil {
			return err
		} else if given {
			s.settings[name] = value
		}
	}
	if database := r.serverName(a.database); database != "" && database != s.database {
		if _, err := s.Exec(ctx, "USE "+hiveql.QuoteName(database)); err != nil {
			return err
		}
		s.database = database
	}
	return nil
}

// leftOut reports whether one of the settings is kept from the server.
func (r *Recorder) leftOut(name string, settings hiveconf.Settings) bool {
	return r.settings[name].lacking && !unvalidated(settings) || Withheld(name) && !r.foreign()
}

// give sets one of an action's settings. It reports false for one that is spare and that a user's server forbids.
func (r *Recorder) give(ctx context.Context, a action, name string) (given bool, err error) {
	// Hive 4 answers SET of a locked setting with success, and ignores it.
	locked := strings.FieldsFunc(r.settings[lockedList].value, func(c rune) bool { return c == ',' || c == ' ' })
	switch {
	case slices.ContainsFunc(locked, func(other string) bool { return strings.EqualFold(other, name) }):
		err = &hive.StatementError{Message: "the server ignores " + name + ", which is in its " + lockedList, Compile: true}
	case r.foreign() && !harmless(name, a.settings[name]): // Searches try settings that Guard has not seen.
		err = &hive.StatementError{Message: "the setting " + name + " is not known to be harmless on your server", Compile: true}
	default:
		err = set(ctx, r.current.Session, name, a.settings[name])
	}
	if _, spare := a.spare[name]; spare && r.foreign() && errors.As(err, new(*hive.StatementError)) {
		return false, nil
	}
	return err == nil, err
}

func set(ctx context.Context, s hive.Session, name, value string) error {
	_, err := s.Exec(ctx, "SET "+name+"="+value)
	return err
}
