package casefile

import (
	"fmt"
	"slices"
	"time"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/fill"
)

// DefaultFill is the number of rows that --fill gives a table when it names none.
const DefaultFill = fill.DefaultRows

// fill adds, as setup statements, the inserts that Options.Fill asks for.
func (l *loader) fill() error {
	if l.options.Fill == 0 {
		return nil
	}
	setup := make([]Step, len(l.suite.Setup))
	for i := range setup {
		setup[i].Setup = &l.suite.Setup[i]
	}
	warehouses := [][]*[]Step{{&setup}}
	for _, c := range l.suite.Cases {
		if l.suite.Shared {
			warehouses[0] = append(warehouses[0], &c.Steps)
		} else {
			warehouses = append(warehouses, []*[]Step{&c.Steps})
		}
	}
	l.suite.filler = filler{l.options.Fill, l.now, fill.Plan}
	if l.now.IsZero() {
		l.suite.filler.now, _ = parseNow(DefaultNow)
	}
	if l.options.formatOne {
		l.suite.filler.plan = fill.PlanAsInFormatOne
	}
	wanted := 0
	for _, scripts := range warehouses {
		n, err := l.suite.filler.fill(scripts, func(at position, insert fill.Insert) error {
			if insert.SQL == "" {
				l.note(at, "--fill leaves %s empty, as %s; give it rows with LOAD DATA or INSERT", insert.Table, insert.Refusal)
			}
			return l.spend(at, budget{bytes: len(insert.SQL)})
		})
		if wanted += n; err != nil {
			return err
		}
	}
	if wanted == 0 {
		l.note(position{file: "--fill"}, "no table is filled, as the scripts read none that they or --setup create and leave empty")
	}
	l.suite.Setup = setupOf(setup)
	return nil
}

// IsFilled reports whether the suite was loaded with made-up rows.
func (s *Suite) IsFilled() bool { return s.filler.rows > 0 }

// filler makes up rows. Its zero value belongs to a suite that is not filled.
type filler struct {
	rows int
	now  time.Time
	plan func([]fill.Statement, int, time.Time) ([]fill.Insert, error)
}

func (f filler) String() string { return fmt.Sprint(f.rows, " ", f.now.Unix()) }

// fill adds inserts to scripts that run in one warehouse, and returns how many tables are in want of rows. It tells each of those to told.
func (f filler) fill(scripts []*[]Step, told func(position, fill.Insert) error) (int, error) {
	var statements []fill.Statement
	for _, steps := range scripts {
		for _, step := range *steps {
			st := step.Statement()
			explained := st.Inert || st.Withheld || step.Query != nil && step.Query.ExplainOnly
			statements = append(statements, fill.Statement{SQL: st.SQL, Database: st.Database, Explained: explained})
		}
	}
	inserts, err := f.plan(statements, f.rows, f.now)
	if err != nil {
		return 0, position{file: "--fill"}.errorf("%v", err)
	}
	pending, index := inserts, 0
	for _, steps := range scripts {
		var filled []Step
		for _, step := range *steps {
			filled = append(filled, step)
			for ; len(pending) > 0 && pending[0].After == index; pending = pending[1:] {
				insert, after := pending[0], step.Statement()
				if err := told(position{after.File, after.Line}, insert); err != nil {
					return 0, err
				}
				for _, st := range fillStatements(insert, after) {
					filled = append(filled, Step{Setup: st})
				}
			}
			index++
		}
		*steps = slices.Clip(filled)
	}
	return len(inserts), nil
}

func fillStatements(insert fill.Insert, after *Statement) []*Statement {
	if insert.SQL == "" {
		return nil
	}
	return lists.Map(lists.Without([]string{insert.Before, insert.SQL}, ""), func(sql string) *Statement {
		st := after.beside(insert.Table.Database, sql)
		st.File, st.Settings, st.Fills = "--fill of the table at "+after.File, fill.Settings().With(st.Settings), true
		return &st
	})
}

// beside returns a statement of ours, which runs under this one's settings for transactions.
func (s *Statement) beside(database, sql string) Statement {
	analysis := hiveql.Analyze(sql, database)
	return Statement{
		SQL: sql, File: s.File, Line: s.Line, Database: database, Settings: s.Settings.Only(transactionSettings.Names()...),
		analysis: &analysis, normal: hiveql.Normalize(sql),
	}
}
