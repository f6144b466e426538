// Package frontier goes through the packings of a board one cell at a time. All that the choices so
// far leave to later ones is a case: the set of the items that they have closed. An item is a cell or a
// placement, as the rule in docs/format.md has it. Recounts, transfers, strips, stacks and fillings differ only
// in their steps, and in what they add up along the choices.
package frontier

import (
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
)

// A Step decides one cell. All its sets have as much room.
type Step struct {
	Choices []Choice
	// Settle, unless nil, may close more items of a new case, and reports whether the case is kept.
	Settle func(closed arena.Set) bool
}

// A Choice is one placement, or none.
type Choice struct {
	Needs, Closes arena.Set // the first must be open
	Placement     int32     // or -1
	Weight        int32
}

// Split puts each case that follows from one into next, and visits it with the number of its choice.
func (s *Step) Split(closed, next arena.Set, visit func(choice int)) {
	for i := range s.Choices {
		if c := &s.Choices[i]; !closed.Meets(c.Needs) {
			for w, word := range closed {
				next[w] = word | c.Closes[w]
			}
			if s.Settle == nil || s.Settle(next) {
				visit(i)
			}
		}
	}
}

// Cases numbers cases in the order of their arrival.
type Cases struct {
	Words, Len int // in each case; of the list

	keys []uint64
	// By the low bits of a hash: 0, or there a case's number plus 1. The high bits are those of its hash, which spares most comparisons.
	index   []uint32
	touched uint32 // keeps the compiler from dropping a load
}

// At returns the case with some number.
func (c *Cases) At(i int) arena.Set { return c.keys[i*c.Words:][:c.Words] }

// Keys returns some cases from one on, end to end.
func (c *Cases) Keys(first, count int) []uint64 { return c.keys[first*c.Words:][:count*c.Words] }

// Bytes is the memory that the cases take.
func (c *Cases) Bytes() int { return 8*len(c.keys) + 4*len(c.index) }

// Number returns that of a case, which is added if it is new. The room for cases starts at 8, and doubles.
func (c *Cases) Number(closed arena.Set) int {
	if 2*c.Len == len(c.index) {
		c.grow()
	}
	return c.number(closed, uint32(closed.Hash()))
}

func (c *Cases) number(closed arena.Set, hash uint32) int {
	low := uint32(len(c.index) - 1)
	at := hash & low
	for ; c.index[at] != 0; at = (at + 1) & low {
		if number := c.index[at] ^ hash&^low; number <= low && slices.Equal(c.At(int(number-1)), closed) {
			return int(number - 1)
		}
	}
	for w, word := range closed {
		c.keys[c.Len*c.Words+w] = word
	}
	c.Len++
	c.index[at] = hash&^low | uint32(c.Len)
	return c.Len - 1
}

// Batch is the most links that NumberAll takes.
const Batch = 128

// NumberAll has some links lead to the first cases of a list, and returns the rest of it. Touching
// their places first lets the processor wait for all of that memory at once.
func (c *Cases) NumberAll(keys []uint64, links []Link) []uint64 {
	for 2*(c.Len+len(links)) >= len(c.index) {
		c.grow()
	}
	var hashes [Batch]uint32
	low, touched := uint32(len(c.index)-1), uint32(0)
	for i := range links {
		hashes[i] = uint32(arena.Set(keys[i*c.Words:][:c.Words]).Hash())
	}
	for _, hash := range hashes[:len(links)] {
		touched += c.index[hash&low]
	}
	for i := 0; i < len(links) && c.Words > 0; i++ {
		touched += uint32(c.keys[int(c.index[hashes[i]&low]&low)*c.Words])
	}
	c.touched = touched
	for i := range links {
		links[i].To = int32(c.number(keys[i*c.Words:][:c.Words], hashes[i]))
	}
	return keys[len(links)*c.Words:]
}

// forget keeps only how many cases there are.
func (c *Cases) forget() { c.keys, c.index = nil, nil }

func (c *Cases) grow() {
	room := max(8, len(c.index))
	keys := make([]uint64, room*c.Words)
	copy(keys, c.keys)
	c.keys, c.index = keys, make([]uint32, 2*room)
	for i, low := 0, uint32(2*room-1); i < c.Len; i++ {
		hash := uint32(c.At(i).Hash())
		at := hash & low
		for c.index[at] != 0 {
			at = (at + 1) & low
		}
		c.index[at] = hash&^low | uint32(i+1)
	}
}
