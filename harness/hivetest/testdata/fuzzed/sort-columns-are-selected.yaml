format: 1
about: The cost-based optimiser selects the sort columns of a table, so the second bucket column is not lost.
releases: [2]
tables:
  - name: tc
    columns:
      - {name: id, type: int}
      - {name: k, type: int}
      - {name: j, type: int}
      - {name: s, type: string}
      - {name: v, type: int}
    values:
      - [1, 7, 3, c, 2]
      - [2, 5, 1, "", 5]
      - [3, 5, 1, "", 3]
      - [4, 2, 1, c, 4]
      - [5, 7, 3, b, 7]
      - [6, 3, 3, ab, -1]
      - [7, 2, 1, b, 1]
      - [8, 3, 2, "", 9]
      - [9, 2, 2, a, -1]
      - [10, 3, 1, a, 8]
      - [11, 2, 2, "", 9]
      - [12, 6, 2, a, 8]
      - [13, 7, 1, a, -1]
      - [14, 2, 3, ab, -2]
      - [15, 2, 2, b, 6]
      - [16, 7, 2, c, 6]
      - [17, 4, 2, b, 0]
      - [18, 2, 1, b, 6]
    format: orc
    buckets: {count: 4, by: [k, j], sortedBy: [k, j]}
query: |
  SELECT t1.k AS c3, count(*) AS c4
  FROM tc t1
  JOIN tc t2 ON t1.k = t2.k
  WHERE t1.id > 3
  GROUP BY t1.k
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 607
  hive.convert.join.bucket.mapjoin.tez: true
  hive.execution.engine: tez
  hive.strict.checks.cartesian.product: false
  hive.strict.checks.type.safety: false
