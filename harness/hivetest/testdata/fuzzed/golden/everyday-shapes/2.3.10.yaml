# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: everyday-shapes
hive: 2.3.10
fingerprint: 52f5d76e89da261e
queries:
  - name: write-behind-a-union
    sql: INSERT INTO TABLE flat SELECT k, s FROM e UNION ALL SELECT k, s FROM c
    tables: [e-ce1c48d2cc, c-2cfdab02de, flat-ac722d3906, a-06e6e9c96f, b-6353ab7aa5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-ab0f56a8a1
    cells:
      - settings:
          hive.execution.engine: tez
        plan: plan-e1c0df19c9
  - name: union-under-a-group
    sql: SELECT k FROM (SELECT a.k FROM a JOIN c ON a.k = c.k UNION ALL SELECT e.k FROM e JOIN c ON e.k = c.k) u GROUP BY k
    tables: [a-06e6e9c96f, c-2cfdab02de, e-ce1c48d2cc, b-6353ab7aa5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-0c3b067b6a
    cells:
      - settings:
          hive.execution.engine: mr
        plan: plan-397d265658
  - name: union-without-a-name
    sql: SELECT e.id FROM e JOIN c ON e.k = c.k UNION ALL SELECT e.id FROM e JOIN c ON e.j = c.j
    tables: [e-ce1c48d2cc, c-2cfdab02de, a-06e6e9c96f, b-6353ab7aa5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.cbo.enable: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-6800c080ac
    cells:
      - settings:
          hive.cbo.enable: "false"
          hive.execution.engine: mr
        plan: plan-bc4303c06f
  - name: div-drops-padded-rows
    sql: SELECT c.id, e.id FROM c LEFT JOIN e ON c.k = e.k WHERE e.j div 4 > 1
    tables: [c-2cfdab02de, e-ce1c48d2cc, a-06e6e9c96f, b-6353ab7aa5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-8fd7c9e082
    cells:
      - settings:
          hive.execution.engine: mr
        plan: plan-595ec79df6
  - name: join-in-a-cte
    sql: WITH w AS (SELECT c.j, e.s FROM c JOIN e ON c.k = e.k) SELECT j, s FROM w
    tables: [c-2cfdab02de, e-ce1c48d2cc, a-06e6e9c96f, b-6353ab7aa5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-e263aa5e3b
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask: "false"
          hive.execution.engine: mr
        plan: plan-44163a78cc
  - name: correlated-under-a-limit
    sql: SELECT e.k, count(*) FROM e JOIN c ON e.k = c.k GROUP BY e.k ORDER BY e.k DESC LIMIT 5
    tables: [e-ce1c48d2cc, c-2cfdab02de, a-06e6e9c96f, b-6353ab7aa5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-98b57c39fd
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.optimize.correlation: "true"
        plan: plan-edcc0d8f4e
  - name: correlated-by-both-sides
    sql: SELECT e.k, c.j, count(*) FROM e JOIN c ON e.k = c.k AND e.j = c.j GROUP BY c.j, e.k
    tables: [e-ce1c48d2cc, c-2cfdab02de, a-06e6e9c96f, b-6353ab7aa5]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-37640f76c1
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.optimize.correlation: "true"
        plan: plan-0b4382293d
  - name: correlated-with-a-table
    sql: SELECT a.id, g.n FROM a JOIN (SELECT k, count(*) n FROM e GROUP BY k) g ON a.k = g.k
    tables: [a-06e6e9c96f, e-ce1c48d2cc, b-6353ab7aa5, c-2cfdab02de]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-114f98114d
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.optimize.correlation: "true"
        plan: plan-83bec3edf9
  - name: buckets-that-nothing-enforces
    sql: INSERT OVERWRITE TABLE bucketed SELECT a.k, b.s FROM a JOIN b ON a.k = b.k
    tables: [a-06e6e9c96f, b-6353ab7aa5, bucketed-a1da9098f7, c-2cfdab02de, e-ce1c48d2cc]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "true"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.bucketmapjoin: "true"
          hive.optimize.skewjoin: "false"
        plan: plan-369f382bcc
    cells:
      - settings:
          hive.auto.convert.sortmerge.join: "true"
          hive.execution.engine: mr
          hive.optimize.bucketmapjoin: "true"
          hive.optimize.bucketmapjoin.sortedmerge: "true"
        plan: plan-dc22b87323
graphs:
  plan-0b4382293d: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: (_col0, _col1) = (_col0, _col1)
      map shuffle keys: c(k, j); e(k, j)
    Stage-0 fetch, after Stage-1
  plan-0c3b067b6a: |
    Stage-1 map-reduce, root
      map: a; c
      reduce: common join (inner 0-1)
      reduce join keys: a(k) = c(k)
      map shuffle keys: a(k); c(k)
    Stage-2 map-reduce, after Stage-1, Stage-4
      map: (intermediate); (intermediate)
      reduce
      map shuffle keys: (_col0)
    Stage-4 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(k) = e(k)
      map shuffle keys: c(k); e(k)
    Stage-0 fetch, after Stage-2
  plan-8fd7c9e082: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (left outer 0-1)
      reduce join keys: c(k) = e(k)
      map shuffle keys: c(k); e(k)
    Stage-0 fetch, after Stage-1
  plan-83bec3edf9: |
    Stage-1 map-reduce, root
      map: a; e
      reduce: {common join (inner 0-1) | common join (inner 0-1)}
      reduce join keys: (_col1) = (_col0)
      map shuffle keys: a(k); e(k)
    Stage-0 fetch, after Stage-1
  plan-98b57c39fd: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(k) = e(k)
      map shuffle keys: c(k); e(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: (_col0 desc)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
      map shuffle keys: (_col0 desc) not partitioned
    Stage-0 fetch, after Stage-3
  plan-114f98114d: |
    Stage-2 map-reduce, root
      map: e
      reduce
      map shuffle keys: e(k)
    Stage-1 map-reduce, after Stage-2
      map: (intermediate); a
      reduce: common join (inner 0-1)
      reduce join keys: a(k) = (_col0)
      map shuffle keys: (_col0); a(k)
    Stage-0 fetch, after Stage-1
  plan-369f382bcc: |
    Stage-1 map-reduce, root
      map: a; b
      reduce: common join (inner 0-1)
      reduce join keys: a(k) = b(k)
      map shuffle keys: a(k); b(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: (_col0)
    Stage-0 move, after Stage-2
    Stage-3 statistics, after Stage-0
  plan-397d265658: |
    Stage-8 local, root
      hash $hdt$_0-subquery1:$hdt$_0-subquery1:$hdt$_1:c
      hash $hdt$_0-subquery2:$hdt$_0-subquery2:$hdt$_1:c
    Stage-2 map-reduce, after Stage-8
      map: a > map join (inner 0-1); e > map join (inner 0-1)
      reduce
      map join keys: a(k) = c(k); c(k) = e(k)
      map shuffle keys: (_col0)
    Stage-0 fetch, after Stage-2
  plan-595ec79df6: |
    Stage-4 local, root
      hash e
    Stage-3 map-reduce, after Stage-4
      map: c > map join (left outer 0-1)
      map join keys: c(k) = e(k)
    Stage-0 fetch, after Stage-3
  plan-6800c080ac: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(k) = e(k)
      map shuffle keys: c(k); e(k)
    Stage-2 map-reduce, after Stage-1, Stage-4
      map: (intermediate); (intermediate)
    Stage-4 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(j) = e(j)
      map shuffle keys: c(j); e(j)
    Stage-0 fetch, after Stage-2
  plan-37640f76c1: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(k, j) = e(k, j)
      map shuffle keys: c(k, j); e(k, j)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: (_col0, _col3)
    Stage-0 fetch, after Stage-2
  plan-44163a78cc: |
    Stage-5 conditional, root, one of Stage-6, Stage-7, Stage-1
    Stage-6 local, backup Stage-1
      hash e
    Stage-3 map-reduce, after Stage-6
      map: c > map join (inner 0-1)
      map join keys: c(k) = e(k)
    Stage-7 local, backup Stage-1
      hash c
    Stage-4 map-reduce, after Stage-7
      map: e > map join (inner 0-1)
      map join keys: c(k) = e(k)
    Stage-1 map-reduce
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(k) = e(k)
      map shuffle keys: c(k); e(k)
    Stage-0 fetch, after Stage-3, Stage-4, Stage-1
  plan-ab0f56a8a1: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Map 3 <- Union 2 (CONTAINS)
      Map 1: e
      Map 3: c
      Union 2
    Stage-2 dependency-collection, after Stage-1
    Stage-0 move, after Stage-2
    Stage-3 statistics, after Stage-0
  plan-bc4303c06f: |
    Stage-8 local, root
      hash null-subquery1:_u1-subquery1:c
      hash null-subquery2:_u1-subquery2:c
    Stage-2 map-reduce, after Stage-8
      map: e > map join (inner 0-1); e > map join (inner 0-1)
      map join keys: c(j) = e(j); c(k) = e(k)
    Stage-0 fetch, after Stage-2
  plan-dc22b87323: |
    Stage-1 map-reduce, root
      map: a > sort-merge join (inner 0-1)
      map join keys: (_col0) = a(k)
    Stage-0 move, after Stage-1
    Stage-2 statistics, after Stage-0
  plan-e1c0df19c9: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Map 3 <- Union 2 (CONTAINS)
      Map 1: e
      Map 3: c
      Union 2
    Stage-2 dependency-collection, after Stage-1
    Stage-0 move, after Stage-2
    Stage-3 statistics, after Stage-0
  plan-e263aa5e3b: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(k) = e(k)
      map shuffle keys: c(k); e(k)
    Stage-0 fetch, after Stage-1
  plan-edcc0d8f4e: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: (_col0) = (_col0)
      map shuffle keys: c(k); e(k)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: (_col0 desc) not partitioned
    Stage-0 fetch, after Stage-2
tables:
  a-06e6e9c96f:
    name: a
    format: orc
    rows: 60
    bytes: 1416
    files: 4
    statistics: {numRows: 60, rawDataSize: 5580, totalSize: 1416, accurate: true}
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 60, rows: 1}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 60, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 60, rows: 1}]}
    buckets: {count: 4, by: [k], sortedBy: [k]}
  b-6353ab7aa5:
    name: b
    format: orc
    rows: 20
    bytes: 678
    files: 2
    statistics: {numRows: 20, rawDataSize: 1860, totalSize: 678, accurate: true}
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
    buckets: {count: 2, by: [k], sortedBy: [k]}
  bucketed-a1da9098f7:
    name: bucketed
    format: text
    rows: -1
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: int
      - name: s
        type: string
    buckets: {count: 4, by: [k], sortedBy: [k]}
  c-2cfdab02de:
    name: c
    format: text
    rows: 40
    bytes: 444
    files: 1
    statistics: {numRows: 40, rawDataSize: 404, totalSize: 444, accurate: true}
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 40, rows: 1}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 40, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 40, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 40, rows: 1}]}
    columnStatistics: true
  e-ce1c48d2cc:
    name: e
    format: text
    rows: 90
    bytes: 1044
    files: 1
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 90, rows: 1}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 90, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 90, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 90, rows: 1}]}
  flat-ac722d3906:
    name: flat
    format: text
    rows: -1
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: int
      - name: s
        type: string
