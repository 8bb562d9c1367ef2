# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: bucket-join-behind-a-product
hive: 3.1.3
fingerprint: 90618e37d36944b9
queries:
  - name: q1
    sql: |-
      SELECT t1.k AS c3, t1.s AS c4, t1.v AS c5, t1.id AS c6, t1.p AS c7
      FROM tc t1
      WHERE t1.k NOT IN (SELECT t2.j FROM td t2)
      ORDER BY c3 DESC, c4, c7, c5 DESC, c6
      LIMIT 3
    tables: [tc-132e85143e, td-896ecd6205]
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
        plan: plan-b141f110f7
    cells:
      - settings:
          hive.execution.engine: tez
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "true"
          mapreduce.job.reduces: "2"
        plan: plan-fc9be95adc
graphs:
  plan-b141f110f7: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Reducer 6 (CUSTOM_SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 8 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 6 <- Map 5 (CUSTOM_SIMPLE_EDGE)
      Reducer 8 <- Map 7 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Map 7: t2
      Reducer 2: merge join (inner 0-1)
      Reducer 3: merge join (left outer 0-1)
      Reducer 4
      Reducer 6
      Reducer 8
    Stage-0 fetch, after Stage-1
  plan-fc9be95adc: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (XPROD_EDGE), Reducer 5 (XPROD_EDGE), Reducer 6 (XPROD_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 5 <- Map 4 (CUSTOM_SIMPLE_EDGE)
      Reducer 6 <- Map 4 (SIMPLE_EDGE)
      Map 1: t1
      Map 4: t2
      Reducer 2: merge join (inner 0-1) > map join (left outer 0-1; small 1 from Reducer 6)
      Reducer 3
      Reducer 5
      Reducer 6
    Stage-0 fetch, after Stage-1
tables:
  tc-132e85143e:
    name: tc
    format: orc
    rows: 6
    bytes: 1853
    files: 6
    columns:
      - name: s
        type: string
        values: {nulls: 1, minWidth: 0, maxWidth: 2, maxCount: 2, complete: true, counts: [{value: "", rows: 1}, {value: a, rows: 1}, {value: ab, rows: 2}, {value: c, rows: 1}]}
      - name: k
        type: bigint
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 2, last: 3, rows: 1}, {first: 6, last: 7, rows: 1}]}
      - name: j
        type: int
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 2, last: 2, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 6, rows: 1}]}
      - name: v
        type: int
        values: {nulls: 1, minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -3, last: -3, rows: 1}, {first: 0, last: 0, rows: 1}, {first: 7, last: 7, rows: 1}, {first: 8, last: 8, rows: 2}]}
    partitionColumns:
      - name: p
        type: string
        values: {minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 2, last: 2, rows: 3}, {first: 3, last: 3, rows: 2}]}
    partitions:
      - values: ["1"]
        rows: 1
        bytes: 438
        files: 2
      - values: ["2"]
        rows: 3
        bytes: 931
        files: 2
      - values: ["3"]
        rows: 2
        bytes: 484
        files: 2
    buckets: {count: 2, by: [k]}
  td-896ecd6205:
    name: td
    format: orc
    rows: 6
    bytes: 1025
    files: 2
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 6, rows: 1}]}
      - name: v
        type: double
        values: {minWidth: 3, maxWidth: 3, maxCount: 2, complete: true, counts: [{value: "1.0", rows: 1}, {value: "2.0", rows: 2}, {value: "4.0", rows: 2}, {value: "7.0", rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 4}]}
      - name: k
        type: bigint
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 4, last: 5, rows: 2}, {first: 7, last: 7, rows: 2}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 1, maxCount: 4, complete: true, counts: [{value: "", rows: 4}, {value: b, rows: 2}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 1, rows: 5}, {first: 2, last: 2, rows: 1}]}
    partitions:
      - values: ["1"]
        rows: 5
        bytes: 537
        files: 1
      - values: ["2"]
        rows: 1
        bytes: 488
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
  plan-b141f110f7: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Reducer 6 (CUSTOM_SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 8 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 6 <- Map 5 (CUSTOM_SIMPLE_EDGE)
            Reducer 8 <- Map 7 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:t1
                  alias: t1
                  columns: s, k, id, v
                  database: default
                  Statistics: Num rows: 44 Data size: 18530 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Select Operator
                    expressions: s (type: string), k (type: bigint), id (type: int), v (type: int), p (type: string)
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4
                    Statistics: Num rows: 44 Data size: 18530 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_1
                    Reduce Output Operator
                      columnExprMap:
                        VALUE._col0 _col0
                        VALUE._col1 _col1
                        VALUE._col2 _col2
                        VALUE._col3 _col3
                        VALUE._col4 _col4
                      null sort order:
                      sort order:
                      Statistics: Num rows: 44 Data size: 18530 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col0 (type: string), _col1 (type: bigint), _col2 (type: int), _col3 (type: int), _col4 (type: string)
                      auto parallelism: false
                      OperatorId: RS_14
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
            Map 5
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_1:t2
                  alias: t2
                  columns: j
                  database: default
                  Statistics: Num rows: 32 Data size: 10250 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Select Operator
                    expressions: j (type: int)
                    columnExprMap:
                      BLOCK__OFFSET__INSIDE__FILE BLOCK__OFFSET__INSIDE__FILE
                      INPUT__FILE__NAME INPUT__FILE__NAME
                      ROW__ID ROW__ID
                      id id
                      j j
                      k k
                      p p
                      s s
                      v v
                    outputColumnNames: j
                    Statistics: Num rows: 32 Data size: 10250 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_3
                    Group By Operator
                      aggregations: count(), count(j)
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_4
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                          VALUE._col1 _col1
                        null sort order:
                        sort order:
                        Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col0 (type: bigint), _col1 (type: bigint)
                        auto parallelism: false
                        OperatorId: RS_5
                        outputname: Reducer 6
              Path -> Alias:
                <default.td/p=1> [t2]
                <default.td/p=2> [t2]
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
            Map 7
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_2:t2
                  alias: t2
                  columns: j
                  database: default
                  Statistics: Num rows: 32 Data size: 10250 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_8
                  Group By Operator
                    keys: j (type: int)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 32 Data size: 10250 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_10
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 32 Data size: 10250 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      auto parallelism: false
                      OperatorId: RS_11
                      outputname: Reducer 8
              Path -> Alias:
                <default.td/p=1> [t2]
                <default.td/p=2> [t2]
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
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col2 0:VALUE._col2
                    _col3 0:VALUE._col3
                    _col4 0:VALUE._col4
                    _col5 1:VALUE._col0
                    _col6 1:VALUE._col1
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6
                  Position of Big Table: 0
                  Statistics: Num rows: 44 Data size: 19278 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_28
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col1
                      VALUE._col0 _col0
                      VALUE._col1 _col2
                      VALUE._col2 _col3
                      VALUE._col3 _col4
                      VALUE._col4 _col5
                      VALUE._col5 _col6
                    key expressions: _col1 (type: bigint)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col1 (type: bigint)
                    Statistics: Num rows: 44 Data size: 19278 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: string), _col2 (type: int), _col3 (type: int), _col4 (type: string), _col5 (type: bigint), _col6 (type: bigint)
                    auto parallelism: false
                    OperatorId: RS_17
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:KEY.reducesinkkey0
                    _col2 0:VALUE._col1
                    _col3 0:VALUE._col2
                    _col4 0:VALUE._col3
                    _col5 0:VALUE._col4
                    _col6 0:VALUE._col5
                    _col8 1:VALUE._col1
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 _col1 (type: bigint)
                    1 UDFToLong(_col0) (type: bigint)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col8
                  Position of Big Table: 0
                  Statistics: Num rows: 48 Data size: 21205 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_29
                  Filter Operator
                    predicate: ((_col5 = 0L) or (_col8 is null and _col1 is not null and (_col6 >= _col5))) (type: boolean)
                    Statistics: Num rows: 32 Data size: 14136 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_20
                    Select Operator
                      expressions: _col1 (type: bigint), _col0 (type: string), _col3 (type: int), _col2 (type: int), _col4 (type: string)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4
                      Statistics: Num rows: 32 Data size: 14136 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_21
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col0
                          KEY.reducesinkkey1 _col1
                          KEY.reducesinkkey2 _col4
                          KEY.reducesinkkey3 _col2
                          KEY.reducesinkkey4 _col3
                        key expressions: _col0 (type: bigint), _col1 (type: string), _col4 (type: string), _col2 (type: int), _col3 (type: int)
                        null sort order: zaaza
                        sort order: -++-+
                        Statistics: Num rows: 32 Data size: 14136 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        TopN: 3
                        TopN Hash Memory Usage: 0.1
                        auto parallelism: false
                        OperatorId: RS_22
                        outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey1 (type: string), KEY.reducesinkkey3 (type: int), KEY.reducesinkkey4 (type: int), KEY.reducesinkkey2 (type: string)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4
                  Statistics: Num rows: 32 Data size: 14136 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_23
                  Limit
                    Number of rows: 3
                    Statistics: Num rows: 3 Data size: 1323 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: LIM_24
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 3 Data size: 1323 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types bigint:string:int:int:string
                      GatherStats: false
                      OperatorId: FS_25
            Reducer 6
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), count(VALUE._col1)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_6
                  Reduce Output Operator
                    columnExprMap:
                      VALUE._col0 _col0
                      VALUE._col1 _col1
                    null sort order:
                    sort order:
                    Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: _col0 (type: bigint), _col1 (type: bigint)
                    auto parallelism: false
                    OperatorId: RS_15
                    outputname: Reducer 2
            Reducer 8
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 16 Data size: 5125 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_12
                  Select Operator
                    expressions: _col0 (type: int), true (type: boolean)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 16 Data size: 5125 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_13
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 UDFToLong(_col0)
                        VALUE._col1 true
                      key expressions: UDFToLong(_col0) (type: bigint)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: UDFToLong(_col0) (type: bigint)
                      Statistics: Num rows: 16 Data size: 5125 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col1 (type: boolean)
                      auto parallelism: false
                      OperatorId: RS_18
                      outputname: Reducer 3
      Stage: Stage-0
        Fetch Operator
          limit: 3
          Processor Tree:
            ListSink
  plan-fc9be95adc: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (XPROD_EDGE), Reducer 5 (XPROD_EDGE), Reducer 6 (XPROD_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 5 <- Map 4 (CUSTOM_SIMPLE_EDGE)
            Reducer 6 <- Map 4 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 44 Data size: 18530 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: s (type: string), k (type: bigint), id (type: int), v (type: int), p (type: string)
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4
                    Statistics: Num rows: 44 Data size: 18530 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      sort order:
                      Statistics: Num rows: 44 Data size: 18530 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: string), _col1 (type: bigint), _col2 (type: int), _col3 (type: int), _col4 (type: string)
              Execution mode: vectorized
            Map 4
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 32 Data size: 10250 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: j (type: int)
                    outputColumnNames: j
                    Statistics: Num rows: 32 Data size: 10250 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count(), count(j)
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        sort order:
                        Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: bigint), _col1 (type: bigint)
                  Group By Operator
                    keys: j (type: int)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 32 Data size: 10250 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 32 Data size: 10250 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0
                    1
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6
                  Statistics: Num rows: 44 Data size: 19278 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Left Outer Join 0 to 1
                    keys:
                      0 _col1 (type: bigint)
                      1 UDFToLong(_col0) (type: bigint)
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col8
                    input vertices:
                      1 Reducer 6
                    Statistics: Num rows: 48 Data size: 21205 Basic stats: COMPLETE Column stats: NONE
                    HybridGraceHashJoin: true
                    Filter Operator
                      predicate: ((_col5 = 0L) or (_col8 is null and _col1 is not null and (_col6 >= _col5))) (type: boolean)
                      Statistics: Num rows: 32 Data size: 14136 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col1 (type: bigint), _col0 (type: string), _col3 (type: int), _col2 (type: int), _col4 (type: string)
                        outputColumnNames: _col0, _col1, _col2, _col3, _col4
                        Statistics: Num rows: 32 Data size: 14136 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: bigint), _col1 (type: string), _col4 (type: string), _col2 (type: int), _col3 (type: int)
                          sort order: -++-+
                          Statistics: Num rows: 32 Data size: 14136 Basic stats: COMPLETE Column stats: NONE
                          TopN Hash Memory Usage: 0.1
            Reducer 3
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey1 (type: string), KEY.reducesinkkey3 (type: int), KEY.reducesinkkey4 (type: int), KEY.reducesinkkey2 (type: string)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4
                  Statistics: Num rows: 32 Data size: 14136 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 3
                    Statistics: Num rows: 3 Data size: 1323 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 3 Data size: 1323 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 5
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), count(VALUE._col1)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 16 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: bigint), _col1 (type: bigint)
            Reducer 6
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 16 Data size: 5125 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), true (type: boolean)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 16 Data size: 5125 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: UDFToLong(_col0) (type: bigint)
                      sort order: +
                      Map-reduce partition columns: UDFToLong(_col0) (type: bigint)
                      Statistics: Num rows: 16 Data size: 5125 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col1 (type: boolean)
      Stage: Stage-0
        Fetch Operator
          limit: 3
          Processor Tree:
            ListSink
