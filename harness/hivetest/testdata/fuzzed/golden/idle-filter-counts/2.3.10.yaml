# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: idle-filter-counts
hive: 2.3.10
fingerprint: 0702b97694943932
queries:
  - name: q1
    sql: |-
      SELECT t8.c7 AS c9, CASE WHEN t1.id = 2 THEN t1.id ELSE 3 END AS c10, t1.k AS c11
      FROM tl t1
      CROSS JOIN (
        SELECT DISTINCT t6.c4 AS c7
        FROM (
          SELECT t2.k AS c4, sum(DISTINCT t2.id) AS c5
          FROM tb t2
          WHERE EXISTS (SELECT 1 FROM tb t3 WHERE t3.k = t2.k)
          GROUP BY t2.k
          ORDER BY c4, c5 DESC
        ) t6
        ORDER BY c7 DESC
        LIMIT 1
      ) t8
    tables: [tl-2ddcc95acb, tb-01da631a8b]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.groupby.skewindata: "true"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-6b10caa0be
    cells:
      - settings:
          hive.execution.engine: tez
          hive.groupby.skewindata: "true"
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-32ada3845c
graphs:
  plan-6b10caa0be: |
    Stage-1 tez, root
      Reducer 10 <- Reducer 9 (SIMPLE_EDGE)
      Reducer 12 <- Map 11 (SIMPLE_EDGE)
      Reducer 13 <- Reducer 12 (SIMPLE_EDGE)
      Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Reducer 10 (CUSTOM_SIMPLE_EDGE)
      Reducer 4 <- Map 3 (SIMPLE_EDGE), Reducer 13 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
      Reducer 8 <- Reducer 7 (SIMPLE_EDGE)
      Reducer 9 <- Reducer 8 (SIMPLE_EDGE)
      Map 1: t1
      Map 3: t2
      Map 11: t3
      Reducer 2: merge join (inner 0-1)
      Reducer 4: merge join (inner 0-1)
      Reducer 5
      Reducer 6
      Reducer 7
      Reducer 8
      Reducer 9
      Reducer 10
      Reducer 12
      Reducer 13
    Stage-0 fetch, after Stage-1
  plan-32ada3845c: |
    Stage-1 tez, root
      Map 1 <- Reducer 8 (BROADCAST_EDGE)
      Map 2 <- Reducer 11 (BROADCAST_EDGE)
      Reducer 10 <- Map 9 (SIMPLE_EDGE)
      Reducer 11 <- Reducer 10 (SIMPLE_EDGE)
      Reducer 3 <- Map 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
      Reducer 8 <- Reducer 7 (SIMPLE_EDGE)
      Map 1: t1 > map join (inner 0-1; small 1 from Reducer 8)
      Map 2: t2 > map join (inner 0-1; small 1 from Reducer 11)
      Map 9: t3
      Reducer 3
      Reducer 4
      Reducer 5
      Reducer 6
      Reducer 7
      Reducer 8
      Reducer 10
      Reducer 11
    Stage-0 fetch, after Stage-1
