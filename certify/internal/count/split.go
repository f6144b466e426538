package count

// This file finds the cases that follow from others.

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/seq"
)

// scratch is what a lane needs to split the cases at one step.
type scratch struct {
	weights      []int32 // the numbers of pieces that tell batches apart
	goals        []goal  // by the first open item from the next step on, less the base
	closed, next arena.Set
	key          arena.Set
	blockers     [64]uint64 // by passed item, at a narrow step: its rivals that are not passed
	narrow       bool       // each key there and at those goals is one word of items, or none
	parcelBytes  int
}

// A goal is a step at which new cases wait.
type goal struct {
	parcel, shift, words int
	marks                []arena.Set
}

func (l *lane) prepare(s int) {
	at := &l.steps[s]
	l.weights = l.weights[:0]
	for _, c := range at.Choices {
		if weight := c.Weight * int32(l.better*l.better); !slices.Contains(l.weights, weight) {
			l.weights = append(l.weights, weight)
		}
	}
	each := len(l.weights) * len(l.lanes)
	l.parcels = append(l.parcels, make([]parcel, max(0, (at.reach-s)*each-len(l.parcels)))...)
	for i := range (at.reach - s) * each {
		l.parcels[i].lane, l.parcels[i].ahead, l.parcels[i].pieces = l.number, 1+i/each, l.weights[i%each/len(l.lanes)]
	}
	l.goals = l.goals[:0]
	for item := range at.room + 1 {
		to := min(max(int(l.stepOf[at.base+item]), s+1), at.reach)
		l.goals = append(l.goals, goal{(to - s - 1) * each, l.steps[to].base - at.base, l.words(to), l.steps[to].marks})
	}
	l.narrow = l.front == 0 && l.words(s) == 1 && at.room < 64 && seq.Max(l.goals, func(g goal) int { return g.words }) <= 1
	l.closed, l.next = arena.NewSet(at.room), arena.NewSet(at.room)
	for p := 0; l.rivals != nil && l.narrow && at.base+p < l.steps[s+1].first; p++ {
		l.blockers[p] = 0
		for _, q := range l.rivals[at.base+p] {
			if int(q) >= l.steps[s+1].first {
				l.blockers[p] |= 1 << (int(q) - at.base)
			}
		}
	}
}

// weigh spends the memory by which the parcels have grown.
func (l *lane) weigh() {
	bytes := 0
	for i := range l.parcels {
		bytes += 8 * (cap(l.parcels[i].links) + cap(l.parcels[i].keys))
	}
	l.spend(bytes - l.parcelBytes)
	l.parcelBytes = bytes
}

// parcelOf returns the first parcel for a choice, among those for one goal.
func (l *lane) parcelOf(c *frontier.Choice) int {
	if l.better == 0 {
		return 0
	}
	return slices.Index(l.weights, c.Weight) * len(l.lanes)
}

// split packs the links of up to 64 cases, which are given as bits from some number on.
func (l *lane) split(s int, cases *frontier.Cases, first int, which uint64) {
	at, passed := &l.steps[s], l.steps[s+1].first-l.steps[s].base
	if l.narrow {
		l.splitWords(at, passed, cases.Keys(first, bits.Len64(which)), first, which)
		return
	}
	for ; which != 0; which &= which - 1 {
		from := first + bits.TrailingZeros64(which)
		key := cases.At(from)
		clear(l.closed[copy(l.closed, key[l.front:]):])
		at.Split(l.closed, l.next, func(choice int) {
			chosen := &at.Choices[choice]
			if l.key = append(l.key[:0], key[:l.front]...); !l.pay(chosen) || l.rivals != nil && l.stranded(at.base, passed) {
				return
			}
			to := &l.goals[l.next.Missing(passed)]
			for bit := to.shift; len(l.key) < to.words; bit += 64 {
				l.key = append(l.key, l.next.Word(bit))
			}
			p := &l.parcels[to.parcel+l.parcelOf(chosen)+laneOf(l.key, to.marks)]
			p.links, p.keys = append(p.links, frontier.Link{From: int32(from)}), append(p.keys, l.key...)
		})
	}
}

// splitWords is split at a narrow step.
func (l *lane) splitWords(at *step, passed int, keys []uint64, first int, which uint64) {
	behind, maximal := uint64(1)<<passed-1, l.rivals != nil
	for c := range at.Choices {
		needs, closes, parcels := at.Choices[c].Needs.Word(0), at.Choices[c].Closes.Word(0), l.parcels[l.parcelOf(&at.Choices[c]):]
		var barred uint64
		for _, key := range slices.Backward(keys) {
			barred = barred<<1 | (key&needs|-(key&needs))>>63
		}
	cases:
		for fit := which &^ barred; fit != 0; fit &= fit - 1 {
			i := bits.TrailingZeros64(fit)
			closed := keys[i] | closes
			for open := behind &^ closed; maximal && open != 0; open &= open - 1 {
				if l.blockers[bits.TrailingZeros64(open)&63]&^closed == 0 {
					continue cases
				}
			}
			to := &l.goals[bits.TrailingZeros64(^(closed | behind))]
			closed >>= to.shift & 63
			p := &parcels[to.parcel+laneOf(arena.Set{closed}, to.marks)]
			if p.links = append(p.links, frontier.Link{From: int32(first + i)}); to.words > 0 {
				p.keys = append(p.keys, closed)
			}
		}
	}
}

// pay takes a choice from the supply in the lane's key, and counts its pieces there, if both allow that.
func (l *lane) pay(c *frontier.Choice) bool {
	if l.front > len(l.supply.start) {
		if l.key[l.front-1] += uint64(c.Weight); l.key[l.front-1] > uint64(*l.Size) {
			return false
		}
	}
	return c.Placement < 0 || take(l.key, l.orbits[c.Placement].fields)
}

// stranded reports whether one of the passed placements of the new case is open, and no later one can close it.
// If its piece can run out, it is closed instead, and the piece must.
func (l *lane) stranded(base, passed int) bool {
placements:
	for p := l.next.Missing(0); p < passed; p = l.next.Missing(p + 1) {
		for _, q := range l.rivals[base+p] {
			if int(q)-base >= passed && !l.next.Has(q-int32(base)) {
				continue placements
			}
		}
		if l.fields[base+p] == nil {
			return true
		}
		l.next.Add(int32(p))
		owe(l.key, l.fields[base+p])
	}
	return false
}
