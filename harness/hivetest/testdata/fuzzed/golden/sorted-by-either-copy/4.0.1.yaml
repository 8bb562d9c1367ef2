# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: sorted-by-either-copy
hive: 4.0.1
fingerprint: ada1c7b4e1234977
queries:
  - name: copies
    sql: SELECT s, k AS a, k AS b FROM (SELECT k, sum(v) AS s, sum(k) AS z FROM t GROUP BY k) g WHERE z > 1 ORDER BY s, a
    tables: [t-3120314bb5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.exec.max.created.files: "1001"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-960f51c736
      - settings:
          hive.auto.convert.join: "false"
          hive.exec.max.created.files: "1002"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-cd87ac8b8b
      - settings:
          hive.auto.convert.join: "false"
          hive.exec.max.created.files: "1003"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-cd87ac8b8b
      - settings:
          hive.auto.convert.join: "false"
          hive.exec.max.created.files: "1004"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-cd87ac8b8b
      - settings:
          hive.auto.convert.join: "false"
          hive.exec.max.created.files: "1005"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-cd87ac8b8b
      - settings:
          hive.auto.convert.join: "false"
          hive.exec.max.created.files: "1006"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-cd87ac8b8b
      - settings:
          hive.auto.convert.join: "false"
          hive.exec.max.created.files: "1007"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-cd87ac8b8b
      - settings:
          hive.auto.convert.join: "false"
          hive.exec.max.created.files: "1008"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-cd87ac8b8b
    cells:
      - settings:
          hive.exec.max.created.files: "1001"
          hive.execution.engine: mr
        plan: plan-cc9ab78a7d
      - settings:
          hive.exec.max.created.files: "1002"
          hive.execution.engine: mr
        plan: plan-4a13f83eb9
      - settings:
          hive.exec.max.created.files: "1003"
          hive.execution.engine: mr
        plan: plan-cc9ab78a7d
      - settings:
          hive.exec.max.created.files: "1004"
          hive.execution.engine: mr
        plan: plan-4a13f83eb9
      - settings:
          hive.exec.max.created.files: "1005"
          hive.execution.engine: mr
        plan: plan-cc9ab78a7d
      - settings:
          hive.exec.max.created.files: "1006"
          hive.execution.engine: mr
        plan: plan-cc9ab78a7d
      - settings:
          hive.exec.max.created.files: "1007"
          hive.execution.engine: mr
        plan: plan-4a13f83eb9
      - settings:
          hive.exec.max.created.files: "1008"
          hive.execution.engine: mr
        plan: plan-cc9ab78a7d
  - name: by-key
    sql: SELECT a.v, count(*) AS n FROM t a JOIN t b ON a.k = b.k GROUP BY a.v ORDER BY v
    tables: [t-3120314bb5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-d416ee8e15
    cells:
      - settings:
          hive.execution.engine: mr
        plan: plan-24bf5bb376
  - name: by-aggregate
    sql: SELECT a.v, count(*) AS n FROM t a JOIN t b ON a.k = b.k GROUP BY a.v ORDER BY n
    tables: [t-3120314bb5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-302a1918c6
    cells:
      - settings:
          hive.execution.engine: mr
        plan: plan-b98b797190
graphs:
  plan-4a13f83eb9: |
    Stage-1 map-reduce, root
      map: t
      reduce
      map shuffle keys: t(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: t(_col1, k) not partitioned
    Stage-0 fetch, after Stage-2
  plan-24bf5bb376: |
    Stage-6 local, root
      hash a
    Stage-2 map-reduce, after Stage-6
      map: b > map join (inner 0-1)
      reduce
      map join keys: a(k) = b(k)
      map shuffle keys: (_col1)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
      map shuffle keys: (_col1) not partitioned
    Stage-0 fetch, after Stage-3
  plan-302a1918c6: |
    Stage-1 map-reduce, root
      map: a; b
      reduce: common join (inner 0-1)
      reduce join keys: a(k) = b(k)
      map shuffle keys: a(k); b(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: (_col1)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
      map shuffle keys: (_col1_aggregate) not partitioned
    Stage-0 fetch, after Stage-3
  plan-960f51c736: |
    Stage-1 map-reduce, root
      map: t
      reduce
      map shuffle keys: t(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: t(_col1, k) not partitioned
    Stage-0 fetch, after Stage-2
  plan-b98b797190: |
    Stage-6 local, root
      hash a
    Stage-2 map-reduce, after Stage-6
      map: b > map join (inner 0-1)
      reduce
      map join keys: a(k) = b(k)
      map shuffle keys: (_col1)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
      map shuffle keys: (_col1_aggregate) not partitioned
    Stage-0 fetch, after Stage-3
  plan-cc9ab78a7d: |
    Stage-1 map-reduce, root
      map: t
      reduce
      map shuffle keys: t(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: t(_col1, k) not partitioned
    Stage-0 fetch, after Stage-2
  plan-cd87ac8b8b: |
    Stage-1 map-reduce, root
      map: t
      reduce
      map shuffle keys: t(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: t(_col1, k) not partitioned
    Stage-0 fetch, after Stage-2
  plan-d416ee8e15: |
    Stage-1 map-reduce, root
      map: a; b
      reduce: common join (inner 0-1)
      reduce join keys: a(k) = b(k)
      map shuffle keys: a(k); b(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: (_col1)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
      map shuffle keys: (_col1) not partitioned
    Stage-0 fetch, after Stage-3
tables:
  t-3120314bb5:
    name: t
    format: text
    external: true
    rows: -1
    bytes: 8
    files: 1
    statistics: {numRows: 2, rawDataSize: 6, totalSize: 8, accurate: true}
    columns:
      - name: k
        type: int
      - name: v
        type: int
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
  plan-4a13f83eb9: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t
              Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
              Select Operator
                expressions: k (type: int), v (type: int)
                outputColumnNames: k, v
                Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                Group By Operator
                  aggregations: sum(v), sum(k)
                  keys: k (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                    value expressions: _col1 (type: bigint), _col2 (type: bigint)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0), sum(VALUE._col1)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: (_col2 > 1L) (type: boolean)
                Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: _col1 (type: bigint), _col0 (type: int)
                  outputColumnNames: _col0, _col2
                  Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: bigint), _col2 (type: int)
                null sort order: zz
                sort order: ++
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
          Execution mode: vectorized
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey1 (type: int), KEY.reducesinkkey1 (type: int)
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 2 Data size: 32 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                Statistics: Num rows: 2 Data size: 32 Basic stats: COMPLETE Column stats: COMPLETE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-24bf5bb376: |
    STAGE DEPENDENCIES:
      Stage-6 is a root stage
      Stage-2 depends on stages: Stage-6
      Stage-3 depends on stages: Stage-2
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-6
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_0:a
              TableScan
                alias: a
                filterExpr: k is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: int), v (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col1
                    Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                    Group By Operator
                      aggregations: count()
                      keys: _col1 (type: int)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                        value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: z
                sort order: +
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), VALUE._col0 (type: bigint)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-302a1918c6: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-3 depends on stages: Stage-2
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int), v (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: 0
                    value expressions: _col1 (type: int)
            TableScan
              alias: b
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: 1
          Path -> Alias:
            <default.t> [$hdt$_0:a, $hdt$_1:b]
          Path -> Partition:
            <default.t>
              Partition
                name: default.t
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
              Group By Operator
                aggregations: count()
                keys: _col1 (type: int)
                minReductionHashAggr: 0.99
                mode: hash
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10004
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types int,bigint
                  GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: z
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                tag: -1
                value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10005
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int,bigint
                GatherStats: false
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col1 (type: bigint)
                null sort order: z
                sort order: +
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                tag: -1
                value expressions: _col0 (type: int)
          Execution mode: vectorized
          Path -> Alias:
            <scratch>/-mr-10005 [<scratch>/-mr-10005]
          Path -> Partition:
            <scratch>/-mr-10005
              Partition
          Reduce Operator Tree:
            Select Operator
              expressions: VALUE._col0 (type: int), KEY.reducesinkkey0 (type: bigint)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  properties:
                    columns.types int:bigint
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-960f51c736: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t
              Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Select Operator
                expressions: k (type: int), v (type: int)
                outputColumnNames: k, v
                Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                Group By Operator
                  aggregations: sum(v), sum(k)
                  keys: k (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: -1
                    value expressions: _col1 (type: bigint), _col2 (type: bigint)
          Execution mode: vectorized
          Path -> Alias:
            <default.t> [t]
          Path -> Partition:
            <default.t>
              Partition
                name: default.t
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0), sum(VALUE._col1)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: (_col2 > 1L) (type: boolean)
                Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: _col1 (type: bigint), _col0 (type: int)
                  outputColumnNames: _col0, _col2
                  Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10004
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                      properties:
                        columns.types bigint,int
                    GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: bigint), _col2 (type: int)
                null sort order: zz
                sort order: ++
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                tag: -1
          Execution mode: vectorized
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey1 (type: int), KEY.reducesinkkey1 (type: int)
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 2 Data size: 32 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 2 Data size: 32 Basic stats: COMPLETE Column stats: COMPLETE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  properties:
                    columns.types bigint:int:int
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-b98b797190: |
    STAGE DEPENDENCIES:
      Stage-6 is a root stage
      Stage-2 depends on stages: Stage-6
      Stage-3 depends on stages: Stage-2
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-6
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_0:a
              TableScan
                alias: a
                filterExpr: k is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: int), v (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col1
                    Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                    Group By Operator
                      aggregations: count()
                      keys: _col1 (type: int)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                        value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col1 (type: bigint)
                null sort order: z
                sort order: +
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                value expressions: _col0 (type: int)
          Execution mode: vectorized
          Reduce Operator Tree:
            Select Operator
              expressions: VALUE._col0 (type: int), KEY.reducesinkkey0 (type: bigint)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-cc9ab78a7d: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t
              Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
              Select Operator
                expressions: k (type: int), v (type: int)
                outputColumnNames: k, v
                Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                Group By Operator
                  aggregations: sum(v), sum(k)
                  keys: k (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                    value expressions: _col1 (type: bigint), _col2 (type: bigint)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0), sum(VALUE._col1)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: (_col2 > 1L) (type: boolean)
                Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: _col1 (type: bigint), _col0 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: bigint), _col1 (type: int)
                null sort order: zz
                sort order: ++
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
          Execution mode: vectorized
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey1 (type: int), KEY.reducesinkkey1 (type: int)
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 2 Data size: 32 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                Statistics: Num rows: 2 Data size: 32 Basic stats: COMPLETE Column stats: COMPLETE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-cd87ac8b8b: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t
              Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Select Operator
                expressions: k (type: int), v (type: int)
                outputColumnNames: k, v
                Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                Group By Operator
                  aggregations: sum(v), sum(k)
                  keys: k (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: -1
                    value expressions: _col1 (type: bigint), _col2 (type: bigint)
          Execution mode: vectorized
          Path -> Alias:
            <default.t> [t]
          Path -> Partition:
            <default.t>
              Partition
                name: default.t
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0), sum(VALUE._col1)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: (_col2 > 1L) (type: boolean)
                Statistics: Num rows: 2 Data size: 40 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: _col1 (type: bigint), _col0 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10004
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                      properties:
                        columns.types bigint,int
                    GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: bigint), _col1 (type: int)
                null sort order: zz
                sort order: ++
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                tag: -1
          Execution mode: vectorized
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey1 (type: int), KEY.reducesinkkey1 (type: int)
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 2 Data size: 32 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 2 Data size: 32 Basic stats: COMPLETE Column stats: COMPLETE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  properties:
                    columns.types bigint:int:int
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-d416ee8e15: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-3 depends on stages: Stage-2
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int), v (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 2 Data size: 16 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: 0
                    value expressions: _col1 (type: int)
            TableScan
              alias: b
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: 1
          Path -> Alias:
            <default.t> [$hdt$_0:a, $hdt$_1:b]
          Path -> Partition:
            <default.t>
              Partition
                name: default.t
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 2 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
              Group By Operator
                aggregations: count()
                keys: _col1 (type: int)
                minReductionHashAggr: 0.99
                mode: hash
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10004
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types int,bigint
                  GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: z
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                tag: -1
                value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10005
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int,bigint
                GatherStats: false
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: z
                sort order: +
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                tag: -1
                value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Path -> Alias:
            <scratch>/-mr-10005 [<scratch>/-mr-10005]
          Path -> Partition:
            <scratch>/-mr-10005
              Partition
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), VALUE._col0 (type: bigint)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 2 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  properties:
                    columns.types int:bigint
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
