format: 1
about: Six distinct keys are stored as five.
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
query: |
  SELECT count(*) AS c3
  FROM tb t1
  LEFT JOIN tb t2 ON t1.k = t2.k
  WHERE t2.k IS NULL
  ORDER BY c3 DESC
  LIMIT 1
explainOnly: true
settings:
  hive.auto.convert.join.hashtable.max.entries: 5
  hive.execution.engine: tez
  hive.stats.fetch.column.stats: true
  hive.strict.checks.cartesian.product: false
  hive.strict.checks.type.safety: false
