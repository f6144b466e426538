package verify_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

func TestChainsChangeNoRegion(t *testing.T) {
	random, spared := rand.New(rand.NewPCG(1, 2)), 0
	pieces := []schema.Shape{{Width: 2, Height: 1}, {Width: 3, Height: 1}, {Width: 2, Height: 2}, {Width: 2, Height: 2, Rows: []string{"xx", "x."}}}
	for range 100 {
		board := schema.Shape{Width: 1 + random.IntN(4), Height: 100 + random.IntN(100)}
		if random.IntN(2) == 0 {
			board.Width, board.Height = board.Height, board.Width
		}
		for range board.Height {
			row := make([]byte, board.Width)
			for x := range row {
				row[x] = ".x"[min(1, random.IntN(20))]
			}
			board.Rows = append(board.Rows, string(row))
		}
		game := schema.Game{Piece: pieces[random.IntN(len(pieces))], Board: board, Orientation: schema.Free, Topology: schema.Plane}
		if random.IntN(20) == 0 {
			game.Topology = schema.Cylinder
		}
		moves := [][2]int{{0, 0}, {random.Int(), 0}, {random.Int(), random.Int()}, {random.Int(), random.Int()}}
		want, _ := verify.RegionsAfter(game, moves, false)
		got, count := verify.RegionsAfter(game, moves, true)
		if spared += count; !reflect.DeepEqual(got, want) {
			t.Fatalf("chains change the regions of %v after %v", game, moves)
		}
	}
	if spared < 10000 {
		t.Errorf("chains stood for only %d placements", spared)
	}
}
