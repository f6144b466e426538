package main

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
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
		refuseIf(len(args) != 1, "name one certificate, or - for standard input; see %s --help", cmd.CommandPath())
		values, ctx := choicesOf(*ranges, 1)[0], limited(cmd)
		report := mistake.Must(shelf.Verified(ctx, args[0], *limits))
		return rendered(ctx, output, func(w io.Writer) error {
			return show(ctx, subject{report, values, output, limits.Budget().Jobs}, w)
		})
	}
}

// choicesOf reads ranges that give the parameters at least one choice of values, and at most so many.
func choicesOf(texts []string, most int) []expr.Values {
	defer mistake.In("--for")
	choices, err := expr.Enumerate(mistake.Must(expr.ParseRanges(texts...)), nil, most)
	refuseIf(err == nil && len(choices) == 0 && most > 1, "no values lie in the ranges; widen them")
	refuseIf((err != nil || len(choices) == 0) && most == 1 && !errors.Is(err, expr.ErrTwoReadings), "give each parameter one value, as in u=2,n=9")
	return mistake.Must(choices, err)
}

func (s subject) member() *play.Member {
	m := mistake.Must(play.MemberOf(s.Certificate, s.values))
	if m.Values != nil && s.Certificate.Claim.Family != nil && len(s.values) < len(m.Values) {
		advise("showing the theorem at %s; --for chooses other values", m.Values.Format(s.Certificate.Claim.Family.For...))
	}
	return m
}

// columns returns the width of the terminal that the output goes to, or 0.
func (o *outputFlag) columns() int {
	if !o.toTerminal() {
		return 0
	}
	columns, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0 or less if unknown
	return max(columns, 0)
}
