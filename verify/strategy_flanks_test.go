package verify_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// lyingAndUpright returns a strip with some cells, and its image with x and y exchanged.
func lyingAndUpright(cells []cell, length, breadth int) []schema.Shape {
	exchanged := mapped(cells, func(c cell) cell { return cell{c.y, c.x} })
	return []schema.Shape{drawing(cells, length, breadth), drawing(exchanged, breadth, length)}
}

func TestFlanksGiveTheValueOfTheRegions(t *testing.T) {
	r, valued, others := rand.New(rand.NewPCG(3, 4)), 0, 0
	for range 40 {
		game, breadth := smallGame(r), 1+r.IntN(4)
		game.Topology = schema.Plane
		var boards []schema.Shape
		for range 4 { // whole but for a few holes, so that they share flanks
			var cells []cell
			length := 16 + r.IntN(20)
			for i := range length * breadth {
				if r.IntN(15) > 0 {
					cells = append(cells, cell{i % length, i / length})
				}
			}
			boards = append(boards, lyingAndUpright(cells, length, breadth)...)
		}
		got, want, _ := verify.StripValues(game, boards, func() int { return r.IntN(32) - 1 })
		for i := range got {
			switch {
			case got[i] < 0:
				others++
			case got[i] == want[i]:
				valued++
			default:
				t.Fatalf("with %v on %v, flanks give move %d the value %d, and its regions %d", game, boards, i, got[i], want[i])
			}
		}
	}
	if valued < 2000 || others < 2000 {
		t.Errorf("flanks gave a value to %d moves, and none to %d", valued, others)
	}
}

// Four cells in a row have nimber 2. If flanks missed the last cell of each line,
// the true lemmas on two cells would lend theirs to a false one that says 1.
func TestFlanksMissNoCellOfABroadStrip(t *testing.T) {
	game := schema.Game{Piece: schema.Shape{Width: 2, Height: 1}, Board: schema.Shape{Width: 4, Height: 1}, Orientation: schema.Free, Topology: schema.Plane}
	for _, breadth := range []int{64, 65} {
		y, proof := breadth-1, new(schema.Strategy)
		for _, row := range [][]cell{{{0, y}, {1, y}}, {{2, y}, {3, y}}, {{0, y}, {1, y}, {2, y}, {3, y}}} {
			middle := row[len(row)/2].x
			option := schema.Area{{X0: middle - 1, Y0: y, X1: middle, Y1: y}}
			proof.Lemmas = append(proof.Lemmas, schema.Lemma{Position: drawing(row, 4*breadth, breadth), Nimber: 1, Options: []schema.Area{option}})
		}
		var text strings.Builder
		if err := emit.Write(&text, &schema.Certificate{Claim: schema.Claim{Game: game, Quantity: schema.Nimber, Nimber: 1}, Proof: proof}); err != nil {
			t.Fatal(err)
		}
		_, err := verify.Check(t.Context(), strings.NewReader(text.String()), verify.Options{Jobs: 1}) // so that the lemmas share flanks
		if failure, ok := errors.AsType[*schema.Error](err); !ok || failure.Class != schema.ClassUnanswered {
			t.Errorf("with lines of %d cells, a false lemma gets %.200v", breadth, err)
		}
	}
}

func TestStepsOnStripsGrowAsTheirMovesDo(t *testing.T) {
	for breadth, piece := range map[int]schema.Shape{1: {Width: 2, Height: 1}, 2: {Width: 2, Height: 2, Rows: []string{"x.", "xx"}}, 3: {Width: 2, Height: 2}} {
		perMove := func(longest int) int {
			var boards []schema.Shape
			for n := 4 * breadth; n <= longest; n++ {
				boards = append(boards, schema.Shape{Width: n, Height: breadth}, schema.Shape{Width: breadth, Height: n})
			}
			game := schema.Game{Piece: piece, Board: piece, Orientation: schema.Free, Topology: schema.Plane}
			values, _, steps := verify.StripValues(game, boards, func() int { return 1 })
			if slices.Contains(values, -1) {
				t.Errorf("%v has a move whose flanks give no value", piece)
			}
			return steps / len(values)
		}
		if short, long := perMove(24), perMove(64); 10*long > 11*short {
			t.Errorf("a move of %v takes %d steps on strips up to 24, and %d up to 64", piece, short, long)
		}
	}
}
