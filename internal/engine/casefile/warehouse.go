package casefile

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/datagen"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan/catalog"
)

// paperWarehouse follows statements on paper.
type paperWarehouse map[hiveql.TableName]*paperTable

// paperTable keeps its partitions in the order of their values, and leaves their sum to paperWarehouse.catalog.
type paperTable struct {
	catalog.Table
	// inserted has all of the table's rows, while INSERT ... VALUES has given them in a way that is understood.
	inserted *insertedRows
	// plainText is hiveql.Definition's.
	plainText bool
}

var unknownSize = catalog.Size{Rows: catalog.Unknown, Bytes: catalog.Unknown, Files: catalog.Unknown}

func (w paperWarehouse) load(c *Case) error {
	tables, err := datagen.Facts(c.Tables)
	if err != nil {
		return position{file: c.Path}.errorf("%v", err)
	}
	for _, t := range tables {
		database := c.Steps[0].Statement().Database
		w[hiveql.TableName{Database: database, Name: t.Name}] = &paperTable{Table: t}
	}
	return nil
}

func (w paperWarehouse) catalog() catalog.Catalog {
	var tables catalog.Catalog
	byName := func(a, b hiveql.TableName) int {
		return cmp.Or(cmp.Compare(a.Database, b.Database), cmp.Compare(a.Name, b.Name))
	}
	for _, name := range slices.SortedFunc(maps.Keys(w), byName) {
		t := w[name].Table
		if t.Name, t.Database = name.Name, name.Database; t.Database == catalog.DefaultDatabase {
			t.Database = ""
		}
		if len(t.Partitions) > 0 {
			t.SetPartitions(slices.Clone(t.Partitions))
		}
		if rows := w[name].inserted; rows != nil {
			t.Columns = rows.describe(t.Columns)
		}
		tables = append(tables, t)
	}
	return tables
}

// run follows a statement, and reports whether it may have changed a table.
func (w paperWarehouse) run(st *Statement) bool {
	a := st.analysis
	switch {
	case st.Inert || a == nil:
		return false
	case a.Action == "drop database":
		maps.DeleteFunc(w, func(name hiveql.TableName, _ *paperTable) bool { return name.Database == a.Object })
	case strings.HasPrefix(a.Action, "alter") && len(a.Targets) == 2:
		if t := w[a.Targets[0].Table]; t != nil {
			delete(w, a.Targets[0].Table)
			w[a.Targets[1].Table] = t
		}
	default:
		for _, target := range a.Targets {
			w.change(st, target)
		}
		return len(a.Targets) > 0
	}
	return true
}

func (w paperWarehouse) change(st *Statement, target hiveql.Target) {
	switch t, action := w[target.Table], st.analysis.Action; {
	case target.Create:
		if t == nil || !st.analysis.IfNotExists {
			w[target.Table] = w.create(st)
		}
	case t == nil, action == "lock", action == "unlock":
	case strings.HasPrefix(action, "drop"):
		delete(w, target.Table)
	case strings.HasPrefix(action, "alter"):
		t.alter(st, target)
	case action == "analyze":
		t.analyze(st)
	case !t.insert(st, target):
		t.forgetRows()
	}
}

func (w paperWarehouse) create(st *Statement) *paperTable {
	d, _ := hiveql.ReadDefinition(st.SQL, st.Database)
	t := &paperTable{plainText: d.PlainText}
	t.Columns, t.PartitionColumns = lists.Map(d.Columns, catalogColumn), lists.Map(d.PartitionColumns, catalogColumn)
	if st.analysis.Action == "create view" {
		t.View, t.Size = d.Query, unknownSize
		return t
	}
	switch format := strings.ToLower(cmp.Or(d.Format, st.Settings["hive.default.fileformat"], "textfile")); format {
	case "textfile":
		t.Format = catalog.Text
	case "orc", "parquet":
		t.Format = catalog.Format(format)
	default:
		t.Format = catalog.Other
	}
	if d.Buckets > 0 {
		t.Buckets = &catalog.Buckets{Count: d.Buckets, By: d.ClusteredBy, SortedBy: d.SortedBy, Descending: d.Descending}
	}
	if len(d.SkewedBy) > 0 {
		t.Skew = &catalog.Skew{By: d.SkewedBy, On: d.SkewedOn}
	}
	if like := w[d.Like]; like != nil {
		*t = *like
		t.forgetRows()
		t.Size, t.View, t.ColumnStatistics = catalog.Size{}, "", false
	}
	t.External, t.Transactional, t.inserted = d.External, d.Transactional, &insertedRows{}
	if t.Handler = cmp.Or(handlerOf(st, d), t.Handler); t.Handler != "" {
		t.Format = catalog.Other
	}
	if t.Handler != "" || d.Query != "" || d.Located || len(t.Columns) == 0 {
		t.forgetRows()
	}
	return t
}

func catalogColumn(d hiveql.ColumnDef) catalog.Column {
	return catalog.Column{Name: d.Name, Type: hiveql.CanonicalType(d.Type)}
}

