package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

const boundSources = `The question comes from a certificate, or from the word packing or clumsy with
the flags. A parity certificate has both bounds, so it needs the word too.`

func newExportDIMACS() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "dimacs [packing|clumsy] [CERTIFICATE]",
		Short: "Write the CNF that is unsatisfiable exactly if a bound on a packing holds",
		Long:  "Write the CNF that is unsatisfiable exactly if a bound on a packing holds. Its\ncomments map the variables to placements and cells.\n\n" + boundSources,
		Example: `  cramcert export dimacs nine.yaml -o nine.cnf
  cramcert export dimacs clumsy --piece L3 --board 9x9 --at-least 14 -o nine.cnf`,
	}
	flags := addBoundFlags(cmd)
	return exporting(cmd, flags, func(ctx context.Context, b shelf.Bound, w io.Writer) error {
		if err := b.NeedEnd(); err != nil {
			return err
		}
		cnf, err := encode.Counterexample(ctx, b.Claim, b.Counter)
		if err != nil {
			return err
		}
		return cnf.WriteDIMACS(w)
	})
}

func newExportLRAT() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lrat [packing|clumsy] CERTIFICATE",
		Short: "Write a certificate's refutation as an LRAT proof of the CNF of export dimacs",
		Example: `  cramcert prove clumsy --piece L3 --board 9x9 --method sat -o nine.yaml
  cramcert export dimacs nine.yaml -o nine.cnf
  cramcert export lrat nine.yaml -o nine.lrat`,
	}
	return exporting(cmd, &boundFlags{limits: addLimitFlags(cmd)}, func(_ context.Context, b shelf.Bound, w io.Writer) error {
		if b.Refutation == nil {
			return errors.New("the certificate holds no refutation; prove its bound again with --method sat")
		}
		for _, block := range b.Refutation.Packed {
			for _, line := range block.Lines() {
				if _, err := fmt.Fprintln(w, line); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func newExportLP() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lp [packing|clumsy] [CERTIFICATE]",
		Short: "Write the integer program of a packing or clumsy number, in the CPLEX LP format",
		Long:  "Write the integer program of a packing or clumsy number, in the CPLEX LP format.\nIts comments map the variables to placements.\n\n" + boundSources,
		Example: `  cramcert export lp nine.yaml -o nine.lp
  cramcert export lp packing --piece T4 --board 7x7 -o seven.lp`,
	}
	flags := &boundFlags{game: addGameFlags(cmd), limits: addLimitFlags(cmd)}
	return exporting(cmd, flags, func(ctx context.Context, b shelf.Bound, w io.Writer) error {
		return certify.WriteLP(ctx, w, b.Claim.Game, b.Claim.Quantity, certify.Options{Memory: flags.limits.Memory})
	})
}

// exporting makes a command write something about a question.
func exporting(cmd *cobra.Command, flags *boundFlags, write func(context.Context, shelf.Bound, io.Writer) error) *cobra.Command {
	output := addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, cancel := flags.limits.Context(cmd.Context())
		defer cancel()
		b, err := flags.question(ctx, cmd, args)
		if err != nil {
			return err
		}
		return output.write(func(w io.Writer) error { return write(ctx, b, w) })
	}
	return cmd
}

// boundFlags say which packing question is meant, if no certificate does.
type boundFlags struct {
	game    *gameFlags // nil for a command that needs a certificate
	bounds  schema.Range
	counter schema.Counter
	limits  *work.Limits
}

func addBoundFlags(cmd *cobra.Command) *boundFlags {
	f := &boundFlags{game: addGameFlags(cmd), limits: addLimitFlags(cmd)}
	addParsedFlag(cmd, &f.bounds.AtMost, "at-most", "for packing: the upper bound, a `number`", parseCount)
	addParsedFlag(cmd, &f.bounds.AtLeast, "at-least", "for clumsy: the lower bound, a `number`", parseCount)
	addChoiceFlag(cmd, &f.counter, "counter", "what the CNF counts", "auto", schema.Placements, schema.Covered, schema.Empty, schema.CoveredHalves, schema.EmptyHalves)
	return f
}

// question reads the arguments [packing|clumsy] [CERTIFICATE] and the flags.
func (f *boundFlags) question(ctx context.Context, cmd *cobra.Command, args []string) (b shelf.Bound, err error) {
	var quantity schema.Quantity
	if len(args) > 0 && question.IsPacking(schema.Quantity(args[0])) {
		quantity, args = schema.Quantity(args[0]), args[1:]
	}
	given := gameGiven(cmd, "at-least", "at-most")
	switch {
	case len(args) > 1:
		err = fmt.Errorf("%q is one argument too many; see %s --help", args[len(args)-1], cmd.CommandPath())
	case len(args) == 1 && given:
		err = fmt.Errorf("%q is taken for a certificate, which needs no flags for the question; with flags, write packing or clumsy there", args[0])
	case len(args) == 1:
		b, err = shelf.BoundIn(ctx, args[0], quantity, *f.limits)
	case f.game == nil:
		err = fmt.Errorf("give a certificate, as in %s nine.yaml", cmd.CommandPath())
	case quantity == "":
		err = errors.New("give a certificate, or the word packing or clumsy with --piece and --board")
	default:
		b.Claim = schema.Claim{Quantity: quantity, Range: f.bounds}
		if b.Claim.Game, err = f.game.game(); err == nil {
			err = certify.Validate(b.Claim.Game, quantity)
		}
	}
	switch {
	case f.counter != "auto" && f.counter != "":
		b.Counter = f.counter
	case b.Refutation != nil:
		b.Counter = b.Refutation.Counter
	case slices.ContainsFunc(b.Claim.Pieces, func(s schema.Shape) bool { return grid.Size(s) != grid.Size(b.Claim.Pieces[0]) }):
		b.Counter = schema.Placements // cells do not tell the number of pieces
	default:
		b.Counter = encode.CellCounter(b.Claim.Quantity)
	}
	return b, err
}
