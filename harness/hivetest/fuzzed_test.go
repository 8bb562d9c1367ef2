package hivetest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/harness"
	"github.com/hivediff/hivediff/harness/hivetest"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/testenv"
)

const fuzzed = "testdata/fuzzed/"

// TestFuzzed replays cells on which the model was once wrong or had no answer.
func TestFuzzed(t *testing.T) {
	hivetest.Run(t, hivetest.Params{Paths: []string{fuzzed}, Replay: true, Check: func(t *testing.T, cell harness.Cell) {
		if model := cell.Checks.Model; model.Counted && cell.Plan != nil {
			assert.Equal(t, harness.Pass, model.Status, model.Reason)
		}
	}})
}

func TestASortKeyIsKnownByItsValue(t *testing.T) {
	outlines, texts := map[string][]string{}, map[string][]string{}
	hivetest.Run(t, hivetest.Params{Paths: []string{fuzzed + "sorted-by-either-copy.yaml"}, Replay: true, Check: func(_ *testing.T, cell harness.Cell) {
		outlines[cell.Query] = lists.Union(outlines[cell.Query], cell.Plan.String())
		texts[cell.Query] = lists.Union(texts[cell.Query], cell.Explain)
	}})
	assert.Len(t, texts["copies"], 2)
	assert.Len(t, outlines["copies"], 1)
	assert.NotEqual(t, outlines["by-key"], outlines["by-aggregate"])
}

// TestRulesThatChangeWithinHive2 replays the plans in which Hive 2.1 is unlike both locked releases around it.
func TestRulesThatChangeWithinHive2(t *testing.T) {
	hivetest.Run(t, hivetest.Params{
		Paths:     []string{"mapjoin/thresholds", "fetch/threshold", "tez/cross-product", "skew/lost-rows"},
		Options:   cases.Options{ExplainOnly: true},
		GoldenDir: "testdata/unlocked", Replay: true,
		Check: func(t *testing.T, cell harness.Cell) {
			if cell.Plan != nil {
				assert.Equal(t, harness.Pass, cell.Checks.Model.Status, cell.Checks.Model.Reason)
			}
		},
	})
}

// TestLiveBaselinesAndErrors has the cases for which the recorder needs more than one plain EXPLAIN.
func TestLiveBaselinesAndErrors(t *testing.T) {
	testenv.Releases(t)
	paths := []string{fuzzed + "union-into-join.yaml", fuzzed + "failed-assertion.yaml", fuzzed + "formatted-loses-optimiser.yaml"}
	hivetest.Run(t, hivetest.Params{Paths: paths, Check: func(t *testing.T, cell harness.Cell) {
		assert.Equal(t, harness.Pass, cell.Checks.Golden.Status, cell.Checks.Golden.Reason)
		if cell.Plan != nil {
			assert.Equal(t, harness.Pass, cell.Checks.Model.Status, cell.Checks.Model.Reason)
		}
	}})
}
