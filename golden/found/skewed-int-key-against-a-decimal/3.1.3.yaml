# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/skewed-int-key-against-a-decimal
hive: 3.1.3
fingerprint: 5076fbd8f186314e
queries:
  - name: q1
    sql: SELECT 1 FROM b JOIN a ON b.k = a.k
    tables: [b-709b687c86, a-549c8bfc82]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.optimize.skewjoin.compiletime: "true"
        plan: plan-d5d1381f1c
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.optimize.skewjoin: "true"
          hive.optimize.skewjoin.compiletime: "true"
        plan: plan-3e895a632c
        log:
          - Launching Job 1 out of 5
          - Starting task [Stage-1:MAPRED]
          - Launching Job 2 out of 5
          - Starting task [Stage-4:MAPRED]
          - Starting task [Stage-7:CONDITIONAL]
          - Stage-10 is filtered out by condition resolver.
          - Stage-2 is selected by condition resolver.
          - Starting task [Stage-9:CONDITIONAL]
          - Stage-11 is filtered out by condition resolver.
          - Launching Job 3 out of 5
          - Starting task [Stage-2:MAPRED]
        results: [rows-86fd69fedb]
        rerun:
          log:
            - Launching Job 1 out of 5
            - Starting task [Stage-1:MAPRED]
            - Launching Job 2 out of 5
            - Starting task [Stage-4:MAPRED]
            - Starting task [Stage-7:CONDITIONAL]
            - Stage-10 is filtered out by condition resolver.
            - Stage-2 is selected by condition resolver.
            - Starting task [Stage-9:CONDITIONAL]
            - Stage-11 is filtered out by condition resolver.
            - Launching Job 3 out of 5
            - Starting task [Stage-2:MAPRED]
          results: [rows-86fd69fedb]
      - settings:
          hive.auto.convert.join: "true"
          hive.optimize.skewjoin: "true"
          hive.optimize.skewjoin.compiletime: "true"
        plan: plan-4715ceee96
        log:
          - Starting task [Stage-13:MAPREDLOCAL]
          - Starting task [Stage-15:MAPREDLOCAL]
          - Launching Job 1 out of 5
          - Starting task [Stage-10:MAPRED]
        error:
          kind: run
          message: 'Execution Error, return code 2 from org.apache.hadoop.hive.ql.exec.mr.MapRedTask; caused by java.lang.ClassCastException: org.apache.hadoop.hive.ql.exec.vector.LongColumnVector cannot be cast to org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector'
        rerun:
          log:
            - Starting task [Stage-13:MAPREDLOCAL]
            - Starting task [Stage-15:MAPREDLOCAL]
            - Launching Job 1 out of 5
            - Starting task [Stage-10:MAPRED]
          error:
            kind: run
            message: 'Execution Error, return code 2 from org.apache.hadoop.hive.ql.exec.mr.MapRedTask; caused by java.lang.ClassCastException: org.apache.hadoop.hive.ql.exec.vector.LongColumnVector cannot be cast to org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector'
graphs:
  plan-3e895a632c: |
    Stage-1 map-reduce, root
      map: a; b
      reduce: common join (inner 0-1; handles skew)
    Stage-7 conditional, after Stage-1, one of Stage-10, Stage-2
    Stage-10 local
      hash 1
    Stage-6 map-reduce, after Stage-10
      map: (intermediate) > map join (inner 0-1)
    Stage-2 map-reduce, after Stage-6, Stage-8
      map: (intermediate); (intermediate)
    Stage-4 map-reduce, root
      map: a; b
      reduce: common join (inner 0-1; handles skew)
    Stage-9 conditional, after Stage-4, one of Stage-11, Stage-2
    Stage-11 local
      hash 1
    Stage-8 map-reduce, after Stage-11
      map: (intermediate) > map join (inner 0-1)
    Stage-0 fetch, after Stage-2
  plan-4715ceee96: |
    Stage-13 local, root
      hash a
    Stage-10 map-reduce, after Stage-13
      map: b > map join (inner 0-1)
    Stage-7 conditional, after Stage-10, one of Stage-12, Stage-2
    Stage-12 local
      hash 1
    Stage-6 map-reduce, after Stage-12
      map: (intermediate) > map join (inner 0-1)
    Stage-2 map-reduce, after Stage-6, Stage-8
      map: (intermediate); (intermediate)
    Stage-15 local, root
      hash a
    Stage-11 map-reduce, after Stage-15
      map: b > map join (inner 0-1)
    Stage-9 conditional, after Stage-11, one of Stage-14, Stage-2
    Stage-14 local
      hash 1
    Stage-8 map-reduce, after Stage-14
      map: (intermediate) > map join (inner 0-1)
    Stage-0 fetch, after Stage-2
  plan-d5d1381f1c: |
    Stage-1 map-reduce, root
      map: a; b
      reduce: common join (inner 0-1)
    Stage-2 map-reduce, after Stage-1, Stage-4
      map: (intermediate); (intermediate)
    Stage-4 map-reduce, root
      map: a; b
      reduce: common join (inner 0-1)
    Stage-0 fetch, after Stage-2
results:
  rows-86fd69fedb:
    types: [int]
    count: 0
