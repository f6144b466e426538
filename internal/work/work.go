// Package work holds what every prover is given and may answer: the resources
// it may use, and the error that says they ran out.
package work

import (
	"context"
	"errors"
	"sync"
	"time"
)

// Budget is what a prover may use. Its time is the deadline of its context.
type Budget struct {
	Jobs     int          // goroutines that may compute at once; at least 1
	Memory   int64        // bytes; above 0
	Progress func(string) // takes a short status line, from any goroutine; may be nil
	Notice   func(string) // takes a line that the user should see, even in a log; may be nil
}

// Report passes on a status line.
func (b Budget) Report(status string) {
	if b.Progress != nil {
		b.Progress(status)
	}
}

// Watch reports a status now and then, until its result is called.
func (b Budget) Watch(status func() string) (stop func()) {
	return Every(200*time.Millisecond, func() { b.Report(status()) })
}

// Every calls do at intervals, until its result is called. That waits for a call that is under way.
func Every(interval time.Duration, do func()) (stop func()) {
	ticker, done := time.NewTicker(interval), make(chan struct{})
	var group sync.WaitGroup
	group.Go(func() {
		for {
			select {
			case <-ticker.C:
				do()
			case <-done:
				return
			}
		}
	})
	return func() { ticker.Stop(); close(done); group.Wait() }
}

// Advise passes on a notice.
func (b Budget) Advise(notice string) {
	if b.Notice != nil {
		b.Notice(notice)
	}
}

// ErrMemory is the cause of work that stopped at its memory limit.
var ErrMemory = errors.New("the memory limit was reached")

// UndecidedError says that a prover stopped without a complete proof.
type UndecidedError struct {
	Cause error  // a limit, a cancellation, or a forced method that does not settle the claim
	Known string // what was found before that, in words; may be empty
}

// Stopped returns the error for work whose context is done.
func Stopped(ctx context.Context, known string) *UndecidedError {
	return &UndecidedError{Cause: context.Cause(ctx), Known: known}
}

func (e *UndecidedError) Error() string {
	text := e.Cause.Error()
	if errors.Is(e.Cause, context.DeadlineExceeded) {
		text = "the time limit was reached"
	}
	if e.Known != "" {
		text += "; " + e.Known
	}
	return text
}

func (e *UndecidedError) Unwrap() error { return e.Cause }
