# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: last-column-pruned
hive: 3.1.3
fingerprint: fbad0735d7179c2f
queries:
  - name: q1
    sql: |-
      SELECT t9.c7 AS c10, max(t1.id) AS c11, count(t1.j) AS c12
      FROM td t1
      JOIN (
        SELECT t2.k AS c3, coalesce(t2.j, 3) AS c4
        FROM ta t2
        ORDER BY c4 DESC, c3
        LIMIT 5
      ) t5 ON t1.k = t5.c3 AND t1.s >= 'b' AND t5.c4 < 3
      LEFT JOIN (
        SELECT count(t6.k) AS c7, count(*) AS c8
        FROM ta t6
      ) t9 ON t5.c3 = t9.c8 AND t9.c7 >= 2 AND coalesce(t1.k, 2) = 1
      GROUP BY t9.c7
      HAVING count(t1.s) IS NULL
    tables: [td-6027b74a79, ta-13891da99d]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.merge.nway.joins: "false"
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
          mapreduce.job.reduces: "2"
        plan: plan-82099b7bf5
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "67"
          hive.execution.engine: tez
          hive.merge.nway.joins: "false"
          hive.strict.checks.type.safety: "false"
          mapreduce.job.reduces: "2"
        plan: plan-096a249f62
graphs:
  plan-096a249f62: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Reducer 5 (SIMPLE_EDGE), Reducer 7 (BROADCAST_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 5 <- Map 4 (SIMPLE_EDGE)
      Reducer 7 <- Map 6 (CUSTOM_SIMPLE_EDGE)
      Map 1: t1
      Map 4: t2
      Map 6: t6
      Reducer 2: merge join (inner 0-1) > map join (left outer 0-1; small 1 from Reducer 7)
      Reducer 3
      Reducer 5
      Reducer 7
    Stage-0 fetch, after Stage-1
  plan-82099b7bf5: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Reducer 6 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 8 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 6 <- Map 5 (SIMPLE_EDGE)
      Reducer 8 <- Map 7 (CUSTOM_SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Map 7: t6
      Reducer 2: merge join (inner 0-1)
      Reducer 3: merge join (left outer 0-1)
      Reducer 4
      Reducer 6
      Reducer 8
    Stage-0 fetch, after Stage-1
tables:
  ta-13891da99d:
    name: ta
    format: orc
    rows: 15
    bytes: 1145
    files: 2
    columns:
      - name: s
        type: string
        values: {nulls: 1, minWidth: 0, maxWidth: 2, maxCount: 5, complete: true, counts: [{value: "", rows: 2}, {value: a, rows: 4}, {value: ab, rows: 3}, {value: b, rows: 5}]}
      - name: j
        type: int
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 6, complete: true, runs: [{first: 1, last: 1, rows: 6}, {first: 2, last: 2, rows: 3}, {first: 3, last: 3, rows: 5}]}
      - name: k
        type: decimal(7,2)
        values: {nulls: 4, minWidth: 4, maxWidth: 4, maxCount: 3, complete: true, counts: [{value: "1.00", rows: 1}, {value: "2.00", rows: 3}, {value: "4.00", rows: 1}, {value: "5.00", rows: 2}, {value: "6.00", rows: 2}, {value: "7.00", rows: 2}]}
      - name: v
        type: bigint
        values: {nulls: 2, minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, runs: [{first: -3, last: -3, rows: 1}, {first: -1, last: -1, rows: 3}, {first: 0, last: 0, rows: 1}, {first: 2, last: 2, rows: 2}, {first: 4, last: 4, rows: 1}, {first: 5, last: 5, rows: 2}, {first: 7, last: 9, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 15, rows: 1}]}
  td-6027b74a79:
    name: td
    format: parquet
    rows: 14
    bytes: 957
    files: 1
    statistics: {numRows: 14, rawDataSize: 70, totalSize: 957, accurate: true}
    columns:
      - name: v
        type: decimal(7,2)
        values: {nulls: 4, minWidth: 4, maxWidth: 5, maxCount: 2, complete: true, counts: [{value: "-1.00", rows: 1}, {value: "-3.00", rows: 2}, {value: "0.00", rows: 1}, {value: "5.00", rows: 1}, {value: "7.00", rows: 2}, {value: "8.00", rows: 2}, {value: "9.00", rows: 1}]}
      - name: s
        type: string
        values: {nulls: 3, minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 2}, {value: a, rows: 3}, {value: ab, rows: 2}, {value: b, rows: 2}, {value: c, rows: 2}]}
      - name: k
        type: decimal(7,2)
        values: {nulls: 4, minWidth: 4, maxWidth: 4, maxCount: 6, complete: true, counts: [{value: "1.00", rows: 6}, {value: "4.00", rows: 2}, {value: "5.00", rows: 1}, {value: "6.00", rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 14, rows: 1}]}
      - name: j
        type: int
        values: {nulls: 4, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 3, rows: 3}]}
    skew: {by: [k], "on": [["1.00"]]}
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
  plan-096a249f62: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Reducer 5 (SIMPLE_EDGE), Reducer 7 (BROADCAST_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 5 <- Map 4 (SIMPLE_EDGE)
            Reducer 7 <- Map 6 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 14 Data size: 70 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((s >= 'b') and k is not null) (type: boolean)
                    Statistics: Num rows: 4 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: s (type: string), k (type: decimal(7,2)), id (type: int), j (type: int)
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 4 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: decimal(7,2))
                        sort order: +
                        Map-reduce partition columns: _col1 (type: decimal(7,2))
                        Statistics: Num rows: 4 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: string), _col2 (type: int), _col3 (type: int)
              Execution mode: vectorized
            Map 4
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: decimal(7,2)), COALESCE(j,3) (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col1 (type: int), _col0 (type: decimal(7,2))
                      sort order: -+
                      Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t6
                  Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    outputColumnNames: k
                    Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count(k), count()
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        sort order:
                        Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: bigint), _col1 (type: bigint)
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col1 (type: decimal(7,2))
                    1 _col0 (type: decimal(7,2))
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4
                  Statistics: Num rows: 4 Data size: 22 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Left Outer Join 0 to 1
                    filter predicates:
                      0 {(COALESCE(_col1,2) = 1)}
                      1
                    keys:
                      0 _col4 (type: decimal(21,2))
                      1 CAST( _col1 AS decimal(21,2)) (type: decimal(21,2))
                    outputColumnNames: _col0, _col2, _col3, _col6
                    input vertices:
                      1 Reducer 7
                    Statistics: Num rows: 4 Data size: 24 Basic stats: COMPLETE Column stats: NONE
                    HybridGraceHashJoin: true
                    Group By Operator
                      aggregations: max(_col2), count(_col3), count(_col0)
                      keys: _col6 (type: bigint)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 4 Data size: 24 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: bigint)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: bigint)
                        Statistics: Num rows: 4 Data size: 24 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint)
            Reducer 3
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0), count(VALUE._col1), count(VALUE._col2)
                  keys: KEY._col0 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 2 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: _col3 is null (type: boolean)
                    Statistics: Num rows: 1 Data size: 6 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: bigint), _col1 (type: int), _col2 (type: bigint)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 6 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 1 Data size: 6 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 5
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: decimal(7,2)), KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 5
                    Statistics: Num rows: 5 Data size: 2120 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: ((_col1 < 3) and _col0 is not null) (type: boolean)
                      Statistics: Num rows: 1 Data size: 424 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col0 (type: decimal(7,2))
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 424 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: decimal(7,2))
                          sort order: +
                          Map-reduce partition columns: _col0 (type: decimal(7,2))
                          Statistics: Num rows: 1 Data size: 424 Basic stats: COMPLETE Column stats: NONE
            Reducer 7
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), count(VALUE._col1)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (_col0 >= 2L) (type: boolean)
                    Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: CAST( _col1 AS decimal(21,2)) (type: decimal(21,2))
                      sort order: +
                      Map-reduce partition columns: CAST( _col1 AS decimal(21,2)) (type: decimal(21,2))
                      Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: bigint)
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-82099b7bf5: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Reducer 6 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 8 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 6 <- Map 5 (SIMPLE_EDGE)
            Reducer 8 <- Map 7 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:t1
                  alias: t1
                  columns: s, k, id, j
                  database: default
                  Statistics: Num rows: 14 Data size: 70 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: ((s >= 'b') and k is not null) (type: boolean)
                    Statistics: Num rows: 4 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_35
                    Select Operator
                      expressions: s (type: string), k (type: decimal(7,2)), id (type: int), j (type: int)
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 4 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_2
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col1
                          VALUE._col0 _col0
                          VALUE._col1 _col2
                          VALUE._col2 _col3
                        key expressions: _col1 (type: decimal(7,2))
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col1 (type: decimal(7,2))
                        Statistics: Num rows: 4 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        value expressions: _col0 (type: string), _col2 (type: int), _col3 (type: int)
                        auto parallelism: false
                        OperatorId: RS_19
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
                  alias in EXPLAIN LOGICAL: $hdt$_1:$hdt$_1:$hdt$_1:t2
                  alias: t2
                  columns: k, j
                  database: default
                  Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_3
                  Select Operator
                    expressions: k (type: decimal(7,2)), COALESCE(j,3) (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_4
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col1
                        KEY.reducesinkkey1 _col0
                      key expressions: _col1 (type: int), _col0 (type: decimal(7,2))
                      null sort order: za
                      sort order: -+
                      Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      auto parallelism: false
                      OperatorId: RS_5
                      outputname: Reducer 6
              Path -> Alias:
                <default.ta> [t2]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Map 7
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_2:$hdt$_2:t6
                  alias: t6
                  columns: k
                  database: default
                  Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_11
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    columnExprMap:
                      BLOCK__OFFSET__INSIDE__FILE BLOCK__OFFSET__INSIDE__FILE
                      INPUT__FILE__NAME INPUT__FILE__NAME
                      ROW__ID ROW__ID
                      id id
                      j j
                      k k
                      s s
                      v v
                    outputColumnNames: k
                    Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_12
                    Group By Operator
                      aggregations: count(k), count()
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_13
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                          VALUE._col1 _col1
                        null sort order:
                        sort order:
                        Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col0 (type: bigint), _col1 (type: bigint)
                        auto parallelism: false
                        OperatorId: RS_14
                        outputname: Reducer 8
              Path -> Alias:
                <default.ta> [t6]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:KEY.reducesinkkey0
                    _col2 0:VALUE._col1
                    _col3 0:VALUE._col2
                    _col4 1:KEY.reducesinkkey0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col1 (type: decimal(7,2))
                    1 _col0 (type: decimal(7,2))
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4
                  Position of Big Table: 1
                  Statistics: Num rows: 4 Data size: 22 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_38
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col4
                      VALUE._col0 _col0
                      VALUE._col1 _col1
                      VALUE._col2 _col2
                      VALUE._col3 _col3
                    key expressions: _col4 (type: decimal(21,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col4 (type: decimal(21,2))
                    Statistics: Num rows: 4 Data size: 22 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: string), _col1 (type: decimal(7,2)), _col2 (type: int), _col3 (type: int)
                    auto parallelism: false
                    OperatorId: RS_22
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col2 0:VALUE._col2
                    _col3 0:VALUE._col3
                    _col6 1:VALUE._col0
                  condition map:
                    Left Outer Join 0 to 1
                  filter mappings:
                    0 [1, 1]
                  filter predicates:
                    0 {(COALESCE(VALUE._col1,2) = 1)}
                    1
                  keys:
                    0 _col4 (type: decimal(21,2))
                    1 CAST( _col1 AS decimal(21,2)) (type: decimal(21,2))
                  outputColumnNames: _col0, _col2, _col3, _col6
                  Position of Big Table: 0
                  Statistics: Num rows: 4 Data size: 24 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_39
                  Group By Operator
                    aggregations: max(_col2), count(_col3), count(_col0)
                    keys: _col6 (type: bigint)
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 4 Data size: 24 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_26
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        VALUE._col0 _col1
                        VALUE._col1 _col2
                        VALUE._col2 _col3
                      key expressions: _col0 (type: bigint)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: bigint)
                      Statistics: Num rows: 4 Data size: 24 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint)
                      auto parallelism: false
                      OperatorId: RS_27
                      outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0), count(VALUE._col1), count(VALUE._col2)
                  keys: KEY._col0 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 2 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_28
                  Filter Operator
                    predicate: _col3 is null (type: boolean)
                    Statistics: Num rows: 1 Data size: 6 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_29
                    Select Operator
                      expressions: _col0 (type: bigint), _col1 (type: int), _col2 (type: bigint)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 6 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_30
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10002
                        Statistics: Num rows: 1 Data size: 6 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types bigint:int:bigint
                        GatherStats: false
                        OperatorId: FS_31
            Reducer 6
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: decimal(7,2)), KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 27 Data size: 11450 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_6
                  Limit
                    Number of rows: 5
                    Statistics: Num rows: 5 Data size: 2120 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: LIM_7
                    Filter Operator
                      predicate: ((_col1 < 3) and _col0 is not null) (type: boolean)
                      Statistics: Num rows: 1 Data size: 424 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: FIL_9
                      Select Operator
                        expressions: _col0 (type: decimal(7,2))
                        columnExprMap:
                          _col0 _col0
                          _col1 _col1
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 424 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: SEL_10
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 _col0
                          key expressions: _col0 (type: decimal(7,2))
                          null sort order: a
                          sort order: +
                          Map-reduce partition columns: _col0 (type: decimal(7,2))
                          Statistics: Num rows: 1 Data size: 424 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          auto parallelism: false
                          OperatorId: RS_20
                          outputname: Reducer 2
            Reducer 8
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), count(VALUE._col1)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_15
                  Filter Operator
                    predicate: (_col0 >= 2L) (type: boolean)
                    Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_17
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 CAST( _col1 AS decimal(21,2))
                        VALUE._col0 _col0
                      key expressions: CAST( _col1 AS decimal(21,2)) (type: decimal(21,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: CAST( _col1 AS decimal(21,2)) (type: decimal(21,2))
                      Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col0 (type: bigint)
                      auto parallelism: false
                      OperatorId: RS_23
                      outputname: Reducer 3
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
