# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: widened-key-keeps-its-values
hive: 3.1.3
fingerprint: 882fab7489bab163
queries:
  - name: q1
    sql: |-
      SELECT t10.k AS c12, count(*) AS c13, count(t10.id) AS c14
      FROM (
        SELECT DISTINCT t1.id AS c2
        FROM tb t1
        ORDER BY c2
        LIMIT 3
      ) t3
      LEFT JOIN (
        SELECT t4.k AS c5, t4.p AS c6, t4.v AS c7, count(*) OVER (PARTITION BY t4.k ORDER BY t4.s) AS c8
        FROM td t4
        ORDER BY c5 DESC, c7 DESC, c6, c8
      ) t9 ON t3.c2 = t9.c5 AND t9.c6 = '3' AND t3.c2 <> 1
      RIGHT JOIN tc t10 ON t9.c6 = t10.j
      LEFT SEMI JOIN tb t11 ON t10.k = t11.k
      GROUP BY t10.k
    tables: [tb-cdbcb81040, td-f1301f58f2, tc-2ee63f1359]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.bucketingsorting: "false"
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.stats.fetch.column.stats: "true"
          hive.strict.checks.type.safety: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-482b7662a4
    cells:
      - settings:
          hive.auto.convert.join.hashtable.max.entries: "1"
          hive.enforce.bucketing: "true"
          hive.enforce.sorting: "true"
          hive.execution.engine: tez
          hive.optimize.bucketingsorting: "false"
          hive.stats.fetch.column.stats: "true"
          hive.strict.checks.type.safety: "false"
        plan: plan-9d27c07092
graphs:
  plan-9d27c07092: |
    Stage-1 tez, root
      Map 6 <- Map 8 (BROADCAST_EDGE), Reducer 4 (BROADCAST_EDGE)
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Map 5 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Reducer 7 <- Map 6 (SIMPLE_EDGE)
      Map 1: t1
      Map 5: t4
      Map 6: t10 > map join (right outer 0-1; small 0 from Reducer 4) > map join (left semi 0-1; small 1 from Map 8)
      Map 8: t11
      Reducer 2
      Reducer 3
      Reducer 4: merge join (left outer 0-1)
      Reducer 7
    Stage-0 fetch, after Stage-1
  plan-482b7662a4: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE)
      Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
      Reducer 4 <- Map 8 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
      Reducer 5 <- Map 9 (SIMPLE_EDGE), Reducer 4 (SIMPLE_EDGE)
      Reducer 6 <- Map 10 (SIMPLE_EDGE), Reducer 5 (SIMPLE_EDGE)
      Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
      Map 1: t1
      Map 8: t4
      Map 9: t10
      Map 10: t11
      Reducer 2
      Reducer 3
      Reducer 4: merge join (left outer 0-1)
      Reducer 5: merge join (right outer 0-1)
      Reducer 6: merge join (left semi 0-1)
      Reducer 7
    Stage-0 fetch, after Stage-1
