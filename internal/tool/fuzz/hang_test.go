package fuzz

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/engine/probe"
)

func TestAHangIsWaitedForTwice(t *testing.T) {
	bug := when(skewJoin, "true", true, hangs)
	tr := tryPlanted(t, bug)
	require.Len(t, tr.report.Findings, 1)
	assert.Equal(t, hiveconf.Settings{skewJoin: "true"}, tr.report.Findings[0].Switches)
	assert.Equal(t, 2, bug.hangs)
	assert.Equal(t, 2, tr.report.Hangs)
}

func TestAQueryThatHangsInExplainGetsNoMoreCells(t *testing.T) {
	tr := offline(t, 1)
	tr.ExplainOnly, tr.hangs[tr.plain().Key()] = true, "no answer"
	require.NotEmpty(t, tr.c.Draws)
	cells, err := tr.sample(t.Context(), probe.Observation{}) // The trial has no probe that it could ask.
	require.NoError(t, err)
	assert.Len(t, cells, 1)
}

func TestPatienceFollowsTheOtherRuns(t *testing.T) {
	tr := offline(t, 1)
	assert.Zero(t, tr.patience("tez"), "the first run has the whole time limit")
	tr.slowest = time.Millisecond
	assert.Equal(t, 30*time.Second, tr.patience("tez"))
	tr.warm["tez"] = true
	assert.Equal(t, 10*time.Second, tr.patience("tez"))
	tr.slowest = 4 * time.Second
	assert.Equal(t, 40*time.Second, tr.patience("tez"))
}
