format: 1
about: A select still maps a pruned column that came last.
releases: [3]
tables:
  - name: ta
    columns:
      - {name: s, type: string}
      - {name: j, type: int}
      - {name: k, type: 'decimal(7,2)'}
      - {name: v, type: bigint}
      - {name: id, type: int}
    values:
      - [ab, 3, 6, 5, 1]
      - [a, 2, null, 4, 2]
      - [ab, 1, null, 2, 3]
      - [a, null, 7, -1, 4]
      - [b, 1, 7, null, 5]
      - ["", 1, 5, null, 6]
      - [a, 1, null, 7, 7]
      - [b, 2, 2, -3, 8]
      - [a, 1, 2, -1, 9]
      - ["", 2, 6, 9, 10]
      - [ab, 3, 2, 0, 11]
      - [b, 3, 5, 2, 12]
      - [b, 3, 4, 8, 13]
      - [b, 1, null, -1, 14]
      - [null, 3, 1, 5, 15]
    format: orc
    files: 2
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
query: |
  SELECT t9.c7 AS c10, max(t1.id) AS c11, count(t1.j) AS c12
  FROM td t1
  JOIN (
    SELECT t2.k AS c3, coalesce(t2.j, 3) AS c4
    FROM ta t2
    ORDER BY c4 DESC, c3
    LIMIT 5
  ) t5 ON t1.k = t5.c3 AND t1.s >= 'b' AND t5.c4 < 3
  LEFT JOIN (
    SELECT count(t6.k) AS c7, count(*) AS c8
    FROM ta t6
  ) t9 ON t5.c3 = t9.c8 AND t9.c7 >= 2 AND coalesce(t1.k, 2) = 1
  GROUP BY t9.c7
  HAVING count(t1.s) IS NULL
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 67
  hive.execution.engine: tez
  hive.merge.nway.joins: false
  hive.strict.checks.type.safety: false
  mapreduce.job.reduces: 2
