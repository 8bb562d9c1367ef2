# Recorded from real Hive by hivediff. Do not edit; record it again with --update.
format: 2
case: sales
hive: 4.0.1
fingerprint: 39eb1d8fd6ebe883
queries:
  - name: q1
    sql: |-
      insert overwrite table orchard.dwd_sale partition(dt='2026-06-16')
      select s.id, g.name, g.county, s.kg
      from (select * from orchard.ods_sale where dt='2026-06-16') s
      join (select * from orchard.ods_grower where dt='2026-06-16') g on s.grower_id = g.id
    database: orchard
    tables: [ods_sale-fc6d337ecc, ods_grower-cad2a2f517, dwd_sale-8af308a384]
    baselines:
      - settings:
          hive.auto.convert.join: "false"
          hive.exec.dynamic.partition.mode: nonstrict
          hive.fetch.task.conversion: none
          hive.optimize.skewjoin: "false"
        plan: plan-c4e37931f4
    cells:
      - settings:
          hive.exec.dynamic.partition.mode: nonstrict
        plan: plan-16484ccc3a
        log:
          - Starting task [Stage-6:MAPREDLOCAL]
          - Launching Job 1 out of 2
          - Starting task [Stage-5:MAPRED]
          - Starting task [Stage-0:MOVE]
          - Launching Job 2 out of 2
          - Starting task [Stage-3:MAPRED]
          - Starting task [Stage-2:STATS]
        results: [rows-2c47783e59]
graphs:
  plan-16484ccc3a: |
    Stage-6 local, root
      hash ods_grower
      local partitions of ods_grower: 1 (dt=2026-06-16)
    Stage-5 map-reduce, after Stage-6
      map: ods_sale > map join (inner 0-1)
      map join keys: ods_sale(grower_id) = ods_grower(id)
      map partitions of ods_sale: 1 (dt=2026-06-16)
    Stage-0 move, after Stage-5
    Stage-2 statistics, after Stage-0, Stage-3
    Stage-3 map-reduce, after Stage-5
      map: (intermediate)
      reduce
      map shuffle keys: (_col0)
  plan-c4e37931f4: |
    Stage-1 map-reduce, root
      map: ods_grower; ods_sale
      reduce: common join (inner 0-1)
      reduce join keys: ods_sale(grower_id) = ods_grower(id)
      map shuffle keys: ods_grower(id); ods_sale(grower_id)
      map partitions of ods_grower: 1 (dt=2026-06-16)
      map partitions of ods_sale: 1 (dt=2026-06-16)
    Stage-0 move, after Stage-1
    Stage-2 statistics, after Stage-0, Stage-3
    Stage-3 map-reduce, after Stage-1
      map: (intermediate)
      reduce
      map shuffle keys: (_col0)
results:
  rows-2c47783e59:
    target: orchard.dwd_sale
    types: [string, string, string, 'decimal(10,2)', string]
    count: 1
    values:
      - [null, null, "Kent", "2.50", "2026-06-16"]
