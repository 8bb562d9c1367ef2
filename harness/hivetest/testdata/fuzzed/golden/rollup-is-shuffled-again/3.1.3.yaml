# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: rollup-is-shuffled-again
hive: 3.1.3
fingerprint: 1e6c80944b206788
queries:
  - name: q1
    sql: |-
      SELECT t1.k AS c6, sum(DISTINCT t1.id) AS c7, sum(DISTINCT t1.v) AS c8
      FROM tb t1
      FULL JOIN (
        SELECT t2.k AS c3, sum(t2.p) AS c4
        FROM td t2
        GROUP BY t2.k WITH ROLLUP
      ) t5 ON t1.k = t5.c3 AND t1.j = t5.c4
      GROUP BY t1.k
      ORDER BY c8, c7, c6 DESC
      LIMIT 1
    tables: [tb-e1129e0948, td-ef7ac3a4a1]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-35ea57116d
    cells:
      - settings:
          hive.execution.engine: tez
          hive.strict.checks.type.safety: "false"
        plan: plan-124f660460
graphs:
  plan-35ea57116d: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Reducer 6 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 6 <- Map 5 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Reducer 2: merge join (full outer 0-1)
      Reducer 3
      Reducer 4
      Reducer 6
    Stage-0 fetch, after Stage-1
  plan-124f660460: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Reducer 6 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 6 <- Map 5 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Reducer 2: merge join (full outer 0-1)
      Reducer 3
      Reducer 4
      Reducer 6
    Stage-0 fetch, after Stage-1
