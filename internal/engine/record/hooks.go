package record

import (
	"context"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
)

// hook is a class with which our own servers tell more, and the setting that lists it.
type hook struct{ setting, class string }

const preHooks = "hive.exec.pre.hooks"

var (
	// estimatesHook adds [plan.Shuffle.Estimates], [plan.Scan.PartitionList] and [plan.Scan.CopyOf] to a plan.
	estimatesHook = hook{preHooks, "hivediff.ExplainEstimates"}
	// jsonHook prints JSON without the word FORMATTED.
	jsonHook = hook{preHooks, "hivediff.ExplainAsJson"}
	// twiceHook prints a plain plan, then [twiceMark], and then the extended plan.
	twiceHook = hook{"hive.exec.post.hooks", "hivediff.ExplainTwice"}
	// measuringHook measures a run, and leaves the result in the variable [figures].
	measuringHook = hook{preHooks, "hivediff.Measure"}
)

const (
	twiceMark = "\nEXTENDED by hivediff\n"
	figures   = "system:hivediff.measured"
)

// withHooks adds hooks to those that the settings have, unless the server is a user's own, which lacks their classes.
func (r *Recorder) withHooks(ctx context.Context, settings hiveconf.Settings, hooks ...hook) (hiveconf.Settings, error) {
	if r.foreign() {
		return settings, nil
	}
	for _, h := range hooks {
		defaults, err := r.Defaults(ctx, []string{h.setting})
		if err != nil {
			return nil, err
		}
		settings = settings.With(hiveconf.Settings{h.setting: strings.TrimPrefix(defaults.With(settings)[h.setting]+","+h.class, ",")})
	}
	return settings, nil
}
