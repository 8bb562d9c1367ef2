package hiveql

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// FunctionOf returns the class and the jars that CREATE FUNCTION names.
func FunctionOf(sql string) (class string, jars []string) {
	s, _ := ReadSpan(sql)
	for i, p := range s {
		if p.Is("jar") && s.At(i+1).isString() {
			jars = append(jars, s[i+1].Value())
		}
	}
	return strings.TrimSpace(s.after("as").At(0).Value()), jars
}

var addHCatalog = regexp.MustCompile(`(?i)^\s*add\s+jars?\s+\S*hcatalog-core[^/\s]*\.jar['"]?\s*$`)

// AddsHCatalog reports whether a command adds HCatalog's jar and no other.
func AddsHCatalog(command string) bool { return addHCatalog.MatchString(command) }

// AsText takes from CREATE TABLE the SerDe, formats and storage handler if any is a class that is lacking, and LZO as its
// compression. It returns what it has taken for that reason.
func AsText(sql string, lacks func(class string) bool) (string, []string) {
	s, _ := ReadSpan(sql)
	s = s[:len(s)-len(s.definingQuery())]
	var storage, edits []Edit
	var lacking []string
	take := func(from, length int) {
		storage = append(storage, Edit{s[from].Pos.Offset, s[min(from+length, len(s))-1].end, ""})
		for _, p := range s[from:min(from+length, len(s))] {
			if class := strings.TrimSpace(p.Value()); p.isString() && lacks(class) {
				lacking = append(lacking, class)
			}
		}
	}
	delimited := s.has("row", "format", "delimited")
	for i := range s {
		switch rest := s[i:]; {
		case rest.starts("row", "format", "serde"):
			take(i, 4)
		case rest.starts("with", "serdeproperties"), rest.starts("stored", "by") && rest.At(2).isString():
			take(i, 3)
		case rest.starts("stored", "as", "inputformat"):
			take(i, 6)
		case rest.starts("stored", "as") && !rest.At(2).Is("directories") && !delimited:
			take(i, 3)
		case rest.starts("tblproperties"):
			for _, item := range rest.At(1).Inner.Items() {
				if strings.Contains(item.At(0).Value(), "compress") && strings.EqualFold(item.Last().Value(), "lzo") {
					edits = append(edits, Edit{item.Last().Pos.Offset, item.Last().end, "'SNAPPY'"})
				}
			}
		}
	}
	if len(lacking) > 0 {
		return Edited(sql, append(edits, storage...)), lacking
	}
	if len(edits) > 0 {
		lacking = []string{"LZO"}
	}
	return Edited(sql, edits), lacking
}

var scriptName = regexp.MustCompile(`(?i)[^\s'"]+\.(py|sh|pl|rb|php|js|r|awk|jar|groovy)\b`)

// WithoutScripts puts cat in the place of each command of TRANSFORM that names a lacking script, and returns those scripts.
func WithoutScripts(sql string, lacks func(script string) bool) (_ string, lacking []string) {
	s, _ := ReadSpan(sql)
	var edits []Edit
	for _, level := range s.Levels() {
		for i, p := range level {
			if script := scriptName.FindString(p.Value()); p.isString() && level.At(i-1).Is("using") && script != "" && lacks(script) {
				edits, lacking = append(edits, Edit{p.Pos.Offset, p.end, "'cat'"}), append(lacking, script)
			}
		}
	}
	return Edited(sql, edits), lacking
}

// ownTableFunctions are those of Hive's own that LATERAL VIEW can call.
var ownTableFunctions = keywordSet("explode posexplode inline json_tuple parse_url_tuple stack replicate_rows get_splits get_llap_splits get_sql_schema")

// StandIns says which functions to do without.
type StandIns struct {
	// Lacking are the functions whose classes are not there, and Declared all functions and macros that a script has created.
	Lacking, Declared map[string]bool
	// IsBuiltIn reports whether any release of Hive has a function.
	IsBuiltIn func(name string) bool
}

// Rewrite replaces each call of a lacking function, or of one that nothing has declared, by an expression that passes its
// first argument on, in the shape that its place asks for. It returns the names of those functions.
func (f StandIns) Rewrite(sql string) (string, []string) {
	var names []string
	if a := Analyze(sql, ""); a.Class == ClassSetup && len(a.Reads) == 0 {
		return sql, nil
	}
	// A call among the arguments of another is replaced in the next round.
	for range 10 {
		s, _ := ReadSpan(sql)
		edits := f.calls(sql, s, callSite{}, &names)
		if len(edits) == 0 {
			break
		}
		sql = Edited(sql, edits)
	}
	return sql, names
}

// callSite is what surrounds a level of brackets.
type callSite struct {
	// opener is the piece before the bracket.
	opener Piece
	// computes reports a clause that has expressions.
	computes bool
	// keys are those of the GROUP BY, where each expression must be made of those or be an aggregate. Otherwise they are nil.
	keys Span
}

