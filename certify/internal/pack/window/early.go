package window

import (
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// WithEarly returns a Finder's sum with early weights, or nil if the board has no
// symmetry that is of use. Each orbit of windows puts all its weight on those that
// a sweep meets first, so that the first half of the board may use only half of the slack.
func WithEarly(g *graph.Graph, symmetries []grid.FrameMap, proof *schema.Windows, columns bool) *schema.Windows {
	early, useful := &schema.Windows{Divisor: proof.Divisor, Windows: slices.Clone(proof.Windows)}, false
	for rest := early.Windows; len(rest) > 0; {
		orbit := rest[:len(images(g.Game, symmetries, grid.AreaCells(rest[0].Cells)))]
		rest = rest[len(orbit):]
		shares, all := make([]int, len(orbit)), 0
		for i, w := range orbit {
			shares[i] = earliness(g.Game, grid.AreaCells(w.Cells), columns)
			all += shares[i]
		}
		// The running sum is rounded, so that the orbit keeps its weight exactly.
		weight, before := orbit[0].Weight*len(orbit), 0
		for i := range orbit {
			w := &orbit[i]
			if w.Early = w.Weight; all > 0 {
				w.Early = weight*(before+shares[i])/all - weight*before/all
			}
			before, useful = before+shares[i], useful || w.Early != w.Weight
		}
	}
	if !useful {
		return nil
	}
	return early
}

// earliness is 2 for cells in the first half of a sweep, 0 for those in the second, and 1 between.
func earliness(game schema.Game, cells []grid.Cell, columns bool) int {
	glue := grid.GluingOf(game.Topology)
	length, glued := game.Board.Height, glue.Ends
	if columns {
		length, glued = game.Board.Width, glue.Sides
	}
	sum, first := 0, length
	for _, c := range cells {
		if columns {
			c.Y = c.X
		}
		sum, first = sum+2*c.Y+1-length, min(first, c.Y)
	}
	switch {
	case glued && 8*first < length: // any band can be turned to the front, and a narrow one gets less slack
		return 2
	case glued || sum > 0:
		return 0
	case sum == 0:
		return 1
	}
	return 2
}

// Worths returns what each placement adds to the early sum once it is used, as
// docs/format.md defines it.
func (s *Sum) Worths() []int {
	g, divisor := s.graph, s.Proof.Divisor
	if !s.early {
		return slices.Repeat([]int{divisor}, g.Len())
	}
	worths := make([]int, g.Len())
	for _, w := range s.Windows {
		for m, i := range w.Members {
			worths[i] += w.Early * int(w.Sizes[m])
		}
	}
	_, orbits := arena.Orbits(g.Len(), g.EarlyMaps())
	for _, orbit := range orbits {
		sum, up := seq.Sum(orbit, func(i int32) int { return worths[i] }), 0
		if !g.Clumsy {
			up = sum - 1
		}
		for _, i := range orbit {
			worths[i] = (worths[i]*divisor*len(orbit) + up) / max(sum, 1)
		}
	}
	return worths
}
