# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/skew-join-beside-a-map-join
hive: 3.1.3
fingerprint: f28718cb6f9bb49b
queries:
  - name: q1
    sql: SELECT 1 FROM (SELECT 1 FROM b WHERE b.k NOT IN (SELECT 1 FROM b c)) x FULL JOIN (SELECT s.k FROM (SELECT k FROM a) s LEFT SEMI JOIN a t ON s.k IS NULL) y
    tables: [b-5ac4e414b9, a-3be20e9724]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-87994c34e4
    cells:
      - settings:
          hive.optimize.skewjoin: "false"
        plan: plan-adcbd878d3
      - settings:
          hive.optimize.skewjoin: "true"
        error:
          kind: compile
          message: ArrayIndexOutOfBoundsException -1; thrown in MapJoinResolver$LocalMapJoinTaskDispatcher.processCurrentTask
graphs:
  plan-87994c34e4: |
    Stage-5 map-reduce, root
      map: c
      reduce
    Stage-1 map-reduce, after Stage-5
      map: (intermediate); b
      reduce: common join (left semi 0-1)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate); c
      reduce: common join (left outer 0-1)
    Stage-3 map-reduce, after Stage-2, Stage-6
      map: (intermediate); (intermediate)
      reduce: common join (full outer 0-1)
    Stage-6 map-reduce, root
      map: a; t
      reduce: common join (left semi 0-1)
    Stage-0 fetch, after Stage-3
  plan-adcbd878d3: |
    Stage-5 map-reduce, root
      map: c
      reduce
    Stage-10 conditional, after Stage-5, one of Stage-13, Stage-1
    Stage-13 local, backup Stage-1
      hash (intermediate)
    Stage-9 map-reduce, after Stage-13
      map: b > map join (left semi 0-1)
    Stage-12 local, after Stage-1, Stage-9
      hash c
      hash t
    Stage-3 map-reduce, after Stage-12
      map: (intermediate) > map join (left outer 0-1); a > map join (left semi 0-1)
      reduce: common join (full outer 0-1)
    Stage-1 map-reduce
      map: (intermediate); b
      reduce: common join (left semi 0-1)
    Stage-0 fetch, after Stage-3