defaults:
  hive.auto.convert.join: "true"
  hive.auto.convert.join.hashtable.max.entries: "40000000"
  hive.auto.convert.join.noconditionaltask: "true"
  hive.auto.convert.join.noconditionaltask.size: "10000000"
  hive.auto.convert.join.use.nonstaged: "false"
  hive.auto.convert.sortmerge.join: "false"
  hive.auto.convert.sortmerge.join.bigtable.selection.policy: org.apache.hadoop.hive.ql.optimizer.AvgPartitionSizeBasedBigTableSelectorForAutoSMJ
  hive.auto.convert.sortmerge.join.reduce.side: "true"
  hive.auto.convert.sortmerge.join.to.mapjoin: "false"
  hive.cbo.costmodel.extended: "false"
  hive.cbo.enable: "true"
  hive.cbo.returnpath.hiveop: "false"
  hive.compute.query.using.stats: "true"
  hive.convert.join.bucket.mapjoin.tez: "false"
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
  hive.groupby.mapaggr.checkinterval: "100000"
  hive.groupby.orderby.position.alias: "false"
  hive.groupby.position.alias: "false"
  hive.groupby.skewindata: "false"
  hive.hashtable.loadfactor: "0.75"
  hive.ignore.mapjoin.hint: "true"
  hive.in.test: "false"
  hive.input.format: org.apache.hadoop.hive.ql.io.CombineHiveInputFormat
  hive.limit.optimize.enable: "false"
  hive.limit.pushdown.memory.usage: "0.1"
  hive.llap.daemon.num.executors: "4"
  hive.map.aggr: "true"
  hive.map.aggr.hash.force.flush.memory.threshold: "0.9"
  hive.map.aggr.hash.percentmemory: "0.5"
  hive.map.groupby.sorted: "true"
  hive.mapjoin.hybridgrace.hashtable: "true"
  hive.mapjoin.optimized.hashtable: "true"
  hive.mapjoin.smalltable.filesize: "25000000"
  hive.merge.mapfiles: "true"
  hive.merge.mapredfiles: "false"
  hive.merge.nway.joins: "true"
  hive.merge.orcfile.stripe.level: "true"
  hive.merge.rcfile.block.level: "true"
  hive.merge.smallfiles.avgsize: "16000000"
  hive.merge.tezfiles: "false"
  hive.multi.insert.move.tasks.share.dependencies: "false"
  hive.optimize.bucketingsorting: "true"
  hive.optimize.bucketmapjoin.sortedmerge: "false"
  hive.optimize.constant.propagation: "true"
  hive.optimize.correlation: "false"
  hive.optimize.cte.materialize.threshold: "-1"
  hive.optimize.distinct.rewrite: "true"
  hive.optimize.dynamic.partition.hashjoin: "false"
  hive.optimize.filter.stats.reduction: "false"
  hive.optimize.index.filter: "false"
  hive.optimize.index.groupby: "false"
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
  hive.optimize.skewjoin: "false"
  hive.optimize.skewjoin.compiletime: "false"
  hive.optimize.sort.dynamic.partition: "false"
  hive.optimize.union.remove: "false"
  hive.order.columnalignment: "true"
  hive.orderby.position.alias: "true"
  hive.ppd.recognizetransivity: "true"
  hive.ppd.remove.duplicatefilters: "true"
  hive.skewjoin.key: "100000"
  hive.stageid.rearrange: none
  hive.stats.autogather: "true"
  hive.stats.column.autogather: "false"
  hive.stats.deserialization.factor: "1.0"
  hive.stats.fetch.column.stats: "false"
  hive.stats.fetch.partition.stats: "true"
  hive.stats.filter.in.factor: "1.0"
  hive.stats.join.factor: "1.1"
  hive.stats.list.num.entries: "10"
  hive.stats.map.num.entries: "10"
  hive.stats.max.variable.length: "100"
  hive.strict.checks.cartesian.product: "true"
  hive.strict.checks.large.query: "false"
  hive.strict.checks.type.safety: "true"
  hive.support.quoted.identifiers: column
  hive.tez.auto.reducer.parallelism: "false"
  hive.tez.bigtable.minsize.semijoin.reduction: "1000000"
  hive.tez.container.size: "-1"
  hive.tez.dynamic.partition.pruning: "true"
  hive.tez.dynamic.partition.pruning.max.data.size: "104857600"
  hive.tez.dynamic.semijoin.reduction: "true"
  hive.transpose.aggr.join: "false"
  hive.vectorized.execution.enabled: "false"
  hive.vectorized.execution.mapjoin.native.enabled: "true"
  hive.vectorized.execution.mapjoin.native.fast.hashtable.enabled: "false"
  mapred.max.split.size: "256000000"
  mapred.reduce.tasks: "-1"
  mapreduce.framework.name: local
  mapreduce.input.fileinputformat.split.maxsize: "256000000"
  mapreduce.job.reduces: "-1"
  mapreduce.map.memory.mb: "1024"
