# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: key-of-a-join-is-bucketed
hive: 1.2.0
fingerprint: c30d12f54af21815
queries:
  - name: on-the-key
    sql: SELECT x.j FROM (SELECT a.k, b.j FROM a FULL JOIN b ON a.k = b.k) x LEFT JOIN c ON x.k = c.k
    tables: [a-af37aa9aa5, b-1185de7682, c-5339ef9939]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-84fbef42d6
    cells:
      - settings:
          hive.convert.join.bucket.mapjoin.tez: "true"
          hive.execution.engine: tez
        plan: plan-db01a7ef46
  - name: on-a-value
    sql: SELECT x.k FROM (SELECT a.k, b.j FROM a FULL JOIN b ON a.k = b.k) x LEFT JOIN c ON x.j = c.k
    tables: [a-af37aa9aa5, b-1185de7682, c-5339ef9939]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-80cbee6ae5
    cells:
      - settings:
          hive.convert.join.bucket.mapjoin.tez: "true"
          hive.execution.engine: tez
        plan: plan-5c48e8bb57
graphs:
  plan-5c48e8bb57: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE), Map 4 (BROADCAST_EDGE)
      Map 1: a
      Map 3: b
      Map 4: c
      Reducer 2: merge join (full outer 0-1) > map join (left outer 0-1; small 1 from Map 4)
    Stage-0 fetch, after Stage-1
  plan-80cbee6ae5: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
      Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Map 1: a
      Map 4: b
      Map 5: c
      Reducer 2: merge join (full outer 0-1)
      Reducer 3: merge join (left outer 0-1)
    Stage-0 fetch, after Stage-1
  plan-84fbef42d6: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
      Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Map 1: a
      Map 4: b
      Map 5: c
      Reducer 2: merge join (full outer 0-1)
      Reducer 3: merge join (left outer 0-1)
    Stage-0 fetch, after Stage-1
  plan-db01a7ef46: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE), Map 4 (CUSTOM_SIMPLE_EDGE)
      Map 1: a
      Map 3: b
      Map 4: c
      Reducer 2: merge join (full outer 0-1) > map join (left outer 0-1; small 1 from Map 4)
    Stage-0 fetch, after Stage-1
tables:
  a-af37aa9aa5:
    name: a
    format: text
    rows: 400
    bytes: 2984
    files: 2
    statistics: {numRows: 400, rawDataSize: 2584, totalSize: 2984, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 3, maxCount: 1, complete: true, runs: [{first: 1, last: 400, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 3, maxCount: 1, complete: true, runs: [{first: 1, last: 400, rows: 1}]}
    buckets: {count: 2, by: [k]}
  b-1185de7682:
    name: b
    format: text
    rows: 200
    bytes: 1384
    files: 1
    statistics: {numRows: 200, rawDataSize: 1184, totalSize: 1384, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 3, maxCount: 1, complete: true, runs: [{first: 1, last: 200, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 3, maxCount: 1, complete: true, runs: [{first: 1, last: 200, rows: 1}]}
  c-5339ef9939:
    name: c
    format: text
    rows: 4
    bytes: 16
    files: 2
    statistics: {numRows: 4, rawDataSize: 12, totalSize: 16, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 4, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 4, rows: 1}]}
    buckets: {count: 2, by: [k]}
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
  plan-5c48e8bb57: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE), Map 4 (BROADCAST_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 400 Data size: 2584 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 400 Data size: 2584 Basic stats: COMPLETE Column stats: NONE
            Map 3
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 200 Data size: 1184 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 200 Data size: 1184 Basic stats: COMPLETE Column stats: NONE
                    value expressions: j (type: int)
            Map 4
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 4 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 4 Data size: 12 Basic stats: COMPLETE Column stats: NONE
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0, _col6
                  Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col6 (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Left Outer Join0 to 1
                      keys:
                        0 _col1 (type: int)
                        1 k (type: int)
                      outputColumnNames: _col0
                      input vertices:
                        1 Map 4
                      Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                      HybridGraceHashJoin: true
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.TextInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-80cbee6ae5: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
            Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 400 Data size: 2584 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 400 Data size: 2584 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    auto parallelism: true
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 4
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 200 Data size: 1184 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 200 Data size: 1184 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: j (type: int)
                    auto parallelism: true
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Map 5
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 4 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 4 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    auto parallelism: true
              Path -> Alias:
                <default.c> [c]
              Path -> Partition:
                <default.c>
                  Partition
                    name: default.c
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0, _col6
                  Position of Big Table: 0
                  Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col6 (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col1 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col1 (type: int)
                      Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col0 (type: int)
                      auto parallelism: true
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join0 to 1
                  keys:
                    0 _col1 (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0
                  Position of Big Table: 0
                  Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10002
                    Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.TextInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types int
                    GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-84fbef42d6: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
            Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 400 Data size: 2584 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 400 Data size: 2584 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    auto parallelism: true
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 4
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 200 Data size: 1184 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 200 Data size: 1184 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: j (type: int)
                    auto parallelism: true
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Map 5
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 4 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 4 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    auto parallelism: true
              Path -> Alias:
                <default.c> [c]
              Path -> Partition:
                <default.c>
                  Partition
                    name: default.c
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0, _col6
                  Position of Big Table: 0
                  Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col6 (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col1 (type: int)
                      auto parallelism: true
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 k (type: int)
                  outputColumnNames: _col1
                  Position of Big Table: 0
                  Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int
                      GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-db01a7ef46: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE), Map 4 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 400 Data size: 2584 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 400 Data size: 2584 Basic stats: COMPLETE Column stats: NONE
            Map 3
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 200 Data size: 1184 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 200 Data size: 1184 Basic stats: COMPLETE Column stats: NONE
                    value expressions: j (type: int)
            Map 4
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 4 Data size: 12 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 4 Data size: 12 Basic stats: COMPLETE Column stats: NONE
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 k (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0, _col6
                  Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col6 (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 440 Data size: 2842 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Left Outer Join0 to 1
                      keys:
                        0 _col0 (type: int)
                        1 k (type: int)
                      outputColumnNames: _col1
                      input vertices:
                        1 Map 4
                      Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                      HybridGraceHashJoin: true
                      Select Operator
                        expressions: _col1 (type: int)
                        outputColumnNames: _col0
                        Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                        File Output Operator
                          compressed: false
                          Statistics: Num rows: 484 Data size: 3126 Basic stats: COMPLETE Column stats: NONE
                          table:
                            input format: org.apache.hadoop.mapred.TextInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
