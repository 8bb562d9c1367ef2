format: 1
about: A constant key stays a constant where an edge is led through one more vertex.
releases: [4]
tables:
  - name: ta
    columns:
      - {name: d, type: 'decimal(7,2)'}
      - {name: e, type: 'decimal(9,3)'}
      - {name: dt, type: date}
      - {name: b, type: boolean}
      - {name: k, type: int}
      - {name: s, type: string}
      - {name: ts, type: timestamp}
      - {name: id, type: int}
      - {name: j, type: int}
      - {name: f, type: double}
      - {name: u, type: string}
      - {name: v, type: smallint}
    values:
      - [250, 10, null, false, 2, b, "2020-01-31 12:30:45.5", 1, 3, null, null, 1]
      - [null, null, "1970-01-01", null, 2, "", "2020-01-31 12:30:45.5", 2, 1, "-0.75", Ab c, null]
      - [1, null, "2020-02-29", null, 2, null, "2020-01-31 12:30:45.5", 3, 1, 2, aé日, null]
      - [10, 2, "2020-03-01", false, 7, ab, "2024-12-30 06:07:08", 4, null, null, "", 1]
      - ["1.5", null, "1999-12-31", true, null, a, "1970-01-01 00:00:00", 5, null, "0.5", ab, 5]
      - [2, 250, null, false, null, c, "2024-12-30 06:07:08", 6, null, "1.5", null, null]
      - ["1.01", 10, "2021-01-03", null, null, null, "2020-01-31 12:30:45.5", 7, 1, 1, null, null]
      - ["1.5", null, "2020-03-01", null, 2, b, "1969-12-31 23:59:59", 8, 2, null, 12, null]
      - [null, null, "1970-01-01", false, 7, null, "2020-02-29 00:00:00", 9, null, 0, null, -3]
      - ["99.9", "0.1", "2020-02-29", null, 2, ab, "2024-12-30 06:07:08", 10, 2, null, 日本語, null]
      - [null, "2.25", null, false, 5, a, "1969-12-31 23:59:59", 11, 1, 0, né, 6]
      - ["1.01", "-0.05", "2021-01-03", null, 2, ab, "2020-01-31 12:30:45.5", 12, null, "-1.5", né, 9]
      - ["2.25", "-0.05", "1999-12-31", true, 0, null, null, 13, null, "-1.5", null, 2]
      - [null, null, "2024-12-30", false, 2, null, null, 14, 1, -3, aé日, null]
      - [null, "2.25", "2024-12-30", false, 5, a, "2020-02-29 00:00:00", 15, 1, "-0.75", null, 8]
    format: orc
    files: 2
  - name: te
    columns:
      - {name: j, type: int}
      - {name: e, type: 'decimal(5,2)'}
      - {name: b, type: boolean}
      - {name: s, type: string}
      - {name: k, type: int}
      - {name: f, type: double}
      - {name: dt, type: date}
      - {name: v, type: int}
      - {name: ts, type: timestamp}
      - {name: u, type: string}
      - {name: id, type: int}
      - {name: d, type: 'decimal(20,3)'}
    format: orc
    statistics: columns
query: |
  SELECT t2.k AS c4, t1.k AS c5, rank() OVER (PARTITION BY t1.j ORDER BY t2.s) AS c6
  FROM te t1
  LEFT JOIN ta t2 ON t1.k = t2.k AND t2.b >= true AND t1.b < true
  WHERE t1.k IS NULL AND t1.k IN (SELECT t3.k FROM te t3 WHERE t3.s <> 'ab')
explainOnly: true
settings:
  hive.auto.convert.join.noconditionaltask.size: 4615
  hive.execution.engine: tez
  hive.optimize.filter.stats.reduction: true
  hive.stats.fetch.column.stats: false
  hive.strict.checks.type.safety: false
