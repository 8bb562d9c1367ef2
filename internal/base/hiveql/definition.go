package hiveql

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
)

// Definition is what CREATE TABLE or CREATE VIEW says of its table. Analyze gives the name.
type Definition struct {
	// Like is the table whose definition is copied, or zero.
	Like TableName
	// Query is the query after AS, or empty.
	Query string
	// Columns of a view have no types.
	Columns, PartitionColumns []ColumnDef
	Buckets                   int
	ClusteredBy, SortedBy     []string
	// Descending names those of SortedBy that go down.
	Descending []string
	SkewedBy   []string
	// SkewedOn has an entry for each skewed key, with a value for each column of SkewedBy.
	SkewedOn [][]string
	// Format is "textfile", "orc", "parquet", another word of STORED AS, or a class. It is empty if none is given.
	Format string
	// PlainText is set where nothing alters how a text file spells its rows, but for one-byte separators.
	PlainText               bool
	External, Transactional bool
	Located                 bool
	// ReadOnly is set where a storage handler, or a SerDe that cannot write, has the rows.
	ReadOnly bool
	// Handler is the storage handler that STORED BY or a property names: a class, or "iceberg".
	Handler string
}

// ColumnDef is a column in a Definition. Name and Type are in lower case, and Type has no spaces around symbols.
type ColumnDef struct {
	Name, Type string
	NotNull    bool
}

// ReadDefinition reads CREATE TABLE or CREATE VIEW, and reports whether the statement is one.
func ReadDefinition(sql, database string) (Definition, bool) {
	s, _ := ReadSpan(sql)
	object, rest, modifiers := s.object()
	if !s.starts("create") || object != "table" && object != "view" {
		return Definition{}, false
	}
	names := analyzer{database: database}
	_, rest = names.tableName(rest.skip("if", "not", "exists"))
	query := rest.definingQuery()
	rest = rest[:len(rest)-len(query)]
	properties := rest.after("tblproperties").properties()
	d := Definition{
		Query:            query.Text(sql),
		Columns:          rest.columnDefs(),
		PartitionColumns: rest.after("partitioned", "by").columnDefs(),
		Buckets:          int(max(0, rest.At(rest.Index("buckets")-1).integer())),
		ClusteredBy:      rest.after("clustered", "by").firstNames(),
		SortedBy:         rest.after("sorted", "by").firstNames(),
		SkewedBy:         rest.after("skewed", "by").firstNames(),
		SkewedOn:         rest.after("skewed", "by").after("on").At(0).Inner.tuples(),
		Format:           rest.storageFormat(),
		PlainText:        rest.isPlainText(properties),
		External:         modifiers.has("external"),
		Transactional:    modifiers.has("transactional") || strings.EqualFold(properties["transactional"], "true"),
		Located:          rest.has("location"),
		ReadOnly:         rest.isReadOnly(),
		Handler:          cmp.Or(rest.after("stored", "by").At(0).Value(), properties["storage_handler"]),
	}
	for _, item := range rest.after("sorted", "by").At(0).Inner.Items() {
		if item.At(1).Is("desc") {
			d.Descending = append(d.Descending, item.firstName())
		}
	}
	if d.Handler == "" && strings.EqualFold(properties["table_type"], "iceberg") {
		d.Handler = "iceberg"
	}
	if rest.starts("like") {
		d.Like, _ = names.tableName(rest[1:])
	}
	return d, true
}

// WithoutQuery turns CREATE TABLE AS SELECT into the DDL of an empty table, given its columns and partition
// columns as DDL. It returns "" if there are no columns.
func WithoutQuery(sql, columns, partitionColumns string) string {
	s, _ := ReadSpan(sql)
	_, named, _ := s.object()
	_, rest := (&analyzer{}).tableName(named.skip("if", "not", "exists"))
	query := rest.definingQuery()
	if columns == "" || query == nil {
		return ""
	}
	head, clauses := s[:len(s)-len(rest)].Text(sql), rest[:len(rest)-len(query)-1]
	if at := clauses.Index("partitioned", "by", "("); at >= 0 {
		return head + " (" + columns + ") " + clauses[:at+2].Text(sql) + " (" + partitionColumns + ") " + clauses[at+3:].Text(sql)
	}
	return head + " (" + columns + ") " + clauses.Text(sql)
}

// columnDefs reads the bracket that the span starts with.
func (s Span) columnDefs() []ColumnDef {
	var columns []ColumnDef
	for _, item := range s.At(0).Inner.Definitions() {
		isConstraint := item.At(0).Is("constraint") || item.At(1).Is("key", "(")
		if len(item) > 0 && !isConstraint {
			columns = append(columns, ColumnDef{item[0].Value(), item[1:].typeName(), item.has("not", "null") || item.has("primary", "key")})
		}
	}
	return columns
}

// Definitions cuts a list of columns at its commas, other than those in a type such as map<int,int>.
func (s Span) Definitions() []Span {
	var items []Span
	from, depth := 0, 0
	for i, p := range s {
		if p.Kind == TokenSymbol {
			depth += strings.Count(p.Text, "<") - strings.Count(p.Text, ">")
		}
		if p.Is(",") && depth <= 0 {
			items, from, depth = append(items, s[from:i]), i+1, 0
		}
	}
	return append(items, s[from:])
}

