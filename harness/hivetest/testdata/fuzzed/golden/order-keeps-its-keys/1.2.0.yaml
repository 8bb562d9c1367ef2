# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: order-keeps-its-keys
hive: 1.2.0
fingerprint: c0e2ce51492edfe5
queries:
  - name: q1
    sql: |-
      WITH shared AS (
        SELECT t1.p AS c2, t1.j AS c3, t1.s AS c4
        FROM tc t1
        WHERE t1.k <> 3
        ORDER BY c4, c3, c2
      )
      SELECT DISTINCT t10.c2 AS c11, t9.c2 AS c12
      FROM shared t9
      JOIN shared t10 ON t9.c3 = t10.c3 AND t9.c2 = t10.c2 AND t9.c2 IS NOT NULL AND t10.c2 >= 2
      WHERE (t10.c2 <= 2 OR t9.c3 >= 1)
      ORDER BY c12, c11
      LIMIT 3
    tables: [tc-1bdd49f952]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-11c3da19d8
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "true"
          hive.execution.engine: tez
        plan: plan-45b700e7a8
graphs:
  plan-11c3da19d8: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 7 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 7 <- Map 6 (SIMPLE_EDGE)
      Map 1: t1
      Map 6: t1
      Reducer 2
      Reducer 3: merge join (inner 0-1)
      Reducer 4
      Reducer 5
      Reducer 7
    Stage-0 fetch, after Stage-1
  plan-45b700e7a8: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 7 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 7 <- Map 6 (SIMPLE_EDGE)
      Map 1: t1
      Map 6: t1
      Reducer 2
      Reducer 3: merge join (inner 0-1)
      Reducer 4
      Reducer 5
      Reducer 7
    Stage-0 fetch, after Stage-1
