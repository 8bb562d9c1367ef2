package casefile

import (
	"errors"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/fill"
)

// givenRow is a row that names its columns.
type givenRow = located[mapping[text]]

// addGiven inserts rows into tables that DDL has made.
func (b *builder) addGiven(file string, given mapping[[]givenRow]) error {
	for _, table := range given {
		at := position{file, table.key.line}
		if len(table.value) > maxFill {
			return at.errorf("%s is given %d rows; give at most %d, or use LOAD DATA under setup", table.key.value, len(table.value), maxFill)
		}
		if b.c.isUnitTest = true; b.rehearsing {
			continue
		}
		name := hiveql.TableName{Database: b.database, Name: strings.ToLower(table.key.value)}
		if database, bare, ok := strings.Cut(name.Name, "."); ok {
			name = hiveql.TableName{Database: database, Name: bare}
		}
		before := lists.Keep(lists.Map(b.c.Steps, Step.Statement), func(st *Statement) bool { return !st.Fills })
		insert, err := fill.Given(lists.Map(before, func(st *Statement) fill.Statement { return fill.Statement{SQL: st.SQL, Database: st.Database} }),
			name, lists.Map(table.value, func(row givenRow) fill.Row { return namedValues(row.value) }))
		if fault, ok := errors.AsType[*fill.RowError](err); ok {
			at.line = table.value[fault.Row].node.Line
		}
		if err != nil {
			return at.errorf("%v", err)
		}
		for _, st := range fillStatements(insert, &Statement{Line: at.line, Settings: b.settings}) {
			st.File = file
			if err := b.addSetup(*st); err != nil {
				return err
			}
		}
	}
	return nil
}

func namedValues(row mapping[text]) fill.Row {
	values := fill.Row{}
	for _, e := range row {
		if values[strings.ToLower(e.key.value)] = &e.value.value; e.value.null {
			values[strings.ToLower(e.key.value)] = nil
		}
	}
	return values
}

// pickColumns finds the columns that a query's expectations name among those of its result.
func (b *builder) pickColumns(q *Query) error {
	for i := range q.Expect {
		e := &q.Expect[i]
		if len(e.named) == 0 {
			continue
		}
		at := position{e.File, e.Line}
		var names []string
		switch targets := q.analysis.Targets; {
		case len(targets) > 1:
			return at.errorf("the query writes %d targets, so columns cannot be named; select from one of them in another query", len(targets))
		case len(targets) == 1 && !targets[0].Create && targets[0].Directory == "":
			names = b.lineage.origins[targets[0].Table].untied.Names()
		default:
			for _, result := range b.lineage.results(q.Statement, false) {
				names = result.Names()
			}
		}
		if len(names) == 0 || slices.Contains(names, hiveql.Unknown().Names()[0]) {
			return at.errorf("the columns of the result are not known from DDL; list them in the query, or give whole rows")
		}
		e.Columns = nil
		for _, name := range e.named {
			position := slices.Index(names, strings.ToLower(name))
			if position < 0 || slices.Contains(names[position+1:], names[position]) {
				return at.errorf("the result has no column %s, or several; %s", name, suggest(name, names, "it has "+strings.Join(lists.Without(names, ""), ", ")))
			}
			e.Columns = append(e.Columns, position)
		}
	}
	return nil
}
