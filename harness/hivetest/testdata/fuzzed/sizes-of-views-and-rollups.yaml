about: The resolver's choice is decided for the output of a lateral view, to the byte, and for that of a rollup.
tables:
  - {name: a, columns: [k int, s string], values: [[1, x], [2, yy], [2, null]]}
  - {name: big, rows: 300, columns: [k int]}
queries:
  - name: view
    sql: >-
      SELECT x.s FROM (SELECT n, s FROM a LATERAL VIEW explode(array(k, 7)) e AS n DISTRIBUTE BY n) x JOIN big ON x.n = big.k
    matrix: {hive.mapjoin.smalltable.filesize: [213, 214]}
  - name: rollup
    sql: SELECT x.s FROM (SELECT k, s, count(*) AS n FROM a GROUP BY k, s WITH ROLLUP) x JOIN big ON x.k = big.k
    matrix: {hive.mapjoin.smalltable.filesize: [90, 1000]}
settings:
  hive.auto.convert.join.noconditionaltask: false
