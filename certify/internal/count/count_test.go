package count

import (
	"errors"
	"testing"

	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

var (
	domino  = schema.Shape{Width: 2, Height: 1}
	tromino = schema.Shape{Width: 2, Height: 2, Rows: []string{"xx", "x."}}
)

func game(piece schema.Shape, width, height int, counted schema.Counted) schema.Game {
	return schema.Game{Piece: piece, Board: schema.Shape{Width: width, Height: height}, Orientation: schema.Free, Topology: schema.Plane, Counted: counted}
}

// On a narrow board, the wrong direction takes far more splits.
func TestRecountsStayWithinTheirSplitsAndMemory(t *testing.T) {
	for _, c := range []struct {
		game   schema.Game
		count  string
		splits int
	}{
		{game(domino, 8, 8, schema.Counted{Of: schema.Tilings}), "12988816", 1693},
		{game(domino, 14, 10, schema.Counted{Of: schema.All}), "371896948027828147337658385105186350333", 60557},
		{game(domino, 6, 12, schema.Counted{Of: schema.Maximal}), "37654221143314", 16794},
		{game(domino, 9, 5, schema.Counted{Of: schema.Maximal, Size: new(16)}), "17368", 9729},
		{game(tromino, 10, 6, schema.Counted{Of: schema.Smallest}), "264", 16295},
		{game(tromino, 7, 11, schema.Counted{Of: schema.Largest}), "212951464", 3861},
	} {
		got, err := Prove(t.Context(), c.game, work.Budget{Jobs: 1, Memory: 1 << 20})
		if err != nil {
			t.Fatalf("%+v: %v", c.game, err)
		}
		if proof, _ := got.Proof.(*schema.Recount); got.Claim.Count != c.count || proof.Splits > c.splits {
			t.Errorf("%+v: %s after %d splits, want %s after at most %d", c.game, got.Claim.Count, proof.Splits, c.count, c.splits)
		}
		if _, err := Prove(t.Context(), c.game, work.Budget{Jobs: 1, Memory: 1 << 12}); !errors.Is(err, work.ErrMemory) {
			t.Errorf("%+v: in 4 KiB, %v", c.game, err)
		}
	}
}

func TestRecurrencesAreShortAndStayWithinTheirCases(t *testing.T) {
	for _, c := range []struct {
		game         schema.Game
		order, cases int
	}{
		{game(domino, 1, 8, schema.Counted{Of: schema.Tilings, Repeat: schema.Across}), 16, 630},
		{game(domino, 5, 1, schema.Counted{Of: schema.Maximal, Repeat: schema.Down}), 93, 1040},
		{game(tromino, 1, 5, schema.Counted{Of: schema.All, Repeat: schema.Across}), 14, 266},
	} {
		got, err := Recurrence(t.Context(), c.game, nil, work.Budget{Jobs: 1, Memory: 1 << 20})
		if err != nil {
			t.Fatalf("%+v: %v", c.game, err)
		}
		if proof, _ := got.Proof.(*schema.Transfer); len(got.Claim.Sequence.Coefficients) != c.order || proof.Cases > c.cases {
			t.Errorf("%+v: order %d from %d cases, want %d from at most %d", c.game, len(got.Claim.Sequence.Coefficients), proof.Cases, c.order, c.cases)
		}
		if _, err := Recurrence(t.Context(), c.game, nil, work.Budget{Jobs: 1, Memory: 1 << 12}); !errors.Is(err, work.ErrMemory) {
			t.Errorf("%+v: in 4 KiB, %v", c.game, err)
		}
	}
}
