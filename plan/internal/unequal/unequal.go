// Package unequal finds the places at which two values differ, for comparisons that give typed differences.
package unequal

import "github.com/google/go-cmp/cmp"

// Each calls visit with the path to each place at which a and b differ. The path is valid only during the call.
func Each[T any](a, b T, visit func(cmp.Path)) {
	cmp.Equal(a, b, cmp.Reporter(&reporter{visit: visit}))
}

type reporter struct {
	path  cmp.Path
	visit func(cmp.Path)
}

func (r *reporter) PushStep(step cmp.PathStep) { r.path = append(r.path, step) }

func (r *reporter) PopStep() { r.path = r.path[:len(r.path)-1] }

func (r *reporter) Report(result cmp.Result) {
	if !result.Equal() {
		r.visit(r.path)
	}
}
