package backend

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/server/embedded"
	"github.com/hivediff/hivediff/internal/server/hs2"
	"github.com/hivediff/hivediff/internal/testenv"
)

// These tests configure a real HiveServer2 as clusters do, and reach it by URL alone.
// Each takes a server of its own, so they use only the last release in HIVEDIFF_LIVE.

const clusterPassword = "p@ss w+rd"

func lastRelease(t *testing.T) embedded.Installation {
	t.Helper()
	releases := testenv.Releases(t)
	installation, err := embedded.Install(t.Context(), releases[len(releases)-1], "", t.Output())
	require.NoError(t, err)
	return installation
}

// cluster starts a server that clients reach with the given URL options, and returns its URL without them.
func cluster(t *testing.T, in embedded.Installation, options string, opts embedded.Options) (url string) {
	t.Helper()
	t.Setenv("HIVEDIFF_USER", "hivediff")
	t.Setenv("HIVEDIFF_PASSWORD", clusterPassword)
	opts.Password = clusterPassword
	opts.Client = func(c *hs2.Config) {
		_, port, _ := net.SplitHostPort(c.Addresses[0])
		url = "jdbc:hive2://localhost:" + port + "/"
		var err error
		*c, err = serverConfig(url + options)
		require.NoError(t, err)
	}
	server, err := embedded.Start(t.Context(), in.Release, opts)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, server.Close()) })
	return url
}

func reach(t *testing.T, url string) (hive.Server, hive.Session) {
	t.Helper()
	server, err := Start(t.Context(), "", Options{Server: url})
	require.NoError(t, err)
	session, err := server.Open(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return server, session
}

func answer(t *testing.T, url, sql string) string {
	t.Helper()
	_, session := reach(t, url)
	rows, _, err := session.Rows(t.Context(), sql)
	require.NoError(t, err)
	if len(rows) == 0 {
		return ""
	}
	return rows[0][0].Text
}

func refused(t *testing.T, url, complaint string) {
	t.Helper()
	_, err := Start(t.Context(), "", Options{Server: url})
	require.ErrorContains(t, err, complaint)
	assert.NotContains(t, err.Error(), clusterPassword)
}

// keyStores has keytool make a server's key, and trust stores for it as TYPE.trust in the returned folder.
func keyStores(t *testing.T, in embedded.Installation) (dir string, settings map[string]string) {
	t.Helper()
	dir = t.TempDir()
	for _, arguments := range []string{
		"-genkeypair -keyalg RSA -keysize 2048 -dname CN=localhost -ext san=dns:localhost,ip:127.0.0.1 -keypass changeit -keystore keys -storetype JKS",
		"-exportcert -rfc -file PEM.trust -keystore keys",
		"-importcert -noprompt -file PEM.trust -keystore JKS.trust -storetype JKS",
		"-importcert -noprompt -file PEM.trust -keystore PKCS12.trust -storetype PKCS12",
	} {
		keytool := exec.Command(in.JDK.Tool("keytool"), strings.Fields(arguments+" -alias hive -storepass changeit")...)
		keytool.Dir = dir
		output, err := keytool.CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	return dir, map[string]string{
		"hive.server2.use.SSL": "true", "hive.server2.keystore.path": filepath.Join(dir, "keys"), "hive.server2.keystore.password": "changeit",
	}
}

func trusting(dir, store string) string {
	return ";ssl=true;trustStorePassword=changeit;sslTrustStore=" + filepath.Join(dir, store)
}

// background runs a program until the test ends. It waits until a file holds ready, and returns the file's text.
func background(t *testing.T, cmd *exec.Cmd, file, ready string) string {
	t.Helper()
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	var text []byte
	require.Eventually(t, func() bool {
		text, _ = os.ReadFile(file)
		return strings.Contains(string(text), ready)
	}, 2*time.Minute, 50*time.Millisecond)
	return string(text)
}

const zooKeeperSource = `import java.io.File;
import java.net.InetSocketAddress;
import java.nio.file.*;
import org.apache.zookeeper.server.*;

public class Keeper {
  public static void main(String[] args) throws Exception {
    ServerCnxnFactory factory = ServerCnxnFactory.createFactory(new InetSocketAddress("127.0.0.1", 0), 60);
    factory.startup(new ZooKeeperServer(new File("."), new File("."), 2000));
    Files.write(Paths.get("address"), ("127.0.0.1:" + factory.getLocalPort() + "\n").getBytes());
    System.in.read();
    Runtime.getRuntime().halt(0);
  }
}
`

// zooKeeper starts the ZooKeeper that is among Hive's jars.
func zooKeeper(t *testing.T, in embedded.Installation) (address string) {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "Keeper.java"), []byte(zooKeeperSource), 0o644))
	command := func(tool string, args ...string) *exec.Cmd {
		cmd := exec.Command(in.JDK.Tool(tool), args...)
		cmd.Dir, cmd.Env = dir, []string{"CLASSPATH=.:" + strings.Join(in.Jars, ":")}
		return cmd
	}
	output, err := command("javac", "-proc:none", "Keeper.java").CombinedOutput()
	require.NoError(t, err, "%s", output)
	java := command("java", "-XX:TieredStopAtLevel=1", "-Dzookeeper.preAllocSize=64", "Keeper")
	_, err = java.StdinPipe()
	require.NoError(t, err)
	return strings.TrimSpace(background(t, java, filepath.Join(dir, "address"), "\n"))
}

