# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: no-estimate-behind-a-dropped-shuffle
hive: 4.0.1
fingerprint: 536f909a6eb26d70
queries:
  - name: q1
    sql: |-
      WITH shared AS (
        SELECT t4.c3 AS c5, sum(t4.c2) AS c6, count(*) AS c7
        FROM (
          SELECT DISTINCT t1.k AS c2, t1.p AS c3
          FROM tc t1
          WHERE t1.j IS NOT NULL
          DISTRIBUTE BY c2 SORT BY c2
        ) t4
        GROUP BY t4.c3
      )
      SELECT t22.c21 AS c28, t16.c6 AS c29, t15.c9 AS c30, t22.c20 AS c31, t16.c5 AS c32
      FROM (
        SELECT CAST(t8.c5 AS int) AS c9, CAST(CASE WHEN coalesce(t8.c5, '4') >= '4' THEN t8.c6 ELSE 1 END AS int) AS c10
        FROM shared t8
        WHERE t8.c7 NOT IN (1, 4, 2)
        UNION ALL
        SELECT t11.k AS c13, CAST(t12.c5 AS int) AS c14
        FROM td t11
        JOIN shared t12 ON t11.j = t12.c5 AND t12.c5 >= '4'
      ) t15
      CROSS JOIN shared t16
      JOIN (
        SELECT t17.c6 AS c20, t18.c19 AS c21
        FROM shared t17 LATERAL VIEW explode(array(CAST(t17.c5 AS int), 2)) t18 AS c19
      ) t22 ON t15.c9 = t22.c21 AND t16.c5 = t22.c20
      LEFT JOIN (
        SELECT t23.c5 AS c24, t23.c6 AS c25, CASE WHEN coalesce(t23.c5, '2') <> '2' THEN t23.c7 ELSE NULL END AS c26
        FROM shared t23
        WHERE t23.c7 >= 2
      ) t27 ON t15.c9 = t27.c24 AND t16.c7 <= 2 AND t27.c26 BETWEEN 0 AND 2
      WHERE t27.c24 IS NULL
    tables: [tc-fa75e028db, td-33f9a9946b]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-e37188e865
    cells:
      - settings:
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.strict.checks.type.safety: "false"
        plan: plan-8b556e761e
