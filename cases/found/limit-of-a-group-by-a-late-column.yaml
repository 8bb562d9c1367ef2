about: >-
  A GROUP BY with a LIMIT does not compile, where the key's place in its table is beyond the last column of the result.
  Found by hivediff run, on an everyday query. Hive 4.0 goes on without the cost-based optimiser.
releases: [4]
tables:
  - {name: t, columns: [id int, name string, region string, since int], values: [[1, a, north, 7], [2, b, south, 8], [3, c, south, 5]]}
query: SELECT region, min(since) AS earliest FROM t GROUP BY region LIMIT 2
matrix:
  hive.cbo.enable: [false, true]
expect:
  - rows: [[north, 7], [south, 5]]
known:
  - &bug
    issue: the limit of a group by a late column
    check: rows
    releases: [4.1, 4.2]
    settings: {hive.cbo.enable: true}
    symptom: Index 2 out of bounds
  - {<<: *bug, check: expect}
