# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: tez/sort-merge-join
hive: 1.2.0
fingerprint: 0d5c98cb3570ba11
queries:
  - name: executed
    sql: SELECT count(*) FROM a JOIN b ON a.id = b.id
    tables: [a-305459ec29, b-010e1983f9, c-0982b046e7]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.cbo.enable: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-4314450ff7
    cells:
      - settings:
          hive.auto.convert.join: "true"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-3fc3fdf224
        log:
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        results: [rows-7e21d8a2d8]
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-9f587dbc0f
        log:
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        results: [rows-7e21d8a2d8]
  - name: limit
    sql: SELECT a.note, b.note FROM a JOIN b ON a.id = b.id
    tables: [a-305459ec29, b-010e1983f9, c-0982b046e7]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.cbo.enable: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-20f0e62d55
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "499"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-b9702d7a28
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "500"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-605e2a5fbc
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "501"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-605e2a5fbc
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "999"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-605e2a5fbc
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1000"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-605e2a5fbc
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1001"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-605e2a5fbc
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1495"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-605e2a5fbc
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1496"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-605e2a5fbc
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1497"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-605e2a5fbc
  - name: unsorted-side
    sql: SELECT a.note, c.note FROM a JOIN c ON a.id = c.id
    tables: [a-305459ec29, c-0982b046e7, b-010e1983f9]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.cbo.enable: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-a740c20014
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-f2737cb20d
  - name: group-bys
    sql: SELECT x.id, x.n, y.n FROM (SELECT id, count(*) n FROM c GROUP BY id) x JOIN (SELECT id, max(note) n FROM b WHERE id > 3 GROUP BY id) y ON x.id = y.id
    tables: [c-0982b046e7, b-010e1983f9, a-305459ec29]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.cbo.enable: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-32b92285c4
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1"
          hive.auto.convert.sortmerge.join: "true"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.disable.unsafe.external.table.operations]
        plan: plan-0f90aa8847
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "1"
          hive.auto.convert.sortmerge.join: "true"
          hive.auto.convert.sortmerge.join.reduce.side: "false"
          hive.cbo.enable: "false"
          hive.convert.join.bucket.mapjoin.tez: "false"
          hive.disable.unsafe.external.table.operations: "false"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "false"
        lacks: [hive.auto.convert.sortmerge.join.reduce.side, hive.disable.unsafe.external.table.operations]
