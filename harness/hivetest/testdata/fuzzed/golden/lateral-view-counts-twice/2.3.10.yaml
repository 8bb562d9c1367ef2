# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: lateral-view-counts-twice
hive: 2.3.10
fingerprint: 17f38f078dc8f9b1
queries:
  - name: q1
    sql: |-
      SELECT t12.c8 AS c14, t6.c4 AS c15, dense_rank() OVER (PARTITION BY t13.k ORDER BY t13.j) AS c16
      FROM (
        SELECT DISTINCT t1.k AS c4, t1.j AS c5
        FROM te t1 LATERAL VIEW explode(array(t1.j, 2)) t2 AS c3
        WHERE t1.v IS NOT NULL
      ) t6
      JOIN (
        SELECT t7.k AS c8, t7.j AS c9, sum(DISTINCT t7.id) AS c10, sum(t7.j) AS c11
        FROM tc t7
        GROUP BY t7.k, t7.j
      ) t12 ON t6.c4 = t12.c8 AND t6.c5 = t12.c9
      FULL JOIN te t13 ON t12.c8 = t13.k
    tables: [te-784f274d33, tc-86337f0702]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-d18814abb4
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "true"
          hive.execution.engine: tez
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-fc2fc63d3e
graphs:
  plan-d18814abb4: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 7 (SIMPLE_EDGE)
      Reducer 4 <- Map 8 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 7 <- Map 6 (SIMPLE_EDGE)
      Map 1: t1
      Map 6: t7
      Map 8: t13
      Reducer 2
      Reducer 3: merge join (inner 0-1)
      Reducer 4: merge join (full outer 0-1)
      Reducer 5
      Reducer 7
    Stage-0 fetch, after Stage-1
  plan-fc2fc63d3e: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
      Reducer 3 <- Map 7 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t7
      Map 7: t13
      Reducer 2: merge join (inner 0-1)
      Reducer 3: merge join (full outer 0-1)
      Reducer 4
    Stage-0 fetch, after Stage-1
