package dialect

import (
	"strconv"

	"github.com/hivediff/hivediff/planner/internal/frontend/decline"
)

// Tez holds what matters only where the engine is Tez.
type Tez struct {
	TezTraits
	TezSettings
}

// TezTraits are the ways in which releases differ on Tez, whatever their settings.
type TezTraits struct {
	// Estimator is the version of the rules that estimate rows and bytes.
	Estimator Estimator
	// DeduplicatesLate: shuffles merge after the estimates are made, not before.
	DeduplicatesLate bool
	// KeylessEdgesAreCustom: a shuffle without keys is a CUSTOM_SIMPLE_EDGE.
	KeylessEdgesAreCustom bool
	// UnionsHaveEstimates: the operators of a vertex that feeds a union keep their estimates.
	UnionsHaveEstimates bool
	// ExplainsDetails: EXPLAIN tells which vertex a reduce sink feeds, and where each column comes from.
	ExplainsDetails bool
	// MapsPrunedColumns: a select's map of columns keeps those that were pruned.
	MapsPrunedColumns bool
	// NullOrder is where NULL sorts in ascending order: "a" for first, "z" for last, or "" if EXPLAIN does not tell.
	NullOrder string
	// ExplainsPrunedType: EXPLAIN tells the type of the column by which partitions are pruned.
	ExplainsPrunedType bool
	// WrapsUnions: the parser puts each union in a subquery of its own.
	WrapsUnions bool
	// LimitsShuffles: a shuffle before a LIMIT sends only its first rows.
	LimitsShuffles bool
	// SplitsGroupedDistincts: several count(DISTINCT) become grouping sets even beside GROUP BY.
	SplitsGroupedDistincts bool

	// DropsImpliedNullTests: IS NOT NULL of a column goes where another condition compares the column.
	DropsImpliedNullTests bool
	// ListedEqualities is the fewest equalities in an OR that become IN, or 0.
	ListedEqualities int
	// MergesRanges: the cost-based optimizer drops a comparison that another implies.
	MergesRanges bool
	// MakesBetween: it makes BETWEEN of >= and <=.
	MakesBetween bool
	// KeepsNullTestsOfCasts: it does not test a column for NULL in the place of a CAST of it.
	KeepsNullTestsOfCasts bool
	// ExpandedValues is the length of the longest NOT IN that it turns into inequalities.
	ExpandedValues int
}

// Estimator names a version of Hive's classes StatsUtils and StatsRulesProcFactory.
type Estimator int

// The versions, one for each modelled release.
const (
	Estimator1 Estimator = iota
	Estimator2
	Estimator3
	Estimator4
)

// TezSettings are the modelled settings that act only on Tez. [Tez.read] names each one.
type TezSettings struct {
	ColumnStatistics                  bool
	DeserializationFactor, JoinFactor float32
	// StringLength is the length assumed of a string of which nothing is known.
	StringLength int64
	// SplitBytes and ReducerBytes are the input of one mapper and of one reducer.
	SplitBytes, ReducerBytes int64
	ContainerMegabytes       int64

	RewriteDistinct, RewriteCountDistinct bool
	SortConditions                        bool
	// TopKeys is the largest LIMIT that gets a Top N Key Operator, or 0.
	TopKeys int64

	PrunePartitions bool
	// PruningBytes is the most that the keys which prune partitions may weigh.
	PruningBytes     int64
	ReduceSemijoins  bool
	FiltersInScans   bool
	DistrustExternal bool
	// SemijoinRows is the size of the smallest table that keeps a semijoin reduction.
	SemijoinRows int64
}

// modelledOnTez are the settings whose effect on Tez is known.
var modelledOnTez = map[string]defaults{
	"hive.disable.unsafe.external.table.operations":    since(hive3, on),
	"hive.exec.reducers.bytes.per.reducer":             since(hive1, "256000000"),
	"hive.optimize.countdistinct":                      since(hive3, on),
	"hive.optimize.distinct.rewrite":                   since(hive1, on),
	"hive.optimize.filter.preds.sort":                  since(hive4, on),
	"hive.optimize.topnkey":                            since(hive4, on),
	"hive.optimize.topnkey.max":                        since(hive4, "128"),
	"hive.stats.deserialization.factor":                {"1.0", "1.0", "10.0", "10.0"},
	"hive.stats.fetch.column.stats":                    {off, off, off, on},
	"hive.stats.join.factor":                           since(hive1, "1.1"),
	"hive.stats.max.variable.length":                   since(hive1, "100"),
	"hive.tez.bigtable.minsize.semijoin.reduction":     {"", "1000000", "100000000", "100000000"},
	"hive.tez.container.size":                          since(hive1, "-1"),
	"hive.tez.dynamic.partition.pruning":               since(hive1, on),
	"hive.tez.dynamic.partition.pruning.max.data.size": since(hive1, "104857600"),
	"hive.tez.dynamic.semijoin.reduction":              since(hive2, on),
}

