package trait

// How Hive reads a query and builds its operators. Hive: SemanticAnalyzer.
var (
	// DecimalLiterals: 1.5 is a decimal, not a double.
	DecimalLiterals = since(2, 0)
	// DistrustsDecimalText: strict type checks refuse to compare a decimal with a string, as they refuse to compare a
	// bigint with a string or a double.
	DistrustsDecimalText = since(4, 0)
	// RowIsDeletedColumn: a table scan has a fourth virtual column, ROW__IS__DELETED. Hive: VirtualColumn.
	RowIsDeletedColumn = since(4, 0)
	// UnionAliasHasTwoUnderscores: the subquery that the parser makes of a UNION ALL is __u1, and not _u1.
	UnionAliasHasTwoUnderscores = since(4, 0)
	// RenamesBlockOfUnion: in the full alias of a union's branch, the enclosing block has the branch's suffix too, as in
	// null-subquery1:u-subquery1:t. Hive: SemanticAnalyzer.doPhase1QBExpr.
	RenamesBlockOfUnion = before(3, 0)
	// WrapsUnions: the parser puts each union in a subquery of its own.
	WrapsUnions = since(2, 0)
	// CaseSensitiveJoinKeys: a join on a.k does not merge with a join on A.k.
	CaseSensitiveJoinKeys = before(2, 0)
	// ResidualJoinConditions: ON may hold conditions other than equalities and filters on one side.
	ResidualJoinConditions = since(2, 0)
	// MergesCrossJoins: an inner join without keys can merge with another join.
	MergesCrossJoins = since(2, 0)
	// KeysCrossOuterJoins: an equality in WHERE or ON becomes a key of an earlier join, even of an outer join.
	KeysCrossOuterJoins = before(2, 0)
	// ResidualSemiJoinsStayApart: a semi join does not merge with another join if either has a residual condition.
	ResidualSemiJoinsStayApart = since(3, 0)
	// GathersOnCreate: CREATE TABLE AS SELECT gathers column statistics, as INSERT does.
	// Hive: ColumnStatsAutoGatherContext.
	GathersOnCreate = since(4, 0)
)

// How Hive rewrites operators, with or without the cost-based optimizer.
var (
	// KeepsMixedFilters: a filter that has a condition on several sources stays whole, and copies of its other conditions
	// are pushed down. Hive: PredicatePushDown.
	KeepsMixedFilters = before(2, 0)
	// LosesFiltersOnMovedJoins: if merging moves a join past another join, a filter on the moved join's source is lost.
	LosesFiltersOnMovedJoins = before(2, 0)
	// PushesThroughFunctions: a condition on a computed column moves below the select that computes the column.
	// Hive: PredicatePushDown.
	PushesThroughFunctions = since(4, 0)
	// FollowsEqualColumns: if an earlier join equates a column with a join key, a condition on that column also applies
	// to the key. Hive: PredicateTransitivePropagate.
	FollowsEqualColumns = since(4, 0)
	// ConstantsLeaveSubqueries: a column that is constant in a subquery is also constant in the outer query.
	// Hive: ConstantPropagate.
	ConstantsLeaveSubqueries = since(2, 0)
	// PinsBoundedStrings: a varchar or char column that equals a constant is replaced by the constant, as columns of other
	// types are. Hive: ConstantPropagate.
	PinsBoundedStrings = since(4, 0)
	// DropsImpliedNullTests: IS NOT NULL is dropped if another condition compares the same column.
	DropsImpliedNullTests = since(2, 0)
	// NarrowsGroups: a select is added after a group-by, to drop the columns that the next filter does not need.
	// Hive: ColumnPruner.
	NarrowsGroups = since(2, 0)
	// OrdersColumnsByNeed: a select that loses columns puts the remaining ones in the order in which they are used.
	// Hive: ColumnPruner.
	OrdersColumnsByNeed = before(3, 0)
	// LooseDeduplication: two shuffles can merge whatever their sort directions, and across a map-side aggregation. Of two
	// sorts in a row, the first is dropped. Hive: ReduceSinkDeDuplication.
	LooseDeduplication = since(2, 0)
	// DeduplicatesLate: on Tez, shuffles merge after the estimates are made, not before. Hive: TezCompiler.
	DeduplicatesLate = since(4, 0)
	// LimitsShuffles: a shuffle before a LIMIT sends only its first rows. Hive: LimitPushdownOptimizer.
	LimitsShuffles = since(2, 0)
	// PushesLimits: a LIMIT without ORDER BY is copied to the left side of a left outer join.
	PushesLimits = since(4, 0)
	// SortsDynamicPartitions: estimates decide whether rows are sorted before they are written to dynamic partitions.
	// Hive: SortedDynPartitionOptimizer.
	SortsDynamicPartitions = since(4, 0)
	// StatisticsSkipExternalTables: a query on an external table is never answered from statistics. Hive: StatsOptimizer.
	StatisticsSkipExternalTables = since(3, 0)
)
