# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: invented-dates-of-4-1
hive: 4.2.1
fingerprint: b76c81ae44cecc6e
queries:
  - name: q1
    sql: |-
      WITH shared1 AS (
        SELECT t2.k AS c3, CAST(t1.f AS int) AS c4
        FROM tl t1
        LEFT JOIN tc t2 ON t1.k = t2.k AND t2.dt BETWEEN DATE '1969-12-31' AND DATE '2020-03-01' AND t1.s IN ('a')
        WHERE t2.j <= 1
      ), shared2 AS (
        SELECT t5.c3 AS c6, t5.c4 AS c7, count(*) AS c8, sum(t5.c4) AS c9
        FROM shared1 t5
        GROUP BY t5.c3, t5.c4
      )
      SELECT t10.k AS c13, max(t10.dt) AS c14
      FROM tc t10
      LEFT JOIN shared2 t11 ON t10.k = t11.c6 AND t10.d <> t11.c7 AND t10.v <> CAST(-1.5 AS double) AND CAST(t11.c8 AS bigint) IN (3, 4, 2)
      JOIN shared2 t12 ON t10.k = t12.c6 AND (t10.f / 4) NOT IN (CAST(1 AS double), CAST(-1.5 AS double), CAST(-0.75 AS double), CAST(2 AS double)) AND t12.c8 = t12.c9
      WHERE t10.id <> 3
      GROUP BY t10.k
    tables: [tl-dc9c9bdc7c, tc-2f14da99fc]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.cbo.enable: "false"
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-074bf68622
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "466"
          hive.cbo.enable: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-d1d9417fc1
