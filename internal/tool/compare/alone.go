package compare

import (
	"context"
	"slices"

	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/casefile"
)

// aloneNote goes with a query that was compared in a warehouse of its own.
const aloneNote = "the warehouse's rows did not exercise it, so it was compared on rows that were made up for it alone"

// retries reports whether a query whose rows prove nothing gets another try.
func (r *run) retries() bool { return !r.isRetry && r.now.suite.IsFilled() }

// retry compares once more each query whose rows prove nothing, in a warehouse that has only its own tables, all filled for that one
// query. Where that gives a verdict, or tells why there is none, the pair takes the place of the first.
func (r *run) retry(ctx context.Context) error {
	if !r.retries() || r.stops() {
		return nil
	}
	again := &run{Options: r.Options, isRetry: true, store: r.store, matcher: matcher{reported: map[string]bool{}}, settings: r.settings, inTurn: r.inTurn}
	again.was, again.now = r.was.withoutCases(), r.now.withoutCases()
	var queries []*casefile.Query
	for _, p := range r.pairs {
		if p.empty == "" || p.fails() || slices.Contains(queries, p.query) || r.Query != "" && p.Query != r.Query {
			continue
		}
		index := slices.Index(r.now.suite.Cases, p.c)
		before, after := r.was.suite.Alone(r.was.suite.Cases[index], p.oldQuery, p.tables), r.now.suite.Alone(p.c, p.query, p.tables)
		if before != nil && after != nil {
			again.todo, queries = append(again.todo, len(queries)), append(queries, p.query)
			again.was.suite.Cases, again.now.suite.Cases = append(again.was.suite.Cases, before), append(again.now.suite.Cases, after)
		}
	}
	if len(queries) == 0 {
		return nil
	}
	err := again.compare(ctx)
	r.kept, r.notes = r.kept || again.kept, lists.Union(r.notes, again.notes...)
	for i, c := range again.now.suite.Cases {
		r.adopt(queries[i], lists.Keep(again.pairs, func(p *pair) bool { return p.c == c }))
	}
	return err
}

// adopt puts the pairs of a query's second try in the place of its first ones.
func (r *run) adopt(q *casefile.Query, pairs []*pair) {
	// A table that a side could not make or fill says nothing about the query. A SET line has been reported before.
	if slices.ContainsFunc(pairs, func(p *pair) bool { return p.statement != nil }) {
		return
	}
	for i, first := range r.pairs {
		if first.query != q || first.empty == "" || first.fails() {
			continue
		}
		at := slices.IndexFunc(pairs, func(p *pair) bool { return p.query != nil && slices.Equal(p.Varied, first.Varied) })
		if at < 0 || pairs[at].Verdict != "" || pairs[at].Old.Error != nil {
			continue
		}
		p := pairs[at]
		p.c, r.pairs[i] = first.c, p
		if p.empty == "" {
			p.Notes = append(p.Notes, aloneNote)
		}
	}
}

// withoutCases returns the side with the same servers and an empty suite.
func (s *side) withoutCases() *side {
	own := *s
	own.suite = &casefile.Suite{Secrets: s.suite.Secrets, Encoding: s.suite.Encoding}
	return &own
}
