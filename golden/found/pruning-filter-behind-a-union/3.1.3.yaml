# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/pruning-filter-behind-a-union
hive: 3.1.3
fingerprint: df2392fc83fe8ded
queries:
  - name: q1
    sql: SELECT 1 FROM (SELECT k FROM a) x LEFT JOIN (SELECT CAST(p AS int) AS k FROM b UNION ALL SELECT 1 AS k FROM a a1 CROSS JOIN a a2) y ON x.k = y.k
    tables: [a-632b0aed9b, b-c3550b6e36]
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
          hive.tez.dynamic.partition.pruning: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-0389df5024
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.tez.dynamic.partition.pruning: "true"
          hive.vectorized.execution.enabled: "false"
        plan: plan-0b4c7e31f8
    cells:
      - settings:
          hive.execution.engine: tez
          hive.tez.dynamic.partition.pruning: "false"
        plan: plan-037d00e034
        log:
          - 'Warning: Map Join MAPJOIN[bigTable=?] in task ''Map 3'' is a cross product'
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        results: [rows-86fd69fedb]
      - settings:
          hive.execution.engine: tez
          hive.tez.dynamic.partition.pruning: "true"
        plan: plan-037d00e034
        log:
          - 'Warning: Map Join MAPJOIN[bigTable=?] in task ''Map 3'' is a cross product'
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        results: [rows-86fd69fedb]
graphs:
  plan-0b4c7e31f8: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Reducer 3 <- Map 7 (SIMPLE_EDGE), Union 2 (SIMPLE_EDGE)
      Reducer 5 <- Map 4 (CUSTOM_SIMPLE_EDGE), Map 6 (CUSTOM_SIMPLE_EDGE), Union 2 (CONTAINS)
      Map 1: b
      Map 4: a1
      Map 6: a2
      Map 7: a
      Reducer 3: merge join (right outer 0-1)
      Reducer 5: merge join (inner 0-1)
      Union 2
    Stage-0 fetch, after Stage-1
  plan-037d00e034: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Map 3 <- Map 4 (BROADCAST_EDGE), Union 2 (CONTAINS)
      Map 5 <- Union 2 (BROADCAST_EDGE)
      Map 1: b
      Map 3: a1 > map join (inner 0-1; small 1 from Map 4)
      Map 4: a2
      Map 5: a > map join (right outer 0-1; small 0 from Union 2)
      Union 2
    Stage-0 fetch, after Stage-1
  plan-0389df5024: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Reducer 3 <- Map 7 (SIMPLE_EDGE), Union 2 (SIMPLE_EDGE)
      Reducer 5 <- Map 4 (CUSTOM_SIMPLE_EDGE), Map 6 (CUSTOM_SIMPLE_EDGE), Union 2 (CONTAINS)
      Map 1: b
      Map 4: a1
      Map 6: a2
      Map 7: a
      Reducer 3: merge join (right outer 0-1)
      Reducer 5: merge join (inner 0-1)
      Union 2
    Stage-0 fetch, after Stage-1
results:
  rows-86fd69fedb:
    types: [int]
    count: 0
