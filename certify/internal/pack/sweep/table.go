package sweep

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/seq"
)

// A tally is what a case holds beside its bits.
type tally struct {
	Slack int32 // how far its bound is from closing it; negative once it is dropped
	Early int32 // the same, for the early weights
	Trail int32 // its last used placement, in table.links
}

// least is how far a case is from being closed in either way.
func (v tally) least() int32 { return min(v.Slack, v.Early) }

func (v tally) less(l loss) tally { return tally{v.Slack - l.slack, v.Early - l.early, v.Trail} }

// A link is a used placement, and the link of the one before it or -1.
type link struct{ Step, Previous int32 }

// A table is a set of cases. Dropped ones stay in it until it is rebuilt.
type table struct {
	words   []int32  // which words of the full bit set a case holds
	bits    []uint64 // len(words) for each case
	tallies []tally
	slots   []uint32 // open addressing: 1 + the index of a case, or 0
	alive   int
	links   []link
	linked  int // links that were in use at the last collection
	spare   []uint64
}

func (t *table) at(i int) arena.Set { return t.bits[i*len(t.words):][:len(t.words)] }

// offer adds a case, unless one with the same bits has as much slack. If step
// is not -1, the case has just used that placement.
func (t *table) offer(words arena.Set, v tally, step int32) {
	if 2*len(t.tallies) >= len(t.slots) {
		t.index(len(t.tallies))
	}
	wrap := uint64(len(t.slots) - 1)
	slot := words.Hash() & wrap
	for t.slots[slot] != 0 && !slices.Equal(t.at(int(t.slots[slot]-1)), words) {
		slot = (slot + 1) & wrap
	}
	if t.slots[slot] == 0 {
		t.bits, t.tallies = append(t.bits, words...), append(t.tallies, tally{Slack: -1})
		t.slots[slot] = uint32(len(t.tallies))
	}
	old := &t.tallies[t.slots[slot]-1]
	if old.Slack < 0 {
		t.alive++
	} else {
		old.Early = max(old.Early, v.Early)
		v.Early = old.Early
	}
	if old.Slack >= v.Slack {
		return
	}
	if step >= 0 {
		t.links = append(t.links, link{step, v.Trail})
		v.Trail = int32(len(t.links) - 1)
	}
	*old = v
}

func (t *table) drop(i int) {
	t.tallies[i].Slack = -1
	t.alive--
}

// index makes new slots, with room for well over so many cases.
func (t *table) index(cases int) {
	size := 1 << bits.Len(uint(3*cases+8))
	t.slots = append(t.slots[:0], make([]uint32, size)...)
	for i, v := range t.tallies {
		if v.Slack >= 0 {
			slot := t.at(i).Hash() & uint64(size-1)
			for t.slots[slot] != 0 {
				slot = (slot + 1) & uint64(size-1)
			}
			t.slots[slot] = uint32(i + 1)
		}
	}
}

// rebuild removes the dropped cases, and makes the others hold the given words.
// A word that they did not hold is taken from the full bit set.
func (t *table) rebuild(words []int32, full []uint64) {
	source := seq.Map(words, func(word int32) int { return slices.Index(t.words, word) })
	moved, kept := slices.Grow(t.spare[:0], t.alive*len(words)), t.tallies[:0]
	for i, v := range t.tallies {
		if v.Slack < 0 {
			continue
		}
		old := t.at(i)
		for k, at := range source {
			if at < 0 {
				moved = append(moved, full[words[k]])
			} else {
				moved = append(moved, old[at])
			}
		}
		kept = append(kept, v)
	}
	t.words, t.bits, t.spare, t.tallies = words, moved, t.bits, kept
	t.index(t.alive)
	if len(t.links) > 2*t.linked+1<<16 {
		t.collect()
	}
}

// collect removes the links that no case leads to.
func (t *table) collect() {
	moved := make([]int32, len(t.links)) // at first 1 for a link in use
	for _, v := range t.tallies {
		for l := v.Trail; l >= 0 && moved[l] == 0; l = t.links[l].Previous {
			moved[l] = 1
		}
	}
	kept := t.links[:0]
	for i, l := range t.links {
		if moved[i] != 0 {
			if l.Previous >= 0 {
				l.Previous = moved[l.Previous]
			}
			moved[i] = int32(len(kept))
			kept = append(kept, l)
		}
	}
	for i, v := range t.tallies {
		if v.Trail >= 0 {
			t.tallies[i].Trail = moved[v.Trail]
		}
	}
	t.links, t.linked = kept, len(kept)
}

// narrow keeps about so many cases, those with the most slack, and returns the
// most slack that it dropped, or -1. Ties are broken by a seeded hash.
func (t *table) narrow(width int, seed uint64) (dropped int32) {
	const samples = 512
	rank := func(i int) uint64 { return uint64(t.tallies[i].least())<<32 | arena.Mix(seed, t.at(i).Hash())>>32 }
	var ranks []uint64 // of a sample, which places the cut without sorting all cases
	for i, stride := 0, max(1, t.alive/samples)|1; i < len(t.tallies); i += stride {
		if t.tallies[i].Slack >= 0 {
			ranks = append(ranks, rank(i))
		}
	}
	if len(ranks) == 0 {
		return -1
	}
	slices.Sort(ranks)
	least := ranks[len(ranks)-1-len(ranks)*width/t.alive]
	dropped = -1
	for i, v := range t.tallies {
		if edge := int32(least >> 32); v.Slack >= 0 && (v.least() < edge || v.least() == edge && rank(i) < least) {
			dropped = max(dropped, v.least())
			t.drop(i)
		}
	}
	return dropped
}

func (t *table) bytes() int64 {
	return int64(8*(cap(t.bits)+cap(t.spare)+cap(t.links)) + 32*cap(t.tallies) + 4*cap(t.slots))
}
