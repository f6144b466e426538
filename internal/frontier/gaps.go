package frontier

// This file follows the gaps of a window. A case has one more word for them: which of the cells just passed are empty.

import (
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
)

// Sights says which of the gaps that end at one step are empty.
type Sights struct {
	Gaps [][]int32 // each set of them that occurs
	Of   [][]int32 // which of those it is, by choice and link
}

// watch makes the steps keep that word, and notes the sight of each link.
func (f *Fillings) watch(w Window) {
	if len(w.Gaps) == 0 {
		return
	}
	f.Sights = make([]Sights, len(f.Steps))
	ending, masks := make([][]int32, len(f.Steps)), make([]uint64, len(w.Gaps))
	needed := make([]uint64, len(f.Steps)) // after each step: the cells that a later gap has
	for g, cells := range w.Gaps {
		places := seq.Map(cells, func(c grid.Cell) int { return c.X*w.Height + c.Y })
		last := slices.Max(places)
		ending[last%len(f.Steps)] = append(ending[last%len(f.Steps)], int32(g))
		for _, p := range places {
			masks[g] |= 1 << (last - p)
			for s := p; s < last; s++ {
				needed[s%len(f.Steps)] |= 1 << (s - p)
			}
		}
	}
	var sight int32
	f.linked = func(step, choice int) { f.Sights[step].Of[choice] = append(f.Sights[step].Of[choice], sight) }
	for s := range f.Steps {
		sights, settle, known, seen := &f.Sights[s], f.Steps[s].Settle, map[uint64]int32{}, uint64(0)
		sights.Of = make([][]int32, len(f.Steps[s].Choices))
		for _, g := range ending[s] {
			seen |= masks[g]
		}
		f.Steps[s].Settle = func(closed arena.Set) bool {
			empty := closed[len(closed)-1]<<1 | ^closed[0]&1
			if closed[len(closed)-1] = empty & needed[s]; !settle(closed) {
				return false
			}
			var met bool
			if sight, met = known[empty&seen]; !met {
				gaps := seq.Filter(ending[s], func(g int32) bool { return masks[g]&^empty == 0 })
				sight = int32(len(sights.Gaps))
				known[empty&seen], sights.Gaps = sight, append(sights.Gaps, seq.Map(gaps, func(g int32) int32 { return g + int32(len(w.Traces)) }))
			}
			return true
		}
	}
}
