format: 1
about: A filter that is dropped later adds its rows to a side, and so makes it the big one.
releases: [2]
tables:
  - name: tb
    columns:
      - {name: j, type: int}
      - {name: v, type: bigint}
      - {name: id, type: int}
      - {name: s, type: string}
      - {name: k, type: string}
    values:
      - [null, -3, 1, c, 2]
      - [3, 4, 2, "", 1]
      - [2, 1, 3, ab, 2]
      - [1, 3, 4, a, 2]
      - [2, -1, 5, a, 2]
      - [null, 8, 6, a, 4]
    format: parquet
    statistics: basic
    buckets: {count: 3, by: [k]}
  - name: tl
    columns:
      - {name: k, type: int, keys: {zipf: 200, exponent: 0.5, nulls: 0.05}}
      - {name: id, type: int}
      - {name: v, type: int, keys: {uniform: 9, nulls: 0.1}}
      - {name: s, type: string, keys: {oneOf: [a, ab, b, c], nulls: 0.1}}
      - {name: j, type: int, keys: {uniform: 40}}
    rows: 1348
    files: 2
query: |
  SELECT t8.c7 AS c9, CASE WHEN t1.id = 2 THEN t1.id ELSE 3 END AS c10, t1.k AS c11
  FROM tl t1
  CROSS JOIN (
    SELECT DISTINCT t6.c4 AS c7
    FROM (
      SELECT t2.k AS c4, sum(DISTINCT t2.id) AS c5
      FROM tb t2
      WHERE EXISTS (SELECT 1 FROM tb t3 WHERE t3.k = t2.k)
      GROUP BY t2.k
      ORDER BY c4, c5 DESC
    ) t6
    ORDER BY c7 DESC
    LIMIT 1
  ) t8
explainOnly: true
settings:
  hive.execution.engine: tez
  hive.groupby.skewindata: true
  hive.strict.checks.cartesian.product: false
  hive.strict.checks.type.safety: false
