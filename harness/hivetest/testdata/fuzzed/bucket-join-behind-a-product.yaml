format: 1
about: Every unsorted edge into a cross product's vertex changes its type.
releases: [3]
tables:
  - name: tc
    columns:
      - {name: s, type: string}
      - {name: k, type: bigint}
      - {name: j, type: int}
      - {name: id, type: int}
      - {name: v, type: int}
    values:
      - [c, 1, 2, 1, 8, 1]
      - ["", 6, 1, 2, 7, 2]
      - [ab, 3, null, 3, 0, 3]
      - [a, 2, null, 4, 8, 2]
      - [ab, 1, null, 5, null, 2]
      - [null, 7, 1, 6, -3, 3]
    format: orc
    partitionedBy: [{name: p, type: string}]
    buckets: {count: 2, by: [k]}
  - name: td
    columns:
      - {name: id, type: int}
      - {name: v, type: double}
      - {name: j, type: int}
      - {name: k, type: bigint}
      - {name: s, type: string}
    values:
      - [1, 1, 3, 4, "", 1]
      - [2, 2, 3, 5, "", 1]
      - [3, 4, 2, 5, "", 1]
      - [4, 4, 3, 7, b, 2]
      - [5, 7, 2, 7, b, 1]
      - [6, 2, 3, 4, "", 1]
    format: orc
    partitionedBy: [{name: p, type: int}]
query: |
  SELECT t1.k AS c3, t1.s AS c4, t1.v AS c5, t1.id AS c6, t1.p AS c7
  FROM tc t1
  WHERE t1.k NOT IN (SELECT t2.j FROM td t2)
  ORDER BY c3 DESC, c4, c7, c5 DESC, c6
  LIMIT 3
explainOnly: true
settings:
  hive.execution.engine: tez
  hive.strict.checks.type.safety: false
  hive.tez.cartesian-product.enabled: true
  mapreduce.job.reduces: 2
