package mr

import (
	"slices"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/decision"
)

// isTangled reports whether a skew join's conditional still lists a task that has been replaced since.
func isTangled(conditionals []*task) bool {
	stale := func(member *task) bool {
		if member.kind == plan.LocalWork {
			member = member.children[0]
		}
		return member.heir != nil
	}
	return slices.ContainsFunc(conditionals, func(t *task) bool { return t.skew != nil && slices.ContainsFunc(t.members, stale) })
}

// resolveTangled predicts the choices in a graph whose links no longer follow the flow of rows. There a conditional
// may start before its input is written, or never. So the tasks are taken in the order in which they run.
func (r *resolver) resolveTangled(conditionals []*task) []decision.Choice {
	run := &driver{resolver: r, waiting: map[*task][]*task{}, queued: map[*task]bool{}, done: map[*task]bool{}}
	r.course = &course{
		ran: map[plan.StageID][]*task{}, branches: map[plan.StageID]int{}, astray: map[plan.StageID]bool{}, empty: map[plan.StageID]bool{},
	}
	for _, root := range r.roots {
		run.enqueue(root)
	}
	if run.toEnd() {
		return run.made
	}
	const reason = "Hive has converted a join that belongs to a skew join's conditional, and may skip its stages"
	for _, t := range conditionals {
		if !run.done[t] {
			run.made = append(run.made, decision.Choice{Conditional: t.id, Possible: ids(t.members), Reason: reason})
		}
	}
	return run.made
}

// course is what has become of the baseline's stages so far, in a tangled graph.
type course struct {
	// ran has the tasks that have done a stage's work.
	ran map[plan.StageID][]*task
	// branches counts the map joins that have run for a stage's skewed keys.
	branches map[plan.StageID]int
	// astray has the stages that ran before their input was whole, or twice. Those in empty are sure to have put out no row.
	astray, empty map[plan.StageID]bool
}

// driver runs tasks on paper, one at a time. Hive: Driver.execute, ConditionalTask.
type driver struct {
	*resolver
	queue []*task
	// waiting has the parents that are left to a task, once it has lost any.
	waiting map[*task][]*task
	// queued has every task that has been in the queue. Only a conditional can put one there again.
	queued, done map[*task]bool
	made         []decision.Choice
}

func (d *driver) enqueue(t *task) { d.queue, d.queued[t] = append(d.queue, t), true }

// toEnd reports whether every choice on the way was certain.
func (d *driver) toEnd() bool {
	for len(d.queue) > 0 {
		t := d.queue[0]
		d.queue, d.done[t] = d.queue[1:], true
		if t.kind == plan.Conditional && !d.choose(t) {
			return false
		}
		switch {
		case t.kind != plan.MapReduce || t.origin == nil:
		case isSkewBranch(t):
			d.course.branches[t.origin.ID]++
		default:
			d.runJob(t)
		}
		for _, child := range t.children {
			if !d.queued[child] && !slices.ContainsFunc(d.parents(child), func(parent *task) bool { return !d.done[parent] }) {
				d.enqueue(child)
			}
		}
	}
	return true
}

func isSkewBranch(t *task) bool {
	return slices.ContainsFunc(t.work.sources, func(s *source) bool { return s.isIntermediate() && s.scan().Directory == "" })
}

// runJob does the work of a task's stage of the baseline, and of the stages that were merged with that one.
func (d *driver) runJob(t *task) {
	todo := lists.Keep(d.baseline.Stages, func(s *plan.Stage) bool {
		loaded := d.loaded[s.ID]
		return s.Kind == plan.MapReduce && (loaded.origin == t.origin || loaded.final().work == t.work)
	})
	for len(todo) > 0 {
		isNext := func(s *plan.Stage) bool {
			return !slices.ContainsFunc(d.feeders(s), func(feeder *plan.Stage) bool { return slices.Contains(todo, feeder) })
		}
		i := max(slices.IndexFunc(todo, isNext), 0)
		d.runStage(todo[i], t)
		todo = slices.Delete(todo, i, i+1)
	}
}

