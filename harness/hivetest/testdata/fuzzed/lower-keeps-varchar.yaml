format: 1
about: The lower case of a varchar is a varchar, so a join on it casts nothing.
releases: [4]
tables:
  - name: ta
    columns:
      - {name: v, type: 'decimal(7,2)'}
      - {name: s, type: string}
      - {name: b, type: boolean}
      - {name: dt, type: date}
      - {name: j, type: int}
      - {name: ts, type: timestamp}
      - {name: u, type: varchar(10)}
      - {name: e, type: 'decimal(9,3)'}
      - {name: id, type: int}
      - {name: f, type: double}
      - {name: d, type: 'decimal(12,3)'}
      - {name: k, type: int}
    values:
      - [-2, ab, false, "2020-03-01", 1, "2024-12-30 06:07:08", ab, "1.01", 1, "1.5", "1.5", 5]
      - [-2, "", false, "1999-12-31", 3, "1969-12-31 23:59:59", 12, "1.5", 2, "-1.5", "99.9", 3]
      - [3, "", true, "2020-02-29", 1, "1970-01-01 00:00:00", "", 0, 3, "-1.5", "0.1", 3]
      - [8, a, true, "2024-12-30", 1, "1969-12-31 23:59:59", Ñandú, "12.345", 4, 0, 0, 3]
      - [-3, ab, false, "2020-02-29", 1, "2020-02-29 23:59:59.999", Ab c, "-0.05", 5, "100.125", "12.345", 3]
      - [-2, b, true, "1970-01-01", 1, "1969-12-31 23:59:59", né, 250, 6, "2.25", 10, 7]
      - [4, a, true, "2020-03-01", 2, "1970-01-01 00:00:00", a, "1.01", 7, -3, 0, 6]
      - [-2, b, true, "2020-03-01", 2, "1970-01-01 00:00:00", ab, "1.01", 8, "100.125", "3.125", 5]
      - [-3, a, true, "1970-01-01", 2, "2020-02-29 23:59:59.999", ' b ', "2.25", 9, 0, 2, 3]
      - [1, a, false, "2020-02-29", 3, "1970-01-01 00:00:00", a_b, "99.9", 10, 1, 10, 3]
      - [4, c, false, "2021-01-03", 2, "2024-12-30 06:07:08", 12, 0, 11, "1.5", 2, 6]
      - [3, a, true, "1970-01-01", 1, "1969-12-31 23:59:59", "", "99.9", 12, 2, "12.345", 5]
      - [6, c, false, "1970-01-01", 3, "2024-12-30 06:07:08", 日本語, 0, 13, "2.25", "-1.5", 4]
      - [2, a, true, "1969-12-31", 3, "2020-02-29 00:00:00", Ñandú, 2, 14, -3, "12.345", 2]
      - [6, "", false, "1969-12-31", 2, "1970-01-01 00:00:00", ' b ', "0.1", 15, "-0.75", 250, 6]
      - [2, c, true, "1999-12-31", 2, "2024-12-30 06:07:08", 日本語, "3.125", 16, "-1.5", 0, 3]
    statistics: columns
    buckets: {count: 8, by: [k], sortedBy: [k]}
  - name: tc
    columns:
      - {name: d, type: 'decimal(10,0)'}
      - {name: v, type: smallint}
      - {name: k, type: int}
      - {name: e, type: 'decimal(4,1)'}
      - {name: ts, type: timestamp}
      - {name: b, type: boolean}
      - {name: j, type: int}
      - {name: f, type: double}
      - {name: id, type: int}
      - {name: dt, type: date}
      - {name: s, type: string}
      - {name: u, type: varchar(10)}
    values:
      - [null, 6, 1, null, null, false, null, 1, 1, null, ab, a_b]
      - [1, 3, null, -3, null, false, 1, 1, 2, "1999-12-31", a, null]
      - [10, 2, 1, "0.1", "1969-12-31 23:59:59", true, 1, 2, 3, null, "", 12]
      - [10, 8, 3, -3, "1969-12-31 23:59:59", true, 1, "1.5", 4, "2020-02-29", c, Ab c]
      - [null, null, 3, "-1.5", "1970-01-01 00:00:00", true, 2, "2.25", 5, null, null, a_b]
      - [10, 1, 2, 1, null, true, 3, null, 6, "1999-12-31", c, ""]
      - [2, 1, 3, -3, null, null, 1, -3, 7, "1999-12-31", ab, Ab c]
      - [250, 2, 3, "0.1", "2024-12-30 06:07:08", false, 1, 2, 8, "2021-01-03", "", null]
      - [10, 0, 5, 2, "1969-12-31 23:59:59", true, 3, "1.5", 9, "1999-12-31", c, ' b ']
      - [10, -1, 4, 2, "1969-12-31 23:59:59", false, 3, -3, 10, "1999-12-31", b, null]
      - [250, 4, 5, null, "1970-01-01 00:00:00", false, 3, "0.5", 11, "2024-12-30", b, 12]
      - [1, -2, null, "1.5", "1970-01-01 00:00:00", false, 3, 0, 12, "2024-12-30", "", Ñandú]
      - [2, 9, 6, 10, "1969-12-31 23:59:59", true, 3, "-1.5", 13, "1969-12-31", "", ' b ']
    format: orc
    statistics: columns
    buckets: {count: 8, by: [k]}
query: |
  SELECT (t7.j % 3) AS c8, pmod(CASE WHEN t7.j IN (4, 4) THEN t6.c4 WHEN t7.j >= 3 THEN 4 WHEN t7.dt <= DATE '2020-03-01' THEN t7.j END, 1) AS c9, t7.e AS c10, t6.c3 AS c11, CAST(t7.k AS string) AS c12
  FROM (
    SELECT pmod((4 - t1.id), 1) AS c2, t1.k AS c3, CASE t1.id WHEN 3 THEN t1.k WHEN 1 THEN t1.id ELSE t1.k END AS c4, lower(t1.u) AS c5
    FROM ta t1
  ) t6
  LEFT JOIN tc t7 ON t6.c5 = t7.u
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 1137
  hive.execution.engine: tez
  hive.execution.mode: llap
  hive.llap.memory.oversubscription.max.executors.per.query: 8
  hive.strict.checks.type.safety: false
