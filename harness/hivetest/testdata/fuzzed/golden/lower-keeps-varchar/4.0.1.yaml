# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: lower-keeps-varchar
hive: 4.0.1
fingerprint: f75b41e52e033e05
queries:
  - name: q1
    sql: |-
      SELECT (t7.j % 3) AS c8, pmod(CASE WHEN t7.j IN (4, 4) THEN t6.c4 WHEN t7.j >= 3 THEN 4 WHEN t7.dt <= DATE '2020-03-01' THEN t7.j END, 1) AS c9, t7.e AS c10, t6.c3 AS c11, CAST(t7.k AS string) AS c12
      FROM (
        SELECT pmod((4 - t1.id), 1) AS c2, t1.k AS c3, CASE t1.id WHEN 3 THEN t1.k WHEN 1 THEN t1.id ELSE t1.k END AS c4, lower(t1.u) AS c5
        FROM ta t1
      ) t6
      LEFT JOIN tc t7 ON t6.c5 = t7.u
    tables: [ta-5955f0fc69, tc-55e47982dc]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.execution.mode: llap
          hive.fetch.task.conversion: none
          hive.llap.memory.oversubscription.max.executors.per.query: "8"
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-de34479a2f
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1137"
          hive.execution.engine: tez
          hive.execution.mode: llap
          hive.llap.memory.oversubscription.max.executors.per.query: "8"
          hive.strict.checks.type.safety: "false"
        plan: plan-e8574d1a20
graphs:
  plan-de34479a2f: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 3: t7
      Reducer 2: merge join (left outer 0-1)
      Reducer 2 join keys: t1(lower(u)) = t7(u)
      Map 1 shuffle keys: t1(lower(u))
      Map 3 shuffle keys: t7(u)
    Stage-0 fetch, after Stage-1
  plan-e8574d1a20: |
    Stage-1 tez, root
      Map 1 <- Map 2 (BROADCAST_EDGE)
      Map 1: t1 > map join (left outer 0-1; small 1 from Map 2)
      Map 2: t7
      Map 1 join keys: t1(lower(u)) = t7(u)
      Map 2 shuffle keys: t7(u)
    Stage-0 fetch, after Stage-1
