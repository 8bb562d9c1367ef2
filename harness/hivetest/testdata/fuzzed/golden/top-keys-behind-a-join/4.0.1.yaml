# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: top-keys-behind-a-join
hive: 4.0.1
fingerprint: f7271336d5f385e7
queries:
  - name: q1
    sql: |-
      WITH shared1 AS (
        SELECT t1.b AS c3, t1.dt AS c4, t1.k AS c5
        FROM te t1
        WHERE t1.k <= (SELECT max(t2.k) FROM tc t2)
        ORDER BY c5, c3, c4 NULLS LAST
        LIMIT 5
      ), shared2 AS (
        SELECT t6.c5 AS c7, t6.c3 AS c8, date_format(t6.c4, 'yyyy/MM') AS c9
        FROM shared1 t6
        WHERE t6.c5 = 2
      )
      SELECT t12.c5 AS c13, t10.c7 AS c14, t10.c8 AS c15, dense_rank() OVER (PARTITION BY t12.c5 ORDER BY t10.c9 DESC NULLS LAST) AS c16
      FROM shared2 t10
      LEFT SEMI JOIN shared1 t11 ON t10.c7 = t11.c5
      CROSS JOIN shared1 t12
      WHERE substr(t10.c9, 2, 2) IS NULL
    tables: [te-f037cab1ba, tc-c97508ee92]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.merge.tezfiles: "true"
          hive.optimize.cte.materialize.threshold: "1"
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-1464f01416
    cells:
      - settings:
          hive.execution.engine: tez
          hive.merge.tezfiles: "true"
          hive.optimize.cte.materialize.threshold: "1"
          hive.strict.checks.type.safety: "false"
        plan: plan-85ef7a7496