graphs:
  plan-074bf68622: |
    Stage-1 tez, root
      Reducer 10 <- Reducer 9 (SIMPLE_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 7 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Map 12 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE), Reducer 10 (SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
      Reducer 9 <- Map 8 (SIMPLE_EDGE), Map 11 (SIMPLE_EDGE)
      Map 1: t1
      Map 7: t2
      Map 8: t1
      Map 11: t2
      Map 12: t10
      Reducer 2: merge join (left outer 0-1)
      Reducer 3
      Reducer 4: merge join (left outer 0-1)
      Reducer 5: merge join (inner 0-1)
      Reducer 6
      Reducer 9: merge join (left outer 0-1)
      Reducer 10
      Reducer 2 join keys: t1(k) = t2(k)
      Reducer 4 join keys: t10(k) = (_col24)
      Reducer 5 join keys: (_col8) = (_col24)
      Reducer 9 join keys: t1(k) = t2(k)
      Map 1 shuffle keys: t1(k)
      Map 7 shuffle keys: t2(k)
      Map 8 shuffle keys: t1(k)
      Map 11 shuffle keys: t2(k)
      Map 12 shuffle keys: t10(k)
      Reducer 2 shuffle keys: (_col24, UDFToInteger(_col8))
      Reducer 3 shuffle keys: (_col24)
      Reducer 4 shuffle keys: (_col8)
      Reducer 5 shuffle keys: (_col8)
      Reducer 9 shuffle keys: (_col24, UDFToInteger(_col8))
      Reducer 10 shuffle keys: (_col24)
    Stage-0 fetch, after Stage-1
  plan-d1d9417fc1: |
    Stage-1 tez, root
      Map 1 <- Map 5 (BROADCAST_EDGE)
      Map 6 <- Reducer 2 (BROADCAST_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Map 1: t1 > map join (left outer 0-1; small 1 from Map 5)
      Map 5: t2
      Map 6: t10 > map join (left outer 0-1; small 1 from Reducer 2)
      Reducer 2
      Reducer 3: merge join (inner 0-1)
      Reducer 4
      Map 1 join keys: t1(k) = t2(k)
      Map 6 join keys: t10(k) = (_col24)
      Reducer 3 join keys: (_col8) = (_col24)
      Map 1 shuffle keys: (_col24, UDFToInteger(_col8))
      Map 5 shuffle keys: t2(k)
      Map 6 shuffle keys: (_col8)
      Reducer 2 shuffle keys: (_col24)
      Reducer 3 shuffle keys: (_col8)
    Stage-0 fetch, after Stage-1
tables:
  tc-2f14da99fc:
    name: tc
    format: orc
    external: true
    rows: 11
    bytes: 1386
    files: 1
    statistics: {numRows: 11, rawDataSize: 3499, totalSize: 1386, accurate: true}
    columns:
      - name: e
        type: decimal(9,3)
        values: {nulls: 4, minWidth: 5, maxWidth: 7, maxCount: 1, complete: true, counts: [{value: "-1.500", rows: 1}, {value: "-3.000", rows: 1}, {value: "1.000", rows: 1}, {value: "1.010", rows: 1}, {value: "2.000", rows: 1}, {value: "250.000", rows: 1}, {value: "3.125", rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 11, rows: 1}]}
      - name: u
        type: string
        values: {nulls: 5, minWidth: 0, maxWidth: 4, maxCount: 2, complete: true, counts: [{value: "", rows: 1}, {value: ' b ', rows: 1}, {value: Ab c, rows: 1}, {value: a, rows: 1}, {value: ab, rows: 2}]}
      - name: v
        type: double
        values: {nulls: 2, minWidth: 3, maxWidth: 4, maxCount: 3, complete: true, counts: [{value: "-3.0", rows: 3}, {value: "0.0", rows: 1}, {value: "1.0", rows: 1}, {value: "2.0", rows: 1}, {value: "3.0", rows: 1}, {value: "7.0", rows: 1}, {value: "8.0", rows: 1}]}
      - name: s
        type: string
        values: {nulls: 8, minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, counts: [{value: a, rows: 1}, {value: b, rows: 1}, {value: c, rows: 1}]}
      - name: b
        type: boolean
        values: {nulls: 1, minWidth: 4, maxWidth: 5, maxCount: 7, complete: true, counts: [{value: "false", rows: 7}, {value: "true", rows: 3}]}
      - name: dt
        type: date
        values: {nulls: 4, minWidth: 10, maxWidth: 10, maxCount: 2, complete: true, counts: [{value: "1969-12-31", rows: 1}, {value: "1999-12-31", rows: 2}, {value: "2020-01-31", rows: 1}, {value: "2020-02-29", rows: 2}, {value: "2021-01-03", rows: 1}]}
      - name: ts
        type: timestamp
        values: {nulls: 3, minWidth: 19, maxWidth: 23, maxCount: 3, complete: true, counts: [{value: "1969-12-31 23:59:59", rows: 3}, {value: "1970-01-01 00:00:00", rows: 1}, {value: "2020-02-29 23:59:59.999", rows: 2}, {value: "2024-12-30 06:07:08", rows: 2}]}
      - name: k
        type: int
        values: {nulls: 4, minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 3}, {first: 5, last: 5, rows: 1}, {first: 7, last: 7, rows: 1}]}
      - name: d
        type: decimal(7,2)
        values: {nulls: 3, minWidth: 4, maxWidth: 6, maxCount: 2, complete: true, counts: [{value: "-1.50", rows: 1}, {value: "-3.00", rows: 2}, {value: "0.00", rows: 1}, {value: "1.00", rows: 1}, {value: "1.50", rows: 1}, {value: "2.25", rows: 1}, {value: "250.00", rows: 1}]}
      - name: j
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 4}]}
      - name: f
        type: double
        values: {nulls: 2, minWidth: 3, maxWidth: 7, maxCount: 1, complete: true, counts: [{value: "-1.5", rows: 1}, {value: "-3.0", rows: 1}, {value: "0.0", rows: 1}, {value: "0.5", rows: 1}, {value: "1.0", rows: 1}, {value: "1.5", rows: 1}, {value: "100.125", rows: 1}, {value: "2.0", rows: 1}, {value: "2.25", rows: 1}]}
  tl-dc9c9bdc7c:
    name: tl
    format: text
    external: true
    rows: 1215
    bytes: 86766
    files: 2
    columns:
      - name: e
        type: decimal(9,3)
        values: {nulls: 122, minWidth: 5, maxWidth: 7, maxCount: 73, complete: true, counts: [{value: "-0.050", rows: 73}, {value: "-1.500", rows: 73}, {value: "-3.000", rows: 73}, {value: "0.000", rows: 73}, {value: "0.100", rows: 73}, {value: "1.000", rows: 73}, {value: "1.010", rows: 73}, {value: "1.500", rows: 73}, {value: "10.000", rows: 73}, {value: "12.345", rows: 73}, {value: "2.000", rows: 73}, {value: "2.250", rows: 73}, {value: "250.000", rows: 72}, {value: "3.125", rows: 73}, {value: "99.900", rows: 72}]}
      - name: ts
        type: timestamp
        values: {nulls: 122, minWidth: 19, maxWidth: 23, maxCount: 183, complete: true, counts: [{value: "1969-12-31 23:59:59", rows: 183}, {value: "1970-01-01 00:00:00", rows: 182}, {value: "2020-01-31 12:30:45.5", rows: 182}, {value: "2020-02-29 00:00:00", rows: 182}, {value: "2020-02-29 23:59:59.999", rows: 182}, {value: "2024-12-30 06:07:08", rows: 182}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 4, maxCount: 1, complete: true, runs: [{first: 1, last: 1215, rows: 1}]}
      - name: b
        type: boolean
        values: {nulls: 122, minWidth: 4, maxWidth: 5, maxCount: 547, complete: true, counts: [{value: "false", rows: 546}, {value: "true", rows: 547}]}
      - name: d
        type: decimal(12,3)
        values: {nulls: 122, minWidth: 5, maxWidth: 7, maxCount: 73, complete: true, counts: [{value: "-0.050", rows: 73}, {value: "-1.500", rows: 73}, {value: "-3.000", rows: 73}, {value: "0.000", rows: 73}, {value: "0.100", rows: 73}, {value: "1.000", rows: 73}, {value: "1.010", rows: 73}, {value: "1.500", rows: 73}, {value: "10.000", rows: 73}, {value: "12.345", rows: 73}, {value: "2.000", rows: 73}, {value: "2.250", rows: 73}, {value: "250.000", rows: 72}, {value: "3.125", rows: 73}, {value: "99.900", rows: 72}]}
      - name: s
        type: string
        values: {nulls: 122, minWidth: 1, maxWidth: 2, maxCount: 274, complete: true, counts: [{value: a, rows: 274}, {value: ab, rows: 273}, {value: b, rows: 273}, {value: c, rows: 273}]}
      - name: v
        type: int
        values: {nulls: 122, minWidth: 1, maxWidth: 1, maxCount: 122, complete: true, runs: [{first: 1, last: 4, rows: 122}, {first: 5, last: 9, rows: 121}]}
      - name: dt
        type: date
        values: {nulls: 122, minWidth: 10, maxWidth: 10, maxCount: 137, complete: true, counts: [{value: "1969-12-31", rows: 137}, {value: "1970-01-01", rows: 137}, {value: "1999-12-31", rows: 137}, {value: "2020-01-31", rows: 137}, {value: "2020-02-29", rows: 137}, {value: "2020-03-01", rows: 136}, {value: "2021-01-03", rows: 136}, {value: "2024-12-30", rows: 136}]}
      - name: f
        type: double
        values: {nulls: 122, minWidth: 3, maxWidth: 7, maxCount: 110, complete: true, counts: [{value: "-0.75", rows: 110}, {value: "-1.5", rows: 110}, {value: "-3.0", rows: 110}, {value: "0.0", rows: 109}, {value: "0.5", rows: 109}, {value: "1.0", rows: 109}, {value: "1.5", rows: 109}, {value: "100.125", rows: 109}, {value: "2.0", rows: 109}, {value: "2.25", rows: 109}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 31, complete: true, runs: [{first: 1, last: 15, rows: 31}, {first: 16, last: 40, rows: 30}]}
      - name: k
        type: int
        values: {nulls: 61, minWidth: 1, maxWidth: 3, maxCount: 41, complete: true, runs: [{first: 1, last: 1, rows: 41}, {first: 2, last: 2, rows: 29}, {first: 3, last: 3, rows: 24}, {first: 4, last: 4, rows: 21}, {first: 5, last: 5, rows: 19}, {first: 6, last: 6, rows: 17}, {first: 7, last: 7, rows: 16}, {first: 8, last: 8, rows: 15}, {first: 9, last: 9, rows: 14}, {first: 10, last: 10, rows: 13}, {first: 11, last: 12, rows: 12}, {first: 13, last: 15, rows: 11}, {first: 16, last: 18, rows: 10}, {first: 19, last: 23, rows: 9}, {first: 24, last: 31, rows: 8}, {first: 32, last: 42, rows: 7}, {first: 43, last: 60, rows: 6}, {first: 61, last: 95, rows: 5}, {first: 96, last: 169, rows: 4}, {first: 170, last: 200, rows: 3}]}
      - name: u
        type: string
        values: {nulls: 122, minWidth: 0, maxWidth: 14, maxCount: 85, complete: true, runs: [{first: 12, last: 12, rows: 84}], counts: [{value: "", rows: 84}, {value: ' b ', rows: 84}, {value: Ab c, rows: 84}, {value: a, rows: 85}, {value: a_b, rows: 84}, {value: ab, rows: 84}, {value: abcab, rows: 84}, {value: aé日, rows: 84}, {value: né, rows: 84}, {value: Ñandú, rows: 84}, {value: яблоко b, rows: 84}, {value: 日本語, rows: 84}]}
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
  plan-074bf68622: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 10 <- Reducer 9 (SIMPLE_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 7 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Map 12 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 10 (SIMPLE_EDGE), Reducer 4 (SIMPLE_EDGE)
            Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
            Reducer 9 <- Map 11 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: f, k, s
                  database: default
                  Statistics: Num rows: 1178 Data size: 219716 Basic stats: COMPLETE Column stats: NONE
                  table: tl
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 k
                      VALUE._col5 s
                      VALUE._col8 f
                    key expressions: k (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    nulls/distinct by hivediff: f 58/235 double; k 58/235 int; s 58/235 string
                    Statistics: Num rows: 1178 Data size: 219716 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: s (type: string), f (type: double)
                    auto parallelism: true
                    OperatorId: RS_3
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
                  alias: t2
                  columns: dt, k, j
                  database: default
                  filterExpr: dt BETWEEN DATE'1969-12-31' AND DATE'2020-03-01' (type: boolean)
                  Statistics: Num rows: 11 Data size: 704 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_14
                  Filter Operator
                    predicate: dt BETWEEN DATE'1969-12-31' AND DATE'2020-03-01' (type: boolean)
                    Statistics: Num rows: 7 Data size: 448 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_57
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 k
                        VALUE._col9 j
                      key expressions: k (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: k (type: int)
                      nulls/distinct by hivediff: dt 0/2 date; j 0/2 int; k 0/2 int
                      Statistics: Num rows: 7 Data size: 448 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: j (type: int)
                      auto parallelism: true
                      OperatorId: RS_17
                      outputname: Reducer 9
              Path -> Alias:
                <default.tc> [t2]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 12
              Map Operator Tree:
                TableScan
                  alias: t10
                  columns: id, v, dt, k, d, f
                  database: default
                  filterExpr: ((not ((f / 4)) IN (1.0D, -1.5D, -0.75D, 2.0D)) and k is not null and (id <> 3)) (type: boolean)
                  Statistics: Num rows: 11 Data size: 2112 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_26
                  Filter Operator
                    predicate: ((not ((f / 4)) IN (1.0D, -1.5D, -0.75D, 2.0D)) and k is not null and (id <> 3)) (type: boolean)
                    Statistics: Num rows: 6 Data size: 1152 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_58
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 k
                        VALUE._col3 v
                        VALUE._col6 dt
                        VALUE._col8 d
                      key expressions: k (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: k (type: int)
                      nulls/distinct by hivediff: d 0/2 decimal(7,2); dt 0/2 date; f 0/2 double; id 0/2 int; k 0/2 int; v 0/2 double
                      Statistics: Num rows: 6 Data size: 1152 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: v (type: double), dt (type: date), d (type: decimal(7,2))
                      auto parallelism: true
                      OperatorId: RS_29
                      outputname: Reducer 4
              Path -> Alias:
                <default.tc> [t10]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 7
              Map Operator Tree:
                TableScan
                  alias: t2
                  columns: dt, k, j
                  database: default
                  filterExpr: dt BETWEEN DATE'1969-12-31' AND DATE'2020-03-01' (type: boolean)
                  Statistics: Num rows: 11 Data size: 704 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_1
                  Filter Operator
                    predicate: dt BETWEEN DATE'1969-12-31' AND DATE'2020-03-01' (type: boolean)
                    Statistics: Num rows: 7 Data size: 448 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_54
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 k
                        VALUE._col9 j
                      key expressions: k (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: k (type: int)
                      nulls/distinct by hivediff: dt 0/2 date; j 0/2 int; k 0/2 int
                      Statistics: Num rows: 7 Data size: 448 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: j (type: int)
                      auto parallelism: true
                      OperatorId: RS_4
                      outputname: Reducer 2
              Path -> Alias:
                <default.tc> [t2]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 8
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: f, k, s
                  database: default
                  Statistics: Num rows: 1178 Data size: 219716 Basic stats: COMPLETE Column stats: NONE
                  table: tl
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_13
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 k
                      VALUE._col5 s
                      VALUE._col8 f
                    key expressions: k (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    nulls/distinct by hivediff: f 58/235 double; k 58/235 int; s 58/235 string
                    Statistics: Num rows: 1178 Data size: 219716 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: s (type: string), f (type: double)
                    auto parallelism: true
                    OperatorId: RS_16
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
                  aggregations: count(VALUE._col0), sum(VALUE._col1)
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 215 Data size: 40125 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_24
                  Select Operator
                    expressions: _col0 (type: int), _col2 (type: bigint), _col3 (type: bigint)
                    columnExprMap:
                      _col0 _col0
                      _col2 _col2
                      _col3 _col3
                    outputColumnNames: _col0, _col2, _col3
                    Statistics: Num rows: 215 Data size: 40125 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_59
                    Filter Operator
                      predicate: (_col2 = _col3) (type: boolean)
                      Statistics: Num rows: 107 Data size: 19969 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: FIL_55
                      Select Operator
                        expressions: _col0 (type: int)
                        outputColumnNames: _col0
                        Statistics: Num rows: 107 Data size: 19969 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: SEL_25
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 _col0
                          key expressions: _col0 (type: int)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: _col0 (type: int)
                          nulls/distinct by hivediff: _col2 0/431 bigint; _col3 0/431 bigint
                          Statistics: Num rows: 107 Data size: 19969 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          auto parallelism: true
                          OperatorId: RS_34
                          outputname: Reducer 5
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col24 1:KEY.reducesinkkey0
                    _col26 1:VALUE._col9
                    _col8 0:VALUE._col8
                  condition map:
                    Left Outer Join 0 to 1
                  filter mappings:
                    0 [1, 1]
                  filter predicates:
                    0 {(VALUE._col5) IN ('a')}
                    1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col8, _col24, _col26
                  Position of Big Table: 0
                  Statistics: Num rows: 1295 Data size: 241687 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_61
                  Filter Operator
                    predicate: ((_col26 <= 1) and _col24 is not null) (type: boolean)
                    Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_53
                    Select Operator
                      expressions: _col24 (type: int), UDFToInteger(_col8) (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_7
                      Group By Operator
                        aggregations: count(), sum(_col1)
                        keys: _col0 (type: int), _col1 (type: int)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3
                        Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: GBY_9
                        Reduce Output Operator
                          columnExprMap:
                            KEY._col0 _col0
                            KEY._col1 _col1
                            VALUE._col0 _col2
                            VALUE._col1 _col3
                          key expressions: _col0 (type: int), _col1 (type: int)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                          Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          value expressions: _col2 (type: bigint), _col3 (type: bigint)
                          auto parallelism: true
                          OperatorId: RS_10
                          outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), sum(VALUE._col1)
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 215 Data size: 40125 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_11
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: int), _col2 (type: bigint)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 215 Data size: 40125 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_60
                    Filter Operator
                      predicate: (_col2) IN (3L, 4L, 2L) (type: boolean)
                      Statistics: Num rows: 1 Data size: 186 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: FIL_52
                      Select Operator
                        expressions: _col0 (type: int), _col1 (type: int)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 1 Data size: 186 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: SEL_12
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 _col0
                            VALUE._col0 _col1
                          key expressions: _col0 (type: int)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: _col0 (type: int)
                          nulls/distinct by hivediff: _col2 0/431 bigint; _col3 0/431 bigint
                          Statistics: Num rows: 1 Data size: 186 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          value expressions: _col1 (type: int)
                          auto parallelism: true
                          OperatorId: RS_30
                          outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col17 1:VALUE._col0
                    _col6 0:VALUE._col6
                    _col8 0:KEY.reducesinkkey0
                    _col9 0:VALUE._col8
                  condition map:
                    Left Outer Join 0 to 1
                  filter mappings:
                    0 [1, 1]
                  filter predicates:
                    0 {(VALUE._col3 <> UDFToDouble(-1.5))}
                    1
                  keys:
                    0 k (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col6, _col8, _col9, _col17
                  Position of Big Table: 0
                  residual filter predicates: {(_col9 <> _col17)}
                  Statistics: Num rows: 6 Data size: 1267 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_63
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col8
                      VALUE._col6 _col6
                    key expressions: _col8 (type: int)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col8 (type: int)
                    nulls/distinct by hivediff: none
                    Statistics: Num rows: 6 Data size: 1267 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col6 (type: date)
                    auto parallelism: true
                    OperatorId: RS_33
                    outputname: Reducer 5
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col6 0:VALUE._col6
                    _col8 0:KEY.reducesinkkey0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col8 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col6, _col8
                  Position of Big Table: 1
                  Statistics: Num rows: 117 Data size: 21965 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_64
                  Group By Operator
                    aggregations: max(_col6)
                    keys: _col8 (type: int)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 117 Data size: 21965 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_38
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        VALUE._col0 _col1
                      key expressions: _col0 (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 117 Data size: 21965 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: _col1 (type: date)
                      auto parallelism: true
                      OperatorId: RS_39
                      outputname: Reducer 6
            Reducer 6
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 58 Data size: 10888 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_40
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10001
                    Statistics: Num rows: 58 Data size: 10888 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types int:date
                    GatherStats: false
                    OperatorId: FS_42
            Reducer 9
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col24 1:KEY.reducesinkkey0
                    _col26 1:VALUE._col9
                    _col8 0:VALUE._col8
                  condition map:
                    Left Outer Join 0 to 1
                  filter mappings:
                    0 [1, 1]
                  filter predicates:
                    0 {(VALUE._col5) IN ('a')}
                    1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col8, _col24, _col26
                  Position of Big Table: 0
                  Statistics: Num rows: 1295 Data size: 241687 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_62
                  Filter Operator
                    predicate: ((_col26 <= 1) and _col24 is not null) (type: boolean)
                    Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_56
                    Select Operator
                      expressions: _col24 (type: int), UDFToInteger(_col8) (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_20
                      Group By Operator
                        aggregations: count(), sum(_col1)
                        keys: _col0 (type: int), _col1 (type: int)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3
                        Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: GBY_22
                        Reduce Output Operator
                          columnExprMap:
                            KEY._col0 _col0
                            KEY._col1 _col1
                            VALUE._col0 _col2
                            VALUE._col1 _col3
                          key expressions: _col0 (type: int), _col1 (type: int)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                          Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          value expressions: _col2 (type: bigint), _col3 (type: bigint)
                          auto parallelism: true
                          OperatorId: RS_23
                          outputname: Reducer 10
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-d1d9417fc1: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Map 5 (BROADCAST_EDGE)
            Map 6 <- Reducer 2 (BROADCAST_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 1178 Data size: 219716 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Left Outer Join 0 to 1
                    filter predicates:
                      0 {(s) IN ('a')}
                      1
                    keys:
                      0 k (type: int)
                      1 k (type: int)
                    outputColumnNames: _col8, _col24, _col26
                    input vertices:
                      1 Map 5
                    Statistics: Num rows: 1295 Data size: 241687 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: ((_col26 <= 1) and _col24 is not null) (type: boolean)
                      Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col24 (type: int), UDFToInteger(_col8) (type: int)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                        Group By Operator
                          aggregations: count(), sum(_col1)
                          keys: _col0 (type: int), _col1 (type: int)
                          minReductionHashAggr: 0.99
                          mode: hash
                          outputColumnNames: _col0, _col1, _col2, _col3
                          Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                          Reduce Output Operator
                            key expressions: _col0 (type: int), _col1 (type: int)
                            null sort order: zz
                            sort order: ++
                            Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                            Statistics: Num rows: 431 Data size: 80437 Basic stats: COMPLETE Column stats: NONE
                            value expressions: _col2 (type: bigint), _col3 (type: bigint)
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t2
                  filterExpr: dt BETWEEN DATE'1969-12-31' AND DATE'2020-03-01' (type: boolean)
                  Statistics: Num rows: 11 Data size: 704 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: dt BETWEEN DATE'1969-12-31' AND DATE'2020-03-01' (type: boolean)
                    Statistics: Num rows: 7 Data size: 448 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: k (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: k (type: int)
                      Statistics: Num rows: 7 Data size: 448 Basic stats: COMPLETE Column stats: NONE
                      value expressions: j (type: int)
              Execution mode: vectorized
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t10
                  filterExpr: ((not ((f / 4)) IN (1.0D, -1.5D, -0.75D, 2.0D)) and k is not null and (id <> 3)) (type: boolean)
                  Statistics: Num rows: 11 Data size: 2112 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((not ((f / 4)) IN (1.0D, -1.5D, -0.75D, 2.0D)) and k is not null and (id <> 3)) (type: boolean)
                    Statistics: Num rows: 6 Data size: 1152 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Left Outer Join 0 to 1
                      filter predicates:
                        0 {(v <> UDFToDouble(-1.5))}
                        1
                      keys:
                        0 k (type: int)
                        1 _col0 (type: int)
                      outputColumnNames: _col6, _col8, _col9, _col17
                      input vertices:
                        1 Reducer 2
                      residual filter predicates: {(_col9 <> _col17)}
                      Statistics: Num rows: 6 Data size: 1267 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col8 (type: int)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col8 (type: int)
                        Statistics: Num rows: 6 Data size: 1267 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col6 (type: date)
            Reducer 2
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), sum(VALUE._col1)
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 215 Data size: 40125 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: int), _col2 (type: bigint)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 215 Data size: 40125 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: (_col2) IN (3L, 4L, 2L) (type: boolean)
                      Statistics: Num rows: 1 Data size: 186 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col0 (type: int), _col1 (type: int)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 1 Data size: 186 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 1 Data size: 186 Basic stats: COMPLETE Column stats: NONE
                          value expressions: _col1 (type: int)
                  Select Operator
                    expressions: _col0 (type: int), _col2 (type: bigint), _col3 (type: bigint)
                    outputColumnNames: _col0, _col2, _col3
                    Statistics: Num rows: 215 Data size: 40125 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: (_col2 = _col3) (type: boolean)
                      Statistics: Num rows: 107 Data size: 19969 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col0 (type: int)
                        outputColumnNames: _col0
                        Statistics: Num rows: 107 Data size: 19969 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 107 Data size: 19969 Basic stats: COMPLETE Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col8 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col6, _col8
                  Statistics: Num rows: 117 Data size: 21965 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: max(_col6)
                    keys: _col8 (type: int)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 117 Data size: 21965 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 117 Data size: 21965 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col1 (type: date)
            Reducer 4
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 58 Data size: 10888 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 58 Data size: 10888 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
