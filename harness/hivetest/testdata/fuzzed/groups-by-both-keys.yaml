format: 1
about: An aggregation by the keys of both sides stays above its join.
releases: [4]
tables:
  - name: tb
    columns:
      - {name: v, type: double}
      - {name: s, type: string}
      - {name: k, type: string}
      - {name: j, type: int}
      - {name: id, type: int}
    values:
      - [6, null, 1, 1, 1]
      - [2, null, 3, 1, 2]
      - [-1, b, null, 3, 3]
      - [2, c, null, 2, 4]
      - [8, ab, 2, 2, 5]
      - [4, b, null, null, 6]
    files: 2
    skewed: {by: [k], "on": [[2]]}
query: |
  SELECT DISTINCT t6.c3 AS c7, t1.k AS c8
  FROM tb t1
  JOIN (
    SELECT t2.k AS c3, min(t2.id) AS c4, sum(t2.j) AS c5
    FROM tb t2
    GROUP BY t2.k
  ) t6 ON t1.k = t6.c3
  WHERE coalesce(t6.c3, '1') >= '2'
explainOnly: true
settings:
  hive.auto.convert.join: false
  hive.strict.checks.type.safety: false
