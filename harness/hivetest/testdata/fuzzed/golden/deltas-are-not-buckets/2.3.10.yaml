# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: deltas-are-not-buckets
hive: 2.3.10
fingerprint: aa26ff8724042ea9
queries:
  - name: merge1
    sql: |-
      MERGE INTO tx t1
      USING (
        SELECT t2.k AS c3, avg(t2.v) AS c4, count(DISTINCT t2.u) AS c5
        FROM td t2
        WHERE NOT (minute(t2.ts) <=> 2)
        GROUP BY t2.k
      ) t6 ON t1.id = t6.c3
      WHEN MATCHED AND t1.k IN (3, 0, 2, NULL) THEN UPDATE SET k = CASE WHEN (t1.dt IN (DATE '1969-12-31', DATE '2021-01-03', DATE '1969-12-31')) IS NULL THEN t6.c5 ELSE 3 END
      WHEN MATCHED AND t1.k IS NOT NULL THEN DELETE
      WHEN NOT MATCHED AND t6.c3 IN (CAST(2.25 AS double), CAST(0.5 AS double), CAST(2.25 AS double)) THEN INSERT VALUES (t6.c5, t6.c5, t6.c5, NULL, NULL)
    tables: [td-066a8a2704, tx-e30e866cdf]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.enforce.bucketing: "true"
          hive.exec.dynamic.partition.mode: nonstrict
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
          hive.support.concurrency: "true"
          hive.txn.manager: org.apache.hadoop.hive.ql.lockmgr.DbTxnManager
          hive.vectorized.execution.enabled: "false"
        plan: plan-4a92508b18
    cells:
      - settings:
          hive.auto.convert.join.noconditionaltask.size: "887"
          hive.convert.join.bucket.mapjoin.tez: "true"
          hive.enforce.bucketing: "true"
          hive.exec.dynamic.partition.mode: nonstrict
          hive.execution.engine: tez
          hive.strict.checks.cartesian.product: "false"
          hive.strict.checks.type.safety: "false"
          hive.support.concurrency: "true"
          hive.txn.manager: org.apache.hadoop.hive.ql.lockmgr.DbTxnManager
        plan: plan-6741031e4c
graphs:
  plan-4a92508b18: |
    Stage-4 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Map 8 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 6 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 3 (CUSTOM_SIMPLE_EDGE)
      Map 1: t2
      Map 8: t1
      Reducer 2
      Reducer 3: merge join (right outer 0-1)
      Reducer 4
      Reducer 5
      Reducer 6
      Reducer 7
      Reducer 3 join keys: t1(UDFToDouble(id)) = t2(k)
      Map 1 shuffle keys: t2(k, u) partitioned by (k)
      Map 8 shuffle keys: t1(UDFToDouble(id))
      Reducer 2 shuffle keys: t2(k)
      Reducer 3 shuffle keys: () partitioned by (UDFToInteger(_col10)); (_col7); (_col7) partitioned by (UDFToInteger(_col7))
    Stage-5 dependency-collection, after Stage-4
    Stage-0 move, after Stage-5
    Stage-6 statistics, after Stage-0
    Stage-2 move, after Stage-5
    Stage-7 statistics, after Stage-2
    Stage-3 move, after Stage-5
    Stage-8 statistics, after Stage-3
    Stage-1 move, after Stage-5
    Stage-9 statistics, after Stage-1
  plan-6741031e4c: |
    Stage-4 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Map 8 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 6 <- Reducer 3 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 3 (CUSTOM_SIMPLE_EDGE)
      Map 1: t2
      Map 8: t1
      Reducer 2
      Reducer 3: merge join (right outer 0-1)
      Reducer 4
      Reducer 5
      Reducer 6
      Reducer 7
      Reducer 3 join keys: t1(UDFToDouble(id)) = t2(k)
      Map 1 shuffle keys: t2(k, u) partitioned by (k)
      Map 8 shuffle keys: t1(UDFToDouble(id))
      Reducer 2 shuffle keys: t2(k)
      Reducer 3 shuffle keys: () partitioned by (UDFToInteger(_col10)); (_col7); (_col7) partitioned by (UDFToInteger(_col7))
    Stage-5 dependency-collection, after Stage-4
    Stage-0 move, after Stage-5
    Stage-6 statistics, after Stage-0
    Stage-2 move, after Stage-5
    Stage-7 statistics, after Stage-2
    Stage-3 move, after Stage-5
    Stage-8 statistics, after Stage-3
    Stage-1 move, after Stage-5
    Stage-9 statistics, after Stage-1
