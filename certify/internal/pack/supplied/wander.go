package supplied

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/local"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/seq"
)

// Wander looks for a good packing by local search, for about so many microseconds. It may return nil.
//
// Each copy of a piece that can run out becomes a further item, and each of its placements one for each copy.
// The maximal packings of that arena are those of the supply, but for exactly.
func (b *Board) Wander(ctx context.Context, clumsy bool, effort, memory int64, random *rand.Rand) []int32 {
	free, items := b.Free.List(), int32(b.Items)
	var takes [][]int32
	var origins []int32
	for piece, own := range b.own {
		if b.Copies[piece] >= b.Free.Len()/b.sizes[piece] {
			takes, origins = append(takes, seq.Map(own, func(p int32) []int32 { return b.Takes[p] })...), append(origins, own...)
			continue
		}
		for range b.Copies[piece] {
			if n := int64(len(takes) + len(own)); n*n > min(memory/4, 500*effort) { // that is what its conflicts may cost
				return nil
			}
			for _, p := range own {
				takes, origins = append(takes, append(slices.Clip(b.Takes[p]), items)), append(origins, p)
			}
			free, items = append(free, items), items+1
		}
	}
	if n := int64(len(takes)); n*n > min(memory/4, 500*effort) {
		return nil
	}
	found := local.Symmetric(ctx, arena.New(int(items), arena.NewSet(int(items), free...), takes), nil, clumsy, effort, random)
	return b.Meet(seq.Map(found, func(p int32) int32 { return origins[p] }))
}
