format: 1
about: A widening cast keeps the distinct values of its column, even above the number of rows.
releases: [3]
tables:
  - name: tb
    columns:
      - {name: s, type: string}
      - {name: v, type: bigint}
      - {name: k, type: string}
      - {name: j, type: int}
      - {name: id, type: int}
    values:
      - ["", 2, 1, 1, 1]
      - [ab, 4, 5, 3, 2]
      - [ab, 7, 3, 2, 3]
      - [b, 6, 5, 2, 4]
      - ["", 2, 3, 2, 5]
    format: orc
    buckets: {count: 4, by: [k]}
  - name: tc
    columns:
      - {name: j, type: int}
      - {name: k, type: string}
      - {name: s, type: string}
      - {name: id, type: int}
      - {name: v, type: 'decimal(7,2)'}
    values:
      - [2, 1, ab, 1, 3]
      - [1, 5, ab, 2, 8]
      - [1, 7, a, 3, 6]
      - [2, 7, b, 4, 6]
      - [2, 4, c, 5, 1]
      - [2, 5, a, 6, 8]
      - [3, 6, a, 7, 1]
      - [2, 1, c, 8, 6]
      - [1, 6, a, 9, 8]
      - [2, 7, c, 10, 3]
      - [1, 7, ab, 11, 2]
      - [1, 6, "", 12, 7]
      - [3, 3, c, 13, 0]
      - [3, 1, "", 14, 3]
      - [3, 1, c, 15, -1]
      - [1, 4, "", 16, 6]
      - [3, 2, "", 17, -3]
      - [2, 6, a, 18, 1]
    format: parquet
    skewed: {by: [k], "on": [[2]]}
  - name: td
    columns:
      - {name: v, type: int}
      - {name: j, type: int}
      - {name: s, type: string}
      - {name: k, type: string}
      - {name: id, type: int}
    values:
      - [3, 2, b, 2, 1, 1]
      - [3, 1, ab, 3, 2, 2]
      - [-3, 2, "", 0, 3, 3]
      - [1, 2, "", 3, 4, 1]
      - [6, 1, ab, 3, 5, 1]
    format: orc
    statistics: columns
    partitionedBy: [{name: p, type: string}]
    buckets: {count: 4, by: [k], sortedBy: [k]}
setup: |
  SET hive.optimize.bucketingsorting=false;
  SET hive.enforce.sorting=true;
  SET hive.enforce.bucketing=true;
  INSERT INTO TABLE tb SELECT * FROM (SELECT * FROM tb WHERE id % 2 = 1) odd;
query: |
  SELECT t10.k AS c12, count(*) AS c13, count(t10.id) AS c14
  FROM (
    SELECT DISTINCT t1.id AS c2
    FROM tb t1
    ORDER BY c2
    LIMIT 3
  ) t3
  LEFT JOIN (
    SELECT t4.k AS c5, t4.p AS c6, t4.v AS c7, count(*) OVER (PARTITION BY t4.k ORDER BY t4.s) AS c8
    FROM td t4
    ORDER BY c5 DESC, c7 DESC, c6, c8
  ) t9 ON t3.c2 = t9.c5 AND t9.c6 = '3' AND t3.c2 <> 1
  RIGHT JOIN tc t10 ON t9.c6 = t10.j
  LEFT SEMI JOIN tb t11 ON t10.k = t11.k
  GROUP BY t10.k
explainOnly: true
settings:
  hive.auto.convert.join.hashtable.max.entries: 1
  hive.execution.engine: tez
  hive.stats.fetch.column.stats: true
  hive.strict.checks.type.safety: false
