package hiveshim

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
)

// User is the name under which we log in to a server that we started.
const User = "hivediff"

// Config describes one server. Paths are on the server's side.
type Config struct {
	Release hiveconf.Release
	// Root is the run's folder: absolute, in plain ASCII and without spaces.
	// It gets warehouse/, and [WorkFolder] for the server's own files.
	Root string
	// HostName is the name of the server's machine, which the server resolves to its loopback.
	HostName string
	Port     int
	// Password admits clients.
	Password string
	// TimeZone is the JVM's. Empty means UTC.
	TimeZone string
	// Verbose logs everything that the query engine says at level INFO.
	Verbose bool
	// Settings add to hive-site.xml or replace what it would hold.
	Settings hiveconf.Settings
	// Stock leaves out the settings and JVM options that are only there for speed, and the fence, which needs them.
	Stock bool
}

// WorkFolder is the folder in Root for the server's own files.
const WorkFolder = "server"

// CheckFolderName refuses a name for a caller's folder that leads out of Root, into [WorkFolder] or into a reserved entry.
func CheckFolderName(name string, reserved ...string) error {
	first, _, _ := strings.Cut(path.Clean(name), "/")
	if !filepath.IsLocal(name) || first == "." || first == WorkFolder || slices.Contains(reserved, first) {
		return fmt.Errorf("%q cannot name a folder below the server's root", name)
	}
	return nil
}

// ConfDir is the folder for [Config.Files]. It goes last on the class path.
func (c Config) ConfDir() string { return c.work("conf") }

// TempDir is the JVM's temporary folder.
func (c Config) TempDir() string { return c.work("tmp") }

// Folders are those that must exist before the server starts.
func (c Config) Folders() []string { return []string{c.ConfDir(), c.TempDir(), c.warehouse()} }

func (c Config) warehouse() string { return path.Join(c.Root, "warehouse") }

func (c Config) work(name string) string { return path.Join(c.Root, WorkFolder, name) }

const (
	secretFile = "secret"
	hostsFile  = "hosts"
)

// Files returns the content of [Config.ConfDir] by file name.
func (c Config) Files() map[string][]byte {
	settings := LocalModeSettings().With(c.serverSettings(), hiveconf.FolderSettings(c.warehouse(), c.work("")))
	// Hive warns of each name that it does not know, several times per statement.
	maps.DeleteFunc(settings, func(name, _ string) bool { return !hiveconf.Known(c.Release.Nearest(), name) })
	if c.Stock {
		settings = settings.Without(speedSettings...)
	}
	return map[string][]byte{
		"hive-site.xml": settings.With(c.Settings).Site(),
		c.loggingFile(): c.logging(),
		secretFile:      []byte(c.Password),
		hostsFile:       []byte("127.0.0.1 localhost " + c.HostName + "\n"),
	}
}

// LocalModeSettings make any HiveServer2 run its jobs in its own JVM, quickly.
// They need no class of the shim. None of them turns an optimisation off.
func LocalModeSettings() hiveconf.Settings {
	return hiveconf.Settings{
		"fs.defaultFS":                          "file:///",
		"mapreduce.framework.name":              "local",
		"hive.exec.submit.local.task.via.child": "false", // a child needs a hadoop script
		"hive.exec.parallel.thread.number":      "1",     // jobs in one JVM share Hive's static state
		"tez.local.mode":                        "true",
		"tez.local.mode.without.network":        "true",
		"tez.runtime.optimize.local.fetch":      "true",
		"tez.ignore.lib.uris":                   "true",
		"tez.am.tez-ui.webservice.enable":       "false",
		"tez.dag.recovery.enabled":              "false",
		"tez.am.disable.client-version-check":   "true",

		// Memory. Tez refuses to plan without a container size.
		"mapreduce.map.memory.mb":                     "1024",
		"mapreduce.reduce.memory.mb":                  "1024",
		"mapreduce.task.io.sort.mb":                   "8",
		"tez.runtime.io.sort.mb":                      "16",
		"tez.runtime.unordered.output.buffer.size-mb": "8",

		// Polling intervals, in milliseconds.
		"hive.exec.counters.pull.interval":        "3",
		"tez.task.get-task.sleep.interval-ms.max": "3",
		"tez.task.am.heartbeat.interval-ms.max":   "3",
		"tez.dag.status.pollinterval-ms":          "3",

		// A cached result would hide the plan under test.
		"hive.query.results.cache.enabled": "false",
		// This cache outlives DROP TABLE, so a case would get the column statistics of an earlier one's partitions.
		"hive.metastore.aggregate.stats.cache.enabled": "false",
	}
}

func (c Config) serverSettings() hiveconf.Settings {
	settings := hiveconf.Settings{
		"hive.server2.thrift.bind.host":            "127.0.0.1",
		"hive.server2.thrift.port":                 strconv.Itoa(c.Port),
		"hive.server2.thrift.http.port":            strconv.Itoa(c.Port),
		"hive.server2.authentication":              "CUSTOM",
		"hive.server2.custom.authentication.class": "hivediff.RunPassword",
		"hive.server2.enable.doAs":                 "false",
		"hive.server2.max.start.attempts":          "1",
		"hive.exec.driver.run.hooks":               "hivediff.FreshTasks",
		"hive.exec.pre.hooks":                      "hivediff.Llap$Refusal",
		"hive.exec.query.redactor.hooks":           "hivediff.MissingTables,hivediff.Llap",
		"fs.file.impl":                             "hivediff.QuietFileSystem",

		"hadoop.rpc.socket.factory.class.default":    "hivediff.OwnSockets",
		"hadoop.user.group.static.mapping.overrides": User + "=" + User,

		"javax.jdo.option.ConnectionURL":     "jdbc:derby:memory:metastore;create=true",
		"datanucleus.schema.autoCreateAll":   "true",
		"hive.metastore.schema.verification": "false",
	}
	if trait.TasksOnlyInVerboseLog.In(c.Release) {
		settings["hive.server2.logging.operation.level"] = "VERBOSE"
	}
	if trait.TransactionsNeedSessionHook.In(c.Release) {
		settings["hive.server2.session.hook"] = "hivediff.MissingTables"
	}
	if trait.TezNeverPreempts.In(c.Release) {
		// So no task may ask for the slot before those that feed it have. A second attempt at a failed task would ask after them.
		settings["tez.am.dag.scheduler.class"] = "org.apache.tez.dag.app.dag.impl.DAGSchedulerNaturalOrderControlled"
		settings["tez.am.task.max.failed.attempts"] = "1"
	}
	// Services that nothing here uses, and waits that nothing here needs.
	return settings.With(hiveconf.Settings{
		"hive.server2.webui.port":                            "0",
		"hive.async.log.enabled":                             "false",
		"hive.metastore.event.db.notification.api.auth":      "false",
		"hive.notification.event.poll.interval":              "0",
		"hive.scheduled.queries.executor.enabled":            "false",
		"hive.server2.materializedviews.registry.impl":       "DUMMY",
		"hive.server2.sleep.interval.between.start.attempts": "1s",
		"hive.server2.graceful.stop.timeout":                 "0s",
		"hive.server2.tez.initialize.default.sessions":       "false",
	})
}
