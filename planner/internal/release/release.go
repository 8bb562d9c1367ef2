// Package release is the one table of what differs between the modelled releases of Hive.
package release

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/hivediff/hivediff/planner/internal/setting"
)

// Release says which variant of each rule a release has.
type Release struct {
	Name string
	// Defaults are the stock values that differ from those in package setting.
	Defaults map[setting.Name]string

	// SkippedVariantTakesNumber: a map join variant is made, and numbered, before its size is checked.
	SkippedVariantTakesNumber bool
	// ConditionalWithoutVariants: a join with no variant still gets a conditional stage, of one member.
	ConditionalWithoutVariants bool
	// MapsEmptyInput: a job whose input has no bytes still runs a mapper.
	MapsEmptyInput bool
	// MergeSkipsSeveralSinks: a map join that writes several files is left unmerged. Otherwise it fails to compile.
	MergeSkipsSeveralSinks bool
	// ColumnStatisticsInOwnStage: gathered column statistics are stored by a stage that is numbered last.
	ColumnStatisticsInOwnStage bool

	// SkewAfterMapJoins: skew joins are planned after map joins, not before.
	SkewAfterMapJoins bool
	// SkewNeedsOneChild: a skew join whose stage has several children fails to compile.
	SkewNeedsOneChild bool

	// FetchesLimitZero: a query with LIMIT 0 is converted like any other.
	FetchesLimitZero bool
	// FetchTakesAnyFilterForPruning: on a partitioned table, a filter on other columns passes for a partition filter.
	FetchTakesAnyFilterForPruning bool
	// FetchesPlainSelect: a scan that feeds a select of plain columns is converted whatever its size.
	FetchesPlainSelect bool
	// FetchTrustsStatistics: the totalSize statistic goes before the files' size, and the files must be below the limit.
	FetchTrustsStatistics bool
	// FetchChecksExternalFiles: for an external table that statistic can only refuse.
	FetchChecksExternalFiles bool
	// PlainTablesAreExternal: the metastore makes every table external that is not transactional.
	PlainTablesAreExternal bool

	// OperatorDetailsInJSON: EXPLAIN FORMATTED tells a sink's target, a scan's columns and where each column comes from.
	OperatorDetailsInJSON bool
	Tez                   Tez
}

// All lists the modelled releases, oldest first, one for each major version.
func All() []Release {
	return []Release{{
		Name:                       "1.2.0",
		Tez:                        tezOf1(),
		SkippedVariantTakesNumber:  true,
		ConditionalWithoutVariants: true,
		MapsEmptyInput:             true,
		SkewNeedsOneChild:          true,
		FetchesLimitZero:           true,
	}, {
		Name:                          "2.3.10",
		Defaults:                      defaultsOf2(),
		Tez:                           tezOf2(),
		ColumnStatisticsInOwnStage:    true,
		FetchTakesAnyFilterForPruning: true,
		FetchesPlainSelect:            true,
		FetchTrustsStatistics:         true,
	}, {
		Name:                          "3.1.3",
		Defaults:                      defaultsOf3(),
		Tez:                           tezOf3(),
		OperatorDetailsInJSON:         true,
		FetchTakesAnyFilterForPruning: true,
		FetchesPlainSelect:            true,
		FetchTrustsStatistics:         true,
		FetchChecksExternalFiles:      true,
	}, {
		Name:                     "4.0.1",
		Defaults:                 defaultsOf4(),
		Tez:                      tezOf4(),
		OperatorDetailsInJSON:    true,
		MergeSkipsSeveralSinks:   true,
		SkewAfterMapJoins:        true,
		PlainTablesAreExternal:   true,
		FetchesPlainSelect:       true,
		FetchTrustsStatistics:    true,
		FetchChecksExternalFiles: true,
	}}
}

var version = regexp.MustCompile(`(\d{1,4})\.\d+`)

// Nearest returns the modelled release with the same major version as the first version in the text, or the
// oldest or newest for a version outside their range.
func Nearest(text string) (Release, bool) {
	if i := slices.IndexFunc(all, func(r Release) bool { return r.Name == text }); i >= 0 {
		return all[i], true
	}
	m := version.FindStringSubmatch(text)
	if m == nil {
		return Release{}, false
	}
	major, _ := strconv.Atoi(m[1])
	return all[min(max(major, 1), len(all))-1], true
}

// all and stock are made once, as every prediction reads them.
var all, stock = All(), setting.Stock()

// Stock returns the release's own value of a setting.
func (r *Release) Stock(name setting.Name) string {
	if value, ok := r.Defaults[name]; ok {
		return value
	}
	return stock[name]
}

var later = setting.Later()

// Has reports whether the release knows the setting.
func (r *Release) Has(name setting.Name) bool {
	_, own := r.Defaults[name]
	_, isLater := later[name]
	return own || !isLater
}
