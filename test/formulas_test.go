package test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/question/names"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// verified returns the claim of a certificate, as the verifier has accepted it.
func verified(t *testing.T, c *schema.Certificate) *family.Claim {
	t.Helper()
	var text bytes.Buffer
	if err := emit.Write(&text, c); err != nil {
		t.Fatal(err)
	}
	result, err := verify.Check(t.Context(), bytes.NewReader(text.Bytes()), verify.Options{Jobs: 1})
	if err != nil {
		t.Fatalf("%v\n%s", err, &text)
	}
	parsed, err := family.ParseClaim(result.Claim)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// compareMembers has the ordinary provers settle a few members of up to so many cells.
func compareMembers(t *testing.T, random *rand.Rand, c *family.Claim, cells, count int) {
	t.Helper()
	members := c.MembersUpTo(cells)
	if len(members) == 0 {
		t.Fatalf("%s has no small member", verify.Statement(c.Claim))
	}
	for _, i := range random.Perm(len(members))[:min(count, len(members))] {
		m, method := members[i], certify.Sweep
		if !question.IsPacking(c.Quantity) {
			method = certify.Strategy
		}
		found, err := certify.Prove(t.Context(), m.Claim.Game, c.Quantity, certify.Options{Method: method, Jobs: 1, Memory: 64 << 20})
		if err != nil {
			t.Fatalf("%s: %v", m.Place, err)
		}
		if !question.ValueOf(found.Claim).Implies(question.ValueOf(m.Claim)) {
			t.Errorf("%s, but %s", verify.Statement(c.Claim), verify.Statement(found.Claim))
		}
	}
}

func TestBuiltInFormulasAgreeWithTheSearch(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(15, 3)), 0
	for _, theorem := range cramcert.TheoremClaims() {
		if stated := theorem.Certificate.Claim; question.IsPacking(stated.Quantity) && stated.Family.Rows != nil {
			c, err := family.ParseClaim(stated)
			if err != nil {
				t.Fatal(err)
			}
			compareMembers(t, random, c, 40, 5)
			compared++
		}
	}
	if compared < 17 {
		t.Errorf("only %d formulas are built in", compared)
	}
}

func TestFoundStripsAgreeWithTheSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 4))
	for range 12 {
		board, topology := fmt.Sprint("n x ", 1+random.IntN(3)), "plane"
		if random.IntN(2) == 0 {
			board, topology = fmt.Sprint(1+random.IntN(3), " x n"), randomtest.Pick(random, "plane", "cylinder")
		}
		text := fmt.Sprintf("where: n >= 1\npiece: %s\nboard: %s\norientation: %s\ntopology: %s\n%s: ?\n",
			names.Text(randomtest.Piece(random)), board, randomtest.Pick(random, "free", "one-sided", "fixed"), topology, randomtest.Pick(random, "packing", "clumsy"))
		found, err := certify.ProveFamily(t.Context(), text, certify.Options{Jobs: 1})
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		compareMembers(t, random, verified(t, found), 27, 5)
	}
}

// Each case needs another way to find its lemmas.
func TestFormulasAreProved(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 5))
	for _, text := range []string{
		"where: n >= 4 and n = 4 (mod 6)|piece: L3|board: n x n|packing: n^2/3",                    // blocks
		"where: n >= 1|piece: I3|board: 5n x 5n|clumsy: {at-most: 5n^2 + 3n}",                      // a lattice
		"where: n >= 3 and n = 0 (mod 3)|piece: domino|board: n x n|topology: torus|clumsy: n^2/3", // seams
		"where: n >= 1 and m >= 1|piece: S4|board: (2n + 1) x (2m + 1)|packing: n*m",               // two parameters
		"where: n >= 1|piece: square2|board: n x 1|topology: cylinder|packing: ?",                  // no placement
		"where: u, n >= 1|piece: u x 2|board: n x 2n|orientation: fixed|clumsy: ?",                 // a grid
	} {
		found, err := certify.ProveFamily(t.Context(), strings.ReplaceAll(text, "|", "\n"), certify.Options{Jobs: 1})
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		compareMembers(t, random, verified(t, found), 36, 3)
	}
}

func TestFoundGridsAreWorkedOut(t *testing.T) {
	for text, want := range map[string]string{
		"piece: 3x1|board: 2n x 2|orientation: fixed|clumsy: ?": "cp = 2*floor((2*n + 2)/5)",
		"piece: u x u|board: n x u|clumsy: ?":                   "cp = floor((n + u - 1)/(2*u - 1))",
		"piece: u x u|board: n x n|packing: ?":                  "p = floor(n/u)^2",
		"piece: u x u|board: 3u x (5u - 1)|packing: ?":          "p = 12",
		"piece: u x u|board: n x (u - 1)|packing: ?":            "p = 0",
		"piece: 2x2|board: (2n + 3) x 4n|packing: ?":            "p = 2*n^2 + 2*n",
	} {
		found, err := certify.ProveFamily(t.Context(), strings.ReplaceAll("where: u >= 2 and n >= 1|"+text, "|", "\n"), certify.Options{Jobs: 1})
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if got := verify.Statement(verified(t, found).Claim); !strings.HasSuffix(got, " "+want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSymmetriesAgreeWithTheSearch(t *testing.T) {
	random, proved := rand.New(rand.NewPCG(15, 6)), 0
	for range 40 {
		side := func(name string) string { return fmt.Sprintf("(2%s + %d)", name, 2+random.IntN(2)) }
		text := fmt.Sprintf("where: n, m >= 0 and n + m >= 1\npiece: %s\nboard: %s x %s\ntopology: %s\noutcome: ?\n",
			randomtest.Pick(random, "L3", "T4", "X5", "xxx/x.x", "domino", "square2"), side("n"), side("m"), randomtest.Pick(random, "cylinder", "mobius", "torus", "klein"))
		found, err := certify.ProveFamily(t.Context(), strings.Replace(text, "n, m >= 0", "n, m >= 1", random.IntN(2)), certify.Options{Jobs: 1})
		if _, unproved := errors.AsType[*family.UnprovedError](err); unproved {
			continue
		} else if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		proved++
		compareMembers(t, random, verified(t, found), 25, 1)
	}
	if proved < 4 {
		t.Errorf("only %d families were proved", proved)
	}
}
