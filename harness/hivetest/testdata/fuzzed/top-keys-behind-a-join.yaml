format: 1
about: Hive does not share the Top N Keys behind two equal joins.
releases: [4]
tables:
  - name: tc
    columns:
      - {name: u, type: string}
      - {name: dt, type: date}
      - {name: ts, type: timestamp}
      - {name: k, type: 'decimal(7,2)'}
      - {name: f, type: double}
      - {name: b, type: boolean}
      - {name: id, type: int}
      - {name: v, type: smallint}
      - {name: e, type: 'decimal(7,2)'}
      - {name: j, type: int}
      - {name: s, type: string}
      - {name: d, type: 'decimal(20,3)'}
    values:
      - ["", "2020-03-01", "2020-02-29 23:59:59.999", null, 1, true, 1, 2, 2, null, a, "12.345", 3, "1999-12-31"]
      - [яблоко b, null, "2020-01-31 12:30:45.5", 1, 1, true, 2, -3, 2, 2, c, "12.345", 3, "1970-01-01"]
      - [Ñandú, null, "2020-01-31 12:30:45.5", 2, "-1.5", false, 3, 5, "1.01", 1, c, 0, 3, "1970-01-01"]
      - [né, "2020-02-29", "2020-02-29 23:59:59.999", 5, "0.5", null, 4, 2, 2, 2, "", 1, 2, "1970-01-01"]
      - [abcab, "2021-01-03", "2024-12-30 06:07:08", 2, -3, true, 5, 2, null, null, ab, "0.1", 1, "1970-01-01"]
      - [a, "1969-12-31", "2024-12-30 06:07:08", 3, -3, null, 6, -3, null, 3, null, "-1.5", 2, "1999-12-31"]
      - [Ab c, null, "1970-01-01 00:00:00", 7, "-0.75", false, 7, 9, 1, 1, ab, 2, 2, "1970-01-01"]
      - [ab, "2021-01-03", "1970-01-01 00:00:00", 1, "-0.75", false, 8, 1, 1, 2, c, "-1.5", 2, "1970-01-01"]
      - [ab, "2020-02-29", "1970-01-01 00:00:00", 4, "100.125", true, 9, 4, 1, 3, null, 0, 2, "1970-01-01"]
      - [a_b, "2020-02-29", null, null, "-0.75", false, 10, 4, 0, null, "", "2.25", 2, "1999-12-31"]
      - [null, "2024-12-30", null, 7, "1.5", true, 11, null, 1, 1, ab, "1.01", 2, "1970-01-01"]
      - [a, null, "1969-12-31 23:59:59", 4, "2.25", null, 12, null, -3, 1, a, 1, 3, "1970-01-01"]
      - [null, "2024-12-30", "2020-01-31 12:30:45.5", null, 2, true, 13, -1, 10, null, null, 0, 3, "1999-12-31"]
    format: orc
    statistics: basic
    partitionedBy: [{name: p, type: int}, {name: q, type: date}]
    skewed: {by: [k], "on": [[2]]}
  - name: te
    columns:
      - {name: j, type: int}
      - {name: ts, type: timestamp}
      - {name: v, type: 'decimal(7,2)'}
      - {name: b, type: boolean}
      - {name: d, type: 'decimal(18,1)'}
      - {name: dt, type: date}
      - {name: k, type: bigint}
      - {name: id, type: int}
      - {name: e, type: 'decimal(4,1)'}
      - {name: f, type: double}
      - {name: s, type: string}
      - {name: u, type: string}
    statistics: basic
query: |
  WITH shared1 AS (
    SELECT t1.b AS c3, t1.dt AS c4, t1.k AS c5
    FROM te t1
    WHERE t1.k <= (SELECT max(t2.k) FROM tc t2)
    ORDER BY c5, c3, c4 NULLS LAST
    LIMIT 5
  ), shared2 AS (
    SELECT t6.c5 AS c7, t6.c3 AS c8, date_format(t6.c4, 'yyyy/MM') AS c9
    FROM shared1 t6
    WHERE t6.c5 = 2
  )
  SELECT t12.c5 AS c13, t10.c7 AS c14, t10.c8 AS c15, dense_rank() OVER (PARTITION BY t12.c5 ORDER BY t10.c9 DESC NULLS LAST) AS c16
  FROM shared2 t10
  LEFT SEMI JOIN shared1 t11 ON t10.c7 = t11.c5
  CROSS JOIN shared1 t12
  WHERE substr(t10.c9, 2, 2) IS NULL
explainOnly: true
settings:
  hive.execution.engine: tez
  hive.merge.tezfiles: true
  hive.optimize.cte.materialize.threshold: 1
  hive.strict.checks.type.safety: false
