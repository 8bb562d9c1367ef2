format: 1
about: Hive sorts by either of two copies of a column, by chance. The setting has no effect, and only makes Hive plan again.
releases: [4]
setup: |
  CREATE TABLE t (k int, v int);
  INSERT INTO TABLE t VALUES (1, 2), (2, 3);
queries:
  - name: copies
    sql: SELECT s, k AS a, k AS b FROM (SELECT k, sum(v) AS s, sum(k) AS z FROM t GROUP BY k) g WHERE z > 1 ORDER BY s, a
    matrix:
      hive.exec.max.created.files: [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008]
  - name: by-key
    sql: SELECT a.v, count(*) AS n FROM t a JOIN t b ON a.k = b.k GROUP BY a.v ORDER BY v
  - name: by-aggregate
    sql: SELECT a.v, count(*) AS n FROM t a JOIN t b ON a.k = b.k GROUP BY a.v ORDER BY n
explainOnly: true
settings:
  hive.execution.engine: mr