tables:
  a-549c8bfc82:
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
    skew: {by: [k], "on": [["3.00"]]}
  b-709b687c86:
    name: b
    format: text
    rows: 1
    bytes: 4
    files: 1
    statistics: {numRows: 1, rawDataSize: 3, totalSize: 4, accurate: true}
    columns:
      - name: k
        type: int
        values: {minWidth: 3, maxWidth: 3, maxCount: 1, complete: true, runs: [{first: 185, last: 185, rows: 1}]}
    columnStatistics: true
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
  plan-3e895a632c: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-7 depends on stages: Stage-1 , consists of Stage-10, Stage-2
      Stage-10
      Stage-6 depends on stages: Stage-10
      Stage-2 depends on stages: Stage-6, Stage-8
      Stage-4 is a root stage
      Stage-9 depends on stages: Stage-4 , consists of Stage-11, Stage-2
      Stage-11
      Stage-8 depends on stages: Stage-11
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and (k = 3)) (type: boolean)
                Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    sort order: +
                    Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Filter Operator
                predicate: (k is not null and (k = 3)) (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  expressions: k (type: decimal(7,2))
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: decimal(12,2))
                    sort order: +
                    Map-reduce partition columns: _col0 (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              handleSkewJoin: true
              keys:
                0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                1 _col0 (type: decimal(12,2))
              Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-7
        Conditional Operator
      Stage: Stage-10
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            1
              TableScan
                HashTable Sink Operator
                  keys:
                    0 reducesinkkey0 (type: decimal(12,2))
                    1 reducesinkkey0 (type: decimal(12,2))
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 reducesinkkey0 (type: decimal(12,2))
                  1 reducesinkkey0 (type: decimal(12,2))
                Select Operator
                  expressions: 1 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              Union
                Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            TableScan
              Union
                Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and (not (k = 3))) (type: boolean)
                Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    sort order: +
                    Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Filter Operator
                predicate: (k is not null and (not (k = 3))) (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  expressions: k (type: decimal(7,2))
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: decimal(12,2))
                    sort order: +
                    Map-reduce partition columns: _col0 (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              handleSkewJoin: true
              Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-9
        Conditional Operator
      Stage: Stage-11
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            1
              TableScan
                HashTable Sink Operator
                  keys:
                    0 reducesinkkey0 (type: decimal(12,2))
                    1 reducesinkkey0 (type: decimal(12,2))
      Stage: Stage-8
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 reducesinkkey0 (type: decimal(12,2))
                  1 reducesinkkey0 (type: decimal(12,2))
                Select Operator
                  expressions: 1 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-4715ceee96: |
    STAGE DEPENDENCIES:
      Stage-13 is a root stage
      Stage-10 depends on stages: Stage-13
      Stage-7 depends on stages: Stage-10 , consists of Stage-12, Stage-2
      Stage-12
      Stage-6 depends on stages: Stage-12
      Stage-2 depends on stages: Stage-6, Stage-8
      Stage-15 is a root stage
      Stage-11 depends on stages: Stage-15
      Stage-9 depends on stages: Stage-11 , consists of Stage-14, Stage-2
      Stage-14
      Stage-8 depends on stages: Stage-14
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-13
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_1:a
              TableScan
                alias: a
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Filter Operator
                  predicate: (k is not null and (k = 3)) (type: boolean)
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    HashTable Sink Operator
                      keys:
                        0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                        1 _col0 (type: decimal(12,2))
      Stage: Stage-10
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and (k = 3)) (type: boolean)
                Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      1 _col0 (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: 1 (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                      File Output Operator
                        compressed: false
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-7
        Conditional Operator
      Stage: Stage-12
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            1
              TableScan
                HashTable Sink Operator
                  keys:
                    0 reducesinkkey0 (type: decimal(12,2))
                    1 reducesinkkey0 (type: decimal(12,2))
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 reducesinkkey0 (type: decimal(12,2))
                  1 reducesinkkey0 (type: decimal(12,2))
                Select Operator
                  expressions: 1 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              Union
                Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            TableScan
              Union
                Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-15
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            subquery1:a
              TableScan
                alias: a
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Filter Operator
                  predicate: (k is not null and (not (k = 3))) (type: boolean)
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: k (type: decimal(7,2))
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    HashTable Sink Operator
                      keys:
                        0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                        1 _col0 (type: decimal(12,2))
      Stage: Stage-11
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and (not (k = 3))) (type: boolean)
                Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                      1 _col0 (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                    Select Operator
                      expressions: 1 (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                      File Output Operator
                        compressed: false
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-9
        Conditional Operator
      Stage: Stage-14
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            1
              TableScan
                HashTable Sink Operator
                  keys:
                    0 reducesinkkey0 (type: decimal(12,2))
                    1 reducesinkkey0 (type: decimal(12,2))
      Stage: Stage-8
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 reducesinkkey0 (type: decimal(12,2))
                  1 reducesinkkey0 (type: decimal(12,2))
                Select Operator
                  expressions: 1 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-d5d1381f1c: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1, Stage-4
      Stage-4 is a root stage
      Stage-0 depends on stages: Stage-2

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and (k = 3)) (type: boolean)
                Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and (k = 3)) (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  expressions: k (type: decimal(7,2))
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: decimal(12,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    tag: 1
          Path -> Alias:
            <default.a> [$hdt$_1:a]
            <default.b> [$hdt$_0:b]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
            <default.b>
              Partition
                name: default.b
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                1 _col0 (type: decimal(12,2))
              Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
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
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int
                  GatherStats: false
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 2 Data size: 6 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int
                  GatherStats: false
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
            <scratch>/-mr-10005 [<scratch>/-mr-10005]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
            <scratch>/-mr-10005
              Partition
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: b
              Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and (not (k = 3))) (type: boolean)
                Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: CAST( _col0 AS decimal(12,2)) (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 3 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and (not (k = 3))) (type: boolean)
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Select Operator
                  expressions: k (type: decimal(7,2))
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: decimal(12,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: decimal(12,2))
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    tag: 1
          Path -> Alias:
            <default.a> [subquery1:a]
            <default.b> [subquery1:b]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
            <default.b>
              Partition
                name: default.b
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: 1 (type: int)
                outputColumnNames: _col0
                Statistics: Num rows: 1 Data size: 3 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10005
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types int
                  GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
