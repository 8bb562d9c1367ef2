package statistics

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/frontend/dialect"
)

func TestFiguresComeFromListedValues(t *testing.T) {
	run := func(first, last int64) *catalog.Distribution {
		return &catalog.Distribution{Complete: true, Runs: []catalog.Run{{First: first, Last: last, Rows: 1}}}
	}
	for _, c := range []struct {
		estimator dialect.Estimator
		rows      int64
		values    *catalog.Distribution
		want      *Figures
	}{
		{dialect.Estimator4, 20, run(-10, 9), &Figures{Distinct: [2]int64{20, 20}, Low: "-10", High: "9", Length: 1.55}},
		{dialect.Estimator2, 20, run(1, 20), &Figures{Distinct: [2]int64{18, 18}, Low: "1", High: "20", Length: 1.55}},
		{dialect.Estimator4, 1000, run(0, 999), &Figures{Distinct: [2]int64{869, 1151}, Low: "0", High: "999", Length: 2.89}},
		{dialect.Estimator4, 20, nil, nil},
	} {
		table := &catalog.Table{Size: catalog.Size{Rows: c.rows, Statistics: &catalog.Statistics{NumRows: c.rows}}}
		metastore := FromValues(&dialect.Tez{TezTraits: dialect.TezTraits{Estimator: c.estimator}})
		got, known := metastore(table, &catalog.Column{Type: "int", Values: c.values})
		assert.Equal(t, c.want, got)
		assert.Equal(t, c.want != nil, known)
	}
}

// The counts are those of compute_stats(column, 16) on Hive 2.3.10.
func TestOldDistinctIsHivesCount(t *testing.T) {
	listed := func(values ...string) *catalog.Distribution {
		d := &catalog.Distribution{Complete: true}
		for _, value := range values {
			d.Counts = append(d.Counts, catalog.Count{Value: value, Rows: 1})
		}
		return d
	}
	for _, c := range []struct {
		typ    string
		values *catalog.Distribution
		want   int64
	}{
		{"int", listed("1", "2", "3", "5", "6", "7"), 5},
		{"double", listed("1.0", "-2.0", "3.5", "0.0"), 5},
		{"string", listed("a", "ab", "", "c", "7"), 4},
		{"int", listed("-5", "0", "70000", "9"), 4},
	} {
		got, ok := OldDistinct(c.values, c.typ)
		assert.True(t, ok)
		assert.Equal(t, c.want, got, c.typ)
	}
	_, ok := OldDistinct(listed("1.5"), "decimal(7,2)")
	assert.False(t, ok)
}
