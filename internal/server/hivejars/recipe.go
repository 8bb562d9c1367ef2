package hivejars

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// recipes has an entry for each lock file, and for a release that the nearest entry does not fit. The oldest is first.
var recipes = []recipe{
	// In one JVM, Tez 0.7 can interrupt the next task as it ends one, and so fails about one query in a hundred.
	{hive: "1.2.0", hadoop: "2.6.0", tez: "0.8.4", roots: artifacts("org.slf4j", "1.7.5", "slf4j-log4j12")},
	{hive: "2.3.10", hadoop: "2.7.2", tez: "0.8.4"},
	{hive: "3.1.3", hadoop: "3.1.0", tez: "0.9.1"},
	{hive: "4.0.0", hadoop: "3.3.6", tez: "0.10.3", pinned: grpc},
	{hive: "4.0.1", hadoop: "3.3.6", tez: "0.10.4", pinned: grpc},
	{hive: "4.1.0", hadoop: "3.4.1", tez: "0.10.5", pinned: curator},
	{hive: "4.2.1", hadoop: "3.4.1", tez: "0.10.5", companions: "4.2.0", pinned: curator},
}

// grpc has version ranges, which would make Maven's choice depend on the day.
var grpc = artifacts("io.grpc", "1.51.0", "grpc-core", "grpc-api")

// curator must be of one version, and Hadoop would bring older parts.
var curator = artifacts("org.apache.curator", "5.7.1", "curator-client", "curator-recipes")

// recipe is a release of Hive, the Hadoop and Tez that it runs on, and the artifacts that only this release needs.
type recipe struct {
	hive        hiveconf.Release
	hadoop, tez string
	// companions is the release of Hive's other jars, where hive-exec depends on an artifact that could not be had.
	// hive-exec holds its own copy of most of their classes, and goes first on the class path.
	companions    hiveconf.Release
	roots, pinned []artifact
}

// recipeFor returns the release's own recipe, or else the nearest one with Hive's version changed.
func recipeFor(release hiveconf.Release) recipe {
	releases := lists.Map(recipes, func(r recipe) hiveconf.Release { return r.hive })
	if i := slices.Index(releases, release); i >= 0 {
		return recipes[i]
	}
	r := recipes[slices.Index(releases, release.NearestOf(releases))]
	r.hive, r.companions = release, ""
	return r
}

// artifact is a Maven coordinate. An exclusion has no version.
type artifact struct {
	Group, Name, Version, Classifier, Type string
	// Without is what a root must not bring along, besides what no root may.
	Without []artifact
}

// project fills in pom.xml.tmpl.
type project struct {
	Roots, Pinned, Excluded []artifact
}

const hiveGroup = "org.apache.hive"

// project lists what a release needs. Order matters: where two roots bring
// different versions of a library, Maven takes the first.
func (r recipe) project() project {
	p := project{Roots: r.hiveRoots()}
	p.Roots = append(p.Roots, artifacts("org.apache.hadoop", r.hadoop, "hadoop-common", "hadoop-hdfs",
		"hadoop-mapreduce-client-core", "hadoop-mapreduce-client-common", "hadoop-mapreduce-client-jobclient")...)
	if trait.RunsOnHadoop3.In(r.hive) {
		p.Roots = append(p.Roots, artifacts("org.apache.hadoop", r.hadoop, "hadoop-hdfs-client")...)
	}
	p.Roots = append(p.Roots, artifacts("org.apache.tez", r.tez, "tez-dag", "tez-mapreduce", "tez-runtime-library")...)

	// Tez would bring an older YARN.
	p.Pinned = artifacts("org.apache.hadoop", r.hadoop, "hadoop-annotations", "hadoop-auth", "hadoop-client",
		"hadoop-yarn-api", "hadoop-yarn-client", "hadoop-yarn-common", "hadoop-yarn-server-common",
		"hadoop-yarn-server-web-proxy", "hadoop-mapreduce-client-app")

	p.Excluded = []artifact{
		// These, or what they need, are missing from Maven Central.
		{Group: "org.pentaho", Name: "pentaho-aggdesigner-algorithm"},
		{Group: "jdk.tools", Name: "jdk.tools"},
		{Group: "org.apache.hbase", Name: "*"},
		{Group: "org.pac4j", Name: "pac4j-saml-opensamlv3"},
		{Group: "org.glassfish", Name: "javax.el"},
		{Group: "org.glassfish.web", Name: "*"},
		// These would shadow Hadoop's classes or Hive's logging.
		{Group: "org.apache.hadoop", Name: "hadoop-client-api"},
		{Group: "org.slf4j", Name: "slf4j-reload4j"},
		{Group: "org.slf4j", Name: "slf4j-log4j12"},
	}
	if !trait.LogsWithLog4j1.In(r.hive) {
		p.Excluded = append(p.Excluded, artifact{Group: "log4j", Name: "log4j"})
	}
	if trait.BorrowsSessionLayer.In(r.hive) {
		p.Excluded = append(p.Excluded, artifact{Group: "org.apache.hadoop", Name: "hadoop-client-runtime"})
	}
	if BorrowsSessionLayer(r.hive) {
		p.Excluded = append(p.Excluded, artifacts(hiveGroup, "", "hive-service", metastoreServer)...)
		p.Roots = slices.Concat(p.Roots, artifacts(hiveGroup, string(cmp.Or(r.companions, r.hive)), "hive-metastore"), serviceLibraries,
			[]artifact{sessionLayer, metastoreArchive("4.0.1")})
	}
	p.Roots, p.Pinned = append(p.Roots, r.roots...), append(p.Pinned, r.pinned...)
	return p
}

