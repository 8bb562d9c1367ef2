about: Everyday queries and writes that a model wrote, to measure predictions from SQL. See docs/reference/figures.md.
tables:
  - {name: members, rows: 300, columns: [id int, name string, region string, since date], statistics: basic}
  - {name: books, rows: 120, columns: [id int, title string, genre string, price double], format: orc, statistics: columns}
  - {name: loans, rows: 2000, columns: [id int, member int, book int, days int, fee double], statistics: basic}
  - name: visits
    columns: [member int, branch int, minutes int]
    partitionedBy: [mon string]
    partitions: [{values: ["01"], rows: 400}, {values: ["02"], rows: 300}, {values: ["03"], rows: 500}]
setup: |
  CREATE VIEW dear AS SELECT id, title, genre FROM books WHERE price > 30;
  CREATE TABLE totals (k int, n bigint);
  CREATE TABLE packed (k int, n bigint) STORED AS ORC;
  CREATE TABLE monthly (k int, n bigint) PARTITIONED BY (mon string);
explainOnly: true
settings: {hive.exec.dynamic.partition.mode: nonstrict, hive.mapred.mode: nonstrict}
matrix: [{hive.execution.engine: mr}, {hive.execution.engine: tez}]
queries:
  - {name: read1, sql: "SELECT region, count(*) FROM members GROUP BY region"}
  - {name: read2, sql: "SELECT title FROM books WHERE price > 20 ORDER BY title LIMIT 10"}
  - {name: read3, sql: "SELECT DISTINCT genre FROM books"}
  - {name: read4, sql: "SELECT count(*) FROM loans WHERE days > 14"}
  - {name: read5, sql: "SELECT m.name, l.days FROM loans l JOIN members m ON l.member = m.id"}
  - {name: read6, sql: "SELECT b.genre, sum(l.days) FROM loans l JOIN books b ON l.book = b.id GROUP BY b.genre"}
  - {name: read7, sql: "SELECT b.genre, avg(l.fee) AS a FROM loans l JOIN books b ON l.book = b.id GROUP BY b.genre ORDER BY a DESC LIMIT 3"}
  - {name: read8, sql: "SELECT m.id FROM members m LEFT JOIN loans l ON l.member = m.id WHERE l.id IS NULL"}
  - {name: read9, sql: "SELECT m.name, coalesce(t.n, 0) FROM members m LEFT JOIN (SELECT member, count(*) AS n FROM loans GROUP BY member) t ON t.member = m.id"}
  - {name: read10, sql: "SELECT member, count(DISTINCT book) FROM loans GROUP BY member HAVING count(*) > 2"}
  - {name: read11, sql: "SELECT mon, count(*) FROM visits WHERE mon >= '02' GROUP BY mon"}
  - {name: read12, sql: "SELECT v.branch, m.region FROM visits v JOIN members m ON v.member = m.id WHERE v.mon = '01'"}
  - {name: read13, sql: "SELECT v.mon, m.region, sum(v.minutes) FROM visits v LEFT JOIN members m ON v.member = m.id GROUP BY v.mon, m.region"}
  - {name: read14, sql: "SELECT b.title FROM books b LEFT SEMI JOIN loans l ON l.book = b.id AND l.days > 20"}
  - {name: read15, sql: "SELECT id FROM books WHERE id IN (SELECT book FROM loans)"}
  - {name: read16, sql: "SELECT member FROM loans UNION ALL SELECT member FROM visits"}
  - {name: read17, sql: "SELECT member, count(*) FROM (SELECT member FROM loans UNION ALL SELECT member FROM visits WHERE mon = '03') u GROUP BY member"}
  - {name: read18, sql: "SELECT max(price), min(price), avg(price) FROM books WHERE genre <> 'verse'"}
  - {name: read19, sql: "SELECT CASE WHEN days > 14 THEN 'late' ELSE 'due' END, count(*) FROM loans GROUP BY CASE WHEN days > 14 THEN 'late' ELSE 'due' END"}
  - {name: read20, sql: "SELECT l.id, b.title, m.name FROM loans l JOIN books b ON l.book = b.id JOIN members m ON l.member = m.id"}
  - {name: read21, sql: "SELECT m.region, b.genre, count(*) FROM loans l, books b, members m WHERE l.book = b.id AND l.member = m.id GROUP BY m.region, b.genre"}
  - {name: read22, sql: "SELECT x.id, y.id FROM loans x JOIN loans y ON x.book = y.book WHERE x.id < y.id"}
  - {name: read23, sql: "SELECT m.id, l.id FROM members m FULL OUTER JOIN loans l ON m.id = l.member"}
  - {name: read24, sql: "SELECT l.id, b.price FROM books b RIGHT JOIN loans l ON l.book = b.id WHERE l.fee > 1"}
  - {name: read25, sql: "SELECT b.id, m.id FROM books b CROSS JOIN members m"}
  - {name: read26, sql: "SELECT upper(name), length(region) FROM members WHERE name LIKE 'a%'"}
  - {name: read27, sql: "SELECT * FROM loans LIMIT 5"}
  - {name: read28, sql: "SELECT * FROM visits WHERE mon = '02' AND minutes BETWEEN 5 AND 50"}
  - {name: read29, sql: "SELECT member, days FROM loans DISTRIBUTE BY member SORT BY member, days"}
  - {name: read30, sql: "SELECT book FROM loans CLUSTER BY book"}
  - {name: read31, sql: "WITH late AS (SELECT member, days FROM loans WHERE days > 14) SELECT member, max(days) FROM late GROUP BY member"}
  - {name: read32, sql: "WITH t AS (SELECT book, count(*) AS n FROM loans GROUP BY book) SELECT b.title, t.n FROM t JOIN books b ON b.id = t.book ORDER BY t.n DESC LIMIT 5"}
  - {name: read33, sql: "SELECT n, count(*) FROM (SELECT member, count(*) AS n FROM loans GROUP BY member) t GROUP BY n"}
  - {name: read34, sql: "SELECT genre, title, rank() OVER (PARTITION BY genre ORDER BY price) FROM books"}
  - {name: read35, sql: "SELECT year(since), count(*) FROM members GROUP BY year(since)"}
  - {name: read36, sql: "SELECT concat(m.name, '-', m.region) FROM members m JOIN visits v ON v.member = m.id WHERE v.branch IN (1, 2, 3)"}
  - {name: read37, sql: "SELECT sum(IF(days > 14, fee, 0)) / count(*) FROM loans"}
  - {name: read38, sql: "SELECT l.member, sum(l.fee) FROM loans l JOIN members m ON l.member = m.id AND m.region = 'north' GROUP BY l.member"}
  - {name: read39, sql: "SELECT l.id FROM loans l LEFT JOIN books b ON l.book = b.id AND b.price > 10 WHERE l.days < 7"}
  - {name: read40, sql: "SELECT a.member, a.n, b.n FROM (SELECT member, count(*) AS n FROM loans GROUP BY member) a JOIN (SELECT member, count(*) AS n FROM visits GROUP BY member) b ON a.member = b.member"}
  - {name: read41, sql: "SELECT count(DISTINCT member) FROM visits"}
  - {name: read42, sql: "SELECT DISTINCT m.region FROM members m JOIN loans l ON m.id = l.member"}
  - {name: read43, sql: "SELECT title FROM dear WHERE genre = 'crime'"}
  - {name: read44, sql: "SELECT d.title, count(*) FROM dear d JOIN loans l ON d.id = l.book GROUP BY d.title"}
  - {name: read45, sql: "SELECT branch, mon, max(minutes) FROM visits GROUP BY branch, mon ORDER BY branch, mon"}
  - {name: read46, sql: "SELECT l.id FROM loans l JOIN visits v ON l.member = v.member AND l.days = v.minutes"}
  - {name: read47, sql: "SELECT l.id FROM loans l JOIN books b ON CAST(l.book AS string) = b.title"}
  - {name: read48, sql: "SELECT m.name FROM members m JOIN (SELECT DISTINCT member FROM visits WHERE mon IN ('01', '03')) v ON m.id = v.member"}
  - {name: read49, sql: "SELECT genre, sum(price) FROM books GROUP BY genre WITH ROLLUP"}
  - {name: read50, sql: "SELECT id, round(fee * 1.2, 2) AS gross FROM loans WHERE fee IS NOT NULL AND (days < 3 OR days > 25) ORDER BY gross"}
  - {name: read51, sql: "SELECT t.member FROM (SELECT member, fee FROM loans ORDER BY fee DESC LIMIT 20) t JOIN members m ON m.id = t.member"}
  - {name: read52, sql: "SELECT 'loans', count(*) FROM loans WHERE days > 1 UNION ALL SELECT 'visits', count(*) FROM visits WHERE minutes > 1"}
  - {name: read53, sql: "SELECT count(*) FROM loans l JOIN members m ON l.member = m.id WHERE m.since > '2020-01-01'"}
  - {name: read54, sql: "SELECT b.genre, count(l.id) FROM books b LEFT JOIN loans l ON l.book = b.id GROUP BY b.genre HAVING count(l.id) < 100"}
  - {name: read55, sql: "SELECT substr(title, 1, 1), count(*), count(DISTINCT genre) FROM books GROUP BY substr(title, 1, 1)"}
  - {name: read56, sql: "SELECT v.member FROM visits v JOIN members m ON v.mon = m.region"}
  - {name: read57, sql: "SELECT m.id FROM members m WHERE NOT EXISTS (SELECT 1 FROM loans l WHERE l.member = m.id)"}
  - {name: read58, sql: "SELECT l.book, b.price - l.fee FROM loans l JOIN books b ON l.book = b.id WHERE b.price > l.fee"}
  - {name: read59, sql: "SELECT u.member, m.name FROM (SELECT member FROM loans UNION ALL SELECT member FROM visits) u JOIN members m ON m.id = u.member"}
  - {name: read60, sql: "SELECT region, min(since) FROM members WHERE id % 2 = 0 GROUP BY region LIMIT 2"}
  - {name: write1, sql: "INSERT OVERWRITE TABLE totals SELECT member, count(*) FROM loans GROUP BY member"}
  - {name: write2, sql: "INSERT INTO TABLE totals SELECT book, sum(days) FROM loans WHERE days > 3 GROUP BY book"}
  - {name: write3, sql: "INSERT OVERWRITE TABLE totals SELECT m.id, l.days FROM members m JOIN loans l ON l.member = m.id"}
  - {name: write4, sql: "INSERT OVERWRITE TABLE totals SELECT id, days FROM loans WHERE fee > 0"}
  - {name: write5, sql: "INSERT OVERWRITE TABLE packed SELECT m.id, count(*) FROM members m JOIN visits v ON v.member = m.id GROUP BY m.id"}
  - {name: write6, sql: "INSERT INTO TABLE packed SELECT DISTINCT member, branch FROM visits WHERE mon = '02'"}
  - {name: write7, sql: "INSERT OVERWRITE TABLE monthly PARTITION (mon = '01') SELECT member, sum(minutes) FROM visits WHERE mon = '01' GROUP BY member"}
  - {name: write8, sql: "INSERT OVERWRITE TABLE monthly PARTITION (mon) SELECT member, sum(minutes), mon FROM visits GROUP BY member, mon"}
  - {name: write9, sql: "INSERT OVERWRITE TABLE monthly PARTITION (mon = '04') SELECT b.id, count(l.id) FROM books b LEFT JOIN loans l ON l.book = b.id GROUP BY b.id"}
  - {name: write10, sql: "INSERT OVERWRITE TABLE totals SELECT member, days FROM loans ORDER BY days DESC LIMIT 10"}
  - {name: write11, sql: "INSERT OVERWRITE TABLE totals SELECT member, count(*) FROM (SELECT member FROM loans UNION ALL SELECT member FROM visits) u GROUP BY member"}
  - {name: write12, sql: "INSERT OVERWRITE TABLE packed SELECT member, days FROM loans DISTRIBUTE BY member"}
  - {name: write13, sql: "WITH t AS (SELECT book, max(days) AS d FROM loans GROUP BY book) INSERT INTO TABLE totals SELECT book, d FROM t WHERE d > 5"}
  - {name: write14, sql: "FROM loans INSERT OVERWRITE TABLE totals SELECT member, count(DISTINCT book) GROUP BY member"}
  - {name: write15, sql: "INSERT OVERWRITE TABLE totals SELECT m.id, l.days FROM members m FULL OUTER JOIN loans l ON l.member = m.id"}
  - {name: write16, sql: "CREATE TABLE made AS SELECT genre, count(*) AS n FROM books GROUP BY genre"}
  - {name: write17, sql: "CREATE TABLE made STORED AS ORC AS SELECT l.id, b.title FROM loans l JOIN books b ON l.book = b.id"}
  - {name: write18, sql: "CREATE TABLE made AS SELECT DISTINCT region FROM members"}
  - {name: write19, sql: "CREATE TABLE made AS SELECT m.name, t.n FROM members m LEFT JOIN (SELECT member, count(*) AS n FROM visits GROUP BY member) t ON t.member = m.id"}
  - {name: write20, sql: "CREATE TABLE made AS SELECT title, price FROM books ORDER BY price LIMIT 5"}
