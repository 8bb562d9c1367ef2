package hive

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/beltran/gohive/hiveserver"
)

const (
	// Hive holds a status call until the statement ends or half a second passes,
	// so the pause only spares servers that answer at once.
	pollPause = 5 * time.Millisecond
	batchRows = 1000

	closeTimeout = 10 * time.Second

	fetchRows, fetchLog = 0, 1
)

var errClosed = fmt.Errorf("%w: the session is closed", ErrLost)

// Session is one connection to a server, with its own settings and current
// database. Use it from one goroutine at a time.
type Session struct {
	client *Client
	conn   *connection
	handle *hiveserver.TSessionHandle
	dead   error // why no more statements can run
}

// Exec runs a statement and ignores any rows.
func (s *Session) Exec(ctx context.Context, sql string) (Result, error) {
	return s.Query(ctx, sql, nil)
}

// Rows runs a statement and returns all its rows.
func (s *Session) Rows(ctx context.Context, sql string) ([]Row, Result, error) {
	var rows []Row
	result, err := s.Query(ctx, sql, func(row Row) error {
		rows = append(rows, row)
		return nil
	})
	return rows, result, err
}

// Query runs a statement and calls each for every row, as the rows arrive. Each
// may keep the row, but must not run a statement on the same server. If it
// returns an error, Query stops and returns that, and the session stays usable.
//
// When ctx ends, the connection is cut at once, whatever Hive is doing.
func (s *Session) Query(ctx context.Context, sql string, each func(Row) error) (Result, error) {
	if s.dead != nil {
		return Result{}, s.dead
	}
	done, err := s.client.takeTurn(ctx)
	if err != nil {
		return Result{}, err
	}
	defer done()

	op := operation{session: s, serverLog: s.client.watch()}
	stop := context.AfterFunc(ctx, s.conn.cut)
	err = op.run(ctx, sql, each)
	wasCut := !stop()

	var broken *brokenError
	switch {
	case wasCut || err != nil && ctx.Err() != nil:
		err = contextError(ctx)
		s.dead = fmt.Errorf("%w: an earlier statement was interrupted", ErrLost)
	case errors.As(err, &broken):
		err = lost(broken.cause, op.serverLog)
		s.dead = err
	}
	return op.result, err
}

// Close ends the session. It may be called more than once.
func (s *Session) Close() error {
	dead := s.dead
	s.dead = errClosed
	if errors.Is(dead, errClosed) {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	if dead == nil {
		return s.closeOver(ctx, s.conn)
	}
	s.conn.cut()
	// A server that we started is killed after a failure. On any other, the
	// statement would run on, so end the session over a new connection.
	if s.client.WatchLog == nil {
		if conn, err := dial(ctx, s.conn.endpoint); err == nil {
			_ = s.closeOver(ctx, conn)
		}
	}
	return nil
}

func (s *Session) closeOver(ctx context.Context, conn *connection) error {
	defer conn.cut()
	defer context.AfterFunc(ctx, conn.cut)()
	if _, err := conn.CloseSession(ctx, &hiveserver.TCloseSessionReq{SessionHandle: s.handle}); err != nil {
		return fmt.Errorf("%w: %w", ErrLost, err)
	}
	return nil
}

// operation is one statement on its way through the server.
type operation struct {
	session   *Session
	serverLog func() string
	handle    *hiveserver.TOperationHandle
	result    Result
}

func (o *operation) run(ctx context.Context, sql string, each func(Row) error) error {
	conn := o.session.conn
	reply, err := conn.ExecuteStatement(ctx, &hiveserver.TExecuteStatementReq{
		SessionHandle: o.session.handle, Statement: sql, RunAsync: true,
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

	failure := o.wait(ctx)
	if failure == nil && o.handle.HasResultSet {
		failure = o.read(ctx, each)
	}
	if errors.As(failure, new(*brokenError)) {
		return failure
	}
	// Closing the operation deletes its log.
	if !strings.HasPrefix(sql, "SET ") { // That has none, and is most of the statements.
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

func (o *operation) read(ctx context.Context, each func(Row) error) error {
	reply, err := o.session.conn.GetResultSetMetadata(ctx, &hiveserver.TGetResultSetMetadataReq{OperationHandle: o.handle})
	if err := check(reply, err); err != nil {
		return err
	}
	o.result.Columns = describe(reply.Schema)
	if each == nil {
		return nil
	}
	return o.fetch(ctx, fetchRows, each)
}

func (o *operation) drainLog(ctx context.Context) error {
	err := o.fetch(ctx, fetchLog, func(row Row) error {
		o.result.Log = append(o.result.Log, strings.Split(strings.TrimRight(row[0].Text, "\r\n"), "\n")...)
		return nil
	})
	// Commands such as SET have no log, and a server may have logs turned off.
	if errors.As(err, new(*StatementError)) {
		return nil
	}
	return err
}

// fetch reads up to the first empty batch, since Hive never sets hasMoreRows.
func (o *operation) fetch(ctx context.Context, kind int16, each func(Row) error) error {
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
		if len(rows) == 0 {
			return nil
		}
		for _, row := range rows {
			if err := each(row); err != nil {
				return err
			}
		}
	}
}
