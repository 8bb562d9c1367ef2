# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: optimisers-guess-of-keys
hive: 3.1.3
fingerprint: 0c50ccada2f47a4d
queries:
  - name: q1
    sql: |-
      SELECT t8.p AS c10, t8.k AS c11, sum(DISTINCT t1.k) AS c12, count(*) AS c13
      FROM ta t1
      LEFT SEMI JOIN tc t2 ON t1.k = t2.k AND t1.id < t2.id
      CROSS JOIN (
        SELECT t3.k AS c4, t3.j AS c5, rank() OVER (ORDER BY t3.id) AS c6
        FROM td t3
      ) t7
      LEFT JOIN tb t8 ON t1.k = t8.k
      WHERE t1.k IN (SELECT t9.k FROM tc t9)
      GROUP BY t8.p, t8.k
    tables: [ta-d12ad7c1a1, tc-aa2ebcf1cc, td-9b4f3dfebe, tb-f016cd599a]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "true"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-0ef0f0ef7b
    cells:
      - settings:
          hive.auto.convert.join.hashtable.max.entries: "1"
          hive.execution.engine: tez
          hive.stats.fetch.column.stats: "true"
          hive.strict.checks.type.safety: "false"
        plan: plan-7cf29638d9
graphs:
  plan-0ef0f0ef7b: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Reducer 7 (CUSTOM_SIMPLE_EDGE)
      Reducer 3 <- Map 9 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Map 10 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
      Reducer 7 <- Map 6 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE)
      Map 1: t3
      Map 6: t1
      Map 8: t2
      Map 9: t8
      Map 10: t9
      Reducer 2: merge join (inner 0-1)
      Reducer 3: merge join (left outer 0-1)
      Reducer 4: merge join (left semi 0-1)
      Reducer 5
      Reducer 7: merge join (left semi 0-1)
    Stage-0 fetch, after Stage-1
  plan-7cf29638d9: |
    Stage-1 tez, root
      Map 2 <- Map 1 (BROADCAST_EDGE), Map 5 (BROADCAST_EDGE)
      Reducer 3 <- Map 2 (SIMPLE_EDGE), Map 6 (SIMPLE_EDGE), Map 7 (BROADCAST_EDGE)
      Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
      Map 1: t3
      Map 2: t1 > map join (left semi 0-1; small 1 from Map 5) > map join (inner 0-1; small 0 from Map 1)
      Map 5: t2
      Map 6: t8
      Map 7: t9
      Reducer 3: merge join (left outer 0-1) > map join (left semi 0-1; small 1 from Map 7)
      Reducer 4
    Stage-0 fetch, after Stage-1
