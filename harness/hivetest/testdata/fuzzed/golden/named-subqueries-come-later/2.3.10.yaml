# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: named-subqueries-come-later
hive: 2.3.10
fingerprint: b90ecab6c9651788
queries:
  - name: q1
    sql: |-
      WITH shared AS (
        SELECT t1.id AS c2, t1.s AS c3, t1.k AS c4, t1.j AS c5
        FROM tl t1
        WHERE t1.id < 1
        DISTRIBUTE BY c4 SORT BY c3
      )
      SELECT CASE WHEN t6.c5 <> t10.c9 THEN t6.c5 ELSE 3 END AS c11, CASE WHEN t6.c3 < '' THEN t10.c9 ELSE 2 END AS c12
      FROM shared t6
      JOIN (
        SELECT DISTINCT t8.c4 AS c9
        FROM shared t7
        LEFT JOIN shared t8 ON t7.c4 = t8.c4 AND t7.c5 = t8.c5
      ) t10 ON t6.c4 = t10.c9
      ORDER BY c11, c12
      LIMIT 3
    tables: [tl-8691c7fea6]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-28c26ac32c
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-3be1ad3acc
graphs:
  plan-3be1ad3acc: |
    Stage-1 map-reduce, root
      map: t1
      reduce
    Stage-2 map-reduce, after Stage-1, Stage-6
      map: (intermediate); (intermediate)
      reduce: common join (left outer 0-1)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
    Stage-4 map-reduce, after Stage-3, Stage-7
      map: (intermediate); (intermediate)
      reduce: common join (inner 0-1)
    Stage-5 map-reduce, after Stage-4
      map: (intermediate)
      reduce
    Stage-6 map-reduce, root
      map: t1
      reduce
    Stage-7 map-reduce, root
      map: t1
      reduce
    Stage-0 fetch, after Stage-5
  plan-28c26ac32c: |
    Stage-1 map-reduce, root
      map: t1
      reduce
    Stage-2 map-reduce, after Stage-1, Stage-6
      map: (intermediate); (intermediate)
      reduce: common join (left outer 0-1)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
    Stage-4 map-reduce, after Stage-3, Stage-7
      map: (intermediate); (intermediate)
      reduce: common join (inner 0-1)
    Stage-5 map-reduce, after Stage-4
      map: (intermediate)
      reduce
    Stage-6 map-reduce, root
      map: t1
      reduce
    Stage-7 map-reduce, root
      map: t1
      reduce
    Stage-0 fetch, after Stage-5
