# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: constant-key-goes-round
hive: 4.0.1
fingerprint: b4ac04997548c84b
queries:
  - name: q1
    sql: |-
      SELECT t2.k AS c4, t1.k AS c5, rank() OVER (PARTITION BY t1.j ORDER BY t2.s) AS c6
      FROM te t1
      LEFT JOIN ta t2 ON t1.k = t2.k AND t2.b >= true AND t1.b < true
      WHERE t1.k IS NULL AND t1.k IN (SELECT t3.k FROM te t3 WHERE t3.s <> 'ab')
    tables: [te-4a9f0137f0, ta-d0fd6b0b7e]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.filter.stats.reduction: "true"
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-fbfb1e6987
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "4615"
          hive.execution.engine: tez
          hive.optimize.filter.stats.reduction: "true"
          hive.stats.fetch.column.stats: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-1704484014
graphs:
  plan-1704484014: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE), Reducer 4 (BROADCAST_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Map 1 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Reducer 2: merge join (left outer 0-1) > map join (left semi 0-1; small 1 from Reducer 4)
      Reducer 3
      Reducer 4
      Reducer 2 join keys: (_col4) = (null); t1(k) = t2(k)
      Map 1 shuffle keys: t1(k); t1(null)
      Map 5 shuffle keys: t2(k)
      Reducer 2 shuffle keys: (_col0, _col21) partitioned by (_col0)
      Reducer 4 shuffle keys: (null)
    Stage-0 fetch, after Stage-1
  plan-fbfb1e6987: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
      Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Map 6: t3
      Reducer 2: merge join (left outer 0-1)
      Reducer 3: merge join (left semi 0-1)
      Reducer 4
      Reducer 2 join keys: t1(k) = t2(k)
      Reducer 3 join keys: (_col4) = t3(null)
      Map 1 shuffle keys: t1(k)
      Map 5 shuffle keys: t2(k)
      Map 6 shuffle keys: t3(null)
      Reducer 2 shuffle keys: (_col4)
      Reducer 3 shuffle keys: (_col0, _col21) partitioned by (_col0)
    Stage-0 fetch, after Stage-1
tables:
  ta-d0fd6b0b7e:
    name: ta
    format: orc
    external: true
    rows: 15
    bytes: 2688
    files: 2
    columns:
      - name: d
        type: decimal(7,2)
        values: {nulls: 5, minWidth: 4, maxWidth: 6, maxCount: 2, complete: true, counts: [{value: "1.00", rows: 1}, {value: "1.01", rows: 2}, {value: "1.50", rows: 2}, {value: "10.00", rows: 1}, {value: "2.00", rows: 1}, {value: "2.25", rows: 1}, {value: "250.00", rows: 1}, {value: "99.90", rows: 1}]}
      - name: e
        type: decimal(9,3)
        values: {nulls: 6, minWidth: 5, maxWidth: 7, maxCount: 2, complete: true, counts: [{value: "-0.050", rows: 2}, {value: "0.100", rows: 1}, {value: "10.000", rows: 2}, {value: "2.000", rows: 1}, {value: "2.250", rows: 2}, {value: "250.000", rows: 1}]}
      - name: dt
        type: date
        values: {nulls: 3, minWidth: 10, maxWidth: 10, maxCount: 2, complete: true, counts: [{value: "1970-01-01", rows: 2}, {value: "1999-12-31", rows: 2}, {value: "2020-02-29", rows: 2}, {value: "2020-03-01", rows: 2}, {value: "2021-01-03", rows: 2}, {value: "2024-12-30", rows: 2}]}
      - name: b
        type: boolean
        values: {nulls: 6, minWidth: 4, maxWidth: 5, maxCount: 7, complete: true, counts: [{value: "false", rows: 7}, {value: "true", rows: 2}]}
      - name: k
        type: int
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 0, last: 0, rows: 1}, {first: 2, last: 2, rows: 7}, {first: 5, last: 5, rows: 2}, {first: 7, last: 7, rows: 2}]}
      - name: s
        type: string
        values: {nulls: 5, minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 1}, {value: a, rows: 3}, {value: ab, rows: 3}, {value: b, rows: 2}, {value: c, rows: 1}]}
      - name: ts
        type: timestamp
        values: {nulls: 2, minWidth: 19, maxWidth: 21, maxCount: 5, complete: true, counts: [{value: "1969-12-31 23:59:59", rows: 2}, {value: "1970-01-01 00:00:00", rows: 1}, {value: "2020-01-31 12:30:45.5", rows: 5}, {value: "2020-02-29 00:00:00", rows: 2}, {value: "2024-12-30 06:07:08", rows: 3}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 15, rows: 1}]}
      - name: j
        type: int
        values: {nulls: 6, minWidth: 1, maxWidth: 1, maxCount: 6, complete: true, runs: [{first: 1, last: 1, rows: 6}, {first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 1}]}
      - name: f
        type: double
        values: {nulls: 4, minWidth: 3, maxWidth: 5, maxCount: 2, complete: true, counts: [{value: "-0.75", rows: 2}, {value: "-1.5", rows: 2}, {value: "-3.0", rows: 1}, {value: "0.0", rows: 2}, {value: "0.5", rows: 1}, {value: "1.0", rows: 1}, {value: "1.5", rows: 1}, {value: "2.0", rows: 1}]}
      - name: u
        type: string
        values: {nulls: 6, minWidth: 0, maxWidth: 9, maxCount: 2, complete: true, runs: [{first: 12, last: 12, rows: 1}], counts: [{value: "", rows: 1}, {value: Ab c, rows: 1}, {value: ab, rows: 1}, {value: aé日, rows: 2}, {value: né, rows: 2}, {value: 日本語, rows: 1}]}
      - name: v
        type: smallint
        values: {nulls: 7, minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -3, last: -3, rows: 1}, {first: 1, last: 1, rows: 2}, {first: 2, last: 2, rows: 1}, {first: 5, last: 6, rows: 1}, {first: 8, last: 9, rows: 1}]}
  te-4a9f0137f0:
    name: te
    format: orc
    external: true
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: j
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: e
        type: decimal(5,2)
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: b
        type: boolean
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: k
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: f
        type: double
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: dt
        type: date
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: v
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: ts
        type: timestamp
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: u
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: id
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: d
        type: decimal(20,3)
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
    columnStatistics: true
