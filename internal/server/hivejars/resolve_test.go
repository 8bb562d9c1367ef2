package hivejars

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/testenv"
)

func TestAReleaseTakesTheNearestRecipe(t *testing.T) {
	for release, tez := range map[hiveconf.Release]string{"1.2.2": "0.8.4", "2.1.1": "0.8.4", "3.0.0": "0.9.1", "4.0.0": "0.10.3", "4.0.2": "0.10.4", "4.2.0": "0.10.5"} {
		r := recipeFor(release)
		assert.Equal(t, tez, r.tez, release)
		assert.Equal(t, artifact{Group: hiveGroup, Name: "hive-exec", Version: string(release)}, r.project().Roots[0])
	}
	assert.Contains(t, recipeFor("4.2.0").project().Roots, sessionLayer)
	assert.Contains(t, recipeFor("4.3.0-SNAPSHOT").project().Roots, artifact{Group: hiveGroup, Name: "hive-service", Version: "4.3.0-SNAPSHOT"})
}

func TestLiveAMissingArtifactIsNamed(t *testing.T) {
	testenv.Releases(t)
	t.Setenv("HIVEDIFF_CACHE", t.TempDir())
	_, err := Fetch(t.Context(), "1.2.99", io.Discard)
	require.ErrorContains(t, err, "your Maven repositories lack org.apache.hive:hive-exec:")
	assert.Equal(t, Releases(), Cached())
}
