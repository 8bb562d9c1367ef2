package mr

import (
	"slices"
	"strconv"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/rule"
)

// skewBranches is what the resolver of a skew join's conditional chooses from.
type skewBranches struct {
	join *task
	// inputs describes each input but the last. The conditional's first members are their map joins, and the
	// rest are the join's former children.
	inputs []string
}

// splitSkewJoins lets each inner join set its skewed keys aside, for map joins that follow it. It goes children
// before parents, and does not enter conditionals. Hive: SkewJoinResolver.
func (p *planner) splitSkewJoins() error {
	if !p.On(env.SkewJoin) || !p.Applies(rule.SplitSkewJoin) {
		return nil
	}
	done := map[*task]bool{}
	var visit func(tasks []*task) error
	visit = func(tasks []*task) error {
		for _, t := range tasks {
			if done[t] {
				continue
			}
			done[t] = true
			if err := visit(t.children); err != nil {
				return err
			}
			if err := p.splitSkewJoin(t); err != nil {
				return err
			}
		}
		return nil
	}
	return visit(p.roots)
}

// splitSkewJoin adds a conditional after the join. Hive: GenMRSkewJoinProcessor.
func (p *planner) splitSkewJoin(t *task) error {
	if t.work == nil || t.work.reducer == nil {
		return nil
	}
	if t.work.reducer.Title == plan.DemuxTitle && lists.Any(t.work.reducer.All(), handlesSkew) {
		return env.Decline("Hive fails to compile a skew join whose reducer %s has merged with another", env.Correlation)
	}
	if !handlesSkew(t.work.reducer) {
		return nil
	}
	join := t.work.join()
	if trait.SkewNeedsOneChild.In(p.Release) && len(t.children) > 1 {
		return env.Decline("Hive %s fails to compile a skew join whose stage has several children", p.Release)
	}
	handling := *join
	handling.HandlesSkew = true
	t.work.reducer.Join = &handling

	var branches []*task
	skew := &skewBranches{join: t}
	for big := range join.Inputs() - 1 {
		branch := p.newTask(plan.MapReduce, t)
		branch.work, branch.feedsFetch = skewWork(t.work.reducer, t.work.joinKeys(), big), t.feedsFetch
		at, _ := t.work.split(big)
		branches, skew.inputs = append(branches, branch), append(skew.inputs, describe(at))
	}
	children := t.children
	for _, branch := range branches {
		for _, child := range children {
			branch.addChild(child)
		}
	}
	for _, child := range children {
		t.removeChild(child)
	}
	conditional := p.newTask(plan.Conditional, t)
	conditional.members, conditional.skew = slices.Concat(branches, children), skew
	t.addChild(conditional)
	return nil
}

func handlesSkew(op *plan.Operator) bool {
	return op.Kind == plan.JoinOperator && !slices.ContainsFunc(op.Join.Conditions, keepsUnmatched) && !reliesOnOrder(op)
}

func keepsUnmatched(c plan.Condition) bool { return c.IsOuter() || c.Type == plan.Unique }

// reliesOnOrder reports whether a group-by or window has been folded into a join's reducer. All rows of a key must then
// stay there. Hive: JoinDesc.isFixedAsSorted.
func reliesOnOrder(join *plan.Operator) bool {
	return lists.Any(join.All(), func(op *plan.Operator) bool {
		return op.Kind == plan.PTF || op.Kind == plan.GroupBy && op.Grouping.Mode != "hash"
	})
}

// skewWork is a map join of the rows that a join has set aside, in a directory for each position.
func skewWork(join *plan.Operator, keys [][]plan.Expression, big int) *work {
	w := &work{reducer: cloneTree(join)}
	for position, own := range keys {
		// The rows were set aside after the shuffle, so their keys have its names.
		shuffle := &plan.Shuffle{Tag: position}
		for i, key := range own {
			shuffle.Keys = append(shuffle.Keys, plan.Expression{Text: "reducesinkkey" + strconv.Itoa(i), Type: key.Type})
		}
		w.sources = append(w.sources, &source{root: &plan.Operator{
			Kind:     plan.TableScan,
			Scan:     &plan.Scan{Input: strconv.Itoa(position)},
			Children: []*plan.Operator{{Kind: plan.ReduceSink, Shuffle: shuffle}},
		}})
	}
	w.makeMapJoin(big)
	return w
}
