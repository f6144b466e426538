package band

// This file finds witnesses by simulated annealing. A piece weighs as much as it has
// occurrences on a slightly stretched board, so the middle freezes first, then the
// edges and then the corners.

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/schema"
)

// far is how often bands are repeated on the board by which witnesses are ranked.
const far = 200

// annealer holds a packing of items. For cp, each placement that must be blocked is a target.
type annealer struct {
	items
	usable    []int32
	conflicts [][]int32
	blocks    [][]int32 // by item: its targets
	origins   []placed  // by target

	weight, load []float64 // by item; the load is the weight of the pieces that conflict with it
	penalty      []float64 // by target
	used         []bool
	blockers     []int32 // by target
	open         int     // targets without a blocker
	energy       float64 // which is to be low
	size         float64 // on the far board
}

func newAnnealer(b Board, cut bool) *annealer {
	a := &annealer{items: items{b, b.pieces()}}
	n := a.count()
	a.conflicts, a.blocks = make([][]int32, n), make([][]int32, n)
	barred := make([]bool, n) // it overlaps a copy of itself
	seen := map[uint64]bool{} // by the hash of a target's blockers
	a.eachPlacement(func(piece int, origin grid.Cell, met []meeting) {
		own := a.number(piece, origin.X, origin.Y)
		var blockers []int32
		for _, m := range met {
			blockers = append(blockers, int32(m.item))
			if own >= 0 && m.item != own {
				a.conflicts[own] = append(a.conflicts[own], int32(m.item))
			} else if own >= 0 && m.offset != (grid.Cell{}) {
				barred[own] = true
			}
		}
		if !b.Clumsy {
			return
		}
		slices.Sort(blockers)
		blockers = slices.Compact(blockers)
		var key uint64
		for _, i := range blockers {
			key = arena.Mix(key, uint64(i))
		}
		if !seen[key] {
			for _, i := range blockers {
				a.blocks[i] = append(a.blocks[i], int32(len(a.origins)))
			}
			a.origins, seen[key] = append(a.origins, placed{piece, origin}), true
		}
	})
	for i := range n {
		slices.Sort(a.conflicts[i])
		a.conflicts[i] = slices.Compact(a.conflicts[i])
		s, anchor := a.item(i)
		crosses := b.Across.crosses(anchor.X, a.shapes[s].width) || b.Down.crosses(anchor.Y, a.shapes[s].height)
		if a.number(s, anchor.X, anchor.Y) >= 0 && !barred[i] && (!cut || !crosses) {
			a.usable = append(a.usable, int32(i))
		}
	}
	return a
}

// Witness anneals for so many steps per item, and returns the best lemma that it met.
// For cp, it may meet none. With cut, no piece crosses an edge of a band. The board then
// falls into blocks, which are far easier to fill where they can be filled at all.
func Witness(ctx context.Context, b Board, cut bool, sweeps int, random *rand.Rand) (schema.BoardLemma, bool) {
	a := newAnnealer(b, cut)
	return a.lemmaOf(a.run(ctx, nil, sweeps, random))
}

// seed is a packing on a lattice, and where the board's corner lies in it.
type seed struct {
	Packing
	corner grid.Cell
}

// Around is Witness with its tile from a packing on a lattice, so that only the rim is annealed.
// It tries so many packings and places in them briefly, and then the best few at length.
func Around(ctx context.Context, b Board, packings []Packing, tries, sweeps int, random *rand.Rand) (schema.BoardLemma, bool) {
	a, trials := newAnnealer(b, false), make([]outcome, 0, 2*tries)
	better := func(s, t outcome) int { return cmp.Compare(t.score, s.score) }
	for range tries {
		p := packings[random.IntN(len(packings))]
		s := &seed{p, grid.Cell{X: random.IntN(p.Period), Y: random.IntN(p.Period)}}
		trials = append(trials, a.run(ctx, s, sweeps/tries, random))
	}
	slices.SortStableFunc(trials, better)
	for _, t := range trials[:tries/4] {
		trials = append(trials, a.run(ctx, t.from, 4*sweeps/tries, random))
	}
	return a.lemmaOf(slices.MinFunc(trials, better))
}

// outcome is the best packing of a run, if it met any. A higher score is better.
type outcome struct {
	from  *seed
	used  []bool
	score float64
}

func (a *annealer) lemmaOf(best outcome) (schema.BoardLemma, bool) {
	l := a.lemma()
	l.Witness = []schema.Area{}
	for i, used := range best.used {
		if s, anchor := a.item(i); used {
			l.Witness = append(l.Witness, grid.Area(a.shapes[s].at(anchor)))
		}
	}
	return l, best.used != nil
}

