package estimate

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/engine/warehouse"
	"github.com/hivediff/hivediff/internal/server/embedded"
	"github.com/hivediff/hivediff/internal/testenv"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/explain"
)

var record = flag.Bool("record", false, "run every query of TestLiveSizes, and rewrite the recordings in testdata")

func TestLiveSizes(t *testing.T) {
	for _, release := range testenv.Releases(t) {
		t.Run(string(release), func(t *testing.T) {
			// A server whose files are to be kept logs more, and the sizes are among that.
			server, err := embedded.Start(t.Context(), release, embedded.Options{
				Keep: true, Settings: map[string]string{"hive.server2.logging.operation.level": "VERBOSE", "hive.execution.engine": "mr"},
			})
			require.NoError(t, err)
			server.Discard()
			defer server.Close()
			s := readSuite(t)
			s.load(t, server)
			var recordings []recording
			for _, q := range s.Queries {
				if q.Live || *record {
					r := measure(t, server, q)
					assert.True(t, len(s.check(t, string(release), q, r)) > 0 || !q.Live, "%s: Hive logged no size", q.name())
					recordings = append(recordings, r)
				}
			}
			require.NotEmpty(t, recordings)
			if *record {
				writeRecordings(t, string(release), recordings)
			}
		})
	}
}

func execute(t *testing.T, session hive.Session, statements ...string) {
	t.Helper()
	for _, sql := range statements {
		_, err := session.Exec(t.Context(), sql)
		require.NoError(t, err, sql)
	}
}

func (s *suite) load(t *testing.T, server hive.Server) {
	t.Helper()
	session, err := server.Open(t.Context())
	require.NoError(t, err)
	defer session.Close()
	execute(t, session, "create database "+database, "use "+database)
	require.NoError(t, warehouse.Load(t.Context(), server, session, s.Tables))
}

// measure runs a query with common joins, and again with map joins if it has a join before its last.
func measure(t *testing.T, server hive.Server, q query) recording {
	t.Helper()
	session, err := server.Open(t.Context())
	require.NoError(t, err)
	defer session.Close()
	execute(t, session, "use "+database, "set hive.auto.convert.join=false")
	if strings.HasPrefix(string(server.Info().Release), "2.") {
		execute(t, session, "set hive.strict.checks.cartesian.product=false")
	}
	for name, value := range q.Settings {
		execute(t, session, "set "+name+"="+value)
	}
	rows, _, err := session.Rows(t.Context(), "explain extended "+q.text())
	require.NoError(t, err, q.name())
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(row[0].Text + "\n")
	}
	r := recording{Query: q.name()}
	r.Baseline, err = explain.Parse(explain.Scrub(text.String()))
	require.NoError(t, err, q.name())

	// No input is below a limit of -1, so every join stays a common join, and the resolver logs all the sizes.
	limits := map[Writer]string{CommonJoin: "-1"}
	joins := joinStages(r.Baseline)
	if len(joins) > 1 && !strings.Contains(q.text(), "full join") {
		limits[MapJoin] = "25000000"
	}
	execute(t, session, "set hive.auto.convert.join=true", "set hive.auto.convert.join.noconditionaltask=false")
	for _, w := range []Writer{CommonJoin, MapJoin} {
		if limits[w] == "" {
			continue
		}
		execute(t, session, "set hive.mapjoin.smalltable.filesize="+limits[w])
		result, err := session.Exec(t.Context(), q.text())
		if failure := (*hive.StatementError)(nil); errors.As(err, &failure) {
			t.Logf("%s: Hive fails: %v", q.name(), failure)
			continue
		}
		require.NoError(t, err)
		r.Sizes = append(r.Sizes, loggedSizes(joins[len(joins)-1], result.Log, w)...)
	}
	return r
}

// joinStages returns the stages with a join. The last is one whose output no other join needs.
func joinStages(g *plan.Graph) []*plan.Stage {
	var depth func(s *plan.Stage) int
	depth = func(s *plan.Stage) (n int) {
		for _, parent := range s.Parents {
			n = max(n, depth(g.Stage(parent))+1)
		}
		return n
	}
	joins := slices.DeleteFunc(slices.Clone(g.Stages), func(s *plan.Stage) bool { return reducerJoin(s) == nil })
	slices.SortStableFunc(joins, func(a, b *plan.Stage) int { return depth(a) - depth(b) })
	return joins
}

var chosenLine = regexp.MustCompile(`Driver alias is \[(.*)\] with size (\d+) \(total size of others : (\d+)`)

// loggedSizes reads the sizes of a join's intermediates from the last line that a resolver logged.
func loggedSizes(join *plan.Stage, log []string, w Writer) (sizes []measurement) {
	var line string
	for _, each := range log {
		if strings.Contains(strings.ToLower(each), "driver alias") {
			line = each
		}
	}
	scans := roots(join, plan.MapVertex)
	for _, op := range scans {
		var size string
		listed := regexp.MustCompile(`[{ ]` + regexp.QuoteMeta(op.Scan.Input) + `=(\d+)`).FindStringSubmatch(line)
		switch chosen := chosenLine.FindStringSubmatch(line); {
		case listed != nil:
			size = listed[1]
		case chosen != nil && chosen[1] == op.Scan.Input:
			size = chosen[2]
		case chosen != nil && len(scans) == 2:
			size = chosen[3]
		}
		if n, err := strconv.ParseInt(size, 10, 64); err == nil && op.Scan.Directory != "" {
			sizes = append(sizes, measurement{op.Scan.Directory, w, n})
		}
	}
	return sizes
}

func writeRecordings(t *testing.T, release string, recordings []recording) {
	t.Helper()
	var b bytes.Buffer
	zipped := gzip.NewWriter(&b)
	require.NoError(t, json.NewEncoder(zipped).Encode(recordings))
	require.NoError(t, zipped.Close())
	require.NoError(t, os.WriteFile(recordingsPath(release), b.Bytes(), 0o644))
}