tables:
  tc-1bdd49f952:
    name: tc
    format: text
    rows: 13
    bytes: 136
    files: 6
    statistics: {numRows: 13, rawDataSize: 123, totalSize: 136, accurate: true}
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 13, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 1, last: 1, rows: 7}, {first: 2, last: 2, rows: 4}, {first: 3, last: 3, rows: 2}]}
      - name: v
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -1, last: -1, rows: 2}, {first: 1, last: 1, rows: 2}, {first: 2, last: 3, rows: 1}, {first: 4, last: 4, rows: 2}, {first: 7, last: 7, rows: 2}, {first: 8, last: 8, rows: 1}, {first: 9, last: 9, rows: 2}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 4, complete: true, counts: [{value: "", rows: 2}, {value: a, rows: 4}, {value: ab, rows: 2}, {value: b, rows: 1}, {value: c, rows: 4}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 2, last: 2, rows: 4}, {first: 3, last: 5, rows: 1}, {first: 6, last: 6, rows: 2}, {first: 7, last: 7, rows: 4}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 2, rows: 5}, {first: 3, last: 3, rows: 4}]}
    partitions:
      - values: ["1"]
        rows: 4
        bytes: 41
        files: 2
        statistics: {numRows: 4, rawDataSize: 37, totalSize: 41, accurate: true}
      - values: ["2"]
        rows: 5
        bytes: 52
        files: 2
        statistics: {numRows: 5, rawDataSize: 47, totalSize: 52, accurate: true}
      - values: ["3"]
        rows: 4
        bytes: 43
        files: 2
        statistics: {numRows: 4, rawDataSize: 39, totalSize: 43, accurate: true}
    buckets: {count: 2, by: [k], sortedBy: [k]}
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
  plan-11c3da19d8: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 7 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 7 <- Map 6 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 9 Data size: 86 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: ((k <> 3) and j is not null) (type: boolean)
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: p (type: int), j (type: int), s (type: string)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col2 (type: string), _col1 (type: int), _col0 (type: int)
                        sort order: +++
                        Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: false
              Path -> Alias:
                <default.tc/p=2> [t1]
                <default.tc/p=3> [t1]
              Path -> Partition:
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
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 9 Data size: 86 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: ((k <> 3) and j is not null) (type: boolean)
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: p (type: int), j (type: int), s (type: string)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col2 (type: string), _col1 (type: int), _col0 (type: int)
                        sort order: +++
                        Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: false
              Path -> Alias:
                <default.tc/p=2> [t1]
                <default.tc/p=3> [t1]
              Path -> Partition:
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
            Reducer 2
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey2 (type: int), KEY.reducesinkkey1 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int), _col0 (type: int)
                    sort order: ++
                    Map-reduce partition columns: _col1 (type: int), _col0 (type: int)
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    auto parallelism: true
                  Select Operator
                    expressions: _col0 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      keys: _col0 (type: int)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                      Dynamic Partitioning Event Operator
                        Target Input: t1
                        Partition key expr: p
                        Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                        Target column: p
                        Target Vertex: Map 6
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col1 (type: int), _col0 (type: int)
                    1 _col1 (type: int), _col0 (type: int)
                  outputColumnNames: _col0, _col1, _col3
                  Position of Big Table: 0
                  Statistics: Num rows: 5 Data size: 51 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((_col3 <= 2) or (_col1 >= 1)) (type: boolean)
                    Statistics: Num rows: 2 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col3 (type: int), _col0 (type: int)
                      outputColumnNames: _col3, _col0
                      Statistics: Num rows: 2 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col3 (type: int), _col0 (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: int)
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                          Statistics: Num rows: 2 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          auto parallelism: true
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int), _col0 (type: int)
                    sort order: ++
                    Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    auto parallelism: false
            Reducer 5
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: int), KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 3
                    Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10001
                      Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int:int
                      GatherStats: false
            Reducer 7
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey2 (type: int), KEY.reducesinkkey1 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int), _col0 (type: int)
                    sort order: ++
                    Map-reduce partition columns: _col1 (type: int), _col0 (type: int)
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    auto parallelism: true
      Stage: Stage-0
        Fetch Operator
          limit: 3
          Processor Tree:
            ListSink
  plan-45b700e7a8: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 7 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 7 <- Map 6 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 9 Data size: 86 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((k <> 3) and j is not null) (type: boolean)
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: p (type: int), j (type: int), s (type: string)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col2 (type: string), _col1 (type: int), _col0 (type: int)
                        sort order: +++
                        Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 9 Data size: 86 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((k <> 3) and j is not null) (type: boolean)
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: p (type: int), j (type: int), s (type: string)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col2 (type: string), _col1 (type: int), _col0 (type: int)
                        sort order: +++
                        Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
            Reducer 2
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey2 (type: int), KEY.reducesinkkey1 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int), _col0 (type: int)
                    sort order: ++
                    Map-reduce partition columns: _col1 (type: int), _col0 (type: int)
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col1 (type: int), _col0 (type: int)
                    1 _col1 (type: int), _col0 (type: int)
                  outputColumnNames: _col0, _col1, _col3
                  Statistics: Num rows: 5 Data size: 51 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((_col3 <= 2) or (_col1 >= 1)) (type: boolean)
                    Statistics: Num rows: 2 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col3 (type: int), _col0 (type: int)
                      outputColumnNames: _col3, _col0
                      Statistics: Num rows: 2 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col3 (type: int), _col0 (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 20 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: int)
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                          Statistics: Num rows: 2 Data size: 20 Basic stats: COMPLETE Column stats: NONE
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int), _col0 (type: int)
                    sort order: ++
                    Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
            Reducer 5
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey1 (type: int), KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 3
                    Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 1 Data size: 10 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Reducer 7
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey2 (type: int), KEY.reducesinkkey1 (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int), _col0 (type: int)
                    sort order: ++
                    Map-reduce partition columns: _col1 (type: int), _col0 (type: int)
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      keys: _col0 (type: int)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                      Dynamic Partitioning Event Operator
                        Target Input: t1
                        Partition key expr: p
                        Statistics: Num rows: 5 Data size: 47 Basic stats: COMPLETE Column stats: NONE
                        Target column: p
                        Target Vertex: Map 1
      Stage: Stage-0
        Fetch Operator
          limit: 3
          Processor Tree:
            ListSink
