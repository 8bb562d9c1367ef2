format: 1
about: The cost-based optimiser fails at a filter on the left side in the ON of a semi join.
releases: [2]
tables:
  - name: td
    columns:
      - {name: s, type: string}
      - {name: k, type: smallint}
      - {name: j, type: int}
      - {name: v, type: int}
      - {name: id, type: int}
    values:
      - [ab, 6, 3, null, 1, 3]
      - [null, 3, null, null, 2, 1]
      - ["", 3, 1, null, 3, 1]
      - [c, null, 3, 9, 4, 2]
      - [b, 4, null, -3, 5, 2]
      - [null, null, 3, -3, 6, 2]
      - [a, 3, 1, 0, 7, 2]
      - [ab, 3, null, 6, 8, 1]
      - [a, 3, 3, 7, 9, 1]
      - [a, 3, null, null, 10, 1]
      - ["", 3, 1, 6, 11, 3]
      - [b, 2, null, 2, 12, 3]
      - [ab, null, 3, 5, 13, 3]
    statistics: basic
    partitionedBy: [{name: p, type: int}]
  - name: tl
    columns:
      - {name: j, type: int, keys: {uniform: 40}}
      - {name: s, type: string, keys: {oneOf: [a, ab, b, c], nulls: 0.1}}
      - {name: id, type: int}
      - {name: k, type: int, keys: {zipf: 200, exponent: 0.5, nulls: 0.05}}
      - {name: v, type: int, keys: {uniform: 9, nulls: 0.1}}
    rows: 1227
    files: 1
query: |
  SELECT t1.k AS c9, t1.j AS c10, count(*) AS c11
  FROM tl t1
  LEFT SEMI JOIN (
    SELECT CAST(t2.k AS int) AS c3, t2.j AS c4
    FROM td t2
    UNION ALL
    SELECT CAST(t5.k AS int) AS c6, CAST(count(t5.id) AS int) AS c7
    FROM td t5
    WHERE coalesce(t5.id, 3) >= 3
    GROUP BY t5.k
  ) t8 ON t1.k = t8.c3 AND t1.id = t8.c4 AND t8.c4 IS NOT NULL AND t1.j IN (1, 2, 1)
  WHERE t1.s IS NOT NULL
  GROUP BY t1.k, t1.j
explainOnly: true
settings:
  hive.strict.checks.cartesian.product: false
  hive.strict.checks.type.safety: false
