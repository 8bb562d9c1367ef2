# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: not-moves-inwards
hive: 3.1.3
fingerprint: b5f6be1ec1b059d9
queries:
  - name: q1
    sql: |-
      SELECT t1.k AS c3, t2.u AS c4, (CASE WHEN t1.j IS NOT NULL THEN 3 ELSE t1.j END + floor(t2.f)) AS c5, month(t1.dt) AS c6, year(t2.dt) AS c7
      FROM tc t1
      LEFT JOIN ta t2 ON t1.b = t2.b AND NOT ((coalesce(t2.dt, t2.dt) <=> DATE '2024-12-30') AND t2.v IS NULL)
      WHERE nullif(t2.d, 1.01BD) IS NOT DISTINCT FROM 12.345BD
    tables: [tc-3fc8f86300, ta-e090e2be8a]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.bucketingsorting: "false"
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-23856bdc42
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1193"
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.optimize.bucketingsorting: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-5066a21d6d
graphs:
  plan-5066a21d6d: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 3: t2
      Reducer 2: merge join (left outer 0-1)
      Reducer 2 join keys: t1(b) = t2(b)
      Map 1 shuffle keys: t1(b)
      Map 3 shuffle keys: t2(b)
    Stage-0 fetch, after Stage-1
  plan-23856bdc42: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 3: t2
      Reducer 2: merge join (left outer 0-1)
      Reducer 2 join keys: t1(b) = t2(b)
      Map 1 shuffle keys: t1(b)
      Map 3 shuffle keys: t2(b)
    Stage-0 fetch, after Stage-1
tables:
  ta-e090e2be8a:
    name: ta
    format: orc
    rows: -1
    bytes: 8623
    files: 12
    statistics: {numRows: 15, rawDataSize: 6728, totalSize: 8623, accurate: true}
    columns:
      - name: v
        type: int
      - name: k
        type: int
      - name: s
        type: string
      - name: u
        type: varchar(10)
      - name: j
        type: int
      - name: f
        type: double
      - name: dt
        type: date
      - name: d
        type: decimal(20,3)
      - name: id
        type: int
      - name: ts
        type: timestamp
      - name: e
        type: decimal(7,2)
      - name: b
        type: boolean
    buckets: {count: 6, by: [k]}
    columnStatistics: true
  tc-3fc8f86300:
    name: tc
    format: parquet
    rows: 19
    bytes: 5721
    files: 3
    columns:
      - name: k
        type: varchar(5)
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 0, last: 0, rows: 1}, {first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 5}, {first: 4, last: 4, rows: 2}, {first: 5, last: 5, rows: 1}, {first: 6, last: 6, rows: 2}, {first: 7, last: 7, rows: 4}]}
      - name: e
        type: decimal(7,2)
        values: {nulls: 6, minWidth: 4, maxWidth: 6, maxCount: 4, complete: true, counts: [{value: "-0.05", rows: 1}, {value: "-1.50", rows: 1}, {value: "0.10", rows: 1}, {value: "1.00", rows: 2}, {value: "1.50", rows: 4}, {value: "10.00", rows: 1}, {value: "250.00", rows: 1}, {value: "99.90", rows: 2}]}
      - name: dt
        type: date
        values: {nulls: 5, minWidth: 10, maxWidth: 10, maxCount: 5, complete: true, counts: [{value: "1969-12-31", rows: 5}, {value: "1970-01-01", rows: 2}, {value: "2020-01-31", rows: 1}, {value: "2020-03-01", rows: 2}, {value: "2021-01-03", rows: 2}, {value: "2024-12-30", rows: 2}]}
      - name: j
        type: int
        values: {nulls: 7, minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 1, rows: 3}, {first: 2, last: 2, rows: 4}, {first: 3, last: 3, rows: 5}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 19, rows: 1}]}
      - name: b
        type: boolean
        values: {nulls: 6, minWidth: 4, maxWidth: 5, maxCount: 7, complete: true, counts: [{value: "false", rows: 6}, {value: "true", rows: 7}]}
      - name: d
        type: decimal(7,2)
        values: {nulls: 8, minWidth: 4, maxWidth: 6, maxCount: 2, complete: true, counts: [{value: "-0.05", rows: 1}, {value: "-1.50", rows: 1}, {value: "-3.00", rows: 1}, {value: "0.10", rows: 2}, {value: "1.00", rows: 1}, {value: "1.01", rows: 1}, {value: "1.50", rows: 1}, {value: "2.25", rows: 2}, {value: "250.00", rows: 1}]}
      - name: v
        type: int
        values: {nulls: 3, minWidth: 1, maxWidth: 2, maxCount: 4, complete: true, runs: [{first: -3, last: -2, rows: 1}, {first: -1, last: -1, rows: 2}, {first: 0, last: 0, rows: 1}, {first: 1, last: 1, rows: 2}, {first: 3, last: 3, rows: 4}, {first: 4, last: 4, rows: 3}, {first: 9, last: 9, rows: 2}]}
      - name: f
        type: double
        values: {nulls: 5, minWidth: 3, maxWidth: 7, maxCount: 3, complete: true, counts: [{value: "-1.5", rows: 1}, {value: "0.0", rows: 2}, {value: "0.5", rows: 1}, {value: "1.0", rows: 3}, {value: "1.5", rows: 1}, {value: "100.125", rows: 1}, {value: "2.0", rows: 3}, {value: "2.25", rows: 2}]}
      - name: u
        type: string
        values: {nulls: 7, minWidth: 1, maxWidth: 14, maxCount: 4, complete: true, counts: [{value: ' b ', rows: 1}, {value: Ab c, rows: 2}, {value: a, rows: 1}, {value: ab, rows: 1}, {value: abcab, rows: 1}, {value: aé日, rows: 1}, {value: Ñandú, rows: 4}, {value: яблоко b, rows: 1}]}
      - name: ts
        type: timestamp
        values: {nulls: 5, minWidth: 19, maxWidth: 23, maxCount: 5, complete: true, counts: [{value: "1970-01-01 00:00:00", rows: 2}, {value: "2020-01-31 12:30:45.5", rows: 2}, {value: "2020-02-29 00:00:00", rows: 4}, {value: "2020-02-29 23:59:59.999", rows: 1}, {value: "2024-12-30 06:07:08", rows: 5}]}
      - name: s
        type: string
        values: {nulls: 5, minWidth: 0, maxWidth: 2, maxCount: 5, complete: true, counts: [{value: "", rows: 5}, {value: a, rows: 2}, {value: ab, rows: 3}, {value: b, rows: 1}, {value: c, rows: 3}]}
    buckets: {count: 3, by: [j, k], sortedBy: [j, k]}
