package local

// This file has two searches that try everything, until their nodes are spent. They suit small
// arenas whose items are all free. A placement that takes an item twice is never used.

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/seq"
)

func overlapsItself(items []int32) bool { return len(slices.Compact(slices.Clone(items))) < len(items) }

// Fill returns a packing that leaves at most so many items empty, if it finds one within so many nodes.
// It decides the items in their order.
func Fill(a *arena.Arena, holes, nodes int) (used []int32, found bool) {
	starts, taken := make([][]int32, a.Items), make([]bool, a.Items)
	for p, items := range a.Takes {
		if !overlapsItself(items) {
			starts[items[0]] = append(starts[items[0]], int32(p))
		}
	}
	hashOf := func(item int32) uint64 { return arena.Mix(arena.Mix(0, uint64(item)), 0) }
	failed := map[uint64]int{} // by the hash of the items that are decided: with how many holes to spare
	var from func(item int32, holes int, hash uint64) bool
	from = func(item int32, holes int, hash uint64) bool {
		for int(item) < a.Items && taken[item] {
			item++
		}
		if int(item) == a.Items {
			return true
		}
		if spared, known := failed[hash]; known && spared >= holes || nodes <= 0 {
			return false
		}
		nodes--
		for _, p := range starts[item] {
			if slices.ContainsFunc(a.Takes[p], func(i int32) bool { return taken[i] }) {
				continue
			}
			after := hash
			for _, i := range a.Takes[p] {
				taken[i], after = true, after^hashOf(i)
			}
			if from(item+1, holes, after) {
				used = append(used, p)
				return true
			}
			for _, i := range a.Takes[p] {
				taken[i] = false
			}
		}
		if holes > 0 && from(item+1, holes-1, hash^hashOf(item)) {
			return true
		}
		failed[hash] = holes
		return false
	}
	found = from(0, holes, 0)
	return used, found
}

// Blocker searches for small maximal packings that have the first placement.
type Blocker struct {
	all, usable arena.Set
	conflicts   []arena.Set
	most        int // that one piece blocks
	nodes       int
}

// NewBlocker prepares that for an arena.
func NewBlocker(a *arena.Arena) *Blocker {
	b := &Blocker{all: arena.NewSet(a.Len(), a.All()...), usable: arena.NewSet(a.Len())}
	taking := seq.Map(seq.Count(0, a.Items), func(item int) arena.Set { return arena.NewSet(a.Len(), a.Taking(item)...) })
	for p, items := range a.Takes {
		if !overlapsItself(items) {
			b.usable.Add(int32(p))
		}
		conflicts := arena.NewSet(a.Len())
		for _, item := range items {
			conflicts.AddAll(taking[item])
		}
		b.conflicts, b.most = append(b.conflicts, conflicts), max(b.most, conflicts.Len())
	}
	return b
}

// Block returns one of at most so many pieces, if it finds one within so many nodes.
func (b *Blocker) Block(pieces, nodes int) (used []int32, found bool) {
	if b.nodes = nodes; !b.usable.Has(0) {
		return nil, false
	}
	open := []arena.Set{b.all}
	for range pieces {
		open = append(open, make(arena.Set, len(b.all)))
	}
	return b.after(0, open)
}

// after uses one placement, and blocks what is then open. The first set is what was open, and there is one for each piece.
func (b *Blocker) after(used int, sets []arena.Set) ([]int32, bool) {
	open, first, more := sets[1], -1, len(sets)-2
	for w, word := range b.conflicts[used] {
		if open[w] = sets[0][w] &^ word; open[w] != 0 && first < 0 {
			if first = 64*w + bits.TrailingZeros64(open[w]); more == 0 {
				return nil, false
			}
		}
	}
	if first < 0 {
		return []int32{int32(used)}, true
	}
	if b.nodes <= 0 || open.Len() > more*b.most {
		return nil, false
	}
	b.nodes--
	for w := range open {
		for word := open[w] & b.usable[w] & b.conflicts[first][w]; word != 0; word &= word - 1 {
			if pieces, ok := b.after(64*w+bits.TrailingZeros64(word), sets[1:]); ok {
				return append(pieces, int32(used)), true
			}
		}
	}
	return nil, false
}
