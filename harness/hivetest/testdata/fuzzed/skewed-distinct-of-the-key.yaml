format: 1
about: A skewed DISTINCT aggregate of the group's key is spread by that key once.
releases: [2]
tables:
  - name: td
    columns:
      - {name: v, type: bigint}
      - {name: j, type: int}
      - {name: id, type: int}
      - {name: s, type: string}
      - {name: k, type: int}
    values:
      - [7, 1, 1, b, 7]
      - [8, 2, 2, "", 4]
      - [null, 3, 3, b, 5]
      - [-1, 2, 4, a, 5]
      - [null, 3, 5, c, 3]
      - [null, 1, 6, b, 5]
      - [6, 1, 7, c, 4]
      - [-3, 1, 8, null, 2]
      - [-2, 3, 9, ab, null]
      - [9, null, 10, a, null]
      - [null, 1, 11, ab, 3]
      - [9, null, 12, ab, 3]
      - [-2, 2, 13, b, null]
      - [9, 3, 14, c, null]
      - [3, 3, 15, "", 3]
    buckets: {count: 2, by: [k, j], sortedBy: [k, j]}
query: |
  SELECT t7.c3 AS c9, sum(DISTINCT t7.c3) AS c10
  FROM (
    SELECT t1.k AS c2, t1.k AS c3
    FROM td t1
    UNION ALL
    SELECT t4.j AS c5, CAST(sum(t4.k) AS int) AS c6
    FROM td t4
    GROUP BY t4.j
  ) t7
  LEFT SEMI JOIN td t8 ON t7.c3 = t8.k AND t7.c3 <> 4 AND t8.s > 'ab'
  GROUP BY t7.c3
explainOnly: true
settings:
  hive.auto.convert.join: false
  hive.auto.convert.join.noconditionaltask: false
  hive.groupby.skewindata: true
  hive.map.aggr: false
  hive.map.groupby.sorted: false
  hive.strict.checks.cartesian.product: false
  hive.strict.checks.type.safety: false
