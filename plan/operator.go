package plan

import "iter"

// OperatorKind is what an operator does.
type OperatorKind string

// The kinds of operator.
const (
	TableScan  OperatorKind = "scan"
	Filter     OperatorKind = "filter"
	Select     OperatorKind = "select"
	GroupBy    OperatorKind = "group-by"
	Limit      OperatorKind = "limit"
	Union      OperatorKind = "union"
	ReduceSink OperatorKind = "reduce-sink"
	FileSink   OperatorKind = "file-sink"
	ListSink   OperatorKind = "list-sink"
	// JoinOperator is a join by any algorithm.
	JoinOperator OperatorKind = "join"
	// HashTableSink ends the small side of a map join on MapReduce.
	HashTableSink      OperatorKind = "hash-table-sink"
	LateralViewForward OperatorKind = "lateral-view-forward"
	LateralViewJoin    OperatorKind = "lateral-view-join"
	UDTF               OperatorKind = "udtf"
	// PTF computes window functions.
	PTF OperatorKind = "ptf"
	// Transform pipes rows through a script.
	Transform OperatorKind = "transform"
	Forward   OperatorKind = "forward"
	// OtherOperator is all else. Operator.Title says what.
	OtherOperator OperatorKind = "other"
)

// The titles of some operators of the kind OtherOperator.
const (
	// DemuxTitle and MuxTitle share one reducer among several joins and group-bys. The first hands each row to the
	// operator that it is for, and the second stands in the place of a shuffle.
	DemuxTitle = "Demux Operator"
	MuxTitle   = "Mux Operator"
	// TopNKeyTitle drops early the rows that a LIMIT will cut off. Its Expressions are the keys.
	TopNKeyTitle = "Top N Key Operator"
	// PruningTitle sends the keys that it meets to a vertex, which then skips the partitions of other keys.
	PruningTitle = "Dynamic Partitioning Event Operator"
	// DummyStoreTitle ends a side of a sort-merge join that is not the big one.
	DummyStoreTitle = "Dummy Store"
)

// Operator is one step in the flow of rows. Fields that do not belong to its kind are zero.
type Operator struct {
	Kind OperatorKind `json:"kind"`
	// Title is Hive's heading for an operator of the kind OtherOperator, such as "Demux Operator".
	Title string `json:"title,omitempty"`
	// ID is such as "RS_12". Only JSON tells it, and it is read only on Tez.
	ID   string `json:"id,omitempty"`
	Scan *Scan  `json:"scan,omitempty"`
	// Predicate is a filter's condition, or the one pushed into a scan, in Hive's text.
	Predicate string `json:"predicate,omitempty"`
	// Expressions are what a select computes. A select without any passes its input on.
	Expressions []Expression `json:"expressions,omitempty"`
	// Columns names the output of a select, join, group-by or lateral view.
	Columns []string `json:"columns,omitempty"`
	// Sources has, in Hive's text, where each output column comes from: "KEY.reducesinkkey0": "_col1" in a reduce sink,
	// and with the input's position, "_col3": "1:VALUE._col0" in a join. Only JSON tells it, from Hive 3 on. It is read
	// only on Tez, and not for a group-by. A select has it if it was pruned: Hive 3 still lists the columns that it lost.
	Sources  map[string]string `json:"sources,omitempty"`
	Shuffle  *Shuffle          `json:"shuffle,omitempty"`
	Join     *Join             `json:"join,omitempty"`
	Grouping *Grouping         `json:"grouping,omitempty"`
	// Rows is the number of rows that a limit lets through, after skipping Offset rows. On Tez, a reduce sink and
	// a Top N Key have that of the LIMIT that they serve.
	Rows   int64 `json:"rows,omitempty"`
	Offset int64 `json:"offset,omitempty"`
	// Function is the name of a UDTF.
	Function   string      `json:"function,omitempty"`
	Sink       *Sink       `json:"sink,omitempty"`
	Pruning    *Pruning    `json:"pruning,omitempty"`
	Statistics *Statistics `json:"statistics,omitempty"`
	Children   []*Operator `json:"children,omitempty"`
}

// Expression is an expression in Hive's text, such as "(_col0 + 1)", with its type.
type Expression struct {
	Text string `json:"text"`
	Type string `json:"type,omitempty"`
}

