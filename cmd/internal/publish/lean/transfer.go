package lean

// This file writes a recurrence, and its proof. Lean finds its own period and recurrence, so that takes nothing from the certificate's.

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

var directions = map[schema.Direction]string{schema.Across: "Across", schema.Down: "Down"}

// strip is the board of n blocks, with its head and its tail.
func strip(c schema.Claim) string {
	direction := directions[c.Counted.Repeat]
	board := fmt.Sprintf("repeat%s (%s) n", direction, shape(c.Board))
	if tail := c.Counted.Tail; tail != nil {
		board = fmt.Sprintf("join%s (%s) (%s)", direction, board, shape(*tail))
	}
	if head := c.Counted.Head; head != nil {
		board = fmt.Sprintf("join%s (%s) (%s)", direction, shape(*head), board)
	}
	return board
}

func recurrenceStatement(c schema.Claim) string {
	let, count := countOf(c, "(game n)", "(game 0).pieces")
	return fmt.Sprintf(" :\n    let game (n : Nat) : Game := %s\n    %sHasRecurrence (fun n => %s) [%s] [%s]",
		game(fields(c.Game, seq.Join(c.AllPieces(), ", ", shape), strip(c))), let, count,
		strings.Join(c.Sequence.Start, ", "), strings.Join(c.Sequence.Coefficients, ", "))
}

func transfer(c schema.Claim) string {
	pieces, size := seq.Join(c.AllPieces(), ", ", shape), optional(c.Counted.Size, strconv.Itoa)
	lane := fmt.Sprintf("⟨%s, %t, %s, %s⟩", game(fields(c.Game, pieces, shape(c.Board))), c.Counted.Repeat == schema.Down,
		optional(c.Counted.Head, shape), optional(c.Counted.Tail, shape))
	group := "none"
	if c.Counted.UpTo != "" {
		group = "some ." + string(c.Counted.UpTo)
	} else if c.Supply == nil {
		return fmt.Sprintf("Strips.sound_plain %s (%s) %s (by native_decide)", lane, counted[c.Counted.Of], size)
	}
	return fmt.Sprintf("Strips.sound ⟨%s, %s, .%s, %s, %s⟩ (by native_decide)", lane, supplyOf(c, "["+pieces+"]"), c.Counted.Of, size, group)
}
