package casefile

import (
	"slices"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
	"github.com/hivediff/hivediff/internal/engine/qtest"
)

// Feeds tells which statements of a suite can have a part in what later ones find.
type Feeds struct {
	suite      *Suite
	statements []*Statement
	// uses has the tables that a statement reads or changes, with those behind its views.
	uses map[*Statement][]hiveql.TableName
	// SharesFiles reports that two tables, or a table and a command, may have a folder in common. Any write may then change any table.
	SharesFiles bool
}

// Feeds reads the suite's statements.
func (s *Suite) Feeds() *Feeds {
	f := &Feeds{suite: s, statements: s.statements(), uses: map[*Statement][]hiveql.TableName{}}
	views := map[hiveql.TableName][]hiveql.TableName{}
	type folder struct{ path, owner string }
	var folders []folder
	for _, st := range f.statements {
		a := st.analysis
		written := lists.Without(a.Written(), hiveql.TableName{})
		if strings.HasSuffix(a.Action, "view") && len(written) > 0 {
			views[written[len(written)-1]] = lists.Union(views[written[0]], a.Reads...)
		}
		used := slices.Concat(a.Reads, a.Parents, written)
		if !st.Fills {
			effects := hiveql.EffectsOf(hiveql.Relocate(st.SQL, ""), st.Database)
			used = lists.Without(append(used, effects.Like), hiveql.TableName{})
			for _, path := range effects.Paths {
				folders = append(folders, folder{path + "/", lists.Commas(a.Targets, hiveql.Target.Name)})
				f.SharesFiles = f.SharesFiles || strings.Contains(path, qtest.Warehouse) || strings.ContainsAny(path, "*?[")
			}
		}
		f.uses[st] = lists.Reach(used, func(name hiveql.TableName) []hiveql.TableName { return views[name] })
	}
	slices.SortFunc(folders, func(a, b folder) int { return strings.Compare(a.path, b.path) })
	for outer, i := 0, 1; i < len(folders); i++ {
		if !strings.HasPrefix(folders[i].path, folders[outer].path) {
			outer = i
		}
		f.SharesFiles = f.SharesFiles || folders[i].owner != folders[outer].owner
	}
	return f
}

// changesAll reports whether a statement may matter to any later one, as CREATE DATABASE and CREATE FUNCTION do.
func (f *Feeds) changesAll(st *Statement) bool {
	a := st.analysis
	return !st.Inert && !st.Session && a.Class != hiveql.ClassRead && (f.SharesFiles || len(a.Targets) == 0)
}

// Needed returns the statements that must run for the wanted ones to find the warehouse as a whole run leaves it.
func (f *Feeds) Needed(wanted map[*Statement]bool) map[*Statement]bool {
	needed, tables := map[*Statement]bool{}, names{}
	for _, st := range slices.Backward(f.statements) {
		feeds := !st.Inert && slices.ContainsFunc(st.analysis.Written(), func(name hiveql.TableName) bool { return tables[name] })
		if needed[st] = feeds || wanted[st] || st.Session || f.changesAll(st); needed[st] {
			for _, name := range f.uses[st] {
				tables[name] = true
			}
		}
	}
	return needed
}

// FedBy reports whether any write of some other cases can have a part in what a case finds.
func (f *Feeds) FedBy(c *Case, others []*Case) bool {
	wanted := map[*Statement]bool{}
	for _, step := range c.Steps {
		wanted[step.Statement()] = true
	}
	needed := f.Needed(wanted)
	return slices.ContainsFunc(others, func(other *Case) bool {
		return other != c && slices.ContainsFunc(other.Steps, func(step Step) bool { return needed[step.Statement()] && !step.Statement().Session })
	})
}

// Keys returns for each case a hash of its statements, of the setup, and of all the statements of other cases that feed it.
// Unlike a fingerprint, a key does not cover the rows that were made up.
func (f *Feeds) Keys() map[*Case]string {
	versions, all := map[hiveql.TableName]string{}, newDigest()
	follow := func(d digest, st *Statement) {
		if st.Fills {
			d.line("fill", st.analysis.Targets[0].Name())
		} else {
			d.line(st.Database, st.normal, st.loaded, st.Settings.Key())
		}
	}
	all.line(hashShared(&Suite{Sizes: f.suite.Sizes}), f.suite.filler.String())
	for i := range f.suite.Setup {
		follow(all, &f.suite.Setup[i])
	}
	keys := map[*Case]string{}
	for _, c := range f.suite.Cases {
		if !f.suite.Shared {
			keys[c] = c.fingerprint
			continue
		}
		// A statement's version covers those before it in its script, which may have given it macros.
		own := newDigest()
		if len(c.Tables) > 0 {
			all.line(c.fingerprint)
		}
		for _, step := range c.Steps {
			st := step.Statement()
			follow(own, st)
			found := lists.Commas(f.uses[st], func(name hiveql.TableName) string { return versions[name] })
			own.line(all.String(), found)
			if f.changesAll(st) {
				follow(all, st)
				all.line(found)
			}
			for _, name := range st.analysis.Written() {
				versions[name] = own.String()
			}
		}
		keys[c] = own.String()
	}
	return keys
}
