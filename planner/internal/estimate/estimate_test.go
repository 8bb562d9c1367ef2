package estimate

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/env"
)

// serial returns a table whose columns each hold the numbers from 1 to n.
func serial(n int64) catalog.Table {
	t := catalog.Table{Name: "t", Size: catalog.Size{Rows: n, Bytes: 100, Files: 1}}
	for i, typ := range []string{"bigint", "int", "string"} {
		t.Columns = append(t.Columns, catalog.Column{Name: fmt.Sprint("c", i), Type: typ, Values: &catalog.Distribution{
			MinWidth: 1, MaxWidth: len(fmt.Sprint(n)), MaxCount: 1, Complete: true, Runs: []catalog.Run{{First: 1, Last: n, Rows: 1}},
		}})
	}
	return t
}

// mapOnly returns a plan that passes the table t through some operators into the directory "out".
func mapOnly(sink plan.Sink, operators ...plan.Operator) *plan.Graph {
	s := start(&plan.Operator{Kind: plan.TableScan, Scan: &plan.Scan{Table: "default.t"}}, nil)
	sink.Directory = "out"
	for _, op := range append(operators, plan.Operator{Kind: plan.FileSink, Sink: &sink}) {
		s = s.then(op, nil)
	}
	return &plan.Graph{Stages: []*plan.Stage{{Kind: plan.MapReduce, Vertices: []*plan.Vertex{{Kind: plan.MapVertex, Roots: s.scans}}}}}
}

func filtered(t catalog.Table, predicate string) Range {
	g := mapOnly(plan.Sink{}, plan.Operator{Kind: plan.Filter, Predicate: predicate})
	return New(env.New("4.0.1", nil, nil, catalog.Catalog{t}), g).Intermediate("out", EitherJoin).Rows
}

func TestFilters(t *testing.T) {
	const huge = 1_000_000_000_000
	for _, test := range []struct {
		rows      int64
		predicate string
		want      Range
	}{
		{huge, "((c0 > 10) and (c0 <= 500000000000L))", Exactly(huge/2 - 10)},
		{huge, "(UDFToDouble(c2) < 1000.5D)", Exactly(1000)},
		{huge, "(c2 = '77')", Exactly(1)},
		{100, "((c0 % 7) = 0)", Exactly(14)},
		{100, "(c2 < '2')", Exactly(12)},
		{100, "(c2 like '_0')", Exactly(9)},
		{100, "c2 regexp '^1|x'", Range{0, 100}},
		{100, "((c0 > 20) and (c1 > 30))", Range{50, 70}},
		{100, "((c0 > 20) or (c1 > 90))", Range{80, 90}},
		{100, "((c0 / 0) > 1)", Range{0, 100}},
		// The product wraps around from 22 on.
		{100, "((c1 * 100000000) > 0)", Range{21, 100}},
		{100, "(mystery(c0) = 1)", Range{0, 100}},
		{100, "(c2 > 2020-01-01)", Range{0, 100}},
		{100, `(c2 like '1\%')`, Range{0, 100}},
		{100, "not an expression (", Range{0, 100}},
		{100, "false", Exactly(0)},
	} {
		assert.Equal(t, test.want, filtered(serial(test.rows), test.predicate), test.predicate)
	}
	assertHolds(t, filtered(serial(huge), "((c0 % 2) = 0)"), huge/2, "a remainder, which cannot be tried on every value")
}

func TestSettingsAndFormats(t *testing.T) {
	ints := []string{"bigint"}
	// Each of 100 rows takes a record header, a byte for NULLs and a byte for its value.
	const data = 100 * 18
	for name, test := range map[string]struct {
		sink     plan.Sink
		settings map[string]string
		want     Range
	}{
		"local":          {plan.Sink{Types: ints}, nil, Exactly(96 + data)},
		"cluster":        {plan.Sink{Types: ints}, map[string]string{string(env.Framework): "yarn"}, Range{96 + data, 3*96 + data + 20}},
		"uncombined":     {plan.Sink{Types: ints}, map[string]string{string(env.InputFormat): "HiveInputFormat"}, Range{96 + data, Unbounded}},
		"compressed":     {plan.Sink{Types: ints, Compressed: true}, nil, Range{96, Unbounded}},
		"unknown type":   {plan.Sink{Types: []string{""}}, nil, Range{96 + data - 100, Unbounded}},
		"unknown format": {plan.Sink{Types: ints, Format: "OrcOutputFormat"}, nil, anyCount},
		"text":           {plan.Sink{Types: ints, Format: "HiveIgnoreKeyTextOutputFormat", SerDe: "LazySimpleSerDe"}, nil, Range{100, 3400}},
	} {
		table := serial(100)
		table.Files = 3
		g := mapOnly(test.sink, plan.Operator{Kind: plan.Select, Expressions: []plan.Expression{{Text: "c0"}}, Columns: rowNames[:1]})
		e := New(env.New("4.0.1", nil, test.settings, catalog.Catalog{table}), g)
		assert.Equal(t, test.want, e.Intermediate("out", EitherJoin).Bytes, name)
	}
}

func TestBrokenPlansGiveOpenRanges(t *testing.T) {
	g := mapOnly(plan.Sink{Types: rowTypes})
	g.Stages[0].Vertices[0].Roots[0].Scan = &plan.Scan{Directory: "out"}
	e := New(env.New("4.0.1", nil, nil, nil), g)
	assert.Equal(t, Size{anyCount, anyCount}, e.Intermediate("out", EitherJoin), "a stage that reads its own output")
	assert.Equal(t, Size{anyCount, anyCount}, e.Intermediate("elsewhere", EitherJoin))
	assert.Equal(t, anyCount, e.CommonestKey(0, 0))
	assert.Equal(t, anyCount, e.CommonestKey(9, 0))
}

func TestArithmeticSaturates(t *testing.T) {
	large := Range{2, math.MaxInt64 / 2}
	assert.Equal(t, Range{4, Unbounded}, large.Times(large))
	assert.Equal(t, Range{6, Unbounded}, large.Plus(large).Plus(large))
	assert.Equal(t, Range{}, anyCount.Times(Range{}))
	assert.Equal(t, anyCount, anyCount.less(large))
}

// BenchmarkFilter should take much the same time for each number of rows.
func BenchmarkFilter(b *testing.B) {
	for _, rows := range []int64{1e3, 1e12} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				filtered(serial(rows), "(c0 BETWEEN 10 AND 900 and (c2 <> '5'))")
			}
		})
	}
}

func TestSkewJoinIsOpenOnlyIfAKeyMayBeSkewed(t *testing.T) {
	g := &generator{Rand: rand.New(rand.NewPCG(1, 1)), written: map[string][]row{}, commonest: map[[2]int]int64{}}
	input := func() stream {
		return start(&plan.Operator{Kind: plan.TableScan, Scan: &plan.Scan{Table: "default.t"}}, nil).then(selection("c0", "c1", "c2"), nil)
	}
	j := &plan.Join{Conditions: []plan.Condition{{Type: plan.Inner, Right: 1}}}
	directory := g.joinStage(j, []stream{input(), input()}, [][]int{{0}, {0}}, [3]int{0, 0, 1}, nil).scans[0].Scan.Directory
	for limit, want := range map[string]Range{"1": anyCount, "2": Exactly(96 + 9*21)} {
		settings := map[string]string{string(env.SkewJoinKey): limit}
		e := New(env.New("4.0.1", nil, settings, catalog.Catalog{serial(9)}), &g.graph)
		assert.Equal(t, want, e.Intermediate(directory, SkewJoin).Bytes, limit)
	}
}
