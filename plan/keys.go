package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/base/lists"
)

// Keys are the keys of a shuffle or of one side of a join, traced back through selects and group-bys to a table's
// columns. The trace ends at a join and at an intermediate of unknown origin, whose columns keep Hive's names, such as "_col3".
type Keys struct {
	// Source is the table's alias, or empty if that is not known.
	Source  string
	Columns []Expression
}

// String returns the source and the keys, such as "o(customer, day)".
func (k Keys) String() string { return k.Source + "(" + texts(k.Columns) + ")" }

func texts(list []Expression) string {
	return lists.Commas(list, func(e Expression) string { return e.Text })
}

// Side has the keys of one side of a join. It has several behind a union, and where the plan does not tell which
// of several inputs feeds the join.
type Side []Keys

// String returns the keys, and several in braces.
func (s Side) String() string {
	text := strings.Join(lists.Map(s, Keys.String), " | ")
	if len(s) > 1 {
		return "{" + text + "}"
	}
	return text
}

// Keyed is a join or a shuffle, with its keys.
type Keyed struct {
	Vertex   *Vertex
	Operator *Operator
	// Sides are those of a join. Sides for which Hive prints the same keys stand in the order of their texts.
	Sides []Side
	// Keys and PartitionBy are those of a shuffle.
	Keys, PartitionBy Keys
}

// Keys returns the joins and shuffles that have keys, by stage. It goes only by what plain EXPLAIN tells, so every form
// of a plan gives the same answer. A [Graph.Brief] plan gives none.
func (g *Graph) Keys() map[StageID][]Keyed {
	if g.Brief {
		return nil
	}
	t := tracer{met: map[*Vertex][]met{}, local: map[StageID]*Vertex{}, jobs: map[StageID]*Stage{}}
	for _, s := range g.Stages {
		switch s.Kind {
		case LocalWork:
			t.local[s.ID] = s.Vertex(LocalVertex)
		case MapReduce:
			t.jobs[s.ID] = s
		}
	}
	found := map[StageID][]Keyed{}
	for _, s := range g.Stages {
		for _, v := range s.Vertices {
			for _, m := range t.follow(s, v) {
				switch op := m.op; {
				case op.Kind == JoinOperator && op.Join != nil && len(slices.Concat(op.Join.Keys...)) > 0:
					found[s.ID] = append(found[s.ID], Keyed{Vertex: v, Operator: op, Sides: sides(op.Join, t.feeds(s, v, m))})
				case op.Shuffle != nil && len(op.Shuffle.Keys)+len(op.Shuffle.PartitionBy) > 0:
					found[s.ID] = append(found[s.ID], Keyed{Vertex: v, Operator: op, Keys: m.keys(op.Shuffle.Keys), PartitionBy: m.keys(op.Shuffle.PartitionBy)})
				}
			}
		}
	}
	return found
}

// String returns the keys as the outline has them.
func (k Keyed) String() string {
	if join := k.Operator.Join; join != nil {
		equals := " = "
		if join.NullSafe {
			equals = " <=> "
		}
		return strings.Join(lists.Map(k.Sides, Side.String), equals)
	}
	sorted := Keys{Source: k.Keys.Source, Columns: slices.Clone(k.Keys.Columns)}
	for i, order := range []byte(k.Operator.Shuffle.Order) {
		if order == '-' && i < len(sorted.Columns) {
			sorted.Columns[i].Text += " desc"
		}
	}
	switch by := texts(k.PartitionBy.Columns); by {
	case texts(k.Keys.Columns):
		return sorted.String()
	case "":
		return sorted.String() + " not partitioned"
	default:
		return sorted.String() + " partitioned by (" + by + ")"
	}
}

// paraphraseAll takes Hive's wording out of computed keys.
func paraphraseAll(byStage map[StageID][]Keyed) {
	reword := func(k Keys) Keys { return Keys{Source: k.Source, Columns: lists.Map(k.Columns, paraphrase)} }
	for _, all := range byStage {
		for i, k := range all {
			k.Keys, k.PartitionBy = reword(k.Keys), reword(k.PartitionBy)
			k.Sides = lists.Map(k.Sides, func(s Side) Side { return sortedByText(lists.Map(s, reword)) })
			sortedByText(k.Sides)
			all[i] = k
		}
	}
}

func sortedByText[T fmt.Stringer](list []T) []T {
	slices.SortFunc(list, func(a, b T) int { return cmp.Compare(a.String(), b.String()) })
	return list
}

// met is a join or the end of a branch, with the rows that reach the join or leave the branch.
type met struct {
	rows
	op *Operator
	// first reports that the operator starts its vertex.
	first bool
}

type tracer struct {
	met map[*Vertex][]met
	// local has the vertex of each local stage.
	local map[StageID]*Vertex
	// jobs has the stages of MapReduce.
	jobs map[StageID]*Stage
}

