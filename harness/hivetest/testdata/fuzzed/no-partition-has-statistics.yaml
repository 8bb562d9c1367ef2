format: 1
about: A table with no partition left needs no column statistics, so the cost-based optimiser succeeds.
releases: [1]
tables:
  - name: ta
    columns:
      - {name: k, type: string}
      - {name: j, type: int}
      - {name: s, type: string}
      - {name: id, type: int}
      - {name: v, type: double}
    values:
      - [2, 3, ab, 1, 4, 3]
      - [2, 1, b, 2, null, 3]
      - [2, null, a, 3, 1, 1]
      - [7, 2, b, 4, -2, 2]
      - [2, 3, null, 5, 0, 2]
      - [6, 1, a, 6, -3, 1]
      - [6, 3, "", 7, 1, 2]
      - [7, 3, ab, 8, 9, 3]
      - [6, 2, b, 9, 4, 1]
      - [2, 3, b, 10, -3, 1]
      - [4, 1, null, 11, 7, 3]
      - [null, 3, null, 12, -2, 1]
      - [null, 1, ab, 13, 0, 2]
      - [2, 2, b, 14, -2, 3]
      - [4, 2, c, 15, -3, 1]
      - [null, 2, ab, 16, -1, 1]
      - [2, 3, a, 17, 1, 1]
      - [2, 2, c, 18, 5, 3]
      - [2, 2, "", 19, null, 3]
      - [3, 3, a, 20, 4, 1]
    partitionedBy: [{name: p, type: int}]
    buckets: {count: 3, by: [k, j]}
  - name: td
    columns:
      - {name: k, type: bigint}
      - {name: id, type: int}
      - {name: v, type: 'decimal(7,2)'}
      - {name: j, type: int}
      - {name: s, type: string}
    values:
      - [1, 1, 1, 1, "", 2]
      - [5, 2, 9, 2, b, 2]
      - [4, 3, null, 2, b, 3]
      - [2, 4, null, 1, a, 2]
      - [6, 5, null, 1, "", 1]
      - [1, 6, 4, 2, null, 2]
      - [6, 7, -3, 2, null, 2]
      - [null, 8, -2, null, null, 3]
      - [null, 9, 1, 1, "", 3]
      - [4, 10, null, 2, "", 1]
      - [7, 11, 0, 2, null, 3]
      - [4, 12, 1, null, b, 1]
      - [6, 13, 4, null, b, 2]
      - [6, 14, 7, 1, ab, 2]
      - [4, 15, 4, 1, "", 1]
      - [5, 16, 3, 3, a, 2]
      - [2, 17, 8, null, c, 3]
      - [6, 18, 6, 2, "", 1]
      - [4, 19, null, 2, c, 2]
      - [null, 20, 3, null, "", 2]
    format: parquet
    partitionedBy: [{name: p, type: int}]
query: |
  WITH shared AS (
    SELECT count(*) AS c2, count(*) AS c3, count(*) AS c4
    FROM td t1
  )
  SELECT CAST(t5.k AS int) AS c7, CAST(count(t6.c2) AS int) AS c8
  FROM ta t5
  JOIN shared t6 ON t5.k = t6.c4 AND t5.v = t6.c3
  WHERE t5.p NOT BETWEEN 0 AND 6
  GROUP BY t5.k
  UNION ALL
  SELECT CAST(t9.c3 AS int) AS c11, CAST(t10.c4 AS int) AS c12
  FROM shared t9
  LEFT JOIN shared t10 ON t9.c2 = t10.c4
explainOnly: true
