package compare

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/hivediff/hivediff/internal/base/badinput"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
)

// task is one case on one side.
type task struct {
	index int
	// against is the old side's task, for one of the new side.
	against *task
	// account is there once done is closed.
	account
	done chan struct{}
}

func (t *task) wait(ctx context.Context) error {
	select {
	case <-t.done:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// live records and matches the cases, and then searches the new side for the causes that are still open.
func (r *run) live(ctx context.Context) error {
	if err := r.reuse(); err != nil {
		return err
	}
	if err := r.recordAndMatch(ctx); err != nil || r.Reruns == 0 {
		return err
	}
	return errors.Join(r.investigate(ctx), r.storeCauses())
}

// reuse takes what need not be recorded: the old side's goldens if they stand in for it, and the cases that have passed before.
func (r *run) reuse() error {
	r.known, r.passed = map[*casefile.Case]account{}, r.passedBefore()
	for _, i := range r.todo {
		was, now := r.was.suite.Cases[i], r.now.suite.Cases[i]
		if before, after, ok := r.passed.read(r, i); ok {
			r.known[was], r.known[now] = before, after
		} else if r.ReplayOld {
			a, _, err := r.store.read(r.was, was)
			if err != nil {
				return err
			}
			if r.known[was] = a; a.missing != "" && len(was.Queries()) > 0 && !r.isRetry {
				return badinput.Errorf(was.Path, 0, "%s", a.missing)
			}
		}
	}
	return nil
}

// toRecord returns the indexes of the cases that a side must run.
func (r *run) toRecord(s *side) []int {
	return lists.Keep(r.todo, func(i int) bool { return r.known[s.suite.Cases[i]].c == nil })
}

// needed returns the statements that a side must run, or nil for all. The setup always runs, but for its made-up rows.
func (r *run) needed(s *side) map[*casefile.Statement]bool {
	todo := r.toRecord(s)
	if !s.suite.Shared || len(todo) == len(s.suite.Cases) {
		return nil
	}
	wanted := map[*casefile.Statement]bool{}
	for i := range s.suite.Setup {
		wanted[&s.suite.Setup[i]] = !s.suite.Setup[i].Fills
	}
	for _, i := range todo {
		for _, step := range s.suite.Cases[i].Steps {
			wanted[step.Statement()] = true
		}
	}
	return s.suite.Feeds().Needed(wanted)
}

// start starts the first server of each side that has something to run, and learns its release.
func (r *run) start(ctx context.Context, sides ...*side) error {
	sides = lists.Keep(sides, func(s *side) bool { return len(r.toRecord(s)) > 0 })
	errs := make([]error, len(sides))
	var starts sync.WaitGroup
	for i, s := range sides {
		starts.Go(func() { errs[i] = s.posts[0].start(ctx, s, r.Reruns > 0) })
	}
	starts.Wait()
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return errs[i]
	}
	for _, s := range sides {
		s.release = s.posts[0].server.Info().Release
		if r.narrow(s); s.site != nil {
			r.notes = lists.Union(r.notes, s.posts[0].siteNote)
		}
	}
	return nil
}

// recordAndMatch lets the old side run ahead, as the new side must know its results. With one server, the old side ends first.
func (r *run) recordAndMatch(ctx context.Context) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel(nil)
	first := []*side{r.was, r.now}
	if r.inTurn {
		first, err = first[:1], r.stop(r.now, nil)
	}
	if err = errors.Join(err, r.start(ctx, first...)); err != nil {
		return err
	}
	r.pace.left = lists.Sum(slices.Concat(r.toRecord(r.was), r.toRecord(r.now)), func(i int) int { return len(r.now.suite.Cases[i].Steps) })
	old, queue := map[int]*task{}, r.serve(ctx, cancel, &workers, r.was)
	for _, i := range r.todo {
		old[i] = queue(&task{index: i})
	}
	if r.inTurn {
		for _, t := range old {
			if err := t.wait(ctx); err != nil {
				return err
			}
		}
		if err := errors.Join(r.stop(r.was, nil), r.start(ctx, r.now)); err != nil {
			return err
		}
	}
	if err := r.learnSettings(ctx); err != nil {
		return err
	}
	var open []*task
	queue = r.serve(ctx, cancel, &workers, r.now)
	for n, rest := 0, r.todo; len(rest)+len(open) > 0; n++ {
		for ; len(rest) > 0 && len(open) < len(r.now.posts); rest = rest[1:] {
			open = append(open, queue(&task{index: rest[0], against: old[rest[0]]}))
			delete(old, rest[0])
		}
		if err := r.match(ctx, open[0]); err != nil {
			return err
		}
		if open = open[1:]; r.stops() {
			cancel(nil)
			workers.Wait()
			r.todo = r.todo[:n+1]
			break
		}
	}
	return nil
}