// notFunctions are the words that stand before a bracket in an expression, and call nothing.
var notFunctions = keywordSet(`select distinct all any some exists in and or not case when then else end on where having qualify by as over
	between like rlike regexp is div interval cast extract floor trim substring decimal numeric char varchar sets rollup cube grouping
	transform map reduce using filter group within values partition from join union intersect except minus limit table view outer set
	serdeproperties tblproperties insert row quarter year month day hour minute second`)

// follow moves past the first piece of a stretch.
func (c *callSite) follow(s Span) {
	switch p := s[0]; {
	case p.Is("select"):
		c.computes, c.keys = true, s[1:].Until("select", "insert", "union").after("group", "by").Until(afterSource...)
	case p.Is("having"):
		c.computes = true
	case p.Is("where", "on", "group", "set"):
		c.computes, c.keys = true, nil
	case p.Is("from", "join", "lateral", "insert", "using", "union", "window", "limit", "values"):
		c.computes = p.Is("from") && c.opener.Is("extract", "trim", "substring")
	}
}

// calls returns the edits for one level.
func (f StandIns) calls(sql string, s Span, site callSite, names *[]string) (edits []Edit) {
	keys := site.keys
	for i, p := range s {
		if site.follow(s[i:]); p.Is("select") {
			keys = site.keys
		} else if p.Is("having") {
			site.keys = keys
		}
		start := i - 1
		if s.At(start).Member && start >= 2 {
			start -= 2
		}
		name, before := s.At(i-1).Value(), s.At(start-1)
		lateral := before.Is("view") && s.At(start-2).Is("lateral") || before.Is("outer") && s.At(start-2).Is("view")
		isCall := p.Is("(") && s.At(i-1).IsName() && !before.Is("table", "exists", "into", "macro")
		unknown := (lateral || site.computes && !notFunctions[name]) && !f.Declared[name] && !f.IsBuiltIn(name)
		if !isCall || !f.Lacking[name] && !unknown {
			inner := callSite{opener: s.At(i - 1), computes: site.computes && !s.At(i-1).Is("as"), keys: site.keys}
			if isAggregate(name) {
				inner.keys = nil
			}
			edits = append(edits, f.calls(sql, p.Inner, inner, names)...)
			continue
		}
		if !slices.Contains(*names, name) {
			*names = append(*names, name)
		}
		value, end := site.passedOn(sql, s, start, i)
		if start == 0 {
			before = site.opener
		}
		edits = append(edits, Edit{s[start].Pos.Offset, s[end].end, standIn(name, value, before, s[end+1:], lateral)})
	}
	return edits
}

// passedOn returns what stands for the result of a call, which has its name at start and its bracket at i, and where the call ends.
func (c *callSite) passedOn(sql string, s Span, start, i int) (value string, end int) {
	arguments := s[i].Inner.skip("distinct").Items()
	switch {
	case len(arguments) == 0:
		return "'stand-in'", i
	case s.At(i + 1).Is("over"):
		end = min(i+2, len(s)-1)
		return "max(" + arguments[0].Text(sql) + ") " + s[i+1:end+1].Text(sql), end
	case c.computes && aggregates(s[start:i+1], arguments[0], c.keys):
		return "max(" + arguments[0].Text(sql) + ")", i
	}
	return arguments[0].Text(sql), i
}

// aggregates reports whether a call must be one of an aggregate function, as neither it nor its argument is among a GROUP BY's keys.
func aggregates(call, argument, keys Span) bool {
	if len(keys) == 0 || argument.spansRows() || keys.At(0).Kind == TokenNumber || strings.Contains(keys.words(), call.words()) {
		return false
	}
	for _, level := range argument.Levels() {
		for i, p := range level {
			if p.IsName() && !level.At(i+1).Is("(", ".") && !level.At(i-1).Is("as") && !notFunctions[p.Value()] && !p.Is("null") && !keys.names(p.Value()) {
				return true
			}
		}
	}
	return false
}

func standIn(name, value string, before Piece, after Span, lateral bool) string {
	next := after.At(0)
	endsTerm := len(after) == 0 || next.Is(",", "and", "or", "then") || next.Kind == TokenWord && clauses[next.Value()]
	switch {
	case lateral:
		columns := 1
		for list := after.after("as"); list.At(1).Is(","); list = list[2:] {
			columns++
		}
		return "stack(1" + strings.Repeat(", "+value, columns) + ")"
	case next.Is("[") && next.Inner.At(0).isString():
		return fmt.Sprintf("map(%s, %s)", next.Inner[0].Text, value)
	case next.Is("["), before.Is("explode", "posexplode", "size", "array_contains", "sort_array") && endsTerm:
		return fmt.Sprintf("array(%s, %[1]s)", value)
	case next.Is("."):
		return fmt.Sprintf("named_struct(%s, %s)", QuoteString(after.At(1).Value()), value)
	case before.Is("where", "and", "or", "not", "when", "on", "having", "if") && endsTerm, after.At(1).Is("true", "false"), strings.HasPrefix(name, "is_"):
		return fmt.Sprintf("(pmod(ascii(reverse(CAST(%s AS string))), 2) = 1)", value)
	}
	return "(" + value + ")"
}
