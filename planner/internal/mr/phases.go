// Package mr models Hive's physical planner for MapReduce.
//
// It loads a baseline, in which every join is a common join, into a graph of tasks, runs Hive's phases over it in
// Hive's order, and prints it again. Stage numbers and line order follow from the order in which tasks are made and
// links are changed, so the rules make and change them in the same order as Hive does.
//
// A task is a stage while it is being planned. A source is one input of a task's map side. A variant is a copy of
// a join's task as a map join with a given big side.
package mr

import (
	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/decision"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/estimate"
)

// planner is the state of one prediction.
type planner struct {
	*env.Env
	baseline  *plan.Graph
	estimator *estimate.Estimator
	roots     []*task
	// tasks are those of the part that is being planned, as it was loaded.
	tasks []*task
	// sides has the inputs of each sort-merge join that the model has made, each from its scan to its former shuffle.
	sides map[*plan.Join][]*plan.Operator
	// fetch is the task that hands a query's rows to the client. It is linked to no other task.
	fetch *task
	// next is the number of the next task.
	next plan.StageID
	// loaded has the task made for each stage of the baseline.
	loaded map[plan.StageID]*task
	late   lateLinks
	sizes  sizes
	// materialised are the tables that parts of the query write for later parts.
	materialised []string
	// shaped has, for each of the cell's decisions from the first of this planner on, the task that it shaped.
	shaped []*task
}

// phases returns the phases in the order in which they run. Hive: PhysicalOptimizer, then TaskCompiler.
func (p *planner) phases() []func() error {
	joins := []func() error{p.rewriteOperators, p.splitSkewJoins, p.convertJoins, p.offerMapJoins}
	if trait.SkewAfterMapJoins.In(p.Release) {
		joins = []func() error{p.rewriteOperators, p.convertJoins, p.offerMapJoins, p.splitSkewJoins}
	}
	return append(joins,
		p.addLocalTasks,
		p.rearrangeNumbers,
		p.linkLateTasks,
	)
}

// Plan turns a baseline into the cell's plan, and predicts its choices at run time. The first number that no stage
// has taken is next; with 0 it is worked out from the baseline.
func Plan(e *env.Env, baseline *plan.Graph, next plan.StageID) (*plan.Graph, []decision.Choice, error) {
	p := &planner{
		Env:       e,
		baseline:  baseline,
		sides:     map[*plan.Join][]*plan.Operator{},
		estimator: estimate.New(e, baseline),
	}
	if err := p.checkCovered(); err != nil {
		return nil, nil, err
	}
	if err := p.planParts(p.load(baseline, next)); err != nil {
		return nil, nil, err
	}
	order := p.printOrder()
	choices := p.resolve(order)
	p.placeDecisions()
	return p.graph(order), choices, nil
}

func (p *planner) planParts(parts []*part) error {
	if len(parts) > 1 && p.arrangement() != "none" {
		return env.Decline("%s with a materialised common table expression", env.RearrangeStages)
	}
	var shift plan.StageID
	for _, current := range parts {
		p.enter(current, shift)
		for _, phase := range p.phases() {
			if err := phase(); err != nil {
				return err
			}
		}
		current.roots, shift = p.roots, p.next-current.next
	}
	p.roots = joinParts(parts)
	return nil
}

// checkCovered declines a baseline whose joins Hive has correlated already. It would have kept some of them apart.
func (p *planner) checkCovered() error {
	if p.On(env.ConvertJoin) && lists.Any(p.baseline.Operators(), func(op *plan.Operator) bool { return op.Title == plan.DemuxTitle }) {
		return env.Decline("the baseline must be planned with %s=false", env.Correlation)
	}
	return nil
}

// decide records a comparison that shapes the given task.
func (p *planner) decide(t *task, d decision.Decision, comparison decision.Comparison, limit env.Setting) decision.Decision {
	p.shaped = append(p.shaped, t)
	return p.Decide(d, comparison, limit)
}

// placeDecisions gives each decision the final number of the stage that has taken over its task.
func (p *planner) placeDecisions() {
	own := p.Decisions[len(p.Decisions)-len(p.shaped):]
	for i, t := range p.shaped {
		own[i].Stage = t.final().id
	}
}