// hadoopOnTez are the settings of Hadoop whose effect on Tez is known.
var hadoopOnTez = map[string]defaults{
	"mapreduce.input.fileinputformat.split.maxsize": since(hive1, "256000000"),
	"mapreduce.map.memory.mb":                       since(hive1, "1024"),
}

// fixedOnTez are the settings that must keep their defaults on Tez, besides those that must on any engine.
var fixedOnTez = map[string]defaults{
	"hive.limit.pushdown.memory.usage":                {"-1.0", "0.1", "0.1", "0.1"},
	"hive.map.aggr.hash.force.flush.memory.threshold": since(hive1, "0.9"),
	"hive.map.aggr.hash.percentmemory":                since(hive1, "0.5"),
	"hive.optimize.point.lookup":                      since(hive2, on),
	"hive.optimize.point.lookup.min":                  {"", "31", "31", "2"},
	"hive.optimize.remove.identity.project":           since(hive1, on),
	"hive.optimize.transform.in.maxnodes":             since(hive4, "16"),
	"hive.stats.correlated.multi.key.joins":           since(hive3, on),
	"hive.stats.estimators.enable":                    since(hive4, on),
	"hive.stats.fetch.partition.stats":                {on, on},
	"hive.stats.filter.in.factor":                     since(hive2, "1.0"),
	"hive.stats.filter.in.min.ratio":                  {"", "", "0.05", "0.0"},
	"hive.stats.filter.range.uniform":                 since(hive4, on),
	"hive.stats.join.ndv.readjustment":                since(hive4, off),
	"hive.stats.kll.enable":                           since(hive4, off),
	"hive.stats.list.num.entries":                     since(hive1, "10"),
	"hive.stats.map.num.entries":                      since(hive1, "10"),
	"hive.stats.ndv.estimate.percent":                 since(hive3, "20.0"),
	"hive.stats.num.nulls.estimate.percent":           since(hive3, "5.0"),
	"hive.stats.use.bitvectors":                       since(hive4, off),
}

func tezTraits(release int) TezTraits {
	return TezTraits{
		Estimator:              Estimator(release),
		DeduplicatesLate:       release >= hive4,
		KeylessEdgesAreCustom:  release >= hive2,
		UnionsHaveEstimates:    release >= hive2,
		NullOrder:              []string{"", "a", "a", "z"}[release],
		LimitsShuffles:         release >= hive2,
		ExplainsPrunedType:     release >= hive2,
		WrapsUnions:            release >= hive2,
		ExplainsDetails:        release >= hive3,
		MapsPrunedColumns:      release < hive4,
		SplitsGroupedDistincts: release >= hive4,
		DropsImpliedNullTests:  release >= hive2,
		ListedEqualities:       []int{0, 31, 31, 2}[release],
		MergesRanges:           release >= hive3,
		MakesBetween:           release >= hive4,
		KeepsNullTestsOfCasts:  release >= hive4,
		ExpandedValues:         []int{0, 0, 0, 16}[release],
	}
}

// read fills in the settings. The function gives "" for one that the release lacks.
func (t *Tez) read(value func(name string) string) (err error) {
	is := func(name string) bool { return value(name) == on }
	number := func(name string) float64 {
		n, failure := strconv.ParseFloat(value(name), 64)
		if failure != nil && value(name) != "" {
			err = &decline.Error{Reason: name + " is not a plain number"}
		}
		return n
	}
	t.TezSettings = TezSettings{
		ColumnStatistics:      is("hive.stats.fetch.column.stats"),
		DeserializationFactor: float32(number("hive.stats.deserialization.factor")),
		JoinFactor:            float32(number("hive.stats.join.factor")),
		StringLength:          int64(number("hive.stats.max.variable.length")),
		SplitBytes:            int64(number("mapreduce.input.fileinputformat.split.maxsize")),
		ReducerBytes:          int64(number("hive.exec.reducers.bytes.per.reducer")),
		ContainerMegabytes:    1024,
		RewriteDistinct:       is("hive.optimize.distinct.rewrite"),
		RewriteCountDistinct:  is("hive.optimize.countdistinct"),
		SortConditions:        is("hive.optimize.filter.preds.sort"),
		PrunePartitions:       is("hive.tez.dynamic.partition.pruning"),
		PruningBytes:          int64(number("hive.tez.dynamic.partition.pruning.max.data.size")),
		ReduceSemijoins:       is("hive.tez.dynamic.partition.pruning") && is("hive.tez.dynamic.semijoin.reduction"),
		FiltersInScans:        is("hive.optimize.index.filter"),
		DistrustExternal:      is("hive.disable.unsafe.external.table.operations"),
		SemijoinRows:          int64(number("hive.tez.bigtable.minsize.semijoin.reduction")),
	}
	if is("hive.optimize.topnkey") {
		t.TopKeys = int64(number("hive.optimize.topnkey.max"))
	}
	for _, name := range []string{"mapreduce.map.memory.mb", "hive.tez.container.size"} {
		if megabytes := int64(number(name)); megabytes > 0 {
			t.ContainerMegabytes = megabytes
		}
	}
	return err
}
