// Package graph holds a packing problem as its conflict graph. A packing is an
// independent set, and a maximal one also dominates.
package graph

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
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

// FullOrbits returns the orbits of the placements under the group that
// docs/format.md defines for early weights. It may be larger than that of
// Symmetries, as it looks at neither the piece nor the cells that no placement has.
func (g *Graph) FullOrbits() [][]int32 {
	var maps []grid.FrameMap
	for s := range grid.Symmetry(8) {
		if s&grid.Transpose == 0 || g.Game.Board.Width == g.Game.Board.Height {
			maps = append(maps, grid.FrameMap{Symmetry: s})
		}
	}
	glue := grid.GluingOf(g.Game.Topology)
	if glue.Sides {
		maps = append(maps, grid.FrameMap{Shift: grid.Cell{X: 1}})
	}
	if glue.Ends && !glue.Flipped {
		maps = append(maps, grid.FrameMap{Shift: grid.Cell{Y: 1}})
	}
	var permutations [][]int32
	for _, m := range maps {
		if images := g.Permutation(m); !slices.Contains(images, -1) {
			permutations = append(permutations, images)
		}
	}
	_, orbits := arena.Orbits(g.Len(), permutations)
	return orbits
}