defaults:
  hive.auto.convert.anti.join: "true"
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
  hive.cbo.fallback.strategy: CONSERVATIVE
  hive.cbo.returnpath.hiveop: "false"
  hive.compute.query.using.stats: "true"
  hive.convert.join.bucket.mapjoin.tez: "true"
  hive.create.as.acid: "false"
  hive.create.as.insert.only: "false"
  hive.default.nulls.last: "true"
  hive.disable.unsafe.external.table.operations: "true"
  hive.exec.check.crossproducts: "true"
  hive.exec.compress.intermediate: "false"
  hive.exec.reducers.bytes.per.reducer: "256000000"
  hive.exec.reducers.max: "1009"
  hive.execution.engine: mr
  hive.execution.mode: container
  hive.fetch.task.aggr: "false"
  hive.fetch.task.caching: "true"
  hive.fetch.task.conversion: more
  hive.fetch.task.conversion.threshold: "209715200"
  hive.groupby.limit.extrastep: "true"
  hive.groupby.mapaggr.checkinterval: "100000"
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
  hive.llap.daemon.num.executors: "4"
  hive.llap.mapjoin.memory.oversubscribe.factor: "0.2"
  hive.llap.memory.oversubscription.max.executors.per.query: "-1"
  hive.map.aggr: "true"
  hive.map.aggr.hash.force.flush.memory.threshold: "0.9"
  hive.map.aggr.hash.percentmemory: "0.5"
  hive.map.groupby.sorted: "false"
  hive.mapjoin.full.outer: "true"
  hive.mapjoin.hybridgrace.hashtable: "false"
  hive.mapjoin.optimized.hashtable: "true"
  hive.mapjoin.smalltable.filesize: "25000000"
  hive.merge.mapfiles: "true"
  hive.merge.mapredfiles: "false"
  hive.merge.nway.joins: "false"
  hive.merge.orcfile.stripe.level: "true"
  hive.merge.rcfile.block.level: "true"
  hive.merge.smallfiles.avgsize: "16000000"
  hive.merge.tezfiles: "false"
  hive.multi.insert.move.tasks.share.dependencies: "false"
  hive.optimize.bi.enabled: "false"
  hive.optimize.bucketingsorting: "true"
  hive.optimize.bucketmapjoin.sortedmerge: "false"
  hive.optimize.constant.propagation: "true"
  hive.optimize.correlation: "false"
  hive.optimize.countdistinct: "true"
  hive.optimize.cte.materialize.threshold: "-1"
  hive.optimize.distinct.rewrite: "true"
  hive.optimize.dynamic.partition.hashjoin: "false"
  hive.optimize.filter.preds.sort: "true"
  hive.optimize.filter.stats.reduction: "false"
  hive.optimize.index.filter: "true"
  hive.optimize.join.disjunctive.transitive.predicates.pushdown: "false"
  hive.optimize.joinreducededuplication: "true"
  hive.optimize.limit: "true"
  hive.optimize.limittranspose: "false"
  hive.optimize.listbucketing: "false"
  hive.optimize.metadataonly: "false"
  hive.optimize.point.lookup: "true"
  hive.optimize.point.lookup.min: "2"
  hive.optimize.ppd: "true"
  hive.optimize.reducededuplication: "true"
  hive.optimize.reducededuplication.min.reducer: "4"
  hive.optimize.remove.identity.project: "true"
  hive.optimize.semijoin.conversion: "true"
  hive.optimize.shared.work: "true"
  hive.optimize.shared.work.downstream.merge: "true"
  hive.optimize.shared.work.dppunion: "true"
  hive.optimize.shared.work.dppunion.merge.eventops: "true"
  hive.optimize.shared.work.extended: "true"
  hive.optimize.shared.work.merge.ts.schema: "true"
  hive.optimize.shared.work.parallel.edge.support: "true"
  hive.optimize.shared.work.semijoin: "false"
  hive.optimize.skewjoin: "false"
  hive.optimize.skewjoin.compiletime: "false"
  hive.optimize.topnkey: "true"
  hive.optimize.topnkey.max: "128"
  hive.optimize.transform.in.maxnodes: "16"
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
  hive.stats.estimators.enable: "true"
  hive.stats.fetch.column.stats: "true"
  hive.stats.filter.in.factor: "1.0"
  hive.stats.filter.in.min.ratio: "0.0"
  hive.stats.filter.range.uniform: "true"
  hive.stats.join.factor: "1.1"
  hive.stats.join.ndv.readjustment: "false"
  hive.stats.kll.enable: "false"
  hive.stats.list.num.entries: "10"
  hive.stats.map.num.entries: "10"
  hive.stats.max.variable.length: "100"
  hive.stats.ndv.estimate.percent: "20.0"
  hive.stats.num.nulls.estimate.percent: "5.0"
  hive.stats.use.bitvectors: "false"
  hive.strict.checks.cartesian.product: "false"
  hive.strict.checks.no.partition.filter: "false"
  hive.strict.checks.orderby.no.limit: "false"
  hive.strict.checks.type.safety: "true"
  hive.support.quoted.identifiers: column
  hive.tez.auto.reducer.parallelism: "false"
  hive.tez.bigtable.minsize.semijoin.reduction: "100000000"
  hive.tez.cartesian-product.enabled: "false"
  hive.tez.container.size: "-1"
  hive.tez.dynamic.partition.pruning: "true"
  hive.tez.dynamic.partition.pruning.max.data.size: "104857600"
  hive.tez.dynamic.semijoin.reduction: "true"
  hive.tez.dynamic.semijoin.reduction.for.mapjoin: "false"
  hive.transpose.aggr.join: "false"
  hive.transpose.aggr.join.unique: "true"
  hive.vectorized.execution.enabled: "true"
  hive.vectorized.execution.mapjoin.native.enabled: "true"
  hive.vectorized.execution.mapjoin.native.fast.hashtable.enabled: "false"
  hive.xprod.mapjoin.small.table.rows: "1"
  mapred.max.split.size: "256000000"
  mapred.reduce.tasks: "-1"
  mapreduce.framework.name: local
  mapreduce.input.fileinputformat.split.maxsize: "256000000"
  mapreduce.job.reduces: "-1"
  mapreduce.map.memory.mb: "1024"
