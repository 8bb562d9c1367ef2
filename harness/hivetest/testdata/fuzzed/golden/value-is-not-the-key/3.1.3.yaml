# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: value-is-not-the-key
hive: 3.1.3
fingerprint: 743b054483bcf2dc
queries:
  - name: q1
    sql: |-
      SELECT t2.k AS c6, coalesce(t4.k, 1) AS c7
      FROM ta t1
      RIGHT JOIN tb t2 ON t1.k = t2.k AND coalesce(t1.k, 2) > 2 AND t2.s <> ''
      LEFT SEMI JOIN tc t3 ON t2.k = t3.k AND t1.j <> t3.v AND t2.j IS NOT NULL AND t3.v <> 3
      JOIN ta t4 ON t1.k = t4.k
      LEFT JOIN tb t5 ON t4.k = t5.k AND t5.s >= 'ab'
    tables: [ta-46c0d808ea, tb-b2a2018a1a, tc-1cec60f248]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.bucketingsorting: "false"
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-2b78af5c11
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.optimize.bucketingsorting: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-696ab91849
graphs:
  plan-2b78af5c11: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
      Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Map 7 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Map 6: t3
      Map 7: t4
      Map 8: t5
      Reducer 2: merge join (right outer 0-1)
      Reducer 3: merge join (left semi 0-1)
      Reducer 4: merge join (inner 0-1, left outer 1-2)
    Stage-0 fetch, after Stage-1
  plan-696ab91849: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
      Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Map 7 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Map 6: t3
      Map 7: t4
      Map 8: t5
      Reducer 2: merge join (right outer 0-1)
      Reducer 3: merge join (left semi 0-1)
      Reducer 4: merge join (inner 0-1, left outer 1-2)
    Stage-0 fetch, after Stage-1
