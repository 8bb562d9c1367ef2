# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: no-partition-has-statistics
hive: 1.2.0
fingerprint: ce4b89dee39f4c54
queries:
  - name: q1
    sql: |-
      WITH shared AS (
        SELECT count(*) AS c2, count(*) AS c3, count(*) AS c4
        FROM td t1
      )
      SELECT CAST(t5.k AS int) AS c7, CAST(count(t6.c2) AS int) AS c8
      FROM ta t5
      JOIN shared t6 ON t5.k = t6.c4 AND t5.v = t6.c3
      WHERE t5.p NOT BETWEEN 0 AND 6
      GROUP BY t5.k
      UNION ALL
      SELECT CAST(t9.c3 AS int) AS c11, CAST(t10.c4 AS int) AS c12
      FROM shared t9
      LEFT JOIN shared t10 ON t9.c2 = t10.c4
    tables: [td-172d81ce5f, ta-02417899c1]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-bcd888bf71
    cells:
      - plan: plan-71855eb186
graphs:
  plan-71855eb186: |
    Stage-4 map-reduce, root
      map: t1
      reduce
    Stage-10 conditional, after Stage-4, one of Stage-13, Stage-14, Stage-1
    Stage-13 local, backup Stage-1
      hash (intermediate)
    Stage-8 map-reduce, after Stage-13
      map: t5 > map join (inner 0-1)
    Stage-2 map-reduce, after Stage-1, Stage-8, Stage-9
      map: (intermediate)
      reduce
    Stage-3 map-reduce, after Stage-2, Stage-6, Stage-11
      map: (intermediate); (intermediate)
    Stage-14 local, backup Stage-1
      hash t5
    Stage-9 map-reduce, after Stage-14
      map: (intermediate) > map join (inner 0-1)
    Stage-1 map-reduce
      map: (intermediate); t5
      reduce: common join (inner 0-1)
    Stage-5 map-reduce, root
      map: t1
      reduce
    Stage-12 conditional, after Stage-5, Stage-7, one of Stage-15, Stage-6
    Stage-15 local, backup Stage-6
      hash null-subquery2:$hdt$_0-subquery2:(intermediate) $INTNAME1
    Stage-11 map-reduce, after Stage-15
      map: (intermediate) > map join (left outer 0-1)
    Stage-6 map-reduce
      map: (intermediate); (intermediate)
      reduce: common join (left outer 0-1)
    Stage-7 map-reduce, root
      map: t1
      reduce
    Stage-0 fetch, after Stage-3
  plan-bcd888bf71: |
    Stage-4 map-reduce, root
      map: t1
      reduce
    Stage-1 map-reduce, after Stage-4
      map: (intermediate); t5
      reduce: common join (inner 0-1)
    Stage-2 map-reduce, after Stage-1
      map: (intermediate)
      reduce
    Stage-3 map-reduce, after Stage-2, Stage-6
      map: (intermediate); (intermediate)
    Stage-5 map-reduce, root
      map: t1
      reduce
    Stage-6 map-reduce, after Stage-5, Stage-7
      map: (intermediate); (intermediate)
      reduce: common join (left outer 0-1)
    Stage-7 map-reduce, root
      map: t1
      reduce
    Stage-0 fetch, after Stage-3
