package window

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/cramcert/cramcert/internal/arena"
)

const setSize = 256

// A set is some members of a window.
type set [setSize / 64]uint64

func (s *set) add(m int) { s[m>>6] |= 1 << (m & 63) }

func (s *set) has(m int) bool { return s[m>>6]>>(m&63)&1 != 0 }

func (s *set) and(t *set) set { return set{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]} }
func (s *set) or(t *set) set  { return set{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]} }
func (s *set) without(t *set) set {
	return set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]}
}

// pop removes and returns the first member, or -1.
func (s *set) pop() int {
	for i, word := range s {
		if word != 0 {
			s[i] &= word - 1
			return 64*i + bits.TrailingZeros64(word)
		}
	}
	return -1
}

func (s *set) appendTo(key []byte) []byte {
	for _, word := range s {
		key = binary.AppendUvarint(key, word)
	}
	return key
}

// A problem is the members that may be used, and the targets left to block.
type problem struct{ members, targets set }

// key is a hash that stands for a problem. A collision could spoil a proof, which
// the verifier would then reject.
func (p *problem) key() (h uint64) {
	for i := range p.members {
		h = arena.Mix(arena.Mix(h, p.members[i]), p.targets[i])
	}
	return h
}

// A class is what windows that are translates of each other have in common.
type class struct {
	clumsy       bool
	neighbors    []set
	sizes        []int32
	all, targets set
	known        map[uint64]int32 // by the keys of problems
	allowance    int              // states that the search may still visit
	cost         int              // the states that the whole window took, or failed within
	number       int              // of the whole window; 0 while that is not known
	meter        *meter
}

// stateBytes is the memory of a remembered problem.
const stateBytes = 40

// whole returns the number of the whole window, or false if the search for it
// takes more than so many states.
func (c *class) whole(states int) (int, bool) {
	if c.number == 0 && c.cost < states {
		c.allowance, c.known = states, map[uint64]int32{}
		number := c.search(problem{c.all, c.targets})
		c.cost = states - max(c.allowance, 0)
		if c.allowance >= 0 {
			c.number = number
		}
		c.forget()
	}
	return c.number, c.number > 0
}

func (c *class) forget() {
	c.meter.states -= int64(len(c.known))
	c.known = nil
}

func (c *class) solve(p problem) int {
	if c.known == nil {
		c.known = map[uint64]int32{}
	}
	c.allowance = math.MaxInt
	return c.search(p)
}

// search returns the number of a problem, or nonsense once the allowance is spent.
func (c *class) search(p problem) int {
	if c.clumsy {
		var useful set
		for targets := p.targets; targets != (set{}); {
			useful = useful.or(&c.neighbors[targets.pop()])
		}
		p.members = p.members.and(&useful)
	}
	if p == (problem{}) {
		return 0
	}
	c.meter.effort += 100
	key := p.key()
	if number, ok := c.known[key]; ok {
		return int(number)
	}
	c.allowance--
	if c.allowance < 0 {
		return 0
	}
	var number int
	if c.clumsy {
		number = c.least(p)
	} else {
		number = c.most(p.members)
	}
	c.known[key] = int32(number)
	c.meter.states++
	c.meter.effort += 200
	return number
}

// least tries each way to block the first target.
func (c *class) least(p problem) int {
	targets, best := p.targets, Infinite
	for blockers := c.neighbors[targets.pop()].and(&p.members); blockers != (set{}); {
		m := blockers.pop()
		if size := int(c.sizes[m]); size < best {
			best = min(best, size+c.search(problem{p.members.without(&c.neighbors[m]), p.targets.without(&c.neighbors[m])}))
		}
	}
	return best
}

// most tries with the first member and without it.
func (c *class) most(members set) int {
	m := members.pop()
	rest := members.without(&c.neighbors[m])
	with := int(c.sizes[m]) + c.search(problem{members: rest})
	if rest == members {
		return with
	}
	return max(with, c.search(problem{members: members}))
}
