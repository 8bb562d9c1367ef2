format: 1
about: A decimal key gets a wider type without a cast, so its rows need no second shuffle.
releases: [3]
tables:
  - name: ta
    columns:
      - {name: k, type: varchar(5)}
      - {name: s, type: string}
      - {name: j, type: int}
      - {name: v, type: 'decimal(7,2)'}
      - {name: id, type: int}
    values:
      - [1, null, 1, 3, 1]
      - [1, ab, 1, 5, 2]
      - [1, a, 3, null, 3]
      - [6, c, 3, 0, 4]
      - [1, null, null, -1, 5]
      - [3, "", 1, -2, 6]
      - [1, a, 3, -1, 7]
      - [1, c, 2, 4, 8]
      - [null, a, 3, null, 9]
      - [1, b, 2, 6, 10]
      - [1, c, 3, 2, 11]
      - [1, "", 3, 7, 12]
    files: 3
  - name: td
    columns:
      - {name: v, type: bigint}
      - {name: k, type: 'decimal(7,2)'}
      - {name: id, type: int}
      - {name: s, type: string}
      - {name: j, type: int}
    values:
      - [8, 4, 1, ab, 1]
      - [6, 2, 2, ab, 1]
      - [7, 4, 3, "", 1]
      - [2, 3, 4, "", 3]
      - [7, 4, 5, ab, 2]
      - [-1, 1, 6, c, 1]
      - [9, 4, 7, c, 2]
      - [3, 2, 8, ab, 1]
      - [8, 4, 9, c, 1]
      - [-2, 2, 10, c, 3]
      - [-3, 2, 11, ab, 1]
    format: parquet
    buckets: {count: 2, by: [k, j]}
setup: |
  SET hive.optimize.bucketingsorting=false;
  SET hive.enforce.sorting=true;
  SET hive.enforce.bucketing=true;
  INSERT INTO TABLE td SELECT * FROM (SELECT * FROM td WHERE id % 2 = 1) odd;
query: |
  SELECT t15.c13 AS c16, t15.c11 AS c17, t9.c7 AS c18, t15.c14 AS c19
  FROM (
    SELECT t6.c5 AS c7, count(*) AS c8
    FROM (
      SELECT t1.id AS c2, t1.v AS c3, t1.s AS c4, t1.k AS c5
      FROM td t1
    ) t6
    GROUP BY t6.c5
  ) t9
  RIGHT JOIN (
    SELECT t10.j AS c11, t10.v AS c12, '3' AS c13, t10.s AS c14
    FROM ta t10
  ) t15 ON t9.c7 = t15.c11
  ORDER BY c18, c19, c17 DESC, c16
explainOnly: true
settings:
  hive.auto.convert.join: false
  hive.execution.engine: tez
  hive.strict.checks.type.safety: false
