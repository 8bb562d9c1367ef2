package record

import (
	"context"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/warehouse"
	"github.com/hivediff/hivediff/plan/catalog"
)

// standIn makes, with no rows, the table or the partitions that a withheld write would have made, so that the
// statements after it find them. If Hive refuses, those statements will say so.
func (r *Recorder) standIn(ctx context.Context, q *casefile.Query) error {
	if !q.Withheld || r.foreign() && r.scratch == "" {
		return nil
	}
	for _, target := range hiveql.Analyze(q.SQL, q.Database).Targets {
		statement := q.Statement
		statement.Withheld = false
		if statement.SQL = r.addPartition(target); target.Create {
			text, _, err := r.explainAs(ctx, "EXPLAIN", q, q.Settings)
			if err != nil {
				return err
			}
			statement.SQL = hiveql.WithoutQuery(q.SQL, plannedColumns(text, "columns"), plannedColumns(text, "partition columns"))
		}
		if _, err := guardStatement(statement, true); statement.SQL == "" || err != nil && r.foreign() {
			continue
		}
		if _, err := r.Perform(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}

// addPartition returns the statement that adds a target's static partition, or "". A table with sizes has the
// partitions that these name.
func (r *Recorder) addPartition(target hiveql.Target) string {
	var keys []string
	for _, key := range target.Partition {
		if key.Dynamic {
			return ""
		}
		keys = append(keys, hiveql.QuoteName(key.Column)+"="+hiveql.QuoteString(key.Value))
	}
	if len(keys) == 0 || r.hasSizes(target.Table) {
		return ""
	}
	table := target.Table.SQL()
	if r.scratch != "" && target.Table.Database == catalog.DefaultDatabase {
		table = hiveql.QuoteName(target.Table.Name)
	}
	return "ALTER TABLE " + table + " ADD IF NOT EXISTS PARTITION (" + strings.Join(keys, ", ") + ")"
}

// plannedColumns returns, as DDL, a list of columns from the plan of a CREATE TABLE AS SELECT.
func plannedColumns(plan, label string) string {
	_, plan, _ = strings.Cut(plan, "Create Table")
	var columns []catalog.Column
	for line := range strings.Lines(plan) {
		list, ok := strings.CutPrefix(strings.TrimSpace(line), label+": ")
		if !ok {
			continue
		}
		for column := range strings.SplitSeq(list, ", ") {
			at := strings.LastIndexByte(strings.TrimSuffix(column, " with local time zone"), ' ')
			columns = append(columns, catalog.Column{Name: column[:max(at, 0)], Type: column[at+1:]})
		}
		break
	}
	return strings.Join(warehouse.ColumnDefinitions(columns), ", ")
}

// readsSparseFiles reports whether a setup statement would read the rows of a table that has sizes in their place.
func (r *Recorder) readsSparseFiles(s casefile.Statement) bool {
	if len(r.suite.Sizes) == 0 {
		return false
	}
	analysis := hiveql.Analyze(s.SQL, s.Database)
	if !slices.Contains([]string{"analyze", "update", "delete", "merge"}, analysis.Action) {
		return false
	}
	return slices.ContainsFunc(analysis.Reads, r.hasSizes) ||
		slices.ContainsFunc(analysis.Targets, func(t hiveql.Target) bool { return r.hasSizes(t.Table) })
}

func (r *Recorder) hasSizes(name hiveql.TableName) bool {
	return slices.ContainsFunc(r.suite.Sizes, func(row catalog.SizeRow) bool {
		return strings.EqualFold(row.Table, name.String()) || strings.EqualFold(row.Table, name.Name)
	})
}
