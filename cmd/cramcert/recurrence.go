package main

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// recurrenceCommand proves a recurrence for the counts of a strip.
type recurrenceCommand struct {
	game    *gameFlags
	counted schema.Counted
	expect  []*big.Int
	path    string
	limits  *work.Limits
	json    *bool
}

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
	r := &recurrenceCommand{game: addGameFlags(cmd)}
	r.game.repeated = true
	addChoiceFlag(cmd, &r.counted.Of, "of", "the packings to count", schema.Tilings, schema.Maximal, schema.All)
	addChoiceFlag(cmd, &r.counted.Repeat, "repeat", "how copies of a board without n are laid", "none", schema.Across, schema.Down)
	addParsedFlag(cmd, &r.expect, "expect", "prove this `recurrence`, such as 4,-1, from the least n on; exit 1 if there is no such n", claims.ParseRecurrence)
	cmd.Flags().StringVarP(&r.path, "output", "o", "", "write the certificate to this `file`; .gz compresses, - is standard output (default: a name made from the claim)")
	r.limits, r.json = addLimitFlags(cmd), addJSONFlag(cmd)
	hidePlay(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return r.run(cmd.Context()) }
	return cmd
}

func (r *recurrenceCommand) run(ctx context.Context) error {
	g, err := r.strip()
	if err != nil {
		return err
	}
	ctx, cancel := r.limits.Context(ctx)
	defer cancel()
	p := proveCommand{quantity: schema.Recurrence, path: r.path, json: r.json}
	result, err := p.prove(ctx, g, certify.Options{Jobs: r.limits.Budget().Jobs, Memory: r.limits.Memory, Recurrence: r.expect})
	if err != nil {
		return err
	}
	same := func(c *big.Int, text string) bool { return c.String() == text }
	if r.expect != nil && !slices.EqualFunc(r.expect, result.Claim.Sequence.Coefficients, same) {
		return exitRejected.because(errors.New("--expect is false for infinitely many n; the certificate has the shortest recurrence"))
	}
	return nil
}

// strip returns the game whose board is the block that is repeated.
func (r *recurrenceCommand) strip() (schema.Game, error) {
	if r.game.complete() && r.counted.Repeat == "none" {
		board := &r.game.boards[len(r.game.boards)-1]
		if err := (expr.Scope{}).CheckSize(*board); err != nil {
			return schema.Game{}, err
		}
		size, err := family.ParseSize(*board)
		if r.counted.Repeat = size.Strip(); err != nil || r.counted.Repeat == "" {
			return schema.Game{}, fmt.Errorf("board %q is no strip; give one side as a multiple of n, as in 'n x 3' or '4 x 2n', or a block with --repeat", *board)
		}
		block, _ := size.At(expr.Values{slices.Concat(size.W.Terms, size.H.Terms)[0].Unknown.Key: 1}) // its numbers are small
		*board = names.Text(block)
	}
	g, err := r.game.game()
	g.Counted = r.counted
	return g, err
}
