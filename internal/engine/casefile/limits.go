package casefile

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/textfile"
)

// The limits that docs/reference/cases.md states.
const (
	maxScriptBytes   = 16 * textfile.MiB
	maxYAMLBytes     = 4 * textfile.MiB
	maxSizesBytes    = 64 * textfile.MiB
	maxRunBytes      = 256 * textfile.MiB // of all files, each time that it is read, and of what variables add
	maxCommands      = 500_000
	maxSettings      = 1000
	maxRunSettings   = 2_000_000 // all that are in force, at each statement before which one has changed
	maxFileDepth     = 20        // of source and include
	maxYAMLDepth     = 50
	maxYAMLValues    = 250_000 // by their marks, and again with aliases written out
	maxYAMLKeys      = 10_000
	maxFill          = 10_000
	maxExpression    = 1000
	maxCellsPerQuery = 10_000
	maxCellsPerRun   = 100_000
)

// budget is what counts against the limits of a run.
type budget struct{ bytes, commands, inForce, cells int }

// spend adds a cost, and refuses a run that is then past a limit.
func (b *budget) spend(at position, cost budget) error {
	*b = budget{b.bytes + cost.bytes, b.commands + cost.commands, b.inForce + cost.inForce, b.cells + cost.cells}
	return b.check(at)
}

func (b *budget) check(at position) error {
	switch {
	case b.bytes > maxRunBytes:
		return at.errorf("the run has more than %d MiB of text; split it into several", maxRunBytes/textfile.MiB)
	case b.commands > maxCommands:
		return at.errorf("the run has more than %d statements; split it into several", maxCommands)
	case b.inForce > maxRunSettings:
		return at.errorf("the statements of the run have more than %d settings in all; split it, or remove some", maxRunSettings)
	case b.cells > maxCellsPerRun:
		return at.errorf("the run has more than %d cells; split it, or vary fewer settings", maxCellsPerRun)
	}
	return nil
}

// checkLengths refuses files that are too long for one run, without reading any.
func checkLengths(sources []source) error {
	var total budget
	for _, s := range sources {
		if info, err := os.Stat(s.path); err == nil && !s.builtIn && info.Size() <= maxScriptBytes {
			if err := total.spend(position{file: s.path}, budget{bytes: int(info.Size())}); err != nil {
				return err
			}
		}
	}
	return nil
}

// rehearse follows the scripts without analysing a statement, which is the slow part, so that a run that source or
// variables take past a limit is refused at once. It notes in each job what it finds. The faults of YAML cases are left
// to be found in their turn.
func (l *loader) rehearse(setup, cases []*job) error {
	r := *l
	r.suite, r.alike, r.rehearsing = &Suite{Secrets: l.suite.Secrets}, map[string]*alikeNotes{}, true
	b := r.newBuilder(newSession(), &Case{})
	for i, j := range slices.Concat(setup, cases) {
		if i == len(setup) {
			r.start = b.session
		}
		l.scripts.opened = nil
		var err error
		switch {
		case i < len(setup):
			err = b.runSetup(j)
		case isYAML(j.path):
			b = r.newBuilder(r.start.fork(true), &Case{})
			err = b.rehearseYAML(j.source)
		default:
			b = r.newBuilder(r.start.fork(true), &Case{})
			err = b.unmet(b.runJob(j.source, nil))
		}
		if over := r.check(position{}); over != nil {
			return cmp.Or(err, over)
		}
		if j.ran = l.scripts.opened; j.isKept() {
			j.needs, j.hinted, j.err = b.needs, b.hinted, err
		}
		if l.suite.Shared {
			j.sent, j.isUnitTest = b.sent, b.c.isUnitTest
		}
	}
	return nil
}

// rehearseYAML passes over a case that is no unit test, and has nothing in it that could bring in more text than it has.
func (b *builder) rehearseYAML(s source) error {
	content, err := b.scripts.text(s, maxYAMLBytes)
	content = strings.ToLower(content)
	if !slices.ContainsFunc([]string{"include", "source", "!run", "${", "given"}, func(word string) bool { return strings.Contains(content, word) }) {
		return err
	}
	root, err := b.parse(s)
	if err != nil || !looksLikeCase(root) {
		return err
	}
	f, err := b.readShared(s, root, &caseParts{})
	if err == nil && f.Query != nil {
		err = b.run(s, *f.Query, nil)
	}
	for i := 0; err == nil && i < len(f.Queries); i++ {
		err = b.run(s, f.Queries[i].value.SQL, nil)
	}
	return err
}
