package trait

// How a release must be asked, and how its answers read.
var (
	// ExplainAddsCBOPlan: EXPLAIN FORMATTED adds the cost-based optimiser's plan, and can fail over it.
	ExplainAddsCBOPlan = since(4, 0)
	// ReadsSubfoldersUnasked: a query reads a table's subfolders without hive.mapred.supports.subdirectories, and hive.mapred.mode is unset.
	ReadsSubfoldersUnasked = since(2, 0)
	// ExplainsBucketMapJoins: a plain EXPLAIN tells a bucket map join from another map join.
	ExplainsBucketMapJoins = since(3, 0)
)