tables:
  a-632b0aed9b:
    name: a
    format: text
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
  b-c3550b6e36:
    name: b
    format: text
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: p
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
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
  plan-0b4c7e31f8: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Union 2 (CONTAINS)
            Reducer 3 <- Map 7 (SIMPLE_EDGE), Union 2 (SIMPLE_EDGE)
            Reducer 5 <- Map 4 (CUSTOM_SIMPLE_EDGE), Map 6 (CUSTOM_SIMPLE_EDGE), Union 2 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0-subquery1:b
                  alias: b
                  columns: p
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: b
                  GatherStats: false
                  OperatorId: TS_26
                  Select Operator
                    expressions: UDFToInteger(p) (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_27
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      tag: 0
                      auto parallelism: true
                      OperatorId: RS_29
                      outputname: Reducer 3
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Map 4
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0-subquery2:$hdt$_0:a1
                  alias: a1
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Select Operator
                    columnExprMap:
                      _col0 0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                    OperatorId: SEL_3
                    Reduce Output Operator
                      null sort order:
                      sort order:
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                      tag: 0
                      auto parallelism: false
                      OperatorId: RS_6
                      outputname: Reducer 5
              Path -> Alias:
                <default.a> [a1]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 6
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0-subquery2:$hdt$_1:a2
                  alias: a2
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_4
                  Select Operator
                    columnExprMap:
                      _col0 0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                    OperatorId: SEL_5
                    Reduce Output Operator
                      null sort order:
                      sort order:
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                      tag: 1
                      auto parallelism: false
                      OperatorId: RS_7
                      outputname: Reducer 5
              Path -> Alias:
                <default.a> [a2]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 7
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_1:a
                  alias: a
                  columns: k
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_12
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_13
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      tag: 1
                      auto parallelism: true
                      OperatorId: RS_15
                      outputname: Reducer 3
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Right Outer Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col0 (type: int)
                  Position of Big Table: 1
                  Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_25
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_17
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int
                      GatherStats: false
                      OperatorId: FS_18
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  Position of Big Table: 0
                  Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_30
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_31
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      tag: 0
                      auto parallelism: true
                      OperatorId: RS_33
                      outputname: Reducer 3
            Union 2
              Vertex: Union 2
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-037d00e034: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Union 2 (CONTAINS)
            Map 3 <- Map 4 (BROADCAST_EDGE), Union 2 (CONTAINS)
            Map 5 <- Union 2 (BROADCAST_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: UDFToInteger(p) (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
              Execution mode: vectorized
            Map 3
              Map Operator Tree:
                TableScan
                  alias: a1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  Select Operator
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                    Map Join Operator
                      condition map:
                        Inner Join 0 to 1
                      keys:
                        0
                        1
                      input vertices:
                        1 Map 4
                      Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      Select Operator
                        expressions: 1 (type: int)
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int)
                          sort order: +
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
              Execution mode: vectorized
            Map 4
              Map Operator Tree:
                TableScan
                  alias: a2
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  Select Operator
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                    Reduce Output Operator
                      sort order:
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Map Join Operator
                      condition map:
                        Right Outer Join 0 to 1
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
                      input vertices:
                        0 Union 2
                      Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      HybridGraceHashJoin: true
                      Select Operator
                        expressions: 1 (type: int)
                        outputColumnNames: _col0
                        Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                        File Output Operator
                          compressed: false
                          Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                          table:
                            input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              Execution mode: vectorized
            Union 2
              Vertex: Union 2
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-0389df5024: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Union 2 (CONTAINS)
            Reducer 3 <- Map 7 (SIMPLE_EDGE), Union 2 (SIMPLE_EDGE)
            Reducer 5 <- Map 4 (CUSTOM_SIMPLE_EDGE), Map 6 (CUSTOM_SIMPLE_EDGE), Union 2 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0-subquery1:b
                  alias: b
                  columns: p
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: b
                  GatherStats: false
                  OperatorId: TS_21
                  Select Operator
                    expressions: UDFToInteger(p) (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_22
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      tag: 0
                      auto parallelism: true
                      OperatorId: RS_24
                      outputname: Reducer 3
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Map 4
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0-subquery2:$hdt$_0:a1
                  alias: a1
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Select Operator
                    columnExprMap:
                      _col0 0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                    OperatorId: SEL_3
                    Reduce Output Operator
                      null sort order:
                      sort order:
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                      tag: 0
                      auto parallelism: false
                      OperatorId: RS_6
                      outputname: Reducer 5
              Path -> Alias:
                <default.a> [a1]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 6
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0-subquery2:$hdt$_1:a2
                  alias: a2
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_4
                  Select Operator
                    columnExprMap:
                      _col0 0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                    OperatorId: SEL_5
                    Reduce Output Operator
                      null sort order:
                      sort order:
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                      tag: 1
                      auto parallelism: false
                      OperatorId: RS_7
                      outputname: Reducer 5
              Path -> Alias:
                <default.a> [a2]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 7
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_1:a
                  alias: a
                  columns: k
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_12
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_13
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      tag: 1
                      auto parallelism: true
                      OperatorId: RS_15
                      outputname: Reducer 3
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Right Outer Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col0 (type: int)
                  Position of Big Table: 1
                  Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_20
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_17
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int
                      GatherStats: false
                      OperatorId: FS_18
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  Position of Big Table: 0
                  Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_25
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_26
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 2 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      tag: 0
                      auto parallelism: true
                      OperatorId: RS_28
                      outputname: Reducer 3
            Union 2
              Vertex: Union 2
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
