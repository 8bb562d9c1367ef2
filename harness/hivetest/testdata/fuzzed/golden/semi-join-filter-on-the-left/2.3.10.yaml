# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: semi-join-filter-on-the-left
hive: 2.3.10
fingerprint: 84b277500294ae2d
queries:
  - name: q1
    sql: |-
      SELECT t1.k AS c9, t1.j AS c10, count(*) AS c11
      FROM tl t1
      LEFT SEMI JOIN (
        SELECT CAST(t2.k AS int) AS c3, t2.j AS c4
        FROM td t2
        UNION ALL
        SELECT CAST(t5.k AS int) AS c6, CAST(count(t5.id) AS int) AS c7
        FROM td t5
        WHERE coalesce(t5.id, 3) >= 3
        GROUP BY t5.k
      ) t8 ON t1.k = t8.c3 AND t1.id = t8.c4 AND t8.c4 IS NOT NULL AND t1.j IN (1, 2, 1)
      WHERE t1.s IS NOT NULL
      GROUP BY t1.k, t1.j
    tables: [tl-735986cbad, td-1b81176234]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-a7ed5db567
    cells:
      - settings:
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
        plan: plan-cc243f23ae
graphs:
  plan-a7ed5db567: |
    Stage-4 map-reduce, root
      map: t5
      reduce
    Stage-2 map-reduce, after Stage-4
      map: (intermediate); t1; t2
      reduce: common join (left semi 0-1)
    Stage-3 map-reduce, after Stage-2
      map: (intermediate)
      reduce
    Stage-0 fetch, after Stage-3
  plan-cc243f23ae: |
    Stage-4 map-reduce, root
      map: t5
      reduce
    Stage-7 conditional, after Stage-4, one of Stage-8, Stage-2
    Stage-8 local, backup Stage-2
      hash (intermediate)
      hash t2
    Stage-6 map-reduce, after Stage-8
      map: t1 > map join (left semi 0-1)
    Stage-3 map-reduce, after Stage-2, Stage-6
      map: (intermediate)
      reduce
    Stage-2 map-reduce
      map: (intermediate); t1; t2
      reduce: common join (left semi 0-1)
    Stage-0 fetch, after Stage-3
