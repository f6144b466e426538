package supplied

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
)

// Anneal looks for a maximal packing of at most a size, for about so many steps of a nanosecond. It may return nil.
// Again and again it takes a piece away and draws another, the likelier the fewer placements that one leaves open.
func (b *Blocker) Anneal(ctx context.Context, size int, steps int64, random *rand.Rand) []int32 {
	var chosen []int32
	open := slices.Clone(b.none)
	heat := 0.5 + 1.5*random.Float64() // in placements; pentominoes on 8x8 need less than 3
	for steps > 0 && size > 0 && ctx.Err() == nil {
		if len(chosen) == size {
			i := random.IntN(size)
			chosen = slices.Delete(chosen, i, i+1)
		}
		used := b.Used(chosen...)
		b.opened(open, chosen, used)
		best, least, blocks := int32(-1), math.Inf(1), false
		for _, p := range open.List() {
			meet, spent, left := b.conflicts[p][:len(open)], b.none, 0
			if piece := b.Owner[p]; used[piece]+1 == b.Copies[piece] {
				spent = b.pieces[piece]
			}
			for w, word := range open {
				left += bits.OnesCount64(word &^ (meet[w] | spent[w]))
			}
			steps -= int64(10 + len(open))
			if float64(left) < least+8*heat { // or else it is hardly ever drawn
				if cost := float64(left) + heat*math.Log(random.ExpFloat64()); cost < least || left == 0 {
					best, least, blocks = p, cost, left == 0
				}
			}
			if blocks {
				break
			}
		}
		if steps -= int64(len(open) * (len(chosen) + len(used))); best >= 0 {
			chosen = append(chosen, best)
		}
		if best < 0 || blocks {
			if b.Owed(b.Used(chosen...)) == 0 {
				return chosen
			}
			chosen = chosen[:0]
		}
	}
	return nil
}

// opened makes a set the placements that are open beside some that are chosen.
func (b *Blocker) opened(open arena.Set, chosen []int32, used []int) {
	clear(open)
	for piece, own := range b.pieces {
		if used[piece] < b.Copies[piece] {
			open.AddAll(own)
		}
	}
	for _, p := range chosen {
		for w, word := range b.conflicts[p] {
			open[w] &^= word
		}
	}
}
