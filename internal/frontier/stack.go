package frontier

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// The parts of a stack.
const (
	First = iota
	Middle
	Last
)

// Layer finds where the cases recur in the layer of one part of a stack lemma. The
// game's board does not matter, nor do the lemma's other parts and its period.
func Layer(ctx context.Context, g schema.Game, clumsy bool, effort int, l schema.StackLemma, part int) (*Strip, error) {
	var margin []int
	for _, o := range grid.Orientations(g.Piece, g.Orientation) {
		_, width, height := grid.Box(o)
		if l.Upright {
			height = width
		}
		margin = make([]int, max(len(margin), height-1))
	}
	weights := slices.Repeat([]int{l.Weight}, l.Parts[part])
	if part != First {
		for i, share := range l.Overlap {
			weights[i] -= share
		}
		weights = slices.Concat(margin, weights)
	}
	if part != Last {
		weights = slices.Concat(weights, l.Overlap, margin)
	}
	if g.Board = (schema.Shape{Height: len(weights)}); l.Upright {
		g.Board = schema.Shape{Width: len(weights)}
	}
	return solve(ctx, g, clumsy, effort, weights)
}
