package count

// This file builds the automaton of a strip, as the rule transfer of docs/format.md does.

import (
	"context"
	"errors"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/series"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

var errWide = errors.New("the strip is too wide, or its pieces too long, for the verifier")

// An automaton reads a strip one block at a time. State 0 of layer 0 is the start.
type automaton struct {
	layers []layer // one for each cell of the block's frame, and one that moves on to the next block
	final  []int32 // the states of layer 0 at which the strip may end
}

// A layer lists, for each of its states in turn, the states of the next layer that follow.
type layer struct {
	ends, targets []int32 // those of state i end at ends[i]
}

func (a *automaton) states() (n int) {
	for _, l := range a.layers {
		n += len(l.ends)
	}
	return n
}

// cellSet is a bit for each cell of the view, in the order of the sweep.
type cellSet []byte

func (s cellSet) has(cell int) bool { return s[cell>>3]>>(cell&7)&1 != 0 }
func (s cellSet) put(cell int)      { s[cell>>3] |= 1 << (cell & 7) }
func (s cellSet) take(cell int)     { s[cell>>3] &^= 1 << (cell & 7) }

func (s cellSet) hasAll(cells []int) bool {
	return !slices.ContainsFunc(cells, func(cell int) bool { return !s.has(cell) })
}

// A view is a block, with as many on each side as a piece can reach.
type view struct {
	of             schema.Kind
	block, middle  int       // cells in the frame of a block, and before the middle one
	cells          []int     // from the middle block on
	starting, meet [][][]int // by cell of the middle block: the placements that start there, and that start by then and end from then on
}

func newView(g schema.Game) (*view, error) {
	block, across, reach := g.Board, g.Counted.Repeat == schema.Across, 0
	for _, cells := range grid.Allowed(g) {
		width, height := grid.Extent(cells)
		if across {
			reach = max(reach, (width-1+block.Width-1)/block.Width)
		} else {
			reach = max(reach, (height-1+block.Height-1)/block.Height)
		}
	}
	v := &view{of: g.Counted.Of, block: block.Width * block.Height}
	if v.middle = reach * v.block; 2*v.middle+v.block > limit.View {
		return nil, &work.UndecidedError{Cause: errWide}
	}
	var cells []grid.Cell
	var offset grid.Cell
	for i := range 2*reach + 1 {
		if offset = (grid.Cell{Y: i * block.Height}); across {
			offset = grid.Cell{X: i * block.Width}
		}
		for _, c := range grid.Cells(block) {
			cells = append(cells, c.Plus(offset))
		}
	}
	if g.Board = grid.Draw(offset.X+block.Width, offset.Y+block.Height, cells); !grid.Listable(g) {
		return nil, &work.UndecidedError{Cause: errWide}
	}
	layout := grid.NewLayout(g)
	rank, _ := ranks(layout, across)
	for _, c := range cells {
		if rank(c) >= v.middle {
			v.cells = append(v.cells, rank(c))
		}
	}
	v.starting, v.meet = make([][][]int, v.block), make([][][]int, v.block)
	for _, placement := range layout.Placements {
		var p []int
		for _, c := range placement {
			p = append(p, rank(c))
		}
		first, last := slices.Min(p)-v.middle, slices.Max(p)-v.middle
		if 0 <= first && first < v.block {
			v.starting[first] = append(v.starting[first], p)
		}
		for at := max(first, 0); v.of == schema.Maximal && at <= min(last, v.block-1); at++ {
			v.meet[at] = append(v.meet[at], p)
		}
	}
	return v, nil
}

// successors visits the states that follow one of a layer.
func (v *view) successors(free cellSet, at int, visit func(cellSet)) {
	next := make(cellSet, len(free))
	if at == v.block {
		for cell := range 2 * v.middle {
			if free.has(cell + v.block) {
				next.put(cell)
			}
		}
		for _, cell := range v.cells {
			if cell >= 2*v.middle {
				next.put(cell)
			}
		}
		visit(next)
		return
	}
	choose := func(placement []int) {
		copy(next, free)
		for _, cell := range placement {
			next.take(cell)
		}
		if v.settle(next, at) {
			visit(next)
		}
	}
	if v.of != schema.Tilings || !free.has(v.middle+at) {
		choose(nil)
	}
	for _, placement := range v.starting[at] {
		if free.hasAll(placement) {
			choose(placement)
		}
	}
}

// settle forgets the cells that are passed, unless a piece still fits on them. It
// fails if a piece fits that nothing can block any more.
func (v *view) settle(free cellSet, at int) bool {
	cell := v.middle + at
	var fitting [][]int
	for _, placement := range v.meet[at] {
		if free.hasAll(placement) {
			if slices.Max(placement) == cell {
				return false
			}
			fitting = append(fitting, placement)
		}
	}
	clear(free[:cell>>3])
	free[cell>>3] &= 0xfe << (cell & 7)
	for _, placement := range fitting {
		for _, c := range placement {
			free.put(c)
		}
	}
	return true
}

// automaton finds all states, breadth first, so that those of a layer are met in order.
func (v *view) automaton(ctx context.Context, memory int64) (*automaton, error) {
	type state struct {
		layer int
		free  string
	}
	a := &automaton{layers: make([]layer, v.block+1)}
	start := make(cellSet, (2*v.middle+v.block+7)/8)
	for _, cell := range v.cells {
		start.put(cell)
	}
	queue, sizes := []state{{0, string(start)}}, make([]int32, len(a.layers))
	numbers := map[state]int32{queue[0]: 0}
	sizes[0] = 1
	for i := 0; i < len(queue); i++ {
		switch {
		case i%1024 == 0 && ctx.Err() != nil:
			return nil, work.Stopped(ctx, "")
		case memory < 0:
			return nil, &work.UndecidedError{Cause: work.ErrMemory}
		case len(queue) > limit.Stations:
			return nil, &work.UndecidedError{Cause: errWide}
		}
		from := queue[i]
		l, to := &a.layers[from.layer], (from.layer+1)%len(a.layers)
		if from.layer == 0 && cellSet(from.free).hasAll(v.cells) {
			a.final = append(a.final, int32(len(l.ends)))
		}
		v.successors(cellSet(from.free), from.layer, func(free cellSet) {
			s := state{to, string(free)}
			number, known := numbers[s]
			if !known {
				number, queue, memory = sizes[to], append(queue, s), memory-int64(160+len(free))
				numbers[s] = number
				sizes[to]++
			}
			l.targets, memory = append(l.targets, number), memory-8
		})
		l.ends = append(l.ends, int32(len(l.targets)))
	}
	return a, nil
}

// step takes the ways of the states at one cut to those at the next, modulo a prime.
// It has a slice for each layer, and the first is both the input and the output.
func (a *automaton) step(ways [][]uint64, p series.Prime) {
	for i, l := range a.layers {
		to, start := ways[(i+1)%len(ways)], int32(0)
		clear(to)
		for state, end := range l.ends {
			if n := ways[i][state]; n != 0 {
				for _, target := range l.targets[start:end] {
					to[target] = p.Add(to[target], n)
				}
			}
			start = end
		}
	}
}
