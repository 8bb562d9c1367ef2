package warehouse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan/catalog"
)

// ApplySizes gives tables and partitions the sizes that catalog.Table.Resize works out, as statistics and as
// sparse files that take the place of any rows. It adds the partitions that are missing. A name with no database
// is in the default one. It leaves alone a table with a storage handler, whose folder may hold its metadata. A row that does not fit is bad input.
func ApplySizes(ctx context.Context, server hive.Server, session hive.Session, sizes []catalog.SizeRow) error {
	if len(sizes) > 0 && !server.Info().Managed() {
		return sizes[0].Errorf("sizes need sparse files, which SQL cannot make; leave out --sizes or --server")
	}
	var names []hiveql.TableName
	rows := map[hiveql.TableName][]catalog.SizeRow{}
	for _, row := range sizes {
		name := qualify("", row.Table)
		if rows[name] == nil {
			names = append(names, name)
		}
		rows[name] = append(rows[name], row)
	}
	for _, name := range names {
		switch first, err := rows[name][0], resize(ctx, server, session, name, rows[name]); {
		case isMissing(err):
			return first.Errorf("there is no table %s; create it in the setup, give its database, or remove the row", name)
		case refused(err) || errors.Is(err, errOutsideRoot):
			return first.Errorf("%s cannot be given its sizes: %v", name, err)
		case err != nil:
			return err
		}
	}
	return nil
}

func resize(ctx context.Context, server hive.Server, session hive.Session, name hiveql.TableName, rows []catalog.SizeRow) error {
	t, err := define(ctx, session, name)
	if err != nil || t.Handler != "" {
		return err
	}
	if t.Partitions, err = listPartitions(ctx, session, &t.Table); err != nil {
		return err
	}
	s := sizer{server: server, session: session, table: t}
	resized := t.Table
	parts, err := resized.Resize(rows)
	if err != nil {
		return err
	}
	if len(t.PartitionColumns) == 0 {
		err = putFiles(ctx, server, t.Location, nil, holes("", parts[0].Size))
		if err != nil || t.Statistics != nil && sameFigures(*t.Statistics, *parts[0].Statistics) {
			return err // Setting them again would mark them as not accurate.
		}
		return s.setStatistics(ctx, parts)
	}
	if err := s.addPartitions(ctx, parts); err != nil {
		return err
	}
	if err := s.putHoles(ctx, parts); err != nil {
		return err
	}
	return s.setStatistics(ctx, parts)
}

func sameFigures(a, b catalog.Statistics) bool {
	a.Accurate = b.Accurate
	return a == b
}

// holes returns sparse files that add up to a size.
func holes(folder string, size catalog.Size) []file {
	files := make([]file, size.Files)
	for i := range files {
		files[i] = file{folder: folder, ordinal: i, bytes: (size.Bytes + int64(i)) / int64(size.Files)}
	}
	return files
}

// sizer gives one table sizes that its rows do not have. Its steps go in order: partitions, files, statistics.
type sizer struct {
	server  hive.Server
	session hive.Session
	// table has the partitions that were there before.
	table *Table
}

func (s *sizer) has(t trait.Range) bool { return t.In(s.server.Info().Release) }

func (s *sizer) names(partitions []catalog.Partition) map[string]bool {
	names := map[string]bool{}
	for _, p := range partitions {
		names[s.table.PartitionName(p.Values)] = true
	}
	return names
}

// addPartitions adds the partitions that are missing, and makes anew those whose statistics could not be changed.
func (s *sizer) addPartitions(ctx context.Context, parts []catalog.Partition) error {
	t, had := &s.table.Table, s.names(s.table.Partitions)
	var drops []string
	var missing []catalog.Partition
	for _, p := range parts {
		if had[t.PartitionName(p.Values)] {
			fixed, err := s.hasFixedStatistics(ctx, p)
			if err != nil {
				return err
			}
			if !fixed {
				continue
			}
			// An external table's folder outlives the drop, and the metastore measures it as the partition is added again.
			if err := putFiles(ctx, s.server, s.table.Location+"/"+t.PartitionName(p.Values), nil, holes("", p.Size)); err != nil {
				return err
			}
			drops = append(drops, "ALTER TABLE "+SQLName(t)+" DROP"+PartitionClause(t, p.Values))
		}
		missing = append(missing, p)
	}
	if err := run(ctx, s.session, drops...); err != nil || len(missing) == 0 {
		return err
	}
	if !s.has(trait.UpdatesBasicStatistics) && missing[0].Statistics != nil {
		return s.addInheriting(ctx, missing)
	}
	return withSettings(ctx, s.session, hiveconf.Settings{"hive.stats.autogather": "false"}, func() error {
		return run(ctx, s.session, AddPartitions(t, missing)...)
	})
}

