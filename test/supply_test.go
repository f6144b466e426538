package test

import (
	"math/bits"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// suppliedValue returns that of a question with a supply. It is zero if the question has no meaning or no packing.
func suppliedValue(g schema.Game, q schema.Quantity) question.Value {
	g.Counted.Of = map[schema.Quantity]schema.Kind{schema.Packing: schema.Largest, schema.Clumsy: schema.Smallest}[q]
	b := newBruteForce(g)
	plain := *b
	plain.Gravity = false
	owners, meaningful := plain.owners()
	if !meaningful {
		return question.Value{}
	}
	if question.IsPacking(q) {
		if best := b.packings(owners); len(best) > 0 {
			return question.Number(len(best[0]))
		}
		return question.Value{}
	}
	type position struct {
		free uint64
		used [4]int
	}
	known := map[position]values{}
	var solve func(position) values
	solve = func(at position) values {
		if v, ok := known[at]; ok {
			return v
		}
		v, reached := values{}, uint64(0)
		for _, move := range b.moves(at.free) {
			if next, piece := at, owners[move]; !b.stock(piece).Limited() || at.used[piece] < b.stock(piece).Copies {
				next.free &^= move
				next.used[piece]++
				after := solve(next)
				reached, v.wins = reached|1<<after.nimber, v.wins || !after.wins
			}
		}
		known[at] = values{nimber: bits.TrailingZeros64(^reached), wins: v.wins || reached == 0 && b.Misere}
		return known[at]
	}
	switch root := solve(position{free: b.cover(points(b.Board), 0, 0)}); {
	case q == schema.Nimber:
		return question.Number(root.nimber)
	case root.wins:
		return question.Value{Winner: schema.N}
	}
	return question.Value{Winner: schema.P}
}

// acceptedIfTrue reports whether the verifier accepts a proof of a claim, which must then be true.
func acceptedIfTrue(t *testing.T, c schema.Claim, proof schema.Proof) bool {
	t.Helper()
	_, err := cramcert.Save(t.Context(), &schema.Certificate{Claim: c, Proof: proof}, os.DevNull, verify.Options{Jobs: 1})
	if err == nil && !suppliedValue(c.Game, c.Quantity).Implies(question.ValueOf(c)) {
		t.Fatalf("accepted, but false: %s, by %+v", verify.Statement(c), proof)
	}
	return err == nil
}

func TestGamesAndPackingsWithASupplyAgainstBruteForce(t *testing.T) {
	t.Parallel()
	for seed := range *seeds / 2 {
		random := rand.New(rand.NewPCG(seed, 7))
		q := randomtest.Pick(random, schema.Outcome, schema.Outcome, schema.Nimber, schema.Packing, schema.Clumsy)
		g := randomtest.Stocked(random, q)
		want, options := suppliedValue(g, q), certify.Options{Jobs: 1, Memory: 64 << 20, Form: randomtest.Pick(random, certify.Readable, certify.Packed)}
		result, err := cramcert.Prove(t.Context(), g, q, os.DevNull, options)
		if want.IsZero() && err != nil && (strings.Contains(err.Error(), "no packing meets") || strings.Contains(err.Error(), "same cells")) {
			for _, bound := range []schema.BoundProof{&schema.Stocks{}, &schema.Search{Splits: limit.Recount}, &schema.Recount{Splits: limit.Recount}} {
				acceptedIfTrue(t, question.Between(new(0), nil).Of(g, schema.Clumsy), &schema.Bounds{Bound: bound})
				acceptedIfTrue(t, question.Between(nil, new(99)).Of(g, schema.Packing), &schema.Bounds{Bound: bound})
			}
			continue
		}
		if err != nil || !want.Implies(question.ValueOf(result.Claim)) || !question.ValueOf(result.Claim).Exact() {
			t.Fatalf("seed %d: %s is %s, but the prover has %s, %v", seed, verify.Question(g, q), want, question.ValueOf(result.Claim), err)
		}
		proof := result.Certificate.Proof
		for _, other := range randomtest.Changed(random, result.Claim) {
			acceptedIfTrue(t, other, proof)
		}
		if bounds, ok := proof.(*schema.Bounds); ok {
			tryEachBound(t, result.Claim, bounds.Witness)
		}
	}
}

// tryEachBound offers the bounds that need no data for each number near the true value. A recount, and for cp a search, prove all that are true.
func tryEachBound(t *testing.T, c schema.Claim, witness []schema.Area) {
	t.Helper()
	if !question.HasExact(c.Game) {
		witness = nil
	}
	value, clumsy := *c.Range.AtLeast, c.Quantity == schema.Clumsy
	for number := max(0, value-1); number <= value+1; number++ {
		end := question.Between(nil, &number)
		if clumsy {
			end = question.Between(&number, nil)
		}
		holds := question.Number(value).Implies(end)
		accepted := func(bound schema.BoundProof) bool {
			return acceptedIfTrue(t, end.Of(c.Game, c.Quantity), &schema.Bounds{Witness: witness, Bound: bound})
		}
		accepted(&schema.Stocks{})
		if accepted(&schema.Recount{Splits: limit.Recount}) != holds || accepted(&schema.Search{Splits: limit.Recount}) != (holds && clumsy) {
			t.Fatalf("%s, but %s is judged otherwise", verify.Statement(c), end)
		}
	}
}
