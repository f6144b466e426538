package count

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

var errTooLong = errors.New("the count takes more work than the verifier accepts")

// A step is a cell where items start. The last has none.
type step struct {
	first     int // item
	base, top int // a state that waits here has closed every item below base, and none from top on
	own       []uint64
	moves     []move
}

// A move is a placement, as bits from the base of its step on.
type move struct{ needs, closes []uint64 }

// ranks returns the place in the sweep of each cell of the frame, and of the first cell of each placement.
func ranks(l *grid.Layout, columns bool) (ofCell func(grid.Cell) int, starts []int) {
	ofCell = l.Index
	if columns {
		ofCell = func(c grid.Cell) int { return c.X*l.Game.Board.Height + c.Y }
	}
	for _, cells := range l.Placements {
		start := math.MaxInt
		for _, c := range cells {
			start = min(start, ofCell(c))
		}
		starts = append(starts, start)
	}
	return ofCell, starts
}

// breadth estimates the work of a sweep, by the cells ahead that pieces behind can reach.
func breadth(l *grid.Layout, columns bool) (states float64) {
	rank, starts := ranks(l, columns)
	change := make([]int, l.Game.Board.Width*l.Game.Board.Height)
	for _, c := range grid.Cells(l.Game.Board) {
		earliest := rank(c)
		for _, p := range l.Covering(c) {
			earliest = min(earliest, starts[p])
		}
		change[earliest]++
		change[rank(c)]--
	}
	frontier := 0
	for _, by := range change {
		frontier += by
		states += math.Exp2(float64(min(frontier, 900)))
	}
	return states
}

// An effect is the items that a placement needs and those that it closes, each in rising order.
type effect struct {
	start         int
	needs, closes []int32
}

// effects numbers the items. It returns where each starts, and the placements in the order of their starts.
func (c *counter) effects(l *grid.Layout, columns bool) (items []int, all []effect, err error) {
	rank, starts := ranks(l, columns)
	order := l.All()
	slices.SortStableFunc(order, func(p, q int32) int { return cmp.Compare(starts[p], starts[q]) })
	place := make([]int32, len(order))
	for i, p := range order {
		place[p], items = int32(i), append(items, starts[p])
	}
	if c.Of == schema.Tilings {
		items = items[:0]
		for _, cell := range grid.Cells(l.Game.Board) {
			items = append(items, rank(cell))
		}
		slices.Sort(items)
	}
	for i, p := range order {
		e := effect{start: starts[p], needs: []int32{int32(i)}}
		if c.Of == schema.Tilings {
			for _, cell := range l.Placements[p] {
				item, _ := slices.BinarySearch(items, rank(cell))
				e.closes = append(e.closes, int32(item))
			}
			e.needs = e.closes
		} else {
			for _, q := range l.Conflicts(int(p)) {
				e.closes = append(e.closes, place[q])
			}
		}
		slices.Sort(e.closes)
		if err := c.spend(96 + 8*len(e.closes)); err != nil {
			return nil, nil, err
		}
		all = append(all, e)
	}
	return items, all, nil
}

// spend takes bytes from the memory, and says why the work must stop, if it must.
func (c *counter) spend(bytes int) error {
	if c.memory -= int64(bytes); c.memory < 0 {
		return &work.UndecidedError{Cause: work.ErrMemory}
	}
	if c.ctx.Err() != nil {
		return work.Stopped(c.ctx, "")
	}
	return nil
}

// plan lays out the steps.
func (c *counter) plan(l *grid.Layout, columns bool) error {
	items, effects, err := c.effects(l, columns)
	if err != nil {
		return err
	}
	for i, start := range append(slices.Clip(items), -1) {
		if i == 0 || start != items[i-1] {
			c.steps = append(c.steps, step{first: i, base: i, top: i})
		}
		c.stepOf = append(c.stepOf, int32(len(c.steps)-1))
	}
	maximal := c.Of == schema.Maximal || c.Of == schema.Smallest
	for i, e := range effects {
		s := c.stepOf[e.needs[0]]
		c.steps[s+1].top = max(c.steps[s+1].top, int(e.closes[len(e.closes)-1])+1)
		if maximal {
			self, _ := slices.BinarySearch(e.closes, int32(i))
			c.steps[s].base, c.rivals = min(c.steps[s].base, int(e.closes[0])), append(c.rivals, e.closes[self+1:])
		}
	}
	last := len(c.steps) - 1
	for s := range last {
		c.steps[s+1].top = max(c.steps[s+1].top, c.steps[s].top)
		c.steps[last-s-1].base = min(c.steps[last-s-1].base, c.steps[last-s].base)
	}
	for s := range last {
		at := &c.steps[s]
		at.own = make([]uint64, (c.steps[s+1].top-at.base+63)/64)
		for item := at.first; item < c.steps[s+1].first; item++ {
			at.set(at.own, int32(item))
		}
		if err := c.spend(128 + 8*len(at.own)); err != nil {
			return err
		}
	}
	for _, e := range effects {
		at := &c.steps[c.stepOf[e.needs[0]]]
		m := move{make([]uint64, len(at.own)), make([]uint64, len(at.own))}
		at.set(m.needs, e.needs...)
		at.set(m.closes, e.closes...)
		at.moves = append(at.moves, m)
		if err := c.spend(48 + 16*len(at.own)); err != nil {
			return err
		}
	}
	return nil
}

// set sets the bits of some items, but for those below the base.
func (s *step) set(words []uint64, items ...int32) {
	for _, item := range items {
		if bit := int(item) - s.base; bit >= 0 {
			words[bit>>6] |= 1 << (bit & 63)
		}
	}
}
