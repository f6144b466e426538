package audit

import (
	"testing"

	"github.com/cramcert/cramcert/schema"
)

func TestUnproved(t *testing.T) {
	game := schema.Game{Piece: schema.Shape{Width: 2, Height: 1}, Board: schema.Shape{Width: 9, Height: 9}, Orientation: schema.Free, Topology: schema.Plane}
	got := Claim{Stated: schema.Claim{Game: game, Quantity: schema.Nimber}}.Unproved("the time limit was reached").String()
	if want := "UNDECIDED the nimber of Cram with piece 2x1 (free) on board 9x9: the time limit was reached"; got != want {
		t.Errorf("got %s", got)
	}
}