graphs:
  plan-0f90aa8847: |
    Stage-1 tez, root
      Reducer 4 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
      Map 1: c
      Map 3: b
      Reducer 4: merge join (inner 0-1)
      Reducer 4 join keys: (KEY._col0) = (KEY._col0)
      Map 1 shuffle keys: c(id)
      Map 3 shuffle keys: b(id)
    Stage-0 fetch, after Stage-1
  plan-3fc3fdf224: |
    Stage-1 tez, root
      Map 2 <- Map 1 (BROADCAST_EDGE)
      Reducer 3 <- Map 2 (SIMPLE_EDGE)
      Map 1: a
      Map 2: b > map join (inner 0-1; small 0 from Map 1)
      Reducer 3
      Map 2 join keys: a(id) = b(id)
      Map 1 shuffle keys: a(id)
    Stage-0 fetch, after Stage-1
  plan-9f587dbc0f: |
    Stage-1 tez, root
      Reducer 3 <- Map 2 (SIMPLE_EDGE)
      Map 2: a; b > merge join (inner 0-1)
      Reducer 3
      Map 2 join keys: a(id) = b(id)
    Stage-0 fetch, after Stage-1
  plan-20f0e62d55: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
      Map 1: a
      Map 3: b
      Reducer 2: merge join (inner 0-1)
      Reducer 2 join keys: a(id) = b(id)
      Map 1 shuffle keys: a(id)
      Map 3 shuffle keys: b(id)
    Stage-0 fetch, after Stage-1
  plan-32b92285c4: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 5 (SIMPLE_EDGE)
      Reducer 5 <- Map 4 (SIMPLE_EDGE)
      Map 1: c
      Map 4: b
      Reducer 2
      Reducer 3: merge join (inner 0-1)
      Reducer 5
      Reducer 3 join keys: b(id) = c(id)
      Map 1 shuffle keys: c(id)
      Map 4 shuffle keys: b(id)
      Reducer 2 shuffle keys: c(id)
      Reducer 5 shuffle keys: b(id)
    Stage-0 fetch, after Stage-1
  plan-605e2a5fbc: |
    Stage-1 tez, root
      Map 2 <- Map 1 (BROADCAST_EDGE)
      Map 1: a
      Map 2: b > map join (inner 0-1; small 0 from Map 1)
      Map 2 join keys: a(id) = b(id)
      Map 1 shuffle keys: a(id)
    Stage-0 fetch, after Stage-1
  plan-4314450ff7: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Map 1: a
      Map 4: b
      Reducer 2: merge join (inner 0-1)
      Reducer 3
      Reducer 2 join keys: a(id) = b(id)
      Map 1 shuffle keys: a(id)
      Map 4 shuffle keys: b(id)
    Stage-0 fetch, after Stage-1
  plan-a740c20014: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
      Map 1: a
      Map 3: c
      Reducer 2: merge join (inner 0-1)
      Reducer 2 join keys: a(id) = c(id)
      Map 1 shuffle keys: a(id)
      Map 3 shuffle keys: c(id)
    Stage-0 fetch, after Stage-1
  plan-b9702d7a28: |
    Stage-1 tez, root
      Map 2: a; b > merge join (inner 0-1)
      Map 2 join keys: a(id) = b(id)
    Stage-0 fetch, after Stage-1
  plan-f2737cb20d: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
      Map 1: a
      Map 3: c
      Reducer 2: merge join (inner 0-1)
      Reducer 2 join keys: a(id) = c(id)
      Map 1 shuffle keys: a(id)
      Map 3 shuffle keys: c(id)
    Stage-0 fetch, after Stage-1
results:
  rows-7e21d8a2d8:
    types: [bigint]
    count: 1
    values:
      - ["20"]
