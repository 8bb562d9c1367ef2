# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: map-grew-before-pruning
hive: 3.1.3
fingerprint: ca2c7218cf856ab3
queries:
  - name: q1
    sql: |-
      SELECT t1.k AS c5, t4.k AS c6
      FROM tc t1
      LEFT JOIN td t2 ON t1.k <=> t2.k AND t1.j = t2.j
      FULL JOIN tb t3 ON t1.k = t3.k AND t3.id >= t3.k AND t2.v IN (4, 3, 3)
      LEFT JOIN tc t4 ON t1.k = t4.k
      WHERE t2.id IS NULL
    tables: [tc-d6d8ef94bb, td-e5fe97f5c2, tb-3d17429886]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.merge.nway.joins: "false"
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-371679a67c
    cells:
      - settings:
          hive.execution.engine: tez
          hive.merge.nway.joins: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-82769e2033
graphs:
  plan-82769e2033: |
    Stage-1 tez, root
      Map 1 <- Map 3 (CUSTOM_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE), Map 5 (BROADCAST_EDGE)
      Map 1: t1 > map join (left outer 0-1; small 1 from Map 3)
      Map 3: t2
      Map 4: t3
      Map 5: t4
      Reducer 2: merge join (full outer 0-1) > map join (left outer 0-1; small 1 from Map 5)
    Stage-0 fetch, after Stage-1
  plan-371679a67c: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
      Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Map 7 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Map 6: t3
      Map 7: t4
      Reducer 2: merge join (left outer 0-1)
      Reducer 3: merge join (full outer 0-1)
      Reducer 4: merge join (left outer 0-1)
    Stage-0 fetch, after Stage-1
