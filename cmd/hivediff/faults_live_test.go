package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hivediff/hivediff/internal/testenv"
)

const (
	oneRow = "tables: [{name: one, rows: 1, columns: [id int]}]\n"
	quick  = oneRow + "queries: [{name: quick, sql: SELECT id + 1 FROM one, expect: {rows: [[2]]}}]\n"
	// sleeper says that it has begun, as it sleeps in a job, whose start the log tells of.
	sleeper = `{name: sleeper, sql: "SELECT max(reflect('java.lang.Thread', 'sleep', 3600000L + id)) FROM one", settings: {hive.execution.engine: mr}}`
	jobRuns = "Job running in-process"
)

func TestLiveServerKilledOrOutOfMemory(t *testing.T) {
	m := newMachine(t).withJars()
	m.write("faults.yaml", oneRow+`queries:
  - `+sleeper+`
  - {name: greedy, sql: "SELECT length(repeat('ab', 1000000000 + id)) FROM one"}
  - {name: afterwards, sql: SELECT id FROM one, expect: {rows: [[1]]}}
`)
	run := m.start("run", "faults.yaml", "--quiet")
	m.await("the job", func() bool { return m.logged(jobRuns) })
	for _, jvm := range m.children() {
		require.NoError(t, jvm.Kill())
	}
	said := run.ends(exitFailed)
	assert.Contains(t, said, "lost the connection to Hive")
	assert.Contains(t, said, "OutOfMemoryError")
	assert.Contains(t, said, "3 cells: 1 passed, 2 failed")
}

func TestLiveStoppedInAnUpdate(t *testing.T) {
	m := newMachine(t).withJars()
	m.write("a.yaml", quick)
	m.write("b.yaml", quick)
	m.start("run", "a.yaml", "b.yaml", "--update").ends(exitOK)
	before := m.read(m.golden("b"))

	m.write("b.yaml", oneRow+"queries: ["+sleeper+"]\n")
	for _, stop := range []func(*running){(*running).interrupt, (*running).kill} {
		require.NoError(t, os.Remove(m.golden("a")))
		run := m.start("run", "a.yaml", "b.yaml", "--update")
		m.await("the job", func() bool { return m.logged(jobRuns) })
		stop(run)
		assert.Equal(t, before, m.read(m.golden("b")))
		m.start("run", "a.yaml", "--replay").ends(exitOK)
	}
	m.await("the end of its folder", func() bool { return len(m.litter()) == 0 })
}

func TestLiveStoppedInALoad(t *testing.T) {
	m := newMachine(t).withJars()
	m.write("large.yaml", strings.Replace(quick, "rows: 1,", "rows: 200000000,", 1))
	loading := func() *running {
		run := m.start("run", "large.yaml")
		m.await("the load", func() bool {
			files, _ := filepath.Glob(filepath.Join(m.cache, "tables", "*", "files", "*"))
			return len(files) > 0
		})
		return run
	}
	loading().interrupt()

	// With the JVM killed too, as at a power cut, nobody is left to clean up.
	run := loading()
	require.NoError(t, run.cmd.Process.Signal(syscall.SIGSTOP))
	for _, jvm := range m.children() {
		require.NoError(t, jvm.Kill())
	}
	run.kill()
	require.Len(t, m.litter(), 2)
	m.write("quick.yaml", quick)
	m.start("run", "quick.yaml").ends(exitOK)
}

// TestLiveStoppedInADownload goes on to two runs that share what is left of it, and to a jar that rots.
func TestLiveStoppedInADownload(t *testing.T) {
	m := newMachine(t)
	for _, stop := range []func(*running){(*running).interrupt, (*running).kill} {
		run := m.start("cache", "fetch")
		m.await("Maven", func() bool { return len(m.children()) > 0 })
		stop(run)
	}
	m.write("quick.yaml", quick)
	first, second := m.start("run", "quick.yaml"), m.start("run", "quick.yaml")
	assert.Equal(t, 1, strings.Count(first.ends(exitOK)+second.ends(exitOK), "Fetching Hive"))

	jar := m.cached(filepath.Join("lib", filepath.Base(m.installed.Jars[0])))
	whole := m.read(jar)
	require.NoError(t, os.WriteFile(jar, []byte(strings.Repeat("x", 1000)+whole[1000:]), 0o600))
	assert.Contains(t, m.start("run", "quick.yaml").ends(exitOK), "once: 1 jar")
	assert.Zero(t, strings.Compare(whole, m.read(jar)), "the jar is mended")
}

func TestLiveFullDisk(t *testing.T) {
	m := newMachine(t).withJars()
	m.write("quick.yaml", quick)
	goldens := filepath.Join(m.work, "golden")
	smallDisk(t, goldens, "256k")
	m.start("run", "quick.yaml", "--update").ends(exitOK)
	before := m.read(m.golden("quick"))
	require.ErrorIs(t, os.WriteFile(filepath.Join(goldens, "ballast"), make([]byte, 1<<20), 0o600), syscall.ENOSPC)
	assert.Contains(t, m.start("run", "quick.yaml", "--update").ends(exitOwnError), "no space left")
	assert.Equal(t, before, m.read(m.golden("quick")))

	smallDisk(t, m.temp, "16m")
	m.write("write.sql", "CREATE TABLE t AS SELECT repeat('x', 1000) s FROM (SELECT explode(split(space(50000), ' '))) n")
	said := m.start("run", "write.sql").ends(exitNoHive)
	assert.Contains(t, said, "no space left")
	assert.NotContains(t, said, "FAIL", "it is not Hive that failed")
	m.assertNothingLeft()
}

func smallDisk(t *testing.T, dir, size string) {
	require.NoError(t, os.MkdirAll(dir, 0o755))
	if said, err := exec.CommandContext(t.Context(), "mount", "-t", "tmpfs", "-o", "size="+size, "small", dir).CombinedOutput(); err != nil {
		testenv.Missing(t, testenv.Mounts, "cannot mount a small disk, which takes root on Linux: "+string(said))
	}
	t.Cleanup(func() { assert.NoError(t, syscall.Unmount(dir, 0)) })
}
