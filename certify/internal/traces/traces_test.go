package traces

import (
	"bytes"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

var (
	tromino = schema.Shape{Width: 2, Height: 2, Rows: []string{"xx", "x."}}
	tee     = schema.Shape{Width: 3, Height: 2, Rows: []string{"xxx", ".x."}}
	zigzag  = schema.Shape{Width: 3, Height: 3, Rows: []string{"xx.", ".x.", ".xx"}}
)

func problemOf(piece schema.Shape, clumsy bool) Problem {
	return Problem{grid.Orientations(piece, schema.Free), clumsy}
}

func mustVerify(t *testing.T, claim schema.Claim, proof schema.Proof) {
	t.Helper()
	var text bytes.Buffer
	err := emit.Write(&text, &schema.Certificate{Claim: claim, Proof: proof})
	if err == nil {
		_, err = verify.Check(t.Context(), &text, verify.Options{Jobs: 1})
	}
	if err != nil {
		t.Errorf("%s%v", emit.Claim(claim), err)
	}
}

func TestGapsBeatTheSameWindowWithoutThem(t *testing.T) {
	bar := schema.Shape{Width: 3, Height: 1}
	for box, want := range map[grid.Cell]*big.Rat{{}: big.NewRat(2, 11), {X: 2, Y: 3}: big.NewRat(8, 43)} {
		bound, _, err := problemOf(bar, true).Weigh(t.Context(), Trial{Cells: schema.Shape{Width: 1, Height: 4}, Long: schema.Across, Gaps: box, Links: 1e5})
		if err != nil || Rate(bound).Cmp(want) != 0 {
			t.Fatalf("with the box %v: %v, want %v", box, err, want)
		}
		g := question.WithDefaults(schema.Game{Piece: bar, Counted: schema.Counted{Of: schema.OfClumsy}})
		mustVerify(t, question.Value{Density: schema.Fractions{AtLeast: want}}.Of(g, schema.Density), &schema.DensityProof{Bound: bound})
	}
}

// bounded verifies what bands give on a board, and returns that.
func bounded(t *testing.T, g schema.Game, clumsy bool, thickness, passes int) int {
	t.Helper()
	b, err := NewBands(t.Context(), grid.NewLayout(g), clumsy, thickness, 1e6)
	if err != nil {
		t.Fatal(err)
	}
	b.Improve(t.Context(), 50*float64(thickness), passes)
	proof, cost := b.Bound(t.Context(), 10000)
	least := int(math.Ceil(cost - 1e-9))
	claim := question.Between(&least, nil).Of(g, schema.Clumsy)
	if !clumsy {
		claim = question.Between(nil, new(-least)).Of(g, schema.Packing)
	}
	mustVerify(t, claim, &schema.Bounds{Bound: proof})
	return least
}

func TestBandsSettleASquareWithinTheirPasses(t *testing.T) {
	g := question.WithDefaults(schema.Game{Piece: tromino, Board: schema.Shape{Width: 12, Height: 12}})
	if got := bounded(t, g, true, 4, 40); got != 25 {
		t.Errorf("cp >= %d, want 25", got)
	}
}

func TestBandsOfRandomBoardsVerify(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for tried := 0; tried < 60; {
		g := randomtest.Game(random, schema.Packing, 1+random.IntN(2))
		if g.Topology = schema.Plane; !grid.NoPlacement(g) {
			bounded(t, g, random.IntN(2) == 0, 1+random.IntN(min(3, g.Board.Width, g.Board.Height)), 5)
			tried++
		}
	}
}

// verifyLemma verifies the fact of a lemma as a formula, on the boards where its division is plain.
func verifyLemma(t *testing.T, g schema.Game, clumsy bool, l schema.BoardLemma) {
	t.Helper()
	f := stretch.BoardFacts(l, clumsy)[0]
	claim := schema.Claim{Game: g, Quantity: schema.Packing, Family: &schema.Family{
		For: []string{"a", "b"}, Where: []string{"a >= 0", "b >= 0"}, Rows: make([]schema.Row, 1),
	}}
	claim.Piece = grid.Draw(g.Piece.Width+1, g.Piece.Height, grid.Cells(g.Piece)) // a family's piece is a drawing
	sum := fmt.Sprintf("((%d) + %[5]d*((%[2]d)*a + (%d)*b + (%d)*%d*a*b))", f.Sum[0][0], f.Sum[1][0], f.Sum[0][1], f.Sum[1][1], f.Divisor)
	claim.Family.Board = fmt.Sprintf("(%d + %da) x (%d + %db)", f.Width.Base, f.Width.Step*f.Divisor, f.Height.Base, f.Height.Step*f.Divisor)
	if claim.Family.Rows[0].AtMost = fmt.Sprint(sum, "/", f.Divisor); clumsy {
		claim.Quantity, claim.Family.Rows[0] = schema.Clumsy, schema.Row{AtLeast: claim.Family.Rows[0].AtMost}
	}
	every := schema.Period{Period: 1}
	mustVerify(t, claim, &schema.Stretch{Example: map[string]int{"a": 0, "b": 0}, Classes: map[string]schema.Period{"a": every, "b": every}, Boards: []schema.BoardLemma{l}})
}

func TestEdgesGiveTheTermInN(t *testing.T) {
	for _, c := range []struct {
		piece             schema.Shape
		clumsy            bool
		window, rim       int
		quadratic, linear string
	}{
		{tromino, true, 4, 5, "2/11", "-2/11"}, {tee, true, 5, 5, "1/9", "0"}, {zigzag, false, 1, 3, "1/5", "-1/5"},
	} {
		p := problemOf(c.piece, c.clumsy)
		bound, _, _ := p.Weigh(t.Context(), Trial{Cells: schema.Shape{Width: c.window, Height: c.window}, Links: 1e6})
		l, err := p.Stretched(t.Context(), bound, grid.Gluing{}, c.rim, 1e6)
		if err != nil {
			t.Fatal(err)
		}
		f := stretch.BoardFacts(l, c.clumsy)[0]
		over := func(n int) string { return big.NewRat(int64(n), int64(f.Divisor)).RatString() }
		if quadratic, linear := over(f.Sum[1][1]), over(f.Sum[0][1]+f.Sum[1][0]-2*f.Width.Base*f.Sum[1][1]); quadratic != c.quadratic || linear != c.linear {
			t.Errorf("%+v: got %s n^2 + %s n", c, quadratic, linear)
		}
	}
}

func TestLemmasOfRandomPiecesVerify(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for tried := 0; tried < 16; {
		g := schema.Game{Piece: randomtest.Piece(random), Orientation: randomtest.Pick(random, question.Orientations...)}
		if g.Topology = randomtest.Pick(random, schema.Plane, schema.Plane, schema.Cylinder, schema.Torus); grid.Size(g.Piece) > 4 || max(g.Piece.Width, g.Piece.Height) > 3 {
			continue
		}
		tried++
		p, trial := Problem{grid.Allowed(g), random.IntN(3) > 0}, Trial{Cells: schema.Shape{Width: 3, Height: 3}, Links: 1e6}
		if g.Topology == schema.Plane && random.IntN(2) == 0 {
			trial.Cells.Width, trial.Long = 1, schema.Across
		}
		bound, _, _ := p.Weigh(t.Context(), trial)
		l, err := p.Stretched(t.Context(), bound, grid.GluingOf(g.Topology), 3+random.IntN(2), 1e7)
		if err != nil {
			t.Fatal(err)
		}
		verifyLemma(t, g, p.Clumsy, l)
		g.Topology = schema.Plane
		if l, err = p.Strip(t.Context(), 1+random.IntN(5), random.IntN(2) == 0, 1e6); err != nil {
			t.Fatal(err)
		}
		verifyLemma(t, g, p.Clumsy, l)
	}
}
