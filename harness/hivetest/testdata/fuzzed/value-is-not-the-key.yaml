format: 1
about: A column that is sent beside a key of the same text does not pass for the key.
releases: [3]
tables:
  - name: ta
    columns:
      - {name: j, type: int}
      - {name: k, type: 'decimal(7,2)'}
      - {name: v, type: int}
      - {name: s, type: string}
      - {name: id, type: int}
    values:
      - [1, 6, 7, a, 1]
      - [2, 6, -3, null, 2]
      - [null, 7, null, null, 3]
      - [1, 7, 6, null, 4]
      - [null, 6, null, a, 5]
  - name: tb
    columns:
      - {name: s, type: string}
      - {name: k, type: bigint}
      - {name: v, type: 'decimal(7,2)'}
      - {name: id, type: int}
      - {name: j, type: int}
    values:
      - [null, 5, 0, 1, 1]
      - [null, 2, null, 2, 3]
      - ["", 2, null, 3, 1]
      - [null, 5, 7, 4, 2]
      - [a, null, -3, 5, 2]
      - ["", 5, 5, 6, 1]
      - ["", 7, null, 7, 3]
      - [b, 5, 4, 8, 1]
    statistics: basic
    buckets: {count: 2, by: [j]}
  - name: tc
    columns:
      - {name: s, type: string}
      - {name: id, type: int}
      - {name: k, type: bigint}
      - {name: j, type: int}
      - {name: v, type: int}
    values:
      - [ab, 1, 3, 2, 9]
      - [c, 2, 4, 3, 0]
      - [b, 3, null, 2, 0]
      - ["", 4, 3, 2, 2]
      - [b, 5, 3, 1, 3]
      - [c, 6, null, 1, 8]
      - ["", 7, null, 2, null]
      - [c, 8, 5, 3, null]
    statistics: basic
    buckets: {count: 2, by: [k], sortedBy: [k]}
setup: |
  SET hive.optimize.bucketingsorting=false;
  SET hive.enforce.sorting=true;
  SET hive.enforce.bucketing=true;
  INSERT INTO TABLE tc SELECT * FROM (SELECT * FROM tc WHERE id % 2 = 1) odd;
query: |
  SELECT t2.k AS c6, coalesce(t4.k, 1) AS c7
  FROM ta t1
  RIGHT JOIN tb t2 ON t1.k = t2.k AND coalesce(t1.k, 2) > 2 AND t2.s <> ''
  LEFT SEMI JOIN tc t3 ON t2.k = t3.k AND t1.j <> t3.v AND t2.j IS NOT NULL AND t3.v <> 3
  JOIN ta t4 ON t1.k = t4.k
  LEFT JOIN tb t5 ON t4.k = t5.k AND t5.s >= 'ab'
explainOnly: true
settings:
  hive.auto.convert.join: false
  hive.execution.engine: tez
  hive.strict.checks.type.safety: false