graphs:
  plan-8b556e761e: |
    Stage-1 tez, root
      Reducer 11 <- Map 10 (SIMPLE_EDGE)
      Reducer 12 <- Reducer 11 (SIMPLE_EDGE)
      Reducer 13 <- Map 14 (SIMPLE_EDGE), Reducer 12 (SIMPLE_EDGE), Union 4 (CONTAINS)
      Reducer 16 <- Map 15 (SIMPLE_EDGE)
      Reducer 17 <- Reducer 16 (SIMPLE_EDGE)
      Reducer 19 <- Map 18 (SIMPLE_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 20 <- Reducer 19 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Union 4 (CONTAINS)
      Reducer 5 <- Reducer 9 (CUSTOM_SIMPLE_EDGE), Union 4 (CUSTOM_SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE), Reducer 17 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 6 (SIMPLE_EDGE), Reducer 20 (SIMPLE_EDGE)
      Reducer 8 <- Map 1 (SIMPLE_EDGE)
      Reducer 9 <- Reducer 8 (SIMPLE_EDGE)
      Map 1: t1
      Map 10: t1
      Map 14: t11
      Map 15: t1
      Map 18: t1
      Reducer 2
      Reducer 3
      Reducer 5: merge join (inner 0-1)
      Reducer 6: merge join (inner 0-1)
      Reducer 7: merge join (left outer 0-1)
      Reducer 8
      Reducer 9
      Reducer 11
      Reducer 12
      Reducer 13: merge join (inner 0-1)
      Reducer 16
      Reducer 17
      Reducer 19
      Reducer 20
      Union 4
    Stage-0 fetch, after Stage-1
  plan-e37188e865: |
    Stage-1 tez, root
      Reducer 10 <- Reducer 9 (SIMPLE_EDGE)
      Reducer 11 <- Map 12 (SIMPLE_EDGE), Reducer 10 (SIMPLE_EDGE), Union 4 (CONTAINS)
      Reducer 14 <- Map 13 (SIMPLE_EDGE)
      Reducer 15 <- Reducer 14 (SIMPLE_EDGE)
      Reducer 17 <- Map 16 (SIMPLE_EDGE)
      Reducer 18 <- Reducer 17 (SIMPLE_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 20 <- Map 19 (SIMPLE_EDGE)
      Reducer 21 <- Reducer 20 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Union 4 (CONTAINS)
      Reducer 5 <- Reducer 21 (CUSTOM_SIMPLE_EDGE), Union 4 (CUSTOM_SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE), Reducer 15 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 6 (SIMPLE_EDGE), Reducer 18 (SIMPLE_EDGE)
      Reducer 9 <- Map 8 (SIMPLE_EDGE)
      Map 1: t1
      Map 8: t1
      Map 12: t11
      Map 13: t1
      Map 16: t1
      Map 19: t1
      Reducer 2
      Reducer 3
      Reducer 5: merge join (inner 0-1)
      Reducer 6: merge join (inner 0-1)
      Reducer 7: merge join (left outer 0-1)
      Reducer 9
      Reducer 10
      Reducer 11: merge join (inner 0-1)
      Reducer 14
      Reducer 15
      Reducer 17
      Reducer 18
      Reducer 20
      Reducer 21
      Union 4
    Stage-0 fetch, after Stage-1
tables:
  tc-fa75e028db:
    name: tc
    format: text
    external: true
    rows: 9
    bytes: 96
    files: 3
    columns:
      - name: s
        type: string
        values: {nulls: 2, minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 3}, {value: a, rows: 2}, {value: ab, rows: 1}, {value: b, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 9, rows: 1}]}
      - name: k
        type: int
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 1}, {first: 6, last: 6, rows: 2}, {first: 7, last: 7, rows: 3}]}
      - name: j
        type: int
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 1, rows: 5}, {first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 2}]}
      - name: v
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -2, last: -2, rows: 2}, {first: 2, last: 2, rows: 2}, {first: 5, last: 5, rows: 1}, {first: 7, last: 7, rows: 2}]}
    partitionColumns:
      - name: p
        type: string
        values: {minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 2, rows: 4}, {first: 3, last: 3, rows: 1}]}
    partitions:
      - values: ["1"]
        rows: 4
        bytes: 45
        files: 1
      - values: ["2"]
        rows: 4
        bytes: 41
        files: 1
      - values: ["3"]
        rows: 1
        bytes: 10
        files: 1
    skew: {by: [k], "on": [["3"]]}
  td-33f9a9946b:
    name: td
    format: parquet
    external: true
    rows: -1
    bytes: 4404
    files: 4
    statistics: {numRows: -1, rawDataSize: -1, totalSize: 4404}
    columns:
      - name: s
        type: string
      - name: k
        type: int
      - name: v
        type: int
      - name: j
        type: int
      - name: id
        type: int
    buckets: {count: 2, by: [j, k], sortedBy: [j, k]}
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
  plan-8b556e761e: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 11 <- Map 10 (SIMPLE_EDGE)
            Reducer 12 <- Reducer 11 (SIMPLE_EDGE)
            Reducer 13 <- Map 14 (SIMPLE_EDGE), Reducer 12 (SIMPLE_EDGE), Union 4 (CONTAINS)
            Reducer 16 <- Map 15 (SIMPLE_EDGE)
            Reducer 17 <- Reducer 16 (SIMPLE_EDGE)
            Reducer 19 <- Map 18 (SIMPLE_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 20 <- Reducer 19 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Union 4 (CONTAINS)
            Reducer 5 <- Reducer 9 (CUSTOM_SIMPLE_EDGE), Union 4 (CUSTOM_SIMPLE_EDGE)
            Reducer 6 <- Reducer 17 (SIMPLE_EDGE), Reducer 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 20 (SIMPLE_EDGE), Reducer 6 (SIMPLE_EDGE)
            Reducer 8 <- Map 1 (SIMPLE_EDGE)
            Reducer 9 <- Reducer 8 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  filterExpr: ((j is not null and UDFToInteger(p) is not null) or (j is not null and UDFToDouble(p) is not null)) (type: boolean)
                  Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                  Filter Operator
                    predicate: (j is not null and UDFToInteger(p) is not null) (type: boolean)
                    Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                  Filter Operator
                    predicate: (j is not null and UDFToDouble(p) is not null) (type: boolean)
                    Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
              Execution mode: vectorized
            Map 10
              Map Operator Tree:
                TableScan
                  alias: t1
                  filterExpr: (j is not null and (p >= '4') and UDFToDouble(p) is not null) (type: boolean)
                  Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: PARTIAL
                  Filter Operator
                    predicate: (j is not null and (p >= '4') and UDFToDouble(p) is not null) (type: boolean)
                    Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: PARTIAL
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: PARTIAL
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 1 Data size: 188 Basic stats: COMPLETE Column stats: PARTIAL
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 1 Data size: 188 Basic stats: COMPLETE Column stats: PARTIAL
              Execution mode: vectorized
            Map 14
              Map Operator Tree:
                TableScan
                  alias: t11
                  filterExpr: (UDFToDouble(j) is not null and k is not null) (type: boolean)
                  Statistics: Num rows: 144 Data size: 1104 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (UDFToDouble(j) is not null and k is not null) (type: boolean)
                    Statistics: Num rows: 130 Data size: 996 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: UDFToDouble(j) (type: double)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(j) (type: double)
                      Statistics: Num rows: 130 Data size: 996 Basic stats: COMPLETE Column stats: NONE
                      value expressions: k (type: int)
              Execution mode: vectorized
            Map 15
              Map Operator Tree:
                TableScan
                  alias: t1
                  filterExpr: j is not null (type: boolean)
                  Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                  Filter Operator
                    predicate: j is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
              Execution mode: vectorized
            Map 18
              Map Operator Tree:
                TableScan
                  alias: t1
                  filterExpr: j is not null (type: boolean)
                  Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                  Filter Operator
                    predicate: j is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
              Execution mode: vectorized
            Reducer 11
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 188 Basic stats: COMPLETE Column stats: PARTIAL
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 200 Basic stats: COMPLETE Column stats: PARTIAL
                      Reduce Output Operator
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 200 Basic stats: COMPLETE Column stats: PARTIAL
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
            Reducer 12
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 200 Basic stats: COMPLETE Column stats: PARTIAL
                  Select Operator
                    expressions: _col0 (type: string)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 184 Basic stats: COMPLETE Column stats: PARTIAL
                    Reduce Output Operator
                      key expressions: UDFToDouble(_col0) (type: double)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                      Statistics: Num rows: 1 Data size: 184 Basic stats: COMPLETE Column stats: PARTIAL
            Reducer 13
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 UDFToDouble(j) (type: double)
                    1 UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col1
                  Statistics: Num rows: 143 Data size: 1095 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 143 Data size: 1095 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 144 Data size: 1303 Basic stats: PARTIAL Column stats: PARTIAL
                      Reduce Output Operator
                        null sort order:
                        sort order:
                        Statistics: Num rows: 144 Data size: 1303 Basic stats: PARTIAL Column stats: PARTIAL
                        value expressions: _col0 (type: int)
            Reducer 16
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 672 Basic stats: PARTIAL Column stats: PARTIAL
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      Reduce Output Operator
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
            Reducer 17
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                  Select Operator
                    expressions: _col0 (type: string), _col1 (type: bigint)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                    Filter Operator
                      predicate: UDFToDouble(_col1) is not null (type: boolean)
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      Lateral View Forward
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        Select Operator
                          expressions: _col1 (type: bigint)
                          outputColumnNames: _col1
                          Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                          Lateral View Join Operator
                            outputColumnNames: _col1, _col3
                            Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                            Select Operator
                              expressions: _col1 (type: bigint), _col3 (type: int)
                              outputColumnNames: _col0, _col1
                              Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                              Reduce Output Operator
                                key expressions: _col1 (type: int), UDFToDouble(_col0) (type: double)
                                null sort order: zz
                                sort order: ++
                                Map-reduce partition columns: _col1 (type: int), UDFToDouble(_col0) (type: double)
                                Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                value expressions: _col0 (type: bigint)
                              Select Operator
                                expressions: _col1 (type: int)
                                outputColumnNames: _col0
                                Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                Group By Operator
                                  keys: _col0 (type: int)
                                  minReductionHashAggr: 0.99
                                  mode: hash
                                  outputColumnNames: _col0
                                  Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                  Dynamic Partitioning Event Operator
                                    Target column: p (string)
                                    Target Input: t1
                                    Partition key expr: UDFToInteger(p)
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    Target Vertex: Map 1
                              Select Operator
                                expressions: UDFToDouble(_col0) (type: double)
                                outputColumnNames: _col0
                                Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                Group By Operator
                                  keys: _col0 (type: double)
                                  minReductionHashAggr: 0.99
                                  mode: hash
                                  outputColumnNames: _col0
                                  Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                  Dynamic Partitioning Event Operator
                                    Target column: p (string)
                                    Target Input: t1
                                    Partition key expr: UDFToDouble(p)
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    Target Vertex: Map 1
                        Select Operator
                          expressions: array(UDFToInteger(_col0),2) (type: array<int>)
                          outputColumnNames: _col0
                          Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                          UDTF Operator
                            Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                            function name: explode
                            Filter Operator
                              predicate: col is not null (type: boolean)
                              Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                              Lateral View Join Operator
                                outputColumnNames: _col1, _col3
                                Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                Select Operator
                                  expressions: _col1 (type: bigint), _col3 (type: int)
                                  outputColumnNames: _col0, _col1
                                  Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                  Reduce Output Operator
                                    key expressions: _col1 (type: int), UDFToDouble(_col0) (type: double)
                                    null sort order: zz
                                    sort order: ++
                                    Map-reduce partition columns: _col1 (type: int), UDFToDouble(_col0) (type: double)
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    value expressions: _col0 (type: bigint)
                                  Select Operator
                                    expressions: _col1 (type: int)
                                    outputColumnNames: _col0
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    Group By Operator
                                      keys: _col0 (type: int)
                                      minReductionHashAggr: 0.99
                                      mode: hash
                                      outputColumnNames: _col0
                                      Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                      Dynamic Partitioning Event Operator
                                        Target column: p (string)
                                        Target Input: t1
                                        Partition key expr: UDFToInteger(p)
                                        Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                        Target Vertex: Map 1
                                  Select Operator
                                    expressions: UDFToDouble(_col0) (type: double)
                                    outputColumnNames: _col0
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    Group By Operator
                                      keys: _col0 (type: double)
                                      minReductionHashAggr: 0.99
                                      mode: hash
                                      outputColumnNames: _col0
                                      Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                      Dynamic Partitioning Event Operator
                                        Target column: p (string)
                                        Target Input: t1
                                        Partition key expr: UDFToDouble(p)
                                        Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                        Target Vertex: Map 1
            Reducer 19
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 672 Basic stats: PARTIAL Column stats: PARTIAL
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      Reduce Output Operator
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
            Reducer 2
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 672 Basic stats: PARTIAL Column stats: PARTIAL
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      Reduce Output Operator
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
            Reducer 20
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                  Select Operator
                    expressions: _col0 (type: string), _col2 (type: bigint)
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                    Filter Operator
                      predicate: ((_col2 >= 2L) and CASE WHEN ((COALESCE(_col0,'2') <> '2')) THEN (_col2) ELSE (null) END BETWEEN 0 AND 2) (type: boolean)
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      Select Operator
                        expressions: _col0 (type: string)
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        Reduce Output Operator
                          key expressions: UDFToDouble(_col0) (type: double)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                          Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                          value expressions: _col0 (type: string)
            Reducer 3
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                  Select Operator
                    expressions: _col0 (type: string), _col2 (type: bigint)
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                    Filter Operator
                      predicate: (not (_col2) IN (1L, 4L, 2L)) (type: boolean)
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      Select Operator
                        expressions: UDFToInteger(_col0) (type: int)
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        Select Operator
                          expressions: _col0 (type: int)
                          outputColumnNames: _col0
                          Statistics: Num rows: 144 Data size: 1303 Basic stats: PARTIAL Column stats: PARTIAL
                          Reduce Output Operator
                            null sort order:
                            sort order:
                            Statistics: Num rows: 144 Data size: 1303 Basic stats: PARTIAL Column stats: PARTIAL
                            value expressions: _col0 (type: int)
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0
                    1
                  outputColumnNames: _col0, _col2, _col3, _col4
                  Statistics: Num rows: 144 Data size: 31399 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), UDFToDouble(_col2) (type: double)
                    null sort order: zz
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), UDFToDouble(_col2) (type: double)
                    Statistics: Num rows: 144 Data size: 31399 Basic stats: PARTIAL Column stats: NONE
                    value expressions: _col2 (type: string), _col3 (type: bigint), _col4 (type: bigint)
            Reducer 6
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col0 (type: int), UDFToDouble(_col2) (type: double)
                    1 _col1 (type: int), UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col0, _col2, _col3, _col4, _col5, _col6
                  Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: UDFToDouble(_col0) (type: double)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                    Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                    value expressions: _col0 (type: int), _col2 (type: string), _col3 (type: bigint), _col4 (type: bigint), _col5 (type: bigint), _col6 (type: int)
                  Select Operator
                    expressions: UDFToDouble(_col0) (type: double)
                    outputColumnNames: _col0
                    Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                    Group By Operator
                      keys: _col0 (type: double)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                      Dynamic Partitioning Event Operator
                        Target column: p (string)
                        Target Input: t1
                        Partition key expr: UDFToDouble(p)
                        Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                        Target Vertex: Map 18
            Reducer 7
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join 0 to 1
                  filter predicates:
                    0 {(VALUE._col4 <= 2L)}
                    1
                  keys:
                    0 UDFToDouble(_col0) (type: double)
                    1 UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col0, _col2, _col3, _col5, _col6, _col7
                  Statistics: Num rows: 173 Data size: 37991 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: _col7 is null (type: boolean)
                    Statistics: Num rows: 86 Data size: 18885 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: _col6 (type: int), _col3 (type: bigint), _col0 (type: int), _col5 (type: bigint), _col2 (type: string)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4
                      Statistics: Num rows: 86 Data size: 18885 Basic stats: PARTIAL Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 86 Data size: 18885 Basic stats: PARTIAL Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 8
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 672 Basic stats: PARTIAL Column stats: PARTIAL
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      Reduce Output Operator
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
            Reducer 9
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                  Reduce Output Operator
                    null sort order:
                    sort order:
                    Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                    value expressions: _col0 (type: string), _col1 (type: bigint), _col2 (type: bigint)
            Union 4
              Vertex: Union 4
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-e37188e865: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 10 <- Reducer 9 (SIMPLE_EDGE)
            Reducer 11 <- Map 12 (SIMPLE_EDGE), Reducer 10 (SIMPLE_EDGE), Union 4 (CONTAINS)
            Reducer 14 <- Map 13 (SIMPLE_EDGE)
            Reducer 15 <- Reducer 14 (SIMPLE_EDGE)
            Reducer 17 <- Map 16 (SIMPLE_EDGE)
            Reducer 18 <- Reducer 17 (SIMPLE_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 20 <- Map 19 (SIMPLE_EDGE)
            Reducer 21 <- Reducer 20 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Union 4 (CONTAINS)
            Reducer 5 <- Reducer 21 (CUSTOM_SIMPLE_EDGE), Union 4 (CUSTOM_SIMPLE_EDGE)
            Reducer 6 <- Reducer 15 (SIMPLE_EDGE), Reducer 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 18 (SIMPLE_EDGE), Reducer 6 (SIMPLE_EDGE)
            Reducer 9 <- Map 8 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: k, j
                  database: default
                  filterExpr: (j is not null and UDFToInteger(p) is not null) (type: boolean)
                  Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: (j is not null and UDFToInteger(p) is not null) (type: boolean)
                    Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                    OperatorId: FIL_113
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: SEL_2
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                        OperatorId: GBY_3
                        Reduce Output Operator
                          columnExprMap:
                            KEY._col0 _col0
                            KEY._col1 _col1
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                          tag: -1
                          auto parallelism: true
                          OperatorId: RS_4
                          outputname: Reducer 2
              Path -> Alias:
                <default.tc/p=1> [t1]
                <default.tc/p=2> [t1]
                <default.tc/p=3> [t1]
              Path -> Partition:
                <default.tc/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.tc
                <default.tc/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.tc
                <default.tc/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.tc
            Map 12
              Map Operator Tree:
                TableScan
                  alias: t11
                  columns: k, j
                  database: default
                  filterExpr: (UDFToDouble(j) is not null and k is not null) (type: boolean)
                  Statistics: Num rows: 144 Data size: 1104 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_30
                  Filter Operator
                    predicate: (UDFToDouble(j) is not null and k is not null) (type: boolean)
                    Statistics: Num rows: 130 Data size: 996 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_115
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 UDFToDouble(j)
                        VALUE._col1 k
                      key expressions: UDFToDouble(j) (type: double)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(j) (type: double)
                      Statistics: Num rows: 130 Data size: 996 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: k (type: int)
                      auto parallelism: true
                      OperatorId: RS_33
                      outputname: Reducer 11
              Path -> Alias:
                <default.td> [t11]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Map 13
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: k, j
                  database: default
                  filterExpr: j is not null (type: boolean)
                  Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_39
                  Filter Operator
                    predicate: j is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                    OperatorId: FIL_118
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: SEL_41
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                        OperatorId: GBY_42
                        Reduce Output Operator
                          columnExprMap:
                            KEY._col0 _col0
                            KEY._col1 _col1
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                          tag: -1
                          auto parallelism: true
                          OperatorId: RS_43
                          outputname: Reducer 14
              Path -> Alias:
                <default.tc/p=1> [t1]
                <default.tc/p=2> [t1]
                <default.tc/p=3> [t1]
              Path -> Partition:
                <default.tc/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.tc
                <default.tc/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.tc
                <default.tc/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.tc
            Map 16
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: k, j
                  database: default
                  filterExpr: j is not null (type: boolean)
                  Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_59
                  Filter Operator
                    predicate: j is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                    OperatorId: FIL_120
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: SEL_61
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                        OperatorId: GBY_62
                        Reduce Output Operator
                          columnExprMap:
                            KEY._col0 _col0
                            KEY._col1 _col1
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                          tag: -1
                          auto parallelism: true
                          OperatorId: RS_63
                          outputname: Reducer 17
              Path -> Alias:
                <default.tc/p=1> [t1]
                <default.tc/p=2> [t1]
                <default.tc/p=3> [t1]
              Path -> Partition:
                <default.tc/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.tc
                <default.tc/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.tc
                <default.tc/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.tc
            Map 19
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: k, j
                  database: default
                  filterExpr: (j is not null and UDFToDouble(p) is not null) (type: boolean)
                  Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_75
                  Filter Operator
                    predicate: (j is not null and UDFToDouble(p) is not null) (type: boolean)
                    Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                    OperatorId: FIL_121
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: SEL_77
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                        OperatorId: GBY_78
                        Reduce Output Operator
                          columnExprMap:
                            KEY._col0 _col0
                            KEY._col1 _col1
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 2 Data size: 1344 Basic stats: PARTIAL Column stats: PARTIAL
                          tag: -1
                          auto parallelism: true
                          OperatorId: RS_79
                          outputname: Reducer 20
              Path -> Alias:
                <default.tc/p=1> [t1]
                <default.tc/p=2> [t1]
                <default.tc/p=3> [t1]
              Path -> Partition:
                <default.tc/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.tc
                <default.tc/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.tc
                <default.tc/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.tc
            Map 8
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: k, j
                  database: default
                  filterExpr: (j is not null and (p >= '4') and UDFToDouble(p) is not null) (type: boolean)
                  Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: PARTIAL
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_16
                  Filter Operator
                    predicate: (j is not null and (p >= '4') and UDFToDouble(p) is not null) (type: boolean)
                    Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: PARTIAL
                    OperatorId: FIL_114
                    Select Operator
                      expressions: k (type: int), p (type: string)
                      outputColumnNames: k, p
                      Statistics: Num rows: 1 Data size: 192 Basic stats: COMPLETE Column stats: PARTIAL
                      OperatorId: SEL_18
                      Group By Operator
                        keys: k (type: int), p (type: string)
                        minReductionHashAggr: 0.99
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 1 Data size: 188 Basic stats: COMPLETE Column stats: PARTIAL
                        OperatorId: GBY_19
                        Reduce Output Operator
                          columnExprMap:
                            KEY._col0 _col0
                            KEY._col1 _col1
                          key expressions: _col0 (type: int), _col1 (type: string)
                          null sort order: zz
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int)
                          Statistics: Num rows: 1 Data size: 188 Basic stats: COMPLETE Column stats: PARTIAL
                          tag: -1
                          auto parallelism: true
                          OperatorId: RS_20
                          outputname: Reducer 9
            Reducer 10
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 200 Basic stats: COMPLETE Column stats: PARTIAL
                  OperatorId: GBY_28
                  Select Operator
                    expressions: _col0 (type: string)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 184 Basic stats: COMPLETE Column stats: PARTIAL
                    OperatorId: SEL_29
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 UDFToDouble(_col0)
                      key expressions: UDFToDouble(_col0) (type: double)
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                      Statistics: Num rows: 1 Data size: 184 Basic stats: COMPLETE Column stats: PARTIAL
                      tag: 1
                      auto parallelism: true
                      OperatorId: RS_34
                      outputname: Reducer 11
            Reducer 11
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col1 VALUE._col1
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 UDFToDouble(j) (type: double)
                    1 UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col1
                  Position of Big Table: 0
                  Statistics: Num rows: 143 Data size: 1095 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_153
                  Select Operator
                    expressions: _col1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 143 Data size: 1095 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_157
                    Select Operator
                      expressions: _col0 (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 144 Data size: 1303 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: SEL_159
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                        null sort order:
                        sort order:
                        Statistics: Num rows: 144 Data size: 1303 Basic stats: PARTIAL Column stats: PARTIAL
                        tag: 0
                        value expressions: _col0 (type: int)
                        auto parallelism: false
                        OperatorId: RS_160
                        outputname: Reducer 5
            Reducer 14
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 672 Basic stats: PARTIAL Column stats: PARTIAL
                  OperatorId: GBY_44
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    OperatorId: SEL_136
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: GBY_49
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          VALUE._col0 _col1
                          VALUE._col1 _col2
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        tag: -1
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
                        auto parallelism: true
                        OperatorId: RS_50
                        outputname: Reducer 15
            Reducer 15
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                  OperatorId: GBY_51
                  Select Operator
                    expressions: _col0 (type: string), _col1 (type: bigint)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                    OperatorId: SEL_124
                    Filter Operator
                      predicate: UDFToDouble(_col1) is not null (type: boolean)
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: FIL_117
                      Lateral View Forward
                        columnExprMap:
                          _col0 _col0
                          _col1 _col1
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        OperatorId: LVF_53
                        Select Operator
                          expressions: _col1 (type: bigint)
                          columnExprMap:
                            _col1 _col1
                          outputColumnNames: _col1
                          Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                          OperatorId: SEL_54
                          Lateral View Join Operator
                            columnExprMap:
                              _col1 _col1
                              _col3 col
                            outputColumnNames: _col1, _col3
                            Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                            OperatorId: LVJ_57
                            Select Operator
                              expressions: _col1 (type: bigint), _col3 (type: int)
                              outputColumnNames: _col0, _col1
                              Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                              OperatorId: SEL_58
                              Reduce Output Operator
                                columnExprMap:
                                  KEY.reducesinkkey0 _col1
                                  KEY.reducesinkkey1 UDFToDouble(_col0)
                                  VALUE._col0 _col0
                                key expressions: _col1 (type: int), UDFToDouble(_col0) (type: double)
                                null sort order: zz
                                sort order: ++
                                Map-reduce partition columns: _col1 (type: int), UDFToDouble(_col0) (type: double)
                                Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                tag: 1
                                value expressions: _col0 (type: bigint)
                                auto parallelism: true
                                OperatorId: RS_96
                                outputname: Reducer 6
                              Select Operator
                                expressions: _col1 (type: int)
                                outputColumnNames: _col0
                                Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                OperatorId: SEL_125
                                Group By Operator
                                  keys: _col0 (type: int)
                                  minReductionHashAggr: 0.99
                                  mode: hash
                                  outputColumnNames: _col0
                                  Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                  OperatorId: GBY_126
                                  Dynamic Partitioning Event Operator
                                    Target column: p (string)
                                    Target Input: t1
                                    Partition key expr: UDFToInteger(p)
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    Target Vertex: Map 1
                                    OperatorId: EVENT_127
                              Select Operator
                                expressions: UDFToDouble(_col0) (type: double)
                                outputColumnNames: _col0
                                Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                OperatorId: SEL_131
                                Group By Operator
                                  keys: _col0 (type: double)
                                  minReductionHashAggr: 0.99
                                  mode: hash
                                  outputColumnNames: _col0
                                  Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                  OperatorId: GBY_132
                                  Dynamic Partitioning Event Operator
                                    Target column: p (string)
                                    Target Input: t1
                                    Partition key expr: UDFToDouble(p)
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    Target Vertex: Map 19
                                    OperatorId: EVENT_133
                        Select Operator
                          expressions: array(UDFToInteger(_col0),2) (type: array<int>)
                          outputColumnNames: _col0
                          Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                          OperatorId: SEL_55
                          UDTF Operator
                            Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                            function name: explode
                            OperatorId: UDTF_56
                            Filter Operator
                              predicate: col is not null (type: boolean)
                              Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                              OperatorId: FIL_116
                              Lateral View Join Operator
                                columnExprMap:
                                  _col1 _col1
                                  _col3 col
                                outputColumnNames: _col1, _col3
                                Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                OperatorId: LVJ_57
                                Select Operator
                                  expressions: _col1 (type: bigint), _col3 (type: int)
                                  outputColumnNames: _col0, _col1
                                  Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                  OperatorId: SEL_58
                                  Reduce Output Operator
                                    columnExprMap:
                                      KEY.reducesinkkey0 _col1
                                      KEY.reducesinkkey1 UDFToDouble(_col0)
                                      VALUE._col0 _col0
                                    key expressions: _col1 (type: int), UDFToDouble(_col0) (type: double)
                                    null sort order: zz
                                    sort order: ++
                                    Map-reduce partition columns: _col1 (type: int), UDFToDouble(_col0) (type: double)
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    tag: 1
                                    value expressions: _col0 (type: bigint)
                                    auto parallelism: true
                                    OperatorId: RS_96
                                    outputname: Reducer 6
                                  Select Operator
                                    expressions: _col1 (type: int)
                                    outputColumnNames: _col0
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    OperatorId: SEL_125
                                    Group By Operator
                                      keys: _col0 (type: int)
                                      minReductionHashAggr: 0.99
                                      mode: hash
                                      outputColumnNames: _col0
                                      Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                      OperatorId: GBY_126
                                      Dynamic Partitioning Event Operator
                                        Target column: p (string)
                                        Target Input: t1
                                        Partition key expr: UDFToInteger(p)
                                        Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                        Target Vertex: Map 1
                                        OperatorId: EVENT_127
                                  Select Operator
                                    expressions: UDFToDouble(_col0) (type: double)
                                    outputColumnNames: _col0
                                    Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                    OperatorId: SEL_131
                                    Group By Operator
                                      keys: _col0 (type: double)
                                      minReductionHashAggr: 0.99
                                      mode: hash
                                      outputColumnNames: _col0
                                      Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                      OperatorId: GBY_132
                                      Dynamic Partitioning Event Operator
                                        Target column: p (string)
                                        Target Input: t1
                                        Partition key expr: UDFToDouble(p)
                                        Statistics: Num rows: 1 Data size: 416 Basic stats: COMPLETE Column stats: NONE
                                        Target Vertex: Map 19
                                        OperatorId: EVENT_133
            Reducer 17
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 672 Basic stats: PARTIAL Column stats: PARTIAL
                  OperatorId: GBY_64
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    OperatorId: SEL_137
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: GBY_69
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          VALUE._col0 _col1
                          VALUE._col1 _col2
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        tag: -1
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
                        auto parallelism: true
                        OperatorId: RS_70
                        outputname: Reducer 18
            Reducer 18
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                  OperatorId: GBY_71
                  Select Operator
                    expressions: _col0 (type: string), _col2 (type: bigint)
                    columnExprMap:
                      _col0 _col0
                      _col2 _col2
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                    OperatorId: SEL_122
                    Filter Operator
                      predicate: ((_col2 >= 2L) and CASE WHEN ((COALESCE(_col0,'2') <> '2')) THEN (_col2) ELSE (null) END BETWEEN 0 AND 2) (type: boolean)
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: FIL_119
                      Select Operator
                        expressions: _col0 (type: string)
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        OperatorId: SEL_72
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 UDFToDouble(_col0)
                            VALUE._col0 _col0
                          key expressions: UDFToDouble(_col0) (type: double)
                          null sort order: z
                          sort order: +
                          Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                          Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                          tag: 1
                          value expressions: _col0 (type: string)
                          auto parallelism: true
                          OperatorId: RS_99
                          outputname: Reducer 7
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 672 Basic stats: PARTIAL Column stats: PARTIAL
                  OperatorId: GBY_5
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    OperatorId: SEL_134
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: GBY_10
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          VALUE._col0 _col1
                          VALUE._col1 _col2
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        tag: -1
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
                        auto parallelism: true
                        OperatorId: RS_11
                        outputname: Reducer 3
            Reducer 20
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 672 Basic stats: PARTIAL Column stats: PARTIAL
                  OperatorId: GBY_80
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    OperatorId: SEL_138
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: GBY_85
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          VALUE._col0 _col1
                          VALUE._col1 _col2
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        tag: -1
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
                        auto parallelism: true
                        OperatorId: RS_86
                        outputname: Reducer 21
            Reducer 21
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                  OperatorId: GBY_87
                  Reduce Output Operator
                    columnExprMap:
                      VALUE._col0 _col0
                      VALUE._col1 _col1
                      VALUE._col2 _col2
                    null sort order:
                    sort order:
                    Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                    tag: 1
                    value expressions: _col0 (type: string), _col1 (type: bigint), _col2 (type: bigint)
                    auto parallelism: false
                    OperatorId: RS_91
                    outputname: Reducer 5
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                  OperatorId: GBY_143
                  Select Operator
                    expressions: _col0 (type: string), _col2 (type: bigint)
                    columnExprMap:
                      _col0 _col0
                      _col2 _col2
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                    OperatorId: SEL_147
                    Filter Operator
                      predicate: (not (_col2) IN (1L, 4L, 2L)) (type: boolean)
                      Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                      OperatorId: FIL_148
                      Select Operator
                        expressions: UDFToInteger(_col0) (type: int)
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 208 Basic stats: PARTIAL Column stats: PARTIAL
                        OperatorId: SEL_149
                        Select Operator
                          expressions: _col0 (type: int)
                          outputColumnNames: _col0
                          Statistics: Num rows: 144 Data size: 1303 Basic stats: PARTIAL Column stats: PARTIAL
                          OperatorId: SEL_151
                          Reduce Output Operator
                            columnExprMap:
                              VALUE._col0 _col0
                            null sort order:
                            sort order:
                            Statistics: Num rows: 144 Data size: 1303 Basic stats: PARTIAL Column stats: PARTIAL
                            tag: 0
                            value expressions: _col0 (type: int)
                            auto parallelism: false
                            OperatorId: RS_152
                            outputname: Reducer 5
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col2 1:VALUE._col0
                    _col3 1:VALUE._col1
                    _col4 1:VALUE._col2
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col0, _col2, _col3, _col4
                  Position of Big Table: 0
                  Statistics: Num rows: 144 Data size: 31399 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_140
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col0
                      KEY.reducesinkkey1 UDFToDouble(_col2)
                      VALUE._col1 _col2
                      VALUE._col2 _col3
                      VALUE._col3 _col4
                    key expressions: _col0 (type: int), UDFToDouble(_col2) (type: double)
                    null sort order: zz
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), UDFToDouble(_col2) (type: double)
                    Statistics: Num rows: 144 Data size: 31399 Basic stats: PARTIAL Column stats: NONE
                    tag: 0
                    value expressions: _col2 (type: string), _col3 (type: bigint), _col4 (type: bigint)
                    auto parallelism: true
                    OperatorId: RS_94
                    outputname: Reducer 6
            Reducer 6
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:KEY.reducesinkkey0
                    _col2 0:VALUE._col1
                    _col3 0:VALUE._col2
                    _col4 0:VALUE._col3
                    _col5 1:VALUE._col0
                    _col6 1:KEY.reducesinkkey0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col0 (type: int), UDFToDouble(_col2) (type: double)
                    1 _col1 (type: int), UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col0, _col2, _col3, _col4, _col5, _col6
                  Position of Big Table: 0
                  Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_141
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 UDFToDouble(_col0)
                      VALUE._col0 _col0
                      VALUE._col2 _col2
                      VALUE._col3 _col3
                      VALUE._col4 _col4
                      VALUE._col5 _col5
                      VALUE._col6 _col6
                    key expressions: UDFToDouble(_col0) (type: double)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                    Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: int), _col2 (type: string), _col3 (type: bigint), _col4 (type: bigint), _col5 (type: bigint), _col6 (type: int)
                    auto parallelism: true
                    OperatorId: RS_98
                    outputname: Reducer 7
                  Select Operator
                    expressions: UDFToDouble(_col0) (type: double)
                    outputColumnNames: _col0
                    Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_128
                    Group By Operator
                      keys: _col0 (type: double)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                      OperatorId: GBY_129
                      Dynamic Partitioning Event Operator
                        Target column: p (string)
                        Target Input: t1
                        Partition key expr: UDFToDouble(p)
                        Statistics: Num rows: 158 Data size: 34538 Basic stats: PARTIAL Column stats: NONE
                        Target Vertex: Map 16
                        OperatorId: EVENT_130
            Reducer 7
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col2 0:VALUE._col2
                    _col3 0:VALUE._col3
                    _col5 0:VALUE._col5
                    _col6 0:VALUE._col6
                    _col7 1:VALUE._col0
                  condition map:
                    Left Outer Join 0 to 1
                  filter mappings:
                    0 [1, 1]
                  filter predicates:
                    0 {(VALUE._col4 <= 2L)}
                    1
                  keys:
                    0 UDFToDouble(_col0) (type: double)
                    1 UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col0, _col2, _col3, _col5, _col6, _col7
                  Position of Big Table: 0
                  Statistics: Num rows: 173 Data size: 37991 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_142
                  Filter Operator
                    predicate: _col7 is null (type: boolean)
                    Statistics: Num rows: 86 Data size: 18885 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: FIL_111
                    Select Operator
                      expressions: _col6 (type: int), _col3 (type: bigint), _col0 (type: int), _col5 (type: bigint), _col2 (type: string)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4
                      Statistics: Num rows: 86 Data size: 18885 Basic stats: PARTIAL Column stats: NONE
                      OperatorId: SEL_102
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10001
                        Statistics: Num rows: 86 Data size: 18885 Basic stats: PARTIAL Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types int:bigint:int:bigint:string
                        GatherStats: false
                        OperatorId: FS_103
            Reducer 9
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 188 Basic stats: COMPLETE Column stats: PARTIAL
                  OperatorId: GBY_21
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: string)
                    outputColumnNames: _col0, _col1
                    OperatorId: SEL_135
                    Group By Operator
                      aggregations: sum(_col0), count()
                      keys: _col1 (type: string)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 1 Data size: 200 Basic stats: COMPLETE Column stats: PARTIAL
                      OperatorId: GBY_26
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          VALUE._col0 _col1
                          VALUE._col1 _col2
                        key expressions: _col0 (type: string)
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 1 Data size: 200 Basic stats: COMPLETE Column stats: PARTIAL
                        tag: -1
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
                        auto parallelism: true
                        OperatorId: RS_27
                        outputname: Reducer 10
            Union 4
              Vertex: Union 4
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
