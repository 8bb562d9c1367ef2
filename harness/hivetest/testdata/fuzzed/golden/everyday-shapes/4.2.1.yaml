# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: everyday-shapes
hive: 4.2.1
fingerprint: 52f5d76e89da261e
queries:
  - name: write-behind-a-union
    sql: INSERT INTO TABLE flat SELECT k, s FROM e UNION ALL SELECT k, s FROM c
    tables: [e-125793ad44, c-79f73f6d76, flat-bf0b463593, a-5ff6c9fb19, b-759305155d]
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
        plan: plan-eb12062921
    cells:
      - settings:
          hive.execution.engine: tez
        plan: plan-3833429ec2
  - name: union-under-a-group
    sql: SELECT k FROM (SELECT a.k FROM a JOIN c ON a.k = c.k UNION ALL SELECT e.k FROM e JOIN c ON e.k = c.k) u GROUP BY k
    tables: [a-5ff6c9fb19, c-79f73f6d76, e-125793ad44, b-759305155d]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-7905af783c
    cells:
      - settings:
          hive.execution.engine: mr
        plan: plan-36e43545dc
  - name: union-without-a-name
    sql: SELECT e.id FROM e JOIN c ON e.k = c.k UNION ALL SELECT e.id FROM e JOIN c ON e.j = c.j
    tables: [e-125793ad44, c-79f73f6d76, a-5ff6c9fb19, b-759305155d]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.cbo.enable: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-a5ab00f743
    cells:
      - settings:
          hive.cbo.enable: "false"
          hive.execution.engine: mr
        plan: plan-7f9e399c96
  - name: div-drops-padded-rows
    sql: SELECT c.id, e.id FROM c LEFT JOIN e ON c.k = e.k WHERE e.j div 4 > 1
    tables: [c-79f73f6d76, e-125793ad44, a-5ff6c9fb19, b-759305155d]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-ec8fe4c189
    cells:
      - settings:
          hive.execution.engine: mr
        plan: plan-45cd813631
  - name: join-in-a-cte
    sql: WITH w AS (SELECT c.j, e.s FROM c JOIN e ON c.k = e.k) SELECT j, s FROM w
    tables: [c-79f73f6d76, e-125793ad44, a-5ff6c9fb19, b-759305155d]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-af8794f8ad
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask: "false"
          hive.execution.engine: mr
        plan: plan-5b64e13fff
  - name: correlated-under-a-limit
    sql: SELECT e.k, count(*) FROM e JOIN c ON e.k = c.k GROUP BY e.k ORDER BY e.k DESC LIMIT 5
    tables: [e-125793ad44, c-79f73f6d76, a-5ff6c9fb19, b-759305155d]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-1489cece5a
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.optimize.correlation: "true"
        plan: plan-0733e57686
  - name: correlated-by-both-sides
    sql: SELECT e.k, c.j, count(*) FROM e JOIN c ON e.k = c.k AND e.j = c.j GROUP BY c.j, e.k
    tables: [e-125793ad44, c-79f73f6d76, a-5ff6c9fb19, b-759305155d]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-739449564c
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.optimize.correlation: "true"
        plan: plan-3aa0dd4771
  - name: correlated-with-a-table
    sql: SELECT a.id, g.n FROM a JOIN (SELECT k, count(*) n FROM e GROUP BY k) g ON a.k = g.k
    tables: [a-5ff6c9fb19, e-125793ad44, b-759305155d, c-79f73f6d76]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-2f27e7a199
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: mr
          hive.optimize.correlation: "true"
        plan: plan-5c5c9122ca
  - name: buckets-that-nothing-enforces
    sql: INSERT OVERWRITE TABLE bucketed SELECT a.k, b.s FROM a JOIN b ON a.k = b.k
    tables: [a-5ff6c9fb19, b-759305155d, bucketed-a0acbe2eb0, c-79f73f6d76, e-125793ad44]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "true"
          hive.execution.engine: mr
          hive.fetch.task.conversion: none
          hive.optimize.bucketmapjoin: "true"
          hive.optimize.skewjoin: "false"
        plan: plan-89643e6adf
    cells:
      - settings:
          hive.auto.convert.sortmerge.join: "true"
          hive.execution.engine: mr
          hive.optimize.bucketmapjoin: "true"
          hive.optimize.bucketmapjoin.sortedmerge: "true"
        plan: plan-5ab67a8ef0
