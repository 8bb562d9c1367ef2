format: 1
about: The aggregate behind a rollup does not pass for the number of the grouping set.
releases: [3]
tables:
  - name: tb
    columns:
      - {name: s, type: string}
      - {name: id, type: int}
      - {name: v, type: int}
      - {name: k, type: bigint}
      - {name: j, type: int}
    values:
      - [null, 1, null, 7, null]
      - [null, 2, null, null, null]
      - [null, 3, 7, 4, null]
      - [ab, 4, -2, 2, 1]
      - [c, 5, 0, 5, null]
      - [b, 6, null, 5, null]
      - [null, 7, 3, null, 2]
      - [null, 8, 5, 6, 1]
      - [b, 9, null, 2, 3]
      - [c, 10, 2, 4, null]
      - [null, 11, null, 3, null]
      - [ab, 12, 2, null, 2]
      - ["", 13, 2, 4, 2]
      - [a, 14, null, 6, 1]
      - [null, 15, 2, null, null]
      - [null, 16, 8, 6, null]
      - ["", 17, 2, null, null]
      - ["", 18, 2, null, 3]
      - [null, 19, null, 6, 2]
      - [c, 20, null, null, 3]
    buckets: {count: 6, by: [k, j]}
  - name: td
    columns:
      - {name: k, type: bigint}
      - {name: j, type: int}
      - {name: id, type: int}
      - {name: s, type: string}
      - {name: v, type: bigint}
    values:
      - [4, 3, 1, c, 9, 3]
      - [3, 1, 2, c, 9, 2]
      - [null, 2, 3, a, -3, 2]
      - [2, 1, 4, ab, 6, 2]
    statistics: columns
    partitionedBy: [{name: p, type: int}]
query: |
  SELECT t1.k AS c6, sum(DISTINCT t1.id) AS c7, sum(DISTINCT t1.v) AS c8
  FROM tb t1
  FULL JOIN (
    SELECT t2.k AS c3, sum(t2.p) AS c4
    FROM td t2
    GROUP BY t2.k WITH ROLLUP
  ) t5 ON t1.k = t5.c3 AND t1.j = t5.c4
  GROUP BY t1.k
  ORDER BY c8, c7, c6 DESC
  LIMIT 1
explainOnly: true
settings:
  hive.execution.engine: tez
  hive.strict.checks.type.safety: false
