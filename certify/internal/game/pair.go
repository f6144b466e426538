package game

import (
	"math/bits"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

// A pair is a set of cells in the broad space.
type pair struct{ low, high uint64 }

func pairOf(words []uint64) pair { return pair{words[0], words[1]} }

func cellAt(cell uint) pair {
	return pair{uint64(^cell>>6&1) << (cell & 63), uint64(cell>>6&1) << (cell & 63)}
}

func (p pair) and(q pair) pair     { return pair{p.low & q.low, p.high & q.high} }
func (p pair) or(q pair) pair      { return pair{p.low | q.low, p.high | q.high} }
func (p pair) without(q pair) pair { return pair{p.low &^ q.low, p.high &^ q.high} }
func (p pair) some() bool          { return p.low|p.high != 0 }
func (p pair) count() int          { return bits.OnesCount64(p.low) + bits.OnesCount64(p.high) }

// These four return the cells that have one of p on that side.

func (p pair) left() pair  { return pair{p.low << 1, p.high << 1} }
func (p pair) right() pair { return pair{p.low >> 1, p.high >> 1} }

func (p pair) above(stride uint) pair {
	return pair{p.low << (stride & 63), p.high<<(stride&63) | p.low>>(-stride&63)}
}

func (p pair) below(stride uint) pair {
	return pair{p.low>>(stride&63) | p.high<<(-stride&63), p.high >> (stride & 63)}
}

// first returns the lowest cell.
func (p pair) first() pair {
	if p.low != 0 {
		return pair{p.low & -p.low, 0}
	}
	return pair{0, p.high & -p.high}
}

// runningRight adds the cells of a larger set that lie in one run with those of p, on their right.
// The carry of an addition runs along a row.
func (p pair) runningRight(in pair) pair {
	return p.or(pair{(p.low + in.low) ^ in.low, (p.high + in.high) ^ in.high}).and(in)
}

// folded returns a word that tells nearly all regions apart, but for translations.
func (p pair) folded() uint64 {
	if p.low == 0 {
		p = pair{p.high, 0}
	}
	zeros := uint(bits.TrailingZeros64(p.low)) & 63
	return (p.low>>zeros | p.high<<1<<(63-zeros)) + p.high>>zeros*kernel.Scramble
}
