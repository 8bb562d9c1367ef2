# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: shuffle/rewrites
hive: 4.0.1
fingerprint: 8134e184e0c44122
queries:
  - name: sort-of-one-row
    sql: SELECT max(k) m FROM a ORDER BY m
    tables: [a-9098ca022b, b-42e5ed2c6a, days-77a5b3922d]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
        plan: plan-0d38809e4d
  - name: limited-groups
    sql: SELECT k, count(*) FROM a GROUP BY k LIMIT 5
    tables: [a-9098ca022b, b-42e5ed2c6a, days-77a5b3922d]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
        plan: plan-04e9288b28
  - name: swapped-sides
    sql: SELECT b.k, a.k FROM a LEFT JOIN b ON a.k = b.k
    tables: [a-9098ca022b, b-42e5ed2c6a, days-77a5b3922d]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
        plan: plan-91044e19a8
  - name: outer-to-inner
    sql: SELECT a.v FROM a LEFT JOIN b ON a.k = b.k WHERE b.j > 5
    tables: [a-9098ca022b, b-42e5ed2c6a, days-77a5b3922d]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
        plan: plan-a13aafaf38
  - name: inner-to-semi
    sql: SELECT a.v FROM a JOIN (SELECT DISTINCT k FROM b) t ON a.k = t.k
    tables: [a-9098ca022b, b-42e5ed2c6a, days-77a5b3922d]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
        plan: plan-fb225a8c11
  - name: distinct-under-semi
    sql: SELECT a.v FROM a LEFT SEMI JOIN (SELECT DISTINCT k FROM b) t ON a.k = t.k
    tables: [a-9098ca022b, b-42e5ed2c6a, days-77a5b3922d]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
        plan: plan-fb225a8c11
  - name: sum-below-join
    sql: SELECT t.k, sum(b.j) FROM (SELECT DISTINCT k FROM a) t JOIN b ON t.k = b.k GROUP BY t.k
    tables: [a-9098ca022b, b-42e5ed2c6a, days-77a5b3922d]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
        plan: plan-d472da46a1
  - name: filter-across-join
    sql: SELECT a.v FROM a JOIN days ON a.k = days.day AND a.k > 1
    tables: [a-9098ca022b, days-77a5b3922d, b-42e5ed2c6a]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.cbo.enable: "false"
          hive.fetch.task.conversion: none
        plan: plan-8cf5b56de6
  - name: sort-of-a-constant
    sql: SELECT day, v FROM days WHERE day = 2 ORDER BY day
    tables: [days-77a5b3922d, a-9098ca022b, b-42e5ed2c6a]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
        plan: plan-1d49f8b177
  - name: pinned-key
    sql: SELECT k, count(*) FROM (SELECT k, j FROM a WHERE k = 5 GROUP BY k, j) t GROUP BY k
    tables: [a-9098ca022b, b-42e5ed2c6a, days-77a5b3922d]
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.cbo.enable: "false"
          hive.fetch.task.conversion: none
        plan: plan-d941cf21e1
  - name: count-distinct
    sql: SELECT count(DISTINCT v) FROM a
    tables: [a-9098ca022b, b-42e5ed2c6a, days-77a5b3922d]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.cbo.enable: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-c71fd17ac5
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.cbo.enable: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
        plan: plan-2b5ce5ad75
