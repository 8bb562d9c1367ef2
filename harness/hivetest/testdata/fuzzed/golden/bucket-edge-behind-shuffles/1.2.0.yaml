# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: bucket-edge-behind-shuffles
hive: 1.2.0
fingerprint: 77de0b94579124a5
queries:
  - name: q1
    sql: |-
      WITH shared AS (
        SELECT t1.id AS c2, t1.k AS c3, dense_rank() OVER (PARTITION BY t1.j ORDER BY t1.id) AS c4
        FROM tc t1
        WHERE t1.k >= 1
        ORDER BY c3 DESC, c2, c4
        LIMIT 10
      )
      SELECT count(t14.c13) AS c15, sum(t14.c11) AS c16, sum(DISTINCT t9.c8) AS c17
      FROM (
        SELECT t5.c4 AS c6, t5.c3 AS c7, t5.c2 AS c8
        FROM shared t5
        ORDER BY c7, c6, c8
        LIMIT 1
      ) t9
      RIGHT JOIN (
        SELECT t10.c4 AS c11, t10.c2 AS c12, t10.c3 AS c13
        FROM shared t10
        WHERE (t10.c4 <> 1 OR t10.c2 <> 1)
      ) t14 ON t9.c7 = t14.c13
      WHERE t14.c13 < 1
    tables: [tc-ca33a5c130]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-09997bd980
    cells:
      - settings:
          hive.convert.join.bucket.mapjoin.tez: "true"
          hive.execution.engine: tez
        plan: plan-d84cbbd4dc
