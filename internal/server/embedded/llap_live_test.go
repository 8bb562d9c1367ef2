package embedded

import (
	"io"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/testenv"
)

// whereItRuns gives, as a task sees them, its thread's name and whether its JVM is a daemon of LLAP.
const whereItRuns = `select max(regexp_extract(reflect('java.lang.Thread', 'currentThread'), '^Thread.(#[0-9]+,)?(.{5})', 2)),
	max(reflect('org.apache.hadoop.hive.llap.io.api.LlapProxy', 'isDaemon')), max(k) from cached`

func hasDaemon(server *Server) bool {
	return !strings.HasPrefix(string(server.Info().Release), "2.") &&
		slices.ContainsFunc(server.installation.Jars, func(jar string) bool { return strings.HasPrefix(filepath.Base(jar), "hive-llap-server-") })
}

// testLLAP takes one session from containers to LLAP and back.
func testLLAP(t *testing.T, server *Server) {
	if !hiveconf.Known(server.Info().Release, "hive.execution.mode") {
		t.Skip("this release has no LLAP")
	}
	session := open(t, server)
	run(t, session, "set hive.execution.engine=tez", "set hive.explain.user=false", "set hive.llap.execution.mode=only",
		"create table cached stored as orc as select k from n where k = 1")
	inContainer, _ := run(t, session, whereItRuns)
	require.Equal(t, []string{"TezCh|false|1"}, inContainer)
	plan, _ := run(t, session, "explain select max(k + 1) from cached")
	folder := filepath.Join(server.Info().Root, "server", "tmp", "llap")
	require.NoDirExists(t, folder, "no daemon has started yet")

	// A file in the place of its folder keeps the daemon from starting.
	require.NoError(t, os.WriteFile(folder, nil, 0o600))
	explained, _ := run(t, session, "set hive.execution.mode=llap", "explain "+whereItRuns)
	assert.Regexp(t, `Execution mode: (vectorized, )?llap`, strings.Join(explained, "\n"))
	_, err := session.Exec(t.Context(), whereItRuns)
	require.ErrorAs(t, err, new(*hive.StatementError))
	require.NoError(t, os.Remove(folder))
	if !hasDaemon(server) {
		require.ErrorContains(t, err, "this Hive has no LLAP daemon; use Hive 3.1.3 or 4.0.1, or set hive.execution.mode=container")
		return
	}
	require.ErrorContains(t, err, "this Hive has no LLAP daemon; its start failed with java.nio.file.FileAlreadyExistsException")
	rows, _ := run(t, session, "set hive.execution.mode=container", whereItRuns)
	assert.Equal(t, inContainer, rows, "a failed start leaves no trace")
	rows, _ = run(t, session, "set hive.execution.mode=llap", whereItRuns)
	assert.Equal(t, []string{"TezTR|true|1"}, rows)

	assertOnLoopback(t, server, 6) // Hive's port, the daemon's four, and the one to which the daemon's tasks report
	for _, address := range testenv.Listeners(server.process.cmd.Process.Pid) {
		if address.String() != server.Config().Addresses[0] {
			assert.NotContains(t, answerToHTTP(t, address), "Hadoop IPC", "port %d admits other users", address.Port())
		}
	}

	rows, _ = run(t, session, "insert overwrite table cached select k + 1 from cached", whereItRuns)
	assert.Equal(t, []string{"TezTR|true|2"}, rows, "the cache has forgotten the old file")
	rows, _ = run(t, session, "set hive.llap.execution.mode=map", "select count(*) from n a join n b on a.k = b.k * 2")
	assert.Equal(t, []string{"1250"}, rows, "mappers in LLAP feed a reducer in a container")

	rows, _ = run(t, session, "set hive.execution.mode=container", whereItRuns)
	assert.Equal(t, []string{"TezCh|false|2"}, rows)
	again, _ := run(t, session, "explain select max(k + 1) from cached")
	assert.Equal(t, modes(plan), modes(again), "the daemon leaves no trace in other plans")
}

// answerToHTTP returns what a port says to a request for a page. Hadoop's servers tell a client whom they admit that they speak no HTTP.
func answerToHTTP(t *testing.T, address netip.AddrPort) string {
	conn, err := net.DialTCP("tcp4", nil, net.TCPAddrFromAddrPort(address))
	require.NoError(t, err)
	defer conn.Close()
	_, _ = io.WriteString(conn, "GET / HTTP/1.0\r\n\r\n")
	_ = conn.CloseWrite()
	answer, _ := io.ReadAll(conn)
	return string(answer)
}

func modes(plan []string) []string {
	return slices.DeleteFunc(slices.Clone(plan), func(line string) bool {
		return !strings.Contains(line, "Execution mode") && !strings.Contains(line, "LLAP")
	})
}
