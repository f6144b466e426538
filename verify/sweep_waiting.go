package verify

// This file holds the cases of a sweep while they wait. There may be many
// millions, so they lie end to end in pages of words. Each core writes to a lane
// of its own, and cases with the same set are merged only when their turn comes.

import (
	"math/bits"
	"slices"
)

// record is a case: these fields, and then the words of its set without the empty
// ones at the start and the full ones at the end.
type record []uint64

const (
	lengthField = iota // of the whole record
	boundField
	earlyField
	hashField  // it only says where to look: sets are compared in full
	startField // the first word of the set that is written
	firstWord

	pageSize = 1024 // words, which are more than any record has
)

func (r record) tally() tally { return tally{int(r[boundField]), int(r[earlyField])} }

// decode writes the set of a case, given the set of all placements.
func (r record) decode(set, all bitset) {
	clear(set[:r[startField]])
	end := int(r[startField]) + copy(set[r[startField]:], r[firstWord:])
	copy(set[end:], all[end:])
}

// lane is the cases that one core has left, and memory that it reuses.
type lane struct {
	pages  [][][]uint64 // by the placement at which their cases wait
	counts []int        // of those cases
	spare  [][]uint64
	merged []record
	slots  []int32 // 0, or an index of merged plus 1
}

// keep lets an open case wait, whose A is the members of a set from some placement on.
func (s *sweeper) keep(w *worker, l *lane, set bitset, q int, t tally) {
	start, end := 0, len(set)
	for set[start] == 0 { // it has q
		start++
	}
	for start < end && set[end-1] == s.all[end-1] {
		end--
	}
	hash := s.seed + uint64(start)
	for _, word := range set[start:end] {
		high, low := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	length, pages := firstWord+end-start, l.pages[q]
	if len(pages) == 0 || len(pages[len(pages)-1])+length > pageSize {
		if len(l.spare) == 0 {
			w.hold(12 * pageSize) // with its part of merged and slots
			l.spare = append(l.spare, make([]uint64, 0, pageSize))
		}
		pages, l.spare = append(pages, l.spare[len(l.spare)-1][:0]), l.spare[:len(l.spare)-1]
		l.pages[q] = pages
	}
	page := &pages[len(pages)-1]
	*page = append(append(*page, uint64(length), uint64(t.bound), uint64(t.early), hash*0xd1342543de82ef95, uint64(start)), set[start:end]...)
	l.counts[q]++
}

// merge returns one share of the cases that wait at q, of which there are so many
// in all. Of those with the same A and U it keeps the sums that are furthest from closing.
func (s *sweeper) merge(q, all, share, shares int) []record {
	l := &s.lanes[share]
	size := 2 << bits.Len(uint(all/shares))
	l.merged, l.slots = l.merged[:0], append(l.slots[:0], make([]int32, size)...)
	for from := range s.lanes {
		for _, page := range s.lanes[from].pages[q] {
			for ; len(page) > 0; page = page[page[lengthField]:] {
				if r := record(page[:page[lengthField]]); int(r[hashField]>>48)*shares>>16 == share {
					l.add(r, s.clumsy)
				}
			}
		}
	}
	return l.merged
}

func (l *lane) add(r record, clumsy bool) {
	if 4*len(l.merged) >= 3*len(l.slots) { // this share is far larger than the others
		cases := l.merged
		l.merged, l.slots = nil, make([]int32, 2*len(l.slots))
		for _, c := range cases {
			l.add(c, clumsy)
		}
	}
	for at := int(r[hashField] >> 16); ; at++ {
		slot := &l.slots[at&(len(l.slots)-1)]
		if *slot == 0 {
			l.merged = append(l.merged, r)
			*slot = int32(len(l.merged))
			return
		}
		if old := l.merged[*slot-1]; slices.Equal(old[hashField:], r[hashField:]) {
			for _, field := range [...]int{boundField, earlyField} {
				if int(r[field]) < int(old[field]) == clumsy {
					old[field] = r[field]
				}
			}
			return
		}
	}
}

// release takes back the pages of the cases that waited at q.
func (l *lane) release(q int) { l.spare, l.pages[q] = append(l.spare, l.pages[q]...), nil }