// typeName reads a type, and drops comments and constraints.
func (s Span) typeName() string {
	var b strings.Builder
	for i, p := range s {
		switch {
		case p.isString(), p.Is("comment") && s.At(i+1).isString():
			continue
		case p.Is("not", "primary", "unique", "default", "check", "constraint", "references") && !s.At(i+1).Is(":"):
			return b.String()
		case p.Is("("):
			b.WriteString("(" + p.Inner.constant() + ")")
			continue
		case p.IsName() && s.At(i-1).IsName():
			b.WriteByte(' ')
		}
		b.WriteString(p.Value())
	}
	return b.String()
}

// firstNames returns the first word of each item in the bracket that the span starts with.
func (s Span) firstNames() []string { return lists.Map(s.At(0).Inner.Items(), Span.firstName) }

func (s Span) firstName() string { return s.At(0).Value() }

// tuples reads "1, 2" or "(1, 'a'), (2, 'b')".
func (s Span) tuples() [][]string {
	return lists.Map(s.Items(), func(item Span) []string {
		if item.starts("(") {
			return lists.Map(item[0].Inner.Items(), Span.constant)
		}
		return []string{item.constant()}
	})
}

func (s Span) properties() map[string]string {
	properties := map[string]string{}
	for _, item := range s.At(0).Inner.Items() {
		properties[strings.ToLower(item.At(0).Value())] = item.At(2).Value()
	}
	return properties
}

func (s Span) storageFormat() string {
	if s.has("stored", "by") {
		return s.after("stored", "by").At(0).Value()
	}
	stored := s.after("stored", "as")
	if stored.starts("directories") {
		stored = stored.after("stored", "as")
	}
	format := stored.skip("inputformat").At(0).Value()
	switch format[strings.LastIndexByte(format, '.')+1:] {
	case "TextInputFormat":
		return "textfile"
	case "OrcInputFormat", "orcfile":
		return "orc"
	case "MapredParquetInputFormat", "parquetfile":
		return "parquet"
	}
	return format
}

func (s Span) isReadOnly() bool {
	return s.has("stored", "by") || strings.HasSuffix(s.after("serde").At(0).Value(), "serde2.RegexSerDe")
}

// AlteredColumns returns a table's columns after an ALTER TABLE, which may add, replace, rename or retype some.
func AlteredColumns(sql string, columns []ColumnDef) []ColumnDef {
	s, _ := ReadSpan(sql)
	switch change := s.after("change").skip("column"); {
	case s.has("partition"):
	case s.has("add", "columns"):
		return slices.Concat(columns, s.after("add", "columns").columnDefs())
	case s.has("replace", "columns"):
		return s.after("replace", "columns").columnDefs()
	case len(change) > 2:
		columns = slices.Clone(columns)
		if i := slices.IndexFunc(columns, func(c ColumnDef) bool { return c.Name == change[0].Value() }); i >= 0 {
			columns[i].Name, columns[i].Type = change[1].Value(), change[2:].Until("first", "after", "cascade", "restrict").typeName()
		}
	}
	return columns
}

func (s Span) isPlainText(properties map[string]string) bool {
	for name := range properties {
		if strings.HasPrefix(name, "serialization.") || strings.HasPrefix(name, "skip.") || strings.HasSuffix(name, ".delim") {
			return false
		}
	}
	return !slices.ContainsFunc(s, func(p Piece) bool { return p.Is("serde", "escaped", "defined", "directories") })
}

// InsertedValues returns the rows of INSERT ... VALUES, with a zero Token for each value that is more than a
// literal. A number's Text has its sign. It returns nil where the statement has no such rows or names their columns.
func InsertedValues(sql string) [][]Token {
	s, _ := ReadSpan(sql)
	at := s.Index("values")
	if !s.starts("insert") || at < 0 || s[at-1].Is("(") && !s.At(at-2).Is("partition") {
		return nil
	}
	var rows [][]Token
	for _, item := range s[at+1:].Items() {
		var row []Token
		for _, value := range item.At(0).Inner.Items() {
			var token Token
			if len(value) == 1 || len(value) == 2 && value[0].Is("-") && value[1].Kind == TokenNumber {
				token = Token{value.Last().Kind, value[:len(value)-1].constant() + value.Last().Text, value[0].Pos}
			}
			row = append(row, token)
		}
		rows = append(rows, row)
	}
	return rows
}

// SetStatistics returns the properties, by their names in lower case, that ALTER TABLE sets with UPDATE STATISTICS SET
// or SET TBLPROPERTIES. It returns nil for any other statement.
func SetStatistics(sql string) map[string]string {
	s, _ := ReadSpan(sql)
	for _, words := range [][]string{{"update", "statistics", "set"}, {"set", "tblproperties"}} {
		if s.starts("alter", "table") && s.has(words...) {
			return s.after(words...).properties()
		}
	}
	return nil
}
