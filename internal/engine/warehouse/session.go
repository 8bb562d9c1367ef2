package warehouse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan/catalog"
)

// run executes statements in order. An error starts with the statement that failed.
func run(ctx context.Context, session hive.Session, statements ...string) error {
	for _, sql := range statements {
		if _, err := session.Exec(ctx, sql); err != nil {
			return failed(sql, err)
		}
	}
	return nil
}

// cells returns a statement's rows as text. NULL is empty.
func cells(ctx context.Context, session hive.Session, sql string) ([][]string, error) {
	rows, _, err := session.Rows(ctx, sql)
	texts := func(row hive.Row) []string {
		return lists.Map(row, func(value hive.Value) string { return value.Text })
	}
	return lists.Map(rows, texts), failed(sql, err)
}

// Lines returns the first field of each of a statement's rows.
func Lines(ctx context.Context, session hive.Session, sql string) ([]string, error) {
	rows, err := cells(ctx, session, sql)
	return lists.Map(rows, func(row []string) string { return cell(row, 0) }), err
}

func cell(row []string, i int) string {
	if i >= len(row) {
		return ""
	}
	return strings.TrimSpace(row[i])
}

func failed(sql string, err error) error {
	if err == nil {
		return nil
	}
	if start, _, long := strings.Cut(sql, "\n"); long || len(sql) > 120 {
		sql = fmt.Sprintf("%.100s ...", start)
	}
	return fmt.Errorf("%s: %w", sql, err)
}

// refused reports whether Hive answered with an error, after which the session is still good.
func refused(err error) bool {
	_, ok := errors.AsType[*hive.StatementError](err)
	return ok
}

// unlessRefused keeps only the errors that end the session.
func unlessRefused(err error) error {
	if refused(err) {
		return nil
	}
	return err
}

// withSettings does work under other settings, and then puts back the session's own. It passes over
// a setting that the release lacks, or that the server does not let users change.
func withSettings(ctx context.Context, session hive.Session, settings hiveconf.Settings, work func() error) (err error) {
	var undo []string
	defer func() { err = cmp.Or(err, run(ctx, session, undo...)) }()
	for _, name := range settings.Names() {
		answer, err := Lines(ctx, session, "SET "+name)
		if unlessRefused(err) != nil {
			return err
		}
		old, defined := strings.CutPrefix(strings.Join(answer, ""), name+"=")
		if !defined || old == settings[name] {
			continue
		}
		if err := run(ctx, session, "SET "+name+"="+settings[name]); err == nil {
			undo = append(undo, "SET "+name+"="+old)
		} else if !refused(err) {
			return err
		}
	}
	return work()
}

// count reads a figure that Hive prints. One that is absent or negative is catalog.Unknown.
func count(text string) int64 {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || n < 0 {
		return catalog.Unknown
	}
	return n
}

// PartitionClause returns " PARTITION (a='1', b='2')", or nothing for no values.
func PartitionClause(t *catalog.Table, values []string) string {
	if len(values) == 0 {
		return ""
	}
	pairs := make([]string, len(values))
	for i, value := range values {
		pairs[i] = hiveql.QuoteName(t.PartitionColumns[i].Name) + "=" + hiveql.QuoteString(value)
	}
	return " PARTITION (" + strings.Join(pairs, ", ") + ")"
}

// everyPartition returns " PARTITION (a, b)", or nothing for a table that has no partition columns.
func everyPartition(t *catalog.Table) string {
	if len(t.PartitionColumns) == 0 {
		return ""
	}
	return " PARTITION (" + lists.Commas(t.PartitionColumns, func(c catalog.Column) string { return hiveql.QuoteName(c.Name) }) + ")"
}

// NameOf returns a table's name with its database.
func NameOf(t *catalog.Table) hiveql.TableName {
	database, _, _ := strings.Cut(t.QualifiedName(), ".")
	return hiveql.TableName{Database: database, Name: t.Name}
}

// SQLName returns a table's name in quotes, with its database.
func SQLName(t *catalog.Table) string { return NameOf(t).SQL() }

// callJava calls a static method in the server, given the class, the method and its arguments. One that throws gives NULL.
func callJava(ctx context.Context, session hive.Session, call []string) (string, error) {
	answer, err := Lines(ctx, session, "SELECT reflect("+lists.Commas(call, hiveql.QuoteString)+")")
	return strings.Join(answer, ""), err
}
