# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/null-safe-join-behind-a-product
hive: 3.1.3
fingerprint: 704a6dbe1243ebb4
queries:
  - name: q1
    sql: SELECT 1 FROM (SELECT 1 FROM a a1 JOIN a a2) x JOIN b JOIN a ON b.k <=> a.k
    tables: [a-0bfae9777b, b-d292cc3d83]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-61b8960fed
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: tez
        plan: plan-8deafde438
        log:
          - 'Warning: Shuffle Join MERGEJOIN[tables = [a1, a2]] in Stage ''Reducer 2'' is a cross product'
          - 'Warning: Shuffle Join MERGEJOIN[tables = [x, b]] in Stage ''Reducer 3'' is a cross product'
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        results: [rows-86fd69fedb]
        rerun:
          log:
            - 'Warning: Shuffle Join MERGEJOIN[tables = [a1, a2]] in Stage ''Reducer 2'' is a cross product'
            - 'Warning: Shuffle Join MERGEJOIN[tables = [x, b]] in Stage ''Reducer 3'' is a cross product'
            - Launching Job 1 out of 1
            - Starting task [Stage-1:MAPRED]
          results: [rows-86fd69fedb]
      - settings:
          hive.auto.convert.join: "true"
          hive.execution.engine: tez
        error:
          kind: compile
          message: 'IndexOutOfBoundsException Index: 0, Size: 0; thrown in TezCompiler.findParallelSemiJoinBranch'
        rerun:
          error:
            kind: compile
            message: 'IndexOutOfBoundsException Index: 0, Size: 0; thrown in TezCompiler.findParallelSemiJoinBranch'
graphs:
  plan-8deafde438: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Map 5 (CUSTOM_SIMPLE_EDGE)
      Reducer 3 <- Map 6 (CUSTOM_SIMPLE_EDGE), Reducer 2 (CUSTOM_SIMPLE_EDGE)
      Reducer 4 <- Map 7 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Map 1: a1
      Map 5: a2
      Map 6: b
      Map 7: a
      Reducer 2: merge join (inner 0-1)
      Reducer 3: merge join (inner 0-1)
      Reducer 4: merge join (inner 0-1)
    Stage-0 fetch, after Stage-1
  plan-61b8960fed: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Map 5 (CUSTOM_SIMPLE_EDGE)
      Reducer 3 <- Map 6 (CUSTOM_SIMPLE_EDGE), Reducer 2 (CUSTOM_SIMPLE_EDGE)
      Reducer 4 <- Map 7 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Map 1: a1
      Map 5: a2
      Map 6: b
      Map 7: a
      Reducer 2: merge join (inner 0-1)
      Reducer 3: merge join (inner 0-1)
      Reducer 4: merge join (inner 0-1)
    Stage-0 fetch, after Stage-1
results:
  rows-86fd69fedb:
    types: [int]
    count: 0
tables:
  a-0bfae9777b:
    name: a
    format: text
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: bigint
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
  b-d292cc3d83:
    name: b
    format: text
    rows: 2
    bytes: 4
    files: 1
    statistics: {numRows: 2, rawDataSize: 2, totalSize: 4, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 3, last: 3, rows: 2}]}
    columnStatistics: true
