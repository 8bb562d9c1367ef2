package report

import (
	"encoding/json"
	"io"

	"github.com/hivediff/hivediff/harness"
)

// JSONFormat is the version of every command's JSON. Fields may be added under the same number.
const JSONFormat = 1

type jsonReport struct {
	Format int        `json:"format"`
	Totals Totals     `json:"totals"`
	Cells  []jsonCell `json:"cells"`
}

type jsonCell struct {
	*harness.Cell
	Status harness.Status `json:"status"`
	outlines
}

// outlines are those of Hive's plan and the model's.
type outlines struct {
	Graph     string `json:"graph,omitempty"`
	Predicted string `json:"predicted,omitempty"`
}

// JSON is the report of run --json. It keeps only the outlines of plans, so a long run can let go of the rest.
type JSON struct {
	cells    []harness.Cell
	outlines []outlines
}

// Add takes the next cells.
func (j *JSON) Add(cells []harness.Cell) {
	for _, cell := range cells {
		var o outlines
		if cell.Plan != nil {
			o.Graph = cell.Plan.String()
		}
		if cell.Prediction != nil {
			o.Predicted = cell.Prediction.Graph.String()
		}
		cell.Explain, cell.Plan, cell.Recorded, cell.Prediction = "", nil, nil, nil
		j.cells, j.outlines = append(j.cells, cell), append(j.outlines, o)
	}
}

// Write writes the report.
func (j *JSON) Write(w io.Writer) error {
	report := jsonReport{Format: JSONFormat, Totals: Count(j.cells), Cells: make([]jsonCell, len(j.cells))}
	for i := range j.cells {
		report.Cells[i] = jsonCell{&j.cells[i], j.cells[i].Status(), j.outlines[i]}
	}
	return WriteJSON(w, report)
}

// WriteJSON writes a document the way that all of hivediff's JSON is written.
func WriteJSON[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}
