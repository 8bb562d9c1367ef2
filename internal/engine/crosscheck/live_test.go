package crosscheck_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/harness"
	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/judge"
	"github.com/hivediff/hivediff/internal/server/embedded"
	"github.com/hivediff/hivediff/internal/testenv"
)

// countingServer counts how often each statement runs to its end.
type countingServer struct {
	hive.Server
	runs map[string]int
}

type countingSession struct {
	hive.Session
	runs map[string]int
}

func (s countingServer) Open(ctx context.Context) (hive.Session, error) {
	session, err := s.Server.Open(ctx)
	return countingSession{session, s.runs}, err
}

func (s countingSession) Query(ctx context.Context, sql string, each func(hive.Row) error) (hive.Result, error) {
	result, err := s.Session.Query(ctx, sql, each)
	if err == nil {
		s.runs[sql]++
	}
	return result, err
}

func (s countingSession) Exec(ctx context.Context, sql string) (hive.Result, error) {
	return s.Query(ctx, sql, nil)
}

// run cross-checks a script, and sees that a replay of its golden gives the same rows checks.
func run(t *testing.T, server hive.Server, script string) ([]harness.Cell, *goldenfile.Recording) {
	suite, err := casefile.Load([]string{"testdata/" + script + ".sql"}, cases.Options{})
	require.NoError(t, err)
	dir := t.TempDir()
	var results [2]judge.Result
	for i, options := range []judge.Options{{Server: server, Reference: true, Update: true}, {Release: "4.0.1"}} {
		options.GoldenDir = dir
		runner, err := judge.NewRunner(suite, options)
		require.NoError(t, err)
		results[i], err = runner.Run(t.Context(), suite.Cases[0])
		require.NoError(t, errors.Join(err, runner.Close()))
	}
	for i, cell := range results[0].Cells {
		assert.Equal(t, cell.Checks.Rows, results[1].Cells[i].Checks.Rows, cell.Query)
	}
	recording, err := goldenfile.Read(os.DirFS(dir), dir, script, "4.0.1")
	require.NoError(t, err)
	return results[0].Cells, recording
}

func TestLiveCrossCheck(t *testing.T) {
	if !slices.Contains(testenv.Releases(t), "4.0.1") {
		t.Skip("these scripts are for Hive 4.0.1")
	}
	started, err := embedded.Start(t.Context(), "4.0.1", embedded.Options{})
	require.NoError(t, err)
	defer started.Close()
	server := countingServer{started, map[string]int{}}

	t.Run("right rows pass, for two more runs", func(t *testing.T) {
		cells, recording := run(t, server, "right")
		var roles [][]goldenfile.Role
		for i, cell := range cells {
			assert.Equal(t, harness.Pass, cell.Checks.Rows.Status, cell.Checks.Rows.Text())
			roles = append(roles, lists.Map(recording.Queries[i].Witnesses, func(w goldenfile.Witness) goldenfile.Role {
				assert.Nil(t, w.Error, w.Role)
				return w.Role
			}))
			assert.Equal(t, 3, server.runs[cell.SQL], cell.Query)
		}
		assert.Equal(t, [][]goldenfile.Role{
			{goldenfile.OtherEngine, goldenfile.DefiningSelect, goldenfile.Reference},
			{goldenfile.OtherEngine, goldenfile.Reference},
			{goldenfile.OtherEngine, goldenfile.SplitFilter, goldenfile.SelectedFilter, goldenfile.Reference},
			{goldenfile.OtherEngine, goldenfile.Reference},
			{goldenfile.OtherEngine, goldenfile.SplitFilter, goldenfile.SelectedFilter, goldenfile.Reference},
		}, roles)
	})
	t.Run("wrong rows fail, with their causes", func(t *testing.T) {
		cells, _ := run(t, server, "wrong")
		require.Len(t, cells, 3)
		assert.Equal(t, &harness.Cause{Finding: harness.CuredBySettings, Engine: "mr", Resembles: "jira/HIVE-29176", Settings: []harness.Setting{
			{Name: "hive.auto.convert.anti.join", Value: "false", Why: "the default in the wrong run"},
		}}, cells[0].Checks.Rows.Cause, cells[0].Checks.Rows.Text())
		for _, cell := range cells[1:] {
			assert.Equal(t, &harness.Cause{Finding: harness.NoSetting, Engine: "mr"}, cell.Checks.Rows.Cause, cell.Checks.Rows.Text())
		}
	})
}
