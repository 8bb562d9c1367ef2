format: 1
about: A bucket map join behind several shuffles gets the edge of one that reads a table.
releases: [1]
tables:
  - name: tc
    columns:
      - {name: j, type: int}
      - {name: s, type: string}
      - {name: id, type: int}
      - {name: v, type: double}
      - {name: k, type: bigint}
    values:
      - [2, ab, 1, 9, 3]
      - [3, "", 2, -2, 3]
      - [3, b, 3, 6, 3]
      - [2, ab, 4, -3, 4]
      - [1, a, 5, 2, 2]
      - [3, "", 6, 3, 3]
      - [3, ab, 7, -3, 1]
      - [2, "", 8, 0, 1]
      - [2, "", 9, 7, 3]
      - [1, c, 10, 0, 1]
      - [1, ab, 11, 7, 3]
      - [1, "", 12, 4, 3]
      - [1, "", 13, 8, 3]
      - [3, b, 14, 9, 0]
      - [2, ab, 15, -1, 3]
      - [2, "", 16, 9, 6]
    statistics: columns
    buckets: {count: 4, by: [k, j], sortedBy: [k, j]}
query: |
  WITH shared AS (
    SELECT t1.id AS c2, t1.k AS c3, dense_rank() OVER (PARTITION BY t1.j ORDER BY t1.id) AS c4
    FROM tc t1
    WHERE t1.k >= 1
    ORDER BY c3 DESC, c2, c4
    LIMIT 10
  )
  SELECT count(t14.c13) AS c15, sum(t14.c11) AS c16, sum(DISTINCT t9.c8) AS c17
  FROM (
    SELECT t5.c4 AS c6, t5.c3 AS c7, t5.c2 AS c8
    FROM shared t5
    ORDER BY c7, c6, c8
    LIMIT 1
  ) t9
  RIGHT JOIN (
    SELECT t10.c4 AS c11, t10.c2 AS c12, t10.c3 AS c13
    FROM shared t10
    WHERE (t10.c4 <> 1 OR t10.c2 <> 1)
  ) t14 ON t9.c7 = t14.c13
  WHERE t14.c13 < 1
explainOnly: true
settings:
  hive.convert.join.bucket.mapjoin.tez: true
  hive.execution.engine: tez
