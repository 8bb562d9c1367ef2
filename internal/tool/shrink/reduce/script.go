package reduce

import (
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan/catalog"
)

// Script is some statements, and then one that fails. Candidates share what they have in common, so nothing that a
// Script refers to is ever changed.
type Script struct {
	Steps []Step
	// Query is the statement that fails.
	Query string
	// Toggles are the settings in which the run that fails differs from one that is right. With none, there is one run.
	Toggles     []Toggle
	ExplainOnly bool
}

// Toggle is a setting's value in each of the two runs. An empty value leaves it undefined.
type Toggle struct{ Name, Right, Wrong string }

// Step is a SET or a statement.
type Step struct {
	// Name and Value are those of a SET.
	Name, Value string
	// Revert marks a SET that only takes back an earlier one.
	Revert bool
	// SQL is a statement on one line. With Rows, it is the part before VALUES.
	SQL string
	// Rows are the constants of INSERT ... VALUES, as SQL.
	Rows [][]string
	// Nested marks rows with arrays, maps or structs, which VALUES does not take before Hive 3.
	Nested bool
}

// Statement returns the step for a statement.
func Statement(sql string) Step {
	sql = OneLine(sql)
	s := read(sql)
	at := s.Index("values")
	if !s.At(0).Is("insert") || at < 0 || s[at-1].Is("(") && !s.At(at-2).Is("partition") {
		return Step{SQL: sql}
	}
	var rows [][]string
	for _, item := range itemsOf(s[at+1:]) {
		if len(item) != 1 || !item[0].Is("(") {
			return Step{SQL: sql}
		}
		rows = append(rows, lists.Map(itemsOf(item[0].Inner), func(value span) string { return value.Text(sql) }))
	}
	return Step{SQL: s[:at].Text(sql), Rows: rows}
}

func (s Step) isSet() bool { return s.Name != "" }

// with returns the script with other steps.
func (s Script) with(steps []Step) Script {
	s.Steps = steps
	return s
}

// replacing returns the script with some steps in the place of one.
func (s Script) replacing(i int, steps ...Step) Script {
	return s.with(slices.Concat(s.Steps[:i], steps, s.Steps[i+1:]))
}

// mapped returns the script with each statement rewritten, but not its rows.
func (s Script) mapped(rewrite func(sql string) string) Script {
	s.Steps, s.Query = slices.Clone(s.Steps), rewrite(s.Query)
	for i, step := range s.Steps {
		if !step.isSet() {
			s.Steps[i].SQL = rewrite(step.SQL)
		}
	}
	return s
}

// Tidy returns the script without the SETs that no statement sees.
func (s Script) Tidy() Script {
	var steps, pending []Step
	inForce := hiveconf.Settings{}
	flush := func() {
		for _, set := range pending {
			if value, ok := inForce[set.Name]; ok && value != set.Value || !ok && !set.Revert {
				steps, inForce[set.Name] = append(steps, set), set.Value
			}
		}
		pending = nil
	}
	override := func(name string) {
		pending = slices.DeleteFunc(pending, func(set Step) bool { return set.Name == name })
	}
	for _, step := range s.Steps {
		if step.isSet() {
			override(step.Name)
			pending = append(pending, step)
		} else {
			flush()
			steps = append(steps, step)
		}
	}
	for _, toggle := range s.Toggles {
		override(toggle.Name)
	}
	flush()
	return s.with(steps)
}

// Rows returns the number of rows that the script spells out.
func (s Script) Rows() int {
	n := 0
	for _, step := range s.Steps {
		n += len(step.Rows)
	}
	return n
}

// Statements returns the number of statements in the script's [Script.Text], SETs among them.
func (s Script) Statements() int {
	if len(s.Toggles) == 0 {
		return len(s.Steps) + 1
	}
	return len(s.Steps) + 2*len(s.Toggles) + 2
}

// use is what a statement does with tables.
type use struct {
	hiveql.Analysis
	database string
}

// uses analyses each step, and then the query.
func (s Script) uses() []use {
	database := catalog.DefaultDatabase
	uses := make([]use, len(s.Steps)+1)
	for i, step := range append(slices.Clip(s.Steps), Step{SQL: s.Query}) {
		if uses[i].database = database; step.isSet() {
			continue
		}
		if uses[i].Analysis = Analyze(step.SQL, database); uses[i].Use != "" {
			database = uses[i].Use
		}
	}
	return uses
}

// Analyze is [hiveql.Analyze], but counts as read the tables that CREATE TABLE names after LIKE and REFERENCES.
func Analyze(sql, database string) hiveql.Analysis {
	a := hiveql.Analyze(sql, database)
	if a.Action == "create table" {
		a.Reads = append(a.Reads, lists.Without(a.Parents, a.Written()...)...)
		if definition, _ := hiveql.ReadDefinition(sql, database); definition.Like.Name != "" {
			a.Reads = append(a.Reads, definition.Like)
		}
	}
	return a
}

func (u use) targets(name hiveql.TableName) bool { return slices.Contains(u.Written(), name) }

// table is a table that the script creates with a list of columns.
type table struct {
	name hiveql.TableName
	hiveql.Definition
	// create and inserts are the indexes of its CREATE TABLE and of the steps that give it rows as constants.
	create  int
	inserts []int
}

func (s Script) tables() []table {
	var tables []table
	for i, u := range s.uses()[:len(s.Steps)] {
		if len(u.Targets) == 0 {
			continue
		}
		if u.Action == "create table" {
			if d, _ := hiveql.ReadDefinition(s.Steps[i].SQL, u.database); len(d.Columns) > 0 {
				tables = append(tables, table{name: u.Targets[0].Table, Definition: d, create: i})
			}
		}
		for t := len(tables) - 1; t >= 0 && s.Steps[i].Rows != nil; t-- {
			if u.targets(tables[t].name) {
				tables[t].inserts = append(tables[t].inserts, i)
				break
			}
		}
	}
	return tables
}

// mentions counts how often each word stands in the script's statements, outside their rows.
func (s Script) mentions() map[string]int {
	counts := map[string]int{}
	for _, step := range append(slices.Clip(s.Steps), Step{SQL: s.Query}) {
		tokens, _ := hiveql.Lex(step.SQL)
		for _, token := range tokens {
			if token.IsName() {
				counts[token.Value()]++
			}
		}
	}
	return counts
}

// OneLine returns a statement with single spaces, and with no semicolon in a string, where Beeline would cut it.
func OneLine(sql string) string {
	tokens, err := hiveql.Lex(sql)
	if verb, _ := hiveql.Arguments(sql); err != nil || slices.Contains([]string{"add", "dfs", "set", "list", "compile"}, verb) {
		return strings.ReplaceAll(sql, ";", `\;`)
	}
	var b strings.Builder
	for i, token := range tokens[:len(tokens)-1] {
		if i > 0 && tokens[i-1].End() < token.Pos.Offset && !tokens[i-1].Is("(") && !token.Is(")", ",") {
			b.WriteByte(' ')
		}
		if token.Kind == hiveql.TokenString && strings.ContainsAny(token.Text, ";\n") {
			token.Text = hiveql.QuoteString(token.Value())
		}
		b.WriteString(token.Text)
	}
	return b.String()
}
