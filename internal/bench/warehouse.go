package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/server/embedded"
)

// oldRelease is the one that the warehouse leaves.
const oldRelease = "2.3.10"

// layers are the jobs of one subject of the warehouse, each fed by those before it. # stands for the subject's number.
var layers = []struct{ table, columns, query string }{
	{"sale", "id int, shop int, buyer int, amount bigint, kind string",
		"SELECT id, shop, buyer, amount % 1000, upper(kind) FROM raw_# WHERE dt = '2026-01-01' AND id IS NOT NULL"},
	{"wide", "id int, buyer int, area string, amount bigint",
		"SELECT s.id, s.buyer, p.area, s.amount FROM sale_# s LEFT JOIN shop p ON s.shop = p.id WHERE s.dt = '2026-01-01'"},
	{"buyer", "buyer int, area string, sales bigint, amount bigint",
		"SELECT buyer, area, count(*), sum(amount) FROM wide_# WHERE dt = '2026-01-01' GROUP BY buyer, area"},
	{"top", "area string, buyer int, place int",
		"SELECT area, buyer, place FROM (SELECT area, buyer, rank() OVER (PARTITION BY area ORDER BY nvl(amount, 0) DESC) place FROM buyer_# WHERE dt = '2026-01-01') t WHERE place <= 5"},
	{"area", "area string, buyers bigint, amount bigint",
		"SELECT b.area, count(DISTINCT b.buyer), sum(b.amount) FROM buyer_# b JOIN top_# t ON b.buyer = t.buyer WHERE b.dt = '2026-01-01' AND t.dt = '2026-01-01' GROUP BY b.area"},
}

func warehouseFiles(jobs int) map[string]string {
	files := map[string]string{"ddl.sql": "CREATE TABLE shop (id int, area string);\n"}
	for i := range jobs {
		layer, named := layers[i%len(layers)], strings.NewReplacer("#", fmt.Sprint(i/len(layers))).Replace
		if i%len(layers) == 0 {
			files["ddl.sql"] += named("CREATE TABLE raw_# (id int, shop int, buyer int, amount bigint, kind string) PARTITIONED BY (dt string);\n")
		}
		files["ddl.sql"] += named(fmt.Sprintf("CREATE TABLE %s_# (%s) PARTITIONED BY (dt string) STORED AS ORC;\n", layer.table, layer.columns))
		files[named("jobs/"+layer.table+"_#.sql")] = named("INSERT OVERWRITE TABLE " + layer.table + "_# PARTITION (dt = '2026-01-01')\n" + layer.query + ";\n")
	}
	return files
}

// warehouse measures compare on jobs whose rows do not change, against running each job once on a warm server of ours for each
// side, one side after the other. Then it edits a job, and compares again.
func (b *bench) warehouse(ctx context.Context) ([]figure, error) {
	jobs := cmp.Or(b.size, 300)
	files := warehouseFiles(jobs)
	if err := b.write(files); err != nil {
		return nil, err
	}
	var once, whole cost
	for _, release := range []hiveconf.Release{oldRelease, b.release} {
		ofJobs, ofAll, err := b.runJobs(ctx, release)
		if err != nil {
			return nil, err
		}
		once.wall, once.cpu, whole.wall, whole.cpu = once.wall+ofJobs.wall, once.cpu+ofJobs.cpu, whole.wall+ofAll.wall, whole.cpu+ofAll.cpu
	}
	// The setting makes this run's jobs differ from those of any earlier one.
	command := []string{"compare", "jobs", "--setup", "ddl.sql", "--fill=" + fmt.Sprint(warehouseRows), "--hive", oldRelease + "," + string(b.release),
		"--skip-passed", "--json", "--set", "bench=" + filepath.Base(b.dir)}
	first, err := b.hivediff(ctx, command...)
	if err != nil {
		return nil, err
	}
	const edited, fed = "jobs/buyer_0.sql", 3
	if err := b.write(map[string]string{edited: strings.Replace(files[edited], "count(*)", "count(id)", 1)}); err != nil {
		return nil, err
	}
	second, err := b.hivediff(ctx, command...)
	var report struct{ Queries []struct{ Reused bool } }
	err = errors.Join(err, json.Unmarshal(second.output, &report))
	again := 0
	for _, q := range report.Queries {
		if !q.Reused {
			again++
		}
	}
	return []figure{
		growing(fmt.Sprintf("The CPU time of compare for %d jobs, against each job once on each warm server", jobs), first.cpu, once.cpu, 1.5),
		growing("The same in wall time", first.wall, once.wall, 1),
		growing("The CPU time, if the other side too counts its starts, tables and made-up rows", first.cpu, whole.cpu, 1.5),
		growing("The same in wall time", first.wall, whole.wall, 1),
		{name: "Jobs that are compared again after an edit to one that feeds two", sides: brief(second.wall) + " against " + brief(first.wall), value: float64(again), target: fed, atMost: true},
	}, err
}

const warehouseRows = 120

// runJobs runs the setup and then each job through a plain session. It returns the cost of the jobs, and that of all.
func (b *bench) runJobs(ctx context.Context, release hiveconf.Release) (ofJobs, ofAll cost, err error) {
	suite, err := casefile.Load([]string{filepath.Join(b.dir, "jobs")}, cases.Options{Setup: []string{filepath.Join(b.dir, "ddl.sql")}, Fill: warehouseRows})
	if err != nil {
		return ofJobs, ofAll, err
	}
	began := time.Now()
	server, err := embedded.Start(ctx, release, embedded.Options{Progress: os.Stderr})
	if err != nil {
		return ofJobs, ofAll, err
	}
	defer func() { err = errors.Join(err, server.Close()) }()
	run := func(statements ...casefile.Statement) error {
		session, err := server.Open(ctx)
		if err != nil {
			return err
		}
		defer session.Close()
		for _, st := range statements {
			for name, value := range st.Settings {
				_, _ = session.Exec(ctx, "SET "+name+"="+value) // A release may lack it.
			}
			if _, err := session.Exec(ctx, st.SQL); err != nil {
				return err
			}
		}
		return nil
	}
	if err := run(suite.Setup...); err != nil {
		return ofJobs, ofAll, err
	}
	before, err := serverTime(ctx)
	ofJobs.wall, _ = timed(func() error {
		for i := 0; i < len(suite.Cases) && err == nil; i++ {
			err = run(suite.Cases[i].Queries()[0].Statement)
		}
		return nil
	})
	after, other := serverTime(ctx)
	ofJobs.cpu, ofAll = after-before, cost{wall: time.Since(began), cpu: after}
	return ofJobs, ofAll, errors.Join(err, other)
}

// serverTime returns the CPU time of the server that is up.
func serverTime(ctx context.Context) (total time.Duration, _ error) {
	children, err := (&process.Process{Pid: int32(os.Getpid())}).ChildrenWithContext(ctx) //nolint:gosec // A process id fits.
	for _, child := range children {
		if times, err := child.TimesWithContext(ctx); err == nil {
			total += time.Duration((times.User + times.System) * float64(time.Second))
		}
	}
	return total, err
}
