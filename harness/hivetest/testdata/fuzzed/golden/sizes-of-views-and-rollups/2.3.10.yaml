# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: sizes-of-views-and-rollups
hive: 2.3.10
fingerprint: 3ca2ec872af35ba2
queries:
  - name: view
    sql: SELECT x.s FROM (SELECT n, s FROM a LATERAL VIEW explode(array(k, 7)) e AS n DISTRIBUTE BY n) x JOIN big ON x.n = big.k
    tables: [a-dd881706b3, big-7ab00ffd09]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-d8374fe73b
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask: "false"
          hive.mapjoin.smalltable.filesize: "213"
        plan: plan-1b9f743f0d
        log:
          - Launching Job 1 out of 4
          - Starting task [Stage-1:MAPRED]
          - Starting task [Stage-6:CONDITIONAL]
          - Stage-7 is filtered out by condition resolver.
          - Stage-8 is filtered out by condition resolver.
          - Stage-2 is selected by condition resolver.
          - Launching Job 2 out of 4
          - Starting task [Stage-2:MAPRED]
        results: [rows-f89c7d15f5]
      - settings:
          hive.auto.convert.join.noconditionaltask: "false"
          hive.mapjoin.smalltable.filesize: "214"
        plan: plan-1b9f743f0d
        log:
          - Launching Job 1 out of 4
          - Starting task [Stage-1:MAPRED]
          - Starting task [Stage-6:CONDITIONAL]
          - Stage-7 is filtered out by condition resolver.
          - Stage-8 is selected by condition resolver.
          - Stage-2 is filtered out by condition resolver.
          - Starting task [Stage-8:MAPREDLOCAL]
          - Launching Job 3 out of 4
          - Starting task [Stage-5:MAPRED]
        results: [rows-f89c7d15f5]
  - name: rollup
    sql: SELECT x.s FROM (SELECT k, s, count(*) AS n FROM a GROUP BY k, s WITH ROLLUP) x JOIN big ON x.k = big.k
    tables: [a-dd881706b3, big-7ab00ffd09]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-771fc8e361
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask: "false"
          hive.mapjoin.smalltable.filesize: "90"
        plan: plan-8df47a87fc
        log:
          - Launching Job 1 out of 4
          - Starting task [Stage-1:MAPRED]
          - Starting task [Stage-6:CONDITIONAL]
          - Stage-7 is filtered out by condition resolver.
          - Stage-8 is filtered out by condition resolver.
          - Stage-2 is selected by condition resolver.
          - Launching Job 2 out of 4
          - Starting task [Stage-2:MAPRED]
        results: [rows-fa75002d0a]
      - settings:
          hive.auto.convert.join.noconditionaltask: "false"
          hive.mapjoin.smalltable.filesize: "1000"
        plan: plan-8df47a87fc
        log:
          - Launching Job 1 out of 4
          - Starting task [Stage-1:MAPRED]
          - Starting task [Stage-6:CONDITIONAL]
          - Stage-7 is filtered out by condition resolver.
          - Stage-8 is selected by condition resolver.
          - Stage-2 is filtered out by condition resolver.
          - Starting task [Stage-8:MAPREDLOCAL]
          - Launching Job 3 out of 4
          - Starting task [Stage-5:MAPRED]
        results: [rows-fa75002d0a]
graphs:
  plan-1b9f743f0d: |
    Stage-1 map-reduce, root
      map: a
      reduce
    Stage-6 conditional, after Stage-1, one of Stage-7, Stage-8, Stage-2
    Stage-7 local, backup Stage-2
      hash big
    Stage-4 map-reduce, after Stage-7
      map: (intermediate) > map join (inner 0-1)
    Stage-8 local, backup Stage-2
      hash (intermediate)
    Stage-5 map-reduce, after Stage-8
      map: big > map join (inner 0-1)
    Stage-2 map-reduce
      map: (intermediate); big
      reduce: common join (inner 0-1)
    Stage-0 fetch, after Stage-4, Stage-5, Stage-2
  plan-8df47a87fc: |
    Stage-1 map-reduce, root
      map: a
      reduce
    Stage-6 conditional, after Stage-1, one of Stage-7, Stage-8, Stage-2
    Stage-7 local, backup Stage-2
      hash big
    Stage-4 map-reduce, after Stage-7
      map: (intermediate) > map join (inner 0-1)
    Stage-8 local, backup Stage-2
      hash (intermediate)
    Stage-5 map-reduce, after Stage-8
      map: big > map join (inner 0-1)
    Stage-2 map-reduce
      map: (intermediate); big
      reduce: common join (inner 0-1)
    Stage-0 fetch, after Stage-4, Stage-5, Stage-2
  plan-771fc8e361: |
    Stage-1 map-reduce, root
      map: a
      reduce
    Stage-2 map-reduce, after Stage-1
      map: (intermediate); big
      reduce: common join (inner 0-1)
    Stage-0 fetch, after Stage-2
  plan-d8374fe73b: |
    Stage-1 map-reduce, root
      map: a
      reduce
    Stage-2 map-reduce, after Stage-1
      map: (intermediate); big
      reduce: common join (inner 0-1)
    Stage-0 fetch, after Stage-2
