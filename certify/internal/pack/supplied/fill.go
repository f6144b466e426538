package supplied

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/seq"
)

// filler covers the first free cell in every way, or leaves it empty, for as long as the rest has room for its target.
type filler struct {
	*Board
	ctx      context.Context
	cells    []int32   // along the shorter side first
	starting [][]int32 // for each of those, the placements that have no earlier cell
	free     arena.Set
	used     []int
	chosen   []int32
	target   int
	steps    int64 // that may still be made
}

// Fill looks for a packing of at least a target size, in about so many steps of a few nanoseconds.
// If it finds none, it reports whether there is none.
func (b *Board) Fill(ctx context.Context, target int, steps int64, random *rand.Rand) (packing []int32, exhausted bool) {
	f := &filler{Board: b, ctx: ctx, cells: b.Free.List(), free: slices.Clone(b.Free), used: b.Used(), target: target, steps: steps}
	if b.Game.Board.Width > b.Game.Board.Height {
		slices.SortStableFunc(f.cells, func(i, j int32) int { return b.Cell(i).X - b.Cell(j).X })
	}
	places := make([]int32, b.Items)
	for place, item := range f.cells {
		places[item] = int32(place)
	}
	// The pieces come in one order everywhere, so that those which are hard to place do not always stay to the end.
	f.starting = make([][]int32, len(f.cells))
	pieces := seq.Map(random.Perm(len(b.order)), func(i int) int { return b.order[i] })
	slices.SortStableFunc(pieces, func(i, j int) int { return b.rank(i) - b.rank(j) })
	for _, piece := range pieces {
		for _, i := range random.Perm(len(b.own[piece])) {
			p := b.own[piece][i]
			first := arena.Image(b.Takes[p], places)[0]
			f.starting[first] = append(f.starting[first], p)
		}
	}
	if f.from(0, len(f.cells)) {
		return b.Meet(f.chosen), false
	}
	return nil, f.steps >= 0
}

// from reports whether the target is reached, with so many free cells from a place on.
func (f *filler) from(place, cells int) bool {
	if len(f.chosen) >= f.target && f.Owed(f.used) == 0 {
		return true
	}
	for ; cells > 0; place, cells = place+1, cells-1 {
		for !f.free.Has(f.cells[place]) {
			place++
		}
		if f.steps -= int64(len(f.starting[place]) + 2*len(f.order)); f.ctx.Err() != nil {
			f.steps = -1
		}
		if more, enough := f.room(cells, f.used); !enough || len(f.chosen)+more < f.target || f.steps < 0 {
			return false
		}
		for _, p := range f.starting[place] {
			if f.IsLeft(p, f.used) && f.free.HasAll(f.Takes[p]) && f.with(p, place, cells) {
				return true
			}
		}
	}
	return false
}

func (f *filler) with(p int32, place, cells int) bool {
	f.free.Remove(f.Takes[p]...)
	f.chosen = append(f.chosen, p)
	if f.used[f.Owner[p]]++; f.from(place+1, cells-len(f.Takes[p])) {
		return true
	}
	f.used[f.Owner[p]]--
	f.chosen = f.chosen[:len(f.chosen)-1]
	f.free.Add(f.Takes[p]...)
	return false
}
