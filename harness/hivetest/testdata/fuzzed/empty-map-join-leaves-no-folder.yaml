about: A map join of an empty table writes no folder, and a resolver that misses one falls back to the common join.
setup: |
  CREATE TABLE e (k int);
  CREATE TABLE a (k int);
  INSERT INTO TABLE a VALUES (1);
query: >-
  SELECT 1 FROM e LEFT JOIN (SELECT k FROM a GROUP BY k) x ON e.k = x.k
  JOIN (SELECT count(k) AS n FROM a WHERE k > 0) y ON x.k + 1 = y.n
settings:
  hive.cbo.enable: false
  hive.strict.checks.type.safety: false
