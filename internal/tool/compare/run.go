package compare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/hivediff/hivediff/internal/base/badinput"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/record"
	"github.com/hivediff/hivediff/internal/schedule"
	"github.com/hivediff/hivediff/internal/server/backend"
)

// DefaultReruns is enough to bisect for three or four settings.
const DefaultReruns = 40

// Options say what to compare.
type Options struct {
	// Load reads the suite with a side's own settings added. where has the servers, images and jars of both sides.
	Load func(set []string, where backend.Options) (*casefile.Suite, error)
	// Releases are the old and the new one. A single one, or else the default, serves both sides.
	Releases []hiveconf.Release
	Old, New Side
	// Backend is what both sides have in common.
	Backend     backend.Options
	AllowWrites bool
	// KeepRows lets the rows of a user's server into goldens and reports.
	KeepRows bool
	Timeout  time.Duration

	Replay, Update bool
	// ReplayOld takes the old side from its goldens, and runs the new one.
	ReplayOld bool
	GoldenDir string
	Shard     schedule.Shard
	// Case and Query, if set, name the only ones to report. The cases that Case builds on still run.
	Case, Query string
	// Resume lets a run go on from where the same one was interrupted.
	Resume bool
	// SkipPassed takes from an earlier run the cases that passed there, unless they or what feeds them have changed.
	SkipPassed bool
	// Servers is the most that run side by side. Zero leaves it to the machine's cores and memory.
	Servers int
	// FailFast stops after the first case in which something breaks or changes its rows.
	FailFast bool
	// Reruns is the most that one query is run again to find its causes. With zero there is no search.
	Reruns   int
	Progress io.Writer
}

type run struct {
	Options
	matcher
	was, now *side
	store    store
	// todo has the indexes of the cases to compare, in either suite.
	todo   []int
	begun  unfinished
	passed passed
	// known has the accounts that need no server, by the case of either side.
	known map[*casefile.Case]account
	// settings are those of both sides' servers, once they are up.
	settings *conditions
	// inTurn reports that only one server may be up at a time.
	inTurn bool
	// isRetry reports that the run tries again another's queries without rows.
	isRetry bool
	// pace counts the steps of the cases, on each side that runs.
	pace pace
	// kept reports that a golden was not updated.
	kept bool
}

// Run compares two sides. With an error, it returns what was compared until then, or nil.
func Run(ctx context.Context, options Options) (*Comparison, error) {
	r := &run{Options: options, store: store{options.GoldenDir}, matcher: matcher{reported: map[string]bool{}}}
	r.Progress = &lines{to: options.Progress}
	if r.settings = new(conditions); options.Backend.Progress != nil {
		r.Backend.Progress = r.Progress
	}
	var err error
	if r.was, r.now, err = newSides(&r.Options); err != nil {
		return nil, err
	}
	if err = r.plan(); err != nil {
		return nil, err
	}
	if err = r.compare(ctx); err == nil {
		err = r.retry(ctx)
	}
	err = errors.Join(err, r.stop(r.was, err), r.stop(r.now, err))
	if err == nil {
		r.begun.discard()
	} else if ctx.Err() != nil && r.begun.dir != "" && !r.pace.since.IsZero() {
		fmt.Fprintln(r.Progress, "the same command goes on from here, and does not compare the finished jobs again")
	}
	unsearched := "the run ended first"
	if r.Replay {
		unsearched = "a replay has only the causes that compare --update has recorded"
	} else if r.Reruns == 0 {
		unsearched = "--reruns is 0"
	}
	if err != nil && len(r.pairs) == 0 {
		return nil, err
	}
	if len(r.pairs) == 0 && r.Shard.Of <= 1 {
		return nil, usagef("no case is for both Hive %s and %s; check their releases", r.was.release, r.now.release)
	}
	if err == nil && r.gaps {
		err = usagef("some goldens are out of date or lack a cell, so the comparison is not whole; record them again with --update")
	}
	c := &Comparison{Old: r.was.label(), New: r.now.label(), OldTitle: r.was.title(), NewTitle: r.now.title(), Notes: slices.Concat(r.now.suite.StandIns, r.notes), Secrets: r.now.suite.Secrets}
	for _, p := range r.pairs {
		c.Reruns += p.reruns
		if p.conclude(unsearched); p.c != nil && !r.now.suite.Shared {
			p.Path = p.c.Path
		}
		if r.Query == "" || p.Query == r.Query {
			c.Entries = append(c.Entries, p.Entry)
		}
	}
	if reused := lists.Keep(c.Entries, func(e *Entry) bool { return e.Reused }); len(reused) > 0 {
		c.Notes = append(c.Notes, Count(len(reused), "query was", "queries were")+" not run again, as --skip-passed found the result of an earlier run")
	}
	for _, unread := range r.now.suite.Unread {
		if r.Case+r.Query != "" {
			break
		}
		c.Entries = append(c.Entries, &Entry{
			Case: unread.Name, File: unread.Fault.File, Line: unread.Fault.Line, Verdict: Untested, Untested: c.Secrets.Hide(unread.Fault.Message),
		})
		err = cmp.Or(err, usagef("some jobs could not be read, so the comparison is not whole; the report says what each needs"))
	}
	if err == nil && r.kept && !c.Failed() && !c.HasUntested() {
		err = usagef("some goldens were kept as they are; the notes say why")
	}
	return c, err
}

