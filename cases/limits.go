package cases

import (
	"os"

	"github.com/hivediff/hivediff/internal/textfile"
)

// The limits that docs/cases.md states.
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
		if info, err := os.Stat(s.path); err == nil && !s.embedded && info.Size() <= maxScriptBytes {
			if err := total.spend(position{file: s.path}, budget{bytes: int(info.Size())}); err != nil {
				return err
			}
		}
	}
	return nil
}

// rehearse follows the scripts without analysing a statement, which is the slow part, so that a run that source or
// variables take past a limit is refused at once. It leaves any other fault to be found in its turn.
func (l *loader) rehearse(sources []source) error {
	r := &loader{options: l.options, suite: &Suite{}, flags: l.flags, scripts: l.scripts, rehearsing: true}
	err := r.readSetup()
	for _, s := range sources {
		if err == nil && !isYAML(s.path) {
			b := &builder{loader: r, session: r.start.fork(true)}
			err = b.runFile(s, nil)
		}
	}
	if r.check(position{}) == nil {
		return nil
	}
	return err
}