explains:
  plan-0b4382293d: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and j is not null) (type: boolean)
                Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                    Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and j is not null) (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Demux Operator
              Statistics: Num rows: 170 Data size: 1448 Basic stats: COMPLETE Column stats: NONE
              Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 _col0 (type: int), _col1 (type: int)
                  1 _col0 (type: int), _col1 (type: int)
                outputColumnNames: _col0, _col3
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                Mux Operator
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Group By Operator
                    aggregations: count()
                    keys: _col0 (type: int), _col3 (type: int)
                    mode: complete
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-0c3b067b6a: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1, Stage-4
      Stage-4 is a root stage
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
          Path -> Alias:
            <default.a> [$hdt$_0-subquery1:$hdt$_0-subquery1:$hdt$_0:a]
            <default.c> [$hdt$_0-subquery1:$hdt$_0-subquery1:$hdt$_1:c]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
            <default.c>
              Partition
                name: default.c
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col0
              Statistics: Num rows: 66 Data size: 6138 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10004
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int
                GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: _col0 (type: int)
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: _col0 (type: int)
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
            <scratch>/-mr-10005 [<scratch>/-mr-10005]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
            <scratch>/-mr-10005
              Partition
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 176 Data size: 3632 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 176 Data size: 3632 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  properties:
                    columns.types int
                GatherStats: false
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
          Path -> Alias:
            <default.c> [$hdt$_0-subquery2:$hdt$_0-subquery2:$hdt$_1:c]
            <default.e> [$hdt$_0-subquery2:$hdt$_0-subquery2:$hdt$_0:e]
          Path -> Partition:
            <default.c>
              Partition
                name: default.c
            <default.e>
              Partition
                name: default.e
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col0
              Statistics: Num rows: 287 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10005
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-8fd7c9e082: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Select Operator
                expressions: id (type: int), k (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: _col1 (type: int)
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: _col1 (type: int)
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  tag: 0
                  value expressions: _col0 (type: int)
            TableScan
              alias: e
              Statistics: Num rows: 87 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Select Operator
                expressions: id (type: int), k (type: int), j (type: int)
                outputColumnNames: _col0, _col1, _col2
                Statistics: Num rows: 87 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: _col1 (type: int)
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: _col1 (type: int)
                  Statistics: Num rows: 87 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  tag: 1
                  value expressions: _col0 (type: int), _col2 (type: int)
          Path -> Alias:
            <default.c> [$hdt$_0:c]
            <default.e> [$hdt$_1:e]
          Path -> Partition:
            <default.c>
              Partition
                name: default.c
            <default.e>
              Partition
                name: default.e
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Outer Join0 to 1
              keys:
                0 _col1 (type: int)
                1 _col1 (type: int)
              outputColumnNames: _col0, _col2, _col4
              Statistics: Num rows: 95 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: ((_col4 div 4) > 1) (type: boolean)
                Statistics: Num rows: 31 Data size: 374 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col0 (type: int), _col2 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 31 Data size: 374 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10002
                    Statistics: Num rows: 31 Data size: 374 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types int:int
                    GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-83bec3edf9: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: int), k (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col1 (type: int)
                    Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: int)
            TableScan
              alias: e
              Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count()
                  keys: k (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col1 (type: bigint)
          Reduce Operator Tree:
            Demux Operator
              Statistics: Num rows: 321 Data size: 6624 Basic stats: COMPLETE Column stats: NONE
              Mux Operator
                Statistics: Num rows: 481 Data size: 9925 Basic stats: COMPLETE Column stats: NONE
                Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col1 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col0, _col3
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col3 (type: bigint)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              Group By Operator
                aggregations: count(VALUE._col0)
                keys: KEY._col0 (type: int)
                mode: mergepartial
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 160 Data size: 3301 Basic stats: COMPLETE Column stats: NONE
                Mux Operator
                  Statistics: Num rows: 481 Data size: 9925 Basic stats: COMPLETE Column stats: NONE
                  Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col1 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col0, _col3
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: int), _col3 (type: bigint)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-98b57c39fd: |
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
              alias: e
              Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
          Path -> Alias:
            <default.c> [$hdt$_1:c]
            <default.e> [$hdt$_0:e]
          Path -> Partition:
            <default.c>
              Partition
                name: default.c
            <default.e>
              Partition
                name: default.e
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col0
              Statistics: Num rows: 287 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
              Group By Operator
                aggregations: count()
                keys: _col0 (type: int)
                mode: hash
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 287 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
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
                sort order: -
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 287 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                TopN: 5
                TopN Hash Memory Usage: 0.1
                value expressions: _col1 (type: bigint)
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
              Statistics: Num rows: 143 Data size: 572 Basic stats: COMPLETE Column stats: NONE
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
                sort order: -
                Statistics: Num rows: 143 Data size: 572 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                TopN: 5
                TopN Hash Memory Usage: 0.1
                value expressions: _col1 (type: bigint)
          Path -> Alias:
            <scratch>/-mr-10005 [<scratch>/-mr-10005]
          Path -> Partition:
            <scratch>/-mr-10005
              Partition
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), VALUE._col0 (type: bigint)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 143 Data size: 572 Basic stats: COMPLETE Column stats: NONE
              Limit
                Number of rows: 5
                Statistics: Num rows: 5 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 5 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int:bigint
                  GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: 5
          Processor Tree:
            ListSink
  plan-114f98114d: |
    STAGE DEPENDENCIES:
      Stage-2 is a root stage
      Stage-1 depends on stages: Stage-2
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count()
                  keys: k (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col1 (type: bigint)
          Path -> Alias:
            <default.e> [$hdt$_1:e]
          Path -> Partition:
            <default.e>
              Partition
                name: default.e
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 130 Data size: 520 Basic stats: COMPLETE Column stats: NONE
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
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: int), k (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col1 (type: int)
                    Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: int)
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 130 Data size: 520 Basic stats: COMPLETE Column stats: NONE
                tag: 1
                value expressions: _col1 (type: bigint)
          Path -> Alias:
            <default.a> [$hdt$_0:a]
            <scratch>/-mr-10004 [$INTNAME]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col1 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col0, _col3
              Statistics: Num rows: 143 Data size: 572 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col0 (type: int), _col3 (type: bigint)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 143 Data size: 572 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 143 Data size: 572 Basic stats: COMPLETE Column stats: NONE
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
  plan-369f382bcc: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2
      Stage-3 depends on stages: Stage-0

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: b
              Statistics: Num rows: 20 Data size: 1860 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 20 Data size: 1860 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 20 Data size: 1860 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 20 Data size: 1860 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: _col1 (type: string)
          Path -> Alias:
            <default.a> [$hdt$_0:a]
            <default.b> [$hdt$_1:b]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
            <default.b>
              Partition
                name: default.b
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col0, _col2
              Statistics: Num rows: 66 Data size: 6138 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col0 (type: int), _col2 (type: string)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 66 Data size: 6138 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10002
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types int,string
                  GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 66 Data size: 6138 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col1 (type: string)
          Path -> Alias:
            <scratch>/-mr-10002 [<scratch>/-mr-10002]
          Path -> Partition:
            <scratch>/-mr-10002
              Partition
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), VALUE._col0 (type: string)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 66 Data size: 6138 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10000
                Statistics: Num rows: 66 Data size: 6138 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.TextInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  name: default.bucketed
                  properties:
                    columns.types int:string
                GatherStats: true
      Stage: Stage-0
        Move Operator
          tables:
            replace: true
            source: <scratch>/-ext-10000
            table:
              input format: org.apache.hadoop.mapred.TextInputFormat
              output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
              serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              name: default.bucketed
      Stage: Stage-3
        Stats-Aggr Operator
  plan-397d265658: |
    STAGE DEPENDENCIES:
      Stage-8 is a root stage
      Stage-2 depends on stages: Stage-8
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-8
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_0-subquery1:$hdt$_0-subquery1:$hdt$_1:c
              TableScan
                alias: c
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
            $hdt$_0-subquery2:$hdt$_0-subquery2:$hdt$_1:c
              TableScan
                alias: c
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 66 Data size: 6138 Basic stats: COMPLETE Column stats: NONE
                    Union
                      Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col0 (type: int)
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int)
                          sort order: +
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: e
              Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 287 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
                    Union
                      Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col0 (type: int)
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int)
                          sort order: +
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 353 Data size: 7286 Basic stats: COMPLETE Column stats: NONE
          Local Work:
            Map Reduce Local Work
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 176 Data size: 3632 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                Statistics: Num rows: 176 Data size: 3632 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-595ec79df6: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-3 depends on stages: Stage-4
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_1:e
              TableScan
                alias: e
                Statistics: Num rows: 87 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: int), k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 87 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  HashTable Sink Operator
                    keys:
                      0 _col1 (type: int)
                      1 _col1 (type: int)
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: id (type: int), k (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Map Join Operator
                  condition map:
                    Left Outer Join0 to 1
                  keys:
                    0 _col1 (type: int)
                    1 _col1 (type: int)
                  outputColumnNames: _col0, _col2, _col4
                  Statistics: Num rows: 95 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((_col4 div 4) > 1) (type: boolean)
                    Statistics: Num rows: 31 Data size: 374 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: int), _col2 (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 31 Data size: 374 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 31 Data size: 374 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-6800c080ac: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1, Stage-4
      Stage-4 is a root stage
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: k (type: int)
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: k (type: int)
                  Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  tag: 0
                  value expressions: id (type: int)
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: k (type: int)
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: k (type: int)
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  tag: 1
          Path -> Alias:
            <default.c> [null-subquery1:_u1-subquery1:c]
            <default.e> [null-subquery1:_u1-subquery1:e]
          Path -> Partition:
            <default.c>
              Partition
                name: default.c
            <default.e>
              Partition
                name: default.e
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 k (type: int)
                1 k (type: int)
              outputColumnNames: _col0
              Statistics: Num rows: 143 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10003
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int
                GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 286 Data size: 2296 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 286 Data size: 2296 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int
                  GatherStats: false
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 286 Data size: 2296 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 286 Data size: 2296 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int
                  GatherStats: false
          Path -> Alias:
            <scratch>/-mr-10003 [<scratch>/-mr-10003]
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10003
              Partition
            <scratch>/-mr-10004
              Partition
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: j is not null (type: boolean)
                Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: j (type: int)
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: j (type: int)
                  Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  tag: 0
                  value expressions: id (type: int)
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: j is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: j (type: int)
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: j (type: int)
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  tag: 1
          Path -> Alias:
            <default.c> [null-subquery2:_u1-subquery2:c]
            <default.e> [null-subquery2:_u1-subquery2:e]
          Path -> Partition:
            <default.c>
              Partition
                name: default.c
            <default.e>
              Partition
                name: default.e
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 j (type: int)
                1 j (type: int)
              outputColumnNames: _col0
              Statistics: Num rows: 143 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10004
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-37640f76c1: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and j is not null) (type: boolean)
                Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    null sort order: aa
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                    Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and j is not null) (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    null sort order: aa
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
          Path -> Alias:
            <default.c> [$hdt$_0:$hdt$_1:c]
            <default.e> [$hdt$_0:$hdt$_0:e]
          Path -> Partition:
            <default.c>
              Partition
                name: default.c
            <default.e>
              Partition
                name: default.e
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int), _col1 (type: int)
                1 _col0 (type: int), _col1 (type: int)
              outputColumnNames: _col0, _col3
              Statistics: Num rows: 143 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
              Group By Operator
                aggregations: count()
                keys: _col0 (type: int), _col3 (type: int)
                mode: hash
                outputColumnNames: _col0, _col1, _col2
                Statistics: Num rows: 143 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10004
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types int,int,bigint
                  GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int), _col1 (type: int)
                null sort order: aa
                sort order: ++
                Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                Statistics: Num rows: 143 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col2 (type: bigint)
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: int), KEY._col1 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 71 Data size: 569 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 71 Data size: 569 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  properties:
                    columns.types int:int:bigint
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-44163a78cc: |
    STAGE DEPENDENCIES:
      Stage-5 is a root stage , consists of Stage-6, Stage-7, Stage-1
      Stage-6 has a backup stage: Stage-1
      Stage-3 depends on stages: Stage-6
      Stage-7 has a backup stage: Stage-1
      Stage-4 depends on stages: Stage-7
      Stage-1
      Stage-0 depends on stages: Stage-3, Stage-4, Stage-1

    STAGE PLANS:
      Stage: Stage-5
        Conditional Operator
      Stage: Stage-6
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_1:e
              TableScan
                alias: e
                Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col1, _col3
                    Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col1 (type: int), _col3 (type: string)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-7
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_0:c
              TableScan
                alias: c
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int), j (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col1, _col3
                    Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col1 (type: int), _col3 (type: string)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col1 (type: int)
            TableScan
              alias: e
              Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col1 (type: string)
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1, _col3
              Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col1 (type: int), _col3 (type: string)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-ab0f56a8a1: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2
      Stage-3 depends on stages: Stage-0

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Union 2 (CONTAINS)
            Map 3 <- Union 2 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: e
                  first id by hivediff: TS_0
                  Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10000/1
                      Statistics: Num rows: 50 Data size: 1448 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        name: default.flat
                        properties:
                          columns.types int:string
                      GatherStats: true
              Path -> Alias:
                <default.e> [e]
              Path -> Partition:
                <default.e>
                  Partition
                    name: default.e
            Map 3
              Map Operator Tree:
                TableScan
                  alias: c
                  first id by hivediff: TS_2
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10000/2
                      Statistics: Num rows: 50 Data size: 1448 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        name: default.flat
                        properties:
                          columns.types int:string
                      GatherStats: true
              Path -> Alias:
                <default.c> [c]
              Path -> Partition:
                <default.c>
                  Partition
                    name: default.c
            Union 2
              Vertex: Union 2
      Stage: Stage-2
        Dependency Collection
      Stage: Stage-0
        Move Operator
          tables:
            replace: false
            source: <scratch>/-ext-10000
            table:
              input format: org.apache.hadoop.mapred.TextInputFormat
              output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
              serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              name: default.flat
      Stage: Stage-3
        Stats-Aggr Operator
  plan-bc4303c06f: |
    STAGE DEPENDENCIES:
      Stage-8 is a root stage
      Stage-2 depends on stages: Stage-8
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-8
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            null-subquery1:_u1-subquery1:c
              TableScan
                alias: c
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  HashTable Sink Operator
                    keys:
                      0 k (type: int)
                      1 k (type: int)
            null-subquery2:_u1-subquery2:c
              TableScan
                alias: c
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: j is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  HashTable Sink Operator
                    keys:
                      0 j (type: int)
                      1 j (type: int)
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Map Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 143 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
                  Union
                    Statistics: Num rows: 286 Data size: 2296 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 286 Data size: 2296 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            TableScan
              alias: e
              Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: j is not null (type: boolean)
                Statistics: Num rows: 130 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Map Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 j (type: int)
                    1 j (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 143 Data size: 1148 Basic stats: COMPLETE Column stats: NONE
                  Union
                    Statistics: Num rows: 286 Data size: 2296 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 286 Data size: 2296 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-dc22b87323: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1
      Stage-2 depends on stages: Stage-0

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 60 Data size: 5580 Basic stats: COMPLETE Column stats: NONE
                  Sorted Merge Bucket Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col0, _col2
                    Select Operator
                      expressions: _col0 (type: int), _col2 (type: string)
                      outputColumnNames: _col0, _col1
                      File Output Operator
                        compressed: false
                        table:
                          input format: org.apache.hadoop.mapred.TextInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          name: default.bucketed
      Stage: Stage-0
        Move Operator
          tables:
            replace: true
            table:
              input format: org.apache.hadoop.mapred.TextInputFormat
              output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
              serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              name: default.bucketed
      Stage: Stage-2
        Stats-Aggr Operator
  plan-e1c0df19c9: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2
      Stage-3 depends on stages: Stage-0

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Union 2 (CONTAINS)
            Map 3 <- Union 2 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: e
                  Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 50 Data size: 1448 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        name: default.flat
            Map 3
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 50 Data size: 1448 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        name: default.flat
            Union 2
              Vertex: Union 2
      Stage: Stage-2
        Dependency Collection
      Stage: Stage-0
        Move Operator
          tables:
            replace: false
            table:
              input format: org.apache.hadoop.mapred.TextInputFormat
              output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
              serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              name: default.flat
      Stage: Stage-3
        Stats-Aggr Operator
  plan-e263aa5e3b: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col1 (type: int)
            TableScan
              alias: e
              Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 10 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: _col1 (type: string)
          Path -> Alias:
            <default.c> [$hdt$_0:c]
            <default.e> [$hdt$_1:e]
          Path -> Partition:
            <default.c>
              Partition
                name: default.c
            <default.e>
              Partition
                name: default.e
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1, _col3
              Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col1 (type: int), _col3 (type: string)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 44 Data size: 444 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int:string
                  GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-edcc0d8f4e: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 261 Data size: 1044 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: c
              Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 404 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Demux Operator
              Statistics: Num rows: 301 Data size: 1448 Basic stats: COMPLETE Column stats: NONE
              Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 _col0 (type: int)
                  1 _col0 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                Mux Operator
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Group By Operator
                    aggregations: count()
                    keys: _col0 (type: int)
                    mode: complete
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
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
                sort order: -
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                TopN Hash Memory Usage: 0.1
                value expressions: _col1 (type: bigint)
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), VALUE._col0 (type: bigint)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Limit
                Number of rows: 5
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: 5
          Processor Tree:
            ListSink
