package traces

import (
	"context"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// A Ladder tries windows on the plane in the order of their cost. The first is one cell for p, and a smallest piece for cp. Each later rung is a
// long window of one more row: for the same number of cases, those give much better bounds than rectangles do.
type Ladder struct {
	Problem
	links  int
	rung   int
	ways   []schema.Direction // in which long windows are still within reach
	Passed int64              // links so far
}

// Ladder starts one whose windows have at most so many links.
func (p Problem) Ladder(links int) *Ladder {
	l := &Ladder{Problem: p, links: links, ways: []schema.Direction{schema.Across, schema.Down}}
	if slices.ContainsFunc(grid.Keeping(p.Orientations), func(s grid.Symmetry) bool { return s&grid.Transpose != 0 }) {
		l.ways = l.ways[:1]
	}
	return l
}

// Ended reports whether no window is left.
func (l *Ladder) Ended() bool { return len(l.ways) == 0 }

// Skip passes over a rung.
func (l *Ladder) Skip() { l.rung++ }

// Next returns the bound of the next rung, or nil if that does not beat a rate. The rate and the goal are as in a Trial.
func (l *Ladder) Next(ctx context.Context, beat, goal *big.Rat) (best *schema.Traces) {
	defer l.Skip()
	tooWide := func(cells schema.Shape, long schema.Direction) bool {
		bound, passed, err := l.Weigh(ctx, Trial{cells, long, l.links, beat, goal})
		if l.Passed += passed; bound != nil {
			best, beat = bound, Rate(bound)
		}
		return err != nil && ctx.Err() == nil
	}
	switch {
	case l.rung > 0:
		l.ways = slices.DeleteFunc(l.ways, func(way schema.Direction) bool { return tooWide(l.strip(way), way) })
	case l.Clumsy:
		tooWide(grid.Trim(slices.MinFunc(l.Orientations, func(a, b []grid.Cell) int { return len(a) - len(b) })), "")
	default:
		tooWide(schema.Shape{Width: 1, Height: 1}, "")
	}
	return best
}

// strip returns the cells of a long window on this rung. A thinner one than the first holds no piece.
func (l *Ladder) strip(way schema.Direction) schema.Shape {
	thinnest := l.Reach()
	for _, o := range l.Orientations {
		width, height := grid.Extent(o)
		thinnest = grid.Cell{X: min(thinnest.X, width), Y: min(thinnest.Y, height)}
	}
	if way == schema.Across {
		return schema.Shape{Width: 1, Height: thinnest.Y + l.rung - 1}
	}
	return schema.Shape{Width: thinnest.X + l.rung - 1, Height: 1}
}
