format: 1
about: The baseline does not name a scan of no partition, and only its name tells it from another scan with its alias.
releases: [4]
setup: |
  CREATE TABLE t (k int, v int) PARTITIONED BY (p int);
  INSERT INTO TABLE t PARTITION (p=1) VALUES (1, 2);
query: |
  WITH u AS (SELECT k, v FROM t t1 WHERE p = 2 UNION ALL SELECT k, max(v) AS v FROM t t2 GROUP BY k)
  SELECT a.v, b.v FROM u a JOIN u b ON a.k = b.k
explainOnly: true
settings:
  hive.execution.engine: mr
