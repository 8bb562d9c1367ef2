package release

// Tez says which variant of each rule of Tez a release has. Where a rule has a switch, the defaults say it.
type Tez struct {
	// WeighsHashTable: an input's size includes the slots and offsets of its hash table.
	WeighsHashTable bool
	// DiscountsObjects: that size leaves out what Java's objects add to strings, decimals and dates.
	DiscountsObjects bool
	// OptimizerNeedsJoins: the cost-based optimiser leaves alone a query with fewer than two joins.
	OptimizerNeedsJoins bool
	// KeepsOptimizersGuess: column statistics that the cost-based optimiser has made up are used again, though it
	// guesses a table's rows otherwise than the scan does.
	KeepsOptimizersGuess bool
	// TracksComparedColumns: a filter takes distinct values only from the columns that it compares, and no column has
	// more of them than there are rows. Otherwise it takes them from all.
	TracksComparedColumns bool
	// SketchesCoarsely: even a few distinct values are not counted exactly.
	SketchesCoarsely bool
	// BigByRows: where all inputs fit, the one with most rows on its way is big, not the one with most bytes.
	BigByRows bool
	// UnsortedEdges: a shuffle without keys is not sorted.
	UnsortedEdges bool
	// GatesCrossProducts: a cross product's rows decide whether it may be a map join. Otherwise the switch of
	// cross product edges forbids it.
	GatesCrossProducts bool

	// ReducersAsBuckets: a join with no bucketed input is tried as if each of its reducers were a bucket.
	ReducersAsBuckets bool
	// BucketsNeedFiles: a table counts as bucketed only if each partition has one file for each bucket, or none.
	BucketsNeedFiles bool
	// GuessesBucketEdges: the edge of a bucket map join does not go by the vertex that the join is in.
	GuessesBucketEdges bool
	// BucketsMatchExactly: rows bucketed on more columns than the join has keys do not qualify.
	BucketsMatchExactly bool
	// SinkKeepsBuckets: a reduce sink claims the bucket columns of its input, not its own keys.
	SinkKeepsBuckets bool
	// SinkKeepsOnlyKeys: it claims only those that are among its keys.
	SinkKeepsOnlyKeys bool
	// Selects says what a select that drops a bucket column leaves of the others.
	Selects SelectRule
	// KeepsSortColumns: the cost-based optimiser selects a table's sort columns, needed or not.
	KeepsSortColumns bool
	// WindowsAreBuckets: a window's output counts as bucketed on its partition columns.
	WindowsAreBuckets bool
	// SortMergeNeedsLikeSides: the sides of a sort-merge join all come from scans, or all from shuffles.
	SortMergeNeedsLikeSides bool
	// SortMergeNeedsPlainSides: no side has two group-bys in its vertex, and all are partitioned in one manner.
	SortMergeNeedsPlainSides bool

	// ForwardsSortedRows: a sink that sorts can still be given a one-to-one edge.
	ForwardsSortedRows bool
	// CountsIdleFilters: joins are converted while the filters that were made for dynamic pruning are still there.
	CountsIdleFilters bool
	// WeighsSemijoinsLast: semijoins of little benefit are dropped after those beside map joins, not before, and only
	// the best one into a scan is kept.
	WeighsSemijoinsLast bool
	// SharesByTable: shared work finishes one table, sinks included, before the next, takes the scans of a table in
	// the order of a heap, and gives each of two edges between the same vertices a vertex of its own.
	SharesByTable bool
}

// SelectRule is a variant of what a select does to bucket columns.
type SelectRule int

// The variants.
const (
	KeepsAnyBuckets SelectRule = iota
	NeedsFirstBucket
	NeedsAllBuckets
)

func tezOf1() Tez {
	return Tez{ReducersAsBuckets: true, BucketsNeedFiles: true, OptimizerNeedsJoins: true, GuessesBucketEdges: true}
}

func tezOf2() Tez {
	t := tezOf1()
	t.BigByRows, t.UnsortedEdges, t.BucketsMatchExactly, t.SortMergeNeedsLikeSides = true, true, true, true
	t.KeepsSortColumns, t.CountsIdleFilters, t.SketchesCoarsely = true, true, true
	t.OptimizerNeedsJoins, t.GuessesBucketEdges = false, false
	return t
}

func tezOf3() Tez {
	t := tezOf2()
	t.WeighsHashTable, t.SinkKeepsBuckets, t.ForwardsSortedRows = true, true, true
	t.Selects, t.KeepsSortColumns, t.CountsIdleFilters = NeedsFirstBucket, false, false
	t.BucketsNeedFiles, t.KeepsOptimizersGuess, t.SketchesCoarsely = false, true, false
	return t
}

func tezOf4() Tez {
	t := tezOf3()
	t.ReducersAsBuckets, t.ForwardsSortedRows = false, false
	t.DiscountsObjects, t.GatesCrossProducts, t.WeighsSemijoinsLast, t.SharesByTable = true, true, true, true
	t.TracksComparedColumns = true
	t.SinkKeepsOnlyKeys, t.Selects, t.WindowsAreBuckets, t.SortMergeNeedsPlainSides = true, NeedsAllBuckets, true, true
	return t
}