// BorrowsSessionLayer reports whether a release runs under the HiveServer2 of 4.1.0's JDBC jar, with the transaction tables
// of 4.0.1. A snapshot does not: its own build has installed all of its jars.
func BorrowsSessionLayer(release hiveconf.Release) bool {
	return trait.BorrowsSessionLayer.In(release) && !isSnapshot(release)
}

func isSnapshot(release hiveconf.Release) bool {
	return strings.HasSuffix(string(release), "-SNAPSHOT")
}

func (r recipe) hiveRoots() []artifact {
	hive := string(r.hive)
	roots := artifacts(hiveGroup, hive, "hive-exec")
	switch {
	case r.companions != "":
		roots[0].Without = artifacts(hiveGroup, "", "*")
		return append(roots, artifacts(hiveGroup, string(r.companions), "hive-llap-tez", "hive-shims")...)
	case BorrowsSessionLayer(r.hive):
		return roots
	case trait.MetastoreServerApart.In(r.hive):
		return slices.Concat(roots, artifacts(hiveGroup, hive, "hive-service", metastoreServer), []artifact{metastoreArchive(hive)})
	}
	return append(roots, artifacts(hiveGroup, hive, "hive-service")...)
}

// hcatalog is the jar with HCatalog's JsonSerDe, which distributions ship and many tables name. From Hive 4 on, that class
// leaves the JSON to the release's own JsonSerDe, so 4.0.1's serves the releases whose own jar could not be had.
func (r recipe) hcatalog() artifact {
	jar := artifact{Group: hiveGroup + ".hcatalog", Name: "hive-hcatalog-core", Version: string(r.hive), Without: everything}
	if BorrowsSessionLayer(r.hive) {
		jar.Version = "4.0.1"
	}
	return jar
}

const metastoreServer = "hive-standalone-metastore-server"

var everything = artifacts("*", "", "*")

// metastoreArchive is the metastore's binary distribution, which holds its schema.
func metastoreArchive(version string) artifact {
	return artifact{Group: hiveGroup, Name: metastoreServer, Version: version, Classifier: "bin", Type: "tar.gz", Without: everything}
}

// sessionLayer holds HiveServer2's classes. It is not for the class path: see [writeSessionLayer].
var sessionLayer = artifact{Group: hiveGroup, Name: "hive-jdbc", Version: "4.1.0", Classifier: "standalone", Without: everything}

// serviceLibraries are what hive-service and the metastore's server would have brought.
var serviceLibraries = slices.Concat(
	artifacts("org.datanucleus", "6.0.3", "datanucleus-api-jdo"),
	artifacts("org.datanucleus", "6.0.10", "datanucleus-rdbms"),
	artifacts("org.datanucleus", "3.2.0-release", "javax.jdo"),
	artifacts("org.springframework", "5.3.39", "spring-jdbc", "spring-context"),
	artifacts("com.cronutils", "9.1.6", "cron-utils"),
	artifacts("org.eclipse.jetty", "9.4.57.v20241219", "apache-jsp"),
	artifacts("org.jamon", "2.4.1", "jamon-runtime"),
	artifacts("org.antlr", "4.9.3", "antlr4-runtime"),
	artifacts("org.pac4j", "4.5.5", "pac4j-core"),
	artifacts("com.lmax", "3.3.7", "disruptor"),
)

func artifacts(group, version string, names ...string) []artifact {
	return lists.Map(names, func(name string) artifact { return artifact{Group: group, Name: name, Version: version} })
}
