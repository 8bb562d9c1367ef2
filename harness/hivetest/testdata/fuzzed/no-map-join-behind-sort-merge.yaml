format: 1
about: The dummy store of a sort-merge join has no estimate, so no later side can be counted.
releases: [3]
tables:
  - name: td
    columns:
      - {name: k, type: bigint}
      - {name: j, type: int}
      - {name: s, type: string}
      - {name: v, type: int}
      - {name: id, type: int}
    values:
      - [3, 1, c, null, 1]
      - [5, 2, a, 4, 2]
      - [7, 1, a, 7, 3]
      - [2, 3, null, -3, 4]
      - [null, null, b, 1, 5]
      - [3, null, ab, 0, 6]
      - [5, 1, ab, -2, 7]
      - [6, 2, ab, 4, 8]
      - [6, 2, b, -3, 9]
      - [7, 3, null, 4, 10]
      - [6, 2, a, null, 11]
    files: 3
    skewed: {by: [k], "on": [[2]]}
  - name: tl
    columns:
      - {name: s, type: string, keys: {oneOf: [a, ab, b, c], nulls: 0.1}}
      - {name: j, type: int, keys: {uniform: 40}}
      - {name: v, type: int, keys: {uniform: 9, nulls: 0.1}}
      - {name: k, type: int, keys: {zipf: 200, exponent: 0.5, nulls: 0.05}}
      - {name: id, type: int}
    rows: 1188
    files: 1
query: |
  WITH shared AS (
    SELECT t4.c3 AS c5, t4.c2 AS c6
    FROM (
      SELECT t1.k AS c2, count(t1.v) AS c3
      FROM tl t1
      GROUP BY t1.k
      HAVING max(t1.v) < 2
    ) t4
  )
  SELECT t8.c6 AS c12, t7.c5 AS c13, t7.c6 AS c14, rank() OVER (PARTITION BY t8.c6 ORDER BY t8.c5 DESC) AS c15, sum(t8.c6) OVER (PARTITION BY t7.c6) AS c16
  FROM shared t7
  LEFT JOIN shared t8 ON t7.c6 = t8.c6
  JOIN (
    SELECT count(t9.k) AS c10
    FROM td t9
  ) t11 ON t7.c6 = t11.c10 AND t11.c10 IS NOT NULL
  WHERE t8.c6 NOT BETWEEN 0 AND 4
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 15347
  hive.execution.engine: tez
  hive.strict.checks.type.safety: false
  mapreduce.job.reduces: 2
