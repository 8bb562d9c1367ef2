format: 1
about: A common table expression is planned after the subqueries of its block.
releases: [2]
tables:
  - name: tl
    columns:
      - {name: k, type: int, keys: {zipf: 200, exponent: 0.5, nulls: 0.05}}
      - {name: s, type: string, keys: {oneOf: [a, ab, b, c], nulls: 0.1}}
      - {name: id, type: int}
      - {name: v, type: int, keys: {uniform: 9, nulls: 0.1}}
      - {name: j, type: int, keys: {uniform: 40}}
    rows: 1235
    files: 2
query: |
  WITH shared AS (
    SELECT t1.id AS c2, t1.s AS c3, t1.k AS c4, t1.j AS c5
    FROM tl t1
    WHERE t1.id < 1
    DISTRIBUTE BY c4 SORT BY c3
  )
  SELECT CASE WHEN t6.c5 <> t10.c9 THEN t6.c5 ELSE 3 END AS c11, CASE WHEN t6.c3 < '' THEN t10.c9 ELSE 2 END AS c12
  FROM shared t6
  JOIN (
    SELECT DISTINCT t8.c4 AS c9
    FROM shared t7
    LEFT JOIN shared t8 ON t7.c4 = t8.c4 AND t7.c5 = t8.c5
  ) t10 ON t6.c4 = t10.c9
  ORDER BY c11, c12
  LIMIT 3
explainOnly: true
settings:
  hive.auto.convert.join: false
  hive.strict.checks.cartesian.product: false
  hive.strict.checks.type.safety: false
