# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: no-map-join-behind-sort-merge
hive: 3.1.3
fingerprint: 84df019b63780bcf
queries:
  - name: q1
    sql: |-
      WITH shared AS (
        SELECT t4.c3 AS c5, t4.c2 AS c6
        FROM (
          SELECT t1.k AS c2, count(t1.v) AS c3
          FROM tl t1
          GROUP BY t1.k
          HAVING max(t1.v) < 2
        ) t4
      )
      SELECT t8.c6 AS c12, t7.c5 AS c13, t7.c6 AS c14, rank() OVER (PARTITION BY t8.c6 ORDER BY t8.c5 DESC) AS c15, sum(t8.c6) OVER (PARTITION BY t7.c6) AS c16
      FROM shared t7
      LEFT JOIN shared t8 ON t7.c6 = t8.c6
      JOIN (
        SELECT count(t9.k) AS c10
        FROM td t9
      ) t11 ON t7.c6 = t11.c10 AND t11.c10 IS NOT NULL
      WHERE t8.c6 NOT BETWEEN 0 AND 4
    tables: [tl-25f9de55a8, td-0e0f198e5d]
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
          mapreduce.job.reduces: "2"
        plan: plan-4e8101ee63
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "15347"
          hive.execution.engine: tez
          hive.strict.checks.type.safety: "false"
          mapreduce.job.reduces: "2"
        plan: plan-708fb920f1
graphs:
  plan-4e8101ee63: |
    Stage-1 tez, root
      Reducer 10 <- Map 9 (CUSTOM_SIMPLE_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 8 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE), Reducer 10 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
      Reducer 8 <- Map 7 (SIMPLE_EDGE)
      Map 1: t1
      Map 7: t1
      Map 9: t9
      Reducer 2
      Reducer 3: merge join (left outer 0-1)
      Reducer 4: merge join (inner 0-1)
      Reducer 5
      Reducer 6
      Reducer 8
      Reducer 10
    Stage-0 fetch, after Stage-1
  plan-708fb920f1: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 6 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 9 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 9 <- Map 8 (CUSTOM_SIMPLE_EDGE)
      Map 1: t1
      Map 6: t1
      Map 8: t9
      Reducer 2: merge join (left outer 0-1)
      Reducer 3: merge join (inner 0-1)
      Reducer 4
      Reducer 5
      Reducer 9
    Stage-0 fetch, after Stage-1