tables:
  ta-5955f0fc69:
    name: ta
    format: text
    external: true
    rows: 16
    bytes: 1172
    files: 8
    statistics: {numRows: 16, rawDataSize: 1156, totalSize: 1172, accurate: true}
    columns:
      - name: v
        type: decimal(7,2)
        values: {minWidth: 4, maxWidth: 5, maxCount: 4, complete: true, counts: [{value: "-2.00", rows: 4}, {value: "-3.00", rows: 2}, {value: "1.00", rows: 1}, {value: "2.00", rows: 2}, {value: "3.00", rows: 2}, {value: "4.00", rows: 2}, {value: "6.00", rows: 2}, {value: "8.00", rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 6, complete: true, counts: [{value: "", rows: 3}, {value: a, rows: 6}, {value: ab, rows: 2}, {value: b, rows: 2}, {value: c, rows: 3}]}
      - name: b
        type: boolean
        values: {minWidth: 4, maxWidth: 5, maxCount: 9, complete: true, counts: [{value: "false", rows: 7}, {value: "true", rows: 9}]}
      - name: dt
        type: date
        values: {minWidth: 10, maxWidth: 10, maxCount: 4, complete: true, counts: [{value: "1969-12-31", rows: 2}, {value: "1970-01-01", rows: 4}, {value: "1999-12-31", rows: 2}, {value: "2020-02-29", rows: 3}, {value: "2020-03-01", rows: 3}, {value: "2021-01-03", rows: 1}, {value: "2024-12-30", rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 6, complete: true, runs: [{first: 1, last: 2, rows: 6}, {first: 3, last: 3, rows: 4}]}
      - name: ts
        type: timestamp
        values: {minWidth: 19, maxWidth: 23, maxCount: 5, complete: true, counts: [{value: "1969-12-31 23:59:59", rows: 4}, {value: "1970-01-01 00:00:00", rows: 5}, {value: "2020-02-29 00:00:00", rows: 1}, {value: "2020-02-29 23:59:59.999", rows: 2}, {value: "2024-12-30 06:07:08", rows: 4}]}
      - name: u
        type: varchar(10)
        values: {minWidth: 0, maxWidth: 9, maxCount: 2, complete: true, runs: [{first: 12, last: 12, rows: 2}], counts: [{value: "", rows: 2}, {value: ' b ', rows: 2}, {value: Ab c, rows: 1}, {value: a, rows: 1}, {value: a_b, rows: 1}, {value: ab, rows: 2}, {value: né, rows: 1}, {value: Ñandú, rows: 2}, {value: 日本語, rows: 2}]}
      - name: e
        type: decimal(9,3)
        values: {minWidth: 5, maxWidth: 7, maxCount: 3, complete: true, counts: [{value: "-0.050", rows: 1}, {value: "0.000", rows: 3}, {value: "0.100", rows: 1}, {value: "1.010", rows: 3}, {value: "1.500", rows: 1}, {value: "12.345", rows: 1}, {value: "2.000", rows: 1}, {value: "2.250", rows: 1}, {value: "250.000", rows: 1}, {value: "3.125", rows: 1}, {value: "99.900", rows: 2}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 16, rows: 1}]}
      - name: f
        type: double
        values: {minWidth: 3, maxWidth: 7, maxCount: 3, complete: true, counts: [{value: "-0.75", rows: 1}, {value: "-1.5", rows: 3}, {value: "-3.0", rows: 2}, {value: "0.0", rows: 2}, {value: "1.0", rows: 1}, {value: "1.5", rows: 2}, {value: "100.125", rows: 2}, {value: "2.0", rows: 1}, {value: "2.25", rows: 2}]}
      - name: d
        type: decimal(12,3)
        values: {minWidth: 5, maxWidth: 7, maxCount: 3, complete: true, counts: [{value: "-1.500", rows: 1}, {value: "0.000", rows: 3}, {value: "0.100", rows: 1}, {value: "1.500", rows: 1}, {value: "10.000", rows: 2}, {value: "12.345", rows: 3}, {value: "2.000", rows: 2}, {value: "250.000", rows: 1}, {value: "3.125", rows: 1}, {value: "99.900", rows: 1}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 7}, {first: 4, last: 4, rows: 1}, {first: 5, last: 6, rows: 3}, {first: 7, last: 7, rows: 1}]}
    buckets: {count: 8, by: [k], sortedBy: [k]}
    columnStatistics: true
  tc-55e47982dc:
    name: tc
    format: orc
    external: true
    rows: 13
    bytes: 5612
    files: 8
    statistics: {numRows: 13, rawDataSize: 5654, totalSize: 5612, accurate: true}
    columns:
      - name: d
        type: decimal(10,0)
        values: {nulls: 2, minWidth: 1, maxWidth: 3, maxCount: 5, complete: true, runs: [{first: 1, last: 2, rows: 2}, {first: 10, last: 10, rows: 5}, {first: 250, last: 250, rows: 2}]}
      - name: v
        type: smallint
        values: {nulls: 1, minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -2, last: 0, rows: 1}, {first: 1, last: 2, rows: 2}, {first: 3, last: 4, rows: 1}, {first: 6, last: 6, rows: 1}, {first: 8, last: 9, rows: 1}]}
      - name: k
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 4}, {first: 4, last: 4, rows: 1}, {first: 5, last: 5, rows: 2}, {first: 6, last: 6, rows: 1}]}
      - name: e
        type: decimal(4,1)
        values: {nulls: 2, minWidth: 3, maxWidth: 4, maxCount: 3, complete: true, counts: [{value: "-1.5", rows: 1}, {value: "-3.0", rows: 3}, {value: "0.1", rows: 2}, {value: "1.0", rows: 1}, {value: "1.5", rows: 1}, {value: "10.0", rows: 1}, {value: "2.0", rows: 2}]}
      - name: ts
        type: timestamp
        values: {nulls: 4, minWidth: 19, maxWidth: 19, maxCount: 5, complete: true, counts: [{value: "1969-12-31 23:59:59", rows: 5}, {value: "1970-01-01 00:00:00", rows: 3}, {value: "2024-12-30 06:07:08", rows: 1}]}
      - name: b
        type: boolean
        values: {nulls: 1, minWidth: 4, maxWidth: 5, maxCount: 6, complete: true, counts: [{value: "false", rows: 6}, {value: "true", rows: 6}]}
      - name: j
        type: int
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 6, complete: true, runs: [{first: 1, last: 1, rows: 5}, {first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 6}]}
      - name: f
        type: double
        values: {nulls: 1, minWidth: 3, maxWidth: 4, maxCount: 2, complete: true, counts: [{value: "-1.5", rows: 1}, {value: "-3.0", rows: 2}, {value: "0.0", rows: 1}, {value: "0.5", rows: 1}, {value: "1.0", rows: 2}, {value: "1.5", rows: 2}, {value: "2.0", rows: 2}, {value: "2.25", rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 13, rows: 1}]}
      - name: dt
        type: date
        values: {nulls: 3, minWidth: 10, maxWidth: 10, maxCount: 5, complete: true, counts: [{value: "1969-12-31", rows: 1}, {value: "1999-12-31", rows: 5}, {value: "2020-02-29", rows: 1}, {value: "2021-01-03", rows: 1}, {value: "2024-12-30", rows: 2}]}
      - name: s
        type: string
        values: {nulls: 1, minWidth: 0, maxWidth: 2, maxCount: 4, complete: true, counts: [{value: "", rows: 4}, {value: a, rows: 1}, {value: ab, rows: 2}, {value: b, rows: 2}, {value: c, rows: 3}]}
      - name: u
        type: varchar(10)
        values: {nulls: 3, minWidth: 0, maxWidth: 7, maxCount: 2, complete: true, runs: [{first: 12, last: 12, rows: 2}], counts: [{value: "", rows: 1}, {value: ' b ', rows: 2}, {value: Ab c, rows: 2}, {value: a_b, rows: 2}, {value: Ñandú, rows: 1}]}
    buckets: {count: 8, by: [k]}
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
  plan-de34479a2f: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  columns: k, id, u
                  database: default
                  Statistics: Num rows: 16 Data size: 1520 Basic stats: COMPLETE Column stats: COMPLETE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Select Operator
                    expressions: k (type: int), CASE WHEN ((id = 3)) THEN (k) WHEN ((id = 1)) THEN (id) ELSE (k) END (type: int), lower(u) (type: varchar(10))
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 16 Data size: 1520 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: SEL_1
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col2
                        VALUE._col0 _col0
                        VALUE._col1 _col1
                      key expressions: _col2 (type: varchar(10))
                      null sort order: z
                      sort order: +
                      Map-reduce partition columns: _col2 (type: varchar(10))
                      nulls/distinct by hivediff: KEY.reducesinkkey0 0/10 varchar(10); VALUE._col0 0/6 int; VALUE._col1 0/16 int
                      Statistics: Num rows: 16 Data size: 1520 Basic stats: COMPLETE Column stats: COMPLETE
                      tag: 0
                      value expressions: _col0 (type: int), _col1 (type: int)
                      auto parallelism: true
                      OperatorId: RS_5
                      outputname: Reducer 2
              Path -> Alias:
                <default.ta> [t1]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Map 3
              Map Operator Tree:
                TableScan
                  alias: t7
                  columns: k, e, j, dt, u
                  database: default
                  filterExpr: u is not null (type: boolean)
                  Statistics: Num rows: 13 Data size: 3006 Basic stats: COMPLETE Column stats: COMPLETE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Filter Operator
                    predicate: u is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 2362 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: FIL_11
                    Select Operator
                      expressions: e (type: decimal(4,1)), j (type: int), u (type: varchar(10)), (j = 4) (type: boolean), (j >= 3) (type: boolean), (dt <= DATE'2020-03-01') (type: boolean), CAST( k AS STRING) (type: string)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6
                      Statistics: Num rows: 10 Data size: 3598 Basic stats: COMPLETE Column stats: COMPLETE
                      OperatorId: SEL_4
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col2
                          VALUE._col0 _col0
                          VALUE._col1 _col1
                          VALUE._col2 _col3
                          VALUE._col3 _col4
                          VALUE._col4 _col5
                          VALUE._col5 _col6
                        key expressions: _col2 (type: varchar(10))
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col2 (type: varchar(10))
                        nulls/distinct by hivediff: KEY.reducesinkkey0 2/6 varchar(10); VALUE._col0 2/7 decimal(4,1); VALUE._col1 1/3 int; VALUE._col2 0/2 boolean; VALUE._col3 0/2 boolean; VALUE._col4 0/2 boolean; VALUE._col5 2/6 string
                        Statistics: Num rows: 10 Data size: 3598 Basic stats: COMPLETE Column stats: COMPLETE
                        tag: 1
                        value expressions: _col0 (type: decimal(4,1)), _col1 (type: int), _col3 (type: boolean), _col4 (type: boolean), _col5 (type: boolean), _col6 (type: string)
                        auto parallelism: true
                        OperatorId: RS_6
                        outputname: Reducer 2
              Path -> Alias:
                <default.tc> [t7]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col3 1:VALUE._col0
                    _col4 1:VALUE._col1
                    _col6 1:VALUE._col2
                    _col7 1:VALUE._col3
                    _col8 1:VALUE._col4
                    _col9 1:VALUE._col5
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 _col2 (type: varchar(10))
                    1 _col2 (type: varchar(10))
                  outputColumnNames: _col0, _col1, _col3, _col4, _col6, _col7, _col8, _col9
                  Position of Big Table: 0
                  Statistics: Num rows: 24 Data size: 4900 Basic stats: COMPLETE Column stats: COMPLETE
                  OperatorId: MERGEJOIN_12
                  Select Operator
                    expressions: (_col4 % 3) (type: int), (CASE WHEN (_col6) THEN (_col1) WHEN (_col7) THEN (4) WHEN (_col8) THEN (_col4) ELSE (null) END pmod 1) (type: int), _col3 (type: decimal(4,1)), _col0 (type: int), _col9 (type: string)
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4
                    Statistics: Num rows: 24 Data size: 4728 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: SEL_8
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 24 Data size: 4728 Basic stats: COMPLETE Column stats: COMPLETE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int:int:decimal(4,1):int:string
                      GatherStats: false
                      OperatorId: FS_9
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-e8574d1a20: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Map 2 (BROADCAST_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 16 Data size: 1520 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: int), CASE WHEN ((id = 3)) THEN (k) WHEN ((id = 1)) THEN (id) ELSE (k) END (type: int), lower(u) (type: varchar(10))
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 16 Data size: 1520 Basic stats: COMPLETE Column stats: COMPLETE
                    Map Join Operator
                      condition map:
                        Left Outer Join 0 to 1
                      keys:
                        0 _col2 (type: varchar(10))
                        1 _col2 (type: varchar(10))
                      outputColumnNames: _col0, _col1, _col3, _col4, _col6, _col7, _col8, _col9
                      input vertices:
                        1 Map 2
                      Statistics: Num rows: 24 Data size: 4900 Basic stats: COMPLETE Column stats: COMPLETE
                      Select Operator
                        expressions: (_col4 % 3) (type: int), (CASE WHEN (_col6) THEN (_col1) WHEN (_col7) THEN (4) WHEN (_col8) THEN (_col4) ELSE (null) END pmod 1) (type: int), _col3 (type: decimal(4,1)), _col0 (type: int), _col9 (type: string)
                        outputColumnNames: _col0, _col1, _col2, _col3, _col4
                        Statistics: Num rows: 24 Data size: 4728 Basic stats: COMPLETE Column stats: COMPLETE
                        File Output Operator
                          compressed: false
                          Statistics: Num rows: 24 Data size: 4728 Basic stats: COMPLETE Column stats: COMPLETE
                          table:
                            input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              Execution mode: vectorized
            Map 2
              Map Operator Tree:
                TableScan
                  alias: t7
                  filterExpr: u is not null (type: boolean)
                  Statistics: Num rows: 13 Data size: 3006 Basic stats: COMPLETE Column stats: COMPLETE
                  Filter Operator
                    predicate: u is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 2362 Basic stats: COMPLETE Column stats: COMPLETE
                    Select Operator
                      expressions: e (type: decimal(4,1)), j (type: int), u (type: varchar(10)), (j = 4) (type: boolean), (j >= 3) (type: boolean), (dt <= DATE'2020-03-01') (type: boolean), CAST( k AS STRING) (type: string)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6
                      Statistics: Num rows: 10 Data size: 3598 Basic stats: COMPLETE Column stats: COMPLETE
                      Reduce Output Operator
                        key expressions: _col2 (type: varchar(10))
                        null sort order: z
                        sort order: +
                        Map-reduce partition columns: _col2 (type: varchar(10))
                        Statistics: Num rows: 10 Data size: 3598 Basic stats: COMPLETE Column stats: COMPLETE
                        value expressions: _col0 (type: decimal(4,1)), _col1 (type: int), _col3 (type: boolean), _col4 (type: boolean), _col5 (type: boolean), _col6 (type: string)
              Execution mode: vectorized
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
