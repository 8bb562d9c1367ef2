-- Hive answers all of these rightly, and each has a witness of another kind.
CREATE TABLE stock (bin INT, qty DECIMAL(6,1), note VARCHAR(3)) PARTITIONED BY (site STRING) STORED AS ORC TBLPROPERTIES ('transactional'='true');
CREATE TABLE counted (bin INT, qty DOUBLE, site STRING);
INSERT INTO stock PARTITION (site='a') VALUES (1, 10, 'x'), (2, 20, NULL), (3, 30, 'z'), (NULL, 40, 'n');
INSERT INTO counted VALUES (1, 0, 'a'), (2, 21.26, 'a'), (4, 41, 'b'), (5, -1, 'b'), (NULL, 7, 'a');

MERGE INTO stock AS s USING (SELECT * FROM counted) c ON s.bin = c.bin
WHEN MATCHED AND CASE WHEN c.qty = 0 THEN true ELSE false END THEN DELETE
WHEN MATCHED THEN UPDATE SET qty = c.qty, note = 'changed'
WHEN NOT MATCHED AND c.qty > 0 THEN INSERT VALUES (c.bin, c.qty, NULL, c.site);

SELECT bin, rand(), count(*) FROM counted WHERE bin < 3 GROUP BY bin WITH ROLLUP;
SELECT bin FROM counted WHERE bin > 1 OR qty < 0 ORDER BY 1 DESC LIMIT 2;
-- Without the cost-based optimiser, the NULL of site a would cost site b its row.
SELECT c.bin FROM counted c WHERE c.bin NOT IN (SELECT low.bin FROM counted low WHERE low.site = c.site AND low.qty < 10);
-- Without it, the common join would also garble the site.
CREATE TABLE limits (low DECIMAL(5,2), strict BOOLEAN);
INSERT INTO limits VALUES (1.5, false);
SELECT c.site, count(c.site) OVER () FROM counted c LEFT JOIN limits l ON c.bin >= l.low WHERE l.strict < true;
