package embedded

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/testenv"
	"github.com/hivediff/hivediff/internal/testenv/patchedjar"
)

func TestLivePatchedJarChangesThePlan(t *testing.T) {
	release := testenv.Releases(t)[0]
	plan := func(opts Options) string {
		server, err := Start(t.Context(), release, opts)
		require.NoError(t, err)
		defer server.Close()
		lines, _ := run(t, open(t, server), "set hive.execution.engine=mr", "create table t (k int)",
			"explain select a.k from t a join t b on a.k = b.k")
		return strings.Join(lines, "\n")
	}
	assert.Contains(t, plan(Options{}), "Map Join Operator")
	patched := plan(Options{Jars: []string{patchedjar.NoMapJoins(t, release)}})
	assert.Contains(t, patched, "Join Operator")
	assert.NotContains(t, patched, "Map Join Operator")
}

// TestLiveServerDiesWithUs runs itself as a child, which starts a server under
// awkward conditions and is then killed.
func TestLiveServerDiesWithUs(t *testing.T) {
	release := testenv.Releases(t)[0]
	if os.Getenv("HIVEDIFF_TEST_CHILD") != "" {
		serveUntilKilled(t, release)
	}
	awkward := filepath.Join(t.TempDir(), "té mp")
	require.NoError(t, os.Mkdir(awkward, 0o755))
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "HIVEDIFF_TEST_CHILD=1", "TMPDIR="+awkward,
		"HIVE_SERVER2_THRIFT_PORT=1", "JAVA_TOOL_OPTIONS=-Xnonsense")
	output, err := child.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, child.Start())
	var said, root, address string
	for lines := bufio.NewScanner(output); address == "" && lines.Scan(); said += lines.Text() + "\n" {
		_, _ = fmt.Sscanf(lines.Text(), "serving %s %s", &root, &address)
	}
	require.DirExists(t, root, said)

	require.NoError(t, child.Process.Kill())
	_ = child.Wait()
	require.Eventually(t, func() bool { return !exists(root) }, time.Minute, 50*time.Millisecond)
	// The folder goes once the dying JVM's pipe has closed, which may be just before its socket does.
	assert.Eventually(t, func() bool {
		conn, err := net.Dial("tcp", address)
		if err == nil {
			_ = conn.Close()
		}
		return err != nil
	}, 10*time.Second, 50*time.Millisecond, "the JVM is gone")
}

func serveUntilKilled(t *testing.T, release hiveconf.Release) {
	var rival net.Listener
	server, err := Start(t.Context(), release, Options{portChosen: func(port int) {
		if rival == nil {
			var err error
			rival, err = net.Listen("tcp4", fmt.Sprint("127.0.0.1:", port))
			require.NoError(t, err)
		}
	}})
	require.NoError(t, err)
	defer rival.Close()
	require.NotEqual(t, rival.Addr().String(), server.Config().Addresses[0])
	fmt.Println("serving", server.Info().Root, server.Config().Addresses[0])
	<-server.Exited()
	t.Fatal("the server ended first")
}