tables:
  tb-01da631a8b:
    name: tb
    format: parquet
    rows: 6
    bytes: 1471
    files: 3
    statistics: {numRows: 6, rawDataSize: 553, totalSize: 1471, accurate: true}
    columns:
      - name: j
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 1}]}
      - name: v
        type: bigint
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: -3, last: -3, rows: 1}, {first: -1, last: -1, rows: 1}, {first: 1, last: 1, rows: 1}, {first: 3, last: 4, rows: 1}, {first: 8, last: 8, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 6, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 1}, {value: a, rows: 3}, {value: ab, rows: 1}, {value: c, rows: 1}]}
      - name: k
        type: string
        values: {minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 2, last: 2, rows: 4}, {first: 4, last: 4, rows: 1}]}
    buckets: {count: 3, by: [k]}
  tl-2ddcc95acb:
    name: tl
    format: text
    rows: 1348
    bytes: 19583
    files: 2
    columns:
      - name: k
        type: int
        values: {nulls: 67, minWidth: 1, maxWidth: 3, maxCount: 45, complete: true, runs: [{first: 1, last: 1, rows: 45}, {first: 2, last: 2, rows: 32}, {first: 3, last: 3, rows: 26}, {first: 4, last: 4, rows: 23}, {first: 5, last: 5, rows: 21}, {first: 6, last: 6, rows: 19}, {first: 7, last: 7, rows: 18}, {first: 8, last: 8, rows: 17}, {first: 9, last: 9, rows: 16}, {first: 10, last: 10, rows: 15}, {first: 11, last: 12, rows: 14}, {first: 13, last: 15, rows: 13}, {first: 16, last: 18, rows: 12}, {first: 19, last: 22, rows: 10}, {first: 23, last: 28, rows: 9}, {first: 29, last: 37, rows: 8}, {first: 38, last: 51, rows: 7}, {first: 52, last: 73, rows: 6}, {first: 74, last: 115, rows: 5}, {first: 116, last: 200, rows: 4}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 4, maxCount: 1, complete: true, runs: [{first: 1, last: 1348, rows: 1}]}
      - name: v
        type: int
        values: {nulls: 135, minWidth: 1, maxWidth: 1, maxCount: 135, complete: true, runs: [{first: 1, last: 7, rows: 135}, {first: 8, last: 9, rows: 134}]}
      - name: s
        type: string
        values: {nulls: 135, minWidth: 1, maxWidth: 2, maxCount: 304, complete: true, counts: [{value: a, rows: 304}, {value: ab, rows: 303}, {value: b, rows: 303}, {value: c, rows: 303}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 34, complete: true, runs: [{first: 1, last: 28, rows: 34}, {first: 29, last: 40, rows: 33}]}
defaults:
  hive.auto.convert.join: "true"
  hive.auto.convert.join.hashtable.max.entries: "40000000"
  hive.auto.convert.join.noconditionaltask: "true"
  hive.auto.convert.join.noconditionaltask.size: "10000000"
  hive.auto.convert.join.use.nonstaged: "false"
  hive.auto.convert.sortmerge.join: "false"
  hive.auto.convert.sortmerge.join.bigtable.selection.policy: org.apache.hadoop.hive.ql.optimizer.AvgPartitionSizeBasedBigTableSelectorForAutoSMJ
  hive.auto.convert.sortmerge.join.reduce.side: "true"
  hive.auto.convert.sortmerge.join.to.mapjoin: "false"
  hive.cbo.costmodel.extended: "false"
  hive.cbo.enable: "true"
  hive.cbo.returnpath.hiveop: "false"
  hive.compute.query.using.stats: "true"
  hive.convert.join.bucket.mapjoin.tez: "false"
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
  hive.optimize.cte.materialize.threshold: "-1"
  hive.optimize.distinct.rewrite: "true"
  hive.optimize.dynamic.partition.hashjoin: "false"
  hive.optimize.filter.stats.reduction: "false"
  hive.optimize.index.filter: "false"
  hive.optimize.index.groupby: "false"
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
  hive.optimize.skewjoin: "false"
  hive.optimize.skewjoin.compiletime: "false"
  hive.optimize.sort.dynamic.partition: "false"
  hive.optimize.union.remove: "false"
  hive.order.columnalignment: "true"
  hive.orderby.position.alias: "true"
  hive.ppd.recognizetransivity: "true"
  hive.ppd.remove.duplicatefilters: "true"
  hive.skewjoin.key: "100000"
  hive.stageid.rearrange: none
  hive.stats.autogather: "true"
  hive.stats.column.autogather: "false"
  hive.stats.deserialization.factor: "1.0"
  hive.stats.fetch.column.stats: "false"
  hive.stats.fetch.partition.stats: "true"
  hive.stats.filter.in.factor: "1.0"
  hive.stats.join.factor: "1.1"
  hive.stats.list.num.entries: "10"
  hive.stats.map.num.entries: "10"
  hive.stats.max.variable.length: "100"
  hive.strict.checks.cartesian.product: "true"
  hive.strict.checks.large.query: "false"
  hive.strict.checks.type.safety: "true"
  hive.support.quoted.identifiers: column
  hive.tez.bigtable.minsize.semijoin.reduction: "1000000"
  hive.tez.container.size: "-1"
  hive.tez.dynamic.partition.pruning: "true"
  hive.tez.dynamic.partition.pruning.max.data.size: "104857600"
  hive.tez.dynamic.semijoin.reduction: "true"
  hive.transpose.aggr.join: "false"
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
  plan-6b10caa0be: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 10 <- Reducer 9 (SIMPLE_EDGE)
            Reducer 12 <- Map 11 (SIMPLE_EDGE)
            Reducer 13 <- Reducer 12 (SIMPLE_EDGE)
            Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Reducer 10 (CUSTOM_SIMPLE_EDGE)
            Reducer 4 <- Map 3 (SIMPLE_EDGE), Reducer 13 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
            Reducer 8 <- Reducer 7 (SIMPLE_EDGE)
            Reducer 9 <- Reducer 8 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 2447 Data size: 19583 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Select Operator
                    expressions: k (type: int), id (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 2447 Data size: 19583 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      null sort order:
                      sort order:
                      Statistics: Num rows: 2447 Data size: 19583 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col0 (type: int), _col1 (type: int)
                      auto parallelism: false
              Path -> Alias:
                <default.tl> [t1]
              Path -> Partition:
                <default.tl>
                  Partition
                    name: default.tl
            Map 11
              Map Operator Tree:
                TableScan
                  alias: t3
                  Statistics: Num rows: 6 Data size: 553 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: (k = k) (type: boolean)
                    Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      keys: k (type: string)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: string)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: rand() (type: double)
                        Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: true
              Path -> Alias:
                <default.tb> [t3]
              Path -> Partition:
                <default.tb>
                  Partition
                    name: default.tb
            Map 3
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 6 Data size: 553 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Select Operator
                    expressions: id (type: int), k (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 6 Data size: 553 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col1 (type: string)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col1 (type: string)
                      Statistics: Num rows: 6 Data size: 553 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col0 (type: int)
                      auto parallelism: true
              Path -> Alias:
                <default.tb> [t2]
              Path -> Partition:
                <default.tb>
                  Partition
                    name: default.tb
            Reducer 10
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: string)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 1
                    Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      null sort order:
                      sort order:
                      Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col0 (type: string)
                      auto parallelism: false
            Reducer 12
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: partials
                  outputColumnNames: _col0
                  Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: string)
                    Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    auto parallelism: true
            Reducer 13
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: final
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: string)
                    Statistics: Num rows: 1 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    auto parallelism: true
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0
                    1
                  outputColumnNames: _col0, _col1, _col2
                  Position of Big Table: 0
                  Statistics: Num rows: 2447 Data size: 269177 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col2 (type: string), CASE WHEN ((_col1 = 2)) THEN (_col1) ELSE (3) END (type: int), _col0 (type: int)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 2447 Data size: 269177 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 2447 Data size: 269177 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types string:int:int
                      GatherStats: false
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col1 (type: string)
                    1 _col0 (type: string)
                  outputColumnNames: _col0, _col1
                  Position of Big Table: 0
                  Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: string), _col0 (type: int)
                    outputColumnNames: _col1, _col0
                    Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: sum(DISTINCT _col0)
                      keys: _col1 (type: string), _col0 (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: string), _col1 (type: int)
                        null sort order: aa
                        sort order: ++
                        Map-reduce partition columns: _col0 (type: string)
                        Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: true
            Reducer 5
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col1:0._col0)
                  keys: KEY._col0 (type: string)
                  mode: partials
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: string)
                    Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col1 (type: bigint)
                    auto parallelism: true
            Reducer 6
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0)
                  keys: KEY._col0 (type: string)
                  mode: final
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string), _col1 (type: bigint)
                    null sort order: az
                    sort order: +-
                    Map-reduce partition columns: rand() (type: double)
                    Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    auto parallelism: false
            Reducer 7
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: string)
                  outputColumnNames: _col0
                  Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: string)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: string)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: rand() (type: double)
                      Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      auto parallelism: true
            Reducer 8
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: partials
                  outputColumnNames: _col0
                  Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: string)
                    Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    auto parallelism: true
            Reducer 9
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: final
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    null sort order: z
                    sort order: -
                    Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    TopN: 1
                    TopN Hash Memory Usage: 0.1
                    auto parallelism: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-32ada3845c: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Reducer 8 (BROADCAST_EDGE)
            Map 2 <- Reducer 11 (BROADCAST_EDGE)
            Reducer 10 <- Map 9 (SIMPLE_EDGE)
            Reducer 11 <- Reducer 10 (SIMPLE_EDGE)
            Reducer 3 <- Map 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
            Reducer 8 <- Reducer 7 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 2447 Data size: 19583 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int), id (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 2447 Data size: 19583 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Inner Join 0 to 1
                      keys:
                        0
                        1
                      outputColumnNames: _col0, _col1, _col2
                      input vertices:
                        1 Reducer 8
                      Statistics: Num rows: 2447 Data size: 269177 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col2 (type: string), CASE WHEN ((_col1 = 2)) THEN (_col1) ELSE (3) END (type: int), _col0 (type: int)
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 2447 Data size: 269177 Basic stats: COMPLETE Column stats: NONE
                        File Output Operator
                          compressed: false
                          Statistics: Num rows: 2447 Data size: 269177 Basic stats: COMPLETE Column stats: NONE
                          table:
                            input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Map 2
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 6 Data size: 553 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: id (type: int), k (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 6 Data size: 553 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Inner Join 0 to 1
                      keys:
                        0 _col1 (type: string)
                        1 _col0 (type: string)
                      outputColumnNames: _col0, _col1
                      input vertices:
                        1 Reducer 11
                      Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                      HybridGraceHashJoin: true
                      Select Operator
                        expressions: _col1 (type: string), _col0 (type: int)
                        outputColumnNames: _col1, _col0
                        Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                        Group By Operator
                          aggregations: sum(DISTINCT _col0)
                          keys: _col1 (type: string), _col0 (type: int)
                          mode: hash
                          outputColumnNames: _col0, _col1, _col2
                          Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                          Reduce Output Operator
                            key expressions: _col0 (type: string), _col1 (type: int)
                            sort order: ++
                            Map-reduce partition columns: _col0 (type: string)
                            Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
            Map 9
              Map Operator Tree:
                TableScan
                  alias: t3
                  Statistics: Num rows: 6 Data size: 553 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (k = k) (type: boolean)
                    Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      keys: k (type: string)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: string)
                        sort order: +
                        Map-reduce partition columns: rand() (type: double)
                        Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
            Reducer 10
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: partials
                  outputColumnNames: _col0
                  Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: string)
                    Statistics: Num rows: 3 Data size: 276 Basic stats: COMPLETE Column stats: NONE
            Reducer 11
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: final
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 92 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: string)
                    Statistics: Num rows: 1 Data size: 92 Basic stats: COMPLETE Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col1:0._col0)
                  keys: KEY._col0 (type: string)
                  mode: partials
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: string)
                    Statistics: Num rows: 6 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col1 (type: bigint)
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0)
                  keys: KEY._col0 (type: string)
                  mode: final
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string), _col1 (type: bigint)
                    sort order: +-
                    Map-reduce partition columns: rand() (type: double)
                    Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
            Reducer 5
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: string)
                  outputColumnNames: _col0
                  Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: string)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: string)
                      sort order: +
                      Map-reduce partition columns: rand() (type: double)
                      Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
            Reducer 6
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: partials
                  outputColumnNames: _col0
                  Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: string)
                    Statistics: Num rows: 3 Data size: 304 Basic stats: COMPLETE Column stats: NONE
            Reducer 7
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: string)
                  mode: final
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    sort order: -
                    Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                    TopN Hash Memory Usage: 0.1
            Reducer 8
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: string)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 1
                    Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      sort order:
                      Statistics: Num rows: 1 Data size: 101 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: string)
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
