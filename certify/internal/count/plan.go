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
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

var errTooLong = errors.New("the count takes more work than the verifier accepts")

// A step is a cell where items start. The last has none. Its sets hold the items from its base on.
type step struct {
	frontier.Step
	first     int // item
	base, top int // a case that waits here has closed every item below base, and none from top on
	room      int // in its sets
}

// An order is an arena whose cells are met one after another.
type order struct {
	*arena.Arena
	ranks, starts []int32 // the place of each cell, and of the first cell of each placement
}

// newOrder goes along the rows or the columns of a board.
func newOrder(l *grid.Layout, columns bool) order {
	o := order{Arena: l.Arena}
	for cell := range int32(l.Items) {
		if c := l.Cell(cell); columns {
			cell = int32(c.X*l.Game.Board.Height + c.Y)
		}
		o.ranks = append(o.ranks, cell)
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
func (c *counter) effects(o order) (starts []int32, all []effect, err error) {
	items, startOf := o.All(), o.starts
	if c.Of == schema.Tilings {
		items, startOf = o.Free.List(), o.ranks
	}
	slices.SortStableFunc(items, func(a, b int32) int { return cmp.Compare(startOf[a], startOf[b]) })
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
		if err := c.spend(96 + 8*len(e.closes)); err != nil {
			return nil, nil, err
		}
		all = append(all, e)
	}
	slices.SortFunc(all, func(a, b effect) int { return cmp.Compare(a.needs[0], b.needs[0]) })
	return starts, all, nil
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
func (c *counter) plan(o order) error {
	items, effects, err := c.effects(o)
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
		at.room = max(c.steps[s+1].top, c.steps[s+1].first) - at.base
		none := frontier.Choice{Needs: at.set(nil), Closes: at.set(nil), Placement: -1}
		for item := at.first; item < c.steps[s+1].first && !maximal; item++ {
			none.Closes.Add(int32(item - at.base))
		}
		if c.Of != schema.Tilings {
			at.Choices = append(at.Choices, none)
		}
		if err := c.spend(192 + at.room/4); err != nil {
			return err
		}
	}
	for _, e := range effects {
		if !c.orbits[e.placement].fits {
			continue
		}
		at := &c.steps[c.stepOf[e.needs[0]]]
		at.Choices = append(at.Choices, frontier.Choice{Needs: at.set(e.needs), Closes: at.set(e.closes), Placement: e.placement, Weight: c.orbits[e.placement].size})
		if err := c.spend(72 + at.room/4); err != nil {
			return err
		}
	}
	return nil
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
