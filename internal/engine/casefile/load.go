package casefile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/internal/base/badinput"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/base/secret"
)

// Options are the user's options, and what is known of the server that will run the suite.
type Options struct {
	cases.Options
	// Database is the one in which the server starts a session, if that is not "default".
	Database string
	// Inherited, if set, gives a variable that the options and the scripts leave unset the value that it has in a new
	// session. Its argument has a prefix, as in hivevar:day and hiveconf:hive.exec.reducers.max.
	Inherited func(name string) (value string, ok bool)
	// DeferToServer lets through settings that no known release takes, for a server that may.
	DeferToServer bool
	// Foreign reports a server of the user's own, for which no statement is adapted.
	Foreign bool
	// Releases are those that will run the suite, as far as they are known.
	Releases []hiveconf.Release
	// Jars are on the server's class path. OwnClasses reports that it may have any others too.
	Jars       []string
	OwnClasses bool
	// WriteVars, if set, names a file to which Load adds the variables that the jobs lack.
	WriteVars string
	// SkipUnread has Load go on without the files of a folder that it cannot read. They are then in Suite.Unread.
	SkipUnread bool
	// OnlyQueries leaves out a test of a checkout that has statements to hold to its .q.out, but no query.
	OnlyQueries bool
	// GoldenDir is the folder of goldens, if each case does not have its own. Update reports that they are to be recorded anew.
	GoldenDir string
	Update    bool

	// formatOne reads the scripts as they were read for goldens of that format.
	formatOne bool
}

// Load is [Options.Load] for a stock release of Hive.
func Load(paths []string, options cases.Options) (*Suite, error) {
	return Options{Options: options}.Load(paths)
}

// Load reads the cases at the given paths. A path is a file, a folder or, where there is no such file, a name
// in the library. An error is always bad input, and names the file, the line and the remedy.
func (o Options) Load(paths []string) (*Suite, error) {
	suite, err := o.load(paths)
	if err != nil {
		return nil, err
	}
	return o.asRecorded(suite, paths), nil
}

func (o Options) load(paths []string) (*Suite, error) {
	l := newLoader(o)
	if err := l.readFlags(); err != nil {
		return nil, err
	}
	var err error
	if l.vars, err = l.readVars(o.Vars); err != nil {
		return nil, err
	}
	setup, jobs, err := l.survey(paths)
	if err != nil {
		return nil, err
	}
	if o.Sizes != "" {
		if l.suite.Sizes, err = l.readSizes(o.Sizes); err != nil {
			return nil, err
		}
	}
	if err := l.readSetup(setup); err != nil {
		return nil, err
	}
	l.separateUnitTests(jobs)
	for _, j := range jobs {
		if err := l.readCase(j); err != nil {
			return nil, err
		}
	}
	if !slices.ContainsFunc(l.suite.Cases, (*Case).HasCells) {
		return nil, badinput.Errorf(strings.Join(paths, ", "), 0,
			"there is no query to run; give a case or script with a SELECT, INSERT ... SELECT or CREATE TABLE AS SELECT")
	}
	if err := l.checkSizes(); err != nil {
		return nil, err
	}
	for _, c := range l.suite.Cases {
		c.dropUnusedDDL()
	}
	if err := l.fill(); err != nil {
		return nil, err
	}
	l.findSecrets()
	shared := hashShared(l.suite)
	for _, c := range l.suite.Cases {
		c.fingerprint = hashCase(c, shared, l.specs[c])
	}
	separateNames(l.suite.Cases)
	return l.suite, nil
}

// loader is the state of one Load.
type loader struct {
	options Options
	suite   *Suite
	flags
	// start is the session as the setup files leave it.
	start *session
	// units is set if each case runs the setup for itself.
	units *unitTests
	// specs are where the tables of each case are written.
	specs map[*Case][]tableSource
	// pinned reports that a note has told of the pinned clock.
	pinned  bool
	scripts *scripts
	vars    *varsFile
	// setupFiles has the identities of the files of the setup.
	setupFiles map[string]bool
	// alike has the places of the notes that may be about many, by their text.
	alike map[string]*alikeNotes
	// rehearsing is set where statements are only counted.
	rehearsing bool
	budget
}

func newLoader(options Options) *loader {
	scripts := newScripts(options.Encoding)
	suite := &Suite{Secrets: new(secret.Set), Shared: len(options.Setup) > 0, Encoding: options.Encoding, files: scripts.files}
	suite.cursor = &cursor{suite: suite}
	return &loader{options: options, suite: suite, specs: map[*Case][]tableSource{}, scripts: scripts, vars: &varsFile{},
		setupFiles: map[string]bool{}, alike: map[string]*alikeNotes{}}
}

