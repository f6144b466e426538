package count

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

var errTooLong = errors.New("the count takes more work than the verifier accepts")

// A step is a cell where items start. The last has none, nor has a cut. Its sets hold the items from its base on.
type step struct {
	frontier.Step
	rank, first int // of the cell; the first item
	base, top   int // a case that waits here has closed every item below base, and none from top on
	room, reach int // in its sets; the last step at which a case that is made here can wait

	cases, links use
	marks        []arena.Set
}

// A use names the first and the last step that share something.
type use struct{ first, last int }

// An order is an arena whose cells are met one after another.
type order struct {
	*arena.Arena
	ranks, starts []int32 // the place of each cell, and of the first cell of each placement
	line          int     // places in a row or column
}

// newOrder goes along the rows or the columns of a board.
func newOrder(l *grid.Layout, columns bool) order {
	line := l.Game.Board.Width
	if columns {
		line = l.Game.Board.Height
	}
	return ranked(l, line, func(c grid.Cell) int {
		if columns {
			return c.X*line + c.Y
		}
		return c.Y*line + c.X
	})
}

func ranked(l *grid.Layout, line int, rank func(grid.Cell) int) order {
	o := order{Arena: l.Arena, line: line}
	for cell := range int32(l.Items) {
		o.ranks = append(o.ranks, int32(rank(l.Cell(cell))))
	}
	o.starts = seq.Map(l.Takes, func(cells []int32) int32 { return arena.Image(cells, o.ranks)[0] })
	return o
}

// breadth estimates the work of a recount, by the cells ahead that pieces behind can reach.
func (o order) breadth() (cases float64) {
	change := make([]int, o.Items)
	for cell, rank := range o.ranks {
		earliest := rank
		for _, p := range o.Taking(cell) {
			earliest = min(earliest, o.starts[p])
		}
		change[earliest]++
		change[rank]--
	}
	ahead := 0
	for _, by := range change {
		ahead += by
		cases += math.Exp2(float64(min(ahead, 900)))
	}
	return cases
}

// An effect is the items that a placement needs and those that it closes, each in rising order.
type effect struct {
	placement     int32
	needs, closes []int32
}

// effects numbers the items. It returns where each starts, and the placements in the order of their starts.
// Those that start together are in an order that moving them keeps.
func (c *counter) effects(o folding) (starts []int32, all []effect) {
	items, startOf := o.Free.List(), o.ranks
	tie := func(_, _ int32) int { return 0 }
	if c.Of != schema.Tilings {
		cells := seq.Map(o.Takes, func(takes []int32) []int32 { return arena.Image(takes, o.ranks) })
		items, startOf = o.All(), o.starts
		tie = func(a, b int32) int {
			return cmp.Or(slices.Compare(cells[a], cells[b]), o.orbits[a].compare(o.orbits[b]))
		}
	}
	slices.SortFunc(items, func(a, b int32) int {
		if startOf[a] != startOf[b] {
			return int(startOf[a] - startOf[b])
		}
		return tie(a, b)
	})
	numbers := make([]int32, len(startOf))
	for i, item := range items {
		numbers[item], starts = int32(i), append(starts, startOf[item])
	}
	for _, p := range o.All() {
		e := effect{placement: p}
		if c.Of == schema.Tilings {
			e.closes = arena.Image(o.Takes[p], numbers)
			e.needs = e.closes
		} else {
			e.needs, e.closes = numbers[p:p+1], arena.Image(o.Conflicts(int(p)), numbers)
		}
		c.spend(96 + 8*len(e.closes))
		all = append(all, e)
	}
	slices.SortStableFunc(all, func(a, b effect) int { return cmp.Compare(a.needs[0], b.needs[0]) })
	return starts, all
}

// plan lays out the steps, with a cut before each of some ranks.
func (c *counter) plan(o folding, cuts []int32) {
	items, effects := c.effects(o)
	for i, start := range append(slices.Clip(items), math.MaxInt32) {
		for len(cuts) > len(c.cuts) && cuts[len(c.cuts)] <= start {
			c.cuts, c.steps = append(c.cuts, len(c.steps)), append(c.steps, step{first: i, base: i, top: i})
		}
		if i == 0 || start != items[i-1] {
			c.steps = append(c.steps, step{rank: int(start), first: i, base: i, top: i})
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
			c.fields = append(c.fields, c.orbits[e.placement].fields)
		}
	}
	last := len(c.steps) - 1
	for s := range last {
		c.steps[s+1].top = max(c.steps[s+1].top, c.steps[s].top)
		c.steps[last-s-1].base = min(c.steps[last-s-1].base, c.steps[last-s].base)
	}
	for s := range last {
		at := &c.steps[s]
		at.room, at.reach = c.steps[s+1].top-at.base, int(c.stepOf[c.steps[s+1].top])
		if cut := slices.IndexFunc(c.cuts, func(cut int) bool { return cut > s }); cut >= 0 {
			at.reach = min(at.reach, c.cuts[cut])
		}
		none := frontier.Choice{Needs: at.set(nil), Closes: at.set(nil), Placement: -1}
		for item := at.first; item < c.steps[s+1].first && !maximal; item++ {
			none.Closes.Add(int32(item - at.base))
		}
		if c.Of != schema.Tilings || at.first == c.steps[s+1].first {
			at.Choices = append(at.Choices, none)
		}
		c.spend(192 + at.room/4)
	}
	for _, e := range effects {
		if orbit := c.orbits[e.placement]; orbit.fits {
			at := &c.steps[c.stepOf[e.needs[0]]]
			at.Choices = append(at.Choices, frontier.Choice{Needs: at.set(e.needs), Closes: at.set(e.closes), Placement: e.placement, Weight: orbit.size})
			c.spend(72 + at.room/4)
		}
	}
}

// set returns that of some items, but for those below the base.
func (s *step) set(items []int32) arena.Set {
	set := arena.NewSet(s.room)
	for _, item := range items {
		if int(item) >= s.base {
			set.Add(item - int32(s.base))
		}
	}
	return set
}
