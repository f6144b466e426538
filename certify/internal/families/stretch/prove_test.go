package stretch

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/certify/internal/families/theorem"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// proverOf takes the lines of a family file, with a semicolon between them.
func proverOf(t *testing.T, text string) (*prover, *family.Claim) {
	t.Helper()
	source, err := familyfile.Parse(strings.ReplaceAll(text, "; ", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	example, err := theorem.Example(t.Context(), source.Claim)
	if err != nil {
		t.Fatal(err)
	}
	p := newProver(source.Claim, example, work.Budget{Jobs: 1, Memory: 256 << 20})
	p.ctx, p.whole = t.Context(), t.Context()
	return p, source.Claim
}

// check verifies a certificate, and holds the search to so many lemmas and programs, of which the proof may keep so many lemmas.
func (p *prover) check(t *testing.T, c *schema.Certificate, err error, tried, kept int) {
	t.Helper()
	var text bytes.Buffer
	if err == nil {
		err = emit.Write(&text, c)
	}
	if err == nil {
		_, err = verify.Check(t.Context(), &text, verify.Options{Jobs: 1})
	}
	if err != nil {
		t.Fatal(err)
	}
	lemmas := map[*record]bool{}
	for _, f := range p.facts {
		lemmas[f.lemma] = true
	}
	proof, _ := c.Proof.(*schema.Stretch)
	if all, own := len(lemmas)+len(p.tried)+len(p.layers), len(proof.Boards)+len(proof.Strips)+len(proof.Stacks); all > tried || own > kept {
		t.Errorf("%d lemmas and programs were tried and %d lemmas kept, want at most %d and %d", all, own, tried, kept)
	}
}

// Each claim is named for the way to find a lemma that suits it. The limits leave room for another run of annealing.
func TestClaimsAreProvedWithinTheirLemmas(t *testing.T) {
	for name, c := range map[string]struct {
		text        string
		tried, kept int
	}{
		"blocks":    {"where: n >= 4 and n = 4 (mod 6); piece: L3; board: n x n; packing: n^2/3", 8, 3},
		"lattice":   {"where: n >= 1; piece: L3; board: 11n x 11n; clumsy: {at-most: 22n^2 + 12n}", 4, 2},
		"annealing": {"where: n >= 3 and n = 0 (mod 3); piece: domino; board: n x n; topology: torus; clumsy: n^2/3", 7, 3},
		"windows":   {"where: n >= 1 and m >= 1; piece: S4; board: (2n + 1) x (2m + 1); packing: n*m", 8, 2},
		"strip":     {"where: n >= 2; piece: L3; board: n x 5; clumsy: (6n + 4)/7", 2, 1},
	} {
		t.Run(name, func(t *testing.T) {
			p, claim := proverOf(t, c.text)
			proved, err := p.cover(claim)
			p.check(t, proved, err, c.tried, c.kept)
		})
	}
}

// The first board has a stack with sharp cuts, and the second needs one whose layers overlap.
func TestStacksAreFoundWithinTheirLayers(t *testing.T) {
	for residue, most := range map[int]int{5: 29, 4: 43} {
		p, claim := proverOf(t, fmt.Sprintf("where: n >= 4 and n = %d (mod 6); piece: domino; board: n x n; clumsy: {at-least: ceil(n^2/3)}", residue))
		p.restart(claim)
		_, needs := p.periods.list(t.Context(), claim)
		found := p.tryStacks(needs[0].class, efforts[1].layer, func(f stretch.Fact) bool {
			_, ok := p.periods.suit(needs[0], f)
			return ok
		})
		if !found || len(p.layers) > most {
			t.Errorf("residue %d, after %d layers: %v", residue, len(p.layers), found)
		}
	}
}

func TestValuesAreFoundWithinTheirLemmas(t *testing.T) {
	for _, c := range []struct {
		text, rows  string
		tried, kept int
	}{
		{"where: n >= 1; piece: domino; board: n x n; packing: ?", "n^2/2", 24, 4},
		{"where: n >= 1; piece: L3; board: n x n; packing: ?", "2 if n = 3; n^2/3", 100, 17},
		{"where: n >= 1; piece: I4; board: n x n; packing: ?", "0 if n = 3; n^2/4 if n = 0 (mod 4); (n^2 - 1)/4", 55, 12},
		{"where: n >= 1; piece: L3; board: n x 5; clumsy: ?", "0 if n = 1; (6n + 4)/7", 2, 1},
	} {
		t.Run(c.text, func(t *testing.T) {
			p, claim := proverOf(t, c.text)
			found, err := p.discover(claim)
			p.check(t, found, err, c.tried, c.kept)
			var rows []string
			for _, r := range found.Claim.Family.Rows {
				if rows = append(rows, strings.Join(append([]string{r.AtLeast}, r.If...), " if ")); r.AtLeast != r.AtMost {
					t.Errorf("%+v is not exact", r)
				}
			}
			if got := strings.Join(rows, "; "); got != c.rows {
				t.Errorf("found %q, want %q", got, c.rows)
			}
		})
	}
}

// The claim holds up to n = 30, so no small board refutes it.
func TestALemmaRefutesAClaimThatFailsLate(t *testing.T) {
	p, claim := proverOf(t, "where: n >= 1; piece: domino; board: 2n x 2n; packing: {at-most: 2n^2 - floor(n/31)}")
	_, err := p.cover(claim)
	if at, ok := errors.AsType[falseError](err); !ok || at.values["n"] < 31 || len(p.facts) > 16 {
		t.Errorf("after %d facts: %v %v", len(p.facts), at.values, err)
	}
}