func TestLiveBinaryTLSAndZooKeeper(t *testing.T) {
	in := lastRelease(t)
	dir, settings := keyStores(t, in)
	quorum := zooKeeper(t, in)
	settings["hive.server2.support.dynamic.service.discovery"] = "true"
	settings["hive.zookeeper.quorum"] = quorum
	settings["hive.server2.zookeeper.namespace"] = "prod"
	url := cluster(t, in, trusting(dir, "JKS.trust"), embedded.Options{Settings: settings})

	for _, store := range []string{"JKS.trust", "PKCS12.trust", "PEM.trust", "keys"} {
		assert.Equal(t, "default", answer(t, url+trusting(dir, store), "show databases"), store)
	}
	refused(t, url+";ssl=true", "sslTrustStore=FILE")
	refused(t, url, "transportMode, ssl and auth")
	refused(t, url+trusting(dir, "JKS.trust")+";password=wrong", `refused the login of user "hivediff"`)

	discovery := "jdbc:hive2://" + quorum + "/;serviceDiscoveryMode=zooKeeper"
	options := trusting(dir, "JKS.trust")
	if in.Release != "1.2.0" { // later servers publish that they want TLS
		options = strings.TrimPrefix(options, ";ssl=true")
	}
	assert.EventuallyWithT(t, func(c *assert.CollectT) { // the server registers after it starts to listen
		_, err := Start(t.Context(), "", Options{Server: discovery + ";zooKeeperNamespace=prod" + options})
		assert.NoError(c, err)
	}, time.Minute, 500*time.Millisecond)
	refused(t, discovery, "no HiveServer2 is registered under /hiveserver2")
}

func TestLiveHTTP(t *testing.T) {
	in := lastRelease(t)
	dir, settings := keyStores(t, in)
	settings["hive.server2.transport.mode"] = "http"
	settings["hive.server2.thrift.http.path"] = "hive"
	settings["hive.server2.csrf.filter.enabled"] = "true" // from 4.0.1 on
	options := trusting(dir, "JKS.trust") + ";transportMode=http;httpPath=hive"
	url := cluster(t, in, options, embedded.Options{Settings: settings})

	assert.Equal(t, "default", answer(t, url+options, "show databases"))
	refused(t, url+options+";password=wrong", "refused the login")
	refused(t, url+options+"x", "httpPath")

	// HTTP has no connection whose end would tell the server to stop.
	server, session := reach(t, url+options)
	_, err := session.Exec(t.Context(), "create temporary table mine (k int)")
	require.NoError(t, err)
	location := temporaryLocation(t, session, "mine")
	require.DirExists(t, location)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	// 3.1.3 narrows a constant such as 4000L to an int, for which there is no sleep.
	_, _, err = session.Rows(ctx, "select reflect('java.lang.Thread', 'sleep', cast(4000 + rand() as bigint))")
	require.ErrorIs(t, err, hive.ErrTimeout)
	require.NoError(t, session.Close())
	assert.Eventually(t, func() bool { _, err := os.Stat(location); return err != nil }, time.Minute, 100*time.Millisecond,
		"the session has ended on the server")
	assert.NoError(t, server.Restart(t.Context()))
}