tables:
  dwd_sale-8af308a384:
    database: orchard
    name: dwd_sale
    format: orc
    external: true
    rows: 0
    bytes: 0
    files: 0
    columns:
      - name: sale_id
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: grower
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: county
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: kg
        type: decimal(10,2)
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
    partitionColumns:
      - name: dt
        type: string
        values: {minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
  ods_grower-cad2a2f517:
    database: orchard
    name: ods_grower
    format: text
    external: true
    rows: 1
    bytes: 11
    files: 1
    statistics: {numRows: 1, rawDataSize: 10, totalSize: 11, accurate: true}
    columns:
      - name: id
        type: string
        values: {minWidth: 2, maxWidth: 2, maxCount: 1, complete: true, counts: [{value: g1, rows: 1}]}
      - name: name
        type: string
        values: {nulls: 1, minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: county
        type: string
        values: {minWidth: 4, maxWidth: 4, maxCount: 1, complete: true, counts: [{value: Kent, rows: 1}]}
    partitionColumns:
      - name: dt
        type: string
        values: {minWidth: 10, maxWidth: 10, maxCount: 1, complete: true, counts: [{value: "2026-06-16", rows: 1}]}
    partitions:
      - values: ["2026-06-16"]
        rows: 1
        bytes: 11
        files: 1
        statistics: {numRows: 1, rawDataSize: 10, totalSize: 11, accurate: true}
  ods_sale-fc6d337ecc:
    database: orchard
    name: ods_sale
    format: text
    external: true
    rows: 3
    bytes: 33
    files: 2
    statistics: {numRows: 3, rawDataSize: 30, totalSize: 33, accurate: true}
    columns:
      - name: id
        type: string
        values: {nulls: 3, minWidth: 0, maxWidth: 0, maxCount: 0, complete: true}
      - name: grower_id
        type: string
        values: {minWidth: 2, maxWidth: 2, maxCount: 2, complete: true, counts: [{value: g1, rows: 2}, {value: g2, rows: 1}]}
      - name: kg
        type: decimal(10,2)
        values: {minWidth: 4, maxWidth: 4, maxCount: 1, complete: true, counts: [{value: "2.50", rows: 1}, {value: "4.00", rows: 1}, {value: "9.00", rows: 1}]}
    partitionColumns:
      - name: dt
        type: string
        values: {minWidth: 10, maxWidth: 10, maxCount: 2, complete: true, counts: [{value: "2026-06-15", rows: 1}, {value: "2026-06-16", rows: 2}]}
    partitions:
      - values: ["2026-06-15"]
        rows: 1
        bytes: 11
        files: 1
        statistics: {numRows: 1, rawDataSize: 10, totalSize: 11, accurate: true}
      - values: ["2026-06-16"]
        rows: 2
        bytes: 22
        files: 1
        statistics: {numRows: 2, rawDataSize: 20, totalSize: 22, accurate: true}
defaults:
  hive.auto.convert.anti.join: "true"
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
  hive.cbo.fallback.strategy: CONSERVATIVE
  hive.cbo.returnpath.hiveop: "false"
  hive.compute.query.using.stats: "true"
  hive.convert.join.bucket.mapjoin.tez: "true"
  hive.create.as.acid: "false"
  hive.create.as.insert.only: "false"
  hive.default.nulls.last: "true"
  hive.disable.unsafe.external.table.operations: "true"
  hive.exec.check.crossproducts: "true"
  hive.exec.compress.intermediate: "false"
  hive.exec.reducers.bytes.per.reducer: "256000000"
  hive.exec.reducers.max: "1009"
  hive.execution.engine: mr
  hive.execution.mode: container
  hive.fetch.task.aggr: "false"
  hive.fetch.task.caching: "true"
  hive.fetch.task.conversion: more
  hive.fetch.task.conversion.threshold: "209715200"
  hive.groupby.limit.extrastep: "true"
  hive.groupby.mapaggr.checkinterval: "100000"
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
  hive.llap.daemon.num.executors: "4"
  hive.llap.mapjoin.memory.oversubscribe.factor: "0.2"
  hive.llap.memory.oversubscription.max.executors.per.query: "-1"
  hive.map.aggr: "true"
  hive.map.aggr.hash.force.flush.memory.threshold: "0.9"
  hive.map.aggr.hash.percentmemory: "0.5"
  hive.map.groupby.sorted: "false"
  hive.mapjoin.full.outer: "true"
  hive.mapjoin.hybridgrace.hashtable: "false"
  hive.mapjoin.optimized.hashtable: "true"
  hive.mapjoin.smalltable.filesize: "25000000"
  hive.merge.mapfiles: "true"
  hive.merge.mapredfiles: "false"
  hive.merge.nway.joins: "false"
  hive.merge.orcfile.stripe.level: "true"
  hive.merge.rcfile.block.level: "true"
  hive.merge.smallfiles.avgsize: "16000000"
  hive.merge.tezfiles: "false"
  hive.multi.insert.move.tasks.share.dependencies: "false"
  hive.optimize.bi.enabled: "false"
  hive.optimize.bucketingsorting: "true"
  hive.optimize.bucketmapjoin.sortedmerge: "false"
  hive.optimize.constant.propagation: "true"
  hive.optimize.correlation: "false"
  hive.optimize.countdistinct: "true"
  hive.optimize.cte.materialize.threshold: "-1"
  hive.optimize.distinct.rewrite: "true"
  hive.optimize.dynamic.partition.hashjoin: "false"
  hive.optimize.filter.preds.sort: "true"
  hive.optimize.filter.stats.reduction: "false"
  hive.optimize.index.filter: "true"
  hive.optimize.join.disjunctive.transitive.predicates.pushdown: "false"
  hive.optimize.joinreducededuplication: "true"
  hive.optimize.limit: "true"
  hive.optimize.limittranspose: "false"
  hive.optimize.listbucketing: "false"
  hive.optimize.metadataonly: "false"
  hive.optimize.point.lookup: "true"
  hive.optimize.point.lookup.min: "2"
  hive.optimize.ppd: "true"
  hive.optimize.reducededuplication: "true"
  hive.optimize.reducededuplication.min.reducer: "4"
  hive.optimize.remove.identity.project: "true"
  hive.optimize.semijoin.conversion: "true"
  hive.optimize.shared.work: "true"
  hive.optimize.shared.work.downstream.merge: "true"
  hive.optimize.shared.work.dppunion: "true"
  hive.optimize.shared.work.dppunion.merge.eventops: "true"
  hive.optimize.shared.work.extended: "true"
  hive.optimize.shared.work.merge.ts.schema: "true"
  hive.optimize.shared.work.parallel.edge.support: "true"
  hive.optimize.shared.work.semijoin: "false"
  hive.optimize.skewjoin: "false"
  hive.optimize.skewjoin.compiletime: "false"
  hive.optimize.topnkey: "true"
  hive.optimize.topnkey.max: "128"
  hive.optimize.transform.in.maxnodes: "16"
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
  hive.stats.estimators.enable: "true"
  hive.stats.fetch.column.stats: "true"
  hive.stats.filter.in.factor: "1.0"
  hive.stats.filter.in.min.ratio: "0.0"
  hive.stats.filter.range.uniform: "true"
  hive.stats.join.factor: "1.1"
  hive.stats.join.ndv.readjustment: "false"
  hive.stats.kll.enable: "false"
  hive.stats.list.num.entries: "10"
  hive.stats.map.num.entries: "10"
  hive.stats.max.variable.length: "100"
  hive.stats.ndv.estimate.percent: "20.0"
  hive.stats.num.nulls.estimate.percent: "5.0"
  hive.stats.use.bitvectors: "false"
  hive.strict.checks.cartesian.product: "false"
  hive.strict.checks.no.partition.filter: "false"
  hive.strict.checks.orderby.no.limit: "false"
  hive.strict.checks.type.safety: "true"
  hive.support.quoted.identifiers: column
  hive.tez.auto.reducer.parallelism: "false"
  hive.tez.bigtable.minsize.semijoin.reduction: "100000000"
  hive.tez.cartesian-product.enabled: "false"
  hive.tez.container.size: "-1"
  hive.tez.dynamic.partition.pruning: "true"
  hive.tez.dynamic.partition.pruning.max.data.size: "104857600"
  hive.tez.dynamic.semijoin.reduction: "true"
  hive.tez.dynamic.semijoin.reduction.for.mapjoin: "false"
  hive.transpose.aggr.join: "false"
  hive.transpose.aggr.join.unique: "true"
  hive.vectorized.execution.enabled: "true"
  hive.vectorized.execution.mapjoin.native.enabled: "true"
  hive.vectorized.execution.mapjoin.native.fast.hashtable.enabled: "false"
  hive.xprod.mapjoin.small.table.rows: "1"
  mapred.max.split.size: "256000000"
  mapred.reduce.tasks: "-1"
  mapreduce.framework.name: local
  mapreduce.input.fileinputformat.split.maxsize: "256000000"
  mapreduce.job.reduces: "-1"
  mapreduce.map.memory.mb: "1024"
explains:
  plan-16484ccc3a: |
    STAGE DEPENDENCIES:
      Stage-6 is a root stage
      Stage-5 depends on stages: Stage-6
      Stage-0 depends on stages: Stage-5
      Stage-2 depends on stages: Stage-0, Stage-3
      Stage-3 depends on stages: Stage-5

    STAGE PLANS:
      Stage: Stage-6
        Map Reduce Local Work
          Alias -> Map Local Operator Tree:
            $hdt$_1:ods_grower
              TableScan
                alias: ods_grower
                partitions in EXPLAIN EXTENDED: 1 of orchard.ods_grower: dt=2026-06-16
                filterExpr: ((dt = '2026-06-16') and id is not null) (type: boolean)
                Statistics: Num rows: 1 Data size: 552 Basic stats: COMPLETE Column stats: NONE
                Filter Operator
                  predicate: id is not null (type: boolean)
                  Statistics: Num rows: 1 Data size: 552 Basic stats: COMPLETE Column stats: NONE
                  Select Operator
                    expressions: id (type: string), name (type: string), county (type: string)
                    outputColumnNames: _col0, _col1, _col2
                    Statistics: Num rows: 1 Data size: 552 Basic stats: COMPLETE Column stats: NONE
                    HashTable Sink Operator
                      keys:
                        0 _col1 (type: string)
                        1 _col0 (type: string)
      Stage: Stage-5
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: ods_sale
              partitions in EXPLAIN EXTENDED: 1 of orchard.ods_sale: dt=2026-06-16
              filterExpr: ((dt = '2026-06-16') and grower_id is not null) (type: boolean)
              Statistics: Num rows: 2 Data size: 960 Basic stats: COMPLETE Column stats: NONE
              Filter Operator
                predicate: grower_id is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 960 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: string), grower_id (type: string), kg (type: decimal(10,2))
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 2 Data size: 960 Basic stats: COMPLETE Column stats: NONE
                  Map Join Operator
                    condition map:
                      Inner Join 0 to 1
                    keys:
                      0 _col1 (type: string)
                      1 _col0 (type: string)
                    outputColumnNames: _col0, _col2, _col4, _col5
                    Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                    Select Operator
                      expressions: _col0 (type: string), _col4 (type: string), _col5 (type: string), _col2 (type: decimal(10,2))
                      outputColumnNames: _col0, _col1, _col2, _col3
                      Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                      File Output Operator
                        compressed: false
                        Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                        table:
                          input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
                          output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
                          serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
                          name: orchard.dwd_sale
                      Select Operator
                        expressions: _col0 (type: string), _col1 (type: string), _col2 (type: string), _col3 (type: decimal(10,2)), '2026-06-16' (type: string)
                        outputColumnNames: sale_id, grower, county, kg, dt
                        Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                        Group By Operator
                          aggregations: max(length(sale_id)), avg(COALESCE(length(sale_id),0)), count(1), count(sale_id), compute_bit_vector_hll(sale_id), max(length(grower)), avg(COALESCE(length(grower),0)), count(grower), compute_bit_vector_hll(grower), max(length(county)), avg(COALESCE(length(county),0)), count(county), compute_bit_vector_hll(county), min(kg), max(kg), count(kg), compute_bit_vector_hll(kg)
                          keys: dt (type: string)
                          minReductionHashAggr: 0.99
                          mode: hash
                          outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11, _col12, _col13, _col14, _col15, _col16, _col17
                          Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                          File Output Operator
                            compressed: false
                            table:
                              input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                              output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                              serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
          Execution mode: vectorized
          Local Work:
            Map Reduce Local Work
      Stage: Stage-0
        Move Operator
          tables:
            partition:
              dt 2026-06-16
            replace: true
            table:
              input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
              output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
              serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
              name: orchard.dwd_sale
      Stage: Stage-2
        Stats Work
          Basic Stats Work:
          Column Stats Desc:
            Columns: sale_id, grower, county, kg
            Column Types: string, string, string, decimal(10,2)
            Table: orchard.dwd_sale
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              Reduce Output Operator
                key expressions: _col0 (type: string)
                null sort order: z
                sort order: +
                Map-reduce partition columns: _col0 (type: string)
                Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                value expressions: _col1 (type: int), _col2 (type: struct<count:bigint,sum:double,input:int>), _col3 (type: bigint), _col4 (type: bigint), _col5 (type: binary), _col6 (type: int), _col7 (type: struct<count:bigint,sum:double,input:int>), _col8 (type: bigint), _col9 (type: binary), _col10 (type: int), _col11 (type: struct<count:bigint,sum:double,input:int>), _col12 (type: bigint), _col13 (type: binary), _col14 (type: decimal(10,2)), _col15 (type: decimal(10,2)), _col16 (type: bigint), _col17 (type: binary)
          Execution mode: vectorized
          Reduce Operator Tree:
            Group By Operator
              aggregations: max(VALUE._col0), avg(VALUE._col1), count(VALUE._col2), count(VALUE._col3), compute_bit_vector_hll(VALUE._col4), max(VALUE._col5), avg(VALUE._col6), count(VALUE._col7), compute_bit_vector_hll(VALUE._col8), max(VALUE._col9), avg(VALUE._col10), count(VALUE._col11), compute_bit_vector_hll(VALUE._col12), min(VALUE._col13), max(VALUE._col14), count(VALUE._col15), compute_bit_vector_hll(VALUE._col16)
              keys: KEY._col0 (type: string)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11, _col12, _col13, _col14, _col15, _col16, _col17
              Statistics: Num rows: 1 Data size: 528 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 'STRING' (type: string), UDFToLong(COALESCE(_col1,0)) (type: bigint), COALESCE(_col2,0) (type: double), (_col3 - _col4) (type: bigint), COALESCE(ndv_compute_bit_vector(_col5),0) (type: bigint), _col5 (type: binary), 'STRING' (type: string), UDFToLong(COALESCE(_col6,0)) (type: bigint), COALESCE(_col7,0) (type: double), (_col3 - _col8) (type: bigint), COALESCE(ndv_compute_bit_vector(_col9),0) (type: bigint), _col9 (type: binary), 'STRING' (type: string), UDFToLong(COALESCE(_col10,0)) (type: bigint), COALESCE(_col11,0) (type: double), (_col3 - _col12) (type: bigint), COALESCE(ndv_compute_bit_vector(_col13),0) (type: bigint), _col13 (type: binary), 'DECIMAL' (type: string), _col14 (type: decimal(10,2)), _col15 (type: decimal(10,2)), (_col3 - _col16) (type: bigint), COALESCE(ndv_compute_bit_vector(_col17),0) (type: bigint), _col17 (type: binary), _col0 (type: string)
                outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11, _col12, _col13, _col14, _col15, _col16, _col17, _col18, _col19, _col20, _col21, _col22, _col23, _col24
                Statistics: Num rows: 1 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  Statistics: Num rows: 1 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
  plan-c4e37931f4: |
    STAGE DEPENDENCIES:
      Stage-1 is a root stage
      Stage-0 depends on stages: Stage-1
      Stage-2 depends on stages: Stage-0, Stage-3
      Stage-3 depends on stages: Stage-1

    STAGE PLANS:
      Stage: Stage-1
        Map Reduce
          Map Operator Tree:
            TableScan
              alias: ods_sale
              filterExpr: ((dt = '2026-06-16') and grower_id is not null) (type: boolean)
              Statistics: Num rows: 2 Data size: 960 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: grower_id is not null (type: boolean)
                Statistics: Num rows: 2 Data size: 960 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: string), grower_id (type: string), kg (type: decimal(10,2))
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 2 Data size: 960 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col1 (type: string)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col1 (type: string)
                    Statistics: Num rows: 2 Data size: 960 Basic stats: COMPLETE Column stats: NONE
                    tag: 0
                    value expressions: _col0 (type: string), _col2 (type: decimal(10,2))
            TableScan
              alias: ods_grower
              filterExpr: ((dt = '2026-06-16') and id is not null) (type: boolean)
              Statistics: Num rows: 1 Data size: 552 Basic stats: COMPLETE Column stats: NONE
              GatherStats: false
              Filter Operator
                predicate: id is not null (type: boolean)
                Statistics: Num rows: 1 Data size: 552 Basic stats: COMPLETE Column stats: NONE
                Select Operator
                  expressions: id (type: string), name (type: string), county (type: string)
                  outputColumnNames: _col0, _col1, _col2
                  Statistics: Num rows: 1 Data size: 552 Basic stats: COMPLETE Column stats: NONE
                  Reduce Output Operator
                    key expressions: _col0 (type: string)
                    null sort order: z
                    sort order: +
                    Map-reduce partition columns: _col0 (type: string)
                    Statistics: Num rows: 1 Data size: 552 Basic stats: COMPLETE Column stats: NONE
                    tag: 1
                    value expressions: _col1 (type: string), _col2 (type: string)
          Path -> Alias:
            <orchard.ods_grower/dt=2026-06-16> [$hdt$_1:ods_grower]
            <orchard.ods_sale/dt=2026-06-16> [$hdt$_0:ods_sale]
          Path -> Partition:
            <orchard.ods_grower/dt=2026-06-16>
              Partition
                partition values:
                  dt 2026-06-16
                name: orchard.ods_grower
            <orchard.ods_sale/dt=2026-06-16>
              Partition
                partition values:
                  dt 2026-06-16
                name: orchard.ods_sale
          Reduce Operator Tree:
            Join Operator
              condition map:
                Inner Join 0 to 1
              keys:
                0 _col1 (type: string)
                1 _col0 (type: string)
              outputColumnNames: _col0, _col2, _col4, _col5
              Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: _col0 (type: string), _col4 (type: string), _col5 (type: string), _col2 (type: decimal(10,2))
                outputColumnNames: _col0, _col1, _col2, _col3
                Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10000
                  Static Partition Specification: dt=2026-06-16/
                  Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
                    output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
                    serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
                    name: orchard.dwd_sale
                    properties:
                      columns.types string:string:string:decimal(10,2)
                  GatherStats: true
                Select Operator
                  expressions: _col0 (type: string), _col1 (type: string), _col2 (type: string), _col3 (type: decimal(10,2)), '2026-06-16' (type: string)
                  outputColumnNames: sale_id, grower, county, kg, dt
                  Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                  Group By Operator
                    aggregations: max(length(sale_id)), avg(COALESCE(length(sale_id),0)), count(1), count(sale_id), compute_bit_vector_hll(sale_id), max(length(grower)), avg(COALESCE(length(grower),0)), count(grower), compute_bit_vector_hll(grower), max(length(county)), avg(COALESCE(length(county),0)), count(county), compute_bit_vector_hll(county), min(kg), max(kg), count(kg), compute_bit_vector_hll(kg)
                    keys: dt (type: string)
                    minReductionHashAggr: 0.99
                    mode: hash
                    outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11, _col12, _col13, _col14, _col15, _col16, _col17
                    Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                    File Output Operator
                      compressed: false
                      directory: <scratch>/-mr-10002
                      table:
                        input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                        output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                        serde: org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe
                        properties:
                          columns.types string,int,struct<count:bigint,sum:double,input:int>,bigint,bigint,binary,int,struct<count:bigint,sum:double,input:int>,bigint,binary,int,struct<count:bigint,sum:double,input:int>,bigint,binary,decimal(10,2),decimal(10,2),bigint,binary
                      GatherStats: false
      Stage: Stage-0
        Move Operator
          tables:
            partition:
              dt 2026-06-16
            replace: true
            source: <scratch>/-ext-10000
            table:
              input format: org.apache.hadoop.hive.ql.io.orc.OrcInputFormat
              output format: org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat
              serde: org.apache.hadoop.hive.ql.io.orc.OrcSerde
              name: orchard.dwd_sale
      Stage: Stage-2
        Stats Work
          Basic Stats Work:
          Column Stats Desc:
            Columns: sale_id, grower, county, kg
            Column Types: string, string, string, decimal(10,2)
            Table: orchard.dwd_sale
            Is Table Level Stats: false
      Stage: Stage-3
        Map Reduce
          Map Operator Tree:
            TableScan
              GatherStats: false
              Reduce Output Operator
                key expressions: _col0 (type: string)
                null sort order: z
                sort order: +
                Map-reduce partition columns: _col0 (type: string)
                Statistics: Num rows: 2 Data size: 1056 Basic stats: COMPLETE Column stats: NONE
                tag: -1
                value expressions: _col1 (type: int), _col2 (type: struct<count:bigint,sum:double,input:int>), _col3 (type: bigint), _col4 (type: bigint), _col5 (type: binary), _col6 (type: int), _col7 (type: struct<count:bigint,sum:double,input:int>), _col8 (type: bigint), _col9 (type: binary), _col10 (type: int), _col11 (type: struct<count:bigint,sum:double,input:int>), _col12 (type: bigint), _col13 (type: binary), _col14 (type: decimal(10,2)), _col15 (type: decimal(10,2)), _col16 (type: bigint), _col17 (type: binary)
          Execution mode: vectorized
          Path -> Alias:
            <scratch>/-mr-10002 [<scratch>/-mr-10002]
          Path -> Partition:
            <scratch>/-mr-10002
              Partition
          Reduce Operator Tree:
            Group By Operator
              aggregations: max(VALUE._col0), avg(VALUE._col1), count(VALUE._col2), count(VALUE._col3), compute_bit_vector_hll(VALUE._col4), max(VALUE._col5), avg(VALUE._col6), count(VALUE._col7), compute_bit_vector_hll(VALUE._col8), max(VALUE._col9), avg(VALUE._col10), count(VALUE._col11), compute_bit_vector_hll(VALUE._col12), min(VALUE._col13), max(VALUE._col14), count(VALUE._col15), compute_bit_vector_hll(VALUE._col16)
              keys: KEY._col0 (type: string)
              mode: mergepartial
              outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11, _col12, _col13, _col14, _col15, _col16, _col17
              Statistics: Num rows: 1 Data size: 528 Basic stats: COMPLETE Column stats: NONE
              Select Operator
                expressions: 'STRING' (type: string), UDFToLong(COALESCE(_col1,0)) (type: bigint), COALESCE(_col2,0) (type: double), (_col3 - _col4) (type: bigint), COALESCE(ndv_compute_bit_vector(_col5),0) (type: bigint), _col5 (type: binary), 'STRING' (type: string), UDFToLong(COALESCE(_col6,0)) (type: bigint), COALESCE(_col7,0) (type: double), (_col3 - _col8) (type: bigint), COALESCE(ndv_compute_bit_vector(_col9),0) (type: bigint), _col9 (type: binary), 'STRING' (type: string), UDFToLong(COALESCE(_col10,0)) (type: bigint), COALESCE(_col11,0) (type: double), (_col3 - _col12) (type: bigint), COALESCE(ndv_compute_bit_vector(_col13),0) (type: bigint), _col13 (type: binary), 'DECIMAL' (type: string), _col14 (type: decimal(10,2)), _col15 (type: decimal(10,2)), (_col3 - _col16) (type: bigint), COALESCE(ndv_compute_bit_vector(_col17),0) (type: bigint), _col17 (type: binary), _col0 (type: string)
                outputColumnNames: _col0, _col1, _col2, _col3, _col4, _col5, _col6, _col7, _col8, _col9, _col10, _col11, _col12, _col13, _col14, _col15, _col16, _col17, _col18, _col19, _col20, _col21, _col22, _col23, _col24
                Statistics: Num rows: 1 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                File Output Operator
                  compressed: false
                  directory: <scratch>/-ext-10001
                  Statistics: Num rows: 1 Data size: 528 Basic stats: COMPLETE Column stats: NONE
                  table:
                    input format: org.apache.hadoop.mapred.SequenceFileInputFormat
                    output format: org.apache.hadoop.hive.ql.io.HiveSequenceFileOutputFormat
                    serde: org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe
                    properties:
                      columns.types string:bigint:double:bigint:bigint:binary:string:bigint:double:bigint:bigint:binary:string:bigint:double:bigint:bigint:binary:string:decimal(10,2):decimal(10,2):bigint:bigint:binary:string
                  GatherStats: false
