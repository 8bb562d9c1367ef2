package statistics

import (
	"math"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/planner/internal/colstats"
	"github.com/hivediff/hivediff/planner/internal/scalar"
)

// column is what Hive believes of a column. Hive: ColStatistics.
type column struct {
	typ scalar.Type
	// length is that of an average value. Of a string, it counts only the characters.
	length                         float64
	distinct, nulls, trues, falses int64
	// span is nil where the least and greatest values are not known.
	span *span
	// invented reports that the metastore has no statistics of the column.
	invented bool
	// unique reports that Hive takes the column for a primary key.
	unique bool
	// filtered reports that a filter has named the column.
	filtered bool
}

type span struct{ low, high number }

// number is a bound as Java would give it, either as a long or as a double.
type number struct {
	whole int64
	real  float64
}

func wholeNumber(n int64) number  { return number{n, float64(n)} }
func realNumber(x float64) number { return number{truncate(x), x} }

func wholeSpan(low, high int64) *span  { return &span{wholeNumber(low), wholeNumber(high)} }
func realSpan(low, high float64) *span { return &span{realNumber(low), realNumber(high)} }

// length returns the length that Hive assumes for a value of a type.
func (s *estimator) length(t scalar.Type) int64 {
	length, ok := colstats.Length(t, s.StringLength)
	if !ok {
		s.distrust(hiveql.Pos{}, "the width of a value whose type the model does not know")
	}
	return length
}

// lengthIfKnown is like length, but gives NaN for a type that is not known. That matters only once it is weighed.
func (s *estimator) lengthIfKnown(t scalar.Type) float64 {
	if length, ok := colstats.Length(t, s.StringLength); ok {
		return float64(length)
	}
	return math.NaN()
}

// weigh returns the bytes of some rows. Hive: StatsUtils.getDataSizeFromColumnStats.
func (s *estimator) weigh(rows int64, columns map[string]column) (bytes int64) {
	if rows <= 0 {
		return 0
	}
	if len(columns) == 0 && s.has(trait.EstimatesOfHive2) {
		return rows * colstats.ReferenceBytes
	}
	for _, c := range columns {
		if math.IsNaN(c.length) {
			s.length(c.typ)
		}
		values := rows - c.nulls
		if c.nulls > 0 && s.has(trait.EstimatesOfHive2) {
			values++
		}
		width := colstats.Footprint(c.typ, round(c.length))
		if base := c.typ.Base(); base == scalar.Timestamp || base == scalar.Date || base == scalar.Decimal {
			width = colstats.FixedBytes[base]
		}
		bytes = plus(bytes, scaled(values, float64(width)))
	}
	return bytes
}

// The shares of an invented column's rows that are distinct, and NULL.
const distinctPercent, nullPercent = 20, 5

// invent makes up statistics of a column that has none. Hive: StatsUtils.estimateColStats.
func (s *estimator) invent(t scalar.Type, length, rows int64) column {
	share := func(percent float32) int64 { return truncate(float64(float32(rows)*percent) / 100) }
	c := column{typ: t, length: float64(length), distinct: max(1, share(distinctPercent)), nulls: min(rows, share(nullPercent)), invented: true}
	lastDay, lastSecond := int64(20089), int64(1735689599)
	if s.has(trait.InventsDatesUntil2030) {
		lastDay, lastSecond = 22279, 1924991999
	}
	switch t.Base() {
	case "tinyint":
		c.span = wholeSpan(math.MinInt8, math.MaxInt8)
	case "smallint":
		c.span = wholeSpan(math.MinInt16, math.MaxInt16)
	case scalar.Int, scalar.BigInt:
		// Before 4.1, Hive mixes these two up. Cut to 32 bits, an int's span then runs from 0 to -1.
		if c.span = wholeSpan(math.MinInt64, math.MaxInt64); (t == scalar.Int) == s.has(trait.SpansIntegersRightly) {
			c.span = wholeSpan(math.MinInt32, math.MaxInt32)
		}
	case "float", scalar.Decimal:
		c.span = realSpan(math.SmallestNonzeroFloat32, math.MaxFloat32)
	case scalar.Double:
		c.span = realSpan(math.SmallestNonzeroFloat64, math.MaxFloat64)
	case scalar.Boolean:
		c.distinct, c.trues, c.falses = 2, max(1, rows/2), max(1, rows/2)
	case scalar.Date:
		if c.span = wholeSpan(0, 25201); s.has(trait.EstimatesOfHive4) {
			c.span = wholeSpan(10593, lastDay)
		}
	case scalar.Timestamp:
		if s.has(trait.EstimatesOfHive4) {
			c.span = wholeSpan(915148800, lastSecond)
		}
	}
	return c
}