func temporaryLocation(t *testing.T, session hive.Session, table string) string {
	t.Helper()
	rows, _, err := session.Rows(t.Context(), "describe extended "+table)
	require.NoError(t, err)
	m := regexp.MustCompile(`location:file:([^,]+),`).FindStringSubmatch(fmt.Sprint(rows))
	require.NotNil(t, m)
	return m[1]
}

func TestLiveNoSASLAndSessionOptions(t *testing.T) {
	in := lastRelease(t)
	url := cluster(t, in, ";auth=noSasl", embedded.Options{Settings: map[string]string{
		"hive.server2.authentication": "NOSASL", "hive.exec.reducers.max": "77",
		"hive.server2.close.session.on.disconnect": "false",
	}})

	server, _ := reach(t, url+";auth=noSasl")
	assert.Equal(t, hive.Info{Release: in.Release}, server.Info())
	_, err := server.Put(t.Context(), t.TempDir(), "t")
	require.Error(t, err)

	answer(t, url+";auth=noSasl", "create database sales")
	full := url + "sales;auth=noSasl?hive.auto.convert.join=false#region=north"
	assert.Equal(t, "sales north false",
		answer(t, full, "select concat(current_database(), ' ${hivevar:region} ${hiveconf:hive.auto.convert.join}')"))
	inherited, err := Inherit(full)
	require.NoError(t, err)
	for name, want := range map[string]string{"hivevar:region": "north", "hiveconf:hive.exec.reducers.max": "77", "hiveconf:absent": ""} {
		value, ok := inherited.Value(t.Context(), name)
		assert.Equal(t, want, value, name)
		assert.Equal(t, want != "", ok, name)
	}
	require.NoError(t, inherited.Err)
	t.Run("a statement past its deadline", func(t *testing.T) { testCancel(t, url) })
	refused(t, url+"absent;auth=noSasl", "absent")
	refused(t, url, "transportMode, ssl and auth")
}

// testCancel reaches the server as through a load balancer that sends only its first connection there.
func testCancel(t *testing.T, url string) {
	config, err := serverConfig(url + ";auth=noSasl")
	require.NoError(t, err)
	server, err := net.Dial("tcp", config.Addresses[0])
	require.NoError(t, err)
	defer server.Close()
	balancer, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer balancer.Close()
	calls := make(chan string, 1)
	go func() {
		var sent strings.Builder
		if client, err := balancer.Accept(); err == nil {
			_ = balancer.Close()
			go func() { _, _ = io.Copy(client, server) }()
			_, _ = io.Copy(io.MultiWriter(server, &sent), client)
			_ = client.Close()
		}
		calls <- sent.String()
	}()
	config.Addresses = []string{balancer.Addr().String()}
	session, err := (&hs2.Client{Config: config}).Open(t.Context())
	require.NoError(t, err)
	// Tez inside the server cannot end a task that sleeps.
	_, err = session.Exec(t.Context(), "set hive.execution.engine=mr")
	require.NoError(t, err)
	_, err = session.Exec(t.Context(), "create temporary table mine (k int)")
	require.NoError(t, err)
	// The cancelled job may make its own target's folder again, so another table shows that the session has ended.
	_, err = session.Exec(t.Context(), "create temporary table idle (k int)")
	require.NoError(t, err)
	location := temporaryLocation(t, session, "idle")
	require.DirExists(t, location)

	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	_, err = session.Exec(ctx, "insert into table mine select length(reflect('java.lang.Thread', 'sleep', cast(20000 + rand() as bigint))) from (select 1) x")
	require.ErrorIs(t, err, hive.ErrTimeout)
	require.NoError(t, session.Close())
	assert.Regexp(t, "(?s)CancelOperation.*CloseSession", <-calls)
	assert.NoDirExists(t, location, "the session has ended on the server")
}
