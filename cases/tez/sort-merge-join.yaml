about: >-
  Sides that are all bucketed and sorted on the key are joined in one vertex, with no shuffle, once the map join has been
  refused. The larger table is streamed. The outputs of two group-bys count as such sides.
include: _plain.yaml
tables:
  - {name: a, rows: 20, bytes: 1020, statistics: basic, buckets: {count: 2, by: id, sortedBy: id}, columns: [id int, note string]}
  - {name: b, rows: 40, bytes: 4040, statistics: basic, buckets: {count: 2, by: id, sortedBy: id}, columns: [id int, note string]}
  - {name: c, rows: 20, bytes: 1020, statistics: basic, columns: [id int, note string]}
settings:
  hive.auto.convert.sortmerge.join: true
  hive.convert.join.bucket.mapjoin.tez: false
  hive.disable.unsafe.external.table.operations: false
queries:
  - name: executed
    sql: SELECT count(*) FROM a JOIN b ON a.id = b.id
    matrix: {hive.auto.convert.join: [true, false]}
    expect:
      - rows: [[20]]
      - {when: {settings: {hive.auto.convert.join: false}}, planHas: Merge Join Operator, planLacks: Map 3}
  - name: limit
    explainOnly: true
    sql: SELECT a.note, b.note FROM a JOIN b ON a.id = b.id
    matrix: {hive.auto.convert.join.noconditionaltask.size: [around(500), around(1000), around(1496)]}
    expect:
      - planLacks: Reducer
      - {when: {settings: {hive.auto.convert.join.noconditionaltask.size: 499}}, planHas: Merge Join Operator}
      - {when: {releases: [3, 4], settings: {hive.auto.convert.join.noconditionaltask.size: 1495}}, planHas: Merge Join Operator}
      - {when: {settings: {hive.auto.convert.join.noconditionaltask.size: 1496}}, planHas: Map Join Operator}
  - name: unsorted-side
    explainOnly: true
    sql: SELECT a.note, c.note FROM a JOIN c ON a.id = c.id
    settings: {hive.auto.convert.join.noconditionaltask.size: 1}
    expect: {planHas: SIMPLE_EDGE}
  - name: group-bys
    explainOnly: true
    sql: >-
      SELECT x.id, x.n, y.n FROM (SELECT id, count(*) n FROM c GROUP BY id) x
      JOIN (SELECT id, max(note) n FROM b WHERE id > 3 GROUP BY id) y ON x.id = y.id
    settings: {hive.auto.convert.join.noconditionaltask.size: 1}
    matrix: {hive.auto.convert.sortmerge.join.reduce.side: [null, false]}
