package verify

// This file finds the exact number of a window, by trying every packing of its
// members and remembering the answers to parts of the question.

import (
	"encoding/binary"
	"sync"
)

// infinite is the number of a window whose targets cannot all be blocked.
const infinite = 1 << 40

// shortKey is the words that the sets of most searches come to.
const shortKey = 4

// search is the members of a window, by their indexes in it.
type search struct {
	clumsy    bool
	conflicts []mask
	counts    []int
	targets   bitset // none for p

	sync.Mutex
	known map[string]int
	short map[[shortKey]uint64]int // takes its place if the sets fit, which is a few times faster
	held  int                      // bytes, in those
	whole *int                     // the number of the whole window, once it is found
}

// question is a text that two searches share only if they have the same answers.
func (s *search) question() string {
	var text []byte
	for i, conflicts := range s.conflicts {
		text = binary.AppendUvarint(binary.AppendUvarint(text, uint64(s.counts[i])), uint64(len(conflicts)))
		for _, word := range conflicts {
			text = binary.AppendUvarint(binary.AppendUvarint(text, uint64(word.at)), word.bits)
		}
	}
	return string(s.targets.appendTo(append(text, 0)))
}

// exact returns the number of the whole window.
func (s *search) exact(w *worker, remember bool) int {
	s.Lock()
	defer s.Unlock()
	if s.whole == nil {
		whole := s.number(w, fullBitset(len(s.counts)), s.targets)
		s.whole = &whole
	}
	if !remember {
		w.hold(-s.held)
		s.known, s.short, s.held = nil, nil, 0
	}
	return *s.whole
}

// number returns the number of the window when only some members may be used,
// and only some targets must be blocked.
func (s *search) number(w *worker, usable, targets bitset) int {
	if s.clumsy {
		return s.least(w, usable, targets)
	}
	return s.most(w, usable)
}

// most returns the most that a packing of usable members counts. The first of
// them is either in it or not.
func (s *search) most(w *worker, usable bitset) int {
	m := usable.first()
	if m < 0 {
		return 0
	}
	return s.remember(w, usable, nil, func() int {
		var buffer [shortKey]uint64
		others := append(bitset(buffer[:0]), usable...)
		others.remove(m)
		without := s.most(w, others)
		others.removeAll(s.conflicts[m])
		return max(without, s.counts[m]+s.most(w, others))
	})
}

// least returns the least that a packing of usable members counts, if it blocks
// all the targets. One of its members blocks the first target, and it needs no
// member that blocks none.
func (s *search) least(w *worker, usable, targets bitset) int {
	first := targets.first()
	if first < 0 {
		return 0
	}
	useful := make(bitset, len(usable))
	for t := range targets.all() {
		w.spend(len(s.conflicts[t]))
		if !usable.meets(s.conflicts[t]) {
			return infinite
		}
		useful.addAll(s.conflicts[t])
	}
	for i := range useful {
		useful[i] &= usable[i]
	}
	return s.remember(w, useful, targets, func() int {
		best := infinite
		for m := range s.conflicts[first].all() {
			if useful.has(m) && s.counts[m] < best {
				best = min(best, s.counts[m]+s.least(w, useful.without(s.conflicts[m]), targets.without(s.conflicts[m])))
			}
		}
		return best
	})
}

// remember returns an answer that is worked out once. All the sets of a search have the same length.
func (s *search) remember(w *worker, usable, targets bitset, answer func() int) (number int) {
	var buffer [128]byte
	var key [shortKey]uint64
	var text []byte
	var found bool
	size := 8 * (len(usable) + len(targets))
	w.spend(32 + size)
	if size <= 8*shortKey {
		copy(key[copy(key[:], usable):], targets)
		number, found = s.short[key]
	} else {
		text = targets.appendTo(usable.appendTo(buffer[:0]))
		number, found = s.known[string(text)]
	}
	if found {
		return number
	}
	w.spend(128 + size)
	w.hold(64 + max(size, 8*shortKey))
	s.held += 64 + max(size, 8*shortKey)
	if number = answer(); text == nil {
		s.short[key] = number
	} else {
		s.known[string(text)] = number
	}
	return number
}
