package probe

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/golden"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/plan/explain"
)

// planOf returns one of Hive's recorded plans.
func planOf(t *testing.T, name string, cell int) Observation {
	recording, err := goldenfile.Read(golden.Library(), "", name, "4.0.1")
	require.NoError(t, err)
	o := Observation{Explain: recording.Explains[recording.Queries[0].Cells[cell].Plan]}
	o.Plan, err = explain.Parse(o.Explain)
	require.NoError(t, err)
	return o
}

func TestMissedLLAP(t *testing.T) {
	containers, llap, mapReduce := planOf(t, "tez/llap", 0), planOf(t, "tez/llap", 1), planOf(t, "mapjoin/two-way", 0)
	var refused Observation
	refused.Error = &goldenfile.Failure{Message: "Hive Internal Error: java.lang.IllegalStateException(this Hive has no LLAP daemon; mend it, or set hive.execution.mode=container)"}
	for _, c := range []struct {
		seen                 Observation
		mode, vertices, vary string
		want                 string
	}{
		{seen: llap, mode: "llap", vertices: "all"},
		{seen: containers},
		{seen: containers, mode: "container", vertices: "all"},
		{seen: containers, mode: "llap", vertices: "none"},
		{seen: containers, mode: "LLAP", want: "no vertex of its plan runs there"},
		{seen: containers, vertices: "all", want: "no vertex of its plan runs there"},
		{seen: containers, mode: "llap", vertices: "auto", want: "no vertex of its plan runs there"},
		{seen: mapReduce, mode: "llap", vertices: "all", want: "runs on MapReduce"},
		{seen: mapReduce, mode: "llap", vertices: "all", vary: hiveconf.Engine},
		{seen: refused, mode: "llap", vertices: "none", want: "but this Hive has no LLAP daemon; mend it, or set"},
	} {
		c.seen.Settings = hiveconf.Settings{executionMode: c.mode, llapVertices: c.vertices}
		got := c.seen.MissedLLAP(strings.Fields(c.vary))
		assert.Contains(t, got, c.want, c.seen.Settings)
		assert.Equal(t, c.want == "", got == "", "%v: %s", c.seen.Settings, got)
	}
}

func TestTheMarkOfLLAP(t *testing.T) {
	for line, want := range map[string]bool{
		"            Execution mode: llap": true, "      Reducer 2 vectorized, llap": true, "      <-Map 1 [SIMPLE_EDGE] llap": true,
		"            Execution mode: vectorized": false, "      alias: llap": false, "   expressions: 'Execution mode: llap' (type: string)": false,
	} {
		assert.Equal(t, want, llapVertex.MatchString(line), line)
	}
}
