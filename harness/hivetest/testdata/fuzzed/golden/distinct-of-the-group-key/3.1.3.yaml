# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: distinct-of-the-group-key
hive: 3.1.3
fingerprint: 0f44ea34dbfa62be
queries:
  - name: q1
    sql: |-
      SELECT t4.c2 AS c5, count(DISTINCT t4.c2) AS c6, count(*) AS c7
      FROM (
        SELECT t1.k AS c2, sum(DISTINCT t1.v) AS c3
        FROM tl t1
        GROUP BY t1.k
      ) t4
      WHERE t4.c3 IN (4, 1, 4)
      GROUP BY t4.c2
    tables: [tl-f3c30bb8c4]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-89e9519b63
    cells:
      - settings:
          hive.strict.checks.type.safety: "false"
        plan: plan-5d59145870
graphs:
  plan-5d59145870: |
    Stage-1 map-reduce, root
      map: t1
      reduce
    Stage-0 fetch, after Stage-1
  plan-89e9519b63: |
    Stage-1 map-reduce, root
      map: t1
      reduce
    Stage-0 fetch, after Stage-1
tables:
  tl-f3c30bb8c4:
    name: tl
    format: text
    rows: 1292
    bytes: 18715
    files: 1
    columns:
      - name: k
        type: int
        values: {nulls: 65, minWidth: 1, maxWidth: 3, maxCount: 43, complete: true, runs: [{first: 1, last: 1, rows: 43}, {first: 2, last: 2, rows: 30}, {first: 3, last: 3, rows: 25}, {first: 4, last: 4, rows: 22}, {first: 5, last: 5, rows: 20}, {first: 6, last: 6, rows: 18}, {first: 7, last: 7, rows: 17}, {first: 8, last: 8, rows: 16}, {first: 9, last: 9, rows: 15}, {first: 10, last: 11, rows: 14}, {first: 12, last: 13, rows: 13}, {first: 14, last: 16, rows: 12}, {first: 17, last: 20, rows: 11}, {first: 21, last: 23, rows: 10}, {first: 24, last: 26, rows: 9}, {first: 27, last: 34, rows: 8}, {first: 35, last: 46, rows: 7}, {first: 47, last: 67, rows: 6}, {first: 68, last: 105, rows: 5}, {first: 106, last: 186, rows: 4}, {first: 187, last: 200, rows: 3}]}
      - name: v
        type: int
        values: {nulls: 129, minWidth: 1, maxWidth: 1, maxCount: 130, complete: true, runs: [{first: 1, last: 2, rows: 130}, {first: 3, last: 9, rows: 129}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 4, maxCount: 1, complete: true, runs: [{first: 1, last: 1292, rows: 1}]}
      - name: s
        type: string
        values: {nulls: 129, minWidth: 1, maxWidth: 2, maxCount: 291, complete: true, counts: [{value: a, rows: 291}, {value: ab, rows: 291}, {value: b, rows: 291}, {value: c, rows: 290}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 33, complete: true, runs: [{first: 1, last: 12, rows: 33}, {first: 13, last: 40, rows: 32}]}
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
  plan-5d59145870: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 623 Data size: 187150 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: k (type: int), v (type: int)
                outputColumnNames: k, v
                Statistics: Num rows: 623 Data size: 187150 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: sum(DISTINCT v)
                  keys: k (type: int), v (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 623 Data size: 187150 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 623 Data size: 187150 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(DISTINCT KEY._col1:0._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 311 Data size: 93424 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (_col1) IN (4, 1, 4) (type: boolean)
                Statistics: Num rows: 16 Data size: 4806 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col0 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 16 Data size: 4806 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: count(DISTINCT _col0), count()
                    keys: _col0 (type: int)
                    mode: complete
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 8 Data size: 2403 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 8 Data size: 2403 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-89e9519b63: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 623 Data size: 187150 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Select Operator
                expressions: k (type: int), v (type: int)
                outputColumnNames: k, v
                Statistics: Num rows: 623 Data size: 187150 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: sum(DISTINCT v)
                  keys: k (type: int), v (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 623 Data size: 187150 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int), _col1 (type: int)
                    null sort order: aa
                    sort order: ++
                    Map-reduce partition columns: _col0 (type: int)
                    Statistics: Num rows: 623 Data size: 187150 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
          Path -> Alias:
            <default.tl> [$hdt$_0:t1]
          Path -> Partition:
            <default.tl>
              Partition
                name: default.tl
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(DISTINCT KEY._col1:0._col0)
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 311 Data size: 93424 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (_col1) IN (4, 1, 4) (type: boolean)
                Statistics: Num rows: 16 Data size: 4806 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col0 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 16 Data size: 4806 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: count(DISTINCT _col0), count()
                    keys: _col0 (type: int)
                    mode: complete
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 8 Data size: 2403 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 8 Data size: 2403 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int:bigint:bigint
                      GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
