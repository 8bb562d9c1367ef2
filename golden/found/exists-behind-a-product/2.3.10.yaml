# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/exists-behind-a-product
hive: 2.3.10
fingerprint: 1fcb0640fcb217c1
queries:
  - name: q1
    sql: SELECT 1 FROM a x CROSS JOIN a y WHERE EXISTS (SELECT 1 FROM b WHERE b.j = x.k)
    tables: [a-a9bc4b36ac, b-8526c8175e]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.cbo.enable: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.strict.checks.cartesian.product: "false"
        plan: plan-a3180434aa
    cells:
      - settings:
          hive.cbo.enable: "false"
          hive.strict.checks.cartesian.product: "false"
        plan: plan-497e474577
        log:
          - Starting task [Stage-7:MAPREDLOCAL]
          - Launching Job 1 out of 1
          - Starting task [Stage-5:MAPRED]
        results: [rows-86fd69fedb]
        rerun:
          log:
            - Starting task [Stage-7:MAPREDLOCAL]
            - Launching Job 1 out of 1
            - Starting task [Stage-5:MAPRED]
          results: [rows-86fd69fedb]
      - settings:
          hive.cbo.enable: "true"
          hive.strict.checks.cartesian.product: "false"
        error:
          kind: compile
          message: 'Error running query: java.lang.AssertionError: Internal error: While invoking method ''public org.apache.calcite.sql2rel.RelFieldTrimmer$TrimResult org.apache.hadoop.hive.ql.optimizer.calcite.rules.HiveRelFieldTrimmer.trimFields(org.apache.calcite.rel.core.Project,org.apache.calcite.util.ImmutableBitSet,java.util.Set)''; caused by java.lang.IndexOutOfBoundsException: index (-1) must not be negative; thrown in HiveFilter.accept'
        rerun:
          error:
            kind: compile
            message: 'Error running query: java.lang.AssertionError: Internal error: While invoking method ''public org.apache.calcite.sql2rel.RelFieldTrimmer$TrimResult org.apache.hadoop.hive.ql.optimizer.calcite.rules.HiveRelFieldTrimmer.trimFields(org.apache.calcite.rel.core.Project,org.apache.calcite.util.ImmutableBitSet,java.util.Set)''; caused by java.lang.IndexOutOfBoundsException: index (-1) must not be negative; thrown in HiveFilter.accept'
graphs:
  plan-497e474577: |
    Stage-7 local, root
      hash b
      hash x
    Stage-5 map-reduce, after Stage-7
      map: y > map join (inner 0-1) > map join (left semi 0-1)
    Stage-0 fetch, after Stage-5
  plan-a3180434aa: |
    Stage-1 map-reduce, root
      map: x; y
      reduce: common join (inner 0-1)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate); b
      reduce: common join (left semi 0-1)
    Stage-0 fetch, after Stage-2
results:
  rows-86fd69fedb:
    types: [int]
    count: 0
tables:
  a-a9bc4b36ac:
    name: a
    format: text
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: decimal(7,2)
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
  b-8526c8175e:
    name: b
    format: text
    rows: 0
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: j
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
  plan-497e474577: |
    STAGE DEPENDENCIES:
      Stage-7 is a root stage
      Stage-5 depends on stages: Stage-7
      Stage-0 depends on stages: Stage-5

    STAGE PLANS:
      Stage: Stage-7
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            sq_1:b
              TableScan
                alias: b
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Filter Operator
                  predicate: CAST( j AS decimal(12,2)) is not null (type: boolean)
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: j (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Group By Operator
                      keys: _col0 (type: int)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      HashTable Sink Operator
                        keys:
                          0 _col0 (type: decimal(12,2))
                          1 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
            x
              TableScan
                alias: x
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Filter Operator
                  predicate: k is not null (type: boolean)
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  HashTable Sink Operator
                    keys:
                      0
                      1
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: y
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0
                  1
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                Map Join Operator
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col0 (type: decimal(12,2))
                    1 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                  Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-a3180434aa: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: x
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is not null (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Reduce Output Operator
                  null sort order:
                  sort order:
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  tag: 0
                  value expressions: k (type: decimal(7,2))
            TableScan
              alias: y
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
              GatherStats: false
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                tag: 1
          Path -> Alias:
            <default.a> [x, y]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0
                1
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10003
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
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: decimal(12,2))
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: decimal(12,2))
                Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                tag: 0
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: CAST( j AS decimal(12,2)) is not null (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  expressions: j (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: int)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    Reduce Output Operator
                      key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                      tag: 1
          Path -> Alias:
            <default.b> [sq_1:b]
            <scratch>/-mr-10003 [$INTNAME]
          Path -> Partition:
            <default.b>
              Partition
                name: default.b
            <scratch>/-mr-10003
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0 _col0 (type: decimal(12,2))
                1 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
              Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 1 Data size: 1 Basic stats: COMPLETE Column stats: NONE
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
