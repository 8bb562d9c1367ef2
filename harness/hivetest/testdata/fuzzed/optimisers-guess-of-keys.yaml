format: 1
about: Distinct keys are made up from the rows that the cost-based optimiser guessed.
releases: [3]
tables:
  - name: ta
    columns:
      - {name: k, type: bigint}
      - {name: s, type: string}
      - {name: j, type: int}
      - {name: v, type: int}
      - {name: id, type: int}
    values:
      - [0, c, 2, 7, 1]
      - [3, ab, 2, 1, 2]
      - [6, "", 3, 0, 3]
      - [1, "", 3, 9, 4]
      - [0, ab, 3, 0, 5]
    files: 2
    statistics: basic
    skewed: {by: [k], "on": [[1]]}
  - name: tb
    columns:
      - {name: j, type: int}
      - {name: k, type: bigint}
      - {name: id, type: int}
      - {name: v, type: double}
      - {name: s, type: string}
    values:
      - [3, 2, 1, 7, "", 1]
      - [3, 2, 2, 3, c, 3]
      - [3, 5, 3, -3, "", 2]
      - [3, 2, 4, 3, b, 1]
      - [2, 7, 5, 9, a, 3]
      - [1, 2, 6, null, b, 2]
      - [2, 4, 7, null, a, 1]
      - [2, 5, 8, -3, a, 2]
      - [2, 2, 9, 3, ab, 1]
      - [null, 2, 10, -2, "", 3]
      - [2, null, 11, null, null, 1]
      - [1, 2, 12, 3, c, 3]
      - [1, null, 13, -1, b, 3]
      - [1, null, 14, 9, b, 1]
      - [1, 2, 15, 6, ab, 3]
      - [1, 2, 16, 2, ab, 2]
      - [1, 1, 17, -2, "", 1]
      - [3, 5, 18, 8, b, 2]
      - [2, 2, 19, 5, b, 1]
    partitionedBy: [{name: p, type: string}]
    buckets: {count: 4, by: [k, j], sortedBy: [k, j]}
  - name: tc
    columns:
      - {name: j, type: int}
      - {name: id, type: int}
      - {name: v, type: int}
      - {name: k, type: int}
      - {name: s, type: string}
    values:
      - [1, 1, -1, 6, ab]
      - [3, 2, 1, 2, b]
      - [2, 3, 4, 5, c]
      - [1, 4, 2, 2, ""]
      - [2, 5, 8, 7, b]
      - [3, 6, 1, 7, null]
      - [1, 7, 3, 2, ab]
      - [1, 8, -2, 4, null]
      - [null, 9, null, 5, ""]
      - [2, 10, 7, 3, ""]
      - [3, 11, 1, 2, a]
      - [3, 12, 4, 3, ab]
      - [null, 13, -2, 4, b]
      - [2, 14, -1, 3, ab]
      - [1, 15, 8, 4, ab]
      - [null, 16, 3, 6, null]
      - [2, 17, 0, 3, c]
      - [2, 18, null, 5, a]
      - [1, 19, 7, 7, ""]
    format: parquet
  - name: td
    columns:
      - {name: k, type: smallint}
      - {name: v, type: bigint}
      - {name: id, type: int}
      - {name: s, type: string}
      - {name: j, type: int}
    values:
      - [6, 2, 1, a, 1]
      - [1, 7, 2, c, 2]
      - [3, 7, 3, "", 1]
      - [7, 6, 4, b, 1]
      - [5, -3, 5, c, 1]
      - [7, -1, 6, b, 3]
    statistics: columns
    buckets: {count: 2, by: [k, j], sortedBy: [k, j]}
query: |
  SELECT t8.p AS c10, t8.k AS c11, sum(DISTINCT t1.k) AS c12, count(*) AS c13
  FROM ta t1
  LEFT SEMI JOIN tc t2 ON t1.k = t2.k AND t1.id < t2.id
  CROSS JOIN (
    SELECT t3.k AS c4, t3.j AS c5, rank() OVER (ORDER BY t3.id) AS c6
    FROM td t3
  ) t7
  LEFT JOIN tb t8 ON t1.k = t8.k
  WHERE t1.k IN (SELECT t9.k FROM tc t9)
  GROUP BY t8.p, t8.k
explainOnly: true
settings:
  hive.auto.convert.join.hashtable.max.entries: 1
  hive.execution.engine: tez
  hive.stats.fetch.column.stats: true
  hive.strict.checks.type.safety: false
