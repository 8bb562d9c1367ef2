# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: sort-columns-are-selected
hive: 2.3.10
fingerprint: 249e22a51f7a83e8
queries:
  - name: q1
    sql: |-
      SELECT t1.k AS c3, count(*) AS c4
      FROM tc t1
      JOIN tc t2 ON t1.k = t2.k
      WHERE t1.id > 3
      GROUP BY t1.k
    tables: [tc-eb664c62d5]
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
        plan: plan-6035f1df46
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "607"
          hive.convert.join.bucket.mapjoin.tez: "true"
          hive.execution.engine: tez
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-abe03a2835
graphs:
  plan-6035f1df46: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Map 1: t1
      Map 4: t2
      Reducer 2: merge join (inner 0-1)
      Reducer 3
    Stage-0 fetch, after Stage-1
  plan-abe03a2835: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Map 1: t1
      Map 4: t2
      Reducer 2: merge join (inner 0-1)
      Reducer 3
    Stage-0 fetch, after Stage-1
tables:
  tc-eb664c62d5:
    name: tc
    format: orc
    rows: 18
    bytes: 1826
    files: 4
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 18, rows: 1}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 2, last: 2, rows: 7}, {first: 3, last: 3, rows: 3}, {first: 4, last: 4, rows: 1}, {first: 5, last: 5, rows: 2}, {first: 6, last: 6, rows: 1}, {first: 7, last: 7, rows: 4}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 1, last: 2, rows: 7}, {first: 3, last: 3, rows: 4}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 5, complete: true, counts: [{value: "", rows: 4}, {value: a, rows: 4}, {value: ab, rows: 2}, {value: b, rows: 5}, {value: c, rows: 3}]}
      - name: v
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, runs: [{first: -2, last: -2, rows: 1}, {first: -1, last: -1, rows: 3}, {first: 0, last: 5, rows: 1}, {first: 6, last: 6, rows: 3}, {first: 7, last: 7, rows: 1}, {first: 8, last: 9, rows: 2}]}
    buckets: {count: 4, by: [k, j], sortedBy: [k, j]}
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
  plan-6035f1df46: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 228 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: ((id > 3) and k is not null) (type: boolean)
                    Statistics: Num rows: 76 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col1
                      Statistics: Num rows: 76 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 76 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        auto parallelism: true
              Path -> Alias:
                <default.tc> [t1]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 4
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 456 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 456 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 456 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 456 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
                        tag: 1
                        auto parallelism: true
              Path -> Alias:
                <default.tc> [t2]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col1 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col1
                  Position of Big Table: 1
                  Statistics: Num rows: 501 Data size: 2008 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: count()
                    keys: _col1 (type: int)
                    mode: hash
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 501 Data size: 2008 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 501 Data size: 2008 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: _col1 (type: bigint)
                      auto parallelism: true
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 250 Data size: 1001 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10002
                    Statistics: Num rows: 250 Data size: 1001 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types int:bigint
                    GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-abe03a2835: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 228 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((id > 3) and k is not null) (type: boolean)
                    Statistics: Num rows: 76 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col1
                      Statistics: Num rows: 76 Data size: 608 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 76 Data size: 608 Basic stats: COMPLETE Column stats: NONE
            Map 4
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 456 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 456 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 456 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 456 Data size: 1826 Basic stats: COMPLETE Column stats: NONE
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col1 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col1
                  Statistics: Num rows: 501 Data size: 2008 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: count()
                    keys: _col1 (type: int)
                    mode: hash
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 501 Data size: 2008 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 501 Data size: 2008 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col1 (type: bigint)
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 250 Data size: 1001 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 250 Data size: 1001 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
