// Package graph holds a packing problem as its conflict graph. A packing is an
// independent set, and a maximal one also dominates.
package graph

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/work"
)

// Graph is the placements of a board with their conflicts.
type Graph struct {
	*grid.Layout
	Clumsy    bool      // the question is cp, not p
	Neighbors [][]int32 // of each placement, in rising order, itself included
}

// New lists the conflicts, in at most so many bytes.
func New(ctx context.Context, layout *grid.Layout, clumsy bool, memory int64) (*Graph, error) {
	g := &Graph{Layout: layout, Clumsy: clumsy, Neighbors: make([][]int32, len(layout.Placements))}
	for i := range layout.Placements {
		g.Neighbors[i] = slices.Clone(layout.Conflicts(i)) // without spare room
		memory -= 32 + 4*int64(len(g.Neighbors[i]))
		if memory < 0 {
			return nil, work.ErrMemory
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	return g, nil
}

// Score turns the size of a packing into a number of which more is better, and
// back: it negates the size for cp.
func (g *Graph) Score(size int) int {
	if g.Clumsy {
		return -size
	}
	return size
}
