package pack

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/certify/internal/pack/drat"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Import turns any solver's DRAT proof of a claim's CNF into a refutation, in at
// most so many bytes.
func Import(ctx context.Context, claim schema.Claim, counter schema.Counter, proof io.Reader, memory int64) (*schema.Refutation, error) {
	refutation := &schema.Refutation{Counter: counter}
	cnf, err := encode.Counterexample(ctx, claim, counter)
	if err == nil {
		refutation.Packed, err = drat.Trim(ctx, cnf, proof, memory)
	}
	switch {
	case err == nil:
		return refutation, nil
	case retires(err) || errors.Is(err, context.Cause(ctx)):
		return nil, &work.UndecidedError{Cause: err}
	}
	return nil, err
}

// WriteLP writes the integer program whose optimum is a packing or clumsy number,
// in the CPLEX LP format. Variable xN is placement N, as comments spell out.
func WriteLP(ctx context.Context, w io.Writer, game schema.Game, quantity schema.Quantity, memory int64) (err error) {
	defer mistake.Catch(&err)
	layout := mistake.Must(list(ctx, game, memory))
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	goal, name := "Maximize", "p"
	if quantity == schema.Clumsy {
		goal, name = "Minimize", "cp"
	}
	if len(layout.Placements) == 0 { // the format needs a variable and a constraint
		fmt.Fprintf(out, "%s\n %s: none\nSubject To\n no_placement: none = 0\nBinary\n none\nEnd\n", goal, name)
		return out.Flush()
	}
	for i := range layout.Placements {
		// CPLEX reads at most 560 characters of a line, so a large piece takes several.
		for part := range slices.Chunk(layout.Area(i), 12) {
			fmt.Fprintf(out, "\\ placement x%d %s\n", i+1, emit.Area(part))
		}
	}
	fmt.Fprintf(out, "%s\n %s: %s\nSubject To\n", goal, name, variables(layout.All(), " + "))
	for _, c := range grid.Cells(game.Board) {
		if covering := layout.Covering(c); len(covering) > 0 {
			fmt.Fprintf(out, " cell_%d_%d: %s <= 1\n", c.X, c.Y, variables(covering, " + "))
		}
	}
	for i := 0; i < len(layout.Placements) && quantity == schema.Clumsy; i++ {
		if ctx.Err() != nil {
			return work.Stopped(ctx, "")
		}
		fmt.Fprintf(out, " block_%d: %s >= 1\n", i+1, variables(layout.Conflicts(i), " + "))
	}
	fmt.Fprintf(out, "Binary\n %s\nEnd\n", variables(layout.All(), " "))
	return out.Flush()
}

// variables joins the variables of some placements, in lines that are short
// enough for every reader of the format.
func variables(placements []int32, between string) string {
	const perLine = 12
	lines := slices.Collect(slices.Chunk(seq.Map(placements, func(i int32) string { return fmt.Sprint("x", i+1) }), perLine))
	return seq.Join(lines, "\n  "+between, func(names []string) string { return strings.Join(names, between) })
}
