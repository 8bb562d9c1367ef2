# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: semi-join-names-its-last-mention
hive: 3.1.3
fingerprint: 9b7bc07593d7fc88
queries:
  - name: q1
    sql: |-
      SELECT t1.s AS c14, t1.j AS c15, t1.k + 1 AS c16, coalesce(t12.c9, 4) AS c17
      FROM tc t1
      CROSS JOIN (
        SELECT t8.c6 + 1 AS c9, t2.k AS c10, t2.id AS c11
        FROM tc t2
        CROSS JOIN (
          SELECT t3.id AS c4, t3.s AS c5, t3.k AS c6, CASE WHEN t3.j BETWEEN 0 AND 3 THEN t3.j ELSE NULL END AS c7
          FROM tc t3
          WHERE t3.j <> 2
          ORDER BY c7, c5, c4, c6
          LIMIT 1
        ) t8
      ) t12
      LEFT SEMI JOIN td t13 ON t1.k <=> t13.k AND t12.c9 IN (3, 3, 3) AND t13.k > 2
      WHERE t1.id >= 2
    tables: [tc-dfd29735e3, td-275bb32092]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-1236619ca7
    cells:
      - settings:
          hive.execution.engine: tez
          hive.strict.checks.type.safety: "false"
        plan: plan-b0e2af095f
graphs:
  plan-1236619ca7: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Map 6 (CUSTOM_SIMPLE_EDGE), Reducer 2 (CUSTOM_SIMPLE_EDGE)
      Reducer 4 <- Map 7 (CUSTOM_SIMPLE_EDGE), Reducer 3 (CUSTOM_SIMPLE_EDGE)
      Reducer 5 <- Map 8 (SIMPLE_EDGE), Reducer 4 (SIMPLE_EDGE)
      Map 1: t3
      Map 6: t2
      Map 7: t1
      Map 8: t13
      Reducer 2
      Reducer 3: merge join (inner 0-1)
      Reducer 4: merge join (inner 0-1)
      Reducer 5: merge join (left semi 0-1)
    Stage-0 fetch, after Stage-1
  plan-b0e2af095f: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (BROADCAST_EDGE), Map 4 (BROADCAST_EDGE), Map 5 (BROADCAST_EDGE)
      Map 1: t3
      Map 3: t2
      Map 4: t1
      Map 5: t13
      Reducer 2: map join (inner 0-1; small 0 from Map 3) > map join (inner 0-1; small 0 from Map 4) > map join (left semi 0-1; small 1 from Map 5)
    Stage-0 fetch, after Stage-1
