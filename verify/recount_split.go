package verify

// This file splits the cases of a recount. A case's key is what is left of the supply, k if cases
// differ by it, and the closed items of its stop's window.

import (
	"math/bits"
	"slices"
)

// landing is where a new case waits: how far its window moves on, the length of its key, and the first outbox for that stop.
type landing struct {
	shift, words, box int
	marks             []mask
}

// aim finds the landing for each item of a stop's window that may be the first open one to start later.
func (r *recounter) aim(index int) {
	at := &r.stops[index]
	r.landings = r.landings[:0]
	for item := at.base; item <= at.top; item++ {
		target := min(max(int(r.stopOf[item]), index+1), at.reach)
		to := &r.stops[target]
		r.landings = append(r.landings, landing{to.base - at.base, r.keyWords(to), (target - index) * len(r.sizes) * len(r.shards), r.marks(target)})
	}
}

// split puts the links of some cases in the outboxes. Their numbers are the members of one word of a set.
func (s *caseShard) split(index int, ledger *ledger, word int, cases uint64) {
	r, size := s.recounter, ledger.keyWords
	at, keys := &r.stops[index], ledger.words[(64*word+1)*size:]
	next, closed, passed := s.next, s.next[r.extra:], r.stops[index+1].first-at.base
	for j := range at.choices {
		c := &at.choices[j]
		box, _ := slices.BinarySearch(r.sizes, c.size*r.gain*r.gain)
		for fit := cases & lacking(keys[r.extra:], size, bits.Len64(cases), c.needs); fit != 0; fit &= fit - 1 {
			i := bits.TrailingZeros64(fit)
			for j, word := range keys[i*size:][:size] { //nolint:staticcheck // copy is slower for a word or two
				next[j] = word
			}
			closed.addAll(c.closes)
			if (r.extra == 0 || r.pays(next, c)) && (!r.maximal || r.blockable(next, at.base, passed)) {
				s.send(64*word+i, box*len(r.shards), &r.landings[firstOpen(closed, uint(passed))])
			}
		}
	}
}

// lacking returns a bit for each of some sets that lie a step apart, which says whether it has nothing of a mask.
func lacking(sets []uint64, step, count int, m mask) uint64 {
	all := ^uint64(0)
	for _, word := range m {
		var met uint64
		for i := count - 1; i >= 0; i-- {
			both := sets[i*step+word.at] & word.bits
			met = met<<1 | (both|-both)>>63
		}
		all &^= met
	}
	return all
}

// firstOpen returns the least item, from one on, that is not closed.
func firstOpen(closed bitset, from uint) uint {
	word := from / 64
	open := ^closed[word] >> (from % 64) << (from % 64)
	for ; open == 0; open = ^closed[word] {
		word++
	}
	return 64*word + uint(bits.TrailingZeros64(open))
}

// send puts a link to the case in s.next, which ends with words of zeros, into an outbox.
func (s *caseShard) send(from, box int, to *landing) {
	next, key, extra := s.next, s.key[:to.words], s.extra
	for i := range key {
		if at, shift := i+to.shift>>6, to.shift&63; i >= extra {
			key[i] = next[at]>>shift | next[at+1]<<1<<(63-shift)
		} else {
			key[i] = next[i]
		}
	}
	out := &s.outboxes[to.box+box+shardOf(key, to.marks)]
	out.edges = append(out.edges, edge{from: int32(from)})
	for _, word := range key {
		out.keys = append(out.keys, word)
	}
	s.rehold(&out.held, 8*(cap(out.edges)+cap(out.keys)))
}

// pays takes a choice from the supply, and adds to k. It reports whether both allow that.
func (r *recounter) pays(key bitset, c *choice) bool {
	if r.bySize {
		if key[r.extra-1] += uint64(c.size); key[r.extra-1] > uint64(*r.Size) {
			return false
		}
	}
	return key.take(c.takes)
}

// blockable reports whether each open placement among the first so many of a window conflicts with an open one
// after them. One that does not is closed instead, if its piece can run out, and that piece is owed.
func (r *recounter) blockable(key bitset, base, passed int) bool {
	closed := key[r.extra:]
	for word := 0; 64*word < passed; word++ {
	items:
		for open := ^closed[word] &^ (maskWord{word, ^uint64(0)}).from(passed); open != 0; open &= open - 1 {
			item := 64*word + bits.TrailingZeros64(open)
			for _, rivals := range r.rivals[base+item] {
				if rivals.from(passed-item)&^closed.run(item+64*rivals.at, 64) != 0 {
					continue items
				}
			}
			if r.takes[base+item] == nil {
				return false
			}
			closed.add(item)
			key.owe(r.takes[base+item])
		}
	}
	return true
}
