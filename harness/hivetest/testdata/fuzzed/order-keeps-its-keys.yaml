format: 1
about: The select behind an ORDER BY still maps a key that was pruned, so the rows do not count as sorted by the others.
releases: [1]
tables:
  - name: tc
    columns:
      - {name: id, type: int}
      - {name: j, type: int}
      - {name: v, type: int}
      - {name: s, type: string}
      - {name: k, type: int}
    values:
      - [1, 1, 7, ab, 7, 2]
      - [2, 1, 1, a, 7, 3]
      - [3, 3, 4, "", 7, 1]
      - [4, 1, 9, ab, 6, 3]
      - [5, 1, 9, c, 2, 3]
      - [6, 2, 2, c, 5, 1]
      - [7, 1, 4, b, 4, 2]
      - [8, 3, -1, c, 2, 1]
      - [9, 1, 7, "", 7, 2]
      - [10, 2, 3, a, 3, 1]
      - [11, 1, 1, a, 2, 2]
      - [12, 2, 8, c, 6, 2]
      - [13, 2, -1, a, 2, 3]
    statistics: basic
    partitionedBy: [{name: p, type: int}]
    buckets: {count: 2, by: [k], sortedBy: [k]}
query: |
  WITH shared AS (
    SELECT t1.p AS c2, t1.j AS c3, t1.s AS c4
    FROM tc t1
    WHERE t1.k <> 3
    ORDER BY c4, c3, c2
  )
  SELECT DISTINCT t10.c2 AS c11, t9.c2 AS c12
  FROM shared t9
  JOIN shared t10 ON t9.c3 = t10.c3 AND t9.c2 = t10.c2 AND t9.c2 IS NOT NULL AND t10.c2 >= 2
  WHERE (t10.c2 <= 2 OR t9.c3 >= 1)
  ORDER BY c12, c11
  LIMIT 3
explainOnly: true
settings:
  hive.auto.convert.join: false
  hive.auto.convert.sortmerge.join: true
  hive.execution.engine: tez
