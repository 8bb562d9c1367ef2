# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/pruning-filter-behind-a-union
hive: 1.2.0
fingerprint: df2392fc83fe8ded
queries:
  - name: q1
    sql: SELECT 1 FROM (SELECT k FROM a) x LEFT JOIN (SELECT CAST(p AS int) AS k FROM b UNION ALL SELECT 1 AS k FROM a a1 CROSS JOIN a a2) y ON x.k = y.k
    tables: [a-1165df6ae2, b-48d2ac2df1]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.tez.dynamic.partition.pruning: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-35350cad65
    cells:
      - settings:
          hive.execution.engine: tez
          hive.tez.dynamic.partition.pruning: "false"
        plan: plan-0bbbe9a9dc
        log:
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        results: [rows-86fd69fedb]
        rerun:
          log:
            - Launching Job 1 out of 1
            - Starting task [Stage-1:MAPRED]
          results: [rows-86fd69fedb]
      - settings:
          hive.execution.engine: tez
          hive.tez.dynamic.partition.pruning: "true"
        error:
          kind: compile
          message: 'SemanticException Exception when trying to remove partition predicates: fail to find child from parent'
        rerun:
          error:
            kind: compile
            message: 'SemanticException Exception when trying to remove partition predicates: fail to find child from parent'
graphs:
  plan-0bbbe9a9dc: |
    Stage-1 tez, root
      Map 1 <- Union 3 (BROADCAST_EDGE)
      Map 2 <- Union 3 (CONTAINS)
      Map 4 <- Map 5 (BROADCAST_EDGE), Union 3 (CONTAINS)
      Map 1: a > map join (left outer 0-1; small 1 from Union 3)
      Map 2: b
      Map 4: a1 > map join (inner 0-1; small 1 from Map 5)
      Map 5: a2
      Union 3
    Stage-0 fetch, after Stage-1
  plan-35350cad65: |
    Stage-1 tez, root
      Map 3 <- Union 4 (CONTAINS)
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Union 4 (SIMPLE_EDGE)
      Reducer 6 <- Map 5 (SIMPLE_EDGE), Map 7 (SIMPLE_EDGE), Union 4 (CONTAINS)
      Map 1: a
      Map 3: b
      Map 5: a1
      Map 7: a2
      Reducer 2: merge join (left outer 0-1)
      Reducer 6: merge join (inner 0-1)
      Union 4
    Stage-0 fetch, after Stage-1
results:
  rows-86fd69fedb:
    types: [int]
    count: 0
tables:
  a-1165df6ae2:
    name: a
    format: text
    rows: 0
    bytes: 0
    files: 0
    columns:
      - name: k
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
  b-48d2ac2df1:
    name: b
    format: text
    rows: 0
    bytes: 0
    files: 0
    columns:
      - name: p
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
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
  plan-0bbbe9a9dc: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 1 <- Union 3 (BROADCAST_EDGE)
            Map 2 <- Union 3 (CONTAINS)
            Map 4 <- Map 5 (BROADCAST_EDGE), Union 3 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Left Outer Join0 to 1
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
                      input vertices:
                        1 Union 3
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      HybridGraceHashJoin: true
                      Select Operator
                        expressions: 1 (type: int)
                        outputColumnNames: _col0
                        Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                        File Output Operator
                          compressed: false
                          Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                          table:
                            input format: org.apache.hadoop.mapred.TextInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            Map 2
              Map Operator Tree:
                TableScan
                  alias: b
                  Select Operator
                    expressions: UDFToInteger(p) (type: int)
                    outputColumnNames: _col0
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
            Map 4
              Map Operator Tree:
                TableScan
                  alias: a1
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0
                      1
                    input vertices:
                      1 Map 5
                    HybridGraceHashJoin: true
                    Select Operator
                      expressions: 1 (type: int)
                      outputColumnNames: _col0
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
            Map 5
              Map Operator Tree:
                TableScan
                  alias: a2
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
            Union 3
              Vertex: Union 3
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-35350cad65: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 3 <- Union 4 (CONTAINS)
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Union 4 (SIMPLE_EDGE)
            Reducer 6 <- Map 5 (SIMPLE_EDGE), Map 7 (SIMPLE_EDGE), Union 4 (CONTAINS)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  GatherStats: false
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      tag: 0
                      auto parallelism: true
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 3
              Map Operator Tree:
                TableScan
                  alias: b
                  GatherStats: false
                  Select Operator
                    expressions: UDFToInteger(p) (type: int)
                    outputColumnNames: _col0
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      tag: 1
                      auto parallelism: true
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Map 5
              Map Operator Tree:
                TableScan
                  alias: a1
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                  GatherStats: false
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                    tag: 0
                    auto parallelism: false
              Path -> Alias:
                <default.a> [a1]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 7
              Map Operator Tree:
                TableScan
                  alias: a2
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                  GatherStats: false
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                    tag: 1
                    auto parallelism: false
              Path -> Alias:
                <default.a> [a2]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col0 (type: int)
                  Position of Big Table: 0
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int
                      GatherStats: false
            Reducer 6
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0
                    1
                  Position of Big Table: 0
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      tag: 1
                      auto parallelism: true
                      Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
            Union 4
              Vertex: Union 4
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
