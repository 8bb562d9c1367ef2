# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: first-bucket-column-is-enough
hive: 3.1.3
fingerprint: dbe6f05f991e96aa
queries:
  - name: q1
    sql: |-
      SELECT t1.id AS c8, t1.k AS c9, count(t1.id) OVER (PARTITION BY t1.k ORDER BY t1.p DESC) AS c10
      FROM ta t1
      LEFT JOIN td t2 ON t1.k = t2.k
      CROSS JOIN (
        SELECT t3.k AS c4, count(DISTINCT t3.s) AS c5, count(DISTINCT t3.id) AS c6
        FROM td t3
        GROUP BY t3.k
      ) t7
      WHERE t2.k IS NULL
    tables: [ta-613ada9ed0, td-1d74f1b380]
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
        plan: plan-08fa6d2656
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "543"
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.optimize.bucketingsorting: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-7edd9da391
graphs:
  plan-7edd9da391: |
    Stage-1 tez, root
      Map 1 <- Map 3 (CUSTOM_EDGE), Reducer 4 (BROADCAST_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 4 <- Map 3 (SIMPLE_EDGE)
      Map 1: t1 > map join (left outer 0-1; small 1 from Map 3) > map join (inner 0-1; small 1 from Reducer 4)
      Map 3: t2
      Reducer 2
      Reducer 4
    Stage-0 fetch, after Stage-1
  plan-08fa6d2656: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (CUSTOM_SIMPLE_EDGE), Reducer 7 (CUSTOM_SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 7 <- Map 6 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t2
      Map 6: t3
      Reducer 2: merge join (left outer 0-1)
      Reducer 3: merge join (inner 0-1)
      Reducer 4
      Reducer 7
    Stage-0 fetch, after Stage-1
tables:
  ta-613ada9ed0:
    name: ta
    format: text
    rows: 20
    bytes: 276
    files: 9
    statistics: {numRows: 20, rawDataSize: 256, totalSize: 276, accurate: true}
    columns:
      - name: j
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 1, last: 1, rows: 6}, {first: 2, last: 2, rows: 7}, {first: 3, last: 3, rows: 5}]}
      - name: v
        type: decimal(7,2)
        values: {nulls: 4, minWidth: 4, maxWidth: 5, maxCount: 3, complete: true, counts: [{value: "-1.00", rows: 1}, {value: "-2.00", rows: 2}, {value: "-3.00", rows: 3}, {value: "0.00", rows: 1}, {value: "1.00", rows: 1}, {value: "2.00", rows: 3}, {value: "3.00", rows: 2}, {value: "7.00", rows: 1}, {value: "9.00", rows: 2}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: k
        type: string
        values: {nulls: 4, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 3}, {first: 2, last: 2, rows: 4}, {first: 3, last: 3, rows: 3}, {first: 4, last: 4, rows: 1}, {first: 5, last: 5, rows: 2}, {first: 6, last: 6, rows: 1}, {first: 7, last: 7, rows: 2}]}
      - name: s
        type: string
        values: {nulls: 1, minWidth: 0, maxWidth: 2, maxCount: 7, complete: true, counts: [{value: "", rows: 3}, {value: a, rows: 1}, {value: ab, rows: 3}, {value: b, rows: 5}, {value: c, rows: 7}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 8, complete: true, runs: [{first: 1, last: 1, rows: 8}, {first: 2, last: 2, rows: 4}, {first: 3, last: 3, rows: 8}]}
    partitions:
      - values: ["1"]
        rows: 8
        bytes: 112
        files: 3
        statistics: {numRows: 8, rawDataSize: 104, totalSize: 112, accurate: true}
      - values: ["2"]
        rows: 4
        bytes: 54
        files: 3
        statistics: {numRows: 4, rawDataSize: 50, totalSize: 54, accurate: true}
      - values: ["3"]
        rows: 8
        bytes: 110
        files: 3
        statistics: {numRows: 8, rawDataSize: 102, totalSize: 110, accurate: true}
    buckets: {count: 3, by: [k, j], sortedBy: [k, j]}
  td-1d74f1b380:
    name: td
    format: text
    rows: -1
    bytes: 288
    files: 6
    statistics: {numRows: 26, rawDataSize: 262, totalSize: 288, accurate: true}
    columns:
      - name: k
        type: bigint
      - name: id
        type: int
      - name: v
        type: int
      - name: s
        type: string
      - name: j
        type: int
    buckets: {count: 3, by: [k, j], sortedBy: [k, j]}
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
  plan-7edd9da391: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Map 3 (CUSTOM_EDGE), Reducer 4 (BROADCAST_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 4 <- Map 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 20 Data size: 256 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: id (type: int), k (type: string), p (type: int)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 20 Data size: 256 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Left Outer Join 0 to 1
                      keys:
                        0 UDFToDouble(_col1) (type: double)
                        1 UDFToDouble(_col0) (type: double)
                      outputColumnNames: _col0, _col1, _col2, _col3
                      input vertices:
                        1 Map 3
                      Statistics: Num rows: 28 Data size: 288 Basic stats: COMPLETE Column stats: NONE
                      HybridGraceHashJoin: true
                      Filter Operator
                        predicate: _col3 is null (type: boolean)
                        Statistics: Num rows: 14 Data size: 144 Basic stats: COMPLETE Column stats: NONE
                        Select Operator
                          expressions: _col0 (type: int), _col1 (type: string), _col2 (type: int)
                          outputColumnNames: _col0, _col1, _col2
                          Statistics: Num rows: 14 Data size: 144 Basic stats: COMPLETE Column stats: NONE
                          Map Join Operator
                            condition map:
                              Inner Join 0 to 1
                            keys:
                              0
                              1
                            outputColumnNames: _col0, _col1, _col2
                            input vertices:
                              1 Reducer 4
                            Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                            Reduce Output Operator
                              key expressions: _col1 (type: string), _col2 (type: int)
                              sort order: +-
                              Map-reduce partition columns: _col1 (type: string)
                              Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                              value expressions: _col0 (type: int)
              Execution mode: vectorized
            Map 3
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: bigint)
                    outputColumnNames: _col0
                    Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: UDFToDouble(_col0) (type: double)
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                      Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: bigint)
                  Select Operator
                    expressions: k (type: bigint)
                    outputColumnNames: k
                    Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      bucketGroup: true
                      keys: k (type: bigint)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: bigint)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: bigint)
                        Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: int), KEY.reducesinkkey0 (type: string), KEY.reducesinkkey1 (type: int)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col1: string, _col2: int
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2 DESC NULLS LAST
                        partition by: _col1
                        raw input shape:
                        window functions:
                          window function definition
                            alias: count_window_0
                            arguments: _col0
                            name: count
                            window function: GenericUDAFCountEvaluator
                            window frame: RANGE PRECEDING(MAX)~CURRENT
                    Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: string), count_window_0 (type: bigint)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 4
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 13 Data size: 131 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    Statistics: Num rows: 13 Data size: 131 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      sort order:
                      Statistics: Num rows: 13 Data size: 131 Basic stats: COMPLETE Column stats: NONE
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-08fa6d2656: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (CUSTOM_SIMPLE_EDGE), Reducer 7 (CUSTOM_SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 7 <- Map 6 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0:t1
                  alias: t1
                  columns: id, k
                  database: default
                  Statistics: Num rows: 20 Data size: 256 Basic stats: COMPLETE Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Select Operator
                    expressions: id (type: int), k (type: string), p (type: int)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 20 Data size: 256 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_1
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 UDFToDouble(_col1)
                        VALUE._col0 _col0
                        VALUE._col1 _col1
                        VALUE._col2 _col2
                      key expressions: UDFToDouble(_col1) (type: double)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col1) (type: double)
                      Statistics: Num rows: 20 Data size: 256 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col0 (type: int), _col1 (type: string), _col2 (type: int)
                      auto parallelism: true
                      OperatorId: RS_4
                      outputname: Reducer 2
              Path -> Alias:
                <default.ta/p=1> [t1]
                <default.ta/p=2> [t1]
                <default.ta/p=3> [t1]
              Path -> Partition:
                <default.ta/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.ta
                <default.ta/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.ta
                <default.ta/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.ta
            Map 5
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_1:t2
                  alias: t2
                  columns: k
                  database: default
                  Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Select Operator
                    expressions: k (type: bigint)
                    outputColumnNames: _col0
                    Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_3
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 UDFToDouble(_col0)
                        VALUE._col0 _col0
                      key expressions: UDFToDouble(_col0) (type: double)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                      Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col0 (type: bigint)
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
                  alias in EXPLAIN LOGICAL: $hdt$_1:t3
                  alias: t3
                  columns: k
                  database: default
                  Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_9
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
                    Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_10
                    Group By Operator
                      bucketGroup: true
                      keys: k (type: bigint)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_11
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                        key expressions: _col0 (type: bigint)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col0 (type: bigint)
                        Statistics: Num rows: 26 Data size: 262 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: true
                        OperatorId: RS_12
                        outputname: Reducer 7
              Path -> Alias:
                <default.td> [t3]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col2 0:VALUE._col2
                    _col3 1:VALUE._col0
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 UDFToDouble(_col1) (type: double)
                    1 UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Position of Big Table: 0
                  Statistics: Num rows: 28 Data size: 288 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_26
                  Filter Operator
                    predicate: _col3 is null (type: boolean)
                    Statistics: Num rows: 14 Data size: 144 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_7
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: string), _col2 (type: int)
                      columnExprMap:
                        _col0 _col0
                        _col1 _col1
                        _col2 _col2
                        _col3 _col3
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 14 Data size: 144 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_8
                      Reduce Output Operator
                        columnExprMap:
                          VALUE._col0 _col0
                          VALUE._col1 _col1
                          VALUE._col2 _col2
                        null sort order:
                        sort order:
                        Statistics: Num rows: 14 Data size: 144 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        value expressions: _col0 (type: int), _col1 (type: string), _col2 (type: int)
                        auto parallelism: false
                        OperatorId: RS_15
                        outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:VALUE._col0
                    _col1 0:VALUE._col1
                    _col2 0:VALUE._col2
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col0, _col1, _col2
                  Position of Big Table: 0
                  Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_27
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col1
                      KEY.reducesinkkey1 _col2
                      VALUE._col0 _col0
                    key expressions: _col1 (type: string), _col2 (type: int)
                    null sort order: az
                    sort order: +-
                    Map-reduce partition columns: _col1 (type: string)
                    Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col0 (type: int)
                    auto parallelism: true
                    OperatorId: RS_18
                    outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: int), KEY.reducesinkkey0 (type: string), KEY.reducesinkkey1 (type: int)
                  columnExprMap:
                    _col0 VALUE._col0
                    _col1 KEY.reducesinkkey0
                    _col2 KEY.reducesinkkey1
                    _col3 VALUE._col1
                    _col4 VALUE._col2
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_19
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col1: string, _col2: int
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2 DESC NULLS LAST
                        partition by: _col1
                        window functions:
                          window function definition
                            alias: count_window_0
                            arguments: _col0
                            name: count
                            window function: GenericUDAFCountEvaluator
                            window frame: RANGE PRECEDING(MAX)~CURRENT
                    Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: PTF_20
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: string), count_window_0 (type: bigint)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_21
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10002
                        Statistics: Num rows: 182 Data size: 3888 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types int:string:bigint
                        GatherStats: false
                        OperatorId: FS_23
            Reducer 7
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: bigint)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 13 Data size: 131 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_13
                  Select Operator
                    columnExprMap:
                      _col0 _col0
                    Statistics: Num rows: 13 Data size: 131 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_14
                    Reduce Output Operator
                      null sort order:
                      sort order:
                      Statistics: Num rows: 13 Data size: 131 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      auto parallelism: false
                      OperatorId: RS_16
                      outputname: Reducer 3
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
