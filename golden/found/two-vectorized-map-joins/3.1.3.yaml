# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 1
case: found/two-vectorized-map-joins
hive: 3.1.3
fingerprint: acac1db17b73433b
queries:
  - name: q1
    sql: SELECT 1 FROM a JOIN b ON a.j = b.j WHERE EXISTS (SELECT 1 FROM b c WHERE c.k = b.k)
    tables: [a-e6699722a7, b-fda095a86b]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.auto.convert.sortmerge.join: "false"
          hive.execution.engine: tez
          hive.fetch.task.conversion: none
          hive.optimize.joinreducededuplication: "false"
          hive.optimize.shared.work: "false"
          hive.optimize.skewjoin: "false"
          hive.tez.cartesian-product.enabled: "false"
          hive.vectorized.execution.enabled: "false"
        plan: plan-cf5cc149ab
    cells:
      - settings:
          hive.auto.convert.join: "false"
          hive.execution.engine: tez
        plan: plan-c3e47fcf39
        log:
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        results: [rows-b5b5c8788d]
        rerun:
          log:
            - Launching Job 1 out of 1
            - Starting task [Stage-1:MAPRED]
          results: [rows-b5b5c8788d]
      - settings:
          hive.auto.convert.join: "true"
          hive.execution.engine: tez
        plan: plan-3bd31cbc0f
        log:
          - Launching Job 1 out of 1
          - Starting task [Stage-1:MAPRED]
        error:
          kind: run
          message: 'Execution Error, return code 2 from org.apache.hadoop.hive.ql.exec.tez.TezTask; caused by java.lang.ClassCastException: org.apache.hadoop.hive.ql.exec.vector.LongColumnVector cannot be cast to org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector'
        rerun:
          log:
            - Launching Job 1 out of 1
            - Starting task [Stage-1:MAPRED]
          error:
            kind: run
            message: 'Execution Error, return code 2 from org.apache.hadoop.hive.ql.exec.tez.TezTask; caused by java.lang.ClassCastException: org.apache.hadoop.hive.ql.exec.vector.LongColumnVector cannot be cast to org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector'
graphs:
  plan-3bd31cbc0f: |
    Stage-1 tez, root
      Map 2 <- Map 1 (BROADCAST_EDGE), Map 3 (BROADCAST_EDGE)
      Map 1: a
      Map 2: b > map join (inner 0-1; small 0 from Map 1) > map join (left semi 0-1; small 1 from Map 3)
      Map 3: c
    Stage-0 fetch, after Stage-1
  plan-c3e47fcf39: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
      Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Map 1: a
      Map 4: b
      Map 5: c
      Reducer 2: merge join (inner 0-1)
      Reducer 3: merge join (left semi 0-1)
    Stage-0 fetch, after Stage-1
  plan-cf5cc149ab: |
    Stage-1 tez, root
      Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
      Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
      Map 1: a
      Map 4: b
      Map 5: c
      Reducer 2: merge join (inner 0-1)
      Reducer 3: merge join (left semi 0-1)
    Stage-0 fetch, after Stage-1
results:
  rows-b5b5c8788d:
    types: [int]
    count: 1
    values:
      - ["1"]
