package lean

// This file writes the data of Cram/Check/Refutation.lean.

import (
	"cmp"
	"context"
	"slices"

	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// refutation numbers the clauses without gaps, and leaves out deletions.
func refutation(ctx context.Context, data *packed, l *grid.Layout, e end, proof *schema.Refutation) {
	quantity := [...]schema.Quantity{schema.Packing, schema.Clumsy}[bit(e.clumsy)]
	cnf := mistake.Must(encode.Counterexample(ctx, question.Number(e.number).Of(l.Game, quantity), proof.Counter))
	var steps packed
	var step schema.Step
	added := map[int]int{}
	for line := range emit.Lines(proof.Packed) {
		mistake.Check(step.Decode(line, 0))
		if step.Deletion {
			continue
		}
		literals := seq.Map(step.Literals, func(literal int) int { return max(2*literal-2, -2*literal-1) })
		slices.Sort(literals)
		var text packed
		listOf(&text, slices.Compact(literals))
		listOf(&text, seq.Map(step.Clauses, func(id int) int { return cmp.Or(added[id], id) - 1 }))
		steps.later(text)
		added[step.ID] = cnf.Len() + len(added) + 1
	}
	cells, each := grid.Cells(l.Game.Board), 1
	listOf(data, seq.Map(cells, l.Index))
	if data.numbers(bit(proof.Counter != schema.Placements)); proof.Counter != schema.Placements {
		if proof.Counter == schema.CoveredHalves || proof.Counter == schema.EmptyHalves {
			halve(cells)
		}
		listOf(data, seq.Map(cells, l.Index))
		each = [...]int{l.Least, l.Most}[bit(e.clumsy)]
	}
	data.numbers(bit(proof.Counter == schema.Empty || proof.Counter == schema.EmptyHalves), each)
	data.items(len(added), steps)
}

// halve puts cells in the order in which a counter by halves has them. It is then a plain counter.
func halve(cells []grid.Cell) {
	if len(cells) < 2 {
		return
	}
	slices.SortFunc(cells, grid.Compare)
	if _, width, height := grid.Box(cells); width > height {
		slices.SortStableFunc(cells, func(a, b grid.Cell) int { return a.X - b.X })
	}
	halve(cells[:len(cells)/2])
	halve(cells[len(cells)/2:])
}
