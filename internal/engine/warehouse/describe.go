package warehouse

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan/catalog"
)

// maxDescribed is the most partitions of one table that Describe asks about, as each may take a statement.
// Those of a larger table have their files' sizes, and statistics that are catalog.Unknown.
const maxDescribed = 1000

// Describe returns the facts of the named tables and views, and of the tables behind those views, in the order
// of their qualified names. A name is "table" or "database.table"; one that names nothing is left out.
// Rows are catalog.Unknown, and there are no distributions: see Profile. It takes up to a statement for each
// column, and on a user's server one for each partition, so its result is worth keeping until the next write.
func Describe(ctx context.Context, session hive.Session, currentDatabase string, names []string) (catalog.Catalog, error) {
	facts, err := DescribeSizes(ctx, session, currentDatabase, names)
	for i := 0; i < len(facts) && err == nil; i++ {
		facts[i].ColumnStatistics, err = hasColumnStatistics(ctx, session, &facts[i], facts[i].Columns)
	}
	return facts, err
}

// DescribeSizes is [Describe] without the question for column statistics.
func DescribeSizes(ctx context.Context, session hive.Session, currentDatabase string, names []string) (catalog.Catalog, error) {
	qualified := lists.Map(names, func(name string) hiveql.TableName { return qualify(currentDatabase, name) })
	tables, err := Inspect(ctx, session, qualified, maxDescribed)
	if err != nil {
		return nil, err
	}
	facts := lists.Map(tables, func(t *Table) catalog.Table { return t.Table })
	slices.SortFunc(facts, func(a, b catalog.Table) int { return cmp.Compare(a.QualifiedName(), b.QualifiedName()) })
	return facts, nil
}

func qualify(currentDatabase, name string) hiveql.TableName {
	if database, table, ok := strings.Cut(name, "."); ok {
		currentDatabase, name = database, table
	}
	return hiveql.TableName{Database: strings.ToLower(cmp.Or(currentDatabase, catalog.DefaultDatabase)), Name: strings.ToLower(name)}
}

// Inspect returns the named tables and views with their sizes, each view after the tables that it reads.
// It reads the statistics of a table's partitions only if there are at most partitionLimit.
func Inspect(ctx context.Context, session hive.Session, names []hiveql.TableName, partitionLimit int) ([]*Table, error) {
	var tables []*Table
	seen := map[hiveql.TableName]bool{}
	var visit func(names []hiveql.TableName) error
	visit = func(names []hiveql.TableName) error {
		for _, name := range names {
			if seen[name] {
				continue
			}
			seen[name] = true
			t, err := define(ctx, session, name)
			switch {
			case isMissing(err):
				continue
			case err != nil:
			case t.IsView():
				if err = completeView(ctx, session, t); err == nil {
					err = visit(hiveql.Analyze(t.View, name.Database).Reads)
				}
			default:
				err = measure(ctx, session, t, partitionLimit)
			}
			if err != nil {
				return err
			}
			tables = append(tables, t)
		}
		return nil
	}
	return tables, visit(names)
}

// define reads a table's definition. A name with no database is in the session's.
func define(ctx context.Context, session hive.Session, name hiveql.TableName) (*Table, error) {
	quoted := hiveql.QuoteName(name.Name)
	if name.Database != "" {
		quoted = name.SQL()
	}
	rows, err := cells(ctx, session, "DESCRIBE FORMATTED "+quoted)
	if err != nil {
		return nil, err
	}
	t := readFormatted(rows)
	t.Name = name.Name
	if t.Type == "" {
		return nil, fmt.Errorf("DESCRIBE FORMATTED %s gave no table type; set hive.ddl.output.format=text", quoted)
	}
	return t, nil
}

// isMissing reports whether Hive knows no such table or database, or could have none of that name.
func isMissing(err error) bool {
	return refused(err) && slices.ContainsFunc(
		[]string{"Table not found", "Database does not exist", "Invalid table name", "not a valid object name"},
		func(phrase string) bool { return strings.Contains(err.Error(), phrase) })
}

// completeView reads a view's text again, as JSON if the server allows, since rows lose what follows a tab.
func completeView(ctx context.Context, session hive.Session, t *Table) error {
	if err := run(ctx, session, "SET hive.ddl.output.format=json"); err != nil {
		return unlessRefused(err)
	}
	answer, err := Lines(ctx, session, "DESCRIBE EXTENDED "+SQLName(&t.Table))
	var described struct {
		TableInfo struct{ ViewExpandedText string }
	}
	if json.Unmarshal([]byte(strings.Join(answer, "")), &described) == nil {
		t.View = cmp.Or(described.TableInfo.ViewExpandedText, t.View)
	}
	return cmp.Or(unlessRefused(err), run(ctx, session, "SET hive.ddl.output.format=text"))
}

// listPartitions returns a table's partitions, with their values alone.
func listPartitions(ctx context.Context, session hive.Session, t *catalog.Table) ([]catalog.Partition, error) {
	if len(t.PartitionColumns) == 0 {
		return nil, nil
	}
	names, err := Lines(ctx, session, "SHOW PARTITIONS "+SQLName(t))
	var partitions []catalog.Partition
	for _, name := range names {
		values, ok := t.PartitionValues(name)
		if !ok {
			return nil, fmt.Errorf("partition %q does not fit the partition columns of %s", name, t.QualifiedName())
		}
		partitions = append(partitions, catalog.Partition{Values: values})
	}
	return partitions, err
}

func definePartition(ctx context.Context, session hive.Session, t *catalog.Table, values []string) (*Table, error) {
	rows, err := cells(ctx, session, "DESCRIBE FORMATTED "+SQLName(t)+PartitionClause(t, values))
	return readFormatted(rows), err
}

// askOfPartitions calls a method of the Java class hivediff.Partitions for a table.
func askOfPartitions(ctx context.Context, session hive.Session, method string, t *catalog.Table, more ...string) (answer string, err error) {
	err = withSettings(ctx, session, fetchOnly, func() (err error) {
		answer, err = callJava(ctx, session, append([]string{"hivediff.Partitions", method, NameOf(t).Database, t.Name}, more...))
		return err
	})
	return answer, err
}

// definePartitions returns the locations and statistics of a table's partitions, by their names, with one question.
// Only a server that hivediff started can answer it; from any other the result is empty.
func definePartitions(ctx context.Context, session hive.Session, t *catalog.Table) (map[string]*Table, error) {
	const mark = "system:hivediff.root"
	answer, err := Lines(ctx, session, "SET "+mark)
	if t.Temporary || !strings.HasPrefix(strings.Join(answer, ""), mark+"=") {
		return nil, unlessRefused(err)
	}
	text, err := askOfPartitions(ctx, session, "describe", t)
	if err != nil {
		return nil, unlessRefused(err)
	}
	words := strings.Split(text, " ")
	for i := range words {
		if words[i], err = url.QueryUnescape(words[i]); err != nil {
			return nil, err
		}
	}
	defined := map[string]*Table{}
	for row := range slices.Chunk(words, 4) {
		if len(row) < 4 {
			break
		}
		if defined[row[0]] == nil {
			defined[row[0]] = &Table{Location: row[1], Parameters: map[string]string{}}
		}
		defined[row[0]].Parameters[row[2]] = row[3]
	}
	for _, partition := range defined {
		partition.Statistics = statistics(partition.Parameters)
	}
	return defined, nil
}
