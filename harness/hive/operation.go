package hive

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/beltran/gohive/hiveserver"
)

const (
	// Hive holds a status call until the statement ends or half a second passes,
	// so the pause only spares servers that answer at once.
	pollPause = 5 * time.Millisecond
	batchRows = 1000

	fetchRows, fetchLog = 0, 1
)

// operation is one statement on its way through the server.
type operation struct {
	session   *Session
	serverLog func() string
	handle    *hiveserver.TOperationHandle
	result    Result
}

// Most statements of a run are of these kinds, and each call that they are spared counts.
var (
	// commands are carried out before Hive answers, and have no log.
	commands = []string{"SET", "DFS"}
	// lookups start no job, and so their log says nothing.
	lookups = []string{"DESCRIBE", "SHOW", "USE"}
)

func (o *operation) run(ctx context.Context, sql string, each func(Row) error) error {
	conn := o.session.conn
	verb, _, _ := strings.Cut(sql, " ")
	verb = strings.ToUpper(verb)
	isCommand, isLookup := slices.Contains(commands, verb), slices.Contains(lookups, verb)
	reply, err := conn.ExecuteStatement(ctx, &hiveserver.TExecuteStatementReq{
		SessionHandle: o.session.handle, Statement: sql, RunAsync: !isCommand,
	})
	if err := check(reply, err); err != nil {
		var refused *StatementError
		if errors.As(err, &refused) {
			refused.Compile = true
		}
		return err
	}
	if o.handle = reply.OperationHandle; o.handle == nil {
		return broken(errors.New("the server gave no handle for the statement"))
	}

	var failure error
	if !isCommand {
		failure = o.wait(ctx)
	}
	if failure == nil && o.handle.HasResultSet && each != nil {
		failure = o.read(ctx, isCommand || isLookup || verb == "EXPLAIN", each)
	}
	if errors.As(failure, new(*brokenError)) {
		return failure
	}
	// Closing the operation deletes its log.
	if !isCommand && !isLookup {
		if err := o.drainLog(ctx); err != nil {
			return err
		}
	}
	if _, err := conn.CloseOperation(ctx, &hiveserver.TCloseOperationReq{OperationHandle: o.handle}); err != nil {
		return broken(err)
	}
	return failure
}

func (o *operation) wait(ctx context.Context) error {
	for {
		reply, err := o.session.conn.GetOperationStatus(ctx, &hiveserver.TGetOperationStatusReq{OperationHandle: o.handle})
		if err := check(reply, err); err != nil {
			return err
		}
		if !reply.IsSetOperationState() {
			return broken(errors.New("the server gave no state for the statement"))
		}
		switch state := reply.GetOperationState(); state {
		case hiveserver.TOperationState_FINISHED_STATE:
			return nil
		case hiveserver.TOperationState_ERROR_STATE:
			return statementError(reply.GetErrorMessage(), rootCause(o.serverLog()))
		case hiveserver.TOperationState_INITIALIZED_STATE, hiveserver.TOperationState_PENDING_STATE,
			hiveserver.TOperationState_RUNNING_STATE:
			time.Sleep(pollPause)
		default:
			return &StatementError{Message: "the server ended the statement in " + state.String()}
		}
	}
}

func (o *operation) read(ctx context.Context, isText bool, each func(Row) error) error {
	reply, err := o.session.conn.GetResultSetMetadata(ctx, &hiveserver.TGetResultSetMetadataReq{OperationHandle: o.handle})
	if err := check(reply, err); err != nil {
		return err
	}
	o.result.Columns = describe(reply.Schema)
	return o.fetch(ctx, fetchRows, isText, each)
}

func (o *operation) drainLog(ctx context.Context) error {
	err := o.fetch(ctx, fetchLog, true, func(row Row) error {
		o.result.Log = append(o.result.Log, strings.Split(strings.TrimRight(row[0].Text, "\r\n"), "\n")...)
		return nil
	})
	// Commands such as ADD JAR have no log, and a server may have logs turned off.
	if errors.As(err, new(*StatementError)) {
		return nil
	}
	return err
}

// fetch reads up to the first empty batch, since Hive never sets hasMoreRows. Text that Hive reads from a file
// ends sooner, with a batch that is not full, unless the server is a user's, which may have a smaller limit.
func (o *operation) fetch(ctx context.Context, kind int16, isText bool, each func(Row) error) error {
	fewest := 1
	if isText && o.session.client.WatchLog != nil {
		fewest = batchRows
	}
	for {
		reply, err := o.session.conn.FetchResults(ctx, &hiveserver.TFetchResultsReq{
			OperationHandle: o.handle, MaxRows: batchRows, FetchType: kind,
		})
		if err := check(reply, err); err != nil {
			return err
		}
		rows, err := decode(reply.Results, o.result.Columns)
		if err != nil {
			return broken(err)
		}
		for _, row := range rows {
			if err := each(row); err != nil {
				return err
			}
		}
		if len(rows) < fewest {
			return nil
		}
	}
}
