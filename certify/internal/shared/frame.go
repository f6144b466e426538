package shared

import (
	"math/bits"

	"github.com/cramcert/cramcert/internal/arena"
)

// A frame numbers the placements of a position afresh, so that those of later positions fit in few words.
type frame struct {
	placements []int32
	owners     []int32
	words      int      // of a set
	conflicts  []uint64 // a set for each placement
	own        []uint64 // a set for each piece
}

func (f *frame) set(sets []uint64, i int32) arena.Set { return sets[int(i)*f.words:][:f.words] }

func zeroed(words []uint64, n int) []uint64 { return append(words[:0], make([]uint64, n)...) }

// fill works out the sets of the frame's placements. The scratch has a set for each item, and is left empty.
func (f *frame) fill(a *arena.Arena, scratch []uint64) {
	f.words, f.owners = (len(f.placements)+63)/64, f.owners[:0]
	f.conflicts, f.own = zeroed(f.conflicts, len(f.placements)*f.words), zeroed(f.own, len(a.Copies)*f.words)
	for i, p := range f.placements {
		f.owners = append(f.owners, a.Owner[p])
		f.own[int(a.Owner[p])*f.words+i>>6] |= 1 << (i & 63)
		for _, item := range a.Takes[p] {
			scratch[int(item)*f.words+i>>6] |= 1 << (i & 63)
		}
	}
	for i, p := range f.placements {
		row := f.set(f.conflicts, int32(i))
		for _, item := range a.Takes[p] {
			row.AddAll(f.set(scratch, item))
		}
	}
	clear(scratch[:a.Items*f.words])
}

// appendLive appends the placements that a set of the frame holds.
func (f *frame) appendLive(placements []int32, live arena.Set) []int32 {
	for w, word := range live {
		for ; word != 0; word &= word - 1 {
			placements = append(placements, f.placements[64*w+bits.TrailingZeros64(word)])
		}
	}
	return placements
}