// follow traces the rows through a vertex, once.
func (t tracer) follow(s *Stage, v *Vertex) []met {
	found, done := t.met[v]
	if done || v == nil {
		return found
	}
	t.met[v] = nil // The edges of a damaged plan may form a cycle.
	var visit func(op *Operator, in rows, first bool)
	visit = func(op *Operator, in rows, first bool) {
		out := in.after(op)
		if op.Kind == JoinOperator {
			found = append(found, met{in, op, first})
		} else if op.Shuffle != nil || len(op.Children) == 0 {
			found = append(found, met{out, op, first})
		}
		for _, child := range op.Children {
			visit(child, out, false)
		}
	}
	in := t.received(s, v)
	for _, root := range v.Roots {
		// Of a sort-merge join between a table and a shuffle, only the trees of the vertex's own kind are read.
		if v.Kind != MapVertex || root.Scan != nil {
			visit(root, in, true)
		}
	}
	t.met[v] = found
	return found
}

// read returns the rows of a mapper's only input, if that is an intermediate and all that may have written it agree.
// Hive's names for them will not do, as Hive sorts by either of two copies of a column, by chance.
func (t tracer) read(s *Stage, v *Vertex) rows {
	if len(v.Roots) != 1 || sourceName(v.Roots[0]) != intermediate {
		return rows{}
	}
	var written []rows
	for _, id := range s.Parents {
		job := t.jobs[id]
		if job == nil {
			return rows{}
		}
		for _, m := range t.follow(job, cmp.Or(job.Vertex(ReduceVertex), job.Vertex(MapVertex))) {
			if m.op.Kind == FileSink {
				written = append(written, m.rows)
			}
		}
	}
	same := func(a, b rows) bool { return a.source == b.source && maps.Equal(a.columns, b.columns) }
	if written = slices.CompactFunc(written, same); len(written) != 1 {
		return rows{}
	}
	return written[0]
}

// received returns the rows that a vertex gets. A reducer's keys are known if only one shuffle can have sent them.
func (t tracer) received(s *Stage, v *Vertex) rows {
	if v.Kind == MapVertex {
		return t.read(s, v)
	}
	sent := t.shuffled(s, v)
	if len(sent) != 1 {
		return rows{}
	}
	in := rows{source: sent[0].source, columns: map[string]Expression{}}
	for i, key := range sent[0].keys(sent[0].op.Shuffle.Keys).Columns {
		in.columns["KEY._col"+strconv.Itoa(i)], in.columns["KEY.reducesinkkey"+strconv.Itoa(i)] = key, key
	}
	return in
}

// shuffled returns the shuffles that may feed the start of a reducer.
func (t tracer) shuffled(s *Stage, v *Vertex) (sent []met) {
	switch {
	case v.Kind != ReduceVertex:
		return nil
	case s.Kind == MapReduce:
		return lists.Keep(t.follow(s, s.Vertex(MapVertex)), met.shuffles)
	}
	for _, e := range s.Edges {
		if e.To == v.Name && e.Type != BroadcastEdge && e.Type != Contains {
			sent = append(sent, t.sentBy(s, e.From)...)
		}
	}
	return sent
}

func (m met) shuffles() bool { return m.op.Shuffle != nil }

// sentBy returns the shuffles of the vertex of a name, or those of a union's members.
func (t tracer) sentBy(s *Stage, name string) (sent []met) {
	names := []string{name}
	for _, e := range s.Edges {
		if e.From == name && e.Type == Contains {
			names = append(names, e.To)
		}
	}
	for _, v := range s.Vertices {
		if slices.Contains(names, v.Name) {
			sent = append(sent, lists.Keep(t.follow(s, v), met.shuffles)...)
		}
	}
	return sent
}

// feed is an input that may feed a join.
type feed struct {
	rows
	// own are the keys of a shuffle, and positions those of the join that the input may feed.
	own       []Expression
	positions []int
	// streamed reports that the input stands right before the join.
	streamed bool
}

