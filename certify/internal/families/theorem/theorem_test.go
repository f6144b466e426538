package theorem

import (
	"errors"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/schema"
)

// prove takes the lines of a family file, with a semicolon between them.
func prove(t *testing.T, text string) (*schema.Certificate, error) {
	t.Helper()
	s, err := familyfile.Parse(strings.ReplaceAll(text, "; ", "\n"))
	switch {
	case err != nil:
		t.Fatal(err)
	case s.Symmetries != nil:
		return ProveSymmetry(t.Context(), s)
	case strings.Contains(text, "/"): // a formula
		example, err := Example(t.Context(), s.Claim)
		if err != nil {
			t.Fatal(err)
		}
		return ProveGrid(t.Context(), s.Claim, example)
	}
	return Prove(t.Context(), s)
}

func nodes(tree schema.Tree) int {
	n := 1
	for _, branch := range tree.Cases {
		n += nodes(branch.Tree)
	}
	return n
}

// No file names its strategy.
func TestStrategiesAreFoundWithinTheirNodes(t *testing.T) {
	for text, most := range map[string]int{
		"where: u > 1 and k >= 0 and k even and n = 3u + k; piece: u x u; board: n x n; outcome: N":                36,
		"where: u > 1; piece: u x u; board: u x (3u - 1); outcome: P":                                              56,
		"where: u > 1; piece: u x u; board: u x (3u - 1); clumsy: 2":                                               26,
		"where: u > 1; piece: u x u; board: u x (3u - 1); packing: 2":                                              20,
		"where: n, m >= 3 and n and m odd; piece: X5; board: n x m; outcome: N":                                    28,
		"where: n, m >= 2; piece: L3; board: 2n x 2m; topology: torus; outcome: P":                                 109,
		"where: u, n, m >= 1; piece: u x u; board: n x m; clumsy: ((n + u - 1)/(2u - 1)) * ((m + u - 1)/(2u - 1))": 18,
		"where: u, n >= 1 and 2u <= m < 3u; piece: u x u; board: n x m; packing: 2 * (n/u)":                        21,
	} {
		c, err := prove(t, text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		var obligations []schema.Obligation
		if proof, ok := c.Proof.(*schema.FamilyProof); ok {
			obligations = proof.Obligations
		} else if proof, ok := c.Proof.(*schema.Symmetry); ok {
			obligations = proof.Obligations
		} else if proof, ok := c.Proof.(*schema.Grid); ok {
			obligations = proof.Obligations
		}
		count := 0
		for _, o := range obligations {
			count += nodes(o.Tree)
		}
		if count == 0 || count > most {
			t.Errorf("%s: %d nodes, want at most %d", text, count, most)
		}
	}
}

func TestAStrategyBreaksOnItsLeastBoard(t *testing.T) {
	_, err := prove(t, "where: u > 1 and n >= 3u; piece: u x u; board: n x n; outcome: N; first: centerish; replies: half-turn")
	failure, ok := errors.AsType[*family.UnprovedError](err)
	if !ok || len(failure.Breaks) != 1 {
		t.Fatal(err)
	}
	b := failure.Breaks[0]
	if b.Values["u"] != 2 || b.Values["n"] != 7 || len(b.Drawing) != 7 || !strings.Contains(strings.Join(b.Drawing, ""), "*") {
		t.Errorf("it breaks at %v:\n%s", b.Values, strings.Join(b.Drawing, "\n"))
	}
}
