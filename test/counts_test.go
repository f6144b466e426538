package test

import (
	"math/big"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// The prover picks one direction for a recount, and a forger may pick the other.
func TestRecountGoesEitherWay(t *testing.T) {
	t.Parallel()
	for seed := range *seeds / 4 {
		random := rand.New(rand.NewPCG(seed, 1))
		g := randomtest.Game(random, schema.Count, 1+random.IntN(3))
		c := schema.Claim{Game: g, Quantity: schema.Count, Count: strconv.Itoa(newBruteForce(g).count(g.Counted))}
		for _, columns := range []bool{false, true} {
			certificate := &schema.Certificate{Claim: c, Proof: &schema.Recount{Columns: columns, Splits: limit.Recount}}
			if _, err := cramcert.Save(t.Context(), certificate, os.DevNull, verify.Options{Jobs: 1}); err != nil {
				t.Fatalf("seed %d: %s: %v", seed, verify.Statement(c), err)
			}
		}
	}
}

func randomStrip(random *rand.Rand) schema.Game {
	for {
		frame := schema.Shape{Width: randomtest.Pick(random, 1, 1, 2), Height: 1 + random.IntN(3)}
		g := schema.Game{
			Orientation: randomtest.Pick(random, question.Orientations...), Topology: randomtest.Pick(random, schema.Plane, schema.Plane, schema.Cylinder),
			Counted: schema.Counted{Of: randomtest.Pick(random, question.Kinds...), Repeat: randomtest.Pick(random, schema.Across, schema.Down)},
		}
		if g.Counted.Repeat == schema.Down {
			frame.Width, frame.Height = frame.Height, frame.Width
		}
		if g.Board = frame; random.IntN(3) == 0 {
			g.Board = grid.Without(frame, []grid.Cell{randomtest.Pick(random, grid.Cells(frame)...)})
		}
		var pieces []schema.Shape
		for count := 1 + random.IntN(2); len(pieces) < count; {
			if piece := randomtest.Piece(random); grid.Size(piece) <= float64(5-count) {
				pieces = append(pieces, piece)
			}
		}
		if g = question.WithPieces(g, pieces); certify.Validate(g, schema.Recurrence) == nil {
			return g
		}
	}
}

// member returns the strip of n blocks, as a game that can be counted.
func member(g schema.Game, n int) schema.Game {
	block, step := g.Board, grid.Cell{Y: g.Board.Height}
	if g.Counted.Repeat == schema.Across {
		step = grid.Cell{X: block.Width}
	}
	var cells []grid.Cell
	for i := range n {
		for _, c := range grid.Cells(block) {
			cells = append(cells, c.Plus(grid.Cell{X: i * step.X, Y: i * step.Y}))
		}
	}
	g.Board, g.Counted.Repeat = grid.Draw(block.Width+(n-1)*step.X, block.Height+(n-1)*step.Y, cells), ""
	return g
}

func terms(s schema.Sequence, count int) (all []*big.Int) {
	parse := func(text string) *big.Int {
		n, _ := new(big.Int).SetString(text, 10)
		return n
	}
	for _, text := range s.Start {
		all = append(all, parse(text))
	}
	for n := len(all); n < count; n++ {
		all = append(all, new(big.Int))
		for i, c := range s.Coefficients {
			all[n].Add(all[n], new(big.Int).Mul(parse(c), all[n-1-i]))
		}
	}
	return all
}

// TestRecurrencesAgainstCounts compares each recurrence with the brute force on short
// strips, and with a recount on one that is past its start. A changed one must be rejected.
func TestRecurrencesAgainstCounts(t *testing.T) {
	t.Parallel()
	options := certify.Options{Jobs: 1, Memory: 256 << 20}
	for seed := range *seeds / 8 {
		random := rand.New(rand.NewPCG(seed, 2))
		g := randomStrip(random)
		result, err := cramcert.Prove(t.Context(), g, schema.Recurrence, os.DevNull, options)
		if err != nil {
			t.Fatalf("seed %d: %s: %v", seed, verify.Question(g, schema.Recurrence), err)
		}
		s := result.Claim.Sequence
		far := len(s.Start) + 20
		a := terms(s, far+1)
		for n := 1; n*g.Board.Width*g.Board.Height <= 12; n++ {
			if short := member(g, n); a[n].Cmp(big.NewInt(int64(newBruteForce(short).count(short.Counted)))) != 0 {
				t.Fatalf("seed %d: proved that %s, and the brute force differs at n = %d", seed, result.Statement, n)
			}
		}
		long, err := cramcert.Prove(t.Context(), member(g, far), schema.Count, os.DevNull, options)
		if err != nil || long.Claim.Count != a[far].String() {
			t.Fatalf("seed %d: proved that %s, and that %s (%v)", seed, result.Statement, long.Statement, err)
		}
		s.Start[random.IntN(len(s.Start))] = "123456"
		if _, err := cramcert.Save(t.Context(), result.Certificate, os.DevNull, verify.Options{Jobs: 1}); err == nil {
			t.Fatalf("seed %d: accepted that %s", seed, verify.Statement(result.Certificate.Claim))
		}
	}
}
