package main

import (
	"errors"
	"math/big"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

func newProveRecurrence() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "recurrence",
		Short: "Prove a linear recurrence for the counts on a strip, for all n",
		Long: `Find the shortest linear recurrence for the number of tilings or packings of a
strip, and prove it for all n. The board is a size such as 'n x 3', '2n x 3' or
'4 x n', or a block that --repeat lays n times. A cylinder must be 'W x n'.

Exit codes: 0 proved, 1 --expect is false, 2 wrong usage, 3 a limit was reached.`,
		Example: `  cramcert prove recurrence --of maximal --piece domino --board 'n x 3'
  cramcert prove recurrence --piece domino --board '2n x 3' --expect 'a(n) = 4*a(n-1) - a(n-2)'
  cramcert prove recurrence --of all --piece L3 --board xx/xx/x. --repeat across`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().SortFlags = false
	var counted schema.Counted
	var expect []*big.Int
	game, p := addGameFlags(cmd), proveCommand{quantity: schema.Recurrence}
	game.repeated = true
	addChoiceFlag(cmd, &counted.Of, "of", "the packings to count", schema.Tilings, schema.Maximal, schema.All)
	addChoiceFlag(cmd, &counted.Repeat, "repeat", "how copies of a board without n are laid", "none", schema.Across, schema.Down)
	addParsedFlag(cmd, &expect, "expect", "prove this `recurrence`, such as 4,-1, from the least n on; exit 1 if there is no such n", claims.ParseRecurrence)
	addCertificateFlag(cmd, &p.path, "a name made from the claim")
	limits := addLimitFlags(cmd)
	p.json = addJSONFlag(cmd)
	hidePlay(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		g := game.strip(counted)
		result, err := p.prove(limited(cmd), g, certify.Options{Jobs: limits.Budget().Jobs, Memory: limits.Memory, Recurrence: expect})
		if err == nil && expect != nil && !slices.Equal(seq.Map(expect, (*big.Int).String), result.Claim.Sequence.Coefficients) {
			return exitRejected.because(errors.New("--expect is false for infinitely many n; the certificate has the shortest recurrence"))
		}
		return err
	}
	return cmd
}

// strip returns the game whose board is the block that is repeated.
func (f *gameFlags) strip(counted schema.Counted) schema.Game {
	if f.complete() && counted.Repeat == "none" {
		board := &f.boards[len(f.boards)-1]
		mistake.Check(expr.Scope{}.CheckSize(*board))
		size, err := family.ParseSize(*board)
		counted.Repeat = size.Strip()
		refuseIf(err != nil || counted.Repeat == "", "board %q is no strip; give one side as a multiple of n, as in 'n x 3' or '4 x 2n', or a block with --repeat", *board)
		block, _ := size.At(expr.Values{slices.Concat(size.W.Terms, size.H.Terms)[0].Unknown.Key: 1}) // its numbers are small
		*board = names.Text(block)
	}
	g := f.game()
	g.Counted, g.Counted.UpTo = counted, f.upTo
	return g
}
