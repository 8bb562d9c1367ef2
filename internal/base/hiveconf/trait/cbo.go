package trait

// Which queries the cost-based optimizer (CBO) takes. Hive plans the others without it. Hive: CalcitePlanner.
var (
	// OptimizerNeedsJoins: the CBO takes only queries with two joins or more.
	OptimizerNeedsJoins = before(2, 0)
	// CBONeedsStatistics: the CBO gives up if column statistics are missing.
	CBONeedsStatistics = before(2, 0)
	// CBOGuessesStatistics: the CBO reorders joins even without column statistics.
	CBOGuessesStatistics = since(3, 0)
	// CBOTakesNullSafeEqual: the CBO takes a query with <=>.
	CBOTakesNullSafeEqual = since(4, 0)
	// CBOTakesSortBy: the CBO takes a query with SORT BY.
	CBOTakesSortBy = since(4, 0)
	// CBOTakesDistributeBy: the CBO takes a query with DISTRIBUTE BY or CLUSTER BY.
	CBOTakesDistributeBy = since(4, 1)
	// CBOTakesRepeatedColumns: the CBO takes a select list that repeats a column.
	CBOTakesRepeatedColumns = since(4, 0)
	// CBOTakesDistinctWithHaving: the CBO takes SELECT DISTINCT with HAVING.
	CBOTakesDistinctWithHaving = since(4, 0)
	// CBOTakesSemiJoinFilters: the CBO takes a semi join whose ON compares the two sides by more than equalities.
	CBOTakesSemiJoinFilters = since(3, 0)
	// CBORefusesShadowedKeys: the CBO gives up if an alias in the select list is also the name of another, grouped column.
	CBORefusesShadowedKeys = between(2, 0, 3, 0)
	// CBOMistakesSortKeys: if a key of ORDER BY names two columns, the CBO may give up or read an extra column.
	CBOMistakesSortKeys = between(2, 0, 4, 0)
	// CBOSortsByAnything: with the CBO, ORDER BY may name aggregates, and columns that are not selected.
	CBOSortsByAnything = since(3, 0)
)

// Which filters the CBO knows to drop the padded rows of an outer join, which makes the join an inner join.
// Calcite: Strong.
var (
	// NullsRejectedByComparisons: comparisons, IS NOT NULL and AND.
	NullsRejectedByComparisons = since(0, 0)
	// NullsRejectedByArithmetic: also arithmetic, CAST, NOT, LIKE, and functions that take a part of a date.
	NullsRejectedByArithmetic = since(3, 0)
	// NullsRejectedByLists: also IN and BETWEEN.
	NullsRejectedByLists = since(4, 0)
	// NullTestsInOrAreOpaque: an OR with an IS NOT NULL branch is not known to drop padded rows.
	NullTestsInOrAreOpaque = between(3, 0, 4, 1)
)

// How the CBO rewrites joins.
var (
	// DropsNullKeysOfOuterJoins: rows with a NULL key are filtered out of the side that an outer join pads.
	// Hive: HiveJoinAddNotNullRule.
	DropsNullKeysOfOuterJoins = since(4, 0)
	// PinsOnlyUntestedColumns: a column that equals a constant does not count as constant if another condition reads it too.
	// Calcite: ReduceExpressionsRule.predicateConstants.
	PinsOnlyUntestedColumns = between(2, 0, 3, 0)
	// CountsJoinsInCTEsTwice: Hive reads a common table expression once more, to see whether to materialise it. The CBO then
	// orders the sides of a query's only join, as it takes it for two. Hive: SemanticAnalyzer.gatherCTEReferences.
	CountsJoinsInCTEsTwice = since(2, 1)
	// SemiJoinsKeepAllColumns: a semi join that the CBO makes has on its right a subquery with all the columns of the table.
	// Hive: HiveSemiJoinRule.
	SemiJoinsKeepAllColumns = between(2, 0, 4, 0)
	// MakesRangesOfYears: a comparison of year(day) becomes one of the day itself. Calcite: DateRangeRules.
	MakesRangesOfYears = since(4, 0)
	// AnalyzeLiftsStrictChecks: ANALYZE TABLE sets hive.mapred.mode=nonstrict for the rest of its session, so a cross join
	// that the CBO makes is no longer refused. Hive: SemanticAnalyzer.doPhase1.
	AnalyzeLiftsStrictChecks = before(3, 0)
	// ComputesBelowJoins: an expression that reads only one side of a join is computed below the join.
	ComputesBelowJoins = since(4, 0)
	// StrandsJoinFilters: the filters in the ON of an inner join are pushed down only if there is also a WHERE or a simple
	// comparison to push. Hive: HiveFilterJoinRule.
	StrandsJoinFilters = between(2, 0, 3, 0)
	// AlignsJoinKeys: the keys of a join are put in the order that the next operator wants, or else in the order of the
	// left side. Hive: HiveRelColumnsAlignment.
	AlignsJoinKeys = since(2, 0)
	// SemiJoinFiltersAreKeys: each filter in the ON of a semi join becomes a key, and the join is treated as an inner join.
	SemiJoinFiltersAreKeys = before(4, 0)
	// FoldsSemiJoinKeys: such a filter is also applied below the join, and its key is then TRUE on both sides.
	FoldsSemiJoinKeys = between(3, 0, 4, 0)
	// SinksSemiJoins: a semi join moves below the joins that come before it.
	SinksSemiJoins = between(2, 0, 3, 0)
	// SemiJoinsUnderAggregates: a join directly under an aggregation can become a semi join, and a DISTINCT on the right
	// side of a semi join is dropped. Hive: HiveSemiJoinRule.
	SemiJoinsUnderAggregates = since(3, 0)
	// SwapsForSemiJoins: a join can become a semi join even if its grouped side is the left one. Hive: HiveSemiJoinRule.
	SwapsForSemiJoins = since(4, 0)
)

