package lean

// This file writes proofs by the rule family, which needs no data.

import (
	"fmt"
	"strings"

	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
)

// rectangles is the game of a family, as a Rectangles.
func (f *parsed) rectangles() string {
	return fmt.Sprintf("⟨%s, %s, %s, %s, %s, %t⟩", form(f.Piece.W), form(f.Piece.H), form(f.Board.W), form(f.Board.H),
		orientations[f.Orientation], len(f.Lies()) > 1)
}

func spot(s family.Spot) string {
	return fmt.Sprintf("⟨%s, %s, %t⟩", form(s.X), form(s.Y), s.Turned)
}

// firstWins turns a term that says that some first move wins into the claim. The
// tactic proves that the move is centerish.
func (f *parsed) firstWins(wins, tactic string) string {
	if f.Family.Centerish {
		return fmt.Sprintf("Rectangles.centerish_wins (%s) (by %s)", wins, tactic)
	}
	return fmt.Sprintf("Game.WinningMove.isN (%s)", wins)
}

func (f *parsed) family(proof *schema.FamilyProof) string {
	plan := mistake.Must(family.ParsePlan(proof))
	replies := list(plan.Replies, ",\n     ", func(one family.Case) string {
		return fmt.Sprintf("⟨%t, fun x y => %s, fun x y => %s⟩", one.Turned, conditions(one.When.Texts...), spot(one.Reply))
	})
	sound := func(value string, arguments ...string) string {
		return fmt.Sprintf("Family.sound_%s %s\n    %s\n    (by obligations)", value, f.rectangles(), strings.Join(arguments, "\n    "))
	}
	witness := list(plan.Witness, ", ", spot)
	switch {
	case f.Quantity == schema.Packing:
		return sound("p", witness, list(plan.Marks, ", ", func(s family.Spot) string { return fmt.Sprintf("⟨%s, %s⟩", form(s.X), form(s.Y)) }))
	case f.Quantity == schema.Clumsy:
		return sound("cp", witness, list(plan.Marks, ", ", spot))
	case plan.First == nil:
		return sound("P", replies)
	}
	return f.firstWins(sound("N", spot(*plan.First), replies), "obligations")
}
