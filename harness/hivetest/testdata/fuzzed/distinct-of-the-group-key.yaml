format: 1
about: The argument of a DISTINCT aggregate is not a second key if it is the group's.
releases: [3]
tables:
  - name: tl
    columns:
      - {name: k, type: int, keys: {zipf: 200, exponent: 0.5, nulls: 0.05}}
      - {name: v, type: int, keys: {uniform: 9, nulls: 0.1}}
      - {name: id, type: int}
      - {name: s, type: string, keys: {oneOf: [a, ab, b, c], nulls: 0.1}}
      - {name: j, type: int, keys: {uniform: 40}}
    rows: 1292
    files: 1
query: |
  SELECT t4.c2 AS c5, count(DISTINCT t4.c2) AS c6, count(*) AS c7
  FROM (
    SELECT t1.k AS c2, sum(DISTINCT t1.v) AS c3
    FROM tl t1
    GROUP BY t1.k
  ) t4
  WHERE t4.c3 IN (4, 1, 4)
  GROUP BY t4.c2
explainOnly: true
settings:
  hive.strict.checks.type.safety: false
