package record_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/nohive"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/record"
	"github.com/hivediff/hivediff/internal/server/embedded"
	"github.com/hivediff/hivediff/internal/testenv"
)

const (
	fillSQL    = "INSERT INTO TABLE t VALUES (1)"
	writeSQL   = "INSERT INTO TABLE t SELECT k + 10 FROM t"
	readSQL    = "SELECT k FROM t"
	saveSQL    = "SELECT reflect('hivediff.Snapshot', 'save'"
	restoreSQL = "SELECT reflect('hivediff.Snapshot', 'restore'"

	// The write adds to the table that it reads, so its rows show a setup that was lost and a run that was not taken back.
	faultCase = `
setup: CREATE TABLE t (k int); ` + fillSQL + `
queries: [{name: write, sql: ` + writeSQL + `}, {name: read, sql: ` + readSQL + `}]
settings: {hive.merge.mapfiles: false}
matrix: {hive.exec.reducers.max: [1, 2, 3]}`

	// right is what every cell of both queries gives.
	right = "1 11"
)

var (
	allRight   = []string{right, right, right}
	errRefused = &hive.StatementError{Message: "the task failed"}
)

func TestLiveFaults(t *testing.T) {
	for _, release := range testenv.Releases(t) {
		t.Run(string(release), func(t *testing.T) {
			server, err := embedded.Start(t.Context(), release, embedded.Options{})
			require.NoError(t, err)
			defer server.Close()
			t.Run("the run goes on", func(t *testing.T) { testSurvivedFaults(t, server) })
			t.Run("two errors", func(t *testing.T) { testTwoErrors(t, server) })
			t.Run("the run ends", func(t *testing.T) { testFatalFaults(t, server) })
			t.Run("an earlier script", func(t *testing.T) { testFaultInAnEarlierScript(t, server) })
			t.Run("the write that is kept", func(t *testing.T) { testFaultInTheKeptWrite(t, server) })
			t.Run("the run is cancelled", func(t *testing.T) { testCancelledRun(t, server) })
		})
	}
}

func testSurvivedFaults(t *testing.T, server hive.Server) {
	for _, test := range []struct {
		name        string
		fault       fault
		write, read []string
		restarts    int
	}{
		{
			name: "a read loses its connection", fault: fault{call: readSQL, skip: 1, err: hive.ErrLost},
			write: allRight, read: []string{right, "crash, then " + right, right}, restarts: 1,
		},
		{
			name: "a write takes effect and times out", fault: fault{call: writeSQL, err: hive.ErrTimeout},
			write: []string{"timeout, then " + right, right, right}, read: allRight, restarts: 1,
		},
		{name: "no snapshot can be taken", fault: fault{call: saveSQL, err: errRefused}, write: allRight, read: allRight},
		{name: "the snapshot cannot be restored", fault: fault{call: restoreSQL, err: errRefused}, write: allRight, read: allRight},
	} {
		t.Run(test.name, func(t *testing.T) {
			run := newFaultyRun(t, server, test.fault)
			recording, err := run.record(t.Context())
			require.NoError(t, err)
			assert.Equal(t, test.write, outcomes(recording, "write"))
			assert.Equal(t, test.read, outcomes(recording, "read"))
			assert.Equal(t, test.restarts, run.server.restarts, "restarts")
		})
	}
}

// testTwoErrors makes most cells fail. One error that repeats would say nothing about the other, so each gets a second run.
func testTwoErrors(t *testing.T, server hive.Server) {
	run := newFaultyRun(t, server, fault{call: readSQL, err: &hive.StatementError{Message: "interrupted"}}, fault{call: readSQL, err: errRefused})
	recording, err := run.record(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []string{"run, then " + right, "run, then " + right, right}, outcomes(recording, "read"))
}

// testFatalFaults breaks what the recorder does to prepare for a cell. The last fault of each list says nothing about
// the cell, so it must end the run and stay out of the recording.
func testFatalFaults(t *testing.T, server hive.Server) {
	for _, test := range []struct {
		name   string
		faults []fault
		// write has the outcomes of the write's cells. Those after the last fault have none.
		write []string
	}{
		{
			"no new session opens after a failed read",
			[]fault{{call: readSQL, err: errRefused}, {call: openCall, err: hive.ErrLost}},
			allRight,
		},
		{
			"the server does not restart",
			[]fault{{call: writeSQL, err: hive.ErrLost}, {call: restartCall, err: errors.New("the JVM ended")}},
			[]string{"crash", "", ""},
		},
		{
			"Hive refuses a statement of the rebuild",
			[]fault{{call: restoreSQL, err: errRefused}, {call: fillSQL, err: &hive.StatementError{Message: "no such table", Compile: true}}},
			[]string{right, "", ""},
		},
		{
			"the rebuild times out",
			[]fault{{call: restoreSQL, err: errRefused}, {call: fillSQL, err: hive.ErrTimeout}},
			[]string{right, "", ""},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			recording, err := newFaultyRun(t, server, test.faults...).record(t.Context())
			require.ErrorIs(t, err, test.faults[len(test.faults)-1].err)
			assert.Nil(t, recording.Setup)
			assert.Equal(t, test.write, outcomes(recording, "write"))
			if recording.Query("read") != nil {
				assert.Equal(t, []string{"run", "", ""}, outcomes(recording, "read"))
			}
		})
	}
}