defaults:
  hive.auto.convert.join: "true"
  hive.auto.convert.join.hashtable.max.entries: "21000000"
  hive.auto.convert.join.noconditionaltask: "true"
  hive.auto.convert.join.noconditionaltask.size: "10000000"
  hive.auto.convert.join.shuffle.max.size: "10000000000"
  hive.auto.convert.join.use.nonstaged: "false"
  hive.auto.convert.sortmerge.join: "true"
  hive.auto.convert.sortmerge.join.bigtable.selection.policy: org.apache.hadoop.hive.ql.optimizer.AvgPartitionSizeBasedBigTableSelectorForAutoSMJ
  hive.auto.convert.sortmerge.join.reduce.side: "true"
  hive.auto.convert.sortmerge.join.to.mapjoin: "false"
  hive.cbo.costmodel.extended: "false"
  hive.cbo.enable: "true"
  hive.cbo.returnpath.hiveop: "false"
  hive.compute.query.using.stats: "true"
  hive.convert.join.bucket.mapjoin.tez: "true"
  hive.create.as.insert.only: "false"
  hive.disable.unsafe.external.table.operations: "true"
  hive.exec.check.crossproducts: "true"
  hive.exec.compress.intermediate: "false"
  hive.exec.reducers.bytes.per.reducer: "256000000"
  hive.exec.reducers.max: "1009"
  hive.execution.engine: mr
  hive.execution.mode: container
  hive.fetch.task.aggr: "false"
  hive.fetch.task.conversion: more
  hive.fetch.task.conversion.threshold: "1073741824"
  hive.groupby.limit.extrastep: "true"
  hive.groupby.orderby.position.alias: "false"
  hive.groupby.position.alias: "false"
  hive.groupby.skewindata: "false"
  hive.hashtable.loadfactor: "0.75"
  hive.ignore.mapjoin.hint: "true"
  hive.in.test: "false"
  hive.input.format: org.apache.hadoop.hive.ql.io.CombineHiveInputFormat
  hive.join.inner.residual: "false"
  hive.limit.optimize.enable: "false"
  hive.limit.pushdown.memory.usage: "0.1"
  hive.map.aggr: "true"
  hive.map.aggr.hash.force.flush.memory.threshold: "0.9"
  hive.map.aggr.hash.percentmemory: "0.5"
  hive.map.groupby.sorted: "true"
  hive.mapjoin.hybridgrace.hashtable: "true"
  hive.mapjoin.optimized.hashtable: "true"
  hive.mapjoin.smalltable.filesize: "25000000"
  hive.merge.mapredfiles: "false"
  hive.merge.nway.joins: "true"
  hive.merge.smallfiles.avgsize: "16000000"
  hive.merge.tezfiles: "false"
  hive.multi.insert.move.tasks.share.dependencies: "false"
  hive.optimize.bucketmapjoin: "false"
  hive.optimize.bucketmapjoin.sortedmerge: "false"
  hive.optimize.constant.propagation: "true"
  hive.optimize.correlation: "false"
  hive.optimize.countdistinct: "true"
  hive.optimize.cte.materialize.threshold: "-1"
  hive.optimize.distinct.rewrite: "true"
  hive.optimize.dynamic.partition.hashjoin: "false"
  hive.optimize.filter.stats.reduction: "false"
  hive.optimize.index.filter: "false"
  hive.optimize.joinreducededuplication: "true"
  hive.optimize.limittranspose: "false"
  hive.optimize.listbucketing: "false"
  hive.optimize.metadataonly: "false"
  hive.optimize.point.lookup: "true"
  hive.optimize.point.lookup.min: "31"
  hive.optimize.ppd: "true"
  hive.optimize.reducededuplication: "true"
  hive.optimize.reducededuplication.min.reducer: "4"
  hive.optimize.remove.identity.project: "true"
  hive.optimize.semijoin.conversion: "true"
  hive.optimize.shared.work: "true"
  hive.optimize.shared.work.extended: "true"
  hive.optimize.skewjoin: "false"
  hive.optimize.skewjoin.compiletime: "false"
  hive.optimize.sort.dynamic.partition: "false"
  hive.optimize.union.remove: "false"
  hive.order.columnalignment: "true"
  hive.orderby.position.alias: "true"
  hive.ppd.recognizetransivity: "true"
  hive.ppd.remove.duplicatefilters: "true"
  hive.remove.orderby.in.subquery: "true"
  hive.skewjoin.key: "100000"
  hive.stageid.rearrange: none
  hive.stats.autogather: "true"
  hive.stats.column.autogather: "true"
  hive.stats.correlated.multi.key.joins: "true"
  hive.stats.deserialization.factor: "10.0"
  hive.stats.estimate: "true"
  hive.stats.fetch.column.stats: "false"
  hive.stats.filter.in.factor: "1.0"
  hive.stats.filter.in.min.ratio: "0.05"
  hive.stats.join.factor: "1.1"
  hive.stats.list.num.entries: "10"
  hive.stats.map.num.entries: "10"
  hive.stats.max.variable.length: "100"
  hive.stats.ndv.estimate.percent: "20.0"
  hive.stats.num.nulls.estimate.percent: "5.0"
  hive.strict.checks.cartesian.product: "false"
  hive.strict.checks.no.partition.filter: "false"
  hive.strict.checks.orderby.no.limit: "false"
  hive.strict.checks.type.safety: "true"
  hive.support.quoted.identifiers: column
  hive.tez.bigtable.minsize.semijoin.reduction: "100000000"
  hive.tez.cartesian-product.enabled: "false"
  hive.tez.container.size: "-1"
  hive.tez.dynamic.partition.pruning: "true"
  hive.tez.dynamic.partition.pruning.max.data.size: "104857600"
  hive.tez.dynamic.semijoin.reduction: "true"
  hive.tez.dynamic.semijoin.reduction.for.mapjoin: "false"
  hive.transpose.aggr.join: "false"
  hive.vectorized.execution.enabled: "true"
  hive.vectorized.execution.mapjoin.native.enabled: "true"
  hive.vectorized.execution.mapjoin.native.fast.hashtable.enabled: "false"
  mapred.max.split.size: "256000000"
  mapred.reduce.tasks: "-1"
  mapreduce.framework.name: local
  mapreduce.input.fileinputformat.split.maxsize: "256000000"
  mapreduce.job.reduces: "-1"
  mapreduce.map.memory.mb: "1024"