tables:
  a-3be20e9724:
    name: a
    format: text
    rows: -1
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: int
  b-5ac4e414b9:
    name: b
    format: text
    rows: -1
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: bigint
defaults:
  hive.auto.convert.join: "true"
  hive.auto.convert.join.hashtable.max.entries: "21000000"
  hive.auto.convert.join.noconditionaltask: "true"
  hive.auto.convert.join.noconditionaltask.size: "10000000"
  hive.auto.convert.join.shuffle.max.size: "10000000000"
  hive.auto.convert.join.use.nonstaged: "false"
  hive.auto.convert.sortmerge.join: "true"
  hive.auto.convert.sortmerge.join.bigtable.selection.policy: org.apache.hadoop.hive.ql.optimizer.AvgPartitionSizeBasedBigTableSelectorForAutoSMJ
  hive.auto.convert.sortmerge.join.reduce.side: "true"
  hive.auto.convert.sortmerge.join.to.mapjoin: "false"
  hive.cbo.costmodel.extended: "false"
  hive.cbo.enable: "true"
  hive.cbo.returnpath.hiveop: "false"
  hive.compute.query.using.stats: "true"
  hive.convert.join.bucket.mapjoin.tez: "true"
  hive.create.as.insert.only: "false"
  hive.disable.unsafe.external.table.operations: "true"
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
  hive.join.inner.residual: "false"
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
  hive.optimize.countdistinct: "true"
  hive.optimize.cte.materialize.threshold: "-1"
  hive.optimize.distinct.rewrite: "true"
  hive.optimize.dynamic.partition.hashjoin: "false"
  hive.optimize.filter.stats.reduction: "false"
  hive.optimize.index.filter: "false"
  hive.optimize.joinreducededuplication: "true"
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
  hive.optimize.shared.work: "true"
  hive.optimize.shared.work.extended: "true"
  hive.optimize.skewjoin: "false"
  hive.optimize.skewjoin.compiletime: "false"
  hive.optimize.sort.dynamic.partition: "false"
  hive.optimize.union.remove: "false"
  hive.order.columnalignment: "true"
  hive.orderby.position.alias: "true"
  hive.ppd.recognizetransivity: "true"
  hive.ppd.remove.duplicatefilters: "true"
  hive.remove.orderby.in.subquery: "true"
  hive.skewjoin.key: "100000"
  hive.stageid.rearrange: none
  hive.stats.autogather: "true"
  hive.stats.column.autogather: "true"
  hive.stats.correlated.multi.key.joins: "true"
  hive.stats.deserialization.factor: "10.0"
  hive.stats.estimate: "true"
  hive.stats.fetch.column.stats: "false"
  hive.stats.filter.in.factor: "1.0"
  hive.stats.filter.in.min.ratio: "0.05"
  hive.stats.join.factor: "1.1"
  hive.stats.list.num.entries: "10"
  hive.stats.map.num.entries: "10"
  hive.stats.max.variable.length: "100"
  hive.stats.ndv.estimate.percent: "20.0"
  hive.stats.num.nulls.estimate.percent: "5.0"
  hive.strict.checks.cartesian.product: "false"
  hive.strict.checks.no.partition.filter: "false"
  hive.strict.checks.orderby.no.limit: "false"
  hive.strict.checks.type.safety: "true"
  hive.support.quoted.identifiers: column
  hive.tez.bigtable.minsize.semijoin.reduction: "100000000"
  hive.tez.cartesian-product.enabled: "false"
  hive.tez.container.size: "-1"
  hive.tez.dynamic.partition.pruning: "true"
  hive.tez.dynamic.partition.pruning.max.data.size: "104857600"
  hive.tez.dynamic.semijoin.reduction: "true"
  hive.tez.dynamic.semijoin.reduction.for.mapjoin: "false"
  hive.transpose.aggr.join: "false"
  hive.vectorized.execution.enabled: "true"
  hive.vectorized.execution.mapjoin.native.enabled: "true"
  hive.vectorized.execution.mapjoin.native.fast.hashtable.enabled: "false"
  mapred.max.split.size: "256000000"
  mapred.reduce.tasks: "-1"
  mapreduce.framework.name: local
  mapreduce.input.fileinputformat.split.maxsize: "256000000"
  mapreduce.job.reduces: "-1"
  mapreduce.map.memory.mb: "1024"
