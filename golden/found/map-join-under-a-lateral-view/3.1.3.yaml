# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/map-join-under-a-lateral-view
hive: 3.1.3
fingerprint: 7d6be1eea2a2bc79
queries:
  - name: q1
    sql: SELECT s.k, s.j FROM (SELECT x.k, y.j FROM a x JOIN a y) s LATERAL VIEW explode(array(2)) e AS n UNION ALL SELECT k, max(j) FROM a GROUP BY k
    tables: [a-bc1faa8a97]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-2998848f26
    cells:
      - settings:
          hive.auto.convert.join: "false"
        plan: plan-380ebc1cb9
      - settings:
          hive.auto.convert.join: "true"
        error:
          kind: compile
          message: 'SemanticException Generate Map Join Task Error: Failed to generate new mapJoin operator by exception : Index: 0, Size: 0'
graphs:
  plan-380ebc1cb9: |
    Stage-1 map-reduce, root
      map: (intermediate); x; y
      reduce: common join (inner 0-1)
    Stage-2 map-reduce, after Stage-1, Stage-4
      map: (intermediate); (intermediate)
    Stage-4 map-reduce, root
      map: a
      reduce
    Stage-0 fetch, after Stage-2
  plan-2998848f26: |
    Stage-1 map-reduce, root
      map: (intermediate); x; y
      reduce: common join (inner 0-1)
    Stage-2 map-reduce, after Stage-1, Stage-4
      map: (intermediate); (intermediate)
    Stage-4 map-reduce, root
      map: a
      reduce
    Stage-0 fetch, after Stage-2
tables:
  a-bc1faa8a97:
    name: a
    format: text
    rows: -1
    bytes: 0
    files: 0
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 0, accurate: true}
    columns:
      - name: k
        type: int
      - name: j
        type: int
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
  plan-380ebc1cb9: |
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
              alias: x
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Reduce Output Operator
                sort order:
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                value expressions: k (type: int)
            TableScan
              Union
                Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            TableScan
              alias: y
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Reduce Output Operator
                sort order:
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                value expressions: j (type: int)
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0
                1
              outputColumnNames: _col0, _col6
              Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: _col0 (type: int), _col6 (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                Lateral View Forward
                  Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    Lateral View Join Operator
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 2 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                      Select Operator
                        expressions: _col0 (type: int), _col1 (type: int)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                        File Output Operator
                          compressed: false
                          table:
                            input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  Select Operator
                    expressions: array(2) (type: array<int>)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    UDTF Operator
                      Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      function name: explode
                      Lateral View Join Operator
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 2 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                        Select Operator
                          expressions: _col0 (type: int), _col1 (type: int)
                          outputColumnNames: _col0, _col1
                          Statistics: Num rows: 2 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                          File Output Operator
                            compressed: false
                            table:
                              input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                              output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                              serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              Union
                Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            TableScan
              Union
                Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: k (type: int), j (type: int)
                outputColumnNames: k, j
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Group By Operator
                  aggregations: max(j)
                  keys: k (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    value expressions: _col1 (type: int)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: max(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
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
  plan-2998848f26: |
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
              alias: x
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                tag: 0
                value expressions: k (type: int)
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int:int
                  GatherStats: false
            TableScan
              alias: y
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Reduce Output Operator
                null sort order:
                sort order:
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                tag: 1
                value expressions: j (type: int)
          Path -> Alias:
            <default.a> [_u1-subquery1:s:x, _u1-subquery1:s:y]
            <scratch>/-mr-10003 [<scratch>/-mr-10003]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
            <scratch>/-mr-10003
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0
                1
              outputColumnNames: _col0, _col6
              Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                expressions: _col0 (type: int), _col6 (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                Lateral View Forward
                  Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    Lateral View Join Operator
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 2 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                      Select Operator
                        expressions: _col0 (type: int), _col1 (type: int)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 2 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                        File Output Operator
                          compressed: false
                          directory: <scratch>/-mr-10003
                          table:
                            input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                            properties:
                              columns.types int,int
                          GatherStats: false
                  Select Operator
                    expressions: array(2) (type: array<int>)
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                    UDTF Operator
                      Statistics: Num rows: 1 Data size: 1 Basic stats: PARTIAL Column stats: NONE
                      function name: explode
                      Lateral View Join Operator
                        outputColumnNames: _col0, _col1, _col2
                        Statistics: Num rows: 2 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                        Select Operator
                          expressions: _col0 (type: int), _col1 (type: int)
                          outputColumnNames: _col0, _col1
                          Statistics: Num rows: 2 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                          File Output Operator
                            compressed: false
                            directory: <scratch>/-mr-10003
                            table:
                              input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                              output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                              serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                              properties:
                                columns.types int,int
                            GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int:int
                  GatherStats: false
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 3 Data size: 2 Basic stats: PARTIAL Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int:int
                  GatherStats: false
          Path -> Alias:
            <scratch>/-mr-10003 [<scratch>/-mr-10003]
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10003
              Partition
            <scratch>/-mr-10004
              Partition
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Select Operator
                expressions: k (type: int), j (type: int)
                outputColumnNames: k, j
                Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                Group By Operator
                  aggregations: max(j)
                  keys: k (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
                    tag: -1
                    value expressions: _col1 (type: int)
          Execution mode: vectorized
          Path -> Alias:
            <default.a> [_u1-subquery2:a]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
          Reduce Operator Tree:
            Group By Operator
              aggregations: max(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 1 Data size: 0 Basic stats: PARTIAL Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10004
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int,int
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
