package test

import (
	"bytes"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

var seeds = flag.Uint64("seeds", 400, "how many random questions to compare with the brute force")

func randomOptions(random *rand.Rand, g schema.Game, q schema.Quantity) certify.Options {
	o := certify.Options{Jobs: randomtest.Pick(random, 1, 1, 2), Memory: 256 << 20, Form: randomtest.Pick(random, "", certify.Readable, certify.Packed)}
	switch {
	case q == schema.Count:
	case q == schema.Packing || q == schema.Clumsy:
		o.Method = randomtest.Pick(random, certify.Auto, certify.SAT, certify.Windows, certify.Sweep)
	case g.Misere || g.Gravity:
		o.Method = randomtest.Pick(random, certify.Auto, certify.Strategy)
	default:
		o.Method = randomtest.Pick(random, certify.Auto, certify.Auto, certify.Strategy, certify.Strategy, certify.ReplyMap, certify.Parity, certify.SAT)
	}
	return o
}

// mustDecide reports whether a method settles the question, whatever luck it has.
func mustDecide(m certify.Method, q schema.Quantity, v values) bool {
	switch m {
	case certify.ReplyMap, certify.Windows:
		return false
	case certify.Parity, certify.SAT:
		return q == schema.Packing || q == schema.Clumsy || v.shortest == v.longest
	default:
		return true
	}
}

var (
	gamesAndSizes = []schema.Quantity{schema.Outcome, schema.Outcome, schema.Nimber, schema.Nimber, schema.Packing, schema.Clumsy}
	theirRules    = []string{"strategy", "whole-board", "reply-map", "parity", "refutation", "windows"}
)

func TestAgainstBruteForce(t *testing.T) {
	t.Parallel()
	compareWithBruteForce(t, *seeds, gamesAndSizes, []int{1}, theirRules)
}

func TestSetsAgainstBruteForce(t *testing.T) {
	t.Parallel()
	compareWithBruteForce(t, *seeds/4, gamesAndSizes, []int{2, 2, 3}, theirRules)
}

func TestCountsAgainstBruteForce(t *testing.T) {
	t.Parallel()
	compareWithBruteForce(t, *seeds/2, []schema.Quantity{schema.Count}, []int{1, 1, 2, 3}, []string{"recount"})
}

// compareWithBruteForce proves random questions, and compares the answers. Then
// it changes each claim: what the verifier still accepts must still be true.
func compareWithBruteForce(t *testing.T, seeds uint64, quantities []schema.Quantity, pieces []int, wantedRules []string) {
	t.Helper()
	rules, falseClaims := map[string]int{}, 0
	for seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		q := randomtest.Pick(random, quantities...)
		g := randomtest.Game(random, q, pieces[seed%uint64(len(pieces))])
		options, truth := randomOptions(random, g, q), newBruteForce(g)
		result, err := cramcert.Prove(t.Context(), g, q, os.DevNull, options)
		if _, undecided := errors.AsType[*certify.UndecidedError](err); err != nil && (!undecided || mustDecide(options.Method, q, truth.root())) {
			t.Fatalf("seed %d: %s of %+v by %s: %v", seed, q, g, options.Method, err)
		}
		if result.Certificate == nil {
			continue
		}
		if !truth.holds(result.Claim) {
			t.Fatalf("seed %d: proved that %s, and the brute force finds %+v", seed, result.Statement, truth.root())
		}
		for _, rule := range result.Rules {
			rules[rule]++
		}
		for _, claim := range randomtest.Changed(random, result.Claim) {
			judge := truth
			if cramcert.FileName(claim.Game, q) != cramcert.FileName(g, q) {
				judge = newBruteForce(claim.Game)
			}
			if judge.holds(claim) {
				continue
			}
			falseClaims++
			var text bytes.Buffer
			if err := emit.Write(&text, &schema.Certificate{Claim: claim, Proof: result.Certificate.Proof}); err != nil {
				t.Fatal(err)
			}
			_, err := verify.Check(t.Context(), &text, verify.Options{Jobs: 1})
			if failure, ok := errors.AsType[*schema.Error](err); !ok || failure.Class == schema.ClassLimit {
				t.Fatalf("seed %d: the false claim that %s is not rejected: %v", seed, verify.Statement(claim), err)
			}
		}
	}
	t.Logf("rules used: %v; false claims rejected: %d", rules, falseClaims)
	for _, rule := range wantedRules {
		if rules[rule] == 0 {
			t.Errorf("no question was settled by %s", rule)
		}
	}
}