func (r *run) compare(ctx context.Context) error {
	switch {
	case r.Replay:
		return r.replay()
	case len(r.todo) == 0:
		return nil
	case !r.isRetry:
		r.begun = r.unfinished()
	}
	return r.live(ctx)
}

// plan picks the cases, and refuses what could not be written or may not be run.
func (r *run) plan() error {
	for i, c := range r.now.suite.Cases {
		if r.Update && r.GoldenDir == "" && c.BuiltIn {
			return badinput.Errorf(c.Path, 0, "the goldens of the built-in cases cannot be written; name a folder for them with --golden")
		}
		if i >= len(r.was.suite.Cases) || r.was.suite.Cases[i].Name != c.Name {
			return badinput.Errorf(c.Path, 0, "the sides' settings give this script other statements; pass such values with --hivevar or --set")
		}
		if r.Shard.Has(c.Name) && r.wants(c) {
			r.todo = append(r.todo, i)
		}
	}
	if len(r.todo) == 0 && r.Case+r.Query != "" {
		return usagef("there is no %s; give --case and --query as a report names them", strings.TrimSpace(r.Case+" "+r.Query))
	}
	for _, s := range []*side{r.was, r.now} {
		if s.backend.Server == "" || s.replayed {
			r.narrow(s)
		} else if _, err := record.Guard(s.suite, r.AllowWrites); err != nil {
			return err
		}
	}
	return r.addPosts()
}

// addPosts shares the servers out. Cases that share a warehouse have one for each side, as any other would have to repeat their writes.
func (r *run) addPosts() error {
	servers, err := schedule.Servers(r.Servers, r.was.backend, r.now.backend)
	r.inTurn = servers == 1 && !r.ReplayOld
	for _, s := range []*side{r.was, r.now} {
		n := max(min(servers/2, len(r.todo)/casesForAServer), 1)
		if s.suite.Shared || s.backend.Server != "" || s.backend.Keep {
			n = 1
		}
		for range n {
			s.posts = append(s.posts, new(post))
		}
	}
	return err
}

// casesForAServer is the number of cases that repay the start of one more server.
const casesForAServer = 3

func (r *run) wants(c *casefile.Case) bool {
	return cmp.Or(r.Case, c.Name) == c.Name && (r.Query == "" || slices.ContainsFunc(c.Queries(), func(q *casefile.Query) bool { return q.Name == r.Query }))
}

// narrow drops the cases that are not for a side's release.
func (r *run) narrow(s *side) {
	r.todo = slices.DeleteFunc(r.todo, func(i int) bool {
		c := s.suite.Cases[i]
		if !c.Releases.Cover(s.release) {
			r.notes = append(r.notes, fmt.Sprintf("%s is left out, as it is not for Hive %s", c.Name, s.release))
		}
		return !c.Releases.Cover(s.release)
	})
}

// stops reports whether the run is to end early.
func (r *run) stops() bool { return r.FailFast && slices.ContainsFunc(r.pairs, (*pair).fails) }

func (r *run) replay() error {
	recorded := map[*side]bool{}
	for _, i := range r.todo {
		var accounts []account
		for _, s := range []*side{r.was, r.now} {
			a, stale, err := r.store.read(s, s.suite.Cases[i])
			if err != nil {
				return err
			}
			r.gaps, recorded[s] = r.gaps || stale, recorded[s] || stale || a.recording != nil
			accounts = append(accounts, a)
		}
		var err error
		accounts[1].causes, err = r.store.readCauses(r.now.suite.Cases[i], r.was, r.now)
		if err = errors.Join(err, r.addCase(accounts[0], accounts[1])); err != nil {
			return err
		}
		if r.stops() {
			break
		}
	}
	for _, s := range []*side{r.was, r.now} {
		if !recorded[s] && len(r.todo) > 0 && !r.isRetry {
			r.pairs = nil
			return usagef("there is no golden to replay for %s; record one with --update, or name their folder with --golden", s.label())
		}
	}
	return nil
}
