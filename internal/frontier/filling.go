package frontier

// This file finds the cases of the fillings of a window with traces. The items are the cells from the
// one at hand on, column by column, and then the rests: the later cells of a target that is not yet met.

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// A Window is the traces in a frame. If it is long, it runs across.
type Window struct {
	Width, Height int
	Traces        [][]grid.Cell
	Targets       []bool        // by trace
	Gaps          [][]grid.Cell // numbered on from the traces; each within 64 cells, column by column
	Loop          schema.Period // the columns that repeat, if any
}

// Fillings is the cases of a window: a step for each cell, whose choices have traces as their Placement.
// There is a table of cases before each step, and one after the last. That after the loop is the same as that before it.
type Fillings struct {
	*Cycle
	loop   [2]int   // its first step, and the one after its last
	Sights []Sights // by step; nil if there are no gaps
}

// Fill finds the cases of a window, or fails with ErrTooWide at so many links.
func Fill(ctx context.Context, w Window, links int) (*Fillings, error) {
	f := &Fillings{loop: [2]int{w.Loop.From * w.Height, (w.Loop.From + w.Loop.Period) * w.Height}}
	steps, start := f.plan(w)
	f.Cycle = newCycle(steps, start, len(steps)+1)
	f.watch(w)
	check := func(c *Cycle) error {
		if c.Ways*max(3, len(start)) > 3*links || c.Size%1024 == 0 && ctx.Err() != nil {
			return ErrTooWide
		}
		return nil
	}
	first, end := f.loop[0], f.loop[1]
	for _, part := range [...][3]int{{0, first, first}, {first, end, first}, {end, len(steps), len(steps)}} {
		if part[0] == end {
			f.Cases[end] = f.Cases[first]
		}
		if err := f.follow(part[0], part[1], part[2], 0, check); err != nil {
			return nil, err
		}
	}
	for s := range f.Cases {
		f.Cases[s].forget()
	}
	return f, nil
}

// rests are those that a case may have at one step.
type rests struct {
	cells []arena.Set
	index map[string]int32
}

func (r *rests) number(cells arena.Set) (number int32, added bool) {
	key := fmt.Sprint(cells)
	number, known := r.index[key]
	if !known {
		number, r.cells = int32(len(r.cells)), append(r.cells, cells)
		r.index[key] = number
	}
	return number, !known
}

// passed returns some cells as the next step sees them.
func passed(cells arena.Set) arena.Set {
	next := slices.Clone(cells)
	pass(next)
	return next
}

func pass(cells arena.Set) {
	for w := range cells {
		cells[w] = cells.Word(1 + 64*w)
	}
}

func (f *Fillings) plan(w Window) (steps []Step, start arena.Set) {
	starts, offsets, reach := make([][]int32, w.Width*w.Height), make([][]int32, len(w.Traces)), int32(0)
	for t, cells := range w.Traces {
		places := seq.Map(cells, func(c grid.Cell) int32 { return int32(c.X*w.Height + c.Y) })
		first := slices.Min(places)
		starts[first], offsets[t] = append(starts[first], int32(t)), seq.Map(places, func(p int32) int32 { return p - first })
		reach = max(reach, slices.Max(offsets[t]))
	}
	tables := seq.Map(make([]*rests, len(starts)+1), func(*rests) *rests { return &rests{index: map[string]int32{}} })
	tables[f.loop[1]] = tables[f.loop[0]]
	// The steps at either end of the loop share their table, so each rest is followed through both.
	var add func(s int, cells arena.Set) int32
	add = func(s int, cells arena.Set) int32 {
		number, added := tables[s].number(cells)
		for at := range starts {
			if added && tables[at] == tables[s] && passed(cells).Len() > 0 {
				add(at+1, passed(cells))
			}
		}
		return number
	}
	targets := make([][]int32, len(starts))
	for s, traces := range starts {
		for _, t := range traces {
			if w.Targets[t] {
				targets[s] = append(targets[s], add(s, arena.NewSet(int(reach)+1, offsets[t]...)))
			}
		}
	}
	words := len(arena.NewSet(int(reach) + 1))
	restWords := len(arena.NewSet(seq.Max(tables, func(r *rests) int { return len(r.cells) })))
	items := 64 * (words + restWords + min(1, len(w.Gaps)))
	for s, traces := range starts {
		step := Step{Choices: []Choice{{Needs: arena.NewSet(items), Closes: arena.NewSet(items), Placement: -1}}}
		for _, t := range traces {
			cells := arena.NewSet(items, offsets[t]...)
			step.Choices = append(step.Choices, Choice{Needs: cells, Closes: cells, Placement: t})
		}
		step.Settle = settler(tables[s], tables[s+1], targets[s], words, restWords)
		steps = append(steps, step)
	}
	return steps, arena.NewSet(items)
}

// settler returns what ends a step: it starts some targets, drops the rests that are met or that hold another, and moves on by a cell.
func settler(now, next *rests, targets []int32, cellWords, restWords int) func(arena.Set) bool {
	becomes, larger := slices.Repeat([]int32{-1}, len(now.cells)), make([]arena.Set, len(now.cells))
	for r, cells := range now.cells {
		if later := passed(cells).List(); len(later) > 0 {
			becomes[r], _ = next.number(passed(cells))
			larger[r] = make(arena.Set, restWords)
			for other, own := range next.cells {
				if int32(other) != becomes[r] && own.HasAll(later) {
					larger[r].Add(int32(other))
				}
			}
		}
	}
	kept, needless := make(arena.Set, restWords), make(arena.Set, restWords)
	return func(closed arena.Set) bool {
		covered, open := closed[:cellWords], closed[cellWords:][:restWords]
		open.Add(targets...)
		clear(kept)
		clear(needless)
		for w, word := range open {
			for ; word != 0; word &= word - 1 {
				if r := 64*w + bits.TrailingZeros64(word); !covered.Meets(now.cells[r]) {
					if becomes[r] < 0 {
						return false
					}
					kept.Add(becomes[r])
					needless.AddAll(larger[r])
				}
			}
		}
		for w := range open {
			open[w] = kept[w] &^ needless[w]
		}
		pass(covered)
		return true
	}
}
