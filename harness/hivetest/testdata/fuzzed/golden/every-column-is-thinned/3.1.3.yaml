# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: every-column-is-thinned
hive: 3.1.3
fingerprint: bd2680b25de5eefc
queries:
  - name: q1
    sql: |-
      SELECT t5.j AS c7, t4.c3 AS c8, t4.c2 AS c9
      FROM (
        SELECT t1.k AS c2, coalesce(t1.v, 1) AS c3
        FROM tl t1
      ) t4
      FULL JOIN td t5 ON t4.c2 = t5.k
      WHERE t5.k < (SELECT count(t6.k) FROM td t6 WHERE t6.k = t4.c2)
    tables: [tl-1ea236a263, td-6027b74a79]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "true"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-23a803bd97
    cells:
      - settings:
          hive.auto.convert.join.hashtable.max.entries: "3"
          hive.auto.convert.join.noconditionaltask.size: "17930"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "true"
          hive.strict.checks.type.safety: "false"
        plan: plan-6f4dfbf179
graphs:
  plan-6f4dfbf179: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE), Reducer 7 (BROADCAST_EDGE)
      Reducer 5 <- Map 4 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE)
      Reducer 6 <- Map 4 (BROADCAST_EDGE), Reducer 5 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
      Map 1: t1
      Map 3: t5
      Map 4: t6
      Map 8: t1
      Reducer 2: merge join (full outer 0-1) > map join (left outer 0-1; small 1 from Reducer 7)
      Reducer 5: merge join (left outer 0-1)
      Reducer 6: map join (inner 0-1; small 0 from Map 4)
      Reducer 7
    Stage-0 fetch, after Stage-1
  plan-23a803bd97: |
    Stage-1 tez, root
      Reducer 10 <- Reducer 9 (SIMPLE_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 7 (SIMPLE_EDGE)
      Reducer 6 <- Map 5 (SIMPLE_EDGE), Reducer 10 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
      Reducer 9 <- Map 8 (SIMPLE_EDGE), Map 11 (SIMPLE_EDGE)
      Map 1: t1
      Map 4: t5
      Map 5: t6
      Map 8: t1
      Map 11: t5
      Reducer 2: merge join (full outer 0-1)
      Reducer 3: merge join (left outer 0-1)
      Reducer 6: merge join (inner 0-1)
      Reducer 7
      Reducer 9: merge join (left outer 0-1)
      Reducer 10
    Stage-0 fetch, after Stage-1
tables:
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
  tl-1ea236a263:
    name: tl
    format: text
    rows: 1339
    bytes: 19444
    files: 1
    columns:
      - name: v
        type: int
        values: {nulls: 134, minWidth: 1, maxWidth: 1, maxCount: 134, complete: true, runs: [{first: 1, last: 8, rows: 134}, {first: 9, last: 9, rows: 133}]}
      - name: s
        type: string
        values: {nulls: 134, minWidth: 1, maxWidth: 2, maxCount: 302, complete: true, counts: [{value: a, rows: 302}, {value: ab, rows: 301}, {value: b, rows: 301}, {value: c, rows: 301}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 4, maxCount: 1, complete: true, runs: [{first: 1, last: 1339, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 34, complete: true, runs: [{first: 1, last: 19, rows: 34}, {first: 20, last: 40, rows: 33}]}
      - name: k
        type: int
        values: {nulls: 67, minWidth: 1, maxWidth: 3, maxCount: 45, complete: true, runs: [{first: 1, last: 1, rows: 45}, {first: 2, last: 2, rows: 32}, {first: 3, last: 3, rows: 26}, {first: 4, last: 4, rows: 23}, {first: 5, last: 5, rows: 21}, {first: 6, last: 6, rows: 19}, {first: 7, last: 7, rows: 18}, {first: 8, last: 8, rows: 17}, {first: 9, last: 9, rows: 16}, {first: 10, last: 10, rows: 14}, {first: 11, last: 12, rows: 13}, {first: 13, last: 15, rows: 12}, {first: 16, last: 18, rows: 11}, {first: 19, last: 22, rows: 10}, {first: 23, last: 28, rows: 9}, {first: 29, last: 37, rows: 8}, {first: 38, last: 51, rows: 7}, {first: 52, last: 73, rows: 6}, {first: 74, last: 115, rows: 5}, {first: 116, last: 200, rows: 4}]}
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
  plan-6f4dfbf179: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE), Reducer 7 (BROADCAST_EDGE)
            Reducer 5 <- Map 4 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE)
            Reducer 6 <- Map 4 (BROADCAST_EDGE), Reducer 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 648 Data size: 4936 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int), COALESCE(v,1) (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 648 Data size: 4936 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      sort order: +
                      Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      Statistics: Num rows: 648 Data size: 4936 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: int), _col1 (type: int)
              Execution mode: vectorized
            Map 3
              Map Operator Tree:
                TableScan
                  alias: t5
                  Statistics: Num rows: 14 Data size: 1276 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: decimal(7,2)), j (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 14 Data size: 1276 Basic stats: COMPLETE Column stats: COMPLETE
                    Reduce Output Operator
                      key expressions: _col0 (type: decimal(12,2))
                      sort order: +
                      Map-reduce partition columns: _col0 (type: decimal(12,2))
                      Statistics: Num rows: 14 Data size: 1276 Basic stats: COMPLETE Column stats: COMPLETE
                      value expressions: _col1 (type: int)
              Execution mode: vectorized
            Map 4
              Map Operator Tree:
                TableScan
                  alias: t6
                  Statistics: Num rows: 14 Data size: 1232 Basic stats: COMPLETE Column stats: COMPLETE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 896 Basic stats: COMPLETE Column stats: COMPLETE
                    Select Operator
                      expressions: k (type: decimal(7,2))
                      outputColumnNames: _col0
                      Statistics: Num rows: 10 Data size: 896 Basic stats: COMPLETE Column stats: COMPLETE
                      Reduce Output Operator
                        key expressions: _col0 (type: decimal(12,2))
                        sort order: +
                        Map-reduce partition columns: _col0 (type: decimal(12,2))
                        Statistics: Num rows: 10 Data size: 896 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    outputColumnNames: _col0
                    Statistics: Num rows: 14 Data size: 1232 Basic stats: COMPLETE Column stats: COMPLETE
                    Reduce Output Operator
                      key expressions: _col0 (type: decimal(12,2))
                      sort order: +
                      Map-reduce partition columns: _col0 (type: decimal(12,2))
                      Statistics: Num rows: 14 Data size: 1232 Basic stats: COMPLETE Column stats: COMPLETE
              Execution mode: vectorized
            Map 8
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 648 Data size: 2468 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 616 Data size: 2346 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 616 Data size: 2346 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                        sort order: +
                        Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                        Statistics: Num rows: 616 Data size: 2346 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: int)
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    1 _col0 (type: decimal(12,2))
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 712 Data size: 5429 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Left Outer Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col2 (type: int)
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5
                    input vertices:
                      1 Reducer 7
                    Statistics: Num rows: 783 Data size: 5971 Basic stats: COMPLETE Column stats: NONE
                    HybridGraceHashJoin: true
                    Filter Operator
                      predicate: (_col2 < CAST( CASE WHEN (_col5 is null) THEN (0) ELSE (_col4) END AS decimal(21,2))) (type: boolean)
                      Statistics: Num rows: 261 Data size: 1990 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col3 (type: int), _col1 (type: int), _col0 (type: int)
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 261 Data size: 1990 Basic stats: COMPLETE Column stats: NONE
                        File Output Operator
                          compressed: false
                          Statistics: Num rows: 261 Data size: 1990 Basic stats: COMPLETE Column stats: NONE
                          table:
                            input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    1 _col0 (type: decimal(12,2))
                  outputColumnNames: _col0
                  Statistics: Num rows: 677 Data size: 2580 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: int)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 677 Data size: 2580 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 677 Data size: 2580 Basic stats: COMPLETE Column stats: NONE
            Reducer 6
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 338 Data size: 1288 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: decimal(12,2))
                      1 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    outputColumnNames: _col0, _col1
                    input vertices:
                      0 Map 4
                    Statistics: Num rows: 371 Data size: 1416 Basic stats: COMPLETE Column stats: NONE
                    HybridGraceHashJoin: true
                    Group By Operator
                      aggregations: count(_col0)
                      keys: _col1 (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 371 Data size: 1416 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 371 Data size: 1416 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: bigint)
            Reducer 7
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 185 Data size: 706 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: bigint), true (type: boolean), _col0 (type: int)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 185 Data size: 706 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col2 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col2 (type: int)
                      Statistics: Num rows: 185 Data size: 706 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: bigint), _col1 (type: boolean)
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-23a803bd97: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 10 <- Reducer 9 (SIMPLE_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 7 (SIMPLE_EDGE)
            Reducer 6 <- Map 5 (SIMPLE_EDGE), Reducer 10 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
            Reducer 9 <- Map 11 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:t1
                  alias: t1
                  columns: k, v
                  database: default
                  Statistics: Num rows: 648 Data size: 4936 Basic stats: COMPLETE Column stats: NONE
                  table: tl
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Select Operator
                    expressions: k (type: int), COALESCE(v,1) (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 648 Data size: 4936 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_1
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 CAST( _col0 AS decimal(12,2))
                        VALUE._col0 _col0
                        VALUE._col1 _col1
                      key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      Statistics: Num rows: 648 Data size: 4936 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col0 (type: int), _col1 (type: int)
                      auto parallelism: true
                      OperatorId: RS_28
                      outputname: Reducer 2
              Path -> Alias:
                <default.tl> [t1]
              Path -> Partition:
                <default.tl>
                  Partition
                    name: default.tl
            Map 11
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_2:$hdt$_3:$hdt$_4:t5
                  alias: t5
                  columns: k
                  database: default
                  Statistics: Num rows: 14 Data size: 1232 Basic stats: COMPLETE Column stats: COMPLETE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_10
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    outputColumnNames: _col0
                    Statistics: Num rows: 14 Data size: 1232 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: SEL_11
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                      key expressions: _col0 (type: decimal(12,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: decimal(12,2))
                      Statistics: Num rows: 14 Data size: 1232 Basic stats: COMPLETE Column stats: COMPLETE
                      tag: 1
                      auto parallelism: true
                      OperatorId: RS_13
                      outputname: Reducer 9
              Path -> Alias:
                <default.td> [t5]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Map 4
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_1:t5
                  alias: t5
                  columns: k, j
                  database: default
                  Statistics: Num rows: 14 Data size: 1276 Basic stats: COMPLETE Column stats: COMPLETE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Select Operator
                    expressions: k (type: decimal(7,2)), j (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 14 Data size: 1276 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: SEL_3
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                        VALUE._col0 _col1
                      key expressions: _col0 (type: decimal(12,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: decimal(12,2))
                      Statistics: Num rows: 14 Data size: 1276 Basic stats: COMPLETE Column stats: COMPLETE
                      tag: 1
                      value expressions: _col1 (type: int)
                      auto parallelism: true
                      OperatorId: RS_29
                      outputname: Reducer 2
              Path -> Alias:
                <default.td> [t5]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Map 5
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_2:$hdt$_2:t6
                  alias: t6
                  columns: k
                  database: default
                  Statistics: Num rows: 14 Data size: 1232 Basic stats: COMPLETE Column stats: COMPLETE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_4
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 896 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: FIL_44
                    Select Operator
                      expressions: k (type: decimal(7,2))
                      outputColumnNames: _col0
                      Statistics: Num rows: 10 Data size: 896 Basic stats: COMPLETE Column stats: COMPLETE
                      OperatorId: SEL_6
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col0
                        key expressions: _col0 (type: decimal(12,2))
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col0 (type: decimal(12,2))
                        Statistics: Num rows: 10 Data size: 896 Basic stats: COMPLETE Column stats: COMPLETE
                        tag: 0
                        auto parallelism: true
                        OperatorId: RS_20
                        outputname: Reducer 6
              Path -> Alias:
                <default.td> [t6]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Map 8
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_2:$hdt$_3:$hdt$_3:t1
                  alias: t1
                  columns: k
                  database: default
                  Statistics: Num rows: 648 Data size: 2468 Basic stats: COMPLETE Column stats: NONE
                  table: tl
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_7
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 616 Data size: 2346 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_45
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 616 Data size: 2346 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_9
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 CAST( _col0 AS decimal(12,2))
                          VALUE._col0 _col0
                        key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                        Statistics: Num rows: 616 Data size: 2346 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        value expressions: _col0 (type: int)
                        auto parallelism: true
                        OperatorId: RS_12
                        outputname: Reducer 9
              Path -> Alias:
                <default.tl> [t1]
              Path -> Partition:
                <default.tl>
                  Partition
                    name: default.tl
            Reducer 10
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 338 Data size: 1288 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_18
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 CAST( _col0 AS decimal(12,2))
                      VALUE._col0 _col0
                    key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    Statistics: Num rows: 338 Data size: 1288 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: _col0 (type: int)
                    auto parallelism: true
                    OperatorId: RS_21
                    outputname: Reducer 6
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col2 1:KEY.reducesinkkey0
                    _col3 1:VALUE._col0
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    1 _col0 (type: decimal(12,2))
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Position of Big Table: 0
                  Statistics: Num rows: 712 Data size: 5429 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_47
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col0
                      VALUE._col0 _col1
                      VALUE._col1 _col2
                      VALUE._col2 _col3
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 712 Data size: 5429 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col1 (type: int), _col2 (type: decimal(7,2)), _col3 (type: int)
                    auto parallelism: true
                    OperatorId: RS_31
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:KEY.reducesinkkey0
                    _col1 0:VALUE._col0
                    _col2 0:VALUE._col1
                    _col3 0:VALUE._col2
                    _col4 1:VALUE._col0
                    _col5 1:VALUE._col1
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col2 (type: int)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5
                  Position of Big Table: 0
                  Statistics: Num rows: 783 Data size: 5971 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_50
                  Filter Operator
                    predicate: (_col2 < CAST( CASE WHEN (_col5 is null) THEN (0) ELSE (_col4) END AS decimal(21,2))) (type: boolean)
                    Statistics: Num rows: 261 Data size: 1990 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_34
                    Select Operator
                      expressions: _col3 (type: int), _col1 (type: int), _col0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 261 Data size: 1990 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_35
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10002
                        Statistics: Num rows: 261 Data size: 1990 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types int:int:int
                        GatherStats: false
                        OperatorId: FS_36
            Reducer 6
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:KEY.reducesinkkey0
                    _col1 1:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col0 (type: decimal(12,2))
                    1 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                  outputColumnNames: _col0, _col1
                  Position of Big Table: 1
                  Statistics: Num rows: 371 Data size: 1416 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_49
                  Group By Operator
                    aggregations: count(_col0)
                    keys: _col1 (type: int)
                    mode: hash
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 371 Data size: 1416 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_24
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        VALUE._col0 _col1
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 371 Data size: 1416 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: _col1 (type: bigint)
                      auto parallelism: true
                      OperatorId: RS_25
                      outputname: Reducer 7
            Reducer 7
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 185 Data size: 706 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_26
                  Select Operator
                    expressions: _col1 (type: bigint), true (type: boolean), _col0 (type: int)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 185 Data size: 706 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_27
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col2
                        VALUE._col0 _col0
                        VALUE._col1 true
                      key expressions: _col2 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col2 (type: int)
                      Statistics: Num rows: 185 Data size: 706 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col0 (type: bigint), _col1 (type: boolean)
                      auto parallelism: true
                      OperatorId: RS_32
                      outputname: Reducer 3
            Reducer 9
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    1 _col0 (type: decimal(12,2))
                  outputColumnNames: _col0
                  Position of Big Table: 0
                  Statistics: Num rows: 677 Data size: 2580 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_48
                  Group By Operator
                    keys: _col0 (type: int)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 677 Data size: 2580 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_16
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 677 Data size: 2580 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      auto parallelism: true
                      OperatorId: RS_17
                      outputname: Reducer 10
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
