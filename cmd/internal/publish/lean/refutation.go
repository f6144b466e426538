package lean

// This file writes the data of Cram/Check/Refutation.lean.

import (
	"cmp"
	"context"
	"slices"

	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// refutation numbers the clauses without gaps, and leaves out deletions.
func refutation(ctx context.Context, data *packed, l *grid.Layout, e end, proof *schema.Refutation) error {
	quantity := [...]schema.Quantity{schema.Packing, schema.Clumsy}[bit(e.clumsy)]
	cnf, err := encode.Counterexample(ctx, question.Number(e.number).Of(l.Game, quantity), proof.Counter)
	if err != nil {
		return err
	}
	var steps packed
	var step schema.Step
	added := map[int]int{}
	for line := range emit.Lines(proof.Packed) {
		if err := step.Decode(line, 0); err != nil {
			return err
		}
		if step.Deletion {
			continue
		}
		for i, literal := range step.Literals {
			step.Literals[i] = max(2*literal-2, -2*literal-1)
		}
		slices.Sort(step.Literals)
		for i, id := range step.Clauses {
			step.Clauses[i] = cmp.Or(added[id], id) - 1
		}
		var text packed
		listOf(&text, slices.Compact(step.Literals))
		listOf(&text, step.Clauses)
		steps.later(text)
		added[step.ID] = cnf.Len() + len(added) + 1
	}
	cells, each := grid.Cells(l.Game.Board), 1
	data.indexes(l, cells)
	if data.numbers(bit(proof.Counter != schema.Placements)); proof.Counter != schema.Placements {
		if proof.Counter == schema.CoveredHalves || proof.Counter == schema.EmptyHalves {
			halve(cells)
		}
		data.indexes(l, cells)
		each = [...]int{l.Least, l.Most}[bit(e.clumsy)]
	}
	data.numbers(bit(proof.Counter == schema.Empty || proof.Counter == schema.EmptyHalves), each)
	data.items(len(added), steps)
	return nil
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
