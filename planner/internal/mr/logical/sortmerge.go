package logical

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/rule"
)

// side is an input of a join whose keys are columns of a table.
type side struct {
	// way leads from the scan to the shuffle.
	way  []*Node
	keys []string
	read env.Read
}

func (s side) scan() *plan.Scan { return s.way[0].Scan }

// MergeSortedJoins makes a sort-merge join of each join whose tables are all bucketed and sorted on its keys. It reports
// whether there was one. Hive: SortedMergeBucketMapJoinOptimizer.
func (g *Graph) MergeSortedJoins(e *env.Env) (changed bool, err error) {
	if !e.On(env.SortedMerge) || !e.On(env.SortMergeJoin) || !e.Applies(rule.SortMergeInMapper) {
		return false, nil
	}
	for _, join := range g.Nodes() {
		if join.Kind != plan.JoinOperator || len(join.In) != join.Join.Inputs() {
			continue
		}
		sides, err := g.sidesOf(e, join)
		if err != nil {
			return false, err
		}
		big, err := sortMergeSide(e, join, sides)
		if err != nil {
			return false, err
		}
		if big < 0 {
			continue
		}
		e.Note("the join of %s needs no shuffle, since every side is bucketed and sorted on its keys", aliases(sides))
		keepBuckets(e, join, sides[big])
		mergeSides(join, sides, big)
		changed = true
	}
	return changed, nil
}

func aliases(sides []side) string {
	return strings.Join(lists.Map(sides, func(s side) string { return s.scan().Alias }), " and ")
}

// sidesOf returns the sides of a join, or nil unless all come straight from tables.
func (g *Graph) sidesOf(e *env.Env, join *Node) ([]side, error) {
	var sides []side
	for position, sink := range join.In {
		s, ok := trace(sink, isSemiJoined(join.Join, position))
		if !ok {
			return nil, nil
		}
		sides = append(sides, s)
	}
	// Hive checks the operators of only the side that it meets first.
	first := slices.MinFunc(sides, func(a, b side) int { return slices.Index(g.Scans, a.way[0]) - slices.Index(g.Scans, b.way[0]) })
	if slices.ContainsFunc(first.way, func(n *Node) bool { return n.Kind == plan.GroupBy }) {
		return nil, nil
	}
	for i, s := range sides {
		if s.scan().Empty && s.scan().Table == "" {
			continue
		}
		// A materialised common table expression is not among the tables, and has no buckets.
		if _, ok := e.Tables.Lookup("", s.scan().Table); !ok && s.scan().Table != "" {
			return nil, nil
		}
		var err error
		if sides[i].read, err = e.Read(s.scan()); err != nil {
			return nil, err
		}
	}
	return sides, nil
}

func isSemiJoined(j *plan.Join, position int) bool {
	return slices.ContainsFunc(j.Conditions, func(c plan.Condition) bool {
		return c.Right == position && (c.Type == plan.LeftSemi || c.Type == plan.Anti)
	})
}

// trace follows a shuffle's keys back through filters and selects to a table. Hive starts at the subquery or table that
// is joined, and so does not see the group-by of a semi join. It still looks for the keys by the names that they have
// after that group-by, which only a subquery's columns can have. Hive: TableAccessAnalyzer.genRootTableScan.
func trace(sink *Node, semi bool) (side, bool) {
	s, n := side{way: []*Node{sink}, keys: texts(sink.Shuffle.Keys)}, sink.In[0]
	if semi && n.Kind == plan.GroupBy && n.Grouping.Mode == "hash" {
		s.way, n = append(s.way, n), n.In[0]
	}
	constants := slices.Clone(s.keys)
	for ; n.Kind == plan.Filter || n.Kind == plan.Select; n = n.In[0] {
		s.way = append(s.way, n)
		for i, key := range s.keys {
			if n.Kind == plan.Filter && !isColumn(key) {
				s.keys[i] = pinnedColumn(n.Predicate, key)
			} else if slices.Index(constants, constants[i]) == i {
				s.keys[i] = n.source(key)
			}
			if n.Kind == plan.Select && !isColumn(s.keys[i]) {
				return s, false
			}
		}
	}
	s.way = append(s.way, n)
	slices.Reverse(s.way)
	ok := n.Kind == plan.TableScan && n.Scan.Alias != "" && len(s.keys) > 0 && !slices.ContainsFunc(s.keys, func(key string) bool { return !isColumn(key) })
	return s, ok && (!semi || !isBareTable(n, sink.Out[0]))
}

// isBareTable reports whether a scan's table is named in the FROM clause of the join itself, and not in a subquery.
func isBareTable(scan, join *Node) bool {
	block := scan.Scan.Input[:strings.LastIndex(scan.Scan.Input, ":")+1]
	// The cost-based optimizer makes a subquery of every side.
	return scan.Scan.Input != "" && !strings.Contains(block, "$hdt$") && !slices.ContainsFunc(join.In[0].MapSide(), func(left *Node) bool {
		return left.Scan.Input != "" && !strings.HasPrefix(left.Scan.Input, block)
	})
}

// pinnedColumn returns the column that a filter sets to a constant, or else the constant. Hive has put the constant in the
// column's place, but remembers the column.
func pinnedColumn(predicate, constant string) string {
	value := regexp.QuoteMeta(constant)
	if m := regexp.MustCompile(`\((\w+) = ` + value + `\)|\(` + value + ` = (\w+)\)`).FindStringSubmatch(predicate); m != nil {
		return m[1] + m[2]
	}
	return constant
}