graphs:
  plan-09997bd980: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE), Reducer 9 (SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
      Reducer 8 <- Map 7 (SIMPLE_EDGE)
      Reducer 9 <- Reducer 8 (SIMPLE_EDGE)
      Map 1: t1
      Map 7: t1
      Reducer 2
      Reducer 3
      Reducer 4
      Reducer 5: merge join (right outer 0-1)
      Reducer 6
      Reducer 8
      Reducer 9
    Stage-0 fetch, after Stage-1
  plan-d84cbbd4dc: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 6 <- Map 5 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 4 (CUSTOM_EDGE), Reducer 6 (SIMPLE_EDGE)
      Reducer 8 <- Reducer 7 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t1
      Reducer 2
      Reducer 3
      Reducer 4
      Reducer 6
      Reducer 7: map join (right outer 0-1; small 0 from Reducer 4)
      Reducer 8
    Stage-0 fetch, after Stage-1
tables:
  tc-ca33a5c130:
    name: tc
    format: text
    rows: 16
    bytes: 201
    files: 4
    statistics: {numRows: 16, rawDataSize: 185, totalSize: 201, accurate: true}
    columns:
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 6, complete: true, runs: [{first: 1, last: 1, rows: 5}, {first: 2, last: 2, rows: 6}, {first: 3, last: 3, rows: 5}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 7, complete: true, counts: [{value: "", rows: 7}, {value: a, rows: 1}, {value: ab, rows: 5}, {value: b, rows: 2}, {value: c, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 16, rows: 1}]}
      - name: v
        type: double
        values: {minWidth: 3, maxWidth: 4, maxCount: 3, complete: true, counts: [{value: "-1.0", rows: 1}, {value: "-2.0", rows: 1}, {value: "-3.0", rows: 2}, {value: "0.0", rows: 2}, {value: "2.0", rows: 1}, {value: "3.0", rows: 1}, {value: "4.0", rows: 1}, {value: "6.0", rows: 1}, {value: "7.0", rows: 2}, {value: "8.0", rows: 1}, {value: "9.0", rows: 3}]}
      - name: k
        type: bigint
        values: {minWidth: 1, maxWidth: 1, maxCount: 9, complete: true, runs: [{first: 0, last: 0, rows: 1}, {first: 1, last: 1, rows: 3}, {first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 9}, {first: 4, last: 4, rows: 1}, {first: 6, last: 6, rows: 1}]}
    buckets: {count: 4, by: [k, j], sortedBy: [k, j]}
    columnStatistics: true
defaults:
  hive.auto.convert.join: "true"
  hive.auto.convert.join.noconditionaltask: "true"
  hive.auto.convert.join.noconditionaltask.size: "10000000"
  hive.auto.convert.join.use.nonstaged: "false"
  hive.auto.convert.sortmerge.join: "false"
  hive.auto.convert.sortmerge.join.bigtable.selection.policy: org.apache.hadoop.hive.ql.optimizer.AvgPartitionSizeBasedBigTableSelectorForAutoSMJ
  hive.auto.convert.sortmerge.join.to.mapjoin: "false"
  hive.cbo.costmodel.extended: "false"
  hive.cbo.enable: "true"
  hive.cbo.returnpath.hiveop: "false"
  hive.compute.query.using.stats: "false"
  hive.convert.join.bucket.mapjoin.tez: "false"
  hive.exec.check.crossproducts: "true"
  hive.exec.compress.intermediate: "false"
  hive.exec.reducers.bytes.per.reducer: "256000000"
  hive.exec.reducers.max: "1009"
  hive.execution.engine: mr
  hive.fetch.task.aggr: "false"
  hive.fetch.task.conversion: more
  hive.fetch.task.conversion.threshold: "1073741824"
  hive.groupby.orderby.position.alias: "false"
  hive.groupby.skewindata: "false"
  hive.hashtable.loadfactor: "0.75"
  hive.ignore.mapjoin.hint: "true"
  hive.in.test: "false"
  hive.input.format: org.apache.hadoop.hive.ql.io.CombineHiveInputFormat
  hive.limit.optimize.enable: "false"
  hive.limit.pushdown.memory.usage: "-1.0"
  hive.map.aggr: "true"
  hive.map.aggr.hash.force.flush.memory.threshold: "0.9"
  hive.map.aggr.hash.percentmemory: "0.5"
  hive.map.groupby.sorted: "false"
  hive.mapjoin.hybridgrace.hashtable: "true"
  hive.mapjoin.optimized.hashtable: "true"
  hive.mapjoin.smalltable.filesize: "25000000"
  hive.mapred.mode: nonstrict
  hive.merge.mapredfiles: "false"
  hive.merge.smallfiles.avgsize: "16000000"
  hive.merge.tezfiles: "false"
  hive.multi.insert.move.tasks.share.dependencies: "false"
  hive.optimize.bucketmapjoin: "false"
  hive.optimize.bucketmapjoin.sortedmerge: "false"
  hive.optimize.constant.propagation: "true"
  hive.optimize.correlation: "false"
  hive.optimize.distinct.rewrite: "true"
  hive.optimize.index.filter: "false"
  hive.optimize.index.groupby: "false"
  hive.optimize.listbucketing: "false"
  hive.optimize.metadataonly: "true"
  hive.optimize.ppd: "true"
  hive.optimize.reducededuplication: "true"
  hive.optimize.reducededuplication.min.reducer: "4"
  hive.optimize.remove.identity.project: "true"
  hive.optimize.skewjoin: "false"
  hive.optimize.skewjoin.compiletime: "false"
  hive.optimize.sort.dynamic.partition: "false"
  hive.optimize.union.remove: "false"
  hive.outerjoin.supports.filters: "true"
  hive.ppd.recognizetransivity: "true"
  hive.ppd.remove.duplicatefilters: "true"
  hive.skewjoin.key: "100000"
  hive.stageid.rearrange: none
  hive.stats.autogather: "true"
  hive.stats.deserialization.factor: "1.0"
  hive.stats.fetch.column.stats: "false"
  hive.stats.fetch.partition.stats: "true"
  hive.stats.join.factor: "1.1"
  hive.stats.list.num.entries: "10"
  hive.stats.map.num.entries: "10"
  hive.stats.max.variable.length: "100"
  hive.support.quoted.identifiers: column
  hive.tez.container.size: "-1"
  hive.tez.dynamic.partition.pruning: "true"
  hive.tez.dynamic.partition.pruning.max.data.size: "104857600"
  hive.vectorized.execution.enabled: "false"
  hive.vectorized.execution.mapjoin.native.enabled: "true"
  hive.vectorized.execution.mapjoin.native.fast.hashtable.enabled: "false"
  mapred.max.split.size: "256000000"
  mapred.reduce.tasks: "-1"
  mapreduce.framework.name: local
  mapreduce.input.fileinputformat.split.maxsize: "256000000"
  mapreduce.job.reduces: "-1"
  mapreduce.map.memory.mb: "1024"
explains:
  plan-09997bd980: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE), Reducer 9 (SIMPLE_EDGE)
            Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
            Reducer 8 <- Map 7 (SIMPLE_EDGE)
            Reducer 9 <- Reducer 8 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 16 Data size: 185 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: (k >= 1) (type: boolean)
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: j (type: int), id (type: int)
                      sort order: ++
                      Map-reduce partition columns: j (type: int)
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: k (type: bigint)
                      auto parallelism: true
              Path -> Alias:
                <default.tc> [t1]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 7
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 16 Data size: 185 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: (k >= 1) (type: boolean)
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: j (type: int), id (type: int)
                      sort order: ++
                      Map-reduce partition columns: j (type: int)
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: k (type: bigint)
                      auto parallelism: true
              Path -> Alias:
                <default.tc> [t1]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Reducer 2
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int), KEY.reducesinkkey1 (type: int), VALUE._col2 (type: bigint)
                  outputColumnNames: _col0, _col2, _col4
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col2: int, _col4: bigint
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2
                        partition by: _col0
                        raw input shape:
                        window functions:
                          window function definition
                            alias: dense_rank_window_0
                            arguments: _col2
                            name: dense_rank
                            window function: GenericUDAFDenseRankEvaluator
                            window frame: PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col2 (type: int), _col4 (type: bigint), dense_rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: bigint), _col0 (type: int), _col2 (type: int)
                        sort order: -++
                        Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: false
            Reducer 3
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: int), KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey2 (type: int)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 10
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col2 (type: int), _col1 (type: bigint), _col0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: bigint), _col0 (type: int), _col2 (type: int)
                        sort order: +++
                        Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: false
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey2 (type: int)
                  outputColumnNames: _col1, _col2
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 1
                    Statistics: Num rows: 1 Data size: 11 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: (_col1 < 1) (type: boolean)
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: bigint)
                        sort order: +
                        Map-reduce partition columns: _col1 (type: bigint)
                        Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                        tag: 0
                        value expressions: _col2 (type: int)
                        auto parallelism: true
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Right Outer Join0 to 1
                  keys:
                    0 _col1 (type: bigint)
                    1 _col2 (type: bigint)
                  outputColumnNames: _col2, _col3, _col5
                  Position of Big Table: 0
                  Statistics: Num rows: 3 Data size: 37 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col2 (type: int), _col5 (type: bigint), _col3 (type: int)
                    outputColumnNames: _col2, _col5, _col3
                    Statistics: Num rows: 3 Data size: 37 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count(_col5), sum(_col3), sum(DISTINCT _col2)
                      keys: _col2 (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 3 Data size: 37 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Statistics: Num rows: 3 Data size: 37 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col1 (type: bigint), _col2 (type: bigint)
                        auto parallelism: false
            Reducer 6
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), sum(VALUE._col1), sum(DISTINCT KEY._col0:0._col0)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 32 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10001
                    Statistics: Num rows: 1 Data size: 32 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.TextInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types bigint:bigint:bigint
                    GatherStats: false
            Reducer 8
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int), KEY.reducesinkkey1 (type: int), VALUE._col2 (type: bigint)
                  outputColumnNames: _col0, _col2, _col4
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col2: int, _col4: bigint
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2
                        partition by: _col0
                        raw input shape:
                        window functions:
                          window function definition
                            alias: dense_rank_window_0
                            arguments: _col2
                            name: dense_rank
                            window function: GenericUDAFDenseRankEvaluator
                            window frame: PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col2 (type: int), _col4 (type: bigint), dense_rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: bigint), _col0 (type: int), _col2 (type: int)
                        sort order: -++
                        Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: false
            Reducer 9
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: int), KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey2 (type: int)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 10
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: (((_col2 <> 1) or (_col0 <> 1)) and (_col1 < 1)) (type: boolean)
                      Statistics: Num rows: 3 Data size: 34 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col2 (type: int), _col1 (type: bigint)
                        outputColumnNames: _col0, _col2
                        Statistics: Num rows: 3 Data size: 34 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col2 (type: bigint)
                          sort order: +
                          Map-reduce partition columns: _col2 (type: bigint)
                          Statistics: Num rows: 3 Data size: 34 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          value expressions: _col0 (type: int)
                          auto parallelism: true
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-d84cbbd4dc: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 6 <- Map 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 4 (CUSTOM_EDGE), Reducer 6 (SIMPLE_EDGE)
            Reducer 8 <- Reducer 7 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 16 Data size: 185 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (k >= 1) (type: boolean)
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: j (type: int), id (type: int)
                      sort order: ++
                      Map-reduce partition columns: j (type: int)
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      value expressions: k (type: bigint)
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 16 Data size: 185 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (k >= 1) (type: boolean)
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: j (type: int), id (type: int)
                      sort order: ++
                      Map-reduce partition columns: j (type: int)
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      value expressions: k (type: bigint)
            Reducer 2
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int), KEY.reducesinkkey1 (type: int), VALUE._col2 (type: bigint)
                  outputColumnNames: _col0, _col2, _col4
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col2: int, _col4: bigint
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2
                        partition by: _col0
                        raw input shape:
                        window functions:
                          window function definition
                            alias: dense_rank_window_0
                            arguments: _col2
                            name: dense_rank
                            window function: GenericUDAFDenseRankEvaluator
                            window frame: PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col2 (type: int), _col4 (type: bigint), dense_rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: bigint), _col0 (type: int), _col2 (type: int)
                        sort order: -++
                        Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: int), KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey2 (type: int)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 10
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col2 (type: int), _col1 (type: bigint), _col0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: bigint), _col0 (type: int), _col2 (type: int)
                        sort order: +++
                        Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey2 (type: int)
                  outputColumnNames: _col1, _col2
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 1
                    Statistics: Num rows: 1 Data size: 11 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: (_col1 < 1) (type: boolean)
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: bigint)
                        sort order: +
                        Map-reduce partition columns: _col1 (type: bigint)
                        Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                        value expressions: _col2 (type: int)
            Reducer 6
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int), KEY.reducesinkkey1 (type: int), VALUE._col2 (type: bigint)
                  outputColumnNames: _col0, _col2, _col4
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col2: int, _col4: bigint
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col2
                        partition by: _col0
                        raw input shape:
                        window functions:
                          window function definition
                            alias: dense_rank_window_0
                            arguments: _col2
                            name: dense_rank
                            window function: GenericUDAFDenseRankEvaluator
                            window frame: PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col2 (type: int), _col4 (type: bigint), dense_rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: bigint), _col0 (type: int), _col2 (type: int)
                        sort order: -++
                        Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
            Reducer 7
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: int), KEY.reducesinkkey0 (type: bigint), KEY.reducesinkkey2 (type: int)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 10
                    Statistics: Num rows: 5 Data size: 57 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: (((_col2 <> 1) or (_col0 <> 1)) and (_col1 < 1)) (type: boolean)
                      Statistics: Num rows: 3 Data size: 34 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col2 (type: int), _col1 (type: bigint)
                        outputColumnNames: _col0, _col2
                        Statistics: Num rows: 3 Data size: 34 Basic stats: COMPLETE Column stats: NONE
                        Map Join Operator
                          condition map:
                            Right Outer Join0 to 1
                          keys:
                            0 _col1 (type: bigint)
                            1 _col2 (type: bigint)
                          outputColumnNames: _col2, _col3, _col5
                          input vertices:
                            0 Reducer 4
                          Statistics: Num rows: 3 Data size: 37 Basic stats: COMPLETE Column stats: NONE
                          HybridGraceHashJoin: true
                          Select Operator
                            expressions: _col2 (type: int), _col5 (type: bigint), _col3 (type: int)
                            outputColumnNames: _col2, _col5, _col3
                            Statistics: Num rows: 3 Data size: 37 Basic stats: COMPLETE Column stats: NONE
                            Group By Operator
                              aggregations: count(_col5), sum(_col3), sum(DISTINCT _col2)
                              keys: _col2 (type: int)
                              mode: hash
                              outputColumnNames: _col0, _col1, _col2, _col3
                              Statistics: Num rows: 3 Data size: 37 Basic stats: COMPLETE Column stats: NONE
                              Reduce Output Operator
                                key expressions: _col0 (type: int)
                                sort order: +
                                Statistics: Num rows: 3 Data size: 37 Basic stats: COMPLETE Column stats: NONE
                                value expressions: _col1 (type: bigint), _col2 (type: bigint)
            Reducer 8
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), sum(VALUE._col1), sum(DISTINCT KEY._col0:0._col0)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 32 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 1 Data size: 32 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.TextInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
