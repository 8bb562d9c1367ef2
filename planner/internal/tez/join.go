package tez

import (
	"math"
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveconf/trait"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/plan"
	"github.com/hivediff/hivediff/planner/decision"
	"github.com/hivediff/hivediff/planner/internal/env"
	"github.com/hivediff/hivediff/planner/internal/rule"
	"github.com/hivediff/hivediff/planner/internal/tez/dag"
	"github.com/hivediff/hivediff/planner/internal/tez/llap"
)

// join is a join whose algorithm is being chosen.
type join struct {
	*planner
	node   *dag.Node
	inputs []input
}

// convertJoins chooses each join's algorithm, upstream first. Hive: ConvertJoinMapJoin.
func (p *planner) convertJoins() error {
	for _, n := range p.graph.Nodes() {
		if !n.IsJoin() {
			continue
		}
		if p.On(env.ConvertJoin) && slices.ContainsFunc(n.In, func(sink *dag.Node) bool { return sink.Statistics == nil }) {
			return env.Decline("the baseline has no statistics for a side of the join of %s, as happens behind a union on 1.2.0", n.Name())
		}
		if err := (&join{p, n, p.inputs(n)}).convert(); err != nil {
			return err
		}
	}
	return nil
}

// convert tries the algorithms in Hive's order: bucket map join, map join, sort-merge join, partitioned hash join.
func (j *join) convert() error {
	j.node.Big = j.mergeJoinSide()
	if j.isGated() && !trait.GatesCrossProducts.In(j.Release) {
		j.note("is a cross product, and %s forbids a map join for that whatever its size", env.CrossProductEdges)
		return nil
	}
	if !j.On(env.ConvertJoin) || !j.mayHash() {
		_, err := j.trySortMerge()
		return err
	}
	buckets := j.buckets()
	found, fits, err := j.tryMapJoin(buckets)
	if err != nil {
		return err
	}
	if !fits {
		if done, err := j.trySortMerge(); done || err != nil {
			return err
		}
		return j.tryPartitioned()
	}
	if buckets > 1 && !j.isFullOuter() {
		if err := j.tryBuckets(found, buckets); err != nil || j.node.IsMapJoin() {
			return err
		}
		if found, fits, err = j.tryMapJoin(1); err != nil {
			return err
		}
	}
	if !fits || j.isFullOuter() {
		return j.tryPartitioned()
	}
	j.becomeMapJoin(dag.Broadcast, found, 1)
	return nil
}

// tryBuckets makes the join a bucket map join if its big side is bucketed. In LLAP, where a partitioned hash join is
// allowed, Hive first looks at what each algorithm would send over the network. Hive: ConvertJoinMapJoin.selectJoinForLlap.
func (j *join) tryBuckets(found sides, buckets int64) error {
	if llap.On(j.Env) && j.On(env.PartitionedHashJoin) {
		if trait.JoinsCountOnLoans.In(j.Release) && found.total <= j.loan.Raise(j.Number(env.NoConditionalTaskSize)) {
			return nil
		}
		daemons, known := llap.Daemons(j.Env)
		if !known {
			return env.Decline("whether the join of %s is partitioned hangs on the number of LLAP's daemons; turn %s off", j.name(), env.PartitionedHashJoin)
		}
		if found.total+j.inputs[found.big].size < daemons*found.total {
			j.note("would send more to the %d daemons by a broadcast than by a shuffle", daemons)
			return j.tryPartitioned()
		}
	}
	bucketed, err := j.isBucketed(found.big)
	if bucketed {
		j.partitionByBuckets(found.big)
		j.becomeMapJoin(dag.Bucketed, found, buckets)
	}
	return err
}

