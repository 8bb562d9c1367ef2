format: 1
about: Short queries of kinds that the generator of fuzz seldom makes.
releases: [1.2.0, 2.3.10, 4.2.1]
tables:
  - {name: a, rows: 60, columns: [id int, k int, s string], format: orc, statistics: basic, buckets: {count: 4, by: [k], sortedBy: [k]}}
  - {name: b, rows: 20, columns: [id int, k int, s string], format: orc, statistics: basic, buckets: {count: 2, by: [k], sortedBy: [k]}}
  - {name: c, rows: 40, columns: [id int, k int, j int, s string], statistics: columns}
  - {name: e, rows: 90, columns: [id int, k int, j int, s string]}
setup: |
  CREATE TABLE flat (k int, s string);
  CREATE TABLE bucketed (k int, s string) CLUSTERED BY (k) SORTED BY (k) INTO 4 BUCKETS;
explainOnly: true
settings: {hive.execution.engine: mr}
queries:
  - name: write-behind-a-union
    sql: INSERT INTO TABLE flat SELECT k, s FROM e UNION ALL SELECT k, s FROM c
    settings: {hive.execution.engine: tez}
  - name: union-under-a-group
    sql: SELECT k FROM (SELECT a.k FROM a JOIN c ON a.k = c.k UNION ALL SELECT e.k FROM e JOIN c ON e.k = c.k) u GROUP BY k
  - name: union-without-a-name
    sql: SELECT e.id FROM e JOIN c ON e.k = c.k UNION ALL SELECT e.id FROM e JOIN c ON e.j = c.j
    settings: {hive.cbo.enable: false}
  - name: div-drops-padded-rows
    sql: SELECT c.id, e.id FROM c LEFT JOIN e ON c.k = e.k WHERE e.j div 4 > 1
  - name: join-in-a-cte
    sql: WITH w AS (SELECT c.j, e.s FROM c JOIN e ON c.k = e.k) SELECT j, s FROM w
    settings: {hive.auto.convert.join.noconditionaltask: false}
  - name: correlated-under-a-limit
    sql: SELECT e.k, count(*) FROM e JOIN c ON e.k = c.k GROUP BY e.k ORDER BY e.k DESC LIMIT 5
    settings: &correlated {hive.auto.convert.join: false, hive.optimize.correlation: true}
  - name: correlated-by-both-sides
    sql: SELECT e.k, c.j, count(*) FROM e JOIN c ON e.k = c.k AND e.j = c.j GROUP BY c.j, e.k
    settings: *correlated
  - name: correlated-with-a-table
    sql: SELECT a.id, g.n FROM a JOIN (SELECT k, count(*) n FROM e GROUP BY k) g ON a.k = g.k
    settings: *correlated
  - name: buckets-that-nothing-enforces
    sql: INSERT OVERWRITE TABLE bucketed SELECT a.k, b.s FROM a JOIN b ON a.k = b.k
    settings: {hive.optimize.bucketmapjoin: true, hive.optimize.bucketmapjoin.sortedmerge: true, hive.auto.convert.sortmerge.join: true}