tables:
  tc-86337f0702:
    name: tc
    format: orc
    rows: 14
    bytes: 1962
    files: 4
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 14, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 6, complete: true, runs: [{first: 1, last: 2, rows: 4}, {first: 3, last: 3, rows: 6}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 5, complete: true, counts: [{value: "", rows: 1}, {value: a, rows: 2}, {value: ab, rows: 4}, {value: b, rows: 5}, {value: c, rows: 2}]}
      - name: v
        type: decimal(7,2)
        values: {minWidth: 4, maxWidth: 5, maxCount: 4, complete: true, counts: [{value: "-1.00", rows: 1}, {value: "-3.00", rows: 4}, {value: "0.00", rows: 3}, {value: "1.00", rows: 1}, {value: "2.00", rows: 1}, {value: "3.00", rows: 2}, {value: "6.00", rows: 1}, {value: "8.00", rows: 1}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 8, complete: true, runs: [{first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 8}, {first: 4, last: 5, rows: 2}, {first: 7, last: 7, rows: 1}]}
    buckets: {count: 4, by: [k, j], sortedBy: [k, j]}
  te-784f274d33:
    name: te
    format: orc
    rows: 0
    bytes: 0
    files: 0
    columns:
      - name: j
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: v
        type: bigint
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: id
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: k
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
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
  plan-d18814abb4: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 7 (SIMPLE_EDGE)
            Reducer 4 <- Map 8 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 7 <- Map 6 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: (v is not null and k is not null and j is not null) (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Lateral View Forward
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      Select Operator
                        expressions: j (type: int), k (type: int)
                        outputColumnNames: j, k
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        Lateral View Join Operator
                          outputColumnNames: _col0, _col4, _col8
                          Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                          Select Operator
                            expressions: _col4 (type: int), _col0 (type: int)
                            outputColumnNames: _col4, _col0
                            Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                            Group By Operator
                              keys: _col4 (type: int), _col0 (type: int)
                              mode: hash
                              outputColumnNames: _col0, _col1
                              Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                              Reduce Output Operator
                                key expressions: _col0 (type: int), _col1 (type: int)
                                null sort order: aa
                                sort order: ++
                                Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                                Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                                tag: -1
                                auto parallelism: true
                      Select Operator
                        expressions: array(j,2) (type: array<int>)
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        UDTF Operator
                          Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                          function name: explode
                          Lateral View Join Operator
                            outputColumnNames: _col0, _col4, _col8
                            Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                            Select Operator
                              expressions: _col4 (type: int), _col0 (type: int)
                              outputColumnNames: _col4, _col0
                              Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                              Group By Operator
                                keys: _col4 (type: int), _col0 (type: int)
                                mode: hash
                                outputColumnNames: _col0, _col1
                                Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                                Reduce Output Operator
                                  key expressions: _col0 (type: int), _col1 (type: int)
                                  null sort order: aa
                                  sort order: ++
                                  Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                                  Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                                  tag: -1
                                  auto parallelism: true
              Path -> Alias:
                <default.te> [t1]
              Path -> Partition:
                <default.te>
                  Partition
                    name: default.te
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t7
                  Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: (k is not null and j is not null) (type: boolean)
                    Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int), j (type: int), id (type: int)
                      outputColumnNames: k, j, id
                      Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        aggregations: sum(DISTINCT id), sum(j)
                        keys: k (type: int), j (type: int), id (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3, _col4
                        Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: int), _col2 (type: int)
                          null sort order: aaa
                          sort order: +++
                          Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                          Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          value expressions: _col4 (type: bigint)
                          auto parallelism: true
              Path -> Alias:
                <default.tc> [t7]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 8
              Map Operator Tree:
                TableScan
                  alias: t13
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  GatherStats: false
                  Reduce Output Operator
                    key expressions: k (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    tag: 1
                    value expressions: j (type: int)
                    auto parallelism: true
              Path -> Alias:
                <default.te> [t13]
              Path -> Partition:
                <default.te>
                  Partition
                    name: default.te
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    null sort order: aa
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    tag: 0
                    auto parallelism: true
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col0 (type: int), _col1 (type: int)
                    1 _col0 (type: int), _col1 (type: int)
                  outputColumnNames: _col0, _col2
                  Position of Big Table: 1
                  Statistics: Num rows: 89 Data size: 1071 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col2 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col2 (type: int)
                    Statistics: Num rows: 89 Data size: 1071 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: int)
                    auto parallelism: true
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 _col2 (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0, _col2, _col6, _col10
                  Position of Big Table: 0
                  Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col10 (type: int), _col6 (type: int)
                    null sort order: aa
                    sort order: ++
                    Map-reduce partition columns: _col10 (type: int)
                    Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col0 (type: int), _col2 (type: int)
                    auto parallelism: true
            Reducer 5
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: int), VALUE._col2 (type: int), KEY.reducesinkkey1 (type: int), KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0, _col2, _col6, _col10
                  Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col2: int, _col6: int, _col10: int
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col6 ASC NULLS FIRST
                        partition by: _col10
                        raw input shape:
                        window functions:
                          window function definition
                            alias: dense_rank_window_0
                            arguments: _col6
                            name: dense_rank
                            window function: GenericUDAFDenseRankEvaluator
                            window frame: PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col2 (type: int), _col0 (type: int), dense_rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10001
                        Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          properties:
                            columns.types int:int:int
                        GatherStats: false
            Reducer 7
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col2:0._col0), sum(VALUE._col1)
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 81 Data size: 974 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 81 Data size: 974 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int), _col1 (type: int)
                      null sort order: aa
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                      Statistics: Num rows: 81 Data size: 974 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      auto parallelism: true
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-fc2fc63d3e: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 5 (SIMPLE_EDGE)
            Reducer 3 <- Map 7 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Filter Operator
                    predicate: (v is not null and k is not null and j is not null) (type: boolean)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Lateral View Forward
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      Select Operator
                        expressions: j (type: int), k (type: int)
                        outputColumnNames: j, k
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        Lateral View Join Operator
                          outputColumnNames: _col0, _col4, _col8
                          Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                          Select Operator
                            expressions: _col4 (type: int), _col0 (type: int)
                            outputColumnNames: _col4, _col0
                            Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                            Group By Operator
                              keys: _col4 (type: int), _col0 (type: int)
                              mode: hash
                              outputColumnNames: _col0, _col1
                              Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                              Reduce Output Operator
                                key expressions: _col0 (type: int), _col1 (type: int)
                                sort order: ++
                                Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                                Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      Select Operator
                        expressions: array(j,2) (type: array<int>)
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                        UDTF Operator
                          Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                          function name: explode
                          Lateral View Join Operator
                            outputColumnNames: _col0, _col4, _col8
                            Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                            Select Operator
                              expressions: _col4 (type: int), _col0 (type: int)
                              outputColumnNames: _col4, _col0
                              Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                              Group By Operator
                                keys: _col4 (type: int), _col0 (type: int)
                                mode: hash
                                outputColumnNames: _col0, _col1
                                Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                                Reduce Output Operator
                                  key expressions: _col0 (type: int), _col1 (type: int)
                                  sort order: ++
                                  Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                                  Statistics: Num rows: 2 Data size: 0 Basic stats: PARTIAL Column stats: NONE
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t7
                  Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (k is not null and j is not null) (type: boolean)
                    Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int), j (type: int), id (type: int)
                      outputColumnNames: k, j, id
                      Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        aggregations: sum(DISTINCT id), sum(j)
                        keys: k (type: int), j (type: int), id (type: int)
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3, _col4
                        Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: int), _col1 (type: int), _col2 (type: int)
                          sort order: +++
                          Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                          Statistics: Num rows: 163 Data size: 1962 Basic stats: COMPLETE Column stats: NONE
                          value expressions: _col4 (type: bigint)
            Map 7
              Map Operator Tree:
                TableScan
                  alias: t13
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: k (type: int)
                    sort order: +
                    Map-reduce partition columns: k (type: int)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    value expressions: j (type: int)
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col2:0._col0), sum(VALUE._col1)
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 81 Data size: 974 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 81 Data size: 974 Basic stats: COMPLETE Column stats: NONE
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int), KEY._col1 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Merge Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int), _col1 (type: int)
                      1 _col0 (type: int), _col1 (type: int)
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 89 Data size: 1071 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col2 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col2 (type: int)
                      Statistics: Num rows: 89 Data size: 1071 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: int)
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Outer Join 0 to 1
                  keys:
                    0 _col2 (type: int)
                    1 k (type: int)
                  outputColumnNames: _col0, _col2, _col6, _col10
                  Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col10 (type: int), _col6 (type: int)
                    sort order: ++
                    Map-reduce partition columns: _col10 (type: int)
                    Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: int), _col2 (type: int)
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: VALUE._col0 (type: int), VALUE._col2 (type: int), KEY.reducesinkkey1 (type: int), KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0, _col2, _col6, _col10
                  Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                  PTF Operator
                    Function definitions:
                      Input definition
                        input alias: ptf_0
                        output shape: _col0: int, _col2: int, _col6: int, _col10: int
                        type: WINDOWING
                      Windowing table definition
                        input alias: ptf_1
                        name: windowingtablefunction
                        order by: _col6 ASC NULLS FIRST
                        partition by: _col10
                        raw input shape:
                        window functions:
                          window function definition
                            alias: dense_rank_window_0
                            arguments: _col6
                            name: dense_rank
                            window function: GenericUDAFDenseRankEvaluator
                            window frame: PRECEDING(MAX)~FOLLOWING(MAX)
                            isPivotResult: true
                    Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col2 (type: int), _col0 (type: int), dense_rank_window_0 (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 97 Data size: 1178 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