explains:
  plan-1704484014: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE), Reducer 4 (BROADCAST_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Map 1 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  filterExpr: ((k is not null and k is null) or ((s <> 'ab') and k is not null and k is null)) (type: boolean)
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: (k is not null and k is null) (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Reduce Output Operator
                      key expressions: k (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: k (type: int)
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      value expressions: j (type: int), b (type: boolean)
                  Filter Operator
                    predicate: ((s <> 'ab') and k is not null and k is null) (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      Group By Operator
                        keys: null (type: int)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        Reduce Output Operator
                          key expressions: null (type: int)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: null (type: int)
                          Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t2
                  filterExpr: ((b >= true) and k is not null and k is null) (type: boolean)
                  Statistics: Num rows: 36 Data size: 26880 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((b >= true) and k is not null and k is null) (type: boolean)
                    Statistics: Num rows: 6 Data size: 4480 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: k (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: k (type: int)
                      Statistics: Num rows: 6 Data size: 4480 Basic stats: COMPLETE Column stats: NONE
                      value expressions: s (type: string)
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join 0 to 1
                  filter predicates:
                    0 {(VALUE._col2 < true)}
                    1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0, _col4, _col20, _col21
                  Statistics: Num rows: 6 Data size: 4928 Basic stats: PARTIAL Column stats: NONE
                  Map Join Operator
                    condition map:
                      Left Semi Join 0 to 1
                    keys:
                      0 _col4 (type: int)
                      1 null (type: int)
                    outputColumnNames: _col0, _col20, _col21
                    input vertices:
                      1 Reducer 4
                    Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int), _col21 (type: string)
                      null sort order: az
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                      value expressions: _col20 (type: int)
            Reducer 3
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int), null (type: int), VALUE._col19 (type: int), KEY.reducesinkkey1 (type: string)
                  outputColumnNames: _col0, _col4, _col20, _col21
                  Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col4: int, _col20: int, _col21: string
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col21 ASC NULLS LAST
                        partition by: _col0
                        raw input shape:
                        window functions:
                          window function definition
                            alias: rank_window_0
                            arguments: _col21
                            name: rank
                            window function: GenericUDAFRankEvaluator
                            window frame: ROWS PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: _col20 (type: int), _col4 (type: int), rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 4
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0
                  Reduce Output Operator
                    key expressions: null (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: null (type: int)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-fbfb1e6987: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
            Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: j, b, k
                  database: default
                  filterExpr: (k is not null and k is null) (type: boolean)
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: te
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: (k is not null and k is null) (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: FIL_27
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 k
                        VALUE._col0 j
                        VALUE._col2 b
                      key expressions: k (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: k (type: int)
                      nulls/distinct by hivediff: none
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      tag: 0
                      value expressions: j (type: int), b (type: boolean)
                      auto parallelism: true
                      OperatorId: RS_3
                      outputname: Reducer 2
              Path -> Alias:
                <default.te> [t1]
              Path -> Partition:
                <default.te>
                  Partition
                    name: default.te
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t2
                  columns: b, k, s
                  database: default
                  filterExpr: ((b >= true) and k is not null and k is null) (type: boolean)
                  Statistics: Num rows: 36 Data size: 26880 Basic stats: COMPLETE Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_1
                  Filter Operator
                    predicate: ((b >= true) and k is not null and k is null) (type: boolean)
                    Statistics: Num rows: 6 Data size: 4480 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_28
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 k
                        VALUE._col4 s
                      key expressions: k (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: k (type: int)
                      nulls/distinct by hivediff: none
                      Statistics: Num rows: 6 Data size: 4480 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: s (type: string)
                      auto parallelism: true
                      OperatorId: RS_4
                      outputname: Reducer 2
              Path -> Alias:
                <default.ta> [t2]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t3
                  columns: s, k
                  database: default
                  filterExpr: ((s <> 'ab') and k is not null and k is null) (type: boolean)
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table: te
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_6
                  Filter Operator
                    predicate: ((s <> 'ab') and k is not null and k is null) (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: FIL_29
                    Select Operator
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      OperatorId: SEL_8
                      Group By Operator
                        keys: null (type: int)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        OperatorId: GBY_10
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 null
                          key expressions: null (type: int)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: null (type: int)
                          nulls/distinct by hivediff: none
                          Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                          tag: 1
                          auto parallelism: true
                          OperatorId: RS_14
                          outputname: Reducer 3
              Path -> Alias:
                <default.te> [t3]
              Path -> Partition:
                <default.te>
                  Partition
                    name: default.te
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col20 1:KEY.reducesinkkey0
                    _col21 1:VALUE._col4
                    _col4 0:KEY.reducesinkkey0
                  condition map:
                    Left Outer Join 0 to 1
                  filter mappings:
                    0 [1, 1]
                  filter predicates:
                    0 {(VALUE._col2 < true)}
                    1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0, _col4, _col20, _col21
                  Position of Big Table: 0
                  Statistics: Num rows: 6 Data size: 4928 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_30
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col4
                      VALUE._col0 _col0
                      VALUE._col19 _col20
                      VALUE._col20 _col21
                    key expressions: _col4 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col4 (type: int)
                    nulls/distinct by hivediff: none
                    Statistics: Num rows: 6 Data size: 4928 Basic stats: PARTIAL Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: int), _col20 (type: int), _col21 (type: string)
                    auto parallelism: true
                    OperatorId: RS_12
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col20 0:VALUE._col19
                    _col21 0:VALUE._col20
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col4 (type: int)
                    1 null (type: int)
                  outputColumnNames: _col0, _col20, _col21
                  Position of Big Table: 0
                  Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_31
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col0
                      KEY.reducesinkkey1 _col21
                      VALUE._col19 _col20
                    key expressions: _col0 (type: int), _col21 (type: string)
                    null sort order: az
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                    tag: -1
                    value expressions: _col20 (type: int)
                    auto parallelism: true
                    OperatorId: RS_17
                    outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int), null (type: int), VALUE._col19 (type: int), KEY.reducesinkkey1 (type: string)
                  columnExprMap:
                    _col0 KEY.reducesinkkey0
                    _col20 VALUE._col19
                    _col21 KEY.reducesinkkey1
                    _col4 null
                  outputColumnNames: _col0, _col4, _col20, _col21
                  Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: SEL_18
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col4: int, _col20: int, _col21: string
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col21 ASC NULLS LAST
                        partition by: _col0
                        window functions:
                          window function definition
                            alias: rank_window_0
                            arguments: _col21
                            name: rank
                            window function: GenericUDAFRankEvaluator
                            window frame: ROWS PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: PTF_19
                    Select Operator
                      expressions: _col20 (type: int), _col4 (type: int), rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                      OperatorId: SEL_20
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10001
                        Statistics: Num rows: 6 Data size: 5420 Basic stats: PARTIAL Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types int:int:int
                        GatherStats: false
                        OperatorId: FS_22
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
