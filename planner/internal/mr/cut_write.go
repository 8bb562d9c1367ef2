package mr

import (
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/env"
)

// ending is what follows a sink that writes a result, as the baseline has it.
type ending struct {
	// after are the tasks that wait for the sink's own.
	after []*task
	// numbered are the tasks that Hive makes when its walk gets to the sink, in order.
	numbered []*task
}

// following returns the tasks and all that wait for them or are their members.
func following(tasks []*task) []*task {
	return lists.Reach(tasks, func(t *task) []*task { return slices.Concat(t.children, t.members) })
}

// findEndings gives each sink the task of the baseline that moves its files. Sinks that share a directory, as those of a
// MERGE may, have their tasks in the same order.
func (r *recut) findEndings(job *task) {
	waiting := lists.Without(job.children, r.jobs...)
	for _, root := range append(roots(job.work.sources), job.work.reducer) {
		if root == nil {
			continue
		}
		for op := range root.All() {
			if op.Kind != plan.FileSink || r.endings[op.Sink] != nil {
				continue
			}
			r.endings[op.Sink] = &ending{}
			movesFiles := func(t *task) bool {
				return t.origin.Source != "" && strings.HasPrefix(op.Sink.Directory+"/", strings.TrimSuffix(t.origin.Source, "/")+"/") ||
					t.origin.Table != "" && t.origin.Table == op.Sink.Table
			}
			for _, t := range slices.Concat(waiting, lists.Without(job.children, r.jobs...)) {
				if slices.ContainsFunc(following([]*task{t}), movesFiles) {
					r.endings[op.Sink].after, waiting = []*task{t}, lists.Without(waiting, t)
					break
				}
			}
		}
	}
	r.unexplained = r.unexplained || len(waiting) > 0
}

// learnNumbers notes, in a cut of the baseline, which tasks take their numbers at a sink: at most one that stores
// statistics, and those that merge small files.
func (r *recut) learnNumbers(c *cutter, sink *node, _ *task) {
	end := r.endings[sink.Sink]
	later, isStatistics := following(end.after), func(t *task) bool { return t.kind == plan.StatsWork }
	for end.numbered = nil; ; c.next++ {
		i := slices.IndexFunc(later, func(t *task) bool { return t.id == c.next })
		if i < 0 || isStatistics(later[i]) && slices.ContainsFunc(end.numbered, isStatistics) {
			return
		}
		end.numbered = append(end.numbered, later[i])
	}
}

// finish links a sink's task to those that follow it. Hive: GenMRFileSink1.
func (r *recut) finish(c *cutter, sink *node, t *task) {
	job, end := r.jobs[sink.Job], r.endings[sink.Sink]
	t.feedsFetch = t.feedsFetch || job.feedsFetch && end.after == nil
	for _, numbered := range end.numbered {
		numbered.id = c.newTask(numbered.kind).id
	}
	for _, next := range end.after {
		job.removeChild(next)
		if lostReducer := job.work.reducer != nil && c.reducers[t] == nil; lostReducer {
			next = r.mergeFilesBefore(c, next, sink.Sink)
		}
		t.addChild(next)
	}
}

// keepsLayout reports whether a write must keep to a table's buckets, which a merge of files would spoil.
func (r *recut) keepsLayout(buckets *catalog.Buckets) bool {
	return buckets != nil && (!trait.BucketingIsOptional.In(r.Release) || r.On(env.EnforceBucketing) || len(buckets.SortedBy) > 0 && r.On(env.EnforceSorting))
}

// mergeFilesBefore returns the task that follows a sink which is no longer in a reducer. Mappers may write many small
// files, so Hive lets a conditional choose between moving them, merging them, and doing both.
// Hive: GenMapRedUtils.createMRWorkForMergingFiles.
func (r *recut) mergeFilesBefore(c *cutter, next *task, sink *plan.Sink) *task {
	table, known := r.Tables.Lookup("", sink.Table)
	switch {
	case known && (r.keepsLayout(table.Buckets) || table.Transactional), next.origin.Local:
		return next
	case r.On(env.MergeMapFiles) == (next.kind == plan.Conditional):
		return next
	case next.kind == plan.Conditional:
		r.unexplained = true // The baseline merges the reducers' files, and the mappers' are not to be merged.
		return next
	}
	newTask := func(kind plan.StageKind) *task {
		t := c.newTask(kind)
		if t.origin = (&plan.Stage{Kind: kind}); kind == plan.MapReduce {
			write := &plan.Operator{Kind: plan.FileSink, Sink: sink}
			scan := &plan.Operator{Kind: plan.TableScan, Scan: &plan.Scan{Directory: sink.Directory}, Children: []*plan.Operator{write}}
			t.work = &work{sources: []*source{{root: scan}}}
		}
		return t
	}
	merges := plan.MapReduce
	if strings.HasSuffix(sink.Format, ".OrcOutputFormat") && r.On(env.MergeORCStripes) ||
		strings.HasSuffix(sink.Format, ".RCFileOutputFormat") && r.On(env.MergeRCFileBlocks) {
		merges = plan.MergeFiles
	}
	merge, move, mergeFirst, moveLast, conditional := newTask(merges), newTask(plan.Move), newTask(merges), newTask(plan.Move), newTask(plan.Conditional)
	conditional.members = []*task{move, merge, mergeFirst}
	mergeFirst.addChild(moveLast)
	for _, last := range []*task{move, merge, moveLast} {
		last.addChild(next)
	}
	return conditional
}