// feeds finds the inputs of a join. Plain EXPLAIN does not tell their positions, so these are narrowed down.
func (t tracer) feeds(s *Stage, v *Vertex, at met) (found []feed) {
	join := at.op.Join
	add := func(m met, allowed func(position int) bool) {
		f := feed{rows: m.rows, streamed: m.op == at.op}
		if m.shuffles() {
			f.own = m.op.Shuffle.Keys
		}
		for position, keys := range join.Keys {
			fits := m.mayHave(keys)
			if m.shuffles() {
				// A partitioned hash join names its keys by their places in the shuffle.
				fits = texts(keys) == texts(f.own) || len(keys) == len(f.own) && strings.HasPrefix(texts(keys), "KEY.reducesinkkey")
			}
			if fits && allowed(position) {
				f.positions = append(f.positions, position)
			}
		}
		found = append(found, f)
	}
	notSmall := func(position int) bool { return join.SmallVertices[position] == "" }
	for position, name := range join.SmallVertices {
		for _, m := range t.sentBy(s, name) {
			add(m, func(p int) bool { return p == position })
		}
	}
	if at.first {
		small := lists.FlatMap(slices.Collect(maps.Values(join.SmallVertices)), func(name string) []met { return t.sentBy(s, name) })
		for _, m := range t.shuffled(s, v) {
			if !slices.ContainsFunc(small, func(other met) bool { return other.op == m.op }) {
				add(m, notSmall)
			}
		}
		return found
	}
	add(at, notSmall)
	others := append(lists.Map(s.Parents, func(id StageID) *Vertex { return t.local[id] }), s.Vertex(LocalVertex), v)
	for _, m := range lists.FlatMap(others, func(v *Vertex) []met { return t.follow(s, v) }) {
		if m.op.Kind == HashTableSink && m.op.Join != nil && slices.EqualFunc(m.op.Join.Keys, join.Keys, slices.Equal) ||
			join.Algorithm == MergeJoin && m.endsSortedSide() {
			add(m, notSmall)
		}
	}
	return found
}

// endsSortedSide reports whether a branch leads nowhere, as the small side of a sort-merge join on Tez seems to.
func (m met) endsSortedSide() bool {
	return len(m.op.Children) == 0 && (m.op.Title == DummyStoreTitle || slices.Contains([]OperatorKind{TableScan, Filter, Select, GroupBy}, m.op.Kind))
}

// sides gives each position of a join the keys of its feed. Positions for which Hive prints the same keys share their feeds.
func sides(join *Join, feeds []feed) []Side {
	printed, sharing := lists.Map(join.Keys, texts), map[string][]int{}
	for position, text := range printed {
		sharing[text] = append(sharing[text], position)
	}
	// settled returns the printed keys of a feed's positions, if these all have the same.
	settled := func(f feed) (string, bool) {
		all := lists.Union(nil, lists.Map(f.positions, func(position int) string { return printed[position] })...)
		return strings.Join(all, ""), len(all) == 1
	}
	narrow := func(keep func(f feed, position int) bool) {
		kept := lists.Map(feeds, func(f feed) []int { return lists.Keep(f.positions, func(p int) bool { return keep(f, p) }) })
		for i := range feeds {
			if _, ok := settled(feeds[i]); !ok && len(kept[i]) > 0 {
				feeds[i].positions = kept[i]
			}
		}
	}
	if big, ok := join.onlyBig(); ok {
		narrow(func(f feed, position int) bool { return f.streamed == (position == big) })
	}
	narrow(func(f feed, position int) bool { return f.rejectsNull(join.Keys[position]) })
	narrow(func(_ feed, position int) bool {
		taken := lists.Keep(feeds, func(f feed) bool { text, ok := settled(f); return ok && text == printed[position] })
		return len(taken) < len(sharing[printed[position]])
	})
	all := make([]Side, len(printed))
	for text, positions := range sharing {
		own := lists.Keep(feeds, func(f feed) bool { of, ok := settled(f); return ok && of == text })
		for i, side := range share(own, join.Keys[positions[0]], len(positions)) {
			all[positions[i]] = side
		}
	}
	return all
}

// onlyBig returns the position that a join of two inputs must stream, if its type leaves no choice.
func (j *Join) onlyBig() (position int, ok bool) {
	if len(j.Conditions) != 1 || j.Algorithm != MapJoin {
		return 0, false
	}
	c := j.Conditions[0]
	if c.Type == RightOuter {
		return c.Right, true
	}
	return c.Left, c.Type == LeftOuter || c.Type == LeftSemi || c.Type == Anti
}

// share makes n sides of the feeds of n positions. A side without a feed has the keys as Hive prints them.
func share(feeds []feed, printed []Expression, n int) (all []Side) {
	var others Side
	for _, f := range feeds {
		if f.own == nil {
			f.own = printed
		}
		if keys := f.keys(f.own); f.streamed {
			all = append(all, Side{keys})
		} else {
			others = append(others, keys)
		}
	}
	if sortedByText(others); len(all)+len(others) > n {
		others = slices.CompactFunc(others, func(a, b Keys) bool { return a.String() == b.String() })
	}
	tooMany := len(all)+len(others) > n
	for i := 0; len(all) < n; i++ {
		switch {
		case tooMany:
			all = append(all, others)
		case i < len(others):
			all = append(all, others[i:i+1])
		default:
			all = append(all, Side{rows{}.keys(printed)})
		}
	}
	return sortedByText(all)
}
