# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/statistics-of-no-decimal
hive: 1.2.0
fingerprint: 0ed2848c4e3cfa50
queries:
  - name: q1
    sql: SELECT k FROM a
    tables: [a-4d1abcc3fa]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "false"
        plan: plan-099df34612
    cells:
      - settings:
          hive.stats.fetch.column.stats: "false"
        plan: plan-9667df6752
        results: [rows-895993a190]
        rerun:
          results: [rows-895993a190]
      - settings:
          hive.stats.fetch.column.stats: "true"
        error:
          kind: compile
          message: NullPointerException null; thrown in StatsUtils.getColStatistics
        rerun:
          error:
            kind: compile
            message: NullPointerException null; thrown in StatsUtils.getColStatistics
graphs:
  plan-099df34612: |
    Stage-1 map-reduce, root
      map: a
    Stage-0 fetch, after Stage-1
  plan-9667df6752: |
    Stage-0 fetch, root
      fetch: a
results:
  rows-895993a190:
    types: ['decimal(7,2)']
    count: 0
tables:
  a-4d1abcc3fa:
    name: a
    format: text
    rows: 0
    bytes: 0
    files: 0
    columns:
      - name: k
        type: decimal(7,2)
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
    columnStatistics: true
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
  plan-099df34612: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: a
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              GatherStats: false
              Select Operator
                expressions: k (type: decimal(7,2))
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
                      columns.types decimal(7,2)
                  GatherStats: false
          Path -> Alias:
            <default.a> [a]
          Path -> Partition:
            <default.a>
              Partition
                name: default.a
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-9667df6752: |
    STAGE DEPENDENCIES:
      Stage-0 is a root stage

    STAGE PLANS:
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            TableScan
              alias: a
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              Select Operator
                expressions: k (type: decimal(7,2))
                outputColumnNames: _col0
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                ListSink
