package hiveshim

import (
	"cmp"
	"path"
	"slices"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
)

// JDKs lists the major versions of Java on which a release runs, best first.
func JDKs(release hiveconf.Release) []int {
	switch {
	case trait.OnlyJava8.In(release):
		return []int{8}
	case trait.NeedsJava21.In(release):
		return []int{21}
	case trait.NeedsJava17.In(release):
		return []int{17, 21}
	}
	return []int{17, 8}
}

// OldestJDK returns the lowest of a release's [JDKs].
func OldestJDK(release hiveconf.Release) int { return slices.Min(JDKs(release)) }

// openedPackages are those into which Hive, Hadoop and Kryo reach by reflection.
var openedPackages = []string{
	"java.io", "java.lang", "java.lang.reflect", "java.math", "java.net", "java.nio", "java.text", "java.time",
	"java.util", "java.util.concurrent", "java.util.concurrent.atomic", "java.util.regex", "sun.nio.ch",
}

// JVMOptions returns the server's options for a JVM of the given major version.
func (c Config) JVMOptions(javaMajor int) []string {
	options := []string{
		// Some plans depend on the heap's size, so it is the same everywhere.
		"-Xmx2g", "-XX:+ExitOnOutOfMemoryError", "-XX:-OmitStackTraceInFastThrow", "-XX:-UsePerfData",
		// A map join's memory check counts garbage, so there must be little of it.
		"-Xmn192m", "-XX:+UseSerialGC",
		"-Duser.timezone=" + cmp.Or(c.TimeZone, "UTC"), "-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8",
		"-Djava.net.preferIPv4Stack=true", "-Djava.awt.headless=true", "-Dlog4j2.disable.jmx=true",
		"-Djava.io.tmpdir=" + c.TempDir(), "-Duser.home=" + c.work("home"),
		"-Dderby.stream.error.file=" + c.work("derby.log"),
		"-Dhive.log4j.file=" + path.Join(c.ConfDir(), c.loggingFile()),
		"-Dhivediff.secret.file=" + path.Join(c.ConfDir(), secretFile),
		"-Dhivediff.root=" + c.Root, "-Dhivediff.snapshot=" + c.work("snapshot"),
		"-Dhivediff.loopback=" + c.HostName, "-Djdk.net.hosts.file=" + path.Join(c.ConfDir(), hostsFile),
	}
	if !c.Stock {
		// A run is too short to repay the optimising compiler.
		options = append(options, "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=160m", "-Xverify:none", "-Xms448m", "-XX:MetaspaceSize=256m")
		// Derby compiles each statement to a class, and the metastore has more of those than the 100 that Derby keeps.
		options = append(options, "-Dderby.language.statementCacheSize=1000")
		// DataNucleus would search every jar for files of mappings, which Hive does not have.
		options = append(options, "-Ddatanucleus.metadata.supportORM=false", "-Ddatanucleus.metadata.xml.validate=false")
		if javaMajor == 8 {
			// The JVM's own hash tables do not grow, and Hive has many times the classes and names that they are made for.
			options = append(options, "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockExperimentalVMOptions",
				"-XX:SymbolTableSize=500009", "-XX:PredictedLoadedClassCount=30000", "-XX:StringTableSize=400009", "-XX:-UseBiasedLocking")
		}
	}
	// The fence is a security manager, which Java 18 to 23 allow only on request. Only a container can have a later
	// Java, and is a fence itself. A stock server forks chmod, which the fence forbids.
	if !c.Stock && javaMajor < 24 {
		options = append(options, "-Dhivediff.fence=true")
		if javaMajor >= 18 {
			options = append(options, "-Djava.security.manager=allow")
		}
	}
	if javaMajor == 8 {
		return options
	}
	for _, name := range openedPackages {
		options = append(options, "--add-opens=java.base/"+name+"=ALL-UNNAMED")
	}
	return append(options, "--add-opens=java.sql/java.sql=ALL-UNNAMED")
}
