package env

import "slices"

// Setting is the name of a setting.
type Setting string

// defined has the settings below.
var defined []Setting

func define(name Setting) Setting {
	defined = append(defined, name)
	return name
}

// Settings returns the settings that the physical rules read.
func Settings() []Setting { return slices.Clone(defined) }

// The settings of map joins.
var (
	ConvertJoin           = define("hive.auto.convert.join")
	NoConditionalTask     = define("hive.auto.convert.join.noconditionaltask")
	NoConditionalTaskSize = define("hive.auto.convert.join.noconditionaltask.size")
	SmallTableSize        = define("hive.mapjoin.smalltable.filesize")
	UseNonStaged          = define("hive.auto.convert.join.use.nonstaged")
	SortMergeToMapJoin    = define("hive.auto.convert.sortmerge.join.to.mapjoin")
)

// The settings of what Hive rewrites before it cuts a query into MapReduce stages.
var (
	IgnoreMapJoinHint = define("hive.ignore.mapjoin.hint")
	SortedMerge       = define("hive.optimize.bucketmapjoin.sortedmerge")
	KeepBuckets       = define("hive.optimize.bucketingsorting")
	MinReducers       = define("hive.optimize.reducededuplication.min.reducer")
	SkewedGroups      = define("hive.groupby.skewindata")
	SplitSkewedTables = define("hive.optimize.skewjoin.compiletime")
	MergeMapFiles     = define("hive.merge.mapfiles")
	MergeORCStripes   = define("hive.merge.orcfile.stripe.level")
	MergeRCFileBlocks = define("hive.merge.rcfile.block.level")
)

// The settings of skew joins.
var (
	SkewJoin    = define("hive.optimize.skewjoin")
	SkewJoinKey = define("hive.skewjoin.key")
)

// The settings of fetch conversion.
var (
	FetchConversion   = define("hive.fetch.task.conversion")
	FetchThreshold    = define("hive.fetch.task.conversion.threshold")
	FetchCaching      = define("hive.fetch.task.caching")
	PredicatePushdown = define("hive.optimize.ppd")
)

// Other settings.
var (
	Engine                = define("hive.execution.engine")
	DefaultHandler        = define("hive.default.storage.handler.class")
	RearrangeStages       = define("hive.stageid.rearrange")
	EnforceBucketing      = define("hive.enforce.bucketing")
	EnforceSorting        = define("hive.enforce.sorting")
	Correlation           = define("hive.optimize.correlation")
	MergeAverageSize      = define("hive.merge.smallfiles.avgsize")
	InputFormat           = define("hive.input.format")
	CompressIntermediates = define("hive.exec.compress.intermediate")
	Framework             = define("mapreduce.framework.name")
	MaxSplitSize          = define("mapreduce.input.fileinputformat.split.maxsize")
	// OldMaxSplitSize is Hadoop's former name for MaxSplitSize, which it still accepts.
	OldMaxSplitSize = define("mapred.max.split.size")
	// AggregationCheck is the number of rows after which a map-side aggregation may give up.
	AggregationCheck = define("hive.groupby.mapaggr.checkinterval")
	AutoReducers     = define("hive.tez.auto.reducer.parallelism")
)

// The settings of joins on Tez.
var (
	LoadFactor            = define("hive.hashtable.loadfactor")
	FastHashTable         = define("hive.vectorized.execution.mapjoin.native.fast.hashtable.enabled")
	MaxEntries            = define("hive.auto.convert.join.hashtable.max.entries")
	MaxShuffleSize        = define("hive.auto.convert.join.shuffle.max.size")
	BucketMapJoin         = define("hive.convert.join.bucket.mapjoin.tez")
	SortMergeJoin         = define("hive.auto.convert.sortmerge.join")
	SortMergeInReducers   = define("hive.auto.convert.sortmerge.join.reduce.side")
	SortMergePolicy       = define("hive.auto.convert.sortmerge.join.bigtable.selection.policy")
	PartitionedHashJoin   = define("hive.optimize.dynamic.partition.hashjoin")
	FullOuterMapJoin      = define("hive.mapjoin.full.outer")
	OptimizedHashTable    = define("hive.mapjoin.optimized.hashtable")
	HybridHashTable       = define("hive.mapjoin.hybridgrace.hashtable")
	NativeMapJoin         = define("hive.vectorized.execution.mapjoin.native.enabled")
	DistrustExternal      = define("hive.disable.unsafe.external.table.operations")
	CrossProductEdges     = define("hive.tez.cartesian-product.enabled")
	CrossProductRows      = define("hive.xprod.mapjoin.small.table.rows")
	CheckCrossProducts    = define("hive.exec.check.crossproducts")
	BytesPerReducer       = define("hive.exec.reducers.bytes.per.reducer")
	MaxReducers           = define("hive.exec.reducers.max")
	Reducers              = define("mapreduce.job.reduces")
	OldReducers           = define("mapred.reduce.tasks")
	ExecutionMode         = define("hive.execution.mode")
	CostBasedOptimizer    = define("hive.cbo.enable")
	ExtendedCostModel     = define("hive.cbo.costmodel.extended")
	Vectorize             = define("hive.vectorized.execution.enabled")
	FetchColumnStats      = define("hive.stats.fetch.column.stats")
	EstimateStats         = define("hive.stats.estimate")
	EstimatedNullPercent  = define("hive.stats.num.nulls.estimate.percent")
	DeserializationFactor = define("hive.stats.deserialization.factor")
	StringLength          = define("hive.stats.max.variable.length")
)

// The settings of LLAP.
var (
	LLAPHosts          = define("hive.llap.daemon.service.hosts")
	LLAPExecutors      = define("hive.llap.daemon.num.executors")
	LLAPLenders        = define("hive.llap.memory.oversubscription.max.executors.per.query")
	LLAPBorrowedFactor = define("hive.llap.mapjoin.memory.oversubscribe.factor")
)

// The settings of what follows the joins on Tez.
var (
	JoinDeduplication   = define("hive.optimize.joinreducededuplication")
	PartitionPruning    = define("hive.tez.dynamic.partition.pruning")
	FiltersInScans      = define("hive.optimize.index.filter")
	SemijoinReduction   = define("hive.tez.dynamic.semijoin.reduction")
	SemijoinForMapJoins = define("hive.tez.dynamic.semijoin.reduction.for.mapjoin")
	SharedWork          = define("hive.optimize.shared.work")
	SharedSinks         = define("hive.optimize.shared.work.extended")
	SharedSchemas       = define("hive.optimize.shared.work.merge.ts.schema")
	SharedDownstream    = define("hive.optimize.shared.work.downstream.merge")
	SharedParallelEdges = define("hive.optimize.shared.work.parallel.edge.support")
	SharedSemijoins     = define("hive.optimize.shared.work.semijoin")
	SharedSiblings      = define("hive.optimize.shared.work.max.siblings")
	SharedPruning       = define("hive.optimize.shared.work.dppunion")
	SharedPruningEvents = define("hive.optimize.shared.work.dppunion.merge.eventops")
)