func testCancelledRun(t *testing.T, server hive.Server) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	run := newFaultyRun(t, server, fault{call: writeSQL, err: context.Canceled, then: cancel})
	recording, err := run.record(ctx)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, []string{"", "", ""}, outcomes(recording, "write"))
}

// faultyRun is a recorder of faultCase on a server with faults.
type faultyRun struct {
	server   *faultyServer
	recorder *record.Recorder
	suite    *casefile.Suite
}

// newFaultyRun checks, as the test ends, that every fault has struck and that the recorder has left no session open.
func newFaultyRun(t *testing.T, server hive.Server, faults ...fault) faultyRun {
	path := filepath.Join(t.TempDir(), "faults.yaml")
	require.NoError(t, os.WriteFile(path, []byte(faultCase), 0o600))
	suite, err := casefile.Load([]string{path}, cases.Options{})
	require.NoError(t, err)
	faulty := &faultyServer{Server: server, t: t, faults: slices.Clone(faults), openSessions: map[*faultySession]bool{}}
	recorder, err := record.New(faulty, suite, record.Options{})
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, recorder.Close())
		assert.Empty(t, faulty.faults, "faults that never struck")
		assert.Zero(t, len(faulty.openSessions), "open sessions") //nolint:testifylint // A session prints as pages of text.
	})
	return faultyRun{faulty, recorder, suite}
}

func (r faultyRun) record(ctx context.Context) (*goldenfile.Recording, error) {
	return r.recorder.Record(ctx, r.suite.Cases[0])
}

// outcomes describes each cell of a query: its rows or its kind of failure, and its rerun if that ended otherwise.
func outcomes(recording *goldenfile.Recording, query string) (cells []string) {
	for _, cell := range recording.Query(query).Cells {
		text := describeOutcome(recording, cell.Outcome)
		if cell.Rerun != nil && describeOutcome(recording, *cell.Rerun) != text {
			text += ", then " + describeOutcome(recording, *cell.Rerun)
		}
		cells = append(cells, text)
	}
	return cells
}

func describeOutcome(recording *goldenfile.Recording, outcome goldenfile.Outcome) string {
	var words []string
	if outcome.Error != nil {
		words = append(words, string(outcome.Error.Kind))
	}
	for _, rows := range recording.RowsOf(outcome.Results) {
		for row := range rows.All() {
			words = append(words, *row[0])
		}
	}
	return strings.Join(words, " ")
}

// The scripts share a warehouse, and only the last is recorded, as in a shard. The earlier one is its preparation.
func testFaultInAnEarlierScript(t *testing.T, server hive.Server) {
	const alterSQL = "ALTER TABLE t SET TBLPROPERTIES ('a'='b')"
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"setup.sql": "CREATE TABLE t (k int); " + fillSQL, "a.sql": alterSQL + "; " + writeSQL, "b.sql": readSQL} {
		require.NoError(t, os.WriteFile(filepath.Clean(name), []byte(text), 0o600))
	}
	suite, err := casefile.Load([]string{"a.sql", "b.sql"}, cases.Options{Setup: []string{"setup.sql"}})
	require.NoError(t, err)
	for _, call := range []string{writeSQL, alterSQL} {
		t.Run(call, func(t *testing.T) {
			faulty := &faultyServer{Server: server, t: t, faults: []fault{{call: call, err: hive.ErrLost}}, openSessions: map[*faultySession]bool{}}
			recorder, err := record.New(faulty, suite, record.Options{})
			require.NoError(t, err)
			defer recorder.Close()
			_, err = recorder.Record(t.Context(), suite.Cases[1])
			require.Empty(t, faulty.faults)
			require.ErrorIs(t, err, nohive.Err, "the later script must not run on what is left")
		})
	}
}

// The write's rerun that the later query is to see loses its connection.
func testFaultInTheKeptWrite(t *testing.T, server hive.Server) {
	// Cell 1 fails; cells 2 and 3 and the rerun of cell 1 succeed; the rerun of cell 3 fails; then comes the run for good.
	run := newFaultyRun(t, server,
		fault{call: writeSQL, err: errRefused}, fault{call: writeSQL, skip: 3, err: errRefused}, fault{call: writeSQL, err: hive.ErrLost})
	_, err := run.record(t.Context())
	require.ErrorContains(t, err, "later queries need this write")
}
