# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: empty-map-join-leaves-no-folder
hive: 1.2.0
fingerprint: f71cbe8001eb7d93
queries:
  - name: q1
    sql: SELECT 1 FROM e LEFT JOIN (SELECT k FROM a GROUP BY k) x ON e.k = x.k JOIN (SELECT count(k) AS n FROM a WHERE k > 0) y ON x.k + 1 = y.n
    tables: [e-5cf9e3e466, a-bf187065a8]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.cbo.enable: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-afa42fb3fa
    cells:
      - settings:
          hive.cbo.enable: "false"
          hive.strict.checks.type.safety: "false"
        lacks: [hive.strict.checks.type.safety]
        plan: plan-7898edbc8c
        log:
          - Launching Job 1 out of 7
          - Starting task [Stage-1:MAPRED]
          - Launching Job 2 out of 7
          - Starting task [Stage-4:MAPRED]
          - Starting task [Stage-10:CONDITIONAL]
          - Stage-13 is selected by condition resolver.
          - Stage-2 is filtered out by condition resolver.
          - Starting task [Stage-13:MAPREDLOCAL]
          - Launching Job 4 out of 7
          - Starting task [Stage-9:MAPRED]
          - Starting task [Stage-8:CONDITIONAL]
          - Stage-11 is filtered out by condition resolver.
          - Stage-12 is selected by condition resolver.
          - Stage-3 is filtered out by condition resolver.
          - Starting task [Stage-12:MAPREDLOCAL]
          - Launching Job 6 out of 7
          - Starting task [Stage-7:MAPRED]
        results: [rows-86fd69fedb]
graphs:
  plan-7898edbc8c: |
    Stage-1 map-reduce, root
      map: a
      reduce
    Stage-10 conditional, after Stage-1, one of Stage-13, Stage-2
    Stage-13 local, backup Stage-2
      hash (intermediate)
    Stage-9 map-reduce, after Stage-13
      map: e > map join (left outer 0-1)
    Stage-8 conditional, after Stage-2, Stage-4, Stage-9, one of Stage-11, Stage-12, Stage-3
    Stage-11 local, backup Stage-3
      hash (intermediate) $INTNAME1
    Stage-6 map-reduce, after Stage-11
      map: (intermediate) > map join (inner 0-1)
    Stage-12 local, backup Stage-3
      hash (intermediate) $INTNAME
    Stage-7 map-reduce, after Stage-12
      map: (intermediate) > map join (inner 0-1)
    Stage-3 map-reduce
      map: (intermediate); (intermediate)
      reduce: common join (inner 0-1)
    Stage-2 map-reduce
      map: (intermediate); e
      reduce: common join (left outer 0-1)
    Stage-4 map-reduce, root
      map: a
      reduce
    Stage-0 fetch, after Stage-6, Stage-7, Stage-3
  plan-afa42fb3fa: |
    Stage-1 map-reduce, root
      map: a
      reduce
    Stage-2 map-reduce, after Stage-1
      map: (intermediate); e
      reduce: common join (left outer 0-1)
    Stage-3 map-reduce, after Stage-2, Stage-4
      map: (intermediate); (intermediate)
      reduce: common join (inner 0-1)
    Stage-4 map-reduce, root
      map: a
      reduce
    Stage-0 fetch, after Stage-3
results:
  rows-86fd69fedb:
    types: [int]
    count: 0