// Scan is what a table scan reads: a table, or an intermediate that an earlier stage wrote.
type Scan struct {
	// Alias is the table's alias in the query. It is empty for an intermediate.
	Alias string `json:"alias,omitempty"`
	// Input is the name by which the stage knows this input: the alias behind those of the enclosing
	// subqueries, such as "$hdt$_0:a". An intermediate is "$INTNAME", "$INTNAME1" and so on if it feeds a
	// join, and otherwise goes by its directory. Plain EXPLAIN tells it only in local stages.
	Input string `json:"input,omitempty"`
	// FullAlias is, on Tez, the alias behind those of the enclosing subqueries. Only EXPLAIN LOGICAL tells it.
	FullAlias string `json:"fullAlias,omitempty"`
	// Table is "database.name". EXTENDED tells it, and so does JSON from Hive 3 on.
	Table string `json:"table,omitempty"`
	// Columns are those that are read. Only JSON tells them, from Hive 3 on.
	Columns []string `json:"columns,omitempty"`
	// Buckets lists, in Hive's text, the buckets left after pruning. Only EXTENDED tells it.
	Buckets string `json:"buckets,omitempty"`
	// Partitions are those left after pruning. Only EXTENDED tells them.
	Partitions []Partition `json:"partitions,omitempty"`
	// PartitionList is the same for two scans on Tez if Hive holds their lists of partitions to be equal. It counts from 1.
	// Only a baseline from a server that hivediff starts tells it.
	PartitionList int `json:"partitionList,omitempty"`
	// Reads stands for the same partitions, and is nil where the plan does not tell them. The plain plans that hivediff
	// records have it too.
	Reads *PartitionSet `json:"reads,omitempty"`
	// CopyOf is the ID that a scan had before Hive copied it as a member of a union. It is told where PartitionList is.
	CopyOf string `json:"copyOf,omitempty"`
	// Directory is the Sink.Directory of the intermediate. Only EXTENDED tells it.
	Directory string `json:"directory,omitempty"`
	// Empty reports that the scan has no files to read: every partition was pruned, or Hive has seen that no
	// row can pass and has put a stand-in in the table's place. Table may then be unknown.
	Empty bool `json:"empty,omitempty"`
	// Sampled reports that TABLESAMPLE cuts down what is read, or that NamesOnly does.
	Sampled bool `json:"sampled,omitempty"`
	// NamesOnly reports that the query needs only the names of partitions, so a stand-in gives one row for each.
	NamesOnly bool `json:"namesOnly,omitempty"`
}

// NoTag is the tag of a reduce sink that feeds no join, or whose tag EXPLAIN did not tell.
const NoTag = -1

// Shuffle is what a reduce sink sends.
type Shuffle struct {
	Keys        []Expression `json:"keys,omitempty"`
	Values      []Expression `json:"values,omitempty"`
	PartitionBy []Expression `json:"partitionBy,omitempty"`
	// Order has a "+" or "-" for each key.
	Order string `json:"order,omitempty"`
	// NullOrder has an "a" or "z" for each key, as NULL sorts first or last.
	NullOrder string `json:"nullOrder,omitempty"`
	// FixedReducers reports, on Tez, that the number of reducers does not follow from sizes. Only EXTENDED tells it.
	FixedReducers bool `json:"fixedReducers,omitempty"`
	// Tag is the position of the join input that it feeds, or NoTag. Only EXTENDED tells it.
	Tag int `json:"tag"`
	// TopN reports that each mapper may send only its first rows, for a LIMIT further on.
	TopN bool `json:"topN,omitempty"`
	// Target is the Tez vertex that it feeds. Only JSON tells it, from Hive 3 on.
	Target string `json:"target,omitempty"`
	// Estimates has, by name, the column statistics of an input of a join on Tez. It is nil unless the plan is a baseline
	// from a server that hivediff starts.
	Estimates map[string]ColumnEstimate `json:"estimates,omitempty"`
}

// ColumnEstimate is what Hive believes of the values in a column.
type ColumnEstimate struct {
	Type     string `json:"type"`
	Nulls    int64  `json:"nulls"`
	Distinct int64  `json:"distinct"`
}

// Pruning is where an operator with the [PruningTitle] sends its keys.
type Pruning struct {
	Vertex string `json:"vertex"`
	// Column is the partition column, in Hive's text.
	Column string `json:"column,omitempty"`
}

// Algorithm is the way that a join is computed.
type Algorithm string