graphs:
  plan-2f27e7a199: |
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
  plan-3aa0dd4771: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: (_col0, _col1) = (_col0, _col1)
      map shuffle keys: c(k, j); e(k, j)
    Stage-0 fetch, after Stage-1
  plan-5ab67a8ef0: |
    Stage-1 map-reduce, root
      map: a > sort-merge join (inner 0-1)
      reduce
      map join keys: (_col0) = a(k)
      map shuffle keys: (_col0)
    Stage-0 move, after Stage-1
    Stage-2 statistics, after Stage-0, Stage-3
    Stage-3 map-reduce, after Stage-1
      map: (intermediate)
      reduce
  plan-5b64e13fff: |
    Stage-5 conditional, root, one of Stage-6, Stage-7, Stage-1
    Stage-6 local, backup Stage-1
      hash c
    Stage-3 map-reduce, after Stage-6
      map: e > map join (inner 0-1)
      map join keys: c(k) = e(k)
    Stage-7 local, backup Stage-1
      hash e
    Stage-4 map-reduce, after Stage-7
      map: c > map join (inner 0-1)
      map join keys: c(k) = e(k)
    Stage-1 map-reduce
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(k) = e(k)
      map shuffle keys: c(k); e(k)
    Stage-0 fetch, after Stage-3, Stage-4, Stage-1
  plan-5c5c9122ca: |
    Stage-1 map-reduce, root
      map: a; e
      reduce: {common join (inner 0-1) | common join (inner 0-1)}
      reduce join keys: (_col1) = (_col0)
      map shuffle keys: a(k); e(k)
    Stage-0 fetch, after Stage-1
  plan-7f9e399c96: |
    Stage-8 local, root
      hash __u1-subquery1:c
      hash __u1-subquery2:c
    Stage-2 map-reduce, after Stage-8
      map: e > map join (inner 0-1); e > map join (inner 0-1)
      map join keys: c(j) = e(j); c(k) = e(k)
    Stage-0 fetch, after Stage-2
  plan-36e43545dc: |
    Stage-8 local, root
      hash $hdt$_0:$hdt$_0-subquery1:$hdt$_1:c
      hash $hdt$_0:$hdt$_0-subquery2:$hdt$_1:c
    Stage-2 map-reduce, after Stage-8
      map: a > map join (inner 0-1); e > map join (inner 0-1)
      reduce
      map join keys: a(k) = c(k); c(k) = e(k)
      map shuffle keys: (_col0)
    Stage-0 fetch, after Stage-2
  plan-45cd813631: |
    Stage-4 local, root
      hash c
    Stage-3 map-reduce, after Stage-4
      map: e > map join (inner 0-1)
      map join keys: c(k) = e(k)
    Stage-0 fetch, after Stage-3
  plan-0733e57686: |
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
  plan-1489cece5a: |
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
  plan-7905af783c: |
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
  plan-89643e6adf: |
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
    Stage-3 statistics, after Stage-0, Stage-4
    Stage-4 map-reduce, after Stage-2
      map: (intermediate)
      reduce
  plan-3833429ec2: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Map 4 <- Union 2 (CONTAINS)
      Reducer 3 <- Union 2 (CUSTOM_SIMPLE_EDGE)
      Map 1: e
      Map 4: c
      Reducer 3
      Union 2
    Stage-2 dependency-collection, after Stage-1
    Stage-0 move, after Stage-2
    Stage-3 statistics, after Stage-0
  plan-739449564c: |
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
  plan-a5ab00f743: |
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
  plan-af8794f8ad: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(k) = e(k)
      map shuffle keys: c(k); e(k)
    Stage-0 fetch, after Stage-1
  plan-eb12062921: |
    Stage-1 tez, root
      Map 1 <- Union 2 (CONTAINS)
      Map 4 <- Union 2 (CONTAINS)
      Reducer 3 <- Union 2 (CUSTOM_SIMPLE_EDGE)
      Map 1: e
      Map 4: c
      Reducer 3
      Union 2
    Stage-2 dependency-collection, after Stage-1
    Stage-0 move, after Stage-2
    Stage-3 statistics, after Stage-0
  plan-ec8fe4c189: |
    Stage-1 map-reduce, root
      map: c; e
      reduce: common join (inner 0-1)
      reduce join keys: c(k) = e(k)
      map shuffle keys: c(k); e(k)
    Stage-0 fetch, after Stage-1
