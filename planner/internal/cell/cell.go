// Package cell is what every rule works with: the release, the settings in force, the table facts, and the
// record of the decisions made so far.
package cell

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/plan/catalog"
	"github.com/hivediff/hivediff/planner/decision"
	"github.com/hivediff/hivediff/planner/internal/release"
	"github.com/hivediff/hivediff/planner/internal/setting"
)

// Declined is the error of a rule that meets what it does not cover.
type Declined struct{ Reason string }

func (d *Declined) Error() string { return d.Reason }

// Decline returns a [*Declined].
func Decline(format string, args ...any) error {
	return &Declined{Reason: fmt.Sprintf(format, args...)}
}

// Cell is one query's circumstances.
type Cell struct {
	Release release.Release
	Tables  catalog.Catalog
	// OwnServer reports that Hive runs as we start it: on one machine, with stock defaults.
	OwnServer bool
	// ByteFallback applies the change that HIVE-29613 proposes.
	ByteFallback bool
	Decisions    []decision.Decision
	// Notes are the reasons that are no comparison of a size with a limit.
	Notes []string

	// given are the server's values, overlaid with the cell's own.
	given map[string]string
}

// New returns a cell in which the settings go before the server's defaults, and those before the stock values.
// Without defaults, the server is our own.
func New(r release.Release, defaults, settings map[string]string, tables catalog.Catalog) *Cell {
	c := &Cell{Release: r, Tables: tables, OwnServer: defaults == nil, given: settings}
	if len(defaults) > 0 {
		c.given = maps.Clone(defaults)
		maps.Copy(c.given, settings)
	}
	return c
}

// Given returns the value that the cell or the server gives a setting, or "" if the stock value is in force.
func (c *Cell) Given(name string) string { return strings.TrimSpace(c.given[name]) }

// Text returns the value in force.
func (c *Cell) Text(name setting.Name) string {
	if value := c.Given(string(name)); value != "" && c.Release.Has(name) {
		return value
	}
	return c.Release.Stock(name)
}

// On returns the value of a switch. As in Hadoop, what is neither true nor false leaves the stock value.
func (c *Cell) On(name setting.Name) bool {
	value := strings.ToLower(c.Text(name))
	if value != "true" && value != "false" {
		value = c.Release.Stock(name)
	}
	return value == "true"
}

// Number returns the value of a limit. Check has made sure that there is one.
func (c *Cell) Number(name setting.Name) int64 {
	n, _ := parseNumber(c.Text(name))
	return n
}

// Fraction returns the value of a setting that Java holds as a float. Check has made sure that there is one.
func (c *Cell) Fraction(name setting.Name) float32 {
	f, _ := parseFraction(c.Text(name))
	return float32(f)
}

func parseFraction(text string) (float64, error) {
	return strconv.ParseFloat(strings.TrimRight(text, "fFdD"), 32)
}

// parseNumber reads a decimal or hexadecimal number, as Hadoop does.
func parseNumber(text string) (int64, error) {
	if strings.ContainsAny(text, "xX") {
		return strconv.ParseInt(text, 0, 64)
	}
	return strconv.ParseInt(text, 10, 64)
}

// Check declines a cell in which a limit is not a number.
func (c *Cell) Check() error {
	for _, name := range names {
		if c.Given(string(name)) == "" {
			continue
		}
		if _, err := parseNumber(c.Release.Stock(name)); err == nil {
			if _, err := parseNumber(c.Text(name)); err != nil {
				return Decline("%s is %q, which is not a whole number", name, c.Text(name))
			}
		} else if _, err := parseFraction(c.Release.Stock(name)); err == nil {
			if _, err := parseFraction(c.Text(name)); err != nil {
				return Decline("%s is %q, which is not a number", name, c.Text(name))
			}
		}
	}
	return nil
}

// Names returns the settings that the rules read, in order.
func Names() []setting.Name { return slices.Clone(names) }

var names = slices.Sorted(maps.Keys(setting.Stock()))

// Decide compares the decision's value with the setting, records the decision and returns it.
func (c *Cell) Decide(d decision.Decision, comparison decision.Comparison, limit setting.Name) decision.Decision {
	d.Comparison, d.Setting, d.Limit = comparison, string(limit), c.Number(limit)
	d.Outcome = comparison.Of(d.Value, d.Limit)
	if c.Decisions == nil {
		c.Decisions = make([]decision.Decision, 0, 8) // Enough for a few joins.
	}
	c.Decisions = append(c.Decisions, d)
	return d
}

// Note records a reason that is no comparison, unless it is there already.
func (c *Cell) Note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(c.Notes, note) {
		c.Notes = append(c.Notes, note)
	}
}
