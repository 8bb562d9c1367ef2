package warehouse

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/harness/hive"
	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// Save makes a server that we started take a snapshot of tables and folders, which need not exist yet: their files,
// partitions, statistics and write IDs. It replaces the last snapshot. It reports false for a table that a
// snapshot cannot cover, such as a temporary or non-native one. The session must run a plain SELECT without a job.
func Save(ctx context.Context, session hive.Session, tables []hiveql.TableName, folders []string) (bool, error) {
	words := func(texts []string) string { return strings.Join(lists.Map(texts, url.QueryEscape), " ") }
	return callSnapshot(ctx, session, "save", words(lists.Map(tables, hiveql.TableName.String)), words(folders))
}

// Restore puts back what [Save] saved, and may be repeated. It reports false, and changes nothing, if the tables have
// changed in a way that the snapshot does not cover. After an error, their state is unknown.
func Restore(ctx context.Context, session hive.Session) (bool, error) {
	return callSnapshot(ctx, session, "restore")
}

func callSnapshot(ctx context.Context, session hive.Session, methodAndArguments ...string) (bool, error) {
	answer, err := callJava(ctx, session, append([]string{"hivediff.Snapshot"}, methodAndArguments...))
	if err != nil {
		return false, err
	}
	done, err := strconv.ParseBool(answer)
	if err != nil {
		return false, fmt.Errorf("the server could not %s the snapshot: %w", methodAndArguments[0], err)
	}
	return done, nil
}