// hasFixedStatistics reports whether an existing partition cannot be given p's. Hive 1 has no statement for
// that, and from Hive 3 on the metastore measures a partition's totalSize only while it has none.
// Hive 2 keeps the totalSize of 0 that a new partition gets; its planner then measures the files.
func (s *sizer) hasFixedStatistics(ctx context.Context, p catalog.Partition) (bool, error) {
	if !s.has(trait.KeepsPartitionTotalSize) {
		return !s.has(trait.UpdatesBasicStatistics), nil
	}
	defined, err := definePartition(ctx, s.session, &s.table.Table, p.Values)
	had := defined.Statistics
	return had != nil && had.TotalSize != catalog.Unknown && had.TotalSize != p.Bytes, err
}

// addInheriting gives Hive 1's partitions their statistics as they are added, by way of the table's.
func (s *sizer) addInheriting(ctx context.Context, parts []catalog.Partition) error {
	t := &s.table.Table
	alter := "ALTER TABLE " + SQLName(t)
	const inherit = "SET hive.metastore.partition.inherit.table.properties="
	statements := []string{inherit + "numRows,rawDataSize,totalSize"}
	for i, p := range parts {
		statements = append(statements, fmt.Sprintf("%s SET TBLPROPERTIES ('numRows'='%d', 'rawDataSize'='%d', 'totalSize'='%d')",
			alter, p.Statistics.NumRows, p.Statistics.RawDataSize, p.Statistics.TotalSize))
		statements = append(statements, AddPartitions(t, parts[i:i+1])...)
	}
	err := run(ctx, s.session, append(statements, alter+" UNSET TBLPROPERTIES ('numRows', 'rawDataSize', 'totalSize')")...)
	return cmp.Or(err, run(ctx, s.session, inherit))
}

// putHoles fills the partitions' folders: at one go, if all are new and have the names that we expect.
func (s *sizer) putHoles(ctx context.Context, parts []catalog.Partition) error {
	listed, err := listPartitions(ctx, s.session, &s.table.Table)
	if err != nil {
		return err
	}
	var folders []string
	var files []file
	expected := s.names(listed)
	for _, p := range parts {
		if name := s.table.PartitionName(p.Values); expected[name] {
			folders, files = append(folders, name), append(files, holes(name, p.Size)...)
		}
	}
	if len(s.table.Partitions) == 0 && len(folders) == len(parts) {
		return putFiles(ctx, s.server, s.table.Location, folders, files)
	}
	for _, p := range parts {
		defined, err := definePartition(ctx, s.session, &s.table.Table, p.Values)
		if err != nil {
			return err
		}
		if err := putFiles(ctx, s.server, defined.Location, nil, holes("", p.Size)); err != nil {
			return err
		}
	}
	return nil
}

func (s *sizer) setStatistics(ctx context.Context, parts []catalog.Partition) error {
	t, had := &s.table.Table, s.names(s.table.Partitions)
	parts = lists.Keep(parts, func(p catalog.Partition) bool {
		return p.Statistics != nil && (p.Values == nil || s.has(trait.UpdatesBasicStatistics))
	})
	set := func(parts []catalog.Partition) error {
		return run(ctx, s.session, lists.Map(parts, func(p catalog.Partition) string {
			return SetStatistics(t, p.Values, *p.Statistics, s.server.Info().Release)
		})...)
	}
	// The statement takes a tenth of a second. It does the same to all new partitions that have no empty file, so one can stand for the rest.
	alike, others := lists.Split(parts, func(p catalog.Partition) bool {
		return p.Values != nil && !had[t.PartitionName(p.Values)] && p.Bytes >= int64(max(p.Files, 1)) && p.Statistics.TotalSize == p.Bytes
	})
	if len(alike) < 2 || t.Temporary || t.Transactional {
		return set(parts)
	}
	if err := set(append(others, alike[0])); err != nil {
		return err
	}
	if done, err := s.makeLike(ctx, alike[0], alike[1:]); done || err != nil {
		return err
	}
	return set(alike[1:])
}

// makeLike gives partitions what the metastore has for a model partition, with their own figures. It reports false
// if the model did not get its figures, or if Hive spells a partition's name in another way.
func (s *sizer) makeLike(ctx context.Context, model catalog.Partition, parts []catalog.Partition) (bool, error) {
	t := &s.table.Table
	defined, err := definePartition(ctx, s.session, t, model.Values)
	if err != nil || defined.Statistics == nil || !sameFigures(*defined.Statistics, *model.Statistics) {
		return false, err
	}
	for batch := range slices.Chunk(parts, 1000) {
		words := lists.Map(batch, func(p catalog.Partition) string {
			return fmt.Sprintf("%s %d %d %d %d", url.QueryEscape(t.PartitionName(p.Values)), p.Statistics.NumRows, p.Statistics.RawDataSize, p.Bytes, p.Files)
		})
		answer, err := askOfPartitions(ctx, s.session, "makeLike", t, t.PartitionName(model.Values), strings.Join(words, " "))
		if err != nil || answer != "true" {
			return false, err
		}
	}
	return true, nil
}
