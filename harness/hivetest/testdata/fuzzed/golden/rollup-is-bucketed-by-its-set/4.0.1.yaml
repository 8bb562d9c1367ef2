# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: rollup-is-bucketed-by-its-set
hive: 4.0.1
fingerprint: b892ae9fcdb54a80
queries:
  - name: q1
    sql: |-
      SELECT t5.k AS c6, t4.c2 AS c7, count(t5.k) AS c8, count(*) AS c9
      FROM (
        SELECT t1.j AS c2, min(t1.s) AS c3
        FROM ta t1
        WHERE t1.v < 4
        GROUP BY t1.j WITH ROLLUP
      ) t4
      LEFT JOIN tb t5 ON t4.c2 = t5.j
      GROUP BY t5.k, t4.c2
    tables: [ta-f6dcf22d4a, tb-cca906af77]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-852fc54528
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "6007"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-5eb5a137da
graphs:
  plan-5eb5a137da: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t5
      Reducer 2
      Reducer 3: merge join (left outer 0-1)
      Reducer 4
    Stage-0 fetch, after Stage-1
  plan-852fc54528: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t5
      Reducer 2
      Reducer 3: merge join (left outer 0-1)
      Reducer 4
    Stage-0 fetch, after Stage-1
tables:
  ta-f6dcf22d4a:
    name: ta
    format: orc
    external: true
    rows: 11
    bytes: 1754
    files: 3
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 11, rows: 1}]}
      - name: s
        type: string
        values: {nulls: 3, minWidth: 0, maxWidth: 2, maxCount: 4, complete: true, counts: [{value: "", rows: 4}, {value: ab, rows: 1}, {value: b, rows: 2}, {value: c, rows: 1}]}
      - name: v
        type: double
        values: {nulls: 2, minWidth: 3, maxWidth: 4, maxCount: 2, complete: true, counts: [{value: "-1.0", rows: 2}, {value: "-3.0", rows: 1}, {value: "1.0", rows: 1}, {value: "3.0", rows: 1}, {value: "5.0", rows: 2}, {value: "6.0", rows: 2}]}
      - name: j
        type: int
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 2, last: 3, rows: 3}]}
      - name: k
        type: double
        values: {nulls: 3, minWidth: 3, maxWidth: 3, maxCount: 2, complete: true, counts: [{value: "1.0", rows: 2}, {value: "2.0", rows: 2}, {value: "3.0", rows: 2}, {value: "5.0", rows: 1}, {value: "7.0", rows: 1}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 2, last: 2, rows: 7}, {first: 3, last: 3, rows: 2}]}
    partitions:
      - values: ["1"]
        rows: 2
        bytes: 555
        files: 1
      - values: ["2"]
        rows: 7
        bytes: 628
        files: 1
      - values: ["3"]
        rows: 2
        bytes: 571
        files: 1
  tb-cca906af77:
    name: tb
    format: orc
    external: true
    rows: 11
    bytes: 1119
    files: 2
    columns:
      - name: k
        type: bigint
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 3, last: 4, rows: 1}, {first: 5, last: 6, rows: 2}, {first: 7, last: 7, rows: 1}]}
      - name: v
        type: decimal(7,2)
        values: {nulls: 4, minWidth: 4, maxWidth: 5, maxCount: 1, complete: true, counts: [{value: "-2.00", rows: 1}, {value: "-3.00", rows: 1}, {value: "0.00", rows: 1}, {value: "1.00", rows: 1}, {value: "6.00", rows: 1}, {value: "7.00", rows: 1}, {value: "9.00", rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 11, rows: 1}]}
      - name: j
        type: int
        values: {nulls: 6, minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 2, rows: 2}, {first: 3, last: 3, rows: 1}]}
      - name: s
        type: string
        values: {nulls: 3, minWidth: 1, maxWidth: 2, maxCount: 4, complete: true, counts: [{value: a, rows: 1}, {value: ab, rows: 3}, {value: b, rows: 4}]}
    buckets: {count: 2, by: [k], sortedBy: [k]}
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
  hive.map.groupby.sorted: "false"
  hive.mapjoin.full.outer: "true"
  hive.mapjoin.hybridgrace.hashtable: "false"
  hive.mapjoin.optimized.hashtable: "true"
  hive.mapjoin.smalltable.filesize: "25000000"
  hive.merge.mapredfiles: "false"
  hive.merge.nway.joins: "false"
  hive.merge.smallfiles.avgsize: "16000000"
  hive.merge.tezfiles: "false"
  hive.multi.insert.move.tasks.share.dependencies: "false"
  hive.optimize.bi.enabled: "false"
  hive.optimize.bucketmapjoin: "false"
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
  plan-5eb5a137da: |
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
                  filterExpr: (v < 4.0D) (type: boolean)
                  Statistics: Num rows: 54 Data size: 17540 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: (v < 4.0D) (type: boolean)
                    Statistics: Num rows: 18 Data size: 5846 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: j (type: int)
                      outputColumnNames: j
                      Statistics: Num rows: 18 Data size: 5846 Basic stats: PARTIAL Column stats: NONE
                      Group By Operator
                        keys: j (type: int), 0L (type: bigint)
                        grouping sets: 0, 1
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 36 Data size: 11692 Basic stats: PARTIAL Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: bigint)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int), _col1 (type: bigint)
                          Statistics: Num rows: 36 Data size: 11692 Basic stats: PARTIAL Column stats: NONE
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t5
                  filterExpr: j is not null (type: boolean)
                  Statistics: Num rows: 26 Data size: 11190 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: j is not null (type: boolean)
                    Statistics: Num rows: 26 Data size: 11190 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: bigint), j (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 26 Data size: 11190 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 26 Data size: 11190 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: bigint)
              Execution mode: vectorized
            Reducer 2
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 18 Data size: 5846 Basic stats: PARTIAL Column stats: NONE
                  pruneGroupingSetId: true
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 18 Data size: 5846 Basic stats: PARTIAL Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col1 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 28 Data size: 12309 Basic stats: PARTIAL Column stats: NONE
                  Group By Operator
                    aggregations: count(_col1), count()
                    keys: _col0 (type: int), _col1 (type: bigint)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 28 Data size: 12309 Basic stats: PARTIAL Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int), _col1 (type: bigint)
                      null sort order: zz
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int), _col1 (type: bigint)
                      Statistics: Num rows: 28 Data size: 12309 Basic stats: PARTIAL Column stats: NONE
                      value expressions: _col2 (type: bigint), _col3 (type: bigint)
            Reducer 4
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: int), KEY._col1 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 14 Data size: 6154 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: bigint), _col0 (type: int), _col2 (type: bigint), _col3 (type: bigint)
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 14 Data size: 6154 Basic stats: PARTIAL Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 14 Data size: 6154 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-852fc54528: |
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
                  columns: v, j
                  database: default
                  filterExpr: (v < 4.0D) (type: boolean)
                  Statistics: Num rows: 54 Data size: 17540 Basic stats: PARTIAL Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: (v < 4.0D) (type: boolean)
                    Statistics: Num rows: 18 Data size: 5846 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: FIL_20
                    Select Operator
                      expressions: j (type: int)
                      outputColumnNames: j
                      Statistics: Num rows: 18 Data size: 5846 Basic stats: PARTIAL Column stats: NONE
                      OperatorId: SEL_2
                      Group By Operator
                        keys: j (type: int), 0L (type: bigint)
                        grouping sets: 0, 1
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 36 Data size: 11692 Basic stats: PARTIAL Column stats: NONE
                        OperatorId: GBY_3
                        Reduce Output Operator
                          columnExprMap:
                            KEY._col0 _col0
                            KEY._col1 _col1
                          key expressions: _col0 (type: int), _col1 (type: bigint)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int), _col1 (type: bigint)
                          Statistics: Num rows: 36 Data size: 11692 Basic stats: PARTIAL Column stats: NONE
                          tag: -1
                          auto parallelism: true
                          OperatorId: RS_4
                          outputname: Reducer 2
              Path -> Alias:
                <default.ta/p=1> [t1]
                <default.ta/p=2> [t1]
                <default.ta/p=3> [t1]
              Path -> Partition:
                <default.ta/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.ta
                <default.ta/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.ta
                <default.ta/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.ta
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t5
                  columns: k, j
                  database: default
                  filterExpr: j is not null (type: boolean)
                  Statistics: Num rows: 26 Data size: 11190 Basic stats: COMPLETE Column stats: NONE
                  table: tb
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_7
                  Filter Operator
                    predicate: j is not null (type: boolean)
                    Statistics: Num rows: 26 Data size: 11190 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_21
                    Select Operator
                      expressions: k (type: bigint), j (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 26 Data size: 11190 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_9
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col1
                          VALUE._col0 _col0
                        key expressions: _col1 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 26 Data size: 11190 Basic stats: COMPLETE Column stats: NONE
                        tag: 1
                        value expressions: _col0 (type: bigint)
                        auto parallelism: true
                        OperatorId: RS_11
                        outputname: Reducer 3
              Path -> Alias:
                <default.tb> [t5]
              Path -> Partition:
                <default.tb>
                  Partition
                    name: default.tb
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 18 Data size: 5846 Basic stats: PARTIAL Column stats: NONE
                  pruneGroupingSetId: true
                  OperatorId: GBY_5
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col0
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 18 Data size: 5846 Basic stats: PARTIAL Column stats: NONE
                    tag: 0
                    auto parallelism: true
                    OperatorId: RS_10
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:KEY.reducesinkkey0
                    _col1 1:VALUE._col0
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col1 (type: int)
                  outputColumnNames: _col0, _col1
                  Position of Big Table: 0
                  Statistics: Num rows: 28 Data size: 12309 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_27
                  Group By Operator
                    aggregations: count(_col1), count()
                    keys: _col0 (type: int), _col1 (type: bigint)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 28 Data size: 12309 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: GBY_14
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        KEY._col1 _col1
                        VALUE._col0 _col2
                        VALUE._col1 _col3
                      key expressions: _col0 (type: int), _col1 (type: bigint)
                      null sort order: zz
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int), _col1 (type: bigint)
                      Statistics: Num rows: 28 Data size: 12309 Basic stats: PARTIAL Column stats: NONE
                      tag: -1
                      value expressions: _col2 (type: bigint), _col3 (type: bigint)
                      auto parallelism: true
                      OperatorId: RS_15
                      outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: int), KEY._col1 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 14 Data size: 6154 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: GBY_16
                  Select Operator
                    expressions: _col1 (type: bigint), _col0 (type: int), _col2 (type: bigint), _col3 (type: bigint)
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 14 Data size: 6154 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_17
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 14 Data size: 6154 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types bigint:int:bigint:bigint
                      GatherStats: false
                      OperatorId: FS_18
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