// plant puts in the pieces of a seed that fit, and returns the items that may still change.
func (a *annealer) plant(s *seed) (loose []int32) {
	for _, inTile := range []bool{true, false} {
		for _, i := range a.usable {
			piece, anchor := a.item(int(i))
			if a.inTile(anchor) != inTile {
				continue
			}
			if !inTile && !slices.ContainsFunc(a.conflicts[i], a.isFixed) {
				loose = append(loose, i)
			}
			if a.load[i] < 0.5 && s.has(piece, anchor.Plus(s.corner)) {
				a.try(i, math.Inf(1))
			}
		}
	}
	return loose
}

func (a *annealer) inTile(anchor grid.Cell) bool {
	return stretch.InBand(a.Across.Band, anchor.X) && stretch.InBand(a.Down.Band, anchor.Y)
}

// isFixed reports whether an item is a piece of the tile.
func (a *annealer) isFixed(i int32) bool {
	if !a.used[i] {
		return false
	}
	_, anchor := a.item(int(i))
	return a.inTile(anchor)
}

// run anneals from a seed, or from the empty packing, with weights of its own.
func (a *annealer) run(ctx context.Context, from *seed, sweeps int, random *rand.Rand) outcome {
	repeats, strictness := 0.3+1.7*random.Float64(), 0.3+0.7*random.Float64()
	n, heaviest, loose := a.count(), 1.0, a.usable
	a.weight, a.load, a.used = make([]float64, n), make([]float64, n), make([]bool, n)
	for i := range n {
		_, anchor := a.item(i)
		a.weight[i] = a.occurrences(anchor, repeats, repeats)
		heaviest = max(heaviest, a.weight[i])
	}
	a.blockers, a.penalty, a.open, a.size = make([]int32, len(a.origins)), make([]float64, len(a.origins)), len(a.origins), 0
	if from != nil {
		loose, heaviest = a.plant(from), 1+repeats
		a.complete(loose)
	}
	sign, hot, cold := 1.0, heaviest/3, 1.0/9
	if a.Clumsy {
		sign, hot, cold = -1, heaviest/4, 1.0/14
	}
	best := outcome{from: from, score: math.Inf(-1)}
	note := func() {
		if a.open == 0 && sign*a.size > best.score {
			best = outcome{from, append(best.used[:0], a.used...), sign * a.size}
		}
	}
	note()
	for sweep := 0; sweep < sweeps && ctx.Err() == nil; sweep++ {
		done := float64(sweep+1) / float64(sweeps)
		for t, origin := range a.origins {
			a.penalty[t] = a.occurrences(origin.anchor, repeats, repeats) * (strictness + 2*math.Pow(done, 6))
		}
		temperature := hot * math.Pow(cold/hot, done)
		for range loose {
			a.try(loose[random.IntN(len(loose))], temperature*random.ExpFloat64())
			note()
		}
	}
	a.complete(loose)
	note()
	return best
}

// complete puts in the placements that are not blocked. That may take out others, so it goes round a few times.
func (a *annealer) complete(loose []int32) {
	for pass := 0; pass < 16 && a.open > 0; pass++ {
		for t, origin := range a.origins {
			i := int32(a.number(origin.piece, origin.anchor.X, origin.anchor.Y))
			if _, free := slices.BinarySearch(loose, i); a.blockers[t] == 0 && free {
				a.try(i, math.Inf(1))
			}
		}
	}
}

// try takes an item out, or puts it in for those that it conflicts with, if that
// raises the energy by no more than an allowance.
func (a *annealer) try(i int32, allowance float64) {
	if !a.Clumsy && (a.used[i] && a.weight[i] > allowance || !a.used[i] && a.load[i]-a.weight[i] > allowance) {
		return
	}
	var buffer [16]int32
	changed := append(buffer[:0], i)
	if !a.used[i] && a.load[i] > 0.5 {
		for _, j := range a.conflicts[i] {
			if a.used[j] {
				changed = append(changed, j)
			}
		}
	}
	if a.Clumsy {
		a.energy = 0
		for _, j := range changed {
			a.block(j, !a.used[j])
		}
		if a.energy > allowance {
			for _, j := range changed {
				a.block(j, a.used[j])
			}
			return
		}
	}
	for _, j := range changed {
		change := 1.0
		if a.used[j] {
			change = -1
		}
		_, anchor := a.item(int(j))
		a.used[j], a.size = !a.used[j], a.size+change*a.occurrences(anchor, far, far)
		for _, k := range a.conflicts[j] {
			a.load[k] += change * a.weight[j]
		}
	}
}

// block counts an item in or out at its targets.
func (a *annealer) block(i int32, in bool) {
	change, threshold := int32(-1), int32(0)
	if in {
		change, threshold = 1, 1
	}
	a.energy += float64(change) * a.weight[i]
	for _, t := range a.blocks[i] {
		if a.blockers[t] += change; a.blockers[t] == threshold {
			a.energy -= float64(change) * a.penalty[t]
			a.open -= int(change)
		}
	}
}
