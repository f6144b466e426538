package game

import "github.com/cramcert/cramcert/certify/internal/game/kernel"

// cuts are the parts of a level, of one word each, that may still be several regions.
// A kernel finds the first region of each, and the rest becomes a new part. Whether
// there is a rest is close to random, so the loops here write first, and keep what
// they wrote by arithmetic and not by a branch. Their arrays have sizes that are powers
// of two, so that a remainder, which changes no index, spares each test of the bounds.
type cuts struct {
	sets, regions [mostMoves + kernel.Overhang]uint64
	parts         [mostMoves]uint32 // twice the index in the level, plus 1 if the rest may be several regions too
	count         uint
}

// Bounds for a position in one word.
const (
	mostMoves = 128
	mostParts = 64 * 64
)

// oneUnlessZero compiles to no branch.
func oneUnlessZero(word uint64) uint {
	if word != 0 {
		return 1
	}
	return 0
}

// begin makes room in lv, which has no parts yet.
func (c *cuts) begin(lv *level) {
	if cap(lv.bits) < mostParts+kernel.Overhang || cap(lv.owners) < mostParts || cap(lv.next) < mostParts {
		lv.next = make([]int32, 0, mostParts)
		lv.owners, lv.bits = make([]int32, 0, mostParts), make([]uint64, 0, mostParts+kernel.Overhang)
	}
	c.count = 0
}

// add lists what a move leaves, unless that is nothing.
func (c *cuts) add(lv *level, move int, set uint64) {
	if set != 0 {
		c.sets[c.count], c.parts[c.count] = set, uint32(2*len(lv.bits)+1)
		c.count++
		lv.owners, lv.bits = append(lv.owners, int32(move)), append(lv.bits, set)
	}
}

// open returns the arguments of the kernel.
func (c *cuts) open() (sets, regions []uint64) { return c.sets[:c.count], c.regions[:c.count] }

// settle takes the kernel's results.
func (c *cuts) settle(lv *level) {
	total, open := uint(len(lv.bits)), uint(0)
	owners, regions := (*[mostParts]int32)(lv.owners[:mostParts]), (*[mostParts]uint64)(lv.bits[:mostParts])
	next := (*[mostParts]int32)(lv.next[:mostParts])
	for i, part := range c.parts[:c.count] {
		at, rest := part/2%mostParts, c.sets[i]^c.regions[i]
		regions[at] = c.regions[i]
		regions[total%mostParts], owners[total%mostParts] = rest, owners[at]
		c.sets[open%mostMoves], c.parts[open%mostMoves] = rest, uint32(2*total+1)
		more := oneUnlessZero(rest)
		next[at], next[total%mostParts] = int32((total+1)&-more)-1, -1
		total, open = total+more, open+more&uint(part)
	}
	lv.owners, lv.bits, lv.next, c.count = lv.owners[:total], lv.bits[:total], lv.next[:total], open
}
