package hiveql

import (
	"fmt"
	"slices"
	"strings"
)

// Tiebreak is a place where rows that tie under an ORDER BY would leave a statement's result open.
type Tiebreak struct {
	// What names the place, as in "the window of row_number()".
	What string
	// Place tells it from the statement's others, whatever their layout.
	Place string
	// Probe is a query that tells whether any rows do tie.
	// For a window, it has a row just if some do. For a LIMIT, it has the rows up to the first that is cut off.
	Probe string
	// Cuts are, for a LIMIT, the numbers of rows after which it cuts. Keys is then the number of its ORDER BY's keys,
	// which are the probe's last columns.
	Cuts []int64
	Keys int
}

// Tiebreaks finds the windows that depend on the order of their rows, and the LIMITs under an ORDER BY. The LIMIT
// of a whole SELECT counts only in a view, since OrderingOf tells how to judge its rows.
func Tiebreaks(sql string, isView bool) []Tiebreak {
	return findProbes(sql, isView).found
}

func findProbes(sql string, isView bool) *probeFinder {
	s, _ := ReadSpan(sql)
	s = s.explained().outermostQuery()
	f := &probeFinder{sql: sql}
	f.level(s, nil, !isView && !s.has("insert") && Analyze(sql, "").Class == ClassRead)
	f.sortedDirectory(s)
	return f
}

const directoryPlace = "directory"

// sortedDirectory asks about the ORDER BY of a statement that writes one directory.
func (f *probeFinder) sortedDirectory(s Span) {
	insert := s.after("insert")
	query := insert[len(insert.Until("select")):]
	ordering := OrderingOf(query.Text(f.sql))
	_, body := s.cutCTEs()
	if !insert.Until("select").has("directory") || insert.has("insert") || !body.starts("insert") || len(ordering.Keys) == 0 {
		return
	}
	var keys []string
	for i := range ordering.Keys {
		keys = append(keys, sortKeyName(i))
	}
	f.add(Tiebreak{What: "the ORDER BY of a directory", Place: directoryPlace, Probe: fmt.Sprintf(
		"%s SELECT count(*) FROM (%s) keyed GROUP BY %s HAVING count(*) > 1 LIMIT 1",
		s.Until("insert").Text(f.sql), ExposeKeys(ordering.Unlimited, len(keys)), strings.Join(keys, ", "))})
}

// probeFinder writes the queries that ask Hive about a statement's ties and sums.
type probeFinder struct {
	sql   string
	found []Tiebreak
	sums  []Sum
}

// level searches the inside of a bracket, given the common table expressions that it can see.
func (f *probeFinder) level(s Span, ctes []string, exceptLastLimit bool) {
	defined, s := s.cutCTEs()
	for _, cte := range defined {
		f.level(cte.Last().Inner, ctes, false)
		ctes = append(slices.Clip(ctes), cte.Text(f.sql))
	}
	with := ""
	if len(ctes) > 0 {
		with = "WITH " + strings.Join(ctes, ", ") + " "
	}
	blocks := s.blocks()
	for i, b := range blocks {
		f.windows(with, b, slices.Concat(b.list, b.clause("qualify")))
		f.findSums(with, b, slices.Concat(b.list, b.clause("order")))
		if i < len(blocks)-1 || !exceptLastLimit {
			f.limit(with, b, blocks[:i])
		}
	}
	for _, p := range s {
		if len(p.Inner) > 0 {
			f.level(p.Inner, ctes, false)
		}
	}
}

// block is one SELECT of a level.
type block struct {
	// list is what stands between SELECT and FROM, from the source of its rows, and rest the clauses from WHERE on.
	list, from, rest Span
	// joined is the set operator before it, if there is one.
	joined Span
}

var afterSource = []string{"where", "group", "having", "window", "qualify", "order", "sort", "cluster", "distribute", "limit"}

