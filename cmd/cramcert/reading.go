package main

import (
	"bytes"
	"context"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/work"
)

// commandLimits are what the flags give the one command that runs.
var commandLimits work.Limits

const whileReading = " while the input was being read"

// reading holds the reading of a user's input to --memory and --timeout. It may take
// a second in any case, as the time limit may be a short one for each of many claims.
func reading[T any](read func() (T, error)) T {
	limits := commandLimits
	if limits.Timeout > 0 {
		limits.Timeout = max(limits.Timeout, time.Second)
	}
	ctx, cancel := limits.Context(context.Background())
	defer cancel()
	return mistake.Must(work.Await(ctx, 0, whileReading, read))
}

// limited starts the clock: its context ends at the command's limits, counted from now, or with the command.
func limited(cmd *cobra.Command) context.Context {
	ctx, cancel := commandLimits.Context(cmd.Context())
	cobra.OnFinalize(cancel)
	return ctx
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
