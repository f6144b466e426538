package lean

// This file writes a proof by the rule symmetry, which needs no data.

import (
	"fmt"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// A way is how a piece can lie: its least frame, and its boxes as a list in Lean.
type way struct {
	family.Size
	boxes string
}

// ways lists those of the piece, with the index of the first move's.
func (f *parsed) ways(proof *schema.Symmetry) (ways []way, first int) {
	if !f.IsDrawn() {
		for _, turned := range f.Lies() {
			size := f.Lying(turned)
			ways = append(ways, way{size, fmt.Sprintf("[⟨0, 0, %s, %s⟩]", form(size.W), form(size.H))})
		}
		return ways, bit(proof.First == schema.Turned)
	}
	orientations := grid.Orientations(f.Game.Piece, f.Orientation)
	for _, cells := range orientations {
		width, height := grid.Extent(cells)
		ways = append(ways, way{family.Size{W: expr.Constant(width), H: expr.Constant(height)}, list(grid.Area(cells), ", ", func(r schema.Rect) string {
			return fmt.Sprintf("⟨%d, %d, %d, %d⟩", r.X0, r.Y0, r.X1-r.X0+1, r.Y1-r.Y0+1)
		})})
	}
	return ways, grid.OrientationOf(orientations, family.Symmetry{Symmetry: *proof}.Opening(f.Game.Piece))
}

func (f *parsed) symmetry(proof *schema.Symmetry) string {
	ways, index := f.ways(proof)
	listed, draws := "Mirroring.rectangles "+f.rectangles()+" (by obligations)", "Mirroring.draws_rectangle"
	if f.IsDrawn() {
		listed, draws = "Mirroring.drawn"+decided, "(Mirroring.draws"+decided+")"
	}
	plan := fmt.Sprintf("⟨%s, %s, .%s, .%s, .%s,\n    %s⟩\n    %s (%s)", f.piece(), orientations[f.Orientation], f.Topology, proof.Across, proof.Down,
		list(ways, ",\n     ", func(w way) string { return w.boxes }), sides(f.Board), listed)
	if proof.First == "" {
		return "Mirroring.sound_P " + plan + " (by images)"
	}
	first := ways[index]
	wins := fmt.Sprintf("Mirroring.sound_N %s\n    %d %s ⟨%s, %s⟩ ⟨rfl, nofun⟩ (by images)", plan, index, first.boxes,
		form(f.Board.W.Minus(first.W).Div(2)), form(f.Board.H.Minus(first.H).Div(2)))
	if f.Family.Centerish {
		return fmt.Sprintf("Mirroring.centerish_wins %s (%s)\n    %s (by omega)", sides(first.Size), wins, draws)
	}
	return "Game.WinningMove.isN (" + wins + ")"
}
