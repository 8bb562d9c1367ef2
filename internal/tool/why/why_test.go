package why

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/golden"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/probe"
	"github.com/hivediff/hivediff/internal/server/embedded"
	"github.com/hivediff/hivediff/internal/testenv"
	"github.com/hivediff/hivediff/planner"
	"github.com/hivediff/hivediff/planner/decision"
)

// recordedQuestion asks about a recorded query, from Hive's baseline for its first cell.
func recordedQuestion(t *testing.T, recording *goldenfile.Recording, q *goldenfile.Query) *question {
	p := probe.Replay(recording, &casefile.Query{Name: q.Name}, nil)
	model, err := probe.FromBaseline(t.Context(), p, q.Cells[0].Settings)
	require.NoError(t, err)
	return &question{in: p.Input(q.Cells[0].Settings), model: model}
}

func read(t *testing.T, name string) *goldenfile.Recording {
	recording, err := goldenfile.Read(golden.Library(), "", name, "3.1.3")
	require.NoError(t, err)
	return recording
}

func flipsOf(t *testing.T, q *question, limit string) []Flip {
	now, err := q.look(nil)
	require.NoError(t, err)
	s, err := q.findThresholds(limit, now)
	require.NoError(t, err)
	return s.flips
}

// Wherever two recorded cells are one byte apart, a flip is proposed if and only if Hive's plans differ.
func TestProposedFlipsAreHives(t *testing.T) {
	recording, pairs := read(t, "mapjoin/three-way"), 0
	for i := range recording.Queries {
		q := &recording.Queries[i]
		asked := recordedQuestion(t, recording, q)
		for _, above := range q.Cells {
			value, _ := strconv.ParseInt(above.Settings[mapJoinLimit], 10, 64)
			asked.in.Settings = above.Settings
			below := q.Cell(asked.with(settings{mapJoinLimit: strconv.FormatInt(value-1, 10)}).Settings)
			if below == nil {
				continue
			}
			proposed := false
			for _, flip := range flipsOf(t, asked, mapJoinLimit) {
				proposed = proposed || flip.At == value && flip.Evidence == Predicted
			}
			assert.Equal(t, recording.Graphs[below.Plan] != recording.Graphs[above.Plan], proposed, "%s at %d", q.Name, value)
			pairs++
		}
	}
	assert.Greater(t, pairs, 10)
}

// The search is given a known step function, so that its result can be checked exactly.
func TestSearchFindsTheStepsThatTheModelMisses(t *testing.T) {
	recording := read(t, "mapjoin/three-way")
	right := recordedQuestion(t, recording, recording.Query("chain"))
	var want []int64
	for _, flip := range flipsOf(t, right, mapJoinLimit) {
		want = append(want, flip.At)
	}
	require.Len(t, want, 3)
	steps := func(s settings, _ probe.Depth) (probe.Observation, error) {
		at, err := right.predict(s)
		return probe.Observation{Plan: at.graph}, err
	}
	declines := func(planner.Input) (*planner.Prediction, error) { return nil, &planner.Declined{Reason: "no"} }
	isOff := func(in planner.Input) (*planner.Prediction, error) {
		value, _ := strconv.Atoi(in.Settings[mapJoinLimit])
		return right.model(right.with(settings{mapJoinLimit: strconv.Itoa(value / 2)}))
	}
	for name, test := range map[string]struct {
		model    func(planner.Input) (*planner.Prediction, error)
		evidence Evidence
	}{"right": {right.model, Confirmed}, "declines": {declines, Searched}, "wrong": {isOff, Searched}} {
		var got []int64
		for _, flip := range flipsOf(t, &question{in: right.in, model: test.model, hive: steps, budget: DefaultSearch}, mapJoinLimit) {
			got = append(got, flip.At)
			assert.Equal(t, test.evidence, flip.Evidence, name)
			assert.Equal(t, flip.At-1, flip.After, name)
		}
		assert.Equal(t, want, got, name)
	}

	spent := &question{in: right.in, model: declines, hive: steps}
	now, err := spent.look(nil)
	require.NoError(t, err)
	s, err := spent.findThresholds(mapJoinLimit, now)
	require.NoError(t, err)
	assert.Contains(t, fmt.Sprint(s.notes), "ran out of EXPLAINs")
}

func TestTurningValueTurnsTheOutcome(t *testing.T) {
	value := decision.Range{Min: 10, Max: 20}
	for _, comparison := range []decision.Comparison{decision.AtMost, decision.Below, decision.AtLeast} {
		for _, limit := range []int64{5, 10, 15, 20, 25} {
			d := decision.Decision{Value: value, Comparison: comparison, Limit: limit, Outcome: comparison.Of(value, limit)}
			want := decision.Holds
			if d.Outcome == decision.Holds {
				want = decision.Fails
			}
			turn := turningValue(d)
			assert.Equal(t, want, comparison.Of(value, turn), "%s %d", comparison, limit)
			nearer := turn + 1
			if limit < turn {
				nearer = turn - 1
			}
			assert.NotEqual(t, want, comparison.Of(value, nearer), "%s %d", comparison, limit)
		}
	}
}

const liveCase = `
tables:
  - {name: big, rows: 100, bytes: 4000, columns: [id int, pad string]}
  - {name: small, rows: 10, bytes: 700, columns: [id int, pad string]}
  - {name: halves, rows: 100, bytes: 4000, columns: [id int, pad string], buckets: {count: 2, by: [id]}}
  - {name: sorted, rows: 100, columns: [id int], buckets: {count: 2, by: [id], sortedBy: [id]}}
queries:
  - sql: SELECT b.pad FROM big b JOIN small s ON b.id = s.id
  - sql: SELECT b.pad FROM halves TABLESAMPLE (BUCKET 1 OUT OF 2) b JOIN small s ON b.id = s.id
  - sql: SELECT x.id FROM sorted x JOIN sorted y ON x.id = y.id
    settings: {hive.execution.engine: mr, hive.auto.convert.join: false, hive.auto.convert.sortmerge.join: false}
`

func TestLiveWhy(t *testing.T) {
	path := filepath.Join(t.TempDir(), "case.yaml")
	require.NoError(t, os.WriteFile(path, []byte("presumes: {hive.execution.engine: mr}\n"+liveCase), 0o600))
	suite, err := casefile.Load([]string{path}, cases.Options{})
	require.NoError(t, err)
	for _, release := range testenv.Releases(t) {
		t.Run(string(release), func(t *testing.T) {
			server, err := embedded.Start(t.Context(), release, embedded.Options{})
			require.NoError(t, err)
			defer func() { assert.NoError(t, server.Close()) }()
			var answers []Answer
			require.NoError(t, onHive(t.Context(), server, suite, Options{
				MaxSearch: DefaultSearch, Progress: io.Discard,
				Each: func(a Answer) error { answers = append(answers, a); return nil },
			}))
			require.Len(t, answers, 3)
			assert.True(t, slices.ContainsFunc(answers[2].Switches, func(s Switch) bool { return strings.HasPrefix(s.Effect, "sort-merge join") }), answers[2].Switches)
			for i, evidence := range []Evidence{Confirmed, Searched} {
				require.NotEmpty(t, answers[i].Limits)
				flip := answers[i].Limits[0].Flips[0]
				assert.Equal(t, int64(700), flip.At)
				assert.Equal(t, evidence, flip.Evidence)
			}
			assert.Equal(t, Agrees, answers[0].Model)
			assert.Equal(t, Declines, answers[1].Model)
		})
	}
}
