package backend

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/internal/base/badinput"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/server/hivejars"
)

func TestEveryLockedReleaseHasItsSettings(t *testing.T) {
	assert.Equal(t, hivejars.Releases(), hiveconf.Releases())
}

func TestRemoveFromCacheLeavesOtherFiles(t *testing.T) {
	root := t.TempDir()
	t.Setenv("HIVEDIFF_CACHE", root)
	for _, dir := range []string{"hive/1.2.0", "hive/4.0.1", "tables", "photos"} {
		require.NoError(t, os.MkdirAll(filepath.Join(root, dir), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(root, dir, "file"), []byte("content"), 0o644))
	}
	var listing strings.Builder
	require.NoError(t, ListCache(&listing))
	assert.Regexp(t, `(?s)1\.2\.0 +0 MB +not fetched \(106 MB\).*tables +0 MB`, listing.String())

	for _, name := range []string{"photos", "..", "hive"} {
		require.ErrorAs(t, RemoveFromCache(t.Context(), []string{"1.2.0", name}, io.Discard), new(*badinput.Error))
	}
	assert.DirExists(t, filepath.Join(root, "hive/1.2.0"))

	require.NoError(t, RemoveFromCache(t.Context(), []string{"1.2.0"}, io.Discard))
	assert.NoDirExists(t, filepath.Join(root, "hive/1.2.0"))
	assert.DirExists(t, filepath.Join(root, "hive/4.0.1"))

	require.NoError(t, RemoveFromCache(t.Context(), CacheEntries(), io.Discard))
	assert.NoDirExists(t, filepath.Join(root, "tables"))
	assert.FileExists(t, filepath.Join(root, "photos/file"))
}

func TestNativeWayWithoutMaven(t *testing.T) {
	t.Setenv("HIVEDIFF_CACHE", t.TempDir())
	_, err := embeddedWay(hiveconf.DefaultRelease, false)
	assert.ErrorIs(t, err, hivejars.ErrNoMaven)
}

func TestWritableFolder(t *testing.T) {
	root := t.TempDir()
	at := func(path string) error {
		_, err := writableFolder(func() (string, error) { return filepath.Join(root, path), nil })
		return err
	}
	require.NoError(t, at("not/yet"))
	assert.NoDirExists(t, filepath.Join(root, "not"))
	require.NoError(t, os.WriteFile(filepath.Join(root, "file"), nil, 0o644))
	assert.ErrorContains(t, at("file/cache"), "is not writable")
}
