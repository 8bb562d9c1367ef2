package hive

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/beltran/gohive/hiveserver"
)

const closeTimeout = 10 * time.Second

var errClosed = fmt.Errorf("%w: the session is closed", ErrLost)

// Session is one connection to a server, with its own settings and current
// database. Use it from one goroutine at a time.
type Session struct {
	client *Client
	conn   *connection
	handle *hiveserver.TSessionHandle
	dead   error // why no more statements can run
	// serverLog gives what the server has logged since the latest statement that ran in the background.
	serverLog func() string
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

	op := operation{session: s, statement: classify(sql)}
	stop := context.AfterFunc(ctx, s.conn.cut)
	err = op.run(ctx, each)
	wasCut := !stop()

	var broken *brokenError
	switch {
	case wasCut || err != nil && ctx.Err() != nil:
		err = contextError(ctx)
		s.dead = fmt.Errorf("%w: an earlier statement was interrupted", ErrLost)
	case errors.As(err, &broken):
		err = lost(broken.cause, s.serverLog)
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
