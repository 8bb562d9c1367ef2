package casefile

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan/catalog"
)

// unchosen is the database of a name in a script that has chosen none.
const unchosen = "\x00"

// names is a set of tables, and of databases, whose table is "".
type names map[hiveql.TableName]bool

func (n names) sorted() []hiveql.TableName {
	return slices.SortedFunc(maps.Keys(n), func(a, b hiveql.TableName) int { return strings.Compare(a.String(), b.String()) })
}

// uses is what a script does to the warehouse.
type uses struct {
	// needed are what it uses before it has made them, and scanned those of them whose rows it takes.
	needed, scanned names
	// made are what it leaves behind, and written what it gives rows. dropped are what it takes away for good, and
	// renewed what it drops at all.
	made, written, dropped, renewed names
	// views has what each of its views reads.
	views    map[hiveql.TableName][]hiveql.TableName
	hasQuery bool
	// last is the database that it ends in.
	last string
}

// analyse works out a job's uses, as it starts in its home or else in no database.
func (j *job) analyse() {
	start := cmp.Or(j.home, unchosen)
	j.uses = uses{needed: names{}, scanned: names{}, made: names{}, written: names{}, dropped: names{}, renewed: names{},
		views: map[hiveql.TableName][]hiveql.TableName{}, last: start}
	for _, sql := range j.sent {
		if sql == "" {
			j.last = start
		} else if a := hiveql.Analyze(sql, j.last); !a.Inert || a.Explain {
			j.follow(sql, a)
		}
	}
}

func (u *uses) need(name hiveql.TableName) {
	for _, name := range []hiveql.TableName{name, {Database: name.Database}} {
		if !u.made[name] {
			u.needed[name] = true
		}
	}
}

func (u *uses) follow(sql string, a hiveql.Analysis) {
	u.hasQuery = u.hasQuery || a.Class == hiveql.ClassRead || a.Class == hiveql.ClassWrite
	if a.Use != "" {
		u.last = a.Use
		u.need(hiveql.TableName{Database: a.Use})
	}
	for _, name := range a.Reads {
		if u.need(name); !strings.HasSuffix(a.Action, "view") && (u.needed[name] || len(u.views[name]) > 0) {
			u.scanned[name] = true
		}
	}
	if a.Action == "create table" && strings.Contains(strings.ToLower(sql), "like") {
		if d, _ := hiveql.ReadDefinition(sql, u.last); d.Like.Name != "" {
			u.need(d.Like)
		}
	}
	if strings.HasSuffix(a.Action, " database") {
		a.Targets = []hiveql.Target{{Table: hiveql.TableName{Database: a.Object}, Create: a.Action == "create database"}}
	}
	for _, target := range a.Targets {
		if target.Directory == "" && !a.Explain {
			u.change(a, target)
		}
	}
	for _, name := range a.Parents {
		u.need(name)
	}
}

func (u *uses) change(a hiveql.Analysis, target hiveql.Target) {
	name := target.Table
	if name.Name != "" {
		u.need(hiveql.TableName{Database: name.Database})
	}
	switch {
	case strings.HasPrefix(a.Action, "drop"):
		u.dropped[name], u.renewed[name] = !u.made[name], true
		delete(u.made, name)
		delete(u.written, name)
		return
	case target.Create:
		if u.made[name], u.dropped[name] = true, false; a.Action == "create view" {
			u.views[name] = a.Reads
		}
	default:
		u.need(name)
	}
	movesIn := target.Create && a.Action == "alter table" || a.Action == "exchange" && !slices.Contains(a.Reads, name)
	if a.Class == hiveql.ClassWrite || movesIn || slices.Contains([]string{"load", "insert", "import"}, a.Action) {
		u.written[name] = true
	}
}

// findHomes gives each script the database that it is meant to start in, which a command line or an editor has chosen for it.
func findHomes(setup, cases []*job) {
	all := slices.Concat(setup, cases)
	made, wanted := names{}, map[string][]string{}
	for _, j := range all {
		maps.Copy(made, j.made)
	}
	for _, j := range all {
		for name := range j.needed {
			if !made[name] && name.Database != unchosen && name.Name != "" {
				wanted[name.Name] = append(wanted[name.Name], name.Database)
			}
		}
	}
	// A file of DDL belongs where its tables are looked for.
	usual := catalog.DefaultDatabase
	for _, j := range setup {
		chooses := j.last != unchosen
		if usual == catalog.DefaultDatabase && j.isKept() {
			j.home = mostOften(j.made, wanted)
		}
		if j.settle(usual); !j.walked && chooses {
			usual = j.last
		}
	}
	// Any other script belongs where the tables are that it looks for.
	holders := map[string][]string{}
	for _, j := range all {
		for name := range j.made {
			holders[name.Name] = lists.Union(holders[name.Name], strings.Replace(name.Database, unchosen, usual, 1))
		}
	}
	for _, j := range cases {
		isAtHome := lists.Any(maps.Keys(j.needed), func(name hiveql.TableName) bool {
			return name.Database == unchosen && name.Name != "" && slices.Contains(holders[name.Name], usual)
		})
		if !isAtHome && j.isKept() {
			j.home = mostOften(j.needed, holders)
		}
		j.settle(usual)
	}
}

