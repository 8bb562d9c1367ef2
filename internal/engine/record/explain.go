package record

import (
	"context"
	"strings"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/explain"
	"github.com/hivediff/hivediff/planner"
)

const formatted = " FORMATTED"

// explainBaseline returns Hive's plan of a query with all that the model reads in a baseline, and without paths and run ids.
func (r *Recorder) explainBaseline(ctx context.Context, q *casefile.Query, settings hiveconf.Settings) (string, *goldenfile.Failure, error) {
	defaults, err := r.Defaults(ctx, []string{hiveconf.Engine})
	if err != nil {
		return "", nil, err
	}
	in := planner.Input{Release: r.release(), Settings: settings, Defaults: defaults}
	command := planner.BaselineExplain(in)
	var hooks []hook
	if strings.EqualFold(defaults.With(settings)[hiveconf.Engine], "tez") {
		hooks = []hook{estimatesHook}
	}
	ask := func(settings hiveconf.Settings) (string, *goldenfile.Failure, error) {
		text, failure, err := r.explainAs(ctx, command, q, settings, hooks...)
		if err == nil && strings.HasSuffix(command, formatted) && r.mayHaveLostOptimiser(text, settings) {
			return r.explainAs(ctx, strings.TrimSuffix(command, formatted), q, settings, append(hooks, jsonHook)...)
		}
		return text, failure, err
	}
	text, failure, err := ask(settings)
	if hooks != nil && r.mayHaveWeighedSemijoin(failure) {
		text, failure, err = ask(settings.With(noSemijoinPays))
	}
	if failure != nil || err != nil {
		return "", failure, err
	}
	text, err = r.complete(ctx, q, in, explain.Scrub(text))
	return r.secrets.Hide(text), nil, err
}

// complete adds to a baseline what only a logical plan tells. If Hive cannot give that, the model does without.
func (r *Recorder) complete(ctx context.Context, q *casefile.Query, in planner.Input, baseline string) (string, error) {
	graph, err := explain.Parse(baseline)
	switch {
	case err != nil:
		return baseline, nil //nolint:nilerr // The model check reports a baseline that cannot be read.
	case planner.NeedsFullAliases(in, graph):
		logical, _, err := r.explainAs(ctx, "EXPLAIN LOGICAL", q, in.Settings)
		return explain.NameScans(baseline, logical), err
	case lacksEstimates(graph):
		logical, _, err := r.explainAs(ctx, "EXPLAIN LOGICAL", q, hiveconf.Settings(in.Settings).With(likeTez))
		return explain.AddEstimates(baseline, logical), err
	}
	return baseline, nil
}

// likeTez gives the operators that Tez starts from, on MapReduce. Only there does a logical plan have estimates.
var likeTez = hiveconf.Settings{
	hiveconf.Engine: "mr", "hive.optimize.correlation": "false", "hive.optimize.skewjoin.compiletime": "false", "hive.ignore.mapjoin.hint": "true",
}

// lacksEstimates reports whether an input of a join on Tez has no estimate.
func lacksEstimates(baseline *plan.Graph) bool {
	for _, stage := range baseline.Stages {
		for op := range stage.Operators() {
			if stage.Kind == plan.Tez && op.Shuffle != nil && op.Shuffle.Tag != plan.NoTag && op.Statistics == nil {
				return true
			}
		}
	}
	return false
}

// mayHaveLostOptimiser reports whether a plan in JSON may differ from the query's own. Hive 4 adds the cost-based
// optimiser's plan to it. That fails for a partitioned table without column statistics, and Hive then plans the
// query anew without the optimiser, or refuses it.
func (r *Recorder) mayHaveLostOptimiser(text string, settings hiveconf.Settings) bool {
	return trait.ExplainAddsCBOPlan.In(r.release()) && !strings.EqualFold(settings["hive.cbo.enable"], "false") && !strings.Contains(text, `"CBOPlan"`)
}

// mayHaveWeighedSemijoin reports whether a baseline may have failed where its cell does not. Without column statistics,
// Hive 4 crashes on each semijoin that it finds worth keeping, unless a map join has replaced that semijoin before. So
// a cell that compiles has none.
func (r *Recorder) mayHaveWeighedSemijoin(failure *goldenfile.Failure) bool {
	return failure != nil && trait.WeighsSemijoinsLast.In(r.release()) && strings.Contains(failure.Message, "NullPointerException")
}

// noSemijoinPays asks that a semijoin drop more rows than there are.
var noSemijoinPays = hiveconf.Settings{"hive.tez.dynamic.semijoin.reduction.threshold": "2"}

// fullPlan keeps Hive from shortening a plan for Tez.
var fullPlan = hiveconf.Settings{"hive.explain.user": "false"}

func (r *Recorder) explainAs(ctx context.Context, command string, q *casefile.Query, settings hiveconf.Settings, hooks ...hook) (string, *goldenfile.Failure, error) {
	settings, err := r.withHooks(ctx, settings, hooks...)
	if err != nil {
		return "", nil, err
	}
	sql := command + " " + r.relocate(q.SQL)
	var text strings.Builder
	a := action{settings: settings.With(fullPlan), database: q.Database}
	if defaults, err := r.Defaults(ctx, []string{hiveconf.Engine}); err != nil {
		return "", nil, err
	} else if strings.EqualFold(defaults.With(settings)[hiveconf.Engine], "mr") {
		a.spare = fullPlan
	}
	a.run = func(ctx context.Context, s hive.Session) error {
		_, err := s.Query(ctx, sql, func(row hive.Row) error {
			for _, value := range row {
				text.WriteString(value.Text)
			}
			text.WriteByte('\n')
			return nil
		})
		return err
	}
	failure, err := r.failureOf(ctx, r.do(ctx, a))
	return r.unscratch(text.String()), failure, err
}
