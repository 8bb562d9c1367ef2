format: 1
about: A filter takes distinct values from every column.
releases: [3]
tables:
  - name: td
    columns:
      - {name: v, type: 'decimal(7,2)'}
      - {name: s, type: string}
      - {name: k, type: 'decimal(7,2)'}
      - {name: id, type: int}
      - {name: j, type: int}
    values:
      - [9, b, 1, 1, null]
      - [7, b, 1, 2, null]
      - [null, c, 1, 3, null]
      - [5, "", null, 4, 1]
      - [7, null, 5, 5, 3]
      - [-3, a, 4, 6, 2]
      - [null, ab, 1, 7, 3]
      - [-3, "", 1, 8, 2]
      - [null, a, 6, 9, null]
      - [8, a, null, 10, 1]
      - [8, null, null, 11, 1]
      - [0, ab, 1, 12, 3]
      - [null, null, null, 13, 2]
      - [-1, c, 4, 14, 1]
    format: parquet
    statistics: columns
    skewed: {by: [k], "on": [[1]]}
  - name: tl
    columns:
      - {name: v, type: int, keys: {uniform: 9, nulls: 0.1}}
      - {name: s, type: string, keys: {oneOf: [a, ab, b, c], nulls: 0.1}}
      - {name: id, type: int}
      - {name: j, type: int, keys: {uniform: 40}}
      - {name: k, type: int, keys: {zipf: 200, exponent: 0.5, nulls: 0.05}}
    rows: 1339
    files: 1
query: |
  SELECT t5.j AS c7, t4.c3 AS c8, t4.c2 AS c9
  FROM (
    SELECT t1.k AS c2, coalesce(t1.v, 1) AS c3
    FROM tl t1
  ) t4
  FULL JOIN td t5 ON t4.c2 = t5.k
  WHERE t5.k < (SELECT count(t6.k) FROM td t6 WHERE t6.k = t4.c2)
explainOnly: true
settings:
  hive.auto.convert.join.hashtable.max.entries: 3
  hive.auto.convert.join.noconditionaltask.size: 17930
  hive.execution.engine: tez
  hive.stats.fetch.column.stats: true
  hive.strict.checks.type.safety: false
