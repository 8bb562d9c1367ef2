package hiveql

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
)

// Class is the part that a statement plays in a script.
type Class string

// The classes. Reads and writes are the queries.
const (
	ClassSetting Class = "setting" // SET name=value, RESET
	ClassSetup   Class = "setup"
	ClassRead    Class = "read"  // SELECT
	ClassWrite   Class = "write" // INSERT, CREATE TABLE AS SELECT, UPDATE, DELETE, MERGE; but not INSERT of literals
)

// TableName names a table or view, in lower case.
type TableName struct {
	Database, Name string
}

func (n TableName) String() string { return n.Database + "." + n.Name }

// SQL returns the name in quotes.
func (n TableName) SQL() string { return QuoteName(n.Database) + "." + QuoteName(n.Name) }

// Target is a table, view or directory that a statement makes, changes or drops.
type Target struct {
	// Table is zero for a directory.
	Table     TableName
	Directory string
	// Local is set for a LOCAL DIRECTORY.
	Local     bool
	Overwrite bool
	Create    bool
	// Temporary is set by CREATE TEMPORARY TABLE alone.
	Temporary bool
	Partition []PartitionKey
}

// Name returns the directory, or else the table with its database.
func (t Target) Name() string { return cmp.Or(t.Directory, t.Table.String()) }

// Replaces reports whether nothing stays of the rows that the target had.
func (t Target) Replaces() bool { return t.Create || t.Overwrite && len(t.Partition) == 0 }

// IsStatic reports whether the statement gives the value of each partition column that it names.
func (t Target) IsStatic() bool {
	return !slices.ContainsFunc(t.Partition, func(k PartitionKey) bool { return k.Dynamic })
}

// Fixes reports whether the statement gives the value of a partition column.
func (t Target) Fixes(column string) bool {
	return slices.ContainsFunc(t.Partition, func(k PartitionKey) bool { return k.Column == column && !k.Dynamic })
}

// PartitionKey is one item of a PARTITION clause.
type PartitionKey struct {
	Column, Value string
	// Dynamic is set where the item gives no value.
	Dynamic bool
}

// Analysis is what the tokens of a statement say about it. That of EXPLAIN is that of the statement explained,
// with Explain and Inert set.
type Analysis struct {
	Class Class
	// Action is the verb in lower case, with its object for CREATE, DROP and ALTER: "insert", "drop table".
	// For EXCHANGE PARTITION it is "exchange".
	Action  string
	Explain bool
	// Query is the statement without EXPLAIN and its options.
	Query string
	// Reads are the tables and views whose rows it takes, each once.
	Reads []TableName
	// Parents are the tables that its foreign keys refer to.
	Parents []TableName
	// Targets has, for a renaming, the old name and then the new.
	Targets []Target
	// Object is the name of the database, function or macro that it makes, changes or drops.
	Object string
	// IfNotExists is set where CREATE gives way to what is there.
	IfNotExists bool
	// Session is set where it changes its session alone.
	Session bool
	// Inert is set where it changes nothing, and is no query or only explains one.
	Inert bool
	// InPlace is set for the writes that have no SELECT of their own: UPDATE, DELETE, MERGE and INSERT ... VALUES.
	InPlace bool
	// Use is the database that USE makes current.
	Use string
}

// Written returns the table of each target, which is zero for a directory.
func (a Analysis) Written() []TableName {
	return lists.Map(a.Targets, func(t Target) TableName { return t.Table })
}

// ChangesRows reports whether the statement is an UPDATE, DELETE or MERGE.
func (a Analysis) ChangesRows() bool { return a.InPlace && a.Action != "insert" }

// Validate returns a *SyntaxError for a statement that Analyze and its kin cannot read. They take such a
// statement for setup that might change anything.
func Validate(sql string) error {
	if isCommandLine(sql) {
		return nil
	}
	_, err := ReadSpan(sql)
	return err
}

// Analyze reads a statement. Names without a database are in the given one, or in "default" if that is empty.
func Analyze(sql, database string) Analysis {
	if isCommandLine(sql) {
		return analyzeCommandLine(sql)
	}
	whole, _ := ReadSpan(sql)
	s := whole.explained()
	a := analyzer{database: strings.ToLower(cmp.Or(database, "default")), seen: map[TableName]bool{}, ctes: map[string]bool{}}
	a.Class, a.Query = ClassSetup, sql
	a.statement(s)
	if whole.starts("explain") {
		a.Explain, a.Inert, a.Session, a.Use, a.Query = true, true, false, "", s.Text(sql)
	}
	return a.Analysis
}

func analyzeCommandLine(sql string) Analysis {
	verb, arguments := Arguments(sql)
	a := Analysis{Class: ClassSetup, Action: verb, Query: sql}
	_, _, assigns := Assignment(sql)
	switch {
	case assigns, verb == "reset":
		a.Class = ClassSetting
	case verb == "set" && len(arguments) < 2, verb == "list":
		a.Inert = true
	case verb == "dfs":
		a.Inert = len(arguments) > 0 && slices.Contains(dfsReaders, arguments[0])
	default:
		a.Session = true // ADD JAR, SET ROLE, SET TIME ZONE
	}
	return a
}

