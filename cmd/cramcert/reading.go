package main

import (
	"bytes"
	"context"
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

const whileReading = " while the input was being read"

// reading holds the reading of a user's input to --memory and --timeout. It may take
// a second in any case, as the time limit may be a short one for each of many claims.
func reading[T any](read func() (T, error)) (T, error) {
	limits := readingLimits
	if limits.Timeout > 0 {
		limits.Timeout = max(limits.Timeout, time.Second)
	}
	ctx, cancel := limits.Context(context.Background())
	defer cancel()
	return work.Await(ctx, 0, whileReading, read)
}

// rendered holds the making of a view to the limits of a context. Nothing is written unless it is whole.
func rendered(ctx context.Context, output *outputFlag, render func(io.Writer) error) error {
	view, err := work.Await(ctx, 0, "", func() (*bytes.Buffer, error) {
		view := new(bytes.Buffer)
		return view, render(view)
	})
	if err != nil {
		return err
	}
	return output.write(func(w io.Writer) error { _, err := view.WriteTo(w); return err })
}