func (j *join) name() string {
	names := lists.Map(j.inputs, func(in input) string { return in.name })
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func (j *join) note(format string, args ...any) {
	j.Note("%s: the join of %s "+format, append([]any{j.stage, j.name()}, args...)...)
}

func (j *join) isFullOuter() bool {
	return j.node.Join.Conditions[0].Type == plan.FullOuter && len(j.inputs) == 2
}

// hashesFullOuter reports whether a full outer join gets as far as the choice of a big side.
func (p *planner) hashesFullOuter(n *dag.Node) bool {
	return p.Has(env.FullOuterMapJoin) && len(n.In) == 2 && n.Join.Conditions[0].Type == plan.FullOuter
}

// endsOuter is Hive's test for an outer join, which looks only at the last condition.
func (j *join) endsOuter() bool {
	conditions := j.node.Join.Conditions
	return conditions[len(conditions)-1].IsOuter()
}

// mayHash reports whether the types of the join allow any side to be hashed.
func (j *join) mayHash() bool {
	switch {
	case len(j.inputs) > 2 && j.endsOuter():
		j.note("has more than two sides and ends in an outer join, which is never a map join on Tez")
		return false
	case !slices.ContainsFunc(j.inputs, func(in input) bool { return in.mayBeBig }):
		j.note("keeps the unmatched rows of every side, so none can be hashed")
		return false
	case j.isFullOuter():
		j.note("is a full outer join, which can be a hash join only by %s", env.PartitionedHashJoin)
	}
	return true
}

// mergeJoinSide returns the side that a merge join streams. It shows only in which joins count as equal.
func (j *join) mergeJoinSide() int {
	found := (&search{inputs: j.inputs, shares: 1, limit: math.MaxInt64}).run(true)
	if !found.fit || !trait.BigByRows.In(j.Release) {
		return 0
	}
	return found.big
}

// buckets returns the number of shares in which a bucket map join would hold the small sides, or 1.
func (j *join) buckets() int64 {
	if !j.On(env.BucketMapJoin) {
		return 1
	}
	var most int64
	for _, sink := range j.node.In {
		most = max(most, j.traits[sink].buckets)
	}
	if most == 0 && trait.ReducersAsBuckets.In(j.Release) {
		return j.reducers(j.node)
	}
	return max(most, 1)
}

// tryMapJoin looks for a big side for a map join in which each task holds one of so many shares of the small sides.
func (j *join) tryMapJoin(shares int64) (sides, bool, error) {
	tried := rule.BroadcastJoin
	if shares > 1 {
		tried = rule.BucketMapJoin
	}
	found := j.chooseSides(tried, shares)
	if !found.fit {
		return found, false, nil
	}
	if few, err := j.hasFewEntries(found); err != nil || !few {
		return found, false, err
	}
	return found, j.passesGate(found), nil
}

var algorithmNames = map[decision.Rule]string{
	rule.BroadcastJoin: "map join", rule.BucketMapJoin: "bucket map join", rule.PartitionedHashJoin: "dynamic partition hash join",
}

// chooseSides searches for the big side within the limit. It records the comparison that ended the search, and as
// indirect ones all others that a change of the limit could bring into play.
func (j *join) chooseSides(tried decision.Rule, shares int64) sides {
	s := &search{inputs: j.inputs, shares: shares, limit: j.loan.Raise(j.Number(env.NoConditionalTaskSize)), loan: j.loan}
	found := s.run(trait.BigByRows.In(j.Release))
	found.fit = found.fit && j.Applies(tried)
	main := s.decision(tried, found.small)
	main.Question = algorithmNames[tried] + " of " + j.name()
	if found.big >= 0 && !slices.Contains(found.small, found.big) {
		main.Question = algorithmNames[tried] + " with " + j.inputs[found.big].name + " as the big side"
	}
	main.Indirect = j.isFullOuter() && tried != rule.PartitionedHashJoin || found.uncounted
	if found.uncounted {
		j.note("cannot be a %s, since an operator on the way to %s has no estimate", algorithmNames[tried], main.Subject)
	}
	if tried == rule.BucketMapJoin && !j.seemsBucketed(found) {
		main.Indirect = true
		if !found.fit && !found.uncounted {
			defer j.chooseSides(rule.BroadcastJoin, 1) // Hive does not ask, but it is what a reader wants to know.
		}
	}
	others := found.compared
	for position := range j.inputs {
		others = append(others, []int{position})
	}
	seen := []int64{main.Value.Min}
	for _, positions := range others {
		if d := s.decision(tried, positions); !slices.Contains(seen, d.Value.Min) {
			d.Question, d.Indirect = "room for "+s.names(positions)+" in a "+algorithmNames[tried]+" of "+j.name(), true
			seen = append(seen, j.decide(d, env.NoConditionalTaskSize).Value.Min)
		}
	}
	j.decide(main, env.NoConditionalTaskSize)
	return found
}

// decide records whether a value is at most a limit.
func (j *join) decide(d decision.Decision, limit env.Setting) decision.Decision {
	d.Stage = j.stage
	return j.Decide(d, decision.AtMost, limit)
}

func exactly(n int64) decision.Range { return decision.Range{Min: n, Max: n} }

// smallSides returns the positions other than the big one.
func (j *join) smallSides(big int) []int { return lists.Without(upTo(len(j.inputs)), big) }

// hasFewEntries reports whether every small side has few enough distinct keys, or else the big side is too large to
// be shuffled. Without stored column statistics, any number will do.
func (j *join) hasFewEntries(found sides) (bool, error) {
	limit := j.Number(env.MaxEntries)
	few := true
	for _, position := range j.smallSides(found.big) {
		sink, name := j.node.In[position], j.inputs[position].name
		if _, counted := j.columns[sink][sink.SentName(0)]; limit < 1 || !counted && !isMaintained(sink.In[0]) || j.node.IsCrossProduct() {
			continue
		}
		entries := j.entries(sink)
		d := decision.Decision{
			Rule: rule.HashTableEntries, Question: "few enough keys to hash " + name, Subject: "the number of distinct keys of " + name,
			Value: entries, Unit: decision.Keys, Indirect: entries.Max <= limit,
		}
		switch j.decide(d, env.MaxEntries).Outcome {
		case decision.Open:
			return false, env.Decline("the number of distinct keys of %s is not known, and may be above %s", name, env.MaxEntries)
		case decision.Fails:
			few = false
		}
	}
	if few || j.Number(env.MaxShuffleSize) < 1 {
		return few, nil
	}
	big := j.inputs[found.big]
	return j.decide(decision.Decision{
		Rule: rule.ShuffleSize, Question: "shuffle " + big.name + " for that", Subject: big.name, Value: exactly(big.size), Unit: decision.Bytes,
	}, env.MaxShuffleSize).Outcome == decision.Fails, nil
}

// isGated reports whether the join is a cross product that could have edges of its own.
func (j *join) isGated() bool {
	return j.On(env.CrossProductEdges) && j.node.IsCrossProduct() && !j.endsOuter()
}

// passesGate reports whether a cross product's small sides have few enough rows. Their bytes do not count, which is
// HIVE-29613; the variant lets them.
func (j *join) passesGate(found sides) bool {
	if !j.isGated() {
		return true
	}
	for _, position := range j.smallSides(found.big) {
		in := j.inputs[position]
		d := decision.Decision{
			Rule: rule.CrossProductRows, Question: "broadcast " + in.name + " in a cross product", Subject: in.name,
			Value: exactly(j.node.In[position].Rows()), Unit: decision.Rows,
		}
		if j.decide(d, env.CrossProductRows).Outcome == decision.Holds {
			continue
		}
		d.Rule, d.Question, d.Value, d.Unit = rule.CrossProductBytes, "broadcast "+in.name+" all the same", exactly(in.size), decision.Bytes
		if !j.ByteFallback || j.decide(d, env.NoConditionalTaskSize).Outcome != decision.Holds {
			return false
		}
	}
	return true
}

// tryPartitioned makes the join a dynamic partition hash join if one reducer's share of the small sides fits.
func (j *join) tryPartitioned() error {
	if !j.On(env.PartitionedHashJoin) || j.isFullOuter() && !j.mayHashFullOuter() {
		return nil
	}
	reducers := j.reducers(j.node)
	if found := j.chooseSides(rule.PartitionedHashJoin, reducers); found.fit && j.passesGate(found) {
		j.becomeMapJoin(dag.Partitioned, found, reducers)
	}
	return nil
}

// mayHashFullOuter reports whether the hash table in use can tell which of its rows found no match.
// Hive: MapJoinProcessor.isFullOuterMapEnabled.
func (j *join) mayHashFullOuter() bool {
	details := j.node.Join
	hasComplexKey := slices.ContainsFunc(slices.Concat(details.Keys...), func(key plan.Expression) bool { return strings.Contains(key.Type, "<") })
	return j.On(env.FullOuterMapJoin) && j.On(env.OptimizedHashTable) && (!j.On(env.HybridHashTable) || !j.On(env.NativeMapJoin)) &&
		!hasComplexKey && !details.NullSafe && details.Residual == "" && strings.Join(details.Filters, "") == ""
}

// becomeMapJoin converts the join. Unless it is partitioned, it moves into the vertex of its big side.
func (j *join) becomeMapJoin(method dag.Method, found sides, shares int64) {
	n := j.node
	n.Method, n.Big, n.HashBytes = method, found.big, found.total/shares
	t := j.traits[n]
	t.sorted = nil
	switch method {
	case dag.Broadcast:
		j.setTraits(n, traits{spoilt: true, sinks: t.sinks})
	case dag.Bucketed:
		j.traits[n] = t
	default:
		j.setTraits(n, t)
		return
	}
	bigKeys := n.In[n.Big].Shuffle.Keys
	n.In[n.Big].Bypass()
	if j.Applies(rule.DropCircularPruning) {
		j.dropPruningByBigSide(n, bigKeys)
	}
}
