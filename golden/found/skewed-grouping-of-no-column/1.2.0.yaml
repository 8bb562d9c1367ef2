# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/skewed-grouping-of-no-column
hive: 1.2.0
fingerprint: 0cdd782c535c79c1
queries:
  - name: q1
    sql: SELECT 1 FROM b WHERE b.j NOT IN (SELECT 1 FROM a)
    tables: [b-db56363a20, a-358d57850f]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.groupby.skewindata: "true"
          hive.map.aggr: "true"
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "true"
        plan: plan-7fd6e571b9
    cells:
      - settings:
          hive.groupby.skewindata: "true"
          hive.map.aggr: "true"
          hive.stats.fetch.column.stats: "true"
        plan: plan-11889060bd
        log:
          - Launching Job 1 out of 4
          - Starting task [Stage-4:MAPRED]
          - Starting task [Stage-7:CONDITIONAL]
          - Stage-9 is selected by condition resolver.
          - Stage-1 is filtered out by condition resolver.
          - Starting task [Stage-9:MAPREDLOCAL]
          - Launching Job 3 out of 4
          - Starting task [Stage-6:MAPRED]
          - Starting task [Stage-8:MAPREDLOCAL]
          - Launching Job 4 out of 4
          - Starting task [Stage-5:MAPRED]
        results: [rows-86fd69fedb]
        rerun:
          log:
            - Launching Job 1 out of 4
            - Starting task [Stage-4:MAPRED]
            - Starting task [Stage-7:CONDITIONAL]
            - Stage-9 is selected by condition resolver.
            - Stage-1 is filtered out by condition resolver.
            - Starting task [Stage-9:MAPREDLOCAL]
            - Launching Job 3 out of 4
            - Starting task [Stage-6:MAPRED]
            - Starting task [Stage-8:MAPREDLOCAL]
            - Launching Job 4 out of 4
            - Starting task [Stage-5:MAPRED]
          results: [rows-86fd69fedb]
      - settings:
          hive.groupby.skewindata: "true"
          hive.map.aggr: "false"
          hive.stats.fetch.column.stats: "true"
        error:
          kind: compile
          message: NullPointerException null; thrown in StatsRulesProcFactory$GroupByStatsRule.process
        rerun:
          error:
            kind: compile
            message: NullPointerException null; thrown in StatsRulesProcFactory$GroupByStatsRule.process
graphs:
  plan-7fd6e571b9: |
    Stage-4 map-reduce, root
      map: a
      reduce
    Stage-1 map-reduce, after Stage-4
      map: (intermediate); b
      reduce: common join (left semi 0-1)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate); a
      reduce: common join (left outer 0-1)
    Stage-0 fetch, after Stage-2
  plan-11889060bd: |
    Stage-4 map-reduce, root
      map: a
      reduce
    Stage-7 conditional, after Stage-4, one of Stage-9, Stage-1
    Stage-9 local, backup Stage-1
      hash (intermediate)
    Stage-6 map-reduce, after Stage-9
      map: b > map join (left semi 0-1)
    Stage-8 local, after Stage-1, Stage-6
      hash a
    Stage-5 map-reduce, after Stage-8
      map: (intermediate) > map join (left outer 0-1)
    Stage-1 map-reduce
      map: (intermediate); b
      reduce: common join (left semi 0-1)
    Stage-0 fetch, after Stage-5
results:
  rows-86fd69fedb:
    types: [int]
    count: 0
tables:
  a-358d57850f:
    name: a
    format: text
    rows: 1
    bytes: 2
    files: 1
    statistics: {numRows: 1, rawDataSize: 1, totalSize: 2, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 3, last: 3, rows: 1}]}
    columnStatistics: true
  b-db56363a20:
    name: b
    format: text
    rows: 0
    bytes: 0
    files: 0
    columns:
      - name: j
        type: int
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
  plan-7fd6e571b9: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-1 depends on stages: Stage-4
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: false (type: boolean)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                Group By Operator
                  aggregations: count()
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                    tag: -1
                    value expressions: _col0 (type: bigint)
          Path -> Alias:
            <no rows of default.a> [sq_1_notin_nullcheck:sq_1:a]
          Path -> Partition:
            <no rows of default.a>
              Partition
                input format: org.apache.hadoop.hive.ql.io.OneNullRowInputFormat
                name: default.a
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              mode: final
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: (_col0 = 0) (type: boolean)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: 0 (type: bigint)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                  Group By Operator
                    keys: _col0 (type: bigint)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-mr-10004
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                        properties:
                          columns.types bigint
                      GatherStats: false
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              GatherStats: false
              Reduce Output Operator
                sort order:
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                tag: 0
                value expressions: j (type: int)
            TableScan
              GatherStats: false
              Reduce Output Operator
                sort order:
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                tag: 1
          Path -> Alias:
            <default.b> [b]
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
                0
                1
              outputColumnNames: _col0
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10003
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int
                GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                tag: 0
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: COMPLETE
              GatherStats: false
              Select Operator
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                Reduce Output Operator
                  key expressions: 1 (type: int)
                  sort order: +
                  Map-reduce partition columns: 1 (type: int)
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  tag: 1
          Path -> Alias:
            <default.a> [sq_1:a]
            <scratch>/-mr-10003 [$INTNAME]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
            <scratch>/-mr-10003
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Outer Join0 to 1
              keys:
                0 _col0 (type: int)
                1 1 (type: int)
              outputColumnNames: _col4
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Filter Operator
                predicate: _col4 is null (type: boolean)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                Select Operator
                  expressions: 1 (type: int)
                  outputColumnNames: _col0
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
                        columns.types int
                    GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-11889060bd: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-7 depends on stages: Stage-4 , consists of Stage-9, Stage-1
      Stage-9 has a backup stage: Stage-1
      Stage-6 depends on stages: Stage-9
      Stage-8 depends on stages: Stage-1, Stage-6
      Stage-5 depends on stages: Stage-8
      Stage-1
      Stage-0 depends on stages: Stage-5

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: false (type: boolean)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                Group By Operator
                  aggregations: count()
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                    value expressions: _col0 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              mode: final
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
              Filter Operator
                predicate: (_col0 = 0) (type: boolean)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  expressions: 0 (type: bigint)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: COMPLETE
                  Group By Operator
                    keys: _col0 (type: bigint)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
                    File Output Operator
                      compressed: false
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-7
        Conditional Operator
      Stage: Stage-9
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $INTNAME
              TableScan
                HashTable Sink Operator
                  keys:
                    0
                    1
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Map Join Operator
                condition map:
                  Left Semi Join 0 to 1
                keys:
                  0
                  1
                outputColumnNames: _col0
                File Output Operator
                  compressed: false
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-8
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            sq_1:a
              TableScan
                alias: a
                Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: COMPLETE
                Select Operator
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  HashTable Sink Operator
                    keys:
                      0 _col0 (type: int)
                      1 1 (type: int)
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Left Outer Join0 to 1
                keys:
                  0 _col0 (type: int)
                  1 1 (type: int)
                outputColumnNames: _col4
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Filter Operator
                  predicate: _col4 is null (type: boolean)
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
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
          Local Work:
            Map Reduce Local Work
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              Reduce Output Operator
                sort order:
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                value expressions: j (type: int)
            TableScan
              Reduce Output Operator
                sort order:
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: COMPLETE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0
                1
              outputColumnNames: _col0
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
