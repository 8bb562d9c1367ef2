format: 1
about: Without the optimiser too, NOT moves inwards before a filter is estimated.
releases: [3]
tables:
  - name: ta
    columns:
      - {name: v, type: int}
      - {name: k, type: int}
      - {name: s, type: string}
      - {name: u, type: varchar(10)}
      - {name: j, type: int}
      - {name: f, type: double}
      - {name: dt, type: date}
      - {name: d, type: 'decimal(20,3)'}
      - {name: id, type: int}
      - {name: ts, type: timestamp}
      - {name: e, type: 'decimal(7,2)'}
      - {name: b, type: boolean}
    values:
      - [6, 4, a, яблоко b, 1, "-0.75", "2021-01-03", 250, 1, "2020-02-29 00:00:00", null, true]
      - [9, 3, ab, "", 2, -3, "1999-12-31", 2, 2, "2024-12-30 06:07:08", "0.1", true]
      - [8, null, a, "", 3, "2.25", "2020-02-29", "0.1", 3, "1970-01-01 00:00:00", 1, true]
      - [-2, 3, ab, ' b ', 2, "1.5", "2020-03-01", "12.345", 4, "2020-01-31 12:30:45.5", "-0.05", true]
      - [null, 3, "", "", null, null, null, null, 5, "2020-02-29 23:59:59.999", "1.01", null]
      - [-1, null, ab, aé日, 3, 1, "1970-01-01", 10, 6, null, 0, true]
      - [-3, 2, c, ab, 2, "2.25", "2020-02-29", "99.9", 7, "2020-02-29 00:00:00", "99.9", false]
      - [0, 4, c, né, 1, -3, "2020-02-29", null, 8, "2020-02-29 23:59:59.999", 0, false]
      - [-2, null, "", a, 1, "0.5", "1999-12-31", null, 9, "1969-12-31 23:59:59", -3, null]
      - [9, 5, c, 12, 2, null, null, "12.345", 10, "2020-01-31 12:30:45.5", "-1.5", true]
    format: orc
    statistics: columns
    buckets: {count: 6, by: [k]}
  - name: tc
    columns:
      - {name: k, type: varchar(5)}
      - {name: e, type: 'decimal(7,2)'}
      - {name: dt, type: date}
      - {name: j, type: int}
      - {name: id, type: int}
      - {name: b, type: boolean}
      - {name: d, type: 'decimal(7,2)'}
      - {name: v, type: int}
      - {name: f, type: double}
      - {name: u, type: string}
      - {name: ts, type: timestamp}
      - {name: s, type: string}
    values:
      - [4, null, "1969-12-31", 1, 1, true, "0.1", 0, "1.5", null, null, a]
      - [3, 1, "1969-12-31", 1, 2, null, null, -1, 0, Ñandú, "2020-02-29 00:00:00", null]
      - [4, "1.5", "2024-12-30", null, 3, false, "1.01", -3, "2.25", Ab c, "2024-12-30 06:07:08", null]
      - [3, "1.5", "2021-01-03", 3, 4, null, null, 4, "2.25", Ñandú, null, ""]
      - [7, "-1.5", null, 1, 5, false, "-1.5", null, 0, Ab c, "1970-01-01 00:00:00", null]
      - [3, null, "1970-01-01", null, 6, true, "2.25", 3, null, null, "2020-02-29 00:00:00", c]
      - [7, null, null, null, 7, null, "-0.05", null, "100.125", null, "2020-01-31 12:30:45.5", c]
      - [6, null, "2020-03-01", 2, 8, false, null, 3, null, яблоко b, null, null]
      - [5, "1.5", "1969-12-31", 3, 9, true, null, 1, 2, aé日, "2020-01-31 12:30:45.5", ""]
      - [2, null, "2020-03-01", null, 10, true, null, -1, 1, null, "2020-02-29 00:00:00", null]
      - [null, "99.9", "1969-12-31", null, 11, null, "0.1", -2, 2, Ñandú, "2020-02-29 23:59:59.999", b]
      - [null, "-0.05", "2024-12-30", 2, 12, null, "1.5", 3, "-1.5", null, "2024-12-30 06:07:08", c]
      - [2, null, null, 3, 13, false, -3, null, 2, null, null, a]
      - [7, 1, "1969-12-31", 2, 14, true, "2.25", 1, null, Ñandú, "2024-12-30 06:07:08", ""]
      - [3, 250, "2020-01-31", null, 15, null, null, 9, "0.5", abcab, null, ab]
      - [7, "99.9", "1970-01-01", 2, 16, true, null, 4, null, ab, "2020-02-29 00:00:00", ab]
      - [6, 10, null, 3, 17, true, 1, 9, null, null, "2024-12-30 06:07:08", ""]
      - [0, "1.5", null, null, 18, false, 250, 3, 1, a, "2024-12-30 06:07:08", ab]
      - [3, "0.1", "2021-01-03", 3, 19, false, null, 4, 1, ' b ', "1970-01-01 00:00:00", ""]
    format: parquet
    buckets: {count: 3, by: [j, k], sortedBy: [j, k]}
setup: |
  SET hive.enforce.bucketing=true;
  SET hive.enforce.sorting=true;
  SET hive.optimize.bucketingsorting=false;
  INSERT INTO TABLE ta SELECT * FROM (SELECT * FROM ta WHERE id % 2 = 1) odd;
query: |
  SELECT t1.k AS c3, t2.u AS c4, (CASE WHEN t1.j IS NOT NULL THEN 3 ELSE t1.j END + floor(t2.f)) AS c5, month(t1.dt) AS c6, year(t2.dt) AS c7
  FROM tc t1
  LEFT JOIN ta t2 ON t1.b = t2.b AND NOT ((coalesce(t2.dt, t2.dt) <=> DATE '2024-12-30') AND t2.v IS NULL)
  WHERE nullif(t2.d, 1.01BD) IS NOT DISTINCT FROM 12.345BD
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 1193
  hive.execution.engine: tez
  hive.strict.checks.type.safety: false
