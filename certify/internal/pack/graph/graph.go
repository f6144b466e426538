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

// Len returns the number of placements.
func (g *Graph) Len() int { return len(g.Neighbors) }

// Score turns the size of a packing into a number of which more is better, and
// back: it negates the size for cp.
func (g *Graph) Score(size int) int {
	if g.Clumsy {
		return -size
	}
	return size
}

// Keeps reports whether a map of the frame sends the board onto itself.
func (g *Graph) Keeps(m grid.FrameMap) bool {
	return !slices.ContainsFunc(grid.Cells(g.Game.Board), func(c grid.Cell) bool {
		c = m.Apply(g.Game, c)
		return !g.Game.Board.Has(c.X, c.Y)
	})
}

// Orbits numbers the orbits of n points under some permutations, in the order
// of their least points, and returns each point's orbit and each orbit's points.
func Orbits(n int, permutations [][]int32) (orbit []int32, points [][]int32) {
	orbit = slices.Repeat([]int32{-1}, n)
	for first := range orbit {
		if orbit[first] >= 0 {
			continue
		}
		orbit[first] = int32(len(points))
		found := []int32{int32(first)}
		for i := 0; i < len(found); i++ { // the list grows
			for _, images := range permutations {
				if j := images[found[i]]; orbit[j] < 0 {
					orbit[j] = orbit[first]
					found = append(found, j)
				}
			}
		}
		points = append(points, found)
	}
	return orbit, points
}

// Symmetries returns maps that generate a group of the placements' symmetries,
// with the orbits as Orbits gives them. Each map also keeps the board.
func (g *Graph) Symmetries(ctx context.Context) (maps []grid.FrameMap, orbit []int32, points [][]int32) {
	var permutations [][]int32
	for _, m := range grid.FrameMaps(g.Game)[1:] {
		if m.Shift != (grid.Cell{}) && (m.Symmetry != 0 || m.Shift.X+m.Shift.Y > 1) || ctx.Err() != nil {
			continue
		}
		if g.Keeps(m) {
			maps, permutations = append(maps, m), append(permutations, g.Permutation(m))
		}
	}
	orbit, points = Orbits(g.Len(), permutations)
	return maps, orbit, points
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
		var images []int32
		for _, p := range g.Placements {
			image := make([]grid.Cell, len(p))
			for k, c := range p {
				image[k] = m.Apply(g.Game, c)
			}
			slices.SortFunc(image, grid.Compare)
			i, found := g.Find(image)
			if !found {
				break
			}
			images = append(images, int32(i))
		}
		if len(images) == g.Len() {
			permutations = append(permutations, images)
		}
	}
	_, orbits := Orbits(g.Len(), permutations)
	return orbits
}
