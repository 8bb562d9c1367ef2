format: 1
about: A column that a semi join's ON mentions twice goes by the second name.
releases: [3]
tables:
  - name: tc
    columns:
      - {name: k, type: 'decimal(7,2)'}
      - {name: v, type: int}
      - {name: j, type: int}
      - {name: id, type: int}
      - {name: s, type: string}
    values:
      - [3, 9, 2, 1, ""]
      - [3, 1, 2, 2, ab]
      - [4, null, 1, 3, c]
      - [1, 3, 2, 4, b]
      - [3, -1, 3, 5, null]
      - [3, -1, 2, 6, null]
      - [3, 6, 2, 7, a]
      - [4, 4, 2, 8, null]
      - [0, null, 2, 9, c]
      - [1, null, null, 10, c]
      - [null, -3, 1, 11, null]
      - [1, -1, 2, 12, null]
      - [4, 9, 1, 13, c]
      - [3, -1, 3, 14, a]
      - [null, -1, 2, 15, b]
      - [3, 7, 2, 16, b]
      - [3, 9, 2, 17, ab]
      - [5, -1, null, 18, a]
      - [3, 2, 3, 19, ""]
      - [3, -3, 2, 20, ab]
    format: orc
    files: 2
    statistics: columns
  - name: td
    columns:
      - {name: s, type: string}
      - {name: v, type: int}
      - {name: j, type: int}
      - {name: k, type: int}
      - {name: id, type: int}
    values:
      - ["", 2, 1, 3, 1, 3]
      - [b, 7, null, 2, 2, 3]
      - [ab, 5, 1, null, 3, 3]
      - ["", 0, null, 4, 4, 1]
      - [null, 2, 3, null, 5, 1]
      - [b, 8, 1, 7, 6, 2]
      - [null, 2, 2, 4, 7, 1]
      - [a, -1, 3, 6, 8, 1]
      - [ab, 7, 2, 6, 9, 2]
      - [ab, -2, 2, 2, 10, 1]
      - [b, -1, 1, 5, 11, 2]
      - [a, 0, 3, null, 12, 3]
      - [ab, -3, 2, null, 13, 1]
      - [null, 0, 3, 2, 14, 1]
      - [b, 3, 2, 4, 15, 1]
      - [ab, -3, 2, 2, 16, 3]
      - ["", null, 1, null, 17, 2]
      - ["", null, 3, 5, 18, 2]
      - [a, -2, 3, 4, 19, 2]
    format: orc
    partitionedBy: [{name: p, type: int}]
query: |
  SELECT t1.s AS c14, t1.j AS c15, t1.k + 1 AS c16, coalesce(t12.c9, 4) AS c17
  FROM tc t1
  CROSS JOIN (
    SELECT t8.c6 + 1 AS c9, t2.k AS c10, t2.id AS c11
    FROM tc t2
    CROSS JOIN (
      SELECT t3.id AS c4, t3.s AS c5, t3.k AS c6, CASE WHEN t3.j BETWEEN 0 AND 3 THEN t3.j ELSE NULL END AS c7
      FROM tc t3
      WHERE t3.j <> 2
      ORDER BY c7, c5, c4, c6
      LIMIT 1
    ) t8
  ) t12
  LEFT SEMI JOIN td t13 ON t1.k <=> t13.k AND t12.c9 IN (3, 3, 3) AND t13.k > 2
  WHERE t1.id >= 2
explainOnly: true
settings:
  hive.execution.engine: tez
  hive.strict.checks.type.safety: false