tables:
  td-1b81176234:
    name: td
    format: text
    rows: 13
    bytes: 151
    files: 3
    statistics: {numRows: 13, rawDataSize: 138, totalSize: 151, accurate: true}
    columns:
      - name: s
        type: string
        values: {nulls: 2, minWidth: 0, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: "", rows: 2}, {value: a, rows: 3}, {value: ab, rows: 3}, {value: b, rows: 2}, {value: c, rows: 1}]}
      - name: k
        type: smallint
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 7}, {first: 4, last: 4, rows: 1}, {first: 6, last: 6, rows: 1}]}
      - name: j
        type: int
        values: {nulls: 5, minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 1, rows: 3}, {first: 3, last: 3, rows: 5}]}
      - name: v
        type: int
        values: {nulls: 4, minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -3, last: -3, rows: 2}, {first: 0, last: 0, rows: 1}, {first: 2, last: 2, rows: 1}, {first: 5, last: 5, rows: 1}, {first: 6, last: 6, rows: 2}, {first: 7, last: 7, rows: 1}, {first: 9, last: 9, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 13, rows: 1}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 1, rows: 5}, {first: 2, last: 3, rows: 4}]}
    partitions:
      - values: ["1"]
        rows: 5
        bytes: 58
        files: 1
        statistics: {numRows: 5, rawDataSize: 53, totalSize: 58, accurate: true}
      - values: ["2"]
        rows: 4
        bytes: 46
        files: 1
        statistics: {numRows: 4, rawDataSize: 42, totalSize: 46, accurate: true}
      - values: ["3"]
        rows: 4
        bytes: 47
        files: 1
        statistics: {numRows: 4, rawDataSize: 43, totalSize: 47, accurate: true}
  tl-735986cbad:
    name: tl
    format: text
    rows: 1227
    bytes: 17717
    files: 1
    columns:
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 31, complete: true, runs: [{first: 1, last: 27, rows: 31}, {first: 28, last: 40, rows: 30}]}
      - name: s
        type: string
        values: {nulls: 123, minWidth: 1, maxWidth: 2, maxCount: 276, complete: true, counts: [{value: a, rows: 276}, {value: ab, rows: 276}, {value: b, rows: 276}, {value: c, rows: 276}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 4, maxCount: 1, complete: true, runs: [{first: 1, last: 1227, rows: 1}]}
      - name: k
        type: int
        values: {nulls: 61, minWidth: 1, maxWidth: 3, maxCount: 41, complete: true, runs: [{first: 1, last: 1, rows: 41}, {first: 2, last: 2, rows: 29}, {first: 3, last: 3, rows: 24}, {first: 4, last: 4, rows: 21}, {first: 5, last: 5, rows: 19}, {first: 6, last: 6, rows: 17}, {first: 7, last: 7, rows: 16}, {first: 8, last: 9, rows: 15}, {first: 10, last: 10, rows: 14}, {first: 11, last: 12, rows: 13}, {first: 13, last: 15, rows: 12}, {first: 16, last: 18, rows: 11}, {first: 19, last: 20, rows: 10}, {first: 21, last: 23, rows: 9}, {first: 24, last: 31, rows: 8}, {first: 32, last: 42, rows: 7}, {first: 43, last: 60, rows: 6}, {first: 61, last: 95, rows: 5}, {first: 96, last: 169, rows: 4}, {first: 170, last: 200, rows: 3}]}
      - name: v
        type: int
        values: {nulls: 123, minWidth: 1, maxWidth: 1, maxCount: 123, complete: true, runs: [{first: 1, last: 6, rows: 123}, {first: 7, last: 9, rows: 122}]}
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
  plan-a7ed5db567: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-2 depends on stages: Stage-4
      Stage-3 depends on stages: Stage-2
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t5
              Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (COALESCE(id,3) >= 3) (type: boolean)
                Statistics: Num rows: 4 Data size: 42 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count(id)
                  keys: k (type: smallint)
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 4 Data size: 42 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: smallint)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col0 (type: smallint)
                    Statistics: Num rows: 4 Data size: 42 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    value expressions: _col1 (type: bigint)
          Path -> Alias:
            <default.td/p=1> [t8-subquery2:_u1-subquery2:t5]
            <default.td/p=2> [t8-subquery2:_u1-subquery2:t5]
            <default.td/p=3> [t8-subquery2:_u1-subquery2:t5]
          Path -> Partition:
            <default.td/p=1>
              Partition
                partition values:
                  p 1
                name: default.td
            <default.td/p=2>
              Partition
                partition values:
                  p 2
                name: default.td
            <default.td/p=3>
              Partition
                partition values:
                  p 3
                name: default.td
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: smallint)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 21 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: UDFToInteger(_col0) (type: int), UDFToInteger(_col1) (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 2 Data size: 21 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: (_col1 is not null and _col0 is not null) (type: boolean)
                  Statistics: Num rows: 2 Data size: 21 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10005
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
              alias: t2
              Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: j is not null (type: boolean)
                Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: UDFToInteger(k) (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: _col0 is not null (type: boolean)
                    Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                    Union
                      Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col0 (type: int), _col1 (type: int)
                        outputColumnNames: _col0, _col2
                        Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                        Group By Operator
                          keys: _col0 (type: int), _col2 (type: int), _col2 (type: int)
                          mode: hash
                          outputColumnNames: _col0, _col1, _col2
                          Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                          Reduce Output Operator
                            key expressions: _col0 (type: int), _col2 (type: int)
                            null sort order: aa
                            sort order: ++
                            Map-reduce partition columns: _col0 (type: int), _col2 (type: int)
                            Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                            tag: 1
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col0 (type: int), _col1 (type: int)
                  outputColumnNames: _col0, _col2
                  Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: int), _col2 (type: int), _col2 (type: int)
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int), _col2 (type: int)
                      null sort order: aa
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int), _col2 (type: int)
                      Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
            TableScan
              alias: t1
              Statistics: Num rows: 158 Data size: 17717 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: (k is not null and id is not null and (j) IN (1, 2, 1) and s is not null) (type: boolean)
                Statistics: Num rows: 79 Data size: 8858 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: k (type: int), id (type: int)
                  null sort order: aa
                  sort order: ++
                  Map-reduce partition columns: k (type: int), id (type: int)
                  Statistics: Num rows: 79 Data size: 8858 Basic stats: COMPLETE Column stats: NONE
                  tag: 0
                  value expressions: j (type: int)
          Path -> Alias:
            <default.td/p=1> [t8-subquery1:_u1-subquery1:t2]
            <default.td/p=2> [t8-subquery1:_u1-subquery1:t2]
            <default.td/p=3> [t8-subquery1:_u1-subquery1:t2]
            <default.tl> [t1]
            <scratch>/-mr-10005 [<scratch>/-mr-10005]
          Path -> Partition:
            <default.td/p=1>
              Partition
                partition values:
                  p 1
                name: default.td
            <default.td/p=2>
              Partition
                partition values:
                  p 2
                name: default.td
            <default.td/p=3>
              Partition
                partition values:
                  p 3
                name: default.td
            <default.tl>
              Partition
                name: default.tl
            <scratch>/-mr-10005
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0 k (type: int), id (type: int)
                1 _col0 (type: int), _col2 (type: int)
              outputColumnNames: _col0, _col3
              Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col3 (type: int), _col0 (type: int)
                outputColumnNames: _col3, _col0
                Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count()
                  keys: _col3 (type: int), _col0 (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10004
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                      properties:
                        columns.types int,int,bigint
                    GatherStats: false
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: int), _col1 (type: int)
                null sort order: aa
                sort order: ++
                Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col2 (type: bigint)
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: int), KEY._col1 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 43 Data size: 4871 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-ext-10002
                Statistics: Num rows: 43 Data size: 4871 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                  properties:
                    columns.types int:int:bigint
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-cc243f23ae: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-7 depends on stages: Stage-4 , consists of Stage-8, Stage-2
      Stage-8 has a backup stage: Stage-2
      Stage-6 depends on stages: Stage-8
      Stage-3 depends on stages: Stage-2, Stage-6
      Stage-2
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t5
              Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (COALESCE(id,3) >= 3) (type: boolean)
                Statistics: Num rows: 4 Data size: 42 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count(id)
                  keys: k (type: smallint)
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 4 Data size: 42 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: smallint)
                    sort order: +
                    Map-reduce partition columns: _col0 (type: smallint)
                    Statistics: Num rows: 4 Data size: 42 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col1 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: smallint)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 2 Data size: 21 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: UDFToInteger(_col0) (type: int), UDFToInteger(_col1) (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 2 Data size: 21 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: (_col1 is not null and _col0 is not null) (type: boolean)
                  Statistics: Num rows: 2 Data size: 21 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-7
        Conditional Operator
      Stage: Stage-8
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            <scratch>/-mr-10005
              TableScan
                Union
                  Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: int), _col1 (type: int)
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      keys: _col0 (type: int), _col2 (type: int), _col2 (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                      HashTable Sink Operator
                        keys:
                          0 k (type: int), id (type: int)
                          1 _col0 (type: int), _col2 (type: int)
            t8-subquery1:_u1-subquery1:t2
              TableScan
                alias: t2
                Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: j is not null (type: boolean)
                  Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: UDFToInteger(k) (type: int), j (type: int)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                    Filter Operator
                      predicate: _col0 is not null (type: boolean)
                      Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                      Union
                        Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                        Select Operator
                          expressions: _col0 (type: int), _col1 (type: int)
                          outputColumnNames: _col0, _col2
                          Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                          Group By Operator
                            keys: _col0 (type: int), _col2 (type: int), _col2 (type: int)
                            mode: hash
                            outputColumnNames: _col0, _col1, _col2
                            Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                            HashTable Sink Operator
                              keys:
                                0 k (type: int), id (type: int)
                                1 _col0 (type: int), _col2 (type: int)
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 158 Data size: 17717 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and id is not null and (j) IN (1, 2, 1) and s is not null) (type: boolean)
                Statistics: Num rows: 79 Data size: 8858 Basic stats: COMPLETE Column stats: NONE
                Map Join Operator
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 k (type: int), id (type: int)
                    1 _col0 (type: int), _col2 (type: int)
                  outputColumnNames: _col0, _col3
                  Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col3 (type: int), _col0 (type: int)
                    outputColumnNames: _col3, _col0
                    Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      aggregations: count()
                      keys: _col3 (type: int), _col0 (type: int)
                      mode: hash
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        table:
                          input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: int), _col1 (type: int)
                sort order: ++
                Map-reduce partition columns: _col0 (type: int), _col1 (type: int)
                Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col2 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: int), KEY._col1 (type: int)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2
              Statistics: Num rows: 43 Data size: 4871 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                Statistics: Num rows: 43 Data size: 4871 Basic stats: COMPLETE Column stats: NONE
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t2
              Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: j is not null (type: boolean)
                Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: UDFToInteger(k) (type: int), j (type: int)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: _col0 is not null (type: boolean)
                    Statistics: Num rows: 13 Data size: 138 Basic stats: COMPLETE Column stats: NONE
                    Union
                      Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col0 (type: int), _col1 (type: int)
                        outputColumnNames: _col0, _col2
                        Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                        Group By Operator
                          keys: _col0 (type: int), _col2 (type: int), _col2 (type: int)
                          mode: hash
                          outputColumnNames: _col0, _col1, _col2
                          Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                          Reduce Output Operator
                            key expressions: _col0 (type: int), _col2 (type: int)
                            sort order: ++
                            Map-reduce partition columns: _col0 (type: int), _col2 (type: int)
                            Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
            TableScan
              Union
                Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col0 (type: int), _col1 (type: int)
                  outputColumnNames: _col0, _col2
                  Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    keys: _col0 (type: int), _col2 (type: int), _col2 (type: int)
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: int), _col2 (type: int)
                      sort order: ++
                      Map-reduce partition columns: _col0 (type: int), _col2 (type: int)
                      Statistics: Num rows: 15 Data size: 159 Basic stats: COMPLETE Column stats: NONE
            TableScan
              alias: t1
              Statistics: Num rows: 158 Data size: 17717 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: (k is not null and id is not null and (j) IN (1, 2, 1) and s is not null) (type: boolean)
                Statistics: Num rows: 79 Data size: 8858 Basic stats: COMPLETE Column stats: NONE
                Reduce Output Operator
                  key expressions: k (type: int), id (type: int)
                  sort order: ++
                  Map-reduce partition columns: k (type: int), id (type: int)
                  Statistics: Num rows: 79 Data size: 8858 Basic stats: COMPLETE Column stats: NONE
                  value expressions: j (type: int)
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Semi Join 0 to 1
              keys:
                0 k (type: int), id (type: int)
                1 _col0 (type: int), _col2 (type: int)
              outputColumnNames: _col0, _col3
              Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col3 (type: int), _col0 (type: int)
                outputColumnNames: _col3, _col0
                Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count()
                  keys: _col3 (type: int), _col0 (type: int)
                  mode: hash
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 86 Data size: 9743 Basic stats: COMPLETE Column stats: NONE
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