tables:
  td-0e0f198e5d:
    name: td
    format: text
    rows: 11
    bytes: 125
    files: 3
    columns:
      - name: k
        type: bigint
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 2}, {first: 5, last: 5, rows: 2}, {first: 6, last: 6, rows: 3}, {first: 7, last: 7, rows: 2}]}
      - name: j
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 3}, {first: 2, last: 2, rows: 4}, {first: 3, last: 3, rows: 2}]}
      - name: s
        type: string
        values: {nulls: 2, minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: a, rows: 3}, {value: ab, rows: 3}, {value: b, rows: 2}, {value: c, rows: 1}]}
      - name: v
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, runs: [{first: -3, last: -3, rows: 2}, {first: -2, last: -2, rows: 1}, {first: 0, last: 1, rows: 1}, {first: 4, last: 4, rows: 3}, {first: 7, last: 7, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 11, rows: 1}]}
    skew: {by: [k], "on": [["2"]]}
  tl-25f9de55a8:
    name: tl
    format: text
    rows: 1188
    bytes: 17120
    files: 1
    columns:
      - name: s
        type: string
        values: {nulls: 119, minWidth: 1, maxWidth: 2, maxCount: 268, complete: true, counts: [{value: a, rows: 268}, {value: ab, rows: 267}, {value: b, rows: 267}, {value: c, rows: 267}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 30, complete: true, runs: [{first: 1, last: 28, rows: 30}, {first: 29, last: 40, rows: 29}]}
      - name: v
        type: int
        values: {nulls: 119, minWidth: 1, maxWidth: 1, maxCount: 119, complete: true, runs: [{first: 1, last: 7, rows: 119}, {first: 8, last: 9, rows: 118}]}
      - name: k
        type: int
        values: {nulls: 59, minWidth: 1, maxWidth: 3, maxCount: 40, complete: true, runs: [{first: 1, last: 1, rows: 40}, {first: 2, last: 2, rows: 28}, {first: 3, last: 3, rows: 23}, {first: 4, last: 4, rows: 21}, {first: 5, last: 5, rows: 18}, {first: 6, last: 6, rows: 17}, {first: 7, last: 7, rows: 16}, {first: 8, last: 8, rows: 15}, {first: 9, last: 10, rows: 14}, {first: 11, last: 11, rows: 13}, {first: 12, last: 13, rows: 12}, {first: 14, last: 14, rows: 11}, {first: 15, last: 17, rows: 10}, {first: 18, last: 22, rows: 9}, {first: 23, last: 29, rows: 8}, {first: 30, last: 40, rows: 7}, {first: 41, last: 57, rows: 6}, {first: 58, last: 90, rows: 5}, {first: 91, last: 160, rows: 4}, {first: 161, last: 200, rows: 3}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 4, maxCount: 1, complete: true, runs: [{first: 1, last: 1188, rows: 1}]}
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
  plan-4e8101ee63: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 10 <- Map 9 (CUSTOM_SIMPLE_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 8 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 10 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
            Reducer 8 <- Map 7 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0:t1
                  alias: t1
                  columns: v, k
                  database: default
                  Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                  table: tl
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_46
                    Group By Operator
                      aggregations: count(v), max(v)
                      keys: k (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_3
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          VALUE._col0 _col1
                          VALUE._col1 _col2
                        key expressions: _col0 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col1 (type: bigint), _col2 (type: int)
                        auto parallelism: false
                        OperatorId: RS_4
                        outputname: Reducer 2
              Path -> Alias:
                <default.tl> [t1]
              Path -> Partition:
                <default.tl>
                  Partition
                    name: default.tl
            Map 7
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_1:t1
                  alias: t1
                  columns: v, k
                  database: default
                  Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                  table: tl
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_8
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_47
                    Group By Operator
                      aggregations: count(v), max(v)
                      keys: k (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_11
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                          VALUE._col0 _col1
                          VALUE._col1 _col2
                        key expressions: _col0 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col1 (type: bigint), _col2 (type: int)
                        auto parallelism: false
                        OperatorId: RS_12
                        outputname: Reducer 8
              Path -> Alias:
                <default.tl> [t1]
              Path -> Partition:
                <default.tl>
                  Partition
                    name: default.tl
            Map 9
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_1:$hdt$_1:t9
                  alias: t9
                  columns: k
                  database: default
                  Statistics: Num rows: 4 Data size: 1250 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_21
                  Select Operator
                    expressions: k (type: bigint)
                    columnExprMap:
                      BLOCK__OFFSET__INSIDE__FILE BLOCK__OFFSET__INSIDE__FILE
                      INPUT__FILE__NAME INPUT__FILE__NAME
                      ROW__ID ROW__ID
                      id id
                      j j
                      k k
                      s s
                      v v
                    outputColumnNames: k
                    Statistics: Num rows: 4 Data size: 1250 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_22
                    Group By Operator
                      aggregations: count(k)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_23
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                        null sort order:
                        sort order:
                        Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col0 (type: bigint)
                        auto parallelism: false
                        OperatorId: RS_24
                        outputname: Reducer 10
              Path -> Alias:
                <default.td> [t9]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Reducer 10
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_25
                  Filter Operator
                    predicate: _col0 is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_27
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                      key expressions: _col0 (type: bigint)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: bigint)
                      Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      auto parallelism: false
                      OperatorId: RS_30
                      outputname: Reducer 4
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), max(VALUE._col1)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 285 Data size: 85600 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_5
                  Filter Operator
                    predicate: (_col2 < 2) (type: boolean)
                    Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_6
                    Select Operator
                      expressions: _col1 (type: bigint), _col0 (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_7
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col1
                          VALUE._col0 _col0
                        key expressions: _col1 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        value expressions: _col0 (type: bigint)
                        auto parallelism: false
                        OperatorId: RS_16
                        outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:KEY.reducesinkkey0
                    _col2 1:VALUE._col0
                    _col3 1:KEY.reducesinkkey0
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 _col1 (type: int)
                    1 _col1 (type: int)
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Position of Big Table: 0
                  Statistics: Num rows: 104 Data size: 31386 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_49
                  Filter Operator
                    predicate: (not _col3 BETWEEN 0 AND 4) (type: boolean)
                    Statistics: Num rows: 93 Data size: 28066 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_19
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 UDFToLong(_col1)
                        VALUE._col0 _col0
                        VALUE._col1 _col1
                        VALUE._col2 _col2
                        VALUE._col3 _col3
                      key expressions: UDFToLong(_col1) (type: bigint)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: UDFToLong(_col1) (type: bigint)
                      Statistics: Num rows: 93 Data size: 28066 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col0 (type: bigint), _col1 (type: int), _col2 (type: bigint), _col3 (type: int)
                      auto parallelism: false
                      OperatorId: RS_29
                      outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col2 0:VALUE._col2
                    _col3 0:VALUE._col3
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 UDFToLong(_col1) (type: bigint)
                    1 _col0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Position of Big Table: 0
                  Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_50
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col3
                      KEY.reducesinkkey1 _col2
                      VALUE._col0 _col0
                      VALUE._col1 _col1
                    key expressions: _col3 (type: int), _col2 (type: bigint)
                    null sort order: az
                    sort order: +-
                    Map-reduce partition columns: _col3 (type: int)
                    Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col0 (type: bigint), _col1 (type: int)
                    auto parallelism: false
                    OperatorId: RS_32
                    outputname: Reducer 5
            Reducer 5
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: bigint), VALUE._col1 (type: int), KEY.reducesinkkey1 (type: bigint), KEY.reducesinkkey0 (type: int)
                  columnExprMap:
                    _col0 VALUE._col0
                    _col1 VALUE._col1
                    _col2 KEY.reducesinkkey1
                    _col3 KEY.reducesinkkey0
                    _col4 VALUE._col2
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_33
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: bigint, _col1: int, _col2: bigint, _col3: int
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2 DESC NULLS LAST
                        partition by: _col3
                        window functions:
                          window function definition
                            alias: rank_window_0
                            arguments: _col2
                            name: rank
                            window function: GenericUDAFRankEvaluator
                            window frame: ROWS PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: PTF_34
                    Select Operator
                      expressions: rank_window_0 (type: int), _col0 (type: bigint), _col1 (type: int), _col3 (type: int)
                      columnExprMap:
                        _col0 _col0
                        _col1 _col1
                        _col2 _col2
                        _col3 _col3
                        _col4 _col4
                        rank_window_0 rank_window_0
                      outputColumnNames: rank_window_0, _col0, _col1, _col3
                      Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_35
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col1
                          VALUE._col0 rank_window_0
                          VALUE._col1 _col0
                          VALUE._col3 _col3
                        key expressions: _col1 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: rank_window_0 (type: int), _col0 (type: bigint), _col3 (type: int)
                        auto parallelism: false
                        OperatorId: RS_36
                        outputname: Reducer 6
            Reducer 6
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: int), VALUE._col1 (type: bigint), KEY.reducesinkkey0 (type: int), VALUE._col3 (type: int)
                  columnExprMap:
                    _col0 VALUE._col0
                    _col1 VALUE._col1
                    _col2 KEY.reducesinkkey0
                    _col3 VALUE._col2
                    _col4 VALUE._col3
                    _col5 VALUE._col4
                  outputColumnNames: _col0, _col1, _col2, _col4
                  Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_37
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col1: bigint, _col2: int, _col4: int
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2 ASC NULLS FIRST
                        partition by: _col2
                        window functions:
                          window function definition
                            alias: sum_window_1
                            arguments: _col4
                            name: sum
                            window function: GenericUDAFSumLong
                            window frame: ROWS PRECEDING(MAX)~FOLLOWING(MAX)
                    Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: PTF_38
                    Select Operator
                      expressions: _col4 (type: int), _col1 (type: bigint), _col2 (type: int), _col0 (type: int), sum_window_1 (type: bigint)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4
                      Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_39
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10002
                        Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types int:bigint:int:int:bigint
                        GatherStats: false
                        OperatorId: FS_41
            Reducer 8
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), max(VALUE._col1)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 285 Data size: 85600 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_13
                  Filter Operator
                    predicate: (_col2 < 2) (type: boolean)
                    Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_14
                    Select Operator
                      expressions: _col1 (type: bigint), _col0 (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_15
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col1
                          VALUE._col0 _col0
                        key expressions: _col1 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
                        tag: 1
                        value expressions: _col0 (type: bigint)
                        auto parallelism: false
                        OperatorId: RS_17
                        outputname: Reducer 3
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-708fb920f1: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 6 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 9 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 9 <- Map 8 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count(v), max(v)
                      keys: k (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: bigint), _col2 (type: int)
              Execution mode: vectorized
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count(v), max(v)
                      keys: k (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 570 Data size: 171200 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: bigint), _col2 (type: int)
              Execution mode: vectorized
            Map 8
              Map Operator Tree:
                TableScan
                  alias: t9
                  Statistics: Num rows: 4 Data size: 1250 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: bigint)
                    outputColumnNames: k
                    Statistics: Num rows: 4 Data size: 1250 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count(k)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        sort order:
                        Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: bigint)
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), max(VALUE._col1)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 285 Data size: 85600 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (_col2 < 2) (type: boolean)
                    Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col1 (type: bigint), _col0 (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), max(VALUE._col1)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 285 Data size: 85600 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (_col2 < 2) (type: boolean)
                    Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col1 (type: bigint), _col0 (type: int)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 95 Data size: 28533 Basic stats: COMPLETE Column stats: NONE
                      Merge Join Operator
                        condition map:
                          Left Outer Join 0 to 1
                        keys:
                          0 _col1 (type: int)
                          1 _col1 (type: int)
                        outputColumnNames: _col0, _col1, _col2, _col3
                        Statistics: Num rows: 104 Data size: 31386 Basic stats: COMPLETE Column stats: NONE
                        Filter Operator
                          predicate: (not _col3 BETWEEN 0 AND 4) (type: boolean)
                          Statistics: Num rows: 93 Data size: 28066 Basic stats: COMPLETE Column stats: NONE
                          Reduce Output Operator
                            key expressions: UDFToLong(_col1) (type: bigint)
                            sort order: +
                            Map-reduce partition columns: UDFToLong(_col1) (type: bigint)
                            Statistics: Num rows: 93 Data size: 28066 Basic stats: COMPLETE Column stats: NONE
                            value expressions: _col0 (type: bigint), _col1 (type: int), _col2 (type: bigint), _col3 (type: int)
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 UDFToLong(_col1) (type: bigint)
                    1 _col0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col3 (type: int), _col2 (type: bigint)
                    sort order: +-
                    Map-reduce partition columns: _col3 (type: int)
                    Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: bigint), _col1 (type: int)
            Reducer 4
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: bigint), VALUE._col1 (type: int), KEY.reducesinkkey1 (type: bigint), KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: bigint, _col1: int, _col2: bigint, _col3: int
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2 DESC NULLS LAST
                        partition by: _col3
                        raw input shape:
                        window functions:
                          window function definition
                            alias: rank_window_0
                            arguments: _col2
                            name: rank
                            window function: GenericUDAFRankEvaluator
                            window frame: ROWS PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: rank_window_0 (type: int), _col0 (type: bigint), _col1 (type: int), _col3 (type: int)
                      outputColumnNames: rank_window_0, _col0, _col1, _col3
                      Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                        value expressions: rank_window_0 (type: int), _col0 (type: bigint), _col3 (type: int)
            Reducer 5
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: int), VALUE._col1 (type: bigint), KEY.reducesinkkey0 (type: int), VALUE._col3 (type: int)
                  outputColumnNames: _col0, _col1, _col2, _col4
                  Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col1: bigint, _col2: int, _col4: int
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2 ASC NULLS FIRST
                        partition by: _col2
                        raw input shape:
                        window functions:
                          window function definition
                            alias: sum_window_1
                            arguments: _col4
                            name: sum
                            window function: GenericUDAFSumLong
                            window frame: ROWS PRECEDING(MAX)~FOLLOWING(MAX)
                    Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col4 (type: int), _col1 (type: bigint), _col2 (type: int), _col0 (type: int), sum_window_1 (type: bigint)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4
                      Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 102 Data size: 30872 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 9
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: _col0 is not null (type: boolean)
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: bigint)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: bigint)
                      Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
