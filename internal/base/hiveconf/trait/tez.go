package trait

// How Hive chooses the algorithm of a join on Tez. Hive: ConvertJoinMapJoin.
var (
	// WeighsHashTable: the size of an input includes the slots and offsets of its hash table.
	WeighsHashTable = since(3, 0)
	// DiscountsObjects: the size of an input leaves out the overhead of Java's objects for strings, decimals and dates.
	DiscountsObjects = since(4, 0)
	// BigByRows: if every input fits in memory, the big side is the input whose operators handle the most rows, not the
	// input with the most bytes.
	BigByRows = since(2, 0)
	// GatesCrossProducts: the rows of a cross product's small side decide whether it may be a map join. In earlier
	// releases, hive.tez.cartesian-product.enabled forbids that map join.
	GatesCrossProducts = since(4, 0)
	// JoinsCountOnLoans: in LLAP, the memory that other executors lend counts when a join is chosen, and a broadcast that
	// fits beats a bucket map join. In earlier releases that memory counts only when work is shared.
	JoinsCountOnLoans = since(4, 0)
	// ReducersAsBuckets: a join with no bucketed input is tried as a bucket map join, with one bucket for each reducer.
	ReducersAsBuckets = before(4, 0)
	// PartitionsInBucketOrder: the small sides of a bucket map join are spread by their keys in the order of the bucket columns.
	PartitionsInBucketOrder = since(4, 2)
	// BucketsMatchExactly: an input that is bucketed on more columns than the join has keys does not count as bucketed.
	BucketsMatchExactly = since(2, 0)
	// SortMergeNeedsLikeSides: the sides of a sort-merge join must all come from scans, or all from shuffles.
	SortMergeNeedsLikeSides = since(2, 0)
	// SortMergeNeedsPlainSides: no side of a sort-merge join may have two group-bys in its vertex, and all sides must be
	// partitioned in the same way.
	SortMergeNeedsPlainSides = since(4, 0)
)

// Which operators pass on the bucket and sort columns of their input. Hive: OpTraitsRulesProcFactory.
var (
	// BucketsNeedFiles: a table counts as bucketed only if each partition has one file for each bucket, or no file.
	BucketsNeedFiles = before(3, 0)
	// SinkKeepsBuckets: a reduce sink reports the bucket columns of its input, not its own keys.
	SinkKeepsBuckets = since(3, 0)
	// SinkKeepsOnlyKeys: a reduce sink reports only those bucket columns that are among its keys.
	SinkKeepsOnlyKeys = since(4, 0)
	// SelectNeedsFirstBucket: the output of a select that drops the first bucket column is not bucketed.
	SelectNeedsFirstBucket = since(3, 0)
	// SelectNeedsAllBuckets: the output of a select that drops any bucket column is not bucketed.
	SelectNeedsAllBuckets = since(4, 0)
	// WindowsAreBuckets: the output of a window counts as bucketed on the window's partition columns.
	WindowsAreBuckets = since(4, 0)
)

// What Hive does on Tez once the joins are chosen.
var (
	// UnsortedEdges: a shuffle without keys is a CUSTOM_SIMPLE_EDGE, which does not sort. Hive: GenTezUtils.
	UnsortedEdges = since(2, 3)
	// GuessesBucketEdges: the type of a bucket map join's edge does not depend on the vertex that holds the join.
	// Hive: ReduceSinkMapJoinProc.
	GuessesBucketEdges = before(2, 0)
	// ForwardsSortedRows: a reduce sink that sorts can still get a one-to-one edge. Hive: ReduceSinkJoinDeDuplication.
	ForwardsSortedRows = between(3, 0, 4, 0)
	// CountsIdleFilters: joins are converted before unused filters for dynamic pruning are removed, so the rows of those
	// filters count. Hive: SyntheticJoinPredicate.
	CountsIdleFilters = between(2, 0, 3, 0)
	// WeighsSemijoinsLast: semijoin reductions of little benefit are dropped after those that run beside a map join, not
	// before, and each scan keeps only its best one. Hive: TezCompiler.
	WeighsSemijoinsLast = since(4, 0)
	// SharesByTable: shared work finishes one table, reduce sinks included, before it starts the next. It takes a table's
	// scans in the order of a heap, and adds a vertex where two edges would join the same two vertices.
	// Hive: SharedWorkOptimizer.
	SharesByTable = since(4, 0)
	// ComparesPartitions: two lists of the same partitions are equal. In earlier releases they are equal only if they come
	// from one cache entry, whose key is the pruning expression. Hive: Partition.equals, PartitionPruner.
	ComparesPartitions = since(4, 0)
	// TellsMembersApart: shared work takes each member of a union for a vertex of its own, and counts the edges of
	// semijoins. Hive: OperatorGraph.
	TellsMembersApart = since(4, 1)
	// AlwaysAddsUpHashTables: two scans are merged only if the hash tables of their vertices fit together, even where
	// nothing but the scans is merged. Hive: SharedWorkOptimizer.createSharedResultForRoot.
	AlwaysAddsUpHashTables = since(4, 1)
	// TracesBranchesByOperator: a pruning branch depends on the operators that lead to it, those of its own vertex and of
	// other pruning branches too. In earlier releases it depends on all operators of the vertices before its own.
	// Hive: SharedWorkOptimizer.findAscendantOperators.
	TracesBranchesByOperator = since(4, 1)
)

// How Hive estimates the rows and bytes of each operator. Hive: StatsUtils, StatsRulesProcFactory.
var (
	// FoldsNegations: without the CBO too, a filter's NOT moves inwards before the filter is pushed down.
	// Hive: ConstantPropagateProcFactory.foldNegative.
	FoldsNegations = since(2, 1)
	// EstimatesOfHive2, EstimatesOfHive3 and EstimatesOfHive4 each stand for the many small changes that one release made
	// to the formulas. The model's package statistics has each change next to the formula that it replaced.
	EstimatesOfHive2 = since(2, 0)
	EstimatesOfHive3 = since(3, 0)
	EstimatesOfHive4 = since(4, 0)
	// HalvesUncountedLists: IN passes half the rows if the column's distinct values are not counted, as those of dates are
	// not. In 4.0 it passes half for each value.
	HalvesUncountedLists = since(4, 1)
	// InventsDatesUntil2030: the invented span of a date or timestamp ends with 2030, and not with 2024.
	InventsDatesUntil2030 = since(4, 1)
	// SpansIntegersRightly: the invented span of an int is that of an int, and not of a bigint, and the other way round.
	// A comparison with either is estimated without overflow.
	SpansIntegersRightly = since(4, 1)
	// KeepsOptimizersGuess: the scan reuses the column statistics that the cost-based optimizer invented, although the
	// two guess different numbers of rows for the table.
	KeepsOptimizersGuess = since(3, 0)
	// TracksComparedColumns: a filter lowers the number of distinct values only in the columns that it compares, and no
	// column has more distinct values than there are rows. In earlier releases it lowers the number in every column.
	TracksComparedColumns = since(4, 0)
	// SketchesCoarsely: distinct values are counted by a Flajolet-Martin sketch, which is inexact even for a few values.
	// Hive: NumDistinctValueEstimator.
	SketchesCoarsely = between(2, 0, 3, 0)
)
