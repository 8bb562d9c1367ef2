format: 1
about: The select in the place of a dropped shuffle has no estimate, so no later side can be counted.
releases: [4]
tables:
  - name: tc
    columns:
      - {name: s, type: string}
      - {name: id, type: int}
      - {name: k, type: int}
      - {name: j, type: int}
      - {name: v, type: int}
    values:
      - [null, 1, 7, 1, 2, 1]
      - [a, 2, null, 2, null, 1]
      - [b, 3, 7, 3, 7, 3]
      - ["", 4, 2, 1, -2, 2]
      - [a, 5, 7, 1, -2, 1]
      - ["", 6, 6, 1, null, 2]
      - [null, 7, 6, 3, 2, 2]
      - ["", 8, 3, null, 5, 2]
      - [ab, 9, 2, 1, 7, 1]
    partitionedBy: [{name: p, type: string}]
    skewed: {by: [k], "on": [[3]]}
  - name: td
    columns:
      - {name: s, type: string}
      - {name: k, type: int}
      - {name: v, type: int}
      - {name: j, type: int}
      - {name: id, type: int}
    values:
      - [ab, 2, 0, 3, 1]
      - [ab, 2, 3, 2, 2]
      - ["", 0, 0, 2, 3]
      - [ab, 6, null, 1, 4]
      - [b, 2, 7, 3, 5]
      - [ab, 1, 3, 3, 6]
      - [a, 5, 7, null, 7]
      - ["", 6, 8, 1, 8]
      - [b, 6, 4, 1, 9]
    format: parquet
    buckets: {count: 2, by: [j, k], sortedBy: [j, k]}
setup: |
  SET hive.enforce.sorting=true;
  SET hive.enforce.bucketing=true;
  INSERT INTO TABLE td SELECT * FROM td WHERE id % 2 = 1;
query: |
  WITH shared AS (
    SELECT t4.c3 AS c5, sum(t4.c2) AS c6, count(*) AS c7
    FROM (
      SELECT DISTINCT t1.k AS c2, t1.p AS c3
      FROM tc t1
      WHERE t1.j IS NOT NULL
      DISTRIBUTE BY c2 SORT BY c2
    ) t4
    GROUP BY t4.c3
  )
  SELECT t22.c21 AS c28, t16.c6 AS c29, t15.c9 AS c30, t22.c20 AS c31, t16.c5 AS c32
  FROM (
    SELECT CAST(t8.c5 AS int) AS c9, CAST(CASE WHEN coalesce(t8.c5, '4') >= '4' THEN t8.c6 ELSE 1 END AS int) AS c10
    FROM shared t8
    WHERE t8.c7 NOT IN (1, 4, 2)
    UNION ALL
    SELECT t11.k AS c13, CAST(t12.c5 AS int) AS c14
    FROM td t11
    JOIN shared t12 ON t11.j = t12.c5 AND t12.c5 >= '4'
  ) t15
  CROSS JOIN shared t16
  JOIN (
    SELECT t17.c6 AS c20, t18.c19 AS c21
    FROM shared t17 LATERAL VIEW explode(array(CAST(t17.c5 AS int), 2)) t18 AS c19
  ) t22 ON t15.c9 = t22.c21 AND t16.c5 = t22.c20
  LEFT JOIN (
    SELECT t23.c5 AS c24, t23.c6 AS c25, CASE WHEN coalesce(t23.c5, '2') <> '2' THEN t23.c7 ELSE NULL END AS c26
    FROM shared t23
    WHERE t23.c7 >= 2
  ) t27 ON t15.c9 = t27.c24 AND t16.c7 <= 2 AND t27.c26 BETWEEN 0 AND 2
  WHERE t27.c24 IS NULL
explainOnly: true
settings:
  hive.execution.engine: tez
  hive.strict.checks.type.safety: false