// serve sets the posts of a side to work until the context ends. It returns the function that gives them a task.
func (r *run) serve(ctx context.Context, fail context.CancelCauseFunc, workers *sync.WaitGroup, s *side) func(*task) *task {
	tasks := make(chan *task, len(r.todo))
	for _, p := range s.posts {
		workers.Go(func() {
			for ctx.Err() == nil {
				select {
				case <-ctx.Done():
				case t := <-tasks:
					if err := r.record(ctx, p, s, t); err != nil {
						fail(err)
						return
					}
					close(t.done)
				}
			}
		})
	}
	return func(t *task) *task {
		if t.account, t.done = r.known[s.suite.Cases[t.index]], make(chan struct{}); t.c != nil {
			close(t.done)
		} else {
			tasks <- t
		}
		return t
	}
}

func (r *run) record(ctx context.Context, p *post, side *side, t *task) error {
	c := side.suite.Cases[t.index]
	t.account = account{side: side, c: c}
	// The recorder carries out the writes of such a case when a later one needs them.
	if t.recording = r.begun.read(side, t.index); t.recording != nil {
		r.tell(side, t.index, true)
		return nil
	}
	s, err := r.open(ctx, p, side)
	if err != nil {
		return err
	}
	var against *goldenfile.Recording
	if t.against != nil {
		if err := s.recorder.Prepare(ctx, c); err != nil {
			return err
		}
		if err := t.against.wait(ctx); err != nil {
			return err
		}
		against, t.ahead = t.against.recording, &ahead{run: r, was: t.against.account, c: c}
	}
	r.tell(side, t.index, false)
	s.ahead, s.hasRecorded = t.ahead, true
	began := time.Now()
	if t.recording, err = s.recorder.RecordRest(ctx, c, nil, against); err != nil {
		return err
	}
	s.addRejections(t.recording, c)
	if t.took = time.Since(began); ctx.Err() == nil {
		r.begun.keep(side, t.index, *t.recording)
	}
	r.pace.advance(len(c.Steps))
	return nil
}

// tell writes the line of progress for a case that a side begins, or takes from an interrupted run.
func (r *run) tell(s *side, index int, resumed bool) {
	c, noun := s.suite.Cases[index], "case"
	if r.isRetry {
		noun = "query without rows"
	}
	end := r.pace.String()
	if resumed {
		r.pace.drop(len(c.Steps))
		end = " (from the interrupted run)"
	}
	fmt.Fprintf(r.Progress, "%s side, Hive %s, %s %d of %d: %s%s\n", s.name, s.release, noun, index+1, len(s.suite.Cases), c.Name, end)
}

// match waits for both sides of a case, and makes its pairs.
func (r *run) match(ctx context.Context, t *task) error {
	if err := t.against.wait(ctx); err != nil {
		return err
	}
	if err := t.wait(ctx); err != nil {
		return err
	}
	first := len(r.pairs)
	if !r.ReplayOld {
		if err := r.update(t.against.account); err != nil {
			return err
		}
	}
	// The golden keeps what matching finds in large results.
	if err := errors.Join(r.addCase(t.against.account, t.account), r.update(t.account)); err != nil {
		return err
	}
	if !slices.ContainsFunc(r.pairs[first:], (*pair).fails) {
		r.passed.keep(r, t.index, t.against.account, t.account)
	}
	return nil
}

// stop ends the servers of a side. err is the run's error so far.
func (r *run) stop(s *side, err error) error {
	failed := err != nil || s == r.now && slices.ContainsFunc(r.pairs, (*pair).fails)
	return errors.Join(lists.Map(s.posts, func(p *post) error { return p.stop(failed) })...)
}

func (r *run) storeCauses() error {
	for _, i := range r.todo {
		c := r.now.suite.Cases[i]
		pairs := lists.Keep(r.pairs, func(p *pair) bool { return p.c == c })
		if r.passed.keepCauses(r, i, pairs); !r.Update {
			continue
		}
		if err := r.store.writeCauses(c, r.was, r.now, pairs); err != nil {
			return err
		}
	}
	return nil
}

// update writes a side's golden, if that was asked for.
func (r *run) update(a account) error {
	if !r.Update {
		return nil
	}
	kept, err := r.store.write(a)
	if kept != "" {
		r.kept, r.notes = true, append(r.notes, fmt.Sprintf("kept the old golden of %s on %s, because %s", a.c.Name, a.side.label(), kept))
	}
	return err
}
