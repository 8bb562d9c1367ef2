about: The plan does not tell where a join's columns come from. Only the one that is its key counts as bucketed.
releases: [1, 2]
tables:
  - {name: a, rows: 400, columns: [k int, j int], buckets: {count: 2, by: [k]}, statistics: basic}
  - {name: b, rows: 200, columns: [k int, j int], statistics: basic}
  - {name: c, rows: 4, columns: [k int, j int], buckets: {count: 2, by: [k]}, statistics: basic}
queries:
  - {name: on-the-key, sql: "SELECT x.j FROM (SELECT a.k, b.j FROM a FULL JOIN b ON a.k = b.k) x LEFT JOIN c ON x.k = c.k"}
  - {name: on-a-value, sql: "SELECT x.k FROM (SELECT a.k, b.j FROM a FULL JOIN b ON a.k = b.k) x LEFT JOIN c ON x.j = c.k"}
explainOnly: true
settings:
  hive.execution.engine: tez
  hive.convert.join.bucket.mapjoin.tez: true
