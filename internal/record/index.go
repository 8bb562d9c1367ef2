package record

import (
	"fmt"
	"slices"

	"github.com/hivediff/hivediff/golden"
)

// Index finds the cells of a recorded query by their settings, in constant time.
type Index map[string]*golden.Cell

// IndexOf indexes a query, which may be nil.
func IndexOf(q *golden.Query) Index {
	if q == nil {
		return nil
	}
	return indexOf(q.Cells)
}

// BaselinesOf indexes the baselines of a query.
func BaselinesOf(q *golden.Query) Index { return indexOf(q.Baselines) }

func indexOf(cells []golden.Cell) Index {
	index := make(Index, len(cells))
	for i := range slices.Backward(cells) {
		index[indexKey(cells[i].Settings)] = &cells[i]
	}
	return index
}

// Cell returns the cell with just these settings, or nil.
func (x Index) Cell(settings map[string]string) *golden.Cell { return x[indexKey(settings)] }

// indexKey relies on fmt, which prints a map in the order of its keys.
func indexKey(settings map[string]string) string { return fmt.Sprintf("%q", settings) }
