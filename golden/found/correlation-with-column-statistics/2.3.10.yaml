# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/correlation-with-column-statistics
hive: 2.3.10
fingerprint: bf2ff9d2cd933892
queries:
  - name: q1
    sql: SELECT 1 FROM b WHERE EXISTS (SELECT 1 FROM a WHERE a.k = b.k)
    tables: [b-96b175c9a8, a-632b0aed9b]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.correlation: "false"
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "true"
        plan: plan-b897141296
    cells:
      - settings:
          hive.optimize.correlation: "false"
          hive.stats.fetch.column.stats: "true"
        plan: plan-8225b2a8ca
        log:
          - Launching Job 1 out of 4
          - Starting task [Stage-3:MAPRED]
          - Starting task [Stage-8:MAPREDLOCAL]
          - Launching Job 2 out of 4
          - Starting task [Stage-6:MAPRED]
          - Starting task [Stage-5:CONDITIONAL]
          - Stage-7 is selected by condition resolver.
          - Stage-1 is filtered out by condition resolver.
          - Starting task [Stage-7:MAPREDLOCAL]
          - Launching Job 4 out of 4
          - Starting task [Stage-4:MAPRED]
        results: [rows-86fd69fedb]
        rerun:
          log:
            - Launching Job 1 out of 4
            - Starting task [Stage-3:MAPRED]
            - Starting task [Stage-8:MAPREDLOCAL]
            - Launching Job 2 out of 4
            - Starting task [Stage-6:MAPRED]
            - Starting task [Stage-5:CONDITIONAL]
            - Stage-7 is selected by condition resolver.
            - Stage-1 is filtered out by condition resolver.
            - Starting task [Stage-7:MAPREDLOCAL]
            - Launching Job 4 out of 4
            - Starting task [Stage-4:MAPRED]
          results: [rows-86fd69fedb]
      - settings:
          hive.optimize.correlation: "true"
          hive.stats.fetch.column.stats: "true"
        error:
          kind: compile
          message: ClassCastException org.apache.hadoop.hive.ql.exec.MuxOperator cannot be cast to org.apache.hadoop.hive.ql.exec.ReduceSinkOperator
        rerun:
          error:
            kind: compile
            message: ClassCastException org.apache.hadoop.hive.ql.exec.MuxOperator cannot be cast to org.apache.hadoop.hive.ql.exec.ReduceSinkOperator
graphs:
  plan-8225b2a8ca: |
    Stage-3 map-reduce, root
      map: b
      reduce
    Stage-8 local, after Stage-3
      hash a
    Stage-6 map-reduce, after Stage-8
      map: (intermediate) > map join (inner 0-1)
    Stage-5 conditional, after Stage-6, one of Stage-7, Stage-1
    Stage-7 local, backup Stage-1
      hash (intermediate)
    Stage-4 map-reduce, after Stage-7
      map: b > map join (left semi 0-1)
    Stage-1 map-reduce
      map: (intermediate); b
      reduce: common join (left semi 0-1)
    Stage-0 fetch, after Stage-4, Stage-1
  plan-b897141296: |
    Stage-3 map-reduce, root
      map: b
      reduce
    Stage-2 map-reduce, after Stage-3
      map: (intermediate); a
      reduce: common join (inner 0-1)
    Stage-1 map-reduce, after Stage-2
      map: (intermediate); b
      reduce: common join (left semi 0-1)
    Stage-0 fetch, after Stage-1
results:
  rows-86fd69fedb:
    types: [int]
    count: 0