tables:
  ta-02417899c1:
    name: ta
    format: text
    rows: 20
    bytes: 265
    files: 9
    columns:
      - name: k
        type: string
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 9, complete: true, runs: [{first: 2, last: 2, rows: 9}, {first: 3, last: 3, rows: 1}, {first: 4, last: 4, rows: 2}, {first: 6, last: 6, rows: 3}, {first: 7, last: 7, rows: 2}]}
      - name: j
        type: int
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 8, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 2, rows: 7}, {first: 3, last: 3, rows: 8}]}
      - name: s
        type: string
        values: {nulls: 3, minWidth: 0, maxWidth: 2, maxCount: 5, complete: true, counts: [{value: "", rows: 2}, {value: a, rows: 4}, {value: ab, rows: 4}, {value: b, rows: 5}, {value: c, rows: 2}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: v
        type: double
        values: {nulls: 2, minWidth: 3, maxWidth: 4, maxCount: 3, complete: true, counts: [{value: "-1.0", rows: 1}, {value: "-2.0", rows: 3}, {value: "-3.0", rows: 3}, {value: "0.0", rows: 2}, {value: "1.0", rows: 3}, {value: "4.0", rows: 3}, {value: "5.0", rows: 1}, {value: "7.0", rows: 1}, {value: "9.0", rows: 1}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 9, complete: true, runs: [{first: 1, last: 1, rows: 9}, {first: 2, last: 2, rows: 4}, {first: 3, last: 3, rows: 7}]}
    partitions:
      - values: ["1"]
        rows: 9
        bytes: 124
        files: 3
      - values: ["2"]
        rows: 4
        bytes: 52
        files: 3
      - values: ["3"]
        rows: 7
        bytes: 89
        files: 3
    buckets: {count: 3, by: [k, j]}
  td-172d81ce5f:
    name: td
    format: parquet
    rows: 20
    bytes: 2049
    files: 3
    columns:
      - name: k
        type: bigint
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 5, complete: true, runs: [{first: 1, last: 2, rows: 2}, {first: 4, last: 4, rows: 5}, {first: 5, last: 5, rows: 2}, {first: 6, last: 6, rows: 5}, {first: 7, last: 7, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 20, rows: 1}]}
      - name: v
        type: decimal(7,2)
        values: {nulls: 5, minWidth: 4, maxWidth: 5, maxCount: 3, complete: true, counts: [{value: "-2.00", rows: 1}, {value: "-3.00", rows: 1}, {value: "0.00", rows: 1}, {value: "1.00", rows: 3}, {value: "3.00", rows: 2}, {value: "4.00", rows: 3}, {value: "6.00", rows: 1}, {value: "7.00", rows: 1}, {value: "8.00", rows: 1}, {value: "9.00", rows: 1}]}
      - name: j
        type: int
        values: {nulls: 5, minWidth: 1, maxWidth: 1, maxCount: 8, complete: true, runs: [{first: 1, last: 1, rows: 6}, {first: 2, last: 2, rows: 8}, {first: 3, last: 3, rows: 1}]}
      - name: s
        type: string
        values: {nulls: 4, minWidth: 0, maxWidth: 2, maxCount: 7, complete: true, counts: [{value: "", rows: 7}, {value: a, rows: 2}, {value: ab, rows: 1}, {value: b, rows: 4}, {value: c, rows: 2}]}
    partitionColumns:
      - name: p
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 10, complete: true, runs: [{first: 1, last: 1, rows: 5}, {first: 2, last: 2, rows: 10}, {first: 3, last: 3, rows: 5}]}
    partitions:
      - values: ["1"]
        rows: 5
        bytes: 653
        files: 1
      - values: ["2"]
        rows: 10
        bytes: 758
        files: 1
      - values: ["3"]
        rows: 5
        bytes: 638
        files: 1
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
  plan-71855eb186: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-10 depends on stages: Stage-4 , consists of Stage-13, Stage-14, Stage-1
      Stage-13 has a backup stage: Stage-1
      Stage-8 depends on stages: Stage-13
      Stage-2 depends on stages: Stage-1, Stage-8, Stage-9
      Stage-3 depends on stages: Stage-2, Stage-6, Stage-11
      Stage-14 has a backup stage: Stage-1
      Stage-9 depends on stages: Stage-14
      Stage-1
      Stage-5 is a root stage
      Stage-12 depends on stages: Stage-5, Stage-7 , consists of Stage-15, Stage-6
      Stage-15 has a backup stage: Stage-6
      Stage-11 depends on stages: Stage-15
      Stage-6
      Stage-7 is a root stage
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
                Group By Operator
                  aggregations: count()
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: UDFToDouble(_col0) is not null (type: boolean)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col0 (type: bigint), _col0 (type: bigint), _col0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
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
            null-subquery1:$hdt$_0-subquery1:$hdt$_0:$INTNAME
              TableScan
                HashTable Sink Operator
                  keys:
                    0 UDFToDouble(_col0) (type: double), _col1 (type: double)
                    1 UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
      Stage: Stage-8
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t5
              Filter Operator
                predicate: ((p NOT BETWEEN 0 AND 6 and UDFToDouble(k) is not null) and v is not null) (type: boolean)
                Select Operator
                  expressions: k (type: string), v (type: double)
                  outputColumnNames: _col0, _col1
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 UDFToDouble(_col0) (type: double), _col1 (type: double)
                      1 UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
                    outputColumnNames: _col0, _col3
                    Select Operator
                      expressions: _col0 (type: string), _col3 (type: bigint)
                      outputColumnNames: _col0, _col1
                      Group By Operator
                        aggregations: count(_col1)
                        keys: _col0 (type: string)
                        mode: hash
                        outputColumnNames: _col0, _col1
                        File Output Operator
                          compressed: false
                          table:
                            input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                            output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                            serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: string)
                sort order: +
                Map-reduce partition columns: _col0 (type: string)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col1 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: string)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              Select Operator
                expressions: UDFToInteger(_col0) (type: int), UDFToInteger(_col1) (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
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
              Union
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.TextInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
            TableScan
              Union
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.TextInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-14
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            null-subquery1:$hdt$_0-subquery1:$hdt$_0:$hdt$_0:t5
              TableScan
                alias: t5
                Filter Operator
                  predicate: ((p NOT BETWEEN 0 AND 6 and UDFToDouble(k) is not null) and v is not null) (type: boolean)
                  Select Operator
                    expressions: k (type: string), v (type: double)
                    outputColumnNames: _col0, _col1
                    HashTable Sink Operator
                      keys:
                        0 UDFToDouble(_col0) (type: double), _col1 (type: double)
                        1 UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
      Stage: Stage-9
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Inner Join 0 to 1
                keys:
                  0 UDFToDouble(_col0) (type: double), _col1 (type: double)
                  1 UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
                outputColumnNames: _col0, _col3
                Select Operator
                  expressions: _col0 (type: string), _col3 (type: bigint)
                  outputColumnNames: _col0, _col1
                  Group By Operator
                    aggregations: count(_col1)
                    keys: _col0 (type: string)
                    mode: hash
                    outputColumnNames: _col0, _col1
                    File Output Operator
                      compressed: false
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t5
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              Filter Operator
                predicate: ((p NOT BETWEEN 0 AND 6 and UDFToDouble(k) is not null) and v is not null) (type: boolean)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                Select Operator
                  expressions: k (type: string), v (type: double)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Reduce Output Operator
                    key expressions: UDFToDouble(_col0) (type: double), _col1 (type: double)
                    sort order: ++
                    Map-reduce partition columns: UDFToDouble(_col0) (type: double), _col1 (type: double)
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    value expressions: _col0 (type: string)
            TableScan
              Reduce Output Operator
                key expressions: UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
                sort order: ++
                Map-reduce partition columns: UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col0 (type: bigint)
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 UDFToDouble(_col0) (type: double), _col1 (type: double)
                1 UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
              outputColumnNames: _col0, _col3
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col0 (type: string), _col3 (type: bigint)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count(_col1)
                  keys: _col0 (type: string)
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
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
              alias: t1
              Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
                Group By Operator
                  aggregations: count()
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
      Stage: Stage-12
        Conditional Operator
      Stage: Stage-15
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            null-subquery2:$hdt$_0-subquery2:$INTNAME1
              TableScan
                HashTable Sink Operator
                  keys:
                    0 _col0 (type: bigint)
                    1 _col0 (type: bigint)
      Stage: Stage-11
        Map Reduce
          Map Operator Tree:
            TableScan
              Map Join Operator
                condition map:
                  Left Outer Join0 to 1
                keys:
                  0 _col0 (type: bigint)
                  1 _col0 (type: bigint)
                outputColumnNames: _col1, _col2
                Select Operator
                  expressions: UDFToInteger(_col1) (type: int), UDFToInteger(_col2) (type: int)
                  outputColumnNames: _col0, _col1
                  File Output Operator
                    compressed: false
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Local Work:
            Map Reduce Local Work
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: bigint)
                sort order: +
                Map-reduce partition columns: _col0 (type: bigint)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: bigint)
                sort order: +
                Map-reduce partition columns: _col0 (type: bigint)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Outer Join0 to 1
              keys:
                0 _col0 (type: bigint)
                1 _col0 (type: bigint)
              outputColumnNames: _col1, _col2
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: UDFToInteger(_col1) (type: int), UDFToInteger(_col2) (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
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
              Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
              Select Operator
                Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
                Group By Operator
                  aggregations: count()
                  mode: hash
                  outputColumnNames: _col0
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    sort order:
                    Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                    value expressions: _col0 (type: bigint)
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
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
  plan-bcd888bf71: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-1 depends on stages: Stage-4
      Stage-2 depends on stages: Stage-1
      Stage-3 depends on stages: Stage-2, Stage-6
      Stage-5 is a root stage
      Stage-6 depends on stages: Stage-5, Stage-7
      Stage-7 is a root stage
      Stage-0 depends on stages: Stage-3

    STAGE PLANS:
      Stage: Stage-4
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Select Operator
                Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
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
          Path -> Alias:
            <default.td/p=1> [null-subquery1:$hdt$_0-subquery1:$hdt$_0:$hdt$_1:$hdt$_1:t1]
            <default.td/p=2> [null-subquery1:$hdt$_0-subquery1:$hdt$_0:$hdt$_1:$hdt$_1:t1]
            <default.td/p=3> [null-subquery1:$hdt$_0-subquery1:$hdt$_0:$hdt$_1:$hdt$_1:t1]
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
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: UDFToDouble(_col0) is not null (type: boolean)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: _col0 (type: bigint), _col0 (type: bigint), _col0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10006
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                      properties:
                        columns.types bigint,bigint,bigint
                    GatherStats: false
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t5
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: ((p NOT BETWEEN 0 AND 6 and UDFToDouble(k) is not null) and v is not null) (type: boolean)
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                Select Operator
                  expressions: k (type: string), v (type: double)
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                  Reduce Output Operator
                    key expressions: UDFToDouble(_col0) (type: double), _col1 (type: double)
                    sort order: ++
                    Map-reduce partition columns: UDFToDouble(_col0) (type: double), _col1 (type: double)
                    Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: string)
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
                sort order: ++
                Map-reduce partition columns: UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                tag: 1
                value expressions: _col0 (type: bigint)
          Path -> Alias:
            <scratch>/-mr-10006 [null-subquery1:$hdt$_0-subquery1:$hdt$_0:$INTNAME]
          Path -> Partition:
            <scratch>/-mr-10006
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 UDFToDouble(_col0) (type: double), _col1 (type: double)
                1 UDFToDouble(_col2) (type: double), UDFToDouble(_col1) (type: double)
              outputColumnNames: _col0, _col3
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col0 (type: string), _col3 (type: bigint)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                Group By Operator
                  aggregations: count(_col1)
                  keys: _col0 (type: string)
                  mode: hash
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-mr-10004
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                      properties:
                        columns.types string,bigint
                    GatherStats: false
      Stage: Stage-2
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: string)
                sort order: +
                Map-reduce partition columns: _col0 (type: string)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col1 (type: bigint)
          Path -> Alias:
            <scratch>/-mr-10004 [<scratch>/-mr-10004]
          Path -> Partition:
            <scratch>/-mr-10004
              Partition
          Reduce Operator Tree:
            Group By Operator
              aggregations: count(VALUE._col0)
              keys: KEY._col0 (type: string)
              mode: mergepartial
              outputColumnNames: _col0, _col1
              Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
              Select Operator
                expressions: UDFToInteger(_col0) (type: int), UDFToInteger(_col1) (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 0 Data size: 0 Basic stats: NONE Column stats: NONE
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
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.TextInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int:int
                  GatherStats: false
            TableScan
              GatherStats: false
              Union
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10002
                  Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.TextInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types int:int
                  GatherStats: false
          Path -> Alias:
            <scratch>/-mr-10005 [<scratch>/-mr-10005]
            <scratch>/-mr-10008 [<scratch>/-mr-10008]
          Path -> Partition:
            <scratch>/-mr-10005
              Partition
            <scratch>/-mr-10008
              Partition
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: t1
              Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Select Operator
                Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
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
          Path -> Alias:
            <default.td/p=1> [null-subquery2:$hdt$_0-subquery2:$hdt$_0:$hdt$_0:t1]
            <default.td/p=2> [null-subquery2:$hdt$_0-subquery2:$hdt$_0:$hdt$_0:t1]
            <default.td/p=3> [null-subquery2:$hdt$_0-subquery2:$hdt$_0:$hdt$_0:t1]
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
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10007
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types bigint
                GatherStats: false
      Stage: Stage-6
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: bigint)
                sort order: +
                Map-reduce partition columns: _col0 (type: bigint)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                tag: 0
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: bigint)
                sort order: +
                Map-reduce partition columns: _col0 (type: bigint)
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                tag: 1
          Path -> Alias:
            <scratch>/-mr-10007 [null-subquery2:$hdt$_0-subquery2:$INTNAME]
            <scratch>/-mr-10009 [null-subquery2:$hdt$_0-subquery2:$INTNAME1]
          Path -> Partition:
            <scratch>/-mr-10007
              Partition
            <scratch>/-mr-10009
              Partition
          Reduce Operator Tree:
            Join Operator
              condition map:
                Left Outer Join0 to 1
              keys:
                0 _col0 (type: bigint)
                1 _col0 (type: bigint)
              outputColumnNames: _col1, _col2
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: UDFToInteger(_col1) (type: int), UDFToInteger(_col2) (type: int)
                outputColumnNames: _col0, _col1
                Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-mr-10008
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
              Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
              GatherStats: false
              Select Operator
                Statistics: Num rows: 0 Data size: 2049 Basic stats: PARTIAL Column stats: NONE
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
          Path -> Alias:
            <default.td/p=1> [null-subquery2:$hdt$_0-subquery2:$hdt$_1:$hdt$_1:t1]
            <default.td/p=2> [null-subquery2:$hdt$_0-subquery2:$hdt$_1:$hdt$_1:t1]
            <default.td/p=3> [null-subquery2:$hdt$_0-subquery2:$hdt$_1:$hdt$_1:t1]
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
              mode: mergepartial
              outputColumnNames: _col0
              Statistics: Num rows: 1 Data size: 8 Basic stats: COMPLETE Column stats: NONE
              File Output Operator
                compressed: false
                directory: <scratch>/-mr-10009
                table:
                  input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                  output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                  serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                  properties:
                    columns.types bigint
                GatherStats: false
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
