package probe

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/plan"
)

const (
	executionMode = "hive.execution.mode"
	llapVertices  = "hive.llap.execution.mode"
)

// noDaemon is in the error with which a server of ours refuses a job for LLAP. Its Java class is hivediff.Llap.
var noDaemon = regexp.MustCompile(`(?s)this Hive has no LLAP daemon; .*?(?:, or set hive.execution.mode=container|$)`)

// llapVertex matches the mark of a vertex that runs in LLAP, in the full form of a plan and in the short one.
var llapVertex = regexp.MustCompile(`(?m)^[\s<-]*(?:Execution mode:|(?:Map|Reducer) \d+(?: \[\w+\])?) (?:vectorized, )?llap\s*$`)

// asksForLLAP reports whether one of the two settings asks for LLAP, and the other does not decline it.
func (o Observation) asksForLLAP() bool {
	mode, vertices := strings.ToLower(o.Settings[executionMode]), strings.ToLower(o.Settings[llapVertices])
	return (mode != "" || vertices != "") && mode != "container" && vertices != "none"
}

// RefusedLLAP returns why the server has no LLAP to run the query in, or "". Such an error is no fault of Hive's.
func (o Observation) RefusedLLAP() string {
	if o.Error == nil || !noDaemon.MatchString(o.Error.Message) {
		return ""
	}
	return "it asks for LLAP, but " + noDaemon.FindString(o.Error.Message)
}

// MissedLLAP says why a query whose settings ask for LLAP has its jobs elsewhere, or is "". Where the engine is one of
// the varied settings, a run on MapReduce is what the user asked for.
func (o Observation) MissedLLAP(varied []string) string {
	switch refused := o.RefusedLLAP(); {
	case refused != "":
		return refused
	case !o.asksForLLAP() || llapVertex.MatchString(o.Explain):
		return ""
	case o.hasStage(plan.Tez):
		return "it asks for LLAP, but no vertex of its plan runs there; LLAP needs Hive 2 or later, " + executionMode +
			"=llap, and a " + llapVertices + " that admits the query, such as all"
	case o.hasStage(plan.MapReduce) && !slices.Contains(varied, hiveconf.Engine):
		return "it asks for LLAP, but runs on MapReduce; set " + hiveconf.Engine + "=tez"
	}
	return ""
}

// SkipsLLAP reports whether a query asks for LLAP, but has no job for Tez.
func (o Observation) SkipsLLAP() bool {
	return o.asksForLLAP() && o.Plan != nil && !o.hasStage(plan.Tez)
}

func (o Observation) hasStage(kind plan.StageKind) bool {
	return o.Plan != nil && slices.ContainsFunc(o.Plan.Stages, func(s *plan.Stage) bool { return s.Kind == kind })
}
