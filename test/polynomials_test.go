package test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// choose counts the ways to pick k placements that share no cell.
func choose(placements []uint64, taken uint64, k int) (ways int) {
	if k == 0 {
		return 1
	}
	for i, cells := range placements {
		if cells&taken == 0 {
			ways += choose(placements[i+1:], taken|cells, k-1)
		}
	}
	return ways
}

func randomPolynomial(random *rand.Rand) certify.Family {
	f := certify.Family{
		Board:       randomtest.Pick(random, "n x m", "n x m", "n x n", "(n + 1) x 2m", "n/2 x 3", "2 x (n + m)"),
		Orientation: randomtest.Pick(random, question.Orientations...), Topology: randomtest.Pick(random, schema.Plane, schema.Cylinder, schema.Torus),
		Quantity: schema.Count, Size: new(randomtest.Pick(random, 0, 1, 1, 2, 2, 2, 3)),
	}
	var pieces []schema.Shape
	for count := randomtest.Pick(random, 1, 1, 2); len(pieces) < count; {
		piece := randomtest.Piece(random)
		if grid.Size(piece) <= float64(6-*f.Size) && !slices.ContainsFunc(pieces, func(old schema.Shape) bool { return grid.Size(old) == grid.Size(piece) }) {
			pieces = append(pieces, piece)
		}
	}
	f.Piece = seq.Join(pieces, "+", names.Text)
	return f
}

// A formula that is found gives what a brute force does, far beyond the boards that were recounted.
// With a row changed, neither the verifier nor the prover takes it.
func TestPolynomialsAgainstBruteForce(t *testing.T) {
	t.Parallel()
	compared := 0
	for seed := range *seeds / 16 {
		random := rand.New(rand.NewPCG(seed, 7))
		f := randomPolynomial(random)
		result, err := cramcert.ProveForAll(t.Context(), f, os.DevNull, certify.Options{Jobs: 1})
		if err != nil {
			t.Fatalf("seed %d: %s: %v", seed, f.Text(), err)
		}
		for range 30 {
			values := map[string]int{}
			for _, name := range result.Claim.Family.For {
				values[name] = random.IntN(randomtest.Pick(random, 5, 9, 20))
			}
			m, err := cramcert.MemberOf(result.Claim, values)
			if err != nil || m.Board.Width*m.Board.Height > 64 {
				continue
			}
			b := newBruteForce(m.Game)
			if want := choose(b.moves(b.cover(points(m.Board), 0, 0)), 0, *f.Size); m.Count != strconv.Itoa(want) {
				t.Fatalf("seed %d: %s; but at %v there are %d", seed, result.Statement, values, want)
			}
			compared++
		}

		forged, family := *result.Certificate, *result.Claim.Family
		forged.Claim.Family, family.Rows = &family, slices.Clone(family.Rows)
		row := &family.Rows[random.IntN(len(family.Rows))]
		row.AtMost += randomtest.Pick(random, " + 1", " - 1")
		row.AtLeast = row.AtMost
		_, err = cramcert.Save(t.Context(), &forged, os.DevNull, verify.Options{Jobs: 1})
		if rejection, ok := errors.AsType[*schema.Error](err); !ok || rejection.Class != schema.ClassConclusion {
			t.Fatalf("seed %d: %s: got %v", seed, verify.Statement(forged.Claim), err)
		}
		f.Value = family.Rows
		_, err = cramcert.ProveForAll(t.Context(), f, os.DevNull, certify.Options{Jobs: 1})
		if failure, ok := errors.AsType[*certify.FamilyError](err); !ok || failure.Counterexample().Truth == nil {
			t.Fatalf("seed %d: %s: got %v, and no counterexample", seed, f.Text(), err)
		}
	}
	if compared < int(*seeds/2) {
		t.Errorf("only %d boards were compared", compared)
	}
}
