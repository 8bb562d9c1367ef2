# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/vectorized-distinct-in-a-union
hive: 3.1.3
fingerprint: 2deb74d27383b3b3
queries:
  - name: q1
    sql: SELECT k, j FROM a UNION ALL SELECT a.k, sum(DISTINCT b.j) FROM a JOIN b ON a.k = b.k GROUP BY a.k
    tables: [a-3b901e28df, b-18c5d65540]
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
        plan: plan-178393d35e
    cells:
      - settings:
          hive.execution.engine: tez
          hive.vectorized.execution.enabled: "false"
        plan: plan-5c35a42224
        log:
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        results: [rows-2259873a87]
      - settings:
          hive.execution.engine: tez
          hive.vectorized.execution.enabled: "true"
        plan: plan-f7caf2c279
        log:
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        results: [rows-2259873a87]
graphs:
  plan-5c35a42224: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Map 3 <- Map 5 (BROADCAST_EDGE)
      Reducer 4 <- Map 3 (SIMPLE_EDGE), Union 2 (CONTAINS)
      Map 1: a
      Map 3: a > map join (inner 0-1; small 1 from Map 5)
      Map 5: b
      Reducer 4
      Union 2
    Stage-0 fetch, after Stage-1
  plan-178393d35e: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Reducer 4 <- Map 3 (SIMPLE_EDGE), Map 6 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE), Union 2 (CONTAINS)
      Map 1: a
      Map 3: a
      Map 6: b
      Reducer 4: merge join (inner 0-1)
      Reducer 5
      Union 2
    Stage-0 fetch, after Stage-1
  plan-f7caf2c279: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Map 3 <- Map 5 (BROADCAST_EDGE)
      Reducer 4 <- Map 3 (SIMPLE_EDGE), Union 2 (CONTAINS)
      Map 1: a
      Map 3: a > map join (inner 0-1; small 1 from Map 5)
      Map 5: b
      Reducer 4
      Union 2
    Stage-0 fetch, after Stage-1
results:
  rows-2259873a87:
    types: [int, bigint]
    count: 0
tables:
  a-3b901e28df:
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
      - name: j
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
  b-18c5d65540:
    name: b
    format: text
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: j
        type: int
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
  plan-5c35a42224: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Union 2 (CONTAINS)
            Map 3 <- Map 5 (BROADCAST_EDGE)
            Reducer 4 <- Map 3 (SIMPLE_EDGE), Union 2 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: k (type: int), UDFToLong(j) (type: bigint)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Map 3
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      Map Join Operator
                        condition map:
                          Inner Join 0 to 1
                        keys:
                          0 UDFToDouble(_col0) (type: double)
                          1 UDFToDouble(_col0) (type: double)
                        outputColumnNames: _col0, _col2
                        input vertices:
                          1 Map 5
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        HybridGraceHashJoin: true
                        Group By Operator
                          aggregations: sum(DISTINCT _col2)
                          keys: _col0 (type: int), _col2 (type: int)
                          mode: hash
                          outputColumnNames: _col0, _col1, _col2
                          Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                          Reduce Output Operator
                            key expressions: _col0 (type: int), _col1 (type: int)
                            sort order: ++
                            Map-reduce partition columns: _col0 (type: int)
                            Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
            Map 5
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: k (type: string), j (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      Reduce Output Operator
                        key expressions: UDFToDouble(_col0) (type: double)
                        sort order: +
                        Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        value expressions: _col1 (type: int)
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col1:0._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Union 2
              Vertex: Union 2
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-178393d35e: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Union 2 (CONTAINS)
            Reducer 4 <- Map 3 (SIMPLE_EDGE), Map 6 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE), Union 2 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0-subquery1:a
                  alias: a
                  columns: k, j
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: a
                  GatherStats: false
                  OperatorId: TS_24
                  Select Operator
                    expressions: k (type: int), UDFToLong(j) (type: bigint)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_25
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002/HIVE_UNION_SUBDIR_1
                      Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int:bigint
                      GatherStats: false
                      OperatorId: FS_27
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 3
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0-subquery2:$hdt$_0:a
                  alias: a
                  columns: k
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: FIL_21
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      OperatorId: SEL_4
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 UDFToDouble(_col0)
                          VALUE._col0 _col0
                        key expressions: UDFToDouble(_col0) (type: double)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        tag: 0
                        value expressions: _col0 (type: int)
                        auto parallelism: true
                        OperatorId: RS_8
                        outputname: Reducer 4
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 6
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0-subquery2:$hdt$_1:b
                  alias: b
                  columns: k, j
                  database: default
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: b
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_5
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: FIL_22
                    Select Operator
                      expressions: k (type: string), j (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      OperatorId: SEL_7
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 UDFToDouble(_col0)
                          VALUE._col1 _col1
                        key expressions: UDFToDouble(_col0) (type: double)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        tag: 1
                        value expressions: _col1 (type: int)
                        auto parallelism: true
                        OperatorId: RS_9
                        outputname: Reducer 4
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col2 1:VALUE._col1
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 UDFToDouble(_col0) (type: double)
                    1 UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col0, _col2
                  Position of Big Table: 0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_23
                  Group By Operator
                    aggregations: sum(DISTINCT _col2)
                    keys: _col0 (type: int), _col2 (type: int)
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: GBY_12
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        KEY._col1:0._col0 _col1
                      key expressions: _col0 (type: int), _col1 (type: int)
                      null sort order: aa
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      tag: -1
                      auto parallelism: true
                      OperatorId: RS_13
                      outputname: Reducer 5
            Reducer 5
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col1:0._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: GBY_28
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10002/HIVE_UNION_SUBDIR_2
                    Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types int:bigint
                    GatherStats: false
                    OperatorId: FS_30
            Union 2
              Vertex: Union 2
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-f7caf2c279: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Union 2 (CONTAINS)
            Map 3 <- Map 5 (BROADCAST_EDGE)
            Reducer 4 <- Map 3 (SIMPLE_EDGE), Union 2 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: k (type: int), UDFToLong(j) (type: bigint)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              Execution mode: vectorized
            Map 3
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      Map Join Operator
                        condition map:
                          Inner Join 0 to 1
                        keys:
                          0 UDFToDouble(_col0) (type: double)
                          1 UDFToDouble(_col0) (type: double)
                        outputColumnNames: _col0, _col2
                        input vertices:
                          1 Map 5
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        HybridGraceHashJoin: true
                        Group By Operator
                          aggregations: sum(DISTINCT _col2)
                          keys: _col0 (type: int), _col2 (type: int)
                          mode: hash
                          outputColumnNames: _col0, _col1, _col2
                          Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                          Reduce Output Operator
                            key expressions: _col0 (type: int), _col1 (type: int)
                            sort order: ++
                            Map-reduce partition columns: _col0 (type: int)
                            Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
            Map 5
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: k (type: string), j (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      Reduce Output Operator
                        key expressions: UDFToDouble(_col0) (type: double)
                        sort order: +
                        Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        value expressions: _col1 (type: int)
              Execution mode: vectorized
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col1:0._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Union 2
              Vertex: Union 2
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
