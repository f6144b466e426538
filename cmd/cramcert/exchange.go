package main

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/emit"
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
	return exporting(cmd, addBoundFlags(cmd), func(ctx context.Context, b bound, w io.Writer) error {
		b.needEnd()
		return mistake.Must(encode.Counterexample(ctx, b.Claim, b.Counter)).WriteDIMACS(w)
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
	return exporting(cmd, &boundFlags{limits: addLimitFlags(cmd)}, func(_ context.Context, b bound, w io.Writer) error {
		refuseIf(b.Refutation == nil, "the certificate holds no refutation; prove its bound again with --method sat")
		for line := range emit.Lines(b.Refutation.Packed) {
			mistake.Must(fmt.Fprintln(w, line))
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
	return exporting(cmd, flags, func(ctx context.Context, b bound, w io.Writer) error {
		return certify.WriteLP(ctx, w, b.Claim.Game, b.Claim.Quantity, certify.Options{Memory: flags.limits.Memory})
	})
}

// exporting makes a command write something about a question.
func exporting(cmd *cobra.Command, flags *boundFlags, write func(context.Context, bound, io.Writer) error) *cobra.Command {
	output := addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := limited(cmd)
		b := flags.question(ctx, cmd, args)
		return output.write(func(w io.Writer) error { return write(ctx, b, w) })
	}
	return cmd
}

// bound is a packing or clumsy claim, with what a certificate gave for it.
type bound struct {
	Claim      schema.Claim
	Counter    schema.Counter
	Witness    []schema.Area
	Refutation *schema.Refutation
}

// boundIn takes the question from the certificate at a path.
func boundIn(path string, c *schema.Certificate, quantity schema.Quantity) bound {
	b := bound{Claim: c.Claim}
	var proof schema.BoundProof
	if bounds, ok := c.Proof.(*schema.Bounds); ok {
		b.Witness, proof = bounds.Witness, bounds.Bound
	} else if parity, ok := c.Proof.(*schema.Parity); ok {
		refuseIf(quantity == "", "%s has a bound on each of p and cp; write packing or clumsy before its name", path)
		b.Claim, proof = schema.Claim{Game: c.Claim.Game, Quantity: quantity, Range: schema.Range{AtMost: &parity.Moves}}, parity.Packing
		if quantity == schema.Clumsy {
			b.Claim.Range, proof = schema.Range{AtLeast: &parity.Moves}, parity.Clumsy
		}
	}
	b.Refutation, _ = proof.(*schema.Refutation)
	q := b.Claim.Quantity
	refuseIf(b.Claim.Family != nil || !question.IsPacking(q), "%s is about no packing of one board; give a certificate of prove packing or prove clumsy", path)
	refuseIf(quantity != "" && q != quantity, "%s is about the %s number; leave out the word %s", path, q, quantity)
	return b
}

// needEnd refuses a question without the end of the range that a CNF is about.
func (b bound) needEnd() {
	refuseIf(b.Claim.Quantity == schema.Packing && b.Claim.Range.AtMost == nil,
		"a CNF is about an upper bound on the packing number; give --at-most K, or a certificate that claims one")
	refuseIf(b.Claim.Quantity == schema.Clumsy && b.Claim.Range.AtLeast == nil,
		"a CNF is about a lower bound on the clumsy number; give --at-least K, or a certificate that claims one")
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
func (f *boundFlags) question(ctx context.Context, cmd *cobra.Command, args []string) (b bound) {
	var quantity schema.Quantity
	if len(args) > 0 && question.IsPacking(schema.Quantity(args[0])) {
		quantity, args = schema.Quantity(args[0]), args[1:]
	}
	switch len(args) {
	case 0:
		refuseIf(f.game == nil, "give a certificate, as in %s nine.yaml", cmd.CommandPath())
		refuseIf(quantity == "", "give a certificate, or the word packing or clumsy with --piece and --board")
		b.Claim = schema.Claim{Game: f.game.game(), Quantity: quantity, Range: f.bounds}
		mistake.Check(certify.Validate(b.Claim.Game, quantity))
	case 1:
		refuseIf(gameGiven(cmd, "at-least", "at-most"),
			"%q is taken for a certificate, which needs no flags for the question; with flags, write packing or clumsy there", args[0])
		b = boundIn(args[0], mistake.Must(shelf.Verified(ctx, args[0], *f.limits)).Certificate, quantity)
	default:
		mistake.Fail("%q is one argument too many; see %s --help", args[len(args)-1], cmd.CommandPath())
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
	return b
}

func newExportSMTLIB() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "smtlib FILE",
		Short: "Write a family's obligations for an SMT solver",
		Long: `Write the obligations of a family as an SMT-LIB script, with one query for each.
The family's strategy holds exactly when every answer is unsat.

FILE is a family file, or a certificate by the rule family, patterns or instance.
It is not verified first: the solver is a second opinion. Under patterns the queries
say that each board has its pattern; the lemmas are left to the verifier.`,
		Example: "  cramcert export smtlib certificates/theorems/theorem-4.5.yaml | z3 -in",
	}
	output := addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return output.write(func(out io.Writer) error { return certify.WriteSMTLIB(cmd.Context(), out, familyFile(cmd, args)) })
	}
	return cmd
}