tables:
  ta-d12ad7c1a1:
    name: ta
    format: text
    rows: 5
    bytes: 50
    files: 2
    statistics: {numRows: 5, rawDataSize: 45, totalSize: 50, accurate: true}
    columns:
      - name: k
        type: bigint
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 0, last: 0, rows: 2}, {first: 1, last: 1, rows: 1}, {first: 3, last: 3, rows: 1}, {first: 6, last: 6, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 2, complete: true, counts: [{value: "", rows: 2}, {value: ab, rows: 2}, {value: c, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 2, last: 2, rows: 2}, {first: 3, last: 3, rows: 3}]}
      - name: v
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 0, last: 0, rows: 2}, {first: 1, last: 1, rows: 1}, {first: 7, last: 7, rows: 1}, {first: 9, last: 9, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 5, rows: 1}]}
    skew: {by: [k], "on": [["1"]]}
  tb-f016cd599a:
    name: tb
    format: text
    rows: 19
    bytes: 244
    files: 12
    columns:
      - name: j
        type: int
        values: {nulls: 1, minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 1, last: 1, rows: 7}, {first: 2, last: 2, rows: 6}, {first: 3, last: 3, rows: 5}]}
      - name: k
        type: bigint
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 10, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 2, last: 2, rows: 10}, {first: 4, last: 4, rows: 1}, {first: 5, last: 5, rows: 3}, {first: 7, last: 7, rows: 1}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 19, rows: 1}]}
      - name: v
        type: double
        values: {nulls: 3, minWidth: 3, maxWidth: 4, maxCount: 4, complete: true, counts: [{value: "-1.0", rows: 1}, {value: "-2.0", rows: 2}, {value: "-3.0", rows: 2}, {value: "2.0", rows: 1}, {value: "3.0", rows: 4}, {value: "5.0", rows: 1}, {value: "6.0", rows: 1}, {value: "7.0", rows: 1}, {value: "8.0", rows: 1}, {value: "9.0", rows: 2}]}
      - name: s
        type: string
        values: {nulls: 1, minWidth: 0, maxWidth: 2, maxCount: 6, complete: true, counts: [{value: "", rows: 4}, {value: a, rows: 3}, {value: ab, rows: 3}, {value: b, rows: 6}, {value: c, rows: 2}]}
    partitionColumns:
      - name: p
        type: string
        values: {minWidth: 1, maxWidth: 1, maxCount: 8, complete: true, runs: [{first: 1, last: 1, rows: 8}, {first: 2, last: 2, rows: 5}, {first: 3, last: 3, rows: 6}]}
    partitions:
      - values: ["1"]
        rows: 8
        bytes: 101
        files: 4
      - values: ["2"]
        rows: 5
        bytes: 63
        files: 4
      - values: ["3"]
        rows: 6
        bytes: 80
        files: 4
    buckets: {count: 4, by: [k, j], sortedBy: [k, j]}
  tc-aa2ebcf1cc:
    name: tc
    format: parquet
    rows: 19
    bytes: 1060
    files: 1
    columns:
      - name: j
        type: int
        values: {nulls: 3, minWidth: 1, maxWidth: 1, maxCount: 6, complete: true, runs: [{first: 1, last: 2, rows: 6}, {first: 3, last: 3, rows: 4}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 19, rows: 1}]}
      - name: v
        type: int
        values: {nulls: 2, minWidth: 1, maxWidth: 2, maxCount: 3, complete: true, runs: [{first: -2, last: -1, rows: 2}, {first: 0, last: 0, rows: 1}, {first: 1, last: 1, rows: 3}, {first: 2, last: 2, rows: 1}, {first: 3, last: 4, rows: 2}, {first: 7, last: 8, rows: 2}]}
      - name: k
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 2, last: 3, rows: 4}, {first: 4, last: 5, rows: 3}, {first: 6, last: 6, rows: 2}, {first: 7, last: 7, rows: 3}]}
      - name: s
        type: string
        values: {nulls: 3, minWidth: 0, maxWidth: 2, maxCount: 5, complete: true, counts: [{value: "", rows: 4}, {value: a, rows: 2}, {value: ab, rows: 5}, {value: b, rows: 3}, {value: c, rows: 2}]}
  td-9b4f3dfebe:
    name: td
    format: text
    rows: 6
    bytes: 61
    files: 2
    statistics: {numRows: 6, rawDataSize: 55, totalSize: 61, accurate: true}
    columns:
      - name: k
        type: smallint
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 3, last: 3, rows: 1}, {first: 5, last: 6, rows: 1}, {first: 7, last: 7, rows: 2}]}
      - name: v
        type: bigint
        values: {minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -3, last: -3, rows: 1}, {first: -1, last: -1, rows: 1}, {first: 2, last: 2, rows: 1}, {first: 6, last: 6, rows: 1}, {first: 7, last: 7, rows: 2}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 6, rows: 1}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 1, maxCount: 2, complete: true, counts: [{value: "", rows: 1}, {value: a, rows: 1}, {value: b, rows: 2}, {value: c, rows: 2}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 3, rows: 1}]}
    buckets: {count: 2, by: [k, j], sortedBy: [k, j]}
    columnStatistics: true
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
  plan-0ef0f0ef7b: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (CUSTOM_SIMPLE_EDGE), Reducer 7 (CUSTOM_SIMPLE_EDGE)
            Reducer 3 <- Map 9 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Map 10 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Reducer 4 (SIMPLE_EDGE)
            Reducer 7 <- Map 6 (SIMPLE_EDGE), Map 8 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0:t3
                  alias: t3
                  database: default
                  Statistics: Num rows: 6 Data size: 55 Basic stats: COMPLETE Column stats: COMPLETE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Select Operator
                    columnExprMap:
                      _col0 0
                    Statistics: Num rows: 6 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: SEL_1
                    Reduce Output Operator
                      null sort order:
                      sort order:
                      Statistics: Num rows: 6 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                      tag: 0
                      auto parallelism: false
                      OperatorId: RS_17
                      outputname: Reducer 2
              Path -> Alias:
                <default.td> [t3]
              Path -> Partition:
                <default.td>
                  Partition
                    name: default.td
            Map 10
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_1:t9
                  alias: t9
                  columns: k
                  database: default
                  Statistics: Num rows: 35 Data size: 128 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_24
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 31 Data size: 113 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_50
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 31 Data size: 113 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_26
                      Group By Operator
                        keys: _col0 (type: int)
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 31 Data size: 113 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: GBY_28
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 UDFToLong(_col0)
                          key expressions: UDFToLong(_col0) (type: bigint)
                          null sort order: a
                          sort order: +
                          Map-reduce partition columns: UDFToLong(_col0) (type: bigint)
                          Statistics: Num rows: 31 Data size: 113 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          auto parallelism: true
                          OperatorId: RS_30
                          outputname: Reducer 4
              Path -> Alias:
                <default.tc> [t9]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 6
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_1:$hdt$_1:t1
                  alias: t1
                  columns: k, id
                  database: default
                  Statistics: Num rows: 5 Data size: 60 Basic stats: COMPLETE Column stats: NONE
                  table: ta
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_2
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 5 Data size: 60 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_46
                    Select Operator
                      expressions: id (type: int), k (type: bigint)
                      columnExprMap:
                        _col0 k
                        _col1 id
                        _col2 k
                      outputColumnNames: _col1, _col2
                      Statistics: Num rows: 5 Data size: 60 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_4
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col2
                          VALUE._col0 _col1
                        key expressions: _col2 (type: bigint)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col2 (type: bigint)
                        Statistics: Num rows: 5 Data size: 60 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        value expressions: _col1 (type: int)
                        auto parallelism: true
                        OperatorId: RS_10
                        outputname: Reducer 7
              Path -> Alias:
                <default.ta> [t1]
              Path -> Partition:
                <default.ta>
                  Partition
                    name: default.ta
            Map 8
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_1:$hdt$_2:t2
                  alias: t2
                  columns: id, k
                  database: default
                  Statistics: Num rows: 35 Data size: 256 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_5
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_48
                    Select Operator
                      expressions: id (type: int), UDFToLong(k) (type: bigint)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_7
                      Select Operator
                        expressions: _col1 (type: bigint), _col0 (type: int)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: SEL_8
                        Group By Operator
                          keys: _col0 (type: bigint), _col1 (type: int)
                          mode: hash
                          outputColumnNames: _col0, _col1
                          Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                          OperatorId: GBY_9
                          Reduce Output Operator
                            columnExprMap:
                              KEY.reducesinkkey0 _col0
                              VALUE._col0 _col1
                            key expressions: _col0 (type: bigint)
                            null sort order: a
                            sort order: +
                            Map-reduce partition columns: _col0 (type: bigint)
                            Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                            tag: 1
                            value expressions: _col1 (type: int)
                            auto parallelism: true
                            OperatorId: RS_11
                            outputname: Reducer 7
              Path -> Alias:
                <default.tc> [t2]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Map 9
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_2:t8
                  alias: t8
                  columns: k
                  database: default
                  Statistics: Num rows: 4 Data size: 768 Basic stats: COMPLETE Column stats: PARTIAL
                  table: tb
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_15
                  Select Operator
                    expressions: k (type: bigint), p (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 4 Data size: 768 Basic stats: COMPLETE Column stats: PARTIAL
                    OperatorId: SEL_16
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                        VALUE._col0 _col1
                      key expressions: _col0 (type: bigint)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: bigint)
                      Statistics: Num rows: 4 Data size: 768 Basic stats: COMPLETE Column stats: PARTIAL
                      tag: 1
                      value expressions: _col1 (type: string)
                      auto parallelism: true
                      OperatorId: RS_21
                      outputname: Reducer 3
              Path -> Alias:
                <default.tb/p=1> [t8]
                <default.tb/p=2> [t8]
                <default.tb/p=3> [t8]
              Path -> Partition:
                <default.tb/p=1>
                  Partition
                    partition values:
                      p 1
                    name: default.tb
                <default.tb/p=2>
                  Partition
                    partition values:
                      p 2
                    name: default.tb
                <default.tb/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.tb
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col1 1:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                  outputColumnNames: _col1
                  Position of Big Table: 1
                  Statistics: Num rows: 66 Data size: 810 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_52
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col1
                    key expressions: _col1 (type: bigint)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col1 (type: bigint)
                    Statistics: Num rows: 66 Data size: 810 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    auto parallelism: true
                    OperatorId: RS_20
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col1 0:KEY.reducesinkkey0
                    _col2 1:KEY.reducesinkkey0
                    _col3 1:VALUE._col0
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 _col1 (type: bigint)
                    1 _col0 (type: bigint)
                  outputColumnNames: _col1, _col2, _col3
                  Position of Big Table: 0
                  Statistics: Num rows: 72 Data size: 891 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_53
                  Select Operator
                    expressions: _col1 (type: bigint), _col2 (type: bigint), _col3 (type: string)
                    columnExprMap:
                      _col0 _col1
                      _col1 _col0
                      _col2 _col2
                      _col3 _col3
                    outputColumnNames: _col0, _col2, _col3
                    Statistics: Num rows: 72 Data size: 891 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_23
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 _col0
                        VALUE._col1 _col2
                        VALUE._col2 _col3
                      key expressions: _col0 (type: bigint)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: bigint)
                      Statistics: Num rows: 72 Data size: 891 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col2 (type: bigint), _col3 (type: string)
                      auto parallelism: true
                      OperatorId: RS_29
                      outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:KEY.reducesinkkey0
                    _col2 0:VALUE._col1
                    _col3 0:VALUE._col2
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col0 (type: bigint)
                    1 UDFToLong(_col0) (type: bigint)
                  outputColumnNames: _col0, _col2, _col3
                  Position of Big Table: 0
                  Statistics: Num rows: 79 Data size: 980 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_54
                  Group By Operator
                    aggregations: sum(DISTINCT _col0), count()
                    keys: _col2 (type: bigint), _col3 (type: string), _col0 (type: bigint)
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4
                    Statistics: Num rows: 79 Data size: 980 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_33
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        KEY._col1 _col1
                        KEY._col2:0._col0 _col2
                        VALUE._col1 _col4
                      key expressions: _col0 (type: bigint), _col1 (type: string), _col2 (type: bigint)
                      null sort order: aaa
                      sort order: +++
                      Map-reduce partition columns: _col0 (type: bigint), _col1 (type: string)
                      Statistics: Num rows: 79 Data size: 980 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: _col4 (type: bigint)
                      auto parallelism: true
                      OperatorId: RS_34
                      outputname: Reducer 5
            Reducer 5
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col2:0._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: bigint), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 39 Data size: 483 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_35
                  Select Operator
                    expressions: _col1 (type: string), _col0 (type: bigint), _col2 (type: bigint), _col3 (type: bigint)
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 39 Data size: 483 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_36
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 39 Data size: 483 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types string:bigint:bigint:bigint
                      GatherStats: false
                      OperatorId: FS_37
            Reducer 7
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col0 0:KEY.reducesinkkey0
                    _col1 0:VALUE._col0
                    _col4 1:VALUE._col0
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col2 (type: bigint)
                    1 _col0 (type: bigint)
                  outputColumnNames: _col0, _col1, _col4
                  Position of Big Table: 0
                  residual filter predicates: {(_col1 < _col4)}
                  Statistics: Num rows: 11 Data size: 80 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_51
                  Select Operator
                    expressions: _col0 (type: bigint)
                    outputColumnNames: _col0
                    Statistics: Num rows: 11 Data size: 80 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_13
                    Reduce Output Operator
                      columnExprMap:
                        VALUE._col0 _col0
                      null sort order:
                      sort order:
                      Statistics: Num rows: 11 Data size: 80 Basic stats: COMPLETE Column stats: NONE
                      tag: 1
                      value expressions: _col0 (type: bigint)
                      auto parallelism: false
                      OperatorId: RS_18
                      outputname: Reducer 2
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-7cf29638d9: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 2 <- Map 1 (BROADCAST_EDGE), Map 5 (BROADCAST_EDGE)
            Reducer 3 <- Map 2 (SIMPLE_EDGE), Map 6 (SIMPLE_EDGE), Map 7 (BROADCAST_EDGE)
            Reducer 4 <- Reducer 3 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t3
                  Statistics: Num rows: 6 Data size: 55 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    Statistics: Num rows: 6 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
                    Reduce Output Operator
                      sort order:
                      Statistics: Num rows: 6 Data size: 24 Basic stats: COMPLETE Column stats: COMPLETE
              Execution mode: vectorized
            Map 2
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 5 Data size: 60 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 5 Data size: 60 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: id (type: int), k (type: bigint)
                      outputColumnNames: _col1, _col2
                      Statistics: Num rows: 5 Data size: 60 Basic stats: COMPLETE Column stats: NONE
                      Map Join Operator
                        condition map:
                          Left Semi Join 0 to 1
                        keys:
                          0 _col2 (type: bigint)
                          1 _col0 (type: bigint)
                        outputColumnNames: _col0, _col1, _col4
                        input vertices:
                          1 Map 5
                        residual filter predicates: {(_col1 < _col4)}
                        Statistics: Num rows: 11 Data size: 80 Basic stats: COMPLETE Column stats: NONE
                        HybridGraceHashJoin: true
                        Select Operator
                          expressions: _col0 (type: bigint)
                          outputColumnNames: _col0
                          Statistics: Num rows: 11 Data size: 80 Basic stats: COMPLETE Column stats: NONE
                          Map Join Operator
                            condition map:
                              Inner Join 0 to 1
                            keys:
                              0
                              1
                            outputColumnNames: _col1
                            input vertices:
                              0 Map 1
                            Statistics: Num rows: 66 Data size: 810 Basic stats: COMPLETE Column stats: NONE
                            Reduce Output Operator
                              key expressions: _col1 (type: bigint)
                              sort order: +
                              Map-reduce partition columns: _col1 (type: bigint)
                              Statistics: Num rows: 66 Data size: 810 Basic stats: COMPLETE Column stats: NONE
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t2
                  Statistics: Num rows: 35 Data size: 256 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: id (type: int), UDFToLong(k) (type: bigint)
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                      Select Operator
                        expressions: _col1 (type: bigint), _col0 (type: int)
                        outputColumnNames: _col0, _col1
                        Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                        Group By Operator
                          keys: _col0 (type: bigint), _col1 (type: int)
                          mode: hash
                          outputColumnNames: _col0, _col1
                          Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                          Reduce Output Operator
                            key expressions: _col0 (type: bigint)
                            sort order: +
                            Map-reduce partition columns: _col0 (type: bigint)
                            Statistics: Num rows: 31 Data size: 226 Basic stats: COMPLETE Column stats: NONE
                            value expressions: _col1 (type: int)
              Execution mode: vectorized
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t8
                  Statistics: Num rows: 4 Data size: 768 Basic stats: COMPLETE Column stats: PARTIAL
                  Select Operator
                    expressions: k (type: bigint), p (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 4 Data size: 768 Basic stats: COMPLETE Column stats: PARTIAL
                    Reduce Output Operator
                      key expressions: _col0 (type: bigint)
                      sort order: +
                      Map-reduce partition columns: _col0 (type: bigint)
                      Statistics: Num rows: 4 Data size: 768 Basic stats: COMPLETE Column stats: PARTIAL
                      value expressions: _col1 (type: string)
              Execution mode: vectorized
            Map 7
              Map Operator Tree:
                TableScan
                  alias: t9
                  Statistics: Num rows: 35 Data size: 128 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 31 Data size: 113 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 31 Data size: 113 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col0 (type: int)
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 31 Data size: 113 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: UDFToLong(_col0) (type: bigint)
                          sort order: +
                          Map-reduce partition columns: UDFToLong(_col0) (type: bigint)
                          Statistics: Num rows: 31 Data size: 113 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join 0 to 1
                  keys:
                    0 _col1 (type: bigint)
                    1 _col0 (type: bigint)
                  outputColumnNames: _col1, _col2, _col3
                  Statistics: Num rows: 72 Data size: 891 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: bigint), _col2 (type: bigint), _col3 (type: string)
                    outputColumnNames: _col0, _col2, _col3
                    Statistics: Num rows: 72 Data size: 891 Basic stats: COMPLETE Column stats: NONE
                    Map Join Operator
                      condition map:
                        Left Semi Join 0 to 1
                      keys:
                        0 _col0 (type: bigint)
                        1 UDFToLong(_col0) (type: bigint)
                      outputColumnNames: _col0, _col2, _col3
                      input vertices:
                        1 Map 7
                      Statistics: Num rows: 79 Data size: 980 Basic stats: COMPLETE Column stats: NONE
                      HybridGraceHashJoin: true
                      Group By Operator
                        aggregations: sum(DISTINCT _col0), count()
                        keys: _col2 (type: bigint), _col3 (type: string), _col0 (type: bigint)
                        mode: hash
                        outputColumnNames: _col0, _col1, _col2, _col3, _col4
                        Statistics: Num rows: 79 Data size: 980 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: bigint), _col1 (type: string), _col2 (type: bigint)
                          sort order: +++
                          Map-reduce partition columns: _col0 (type: bigint), _col1 (type: string)
                          Statistics: Num rows: 79 Data size: 980 Basic stats: COMPLETE Column stats: NONE
                          value expressions: _col4 (type: bigint)
            Reducer 4
              Reduce Operator Tree:
                Group By Operator
                  aggregations: sum(DISTINCT KEY._col2:0._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: bigint), KEY._col1 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2, _col3
                  Statistics: Num rows: 39 Data size: 483 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: _col1 (type: string), _col0 (type: bigint), _col2 (type: bigint), _col3 (type: bigint)
                    outputColumnNames: _col0, _col1, _col2, _col3
                    Statistics: Num rows: 39 Data size: 483 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 39 Data size: 483 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
