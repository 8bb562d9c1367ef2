format: 1
about: The select behind a window maps no pruned column.
releases: [2]
tables:
  - name: tb
    columns:
      - {name: j, type: int}
      - {name: v, type: bigint}
      - {name: id, type: int}
      - {name: k, type: int}
      - {name: s, type: string}
    values:
      - [2, -1, 1, 5, ab]
      - [2, null, 2, 1, b]
      - [null, null, 3, 5, c]
      - [null, 9, 4, null, ""]
      - [1, null, 5, 3, c]
      - [1, 0, 6, 5, null]
      - [2, 0, 7, 6, ab]
      - [2, 1, 8, 7, ""]
      - [2, 6, 9, 7, null]
      - [2, 1, 10, 7, c]
      - [null, -2, 11, 2, ""]
    statistics: columns
    buckets: {count: 2, by: [k, j], sortedBy: [k, j]}
  - name: td
    columns:
      - {name: id, type: int}
      - {name: v, type: int}
      - {name: s, type: string}
      - {name: k, type: smallint}
      - {name: j, type: int}
    values:
      - [1, 5, a, null, 3]
      - [2, null, c, 3, 3]
      - [3, 9, c, 7, 2]
      - [4, null, a, null, 3]
    files: 2
    skewed: {by: [k], "on": [[1]]}
query: |
  SELECT t8.c6 AS c14, t8.c7 AS c15
  FROM (
    SELECT t1.v AS c4, t1.id AS c5, t1.k AS c6, rank() OVER (PARTITION BY t1.v, t1.k ORDER BY t1.j) AS c7
    FROM tb t1 LATERAL VIEW explode(array(t1.k, 2)) t2 AS c3
  ) t8
  LEFT JOIN (
    SELECT t9.s AS c10, t9.j AS c11, t9.v AS c12
    FROM td t9
  ) t13 ON t8.c6 = t13.c11
  WHERE t13.c11 IS NULL
explainOnly: true
settings:
  hive.convert.join.bucket.mapjoin.tez: true
  hive.execution.engine: tez
  hive.strict.checks.cartesian.product: false
  hive.strict.checks.type.safety: false