// settle works a job's uses out again, now that its first database is known.
func (j *job) settle(usual string) {
	home := j.home
	if home == usual {
		home = ""
	}
	if j.home = cmp.Or(home, usual); lists.Any(maps.Keys(j.needed), func(name hiveql.TableName) bool { return name.Database == unchosen }) || len(j.dropped) > 0 {
		j.analyse()
	}
	j.home = home
}

// mostOften returns the database that is listed most often for the tables that are in no database, or "".
func mostOften(tables names, databases map[string][]string) (best string) {
	votes := map[string]int{}
	for _, name := range tables.sorted() {
		if name.Database != unchosen || name.Name == "" {
			continue
		}
		for _, database := range slices.Compact(slices.Sorted(slices.Values(databases[name.Name]))) {
			if votes[database]++; votes[database] > votes[best] {
				best = database
			}
		}
	}
	return best
}

// index lists for each name the jobs that have it in one of their sets.
func index(jobs []*job, set func(*job) names) map[hiveql.TableName][]*job {
	by := map[hiveql.TableName][]*job{}
	for _, j := range jobs {
		for name, has := range set(j) {
			if has {
				by[name] = append(by[name], j)
			}
		}
	}
	return by
}

// sorted returns the jobs in their order, but with each after those that it waits for. In a circle, the first job goes first.
func sorted(jobs []*job, waitsFor func(*job) []*job) (order []*job) {
	place := map[*job]int{}
	for i, j := range jobs {
		place[j] = i
	}
	waits := map[*job][]*job{}
	for _, j := range jobs {
		waits[j] = slices.Compact(slices.SortedFunc(slices.Values(waitsFor(j)), func(a, b *job) int { return place[a] - place[b] }))
	}
	// Tarjan's search finds each circle after all that the circle waits for.
	var stack []*job
	depth, done := map[*job]int{}, map[*job]bool{}
	var visit func(j *job) int
	visit = func(j *job) int {
		if d, seen := depth[j]; seen {
			return d
		}
		own := len(stack)
		depth[j], stack = own, append(stack, j)
		lowest := own
		for _, other := range waits[j] {
			if !done[other] {
				if d := visit(other); !done[other] {
					lowest = min(lowest, d)
				}
			}
		}
		if lowest == own {
			for _, member := range slices.SortedFunc(slices.Values(stack[own:]), func(a, b *job) int { return place[a] - place[b] }) {
				order, done[member] = append(order, member), true
			}
			stack = stack[:own]
		}
		return lowest
	}
	for _, j := range jobs {
		visit(j)
	}
	return order
}

// orderSetup puts each file of a folder after those that make what it needs, and those that drop what it makes.
// Files that were named keep their places.
func orderSetup(setup []*job) []*job {
	for from := 0; from < len(setup); from++ {
		to := from
		for to < len(setup) && setup[to].walked {
			to++
		}
		files := setup[from:to]
		makers, writers := index(files, func(j *job) names { return j.made }), index(files, func(j *job) names { return j.written })
		renewers := index(files, func(j *job) names { return j.renewed })
		copy(files, sorted(files, func(j *job) (others []*job) {
			for name := range j.needed {
				// A file that only drops tables cannot wait for one that makes both their database and them.
				others = append(others, lists.Keep(makers[name], func(other *job) bool { return name.Name != "" || len(j.made) > 0 || other.renewed[name] })...)
			}
			for name := range j.scanned {
				others = append(others, writers[name]...)
			}
			for name := range j.made {
				others = append(others, lists.Keep(renewers[name], func(other *job) bool { return !j.renewed[name] || other.dropped[name] })...)
			}
			return others
		}))
		from = to
	}
	return setup
}

// orderJobs puts each job after those that make or fill what it reads, and a job that only drops a table after its users.
func orderJobs(setup, jobs []*job) []*job {
	views, ready, filled := map[hiveql.TableName][]hiveql.TableName{}, names{}, names{}
	for _, j := range setup {
		maps.Copy(ready, j.made)
		maps.Copy(filled, j.written)
	}
	place := map[*job]int{}
	for i, j := range slices.Concat(setup, jobs) {
		maps.Copy(views, j.views)
		place[j] = i
	}
	makers, writers := index(jobs, func(j *job) names { return j.made }), index(jobs, func(j *job) names { return j.written })
	users := index(jobs, func(j *job) names { return j.needed })
	return sorted(jobs, func(j *job) (others []*job) {
		isEarlier := func(other *job) bool { return place[other] < place[j] }
		for name := range j.needed {
			if !ready[name] && !slices.ContainsFunc(makers[name], isEarlier) {
				others = append(others, makers[name][:min(1, len(makers[name]))]...)
			}
			others = append(others, lists.Keep(makers[name], isEarlier)...)
		}
		for _, name := range lists.Reach(j.scanned.sorted(), func(name hiveql.TableName) []hiveql.TableName { return views[name] }) {
			// Numbers in the names of files say that a job is meant to see the table as it is by then.
			inTurn := isNumbered(j) && (filled[name] || slices.ContainsFunc(writers[name], isEarlier))
			others = append(others, lists.Keep(writers[name], func(other *job) bool {
				return isEarlier(other) || (!inTurn || !isNumbered(other)) && (!j.written[name] || !other.scanned[name])
			})...)
		}
		for name, dropped := range j.dropped {
			if dropped && len(makers[name]) == 0 {
				others = append(others, users[name]...)
			}
		}
		return others
	})
}

func isNumbered(j *job) bool { return isNumber(filepath.Base(j.path)[:1]) }
