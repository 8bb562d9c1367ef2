format: 1
about: Hive 2 counts the folders of a transactional table, and so does not take it for bucketed.
releases: [2]
tables:
  - name: td
    columns:
      - {name: id, type: int}
      - {name: f, type: double}
      - {name: s, type: string}
      - {name: j, type: int}
      - {name: v, type: bigint}
      - {name: dt, type: date}
      - {name: u, type: string}
      - {name: e, type: 'decimal(5,2)'}
      - {name: ts, type: timestamp}
      - {name: d, type: 'decimal(18,1)'}
      - {name: b, type: boolean}
      - {name: k, type: double}
    values:
      - [1, "0.5", null, 2, 6, "2021-01-03", a_b, "-1.5", "2020-02-29 23:59:59.999", 0, false, 3]
      - [2, null, c, 3, 0, "2020-03-01", Ab c, null, null, null, false, 1]
      - [3, "-1.5", ab, 3, 4, "2024-12-30", "", 2, "2020-02-29 00:00:00", "1.5", false, 2]
      - [4, "2.25", c, null, 1, "1969-12-31", ' b ', "1.5", "2020-02-29 23:59:59.999", 250, true, null]
      - [5, -3, b, 2, -1, null, "", 250, "2020-01-31 12:30:45.5", 0, true, null]
      - [6, -3, ab, null, null, "1970-01-01", "", "1.01", "2024-12-30 06:07:08", -3, true, 6]
      - [7, -3, c, 1, 0, null, Ñandú, "-1.5", null, 0, null, 2]
      - [8, null, ab, null, -1, "2021-01-03", abcab, null, null, "0.1", true, 5]
      - [9, "0.5", a, null, -1, "2020-01-31", "", 0, "2020-02-29 23:59:59.999", 2, true, 4]
    format: orc
    buckets: {count: 2, by: [k]}
setup: |
  SET hive.enforce.bucketing=true;
  SET hive.exec.dynamic.partition.mode=nonstrict;
  SET hive.strict.checks.cartesian.product=false;
  SET hive.strict.checks.type.safety=false;
  SET hive.support.concurrency=true;
  SET hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager;
  CREATE TABLE tx (id int, k int, v bigint, u string, dt date) CLUSTERED BY (id) INTO 2 BUCKETS STORED AS ORC TBLPROPERTIES ('transactional'='true');
  INSERT INTO TABLE tx VALUES ('1', NULL, NULL, '日本語', '1969-12-31'),
    ('2', '7', '1', 'a_b', '2021-01-03'),
    ('3', '4', NULL, NULL, '2020-01-31'),
    ('4', '4', '9', 'a_b', NULL),
    ('5', '2', '5', '', '2024-12-30'),
    ('6', '5', NULL, 'abcab', NULL),
    ('7', '6', '5', NULL, '2024-12-30'),
    ('8', '7', '3', NULL, '2020-01-31'),
    ('9', '5', '2', 'aé日', '2020-03-01');
query: |
  MERGE INTO tx t1
  USING (
    SELECT t2.k AS c3, avg(t2.v) AS c4, count(DISTINCT t2.u) AS c5
    FROM td t2
    WHERE NOT (minute(t2.ts) <=> 2)
    GROUP BY t2.k
  ) t6 ON t1.id = t6.c3
  WHEN MATCHED AND t1.k IN (3, 0, 2, NULL) THEN UPDATE SET k = CASE WHEN (t1.dt IN (DATE '1969-12-31', DATE '2021-01-03', DATE '1969-12-31')) IS NULL THEN t6.c5 ELSE 3 END
  WHEN MATCHED AND t1.k IS NOT NULL THEN DELETE
  WHEN NOT MATCHED AND t6.c3 IN (CAST(2.25 AS double), CAST(0.5 AS double), CAST(2.25 AS double)) THEN INSERT VALUES (t6.c5, t6.c5, t6.c5, NULL, NULL)
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 887
  hive.convert.join.bucket.mapjoin.tez: true
  hive.exec.dynamic.partition.mode: nonstrict
  hive.execution.engine: tez
  hive.strict.checks.cartesian.product: false
  hive.strict.checks.type.safety: false
  hive.support.concurrency: true
  hive.txn.manager: org.apache.hadoop.hive.ql.lockmgr.DbTxnManager
