package record

import (
	"context"
	"fmt"

	"github.com/hivediff/hivediff/internal/base/hiveconf"
	"github.com/hivediff/hivediff/internal/engine/casefile"
	"github.com/hivediff/hivediff/internal/engine/goldenfile"
	"github.com/hivediff/hivediff/internal/engine/probe"
	"github.com/hivediff/hivediff/internal/engine/rowset"
	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/plan/explain"
	"github.com/hivediff/hivediff/planner"
)

// Live is a [probe.Probe] that asks a real Hive, and writes each answer into a recording. It serves until the visit of
// [Recorder.Walk] in which it was made ends.
type Live struct {
	*execution
	// stored reads the answers so far.
	stored *probe.Recorded
	// cells and baselines have the place of each recorded cell, by the key of its real settings.
	cells, baselines map[string]int
	// extras, once the cells are complete, has the runs under any other settings. They stay out of the recording.
	extras map[string]*goldenfile.Cell
	// plans has the name of each text of a plan, and pools those of the pools of each result.
	plans map[string]string
	pools map[string][]string
	// partitioned has the plans to which [Live.explainPlain] has added partitions.
	partitioned map[string]string

	askedAboutTies, skipsPartitions bool
	// fills counts the times that tables had been filled anew before the first run.
	fills int
	// parent is the probe of the query that this one restates, or nil.
	parent *Live
	// keep is what [Live.Keep] was given, if chosen.
	keep   hiveconf.Settings
	chosen bool
}

// Probe returns a probe for the query that [Recorder.Walk] is visiting, after giving its tables their sizes.
func (r *Recorder) Probe(ctx context.Context, c *casefile.Case, q *casefile.Query) (*Live, error) {
	recording, err := r.newRecording(ctx, c)
	if err != nil {
		return nil, err
	}
	tables, err := r.tables(ctx, c, q)
	if err == nil {
		r.visiting, err = r.newLive(recording, q, tables)
	}
	return r.visiting, err
}

// ReadProbe is a quicker [Recorder.Probe] for a read that needs no model and has no view behind it. It asks for no facts
// about tables.
func (r *Recorder) ReadProbe(q *casefile.Query) (*Live, error) {
	return r.newLive(&goldenfile.Recording{Hive: r.release()}, q, nil)
}

// Sibling returns a probe for another read of the same tables.
func (p *Live) Sibling(q *casefile.Query) (*Live, error) {
	from := p.stored.Recording
	return p.newLive(&goldenfile.Recording{Hive: from.Hive, Foreign: from.Foreign, Defaults: from.Defaults}, q, p.before)
}

func (r *Recorder) newLive(recording *goldenfile.Recording, q *casefile.Query, tables catalog.Catalog) (*Live, error) {
	e := r.newExecution(q, tables)
	recorded := goldenfile.Query{Name: q.Name, SQL: q.SQL, Database: q.Database, Rounding: e.rounding}
	if r.scratch == "" {
		recorded.Database = r.serverName(q.Database)
	}
	if recorded.Database == catalog.DefaultDatabase {
		recorded.Database = ""
	}
	for _, table := range tables {
		name, err := recording.AddTable(table)
		if err != nil {
			return nil, err
		}
		recorded.Tables = append(recorded.Tables, name)
	}
	recording.Queries = append(recording.Queries, recorded)
	return liveOf(e, probe.Replay(recording, q, r.secrets)), nil
}

func liveOf(e *execution, stored *probe.Recorded) *Live {
	return &Live{
		execution: e, stored: stored, cells: map[string]int{}, baselines: map[string]int{},
		plans: map[string]string{}, pools: map[string][]string{}, partitioned: map[string]string{},
	}
}

// Keep says what follows a write: the warehouse as one run under these settings leaves it, or with nil as it was
// before. Otherwise the write's last cell counts.
func (p *Live) Keep(settings hiveconf.Settings) { p.keep, p.chosen = settings, true }

// Input implements [probe.Probe].
func (p *Live) Input(settings hiveconf.Settings) planner.Input { return p.stored.Input(settings) }

// Rule implements [probe.Probe].
func (p *Live) Rule(settings hiveconf.Settings) rowset.Rule {
	return p.ruleOf(probe.Under(p.query, settings))
}

// Steady reports whether another run of the case would fill the query's tables with the same rows, as far as Hive has
// been asked.
func (p *Live) Steady() bool {
	for _, table := range p.query.Unsteady(p.ties.Input != "") {
		if !table.IsFixed() {
			return false
		}
	}
	return true
}

// Observe implements [probe.Probe].
func (p *Live) Observe(ctx context.Context, settings hiveconf.Settings, depth probe.Depth) (probe.Observation, error) {
	if depth == probe.Measure {
		if err := p.measure(ctx, settings); err != nil {
			return probe.Observation{}, err
		}
		return p.stored.Observe(ctx, settings, depth)
	}
	cell, err := p.ask(ctx, p.query.Under(settings), settings, depth)
	if err == nil && depth&probe.Evidence != 0 && len(cell.Results) > 0 {
		if err = p.askAboutTies(ctx); err == nil {
			err = p.measureSums(ctx, settings, p.stored.Read(cell, settings, depth).Result)
		}
		if err == nil {
			err = p.addPools(ctx, settings, cell)
		}
	}
	return p.stored.Read(cell, settings, depth), err
}

