package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/oeis"
	"github.com/cramcert/cramcert/schema"
)

func newProveRecurrence() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "recurrence",
		Short: "Prove a linear recurrence for the counts on a strip, for all n",
		Long: `Find the shortest linear recurrence for the number of tilings or packings of a
strip, and prove it for all n. The board is a size such as 'n x 3', '2n x 3' or
'4 x n', or a block that --repeat lays n times. A cylinder must be 'W x n'.

--expect takes a formula line as the OEIS has it: a recurrence with its range and
initial values, a signature, a generating function or a closed form. Each of its
statements is decided for all n. Its a(n) is the count on the board, which may
also be such as '(n+1) x 3'.

Exit codes: 0 proved, 1 --expect is false, 2 wrong usage, 3 a limit was reached.`,
		Example: `  cramcert prove recurrence --of maximal --piece domino --board 'n x 3'
  cramcert prove recurrence --piece domino --board '2n x 3' --expect 'a(n) = 4*a(n-1) - a(n-2)'
  cramcert prove recurrence --piece domino --board '(n+1) x 2' --expect 'Empirical g.f.: (1+x)/(1-x-x^2).'
  cramcert prove recurrence --of all --piece L3 --board xx/xx/x. --repeat across`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().SortFlags = false
	var counted schema.Counted
	var proved oeis.Proved
	game, p := addGameFlags(cmd), proveCommand{quantity: schema.Recurrence}
	game.repeated = true
	addChoiceFlag(cmd, &counted.Of, "of", "the packings to count", schema.Tilings, schema.Maximal, schema.All)
	addChoiceFlag(cmd, &counted.Repeat, "repeat", "how copies of a board without n are laid", "none", schema.Across, schema.Down)
	line := cmd.Flags().String("expect", "", "exit 1 unless this `formula` holds: a line of the OEIS, or a signature such as 4,-1")
	addOffsetFlag(cmd, &proved.Offset, "the first `index` of the entry that --expect is from; a line without a range must hold from there on")
	addCertificateFlag(cmd, &p.path, "a name made from the claim")
	limits := addLimitFlags(cmd)
	p.json = addJSONFlag(cmd)
	hidePlay(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		g, shift := game.strip(counted)
		expect, err := oeis.Expect(*line)
		refuseIf(err != nil && cmd.Flags().Changed("expect"), "--expect: %w", err)
		refuseIf(expect == nil && proved.Offset != nil, "--offset is that of the line after --expect; a certificate starts at a(0)")
		options := certify.Options{Jobs: limits.Budget().Jobs, Memory: limits.Memory}
		if expect != nil {
			options.Recurrence = expect.Signature()
		}
		result, err := p.prove(limited(cmd), g, options)
		if err == nil && shift != 0 {
			advise("the count on the board as it was given is the certificate's %s; export oeis --shift %d numbers the terms so", shifted(shift), shift)
		}
		if err != nil || expect == nil {
			return err
		}
		proved.Fraction, proved.Shift = oeis.FractionOf(result.Claim.Sequence), shift
		return checkLine(expect, proved)
	}
	return cmd
}

func shifted(by int) string { return fmt.Sprintf("a(%s)", expr.Letter("n").Shift(by)) }

// checkLine says what follows from a certified recurrence for each statement of a line, and fails if one is false.
func checkLine(line *oeis.Expectation, proved oeis.Proved) error {
	isFalse := func(f oeis.Finding) bool { return f.False }
	findings := mistake.Must(line.Check(proved))
	for _, f := range findings {
		advise("--expect: %s", f.Text)
	}
	if !slices.ContainsFunc(findings, isFalse) {
		return nil
	}
	for _, by := range []int{1, -1, 2, -2, 3, -3} {
		other := proved
		other.Shift += by
		findings, err := line.Check(other)
		values := findings[:min(len(findings), len(line.Values))]
		if err == nil && !slices.ContainsFunc(findings, isFalse) && (len(values) == 0 || slices.ContainsFunc(values, func(f oeis.Finding) bool { return !f.Partly })) {
			return exitRejected.because(fmt.Errorf("--expect is false as it stands, but fits if its a(n) is the certificate's %s; a board such as '(n+1) x 3' or '(2n-2) x 3' moves the index", shifted(other.Shift)))
		}
	}
	return exitRejected.because(errors.New("--expect is false as it stands; the certificate has what is true"))
}

// strip returns the game whose board is the block that is repeated, and how many blocks the board has beyond n.
func (f *gameFlags) strip(counted schema.Counted) (g schema.Game, shift int) {
	if f.complete() && counted.Repeat == "none" {
		board := &f.boards[len(f.boards)-1]
		mistake.Check(expr.Scope{}.CheckSize(*board))
		size, err := family.ParseSize(*board)
		for _, side := range []*expr.Form{&size.W, &size.H} {
			if len(side.Terms) == 1 && side.Constant%side.Terms[0].Times == 0 && max(side.Constant, -side.Constant) <= limit.Order {
				shift, side.Constant = side.Constant/side.Terms[0].Times, 0
			}
		}
		counted.Repeat = size.Strip()
		refuseIf(err != nil || counted.Repeat == "", "board %q is no strip; give one side as a multiple of n, as in 'n x 3' or '4 x 2n', or a block with --repeat", *board)
		block, _ := size.At(expr.Values{slices.Concat(size.W.Terms, size.H.Terms)[0].Unknown.Key: 1}) // its numbers are small
		*board = names.Text(block)
	}
	g = f.game()
	g.Counted, g.Counted.UpTo = counted, f.upTo
	return g, shift
}
