package warehouse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/plan/catalog"
)

// Wipe empties the warehouse of a server that we started: its databases, tables, views and functions, and
// all files under Root/warehouse. It leaves the session in the default database.
func Wipe(ctx context.Context, server hive.Server, session hive.Session) error {
	root := server.Info().Root
	if root == "" {
		return errors.New("only a server that hivediff started can be wiped")
	}
	if err := run(ctx, session, "USE default"); err != nil {
		return err
	}
	// One object can stand in the way of another, as a materialized view does of its tables, and a
	// temporary table hides its namesake. So it can take several rounds.
	const maxRounds = 5
	var failure error
	for round := 0; ; round++ {
		objects, err := leftovers(ctx, session)
		switch {
		case err != nil:
			return err
		case len(objects) == 0:
			return putFiles(ctx, server, root+"/warehouse", nil, nil)
		case round == maxRounds:
			return cmp.Or(failure, fmt.Errorf("%s has no effect", objects[0][0]))
		}
		for _, ways := range objects {
			if err := runAny(ctx, session, ways); refused(err) {
				failure = err
			} else if err != nil {
				return err
			}
		}
	}
}

// leftovers returns, for each thing in the warehouse, the statements of which one will drop it.
func leftovers(ctx context.Context, session hive.Session) ([][]string, error) {
	databases, err1 := Lines(ctx, session, "SHOW DATABASES")
	tables, err2 := Lines(ctx, session, "SHOW TABLES")
	functions, err3 := Lines(ctx, session, "SHOW FUNCTIONS") // Releases differ over the wildcard of LIKE.
	var objects [][]string
	for _, name := range databases {
		if name != catalog.DefaultDatabase {
			objects = append(objects, []string{"DROP DATABASE " + hiveql.QuoteName(name) + " CASCADE"})
		}
	}
	for _, name := range tables {
		name = hiveql.QuoteName(name)
		objects = append(objects, []string{"DROP TABLE " + name, "DROP VIEW " + name, "DROP MATERIALIZED VIEW " + name})
	}
	for _, function := range functions {
		if name, ok := strings.CutPrefix(function, "default."); ok {
			objects = append(objects, []string{"DROP FUNCTION " + hiveql.QuoteName(name)})
		}
	}
	return objects, cmp.Or(err1, err2, err3)
}

// runAny runs statements until Hive accepts one. If it refuses all, the error is the first's.
func runAny(ctx context.Context, session hive.Session, statements []string) error {
	var first error
	for _, sql := range statements {
		err := run(ctx, session, sql)
		if !refused(err) {
			return err
		}
		first = cmp.Or(first, err)
	}
	return first
}
