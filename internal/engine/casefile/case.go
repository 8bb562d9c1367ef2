package casefile

import (
	"github.com/hivediff/hivediff/datagen"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/base/secret"
	"github.com/hivediff/hivediff/internal/engine/qtest"
	"github.com/hivediff/hivediff/plan/catalog"
)

// Suite is everything that one run is given.
type Suite struct {
	// Shared reports whether the cases run in order in one warehouse, as they do with Options.Setup unless they are
	// unit tests. Otherwise each starts from an empty one.
	Shared bool
	// Setup runs once, before the cases. Its Session statements are also needed in each case's sessions.
	Setup []Statement
	// Sizes are given to the tables once they exist.
	Sizes []catalog.SizeRow
	Cases []*Case
	// Notes name what was read and left out, such as shell commands, each as "file:line: ...".
	Notes []string
	// StandIns say what the run does without, such as the classes that are not here.
	StandIns []string
	// Unread are the jobs that Options.SkipUnread has left out.
	Unread []Unread
	// Secrets are the passwords and keys that its text and the options hold. It may be nil.
	Secrets *secret.Set
	// Encoding is that of the Options.
	Encoding string

	cursor *cursor
	filler filler
	// files are those whose text has been read.
	files map[string]bool
}

// statements returns those of the setup, and then those of each case.
func (s *Suite) statements() []*Statement {
	var all []*Statement
	for i := range s.Setup {
		all = append(all, &s.Setup[i])
	}
	for _, c := range s.Cases {
		all = append(all, lists.Map(c.Steps, Step.Statement)...)
	}
	return all
}

// Case is one YAML file or script.
type Case struct {
	// Name is unique in the suite, and has slashes between folders on every system.
	Name string
	// Path names the case to Load: the file's path, or for a built-in case its path in Library.
	Path    string
	BuiltIn bool
	// GoldenDir is the folder for the case's recordings. It is empty for a built-in case.
	GoldenDir string
	// GoldenName is the case's name in that folder. Unlike Name, it does not depend on the rest of the suite.
	GoldenName string
	About      string
	// Releases are those that the case is for. Empty means all.
	Releases Releases
	// Tables are made before the first step.
	Tables []datagen.Table
	Steps  []Step
	Known  []Known
	// Test is set for a .q file in a checkout of Hive.
	Test *qtest.Test

	fingerprint string
	// isUnitTest reports that the case has given rows.
	isUnitTest bool
}

// Fingerprint is a hash of the tables, sizes, statements and loaded files, which decide Hive's answers. Comments, layout,
// expectations and the settings of queries do not change it.
func (c *Case) Fingerprint() string { return c.fingerprint }

// Queries returns the case's queries in order.
func (c *Case) Queries() []*Query {
	var queries []*Query
	for _, step := range c.Steps {
		if step.Query != nil {
			queries = append(queries, step.Query)
		}
	}
	return queries
}

// Step is a setup statement or a query: exactly one field is set.
type Step struct {
	Setup *Statement
	Query *Query
}

// Statement returns the setup statement, or that of the query.
func (s Step) Statement() *Statement {
	if s.Query != nil {
		return &s.Query.Statement
	}
	return s.Setup
}

// Statement is one statement for Hive. SET and RESET are not statements: they show in Settings.
type Statement struct {
	// SQL has its variables filled in, and has no comments and no closing semicolon.
	SQL  string
	File string
	Line int
	// Settings are all that are in force. Statements share these maps, so do not change them.
	Settings hiveconf.Settings
	// Database is the current database, in lower case and never empty.
	Database string
	// Session reports whether the statement changes its session alone, so that a new session needs it again:
	// USE, ADD JAR, COMPILE, and making or dropping a temporary function or macro.
	Session bool
	// Temporary reports whether it makes, fills, alters or drops a temporary table, which ends with its session.
	Temporary bool
	// Inert reports whether it changes nothing, as SHOW and DESCRIBE do.
	Inert bool
	// Withheld reports a write that its script runs, and that Options or a size-only table keep from running.
	// What follows it should find its new table or partition, with no rows.
	Withheld bool
	// Fills reports an insert that Options.Fill made up, and whose settings are therefore not the user's.
	Fills bool
	// InTest reports a statement of a [Case.Test], and Output is what the test's .q.out has for it, or nil.
	InTest bool
	Output *qtest.Output
	// Held is the name of the cell of a setup statement that is held to its Output. It is empty for any other.
	Held string

	analysis *hiveql.Analysis
	// normal is the SQL without layout and EXPLAIN, and with paths as they were written.
	normal string
	// template is the text with its references to settings that vary, or empty if it has none. SQL has their first values.
	template string
	// written are the Settings as the script wrote them, with any such references.
	written hiveconf.Settings
	// loaded is a hash of the local files that it puts into the warehouse, or empty.
	loaded string
}

