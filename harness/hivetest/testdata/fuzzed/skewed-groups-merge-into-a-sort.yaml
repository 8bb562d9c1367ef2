format: 1
about: The first shuffle of a skewed aggregation merges into an ORDER BY before it.
releases: [1]
tables:
  - name: ta
    columns:
      - {name: id, type: int}
      - {name: v, type: int}
      - {name: j, type: int}
      - {name: k, type: int}
      - {name: s, type: string}
    values:
      - [1, null, 1, 6, ab]
      - [2, 2, 1, 6, c]
      - [3, 1, 3, null, ab]
      - [4, -2, 2, 7, c]
      - [5, null, 2, 7, ""]
      - [6, null, null, 5, null]
      - [7, 7, null, 7, ""]
      - [8, 6, null, 7, a]
      - [9, 9, 3, 2, null]
      - [10, 5, null, 5, null]
      - [11, 6, 1, null, null]
      - [12, 2, 3, null, ""]
query: |
  SELECT t7.c6 AS c8, sum(t7.c6) AS c9, count(t7.c6) AS c10
  FROM (
    SELECT DISTINCT t5.c2 AS c6
    FROM (
      SELECT DISTINCT t1.k AS c2, t1.id AS c3, t1.v AS c4
      FROM ta t1
      WHERE t1.k > 3
    ) t5
    ORDER BY c6
  ) t7
  WHERE t7.c6 NOT BETWEEN 0 AND 5
  GROUP BY t7.c6
explainOnly: true
settings:
  hive.execution.engine: tez
  hive.groupby.skewindata: true