// explained drops EXPLAIN and its options.
func (s Span) explained() Span {
	if !s.starts("explain") {
		return s
	}
	for s = s[1:]; !s.starts("analyze", "table"); s = s[1:] {
		if !s.At(0).Is("extended", "formatted", "dependency", "logical", "authorization", "analyze", "reoptimization",
			"locks", "ast", "cbo", "cost", "joincost", "vectorization", "only", "summary", "operator", "expression",
			"detail", "debug", "ddl", "rewrite") {
			break
		}
	}
	return s
}

// isQuery reports whether the span starts as a query does.
func (s Span) isQuery() bool {
	for s.starts("(") {
		if s.At(1).Is("union", "intersect", "except", "minus", "order", "limit") {
			return true
		}
		if len(s) > 1 && !s.At(1).Is("sort", "cluster", "distribute") {
			return false
		}
		s = s[0].Inner
	}
	return s.At(0).Is("select", "from", "with", "values") || s.At(0).Is("map", "reduce") && s.has("using")
}

// definingQuery returns the query after AS in CREATE or ALTER, or nothing.
func (s Span) definingQuery() Span {
	for i, p := range s {
		if p.Is("as") && s[i+1:].isQuery() {
			return s[i+1:]
		}
	}
	return nil
}

type analyzer struct {
	Analysis
	database string
	seen     map[TableName]bool
	ctes     map[string]bool
}

func (a *analyzer) statement(s Span) {
	if s.At(0).Kind == TokenWord {
		a.Action = s[0].Value()
	}
	switch first := s.At(0); {
	case first.Is("insert", "(") || s.isQuery():
		a.query(s)
	case first.Is("create", "drop", "alter"):
		a.definition(s)
	case first.Is("use"):
		a.Session, a.Use = true, s.At(1).Value()
	case first.Is("compile", "reload"):
		a.Session = true
	case first.Is("show", "describe", "desc"):
		a.Inert = true
	case first.Is("update", "delete", "merge"):
		a.Class, a.InPlace = ClassWrite, true
		a.target(s[1:].withoutHint().skip("from").skip("into"), Target{})
		a.findReads(s, false)
		a.findReads(s.after("using").Until("on"), true)
	case first.Is("export"):
		a.read(s.after("table"))
	case first.Is("truncate"):
		a.target(s[1:].skip("table"), Target{Overwrite: true})
	case first.Is("load", "analyze", "msck", "import", "lock", "unlock"):
		a.target(s.after("table"), Target{Overwrite: s.has("overwrite")})
	}
}

func (a *analyzer) query(s Span) {
	a.Class, a.Action = ClassRead, "select"
	a.findReads(s, false)
	for i, p := range s {
		if !p.Is("insert") {
			continue
		}
		a.Class, a.Action = ClassWrite, "insert"
		rest := s.from(i + 2)
		target := Target{Overwrite: s.At(i + 1).Is("overwrite"), Local: rest.starts("local", "directory")}
		if directory := rest.skip("local"); directory.starts("directory") && directory.At(1).isString() {
			target.Directory = directory[1].Value()
			a.Targets = append(a.Targets, target)
		} else {
			a.target(rest.skip("table"), target)
		}
	}
	if s.starts("insert") && s.Until("select").has("values") {
		if a.InPlace = s.after("values").computes(); !a.InPlace {
			a.Class = ClassSetup
		}
	}
}

// computes reports whether any value in the rows of a VALUES clause is more than a literal.
func (s Span) computes() bool {
	for _, row := range s {
		for _, value := range row.Inner.Items() {
			signed := len(value) == 2 && value[0].Is("-", "+") && value[1].Kind == TokenNumber
			// DATE '2024-03-01', and strings side by side.
			typed := len(value) > 1 && !slices.ContainsFunc(value[1:], func(p Piece) bool { return !p.isString() })
			if value.starts("(") || value.At(0).Is("current_date", "current_timestamp") || len(value) > 1 && !signed && !typed {
				return true
			}
		}
	}
	return false
}

func (s Span) withoutHint() Span {
	if s.At(0).Kind == TokenHint {
		return s[1:]
	}
	return s
}

// definition reads CREATE, DROP and ALTER.
func (a *analyzer) definition(s Span) {
	object, rest, modifiers := s.object()
	a.Action += " " + object
	a.IfNotExists = rest.starts("if", "not", "exists")
	rest = rest.skip("if", "not", "exists").skip("if", "exists")
	temporary := modifiers.has("temporary")
	switch object {
	case "table", "view":
		a.target(rest, Target{Create: s.starts("create"), Temporary: temporary})
		a.otherTables(rest)
		if query := rest.definingQuery(); query != nil {
			a.findReads(query, false)
			if a.Action == "create table" {
				a.Class = ClassWrite
			}
		}
	case "database":
		a.Object = rest.At(0).Value()
	case "function", "macro":
		name, _ := a.tableName(rest)
		a.Object, a.Session = name.Name, temporary
	}
}