// position is a place in a file. One with no file is a flag.
type position struct {
	file string
	line int
}

func (p position) errorf(format string, args ...any) error {
	return badinput.Errorf(p.file, p.line, format, args...)
}

func (l *loader) note(at position, format string, args ...any) {
	l.suite.Notes = append(l.suite.Notes, (&badinput.Error{File: at.file, Line: at.line, Message: fmt.Sprintf(format, args...)}).Error())
}

// alikeNotes is one note that stands for several.
type alikeNotes struct {
	first        position
	index, count int
}

// noteAlike is note for what may be said of every job. It says it once.
func (l *loader) noteAlike(at position, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if alike := l.alike[text]; alike != nil {
		alike.count++
		place := strings.TrimSuffix(alike.first.errorf("").Error(), ": ")
		l.suite.Notes[alike.index] = fmt.Sprintf("%s and %d more: %s", place, alike.count, text)
		return
	}
	l.alike[text] = &alikeNotes{first: at, index: len(l.suite.Notes)}
	l.note(at, "%s", text)
}

func (l *loader) readSetup(files []*job) error {
	b := l.newBuilder(newSession(), &Case{})
	for _, j := range files {
		if err := b.runSetup(j); err != nil {
			return err
		}
	}
	l.suite.Setup, l.start = setupOf(b.c.Steps), b.session
	return nil
}

// runSetup follows a file of the setup. The database that it chooses holds for the next only if the file was named.
func (b *builder) runSetup(j *job) error {
	database, chosen := b.database, b.chosen
	b.job, b.values, b.needs, b.hinted, b.sent = source{}, nil, nil, map[string]hint{}, nil
	b.enter(j)
	err := b.unmet(b.runJob(j.source, b.addSetup))
	if j.walked || b.database == j.home {
		b.database, b.chosen = database, chosen
	}
	return err
}

// enter starts a job in its home.
func (b *builder) enter(j *job) {
	if j.home != "" {
		b.database, b.chosen = j.home, true
		b.noteAlike(position{file: j.path}, "starts in the database %s, where the other scripts have its tables", j.home)
	}
}

func setupOf(steps []Step) []Statement {
	return lists.Map(steps, func(s Step) Statement { return *s.Setup })
}

func (l *loader) readCase(j *job) error {
	s := j.source
	b := l.newBuilder(l.start.fork(l.suite.Shared), s.newCase())
	b.c.Steps = l.units.stepsOf(j)
	test, err := b.openTest(s)
	switch b.enter(j); {
	case err != nil:
	case test != nil:
		err = b.runTest(test)
	case isYAML(s.path):
		err = b.readYAML(s)
	default:
		err = b.runJob(s, b.add)
	}
	if err = b.unmet(err); err != nil {
		return err
	}
	if err := b.finish(); err != nil {
		return err
	}
	if len(b.c.Queries()) > 0 || b.c.HasCells() && !l.options.OnlyQueries || l.suite.Shared && len(b.c.Steps) > 0 {
		l.suite.Cases, l.specs[b.c] = append(l.suite.Cases, b.c), b.tables
		return l.units.admit(b.c)
	}
	if len(b.c.Steps) > 0 {
		l.noteAlike(position{file: s.String()}, "skipped, as it has no query; if it makes tables for other scripts, give it as --setup")
	}
	return nil
}

// checkSizes refuses a row of sizes for a table that nothing in the suite makes, but for a spreadsheet's total.
func (l *loader) checkSizes() error {
	if len(l.suite.Sizes) == 0 {
		return nil
	}
	l.noteUnsized()
	made := map[string]bool{}
	for _, st := range l.suite.statements() {
		for _, target := range st.analysis.Targets {
			if target.Create {
				made[target.Table.Name], made[target.Table.String()] = true, true
			}
		}
	}
	for _, c := range l.suite.Cases {
		for _, table := range c.Tables {
			made[strings.ToLower(table.Name)], made[strings.ToLower(l.start.database+"."+table.Name)] = true, true
		}
	}
	if last := len(l.suite.Sizes) - 1; last > 0 && strings.EqualFold(l.suite.Sizes[last].Table, "total") && !made["total"] {
		l.suite.Sizes = l.suite.Sizes[:last]
	}
	for _, row := range l.suite.Sizes {
		if name := strings.ToLower(row.Table); !made[name] {
			return position{row.File, row.Line}.errorf("no script makes a table %s; %s", row.Table,
				suggest(name, slices.Sorted(maps.Keys(made)), "give its DDL with --setup, or remove the row"))
		}
	}
	return nil
}