tables:
  tb-cdbcb81040:
    name: tb
    format: orc
    rows: -1
    bytes: 2360
    files: 8
    statistics: {numRows: -1, rawDataSize: -1, totalSize: 2360}
    columns:
      - name: s
        type: string
      - name: v
        type: bigint
      - name: k
        type: string
      - name: j
        type: int
      - name: id
        type: int
    buckets: {count: 4, by: [k]}
  tc-2ee63f1359:
    name: tc
    format: parquet
    rows: 18
    bytes: 1018
    files: 1
    columns:
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 7, complete: true, runs: [{first: 1, last: 1, rows: 6}, {first: 2, last: 2, rows: 7}, {first: 3, last: 3, rows: 5}]}
      - name: k
        type: string
        values: {minWidth: 1, maxWidth: 1, maxCount: 4, complete: true, runs: [{first: 1, last: 1, rows: 4}, {first: 2, last: 3, rows: 1}, {first: 4, last: 5, rows: 2}, {first: 6, last: 7, rows: 4}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 5, complete: true, counts: [{value: "", rows: 4}, {value: a, rows: 5}, {value: ab, rows: 3}, {value: b, rows: 1}, {value: c, rows: 5}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 1, complete: true, runs: [{first: 1, last: 18, rows: 1}]}
      - name: v
        type: decimal(7,2)
        values: {minWidth: 4, maxWidth: 5, maxCount: 4, complete: true, counts: [{value: "-1.00", rows: 1}, {value: "-3.00", rows: 1}, {value: "0.00", rows: 1}, {value: "1.00", rows: 3}, {value: "2.00", rows: 1}, {value: "3.00", rows: 3}, {value: "6.00", rows: 4}, {value: "7.00", rows: 1}, {value: "8.00", rows: 3}]}
    skew: {by: [k], "on": [["2"]]}
  td-f1301f58f2:
    name: td
    format: orc
    rows: 5
    bytes: 1877
    files: 12
    statistics: {numRows: 5, rawDataSize: 910, totalSize: 1877, accurate: true}
    columns:
      - name: v
        type: int
        values: {minWidth: 1, maxWidth: 2, maxCount: 2, complete: true, runs: [{first: -3, last: -3, rows: 1}, {first: 1, last: 1, rows: 1}, {first: 3, last: 3, rows: 2}, {first: 6, last: 6, rows: 1}]}
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 1, last: 1, rows: 2}, {first: 2, last: 2, rows: 3}]}
      - name: s
        type: string
        values: {minWidth: 0, maxWidth: 2, maxCount: 2, complete: true, counts: [{value: "", rows: 2}, {value: ab, rows: 2}, {value: b, rows: 1}]}
      - name: k
        type: string
        values: {minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 0, last: 0, rows: 1}, {first: 2, last: 2, rows: 1}, {first: 3, last: 3, rows: 3}]}
      - name: id
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 5, rows: 1}]}
    partitionColumns:
      - name: p
        type: string
        values: {minWidth: 1, maxWidth: 1, maxCount: 3, complete: true, runs: [{first: 1, last: 1, rows: 3}, {first: 2, last: 3, rows: 1}]}
    partitions:
      - values: ["1"]
        rows: 3
        bytes: 940
        files: 4
        statistics: {numRows: 3, rawDataSize: 546, totalSize: 940, accurate: true}
      - values: ["2"]
        rows: 1
        bytes: 478
        files: 4
        statistics: {numRows: 1, rawDataSize: 183, totalSize: 478, accurate: true}
      - values: ["3"]
        rows: 1
        bytes: 459
        files: 4
        statistics: {numRows: 1, rawDataSize: 181, totalSize: 459, accurate: true}
    buckets: {count: 4, by: [k], sortedBy: [k]}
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
  plan-9d27c07092: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 6 <- Map 8 (BROADCAST_EDGE), Reducer 4 (BROADCAST_EDGE)
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Map 5 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
            Reducer 7 <- Map 6 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: t1
                  Statistics: Num rows: 59 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: id (type: int)
                    outputColumnNames: id
                    Statistics: Num rows: 59 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                    Group By Operator
                      keys: id (type: int)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 59 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 59 Data size: 220 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: t4
                  Statistics: Num rows: 1 Data size: 85 Basic stats: COMPLETE Column stats: COMPLETE
                  Select Operator
                    expressions: k (type: string), '3' (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 170 Basic stats: COMPLETE Column stats: COMPLETE
                    Reduce Output Operator
                      key expressions: UDFToDouble(_col0) (type: double)
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                      Statistics: Num rows: 1 Data size: 170 Basic stats: COMPLETE Column stats: COMPLETE
                      value expressions: _col1 (type: string)
              Execution mode: vectorized
            Map 6
              Map Operator Tree:
                TableScan
                  alias: t10
                  Statistics: Num rows: 20 Data size: 3840 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 19 Data size: 3648 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: j (type: int), k (type: string), id (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 19 Data size: 3648 Basic stats: COMPLETE Column stats: NONE
                      Map Join Operator
                        condition map:
                          Right Outer Join 0 to 1
                        keys:
                          0 UDFToDouble(_col2) (type: double)
                          1 UDFToDouble(_col0) (type: double)
                        outputColumnNames: _col4, _col5
                        input vertices:
                          0 Reducer 4
                        Statistics: Num rows: 20 Data size: 4012 Basic stats: COMPLETE Column stats: NONE
                        HybridGraceHashJoin: true
                        Map Join Operator
                          condition map:
                            Left Semi Join 0 to 1
                          keys:
                            0 _col4 (type: string)
                            1 _col0 (type: string)
                          outputColumnNames: _col4, _col5
                          input vertices:
                            1 Map 8
                          Statistics: Num rows: 59 Data size: 10188 Basic stats: COMPLETE Column stats: NONE
                          HybridGraceHashJoin: true
                          Group By Operator
                            aggregations: count(), count(_col5)
                            keys: _col4 (type: string)
                            mode: hash
                            outputColumnNames: _col0, _col1, _col2
                            Statistics: Num rows: 59 Data size: 10188 Basic stats: COMPLETE Column stats: NONE
                            Reduce Output Operator
                              key expressions: _col0 (type: string)
                              sort order: +
                              Map-reduce partition columns: _col0 (type: string)
                              Statistics: Num rows: 59 Data size: 10188 Basic stats: COMPLETE Column stats: NONE
                              value expressions: _col1 (type: bigint), _col2 (type: bigint)
              Execution mode: vectorized
            Map 8
              Map Operator Tree:
                TableScan
                  alias: t11
                  Statistics: Num rows: 59 Data size: 10120 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 54 Data size: 9262 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: string)
                      outputColumnNames: _col0
                      Statistics: Num rows: 54 Data size: 9262 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col0 (type: string)
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 54 Data size: 9262 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: string)
                          sort order: +
                          Map-reduce partition columns: _col0 (type: string)
                          Statistics: Num rows: 54 Data size: 9262 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 29 Data size: 108 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: int)
                    sort order: +
                    Statistics: Num rows: 29 Data size: 108 Basic stats: COMPLETE Column stats: NONE
            Reducer 3
              Execution mode: vectorized
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 29 Data size: 108 Basic stats: COMPLETE Column stats: NONE
                  Limit
                    Number of rows: 3
                    Statistics: Num rows: 3 Data size: 9 Basic stats: COMPLETE Column stats: NONE
                    Reduce Output Operator
                      key expressions: UDFToDouble(_col0) (type: double)
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                      Statistics: Num rows: 3 Data size: 9 Basic stats: COMPLETE Column stats: NONE
                      value expressions: _col0 (type: int)
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Outer Join 0 to 1
                  filter predicates:
                    0 {(VALUE._col0 <> 1)}
                    1
                  keys:
                    0 UDFToDouble(_col0) (type: double)
                    1 UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col2
                  Statistics: Num rows: 3 Data size: 9 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: UDFToDouble(_col2) (type: double)
                    sort order: +
                    Map-reduce partition columns: UDFToDouble(_col2) (type: double)
                    Statistics: Num rows: 3 Data size: 9 Basic stats: COMPLETE Column stats: NONE
            Reducer 7
              Execution mode: vectorized
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 29 Data size: 5007 Basic stats: COMPLETE Column stats: NONE
                  File Output Operator
                    compressed: false
                    Statistics: Num rows: 29 Data size: 5007 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-482b7662a4: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE)
            Reducer 3 <- Reducer 2 (SIMPLE_EDGE)
            Reducer 4 <- Map 8 (SIMPLE_EDGE), Reducer 3 (SIMPLE_EDGE)
            Reducer 5 <- Map 9 (SIMPLE_EDGE), Reducer 4 (SIMPLE_EDGE)
            Reducer 6 <- Map 10 (SIMPLE_EDGE), Reducer 5 (SIMPLE_EDGE)
            Reducer 7 <- Reducer 6 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:$hdt$_0:t1
                  alias: t1
                  columns: id
                  database: default
                  Statistics: Num rows: 59 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                  table: tb
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Select Operator
                    expressions: id (type: int)
                    columnExprMap:
                      BLOCK__OFFSET__INSIDE__FILE BLOCK__OFFSET__INSIDE__FILE
                      INPUT__FILE__NAME INPUT__FILE__NAME
                      ROW__ID ROW__ID
                      id id
                      j j
                      k k
                      s s
                      v v
                    outputColumnNames: id
                    Statistics: Num rows: 59 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_1
                    Group By Operator
                      keys: id (type: int)
                      mode: hash
                      outputColumnNames: _col0
                      Statistics: Num rows: 59 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: GBY_2
                      Reduce Output Operator
                        columnExprMap:
                          KEY._col0 _col0
                        key expressions: _col0 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 59 Data size: 220 Basic stats: COMPLETE Column stats: NONE
                        tag: -1
                        auto parallelism: true
                        OperatorId: RS_3
                        outputname: Reducer 2
              Path -> Alias:
                <default.tb> [t1]
              Path -> Partition:
                <default.tb>
                  Partition
                    name: default.tb
            Map 10
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_3:t11
                  alias: t11
                  columns: k
                  database: default
                  Statistics: Num rows: 59 Data size: 10120 Basic stats: COMPLETE Column stats: NONE
                  table: tb
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_16
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 54 Data size: 9262 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_46
                    Select Operator
                      expressions: k (type: string)
                      outputColumnNames: _col0
                      Statistics: Num rows: 54 Data size: 9262 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_18
                      Group By Operator
                        keys: _col0 (type: string)
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 54 Data size: 9262 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: GBY_26
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 _col0
                          key expressions: _col0 (type: string)
                          null sort order: a
                          sort order: +
                          Map-reduce partition columns: _col0 (type: string)
                          Statistics: Num rows: 54 Data size: 9262 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          auto parallelism: true
                          OperatorId: RS_28
                          outputname: Reducer 6
              Path -> Alias:
                <default.tb> [t11]
              Path -> Partition:
                <default.tb>
                  Partition
                    name: default.tb
            Map 8
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_1:t4
                  alias: t4
                  columns: k
                  database: default
                  Statistics: Num rows: 1 Data size: 85 Basic stats: COMPLETE Column stats: COMPLETE
                  table: td
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_10
                  Select Operator
                    expressions: k (type: string), '3' (type: string)
                    outputColumnNames: _col0, _col1
                    Statistics: Num rows: 1 Data size: 170 Basic stats: COMPLETE Column stats: COMPLETE
                    OperatorId: SEL_12
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 UDFToDouble(_col0)
                        VALUE._col1 '3'
                      key expressions: UDFToDouble(_col0) (type: double)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                      Statistics: Num rows: 1 Data size: 170 Basic stats: COMPLETE Column stats: COMPLETE
                      tag: 1
                      value expressions: _col1 (type: string)
                      auto parallelism: true
                      OperatorId: RS_20
                      outputname: Reducer 4
              Path -> Alias:
                <default.td/p=3> [t4]
              Path -> Partition:
                <default.td/p=3>
                  Partition
                    partition values:
                      p 3
                    name: default.td
            Map 9
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_2:t10
                  alias: t10
                  columns: j, k, id
                  database: default
                  Statistics: Num rows: 20 Data size: 3840 Basic stats: COMPLETE Column stats: NONE
                  table: tc
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_13
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 19 Data size: 3648 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_45
                    Select Operator
                      expressions: j (type: int), k (type: string), id (type: int)
                      outputColumnNames: _col0, _col1, _col2
                      Statistics: Num rows: 19 Data size: 3648 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_15
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 UDFToDouble(_col0)
                          VALUE._col1 _col1
                          VALUE._col2 _col2
                        key expressions: UDFToDouble(_col0) (type: double)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                        Statistics: Num rows: 19 Data size: 3648 Basic stats: COMPLETE Column stats: NONE
                        tag: 1
                        value expressions: _col1 (type: string), _col2 (type: int)
                        auto parallelism: true
                        OperatorId: RS_23
                        outputname: Reducer 5
              Path -> Alias:
                <default.tc> [t10]
              Path -> Partition:
                <default.tc>
                  Partition
                    name: default.tc
            Reducer 2
              Reduce Operator Tree:
                Group By Operator
                  keys: KEY._col0 (type: int)
                  mode: mergepartial
                  outputColumnNames: _col0
                  Statistics: Num rows: 29 Data size: 108 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_4
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col0
                    key expressions: _col0 (type: int)
                    null sort order: a
                    sort order: +
                    Statistics: Num rows: 29 Data size: 108 Basic stats: COMPLETE Column stats: NONE
                    tag: -1
                    auto parallelism: false
                    OperatorId: RS_6
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Select Operator
                  expressions: KEY.reducesinkkey0 (type: int)
                  outputColumnNames: _col0
                  Statistics: Num rows: 29 Data size: 108 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: SEL_7
                  Limit
                    Number of rows: 3
                    Statistics: Num rows: 3 Data size: 9 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: LIM_8
                    Reduce Output Operator
                      columnExprMap:
                        KEY.reducesinkkey0 UDFToDouble(_col0)
                        VALUE._col0 _col0
                      key expressions: UDFToDouble(_col0) (type: double)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: UDFToDouble(_col0) (type: double)
                      Statistics: Num rows: 3 Data size: 9 Basic stats: COMPLETE Column stats: NONE
                      tag: 0
                      value expressions: _col0 (type: int)
                      auto parallelism: true
                      OperatorId: RS_19
                      outputname: Reducer 4
            Reducer 4
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col2 1:VALUE._col1
                  condition map:
                    Left Outer Join 0 to 1
                  filter mappings:
                    0 [1, 1]
                  filter predicates:
                    0 {(VALUE._col0 <> 1)}
                    1
                  keys:
                    0 UDFToDouble(_col0) (type: double)
                    1 UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col2
                  Position of Big Table: 0
                  Statistics: Num rows: 3 Data size: 9 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_47
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 UDFToDouble(_col2)
                    key expressions: UDFToDouble(_col2) (type: double)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: UDFToDouble(_col2) (type: double)
                    Statistics: Num rows: 3 Data size: 9 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    auto parallelism: true
                    OperatorId: RS_22
                    outputname: Reducer 5
            Reducer 5
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col4 1:VALUE._col1
                    _col5 1:VALUE._col2
                  condition map:
                    Right Outer Join 0 to 1
                  keys:
                    0 UDFToDouble(_col2) (type: double)
                    1 UDFToDouble(_col0) (type: double)
                  outputColumnNames: _col4, _col5
                  Position of Big Table: 1
                  Statistics: Num rows: 20 Data size: 4012 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_48
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col4
                      VALUE._col4 _col5
                    key expressions: _col4 (type: string)
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col4 (type: string)
                    Statistics: Num rows: 20 Data size: 4012 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col5 (type: int)
                    auto parallelism: true
                    OperatorId: RS_27
                    outputname: Reducer 6
            Reducer 6
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col4 0:KEY.reducesinkkey0
                    _col5 0:VALUE._col4
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col4 (type: string)
                    1 _col0 (type: string)
                  outputColumnNames: _col4, _col5
                  Position of Big Table: 0
                  Statistics: Num rows: 59 Data size: 10188 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_49
                  Group By Operator
                    aggregations: count(), count(_col5)
                    keys: _col4 (type: string)
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 59 Data size: 10188 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: GBY_31
                    Reduce Output Operator
                      columnExprMap:
                        KEY._col0 _col0
                        VALUE._col0 _col1
                        VALUE._col1 _col2
                      key expressions: _col0 (type: string)
                      null sort order: a
                      sort order: +
                      Map-reduce partition columns: _col0 (type: string)
                      Statistics: Num rows: 59 Data size: 10188 Basic stats: COMPLETE Column stats: NONE
                      tag: -1
                      value expressions: _col1 (type: bigint), _col2 (type: bigint)
                      auto parallelism: true
                      OperatorId: RS_32
                      outputname: Reducer 7
            Reducer 7
              Reduce Operator Tree:
                Group By Operator
                  aggregations: count(VALUE._col0), count(VALUE._col1)
                  keys: KEY._col0 (type: string)
                  mode: mergepartial
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 29 Data size: 5007 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: GBY_33
                  File Output Operator
                    compressed: false
                    directory: <scratch>/-ext-10002
                    Statistics: Num rows: 29 Data size: 5007 Basic stats: COMPLETE Column stats: NONE
                    table:
                      input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                      output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                      serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                      properties:
                        columns.types string:bigint:bigint
                    GatherStats: false
                    OperatorId: FS_35
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