tables:
  tb-e1129e0948:
    name: tb
    format: text
    rows: 20
    bytes: 245
    files: 6
    columns:
      - name: s
        type: string
        values: {nulls: 9, minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 3}, {value: a, rows: 1}, {value: ab, rows: 2}, {value: b, rows: 2}, {value: c, rows: 3}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: v
        type: int
        values: {nulls: 8, minWidth: 1, maxWidth: 2, maxCount: 6, complete: true, runs: [{first: -2, last: -2, rows: 1}, {first: 0, last: 0, rows: 1}, {first: 2, last: 2, rows: 6}, {first: 3, last: 3, rows: 1}, {first: 5, last: 5, rows: 1}, {first: 7, last: 8, rows: 1}]}
      - name: k
        type: bigint
        values: {nulls: 7, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 1}, {first: 4, last: 4, rows: 3}, {first: 5, last: 5, rows: 2}, {first: 6, last: 6, rows: 4}, {first: 7, last: 7, rows: 1}]}
      - name: j
        type: int
        values: {nulls: 10, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 3}, {first: 2, last: 2, rows: 4}, {first: 3, last: 3, rows: 3}]}
    buckets: {count: 6, by: [k, j]}
  td-ef7ac3a4a1:
    name: td
    format: text
    rows: 4
    bytes: 43
    files: 2
    statistics: {numRows: 4, rawDataSize: 39, totalSize: 43, accurate: true}
    columns:
      - name: k
        type: bigint
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 2, last: 4, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 2, last: 3, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 4, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, counts: [{value: a, rows: 1}, {value: ab, rows: 1}, {value: c, rows: 2}]}
      - name: v
        type: bigint
        values: {minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -3, last: -3, rows: 1}, {first: 6, last: 6, rows: 1}, {first: 9, last: 9, rows: 2}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 2, last: 2, rows: 3}, {first: 3, last: 3, rows: 1}]}
    partitions:
      - values: ["2"]
        rows: 3
        bytes: 33
        files: 1
        statistics: {numRows: 3, rawDataSize: 30, totalSize: 33, accurate: true}
      - values: ["3"]
        rows: 1
        bytes: 10
        files: 1
        statistics: {numRows: 1, rawDataSize: 9, totalSize: 10, accurate: true}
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
  plan-35ea57116d: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Reducer 6 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 6 <- Map 5 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: id, v, k, j
                  database: default
                  Statistics: Num rows: 8 Data size: 2450 Basic stats: COMPLETE Column stats: NONE
                  table: tb
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Select Operator
                    expressions: id (type: int), v (type: int), k (type: bigint), j (type: int)
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 8 Data size: 2450 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_1
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col2
                        KEY.reducesinkkey1 UDFToLong(_col3)
                        VALUE._col0 _col0
                        VALUE._col1 _col1
                      key expressions: _col2 (type: bigint), UDFToLong(_col3) (type: bigint)
                      null sort order: aa
                      sort order: ++
                      Map-reduce partition columns: _col2 (type: bigint), UDFToLong(_col3) (type: bigint)
                      Statistics: Num rows: 8 Data size: 2450 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col0 (type: int), _col1 (type: int)
                      auto parallelism: true
                      OperatorId: RS_8
                      outputname: Reducer 2
              Path -> Alias:
                <default.tb> [t1]
              Path -> Partition:
                <default.tb>
                  Partition
                    name: default.tb
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t2
                  columns: k
                  database: default
                  Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Select Operator
                    expressions: k (type: bigint), p (type: int)
                    columnExprMap:
                      BLOCK__OFFSET__INSIDE__FILE BLOCK__OFFSET__INSIDE__FILE
                      INPUT__FILE__NAME INPUT__FILE__NAME
                      ROW__ID ROW__ID
                      id id
                      j j
                      k k
                      p p
                      s s
                      v v
                    outputColumnNames: k, p
                    Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_3
                    Group By Operator
                      aggregations: sum(p)
                      keys: k (type: bigint), 0L (type: bigint)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 8 Data size: 78 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_4
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          KEY._col1 _col1
                          VALUE._col0 _col2
                        key expressions: _col0 (type: bigint), _col1 (type: bigint)
                        null sort order: aa
                        sort order: ++
                        Map-reduce partition columns: _col0 (type: bigint), _col1 (type: bigint)
                        Statistics: Num rows: 8 Data size: 78 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col2 (type: bigint)
                        auto parallelism: true
                        OperatorId: RS_5
                        outputname: Reducer 6
              Path -> Alias:
                <default.td/p=2> [t2]
                <default.td/p=3> [t2]
              Path -> Partition:
                <default.td/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.td
                <default.td/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.td
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col2 0:KEY.reducesinkkey0
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 _col2 (type: bigint), UDFToLong(_col3) (type: bigint)
                    1 _col0 (type: bigint), _col1 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2
                  Position of Big Table: 0
                  Statistics: Num rows: 8 Data size: 2695 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_20
                  Group By Operator
                    aggregations: sum(DISTINCT _col0), sum(DISTINCT _col1)
                    keys: _col2 (type: bigint), _col0 (type: int), _col1 (type: int)
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4
                    Statistics: Num rows: 8 Data size: 2695 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_12
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        KEY._col1:0._col0 _col1
                        KEY._col1:1._col0 _col2
                      key expressions: _col0 (type: bigint), _col1 (type: int), _col2 (type: int)
                      null sort order: aaa
                      sort order: +++
                      Map-reduce partition columns: _col0 (type: bigint)
                      Statistics: Num rows: 8 Data size: 2695 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      auto parallelism: true
                      OperatorId: RS_13
                      outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col1:0._col0), sum(DISTINCT KEY._col1:1._col0)
                  keys: KEY._col0 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 4 Data size: 1347 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_14
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col2
                      KEY.reducesinkkey1 _col1
                      KEY.reducesinkkey2 _col0
                    key expressions: _col2 (type: bigint), _col1 (type: bigint), _col0 (type: bigint)
                    null sort order: aaz
                    sort order: ++-
                    Statistics: Num rows: 4 Data size: 1347 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    TopN: 1
                    TopN Hash Memory Usage: 0.1
                    auto parallelism: false
                    OperatorId: RS_16
                    outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey2 (type: bigint), KEY.reducesinkkey1 (type: bigint), KEY.reducesinkkey0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 4 Data size: 1347 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_17
                  Limit
                    Number of rows: 1
                    Statistics: Num rows: 1 Data size: 336 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: LIM_18
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 1 Data size: 336 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types bigint:bigint:bigint
                      GatherStats: false
                      OperatorId: FS_19
            Reducer 6
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0)
                  keys: KEY._col0 (type: bigint), KEY._col1 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0, _col2
                  Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                  pruneGroupingSetId: true
                  OperatorId: GBY_6
                  Select Operator
                    expressions: _col0 (type: bigint), _col2 (type: bigint)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_7
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                        KEY.reducesinkkey1 _col1
                      key expressions: _col0 (type: bigint), _col1 (type: bigint)
                      null sort order: aa
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: bigint), _col1 (type: bigint)
                      Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      auto parallelism: true
                      OperatorId: RS_9
                      outputname: Reducer 2
      Stage: Stage-0
        Fetch Operator
          limit: 1
          Processor Tree:
            ListSink
  plan-124f660460: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Reducer 6 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 6 <- Map 5 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 8 Data size: 2450 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: id (type: int), v (type: int), k (type: bigint), j (type: int)
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 8 Data size: 2450 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col2 (type: bigint), UDFToLong(_col3) (type: bigint)
                      sort order: ++
                      Map-reduce partition columns: _col2 (type: bigint), UDFToLong(_col3) (type: bigint)
                      Statistics: Num rows: 8 Data size: 2450 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: int), _col1 (type: int)
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: bigint), p (type: int)
                    outputColumnNames: k, p
                    Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: sum(p)
                      keys: k (type: bigint), 0L (type: bigint)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 8 Data size: 78 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: bigint), _col1 (type: bigint)
                        sort order: ++
                        Map-reduce partition columns: _col0 (type: bigint), _col1 (type: bigint)
                        Statistics: Num rows: 8 Data size: 78 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col2 (type: bigint)
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 _col2 (type: bigint), UDFToLong(_col3) (type: bigint)
                    1 _col0 (type: bigint), _col1 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 8 Data size: 2695 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: sum(DISTINCT _col0), sum(DISTINCT _col1)
                    keys: _col2 (type: bigint), _col0 (type: int), _col1 (type: int)
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4
                    Statistics: Num rows: 8 Data size: 2695 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: bigint), _col1 (type: int), _col2 (type: int)
                      sort order: +++
                      Map-reduce partition columns: _col0 (type: bigint)
                      Statistics: Num rows: 8 Data size: 2695 Basic stats: COMPLETE Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col1:0._col0), sum(DISTINCT KEY._col1:1._col0)
                  keys: KEY._col0 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 4 Data size: 1347 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col2 (type: bigint), _col1 (type: bigint), _col0 (type: bigint)
                    sort order: ++-
                    Statistics: Num rows: 4 Data size: 1347 Basic stats: COMPLETE Column stats: NONE
                    TopN Hash Memory Usage: 0.1
            Reducer 4
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey2 (type: bigint), KEY.reducesinkkey1 (type: bigint), KEY.reducesinkkey0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 4 Data size: 1347 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 1
                    Statistics: Num rows: 1 Data size: 336 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 1 Data size: 336 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 6
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0)
                  keys: KEY._col0 (type: bigint), KEY._col1 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0, _col2
                  Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                  pruneGroupingSetId: true
                  Select Operator
                    expressions: _col0 (type: bigint), _col2 (type: bigint)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: bigint), _col1 (type: bigint)
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: bigint), _col1 (type: bigint)
                      Statistics: Num rows: 4 Data size: 39 Basic stats: COMPLETE Column stats: NONE
      Stage: Stage-0
        Fetch Operator
          limit: 1
          Processor Tree:
            ListSink