tables:
  tl-8691c7fea6:
    name: tl
    format: text
    rows: 1235
    bytes: 17841
    files: 2
    columns:
      - name: k
        type: int
        values: {nulls: 62, minWidth: 1, maxWidth: 3, maxCount: 41, complete: true, runs: [{first: 1, last: 1, rows: 41}, {first: 2, last: 2, rows: 29}, {first: 3, last: 3, rows: 24}, {first: 4, last: 4, rows: 21}, {first: 5, last: 5, rows: 19}, {first: 6, last: 6, rows: 17}, {first: 7, last: 7, rows: 16}, {first: 8, last: 9, rows: 15}, {first: 10, last: 10, rows: 14}, {first: 11, last: 12, rows: 13}, {first: 13, last: 15, rows: 12}, {first: 16, last: 18, rows: 11}, {first: 19, last: 23, rows: 10}, {first: 24, last: 27, rows: 9}, {first: 28, last: 31, rows: 8}, {first: 32, last: 42, rows: 7}, {first: 43, last: 60, rows: 6}, {first: 61, last: 95, rows: 5}, {first: 96, last: 169, rows: 4}, {first: 170, last: 200, rows: 3}]}
      - name: s
        type: string
        values: {nulls: 124, minWidth: 1, maxWidth: 2, maxCount: 278, complete: true, counts: [{value: a, rows: 278}, {value: ab, rows: 278}, {value: b, rows: 278}, {value: c, rows: 277}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 4, maxCount: 1, complete: true, runs: [{first: 1, last: 1235, rows: 1}]}
      - name: v
        type: int
        values: {nulls: 124, minWidth: 1, maxWidth: 1, maxCount: 124, complete: true, runs: [{first: 1, last: 4, rows: 124}, {first: 5, last: 9, rows: 123}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 31, complete: true, runs: [{first: 1, last: 35, rows: 31}, {first: 36, last: 40, rows: 30}]}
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
  plan-3be1ad3acc: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1, Stage-6
      Stage-3 depends on stages: Stage-2
      Stage-4 depends on stages: Stage-3, Stage-7
      Stage-5 depends on stages: Stage-4
      Stage-6 is a root stage
      Stage-7 is a root stage
      Stage-0 depends on stages: Stage-5

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 159 Data size: 17841 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (id < 1) (type: boolean)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: s (type: string), k (type: int), j (type: int)
                  outputColumnNames: _col1, _col2, _col3
                  Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: string)
                    sort order: +
                    Map-reduce partition columns: _col2 (type: int)
                    Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col2 (type: int), _col3 (type: int)
          Reduce Operator Tree:
            Select Operator
              expressions: VALUE._col1 (type: int), VALUE._col2 (type: int)
              outputColumnNames: _col2, _col3
              Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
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
              Reduce Output Operator
                key expressions: _col2 (type: int), _col3 (type: int)
                sort order: ++
                Map-reduce partition columns: _col2 (type: int), _col3 (type: int)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
            TableScan
              Reduce Output Operator
                key expressions: _col2 (type: int), _col3 (type: int)
                sort order: ++
                Map-reduce partition columns: _col2 (type: int), _col3 (type: int)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Outer Join0 to 1
              keys:
                0 _col2 (type: int), _col3 (type: int)
                1 _col2 (type: int), _col3 (type: int)
              outputColumnNames: _col6
              Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: _col6 is not null (type: boolean)
                Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: _col6 (type: int)
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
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
                Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 29 Data size: 3270 Basic stats: COMPLETE Column stats: NONE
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
              Reduce Output Operator
                key expressions: _col0 (type: int)
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 29 Data size: 3270 Basic stats: COMPLETE Column stats: NONE
            TableScan
              Reduce Output Operator
                key expressions: _col2 (type: int)
                sort order: +
                Map-reduce partition columns: _col2 (type: int)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col1 (type: string), _col3 (type: int)
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col2 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1, _col3, _col4
              Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: CASE WHEN ((_col3 <> _col4)) THEN (_col3) ELSE (3) END (type: int), CASE WHEN ((_col1 < '')) THEN (_col4) ELSE (2) END (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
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
                key expressions: _col0 (type: int), _col1 (type: int)
                sort order: ++
                Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
                TopN Hash Memory Usage: 0.1
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), KEY.reducesinkkey1 (type: int)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
              Limit
                Number of rows: 3
                Statistics: Num rows: 3 Data size: 336 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 3 Data size: 336 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 159 Data size: 17841 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (id < 1) (type: boolean)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: s (type: string), k (type: int), j (type: int)
                  outputColumnNames: _col1, _col2, _col3
                  Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: string)
                    sort order: +
                    Map-reduce partition columns: _col2 (type: int)
                    Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col2 (type: int), _col3 (type: int)
          Reduce Operator Tree:
            Select Operator
              expressions: VALUE._col1 (type: int), VALUE._col2 (type: int)
              outputColumnNames: _col2, _col3
              Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-7
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 159 Data size: 17841 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: ((id < 1) and k is not null) (type: boolean)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: s (type: string), k (type: int), j (type: int)
                  outputColumnNames: _col1, _col2, _col3
                  Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: string)
                    sort order: +
                    Map-reduce partition columns: _col2 (type: int)
                    Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col2 (type: int), _col3 (type: int)
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: string), VALUE._col1 (type: int), VALUE._col2 (type: int)
              outputColumnNames: _col1, _col2, _col3
              Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-0
        Fetch Operator
          limit: 3
          Processor Tree:
            ListSink
  plan-28c26ac32c: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-2 depends on stages: Stage-1, Stage-6
      Stage-3 depends on stages: Stage-2
      Stage-4 depends on stages: Stage-3, Stage-7
      Stage-5 depends on stages: Stage-4
      Stage-6 is a root stage
      Stage-7 is a root stage
      Stage-0 depends on stages: Stage-5

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 159 Data size: 17841 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (id < 1) (type: boolean)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: s (type: string), k (type: int), j (type: int)
                  outputColumnNames: _col1, _col2, _col3
                  Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: string)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col2 (type: int)
                    Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col2 (type: int), _col3 (type: int)
          Path -> Alias:
            <default.tl> [t10:t7:t1]
          Path -> Partition:
            <default.tl>
              Partition
                name: default.tl
          Reduce Operator Tree:
            Select Operator
              expressions: VALUE._col1 (type: int), VALUE._col2 (type: int)
              outputColumnNames: _col2, _col3
              Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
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
              Reduce Output Operator
                key expressions: _col2 (type: int), _col3 (type: int)
                null sort order: aa
                sort order: ++
                Map-reduce partition columns: _col2 (type: int), _col3 (type: int)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                tag: 0
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col2 (type: int), _col3 (type: int)
                null sort order: aa
                sort order: ++
                Map-reduce partition columns: _col2 (type: int), _col3 (type: int)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                tag: 1
          Path -> Alias:
            <scratch>/-mr-10003 [t10:$INTNAME]
            <scratch>/-mr-10007 [t10:$INTNAME1]
          Path -> Partition:
            <scratch>/-mr-10003
              Partition
            <scratch>/-mr-10007
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Outer Join0 to 1
              keys:
                0 _col2 (type: int), _col3 (type: int)
                1 _col2 (type: int), _col3 (type: int)
              outputColumnNames: _col6
              Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: _col6 is not null (type: boolean)
                Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  keys: _col6 (type: int)
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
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
                key expressions: _col0 (type: int)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
                tag: -1
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Group By Operator
              keys: KEY._col0 (type: int)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 29 Data size: 3270 Basic stats: COMPLETE Column stats: NONE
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
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col0 (type: int)
                Statistics: Num rows: 29 Data size: 3270 Basic stats: COMPLETE Column stats: NONE
                tag: 1
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col2 (type: int)
                null sort order: a
                sort order: +
                Map-reduce partition columns: _col2 (type: int)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                tag: 0
                value expressions: _col1 (type: string), _col3 (type: int)
          Path -> Alias:
            <scratch>/-mr-10005 [$INTNAME]
            <scratch>/-mr-10008 [$INTNAME1]
          Path -> Partition:
            <scratch>/-mr-10005
              Partition
            <scratch>/-mr-10008
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col2 (type: int)
                1 _col0 (type: int)
              outputColumnNames: _col1, _col3, _col4
              Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: CASE WHEN ((_col3 <> _col4)) THEN (_col3) ELSE (3) END (type: int), CASE WHEN ((_col1 < '')) THEN (_col4) ELSE (2) END (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10006
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                    properties:
                      columns.types int,int
                  GatherStats: false
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int), _col1 (type: int)
                null sort order: aa
                sort order: ++
                Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                TopN: 3
                TopN Hash Memory Usage: 0.1
          Path -> Alias:
            <scratch>/-mr-10006 [<scratch>/-mr-10006]
          Path -> Partition:
            <scratch>/-mr-10006
              Partition
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: int), KEY.reducesinkkey1 (type: int)
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 58 Data size: 6541 Basic stats: COMPLETE Column stats: NONE
              Limit
                Number of rows: 3
                Statistics: Num rows: 3 Data size: 336 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 3 Data size: 336 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int:int
                  GatherStats: false
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 159 Data size: 17841 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (id < 1) (type: boolean)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: s (type: string), k (type: int), j (type: int)
                  outputColumnNames: _col1, _col2, _col3
                  Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: string)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col2 (type: int)
                    Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col2 (type: int), _col3 (type: int)
          Path -> Alias:
            <default.tl> [t10:t8:t1]
          Path -> Partition:
            <default.tl>
              Partition
                name: default.tl
          Reduce Operator Tree:
            Select Operator
              expressions: VALUE._col1 (type: int), VALUE._col2 (type: int)
              outputColumnNames: _col2, _col3
              Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10007
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types int,int
                GatherStats: false
      Stage: Stage-7
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 159 Data size: 17841 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: ((id < 1) and k is not null) (type: boolean)
                Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: s (type: string), k (type: int), j (type: int)
                  outputColumnNames: _col1, _col2, _col3
                  Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: string)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col2 (type: int)
                    Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col2 (type: int), _col3 (type: int)
          Path -> Alias:
            <default.tl> [t6:t1]
          Path -> Partition:
            <default.tl>
              Partition
                name: default.tl
          Reduce Operator Tree:
            Select Operator
              expressions: KEY.reducesinkkey0 (type: string), VALUE._col1 (type: int), VALUE._col2 (type: int)
              outputColumnNames: _col1, _col2, _col3
              Statistics: Num rows: 53 Data size: 5947 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10008
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types string,int,int
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: 3
          Processor Tree:
            ListSink