graphs:
  plan-0d38809e4d: |
    Stage-1 map-reduce, root
      map: a
      reduce
    Stage-0 fetch, after Stage-1
  plan-1d49f8b177: |
    Stage-1 map-reduce, root
      map: days
      map partitions of days: 1 (day=2)
    Stage-0 fetch, after Stage-1
  plan-2b5ce5ad75: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (CUSTOM_SIMPLE_EDGE)
      Map 1: a
      Reducer 2
      Reducer 3
      Map 1 shuffle keys: a(v)
    Stage-0 fetch, after Stage-1
  plan-04e9288b28: |
    Stage-1 map-reduce, root
      map: a
      reduce
      map shuffle keys: a(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: a(k) not partitioned
    Stage-0 fetch, after Stage-2
  plan-8cf5b56de6: |
    Stage-1 map-reduce, root
      map: a; days
      reduce: common join (inner 0-1)
      reduce join keys: a(k) = days(day)
      map shuffle keys: a(k); days(day)
      map partitions of days: 1 (day=2)
    Stage-0 fetch, after Stage-1
  plan-91044e19a8: |
    Stage-1 map-reduce, root
      map: a; b
      reduce: common join (right outer 0-1)
      reduce join keys: a(k) = b(k)
      map shuffle keys: a(k); b(k)
    Stage-0 fetch, after Stage-1
  plan-a13aafaf38: |
    Stage-1 map-reduce, root
      map: a; b
      reduce: common join (inner 0-1)
      reduce join keys: a(k) = b(k)
      map shuffle keys: a(k); b(k)
    Stage-0 fetch, after Stage-1
  plan-c71fd17ac5: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (CUSTOM_SIMPLE_EDGE)
      Map 1: a
      Reducer 2
      Reducer 3
      Map 1 shuffle keys: a(v)
    Stage-0 fetch, after Stage-1
  plan-d472da46a1: |
    Stage-1 map-reduce, root
      map: a
      reduce
      map shuffle keys: a(k)
    Stage-2 map-reduce, after Stage-1, Stage-3
      map: (intermediate); (intermediate)
      reduce: common join (inner 0-1)
      reduce join keys: (_col0) = (_col0)
      map shuffle keys: (_col0)
    Stage-3 map-reduce, root
      map: b
      reduce
      map shuffle keys: b(k)
    Stage-0 fetch, after Stage-2
  plan-d941cf21e1: |
    Stage-1 map-reduce, root
      map: a
      reduce
      map shuffle keys: a(5, j)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: a(5)
    Stage-0 fetch, after Stage-2
  plan-fb225a8c11: |
    Stage-1 map-reduce, root
      map: a; b
      reduce: common join (left semi 0-1)
      reduce join keys: a(k) = b(k)
      map shuffle keys: a(k); b(k)
    Stage-0 fetch, after Stage-1
tables:
  a-9098ca022b:
    name: a
    format: text
    external: true
    rows: 40
    bytes: 4040
    files: 1
    statistics: {numRows: 40, rawDataSize: 4000, totalSize: 4040, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 40, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 40, rows: 1}]}
      - name: v
        type: string
        values: {minWidth: 94, maxWidth: 95, maxCount: 22}
  b-42e5ed2c6a:
    name: b
    format: text
    external: true
    rows: 20
    bytes: 1020
    files: 1
    statistics: {numRows: 20, rawDataSize: 1000, totalSize: 1020, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: v
        type: string
        values: {minWidth: 44, maxWidth: 45, maxCount: 18, complete: true, counts: [{value: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, rows: 2}, {value: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, rows: 18}]}
  days-77a5b3922d:
    name: days
    format: text
    external: true
    rows: 4
    bytes: 404
    files: 2
    statistics: {numRows: 4, rawDataSize: 400, totalSize: 404, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 4, rows: 1}]}
      - name: v
        type: string
        values: {minWidth: 98, maxWidth: 98, maxCount: 4}
    partitionColumns:
      - name: day
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 2, rows: 2}]}
    partitions:
      - values: ["1"]
        rows: 2
        bytes: 202
        files: 1
        statistics: {numRows: 2, rawDataSize: 200, totalSize: 202, accurate: true}
      - values: ["2"]
        rows: 2
        bytes: 202
        files: 1
        statistics: {numRows: 2, rawDataSize: 200, totalSize: 202, accurate: true}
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
  plan-0d38809e4d: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: k (type: int)
                outputColumnNames: k
                Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: max(k)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    null sort order:
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: int)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: max(VALUE._col0)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-1d49f8b177: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: days
              partitions in EXPLAIN EXTENDED: 1 of default.days: day=2
              filterExpr: (day = 2) (type: boolean)
              Statistics: Num rows: 2 Data size: 368 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 2 (type: int), v (type: string)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 2 Data size: 368 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 2 Data size: 368 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Execution mode: vectorized
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-2b5ce5ad75: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: v (type: string)
                    outputColumnNames: v
                    Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      keys: v (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: partial2
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: count(_col0)
                    mode: partial2
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      null sort order:
                      sort order:
                      Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: bigint)
            Reducer 3
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-04e9288b28: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: k (type: int)
                outputColumnNames: k
                Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count()
                  keys: k (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
                    TopN Hash Memory Usage: 0.1
                    value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 20 Data size: 78 Basic stats: COMPLETE Column stats: NONE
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
                key expressions: _col0 (type: int)
                null sort order: z
                sort order: +
                Statistics: Num rows: 20 Data size: 78 Basic stats: COMPLETE Column stats: NONE
                TopN Hash Memory Usage: 0.1
                value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), VALUE._col0 (type: bigint)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 20 Data size: 78 Basic stats: COMPLETE Column stats: NONE
              Limit
                Number of rows: 5
                Statistics: Num rows: 5 Data size: 15 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 5 Data size: 15 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: 5
          Processor Tree:
            ListSink
  plan-8cf5b56de6: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              partitions in EXPLAIN EXTENDED: 0
              filterExpr: (k > 1) (type: boolean)
              Statistics: Num rows: 40 Data size: 7332 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k > 1) (type: boolean)
                Statistics: Num rows: 1 Data size: 183 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: k (type: int)
                  null sort order: z
                  sort order: +
                  Map-reduce partition columns: k (type: int)
                  Statistics: Num rows: 1 Data size: 183 Basic stats: COMPLETE Column stats: NONE
                  value expressions: v (type: string)
            TableScan
              alias: days
              partitions in EXPLAIN EXTENDED: 1 of default.days: day=2
              filterExpr: (day > 1) (type: boolean)
              Statistics: Num rows: 2 Data size: 208 Basic stats: COMPLETE Column stats: COMPLETE
              Reduce Output Operator
                key expressions: day (type: int)
                null sort order: z
                sort order: +
                Map-reduce partition columns: day (type: int)
                Statistics: Num rows: 2 Data size: 208 Basic stats: COMPLETE Column stats: COMPLETE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 k (type: int)
                1 day (type: int)
              outputColumnNames: _col2
              Statistics: Num rows: 2 Data size: 228 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col2 (type: string)
                outputColumnNames: _col0
                Statistics: Num rows: 2 Data size: 228 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 2 Data size: 228 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-91044e19a8: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 20 Data size: 80 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 19 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 19 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 19 Data size: 76 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: a
              Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: k (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: _col0 (type: int)
                  null sort order: z
                  sort order: +
                  Map-reduce partition columns: _col0 (type: int)
                  Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Right Outer Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 44 Data size: 171 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                Statistics: Num rows: 44 Data size: 171 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-a13aafaf38: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 7332 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 38 Data size: 6965 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), v (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 38 Data size: 6965 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 38 Data size: 6965 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col1 (type: string)
            TableScan
              alias: b
              filterExpr: ((j > 5) and k is not null) (type: boolean)
              Statistics: Num rows: 20 Data size: 160 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: ((j > 5) and k is not null) (type: boolean)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 41 Data size: 7661 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col1 (type: string)
                outputColumnNames: _col0
                Statistics: Num rows: 41 Data size: 7661 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 41 Data size: 7661 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-c71fd17ac5: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  columns: v
                  database: default
                  Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Select Operator
                    expressions: v (type: string)
                    outputColumnNames: v
                    Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_1
                    Group By Operator
                      keys: v (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_7
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: true
                        OperatorId: RS_8
                        outputname: Reducer 2
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: partial2
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 7176 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_9
                  Group By Operator
                    aggregations: count(_col0)
                    mode: partial2
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_10
                    Reduce Output Operator
                      columnExprMap:
                        VALUE._col0 _col0
                      null sort order:
                      sort order:
                      Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: _col0 (type: bigint)
                      auto parallelism: false
                      OperatorId: RS_11
                      outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_12
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10001
                    Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types bigint
                    GatherStats: false
                    OperatorId: FS_6
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-d472da46a1: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1, Stage-3
      Stage-3 is a root stage
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 156 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 38 Data size: 148 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: k (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 38 Data size: 148 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 38 Data size: 148 Basic stats: COMPLETE Column stats: NONE
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 19 Data size: 74 Basic stats: COMPLETE Column stats: NONE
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
                key expressions: _col0 (type: int)
                null sort order: z
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 19 Data size: 74 Basic stats: COMPLETE Column stats: NONE
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: z
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 9 Data size: 72 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col1 (type: bigint)
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col0, _col2
              Statistics: Num rows: 20 Data size: 81 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col0 (type: int), _col2 (type: bigint)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 20 Data size: 81 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 20 Data size: 81 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 20 Data size: 160 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 19 Data size: 152 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 19 Data size: 152 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: sum(_col1)
                    keys: _col0 (type: int)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 19 Data size: 152 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 19 Data size: 152 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 9 Data size: 72 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-d941cf21e1: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              filterExpr: (k = 5) (type: boolean)
              Statistics: Num rows: 40 Data size: 312 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k = 5) (type: boolean)
                Statistics: Num rows: 5 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: j (type: int)
                  outputColumnNames: j
                  Statistics: Num rows: 5 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: 5 (type: int), j (type: int)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 5 Data size: 39 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: 5 (type: int), _col1 (type: int)
                      null sort order: zz
                      sort order: ++
                      Map-reduce partition columns: 5 (type: int), _col1 (type: int)
                      Statistics: Num rows: 5 Data size: 39 Basic stats: COMPLETE Column stats: NONE
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              keys: 5 (type: int), KEY._col1 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 15 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                Statistics: Num rows: 2 Data size: 15 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count()
                  keys: 5 (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 2 Data size: 15 Basic stats: COMPLETE Column stats: NONE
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
                key expressions: 5 (type: int)
                null sort order: z
                sort order: +
                Map-reduce partition columns: 5 (type: int)
                Statistics: Num rows: 2 Data size: 15 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: 5 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 1 Data size: 7 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 5 (type: int), _col1 (type: bigint)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 1 Data size: 7 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 1 Data size: 7 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-fb225a8c11: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 7332 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 38 Data size: 6965 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), v (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 38 Data size: 6965 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 38 Data size: 6965 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col1 (type: string)
            TableScan
              alias: b
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 20 Data size: 80 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 19 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 19 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: int)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 19 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 19 Data size: 76 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 41 Data size: 7661 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col1 (type: string)
                outputColumnNames: _col0
                Statistics: Num rows: 41 Data size: 7661 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 41 Data size: 7661 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
