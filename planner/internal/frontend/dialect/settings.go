package dialect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/planner/internal/frontend/decline"
)

// Settings are the modelled settings, by what they do. [Dialect.read] names each one.
type Settings struct {
	CBO, SemiJoinConversion, AntiJoinConversion bool
	MergeJoins                                  bool
	MapAggregation, SkewedGroups, SortedGroups  bool
	Deduplicate, DeduplicateJoins               bool
	MinReducers                                 int
	DropSubqueryOrder, LimitTakesStage          bool
	GroupByPosition, OrderByPosition            bool
	IgnoreMapJoinHint, SplitSkewedTables        bool
	AnswerFromStatistics, ReadMetadataOnly      bool
	RefuseCrossJoins, RefuseUnsafeComparisons   bool
	CompressIntermediates                       bool
	GatherColumnStatistics                      bool
	// WritesUnder is a setting and its value under which writes are not modelled, or empty.
	WritesUnder string
}

// defaults has a setting's stock value in each release, or "" where the release lacks it.
type defaults [4]string

func since(first int, value string) (d defaults) {
	for release := first; release < len(d); release++ {
		d[release] = value
	}
	return d
}

const on, off = "true", "false"

// modelled are the settings whose effect is known.
var modelled = map[string]defaults{
	"hive.auto.convert.anti.join":                   since(hive4, on),
	"hive.auto.convert.join":                        since(hive1, on),
	"hive.auto.convert.join.noconditionaltask":      since(hive1, on),
	"hive.cbo.enable":                               since(hive1, on),
	"hive.compute.query.using.stats":                {off, on, on, on},
	"hive.convert.join.bucket.mapjoin.tez":          {off, off, on, on},
	"hive.exec.compress.intermediate":               since(hive1, off),
	"hive.groupby.limit.extrastep":                  since(hive2, on),
	"hive.groupby.orderby.position.alias":           since(hive1, off),
	"hive.groupby.position.alias":                   since(hive2, off),
	"hive.groupby.skewindata":                       since(hive1, off),
	"hive.ignore.mapjoin.hint":                      since(hive1, on),
	"hive.map.aggr":                                 since(hive1, on),
	"hive.map.groupby.sorted":                       {off, on, on, off},
	"hive.merge.nway.joins":                         {"", on, on, off},
	"hive.optimize.dynamic.partition.hashjoin":      since(hive2, off),
	"hive.optimize.metadataonly":                    {on, off, off, off},
	"hive.optimize.reducededuplication":             since(hive1, on),
	"hive.optimize.reducededuplication.min.reducer": since(hive1, "4"),
	"hive.optimize.semijoin.conversion":             since(hive2, on),
	"hive.optimize.skewjoin.compiletime":            since(hive1, off),
	"hive.orderby.position.alias":                   since(hive2, on),
	"hive.remove.orderby.in.subquery":               since(hive3, on),
	columnStatistics:                                {"", off, on, on},
	"hive.strict.checks.cartesian.product":          {"", on, off, off},
	"hive.strict.checks.type.safety":                since(hive2, on),
}

// fixed are the settings that can change a baseline in ways that are not modelled. They must keep their defaults.
var fixed = map[string]defaults{
	"hive.cbo.fallback.strategy":                                    since(hive4, "conservative"),
	"hive.cbo.returnpath.hiveop":                                    since(hive1, off),
	"hive.cbo.rule.exclusion.regex":                                 since(hive4, " "),
	"hive.fetch.task.aggr":                                          since(hive1, off),
	"hive.in.test":                                                  since(hive1, off),
	"hive.join.inner.residual":                                      since(hive3, off),
	"hive.limit.optimize.enable":                                    since(hive1, off),
	"hive.mapred.mode":                                              since(hive1, "nonstrict"),
	"hive.optimize.bi.enabled":                                      since(hive4, off),
	"hive.optimize.bucketmapjoin":                                   since(hive1, off),
	"hive.optimize.bucketmapjoin.sortedmerge":                       since(hive1, off),
	"hive.optimize.constant.propagation":                            since(hive1, on),
	"hive.optimize.correlation":                                     since(hive1, off),
	"hive.optimize.cte.materialize.threshold":                       since(hive2, "-1"),
	"hive.optimize.filter.stats.reduction":                          since(hive2, off),
	"hive.optimize.index.filter":                                    {off, off, off, on},
	"hive.optimize.index.groupby":                                   {off, off},
	"hive.optimize.join.disjunctive.transitive.predicates.pushdown": since(hive4, off),
	"hive.optimize.limit":                                           since(hive4, on),
	"hive.optimize.limittranspose":                                  since(hive2, off),
	"hive.optimize.listbucketing":                                   since(hive1, off),
	"hive.optimize.ppd":                                             since(hive1, on),
	"hive.optimize.union.remove":                                    since(hive1, off),
	"hive.order.columnalignment":                                    since(hive2, on),
	"hive.outerjoin.supports.filters":                               {on},
	"hive.ppd.recognizetransivity":                                  since(hive1, on),
	"hive.ppd.remove.duplicatefilters":                              since(hive1, on),
	"hive.stats.estimate":                                           since(hive3, on),
	"hive.strict.checks.large.query":                                {hive2: off},
	"hive.strict.checks.no.partition.filter":                        since(hive3, off),
	"hive.strict.checks.orderby.no.limit":                           since(hive3, off),
	"hive.support.quoted.identifiers":                               since(hive1, "column"),
	"hive.transpose.aggr.join":                                      since(hive2, off),
	"hive.transpose.aggr.join.unique":                               since(hive4, on),
}

