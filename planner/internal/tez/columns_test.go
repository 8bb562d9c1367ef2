package tez

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hivediff/hivediff/plan"
)

func TestOnlyAWideningCastKeepsItsColumnsStatistics(t *testing.T) {
	const rows = 30
	given := columns{"k": {kind: "int", nulls: 7, distinct: 40, partitions: 2}}
	for _, c := range []struct {
		text, kind      string
		nulls, distinct int64
	}{
		{"UDFToLong(k)", "bigint", 7, 40},
		{"UDFToDouble(k)", "double", 7, 40},
		{"CAST( k AS decimal(10,0))", "decimal(10,0)", 7, 40},
		{"CAST( k AS STRING)", "string", 7, 40},
		{"UDFToShort(k)", "smallint", 0, rows},
		{"UDFToLong((k + 1))", "bigint", 0, rows},
	} {
		got := given.computed([]string{"_col0"}, []plan.Expression{{Text: c.text, Type: c.kind}}, rows)
		assert.Equal(t, columns{"_col0": {kind: c.kind, nulls: c.nulls, distinct: c.distinct, partitions: 2}}, got, c.text)
	}
}