// Query is a statement whose plan and result are judged. Its SQL has no EXPLAIN in front.
// Its Settings are those of the place where it first stands; run it under those of a Cell.
type Query struct {
	Statement
	// Name is unique in the case.
	Name string
	// Writes reports whether the result goes to tables or directories.
	Writes bool
	// ExplainOnly reports whether no cell may run.
	ExplainOnly bool
	Expect      []Expectation

	// inputs and macros are what the suite has made that bears on how the query's results compare.
	inputs      map[hiveql.TableName]origin
	secrets     *secret.Set
	macros      map[string]hiveql.Trait
	otherReads  []hiveql.TableName
	occurrences []occurrence
	// outputs has, in a test with a .q.out, one for each of the occurrences.
	outputs []*qtest.Output
	// grids are crossed. The first that has a setting decides it.
	grids []grid
	// presumes has the defaults that the case relies on.
	presumes hiveconf.Settings
}

// InPlace reports whether the query is an UPDATE, DELETE, MERGE or INSERT ... VALUES. Goldens of format 1 ran those as setup.
func (q *Query) InPlace() bool { return q.analysis != nil && q.analysis.InPlace }

// Cell is one combination of settings for a query.
type Cell struct {
	// Settings are all that differ from a new session's, with table facts worked out.
	Settings hiveconf.Settings
	// Varied names, in order, those of Settings that a matrix or Options.Vary gave, or that are not the same
	// in all of the query's cells.
	Varied []string
	// ExplainOnly is the query's, and is also true where a script only explained the query under these settings.
	ExplainOnly bool
	// Outputs are what a .q.out has for each place where the query stands under these settings.
	Outputs []*qtest.Output
}

// Expectation is what a case asserts of the cells that match When. A nil or empty field asserts nothing,
// except that Rows and Selected, when empty but not nil, assert that there are none.
type Expectation struct {
	File string
	Line int
	When Condition
	// Rows are the result's values as text, with nil for NULL.
	Rows     [][]*string
	RowCount *int64
	// Columns are the positions in the result of the values of Rows, where those are not whole. named are their names.
	Columns []int
	named   []string
	// Error is part of the text of the error that the query must fail with.
	Error string
	// PlanHas and PlanLacks are parts of the text of EXPLAIN.
	PlanHas, PlanLacks []string
	// Dependencies are all the lines under STAGE DEPENDENCIES, in order and without indentation.
	Dependencies []string
	// Selected are the stages that the resolvers pick, in order.
	Selected  []string
	BackupRan *bool
	// Jobs is the number of jobs launched.
	Jobs *int
	// LogHas are parts of the query's log.
	LogHas []string
}

// Known is a bug of Hive's that a case shows: in the cells that match When, Check must fail.
type Known struct {
	File  string
	Line  int
	Issue string
	// Check is model, rows, golden or expect.
	Check string
	// Query is the name of a query, or empty for all.
	Query string
	When  Condition
	// Symptom is part of the failure's text.
	Symptom string
}

// Condition picks cells by release and settings. Its zero value picks all.
type Condition struct {
	Releases Releases

	settings []settingTest
}

// Releases is a list of releases, each whole or by its first numbers: "4" and "4.0" both cover 4.0.1.
type Releases []string