// forgetRows follows a change to the table's rows that cannot be worked out.
func (t *paperTable) forgetRows() {
	t.Size, t.Partitions, t.inserted = unknownSize, nil, nil
	t.Columns, t.PartitionColumns = lists.Map(t.Columns, withoutValues), lists.Map(t.PartitionColumns, withoutValues)
}

func withoutValues(c catalog.Column) catalog.Column {
	return catalog.Column{Name: c.Name, Type: c.Type}
}

func (t *paperTable) alter(st *Statement, target hiveql.Target) {
	properties := hiveql.SetStatistics(st.SQL)
	switch {
	case strings.Contains(st.normal, " update statistics for "):
		t.ColumnStatistics = true
	case properties != nil:
		t.Transactional = t.Transactional || strings.EqualFold(properties["transactional"], "true")
		t.Handler = cmp.Or(catalog.HandlerOf(func(name string) string { return properties[name] }), t.Handler)
		t.plainText = false
		t.resize(target.Partition, func(size *catalog.Size) { setStatistics(size, properties) })
	case strings.Contains(st.normal, " add ") && strings.Count(st.normal, " partition (") == 1 && !strings.Contains(st.normal, " location "):
		if values, ok := t.partitionValues(target.Partition); ok && t.Bytes != catalog.Unknown {
			t.changePartition(values, func(*catalog.Size) {})
		}
	case strings.Contains(st.normal, " partition ("):
		t.forgetRows()
	case strings.Contains(st.normal, " convert to iceberg"):
		t.Handler = catalog.IcebergHandler
	default:
		*t = paperTable{Table: catalog.Table{Format: catalog.Other, Handler: t.Handler, Size: unknownSize}}
	}
}

func setStatistics(size *catalog.Size, properties map[string]string) {
	s := catalog.Statistics{NumRows: catalog.Unknown, RawDataSize: catalog.Unknown, TotalSize: catalog.Unknown}
	if size.Statistics != nil {
		s = *size.Statistics
	}
	for name, figure := range map[string]*int64{"numrows": &s.NumRows, "rawdatasize": &s.RawDataSize, "totalsize": &s.TotalSize} {
		if n, err := strconv.ParseInt(properties[name], 10, 64); err == nil {
			*figure, s.Accurate, size.Statistics = n, false, &s
		}
	}
}

func (t *paperTable) analyze(st *Statement) {
	t.ColumnStatistics = t.ColumnStatistics || strings.Contains(st.normal, " for columns")
	if strings.HasSuffix(st.normal, " compute statistics") && t.Format == catalog.Text {
		t.resize(st.analysis.Targets[0].Partition, gatherStatistics)
	}
}

// gatherStatistics does what Hive does for a text table, whose raw size leaves out the line ends.
func gatherStatistics(size *catalog.Size) {
	if size.Rows != catalog.Unknown && size.Bytes != catalog.Unknown {
		size.Statistics = &catalog.Statistics{NumRows: size.Rows, RawDataSize: size.Bytes - size.Rows, TotalSize: size.Bytes, Accurate: true}
	}
}

// resize changes the table's size, or those of the partitions that the keys select.
func (t *paperTable) resize(keys []hiveql.PartitionKey, change func(*catalog.Size)) {
	if len(t.PartitionColumns) == 0 {
		change(&t.Size)
	}
	if len(t.Partitions) == 0 || len(keys) == 0 {
		return
	}
	if values, whole := t.partitionValues(keys); whole {
		if i, found := t.findPartition(values); found {
			change(&t.Partitions[i].Size)
		}
		return
	}
	for i, p := range t.Partitions {
		if !slices.ContainsFunc(keys, func(key hiveql.PartitionKey) bool {
			at := slices.IndexFunc(t.PartitionColumns, func(c catalog.Column) bool { return c.Name == key.Column })
			return at < 0 || !key.Dynamic && p.Values[at] != key.Value
		}) {
			change(&t.Partitions[i].Size)
		}
	}
}

// partitionValues reports whether the keys give a value for each partition column, and no more.
func (t *paperTable) partitionValues(keys []hiveql.PartitionKey) ([]string, bool) {
	var values []string
	for _, column := range t.PartitionColumns {
		i := slices.IndexFunc(keys, func(key hiveql.PartitionKey) bool { return key.Column == column.Name && !key.Dynamic })
		if i < 0 {
			return nil, false
		}
		values = append(values, keys[i].Value)
	}
	return values, len(keys) == len(values)
}

// changePartition changes the size of a partition, which it adds if need be, or with no values that of the table.
func (t *paperTable) changePartition(values []string, change func(*catalog.Size)) {
	if len(values) == 0 {
		change(&t.Size)
		return
	}
	i, found := t.findPartition(values)
	if !found {
		t.Partitions = slices.Insert(t.Partitions, i, catalog.Partition{Values: values})
	}
	change(&t.Partitions[i].Size)
}

func (t *paperTable) findPartition(values []string) (int, bool) {
	return slices.BinarySearchFunc(t.Partitions, values, func(p catalog.Partition, values []string) int { return slices.Compare(p.Values, values) })
}
