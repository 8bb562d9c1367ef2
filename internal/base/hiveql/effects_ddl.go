package hiveql

import (
	"regexp"
	"slices"
	"strings"
)

// A form is the words of a clause. Those in capitals, and a bracket, stand for a part:
//
//	NAME, NUMBER, STRING, HINT   one such token
//	(                            a bracket with anything in it
//	TARGET                       a table or view that is changed
//	MODEL                        a table whose definition is copied
//	PROPERTIES, FORMAT, WRITER   a bracket of properties, a file format, and the class that writes one
//	QUERY, ...                   the rest of the statement: a query, or anything
//
// Of two forms that start alike, the longer comes first. Whether the clauses are in order is for Hive to say.
var (
	layoutForms = []string{
		"clustered by (", "sorted by (", "into NUMBER buckets", "skewed by ( on (", "stored as directories",
		"with serdeproperties PROPERTIES", "location STRING", "comment STRING",
	}
	createTableForms = slices.Concat(layoutForms, []string{
		"(", "like file NAME STRING", "like MODEL", "partitioned by (", "tblproperties PROPERTIES", "as QUERY",
		"row format serde STRING", "row format delimited", "fields terminated by STRING", "escaped by STRING",
		"collection items terminated by STRING", "map keys terminated by STRING", "lines terminated by STRING", "null defined as STRING",
		"stored as inputformat STRING outputformat WRITER", "stored as FORMAT",
	})
	createViewForms = []string{"(", "comment STRING", "partitioned on (", "tblproperties PROPERTIES", "as QUERY"}
	alterViewForms  = []string{
		"rename to partition (", "rename to TARGET", "set tblproperties PROPERTIES", "unset tblproperties if exists (", "unset tblproperties (",
		"add if not exists partition (", "add partition (", "drop if exists partition (", "drop partition (", ", partition (", "partition (",
	}
	alterTableForms = slices.Concat(layoutForms, alterViewForms, []string{
		"purge", "touch", "archive", "unarchive", "concatenate", "compact STRING and wait", "compact STRING",
		"not skewed", "not stored as directories", "not clustered", "not sorted", "set location STRING", "set skewed location (",
		"set fileformat inputformat STRING outputformat WRITER serde STRING", "set fileformat FORMAT",
		"set serde STRING", "set serdeproperties PROPERTIES", "unset serdeproperties (",
		"add columns (", "replace columns (", "update columns", "partition column (", "change ...", "cascade", "restrict",
		"add constraint ...", "drop constraint NAME",
		"update statistics set (", "update statistics for column NAME set (", "update statistics for NAME set (",
	})
)

// definition follows a statement that makes, changes or drops a table, a view, or a function of the session.
func (v *vetter) definition(s Span) {
	object, rest, modifiers := s.object()
	made := rest.skip("if", "not", "exists")
	switch {
	case modifiers.has("materialized"):
		v.refuse("a materialized view changes the plans of other users' queries")
	case s.At(0).Is("create", "drop") && modifiers.has("temporary") && (object == "function" || object == "macro"):
	case s.starts("create") && object == "table":
		v.clauses(v.target(made), createTableForms...)
	case s.starts("create") && object == "view":
		v.clauses(v.target(made), createViewForms...)
	case s.starts("drop") && (object == "table" || object == "view"):
		v.clauses(v.target(rest.skip("if", "exists")), "purge")
	case s.starts("alter", "table"):
		v.clauses(v.target(rest), alterTableForms...)
	case s.starts("alter", "view"):
		v.clauses(v.target(rest), append([]string{"as QUERY"}, alterViewForms...)...)
	case s.starts("truncate"):
		v.clauses(v.target(s[1:].skip("table")), "partition (", "columns (", "force")
	case s.starts("analyze", "table"):
		v.clauses(v.target(s[2:]), "partition (", "compute statistics for columns ...", "compute statistics noscan", "compute statistics")
	case s.starts("msck") && s[1:].skip("repair").starts("table"):
		v.clauses(v.target(s.after("table")), "add partitions ...", "drop partitions ...", "sync partitions ...")
	case s.starts("load", "data"):
		v.clauses(s[2:].skip("local"), "inpath STRING overwrite into table TARGET", "inpath STRING into table TARGET",
			"partition (", "inputformat STRING serde STRING")
	default:
		v.unknown(s)
	}
	// The metastore keeps a foreign key with both of its tables.
	for _, level := range s[:len(s)-len(s.definingQuery())].Levels() {
		for i, p := range level {
			if p.Is("references") {
				v.target(level[i+1:])
			}
		}
	}
}