// runStage notes how a stage's rows differ from those of a sound run.
func (d *driver) runStage(s *plan.Stage, t *task) {
	c := d.course
	again := c.ran[s.ID] != nil
	c.ran[s.ID] = append(c.ran[s.ID], t)
	c.astray[s.ID] = again || d.wentAstray(d.feeders(s)...) || slices.ContainsFunc(d.feeders(s), d.awaitsSkewedKeys)
	c.empty[s.ID] = !again && d.lacksItsRows(s)
}

// lacksItsRows reports whether a stage is sure to put out no row, as an input that it needs has none.
func (d *driver) lacksItsRows(s *plan.Stage) bool {
	if lists.Any(s.Operators(), func(op *plan.Operator) bool {
		return op.Kind == plan.Transform || op.Grouping != nil && len(op.Grouping.Keys) == 0
	}) {
		return false
	}
	w := workOf(s)
	join := w.join()
	if join == nil || slices.ContainsFunc(join.Conditions, func(c plan.Condition) bool { return c.Type != plan.Inner && c.Type != plan.LeftSemi }) {
		if join != nil && !slices.ContainsFunc(join.Conditions, keepsRightRows) {
			first, _ := w.split(0)
			return d.lacksRows(first)
		}
		return d.lacksRows(w.sources)
	}
	return slices.ContainsFunc(w.sources, func(s *source) bool {
		at, _ := w.split(s.position())
		return d.lacksRows(at)
	})
}

func keepsRightRows(c plan.Condition) bool { return keepsUnmatched(c) && c.Type != plan.LeftOuter }

// lacksRows reports whether the sources are all intermediates that are unwritten or empty.
func (d *driver) lacksRows(sources []*source) bool {
	return len(sources) > 0 && !slices.ContainsFunc(sources, func(s *source) bool {
		writers := d.estimator.Writers(s.scan().Directory)
		return len(writers) == 0 || slices.ContainsFunc(writers, func(w *plan.Stage) bool { return d.course.ran[w.ID] != nil && !d.course.empty[w.ID] })
	})
}

// wentAstray reports whether any of the stages lacks rows that a sound run has, or has more.
func (r *resolver) wentAstray(stages ...*plan.Stage) bool {
	return r.course != nil && slices.ContainsFunc(stages, func(s *plan.Stage) bool { return r.course.ran[s.ID] == nil || r.course.astray[s.ID] })
}

func (d *driver) choose(t *task) bool {
	// What is known of an intermediate changes as the run goes on.
	clear(d.bytes)
	clear(d.counts)
	c := decision.Choice{Conditional: t.id, Selected: []plan.StageID{t.members[len(t.members)-1].id}}
	// A resolver that cannot measure an input falls back on the common join.
	if t.variants == nil || !slices.ContainsFunc(t.variants.common.work.sources, d.isUnwritten) {
		c = d.choice(t)
	}
	d.made = append(d.made, c)
	for _, member := range t.members {
		if !slices.Contains(c.Selected, member.id) {
			d.queue = lists.Without(d.queue, member)
			d.filterOut(member)
		} else if !slices.Contains(d.queue, member) {
			d.enqueue(member)
		}
	}
	return c.Decided()
}

func (d *driver) isUnwritten(s *source) bool {
	return slices.ContainsFunc(d.estimator.Writers(s.scan().Directory), func(w *plan.Stage) bool { return d.course.ran[w.ID] == nil })
}

// filterOut frees the task's children from waiting for it. One with no parent left is filtered out in its turn, but
// the members of a conditional are not its children: what comes after them waits for ever.
func (d *driver) filterOut(t *task) {
	for _, child := range t.children {
		if d.waiting[child] = lists.Without(d.parents(child), t); len(d.waiting[child]) == 0 {
			d.filterOut(child)
		}
	}
}

func (d *driver) parents(t *task) []*task {
	if left, ok := d.waiting[t]; ok {
		return left
	}
	return t.parents
}
