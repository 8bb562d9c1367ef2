format: 1
about: The choice of a sort-merge join's big side meets the scan of a lateral view twice.
releases: [2]
tables:
  - name: tc
    columns:
      - {name: id, type: int}
      - {name: j, type: int}
      - {name: s, type: string}
      - {name: v, type: 'decimal(7,2)'}
      - {name: k, type: int}
    values:
      - [1, 3, b, -3, 3]
      - [2, 1, a, 0, 7]
      - [3, 3, b, 0, 3]
      - [4, 1, c, 1, 3]
      - [5, 3, ab, -1, 3]
      - [6, 3, a, 3, 3]
      - [7, 2, ab, 3, 3]
      - [8, 3, ab, 0, 4]
      - [9, 1, b, 6, 5]
      - [10, 2, "", -3, 3]
      - [11, 2, b, -3, 5]
      - [12, 1, c, 8, 4]
      - [13, 2, b, 2, 3]
      - [14, 3, ab, -3, 2]
    format: orc
    buckets: {count: 4, by: [k, j], sortedBy: [k, j]}
  - name: te
    columns:
      - {name: j, type: int}
      - {name: v, type: bigint}
      - {name: s, type: string}
      - {name: id, type: int}
      - {name: k, type: int}
    format: orc
    statistics: basic
query: |
  SELECT t12.c8 AS c14, t6.c4 AS c15, dense_rank() OVER (PARTITION BY t13.k ORDER BY t13.j) AS c16
  FROM (
    SELECT DISTINCT t1.k AS c4, t1.j AS c5
    FROM te t1 LATERAL VIEW explode(array(t1.j, 2)) t2 AS c3
    WHERE t1.v IS NOT NULL
  ) t6
  JOIN (
    SELECT t7.k AS c8, t7.j AS c9, sum(DISTINCT t7.id) AS c10, sum(t7.j) AS c11
    FROM tc t7
    GROUP BY t7.k, t7.j
  ) t12 ON t6.c4 = t12.c8 AND t6.c5 = t12.c9
  FULL JOIN te t13 ON t12.c8 = t13.k
explainOnly: true
settings:
  hive.auto.convert.join: false
  hive.auto.convert.sortmerge.join: true
  hive.execution.engine: tez
  hive.strict.checks.cartesian.product: false
  hive.strict.checks.type.safety: false
