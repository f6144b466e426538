package verify_test

import (
	"testing"

	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// cmd/checkpage/inspect compares the members of real certificates with those of the player.
func TestAMemberHasSidesThatCanBeDrawn(t *testing.T) {
	for board, drawn := range map[string]bool{"n x 9": true, "n x 0": false, "n x 999999999999999999(n + 8)": false} {
		claim := schema.Claim{Quantity: schema.Outcome, Family: &schema.Family{For: []string{"n"}, Piece: "2 x 2", Board: board}}
		m, err := verify.MemberOf(t.Context(), &schema.Certificate{Claim: claim, Proof: &schema.FamilyProof{Example: map[string]int{"n": 1}}})
		if drawn != (err == nil) || drawn && (m.Game.Board.Width != m.Values["n"] || m.Values["n"] < 2) {
			t.Errorf("the board %s gives %+v and %v", board, m, err)
		}
	}
}
