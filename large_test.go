package cramcert_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

func square(t *testing.T, piece, board string) schema.Game {
	t.Helper()
	g, err := cramcert.ParseGame(piece, board)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestALargeTheoremServesWhereTheSearchDoesNot(t *testing.T) {
	for _, c := range []struct {
		piece, board string
		method       certify.Method
		rule         string
	}{
		{"square2", "7x7", certify.Auto, "strategy"},
		{"square2", "7x7", certify.Theorem, "patterns"},
		{"square1000", "4321x4321", certify.Auto, "patterns"},
	} {
		result, err := cramcert.Prove(t.Context(), square(t, c.piece, c.board), schema.Outcome, os.DevNull, certify.Options{Method: c.method, Jobs: 1})
		if err != nil || result.Claim.Winner != schema.N || !slices.Contains(result.Rules, c.rule) {
			t.Errorf("%+v: got %v, %v", c, result.Rules, err)
		}
	}
}

func TestReplayVerifiesALargeTheoremOnlyIfItDisagrees(t *testing.T) {
	claims := cramcert.TheoremClaims()
	large := claims[slices.IndexFunc(claims, func(t cramcert.Theorem) bool { return t.Name == "square-centerish" })]
	if large.Certificate.Proof != nil {
		t.Fatal("the proof was read")
	}
	c := schema.Claim{Game: square(t, "square1000", "4321x4321"), Quantity: schema.Outcome, Winner: schema.N}
	noRoom := verify.Options{Memory: 1} // in which nothing verifies
	if names, err := cramcert.Replay(t.Context(), c, []cramcert.Theorem{large}, noRoom); err != nil || len(names) != 1 {
		t.Errorf("got %v, %v", names, err)
	}
	c.Winner = schema.P
	if _, err := cramcert.Replay(t.Context(), c, []cramcert.Theorem{large}, noRoom); !errors.As(err, new(*schema.Error)) {
		t.Errorf("a disagreement is believed unverified: %v", err)
	}
	if _, err := cramcert.Replay(t.Context(), c, []cramcert.Theorem{large}, verify.Options{}); !errors.As(err, new(*cramcert.DisagreementError)) {
		t.Errorf("got %v", err)
	}
}

func TestReplayDoesNotTrustACopyOfALargeTheorem(t *testing.T) {
	theorems := cramcert.Theorems()
	copied := *theorems[slices.IndexFunc(theorems, func(t cramcert.Theorem) bool { return t.Name == "square-centerish" })].Certificate
	c := schema.Claim{Game: square(t, "square1000", "4321x4321"), Quantity: schema.Nimber, Nimber: 3}
	for _, limits := range []verify.Options{{}, {Memory: 1}} { // it is verified once
		if names, err := cramcert.Replay(t.Context(), c, []cramcert.Theorem{{Name: "copy", Certificate: &copied}}, limits); err != nil || len(names) != 1 {
			t.Errorf("got %v, %v", names, err)
		}
	}
	proof, ok := copied.Proof.(*schema.Patterns)
	if !ok {
		t.Fatalf("the proof is a %T", copied.Proof)
	}
	forged := *proof
	forged.Packed = append(slices.Clip(forged.Packed), schema.Block{Text: "0 0 0 1 1 g A\n"})
	copied.Proof = &forged
	if _, err := cramcert.Replay(t.Context(), c, []cramcert.Theorem{{Name: "forged", Certificate: &copied}}, verify.Options{}); !errors.As(err, new(*schema.Error)) {
		t.Errorf("got %v", err)
	}
}

func TestALargeBoardGetsTheBoundsOfFormulas(t *testing.T) {
	for _, c := range []struct {
		piece, board    string
		quantity        schema.Quantity
		atLeast, atMost *int
		want            string
		refuted         bool
	}{
		{"2x3", "1501x1507", schema.Packing, nil, nil, "377001", false},                               // by new lemmas
		{"L4", "1000001x3", schema.Clumsy, nil, nil, "333334", false},                                 // by a strip
		{"domino", "2000x2000", schema.Clumsy, new(1333334), new(1334000), "1333334..1334000", false}, // by the lemmas of two formulas
		{"2x3", "999999996x999999997", schema.Packing, nil, nil, "166666665500000002", false},
		{"T4", "3001x3000", schema.Packing, new(3000000), nil, "<=2250750", true},
		{"2x3", "3001x3000", schema.Packing, new(0), nil, ">=0", false},
		{"2x3", "3001x3000", schema.Clumsy, new(0), nil, ">=0", false},
	} {
		result, err := cramcert.Prove(t.Context(), square(t, c.piece, c.board), c.quantity, os.DevNull, certify.Options{Jobs: 1, AtLeast: c.atLeast, AtMost: c.atMost})
		if got := question.ValueOf(result.Claim).String(); got != c.want || errors.As(err, new(*certify.FalseError)) != c.refuted || err != nil && !c.refuted {
			t.Errorf("%s of %s on %s: got %s, %v; want %s", c.quantity, c.piece, c.board, got, err, c.want)
		}
	}
}

// stopAt returns options and a context that ends when a status has some words.
func stopAt(t *testing.T, words string) (context.Context, certify.Options) {
	t.Helper()
	ctx, cancel := context.WithCancelCause(t.Context())
	t.Cleanup(func() { cancel(nil) })
	return ctx, certify.Options{Jobs: 1, Progress: func(status string) {
		if strings.Contains(status, words) {
			cancel(context.DeadlineExceeded)
		}
	}}
}

func TestALargeBoardKeepsTheBoundsReached(t *testing.T) {
	for _, board := range []string{"40x40", "2002x2002"} { // one can be listed
		ctx, options := stopAt(t, "round 1")
		g := square(t, "domino", board)
		options.Using = []*schema.Certificate{lemmasOf(t, "domino-clumsy-bound"), lemmasOf(t, "domino-clumsy")}
		c, err := certify.Prove(ctx, g, schema.Clumsy, options)
		if !errors.As(err, new(*certify.UndecidedError)) || c == nil {
			t.Fatalf("%s: got %v", board, err)
		}
		result, err := cramcert.Save(t.Context(), c, os.DevNull, verify.Options{})
		if least := result.Claim.Range.AtLeast; err != nil || least == nil || *least != (g.Board.Width*g.Board.Height+2)/3 {
			t.Errorf("%s: got %s, %v", board, result.Statement, err)
		}
	}
}

func lemmasOf(t *testing.T, name string) *schema.Certificate {
	t.Helper()
	file, err := cramcert.Certificates().Open("certificates/theorems/" + name + ".yaml.gz")
	if err != nil {
		t.Fatal(err)
	}
	c, err := schema.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return c
}