tables:
  a-5ff6c9fb19:
    name: a
    format: orc
    external: true
    rows: 60
    bytes: 1548
    files: 4
    statistics: {numRows: 60, rawDataSize: 5820, totalSize: 1548, accurate: true}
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
  b-759305155d:
    name: b
    format: orc
    external: true
    rows: 20
    bytes: 731
    files: 2
    statistics: {numRows: 20, rawDataSize: 1940, totalSize: 731, accurate: true}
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
  bucketed-a0acbe2eb0:
    name: bucketed
    format: text
    external: true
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
  c-79f73f6d76:
    name: c
    format: text
    external: true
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
  e-125793ad44:
    name: e
    format: text
    external: true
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
  flat-bf0b463593:
    name: flat
    format: text
    external: true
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
  plan-2f27e7a199: |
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
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 124 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count()
                  keys: k (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col1 (type: bigint)
          Execution mode: vectorized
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
              Statistics: Num rows: 15 Data size: 54 Basic stats: COMPLETE Column stats: NONE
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
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 60 Data size: 464 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 57 Data size: 440 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: int), k (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 57 Data size: 440 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col1 (type: int)
                    Statistics: Num rows: 57 Data size: 440 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: int)
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: z
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 15 Data size: 54 Basic stats: COMPLETE Column stats: NONE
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
              Statistics: Num rows: 62 Data size: 484 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col0 (type: int), _col3 (type: bigint)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 62 Data size: 484 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 62 Data size: 484 Basic stats: COMPLETE Column stats: NONE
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
  plan-3aa0dd4771: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              filterExpr: (k is not null and j is not null) (type: boolean)
              Statistics: Num rows: 34 Data size: 248 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and j is not null) (type: boolean)
                Statistics: Num rows: 26 Data size: 189 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 26 Data size: 189 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    null sort order: zz
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                    Statistics: Num rows: 26 Data size: 189 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: c
              filterExpr: (k is not null and j is not null) (type: boolean)
              Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: (k is not null and j is not null) (type: boolean)
                Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    null sort order: zz
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                    Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
          Reduce Operator Tree:
            Demux Operator
              Statistics: Num rows: 66 Data size: 509 Basic stats: COMPLETE Column stats: PARTIAL
              Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 _col0 (type: int), _col1 (type: int)
                  1 _col0 (type: int), _col1 (type: int)
                outputColumnNames: _col0, _col3
                Statistics: Num rows: 72 Data size: 559 Basic stats: COMPLETE Column stats: NONE
                Mux Operator
                  Statistics: Num rows: 72 Data size: 559 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: count()
                    keys: _col0 (type: int), _col3 (type: int)
                    mode: complete
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 36 Data size: 279 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 36 Data size: 279 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-5ab67a8ef0: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1
      Stage-2 depends on stages: Stage-0, Stage-3
      Stage-3 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 60 Data size: 232 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                  Sorted Merge Bucket Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: int), _col2 (type: string)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: string)
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), VALUE._col0 (type: string)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.TextInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  name: default.bucketed
              Select Operator
                expressions: _col0 (type: int), _col1 (type: string)
                outputColumnNames: k, s
                Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: min(k), max(k), count(1), count(k), compute_bit_vector_hll(k), max(length(s)), avg(COALESCE(length(s),0)), count(s), compute_bit_vector_hll(s)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
                  Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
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
        Stats Work
          Basic Stats Work:
          Column Stats Desc:
            Columns: k, s
            Column Types: int, string
            Table: default.bucketed
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col0 (type: int), _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint), _col4 (type: binary), _col5 (type: int), _col6 (type: struct<count:bigint,sum:double,input:int>), _col7 (type: bigint), _col8 (type: binary)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: min(VALUE._col0), max(VALUE._col1), count(VALUE._col2), count(VALUE._col3), compute_bit_vector_hll(VALUE._col4), max(VALUE._col5), avg(VALUE._col6), count(VALUE._col7), compute_bit_vector_hll(VALUE._col8)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
              Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 'LONG' (type: string), UDFToLong(_col0) (type: bigint), UDFToLong(_col1) (type: bigint), (_col2 - _col3) (type: bigint), COALESCE(ndv_compute_bit_vector(_col4),0) (type: bigint), _col4 (type: binary), 'STRING' (type: string), UDFToLong(COALESCE(_col5,0)) (type: bigint), COALESCE(_col6,0) (type: double), (_col2 - _col7) (type: bigint), COALESCE(ndv_compute_bit_vector(_col8),0) (type: bigint), _col8 (type: binary)
                outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11
                Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
  plan-5b64e13fff: |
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
            $hdt$_1:c
              TableScan
                alias: c
                filterExpr: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: int), j (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 5828 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col1, _col3
                    Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col3 (type: int), _col1 (type: string)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-7
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_0:e
              TableScan
                alias: e
                filterExpr: k is not null (type: boolean)
                Statistics: Num rows: 34 Data size: 5828 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: c
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col1, _col3
                    Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col3 (type: int), _col1 (type: string)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 5828 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col1 (type: string)
            TableScan
              alias: c
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                    value expressions: _col1 (type: int)
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1, _col3
              Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col3 (type: int), _col1 (type: string)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-5c5c9122ca: |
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
              Statistics: Num rows: 60 Data size: 464 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 57 Data size: 440 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: int), k (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 57 Data size: 440 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col1 (type: int)
                    Statistics: Num rows: 57 Data size: 440 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: int)
            TableScan
              alias: e
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 124 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count()
                  keys: k (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col1 (type: bigint)
          Reduce Operator Tree:
            Demux Operator
              Statistics: Num rows: 87 Data size: 549 Basic stats: COMPLETE Column stats: NONE
              Mux Operator
                Statistics: Num rows: 130 Data size: 820 Basic stats: COMPLETE Column stats: NONE
                Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col1 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col0, _col3
                  Statistics: Num rows: 143 Data size: 902 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col3 (type: bigint)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 143 Data size: 902 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 143 Data size: 902 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              Group By Operator
                aggregations: count(VALUE._col0)
                keys: KEY._col0 (type: int)
                mode: mergepartial
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 43 Data size: 271 Basic stats: COMPLETE Column stats: NONE
                Mux Operator
                  Statistics: Num rows: 130 Data size: 820 Basic stats: COMPLETE Column stats: NONE
                  Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col1 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col0, _col3
                    Statistics: Num rows: 143 Data size: 902 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: int), _col3 (type: bigint)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 143 Data size: 902 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 143 Data size: 902 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-7f9e399c96: |
    STAGE DEPENDENCIES:
      Stage-8 is a root stage
      Stage-2 depends on stages: Stage-8
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-8
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            __u1-subquery1:c
              TableScan
                alias: c
                filterExpr: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  HashTable Sink Operator
                    keys:
                      0 k (type: int)
                      1 k (type: int)
            __u1-subquery2:c
              TableScan
                alias: c
                filterExpr: j is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Filter Operator
                  predicate: j is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  HashTable Sink Operator
                    keys:
                      0 j (type: int)
                      1 j (type: int)
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 272 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 33 Data size: 264 Basic stats: COMPLETE Column stats: NONE
                Map Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 44 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                  Union
                    Statistics: Num rows: 88 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 88 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            TableScan
              alias: e
              filterExpr: j is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 272 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: j is not null (type: boolean)
                Statistics: Num rows: 33 Data size: 264 Basic stats: COMPLETE Column stats: NONE
                Map Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 j (type: int)
                    1 j (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 44 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                  Union
                    Statistics: Num rows: 88 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 88 Data size: 352 Basic stats: COMPLETE Column stats: NONE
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
  plan-36e43545dc: |
    STAGE DEPENDENCIES:
      Stage-8 is a root stage
      Stage-2 depends on stages: Stage-8
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-8
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_0:$hdt$_0-subquery1:$hdt$_1:c
              TableScan
                alias: c
                filterExpr: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
            $hdt$_0:$hdt$_0-subquery2:$hdt$_1:c
              TableScan
                alias: c
                filterExpr: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 60 Data size: 232 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
                    Union
                      Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col0 (type: int)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: e
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 124 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 44 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                    Union
                      Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col0 (type: int)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
          Local Work:
            Map Reduce Local Work
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 53 Data size: 209 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                Statistics: Num rows: 53 Data size: 209 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-45cd813631: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-3 depends on stages: Stage-4
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_0:c
              TableScan
                alias: c
                filterExpr: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: id (type: int), k (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                    HashTable Sink Operator
                      keys:
                        0 _col1 (type: int)
                        1 _col1 (type: int)
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              filterExpr: (((j div 4) > 1L) and k is not null) (type: boolean)
              Statistics: Num rows: 34 Data size: 372 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (((j div 4) > 1L) and k is not null) (type: boolean)
                Statistics: Num rows: 7 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: int), k (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 7 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col1 (type: int)
                      1 _col1 (type: int)
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: int), _col2 (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-0733e57686: |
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
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 124 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: c
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
          Reduce Operator Tree:
            Demux Operator
              Statistics: Num rows: 70 Data size: 269 Basic stats: COMPLETE Column stats: COMPLETE
              Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 _col0 (type: int)
                  1 _col0 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 77 Data size: 295 Basic stats: COMPLETE Column stats: NONE
                Mux Operator
                  Statistics: Num rows: 77 Data size: 295 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: count()
                    keys: _col0 (type: int)
                    mode: complete
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 38 Data size: 145 Basic stats: COMPLETE Column stats: NONE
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
                null sort order: a
                sort order: -
                Statistics: Num rows: 38 Data size: 145 Basic stats: COMPLETE Column stats: NONE
                TopN Hash Memory Usage: 0.1
                value expressions: _col1 (type: bigint)
          Execution mode: vectorized
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), VALUE._col0 (type: bigint)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 38 Data size: 145 Basic stats: COMPLETE Column stats: NONE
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
  plan-1489cece5a: |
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
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 124 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: c
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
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
              Statistics: Num rows: 44 Data size: 176 Basic stats: COMPLETE Column stats: NONE
              Group By Operator
                aggregations: count()
                keys: _col0 (type: int)
                minReductionHashAggr: 0.99
                mode: hash
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 44 Data size: 176 Basic stats: COMPLETE Column stats: NONE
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
                null sort order: a
                sort order: -
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 44 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                TopN: 5
                TopN Hash Memory Usage: 0.1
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
              Statistics: Num rows: 22 Data size: 88 Basic stats: COMPLETE Column stats: NONE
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
                null sort order: a
                sort order: -
                Statistics: Num rows: 22 Data size: 88 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                TopN: 5
                TopN Hash Memory Usage: 0.1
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
              Statistics: Num rows: 22 Data size: 88 Basic stats: COMPLETE Column stats: NONE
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
  plan-7905af783c: |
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
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 60 Data size: 232 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: c
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: 1
          Path -> Alias:
            <default.a> [$hdt$_0:$hdt$_0-subquery1:$hdt$_0:a]
            <default.c> [$hdt$_0:$hdt$_0-subquery1:$hdt$_1:c]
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
              Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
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
                Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: _col0 (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: _col0 (type: int)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 106 Data size: 418 Basic stats: COMPLETE Column stats: NONE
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
              Statistics: Num rows: 53 Data size: 209 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 53 Data size: 209 Basic stats: COMPLETE Column stats: NONE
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
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 124 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 30 Data size: 109 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: c
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: 1
          Path -> Alias:
            <default.c> [$hdt$_0:$hdt$_0-subquery2:$hdt$_1:c]
            <default.e> [$hdt$_0:$hdt$_0-subquery2:$hdt$_0:e]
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
              Statistics: Num rows: 44 Data size: 176 Basic stats: COMPLETE Column stats: NONE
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
  plan-89643e6adf: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2
      Stage-3 depends on stages: Stage-0, Stage-4
      Stage-4 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 60 Data size: 232 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 57 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: b
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 20 Data size: 3760 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 19 Data size: 3572 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 19 Data size: 3572 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 19 Data size: 3572 Basic stats: COMPLETE Column stats: NONE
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
              Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col0 (type: int), _col2 (type: string)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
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
                Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col1 (type: string)
          Execution mode: vectorized
          Path -> Alias:
            <scratch>/-mr-10002 [<scratch>/-mr-10002]
          Path -> Partition:
            <scratch>/-mr-10002
              Partition
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), VALUE._col0 (type: string)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10000
                Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.TextInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  name: default.bucketed
                  properties:
                    columns.types int:string
                GatherStats: true
              Select Operator
                expressions: _col0 (type: int), _col1 (type: string)
                outputColumnNames: k, s
                Statistics: Num rows: 62 Data size: 242 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: min(k), max(k), count(1), count(k), compute_bit_vector_hll(k), max(length(s)), avg(COALESCE(length(s),0)), count(s), compute_bit_vector_hll(s)
                  minReductionHashAggr: 0.99
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
                  Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10003
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                      properties:
                        columns.types int,int,bigint,bigint,binary,int,struct<count:bigint,sum:double,input:int>,bigint,binary
                    GatherStats: false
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
        Stats Work
          Basic Stats Work:
          Column Stats Desc:
            Columns: k, s
            Column Types: int, string
            Table: default.bucketed
            Is Table Level Stats: true
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col0 (type: int), _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint), _col4 (type: binary), _col5 (type: int), _col6 (type: struct<count:bigint,sum:double,input:int>), _col7 (type: bigint), _col8 (type: binary)
          Execution mode: vectorized
          Path -> Alias:
            <scratch>/-mr-10003 [<scratch>/-mr-10003]
          Path -> Partition:
            <scratch>/-mr-10003
              Partition
          Reduce Operator Tree:
            Group By Operator
              aggregations: min(VALUE._col0), max(VALUE._col1), count(VALUE._col2), count(VALUE._col3), compute_bit_vector_hll(VALUE._col4), max(VALUE._col5), avg(VALUE._col6), count(VALUE._col7), compute_bit_vector_hll(VALUE._col8)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
              Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 'LONG' (type: string), UDFToLong(_col0) (type: bigint), UDFToLong(_col1) (type: bigint), (_col2 - _col3) (type: bigint), COALESCE(ndv_compute_bit_vector(_col4),0) (type: bigint), _col4 (type: binary), 'STRING' (type: string), UDFToLong(COALESCE(_col5,0)) (type: bigint), COALESCE(_col6,0) (type: double), (_col2 - _col7) (type: bigint), COALESCE(ndv_compute_bit_vector(_col8),0) (type: bigint), _col8 (type: binary)
                outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11
                Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types string:bigint:bigint:bigint:bigint:binary:string:bigint:double:bigint:bigint:binary
                  GatherStats: false
  plan-3833429ec2: |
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
            Map 4 <- Union 2 (CONTAINS)
            Reducer 3 <- Union 2 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: e
                  Statistics: Num rows: 34 Data size: 5828 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 34 Data size: 5828 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 74 Data size: 9428 Basic stats: COMPLETE Column stats: COMPLETE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        name: default.flat
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: string)
                      outputColumnNames: k, s
                      Statistics: Num rows: 74 Data size: 6660 Basic stats: COMPLETE Column stats: COMPLETE
                      Group By Operator
                        aggregations: min(k), max(k), count(1), count(k), compute_bit_vector_hll(k), max(length(s)), avg(COALESCE(length(s),0)), count(s), compute_bit_vector_hll(s)
                        minReductionHashAggr: 0.9864865
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
                        Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: COMPLETE
                        Reduce Output Operator
                          null sort order:
                          sort order:
                          Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: COMPLETE
                          value expressions: _col0 (type: int), _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint), _col4 (type: binary), _col5 (type: int), _col6 (type: struct<count:bigint,sum:double,input:int>), _col7 (type: bigint), _col8 (type: binary)
              Execution mode: vectorized
            Map 4
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 40 Data size: 3600 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 40 Data size: 3600 Basic stats: COMPLETE Column stats: COMPLETE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 74 Data size: 9428 Basic stats: COMPLETE Column stats: COMPLETE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        name: default.flat
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: string)
                      outputColumnNames: k, s
                      Statistics: Num rows: 74 Data size: 6660 Basic stats: COMPLETE Column stats: COMPLETE
                      Group By Operator
                        aggregations: min(k), max(k), count(1), count(k), compute_bit_vector_hll(k), max(length(s)), avg(COALESCE(length(s),0)), count(s), compute_bit_vector_hll(s)
                        minReductionHashAggr: 0.9864865
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
                        Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: COMPLETE
                        Reduce Output Operator
                          null sort order:
                          sort order:
                          Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: COMPLETE
                          value expressions: _col0 (type: int), _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint), _col4 (type: binary), _col5 (type: int), _col6 (type: struct<count:bigint,sum:double,input:int>), _col7 (type: bigint), _col8 (type: binary)
              Execution mode: vectorized
            Reducer 3
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: min(VALUE._col0), max(VALUE._col1), count(VALUE._col2), count(VALUE._col3), compute_bit_vector_hll(VALUE._col4), max(VALUE._col5), avg(VALUE._col6), count(VALUE._col7), compute_bit_vector_hll(VALUE._col8)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
                  Statistics: Num rows: 1 Data size: 332 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: 'LONG' (type: string), UDFToLong(_col0) (type: bigint), UDFToLong(_col1) (type: bigint), (_col2 - _col3) (type: bigint), COALESCE(ndv_compute_bit_vector(_col4),0) (type: bigint), _col4 (type: binary), 'STRING' (type: string), UDFToLong(COALESCE(_col5,0)) (type: bigint), COALESCE(_col6,0) (type: double), (_col2 - _col7) (type: bigint), COALESCE(ndv_compute_bit_vector(_col8),0) (type: bigint), _col8 (type: binary)
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11
                    Statistics: Num rows: 1 Data size: 530 Basic stats: COMPLETE Column stats: COMPLETE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 1 Data size: 530 Basic stats: COMPLETE Column stats: COMPLETE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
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
        Stats Work
          Basic Stats Work:
          Column Stats Desc:
            Columns: k, s
            Column Types: int, string
            Table: default.flat
  plan-739449564c: |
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
              filterExpr: (k is not null and j is not null) (type: boolean)
              Statistics: Num rows: 34 Data size: 248 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and j is not null) (type: boolean)
                Statistics: Num rows: 26 Data size: 189 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 26 Data size: 189 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    null sort order: zz
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                    Statistics: Num rows: 26 Data size: 189 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: c
              filterExpr: (k is not null and j is not null) (type: boolean)
              Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and j is not null) (type: boolean)
                Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    null sort order: zz
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                    Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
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
                0 _col0 (type: int), _col1 (type: int)
                1 _col0 (type: int), _col1 (type: int)
              outputColumnNames: _col0, _col3
              Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
              Group By Operator
                aggregations: count()
                keys: _col0 (type: int), _col3 (type: int)
                minReductionHashAggr: 0.99
                mode: hash
                outputColumnNames: _col0, _col1, _col2
                Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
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
                null sort order: zz
                sort order: ++
                Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col2 (type: bigint)
          Execution mode: vectorized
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
              Statistics: Num rows: 22 Data size: 176 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 22 Data size: 176 Basic stats: COMPLETE Column stats: NONE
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
  plan-a5ab00f743: |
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
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 272 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 33 Data size: 264 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: k (type: int)
                  null sort order: z
                  sort order: +
                  Map-reduce partition columns: k (type: int)
                  Statistics: Num rows: 33 Data size: 264 Basic stats: COMPLETE Column stats: NONE
                  tag: 0
                  value expressions: id (type: int)
            TableScan
              alias: c
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Reduce Output Operator
                  key expressions: k (type: int)
                  null sort order: z
                  sort order: +
                  Map-reduce partition columns: k (type: int)
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  tag: 1
          Path -> Alias:
            <default.c> [__u1-subquery1:c]
            <default.e> [__u1-subquery1:e]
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
              Statistics: Num rows: 44 Data size: 176 Basic stats: COMPLETE Column stats: NONE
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
                Statistics: Num rows: 88 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 88 Data size: 352 Basic stats: COMPLETE Column stats: NONE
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
                Statistics: Num rows: 88 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 88 Data size: 352 Basic stats: COMPLETE Column stats: NONE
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
              filterExpr: j is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 272 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: j is not null (type: boolean)
                Statistics: Num rows: 33 Data size: 264 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: j (type: int)
                  null sort order: z
                  sort order: +
                  Map-reduce partition columns: j (type: int)
                  Statistics: Num rows: 33 Data size: 264 Basic stats: COMPLETE Column stats: NONE
                  tag: 0
                  value expressions: id (type: int)
            TableScan
              alias: c
              filterExpr: j is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: j is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                Reduce Output Operator
                  key expressions: j (type: int)
                  null sort order: z
                  sort order: +
                  Map-reduce partition columns: j (type: int)
                  Statistics: Num rows: 40 Data size: 160 Basic stats: COMPLETE Column stats: COMPLETE
                  tag: 1
          Path -> Alias:
            <default.c> [__u1-subquery2:c]
            <default.e> [__u1-subquery2:e]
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
              Statistics: Num rows: 44 Data size: 176 Basic stats: COMPLETE Column stats: NONE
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
  plan-af8794f8ad: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 34 Data size: 5828 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 30 Data size: 5142 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col1 (type: string)
            TableScan
              alias: c
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: k (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: 1
                    value expressions: _col1 (type: int)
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
              outputColumnNames: _col1, _col3
              Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col3 (type: int), _col1 (type: string)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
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
  plan-eb12062921: |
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
            Map 4 <- Union 2 (CONTAINS)
            Reducer 3 <- Union 2 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: e
                  columns: k, s
                  database: default
                  first id by hivediff: TS_0
                  Statistics: Num rows: 34 Data size: 5828 Basic stats: COMPLETE Column stats: NONE
                  table: e
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_14
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 34 Data size: 5828 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_15
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10000/HIVE_UNION_SUBDIR_1
                      Statistics: Num rows: 74 Data size: 9428 Basic stats: COMPLETE Column stats: COMPLETE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        name: default.flat
                        properties:
                          columns.types int:string
                      GatherStats: true
                      OperatorId: FS_17
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: string)
                      outputColumnNames: k, s
                      Statistics: Num rows: 74 Data size: 6660 Basic stats: COMPLETE Column stats: COMPLETE
                      OperatorId: SEL_18
                      Group By Operator
                        aggregations: min(k), max(k), count(1), count(k), compute_bit_vector_hll(k), max(length(s)), avg(COALESCE(length(s),0)), count(s), compute_bit_vector_hll(s)
                        minReductionHashAggr: 0.9864865
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
                        Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: COMPLETE
                        OperatorId: GBY_19
                        Reduce Output Operator
                          columnExprMap:
                            VALUE._col0 _col0
                            VALUE._col1 _col1
                            VALUE._col2 _col2
                            VALUE._col3 _col3
                            VALUE._col4 _col4
                            VALUE._col5 _col5
                            VALUE._col6 _col6
                            VALUE._col7 _col7
                            VALUE._col8 _col8
                          null sort order:
                          sort order:
                          Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: COMPLETE
                          tag: -1
                          value expressions: _col0 (type: int), _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint), _col4 (type: binary), _col5 (type: int), _col6 (type: struct<count:bigint,sum:double,input:int>), _col7 (type: bigint), _col8 (type: binary)
                          auto parallelism: false
                          OperatorId: RS_20
                          outputname: Reducer 3
              Path -> Alias:
                <default.e> [e]
              Path -> Partition:
                <default.e>
                  Partition
                    name: default.e
            Map 4
              Map Operator Tree:
                TableScan
                  alias: c
                  columns: k, s
                  database: default
                  first id by hivediff: TS_2
                  Statistics: Num rows: 40 Data size: 3600 Basic stats: COMPLETE Column stats: COMPLETE
                  table: c
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_21
                  Select Operator
                    expressions: k (type: int), s (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 40 Data size: 3600 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: SEL_22
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10000/HIVE_UNION_SUBDIR_2
                      Statistics: Num rows: 74 Data size: 9428 Basic stats: COMPLETE Column stats: COMPLETE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        name: default.flat
                        properties:
                          columns.types int:string
                      GatherStats: true
                      OperatorId: FS_24
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: string)
                      outputColumnNames: k, s
                      Statistics: Num rows: 74 Data size: 6660 Basic stats: COMPLETE Column stats: COMPLETE
                      OperatorId: SEL_25
                      Group By Operator
                        aggregations: min(k), max(k), count(1), count(k), compute_bit_vector_hll(k), max(length(s)), avg(COALESCE(length(s),0)), count(s), compute_bit_vector_hll(s)
                        minReductionHashAggr: 0.9864865
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
                        Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: COMPLETE
                        OperatorId: GBY_26
                        Reduce Output Operator
                          columnExprMap:
                            VALUE._col0 _col0
                            VALUE._col1 _col1
                            VALUE._col2 _col2
                            VALUE._col3 _col3
                            VALUE._col4 _col4
                            VALUE._col5 _col5
                            VALUE._col6 _col6
                            VALUE._col7 _col7
                            VALUE._col8 _col8
                          null sort order:
                          sort order:
                          Statistics: Num rows: 1 Data size: 400 Basic stats: COMPLETE Column stats: COMPLETE
                          tag: -1
                          value expressions: _col0 (type: int), _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint), _col4 (type: binary), _col5 (type: int), _col6 (type: struct<count:bigint,sum:double,input:int>), _col7 (type: bigint), _col8 (type: binary)
                          auto parallelism: false
                          OperatorId: RS_27
                          outputname: Reducer 3
              Path -> Alias:
                <default.c> [c]
              Path -> Partition:
                <default.c>
                  Partition
                    name: default.c
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: min(VALUE._col0), max(VALUE._col1), count(VALUE._col2), count(VALUE._col3), compute_bit_vector_hll(VALUE._col4), max(VALUE._col5), avg(VALUE._col6), count(VALUE._col7), compute_bit_vector_hll(VALUE._col8)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8
                  Statistics: Num rows: 1 Data size: 332 Basic stats: COMPLETE Column stats: COMPLETE
                  OperatorId: GBY_11
                  Select Operator
                    expressions: 'LONG' (type: string), UDFToLong(_col0) (type: bigint), UDFToLong(_col1) (type: bigint), (_col2 - _col3) (type: bigint), COALESCE(ndv_compute_bit_vector(_col4),0) (type: bigint), _col4 (type: binary), 'STRING' (type: string), UDFToLong(COALESCE(_col5,0)) (type: bigint), COALESCE(_col6,0) (type: double), (_col2 - _col7) (type: bigint), COALESCE(ndv_compute_bit_vector(_col8),0) (type: bigint), _col8 (type: binary)
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11
                    Statistics: Num rows: 1 Data size: 530 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: SEL_12
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10001
                      Statistics: Num rows: 1 Data size: 530 Basic stats: COMPLETE Column stats: COMPLETE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types string:bigint:bigint:bigint:bigint:binary:string:bigint:double:bigint:bigint:binary
                      GatherStats: false
                      OperatorId: FS_13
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
        Stats Work
          Basic Stats Work:
          Column Stats Desc:
            Columns: k, s
            Column Types: int, string
            Table: default.flat
            Is Table Level Stats: true
  plan-ec8fe4c189: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: c
              filterExpr: k is not null (type: boolean)
              Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: id (type: int), k (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col1 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col1 (type: int)
                    Statistics: Num rows: 40 Data size: 320 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: 0
                    value expressions: _col0 (type: int)
            TableScan
              alias: e
              filterExpr: (((j div 4) > 1L) and k is not null) (type: boolean)
              Statistics: Num rows: 34 Data size: 372 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (((j div 4) > 1L) and k is not null) (type: boolean)
                Statistics: Num rows: 7 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: int), k (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 7 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col1 (type: int)
                    Statistics: Num rows: 7 Data size: 76 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: _col0 (type: int)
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
                0 _col1 (type: int)
                1 _col1 (type: int)
              outputColumnNames: _col0, _col2
              Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col0 (type: int), _col2 (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 44 Data size: 352 Basic stats: COMPLETE Column stats: NONE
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
