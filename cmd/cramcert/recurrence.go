package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/oeis"
	"github.com/cramcert/cramcert/schema"
)

func newProveRecurrence() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "recurrence",
		Short: "Prove a linear recurrence for the counts on a strip, for all n",
		Long: `Find the shortest linear recurrence for the number of tilings or packings of a
strip, and prove it for all n. The board is a size such as 'n x 3', '(2n+1) x 3' or
'4 x n', or a block that --repeat lays n times, perhaps between a --head and a --tail.
As a cylinder, 'n x 3' is a ring and '3 x n' a tube.

--expect takes a formula line as the OEIS has it: a recurrence with its range and
initial values, a signature, a generating function or a closed form. Each of its
statements is decided for all n. Its a(n) is the count on the board, which may
also be such as '(n+1) x 3'.

Exit codes: 0 proved, 1 --expect is false, 2 wrong usage, 3 a limit was reached.`,
		Example: `  cramcert prove recurrence --of maximal --piece domino --board 'n x 3'
  cramcert prove recurrence --piece domino --board '2n x 3' --expect 'a(n) = 4*a(n-1) - a(n-2)'
  cramcert prove recurrence --piece domino --board '(n+1) x 2' --expect 'Empirical g.f.: (1+x)/(1-x-x^2).'
  cramcert prove recurrence --piece domino --board 'n x 4' --topology torus
  cramcert prove recurrence --of largest --piece square2 --board '(2n+1) x 5' --up-to rectangle
  cramcert prove recurrence --of all --piece L3 --board xx/xx/x. --repeat across`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().SortFlags = false
	var counted schema.Counted
	var proved oeis.Proved
	game, p := addGameFlags(cmd), proveCommand{quantity: schema.Recurrence}
	game.repeated = true
	addChoiceFlag(cmd, &counted.Of, "of", "the packings to count", question.Kinds...)
	addParsedFlag(cmd, &counted.Size, "size", "count only the packings of this `number` of pieces", func(text string) (*int, error) {
		size, err := between(0, limit.Order)(text)
		if err != nil && strings.Contains(text, "n") {
			err = errors.New("a size that grows with n has no linear recurrence in general; for the most or the fewest pieces, use --of largest or smallest")
		}
		return &size, err
	})
	addChoiceFlag(cmd, &counted.Repeat, "repeat", "how copies of a board without n are laid", "none", schema.Across, schema.Down)
	head := cmd.Flags().String("head", "", "a `shape` that lies before those copies")
	tail := cmd.Flags().String("tail", "", "a `shape` that lies after them")
	line := cmd.Flags().String("expect", "", "exit 1 unless this `formula` holds: a line of the OEIS, or a signature such as 4,-1")
	addOffsetFlag(cmd, &proved.Offset, "the first `index` of the entry that --expect is from; a line without a range must hold from there on")
	addCertificateFlag(cmd, &p.path, "a name made from the claim")
	limits := addLimitFlags(cmd)
	p.json = addJSONFlag(cmd)
	hidePlay(cmd)
	cmd.Flags().Lookup("up-to").Hidden = false
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		refuseIf(*head+*tail != "" && counted.Repeat == "none", "--head and --tail go with a block and --repeat; a size takes its ends as in '(2n+1) x 3'")
		counted.Head, counted.Tail = game.end(*head), game.end(*tail)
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

// end reads the head or the tail of a strip, if there is one.
func (f *gameFlags) end(text string) *schema.Shape {
	if text == "" {
		return nil
	}
	reader := shapes.For(f.rules.Games(), false)
	reader.Cell = f.cell
	return new(mistake.Must(reader.Board(text)))
}

// strip returns the game whose board is the block that is repeated, and how many blocks the board has beyond n.
func (f *gameFlags) strip(counted schema.Counted) (g schema.Game, shift int) {
	if f.complete() && counted.Repeat == "none" {
		board := &f.boards[len(f.boards)-1]
		mistake.Check(expr.Scope{}.CheckSize(*board))
		size, err := family.ParseSize(*board)
		rest := 0 // of the long side, beyond whole blocks
		for _, side := range []*expr.Form{&size.W, &size.H} {
			if len(side.Terms) == 1 && side.Terms[0].Times > 0 && max(side.Constant, -side.Constant) <= limit.Order {
				times := side.Terms[0].Times
				rest = (side.Constant%times + times) % times
				shift, side.Constant = (side.Constant-rest)/times, 0
			}
		}
		counted.Repeat = size.Strip()
		refuseIf(err != nil || counted.Repeat == "", "board %q is no strip; give one side in n, as in 'n x 3' or '4 x (2n+1)', or a block with --repeat", *board)
		block, _ := size.At(expr.Values{slices.Concat(size.W.Terms, size.H.Terms)[0].Unknown.Key: 1}) // its numbers are small
		if *board = names.Text(block); rest > 0 && counted.Repeat == schema.Across {
			counted.Tail = &schema.Shape{Width: rest, Height: block.Height}
		} else if rest > 0 {
			counted.Tail = &schema.Shape{Width: block.Width, Height: rest}
		}
	}
	g = f.game()
	g.Counted, g.Counted.UpTo = counted, f.upTo
	return g, shift
}
