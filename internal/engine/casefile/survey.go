package casefile

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/badinput"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// job is a file of the run, and what a rehearsal of it has shown.
type job struct {
	source
	// sent are its statements, with "" where a new session starts.
	sent []string
	// ran are the other files that it runs or reads.
	ran    []source
	needs  []need
	hinted map[string]hint
	// err is why it cannot be read.
	err        error
	isUnitTest bool

	// uses are worked out if the jobs share a warehouse. home is then the database to start in, if not the usual one.
	uses
	home string
}

// Unread is a job that could not be read, and why.
type Unread struct {
	Name  string
	Fault badinput.Error
}

// newSession tells a rehearsal that the statements from here on start afresh.
func (b *builder) newSession() {
	if b.rehearsing {
		b.sent = append(b.sent, "")
	}
}

// survey finds the setup files and the cases, leaves out those that are not to run, and puts both in order.
func (l *loader) survey(paths []string) (setup, cases []*job, err error) {
	if setup, cases, err = l.findJobs(paths); err != nil {
		return nil, nil, err
	}
	if err := l.rehearse(setup, cases); err != nil {
		return nil, nil, err
	}
	partsOfSetup, partsOfCases := l.partsOf(setup), l.partsOf(cases)
	setup = slices.DeleteFunc(setup, func(j *job) bool { return partsOfSetup[j] || l.hasNoSQL(j) })
	cases = slices.DeleteFunc(cases, func(j *job) bool { return partsOfCases[j] || l.hasNoSQL(j) })
	if l.suite.Shared {
		for _, j := range slices.Concat(setup, cases) {
			j.analyse()
		}
		setup, cases = l.divide(setup, cases)
	}
	all := slices.Concat(setup, cases)
	if l.options.WriteVars != "" {
		if err := l.writeVars(l.options.WriteVars, all); err != nil {
			return nil, nil, err
		}
	}
	if setup, cases, err = l.withoutFaulty(setup, cases); err != nil || !l.suite.Shared {
		return setup, cases, err
	}
	findHomes(setup, cases)
	return orderSetup(setup), orderJobs(setup, cases), nil
}

// partsOf returns the scripts from folders that another of the jobs runs, and that are therefore no jobs of their own.
// Two that run each other both stay, to be refused.
func (l *loader) partsOf(jobs []*job) map[*job]bool {
	byIdentity, parts := map[string]*job{}, map[*job]bool{}
	for _, j := range jobs {
		byIdentity[l.scripts.identity(j.source)] = j
	}
	runs := func(j, other *job) bool {
		return slices.ContainsFunc(j.ran, func(s source) bool { return byIdentity[l.scripts.identity(s)] == other })
	}
	for _, j := range lists.Keep(jobs, func(j *job) bool { return j.isKept() }) {
		for _, s := range j.ran {
			if part := byIdentity[l.scripts.identity(s)]; part != nil && part.walked && part.isKept() && !runs(part, j) {
				parts[part] = true
			}
		}
	}
	return parts
}

// mySQLTable ends a CREATE TABLE in a dump of the database that a warehouse is loaded from.
var mySQLTable = regexp.MustCompile(`\)\s*(?:ENGINE|engine)\s*=\s*(?i:InnoDB|MyISAM)`)

func (l *loader) hasNoSQL(j *job) bool {
	if sc := l.scripts.read[j.source]; j.walked && sc != nil && slices.ContainsFunc(sc.commands, func(c hiveql.Command) bool { return mySQLTable.MatchString(c.Text) }) {
		l.noteAlike(position{file: j.path}, "skipped, as it is for MySQL")
		return true
	}
	known, isShell := l.scripts.shells[j.source]
	if isShell && known.err == nil && len(known.job.Calls)+len(known.job.Missing) == 0 {
		l.noteAlike(position{file: j.path}, "skipped, as this shell script gives no SQL to hive or beeline")
		return true
	}
	return false
}