tables:
  td-066a8a2704:
    name: td
    format: orc
    rows: 9
    bytes: 1371
    files: 2
    columns:
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 9, rows: 1}]}
      - name: f
        type: double
        values: {nulls: 2, minWidth: 3, maxWidth: 4, maxCount: 3, complete: true, counts: [{value: "-1.5", rows: 1}, {value: "-3.0", rows: 3}, {value: "0.5", rows: 2}, {value: "2.25", rows: 1}]}
      - name: s
        type: string
        values: {nulls: 1, minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, counts: [{value: a, rows: 1}, {value: ab, rows: 3}, {value: b, rows: 1}, {value: c, rows: 3}]}
      - name: j
        type: int
        values: {nulls: 4, minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 2, last: 3, rows: 2}]}
      - name: v
        type: bigint
        values: {nulls: 1, minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, runs: [{first: -1, last: -1, rows: 3}, {first: 0, last: 0, rows: 2}, {first: 1, last: 1, rows: 1}, {first: 4, last: 4, rows: 1}, {first: 6, last: 6, rows: 1}]}
      - name: dt
        type: date
        values: {nulls: 2, minWidth: 10, maxWidth: 10, maxCount: 2, complete: true, counts: [{value: "1969-12-31", rows: 1}, {value: "1970-01-01", rows: 1}, {value: "2020-01-31", rows: 1}, {value: "2020-03-01", rows: 1}, {value: "2021-01-03", rows: 2}, {value: "2024-12-30", rows: 1}]}
      - name: u
        type: string
        values: {minWidth: 0, maxWidth: 7, maxCount: 4, complete: true, counts: [{value: "", rows: 4}, {value: ' b ', rows: 1}, {value: Ab c, rows: 1}, {value: a_b, rows: 1}, {value: abcab, rows: 1}, {value: Ñandú, rows: 1}]}
      - name: e
        type: decimal(5,2)
        values: {nulls: 2, minWidth: 4, maxWidth: 6, maxCount: 2, complete: true, counts: [{value: "-1.50", rows: 2}, {value: "0.00", rows: 1}, {value: "1.01", rows: 1}, {value: "1.50", rows: 1}, {value: "2.00", rows: 1}, {value: "250.00", rows: 1}]}
      - name: ts
        type: timestamp
        values: {nulls: 3, minWidth: 19, maxWidth: 23, maxCount: 3, complete: true, counts: [{value: "2020-01-31 12:30:45.5", rows: 1}, {value: "2020-02-29 00:00:00", rows: 1}, {value: "2020-02-29 23:59:59.999", rows: 3}, {value: "2024-12-30 06:07:08", rows: 1}]}
      - name: d
        type: decimal(18,1)
        values: {nulls: 1, minWidth: 3, maxWidth: 5, maxCount: 3, complete: true, counts: [{value: "-3.0", rows: 1}, {value: "0.0", rows: 3}, {value: "0.1", rows: 1}, {value: "1.5", rows: 1}, {value: "2.0", rows: 1}, {value: "250.0", rows: 1}]}
      - name: b
        type: boolean
        values: {nulls: 1, minWidth: 4, maxWidth: 5, maxCount: 5, complete: true, counts: [{value: "false", rows: 3}, {value: "true", rows: 5}]}
      - name: k
        type: double
        values: {nulls: 2, minWidth: 3, maxWidth: 3, maxCount: 2, complete: true, counts: [{value: "1.0", rows: 1}, {value: "2.0", rows: 2}, {value: "3.0", rows: 1}, {value: "4.0", rows: 1}, {value: "5.0", rows: 1}, {value: "6.0", rows: 1}]}
    buckets: {count: 2, by: [k]}
  tx-e30e866cdf:
    name: tx
    format: orc
    transactional: true
    rows: -1
    bytes: 1761
    files: 2
    statistics: {numRows: 0, rawDataSize: 0, totalSize: 1761}
    columns:
      - name: id
        type: int
      - name: k
        type: int
      - name: v
        type: bigint
      - name: u
        type: string
      - name: dt
        type: date
    buckets: {count: 2, by: [id]}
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
  hive.groupby.mapaggr.checkinterval: "100000"
  hive.groupby.orderby.position.alias: "false"
  hive.groupby.position.alias: "false"
  hive.groupby.skewindata: "false"
  hive.hashtable.loadfactor: "0.75"
  hive.ignore.mapjoin.hint: "true"
  hive.in.test: "false"
  hive.input.format: org.apache.hadoop.hive.ql.io.CombineHiveInputFormat
  hive.limit.optimize.enable: "false"
  hive.limit.pushdown.memory.usage: "0.1"
  hive.llap.daemon.num.executors: "4"
  hive.map.aggr: "true"
  hive.map.aggr.hash.force.flush.memory.threshold: "0.9"
  hive.map.aggr.hash.percentmemory: "0.5"
  hive.map.groupby.sorted: "true"
  hive.mapjoin.hybridgrace.hashtable: "true"
  hive.mapjoin.optimized.hashtable: "true"
  hive.mapjoin.smalltable.filesize: "25000000"
  hive.merge.mapfiles: "true"
  hive.merge.mapredfiles: "false"
  hive.merge.nway.joins: "true"
  hive.merge.orcfile.stripe.level: "true"
  hive.merge.rcfile.block.level: "true"
  hive.merge.smallfiles.avgsize: "16000000"
  hive.merge.tezfiles: "false"
  hive.multi.insert.move.tasks.share.dependencies: "false"
  hive.optimize.bucketingsorting: "true"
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
  hive.tez.auto.reducer.parallelism: "false"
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
  plan-4a92508b18: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-5 depends on stages: Stage-4
      Stage-0 depends on stages: Stage-5
      Stage-6 depends on stages: Stage-0
      Stage-2 depends on stages: Stage-5
      Stage-7 depends on stages: Stage-2
      Stage-3 depends on stages: Stage-5
      Stage-8 depends on stages: Stage-3
      Stage-1 depends on stages: Stage-5
      Stage-9 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-4
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Map 8 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 6 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 3 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Filter Operator
                    predicate: (minute(ts) <> 2) (type: boolean)
                    Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: double), u (type: string), v (type: bigint)
                      outputColumnNames: k, u, v
                      Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        aggregations: avg(v), count(DISTINCT u)
                        keys: k (type: double), u (type: string)
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3
                        Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: double), _col1 (type: string)
                          null sort order: aa
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: double)
                          Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          value expressions: _col2 (type: struct<count:bigint,sum:double,input:bigint>)
                          auto parallelism: true
              Path -> Alias:
                <default.td> [t2]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Map 8
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 10 Data size: 1761 Basic stats: COMPLETE Column stats: NONE
                  GatherStats: false
                  Reduce Output Operator
                    key expressions: UDFToDouble(id) (type: double)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: UDFToDouble(id) (type: double)
                    nulls/distinct by hivediff: none
                    Statistics: Num rows: 10 Data size: 1761 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: id (type: int), k (type: int), v (type: bigint), u (type: string), dt (type: date), ROW__ID (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                    auto parallelism: true
              Path -> Alias:
                <default.tx> [t1]
              Path -> Partition:
                <default.tx>
                  Partition
                    name: default.tx
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  aggregations: avg(VALUE._col0), count(DISTINCT KEY._col1:0._col0)
                  keys: KEY._col0 (type: double)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 4 Data size: 685 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: double), _col2 (type: bigint)
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 4 Data size: 685 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: double)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: double)
                      nulls/distinct by hivediff: _col1 0/4 double; _col2 0/8 struct<count:bigint,sum:double,input:bigint>; _col3 0/8 bigint
                      Statistics: Num rows: 4 Data size: 685 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col2 (type: bigint)
                      auto parallelism: true
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Right Outer Join0 to 1
                  keys:
                    0 UDFToDouble(id) (type: double)
                    1 _col0 (type: double)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col7, _col8, _col10
                  Position of Big Table: 1
                  Statistics: Num rows: 11 Data size: 1937 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (_col1 is not null and (not (_col1) IN (3, 0, 2, null)) and (_col0 = _col8)) (type: boolean)
                    Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col7 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                      outputColumnNames: _col0
                      Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: UDFToInteger(_col0) (type: int)
                        Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: false
                  Filter Operator
                    predicate: ((_col1) IN (3, 0, 2, null) and (_col0 = _col8)) (type: boolean)
                    Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col7 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>), _col0 (type: int), CASE WHEN ((_col4) IN (1969-12-31, 2021-01-03, 1969-12-31) is null) THEN (_col10) ELSE (3) END (type: bigint), _col2 (type: bigint), _col3 (type: string), _col4 (type: date)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5
                      Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: UDFToInteger(_col0) (type: int)
                        Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint), _col4 (type: string), _col5 (type: date)
                        auto parallelism: false
                  Filter Operator
                    predicate: (_col0 = _col8) (type: boolean)
                    Statistics: Num rows: 5 Data size: 880 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col7 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                      outputColumnNames: _col7
                      Statistics: Num rows: 5 Data size: 880 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        aggregations: count()
                        keys: _col7 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 5 Data size: 880 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                          null sort order: a
                          sort order: +
                          Map-reduce partition columns: _col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                          Statistics: Num rows: 5 Data size: 880 Basic stats: COMPLETE Column stats: NONE
                          tag: -1
                          value expressions: _col1 (type: bigint)
                          auto parallelism: true
                  Filter Operator
                    predicate: ((_col8) IN (2.25, 0.5, 2.25) and _col0 is null) (type: boolean)
                    Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col10 (type: bigint)
                      outputColumnNames: _col0
                      Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        null sort order:
                        sort order:
                        Map-reduce partition columns: UDFToInteger(_col0) (type: int)
                        Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        value expressions: _col0 (type: bigint)
                        auto parallelism: false
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                  outputColumnNames: _col0
                  Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10000
                    Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
                      output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
                      serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
                      name: default.tx
                      properties:
                        columns.types int:int:bigint:string:date
                    Write Type: DELETE
                    GatherStats: true
            Reducer 5
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>), VALUE._col0 (type: int), UDFToInteger(VALUE._col1) (type: int), VALUE._col2 (type: bigint), VALUE._col3 (type: string), VALUE._col4 (type: date)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5
                  Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10004
                    Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
                      output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
                      serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
                      name: default.tx
                      properties:
                        columns.types int:int:bigint:string:date
                    Write Type: UPDATE
                    GatherStats: true
            Reducer 6
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (_col1 > 1) (type: boolean)
                    Statistics: Num rows: 1 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: cardinality_violation(_col0) (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        directory: <scratch>/-ext-10006
                        Statistics: Num rows: 1 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.TextInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          name: default.merge_tmp_table
                          properties:
                            columns.types int
                        GatherStats: true
            Reducer 7
              Reduce Operator Tree:
                Select Operator
                  expressions: UDFToInteger(VALUE._col0) (type: int), UDFToInteger(VALUE._col0) (type: int), VALUE._col0 (type: bigint), null (type: string), null (type: date)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4
                  Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10002
                    Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
                      output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
                      serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
                      name: default.tx
                      properties:
                        columns.types int:int:bigint:string:date
                    Write Type: INSERT
                    GatherStats: true
      Stage: Stage-5
        Dependency Collection
      Stage: Stage-0
        Move Operator
          tables:
            replace: false
            source: <scratch>/-ext-10000
            table:
              input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
              output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
              serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
              name: default.tx
      Stage: Stage-6
        Stats-Aggr Operator
      Stage: Stage-2
        Move Operator
          tables:
            replace: false
            source: <scratch>/-ext-10004
            table:
              input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
              output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
              serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
              name: default.tx
      Stage: Stage-7
        Stats-Aggr Operator
      Stage: Stage-3
        Move Operator
          tables:
            replace: false
            source: <scratch>/-ext-10006
            table:
              input format: org.apache.hadoop.mapred.TextInputFormat
              output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
              serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              name: default.merge_tmp_table
      Stage: Stage-8
        Stats-Aggr Operator
      Stage: Stage-1
        Move Operator
          tables:
            replace: false
            source: <scratch>/-ext-10002
            table:
              input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
              output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
              serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
              name: default.tx
      Stage: Stage-9
        Stats-Aggr Operator
  plan-6741031e4c: |
    STAGE DEPENDENCIES:
      Stage-4 is a root stage
      Stage-5 depends on stages: Stage-4
      Stage-0 depends on stages: Stage-5
      Stage-6 depends on stages: Stage-0
      Stage-2 depends on stages: Stage-5
      Stage-7 depends on stages: Stage-2
      Stage-3 depends on stages: Stage-5
      Stage-8 depends on stages: Stage-3
      Stage-1 depends on stages: Stage-5
      Stage-9 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-4
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Map 8 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 6 <- Reducer 3 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 3 (CUSTOM_SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (minute(ts) <> 2) (type: boolean)
                    Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: double), u (type: string), v (type: bigint)
                      outputColumnNames: k, u, v
                      Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        aggregations: avg(v), count(DISTINCT u)
                        keys: k (type: double), u (type: string)
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3
                        Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: double), _col1 (type: string)
                          sort order: ++
                          Map-reduce partition columns: _col0 (type: double)
                          Statistics: Num rows: 8 Data size: 1371 Basic stats: COMPLETE Column stats: NONE
                          value expressions: _col2 (type: struct<count:bigint,sum:double,input:bigint>)
            Map 8
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 10 Data size: 1761 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: UDFToDouble(id) (type: double)
                    sort order: +
                    Map-reduce partition columns: UDFToDouble(id) (type: double)
                    Statistics: Num rows: 10 Data size: 1761 Basic stats: COMPLETE Column stats: NONE
                    value expressions: id (type: int), k (type: int), v (type: bigint), u (type: string), dt (type: date), ROW__ID (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  aggregations: avg(VALUE._col0), count(DISTINCT KEY._col1:0._col0)
                  keys: KEY._col0 (type: double)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 4 Data size: 685 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col0 (type: double), _col2 (type: bigint)
                    outputColumnNames: _col0, _col2
                    Statistics: Num rows: 4 Data size: 685 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: _col0 (type: double)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: double)
                      Statistics: Num rows: 4 Data size: 685 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col2 (type: bigint)
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Right Outer Join0 to 1
                  keys:
                    0 UDFToDouble(id) (type: double)
                    1 _col0 (type: double)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col7, _col8, _col10
                  Statistics: Num rows: 11 Data size: 1937 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (_col1 is not null and (not (_col1) IN (3, 0, 2, null)) and (_col0 = _col8)) (type: boolean)
                    Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col7 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                      outputColumnNames: _col0
                      Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                        sort order: +
                        Map-reduce partition columns: UDFToInteger(_col0) (type: int)
                        Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: ((_col1) IN (3, 0, 2, null) and (_col0 = _col8)) (type: boolean)
                    Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col7 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>), _col0 (type: int), CASE WHEN ((_col4) IN (1969-12-31, 2021-01-03, 1969-12-31) is null) THEN (_col10) ELSE (3) END (type: bigint), _col2 (type: bigint), _col3 (type: string), _col4 (type: date)
                      outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5
                      Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                        sort order: +
                        Map-reduce partition columns: UDFToInteger(_col0) (type: int)
                        Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: int), _col2 (type: bigint), _col3 (type: bigint), _col4 (type: string), _col5 (type: date)
                  Filter Operator
                    predicate: (_col0 = _col8) (type: boolean)
                    Statistics: Num rows: 5 Data size: 880 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col7 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                      outputColumnNames: _col7
                      Statistics: Num rows: 5 Data size: 880 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        aggregations: count()
                        keys: _col7 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                        mode: hash
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 5 Data size: 880 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                          sort order: +
                          Map-reduce partition columns: _col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                          Statistics: Num rows: 5 Data size: 880 Basic stats: COMPLETE Column stats: NONE
                          value expressions: _col1 (type: bigint)
                  Filter Operator
                    predicate: ((_col8) IN (2.25, 0.5, 2.25) and _col0 is null) (type: boolean)
                    Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col10 (type: bigint)
                      outputColumnNames: _col0
                      Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        sort order:
                        Map-reduce partition columns: UDFToInteger(_col0) (type: int)
                        Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col0 (type: bigint)
            Reducer 4
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                  outputColumnNames: _col0
                  Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
                      output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
                      serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
                      name: default.tx
                    Write Type: DELETE
            Reducer 5
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>), VALUE._col0 (type: int), UDFToInteger(VALUE._col1) (type: int), VALUE._col2 (type: bigint), VALUE._col3 (type: string), VALUE._col4 (type: date)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5
                  Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
                      output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
                      serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
                      name: default.tx
                    Write Type: UPDATE
            Reducer 6
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0)
                  keys: KEY._col0 (type: struct<transactionid:bigint,bucketid:int,rowid:bigint>)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1
                  Statistics: Num rows: 2 Data size: 352 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (_col1 > 1) (type: boolean)
                    Statistics: Num rows: 1 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: cardinality_violation(_col0) (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 1 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 1 Data size: 176 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.mapred.TextInputFormat
                          output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
                          serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                          name: default.merge_tmp_table
            Reducer 7
              Reduce Operator Tree:
                Select Operator
                  expressions: UDFToInteger(VALUE._col0) (type: int), UDFToInteger(VALUE._col0) (type: int), VALUE._col0 (type: bigint), null (type: string), null (type: date)
                  outputColumnNames: _col0, _col1, _col2, _col3, _col4
                  Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 3 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
                      output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
                      serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
                      name: default.tx
                    Write Type: INSERT
      Stage: Stage-5
        Dependency Collection
      Stage: Stage-0
        Move Operator
          tables:
            replace: false
            table:
              input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
              output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
              serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
              name: default.tx
      Stage: Stage-6
        Stats-Aggr Operator
      Stage: Stage-2
        Move Operator
          tables:
            replace: false
            table:
              input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
              output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
              serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
              name: default.tx
      Stage: Stage-7
        Stats-Aggr Operator
      Stage: Stage-3
        Move Operator
          tables:
            replace: false
            table:
              input format: org.apache.hadoop.mapred.TextInputFormat
              output format: org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat
              serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              name: default.merge_tmp_table
      Stage: Stage-8
        Stats-Aggr Operator
      Stage: Stage-1
        Move Operator
          tables:
            replace: false
            table:
              input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
              output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
              serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
              name: default.tx
      Stage: Stage-9
        Stats-Aggr Operator
