package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/internal/work"
)

var (
	// commandLimits holds what addLimitFlags gave each command.
	commandLimits = map[*cobra.Command]*work.Limits{}
	// readingLimits are those of the command that runs.
	readingLimits work.Limits
)

// reading holds the reading of a user's input to --memory and --timeout. It may take
// a second in any case, as the time limit may be a short one for each of many claims.
func reading[T any](read func() (T, error)) (T, error) {
	limits := readingLimits
	if limits.Timeout > 0 {
		limits.Timeout = max(limits.Timeout, time.Second)
	}
	ctx, cancel := limits.Context(context.Background())
	defer cancel()
	return await(ctx, 0, read)
}

// rendered holds the making of a view to the limits of a context. Nothing is written unless it is whole.
func rendered(ctx context.Context, output *outputFlag, render func(io.Writer) error) error {
	view, err := awaitOr(ctx, 0, "", func() (*bytes.Buffer, error) {
		view := new(bytes.Buffer)
		return view, render(view)
	})
	if err != nil {
		return err
	}
	return output.write(func(w io.Writer) error { _, err := view.WriteTo(w); return err })
}

// await returns what do does, or gives up on it once ctx has been over for a grace.
// Nothing can stop a read from a pipe, so do is left to end with the process.
func await[T any](ctx context.Context, grace time.Duration, do func() (T, error)) (T, error) {
	return awaitOr(ctx, grace, " while the input was being read", do)
}

// awaitOr is await, with other words for when it gave up.
func awaitOr[T any](ctx context.Context, grace time.Duration, when string, do func() (T, error)) (T, error) {
	type answer struct {
		value T
		err   error
	}
	done := make(chan answer, 2)
	go func() {
		value, err := do()
		done <- answer{value, err}
	}()
	defer context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		stopped := work.Stopped(ctx, "")
		if errors.Is(stopped, errInterrupted) {
			done <- answer{err: stopped}
		} else {
			done <- answer{err: fmt.Errorf("%w%s", stopped, when)}
		}
	})()
	a := <-done
	return a.value, a.err
}
