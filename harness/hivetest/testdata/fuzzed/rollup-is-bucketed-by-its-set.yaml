format: 1
about: The number of the grouping set counts as a bucket column.
releases: [4]
tables:
  - name: ta
    columns:
      - {name: id, type: int}
      - {name: s, type: string}
      - {name: v, type: double}
      - {name: j, type: int}
      - {name: k, type: double}
    values:
      - [1, "", 3, 3, 2, 2]
      - [2, b, 5, 3, 1, 1]
      - [3, "", null, 1, 1, 2]
      - [4, c, 6, null, 2, 2]
      - [5, ab, -3, 2, 3, 1]
      - [6, null, null, 2, 7, 2]
      - [7, "", -1, null, 3, 3]
      - [8, null, 1, 1, null, 2]
      - [9, "", 6, 3, 5, 3]
      - [10, null, 5, 2, null, 2]
      - [11, b, -1, null, null, 2]
    format: orc
    partitionedBy: [{name: p, type: int}]
  - name: tb
    columns:
      - {name: k, type: bigint}
      - {name: v, type: 'decimal(7,2)'}
      - {name: id, type: int}
      - {name: j, type: int}
      - {name: s, type: string}
    values:
      - [3, 0, 1, null, b]
      - [5, -3, 2, 1, null]
      - [null, null, 3, 1, b]
      - [null, 7, 4, null, ab]
      - [6, null, 5, 3, a]
      - [1, 1, 6, null, b]
      - [1, -2, 7, null, ab]
      - [7, 6, 8, null, null]
      - [5, 9, 9, 2, null]
      - [6, null, 10, 2, b]
      - [4, null, 11, null, ab]
    format: orc
    buckets: {count: 2, by: [k], sortedBy: [k]}
query: |
  SELECT t5.k AS c6, t4.c2 AS c7, count(t5.k) AS c8, count(*) AS c9
  FROM (
    SELECT t1.j AS c2, min(t1.s) AS c3
    FROM ta t1
    WHERE t1.v < 4
    GROUP BY t1.j WITH ROLLUP
  ) t4
  LEFT JOIN tb t5 ON t4.c2 = t5.j
  GROUP BY t5.k, t4.c2
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 6007
  hive.disable.unsafe.external.table.operations: false
  hive.execution.engine: tez
  hive.stats.fetch.column.stats: false
  hive.strict.checks.type.safety: false
