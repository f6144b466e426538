package pack

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// ErrUneven is the cause of giving up on parity where cp < p.
var ErrUneven = errors.New("games on this board differ in length, so parity does not decide it")

// Parity proves that all maximal packings have the same size. Where they do
// not, it returns a *work.UndecidedError with the cause ErrUneven, mostly at
// once. The options' bounds and witness are not used.
func Parity(ctx context.Context, game schema.Game, options Options) (_ *schema.Parity, err error) {
	defer mistake.Catch(&err)
	options.AtLeast, options.AtMost, options.Witness = nil, nil, nil
	options.Using, options.Checkpoint = nil, "" // they are those of the game
	mistake.Check(options.settle())
	layout := mistake.Must(list(ctx, game, options.Memory))
	moves, even := sampleLength(ctx, layout.Arena)
	if !even {
		return nil, &work.UndecidedError{Cause: ErrUneven}
	}
	side := func(quantity schema.Quantity, atLeast, atMost *int) schema.BoundProof {
		options.AtLeast, options.AtMost = atLeast, atMost
		certificate, err := Prove(ctx, game, quantity, options)
		if _, refuted := errors.AsType[*FalseError](err); refuted {
			err = &work.UndecidedError{Cause: ErrUneven}
		}
		mistake.Check(err)
		bounds, _ := certificate.Proof.(*schema.Bounds) // Prove gives no other proof
		return bounds.Bound
	}
	parity := &schema.Parity{Moves: moves, Packing: side(schema.Packing, nil, &moves), Clumsy: side(schema.Clumsy, &moves, nil)}
	if proofBytes(parity.Packing)+proofBytes(parity.Clumsy) > maxDocument {
		return nil, &work.UndecidedError{Cause: ErrTooLarge}
	}
	return parity, nil
}

// sampleLength plays a few games, and reports whether all had the same length.
func sampleLength(ctx context.Context, a *arena.Arena) (moves int, even bool) {
	const games = 32
	order := a.All()
	moves = len(greedy(a, order))
	slices.Reverse(order)
	random := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < games && ctx.Err() == nil; i++ {
		if len(greedy(a, order)) != moves {
			return 0, false
		}
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	}
	return moves, true
}
