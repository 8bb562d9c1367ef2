# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: skewed-distinct-of-the-key
hive: 2.3.10
fingerprint: e3bdd3c031782ad9
queries:
  - name: q1
    sql: |-
      SELECT t7.c3 AS c9, sum(DISTINCT t7.c3) AS c10
      FROM (
        SELECT t1.k AS c2, t1.k AS c3
        FROM td t1
        UNION ALL
        SELECT t4.j AS c5, CAST(sum(t4.k) AS int) AS c6
        FROM td t4
        GROUP BY t4.j
      ) t7
      LEFT SEMI JOIN td t8 ON t7.c3 = t8.k AND t7.c3 <> 4 AND t8.s > 'ab'
      GROUP BY t7.c3
    tables: [td-1884a211b7]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.join.noconditionaltask: "false"
          hive.fetch.task.conversion: none
          hive.groupby.skewindata: "true"
          hive.map.aggr: "false"
          hive.map.groupby.sorted: "false"
          hive.optimize.skewjoin: "false"
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-c373036e05
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.join.noconditionaltask: "false"
          hive.groupby.skewindata: "true"
          hive.map.aggr: "false"
          hive.map.groupby.sorted: "false"
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-9951551931
graphs:
  plan-9951551931: |
    Stage-4 map-reduce, root
      map: t4
      reduce
    Stage-5 map-reduce, after Stage-4
      map: (intermediate)
      reduce
    Stage-2 map-reduce, after Stage-5
      map: (intermediate); t1; t8
      reduce: common join (left semi 0-1)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
    Stage-0 fetch, after Stage-3
  plan-c373036e05: |
    Stage-4 map-reduce, root
      map: t4
      reduce
    Stage-5 map-reduce, after Stage-4
      map: (intermediate)
      reduce
    Stage-2 map-reduce, after Stage-5
      map: (intermediate); t1; t8
      reduce: common join (left semi 0-1)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
    Stage-0 fetch, after Stage-3
