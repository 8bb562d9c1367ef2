# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: skewed-groups-merge-into-a-sort
hive: 1.2.0
fingerprint: 32de36ac76cb09cd
queries:
  - name: q1
    sql: |-
      SELECT t7.c6 AS c8, sum(t7.c6) AS c9, count(t7.c6) AS c10
      FROM (
        SELECT DISTINCT t5.c2 AS c6
        FROM (
          SELECT DISTINCT t1.k AS c2, t1.id AS c3, t1.v AS c4
          FROM ta t1
          WHERE t1.k > 3
        ) t5
        ORDER BY c6
      ) t7
      WHERE t7.c6 NOT BETWEEN 0 AND 5
      GROUP BY t7.c6
    tables: [ta-504a1e322d]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.groupby.skewindata: "true"
          hive.optimize.skewjoin: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-310e261ae1
    cells:
      - settings:
          hive.execution.engine: tez
          hive.groupby.skewindata: "true"
        plan: plan-4ce47c92e9
graphs:
  plan-4ce47c92e9: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
      Map 1: t1
      Reducer 2
      Reducer 3
      Reducer 4
      Reducer 5
      Reducer 6
      Reducer 7
    Stage-0 fetch, after Stage-1
  plan-310e261ae1: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
      Map 1: t1
      Reducer 2
      Reducer 3
      Reducer 4
      Reducer 5
      Reducer 6
      Reducer 7
    Stage-0 fetch, after Stage-1
tables:
  ta-504a1e322d:
    name: ta
    format: text
    rows: 12
    bytes: 137
    files: 1
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 12, rows: 1}]}
      - name: v
        type: int
        values: {nulls: 3, minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -2, last: -2, rows: 1}, {first: 1, last: 1, rows: 1}, {first: 2, last: 2, rows: 2}, {first: 5, last: 5, rows: 1}, {first: 6, last: 6, rows: 2}, {first: 7, last: 7, rows: 1}, {first: 9, last: 9, rows: 1}]}
      - name: j
        type: int
        values: {nulls: 4, minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 1, last: 1, rows: 3}, {first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 3}]}
      - name: k
        type: int
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 2, last: 2, rows: 1}, {first: 5, last: 6, rows: 2}, {first: 7, last: 7, rows: 4}]}
      - name: s
        type: string
        values: {nulls: 4, minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 3}, {value: a, rows: 1}, {value: ab, rows: 2}, {value: c, rows: 2}]}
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
  plan-4ce47c92e9: |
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
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 11 Data size: 137 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((k > 3) and k NOT BETWEEN 0 AND 5) (type: boolean)
                    Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int), id (type: int), v (type: int)
                      outputColumnNames: k, id, v
                      Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: k (type: int), id (type: int), v (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: int), _col2 (type: int)
                          sort order: +++
                          Map-reduce partition columns: rand() (type: double)
                          Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: int), KEY._col2 (type: int)
                  mode: partials
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int), _col2 (type: int)
                    sort order: +++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int), _col2 (type: int)
                    Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: int), KEY._col2 (type: int)
                  mode: final
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    Group By Operator
                      keys: _col0 (type: int)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: rand() (type: double)
                        Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: partials
                  outputColumnNames: _col0
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
            Reducer 5
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: final
                  outputColumnNames: _col0
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: rand() (type: double)
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
            Reducer 6
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Group By Operator
                    aggregations: sum(_col0), count(_col0)
                    keys: _col0 (type: int)
                    mode: complete
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      value expressions: _col1 (type: bigint), _col2 (type: bigint)
            Reducer 7
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: int)
                  mode: final
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.TextInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-310e261ae1: |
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
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 6 <- Reducer 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 11 Data size: 137 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: ((k > 3) and k NOT BETWEEN 0 AND 5) (type: boolean)
                    Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int), id (type: int), v (type: int)
                      outputColumnNames: k, id, v
                      Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: k (type: int), id (type: int), v (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: int), _col2 (type: int)
                          sort order: +++
                          Map-reduce partition columns: rand() (type: double)
                          Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          auto parallelism: true
              Path -> Alias:
                <default.ta> [t1]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: int), KEY._col2 (type: int)
                  mode: partials
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int), _col2 (type: int)
                    sort order: +++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int), _col2 (type: int)
                    Statistics: Num rows: 1 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    auto parallelism: true
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: int), KEY._col2 (type: int)
                  mode: final
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    Group By Operator
                      keys: _col0 (type: int)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: rand() (type: double)
                        Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                        tag: -1
                        auto parallelism: true
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: partials
                  outputColumnNames: _col0
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    tag: -1
                    auto parallelism: true
            Reducer 5
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: final
                  outputColumnNames: _col0
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: rand() (type: double)
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    tag: -1
                    auto parallelism: false
            Reducer 6
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Group By Operator
                    aggregations: sum(_col0), count(_col0)
                    keys: _col0 (type: int)
                    mode: complete
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      tag: -1
                      value expressions: _col1 (type: bigint), _col2 (type: bigint)
                      auto parallelism: true
            Reducer 7
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: int)
                  mode: final
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10001
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.TextInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types int:bigint:bigint
                    GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
