package work

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/cramcert/cramcert/internal/mistake"
)

// Limits say what a piece of work may use. A zero field was not given.
type Limits struct {
	Timeout time.Duration
	Memory  int64
	Jobs    int
}

// Budget returns the limits with their defaults: all CPUs, and half of the memory.
func (l Limits) Budget() Budget {
	return Budget{Jobs: cmp.Or(l.Jobs, runtime.GOMAXPROCS(0)), Memory: cmp.Or(l.Memory, DefaultMemory())}
}

// Context returns a context that ends when the time is up, counted from now, or
// when the whole process passes the memory limit.
func (l Limits) Context(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stopWatching := LimitMemory(ctx, l.Budget().Memory)
	if l.Timeout == 0 {
		return ctx, stopWatching
	}
	ctx, cancel := Yielding(context.WithTimeout(ctx, l.Timeout))
	return ctx, func() { cancel(); stopWatching() }
}

// Grace returns a context for keeping what has been found. It outlasts ctx by a grace, if ctx ends
// at its deadline or has already ended for lack of memory. Otherwise it outlasts ctx only by a moment.
func Grace(ctx context.Context, grace time.Duration) (context.Context, context.CancelFunc) {
	const moment = 100 * time.Millisecond
	wasFull := errors.Is(context.Cause(ctx), ErrMemory)
	later, cancel := Yielding(context.WithCancelCause(context.WithoutCancel(ctx)))
	stop := context.AfterFunc(ctx, func() {
		if !wasFull && !errors.Is(ctx.Err(), context.DeadlineExceeded) {
			grace = moment
		}
		select {
		case <-time.After(grace):
			cancel(context.Cause(ctx))
		case <-later.Done():
		}
	})
	return later, func() { stop(); cancel(nil) }
}

// Await returns what do does, or gives up on it once ctx has been over for a grace, and says when that was.
// Nothing can stop a read from a pipe, or the listing of millions of placements, so do is left to end on its own.
// A mistake that it raises is its error.
func Await[T any](ctx context.Context, grace time.Duration, when string, do func() (T, error)) (T, error) {
	type answer struct {
		value T
		err   error
	}
	done := make(chan answer, 2)
	go func() {
		value, err := mistake.Try(func() T { return mistake.Must(do()) })
		done <- answer{value, err}
	}()
	defer context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		done <- answer{err: fmt.Errorf("%w%s", Stopped(ctx, ""), when)}
	})()
	a := <-done
	return a.value, a.err
}
