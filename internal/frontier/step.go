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
	index []uint32
}

// At returns the case with some number.
func (c *Cases) At(i int) arena.Set { return c.keys[i*c.Words:][:c.Words] }

// Number returns that of a case, which is added if it is new. The room for cases starts at 8, and doubles.
func (c *Cases) Number(closed arena.Set) int {
	if 2*c.Len == len(c.index) {
		c.grow()
	}
	hash, low := uint32(closed.Hash()), uint32(len(c.index)-1)
	at := hash & low
	for ; c.index[at] != 0; at = (at + 1) & low {
		if number := c.index[at] ^ hash&^low; number <= low && slices.Equal(c.At(int(number-1)), closed) {
			return int(number - 1)
		}
	}
	copy(c.At(c.Len), closed)
	c.Len++
	c.index[at] = hash&^low | uint32(c.Len)
	return c.Len - 1
}

// forget keeps only how many cases there are.
func (c *Cases) forget() { c.keys, c.index = nil, nil }

func (c *Cases) grow() {
	room := max(8, 2*c.Len)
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
