package harness

import (
	"github.com/hivediff/hivediff/cases"
	"github.com/hivediff/hivediff/golden"
	"github.com/hivediff/hivediff/internal/record"
)

// JudgeModel makes the model check of one recorded cell that no case holds. The query must have the cell's baseline.
// The other three checks are left empty.
func JudgeModel(recording *golden.Recording, query *golden.Query, recorded *golden.Cell) Cell {
	j := queryJudge{
		judge:     &judge{release: recording.Hive, now: recording},
		query:     &cases.Query{Name: query.Name, Statement: cases.Statement{SQL: query.SQL}},
		recorded:  query,
		baselines: record.BaselinesOf(query),
		tables:    recording.Catalog(query),
	}
	cell := Cell{Case: recording.Case, Query: query.Name, Hive: recording.Hive, Settings: recorded.Settings, SQL: query.SQL}
	s := &subject{Cell: &cell, recorded: recorded, outcome: recorded.Outcome}
	j.describe(s)
	cell.Checks.Model = j.checkModel(s)
	return cell
}
