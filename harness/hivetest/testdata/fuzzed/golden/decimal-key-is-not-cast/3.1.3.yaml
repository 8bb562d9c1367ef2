# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: decimal-key-is-not-cast
hive: 3.1.3
fingerprint: 8e29dbfb348ee0f1
queries:
  - name: q1
    sql: |-
      SELECT t15.c13 AS c16, t15.c11 AS c17, t9.c7 AS c18, t15.c14 AS c19
      FROM (
        SELECT t6.c5 AS c7, count(*) AS c8
        FROM (
          SELECT t1.id AS c2, t1.v AS c3, t1.s AS c4, t1.k AS c5
          FROM td t1
        ) t6
        GROUP BY t6.c5
      ) t9
      RIGHT JOIN (
        SELECT t10.j AS c11, t10.v AS c12, '3' AS c13, t10.s AS c14
        FROM ta t10
      ) t15 ON t9.c7 = t15.c11
      ORDER BY c18, c19, c17 DESC, c16
    tables: [td-8e4a04488c, ta-7c6f327331]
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
        plan: plan-57577f1cbb
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.optimize.bucketingsorting: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-516fc963db
graphs:
  plan-516fc963db: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (ONE_TO_ONE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t10
      Reducer 2
      Reducer 3: merge join (right outer 0-1)
      Reducer 4
    Stage-0 fetch, after Stage-1
  plan-57577f1cbb: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t10
      Reducer 2
      Reducer 3: merge join (right outer 0-1)
      Reducer 4
    Stage-0 fetch, after Stage-1
tables:
  ta-7c6f327331:
    name: ta
    format: text
    rows: 12
    bytes: 161
    files: 3
    columns:
      - name: k
        type: varchar(5)
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 9, complete: true, runs: [{first: 1, last: 1, rows: 9}, {first: 3, last: 3, rows: 1}, {first: 6, last: 6, rows: 1}]}
      - name: s
        type: string
        values: {nulls: 2, minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 2}, {value: a, rows: 3}, {value: ab, rows: 1}, {value: b, rows: 1}, {value: c, rows: 3}]}
      - name: j
        type: int
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 6, complete: true, runs: [{first: 1, last: 1, rows: 3}, {first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 6}]}
      - name: v
        type: decimal(7,2)
        values: {nulls: 2, minWidth: 4, maxWidth: 5, maxCount: 2, complete: true, counts: [{value: "-1.00", rows: 2}, {value: "-2.00", rows: 1}, {value: "0.00", rows: 1}, {value: "2.00", rows: 1}, {value: "3.00", rows: 1}, {value: "4.00", rows: 1}, {value: "5.00", rows: 1}, {value: "6.00", rows: 1}, {value: "7.00", rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 12, rows: 1}]}
  td-8e4a04488c:
    name: td
    format: parquet
    rows: -1
    bytes: 3643
    files: 4
    statistics: {numRows: -1, rawDataSize: -1, totalSize: 3643}
    columns:
      - name: v
        type: bigint
      - name: k
        type: decimal(7,2)
      - name: id
        type: int
      - name: s
        type: string
      - name: j
        type: int
    buckets: {count: 2, by: [k, j]}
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
  plan-516fc963db: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (ONE_TO_ONE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 88 Data size: 36430 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: k (type: decimal(7,2))
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 88 Data size: 36430 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: decimal(7,2))
                      sort order: +
                      Map-reduce partition columns: _col0 (type: decimal(7,2))
                      Statistics: Num rows: 88 Data size: 36430 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t10
                  Statistics: Num rows: 3 Data size: 1610 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: j (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 3 Data size: 1610 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      sort order: +
                      Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      Statistics: Num rows: 3 Data size: 1610 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: int), _col1 (type: string)
              Execution mode: vectorized
            Reducer 2
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: decimal(7,2))
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 44 Data size: 18215 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: decimal(12,2))
                    sort order: +
                    Map-reduce partition columns: _col0 (type: decimal(12,2))
                    Statistics: Num rows: 44 Data size: 18215 Basic stats: COMPLETE Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Right Outer Join 0 to 1
                  keys:
                    0 _col0 (type: decimal(12,2))
                    1 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: int), _col0 (type: decimal(7,2)), _col2 (type: string)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col1 (type: decimal(7,2)), _col2 (type: string), _col0 (type: int)
                      sort order: ++-
                      Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
            Reducer 4
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: '3' (type: string), KEY.reducesinkkey2 (type: int), KEY.reducesinkkey0 (type: decimal(7,2)), KEY.reducesinkkey1 (type: string)
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-57577f1cbb: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: k
                  database: default
                  Statistics: Num rows: 88 Data size: 36430 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Group By Operator
                    keys: k (type: decimal(7,2))
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 88 Data size: 36430 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_2
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                      key expressions: _col0 (type: decimal(7,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: decimal(7,2))
                      Statistics: Num rows: 88 Data size: 36430 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      auto parallelism: true
                      OperatorId: RS_3
                      outputname: Reducer 2
              Path -> Alias:
                <default.td> [t1]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t10
                  columns: j, s
                  database: default
                  Statistics: Num rows: 3 Data size: 1610 Basic stats: COMPLETE Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_6
                  Select Operator
                    expressions: j (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 3 Data size: 1610 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_7
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 CAST( _col0 AS decimal(12,2))
                        VALUE._col0 _col0
                        VALUE._col1 _col1
                      key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      Statistics: Num rows: 3 Data size: 1610 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col0 (type: int), _col1 (type: string)
                      auto parallelism: true
                      OperatorId: RS_9
                      outputname: Reducer 3
              Path -> Alias:
                <default.ta> [t10]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: decimal(7,2))
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 44 Data size: 18215 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_4
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col0
                    key expressions: _col0 (type: decimal(12,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: decimal(12,2))
                    Statistics: Num rows: 44 Data size: 18215 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    auto parallelism: true
                    OperatorId: RS_8
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:KEY.reducesinkkey0
                    _col1 1:VALUE._col0
                    _col2 1:VALUE._col1
                  condition map:
                    Right Outer Join 0 to 1
                  keys:
                    0 _col0 (type: decimal(12,2))
                    1 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                  outputColumnNames: _col0, _col1, _col2
                  Position of Big Table: 1
                  Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_18
                  Select Operator
                    expressions: _col1 (type: int), _col0 (type: decimal(7,2)), _col2 (type: string)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_11
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col1
                        KEY.reducesinkkey1 _col2
                        KEY.reducesinkkey2 _col0
                      key expressions: _col1 (type: decimal(7,2)), _col2 (type: string), _col0 (type: int)
                      null sort order: aaz
                      sort order: ++-
                      Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      auto parallelism: false
                      OperatorId: RS_12
                      outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: '3' (type: string), KEY.reducesinkkey2 (type: int), KEY.reducesinkkey0 (type: decimal(7,2)), KEY.reducesinkkey1 (type: string)
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_13
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10002
                    Statistics: Num rows: 48 Data size: 20036 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types string:int:decimal(7,2):string
                    GatherStats: false
                    OperatorId: FS_15
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
