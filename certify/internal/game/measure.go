package game

import (
	"context"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Effort is what it takes to prove the nimber of a game, in figures that are the same
// on every machine.
type Effort struct {
	Positions, Moves int // listed, in the search and in the second pass
	Lemmas           int
}

// Measure proves the nimber of a game, with one job and a given order. If it is not below a bound, Measure only finds that out.
func Measure(ctx context.Context, g schema.Game, below int, order *Order) (Effort, error) {
	e := newEngine(grid.NewLayout(g), work.Budget{Jobs: 1, Memory: 1 << 30})
	e.order = order
	nimber, solved := e.solve(ctx, below)
	if !solved {
		return Effort{}, ctx.Err()
	}
	var blocks []schema.Block
	var err error
	if nimber < below {
		blocks, err = e.extract(ctx, func(s *scribe) { s.root(question.Number(nimber).Of(g, schema.Nimber)) })
	}
	effort := Effort{Positions: int(e.expanded.Load()), Moves: int(e.played.Load())}
	for _, block := range blocks {
		for range block.Lines() {
			effort.Lemmas++
		}
	}
	return effort, err
}
