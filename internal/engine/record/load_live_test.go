package record

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/testenv"
)

func TestLiveStatisticsOfTablesLiftNoCheck(t *testing.T) {
	const text = `
setup: CREATE TABLE parts (k int) PARTITIONED BY (p int)
queries:
  - {name: dynamic, explainOnly: true, sql: "INSERT OVERWRITE TABLE parts PARTITION (p) SELECT k, k FROM t"}
  - {name: product, explainOnly: true, sql: "SELECT a.k FROM t a, t b"}
tables:
  - {name: t, columns: [{name: k, type: int}], rows: 3, statistics: `
	dir := t.TempDir()
	for _, statistics := range []string{"none", "columns"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, statistics+".yaml"), []byte(text+statistics+"}"), 0o600))
	}
	suite, err := casefile.Load([]string{dir}, cases.Options{})
	require.NoError(t, err)
	for _, release := range testenv.Releases(t) {
		t.Run(string(release), func(t *testing.T) {
			r, _ := startRecorder(t, release, suite)
			var refused [2][]bool
			for i, c := range suite.Cases {
				recording, err := r.Record(t.Context(), c)
				require.NoError(t, err)
				for _, q := range recording.Queries {
					refused[i] = append(refused[i], q.Cells[0].Error != nil)
				}
			}
			require.Len(t, refused[0], 2)
			require.Equal(t, refused[0], refused[1])
		})
	}
}
