package traces

import (
	"cmp"
	"context"
	"maps"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// Kinds says which windows a ladder has, beside its first: one cell for p, and a smallest piece for cp.
type Kinds int

// The kinds.
const (
	Squares Kinds = 1 << iota
	Strips        // long windows: for as many cases, they give much better bounds than squares
	Gaps          // those with gaps, which are better still, but serve only a density
)

// A Line is windows of one kind, each a row thicker than the last. Its fields are a stored format.
type Line struct {
	Cells schema.Shape // of the next
	Long  schema.Direction
	Gaps  grid.Cell
	Cost  int  // of the next, about
	Last  bool // no other follows it
}

// A Ladder tries windows on the plane, the cheapest first.
type Ladder struct {
	Problem
	Lines []Line // that are still within reach
	links int
}

// boxes are those of the gaps in a window that runs across, each with how much dearer its program makes a link.
var boxes = map[grid.Cell]int{{}: 1, {X: 2, Y: 3}: 3, {X: 2, Y: 4}: 5, {X: 3, Y: 3}: 8}

// Ladder starts one whose windows have at most so many links.
func (p Problem) Ladder(links int, kinds Kinds) *Ladder {
	l := &Ladder{p, []Line{{Cells: schema.Shape{Width: 1, Height: 1}, Last: true}}, links}
	if p.Clumsy {
		l.Lines[0].Cells = grid.Trim(slices.MinFunc(p.Orientations, func(a, b []grid.Cell) int { return len(a) - len(b) }))
	}
	if side := max(2, p.Reach().X, p.Reach().Y); kinds&Squares != 0 {
		l.Lines = append(l.Lines, Line{Cells: schema.Shape{Width: side, Height: side}})
	}
	turns := slices.ContainsFunc(grid.Keeping(p.Orientations), func(s grid.Symmetry) bool { return s&grid.Transpose != 0 })
	for _, box := range slices.SortedFunc(maps.Keys(boxes), grid.Compare) {
		if kinds&Strips == 0 || kinds&Gaps == 0 && box.X > 0 {
			continue
		}
		wait := (boxes[box] - 1) * 200_000 // so that a plain window is tried first, which is the easier to read
		l.Lines = append(l.Lines, Line{Cells: schema.Shape{Width: 1, Height: max(p.thinnest(), box.Y+1)}, Long: schema.Across, Gaps: box, Cost: wait})
		if !turns {
			cells := schema.Shape{Width: max(p.transposed().thinnest(), box.Y+1), Height: 1}
			l.Lines = append(l.Lines, Line{Cells: cells, Long: schema.Down, Gaps: box, Cost: wait})
		}
	}
	return l
}

// thinnest returns the least height of an orientation. A thinner window holds no piece.
func (p Problem) thinnest() int {
	least := p.Reach().Y
	for _, o := range p.Orientations {
		_, height := grid.Extent(o)
		least = min(least, height)
	}
	return least
}

// Ended reports whether no window is left.
func (l *Ladder) Ended() bool { return len(l.Lines) == 0 }

// Cost returns about that of the next window, in links, or 0 if there is none.
func (l *Ladder) Cost() int {
	if l.Ended() {
		return 0
	}
	return l.Lines[0].Cost
}

// Next returns the bound of the next window, or nil if that does not beat a rate. The rate and the goal are as in a Trial.
func (l *Ladder) Next(ctx context.Context, beat, goal *big.Rat) *schema.Traces {
	if l.Ended() {
		return nil
	}
	line := &l.Lines[0]
	bound, links, err := l.Weigh(ctx, Trial{line.Cells, line.Long, line.Gaps, l.links, beat, goal})
	if ctx.Err() != nil {
		return bound
	}
	if line.Long != schema.Across {
		line.Cells.Width++
	}
	if line.Long != schema.Down {
		line.Cells.Height++
	}
	// A row more gives at least three times the links.
	if line.Cost = 5 * links * boxes[line.Gaps]; err != nil || line.Last || 3*links > l.links || line.Cells.Width+line.Cells.Height > 32 {
		l.Lines = l.Lines[1:]
	}
	slices.SortStableFunc(l.Lines, func(a, b Line) int { return cmp.Compare(a.Cost, b.Cost) })
	return bound
}