tables:
  ta-46c0d808ea:
    name: ta
    format: text
    rows: 5
    bytes: 73
    files: 1
    columns:
      - name: j
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 2, last: 2, rows: 1}]}
      - name: k
        type: decimal(7,2)
        values: {minWidth: 4, maxWidth: 4, maxCount: 3, complete: true, counts: [{value: "6.00", rows: 3}, {value: "7.00", rows: 2}]}
      - name: v
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: -3, last: -3, rows: 1}, {first: 6, last: 7, rows: 1}]}
      - name: s
        type: string
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, counts: [{value: a, rows: 2}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 5, rows: 1}]}
  tb-b2a2018a1a:
    name: tb
    format: text
    rows: 8
    bytes: 100
    files: 2
    statistics: {numRows: 8, rawDataSize: 92, totalSize: 100, accurate: true}
    columns:
      - name: s
        type: string
        values: {nulls: 3, minWidth: 0, maxWidth: 1, maxCount: 3, complete: true, counts: [{value: "", rows: 3}, {value: a, rows: 1}, {value: b, rows: 1}]}
      - name: k
        type: bigint
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 2, last: 2, rows: 2}, {first: 5, last: 5, rows: 4}, {first: 7, last: 7, rows: 1}]}
      - name: v
        type: decimal(7,2)
        values: {nulls: 3, minWidth: 4, maxWidth: 5, maxCount: 1, complete: true, counts: [{value: "-3.00", rows: 1}, {value: "0.00", rows: 1}, {value: "4.00", rows: 1}, {value: "5.00", rows: 1}, {value: "7.00", rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 8, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 3, rows: 2}]}
    buckets: {count: 2, by: [j]}
  tc-1cec60f248:
    name: tc
    format: text
    rows: -1
    bytes: 127
    files: 4
    statistics: {numRows: 12, rawDataSize: 115, totalSize: 127, accurate: true}
    columns:
      - name: s
        type: string
      - name: id
        type: int
      - name: k
        type: bigint
      - name: j
        type: int
      - name: v
        type: int
    buckets: {count: 2, by: [k], sortedBy: [k]}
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
  plan-2b78af5c11: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
            Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Map 7 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t1
                  alias: t1
                  columns: j, k
                  database: default
                  Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: (COALESCE(k,2) > 2) (type: boolean)
                    Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_36
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 k
                        VALUE._col0 j
                        VALUE._col1 k
                      key expressions: k (type: decimal(21,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: k (type: decimal(21,2))
                      Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: j (type: int), k (type: decimal(7,2))
                      auto parallelism: true
                      OperatorId: RS_8
                      outputname: Reducer 2
              Path -> Alias:
                <default.ta> [t1]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Map 5
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t2
                  alias: t2
                  columns: s, k, j
                  database: default
                  Statistics: Num rows: 8 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                  table: tb
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_1
                  Filter Operator
                    predicate: (j is not null and k is not null) (type: boolean)
                    Statistics: Num rows: 8 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_37
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 CAST( k AS decimal(21,2))
                        VALUE._col0 s
                        VALUE._col1 k
                      key expressions: CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      Statistics: Num rows: 8 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: s (type: string), k (type: bigint)
                      auto parallelism: true
                      OperatorId: RS_9
                      outputname: Reducer 2
              Path -> Alias:
                <default.tb> [t2]
              Path -> Partition:
                <default.tb>
                  Partition
                    name: default.tb
            Map 6
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t3
                  alias: t3
                  columns: k, v
                  database: default
                  Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Filter Operator
                    predicate: ((v <> 3) and k is not null) (type: boolean)
                    Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_38
                    Select Operator
                      expressions: k (type: bigint), v (type: int)
                      columnExprMap:
                        _col0 k
                        _col1 v
                        _col2 v
                      outputColumnNames: _col0, _col2
                      Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_12
                      Group By Operator
                        keys: _col0 (type: bigint), _col2 (type: int), _col2 (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: GBY_13
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 _col0
                            VALUE._col0 _col1
                          key expressions: _col0 (type: bigint)
                          null sort order: a
                          sort order: +
                          Map-reduce partition columns: _col0 (type: bigint)
                          Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          value expressions: _col1 (type: int)
                          auto parallelism: true
                          OperatorId: RS_16
                          outputname: Reducer 3
              Path -> Alias:
                <default.tc> [t3]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 7
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t4
                  alias: t4
                  columns: k
                  database: default
                  Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_3
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 k
                      VALUE._col1 k
                    key expressions: k (type: decimal(21,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: k (type: decimal(21,2))
                    Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: k (type: decimal(7,2))
                    auto parallelism: true
                    OperatorId: RS_20
                    outputname: Reducer 4
              Path -> Alias:
                <default.ta> [t4]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Map 8
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t5
                  alias: t5
                  columns: s, k
                  database: default
                  Statistics: Num rows: 8 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                  table: tb
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_4
                  Filter Operator
                    predicate: (s >= 'ab') (type: boolean)
                    Statistics: Num rows: 2 Data size: 23 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_40
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 CAST( k AS decimal(21,2))
                      key expressions: CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      Statistics: Num rows: 2 Data size: 23 Basic stats: COMPLETE Column stats: NONE
                      tag: 2
                      auto parallelism: true
                      OperatorId: RS_21
                      outputname: Reducer 4
              Path -> Alias:
                <default.tb> [t5]
              Path -> Partition:
                <default.tb>
                  Partition
                    name: default.tb
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col9 1:VALUE._col1
                  condition map:
                    Right Outer Join 0 to 1
                  filter mappings:
                    1 [0, 1]
                  filter predicates:
                    0
                    1 {(VALUE._col0 <> '')}
                  keys:
                    0 k (type: decimal(21,2))
                    1 CAST( k AS decimal(21,2)) (type: decimal(21,2))
                  outputColumnNames: _col0, _col1, _col9
                  Position of Big Table: 1
                  Statistics: Num rows: 8 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_41
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col9
                      VALUE._col0 _col0
                      VALUE._col1 _col1
                    key expressions: _col9 (type: bigint)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col9 (type: bigint)
                    Statistics: Num rows: 8 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: int), _col1 (type: decimal(7,2))
                    auto parallelism: true
                    OperatorId: RS_14
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col17 1:VALUE._col0
                    _col9 0:KEY.reducesinkkey0
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col9 (type: bigint)
                    1 _col0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col9, _col17
                  Position of Big Table: 0
                  residual filter predicates: {(_col0 <> _col17)}
                  Statistics: Num rows: 13 Data size: 126 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_42
                  Select Operator
                    expressions: _col1 (type: decimal(7,2)), _col9 (type: bigint)
                    columnExprMap:
                      _col0 _col0
                      _col1 _col1
                      _col10 _col10
                      _col11 _col11
                      _col12 _col12
                      _col13 _col13
                      _col14 _col14
                      _col15 _col15
                      _col2 _col2
                      _col3 _col3
                      _col4 _col4
                      _col5 _col5
                      _col6 _col6
                      _col7 _col7
                      _col8 _col8
                      _col9 _col9
                    outputColumnNames: _col1, _col9
                    Statistics: Num rows: 13 Data size: 126 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_18
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col1
                        VALUE._col8 _col9
                      key expressions: _col1 (type: decimal(21,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col1 (type: decimal(21,2))
                      Statistics: Num rows: 13 Data size: 126 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col9 (type: bigint)
                      auto parallelism: true
                      OperatorId: RS_19
                      outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col17 1:VALUE._col1
                    _col9 0:VALUE._col8
                  condition map:
                    Inner Join 0 to 1
                    Left Outer Join 1 to 2
                  keys:
                    0 _col1 (type: decimal(21,2))
                    1 k (type: decimal(21,2))
                    2 CAST( k AS decimal(21,2)) (type: decimal(21,2))
                  outputColumnNames: _col9, _col17
                  Position of Big Table: 0
                  Statistics: Num rows: 28 Data size: 277 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_43
                  Select Operator
                    expressions: _col9 (type: bigint), COALESCE(_col17,1) (type: decimal(12,2))
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 28 Data size: 277 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_23
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 28 Data size: 277 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types bigint:decimal(12,2)
                      GatherStats: false
                      OperatorId: FS_24
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-696ab91849: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
            Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Map 7 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (COALESCE(k,2) > 2) (type: boolean)
                    Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: k (type: decimal(21,2))
                      sort order: +
                      Map-reduce partition columns: k (type: decimal(21,2))
                      Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                      value expressions: j (type: int), k (type: decimal(7,2))
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 8 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (j is not null and k is not null) (type: boolean)
                    Statistics: Num rows: 8 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      sort order: +
                      Map-reduce partition columns: CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      Statistics: Num rows: 8 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                      value expressions: s (type: string), k (type: bigint)
              Execution mode: vectorized
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t3
                  Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((v <> 3) and k is not null) (type: boolean)
                    Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: bigint), v (type: int)
                      outputColumnNames: _col0, _col2
                      Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col0 (type: bigint), _col2 (type: int), _col2 (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: bigint)
                          sort order: +
                          Map-reduce partition columns: _col0 (type: bigint)
                          Statistics: Num rows: 12 Data size: 115 Basic stats: COMPLETE Column stats: NONE
                          value expressions: _col1 (type: int)
              Execution mode: vectorized
            Map 7
              Map Operator Tree:
                TableScan
                  alias: t4
                  Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: decimal(21,2))
                    sort order: +
                    Map-reduce partition columns: k (type: decimal(21,2))
                    Statistics: Num rows: 1 Data size: 730 Basic stats: COMPLETE Column stats: NONE
                    value expressions: k (type: decimal(7,2))
              Execution mode: vectorized
            Map 8
              Map Operator Tree:
                TableScan
                  alias: t5
                  Statistics: Num rows: 8 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (s >= 'ab') (type: boolean)
                    Statistics: Num rows: 2 Data size: 23 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      sort order: +
                      Map-reduce partition columns: CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      Statistics: Num rows: 2 Data size: 23 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Right Outer Join 0 to 1
                  filter predicates:
                    0
                    1 {(VALUE._col0 <> '')}
                  keys:
                    0 k (type: decimal(21,2))
                    1 CAST( k AS decimal(21,2)) (type: decimal(21,2))
                  outputColumnNames: _col0, _col1, _col9
                  Statistics: Num rows: 8 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col9 (type: bigint)
                    sort order: +
                    Map-reduce partition columns: _col9 (type: bigint)
                    Statistics: Num rows: 8 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: int), _col1 (type: decimal(7,2))
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col9 (type: bigint)
                    1 _col0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col9, _col17
                  residual filter predicates: {(_col0 <> _col17)}
                  Statistics: Num rows: 13 Data size: 126 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: decimal(7,2)), _col9 (type: bigint)
                    outputColumnNames: _col1, _col9
                    Statistics: Num rows: 13 Data size: 126 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col1 (type: decimal(21,2))
                      sort order: +
                      Map-reduce partition columns: _col1 (type: decimal(21,2))
                      Statistics: Num rows: 13 Data size: 126 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col9 (type: bigint)
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                    Left Outer Join 1 to 2
                  keys:
                    0 _col1 (type: decimal(21,2))
                    1 k (type: decimal(21,2))
                    2 CAST( k AS decimal(21,2)) (type: decimal(21,2))
                  outputColumnNames: _col9, _col17
                  Statistics: Num rows: 28 Data size: 277 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col9 (type: bigint), COALESCE(_col17,1) (type: decimal(12,2))
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 28 Data size: 277 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 28 Data size: 277 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
