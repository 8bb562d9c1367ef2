package mr

import (
	"slices"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/rule"
)

// addLocalTasks puts a local task, which builds the hash tables, in front of each task that holds a map join.
// Hive: MapJoinResolver.
func (p *planner) addLocalTasks() error {
	if !p.Applies(rule.HashInLocalStage) {
		return nil
	}
	return p.walkJobs(func(t, conditional *task) (*task, error) {
		if t.work.local == nil {
			return nil, nil
		}
		all := slices.Concat(t.work.sources, t.work.local.sources)
		for _, s := range t.work.local.sources {
			namesake := func(other *source) bool { return other != s && other.scan().Alias == s.scan().Alias }
			if s.scan().Input == "" && !s.isIntermediate() && slices.ContainsFunc(all, namesake) {
				return nil, env.Decline("the baseline does not name a scan of no partition, and two scans have the alias %s", s.scan().Alias)
			}
		}
		p.addLocalTask(t, conditional)
		return nil, nil
	})
}

// addLocalTask gives the local task t's parents, its place in a conditional and its backup.
func (p *planner) addLocalTask(t, conditional *task) {
	local := p.newTask(plan.LocalWork, t)
	direct, staged := lists.Split(t.work.local.sources, func(s *source) bool { return p.Applies(rule.HashInMappers) && p.isHashedByMappers(s) })
	for _, s := range direct {
		t.work.direct = append(t.work.direct, &plan.Operator{Kind: plan.TableScan, Scan: s.scan()})
	}
	for _, s := range staged {
		s.forgetKeysBeside(direct)
	}
	local.hashed, t.work.local = staged, &localWork{}
	if len(local.hashed) == 0 {
		return // The mappers need no help, or the work was met before, by way of another task or link. Only the number is gone.
	}
	local.backup, t.backup = t.backup, nil
	if conditional != nil && len(t.parents) == 0 {
		conditional.members[slices.Index(conditional.members, t)] = local
	} else {
		p.takeParents(local, t)
	}
	local.addChild(t)
}

// forgetKeysBeside takes the keys out of a small side's sink if the mappers hash another side of its join. Hive's sink
// then has only some of the join's keys.
func (s *source) forgetKeysBeside(direct []*source) {
	for op := range s.root.All() {
		if op.Kind == plan.HashTableSink && slices.ContainsFunc(direct, func(d *source) bool { return d.root.Children[0].Join == op.Join }) {
			op.Join = &plan.Join{Big: op.Join.Big}
		}
	}
}

// isHashedByMappers reports whether each mapper reads a small side itself, since nothing filters it or drops its columns.
// Hive: LocalMapJoinProcFactory.
func (p *planner) isHashedByMappers(s *source) bool {
	return p.On(env.UseNonStaged) && !p.On(env.Vectorize) && len(s.root.Children) == 1 && s.root.Children[0].Kind == plan.HashTableSink
}