explains:
  plan-8deafde438: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Map 5 (CUSTOM_SIMPLE_EDGE)
            Reducer 3 <- Map 6 (CUSTOM_SIMPLE_EDGE), Reducer 2 (CUSTOM_SIMPLE_EDGE)
            Reducer 4 <- Map 7 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: a2
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
              Execution mode: vectorized
            Map 6
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                    value expressions: k (type: int)
              Execution mode: vectorized
            Map 7
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: bigint)
                    sort order: +
                    Map-reduce partition columns: k (type: bigint)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0
                    1
                  Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0
                    1
                  outputColumnNames: _col1
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: UDFToLong(_col1) (type: bigint)
                    sort order: +
                    Map-reduce partition columns: UDFToLong(_col1) (type: bigint)
                    Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 UDFToLong(_col1) (type: bigint)
                    1 k (type: bigint)
                  nullSafes: [true]
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-61b8960fed: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Map 5 (CUSTOM_SIMPLE_EDGE)
            Reducer 3 <- Map 6 (CUSTOM_SIMPLE_EDGE), Reducer 2 (CUSTOM_SIMPLE_EDGE)
            Reducer 4 <- Map 7 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: x:a1
                  alias: a1
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Reduce Output Operator
                    null sort order:
                    sort order:
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                    tag: 0
                    auto parallelism: false
                    OperatorId: RS_2
                    outputname: Reducer 2
              Path -> Alias:
                <default.a> [a1]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 5
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: x:a2
                  alias: a2
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_1
                  Reduce Output Operator
                    null sort order:
                    sort order:
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                    tag: 1
                    auto parallelism: false
                    OperatorId: RS_3
                    outputname: Reducer 2
              Path -> Alias:
                <default.a> [a2]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 6
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: b
                  alias: b
                  columns: k
                  database: default
                  Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                  table: b
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_6
                  Reduce Output Operator
                    columnExprMap:
                      VALUE._col0 k
                    null sort order:
                    sort order:
                    Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: k (type: int)
                    auto parallelism: false
                    OperatorId: RS_9
                    outputname: Reducer 3
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Map 7
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: a
                  alias: a
                  columns: k
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_7
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 k
                    key expressions: k (type: bigint)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: k (type: bigint)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    tag: 1
                    auto parallelism: true
                    OperatorId: RS_12
                    outputname: Reducer 4
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  Position of Big Table: 0
                  Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_16
                  Reduce Output Operator
                    null sort order:
                    sort order:
                    Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    tag: 0
                    auto parallelism: false
                    OperatorId: RS_8
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col1 1:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col1
                  Position of Big Table: 1
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_17
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 UDFToLong(_col1)
                    key expressions: UDFToLong(_col1) (type: bigint)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: UDFToLong(_col1) (type: bigint)
                    Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                    tag: 0
                    auto parallelism: true
                    OperatorId: RS_11
                    outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 UDFToLong(_col1) (type: bigint)
                    1 k (type: bigint)
                  nullSafes: [true]
                  Position of Big Table: 0
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_18
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_14
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int
                      GatherStats: false
                      OperatorId: FS_15
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
