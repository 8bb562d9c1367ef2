package record

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/probe"
	"github.com/hivediff/hivediff/internal/testenv"
	"github.com/hivediff/hivediff/plan/explain"
)

func TestLiveOneCompilationTellsThePartitions(t *testing.T) {
	suite := suiteOf(t, `CREATE TABLE t (k int) PARTITIONED BY (p string); CREATE TABLE u (k int);
		INSERT INTO TABLE t PARTITION (p='a') VALUES (1); ALTER TABLE t ADD PARTITION (p='b') PARTITION (p='c'); SET hive.execution.engine=mr;
		SELECT k FROM t WHERE p = 'a';
		SELECT count(DISTINCT k) FROM t WHERE p < 'c';
		SET hive.execution.engine=tez;
		INSERT INTO TABLE u SELECT x.k FROM t x JOIN t y ON x.k = y.k WHERE x.p = 'a' AND y.p < 'c'`)
	for _, release := range testenv.Releases(t) {
		t.Run(string(release), func(t *testing.T) {
			r, _ := startRecorder(t, release, suite)
			compared := 0
			failure, err := r.Walk(t.Context(), suite.Cases[0], func(q *casefile.Query) error {
				if strings.Contains(q.SQL, "VALUES") {
					return nil
				}
				text := func(command string, hooks ...hook) string {
					text, failure, err := r.explainAs(t.Context(), command, q, q.Settings, hooks...)
					require.NoError(t, err)
					require.Nil(t, failure)
					return text
				}
				plain, extended, _ := strings.Cut(text("EXPLAIN", twiceHook), twiceMark)
				want := explain.AddPartitions(explain.Scrub(text("EXPLAIN")), text("EXPLAIN EXTENDED"))
				assert.Contains(t, want, "of default.t: p=a")
				assert.Equal(t, want, explain.AddPartitions(explain.Scrub(plain), extended))
				compared++

				p, err := r.Probe(t.Context(), suite.Cases[0], q)
				require.NoError(t, err)
				beside, err := p.Beside("SELECT count(DISTINCT k) FROM t WHERE p = 'a'").Observe(t.Context(), q.Settings, probe.Plan)
				require.NoError(t, err)
				assert.Contains(t, beside.Explain, "of default.t: p=a", "another form of the query has its partitions too")
				return nil
			})
			require.NoError(t, err)
			require.Nil(t, failure)
			assert.Equal(t, 3, compared)
		})
	}
}