tables:
  a-e6699722a7:
    name: a
    format: text
    rows: 2
    bytes: 4
    files: 1
    statistics: {numRows: 2, rawDataSize: 2, totalSize: 4, accurate: true}
    columns:
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 1, complete: true, runs: [{first: 1, last: 1, rows: 1}, {first: 3, last: 3, rows: 1}]}
    columnStatistics: true
  b-fda095a86b:
    name: b
    format: orc
    rows: 2
    bytes: 301
    files: 1
    statistics: {numRows: 2, rawDataSize: 120, totalSize: 301, accurate: true}
    columns:
      - name: j
        type: int
        values: {minWidth: 1, maxWidth: 1, maxCount: 2, complete: true, runs: [{first: 1, last: 1, rows: 2}]}
      - name: k
        type: decimal(7,2)
        values: {nulls: 1, minWidth: 4, maxWidth: 4, maxCount: 1, complete: true, counts: [{value: "3.00", rows: 1}]}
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
  plan-3bd31cbc0f: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Map 2 <- Map 1 (BROADCAST_EDGE), Map 3 (BROADCAST_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: j is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: j (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Map 2
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (j is not null and k is not null) (type: boolean)
                    Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: j (type: int), k (type: decimal(7,2))
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                      Map Join Operator
                        condition map:
                          Inner Join 0 to 1
                        keys:
                          0 _col0 (type: int)
                          1 _col0 (type: int)
                        outputColumnNames: _col2
                        input vertices:
                          0 Map 1
                        Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                        HybridGraceHashJoin: true
                        Map Join Operator
                          condition map:
                            Left Semi Join 0 to 1
                          keys:
                            0 _col2 (type: decimal(7,2))
                            1 _col0 (type: decimal(7,2))
                          input vertices:
                            1 Map 3
                          Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                          HybridGraceHashJoin: true
                          Select Operator
                            expressions: 1 (type: int)
                            outputColumnNames: _col0
                            Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                            File Output Operator
                              compressed: false
                              Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                              table:
                                input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                                output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                                serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
              Execution mode: vectorized
            Map 3
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: decimal(7,2))
                      outputColumnNames: _col0
                      Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col0 (type: decimal(7,2))
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: decimal(7,2))
                          sort order: +
                          Map-reduce partition columns: _col0 (type: decimal(7,2))
                          Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-c3e47fcf39: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
            Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias: a
                  Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: j is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: j (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Map 4
              Map Operator Tree:
                TableScan
                  alias: b
                  Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: (j is not null and k is not null) (type: boolean)
                    Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: j (type: int), k (type: decimal(7,2))
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                      Reduce Output Operator
                        key expressions: _col0 (type: int)
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                        value expressions: _col1 (type: decimal(7,2))
              Execution mode: vectorized
            Map 5
              Map Operator Tree:
                TableScan
                  alias: c
                  Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: k (type: decimal(7,2))
                      outputColumnNames: _col0
                      Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                      Group By Operator
                        keys: _col0 (type: decimal(7,2))
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                        Reduce Output Operator
                          key expressions: _col0 (type: decimal(7,2))
                          sort order: +
                          Map-reduce partition columns: _col0 (type: decimal(7,2))
                          Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
              Execution mode: vectorized
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col2
                  Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col2 (type: decimal(7,2))
                    sort order: +
                    Map-reduce partition columns: _col2 (type: decimal(7,2))
                    Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col2 (type: decimal(7,2))
                    1 _col0 (type: decimal(7,2))
                  Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
  plan-cf5cc149ab: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Tez
          Edges:
            Reducer 2 <- Map 1 (SIMPLE_EDGE), Map 4 (SIMPLE_EDGE)
            Reducer 3 <- Map 5 (SIMPLE_EDGE), Reducer 2 (SIMPLE_EDGE)
          Vertices:
            Map 1
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_0:a
                  alias: a
                  columns: j
                  database: default
                  Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                  table: a
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_0
                  Filter Operator
                    predicate: j is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_24
                    Select Operator
                      expressions: j (type: int)
                      outputColumnNames: _col0
                      Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_2
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col0
                        key expressions: _col0 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                        tag: 0
                        auto parallelism: true
                        OperatorId: RS_9
                        outputname: Reducer 2
              Path -> Alias:
                <default.a> [a]
              Path -> Partition:
                <default.a>
                  Partition
                    name: default.a
            Map 4
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_1:b
                  alias: b
                  columns: j, k
                  database: default
                  Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                  table: b
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_3
                  Filter Operator
                    predicate: (j is not null and k is not null) (type: boolean)
                    Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_25
                    Select Operator
                      expressions: j (type: int), k (type: decimal(7,2))
                      outputColumnNames: _col0, _col1
                      Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_5
                      Reduce Output Operator
                        columnExprMap:
                          KEY.reducesinkkey0 _col0
                          VALUE._col0 _col1
                        key expressions: _col0 (type: int)
                        null sort order: a
                        sort order: +
                        Map-reduce partition columns: _col0 (type: int)
                        Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                        tag: 1
                        value expressions: _col1 (type: decimal(7,2))
                        auto parallelism: true
                        OperatorId: RS_10
                        outputname: Reducer 2
              Path -> Alias:
                <default.b> [b]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Map 5
              Map Operator Tree:
                TableScan
                  alias in EXPLAIN LOGICAL: $hdt$_2:c
                  alias: c
                  columns: k
                  database: default
                  Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                  table: b
                  GatherStats: false
                  isTempTable: false
                  OperatorId: TS_6
                  Filter Operator
                    predicate: k is not null (type: boolean)
                    Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: FIL_26
                    Select Operator
                      expressions: k (type: decimal(7,2))
                      outputColumnNames: _col0
                      Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                      OperatorId: SEL_8
                      Group By Operator
                        keys: _col0 (type: decimal(7,2))
                        mode: hash
                        outputColumnNames: _col0
                        Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                        OperatorId: GBY_13
                        Reduce Output Operator
                          columnExprMap:
                            KEY.reducesinkkey0 _col0
                          key expressions: _col0 (type: decimal(7,2))
                          null sort order: a
                          sort order: +
                          Map-reduce partition columns: _col0 (type: decimal(7,2))
                          Statistics: Num rows: 2 Data size: 120 Basic stats: COMPLETE Column stats: NONE
                          tag: 1
                          auto parallelism: true
                          OperatorId: RS_15
                          outputname: Reducer 3
              Path -> Alias:
                <default.b> [c]
              Path -> Partition:
                <default.b>
                  Partition
                    name: default.b
            Reducer 2
              Reduce Operator Tree:
                Merge Join Operator
                  columnExprMap:
                    _col2 1:VALUE._col0
                  condition map:
                    Inner Join 0 to 1
                  keys:
                    0 _col0 (type: int)
                    1 _col0 (type: int)
                  outputColumnNames: _col2
                  Position of Big Table: 1
                  Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_27
                  Reduce Output Operator
                    columnExprMap:
                      KEY.reducesinkkey0 _col2
                    key expressions: _col2 (type: decimal(7,2))
                    null sort order: a
                    sort order: +
                    Map-reduce partition columns: _col2 (type: decimal(7,2))
                    Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    auto parallelism: true
                    OperatorId: RS_14
                    outputname: Reducer 3
            Reducer 3
              Reduce Operator Tree:
                Merge Join Operator
                  condition map:
                    Left Semi Join 0 to 1
                  keys:
                    0 _col2 (type: decimal(7,2))
                    1 _col0 (type: decimal(7,2))
                  Position of Big Table: 0
                  Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                  OperatorId: MERGEJOIN_28
                  Select Operator
                    expressions: 1 (type: int)
                    outputColumnNames: _col0
                    Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                    OperatorId: SEL_17
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-ext-10002
                      Statistics: Num rows: 2 Data size: 2 Basic stats: COMPLETE Column stats: NONE
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                        properties:
                          columns.types int
                      GatherStats: false
                      OperatorId: FS_18
      Stage: Stage-0
        Fetch Operator
          limit: -1
          Processor Tree:
            ListSink