tables:
  a-bf187065a8:
    name: a
    format: text
    rows: 1
    bytes: 2
    files: 1
    statistics: {numRows: 1, rawDataSize: 1, totalSize: 2, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 1, rows: 1}]}
  e-5cf9e3e466:
    name: e
    format: text
    rows: 0
    bytes: 0
    files: 0
    columns:
      - name: k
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
  plan-7898edbc8c: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-10 depends on stages: Stage-1 , consists of Stage-13, Stage-2
      Stage-13 has a backup stage: Stage-2
      Stage-9 depends on stages: Stage-13
      Stage-8 depends on stages: Stage-2, Stage-4, Stage-9 , consists of Stage-11, Stage-12, Stage-3
      Stage-11 has a backup stage: Stage-3
      Stage-6 depends on stages: Stage-11
      Stage-12 has a backup stage: Stage-3
      Stage-7 depends on stages: Stage-12
      Stage-3
      Stage-2
      Stage-4 is a root stage
      Stage-0 depends on stages: Stage-6, Stage-7, Stage-3

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: k (type: int)
                outputColumnNames: k
                Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: k (type: int)
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-10
        Conditional Operator
      Stage: Stage-13
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $INTNAME
              TableScan
                HashTable Sink Operator
                  keys:
                    0 k (type: int)
                    1 _col0 (type: int)
      Stage: Stage-9
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: e
              Map Join Operator
                condition map:
                  Left Outer Join0 to 1
                keys:
                  0 k (type: int)
                  1 _col0 (type: int)
                outputColumnNames: _col4
                Filter Operator
                  predicate: UDFToLong((_col4 + 1)) is not null (type: boolean)
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-8
        Conditional Operator
      Stage: Stage-11
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $INTNAME1
              TableScan
                HashTable Sink Operator
                  keys:
                    0 UDFToLong((_col4 + 1)) (type: bigint)
                    1 _col0 (type: bigint)
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 UDFToLong((_col4 + 1)) (type: bigint)
                  1 _col0 (type: bigint)
                Select Operator
                  expressions: 1 (type: int)
                  outputColumnNames: _col0
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.TextInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-12
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $INTNAME
              TableScan
                HashTable Sink Operator
                  keys:
                    0 UDFToLong((_col4 + 1)) (type: bigint)
                    1 _col0 (type: bigint)
      Stage: Stage-7
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 UDFToLong((_col4 + 1)) (type: bigint)
                  1 _col0 (type: bigint)
                Select Operator
                  expressions: 1 (type: int)
                  outputColumnNames: _col0
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.TextInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: UDFToLong((_col4 + 1)) (type: bigint)
                sort order: +
                Map-reduce partition columns: UDFToLong((_col4 + 1)) (type: bigint)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: bigint)
                sort order: +
                Map-reduce partition columns: _col0 (type: bigint)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 UDFToLong((_col4 + 1)) (type: bigint)
                1 _col0 (type: bigint)
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.TextInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: int)
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
            TableScan
              alias: e
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              Reduce Output Operator
                key expressions: k (type: int)
                sort order: +
                Map-reduce partition columns: k (type: int)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Outer Join0 to 1
              keys:
                0 k (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col4
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              Filter Operator
                predicate: UDFToLong((_col4 + 1)) is not null (type: boolean)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                File Output Operator
                  compressed: false
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k > 0) (type: boolean)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                Group By Operator
                  aggregations: count(k)
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: _col0 is not null (type: boolean)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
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
  plan-afa42fb3fa: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-3 depends on stages: Stage-2, Stage-4
      Stage-4 is a root stage
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Select Operator
                expressions: k (type: int)
                outputColumnNames: k
                Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: k (type: int)
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
          Path -> Alias:
            <default.a> [x:a]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int)
              mode: mergepartial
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
                tag: 1
            TableScan
              alias: e
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              GatherStats: false
              Reduce Output Operator
                key expressions: k (type: int)
                sort order: +
                Map-reduce partition columns: k (type: int)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                tag: 0
          Path -> Alias:
            <default.e> [e]
            <scratch>/-mr-10003 [$INTNAME]
          Path -> Partition:
            <default.e>
              Partition
                name: default.e
            <scratch>/-mr-10003
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Outer Join0 to 1
              keys:
                0 k (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col4
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              Filter Operator
                predicate: UDFToLong((_col4 + 1)) is not null (type: boolean)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10004
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types int
                  GatherStats: false
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: UDFToLong((_col4 + 1)) (type: bigint)
                sort order: +
                Map-reduce partition columns: UDFToLong((_col4 + 1)) (type: bigint)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                tag: 0
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: bigint)
                sort order: +
                Map-reduce partition columns: _col0 (type: bigint)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                tag: 1
          Path -> Alias:
            <scratch>/-mr-10004 [$INTNAME]
            <scratch>/-mr-10005 [$INTNAME1]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
            <scratch>/-mr-10005
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 UDFToLong((_col4 + 1)) (type: bigint)
                1 _col0 (type: bigint)
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.TextInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int
                  GatherStats: false
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k > 0) (type: boolean)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                Group By Operator
                  aggregations: count(k)
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col0 (type: bigint)
          Path -> Alias:
            <default.a> [y:a]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: _col0 is not null (type: boolean)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10005
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types bigint
                  GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
