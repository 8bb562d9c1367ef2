format: 1
about: From 4.1 on, the dates that Hive invents for a column end with 2030.
releases: [4.2.1]
tables:
  - name: tc
    columns:
      - {name: e, type: 'decimal(9,3)'}
      - {name: id, type: int}
      - {name: u, type: string}
      - {name: v, type: double}
      - {name: s, type: string}
      - {name: b, type: boolean}
      - {name: dt, type: date}
      - {name: ts, type: timestamp}
      - {name: k, type: int}
      - {name: d, type: 'decimal(7,2)'}
      - {name: j, type: int}
      - {name: f, type: double}
    values:
      - ["-1.5", 1, null, null, a, false, "1969-12-31", null, 7, 1, 3, 1]
      - [null, 2, Ab c, 3, null, false, "2021-01-03", "2020-02-29 23:59:59.999", 2, -3, 1, 0]
      - [null, 3, ab, 0, null, null, null, null, null, "2.25", 2, 2]
      - [2, 4, "", 1, null, false, null, "1969-12-31 23:59:59", null, null, 1, null]
      - [250, 5, null, 8, null, true, null, "1969-12-31 23:59:59", 5, 0, 1, null]
      - [-3, 6, a, -3, b, false, "2020-02-29", "1970-01-01 00:00:00", 3, "1.5", null, "1.5"]
      - ["1.01", 7, null, -3, null, true, "2020-01-31", "2020-02-29 23:59:59.999", 3, 250, null, "0.5"]
      - [null, 8, ' b ', -3, null, false, "2020-02-29", "2024-12-30 06:07:08", null, null, 3, "-1.5"]
      - [null, 9, null, 2, c, true, "1999-12-31", "1969-12-31 23:59:59", null, "-1.5", 3, -3]
      - ["3.125", 10, null, 7, null, false, "1999-12-31", "2024-12-30 06:07:08", 2, -3, 1, "100.125"]
      - [1, 11, ab, null, null, false, null, null, 3, null, 3, "2.25"]
    format: orc
    statistics: basic
  - name: tl
    columns:
      - {name: e, type: 'decimal(9,3)', keys: {oneOf: [-3, "-1.5", "-0.05", 0, "0.1", 1, "1.01", "1.5", 2, "2.25", "3.125", 10, "12.345", "99.9", 250], nulls: 0.1}}
      - {name: ts, type: timestamp, keys: {oneOf: ["1969-12-31 23:59:59", "1970-01-01 00:00:00", "2020-01-31 12:30:45.5", "2020-02-29 00:00:00", "2020-02-29 23:59:59.999", "2024-12-30 06:07:08"], nulls: 0.1}}
      - {name: id, type: int}
      - {name: b, type: boolean, keys: {oneOf: [true, false], nulls: 0.1}}
      - {name: d, type: 'decimal(12,3)', keys: {oneOf: [-3, "-1.5", "-0.05", 0, "0.1", 1, "1.01", "1.5", 2, "2.25", "3.125", 10, "12.345", "99.9", 250], nulls: 0.1}}
      - {name: s, type: string, keys: {oneOf: [a, ab, b, c], nulls: 0.1}}
      - {name: v, type: int, keys: {uniform: 9, nulls: 0.1}}
      - {name: dt, type: date, keys: {oneOf: ["1969-12-31", "1970-01-01", "1999-12-31", "2020-01-31", "2020-02-29", "2020-03-01", "2021-01-03", "2024-12-30"], nulls: 0.1}}
      - {name: f, type: double, keys: {oneOf: [-3, "-1.5", "-0.75", 0, "0.5", 1, "1.5", 2, "2.25", "100.125"], nulls: 0.1}}
      - {name: j, type: int, keys: {uniform: 40}}
      - {name: k, type: int, keys: {zipf: 200, exponent: 0.5, nulls: 0.05}}
      - {name: u, type: string, keys: {oneOf: [a, ab, "", Ab c, ' b ', abcab, 12, a_b, né, Ñandú, яблоко b, 日本語, aé日], nulls: 0.1}}
    rows: 1215
    files: 2
query: |
  WITH shared1 AS (
    SELECT t2.k AS c3, CAST(t1.f AS int) AS c4
    FROM tl t1
    LEFT JOIN tc t2 ON t1.k = t2.k AND t2.dt BETWEEN DATE '1969-12-31' AND DATE '2020-03-01' AND t1.s IN ('a')
    WHERE t2.j <= 1
  ), shared2 AS (
    SELECT t5.c3 AS c6, t5.c4 AS c7, count(*) AS c8, sum(t5.c4) AS c9
    FROM shared1 t5
    GROUP BY t5.c3, t5.c4
  )
  SELECT t10.k AS c13, max(t10.dt) AS c14
  FROM tc t10
  LEFT JOIN shared2 t11 ON t10.k = t11.c6 AND t10.d <> t11.c7 AND t10.v <> CAST(-1.5 AS double) AND CAST(t11.c8 AS bigint) IN (3, 4, 2)
  JOIN shared2 t12 ON t10.k = t12.c6 AND (t10.f / 4) NOT IN (CAST(1 AS double), CAST(-1.5 AS double), CAST(-0.75 AS double), CAST(2 AS double)) AND t12.c8 = t12.c9
  WHERE t10.id <> 3
  GROUP BY t10.k
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 466
  hive.cbo.enable: false
  hive.strict.checks.type.safety: false