// fixedOnWrites must keep their defaults for INSERT and CREATE TABLE AS SELECT.
var fixedOnWrites = map[string]defaults{
	"hive.create.as.acid":                             since(hive4, off),
	"hive.create.as.insert.only":                      since(hive3, off),
	"hive.merge.mapredfiles":                          since(hive1, off),
	"hive.merge.tezfiles":                             since(hive1, off),
	"hive.multi.insert.move.tasks.share.dependencies": since(hive1, off),
	"hive.optimize.sort.dynamic.partition":            {off, off, off},
	"hive.stats.autogather":                           since(hive1, on),
}

const columnStatistics = "hive.stats.column.autogather"

// SettingNames returns, in order, the names of the settings that [New] reads.
func SettingNames() []string { return namesIn(stock) }

// These are made once, as every prediction reads them.
var (
	stock = merged(modelled, fixed, fixedOnWrites, modelledOnTez, fixedOnTez, hadoopOnTez)

	required, requiredOnTez, requiredOnWrites = namesIn(fixed), namesIn(fixed, fixedOnTez), namesIn(fixedOnWrites)
)

func namesIn(tables ...map[string]defaults) []string {
	return slices.Sorted(maps.Keys(merged(tables...)))
}

func merged(tables ...map[string]defaults) map[string]defaults {
	all := map[string]defaults{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

// engine is MapReduce unless it is set.
const engine = "hive.execution.engine"

// New returns the dialect of a modelled release. The function gives a setting's value, or "" for its default.
// The error is a *decline.Error.
func New(release string, setting func(name string) string) (*Dialect, error) {
	index := slices.Index(releases, release)
	if index < 0 {
		return nil, &decline.Error{Reason: fmt.Sprintf("the release %q", release)}
	}
	value := func(name string) string {
		own := stock[name][index]
		if own == "" {
			return ""
		}
		return cmp.Or(strings.ToLower(strings.TrimSpace(setting(name))), own)
	}
	changed := func(name string) bool { return setting(name) != "" && value(name) != stock[name][index] }
	d, names := &Dialect{Traits: traits(index)}, required
	if strings.EqualFold(strings.TrimSpace(setting(engine)), "tez") {
		d.Tez, names = &Tez{TezTraits: tezTraits(index)}, requiredOnTez
		if err := d.Tez.read(value); err != nil {
			return nil, err
		}
	}
	for _, name := range names {
		if changed(name) {
			return nil, &decline.Error{Reason: fmt.Sprintf("plans from SQL under %s=%s", name, value(name))}
		}
	}
	err := d.read(value)
	for _, name := range requiredOnWrites {
		if changed(name) {
			d.WritesUnder = name + "=" + value(name)
		}
	}
	if d.GatherColumnStatistics && index == hive2 { // It stores them in a stage of their own.
		d.WritesUnder = columnStatistics + "=" + on
	}
	return d, err
}

// read fills in the settings. The function gives "" for one that the release lacks.
func (d *Dialect) read(value func(name string) string) error {
	is := func(name string) bool { return value(name) == on }
	byPosition := is("hive.groupby.orderby.position.alias")
	convertsOnTez := is("hive.convert.join.bucket.mapjoin.tez") || is("hive.optimize.dynamic.partition.hashjoin")
	d.Settings = Settings{
		CBO:                     is("hive.cbo.enable"),
		SemiJoinConversion:      is("hive.optimize.semijoin.conversion"),
		AntiJoinConversion:      is("hive.auto.convert.anti.join"),
		MergeJoins:              value("hive.merge.nway.joins") != off,
		MapAggregation:          is("hive.map.aggr"),
		SkewedGroups:            is("hive.groupby.skewindata"),
		SortedGroups:            is("hive.map.groupby.sorted"),
		Deduplicate:             is("hive.optimize.reducededuplication"),
		DeduplicateJoins:        !is("hive.auto.convert.join") && !is("hive.auto.convert.join.noconditionaltask") && !convertsOnTez,
		DropSubqueryOrder:       is("hive.remove.orderby.in.subquery"),
		LimitTakesStage:         value("hive.groupby.limit.extrastep") != off,
		GroupByPosition:         byPosition || is("hive.groupby.position.alias"),
		OrderByPosition:         byPosition || is("hive.orderby.position.alias"),
		IgnoreMapJoinHint:       is("hive.ignore.mapjoin.hint"),
		SplitSkewedTables:       is("hive.optimize.skewjoin.compiletime"),
		AnswerFromStatistics:    is("hive.compute.query.using.stats"),
		ReadMetadataOnly:        is("hive.optimize.metadataonly"),
		RefuseCrossJoins:        is("hive.strict.checks.cartesian.product"),
		RefuseUnsafeComparisons: is("hive.strict.checks.type.safety"),
		GatherColumnStatistics:  is(columnStatistics),
		CompressIntermediates:   is("hive.exec.compress.intermediate"),
	}
	const minReducers = "hive.optimize.reducededuplication.min.reducer"
	var err error
	if d.MinReducers, err = strconv.Atoi(value(minReducers)); err != nil {
		return &decline.Error{Reason: minReducers + " is not a number"}
	}
	return nil
}
