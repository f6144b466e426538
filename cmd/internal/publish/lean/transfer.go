package lean

// This file writes a recurrence, and its proof. Lean finds its own matrix, so that takes nothing from the certificate's.

import (
	"fmt"
	"strings"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

var repeats = map[schema.Direction]string{schema.Across: "repeatAcross", schema.Down: "repeatDown"}

func recurrenceStatement(c schema.Claim) string {
	strip := fmt.Sprintf("%s (%s) n", repeats[c.Counted.Repeat], shape(c.Board))
	return fmt.Sprintf(" :\n    let game (n : Nat) : Game := %s\n    HasRecurrence (fun n => count %s) [%s] [%s]",
		game(fields(c.Game, seq.Join(c.AllPieces(), ", ", shape), strip)), strings.Replace(kinds[c.Counted.Of], "game", "(game n)", 1),
		strings.Join(c.Sequence.Start, ", "), strings.Join(c.Sequence.Coefficients, ", "))
}

func transfer(c schema.Claim) string {
	block := game(fields(c.Game, seq.Join(c.AllPieces(), ", ", shape), shape(c.Board)))
	return fmt.Sprintf("Strips.sound ⟨%s, %t⟩ .%s (by native_decide)", block, c.Counted.Repeat == schema.Down, c.Counted.Of)
}