results:
  rows-f89c7d15f5:
    types: [string]
    count: 6
    values:
      - [null]
      - [null]
      - ["x"]
      - ["x"]
      - ["yy"]
      - ["yy"]
  rows-fa75002d0a:
    types: [string]
    count: 5
    values:
      - [null]
      - [null]
      - [null]
      - ["x"]
      - ["yy"]
tables:
  a-dd881706b3:
    name: a
    format: text
    rows: 3
    bytes: 14
    files: 1
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 2, last: 2, rows: 2}]}
      - name: s
        type: string
        values: {nulls: 1, minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, counts: [{value: x, rows: 1}, {value: yy, rows: 1}]}
  big-7ab00ffd09:
    name: big
    format: text
    rows: 300
    bytes: 1092
    files: 1
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 3, maxCount: 1, complete: true, runs: [{first: 1, last: 300, rows: 1}]}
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
  plan-1b9f743f0d: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-6 depends on stages: Stage-1 , consists of Stage-7, Stage-8, Stage-2
      Stage-7 has a backup stage: Stage-2
      Stage-4 depends on stages: Stage-7
      Stage-8 has a backup stage: Stage-2
      Stage-5 depends on stages: Stage-8
      Stage-2
      Stage-0 depends on stages: Stage-4, Stage-5, Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
              Lateral View Forward
                Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: s (type: string)
                  outputColumnNames: s
                  Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                  Lateral View Join Operator
                    outputColumnNames: _col1, _col5
                    Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col5 (type: int), _col1 (type: string)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        sort order:
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: int), _col1 (type: string)
                Select Operator
                  expressions: array(k,7) (type: array<int>)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                  UDTF Operator
                    Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                    function name: explode
                    Filter Operator
                      predicate: col is not null (type: boolean)
                      Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                      Lateral View Join Operator
                        outputColumnNames: _col1, _col5
                        Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                        Select Operator
                          expressions: _col5 (type: int), _col1 (type: string)
                          outputColumnNames: _col0, _col1
                          Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                          Reduce Output Operator
                            sort order:
                            Map-reduce partition columns: _col0 (type: int)
                            Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                            value expressions: _col0 (type: int), _col1 (type: string)
          Reduce Operator Tree:
            Select Operator
              expressions: VALUE._col0 (type: int), VALUE._col1 (type: string)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-6
        Conditional Operator
      Stage: Stage-7
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            big
              TableScan
                alias: big
                Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                  HashTable Sink Operator
                    keys:
                      0 _col0 (type: int)
                      1 k (type: int)
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 _col0 (type: int)
                  1 k (type: int)
                outputColumnNames: _col1
                Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col1 (type: string)
                  outputColumnNames: _col0
                  Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-8
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $INTNAME
              TableScan
                HashTable Sink Operator
                  keys:
                    0 _col0 (type: int)
                    1 k (type: int)
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: big
              Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                Map Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 k (type: int)
                  outputColumnNames: _col1
                  Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: string)
                    outputColumnNames: _col0
                    Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: int)
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col1 (type: string)
            TableScan
              alias: big
              Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: k (type: int)
                  sort order: +
                  Map-reduce partition columns: k (type: int)
                  Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 k (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col1 (type: string)
                outputColumnNames: _col0
                Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-8df47a87fc: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-6 depends on stages: Stage-1 , consists of Stage-7, Stage-8, Stage-2
      Stage-7 has a backup stage: Stage-2
      Stage-4 depends on stages: Stage-7
      Stage-8 has a backup stage: Stage-2
      Stage-5 depends on stages: Stage-8
      Stage-2
      Stage-0 depends on stages: Stage-4, Stage-5, Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: k (type: int), s (type: string)
                outputColumnNames: k, s
                Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: k (type: int), s (type: string), 0 (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 3 Data size: 42 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: string), _col2 (type: int)
                    sort order: +++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: string), _col2 (type: int)
                    Statistics: Num rows: 3 Data size: 42 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int), KEY._col1 (type: string), KEY._col2 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
              pruneGroupingSetId: true
              Filter Operator
                predicate: _col0 is not null (type: boolean)
                Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-6
        Conditional Operator
      Stage: Stage-7
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_1:big
              TableScan
                alias: big
                Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: k (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                    HashTable Sink Operator
                      keys:
                        0 _col0 (type: int)
                        1 _col0 (type: int)
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 _col0 (type: int)
                  1 _col0 (type: int)
                outputColumnNames: _col1
                Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col1 (type: string)
                  outputColumnNames: _col0
                  Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-8
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $INTNAME
              TableScan
                HashTable Sink Operator
                  keys:
                    0 _col0 (type: int)
                    1 _col0 (type: int)
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: big
              Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col1
                    Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col1 (type: string)
                      outputColumnNames: _col0
                      Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: int)
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col1 (type: string)
            TableScan
              alias: big
              Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col1 (type: string)
                outputColumnNames: _col0
                Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-771fc8e361: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Select Operator
                expressions: k (type: int), s (type: string)
                outputColumnNames: k, s
                Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: k (type: int), s (type: string), 0 (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 3 Data size: 42 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: string), _col2 (type: int)
                    null sort order: aaa
                    sort order: +++
                    Map-reduce partition columns: _col0 (type: int), _col1 (type: string), _col2 (type: int)
                    Statistics: Num rows: 3 Data size: 42 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
          Path -> Alias:
            <default.a> [$hdt$_0:a]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int), KEY._col1 (type: string), KEY._col2 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
              pruneGroupingSetId: true
              Filter Operator
                predicate: _col0 is not null (type: boolean)
                Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10004
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types int,string
                  GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                tag: 0
                value expressions: _col1 (type: string)
            TableScan
              alias: big
              Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
          Path -> Alias:
            <default.big> [$hdt$_1:big]
            <scratch>/-mr-10004 [$INTNAME]
          Path -> Partition:
            <default.big>
              Partition
                name: default.big
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col1 (type: string)
                outputColumnNames: _col0
                Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types string
                  GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-d8374fe73b: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Lateral View Forward
                Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: s (type: string)
                  outputColumnNames: s
                  Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                  Lateral View Join Operator
                    outputColumnNames: _col1, _col5
                    Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col5 (type: int), _col1 (type: string)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        null sort order:
                        sort order:
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col0 (type: int), _col1 (type: string)
                Select Operator
                  expressions: array(k,7) (type: array<int>)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                  UDTF Operator
                    Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                    function name: explode
                    Filter Operator
                      predicate: col is not null (type: boolean)
                      Statistics: Num rows: 1 Data size: 14 Basic stats: COMPLETE Column stats: NONE
                      Lateral View Join Operator
                        outputColumnNames: _col1, _col5
                        Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                        Select Operator
                          expressions: _col5 (type: int), _col1 (type: string)
                          outputColumnNames: _col0, _col1
                          Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                          Reduce Output Operator
                            null sort order:
                            sort order:
                            Map-reduce partition columns: _col0 (type: int)
                            Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                            tag: -1
                            value expressions: _col0 (type: int), _col1 (type: string)
          Path -> Alias:
            <default.a> [x:a]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
          Reduce Operator Tree:
            Select Operator
              expressions: VALUE._col0 (type: int), VALUE._col1 (type: string)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10003
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int,string
                GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 2 Data size: 28 Basic stats: COMPLETE Column stats: NONE
                tag: 0
                value expressions: _col1 (type: string)
            TableScan
              alias: big
              Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: k (type: int)
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: k (type: int)
                  Statistics: Num rows: 273 Data size: 1092 Basic stats: COMPLETE Column stats: NONE
                  tag: 1
          Path -> Alias:
            <default.big> [big]
            <scratch>/-mr-10003 [$INTNAME]
          Path -> Partition:
            <default.big>
              Partition
                name: default.big
            <scratch>/-mr-10003
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col0 (type: int)
                1 k (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col1 (type: string)
                outputColumnNames: _col0
                Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 300 Data size: 1201 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types string
                  GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
