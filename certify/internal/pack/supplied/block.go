package supplied

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// A Blocker makes the search of docs/format/search.md, by turns, so that a turn goes on where the last one stopped.
type Blocker struct {
	*Board
	conflicts, pieces    []arena.Set // by placement; by piece
	none, blockers, rest arena.Set   // the last two are scratch

	size   int // that the search at hand is to rule out
	cases  []*blockCase
	chosen []int32
	used   []int
	splits int
	steps  int64 // that this turn may still make
}

type blockCase struct {
	open, allowed arena.Set
	untried       []int32 // of its blockers
}

// NewBlocker returns nil if the board is too large for the rule, or for the memory.
func (b *Board) NewBlocker(memory int64) *Blocker {
	n := b.Len()
	if n > limit.SweepLength || int64(n)*int64(n)/8 > memory {
		return nil
	}
	setOf := func(placements []int32) arena.Set { return arena.NewSet(n, placements...) }
	covering := seq.Map(seq.Count(0, b.Items), b.Taking)
	conflicts := seq.Map(b.Takes, func(items []int32) arena.Set {
		met := setOf(nil)
		for _, item := range items {
			met.Add(covering[item]...)
		}
		return met
	})
	return &Blocker{Board: b, conflicts: conflicts, pieces: seq.Map(b.own, setOf), none: setOf(nil), blockers: setOf(nil), rest: setOf(nil), size: -1}
}

// Turn goes on for about so many steps of a nanosecond. It returns a maximal packing of at most a size, or the proof that there is none, or neither.
func (b *Blocker) Turn(ctx context.Context, size int, steps int64) ([]int32, *schema.Search) {
	if b.steps = steps; size != b.size {
		b.size, b.chosen, b.used, b.splits = size, []int32{}, b.Used(), 0
		start := b.at(0)
		clear(start.open)
		start.open.Add(seq.Filter(b.All(), func(p int32) bool { return b.IsLeft(p, b.used) })...)
		if copy(start.allowed, start.open); b.split(start) {
			return b.chosen, nil
		}
	}
	for b.steps > 0 && b.splits < limit.Recount && ctx.Err() == nil {
		at := b.cases[len(b.chosen)]
		switch {
		case len(at.untried) > 0:
			if b.split(b.choose(at)) {
				return slices.Clone(b.chosen), nil
			}
		case len(b.chosen) == 0:
			return nil, &schema.Search{Splits: b.splits}
		default:
			b.used[b.Owner[b.chosen[len(b.chosen)-1]]]--
			b.chosen = b.chosen[:len(b.chosen)-1]
		}
	}
	return nil, nil
}

func (b *Blocker) at(depth int) *blockCase {
	if depth == len(b.cases) {
		b.cases = append(b.cases, &blockCase{open: slices.Clone(b.none), allowed: slices.Clone(b.none)})
	}
	return b.cases[depth]
}

// runningOut returns the placements of a placement's piece if at most so many copies are left, and else none.
func (b *Blocker) runningOut(p int32, copies int) arena.Set {
	if piece := b.Owner[p]; b.Copies[piece]-b.used[piece] <= copies {
		return b.pieces[piece]
	}
	return b.none
}

// choose returns the case of the next blocker.
func (b *Blocker) choose(at *blockCase) *blockCase {
	p := at.untried[len(at.untried)-1]
	at.untried, b.chosen = at.untried[:len(at.untried)-1], append(b.chosen, p)
	next, conflicts, spent := b.at(len(b.chosen)), b.conflicts[p], b.runningOut(p, 1)
	for w, word := range at.open {
		next.open[w] = word &^ (conflicts[w] | spent[w])
		next.allowed[w] = at.allowed[w] & next.open[w]
	}
	at.allowed.Remove(p)
	b.used[b.Owner[p]]++
	b.steps -= int64(40 + 4*len(spent))
	return next
}

// split lists the blockers to try in a case, and reports whether its packing is one that is looked for.
func (b *Blocker) split(at *blockCase) bool {
	at.untried = at.untried[:0]
	t, owed := b.size-len(b.chosen), b.Owed(b.used)
	if blocked := first(at.open) < 0; owed > t || blocked || t == 0 {
		return blocked && owed == 0
	}
	b.splits++
	p := last(at.open)
	if t > 1 {
		p = b.hardest(at, t)
	}
	copy(b.blockers, at.allowed)
	copy(b.rest, at.open)
	for ; p >= 0; p = first(b.rest) { // the last placement must block all, and a few that lie apart mostly leave none
		meet, own, rest, some := b.conflicts[p][:len(b.blockers)], b.runningOut(p, t)[:len(b.blockers)], b.rest[:len(b.blockers)], uint64(0)
		for w, word := range b.blockers {
			both := meet[w] | own[w]
			b.blockers[w], rest[w], some = word&both, rest[w]&^both, some|word&both
		}
		if b.steps -= int64(len(rest)); some == 0 {
			return false
		} else if t > 1 {
			break
		}
	}
	at.untried = append(at.untried, b.blockers.List()...)
	slices.Reverse(at.untried)
	return false
}

// first returns the least member of a set, or -1.
func first(s arena.Set) int32 {
	for w, word := range s {
		if word != 0 {
			return int32(64*w + bits.TrailingZeros64(word))
		}
	}
	return -1
}

// last returns the greatest.
func last(s arena.Set) int32 {
	for w, word := range slices.Backward(s) {
		if word != 0 {
			return int32(64*w + bits.Len64(word) - 1)
		}
	}
	return -1
}

// hardest returns the first of the open placements that have the fewest allowed blockers.
func (b *Blocker) hardest(at *blockCase, t int) (hardest int32) {
	fewest := math.MaxInt
	for _, p := range at.open.List() {
		meet, own, n := b.conflicts[p][:len(at.allowed)], b.runningOut(p, t)[:len(at.allowed)], 0
		for w, word := range at.allowed {
			n += bits.OnesCount64(word & (meet[w] | own[w]))
		}
		if b.steps -= int64(len(meet)); n < fewest {
			hardest, fewest = p, n
		}
	}
	return hardest
}
