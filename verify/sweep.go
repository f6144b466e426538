package verify

// The rule sweep. A case says which placements may still be used (A), which
// must still be blocked (U), and how many were used (c). Each placement in turn
// splits the cases into those that use it and those that do not. If a
// counterexample exists, one case always extends to one; but no case does that
// the windows close, by their argument applied to A and U. So if no case is
// left, there is no counterexample.
//
// A case waits at the first placement q of its A, since nothing splits it
// before. One set then tells both A and U: A is its members from q on, and U is
// all of it for cp. For p it has no others.
//
// Early weights give a second sum, which closes cases as the first does; see sweep_early.go.

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cramcert/cramcert/schema"
)

const (
	entrySize  = 96 // the memory of a remembered change, beside its text
	mostLanes  = 32
	leastShare = 2048 // cases that are worth a core of their own
)

// sweeper numbers placements from 0 in the order of the sweep.
type sweeper struct {
	counterexample
	divisor   int
	worth     []tally // of each placement, once it is used
	lone      []tally // the weights of the windows that have each placement as their one target
	conflicts []mask
	windows   []*sweptWindow
	all       bitset
	lanes     []lane
	seed      uint64 // of the hashes
}

// tally is the B and the E of a case, or a part of them. Between cases with the
// same A and U, B tells c.
type tally struct{ bound, early int }

func (t tally) plus(u tally, times int) tally {
	return tally{t.bound + times*u.bound, t.early + times*u.early}
}

func (w *worker) sweep(proof *schema.Sweep, c counterexample) {
	atMost(proof.Splits, maxSplits, "the splits of a sweep")
	atMost(len(c.placements), maxSweepLength, "the placements of a sweep")
	s := w.newSweeper(proof, c)
	var start tally
	for _, v := range s.windows {
		start = start.plus(v.weights, v.numberIn(w, s.all, 0))
	}
	if s.inBounds(start) {
		s.wait(w, &s.lanes[0], s.all, 0, start)
	}
	var splits atomic.Int64
	for q := range c.placements {
		all := 0
		for i := range s.lanes {
			all += s.lanes[i].counts[q]
		}
		shares := min(len(s.lanes), (all+leastShare-1)/leastShare)
		w.parallel(shares, func(w *worker, share int) {
			cases := s.merge(q, all, share, shares)
			if splits.Add(int64(len(cases))) > int64(proof.Splits) {
				fail(schema.ClassConclusion, "the sweep needs more than its %d splits", proof.Splits)
			}
			s.newStep(q).split(w, cases, &s.lanes[share])
		})
		for i := range s.lanes {
			s.lanes[i].release(q)
		}
	}
}

// split leaves the open halves of some cases in a lane.
func (t *step) split(w *worker, cases []record, l *lane) {
	set, taken := slices.Clone(t.all), slices.Clone(t.all)
	for _, r := range cases {
		w.begin(w.line)
		r.decode(set, t.all)
		copy(taken, set)
		taken.removeAll(t.conflicts[t.q])
		skip, take := t.changes(w, t.gauges, set, taken)
		if t.clumsy {
			take.by = take.by.plus(t.loneWeights(set), -1)
		} else {
			set.remove(t.q)
		}
		if sums := r.tally().plus(skip.by, 1); !skip.infinite && t.inBounds(sums) && t.blockable(set) {
			t.wait(w, l, set, t.q+1, sums)
		}
		if sums := r.tally().plus(take.by, 1).plus(t.worth[t.q], 1); !take.infinite && t.inBounds(sums) && t.blockable(taken) {
			t.wait(w, l, taken, t.q+1, sums)
		}
	}
	w.hold(-t.held)
}

func (w *worker) newSweeper(proof *schema.Sweep, c counterexample) *sweeper {
	order := slices.Clone(c.placements)
	if proof.Columns {
		slices.SortFunc(order, c.columnOrder)
	}
	place := make([]int, len(order)) // of each placement, in that order
	for i, m := range order {
		move, _ := c.find(m.cells)
		place[move-1] = i
	}
	s := &sweeper{counterexample: c, divisor: proof.Divisor, conflicts: w.conflictsAmong(order)}
	s.all, s.lanes, s.seed = fullBitset(len(order)), make([]lane, min(w.options.Jobs, mostLanes)), rand.Uint64()
	for i := range s.lanes {
		s.lanes[i] = lane{pages: make([][][]uint64, len(order)), counts: make([]int, len(order))}
	}
	most := product(proof.Divisor, max(c.size, len(order))) // that B or DT can be
	windows := w.checkWindows(&proof.Windows, c, new(sync.Map), true)
	early := slices.ContainsFunc(windows, func(v window) bool { return v.Early > 0 })
	s.lone = make([]tally, len(order))
	s.worth = slices.Repeat([]tally{{s.divisor, s.divisor}}, len(order))
	if early {
		for m, worth := range w.earlyWorths(windows, proof.Divisor, c) {
			s.worth[place[m]].early = int(worth.Int64()) // at most D times the placements, which is limited below
		}
		most.Mul(most, big.NewInt(int64(len(order)+1)))
	}
	for _, v := range windows {
		if !early {
			v.Early = v.Weight // so that E is B
		}
		swept := &sweptWindow{window: v, weights: tally{v.Weight, v.Early}, known: map[string]int{}}
		members, targets := newBitset(len(order)), newBitset(len(order))
		for i, m := range v.members {
			swept.places = append(swept.places, place[m])
			members.add(swept.places[i])
			if v.targets.has(i) {
				targets.add(swept.places[i])
			}
		}
		swept.mask = members.mask()
		for _, word := range swept.mask {
			swept.targetBits = append(swept.targetBits, targets[word.at])
		}
		if swept.lone = v.targets.size() == 1 && !v.Covered; swept.lone {
			target := targets.first()
			s.lone[target] = s.lone[target].plus(swept.weights, 1)
		}
		s.windows = append(s.windows, swept)
		most.Add(most, product(max(v.Weight, v.Early), len(v.cells)))
	}
	if most.Cmp(big.NewInt(maxWeightSum)) > 0 {
		fail(schema.ClassLimit, "the weights of a sweep pass the limit of 2^61 on their sums")
	}
	return s
}

func (s *sweeper) inBounds(t tally) bool {
	limit := s.divisor * s.size
	return s.clumsy && max(t.bound, t.early) <= limit || !s.clumsy && min(t.bound, t.early) >= limit
}

// wait keeps an open case whose A is the members of a set from some placement on.
func (s *sweeper) wait(w *worker, l *lane, set bitset, from int, t tally) {
	q := set.next(from)
	if q < 0 {
		fail(schema.ClassConclusion, "the sweep ends with an open case")
	}
	s.keep(w, l, set, q, t)
}