explains:
  plan-87994c34e4: |
    STAGE DEPENDENCIES:
      Stage-5 is a root stage
      Stage-1 depends on stages: Stage-5
      Stage-2 depends on stages: Stage-1
      Stage-3 depends on stages: Stage-2, Stage-6
      Stage-6 is a root stage
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: c
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
              GatherStats: false
              Filter Operator
                predicate: false (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                Group By Operator
                  aggregations: count()
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                  Reduce Output Operator
                    null sort order:
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                    tag: -1
                    value expressions: _col0 (type: bigint)
          Execution mode: vectorized
          Path -> Alias:
            <default.b> [x:sq_1_notin_nullcheck:sq_1:c]
          Path -> Partition:
            <default.b>
              Partition
                name: default.b
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
              Filter Operator
                predicate: (_col0 = 0L) (type: boolean)
                Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                Select Operator
                  Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                  Group By Operator
                    keys: 0L (type: bigint)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-mr-10006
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
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                tag: 0
                value expressions: k (type: bigint)
            TableScan
              GatherStats: false
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                tag: 1
          Path -> Alias:
            <default.b> [x:b]
            <scratch>/-mr-10006 [x:$INTNAME]
          Path -> Partition:
            <default.b>
              Partition
                name: default.b
            <scratch>/-mr-10006
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0
                1
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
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
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: bigint)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: bigint)
                Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
                tag: 0
            TableScan
              alias: c
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
              GatherStats: false
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                Reduce Output Operator
                  key expressions: UDFToLong(1) (type: bigint)
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: UDFToLong(1) (type: bigint)
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  tag: 1
                  value expressions: _col0 (type: int)
          Path -> Alias:
            <default.b> [x:sq_1:c]
            <scratch>/-mr-10004 [x:$INTNAME]
          Path -> Partition:
            <default.b>
              Partition
                name: default.b
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Outer Join 0 to 1
              keys:
                0 _col0 (type: bigint)
                1 UDFToLong(1) (type: bigint)
              outputColumnNames: _col4
              Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
              Filter Operator
                predicate: _col4 is null (type: boolean)
                Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10005
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    GatherStats: false
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
                tag: 0
            TableScan
              GatherStats: false
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                tag: 1
          Path -> Alias:
            <scratch>/-mr-10005 [$INTNAME]
            <scratch>/-mr-10007 [$INTNAME1]
          Path -> Partition:
            <scratch>/-mr-10005
              Partition
            <scratch>/-mr-10007
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Outer Join 0 to 1
              keys:
                0
                1
              Statistics: Num rows: 1 Data size: 11 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 11 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 1 Data size: 11 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int
                  GatherStats: false
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: k is null (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    null sort order:
                    sort order:
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    tag: 0
            TableScan
              alias: t
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
              GatherStats: false
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                tag: 1
          Path -> Alias:
            <default.a> [y:s:a, y:t]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0
                1
              Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10007
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-adcbd878d3: |
    STAGE DEPENDENCIES:
      Stage-5 is a root stage
      Stage-10 depends on stages: Stage-5 , consists of Stage-13, Stage-1
      Stage-13 has a backup stage: Stage-1
      Stage-9 depends on stages: Stage-13
      Stage-12 depends on stages: Stage-1, Stage-9
      Stage-3 depends on stages: Stage-12
      Stage-1
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: c
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
              Filter Operator
                predicate: false (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                Group By Operator
                  aggregations: count()
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                    value expressions: _col0 (type: bigint)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
              Filter Operator
                predicate: (_col0 = 0L) (type: boolean)
                Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                Select Operator
                  Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
                  Group By Operator
                    keys: 0L (type: bigint)
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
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
            x:$INTNAME
              TableScan
                HashTable Sink Operator
                  keys:
                    0
                    1
      Stage: Stage-9
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Map Join Operator
                condition map:
                  Left Semi Join 0 to 1
                keys:
                  0
                  1
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-12
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            x:sq_1:c
              TableScan
                alias: c
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                Select Operator
                  expressions: 1 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                  HashTable Sink Operator
                    keys:
                      0 _col0 (type: bigint)
                      1 UDFToLong(1) (type: bigint)
            y:t
              TableScan
                alias: t
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: COMPLETE
                HashTable Sink Operator
                  keys:
                    0
                    1
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Left Outer Join 0 to 1
                keys:
                  0 _col0 (type: bigint)
                  1 UDFToLong(1) (type: bigint)
                outputColumnNames: _col4
                Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
                Filter Operator
                  predicate: _col4 is null (type: boolean)
                  Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
                    Reduce Output Operator
                      sort order:
                      Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Filter Operator
                predicate: k is null (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Map Join Operator
                    condition map:
                      Left Semi Join 0 to 1
                    keys:
                      0
                      1
                    Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    Reduce Output Operator
                      sort order:
                      Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
          Local Work:
            Map Reduce Local Work
          Reduce Operator Tree:
            Join Operator
              condition map:
                Outer Join 0 to 1
              keys:
                0
                1
              Statistics: Num rows: 1 Data size: 11 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 11 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 1 Data size: 11 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Reduce Output Operator
                sort order:
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                value expressions: k (type: bigint)
            TableScan
              Reduce Output Operator
                sort order:
                Statistics: Num rows: 1 Data size: 8 Basic stats: PARTIAL Column stats: COMPLETE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0
                1
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 9 Basic stats: PARTIAL Column stats: NONE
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