// findJobs lists the files. One that is in a folder of the cases, which is in turn in a folder of the setup, is in both lists.
func (l *loader) findJobs(paths []string) (setup, cases []*job, err error) {
	setupFiles, err := findSetup(l.options.Setup)
	if err != nil {
		return nil, nil, err
	}
	shadowed := lists.Keep(setupFiles, func(s source) bool {
		return !s.walked || !slices.ContainsFunc(paths, func(path string) bool {
			return isInside(s.path, path) && !slices.ContainsFunc(l.options.Setup, func(folder string) bool {
				return isInside(s.path, folder) && !isInside(path, folder)
			})
		})
	})
	sources, err := findSources(paths, append(shadowed, source{path: l.options.Vars}, source{path: l.options.WriteVars}))
	if err != nil {
		return nil, nil, err
	}
	if l.suite.Shared {
		slices.SortStableFunc(sources, func(a, b source) int {
			return slices.Compare(strings.Split(absolute(a.path), "/"), strings.Split(absolute(b.path), "/"))
		})
	}
	for _, s := range shadowed {
		l.setupFiles[l.scripts.identity(s)] = true
	}
	newJobs := func(sources []source) []*job {
		sources = slices.DeleteFunc(sources, func(s source) bool {
			if l.vars.skips(s) {
				l.noteAlike(position{file: s.path}, "skipped, as %s says", l.vars.path)
			}
			return l.vars.skips(s)
		})
		return lists.Map(sources, func(s source) *job { return &job{source: s} })
	}
	if err := checkLengths(sources); err != nil {
		return nil, nil, err
	}
	return newJobs(setupFiles), newJobs(sources), nil
}

func findSetup(paths []string) (sources []source, err error) {
	for _, name := range paths {
		if isYAML(name) {
			return nil, badinput.Errorf(name, 0, "--setup takes a SQL script; to share tables between YAML cases, use include")
		}
		if info, err := os.Stat(name); err != nil || !info.IsDir() {
			sources = append(sources, source{path: name})
			continue
		}
		found, err := walk(name, func(s source) bool { return !isYAML(s.path) })
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, badinput.Errorf(name, 0, "the folder has no script; --setup takes those that end in .sql, .hql, .ddl or .sh")
		}
		sources = append(sources, slices.DeleteFunc(found, func(s source) bool {
			return slices.ContainsFunc(paths, func(named string) bool { return absolute(named) == absolute(s.path) }) || slices.Contains(sources, s)
		})...)
	}
	return sources, nil
}

func isInside(path, folder string) bool {
	rest, err := filepath.Rel(absolute(folder), absolute(path))
	return err == nil && filepath.IsLocal(rest)
}

// divide settles the files that are in both lists: one with a query is a case, and any other is setup.
func (l *loader) divide(setup, cases []*job) (_, _ []*job) {
	isCase := map[string]bool{}
	for _, j := range cases {
		isCase[l.scripts.identity(j.source)] = j.hasQuery || j.err != nil || !j.walked
	}
	setup = slices.DeleteFunc(setup, func(j *job) bool { return isCase[l.scripts.identity(j.source)] })
	for _, j := range setup {
		l.setupFiles[l.scripts.identity(j.source)] = true
	}
	return setup, slices.DeleteFunc(cases, func(j *job) bool { return l.setupFiles[l.scripts.identity(j.source)] })
}

// withoutFaulty refuses a run that has files which cannot be read, or with Options.SkipUnread goes on without those from folders.
func (l *loader) withoutFaulty(setup, cases []*job) (_, _ []*job, err error) {
	isFaulty := func(j *job) bool { return j.err != nil }
	all := slices.Concat(setup, cases)
	if err = faultsOf(all); err == nil {
		return setup, cases, nil
	}
	if !l.options.SkipUnread || slices.ContainsFunc(all, func(j *job) bool { return isFaulty(j) && !j.walked }) ||
		!slices.ContainsFunc(cases, func(j *job) bool { return !isFaulty(j) && (j.hasQuery || !l.suite.Shared) }) {
		return nil, nil, err
	}
	l.suite.Notes = append(l.suite.Notes, err.Error())
	for _, j := range lists.Keep(cases, isFaulty) {
		fault, ok := errors.AsType[*badinput.Error](j.err)
		if !ok {
			return nil, nil, j.err
		}
		l.suite.Unread = append(l.suite.Unread, Unread{Name: j.newCase().Name, Fault: *fault})
	}
	return slices.DeleteFunc(setup, isFaulty), slices.DeleteFunc(cases, isFaulty), nil
}