defaults:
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
  hive.cbo.returnpath.hiveop: "false"
  hive.compute.query.using.stats: "true"
  hive.convert.join.bucket.mapjoin.tez: "true"
  hive.create.as.insert.only: "false"
  hive.disable.unsafe.external.table.operations: "true"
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
  hive.join.inner.residual: "false"
  hive.limit.optimize.enable: "false"
  hive.limit.pushdown.memory.usage: "0.1"
  hive.llap.daemon.num.executors: "4"
  hive.llap.mapjoin.memory.oversubscribe.factor: "0.2"
  hive.llap.memory.oversubscription.max.executors.per.query: "3"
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
  hive.optimize.countdistinct: "true"
  hive.optimize.cte.materialize.threshold: "-1"
  hive.optimize.distinct.rewrite: "true"
  hive.optimize.dynamic.partition.hashjoin: "false"
  hive.optimize.filter.stats.reduction: "false"
  hive.optimize.index.filter: "false"
  hive.optimize.joinreducededuplication: "true"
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
  hive.optimize.shared.work: "true"
  hive.optimize.shared.work.extended: "true"
  hive.optimize.skewjoin: "false"
  hive.optimize.skewjoin.compiletime: "false"
  hive.optimize.sort.dynamic.partition: "false"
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
  hive.stats.fetch.column.stats: "false"
  hive.stats.filter.in.factor: "1.0"
  hive.stats.filter.in.min.ratio: "0.05"
  hive.stats.join.factor: "1.1"
  hive.stats.list.num.entries: "10"
  hive.stats.map.num.entries: "10"
  hive.stats.max.variable.length: "100"
  hive.stats.ndv.estimate.percent: "20.0"
  hive.stats.num.nulls.estimate.percent: "5.0"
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
  hive.vectorized.execution.enabled: "true"
  hive.vectorized.execution.mapjoin.native.enabled: "true"
  hive.vectorized.execution.mapjoin.native.fast.hashtable.enabled: "false"
  mapred.max.split.size: "256000000"
  mapred.reduce.tasks: "-1"
  mapreduce.framework.name: local
  mapreduce.input.fileinputformat.split.maxsize: "256000000"
  mapreduce.job.reduces: "-1"
  mapreduce.map.memory.mb: "1024"