// target notes the table that the span starts with as changed, and returns the rest.
func (v *vetter) target(s Span) Span {
	name, rest := v.names.tableName(s)
	if name.Name == "" || name.Database == "" {
		v.unknown(s)
		return nil
	}
	v.Databases = append(v.Databases, name.Database)
	return rest
}

// clauses refuses a span that is anything but a row of these forms.
func (v *vetter) clauses(s Span, forms ...string) {
	for len(s) > 0 {
		i := slices.IndexFunc(forms, func(form string) bool {
			_, fits := (&vetter{names: v.names}).follow(s, form)
			return fits
		})
		if i < 0 {
			v.unknown(s)
			return
		}
		s, _ = v.follow(s, forms[i])
	}
}

var tokenKinds = map[string]TokenKind{"NUMBER": TokenNumber, "STRING": TokenString, "WRITER": TokenString, "HINT": TokenHint}

// follow takes one form from the front of a span, and reports whether it is there.
func (v *vetter) follow(s Span, form string) (rest Span, fits bool) {
	for part := range strings.FieldsSeq(form) {
		p := s.At(0)
		rest = s.from(1)
		switch part {
		case "...":
			return nil, true
		case "QUERY":
			if fits = s.isQuery(); fits {
				v.query(s)
			}
			return nil, fits
		case "TARGET":
			fits, rest = p.IsName(), v.target(s)
		case "MODEL":
			fits = p.IsName()
			v.Like, rest = v.names.tableName(s)
		case "NAME":
			fits = p.IsName()
		case "PROPERTIES":
			fits = p.Is("(")
			v.properties(p.Inner)
		case "FORMAT":
			fits = p.Is("textfile", "sequencefile", "rcfile", "orc", "orcfile", "parquet", "parquetfile", "avro", "avrofile", "jsonfile")
		case "NUMBER", "STRING", "HINT", "WRITER":
			if fits = p.Kind == tokenKinds[part]; part == "WRITER" && !WritesInPlace(p.Value()) {
				v.refuseToRun("the output format %s may write anywhere", p.Value())
			}
		default:
			fits = p.Is(part)
		}
		if s = rest; !fits {
			return nil, false
		}
	}
	return s, true
}

// WritesInPlace reports whether an output format is one that comes with Hive and writes in its table's folder.
func WritesInPlace(class string) bool { return fileWriter.MatchString(class) }

var (
	fileWriter = regexp.MustCompile(`^org\.apache\.hadoop\.(hive\.ql\.io\.[\w.]+|mapred\.(Text|SequenceFile)OutputFormat)$`)
	// plainProperty matches the table and SerDe properties that only describe a table, or say how its files are written.
	plainProperty = regexp.MustCompile(`^((orc|parquet|serialization|skip|last_modified)[._].*|.*\.delim|avro\.(schema\.\w+|output\.codec)|` +
		`(separator|quote|escape)char|input\.regex(\.case\.insensitive)?|output\.format\.string|timestamp\.formats|` +
		`transactional(_properties)?|no_auto_compaction|bucketing_version|external|translated_to_external|external\.table\.purge|` +
		`auto\.purge|immutable|discover\.partitions|comment|creator|created_at|transient_lastddltime|` +
		`do_not_update_stats|column_stats_accurate|numfiles(erasurecoded)?|numrows|rawdatasize|totalsize)$`)
)

func (v *vetter) properties(s Span) {
	for _, item := range s.Items() {
		switch name := strings.ToLower(item.At(0).Value()); {
		case name == "storage_handler":
			v.refuse("a storage handler hands the table to another system")
		case !plainProperty.MatchString(name) || !item.At(1).Is("=") && len(item) > 1:
			v.refuseToRun("the property %q is not known to be harmless", name)
		}
	}
}
