package test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// A random stack gives a bound on one of its boards. The verifier must accept that and no
// better one, and the strip of the board's height, which is exact, must agree.
func TestStacksGiveTrueBounds(t *testing.T) {
	t.Parallel()
	const effort = 1e5
	random, compared, tight := rand.New(rand.NewPCG(15, 3)), 0, 0
	for range 150 {
		g := schema.Game{Piece: randomtest.Piece(random), Orientation: randomtest.Pick(random, question.Orientations...), Topology: schema.Plane}
		clumsy, l := random.IntN(2) == 0, randomStack(random)
		var layers []*frontier.Strip
		for part := range l.Parts {
			if s, err := frontier.Layer(t.Context(), g, clumsy, effort, l, part); err == nil {
				layers, l.From, l.Period.Period = append(layers, s), max(l.From, s.Lemma.From), expr.LCM(l.Period.Period, s.Lemma.Period.Period)
			}
		}
		length, across := l.From+random.IntN(30), l.Parts[0]+random.IntN(3)*l.Parts[1]+l.Parts[2]
		board := schema.Shape{Width: length, Height: across}
		if g.Board = (schema.Shape{Height: across}); l.Upright {
			board, g.Board = schema.Shape{Width: across, Height: length}, schema.Shape{Width: across}
		}
		exact, err := frontier.Solve(t.Context(), g, clumsy, effort)
		if err != nil || len(layers) < len(l.Parts) {
			continue
		}
		facts := stretch.StackFacts(l, len(grid.Cells(g.Piece)), clumsy, func(part, n int) int { return layers[part].Value(n) })
		g.Board = board
		bounds := boundsOn(g, facts)
		bound, value, better := slices.Min(bounds), exact.Value(length), -1
		if clumsy {
			bound, better = slices.Max(bounds), 1
		}
		if (bound-value)*better > 0 || checkStack(t, g, clumsy, l, bound) != nil || bound+better >= 0 && checkStack(t, g, clumsy, l, bound+better) == nil {
			t.Errorf("%+v, clumsy %v, by %+v: the bound is %d (%v) and the value %d", g, clumsy, l, bound, checkStack(t, g, clumsy, l, bound), value)
		}
		if compared++; bound == value {
			tight++
		}
	}
	if compared < 50 || tight < 20 {
		t.Errorf("only %d stacks were compared, and %d were tight", compared, tight)
	}
}

// boundsOn returns what some facts give on the board of a game.
func boundsOn(g schema.Game, facts []stretch.Fact) (bounds []int) {
	for _, f := range facts {
		if stretch.Transposes(g) {
			facts = append(facts, f.Transposed())
		}
	}
	for _, f := range facts {
		if bound, ok := f.On(expr.Monomial(g.Board.Width, ""), expr.Monomial(g.Board.Height, "")); ok {
			bounds = append(bounds, bound.Polynomial[""])
		}
	}
	return bounds
}

func randomStack(random *rand.Rand) schema.StackLemma {
	l := schema.StackLemma{
		Parts:   [3]int{1 + random.IntN(2), 1 + random.IntN(2), 1 + random.IntN(2)},
		Upright: random.IntN(2) == 0, Weight: 1 + random.IntN(4), Period: schema.Period{Period: 1},
	}
	for len(l.Overlap) < min(l.Parts[1], l.Parts[2]) && l.Weight > 1 && random.IntN(3) > 0 {
		l.Overlap = append(l.Overlap, 1+random.IntN(l.Weight-1))
	}
	return l
}

// checkStack asks the verifier whether a stack gives a bound on the board of a game.
func checkStack(t *testing.T, g schema.Game, clumsy bool, l schema.StackLemma, bound int) error {
	t.Helper()
	family := &schema.Family{For: []string{"n"}, Board: fmt.Sprint(g.Board.Width, " x ", g.Board.Height)}
	if g.Piece.Rows == nil {
		family.Piece = fmt.Sprint(g.Piece.Width, " x ", g.Piece.Height)
	}
	c := schema.Claim{Game: g, Quantity: schema.Packing, Family: family}
	if c.Board, family.Rows = (schema.Shape{}), []schema.Row{{AtMost: fmt.Sprint(bound)}}; clumsy {
		c.Quantity, family.Rows = schema.Clumsy, []schema.Row{{AtLeast: fmt.Sprint(bound)}}
	}
	proof := &schema.Stretch{Example: map[string]int{"n": 0}, Classes: map[string]schema.Period{"n": {Period: 1}}, Stacks: []schema.StackLemma{l}}
	var text bytes.Buffer
	if err := emit.Write(&text, &schema.Certificate{Claim: c, Proof: proof}); err != nil {
		t.Fatal(err)
	}
	_, err := verify.Check(t.Context(), &text, verify.Options{Jobs: 1})
	return err
}
