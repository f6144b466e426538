package verify

// This file finds what a split of a sweep does to B. That is a sum over the
// windows that lose a member, and each of them sees only a small part of a case.

import "encoding/binary"

// sweptWindow remembers its numbers by the part of a case that lies in it.
type sweptWindow struct {
	window
	lone       bool // it has one target, and each member counts 1
	weights    tally
	places     []int    // of the members, in the sweep
	mask       mask     // the same, as a set
	targetBits []uint64 // the targets, in each word of mask
	known      map[string]int
}

// step is the splitting of all the cases that wait at one placement.
type step struct {
	*sweeper
	q        int
	gauges   []gauge
	passed   mask         // for cp: the placements up to q that may lose a blocker
	blockers map[int]mask // for each of those, its conflicts after q
	held     int          // bytes
}

// gauge is a window that may lose a member in a step, or several gauges together.
// It remembers the changes to their numbers by the part of a case that decides them.
type gauge struct {
	window  *sweptWindow
	gauges  []gauge
	sees    mask // the members from q on, and the targets
	changes map[string][2]change
}

// change is what a half of a split adds to the windows' part of B and E.
type change struct {
	by       tally
	infinite bool
}

func (s *sweeper) newStep(q int) *step {
	t := &step{sweeper: s, q: q, blockers: map[int]mask{}}
	lost, near := newBitset(len(s.conflicts)), newBitset(len(s.conflicts))
	lost.addAll(s.conflicts[q])
	for m := range lost.all() {
		near.addAll(s.conflicts[m])
	}
	for m := near.next(0); s.clumsy && 0 <= m && m <= q; m = near.next(m + 1) {
		t.passed = t.passed.with(m)
		t.blockers[m] = s.conflicts[m].from(q + 1)
	}
	// The windows that see nothing far from q share a gauge, which saves a look at each.
	shared, sees := gauge{changes: map[string][2]change{}}, newBitset(len(s.conflicts))
	for _, v := range s.windows {
		if v.lone || !lost.meets(v.mask) {
			continue
		}
		g := gauge{window: v, sees: make(mask, len(v.mask)), changes: map[string][2]change{}}
		for i, word := range v.mask {
			g.sees[i] = maskWord{word.at, word.from(q) | v.targetBits[i]}
		}
		if near.hasAll(g.sees) {
			shared.gauges = append(shared.gauges, g)
			sees.addAll(g.sees)
		} else {
			t.gauges = append(t.gauges, g)
		}
	}
	shared.sees = sees.mask()
	t.gauges = append(t.gauges, shared)
	return t
}

// changes returns what some gauges show for the half that skips q and the half that uses it.
func (t *step) changes(w *worker, gauges []gauge, set, taken bitset) (skip, take change) {
	var buffer [128]byte
	for _, g := range gauges {
		text := buffer[:0]
		for _, word := range g.sees {
			text = binary.LittleEndian.AppendUint64(text, set[word.at]&word.bits)
		}
		both, found := g.changes[string(text)]
		if !found {
			if v := g.window; v != nil {
				before := v.numberIn(w, set, t.q)
				both = [2]change{v.change(before, v.numberIn(w, set, t.q+1)), v.change(before, v.numberIn(w, taken, t.q+1))}
			} else {
				both[0], both[1] = t.changes(w, g.gauges, set, taken)
			}
			w.hold(entrySize + len(text))
			t.held += entrySize + len(text)
			g.changes[string(text)] = both
		}
		skip = change{skip.by.plus(both[0].by, 1), skip.infinite || both[0].infinite}
		take = change{take.by.plus(both[1].by, 1), take.infinite || both[1].infinite}
	}
	return skip, take
}

func (v *sweptWindow) change(before, after int) change {
	if after >= infinite {
		return change{infinite: true}
	}
	return change{by: tally{}.plus(v.weights, after-before)}
}

// loneWeights adds up the lone windows whose target q would block. The number of
// such a window falls from 1 to 0 then, and otherwise changes only in a half that is not blockable.
func (t *step) loneWeights(set bitset) (sum tally) {
	for _, word := range t.conflicts[t.q] {
		for m := range (bitset{set[word.at] & word.bits}).all() {
			sum = sum.plus(t.lone[64*word.at+m], 1)
		}
	}
	return sum
}

// blockable reports whether each placement of a half's U conflicts with one of
// its A. One after q is in A itself, and one far from q has lost no blocker.
func (t *step) blockable(set bitset) bool {
	for _, word := range t.passed {
		for m := range (bitset{set[word.at] & word.bits}).all() {
			if !set.meets(t.blockers[64*word.at+m]) {
				return false
			}
		}
	}
	return true
}

// numberIn returns the number of a window in the case whose A is the members of a
// set from q on.
func (v *sweptWindow) numberIn(w *worker, set bitset, q int) int {
	var buffer [256]byte
	text := buffer[:0]
	for i, word := range v.mask {
		text = bitset{set[word.at] & word.from(q), set[word.at] & v.targetBits[i]}.appendTo(text)
	}
	v.Lock()
	defer v.Unlock()
	if number, found := v.known[string(text)]; found {
		return number
	}
	usable, targets := newBitset(len(v.places)), newBitset(len(v.places))
	for i, place := range v.places {
		if set.has(place) && place >= q {
			usable.add(i)
		}
		if set.has(place) && v.targets.has(i) {
			targets.add(i)
		}
	}
	w.begin(w.line)
	w.hold(64 + len(text))
	number := v.number(w, usable, targets)
	v.known[string(text)] = number
	return number
}