tables:
  td-1884a211b7:
    name: td
    format: text
    rows: 15
    bytes: 172
    files: 2
    columns:
      - name: v
        type: bigint
        values: {nulls: 4, minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, runs: [{first: -3, last: -3, rows: 1}, {first: -2, last: -2, rows: 2}, {first: -1, last: -1, rows: 1}, {first: 3, last: 3, rows: 1}, {first: 6, last: 8, rows: 1}, {first: 9, last: 9, rows: 3}]}
      - name: j
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 1, rows: 5}, {first: 2, last: 2, rows: 3}, {first: 3, last: 3, rows: 5}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 15, rows: 1}]}
      - name: s
        type: string
        values: {nulls: 1, minWidth: 0, maxWidth: 2, maxCount: 4, complete: true, counts: [{value: "", rows: 2}, {value: a, rows: 2}, {value: ab, rows: 3}, {value: b, rows: 4}, {value: c, rows: 3}]}
      - name: k
        type: int
        values: {nulls: 4, minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 4}, {first: 4, last: 4, rows: 2}, {first: 5, last: 5, rows: 3}, {first: 7, last: 7, rows: 1}]}
    buckets: {count: 2, by: [k, j], sortedBy: [k, j]}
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
  plan-9951551931: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-5 depends on stages: Stage-4
      Stage-2 depends on stages: Stage-5
      Stage-3 depends on stages: Stage-2
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t4
              Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: j (type: int), k (type: int)
                outputColumnNames: j, k
                Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: j (type: int)
                  sort order: +
                  Map-reduce partition columns: rand() (type: double)
                  Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                  value expressions: k (type: int)
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: partial1
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: int)
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col1 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: final
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 10 Data size: 81 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: UDFToInteger(_col1) (type: int)
                outputColumnNames: _col1
                Statistics: Num rows: 10 Data size: 81 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: (_col1 is not null and (_col1 <> 4)) (type: boolean)
                  Statistics: Num rows: 10 Data size: 81 Basic stats: COMPLETE Column stats: NONE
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
              alias: t1
              Statistics: Num rows: 43 Data size: 172 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and (k <> 4)) (type: boolean)
                Statistics: Num rows: 43 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col1
                  Statistics: Num rows: 43 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                  Union
                    Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col1 (type: int)
                      outputColumnNames: _col1
                      Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
            TableScan
              Union
                Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col1 (type: int)
                  outputColumnNames: _col1
                  Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int)
                    sort order: +
                    Map-reduce partition columns: _col1 (type: int)
                    Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: t8
              Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: ((s > 'ab') and (k <> 4) and k is not null) (type: boolean)
                Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: int), _col1 (type: string)
                    mode: hash
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0 _col1 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 58 Data size: 278 Basic stats: COMPLETE Column stats: NONE
              Group By Operator
                keys: _col1 (type: int)
                mode: complete
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 29 Data size: 139 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: int)
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 29 Data size: 139 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col1 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: final
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 14 Data size: 67 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                Statistics: Num rows: 14 Data size: 67 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-c373036e05: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-5 depends on stages: Stage-4
      Stage-2 depends on stages: Stage-5
      Stage-3 depends on stages: Stage-2
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t4
              Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Select Operator
                expressions: j (type: int), k (type: int)
                outputColumnNames: j, k
                Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: j (type: int)
                  null sort order: a
                  sort order: +
                  Map-reduce partition columns: rand() (type: double)
                  Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                  tag: -1
                  value expressions: k (type: int)
          Path -> Alias:
            <default.td> [t7-subquery2:_u1-subquery2:t4]
          Path -> Partition:
            <default.td>
              Partition
                name: default.td
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: partial1
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10005
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int,bigint
                GatherStats: false
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 21 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col1 (type: bigint)
          Path -> Alias:
            <scratch>/-mr-10005 [<scratch>/-mr-10005]
          Path -> Partition:
            <scratch>/-mr-10005
              Partition
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: final
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 10 Data size: 81 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: UDFToInteger(_col1) (type: int)
                outputColumnNames: _col1
                Statistics: Num rows: 10 Data size: 81 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: (_col1 is not null and (_col1 <> 4)) (type: boolean)
                  Statistics: Num rows: 10 Data size: 81 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10006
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
              alias: t1
              Statistics: Num rows: 43 Data size: 172 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and (k <> 4)) (type: boolean)
                Statistics: Num rows: 43 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int)
                  outputColumnNames: _col1
                  Statistics: Num rows: 43 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                  Union
                    Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col1 (type: int)
                      outputColumnNames: _col1
                      Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col1 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col1 (type: int)
                        Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col1 (type: int)
                  outputColumnNames: _col1
                  Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: int)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col1 (type: int)
                    Statistics: Num rows: 53 Data size: 253 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
            TableScan
              alias: t8
              Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: ((s > 'ab') and (k <> 4) and k is not null) (type: boolean)
                Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: k (type: int), s (type: string)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: int), _col1 (type: string)
                    mode: hash
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: int)
                      Statistics: Num rows: 1 Data size: 172 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
          Path -> Alias:
            <default.td> [t7-subquery1:_u1-subquery1:t1, t8]
            <scratch>/-mr-10006 [<scratch>/-mr-10006]
          Path -> Partition:
            <default.td>
              Partition
                name: default.td
            <scratch>/-mr-10006
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0 _col1 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1
              Statistics: Num rows: 58 Data size: 278 Basic stats: COMPLETE Column stats: NONE
              Group By Operator
                keys: _col1 (type: int)
                mode: complete
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 29 Data size: 139 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10004
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types int,bigint
                  GatherStats: false
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 29 Data size: 139 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col1 (type: bigint)
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Group By Operator
              aggregations: sum(VALUE._col0)
              keys: KEY._col0 (type: int)
              mode: final
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 14 Data size: 67 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 14 Data size: 67 Basic stats: COMPLETE Column stats: NONE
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