graphs:
  plan-85ef7a7496: |
    Stage-1 tez, root
      Reducer 3 <- Map 1 (BROADCAST_EDGE), Map 2 (CUSTOM_SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 3 (SIMPLE_EDGE), Reducer 4 (BROADCAST_EDGE), Reducer 7 (BROADCAST_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 2: t2
      Reducer 3: map join (inner 0-1; small 0 from Map 1)
      Reducer 4
      Reducer 5: map join (left semi 0-1; small 1 from Reducer 4) > map join (inner 0-1; small 1 from Reducer 7)
      Reducer 6
      Reducer 7
      Reducer 3 shuffle keys: (_col2, _col0, _col1) not partitioned
      Reducer 5 shuffle keys: (_col3, _col1 desc) partitioned by (_col3)
      Map 2 partitions of t2: 5 (p=1/q=1970-01-01 to p=3/q=1999-12-31 #d22a55fb)
    Stage-0 fetch, after Stage-1
  plan-1464f01416: |
    Stage-1 tez, root
      Reducer 10 <- Map 9 (CUSTOM_SIMPLE_EDGE), Reducer 13 (CUSTOM_SIMPLE_EDGE)
      Reducer 11 <- Reducer 10 (SIMPLE_EDGE)
      Reducer 13 <- Map 12 (CUSTOM_SIMPLE_EDGE)
      Reducer 15 <- Map 14 (CUSTOM_SIMPLE_EDGE), Reducer 18 (CUSTOM_SIMPLE_EDGE)
      Reducer 16 <- Reducer 15 (SIMPLE_EDGE)
      Reducer 18 <- Map 17 (CUSTOM_SIMPLE_EDGE)
      Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Reducer 8 (CUSTOM_SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (CUSTOM_SIMPLE_EDGE), Reducer 11 (CUSTOM_SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (CUSTOM_SIMPLE_EDGE), Reducer 16 (CUSTOM_SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
      Reducer 8 <- Map 7 (CUSTOM_SIMPLE_EDGE)
      Map 1: t1
      Map 7: t2
      Map 9: t1
      Map 12: t2
      Map 14: t1
      Map 17: t2
      Reducer 2: merge join (inner 0-1)
      Reducer 3
      Reducer 4: merge join (left semi 0-1)
      Reducer 5: merge join (inner 0-1)
      Reducer 6
      Reducer 8
      Reducer 10: merge join (inner 0-1)
      Reducer 11
      Reducer 13
      Reducer 15: merge join (inner 0-1)
      Reducer 16
      Reducer 18
      Reducer 2 shuffle keys: (_col2, _col0, _col1) not partitioned
      Reducer 5 shuffle keys: (_col3, _col1 desc) partitioned by (_col3)
      Reducer 10 shuffle keys: (_col2, _col0, _col1) not partitioned
      Reducer 15 shuffle keys: (_col2, _col0, _col1) not partitioned
      Map 7 partitions of t2: 5 (p=1/q=1970-01-01 to p=3/q=1999-12-31 #d22a55fb)
      Map 12 partitions of t2: 5 (p=1/q=1970-01-01 to p=3/q=1999-12-31 #d22a55fb)
      Map 17 partitions of t2: 5 (p=1/q=1970-01-01 to p=3/q=1999-12-31 #d22a55fb)
    Stage-0 fetch, after Stage-1
tables:
  tc-c97508ee92:
    name: tc
    format: orc
    external: true
    rows: 13
    bytes: 5921
    files: 5
    statistics: {numRows: 13, rawDataSize: 6892, totalSize: 5921, accurate: true}
    columns:
      - name: u
        type: string
        values: {nulls: 2, minWidth: 0, maxWidth: 14, maxCount: 2, complete: true, counts: [{value: "", rows: 1}, {value: Ab c, rows: 1}, {value: a, rows: 2}, {value: a_b, rows: 1}, {value: ab, rows: 2}, {value: abcab, rows: 1}, {value: né, rows: 1}, {value: Ñandú, rows: 1}, {value: яблоко b, rows: 1}]}
      - name: dt
        type: date
        values: {nulls: 4, minWidth: 10, maxWidth: 10, maxCount: 3, complete: true, counts: [{value: "1969-12-31", rows: 1}, {value: "2020-02-29", rows: 3}, {value: "2020-03-01", rows: 1}, {value: "2021-01-03", rows: 2}, {value: "2024-12-30", rows: 2}]}
      - name: ts
        type: timestamp
        values: {nulls: 2, minWidth: 19, maxWidth: 23, maxCount: 3, complete: true, counts: [{value: "1969-12-31 23:59:59", rows: 1}, {value: "1970-01-01 00:00:00", rows: 3}, {value: "2020-01-31 12:30:45.5", rows: 3}, {value: "2020-02-29 23:59:59.999", rows: 2}, {value: "2024-12-30 06:07:08", rows: 2}]}
      - name: k
        type: decimal(7,2)
        values: {nulls: 3, minWidth: 4, maxWidth: 4, maxCount: 2, complete: true, counts: [{value: "1.00", rows: 2}, {value: "2.00", rows: 2}, {value: "3.00", rows: 1}, {value: "4.00", rows: 2}, {value: "5.00", rows: 1}, {value: "7.00", rows: 2}]}
      - name: f
        type: double
        values: {minWidth: 3, maxWidth: 7, maxCount: 3, complete: true, counts: [{value: "-0.75", rows: 3}, {value: "-1.5", rows: 1}, {value: "-3.0", rows: 2}, {value: "0.5", rows: 1}, {value: "1.0", rows: 2}, {value: "1.5", rows: 1}, {value: "100.125", rows: 1}, {value: "2.0", rows: 1}, {value: "2.25", rows: 1}]}
      - name: b
        type: boolean
        values: {nulls: 3, minWidth: 4, maxWidth: 5, maxCount: 6, complete: true, counts: [{value: "false", rows: 4}, {value: "true", rows: 6}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 13, rows: 1}]}
      - name: v
        type: smallint
        values: {nulls: 2, minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, runs: [{first: -3, last: -3, rows: 2}, {first: -1, last: -1, rows: 1}, {first: 1, last: 1, rows: 1}, {first: 2, last: 2, rows: 3}, {first: 4, last: 4, rows: 2}, {first: 5, last: 5, rows: 1}, {first: 9, last: 9, rows: 1}]}
      - name: e
        type: decimal(7,2)
        values: {nulls: 2, minWidth: 4, maxWidth: 5, maxCount: 4, complete: true, counts: [{value: "-3.00", rows: 1}, {value: "0.00", rows: 1}, {value: "1.00", rows: 4}, {value: "1.01", rows: 1}, {value: "10.00", rows: 1}, {value: "2.00", rows: 3}]}
      - name: j
        type: int
        values: {nulls: 4, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 2, rows: 3}, {first: 3, last: 3, rows: 2}]}
      - name: s
        type: string
        values: {nulls: 3, minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 2}, {value: a, rows: 2}, {value: ab, rows: 3}, {value: c, rows: 3}]}
      - name: d
        type: decimal(20,3)
        values: {minWidth: 5, maxWidth: 6, maxCount: 3, complete: true, counts: [{value: "-1.500", rows: 2}, {value: "0.000", rows: 3}, {value: "0.100", rows: 1}, {value: "1.000", rows: 2}, {value: "1.010", rows: 1}, {value: "12.345", rows: 2}, {value: "2.000", rows: 1}, {value: "2.250", rows: 1}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 2, last: 2, rows: 7}, {first: 3, last: 3, rows: 5}]}
      - name: q
        type: date
        values: {minWidth: 10, maxWidth: 10, maxCount: 9, complete: true, counts: [{value: "1970-01-01", rows: 9}, {value: "1999-12-31", rows: 4}]}
    partitions:
      - values: ["1", "1970-01-01"]
        rows: 1
        bytes: 1070
        files: 1
        statistics: {numRows: 1, rawDataSize: 519, totalSize: 1070, accurate: true}
      - values: ["2", "1970-01-01"]
        rows: 5
        bytes: 1289
        files: 1
        statistics: {numRows: 5, rawDataSize: 2880, totalSize: 1289, accurate: true}
      - values: ["2", "1999-12-31"]
        rows: 2
        bytes: 1164
        files: 1
        statistics: {numRows: 2, rawDataSize: 904, totalSize: 1164, accurate: true}
      - values: ["3", "1970-01-01"]
        rows: 3
        bytes: 1260
        files: 1
        statistics: {numRows: 3, rawDataSize: 1732, totalSize: 1260, accurate: true}
      - values: ["3", "1999-12-31"]
        rows: 2
        bytes: 1138
        files: 1
        statistics: {numRows: 2, rawDataSize: 857, totalSize: 1138, accurate: true}
    skew: {by: [k], "on": [["2.00"]]}
  te-f037cab1ba:
    name: te
    format: text
    external: true
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: j
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: ts
        type: timestamp
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: v
        type: decimal(7,2)
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: b
        type: boolean
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: d
        type: decimal(18,1)
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: dt
        type: date
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: k
        type: bigint
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: id
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: e
        type: decimal(4,1)
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: f
        type: double
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: u
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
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
  plan-85ef7a7496: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 3 <- Map 1 (BROADCAST_EDGE), Map 2 (CUSTOM_SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 3 (SIMPLE_EDGE), Reducer 4 (BROADCAST_EDGE), Reducer 7 (BROADCAST_EDGE)
            Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  partitions in EXPLAIN EXTENDED: 0
                  filterExpr: CAST( k AS decimal(21,2)) is not null (type: boolean)
                  Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: CAST( k AS decimal(21,2)) is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: b (type: boolean), dt (type: date), k (type: bigint), CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        null sort order:
                        sort order:
                        Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint), _col3 (type: decimal(21,2))
              Execution mode: vectorized
            Map 2
              Map Operator Tree:
                TableScan
                  alias: t2
                  partitions in EXPLAIN EXTENDED: 5 of default.tc: p=1/q=1970-01-01 to p=3/q=1999-12-31 #d22a55fb
                  Statistics: Num rows: 13 Data size: 1456 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    outputColumnNames: k
                    Statistics: Num rows: 13 Data size: 1456 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: max(k)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        null sort order:
                        sort order:
                        Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: decimal(7,2))
              Execution mode: vectorized
            Reducer 3
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: _col0 is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Inner Join 0 to 1
                      keys:
                        0
                        1
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4
                      input vertices:
                        0 Map 1
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      Filter Operator
                        predicate: (_col3 <= _col4) (type: boolean)
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        Top N Key Operator
                          sort order: +++
                          keys: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                          null sort order: zzz
                          Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                          top n: 5
                          Select Operator
                            expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint)
                            outputColumnNames: _col0, _col1, _col2
                            Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                            Reduce Output Operator
                              key expressions: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                              null sort order: zzz
                              sort order: +++
                              Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        Top N Key Operator
                          sort order: +++
                          keys: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                          null sort order: zzz
                          Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                          top n: 5
                          Select Operator
                            expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint)
                            outputColumnNames: _col0, _col1, _col2
                            Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                            Reduce Output Operator
                              key expressions: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                              null sort order: zzz
                              sort order: +++
                              Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        Top N Key Operator
                          sort order: +++
                          keys: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                          null sort order: zzz
                          Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                          top n: 5
                          Select Operator
                            expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint)
                            outputColumnNames: _col0, _col1, _col2
                            Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                            Reduce Output Operator
                              key expressions: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                              null sort order: zzz
                              sort order: +++
                              Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
            Reducer 4
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: bigint)
                  outputColumnNames: _col2
                  Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 5
                    Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: (_col2 = 2L) (type: boolean)
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          null sort order:
                          sort order:
                          Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
            Reducer 5
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: boolean), KEY.reducesinkkey2 (type: date), KEY.reducesinkkey0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 5
                    Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: ((_col2 = 2L) and substr(date_format(_col1, 'yyyy/MM'), 2, 2) is null) (type: boolean)
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col0 (type: boolean), date_format(_col1, 'yyyy/MM') (type: string)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        Map Join Operator
                          condition map:
                            Left Semi Join 0 to 1
                          keys:
                            0
                            1
                          outputColumnNames: _col0, _col1
                          input vertices:
                            1 Reducer 4
                          Statistics: Num rows: 1 Data size: 587 Basic stats: COMPLETE Column stats: NONE
                          Map Join Operator
                            condition map:
                              Inner Join 0 to 1
                            keys:
                              0
                              1
                            outputColumnNames: _col0, _col1, _col3
                            input vertices:
                              1 Reducer 7
                            Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                            Reduce Output Operator
                              key expressions: _col3 (type: bigint), _col1 (type: string)
                              null sort order: az
                              sort order: +-
                              Map-reduce partition columns: _col3 (type: bigint)
                              Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                              value expressions: _col0 (type: boolean)
            Reducer 6
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: boolean), KEY.reducesinkkey1 (type: string), KEY.reducesinkkey0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col3
                  Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: boolean, _col1: string, _col3: bigint
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col1 DESC NULLS LAST
                        partition by: _col3
                        raw input shape:
                        window functions:
                          window function definition
                            alias: dense_rank_window_0
                            arguments: _col1
                            name: dense_rank
                            window function: GenericUDAFDenseRankEvaluator
                            window frame: ROWS PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col3 (type: bigint), 2L (type: bigint), _col0 (type: boolean), dense_rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 7
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: bigint)
                  outputColumnNames: _col2
                  Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 5
                    Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col2 (type: bigint)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        null sort order:
                        sort order:
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: bigint)
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-1464f01416: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 10 <- Map 9 (CUSTOM_SIMPLE_EDGE), Reducer 13 (CUSTOM_SIMPLE_EDGE)
            Reducer 11 <- Reducer 10 (SIMPLE_EDGE)
            Reducer 13 <- Map 12 (CUSTOM_SIMPLE_EDGE)
            Reducer 15 <- Map 14 (CUSTOM_SIMPLE_EDGE), Reducer 18 (CUSTOM_SIMPLE_EDGE)
            Reducer 16 <- Reducer 15 (SIMPLE_EDGE)
            Reducer 18 <- Map 17 (CUSTOM_SIMPLE_EDGE)
            Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Reducer 8 (CUSTOM_SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 11 (CUSTOM_SIMPLE_EDGE), Reducer 3 (CUSTOM_SIMPLE_EDGE)
            Reducer 5 <- Reducer 16 (CUSTOM_SIMPLE_EDGE), Reducer 4 (CUSTOM_SIMPLE_EDGE)
            Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
            Reducer 8 <- Map 7 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: b, dt, k
                  database: default
                  filterExpr: CAST( k AS decimal(21,2)) is not null (type: boolean)
                  Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                  table: te
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: CAST( k AS decimal(21,2)) is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_76
                    Select Operator
                      expressions: b (type: boolean), dt (type: date), k (type: bigint), CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_2
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                          VALUE._col1 _col1
                          VALUE._col2 _col2
                          VALUE._col3 _col3
                        null sort order:
                        sort order:
                        nulls/distinct by hivediff: b 0/2 boolean; dt 0/1 date; k 0/1 bigint
                        Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        value expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint), _col3 (type: decimal(21,2))
                        auto parallelism: false
                        OperatorId: RS_11
                        outputname: Reducer 2
              Path -> Alias:
                <default.te> [t1]
              Path -> Partition:
                <default.te>
                  Partition
                    name: default.te
            Map 12
              Map Operator Tree:
                TableScan
                  alias: t2
                  columns: k
                  database: default
                  partition list by hivediff: 1
                  Statistics: Num rows: 13 Data size: 1456 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_25
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    outputColumnNames: k
                    Statistics: Num rows: 13 Data size: 1456 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_26
                    Group By Operator
                      aggregations: max(k)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_27
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                        null sort order:
                        sort order:
                        Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col0 (type: decimal(7,2))
                        auto parallelism: false
                        OperatorId: RS_28
                        outputname: Reducer 13
              Path -> Alias:
                <default.tc/p=1/q=1970-01-01> [t2]
                <default.tc/p=2/q=1970-01-01> [t2]
                <default.tc/p=2/q=1999-12-31> [t2]
                <default.tc/p=3/q=1970-01-01> [t2]
                <default.tc/p=3/q=1999-12-31> [t2]
              Path -> Partition:
                <default.tc/p=1/q=1970-01-01>
                  Partition
                    partition values:
                      p 1
                      q 1970-01-01
                    name: default.tc
                <default.tc/p=2/q=1970-01-01>
                  Partition
                    partition values:
                      p 2
                      q 1970-01-01
                    name: default.tc
                <default.tc/p=2/q=1999-12-31>
                  Partition
                    partition values:
                      p 2
                      q 1999-12-31
                    name: default.tc
                <default.tc/p=3/q=1970-01-01>
                  Partition
                    partition values:
                      p 3
                      q 1970-01-01
                    name: default.tc
                <default.tc/p=3/q=1999-12-31>
                  Partition
                    partition values:
                      p 3
                      q 1999-12-31
                    name: default.tc
            Map 14
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: b, dt, k
                  database: default
                  filterExpr: CAST( k AS decimal(21,2)) is not null (type: boolean)
                  Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                  table: te
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_44
                  Filter Operator
                    predicate: CAST( k AS decimal(21,2)) is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_78
                    Select Operator
                      expressions: b (type: boolean), dt (type: date), k (type: bigint), CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_46
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                          VALUE._col1 _col1
                          VALUE._col2 _col2
                          VALUE._col3 _col3
                        null sort order:
                        sort order:
                        nulls/distinct by hivediff: b 0/2 boolean; dt 0/1 date; k 0/1 bigint
                        Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        value expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint), _col3 (type: decimal(21,2))
                        auto parallelism: false
                        OperatorId: RS_55
                        outputname: Reducer 15
              Path -> Alias:
                <default.te> [t1]
              Path -> Partition:
                <default.te>
                  Partition
                    name: default.te
            Map 17
              Map Operator Tree:
                TableScan
                  alias: t2
                  columns: k
                  database: default
                  partition list by hivediff: 1
                  Statistics: Num rows: 13 Data size: 1456 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_47
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    outputColumnNames: k
                    Statistics: Num rows: 13 Data size: 1456 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_48
                    Group By Operator
                      aggregations: max(k)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_49
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                        null sort order:
                        sort order:
                        Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col0 (type: decimal(7,2))
                        auto parallelism: false
                        OperatorId: RS_50
                        outputname: Reducer 18
              Path -> Alias:
                <default.tc/p=1/q=1970-01-01> [t2]
                <default.tc/p=2/q=1970-01-01> [t2]
                <default.tc/p=2/q=1999-12-31> [t2]
                <default.tc/p=3/q=1970-01-01> [t2]
                <default.tc/p=3/q=1999-12-31> [t2]
              Path -> Partition:
                <default.tc/p=1/q=1970-01-01>
                  Partition
                    partition values:
                      p 1
                      q 1970-01-01
                    name: default.tc
                <default.tc/p=2/q=1970-01-01>
                  Partition
                    partition values:
                      p 2
                      q 1970-01-01
                    name: default.tc
                <default.tc/p=2/q=1999-12-31>
                  Partition
                    partition values:
                      p 2
                      q 1999-12-31
                    name: default.tc
                <default.tc/p=3/q=1970-01-01>
                  Partition
                    partition values:
                      p 3
                      q 1970-01-01
                    name: default.tc
                <default.tc/p=3/q=1999-12-31>
                  Partition
                    partition values:
                      p 3
                      q 1999-12-31
                    name: default.tc
            Map 7
              Map Operator Tree:
                TableScan
                  alias: t2
                  columns: k
                  database: default
                  partition list by hivediff: 1
                  Statistics: Num rows: 13 Data size: 1456 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_3
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    outputColumnNames: k
                    Statistics: Num rows: 13 Data size: 1456 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_4
                    Group By Operator
                      aggregations: max(k)
                      minReductionHashAggr: 0.99
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_5
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                        null sort order:
                        sort order:
                        Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col0 (type: decimal(7,2))
                        auto parallelism: false
                        OperatorId: RS_6
                        outputname: Reducer 8
              Path -> Alias:
                <default.tc/p=1/q=1970-01-01> [t2]
                <default.tc/p=2/q=1970-01-01> [t2]
                <default.tc/p=2/q=1999-12-31> [t2]
                <default.tc/p=3/q=1970-01-01> [t2]
                <default.tc/p=3/q=1999-12-31> [t2]
              Path -> Partition:
                <default.tc/p=1/q=1970-01-01>
                  Partition
                    partition values:
                      p 1
                      q 1970-01-01
                    name: default.tc
                <default.tc/p=2/q=1970-01-01>
                  Partition
                    partition values:
                      p 2
                      q 1970-01-01
                    name: default.tc
                <default.tc/p=2/q=1999-12-31>
                  Partition
                    partition values:
                      p 2
                      q 1999-12-31
                    name: default.tc
                <default.tc/p=3/q=1970-01-01>
                  Partition
                    partition values:
                      p 3
                      q 1970-01-01
                    name: default.tc
                <default.tc/p=3/q=1999-12-31>
                  Partition
                    partition values:
                      p 3
                      q 1999-12-31
                    name: default.tc
            Map 9
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: b, dt, k
                  database: default
                  filterExpr: CAST( k AS decimal(21,2)) is not null (type: boolean)
                  Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                  table: te
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_22
                  Filter Operator
                    predicate: CAST( k AS decimal(21,2)) is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_77
                    Select Operator
                      expressions: b (type: boolean), dt (type: date), k (type: bigint), CAST( k AS decimal(21,2)) (type: decimal(21,2))
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_24
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                          VALUE._col1 _col1
                          VALUE._col2 _col2
                          VALUE._col3 _col3
                        null sort order:
                        sort order:
                        nulls/distinct by hivediff: b 0/2 boolean; dt 0/1 date; k 0/1 bigint
                        Statistics: Num rows: 1 Data size: 68 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        value expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint), _col3 (type: decimal(21,2))
                        auto parallelism: false
                        OperatorId: RS_33
                        outputname: Reducer 10
              Path -> Alias:
                <default.te> [t1]
              Path -> Partition:
                <default.te>
                  Partition
                    name: default.te
            Reducer 10
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col2 0:VALUE._col2
                    _col3 0:VALUE._col3
                    _col4 1:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4
                  Position of Big Table: 1
                  Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_83
                  Filter Operator
                    predicate: (_col3 <= _col4) (type: boolean)
                    Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_36
                    Top N Key Operator
                      sort order: +++
                      keys: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                      null sort order: zzz
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      top n: 5
                      OperatorId: TNK_80
                      Select Operator
                        expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint)
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: SEL_37
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 _col2
                            KEY.reducesinkkey1 _col0
                            KEY.reducesinkkey2 _col1
                          key expressions: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                          null sort order: zzz
                          sort order: +++
                          Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          auto parallelism: false
                          OperatorId: RS_38
                          outputname: Reducer 11
            Reducer 11
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: bigint)
                  columnExprMap:
                    _col2 KEY.reducesinkkey0
                  outputColumnNames: _col2
                  Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_39
                  Limit
                    Number of rows: 5
                    Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: LIM_40
                    Filter Operator
                      predicate: (_col2 = 2L) (type: boolean)
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: FIL_42
                      Select Operator
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: SEL_43
                        Reduce Output Operator
                          null sort order:
                          sort order:
                          nulls/distinct by hivediff: none
                          Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          auto parallelism: false
                          OperatorId: RS_65
                          outputname: Reducer 4
            Reducer 13
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_29
                  Filter Operator
                    predicate: _col0 is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_31
                    Reduce Output Operator
                      columnExprMap:
                        VALUE._col0 _col0
                      null sort order:
                      sort order:
                      nulls/distinct by hivediff: _col0 0/1 decimal(7,2); k 0/1 decimal(7,2)
                      Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col0 (type: decimal(7,2))
                      auto parallelism: false
                      OperatorId: RS_34
                      outputname: Reducer 10
            Reducer 15
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col2 0:VALUE._col2
                    _col3 0:VALUE._col3
                    _col4 1:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4
                  Position of Big Table: 1
                  Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_84
                  Filter Operator
                    predicate: (_col3 <= _col4) (type: boolean)
                    Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_58
                    Top N Key Operator
                      sort order: +++
                      keys: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                      null sort order: zzz
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      top n: 5
                      OperatorId: TNK_81
                      Select Operator
                        expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint)
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: SEL_59
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 _col2
                            KEY.reducesinkkey1 _col0
                            KEY.reducesinkkey2 _col1
                          key expressions: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                          null sort order: zzz
                          sort order: +++
                          Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          auto parallelism: false
                          OperatorId: RS_60
                          outputname: Reducer 16
            Reducer 16
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: bigint)
                  columnExprMap:
                    _col2 KEY.reducesinkkey0
                  outputColumnNames: _col2
                  Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_61
                  Limit
                    Number of rows: 5
                    Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: LIM_62
                    Select Operator
                      expressions: _col2 (type: bigint)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_63
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                        null sort order:
                        sort order:
                        nulls/distinct by hivediff: none
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        tag: 1
                        value expressions: _col0 (type: bigint)
                        auto parallelism: false
                        OperatorId: RS_68
                        outputname: Reducer 5
            Reducer 18
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_51
                  Filter Operator
                    predicate: _col0 is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_53
                    Reduce Output Operator
                      columnExprMap:
                        VALUE._col0 _col0
                      null sort order:
                      sort order:
                      nulls/distinct by hivediff: _col0 0/1 decimal(7,2); k 0/1 decimal(7,2)
                      Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col0 (type: decimal(7,2))
                      auto parallelism: false
                      OperatorId: RS_56
                      outputname: Reducer 15
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col2 0:VALUE._col2
                    _col3 0:VALUE._col3
                    _col4 1:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4
                  Position of Big Table: 1
                  Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_82
                  Filter Operator
                    predicate: (_col3 <= _col4) (type: boolean)
                    Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_14
                    Top N Key Operator
                      sort order: +++
                      keys: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                      null sort order: zzz
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      top n: 5
                      OperatorId: TNK_79
                      Select Operator
                        expressions: _col0 (type: boolean), _col1 (type: date), _col2 (type: bigint)
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: SEL_15
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 _col2
                            KEY.reducesinkkey1 _col0
                            KEY.reducesinkkey2 _col1
                          key expressions: _col2 (type: bigint), _col0 (type: boolean), _col1 (type: date)
                          null sort order: zzz
                          sort order: +++
                          Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          auto parallelism: false
                          OperatorId: RS_16
                          outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: boolean), KEY.reducesinkkey2 (type: date), KEY.reducesinkkey0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_17
                  Limit
                    Number of rows: 5
                    Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: LIM_18
                    Filter Operator
                      predicate: ((_col2 = 2L) and substr(date_format(_col1, 'yyyy/MM'), 2, 2) is null) (type: boolean)
                      Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: FIL_20
                      Select Operator
                        expressions: _col0 (type: boolean), date_format(_col1, 'yyyy/MM') (type: string)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: SEL_21
                        Reduce Output Operator
                          columnExprMap:
                            VALUE._col0 _col0
                            VALUE._col1 _col1
                          null sort order:
                          sort order:
                          nulls/distinct by hivediff: none
                          Statistics: Num rows: 1 Data size: 293 Basic stats: COMPLETE Column stats: NONE
                          tag: 0
                          value expressions: _col0 (type: boolean), _col1 (type: string)
                          auto parallelism: false
                          OperatorId: RS_64
                          outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                  outputColumnNames: _col0, _col1
                  Position of Big Table: 0
                  Statistics: Num rows: 1 Data size: 587 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_85
                  Reduce Output Operator
                    columnExprMap:
                      VALUE._col0 _col0
                      VALUE._col1 _col1
                    null sort order:
                    sort order:
                    nulls/distinct by hivediff: none
                    Statistics: Num rows: 1 Data size: 587 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: boolean), _col1 (type: string)
                    auto parallelism: false
                    OperatorId: RS_67
                    outputname: Reducer 5
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col3 1:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col0, _col1, _col3
                  Position of Big Table: 0
                  Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_86
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col3
                      KEY.reducesinkkey1 _col1
                      VALUE._col0 _col0
                    key expressions: _col3 (type: bigint), _col1 (type: string)
                    null sort order: az
                    sort order: +-
                    Map-reduce partition columns: _col3 (type: bigint)
                    Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col0 (type: boolean)
                    auto parallelism: true
                    OperatorId: RS_70
                    outputname: Reducer 6
            Reducer 6
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: boolean), KEY.reducesinkkey1 (type: string), KEY.reducesinkkey0 (type: bigint)
                  columnExprMap:
                    _col0 VALUE._col0
                    _col1 KEY.reducesinkkey1
                    _col3 KEY.reducesinkkey0
                  outputColumnNames: _col0, _col1, _col3
                  Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_71
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: boolean, _col1: string, _col3: bigint
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col1 DESC NULLS LAST
                        partition by: _col3
                        window functions:
                          window function definition
                            alias: dense_rank_window_0
                            arguments: _col1
                            name: dense_rank
                            window function: GenericUDAFDenseRankEvaluator
                            window frame: ROWS PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: PTF_72
                    Select Operator
                      expressions: _col3 (type: bigint), 2L (type: bigint), _col0 (type: boolean), dense_rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_73
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10002
                        Statistics: Num rows: 1 Data size: 881 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types bigint:bigint:boolean:int
                        GatherStats: false
                        OperatorId: FS_75
            Reducer 8
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_7
                  Filter Operator
                    predicate: _col0 is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_9
                    Reduce Output Operator
                      columnExprMap:
                        VALUE._col0 _col0
                      null sort order:
                      sort order:
                      nulls/distinct by hivediff: _col0 0/1 decimal(7,2); k 0/1 decimal(7,2)
                      Statistics: Num rows: 1 Data size: 224 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col0 (type: decimal(7,2))
                      auto parallelism: false
                      OperatorId: RS_12
                      outputname: Reducer 2
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