tables:
  a-632b0aed9b:
    name: a
    format: text
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
  b-96b175c9a8:
    name: b
    format: text
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: decimal(7,2)
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
    columnStatistics: true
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
  plan-8225b2a8ca: |
    STAGE DEPENDENCIES:
      Stage-3 is a root stage
      Stage-8 depends on stages: Stage-3
      Stage-6 depends on stages: Stage-8
      Stage-5 depends on stages: Stage-6 , consists of Stage-7, Stage-1
      Stage-7 has a backup stage: Stage-1
      Stage-4 depends on stages: Stage-7
      Stage-1
      Stage-0 depends on stages: Stage-4, Stage-1

    STAGE PLANS:
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
              Select Operator
                expressions: k (type: decimal(7,2))
                outputColumnNames: k
                Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                Group By Operator
                  keys: k (type: decimal(7,2))
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: decimal(7,2))
                    sort order: +
                    Map-reduce partition columns: _col0 (type: decimal(7,2))
                    Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: decimal(7,2))
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-8
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_1:$hdt$_1:a
              TableScan
                alias: a
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  HashTable Sink Operator
                    keys:
                      0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      1 _col0 (type: decimal(12,2))
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                  1 _col0 (type: decimal(12,2))
                outputColumnNames: _col1
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  expressions: _col1 (type: decimal(7,2))
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: decimal(7,2))
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    File Output Operator
                      compressed: false
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-5
        Conditional Operator
      Stage: Stage-7
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $INTNAME
              TableScan
                HashTable Sink Operator
                  keys:
                    0 _col0 (type: decimal(7,2))
                    1 _col0 (type: decimal(7,2))
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
              Select Operator
                expressions: k (type: decimal(7,2))
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                Map Join Operator
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col0 (type: decimal(7,2))
                    1 _col0 (type: decimal(7,2))
                  Statistics: Num rows: 1 Data size: 123 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 123 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 1 Data size: 123 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
              Select Operator
                expressions: k (type: decimal(7,2))
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                Reduce Output Operator
                  key expressions: _col0 (type: decimal(7,2))
                  sort order: +
                  Map-reduce partition columns: _col0 (type: decimal(7,2))
                  Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: decimal(7,2))
                sort order: +
                Map-reduce partition columns: _col0 (type: decimal(7,2))
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0 _col0 (type: decimal(7,2))
                1 _col0 (type: decimal(7,2))
              Statistics: Num rows: 1 Data size: 123 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 123 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 1 Data size: 123 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-b897141296: |
    STAGE DEPENDENCIES:
      Stage-3 is a root stage
      Stage-2 depends on stages: Stage-3
      Stage-1 depends on stages: Stage-2
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Select Operator
                expressions: k (type: decimal(7,2))
                outputColumnNames: k
                Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                Group By Operator
                  keys: k (type: decimal(7,2))
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    key expressions: _col0 (type: decimal(7,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: decimal(7,2))
                    Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: -1
          Path -> Alias:
            <default.b> [$hdt$_1:$hdt$_2:b]
          Path -> Partition:
            <default.b>
              Partition
                name: default.b
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: decimal(7,2))
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10005
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types decimal(7,2)
                GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Select Operator
                expressions: k (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Reduce Output Operator
                  key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  tag: 0
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: decimal(12,2))
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: decimal(12,2))
                Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                tag: 1
          Path -> Alias:
            <default.a> [$hdt$_1:$hdt$_1:a]
            <scratch>/-mr-10005 [$hdt$_1:$INTNAME]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
            <scratch>/-mr-10005
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                1 _col0 (type: decimal(12,2))
              outputColumnNames: _col1
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: _col1 (type: decimal(7,2))
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Group By Operator
                  keys: _col0 (type: decimal(7,2))
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10004
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                      properties:
                        columns.types decimal(7,2)
                    GatherStats: false
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Select Operator
                expressions: k (type: decimal(7,2))
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                Reduce Output Operator
                  key expressions: _col0 (type: decimal(7,2))
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: _col0 (type: decimal(7,2))
                  Statistics: Num rows: 1 Data size: 112 Basic stats: COMPLETE Column stats: COMPLETE
                  tag: 0
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: decimal(7,2))
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: decimal(7,2))
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                tag: 1
          Path -> Alias:
            <default.b> [$hdt$_0:b]
            <scratch>/-mr-10004 [$INTNAME]
          Path -> Partition:
            <default.b>
              Partition
                name: default.b
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0 _col0 (type: decimal(7,2))
                1 _col0 (type: decimal(7,2))
              Statistics: Num rows: 1 Data size: 123 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 123 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 1 Data size: 123 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int
                  GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