func (s Span) blocks() []block {
	var blocks []block
	var shared Span
	if s.starts("from") {
		shared = s[1:].Until("insert", "select")
	}
	for s.has("select") {
		before := s.Until("select")
		s = s.after("select")
		body := s.Until("select", "insert", "union", "intersect", "except", "minus")
		s = s[len(body):]
		b := block{list: body.Until(append([]string{"from"}, afterSource...)...), from: shared}
		if b.rest = body[len(b.list):]; b.rest.starts("from") {
			b.from = b.rest[1:].Until(afterSource...)
			b.rest = b.rest[1+len(b.from):]
		}
		if before.hasSetOperator() {
			b.joined = before
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// source returns the block's FROM clause and the given ones of its other clauses.
func (f *probeFinder) source(b block, rest Span) string {
	if len(b.from) == 0 {
		return " " + rest.Text(f.sql)
	}
	return " FROM " + b.from.Text(f.sql) + " " + rest.Text(f.sql)
}

func (f *probeFinder) windows(with string, b block, s Span) {
	for i, p := range s {
		if !p.Inner.isQuery() {
			f.windows(with, b, p.Inner)
		}
		if !p.Is("over") {
			continue
		}
		function, window := s[:i].windowFunction(), b.window(s.At(i+1))
		keys := window.windowKeys(f.sql)
		if !window.dependsOnOrder(function) || len(keys) == 0 {
			continue
		}
		rows := f.source(b, b.rest.Until("window", "qualify", "order", "sort", "cluster", "distribute", "limit"))
		f.add(Tiebreak{What: "the window of " + function + "()", Place: window.key(), Probe: fmt.Sprintf(
			"%sSELECT peers FROM (SELECT count(*) OVER (PARTITION BY %s) AS peers%s) counted WHERE peers > 1 LIMIT 1",
			with, strings.Join(keys, ", "), rows)})
	}
}

func (f *probeFinder) add(t Tiebreak) {
	if !slices.ContainsFunc(f.found, func(other Tiebreak) bool { return other.Probe == t.Probe && other.Place == t.Place }) {
		f.found = append(f.found, t)
	}
}

// windowFunction returns the name of the call that the span ends with.
func (s Span) windowFunction() string {
	if s.Last().Is("nulls") {
		return s.At(len(s) - 4).Value()
	}
	return s.At(len(s) - 2).Value()
}

// window returns the definition of the window that follows OVER.
func (b block) window(over Piece) Span {
	if over.IsName() {
		return b.namedWindow(over)
	}
	if first := over.Inner.At(0); first.IsName() && !over.Inner.At(1).Is("by") && !first.Is("rows", "range") {
		return slices.Concat(b.namedWindow(first), over.Inner[1:])
	}
	return over.Inner
}

func (b block) namedWindow(name Piece) Span {
	for _, item := range b.rest.after("window").Items() {
		if item.At(0).Value() == name.Value() {
			return item.At(2).Inner
		}
	}
	return nil
}

func (s Span) dependsOnOrder(function string) bool {
	if slices.Contains([]string{"row_number", "ntile", "lag", "lead", "first_value", "last_value"}, function) {
		return true
	}
	if slices.Contains(collectors, function) && (s.has("order") || s.has("sort")) {
		return true
	}
	return s.has("rows") && !s.has("unbounded", "preceding", "and", "unbounded", "following")
}

// windowKeys returns the expressions that a window is partitioned and sorted by, each once.
func (s Span) windowKeys(sql string) []string {
	var keys []string
	for s = s.Until("rows", "range"); s.has("by"); {
		s = s.after("by")
		clause := s
		if next := s.Index("by"); next > 0 {
			clause = s[:next-1]
		}
		if len(clause) == 1 && clause.starts("(") && !clause[0].Inner.isQuery() {
			clause = clause[0].Inner
		}
		for _, item := range clause.Items() {
			if key := item.Until("asc", "desc", "nulls").Text(sql); key != "" && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// limit takes a block with those before it, since an ORDER BY after a union sorts all of it.
func (f *probeFinder) limit(with string, b block, before []block) {
	at := b.rest.limitIndex()
	if at < 0 || !b.rest.has("order", "by") {
		return
	}
	query, place := "SELECT "+b.list.Text(f.sql)+f.source(b, b.rest), b.rest[len(b.rest.Until("order")):].key()
	for ; b.joined != nil; b, before = before[len(before)-1], before[:len(before)-1] {
		if len(before) == 0 {
			query = b.joined.Text(f.sql) + " " + query
			break
		}
		previous := before[len(before)-1]
		query = "SELECT " + previous.list.Text(f.sql) + f.source(previous, previous.rest) + " " + b.joined.Text(f.sql) + " " + query
	}
	ordering := OrderingOf(query)
	if ordering.Limit <= 0 {
		return
	}
	t := Tiebreak{What: fmt.Sprintf("the ORDER BY before LIMIT %d", ordering.Limit), Cuts: []int64{ordering.Offset + ordering.Limit}}
	if ordering.Offset > 0 {
		t.Cuts = append(t.Cuts, ordering.Offset)
	}
	t.Place, t.Keys = place, len(ordering.Keys)
	t.Probe = fmt.Sprintf("%s%s LIMIT %d", with, ExposeKeys(ordering.Unlimited, t.Keys), t.Cuts[0]+1)
	f.add(t)
}
