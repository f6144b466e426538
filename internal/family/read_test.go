package family_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/schema"
)

const strip = "piece: u x u\nboard: n x (3u-1)\nwhere: u > 1, n >= 1\noutcome: P\n"

func TestWaysToWriteAFamily(t *testing.T) {
	want := text(must(prove(t.Context(), strip)))
	for _, source := range []string{
		"---\nPiece:\u00a0U × U\nBoard: n × 3u − 1\nWhere: [u > 1, n ≥ 1]\nOutcome: p\nfirst: none\n---\n",
		"for: [u, n]\npiece: uxu\nboard: n by (3*u - 1)\nwhere: |\n  u > 1\n  n >= 1\noutcome: P\nstrategy: Shift\n",
		"claim:\n  piece: u x u\n  board: n x (3u - 1)\n  where: u > 1 and n >= 1\n  outcome: P\nproof:\n  reply: shift up down\n",
		"---\n? piece\n: &side u x u\nboard: !!str n x (3u-1)\nconditions: u > 1, n >= 1\noutcome:\noutcome: P\n",
		strip + "replies:\n- {if: y < u, reply: [x, y+u]}\n- when: [y >= u]\n  turned: no\n  reply: (x, y-u)\n",
	} {
		if got := text(must(prove(t.Context(), source))); got != want {
			t.Errorf("%s\ngives another certificate", source)
		}
	}
}

func TestRangesAndSharedConditions(t *testing.T) {
	for source, want := range map[string]string{
		"for: u=2.., n=u..3u-2 step 2":     "u >= 2; n >= u; n <= 3u - 2; n = u (mod 2)",
		"for: {u: 2.., n: 1..9}":           "u >= 2; n >= 1; n <= 9",
		"for: [u=2.., n]\nwhere: n odd":    "u >= 2; n = 1 (mod 2)",
		"where: [u, n >= 1, u <= n, n<=9]": "u >= 1; n >= 1; u <= n; n <= 9",
	} {
		claim := must(familyfile.Parse("piece: u x u\nboard: n x n\noutcome: N\n" + source)).Claim
		if got := strings.Join(claim.Family.Where, "; "); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestAnEndHoldsInEachCaseOfTheOther(t *testing.T) {
	rows := must(familyfile.Parse("{piece: 2x2, board: n x 2, packing: {at-least: 7, at-most: 8 if n < 0 else n}}")).Claim.Family.Rows
	if len(rows) != 2 || rows[0].AtLeast != "7" || rows[0].AtMost != "8" || rows[1].AtLeast != "7" || rows[1].AtMost != "n" {
		t.Errorf("got %v", rows)
	}
}

var badFiles = map[string]string{
	"":                                    "empty",
	"a: [":                                "not YAML",
	"where:\n\t- u > 1":                   "not tabs",
	"piece: 2x2\nboard: n x n\nnimber: N": "line 3: the nimber of a family is a number",
	"{piece: 2x2, board: n x n, clumsy: n^n}":         "an exponent in a formula",
	"{piece: 2x2, board: n x n, clumsy: n + 4^(1/0)}": "an exponent in a formula",
	"piece: 2x2\nboard: n x n\nclumsy: &a {then: *a}": "one value",
	"- u":                            "key: value",
	"piece: u x u":                   "needs a piece and a board",
	strip + "---\n" + strip:          "line 5: a second document",
	strip + "bored: 3":               `line 5: unknown key "bored"`,
	strip + "Piece: 2x2":             "line 5: piece is given twice",
	strip + "packing: 2":             "exactly one of",
	strip + "first: centerish":       "exactly when the outcome is N",
	strip + "replies: luck":          "is no strategy",
	strip + "replies: x, z":          "z is no parameter",
	strip + "replies: x*y, 0":        "must be linear",
	strip + "replies: x, y, turned":  "never turned",
	strip + "replies: [{if: y < u}]": "needs a reply",
	strip + "marks: [0]":             "not to an outcome",
	strip + "topology: sphere":       "plane",
	strip + "for: u":                 "n is no parameter",
	strip + "for: u > 1":             "conditions go under where",
	strip + "for: [u, n, y]":         "y is taken",
	strip + "for: u = 2, 4, n":       "list of values",
	strip + "for: &a [*a]":           "plain text",
	"piece: L3\nboard: n x n\noutcome: N\nreplies: x, y":   "no rectangle",
	"piece: u x u\nboard: y x y\noutcome: N":               "y stands for the move",
	"piece: 2x2\nboard: n x n\npacking: k/2":               "k is no parameter",
	"{piece: 2x2, board: 5x5, clumsy: 2, marks: ['0, 0']}": "needs that many places",
}

func TestBadFiles(t *testing.T) {
	for source, want := range badFiles {
		if _, err := familyfile.Parse(source); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

// No text crashes the prover, and the verifier rejects nothing that it proves.
func FuzzParse(f *testing.F) {
	f.Add(strip)
	for _, name := range []string{"theorem-4.3", "theorem-4.6", "corollary-4.4-clumsy", "rectangle-same-parity-turned"} {
		f.Add(file(name + ".family"))
	}
	for source := range badFiles {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		c, err := prove(ctx, source)
		if err != nil {
			return
		}
		_, err = check(t.Context(), text(c))
		if rejection, ok := errors.AsType[*schema.Error](err); ok && rejection.Class != schema.ClassLimit {
			t.Errorf("%s\nwas proved, but %v", source, err)
		}
	})
}