tables:
  tb-3d17429886:
    name: tb
    format: text
    rows: 9
    bytes: 118
    files: 12
    columns:
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 3}, {value: a, rows: 2}, {value: ab, rows: 1}, {value: b, rows: 2}, {value: c, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 9, rows: 1}]}
      - name: k
        type: bigint
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 3}, {first: 4, last: 4, rows: 1}, {first: 6, last: 7, rows: 1}]}
      - name: j
        type: int
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 3}]}
      - name: v
        type: decimal(7,2)
        values: {nulls: 1, minWidth: 4, maxWidth: 5, maxCount: 2, complete: true, counts: [{value: "-2.00", rows: 1}, {value: "-3.00", rows: 1}, {value: "0.00", rows: 1}, {value: "3.00", rows: 1}, {value: "6.00", rows: 2}, {value: "7.00", rows: 1}, {value: "8.00", rows: 1}]}
    partitionColumns:
      - name: p
        type: string
        values: {minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 1, rows: 5}, {first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 3}]}
    partitions:
      - values: ["1"]
        rows: 5
        bytes: 61
        files: 4
      - values: ["2"]
        rows: 1
        bytes: 16
        files: 4
      - values: ["3"]
        rows: 3
        bytes: 41
        files: 4
    buckets: {count: 4, by: [k], sortedBy: [k]}
  tc-d6d8ef94bb:
    name: tc
    format: orc
    rows: 12
    bytes: 1038
    files: 2
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 12, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 5, complete: true, counts: [{value: "", rows: 3}, {value: a, rows: 2}, {value: ab, rows: 2}, {value: c, rows: 5}]}
      - name: v
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, runs: [{first: -3, last: -2, rows: 1}, {first: 2, last: 2, rows: 1}, {first: 6, last: 6, rows: 2}, {first: 7, last: 7, rows: 1}, {first: 8, last: 9, rows: 3}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 2, rows: 5}, {first: 3, last: 3, rows: 3}]}
      - name: k
        type: varchar(5)
        values: {minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 3, last: 3, rows: 2}, {first: 4, last: 4, rows: 1}, {first: 5, last: 5, rows: 2}, {first: 6, last: 7, rows: 3}]}
    buckets: {count: 2, by: [k]}
  td-e5fe97f5c2:
    name: td
    format: parquet
    rows: 6
    bytes: 2525
    files: 3
    columns:
      - name: v
        type: bigint
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 3, last: 4, rows: 1}, {first: 7, last: 7, rows: 2}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 2, last: 5, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 1}, {value: a, rows: 3}, {value: ab, rows: 2}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 2, rows: 1}, {first: 3, last: 3, rows: 4}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 6, rows: 1}]}
    skew: {by: [k], "on": [["2"]]}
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
  hive.map.groupby.sorted: "true"
  hive.mapjoin.hybridgrace.hashtable: "true"
  hive.mapjoin.optimized.hashtable: "true"
  hive.mapjoin.smalltable.filesize: "25000000"
  hive.merge.mapredfiles: "false"
  hive.merge.nway.joins: "true"
  hive.merge.smallfiles.avgsize: "16000000"
  hive.merge.tezfiles: "false"
  hive.multi.insert.move.tasks.share.dependencies: "false"
  hive.optimize.bucketmapjoin: "false"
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
  plan-82769e2033: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Map 3 (CUSTOM_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE), Map 5 (BROADCAST_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 34 Data size: 10380 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Left Outer Join 0 to 1
                    keys:
                      0 UDFToDouble(k) (type: double), j (type: int)
                      1 UDFToDouble(k) (type: double), j (type: int)
                    nullSafes: [true, false]
                    outputColumnNames: _col4, _col8, _col12
                    input vertices:
                      1 Map 3
                    Statistics: Num rows: 91 Data size: 27775 Basic stats: COMPLETE Column stats: NONE
                    HybridGraceHashJoin: true
                    Reduce Output Operator
                      key expressions: UDFToDouble(_col4) (type: double)
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col4) (type: double)
                      Statistics: Num rows: 91 Data size: 27775 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col4 (type: varchar(5)), _col8 (type: bigint), _col12 (type: int)
              Execution mode: vectorized
            Map 3
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 83 Data size: 25250 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: UDFToDouble(k) (type: double), j (type: int)
                    sort order: ++
                    Statistics: Num rows: 83 Data size: 25250 Basic stats: COMPLETE Column stats: NONE
                    value expressions: v (type: bigint), id (type: int)
              Execution mode: vectorized
            Map 4
              Map Operator Tree:
                TableScan
                  alias: t3
                  Statistics: Num rows: 1 Data size: 1180 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: UDFToDouble(k) (type: double)
                    sort order: +
                    Map-reduce partition columns: UDFToDouble(k) (type: double)
                    Statistics: Num rows: 1 Data size: 1180 Basic stats: PARTIAL Column stats: NONE
                    value expressions: id (type: int), k (type: bigint)
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t4
                  Statistics: Num rows: 34 Data size: 10380 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: varchar(5))
                    sort order: +
                    Map-reduce partition columns: k (type: varchar(5))
                    Statistics: Num rows: 34 Data size: 10380 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Outer Join 0 to 1
                  filter predicates:
                    0 {(VALUE._col8) IN (4, 3, 3)}
                    1 {(VALUE._col1 >= VALUE._col2)}
                  keys:
                    0 UDFToDouble(_col4) (type: double)
                    1 UDFToDouble(k) (type: double)
                  outputColumnNames: _col4, _col12
                  Statistics: Num rows: 100 Data size: 30552 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: _col12 is null (type: boolean)
                    Statistics: Num rows: 50 Data size: 15276 Basic stats: PARTIAL Column stats: NONE
                    Map Join Operator
                      condition map:
                        Left Outer Join 0 to 1
                      keys:
                        0 _col4 (type: varchar(5))
                        1 k (type: varchar(5))
                      outputColumnNames: _col4, _col29
                      input vertices:
                        1 Map 5
                      Statistics: Num rows: 55 Data size: 16803 Basic stats: PARTIAL Column stats: NONE
                      HybridGraceHashJoin: true
                      Select Operator
                        expressions: _col4 (type: varchar(5)), _col29 (type: varchar(5))
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 55 Data size: 16803 Basic stats: PARTIAL Column stats: NONE
                        File Output Operator
                          compressed: false
                          Statistics: Num rows: 55 Data size: 16803 Basic stats: PARTIAL Column stats: NONE
                          table:
                            input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-371679a67c: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
            Reducer 3 <- Map 6 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Map 7 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t1
                  alias: t1
                  columns: j, k
                  database: default
                  Statistics: Num rows: 34 Data size: 10380 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 UDFToDouble(k)
                      KEY.reducesinkkey1 j
                      VALUE._col3 k
                    key expressions: UDFToDouble(k) (type: double), j (type: int)
                    null sort order: aa
                    sort order: ++
                    Map-reduce partition columns: UDFToDouble(k) (type: double), j (type: int)
                    Statistics: Num rows: 34 Data size: 10380 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: k (type: varchar(5))
                    auto parallelism: true
                    OperatorId: RS_4
                    outputname: Reducer 2
              Path -> Alias:
                <default.tc> [t1]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 5
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t2
                  alias: t2
                  columns: id, j, k, v
                  database: default
                  Statistics: Num rows: 83 Data size: 25250 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_1
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 UDFToDouble(k)
                      KEY.reducesinkkey1 j
                      VALUE._col0 v
                      VALUE._col3 id
                    key expressions: UDFToDouble(k) (type: double), j (type: int)
                    null sort order: aa
                    sort order: ++
                    Map-reduce partition columns: UDFToDouble(k) (type: double), j (type: int)
                    Statistics: Num rows: 83 Data size: 25250 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: v (type: bigint), id (type: int)
                    auto parallelism: true
                    OperatorId: RS_5
                    outputname: Reducer 2
              Path -> Alias:
                <default.td> [t2]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Map 6
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t3
                  alias: t3
                  columns: id, k
                  database: default
                  Statistics: Num rows: 1 Data size: 1180 Basic stats: PARTIAL Column stats: NONE
                  table: tb
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 UDFToDouble(k)
                      VALUE._col1 id
                      VALUE._col2 k
                    key expressions: UDFToDouble(k) (type: double)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: UDFToDouble(k) (type: double)
                    Statistics: Num rows: 1 Data size: 1180 Basic stats: PARTIAL Column stats: NONE
                    tag: 1
                    value expressions: id (type: int), k (type: bigint)
                    auto parallelism: true
                    OperatorId: RS_8
                    outputname: Reducer 3
              Path -> Alias:
                <default.tb/p=1> [t3]
                <default.tb/p=2> [t3]
                <default.tb/p=3> [t3]
              Path -> Partition:
                <default.tb/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.tb
                <default.tb/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.tb
                <default.tb/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.tb
            Map 7
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t4
                  alias: t4
                  columns: k
                  database: default
                  Statistics: Num rows: 34 Data size: 10380 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_3
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 k
                    key expressions: k (type: varchar(5))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: k (type: varchar(5))
                    Statistics: Num rows: 34 Data size: 10380 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    auto parallelism: true
                    OperatorId: RS_11
                    outputname: Reducer 4
              Path -> Alias:
                <default.tc> [t4]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col12 1:VALUE._col3
                    _col4 0:VALUE._col3
                    _col8 1:VALUE._col0
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 UDFToDouble(k) (type: double), j (type: int)
                    1 UDFToDouble(k) (type: double), j (type: int)
                  nullSafes: [true, false]
                  outputColumnNames: _col4, _col8, _col12
                  Position of Big Table: 0
                  Statistics: Num rows: 91 Data size: 27775 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_19
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 UDFToDouble(_col4)
                      VALUE._col12 _col12
                      VALUE._col4 _col4
                      VALUE._col8 _col8
                    key expressions: UDFToDouble(_col4) (type: double)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: UDFToDouble(_col4) (type: double)
                    Statistics: Num rows: 91 Data size: 27775 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col4 (type: varchar(5)), _col8 (type: bigint), _col12 (type: int)
                    auto parallelism: true
                    OperatorId: RS_7
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col12 0:VALUE._col12
                    _col4 0:VALUE._col4
                  condition map:
                    Outer Join 0 to 1
                  filter mappings:
                    0 [1, 1]
                    1 [0, 1]
                  filter predicates:
                    0 {(VALUE._col8) IN (4, 3, 3)}
                    1 {(VALUE._col1 >= VALUE._col2)}
                  keys:
                    0 UDFToDouble(_col4) (type: double)
                    1 UDFToDouble(k) (type: double)
                  outputColumnNames: _col4, _col12
                  Position of Big Table: 0
                  Statistics: Num rows: 100 Data size: 30552 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_20
                  Filter Operator
                    predicate: _col12 is null (type: boolean)
                    Statistics: Num rows: 50 Data size: 15276 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: FIL_17
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col4
                      key expressions: _col4 (type: varchar(5))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col4 (type: varchar(5))
                      Statistics: Num rows: 50 Data size: 15276 Basic stats: PARTIAL Column stats: NONE
                      tag: 0
                      auto parallelism: true
                      OperatorId: RS_10
                      outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col29 1:KEY.reducesinkkey0
                    _col4 0:KEY.reducesinkkey0
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 _col4 (type: varchar(5))
                    1 k (type: varchar(5))
                  outputColumnNames: _col4, _col29
                  Position of Big Table: 0
                  Statistics: Num rows: 55 Data size: 16803 Basic stats: PARTIAL Column stats: NONE
                  OperatorId: MERGEJOIN_21
                  Select Operator
                    expressions: _col4 (type: varchar(5)), _col29 (type: varchar(5))
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 55 Data size: 16803 Basic stats: PARTIAL Column stats: NONE
                    OperatorId: SEL_14
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 55 Data size: 16803 Basic stats: PARTIAL Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types varchar(5):varchar(5)
                      GatherStats: false
                      OperatorId: FS_15
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