// cell returns the recorded cell or baseline of some settings. A new one is empty.
func (p *Live) cell(settings hiveconf.Settings, depth probe.Depth) *goldenfile.Cell {
	places, cells := p.cells, &p.stored.Query.Cells
	if depth == probe.Extended {
		places, cells = p.baselines, &p.stored.Query.Baselines
	}
	key := settings.Key()
	if _, ok := places[key]; !ok && p.extras != nil && depth != probe.Extended {
		if p.extras[key] == nil {
			p.extras[key] = &goldenfile.Cell{Settings: p.secrets.Settings(settings)}
		}
		return p.extras[key]
	} else if !ok {
		places[key], *cells = len(*cells), append(*cells, goldenfile.Cell{Settings: p.secrets.Settings(settings)})
	}
	return &(*cells)[places[key]]
}

func (p *Live) result(settings hiveconf.Settings) rowset.Result {
	cell := p.cell(settings, probe.Run)
	return rowset.Result{Error: cell.Error, Rows: p.stored.Recording.RowsOf(cell.Results), Pools: p.stored.Recording.RowsOf(cell.Pools)}
}

// ask is the one place where Hive explains and runs a query. It asks only for what the cell lacks.
func (p *Live) ask(ctx context.Context, q *casefile.Query, settings hiveconf.Settings, depth probe.Depth) (*goldenfile.Cell, error) {
	cell := p.cell(settings, depth)
	if p.parent != nil {
		if err := p.parent.undo(ctx); err != nil {
			return cell, err
		}
	}
	if first := cell; depth&probe.Fresh != 0 {
		p.leaveSession()
		if cell = new(goldenfile.Cell); depth&probe.Run != 0 {
			first.Rerun = &cell.Outcome
		}
	}
	if depth&(probe.Plan|probe.Extended) != 0 && cell.Plan == "" && cell.Error == nil {
		if err := p.addPlan(ctx, q, settings, depth == probe.Extended, cell); err != nil {
			return cell, err
		}
	}
	if depth&probe.Run == 0 || cell.Ran() {
		return cell, nil
	}
	// After a write, its own input may have changed.
	if q.Writes {
		if err := p.askAboutTies(ctx); err != nil {
			return cell, err
		}
	}
	result, log, err := p.runQuery(ctx, settings)
	cell.Outcome = goldenfile.Outcome{Log: log, Results: p.stored.Recording.AddRows(result.Rows...), Error: result.Error}
	cell.Pools = p.pools[poolKey(q, cell)]
	return cell, err
}

func (p *Live) addPlan(ctx context.Context, q *casefile.Query, settings hiveconf.Settings, extended bool, cell *goldenfile.Cell) error {
	// A plan is taken from the tables as they were before any run.
	if err := p.undo(ctx); err != nil {
		return err
	}
	ask := p.explainPlain
	if extended {
		ask = p.explainBaseline
	}
	text, failure, err := ask(ctx, q, settings)
	if failure != nil || err != nil {
		cell.Outcome = goldenfile.Outcome{Error: failure}
		return err
	}
	if p.plans[text] == "" {
		// Text that cannot be read is still evidence. The checks will report it.
		outline := ""
		if graph, err := explain.Parse(text); err == nil {
			outline = graph.String()
		}
		p.plans[text] = p.stored.Recording.AddPlan(text, outline)
	}
	cell.Plan = p.plans[text]
	return nil
}

func (p *Live) askAboutTies(ctx context.Context) (err error) {
	if !p.askedAboutTies {
		p.ties, err = p.findTies(ctx, p.query.Statement, p.before)
		p.stored.Query.Ties, p.askedAboutTies, p.ruled = p.ties, err == nil, ""
	}
	return err
}

func poolKey(q *casefile.Query, cell *goldenfile.Cell) string { return fmt.Sprint(cell.Results, q.SQL) }

// addPools gives a cell's result its pools. Cells with one result share them.
func (p *Live) addPools(ctx context.Context, settings hiveconf.Settings, cell *goldenfile.Cell) error {
	key := poolKey(p.query.Under(settings), cell)
	if _, done := p.pools[key]; !done {
		pools, err := p.readPools(ctx, settings, rowset.Result{Rows: p.stored.Recording.RowsOf(cell.Results)})
		if err != nil {
			return err
		}
		p.pools[key] = p.stored.Recording.AddRows(pools...)
	}
	cell.Pools = p.pools[key]
	return nil
}

// advance takes the warehouse past a query that has been visited.
func (r *Recorder) advance(ctx context.Context, c *casefile.Case, q *casefile.Query) (err error) {
	if !q.Writes {
		return nil
	}
	p := r.visiting
	if p == nil {
		if p, err = r.Probe(ctx, c, q); err != nil {
			return err
		}
	}
	if !p.chosen {
		cells, err := q.Cells(r.release(), p.before)
		if err != nil {
			return err
		}
		for _, cell := range cells {
			if !cell.ExplainOnly {
				p.keep = cell.Settings.With()
			}
		}
	}
	if p.keep != nil {
		if err := p.askAboutTies(ctx); err != nil {
			return err
		}
	}
	return p.end(ctx, p.keep, p.keep != nil && len(p.cell(p.keep, probe.Run).Results) > 0)
}
