format: 1
about: The order of a sink's columns hangs on how many it had before pruning.
releases: [3]
tables:
  - name: tb
    columns:
      - {name: s, type: string}
      - {name: id, type: int}
      - {name: k, type: bigint}
      - {name: j, type: int}
      - {name: v, type: 'decimal(7,2)'}
    values:
      - [b, 1, 3, 2, 3, 1]
      - ["", 2, null, 1, -3, 3]
      - [a, 3, 7, 1, 6, 3]
      - ["", 4, 6, 3, 8, 1]
      - [ab, 5, 2, 3, 6, 3]
      - ["", 6, 3, 1, null, 1]
      - [a, 7, 3, 3, 0, 1]
      - [c, 8, null, null, -2, 2]
      - [b, 9, 4, 1, 7, 1]
    partitionedBy: [{name: p, type: string}]
    buckets: {count: 4, by: [k], sortedBy: [k]}
  - name: tc
    columns:
      - {name: id, type: int}
      - {name: s, type: string}
      - {name: v, type: int}
      - {name: j, type: int}
      - {name: k, type: varchar(5)}
    values:
      - [1, a, -3, 1, 5]
      - [2, c, -2, 2, 6]
      - [3, "", 2, 2, 5]
      - [4, ab, 9, 3, 4]
      - [5, c, 6, 3, 1]
      - [6, "", 8, 3, 7]
      - [7, a, 8, 2, 6]
      - [8, c, 9, 1, 3]
      - [9, "", 7, 2, 3]
      - [10, c, 8, 1, 7]
      - [11, c, 6, 1, 7]
      - [12, ab, 9, 2, 6]
    format: orc
    buckets: {count: 2, by: [k]}
  - name: td
    columns:
      - {name: v, type: bigint}
      - {name: k, type: int}
      - {name: s, type: string}
      - {name: j, type: int}
      - {name: id, type: int}
    values:
      - [1, 4, ab, 3, 1]
      - [7, 3, a, 3, 2]
      - [7, 1, "", 3, 3]
      - [1, 5, a, 1, 4]
      - [3, 1, a, 2, 5]
      - [4, 2, ab, 3, 6]
    format: parquet
    files: 3
    skewed: {by: [k], "on": [[2]]}
query: |
  SELECT t1.k AS c5, t4.k AS c6
  FROM tc t1
  LEFT JOIN td t2 ON t1.k <=> t2.k AND t1.j = t2.j
  FULL JOIN tb t3 ON t1.k = t3.k AND t3.id >= t3.k AND t2.v IN (4, 3, 3)
  LEFT JOIN tc t4 ON t1.k = t4.k
  WHERE t2.id IS NULL
explainOnly: true
settings:
  hive.execution.engine: tez
  hive.merge.nway.joins: false
  hive.strict.checks.type.safety: false
