format: 1
about: A select that keeps only the first of two bucket columns leaves the rows bucketed.
releases: [3]
tables:
  - name: ta
    columns:
      - {name: j, type: int}
      - {name: v, type: 'decimal(7,2)'}
      - {name: id, type: int}
      - {name: k, type: string}
      - {name: s, type: string}
    values:
      - [3, -3, 1, 3, b, 3]
      - [null, 7, 2, null, c, 1]
      - [1, -3, 3, 1, ab, 3]
      - [3, 9, 4, 3, b, 1]
      - [2, null, 5, 5, b, 2]
      - [3, 1, 6, 2, b, 3]
      - [2, 9, 7, 6, null, 3]
      - [3, 0, 8, 7, "", 1]
      - [2, 3, 9, 4, c, 1]
      - [1, null, 10, null, c, 1]
      - [2, -3, 11, null, ab, 1]
      - [1, -2, 12, 5, c, 1]
      - [2, 2, 13, 1, a, 1]
      - [null, null, 14, 2, "", 3]
      - [2, null, 15, 3, ab, 3]
      - [1, -2, 16, 2, c, 3]
      - [3, -1, 17, 7, b, 2]
      - [2, 2, 18, 1, c, 3]
      - [1, 2, 19, 2, "", 2]
      - [1, 3, 20, null, c, 2]
    statistics: basic
    partitionedBy: [{name: p, type: int}]
    buckets: {count: 3, by: [k, j], sortedBy: [k, j]}
  - name: td
    columns:
      - {name: k, type: bigint}
      - {name: id, type: int}
      - {name: v, type: int}
      - {name: s, type: string}
      - {name: j, type: int}
    values:
      - [0, 1, -2, b, 3]
      - [1, 2, -1, c, 2]
      - [5, 3, -1, c, 1]
      - [7, 4, -1, a, 2]
      - [3, 5, 4, ab, 1]
      - [1, 6, 2, c, 1]
      - [2, 7, 6, ab, 3]
      - [0, 8, 5, "", 2]
      - [5, 9, -1, a, 2]
      - [1, 10, -1, c, 2]
      - [2, 11, 2, c, 2]
      - [2, 12, 2, "", 2]
      - [7, 13, -3, "", 3]
      - [2, 14, 0, a, 3]
      - [1, 15, -1, b, 3]
      - [1, 16, 6, "", 1]
      - [0, 17, -1, ab, 2]
    statistics: basic
    buckets: {count: 3, by: [k, j], sortedBy: [k, j]}
setup: |
  SET hive.optimize.bucketingsorting=false;
  SET hive.enforce.sorting=true;
  SET hive.enforce.bucketing=true;
  INSERT INTO TABLE td SELECT * FROM (SELECT * FROM td WHERE id % 2 = 1) odd;
query: |
  SELECT t1.id AS c8, t1.k AS c9, count(t1.id) OVER (PARTITION BY t1.k ORDER BY t1.p DESC) AS c10
  FROM ta t1
  LEFT JOIN td t2 ON t1.k = t2.k
  CROSS JOIN (
    SELECT t3.k AS c4, count(DISTINCT t3.s) AS c5, count(DISTINCT t3.id) AS c6
    FROM td t3
    GROUP BY t3.k
  ) t7
  WHERE t2.k IS NULL
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 543
  hive.execution.engine: tez
  hive.strict.checks.type.safety: false
