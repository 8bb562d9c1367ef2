# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: formatted-loses-optimiser
hive: 4.1.0
fingerprint: 5063ec88492b1080
queries:
  - name: q1
    sql: SELECT a.k, a.p FROM a JOIN b ON a.k = b.k INTERSECT SELECT k, k FROM b
    tables: [a-d9cd13a4d7, b-3c12164a28]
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
        plan: plan-e9e951db47
    cells:
      - settings:
          hive.execution.engine: tez
        plan: plan-3179196757
graphs:
  plan-3179196757: |
    Stage-1 tez, root
      Map 1 <- Map 5 (BROADCAST_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Union 3 (CONTAINS)
      Reducer 4 <- Union 3 (SIMPLE_EDGE)
      Reducer 6 <- Map 5 (SIMPLE_EDGE), Union 3 (CONTAINS)
      Map 1: a > map join (inner 0-1; small 1 from Map 5)
      Map 5: b
      Reducer 2
      Reducer 4
      Reducer 6
      Union 3
      Map 1 join keys: a(k) = b(k)
      Map 1 shuffle keys: (_col0, _col1)
      Map 5 shuffle keys: b(k)
      Reducer 2 shuffle keys: (_col0, _col1)
      Reducer 6 shuffle keys: (KEY._col0, KEY._col0)
      Map 1 partitions of a: 2 (p=1, p=2)
    Stage-0 fetch, after Stage-1
  plan-e9e951db47: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 6 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Union 4 (CONTAINS)
      Reducer 5 <- Union 4 (SIMPLE_EDGE)
      Reducer 8 <- Map 7 (SIMPLE_EDGE), Union 4 (CONTAINS)
      Map 1: a
      Map 6: b
      Map 7: b
      Reducer 2: merge join (inner 0-1)
      Reducer 3
      Reducer 5
      Reducer 8
      Union 4
      Reducer 2 join keys: a(k) = b(k)
      Map 1 shuffle keys: a(k)
      Map 6 shuffle keys: b(k)
      Map 7 shuffle keys: b(k)
      Reducer 2 shuffle keys: (_col0, _col1)
      Reducer 3 shuffle keys: (_col0, _col1)
      Reducer 8 shuffle keys: b(k, k)
      Map 1 partitions of a: 2 (p=1, p=2)
    Stage-0 fetch, after Stage-1
tables:
  a-d9cd13a4d7:
    name: a
    format: text
    external: true
    rows: 2
    bytes: 8
    files: 2
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 2, rows: 1}]}
      - name: v
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 2, rows: 1}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 2, rows: 1}]}
    partitions:
      - values: ["1"]
        rows: 1
        bytes: 4
        files: 1
      - values: ["2"]
        rows: 1
        bytes: 4
        files: 1
  b-3c12164a28:
    name: b
    format: text
    external: true
    rows: 2
    bytes: 4
    files: 1
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 3, last: 3, rows: 1}]}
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
  hive.cbo.fallback.strategy: NEVER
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
  hive.execution.engine: tez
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
  hive.optimize.cte.materialize.threshold: "3"
  hive.optimize.distinct.rewrite: "true"
  hive.optimize.dynamic.partition.hashjoin: "false"
  hive.optimize.filter.preds.sort: "true"
  hive.optimize.filter.stats.reduction: "false"
  hive.optimize.index.filter: "true"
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
  hive.optimize.shared.work.max.siblings: "-1"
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
  plan-3179196757: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Map 5 (BROADCAST_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Union 3 (CONTAINS)
            Reducer 4 <- Union 3 (SIMPLE_EDGE)
            Reducer 6 <- Map 5 (SIMPLE_EDGE), Union 3 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  partitions in EXPLAIN EXTENDED: 2 of default.a: p=1, p=2
                  filterExpr: k is not null (type: boolean)
                  Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: PARTIAL
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: PARTIAL
                    Select Operator
                      expressions: k (type: int), p (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: PARTIAL
                      Map Join Operator
                        condition map:
                          Inner Join 0 to 1
                        keys:
                          0 _col0 (type: int)
                          1 _col0 (type: int)
                        outputColumnNames: _col0, _col1
                        input vertices:
                          1 Map 5
                        Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: NONE
                        Group By Operator
                          aggregations: count()
                          keys: _col0 (type: int), _col1 (type: int)
                          minReductionHashAggr: 0.99
                          mode: hash
                          outputColumnNames: _col0, _col1, _col2
                          Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: NONE
                          Reduce Output Operator
                            key expressions: _col0 (type: int), _col1 (type: int)
                            null sort order: zz
                            sort order: ++
                            Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                            Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: NONE
                            value expressions: _col2 (type: bigint)
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: b
                  partitions in EXPLAIN EXTENDED: 0
                  Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: k
                    Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count()
                      keys: k (type: int)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: bigint)
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: NONE
                  Group By Operator
                    aggregations: count(_col2)
                    keys: _col0 (type: int), _col1 (type: int)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 2 Data size: 12 Basic stats: PARTIAL Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int), _col1 (type: int)
                      null sort order: zz
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                      Statistics: Num rows: 2 Data size: 12 Basic stats: PARTIAL Column stats: NONE
                      value expressions: _col2 (type: bigint)
            Reducer 4
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: (_col2 = 2L) (type: boolean)
                    Statistics: Num rows: 1 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 1 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 6
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col0 (type: int), _col1 (type: bigint)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count(_col2)
                      keys: _col0 (type: int), _col1 (type: int)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 2 Data size: 12 Basic stats: PARTIAL Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int), _col1 (type: int)
                        null sort order: zz
                        sort order: ++
                        Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                        Statistics: Num rows: 2 Data size: 12 Basic stats: PARTIAL Column stats: NONE
                        value expressions: _col2 (type: bigint)
            Union 3
              Vertex: Union 3
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-e9e951db47: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 6 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Union 4 (CONTAINS)
            Reducer 5 <- Union 4 (SIMPLE_EDGE)
            Reducer 8 <- Map 7 (SIMPLE_EDGE), Union 4 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  columns: k
                  database: default
                  filterExpr: k is not null (type: boolean)
                  partition list by hivediff: 1
                  Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: PARTIAL
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: PARTIAL
                    OperatorId: FIL_31
                    Select Operator
                      expressions: k (type: int), p (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: SEL_2
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col0
                          VALUE._col0 _col1
                        key expressions: _col0 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        nulls/distinct by hivediff: k 0/2 int; p 0/2 int
                        Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: PARTIAL
                        tag: 0
                        value expressions: _col1 (type: int)
                        auto parallelism: true
                        OperatorId: RS_6
                        outputname: Reducer 2
              Path -> Alias:
                <default.a/p=1> [a]
                <default.a/p=2> [a]
              Path -> Partition:
                <default.a/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.a
                <default.a/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.a
            Map 6
              Map Operator Tree:
                TableScan
                  alias: b
                  columns: k
                  database: default
                  filterExpr: k is not null (type: boolean)
                  Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                  table: b
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_3
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_32
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_5
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col0
                        key expressions: _col0 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        nulls/distinct by hivediff: k 0/2 int
                        Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                        tag: 1
                        auto parallelism: true
                        OperatorId: RS_7
                        outputname: Reducer 2
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Map 7
              Map Operator Tree:
                TableScan
                  alias: b
                  columns: k
                  database: default
                  Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                  table: b
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_14
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: k
                    Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_15
                    Group By Operator
                      aggregations: count()
                      keys: k (type: int)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_16
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          VALUE._col0 _col1
                        key expressions: _col0 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col1 (type: bigint)
                        auto parallelism: true
                        OperatorId: RS_17
                        outputname: Reducer 8
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:KEY.reducesinkkey0
                    _col1 0:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col0, _col1
                  Position of Big Table: 0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_33
                  Group By Operator
                    aggregations: count()
                    keys: _col0 (type: int), _col1 (type: int)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: GBY_10
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        KEY._col1 _col1
                        VALUE._col0 _col2
                      key expressions: _col0 (type: int), _col1 (type: int)
                      null sort order: zz
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                      Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: NONE
                      tag: -1
                      value expressions: _col2 (type: bigint)
                      auto parallelism: true
                      OperatorId: RS_11
                      outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: GBY_34
                  Group By Operator
                    aggregations: count(_col2)
                    keys: _col0 (type: int), _col1 (type: int)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 2 Data size: 12 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: GBY_36
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        KEY._col1 _col1
                        VALUE._col0 _col2
                      key expressions: _col0 (type: int), _col1 (type: int)
                      null sort order: zz
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                      Statistics: Num rows: 2 Data size: 12 Basic stats: PARTIAL Column stats: NONE
                      tag: -1
                      value expressions: _col2 (type: bigint)
                      auto parallelism: true
                      OperatorId: RS_37
                      outputname: Reducer 5
            Reducer 5
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: GBY_25
                  Filter Operator
                    predicate: (_col2 = 2L) (type: boolean)
                    Statistics: Num rows: 1 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: FIL_26
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                      OperatorId: SEL_27
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10002
                        Statistics: Num rows: 1 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types int:int
                        GatherStats: false
                        OperatorId: FS_28
            Reducer 8
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_38
                  Select Operator
                    expressions: _col0 (type: int), _col0 (type: int), _col1 (type: bigint)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 1 Data size: 4 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_39
                    Group By Operator
                      aggregations: count(_col2)
                      keys: _col0 (type: int), _col1 (type: int)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 2 Data size: 12 Basic stats: PARTIAL Column stats: NONE
                      OperatorId: GBY_41
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          KEY._col1 _col1
                          VALUE._col0 _col2
                        key expressions: _col0 (type: int), _col1 (type: int)
                        null sort order: zz
                        sort order: ++
                        Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                        Statistics: Num rows: 2 Data size: 12 Basic stats: PARTIAL Column stats: NONE
                        tag: -1
                        value expressions: _col2 (type: bigint)
                        auto parallelism: true
                        OperatorId: RS_42
                        outputname: Reducer 5
            Union 4
              Vertex: Union 4
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