// How the CBO rewrites aggregations and sorts.
var (
	// DropsIdleAggregates: an aggregation is dropped if its input has one row for each key.
	DropsIdleAggregates = since(3, 0)
	// AggregatesBelowJoins: an aggregation moves below a join whose other side has one row for each key.
	// Hive: HiveAggregateJoinTransposeRule.
	AggregatesBelowJoins = since(4, 0)
	// SplitsAverages: avg is computed as sum and count. Hive: HiveAggregateReduceFunctionsRule.
	SplitsAverages = since(3, 0)
	// SplitsGroupedDistincts: several count(DISTINCT) become grouping sets even in a query with GROUP BY.
	// Hive: HiveExpandDistinctAggregatesRule.
	SplitsGroupedDistincts = since(4, 0)
	// GroupsByTrue: constant grouping keys that nothing reads are replaced by TRUE. Hive: HiveRelFieldTrimmer.
	GroupsByTrue = since(4, 0)
	// PullsUpAllConstants: a NULL key is taken out of a sort or an aggregation like any other constant, and a sort by
	// constants alone is dropped. Hive: HiveAggregatePullUpConstantsRule, HiveSortLimitPullUpConstantsRule.
	PullsUpAllConstants = since(3, 0)
	// ProjectsAboveSorts: every ORDER BY gets a projection above it. Hive: CalcitePlanner.
	ProjectsAboveSorts = since(3, 0)
	// LimitsAboveProjects: the LIMIT of an ORDER BY goes above the ORDER BY's projection, so the limit and the sort are
	// separate steps. Hive: CalcitePlanner.
	LimitsAboveProjects = between(3, 0, 4, 0)
	// KeepsSortColumns: the CBO selects the sort columns of a table even if the query does not need them.
	// Hive: HiveRelFieldTrimmer.
	KeepsSortColumns = between(2, 0, 3, 0)
	// SortsLimitedGroups: a GROUP BY that is followed directly by a LIMIT gets a sort. Hive: HiveAggregateSortLimitRule.
	SortsLimitedGroups = since(4, 0)
	// AntiJoinsNeedNotNull: IS NULL makes an anti join only of a column that is never NULL before the join.
	// Hive: HiveAntiSemiJoinRule.
	AntiJoinsNeedNotNull = since(4, 2)
	// SharesScanAliases: all scans of one table get the alias of the first. Hive: HiveTableScan.
	SharesScanAliases = between(2, 0, 2, 3)
	// DropsIdleSorts: a sort or a limit is dropped if its input is known to have few enough rows.
	DropsIdleSorts = since(4, 0)
)

// How the CBO simplifies conditions.
var (
	// MergesRanges: a comparison is dropped if another one implies it. Calcite: RexSimplify.
	MergesRanges = since(3, 0)
	// MakesBetween: a pair of >= and <= becomes BETWEEN. Hive: HivePointLookupOptimizerRule.
	MakesBetween = since(4, 0)
	// KeepsNullTestsOfCasts: a test of CAST(x) for NULL does not become a test of x. Calcite: RexSimplify.
	KeepsNullTestsOfCasts = since(4, 0)
)
