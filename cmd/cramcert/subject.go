package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
)

// subject is a verified certificate that is to be shown, and how.
type subject struct {
	verdict.Report
	values expr.Values
	output *outputFlag
	jobs   int
}

// present gives a command one certificate to verify, and a place to write what show makes of it.
func present(cmd *cobra.Command, show func(context.Context, subject, io.Writer) error) {
	ranges := cmd.Flags().StringArray("for", nil, "show a theorem at these `values`, such as u=2,n=9 (repeatable)")
	limits, output := addLimitFlags(cmd), addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("name one certificate, or - for standard input; see %s --help", cmd.CommandPath())
		}
		values, err := oneChoice(*ranges)
		if err != nil {
			return fmt.Errorf("--for: %w", err)
		}
		ctx, cancel := limits.Context(cmd.Context())
		defer cancel()
		report, err := shelf.Verified(ctx, args[0], *limits)
		if err != nil {
			return err
		}
		return rendered(ctx, output, func(w io.Writer) error {
			return show(ctx, subject{report, values, output, limits.Budget().Jobs}, w)
		})
	}
}

// oneChoice reads ranges that give each parameter one value.
func oneChoice(texts []string) (expr.Values, error) {
	choices, err := choicesOf(texts, 1)
	if err != nil {
		return nil, err
	}
	return choices[0], nil
}

// choicesOf reads ranges that give the parameters at least one choice of values, and at most so many.
func choicesOf(texts []string, most int) ([]expr.Values, error) {
	ranges, err := expr.ParseRanges(texts...)
	if err != nil {
		return nil, err
	}
	choices, err := expr.Enumerate(ranges, nil, most)
	switch {
	case err == nil && len(choices) > 0:
		return choices, nil
	case most == 1 && !errors.Is(err, expr.ErrTwoReadings):
		return nil, errors.New("give each parameter one value, as in u=2,n=9")
	}
	return nil, cmp.Or(err, errors.New("no values lie in the ranges; widen them"))
}

func (s subject) member() (*play.Member, error) {
	m, err := play.MemberOf(s.Certificate, s.values)
	if err == nil && m.Values != nil && s.Certificate.Claim.Family != nil && len(s.values) < len(m.Values) {
		advise("showing the theorem at %s; --for chooses other values", m.Values.Format(s.Certificate.Claim.Family.For...))
	}
	return m, err
}

// columns returns the width of the terminal that the output goes to, or 0.
func (o *outputFlag) columns() int {
	if !o.toTerminal() {
		return 0
	}
	columns, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0 or less if unknown
	return max(columns, 0)
}