// sortMergeSide returns the big position of a sort-merge join, or -1 if the sides allow none.
func sortMergeSide(e *env.Env, join *Node, sides []side) (int, error) {
	candidates := rule.BigCandidates(join.Join.Conditions)
	if sides == nil || len(candidates) == 0 {
		return -1, nil
	}
	if alike, err := bucketedAlike(sides); !alike {
		return -1, err
	}
	big, err := rule.SortMergeSide(e, lists.Map(sides, side.scan), candidates)
	if big < 0 || err != nil {
		return -1, err
	}
	for _, s := range sides {
		if own, other := sides[big].buckets(), s.buckets(); own != nil && other != nil && own.Count%other.Count != 0 && other.Count%own.Count != 0 {
			e.Note("the join of %s is no sort-merge join, since neither of %d and %d buckets is a multiple of the other", aliases(sides), own.Count, other.Count)
			return -1, nil
		}
	}
	if slices.ContainsFunc(sides, func(s side) bool { return !s.isSortedLike(sides[0]) }) {
		e.Note("the join of %s is no sort-merge join, since its sides are not all sorted on its keys in the same way", aliases(sides))
		return -1, nil
	}
	for position, s := range sides {
		if form := s.formInDoubt(e, join.Join, position); form != "" {
			return -1, env.Decline("a semi or anti join of sorted tables is a sort-merge join unless it stands for %s, which the baseline does not tell", form)
		}
	}
	if !slices.Contains(candidates, big) {
		return -1, env.Decline("Hive fails to compile an outer join whose padded side %s chooses to stream", env.SortMergePolicy)
	}
	return big, nil
}

// formInDoubt names the way of writing a semi join in which the keys are not the first columns of its subquery, as [trace]
// takes them to be. It is empty if the side cannot have come from such a query.
func (s side) formInDoubt(e *env.Env, j *plan.Join, position int) string {
	switch alias := s.scan().Input; {
	case !isSemiJoined(j, position):
	case strings.Contains(alias, "sq_"):
		return "EXISTS"
	case e.On(env.CostBasedOptimizer) && slices.ContainsFunc(j.Conditions, func(c plan.Condition) bool { return c.Type == plan.Anti }):
		return "NOT EXISTS"
	case strings.Contains(alias, "$hdt$") && trait.SemiJoinsKeepAllColumns.In(e.Release) && !s.keysComeFirst():
		return "IN or a join with a grouped subquery"
	}
	return ""
}

func (s side) keysComeFirst() bool {
	if len(s.read.Parts) == 0 {
		return true
	}
	columns := s.read.Table.Columns
	return slices.EqualFunc(s.keys, columns[:min(len(s.keys), len(columns))], func(key string, c catalog.Column) bool { return strings.EqualFold(key, c.Name) })
}

// buckets returns the buckets of the side's table. It is nil if no partition is read, and Hive then has nothing to check.
func (s side) buckets() *catalog.Buckets {
	if len(s.read.Parts) == 0 {
		return nil
	}
	return s.read.Table.Buckets
}

// bucketedAlike reports whether each side's keys have all its bucket columns, in the same places as the other sides'.
// Hive: AbstractBucketJoinProc.checkConvertBucketMapJoin.
func bucketedAlike(sides []side) (bool, error) {
	var places []int
	for _, s := range sides {
		if len(s.read.Parts) == 0 {
			continue
		}
		table := s.read.Table
		if table.Buckets == nil || table.Buckets.Count < 1 {
			return false, nil
		}
		by := lower(table.Buckets.By)
		own := lists.Map(s.keys, func(key string) int { return slices.Index(by, key) })
		if places != nil && !slices.Equal(own, places) || !containsAll(s.keys, by) {
			return false, nil
		}
		places = own
		// Hive takes each folder of a transactional table for a file. The facts do not count those.
		for _, part := range s.read.Parts {
			if part.Files > 0 && part.Files != table.Buckets.Count && !table.Transactional {
				return false, env.Decline("Hive fails to compile a join on the buckets of %s, which has %d files for its %d buckets",
					table.QualifiedName(), part.Files, table.Buckets.Count)
			}
		}
	}
	return true, nil
}

// isSortedLike reports whether the side's first sort columns are its keys, and all go the same way as the first side's.
// Hive: AbstractSMBJoinProc.checkSortColsAndJoinCols.
func (s side) isSortedLike(first side) bool {
	own, other := s.buckets(), first.buckets()
	if own == nil {
		return true
	}
	for i := 0; other != nil && i < min(len(own.SortedBy), len(other.SortedBy)); i++ {
		if slices.Contains(own.Descending, own.SortedBy[i]) != slices.Contains(other.Descending, other.SortedBy[i]) {
			return false
		}
	}
	return len(own.SortedBy) >= len(s.keys) && containsAll(lower(own.SortedBy[:len(s.keys)]), s.keys)
}

func lower(names []string) []string { return lists.Map(names, strings.ToLower) }

func containsAll(list, names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(list, name) })
}

// mergeSides takes the shuffles out from before a join.
func mergeSides(join *Node, sides []side, big int) {
	merged := *join.Join
	merged.Algorithm, merged.Big, merged.Bucketed = plan.SortMergeJoin, &big, true
	merged.Keys = lists.Map(join.In, func(sink *Node) []plan.Expression { return sink.Shuffle.Keys })
	join.Join = &merged
	for _, s := range sides {
		var tree []*plan.Operator
		for _, n := range slices.Backward(s.way) {
			op := n.Operator
			op.Children, tree = tree, []*plan.Operator{&op}
		}
		join.Sides = append(join.Sides, tree[0])
		s.way[len(s.way)-1].bypass()
	}
}
