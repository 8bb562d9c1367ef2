package plan

import (
	stdcmp "cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/hivediff/hivediff/plan/internal/unequal"
)

// Aspect is the respect in which two plans, or two runs, differ.
type Aspect string

// The aspects that are compared.
const (
	// Presence means that only one plan has a stage of this number.
	Presence     Aspect = "stage"
	StageKinds   Aspect = "kind"
	Dependencies Aspect = "dependencies"
	Members      Aspect = "members"
	Backups      Aspect = "backup"
	Edges        Aspect = "edges"
	// SmallSides are the inputs that a local stage hashes.
	SmallSides Aspect = "small sides"
	// Work is what each vertex scans and joins: algorithms, types and big sides.
	Work Aspect = "scans and joins"
	// LineOrder means that the same stages are listed in another order. Stage is the first that is out of place.
	LineOrder Aspect = "line order"
	// Joins is the algorithm of a join, with its big and small sides.
	Joins Aspect = "join"
	// Selection is the member that a conditional chose at run time.
	Selection Aspect = "selection"
)

var aspectOrder = []Aspect{Presence, StageKinds, SmallSides, Work, Edges, Members, Backups, Dependencies, LineOrder}

// Difference is one way in which two plans differ.
type Difference struct {
	Stage  StageID `json:"stage"`
	Aspect Aspect  `json:"aspect"`
	// A and B are what each side has, in the words of the outline. One is empty where that side has nothing.
	A string `json:"a"`
	B string `json:"b"`
}

// Describe tells the difference, calling the two sides by the given labels, such as "model" and "Hive".
// It takes one line, or two if one would be long.
func (d Difference) Describe(a, b string) string {
	const width = 110
	head := fmt.Sprintf("%s (%s)   ", d.Stage, d.Aspect)
	left, right := a+": "+stdcmp.Or(d.A, "none"), b+": "+stdcmp.Or(d.B, "none")
	if len(head)+len(left)+len(right) <= width {
		return head + left + "   " + right
	}
	return head + left + "\n" + strings.Repeat(" ", len(head)) + right
}

// Diff returns the differences between the outlines of two plans (see [Graph.String]), by stage in the order of a.
// Line order is compared only if both have the same stages and neither is Unordered.
func Diff(a, b *Graph) []Difference {
	left, right := a.outline(), b.outline()
	var found []Difference
	unequal.Each(left.Stages, right.Stages, func(path cmp.Path) { found = append(found, differenceAt(path)) })

	rank := map[StageID]int{}
	for i, id := range slices.Backward(slices.Concat(left.Order, right.Order)) {
		rank[id] = i
	}
	slices.SortFunc(found, func(x, y Difference) int {
		return stdcmp.Or(rank[x.Stage]-rank[y.Stage], slices.Index(aspectOrder, x.Aspect)-slices.Index(aspectOrder, y.Aspect))
	})
	if a.Unordered || b.Unordered || len(rank) != len(left.Order) || len(rank) != len(right.Order) {
		return found
	}
	for i, id := range left.Order {
		if id != right.Order[i] {
			return append(found, Difference{Stage: id, Aspect: LineOrder, A: names(left.Order), B: names(right.Order)})
		}
	}
	return found
}

// differenceAt tells the difference at a place in two maps of stage outlines.
func differenceAt(path cmp.Path) Difference {
	d := Difference{Aspect: Presence}
	for _, step := range path {
		if index, ok := step.(cmp.MapIndex); ok {
			switch key := index.Key().Interface().(type) {
			case StageID:
				d.Stage = key
			case Aspect:
				d.Aspect = key
			}
		}
	}
	a, b := path.Last().Values()
	d.A, d.B = linesOnlyIn(textOf(a), textOf(b)), linesOnlyIn(textOf(b), textOf(a))
	return d
}

// textOf returns the text of one aspect, or a summary of a whole stage.
func textOf(v reflect.Value) string {
	if !v.IsValid() {
		return ""
	}
	if s, ok := v.Interface().(stageOutline); ok {
		return s[StageKinds] + labelled(", ", s[Members]) + labelled("\n", s[SmallSides]) + labelled("\n", s[Work])
	}
	return v.String()
}

// linesOnlyIn joins the lines of text that other lacks.
func linesOnlyIn(text, other string) string {
	unmatched := map[string]int{}
	for line := range strings.SplitSeq(other, "\n") {
		unmatched[line]++
	}
	var kept []string
	for line := range strings.SplitSeq(text, "\n") {
		if unmatched[line]--; unmatched[line] < 0 && line != "" {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "; ")
}