// otherTables reads the tables that DDL names besides its first, with which the span starts.
func (a *analyzer) otherTables(s Span) {
	switch _, s = a.tableName(s); {
	case s.starts("rename", "to"):
		a.target(s[2:], Target{Create: true})
	case s.starts("exchange", "partition"):
		a.Action = "exchange"
		a.read(s.after("table"))
		a.target(s.after("table"), Target{})
	}
	for _, level := range s.Levels() {
		for i, p := range level {
			if name, rest := a.tableName(level[i+1:]); p.Is("references") && rest.starts("(") && name.Name != "" {
				a.Parents = append(a.Parents, name)
			}
		}
	}
}

// object cuts CREATE, DROP or ALTER into the sort of thing that it is about, what follows, and the words between.
func (s Span) object() (object string, rest, modifiers Span) {
	i := 1
	for s.At(i).Is("or", "replace", "temporary", "external", "transactional", "managed", "materialized", "remote") {
		i++
	}
	if object = s.At(i).Value(); object == "schema" {
		object = "database"
	}
	return object, s.from(i + 1), s[:min(i, len(s))]
}

func (a *analyzer) target(s Span, target Target) {
	if target.Table, s = a.tableName(s); target.Table.Name == "" {
		return
	}
	if s = s.skip("add").skip("if", "not", "exists"); s.starts("partition", "(") {
		target.Partition = lists.Map(s[1].Inner.Items(), partitionKey)
	}
	a.Targets = append(a.Targets, target)
}

func partitionKey(item Span) PartitionKey {
	return PartitionKey{Column: item.firstName(), Dynamic: len(item) < 3, Value: item.from(2).constant()}
}

// constant returns the text of a literal such as 'a', -1 or DATE '2024-03-01'.
func (s Span) constant() string {
	if s.Last().isString() {
		return s.Last().Value()
	}
	var b strings.Builder
	for _, p := range s {
		b.WriteString(p.Text)
	}
	return b.String()
}

// tableName reads "name" or "database.name" from the front of a span. Older releases also take `database.name`.
func (a *analyzer) tableName(s Span) (TableName, Span) {
	if !s.At(0).IsName() {
		return TableName{}, s
	}
	if s.At(1).Is(".") && s.At(2).IsName() {
		return TableName{s[0].Value(), s[2].Value()}, s[3:]
	}
	if database, name, ok := strings.Cut(s[0].Value(), "."); ok {
		return TableName{database, name}, s[1:]
	}
	return TableName{a.database, s[0].Value()}, s[1:]
}

// findReads notes the tables in the FROM clauses of a span, which with inFrom starts inside one.
func (a *analyzer) findReads(s Span, inFrom bool) {
	wantTable := inFrom
	hasClauses := s.has("select") || s.isQuery() // EXTRACT(day FROM d) has none.
	for i, p := range s {
		switch {
		case p.Is("(", "["):
			a.findReads(p.Inner.skip("on"), wantTable && !p.Inner.isQuery() || p.Inner.starts("on"))
			if name := s[:i].cteName(); name != "" && p.Inner.isQuery() {
				a.ctes[name] = true
			}
		case p.Is("from") && hasClauses && !s.At(i-1).Is("distinct"), p.Is("join", "uniquejoin"):
			inFrom, wantTable = true, true
			continue
		case p.Is(",", "preserve") && inFrom:
			wantTable = true
			continue
		case wantTable:
			a.read(s[i:])
		case p.Is("where", "group", "having", "order", "sort", "cluster", "distribute", "limit", "window", "qualify",
			"select", "insert", "reduce", "lateral", "partition", "union", "intersect", "except", "minus"):
			inFrom = false
		}
		wantTable = false
	}
}

// cteName returns the name where the span ends with "name AS" or "name (columns) AS".
func (s Span) cteName() string {
	if !s.Last().Is("as") {
		return ""
	}
	if s.At(len(s) - 2).Is("(") {
		return s.At(len(s) - 3).Value()
	}
	return s.At(len(s) - 2).Value()
}

func (a *analyzer) read(s Span) {
	name, rest := a.tableName(s)
	isFunction := s.At(0).Is("table", "values", "lateral", "unnest") && rest.At(0).Is("(", "table") || rest.At(0).Inner.starts("on")
	isCTE := a.ctes[s.At(0).Value()] && !s.At(1).Is(".")
	if name.Name != "" && !isFunction && !isCTE && !a.seen[name] {
		a.seen[name] = true
		a.Reads = append(a.Reads, name)
	}
}