tables:
  a-305459ec29:
    name: a
    format: text
    rows: 20
    bytes: 1020
    files: 2
    statistics: {numRows: 20, rawDataSize: 1000, totalSize: 1020, accurate: true}
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: note
        type: string
        values: {minWidth: 47, maxWidth: 48, maxCount: 11, complete: true, counts: [{value: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, rows: 11}, {value: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, rows: 9}]}
    buckets: {count: 2, by: [id], sortedBy: [id]}
  b-010e1983f9:
    name: b
    format: text
    rows: 40
    bytes: 4040
    files: 2
    statistics: {numRows: 40, rawDataSize: 4000, totalSize: 4040, accurate: true}
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 40, rows: 1}]}
      - name: note
        type: string
        values: {minWidth: 97, maxWidth: 98, maxCount: 31}
    buckets: {count: 2, by: [id], sortedBy: [id]}
  c-0982b046e7:
    name: c
    format: text
    rows: 20
    bytes: 1020
    files: 1
    statistics: {numRows: 20, rawDataSize: 1000, totalSize: 1020, accurate: true}
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: note
        type: string
        values: {minWidth: 47, maxWidth: 48, maxCount: 11, complete: true, counts: [{value: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, rows: 11}, {value: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, rows: 9}]}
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
  hive.enforce.bucketing: "false"
  hive.enforce.sorting: "false"
  hive.exec.check.crossproducts: "true"
  hive.exec.compress.intermediate: "false"
  hive.exec.reducers.bytes.per.reducer: "256000000"
  hive.exec.reducers.max: "1009"
  hive.execution.engine: mr
  hive.fetch.task.aggr: "false"
  hive.fetch.task.conversion: more
  hive.fetch.task.conversion.threshold: "1073741824"
  hive.groupby.mapaggr.checkinterval: "100000"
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
  hive.merge.mapfiles: "true"
  hive.merge.mapredfiles: "false"
  hive.merge.orcfile.stripe.level: "true"
  hive.merge.rcfile.block.level: "true"
  hive.merge.smallfiles.avgsize: "16000000"
  hive.merge.tezfiles: "false"
  hive.multi.insert.move.tasks.share.dependencies: "false"
  hive.optimize.bucketingsorting: "true"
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
  hive.tez.auto.reducer.parallelism: "false"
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
  plan-0f90aa8847: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 4 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count()
                      keys: id (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: bigint)
            Map 3
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 40 Data size: 4000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (id > 3) (type: boolean)
                    Statistics: Num rows: 13 Data size: 1300 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: max(note)
                      bucketGroup: true
                      keys: id (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 13 Data size: 1300 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 13 Data size: 1300 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: string)
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 5 Data size: 250 Basic stats: COMPLETE Column stats: NONE
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 6 Data size: 600 Basic stats: COMPLETE Column stats: NONE
                  Merge Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col0 (type: int)
                      1 _col0 (type: int)
                    outputColumnNames: _col0, _col1, _col3
                    Statistics: Num rows: 6 Data size: 660 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: int), _col1 (type: bigint), _col3 (type: string)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 6 Data size: 660 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 6 Data size: 660 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.TextInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-3fc3fdf224: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 2 <- Map 1 (BROADCAST_EDGE)
            Reducer 3 <- Map 2 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
            Map 2
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 40 Data size: 4000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 20 Data size: 2000 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Inner Join 0 to 1
                      keys:
                        0 id (type: int)
                        1 id (type: int)
                      input vertices:
                        0 Map 1
                      Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                      HybridGraceHashJoin: true
                      Group By Operator
                        aggregations: count()
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          sort order:
                          Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                          value expressions: _col0 (type: bigint)
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.TextInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-9f587dbc0f: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 3 <- Map 2 (SIMPLE_EDGE)
          Vertices:
            Map 2
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 40 Data size: 4000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 20 Data size: 2000 Basic stats: COMPLETE Column stats: NONE
                    Merge Join Operator
                      condition map:
                        Inner Join 0 to 1
                      keys:
                        0 id (type: int)
                        1 id (type: int)
                      Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        aggregations: count()
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          sort order:
                          Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                          value expressions: _col0 (type: bigint)
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.TextInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-20f0e62d55: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      nulls/distinct by hivediff: none
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: note (type: string)
                      auto parallelism: true
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 3
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 40 Data size: 4000 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 20 Data size: 2000 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      nulls/distinct by hivediff: none
                      Statistics: Num rows: 20 Data size: 2000 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: note (type: string)
                      auto parallelism: true
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 id (type: int)
                    1 id (type: int)
                  outputColumnNames: _col1, _col6
                  Position of Big Table: 0
                  Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: string), _col6 (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10001
                      Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types string:string
                      GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-32b92285c4: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE), Reducer 5 (SIMPLE_EDGE)
            Reducer 5 <- Map 4 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count()
                      keys: id (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col1 (type: bigint)
                        auto parallelism: true
              Path -> Alias:
                <default.c> [c]
              Path -> Partition:
                <default.c>
                  Partition
                    name: default.c
            Map 4
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 40 Data size: 4000 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: (id > 3) (type: boolean)
                    Statistics: Num rows: 13 Data size: 1300 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: max(note)
                      bucketGroup: true
                      keys: id (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 13 Data size: 1300 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 13 Data size: 1300 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col1 (type: string)
                        auto parallelism: true
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 5 Data size: 250 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    nulls/distinct by hivediff: _col1 0/10 bigint
                    Statistics: Num rows: 5 Data size: 250 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col1 (type: bigint)
                    auto parallelism: true
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col0, _col1, _col3
                  Position of Big Table: 0
                  Statistics: Num rows: 6 Data size: 660 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: bigint), _col3 (type: string)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 6 Data size: 660 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10001
                      Statistics: Num rows: 6 Data size: 660 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int:bigint:string
                      GatherStats: false
            Reducer 5
              Reduce Operator Tree:
                Group By Operator
                  aggregations: max(VALUE._col0)
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 6 Data size: 600 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: int)
                    nulls/distinct by hivediff: _col1 0/13 string
                    Statistics: Num rows: 6 Data size: 600 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: _col1 (type: string)
                    auto parallelism: true
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-605e2a5fbc: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 2 <- Map 1 (BROADCAST_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                      value expressions: note (type: string)
            Map 2
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 40 Data size: 4000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 20 Data size: 2000 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Inner Join 0 to 1
                      keys:
                        0 id (type: int)
                        1 id (type: int)
                      outputColumnNames: _col1, _col6
                      input vertices:
                        0 Map 1
                      Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                      HybridGraceHashJoin: true
                      Select Operator
                        expressions: _col1 (type: string), _col6 (type: string)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                        File Output Operator
                          compressed: false
                          Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                          table:
                            input format: org.apache.hadoop.mapred.TextInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-4314450ff7: |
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
                  alias: a
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      nulls/distinct by hivediff: none
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      auto parallelism: true
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 4
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 40 Data size: 4000 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 20 Data size: 2000 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      nulls/distinct by hivediff: none
                      Statistics: Num rows: 20 Data size: 2000 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      auto parallelism: true
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 id (type: int)
                    1 id (type: int)
                  Position of Big Table: 0
                  Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: count()
                    mode: hash
                    outputColumnNames: _col0
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      sort order:
                      Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: _col0 (type: bigint)
                      auto parallelism: false
            Reducer 3
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  mode: mergepartial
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
                        columns.types bigint
                    GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-a740c20014: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      nulls/distinct by hivediff: none
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: note (type: string)
                      auto parallelism: true
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 3
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      nulls/distinct by hivediff: none
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: note (type: string)
                      auto parallelism: true
              Path -> Alias:
                <default.c> [c]
              Path -> Partition:
                <default.c>
                  Partition
                    name: default.c
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 id (type: int)
                    1 id (type: int)
                  outputColumnNames: _col1, _col6
                  Position of Big Table: 0
                  Statistics: Num rows: 11 Data size: 550 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: string), _col6 (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 11 Data size: 550 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10001
                      Statistics: Num rows: 11 Data size: 550 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types string:string
                      GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-b9702d7a28: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Vertices:
            Map 2
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 40 Data size: 4000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 20 Data size: 2000 Basic stats: COMPLETE Column stats: NONE
                    Merge Join Operator
                      condition map:
                        Inner Join 0 to 1
                      keys:
                        0 id (type: int)
                        1 id (type: int)
                      outputColumnNames: _col1, _col6
                      Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col1 (type: string), _col6 (type: string)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                        File Output Operator
                          compressed: false
                          Statistics: Num rows: 22 Data size: 2200 Basic stats: COMPLETE Column stats: NONE
                          table:
                            input format: org.apache.hadoop.mapred.TextInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-f2737cb20d: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                      value expressions: note (type: string)
            Map 3
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 20 Data size: 1000 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: id is not null (type: boolean)
                    Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: id (type: int)
                      sort order: +
                      Map-reduce partition columns: id (type: int)
                      Statistics: Num rows: 10 Data size: 500 Basic stats: COMPLETE Column stats: NONE
                      value expressions: note (type: string)
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 id (type: int)
                    1 id (type: int)
                  outputColumnNames: _col1, _col6
                  Statistics: Num rows: 11 Data size: 550 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: string), _col6 (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 11 Data size: 550 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 11 Data size: 550 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.TextInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