explains:
  plan-5066a21d6d: |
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
                  Statistics: Num rows: 78 Data size: 57210 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: b (type: boolean)
                    sort order: +
                    Map-reduce partition columns: b (type: boolean)
                    Statistics: Num rows: 78 Data size: 57210 Basic stats: COMPLETE Column stats: NONE
                    value expressions: k (type: varchar(5)), dt (type: date), j (type: int)
              Execution mode: vectorized
            Map 3
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 15 Data size: 6728 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((COALESCE(dt,dt) <> DATE'2024-12-30') or v is not null) (type: boolean)
                    Statistics: Num rows: 15 Data size: 6728 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: b (type: boolean)
                      sort order: +
                      Map-reduce partition columns: b (type: boolean)
                      Statistics: Num rows: 15 Data size: 6728 Basic stats: COMPLETE Column stats: NONE
                      value expressions: u (type: varchar(10)), f (type: double), dt (type: date), d (type: decimal(20,3))
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 b (type: boolean)
                    1 b (type: boolean)
                  outputColumnNames: _col0, _col2, _col3, _col18, _col20, _col21, _col22
                  Statistics: Num rows: 85 Data size: 62931 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (NULLIF(_col22,1.01) = 12.345) (type: boolean)
                    Statistics: Num rows: 42 Data size: 31095 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: varchar(5)), _col18 (type: varchar(10)), (CASE WHEN (_col3 is not null) THEN (3) ELSE (_col3) END + floor(_col20)) (type: bigint), month(_col2) (type: int), year(_col21) (type: int)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4
                      Statistics: Num rows: 42 Data size: 31095 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 42 Data size: 31095 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-23856bdc42: |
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
                  columns: b, dt, j, k
                  database: default
                  Statistics: Num rows: 78 Data size: 57210 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 b
                      VALUE._col0 k
                      VALUE._col2 dt
                      VALUE._col3 j
                    key expressions: b (type: boolean)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: b (type: boolean)
                    nulls/distinct by hivediff: none
                    Statistics: Num rows: 78 Data size: 57210 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: k (type: varchar(5)), dt (type: date), j (type: int)
                    auto parallelism: true
                    OperatorId: RS_3
                    outputname: Reducer 2
              Path -> Alias:
                <default.tc> [t1]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 3
              Map Operator Tree:
                TableScan
                  alias: t2
                  columns: v, u, f, dt, d, b
                  database: default
                  Statistics: Num rows: 15 Data size: 6728 Basic stats: COMPLETE Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_1
                  Filter Operator
                    predicate: ((COALESCE(dt,dt) <> DATE'2024-12-30') or v is not null) (type: boolean)
                    Statistics: Num rows: 15 Data size: 6728 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_11
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 b
                        VALUE._col3 u
                        VALUE._col5 f
                        VALUE._col6 dt
                        VALUE._col7 d
                      key expressions: b (type: boolean)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: b (type: boolean)
                      nulls/distinct by hivediff: none
                      Statistics: Num rows: 15 Data size: 6728 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: u (type: varchar(10)), f (type: double), dt (type: date), d (type: decimal(20,3))
                      auto parallelism: true
                      OperatorId: RS_4
                      outputname: Reducer 2
              Path -> Alias:
                <default.ta> [t2]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col18 1:VALUE._col3
                    _col2 0:VALUE._col2
                    _col20 1:VALUE._col5
                    _col21 1:VALUE._col6
                    _col22 1:VALUE._col7
                    _col3 0:VALUE._col3
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 b (type: boolean)
                    1 b (type: boolean)
                  outputColumnNames: _col0, _col2, _col3, _col18, _col20, _col21, _col22
                  Position of Big Table: 0
                  Statistics: Num rows: 85 Data size: 62931 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_12
                  Filter Operator
                    predicate: (NULLIF(_col22,1.01) = 12.345) (type: boolean)
                    Statistics: Num rows: 42 Data size: 31095 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_10
                    Select Operator
                      expressions: _col0 (type: varchar(5)), _col18 (type: varchar(10)), (CASE WHEN (_col3 is not null) THEN (3) ELSE (_col3) END + floor(_col20)) (type: bigint), month(_col2) (type: int), year(_col21) (type: int)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4
                      Statistics: Num rows: 42 Data size: 31095 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_7
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10002
                        Statistics: Num rows: 42 Data size: 31095 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types varchar(5):varchar(10):bigint:int:int
                        GatherStats: false
                        OperatorId: FS_8
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
