package lean

// This file writes a proof by the rule polynomial.

import (
	"fmt"
	"math/big"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

func (d *draft) polynomial(name string, f *parsed, proof *schema.Polynomial) string {
	g := f.Game
	if g.Pieces == nil {
		g.Piece, _ = f.FixedPiece()
	}
	reach, data := grid.Reach(grid.Allowed(g)), f.classes(proof.Classes)
	data.numbers(reach.X, reach.Y, len(proof.Recounts))
	for _, r := range proof.Recounts {
		count, _ := new(big.Int).SetString(r.Count, 10) // it was verified
		g.Board = r.Board
		data.numbers(r.Board.Width, r.Board.Height)
		data.long(count)
		data.later(recounted(g, r.Recount.Columns))
	}
	return fmt.Sprintf("Interpolation.sound %s %d %d\n    %s %s\n    %s\n    %s (by native_decide) %s rfl%s",
		game(fields(g, f.piece(), "rectangle 0 0")), *g.Counted.Size, len(f.Family.For), f.data(form(f.Board.W)), f.data(form(f.Board.H)),
		f.claimData(), d.include(name, "recounts", data), f.values(), f.hypotheses())
}
