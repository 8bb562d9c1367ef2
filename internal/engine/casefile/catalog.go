package casefile

import (
	"fmt"
	"strings"
	"sync"

	"github.com/hivediff/hivediff/plan/catalog"
)

// Catalog returns what is known without Hive of the tables just before a query of the suite: from their specs,
// from DDL, from INSERT ... VALUES and from Sizes. Whatever else a statement changes becomes catalog.Unknown.
//
// A suite from Load goes on from the query that it was last asked about, and its queries share their catalogs.
// So do not change a catalog, and after the first call change only a copy of the suite.
func (s *Suite) Catalog(q *Query) (catalog.Catalog, error) {
	c := s.cursor
	if c == nil || c.suite != s {
		c = &cursor{suite: s}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	to, ok := s.find(q, c.at)
	if !ok {
		c.at, c.warehouse = stepIndex{}, nil
		if to, ok = s.find(q, c.at); !ok {
			return nil, fmt.Errorf("the query %s is not in the suite", q.Name)
		}
	}
	if err := c.advance(to); err != nil {
		c.at, c.warehouse = stepIndex{}, nil
		return nil, err
	}
	if c.tables == nil || c.database != q.Database {
		tables := c.warehouse.catalog()
		if err := applySizes(tables, q.Database, s.Sizes); err != nil {
			return nil, err
		}
		c.tables, c.database = tables, q.Database
	}
	return c.tables, nil
}

// stepIndex is the place of a step in a suite.
type stepIndex struct{ inCases, inSteps int }

// find looks for a query from a step on.
func (s *Suite) find(q *Query, at stepIndex) (stepIndex, bool) {
	for ; at.inCases < len(s.Cases); at = (stepIndex{at.inCases + 1, 0}) {
		for steps := s.Cases[at.inCases].Steps; at.inSteps < len(steps); at.inSteps++ {
			if steps[at.inSteps].Query == q {
				return at, true
			}
		}
	}
	return at, false
}

// cursor is a suite's warehouse just before one of its steps.
type cursor struct {
	suite *Suite

	mu sync.Mutex
	at stepIndex
	// warehouse is nil until the setup has run.
	warehouse paperWarehouse
	// tables is the warehouse with its sizes, as a query in database sees it. It is nil after a change.
	tables   catalog.Catalog
	database string
}

func (c *cursor) advance(to stepIndex) error {
	if !c.suite.Shared && c.at.inCases != to.inCases {
		c.at, c.warehouse = stepIndex{to.inCases, 0}, nil
	}
	if c.warehouse == nil {
		c.warehouse, c.tables = paperWarehouse{}, nil
		for i := range c.suite.Setup {
			c.warehouse.run(&c.suite.Setup[i])
		}
		if err := c.enterCase(); err != nil {
			return err
		}
	}
	for c.at != to {
		if steps := c.suite.Cases[c.at.inCases].Steps; c.at.inSteps < len(steps) {
			c.run(steps[c.at.inSteps])
			c.at.inSteps++
			continue
		}
		c.at = stepIndex{c.at.inCases + 1, 0}
		if err := c.enterCase(); err != nil {
			return err
		}
	}
	return nil
}

func (c *cursor) enterCase() error {
	entered := c.suite.Cases[c.at.inCases]
	if len(entered.Tables) == 0 {
		return nil
	}
	c.tables = nil
	return c.warehouse.load(entered)
}

func (c *cursor) run(step Step) {
	st := step.Statement()
	runs := !st.Withheld && (step.Query == nil || !step.Query.ExplainOnly)
	if (runs || st.Withheld && st.analysis.Action == "create table") && c.warehouse.run(st) {
		c.tables = nil
	}
}

// applySizes passes over the rows of tables that are not there yet. Load has refused those that never will be.
func applySizes(tables catalog.Catalog, database string, sizes []catalog.SizeRow) error {
	if len(sizes) == 0 {
		return nil
	}
	namesakes := map[string]catalog.Catalog{}
	for _, t := range tables {
		namesakes[t.Name] = append(namesakes[t.Name], t)
	}
	qualified, byTable := map[string]string{}, map[string][]catalog.SizeRow{}
	for _, row := range sizes {
		name, seen := qualified[row.Table]
		if !seen {
			bare := strings.ToLower(row.Table[strings.IndexByte(row.Table, '.')+1:])
			if table, err := findTable(namesakes[bare], database, row.Table); err == nil {
				name = table.QualifiedName()
			}
			qualified[row.Table] = name
		}
		byTable[name] = append(byTable[name], row)
	}
	for i := range tables {
		if _, err := tables[i].Resize(byTable[tables[i].QualifiedName()]); err != nil {
			return err
		}
	}
	return nil
}
