package count

// This file finds the cases of a strip, as the rule transfer of docs/format.md does. The items are the points of the view.

import (
	"context"
	"errors"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/series"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

var errWide = errors.New("the strip is too wide, or its pieces too long, for the verifier")

// A transfer reads a strip one block at a time: with a step for each point of the block's frame, and one for the end.
type transfer struct {
	*frontier.Cycle
	final []int // the cuts at which the strip may end
}

// view returns a block with as many on each side as a piece can reach, and counts the points before it.
func view(g schema.Game) (o order, middle int, err error) {
	block, across, reach := g.Board, g.Counted.Repeat == schema.Across, 0
	for _, cells := range grid.Allowed(g) {
		width, height := grid.Extent(cells)
		if across {
			reach = max(reach, (width-1+block.Width-1)/block.Width)
		} else {
			reach = max(reach, (height-1+block.Height-1)/block.Height)
		}
	}
	if (2*reach+1)*block.Width*block.Height > limit.View {
		return o, 0, &work.UndecidedError{Cause: errWide}
	}
	var cells []grid.Cell
	var offset grid.Cell
	for i := range 2*reach + 1 {
		if offset = (grid.Cell{Y: i * block.Height}); across {
			offset = grid.Cell{X: i * block.Width}
		}
		cells = append(cells, grid.Moved(grid.Cells(block), offset)...)
	}
	if g.Board = grid.Draw(offset.X+block.Width, offset.Y+block.Height, cells); !grid.Listable(g) {
		return o, 0, &work.UndecidedError{Cause: errWide}
	}
	return newOrder(grid.NewLayout(g), across), reach * block.Width * block.Height, nil
}

// stepAt decides a point of the view, given the cells before it. It adds the point to those if it is a cell.
func (o order) stepAt(point int32, passed arena.Set, of schema.Kind) (step frontier.Step) {
	step.Choices = []frontier.Choice{{Needs: arena.NewSet(o.Items), Closes: arena.NewSet(o.Items), Placement: -1}}
	var due, watched []arena.Set // cells that must not all be free; and that stay free if they all are
	if o.Free.Has(int32(slices.Index(o.ranks, point))) {
		if passed.Add(point); of == schema.Tilings {
			due = append(due, arena.NewSet(o.Items, point))
		}
	}
	for p, start := range o.starts {
		if start > point {
			continue
		}
		points := arena.Image(o.Takes[p], o.ranks)
		last, cells := points[len(points)-1], arena.NewSet(o.Items, points...)
		if start == point {
			step.Choices = append(step.Choices, frontier.Choice{Needs: cells, Closes: cells, Placement: int32(p)})
		}
		if of == schema.Maximal && last == point {
			due = append(due, cells)
		} else if of == schema.Maximal && point < last {
			watched = append(watched, cells)
		}
	}
	passed, forgotten := slices.Clone(passed), slices.Clone(passed)
	step.Settle = func(closed arena.Set) bool {
		if slices.ContainsFunc(due, func(cells arena.Set) bool { return !closed.Meets(cells) }) {
			return false
		}
		copy(forgotten, passed)
		for _, cells := range watched {
			if !closed.Meets(cells) {
				for w, word := range cells {
					forgotten[w] &^= word
				}
			}
		}
		closed.AddAll(forgotten)
		return true
	}
	return step
}

func newTransfer(ctx context.Context, g schema.Game, memory int64) (*transfer, error) {
	o, middle, err := view(g)
	if err != nil {
		return nil, err
	}
	cells, block := arena.Image(o.Free.List(), o.ranks), o.Items-2*middle
	before, _ := slices.BinarySearch(cells, int32(middle))
	start, nothing := arena.NewSet(o.Items, cells[:before]...), arena.NewSet(o.Items)
	var steps []frontier.Step
	for point, passed := middle, slices.Clone(start); point < middle+block; point++ {
		steps = append(steps, o.stepAt(int32(point), passed, g.Counted.Of))
	}
	end := frontier.Step{Choices: []frontier.Choice{{Needs: nothing, Closes: nothing, Placement: -1}}}
	t := &transfer{}
	t.Cycle, err = frontier.Explore(append(steps, end), start, block, func(c *frontier.Cycle) error {
		switch {
		case ctx.Err() != nil:
			return work.Stopped(ctx, "")
		case int64(c.Size)*int64(64+32*len(start))+16*int64(c.Ways) > memory:
			return &work.UndecidedError{Cause: work.ErrMemory}
		case c.Size > limit.Stations:
			return &work.UndecidedError{Cause: errWide}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	ahead := arena.NewSet(o.Items, cells[before:]...)
	t.final = seq.Filter(seq.Count(0, t.Cases[0].Len), func(cut int) bool { return !t.Cases[0].At(cut).Meets(ahead) })
	return t, nil
}

// pass takes the ways of the cuts one block on, modulo a prime.
// It has a slice for each step, and the first is both the input and the output.
func (t *transfer) pass(ways [][]uint64, p series.Prime) {
	for s, choices := range t.Links {
		from, to := ways[s], ways[(s+1)%len(ways)]
		clear(to)
		for _, links := range choices {
			for _, l := range links {
				to[l.To] = p.Add(to[l.To], from[l.From])
			}
		}
	}
}