// The join algorithms.
const (
	// CommonJoin is the shuffle join of MapReduce.
	CommonJoin Algorithm = "common join"
	// MergeJoin is the shuffle join of Tez, and its sort-merge join too.
	MergeJoin Algorithm = "merge join"
	MapJoin   Algorithm = "map join"
	// SortMergeJoin is the sort-merge bucket map join of MapReduce.
	SortMergeJoin Algorithm = "sort-merge join"
)

// JoinType says which rows a join keeps.
type JoinType string

// The types of join. A cross join is an inner join without keys.
const (
	Inner      JoinType = "inner"
	LeftOuter  JoinType = "left outer"
	RightOuter JoinType = "right outer"
	FullOuter  JoinType = "full outer"
	LeftSemi   JoinType = "left semi"
	Anti       JoinType = "anti"
	Unique     JoinType = "unique"
)

// Condition joins the inputs at two positions.
type Condition struct {
	Type  JoinType `json:"type"`
	Left  int      `json:"left"`
	Right int      `json:"right"`
}

// IsOuter reports whether the join is a left, right or full outer one.
func (c Condition) IsOuter() bool {
	return c.Type == LeftOuter || c.Type == RightOuter || c.Type == FullOuter
}

// Join describes a join. A hash table sink has one too, with only Keys, Filters and Big.
type Join struct {
	Algorithm  Algorithm   `json:"algorithm,omitempty"`
	Conditions []Condition `json:"conditions,omitempty"`
	// Keys has the keys of each position.
	Keys [][]Expression `json:"keys,omitempty"`
	// Filters has, in Hive's text, the ON conditions of each position that an outer join applies itself.
	Filters []string `json:"filters,omitempty"`
	// Residual is, in Hive's text, the part of the ON clause that is applied to joined rows.
	Residual string `json:"residual,omitempty"`
	// NullSafe reports whether any key is compared with <=>.
	NullSafe bool `json:"nullSafe,omitempty"`
	// Big is the position that is streamed, or nil. Only EXTENDED tells it.
	Big *int `json:"big,omitempty"`
	// SmallVertices names, by position, the Tez vertices whose rows a map join hashes.
	SmallVertices map[int]string `json:"smallVertices,omitempty"`
	// Bucketed reports a bucket map join. Before Hive 3, only EXTENDED tells it.
	Bucketed bool `json:"bucketed,omitempty"`
	// HandlesSkew reports whether the join sets skewed keys aside for a later map join.
	HandlesSkew bool `json:"handlesSkew,omitempty"`
}

// Inputs returns the number of the join's inputs.
func (j *Join) Inputs() int { return len(j.Conditions) + 1 }

// Grouping describes a group-by.
type Grouping struct {
	// Mode is Hive's word for the step of the aggregation: "hash" on the map side; then "mergepartial",
	// "complete", "partials", "partial1", "partial2" or "final".
	Mode string       `json:"mode"`
	Keys []Expression `json:"keys,omitempty"`
	// Aggregations are in Hive's text, such as "count(DISTINCT _col1)".
	Aggregations []string `json:"aggregations,omitempty"`
}

// Sink is where a file sink writes.
type Sink struct {
	// Directory links the sink to the scans and moves that read it. Only EXTENDED tells it.
	Directory string `json:"directory,omitempty"`
	// Table is the table that is written, as "database.name", if any.
	Table      string `json:"table,omitempty"`
	Compressed bool   `json:"compressed,omitempty"`
	// Format and SerDe are the names of the output format's and the serializer's classes.
	Format string `json:"format,omitempty"`
	SerDe  string `json:"serde,omitempty"`
	// Types are the types of the columns written. Only EXTENDED tells them.
	Types []string `json:"types,omitempty"`
}

// Statistics is Hive's estimate of an operator's output.
type Statistics struct {
	Rows  int64 `json:"rows"`
	Bytes int64 `json:"bytes"`
	// Basic and Columns say what the estimate rests on: "COMPLETE", "PARTIAL" or "NONE".
	Basic   string `json:"basic,omitempty"`
	Columns string `json:"columns,omitempty"`
}

// All yields the operator and all below it, parents before children.
func (op *Operator) All() iter.Seq[*Operator] {
	return func(yield func(*Operator) bool) { op.walk(yield) }
}

func (op *Operator) walk(yield func(*Operator) bool) bool {
	if !yield(op) {
		return false
	}
	for _, child := range op.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}
