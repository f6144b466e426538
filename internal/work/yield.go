package work

// In WebAssembly nothing interrupts a goroutine. No timer fires while a search runs, so
// no limit would be noticed unless the search gave way now and then.

import (
	"context"
	"runtime"
	"time"
)

const preempted = runtime.GOARCH != "wasm"

// slice is how long a goroutine runs before it gives way.
const slice = 10 * time.Millisecond

var lastYield time.Time // only WebAssembly uses it, with its one thread

// Yield lets timers fire, where the runtime does not see to that. A long loop that never asks its context calls it.
func Yield() {
	if !preempted && time.Since(lastYield) > slice {
		lastYield = time.Now()
		runtime.Gosched()
	}
}

// Yielding takes the results of context.WithTimeout or the like, and makes the context call Yield when it is asked for its error.
func Yielding[Cancel any](ctx context.Context, cancel Cancel) (context.Context, Cancel) {
	if preempted {
		return ctx, cancel
	}
	return yielding{ctx}, cancel
}

type yielding struct{ context.Context }

func (y yielding) Err() error {
	Yield()
	return y.Context.Err()
}