tables:
  tc-dfd29735e3:
    name: tc
    format: orc
    rows: 20
    bytes: 1172
    files: 2
    statistics: {numRows: 20, rawDataSize: 3511, totalSize: 1172, accurate: true}
    columns:
      - name: k
        type: decimal(7,2)
        values: {nulls: 2, minWidth: 4, maxWidth: 4, maxCount: 10, complete: true, counts: [{value: "0.00", rows: 1}, {value: "1.00", rows: 3}, {value: "3.00", rows: 10}, {value: "4.00", rows: 3}, {value: "5.00", rows: 1}]}
      - name: v
        type: int
        values: {nulls: 3, minWidth: 1, maxWidth: 2, maxCount: 6, complete: true, runs: [{first: -3, last: -3, rows: 2}, {first: -1, last: -1, rows: 6}, {first: 1, last: 4, rows: 1}, {first: 6, last: 7, rows: 1}, {first: 9, last: 9, rows: 3}]}
      - name: j
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 12, complete: true, runs: [{first: 1, last: 1, rows: 3}, {first: 2, last: 2, rows: 12}, {first: 3, last: 3, rows: 3}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: s
        type: string
        values: {nulls: 5, minWidth: 0, maxWidth: 2, maxCount: 4, complete: true, counts: [{value: "", rows: 2}, {value: a, rows: 3}, {value: ab, rows: 3}, {value: b, rows: 3}, {value: c, rows: 4}]}
    columnStatistics: true
  td-275bb32092:
    name: td
    format: orc
    rows: 19
    bytes: 1538
    files: 3
    columns:
      - name: s
        type: string
        values: {nulls: 3, minWidth: 0, maxWidth: 2, maxCount: 5, complete: true, counts: [{value: "", rows: 4}, {value: a, rows: 3}, {value: ab, rows: 5}, {value: b, rows: 4}]}
      - name: v
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, runs: [{first: -3, last: -1, rows: 2}, {first: 0, last: 0, rows: 3}, {first: 2, last: 2, rows: 3}, {first: 3, last: 3, rows: 1}, {first: 5, last: 5, rows: 1}, {first: 7, last: 7, rows: 2}, {first: 8, last: 8, rows: 1}]}
      - name: j
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 6, complete: true, runs: [{first: 1, last: 1, rows: 5}, {first: 2, last: 3, rows: 6}]}
      - name: k
        type: int
        values: {nulls: 5, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 2, last: 2, rows: 4}, {first: 3, last: 3, rows: 1}, {first: 4, last: 4, rows: 4}, {first: 5, last: 6, rows: 2}, {first: 7, last: 7, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 19, rows: 1}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 8, complete: true, runs: [{first: 1, last: 1, rows: 8}, {first: 2, last: 2, rows: 6}, {first: 3, last: 3, rows: 5}]}
    partitions:
      - values: ["1"]
        rows: 8
        bytes: 519
        files: 1
      - values: ["2"]
        rows: 6
        bytes: 522
        files: 1
      - values: ["3"]
        rows: 5
        bytes: 497
        files: 1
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
  plan-1236619ca7: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Map 6 (CUSTOM_SIMPLE_EDGE), Reducer 2 (CUSTOM_SIMPLE_EDGE)
            Reducer 4 <- Map 7 (CUSTOM_SIMPLE_EDGE), Reducer 3 (CUSTOM_SIMPLE_EDGE)
            Reducer 5 <- Map 8 (SIMPLE_EDGE), Reducer 4 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t12:t8:t3
                  alias: t3
                  columns: k, j, id, s
                  database: default
                  Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: (j <> 2) (type: boolean)
                    Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_27
                    Select Operator
                      expressions: id (type: int), s (type: string), k (type: decimal(7,2)), CASE WHEN (j BETWEEN 0 AND 3) THEN (j) ELSE (null) END (type: int)
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_2
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col3
                          KEY.reducesinkkey1 _col1
                          KEY.reducesinkkey2 _col0
                          KEY.reducesinkkey3 _col2
                        key expressions: _col3 (type: int), _col1 (type: string), _col0 (type: int), _col2 (type: decimal(7,2))
                        null sort order: aaaa
                        sort order: ++++
                        Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        TopN: 1
                        TopN Hash Memory Usage: 0.1
                        auto parallelism: false
                        OperatorId: RS_3
                        outputname: Reducer 2
              Path -> Alias:
                <default.tc> [t3]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 6
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t12:t2
                  alias: t2
                  database: default
                  Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: COMPLETE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_6
                  Reduce Output Operator
                    null sort order:
                    sort order:
                    Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: 0
                    auto parallelism: false
                    OperatorId: RS_7
                    outputname: Reducer 3
              Path -> Alias:
                <default.tc> [t2]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 7
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t1
                  alias: t1
                  columns: k, j, id, s
                  database: default
                  Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_11
                  Filter Operator
                    predicate: (id >= 2) (type: boolean)
                    Statistics: Num rows: 6 Data size: 1053 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_28
                    Reduce Output Operator
                      columnExprMap:
                        VALUE._col0 k
                        VALUE._col2 j
                        VALUE._col4 s
                      null sort order:
                      sort order:
                      Statistics: Num rows: 6 Data size: 1053 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: k (type: decimal(7,2)), j (type: int), s (type: string)
                      auto parallelism: false
                      OperatorId: RS_14
                      outputname: Reducer 4
              Path -> Alias:
                <default.tc> [t1]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 8
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: t13
                  alias: t13
                  columns: k
                  database: default
                  Statistics: Num rows: 50 Data size: 15380 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_12
                  Filter Operator
                    predicate: (k > 2) (type: boolean)
                    Statistics: Num rows: 16 Data size: 4921 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_29
                    Select Operator
                      expressions: k (type: int)
                      columnExprMap:
                        _col0 k
                        _col1 k
                      outputColumnNames: _col1
                      Statistics: Num rows: 16 Data size: 4921 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_18
                      Group By Operator
                        keys: _col1 (type: int), _col1 (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 16 Data size: 4921 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: GBY_19
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 CAST( _col1 AS decimal(12,2))
                          key expressions: CAST( _col1 AS decimal(12,2)) (type: decimal(12,2))
                          null sort order: a
                          sort order: +
                          Map-reduce partition columns: CAST( _col1 AS decimal(12,2)) (type: decimal(12,2))
                          Statistics: Num rows: 16 Data size: 4921 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          auto parallelism: true
                          OperatorId: RS_21
                          outputname: Reducer 5
              Path -> Alias:
                <default.td/p=1> [t13]
                <default.td/p=2> [t13]
                <default.td/p=3> [t13]
              Path -> Partition:
                <default.td/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.td
                <default.td/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.td
                <default.td/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.td
            Reducer 2
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey3 (type: decimal(7,2))
                  columnExprMap:
                    _col0 KEY.reducesinkkey2
                    _col1 KEY.reducesinkkey1
                    _col2 KEY.reducesinkkey3
                    _col3 KEY.reducesinkkey0
                  outputColumnNames: _col2
                  Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_4
                  Limit
                    Number of rows: 1
                    Statistics: Num rows: 1 Data size: 175 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: LIM_5
                    Reduce Output Operator
                      columnExprMap:
                        VALUE._col2 _col2
                      null sort order:
                      sort order:
                      Statistics: Num rows: 1 Data size: 175 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col2 (type: decimal(7,2))
                      auto parallelism: false
                      OperatorId: RS_8
                      outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col10 1:VALUE._col2
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col10
                  Position of Big Table: 1
                  Statistics: Num rows: 20 Data size: 7031 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_30
                  Select Operator
                    expressions: (_col10 + 1) (type: decimal(8,2))
                    columnExprMap:
                      _col0 (_col10 + 1)
                      _col1 _col0
                      _col2 _col3
                    outputColumnNames: _col0
                    Statistics: Num rows: 20 Data size: 7031 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_10
                    Filter Operator
                      predicate: (_col0) IN (3, 3, 3) (type: boolean)
                      Statistics: Num rows: 10 Data size: 3515 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: FIL_26
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                        null sort order:
                        sort order:
                        Statistics: Num rows: 10 Data size: 3515 Basic stats: COMPLETE Column stats: NONE
                        tag: 1
                        value expressions: _col0 (type: decimal(8,2))
                        auto parallelism: false
                        OperatorId: RS_15
                        outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col2 0:VALUE._col2
                    _col4 0:VALUE._col4
                    _col8 1:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col0, _col2, _col4, _col8
                  Position of Big Table: 1
                  Statistics: Num rows: 60 Data size: 31680 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_31
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col0
                      VALUE._col0 _col0
                      VALUE._col2 _col2
                      VALUE._col4 _col4
                      VALUE._col8 _col8
                    key expressions: _col0 (type: decimal(12,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: decimal(12,2))
                    Statistics: Num rows: 60 Data size: 31680 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: decimal(7,2)), _col2 (type: int), _col4 (type: string), _col8 (type: decimal(8,2))
                    auto parallelism: true
                    OperatorId: RS_20
                    outputname: Reducer 5
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col2 0:VALUE._col2
                    _col4 0:VALUE._col4
                    _col8 0:VALUE._col8
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col0 (type: decimal(12,2))
                    1 CAST( _col1 AS decimal(12,2)) (type: decimal(12,2))
                  nullSafes: [true]
                  outputColumnNames: _col0, _col2, _col4, _col8
                  Position of Big Table: 0
                  Statistics: Num rows: 66 Data size: 34848 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_32
                  Select Operator
                    expressions: _col4 (type: string), _col2 (type: int), (_col0 + 1) (type: decimal(8,2)), COALESCE(_col8,4) (type: decimal(12,2))
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 66 Data size: 34848 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_24
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 66 Data size: 34848 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types string:int:decimal(8,2):decimal(12,2)
                      GatherStats: false
                      OperatorId: FS_25
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-b0e2af095f: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (BROADCAST_EDGE), Map 4 (BROADCAST_EDGE), Map 5 (BROADCAST_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t3
                  Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (j <> 2) (type: boolean)
                    Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: id (type: int), s (type: string), k (type: decimal(7,2)), CASE WHEN (j BETWEEN 0 AND 3) THEN (j) ELSE (null) END (type: int)
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col3 (type: int), _col1 (type: string), _col0 (type: int), _col2 (type: decimal(7,2))
                        sort order: ++++
                        Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                        TopN Hash Memory Usage: 0.1
              Execution mode: vectorized
            Map 3
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: COMPLETE
              Execution mode: vectorized
            Map 4
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (id >= 2) (type: boolean)
                    Statistics: Num rows: 6 Data size: 1053 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      sort order:
                      Statistics: Num rows: 6 Data size: 1053 Basic stats: COMPLETE Column stats: NONE
                      value expressions: k (type: decimal(7,2)), j (type: int), s (type: string)
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t13
                  Statistics: Num rows: 50 Data size: 15380 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (k > 2) (type: boolean)
                    Statistics: Num rows: 16 Data size: 4921 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col1
                      Statistics: Num rows: 16 Data size: 4921 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col1 (type: int), _col1 (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 16 Data size: 4921 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: CAST( _col1 AS decimal(12,2)) (type: decimal(12,2))
                          sort order: +
                          Map-reduce partition columns: CAST( _col1 AS decimal(12,2)) (type: decimal(12,2))
                          Statistics: Num rows: 16 Data size: 4921 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey3 (type: decimal(7,2))
                  outputColumnNames: _col2
                  Statistics: Num rows: 20 Data size: 3511 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 1
                    Statistics: Num rows: 1 Data size: 175 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Inner Join 0 to 1
                      keys:
                        0
                        1
                      outputColumnNames: _col10
                      input vertices:
                        0 Map 3
                      Statistics: Num rows: 20 Data size: 7031 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: (_col10 + 1) (type: decimal(8,2))
                        outputColumnNames: _col0
                        Statistics: Num rows: 20 Data size: 7031 Basic stats: COMPLETE Column stats: NONE
                        Filter Operator
                          predicate: (_col0) IN (3, 3, 3) (type: boolean)
                          Statistics: Num rows: 10 Data size: 3515 Basic stats: COMPLETE Column stats: NONE
                          Map Join Operator
                            condition map:
                              Inner Join 0 to 1
                            keys:
                              0
                              1
                            outputColumnNames: _col0, _col2, _col4, _col8
                            input vertices:
                              0 Map 4
                            Statistics: Num rows: 60 Data size: 31680 Basic stats: COMPLETE Column stats: NONE
                            Map Join Operator
                              condition map:
                                Left Semi Join 0 to 1
                              keys:
                                0 _col0 (type: decimal(12,2))
                                1 CAST( _col1 AS decimal(12,2)) (type: decimal(12,2))
                              nullSafes: [true]
                              outputColumnNames: _col0, _col2, _col4, _col8
                              input vertices:
                                1 Map 5
                              Statistics: Num rows: 66 Data size: 34848 Basic stats: COMPLETE Column stats: NONE
                              HybridGraceHashJoin: true
                              Select Operator
                                expressions: _col4 (type: string), _col2 (type: int), (_col0 + 1) (type: decimal(8,2)), COALESCE(_col8,4) (type: decimal(12,2))
                                outputColumnNames: _col0, _col1, _col2, _col3
                                Statistics: Num rows: 66 Data size: 34848 Basic stats: COMPLETE Column stats: NONE
                                File Output Operator
                                  compressed: false
                                  Statistics: Num rows: 66 Data size: 34848 Basic stats: COMPLETE Column stats: NONE
                                  table:
                                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
