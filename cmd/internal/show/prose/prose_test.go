package prose

import (
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/schema"
)

func TestStatements(t *testing.T) {
	for _, c := range []struct{ claim, plain, latex string }{
		{
			"piece: [xxx, ..x, ..x], board: 9x7, clumsy: 5",
			"the smallest maximal packing of V-pentominoes on the 9 × 7 board has size cp = 5",
			`V-pentominoes on the $9\times7$ board has size $\mathrm{cp} = 5$`,
		},
		{
			"piece: 1x2, board: 4x3, orientation: fixed, misere: true, gravity: true, outcome: P",
			"misère Cram under gravity with fixed vertical dominoes on the 4 × 3 board is a win for the second player", "mis{\\`{e}}re",
		},
		{
			"piece: [xx., .xx], board: 4x3, orientation: one-sided, topology: torus, packing: {at-least: 2, at-most: 3}",
			"the largest packing of one-sided S-tetrominoes xx./.xx on the 4 × 3 torus has size 2 ≤ p ≤ 3", `\texttt{xx./\allowbreak .xx}`,
		},
		{
			"piece: [xxxxx, x....], board: [x.., xx., xxx], nimber: 0",
			"Cram with hexominoes xxxxx/x.... on the staircase of order 3 has nimber 0", "order $3$",
		},
		{
			"for: [u, n], where: [u >= 2, n >= 3u, n <= 5u - 2], piece: u x u, board: n x n, outcome: N, first: centerish",
			"for all integers u, n with u ≥ 2 and 3u ≤ n ≤ 5u − 2, Cram with u × u squares on the n × n board is a win for the first player, by a centerish first move",
			`$3u \le n \le 5u - 2$, Cram with $u \times u$ squares`,
		},
		{
			"for: [u, n], where: [u >= 2, n >= u, n != u (mod 2)], piece: u x 1, board: n x (3u - 1), outcome: [{if: [n = 3], then: P}, {if: [n = 5], then: P}, {then: N}]",
			"for all integers u, n with u ≥ 2, n ≥ u and n ≢ u (mod 2), Cram with u × 1 rectangles on the n × (3u − 1) board is a win" +
				" for the second player if n = 3, or if n = 5; otherwise for the first player", `$n \not\equiv u \pmod{2}$`,
		},
		{
			"piece: 2x1, board: 2x3, of: tilings, repeat: across, start: [1, 3], recurrence: [4, -1]",
			"the number a(n) of tilings with dominoes on the 2n × 3 board satisfies a(n) = 4a(n − 1) − a(n − 2) for all n ≥ 2, starting from a(0) with 1, 3",
			"$a(n) = 4a(n - 1) - a(n - 2)$",
		},
		{
			"for: [n], where: [n >= 2], piece: 2x1, board: n x n, clumsy: [{then: (n^2 + 2)/3}]",
			"for all integers n ≥ 2, the smallest maximal packing of dominoes on the n × n board has size cp = ⌈n²/3⌉", `$\mathrm{cp} = \lceil n^{2}/3 \rceil$`,
		},
	} {
		certificate, err := schema.Read(strings.NewReader("cramcert: 1\nclaim: {" + c.claim + "}\nproof: {rule: strategy}\n"))
		if err != nil {
			t.Errorf("%s: %v", c.claim, err)
			continue
		}
		if got := Statement(certificate.Claim); got.String() != c.plain || !strings.Contains(got.LaTeX(), c.latex) {
			t.Errorf("%s is\n%s\n%s", c.claim, got, got.LaTeX())
		}
	}
}

func TestSets(t *testing.T) {
	for text, want := range map[string]string{
		"L3+domino":            "dominoes and L-trominoes",
		"any-tetromino+I3":     "I-trominoes and tetrominoes of any shape",
		"monomino+square2+3x2": "monominoes, 2 × 2 squares and 3 × 2 rectangles",
	} {
		pieces, err := input.Reader{}.Set(text)
		if got := Pieces(schema.Game{Pieces: pieces, Orientation: schema.Free}); err != nil || got.String() != want {
			t.Errorf("%s is %q (%v)", text, got, err)
		}
	}
}

// Two pieces must have one name exactly when they make the same game.
func TestANameIsOneGame(t *testing.T) {
	pieces, err := input.Reader{}.Pieces("domino,trominoes,tetrominoes,pentominoes")
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range []schema.Orientation{schema.Free, schema.OneSided, schema.Fixed} {
		named := map[string]schema.Shape{}
		for _, piece := range pieces {
			for _, cells := range grid.Orientations(piece.Shape, schema.Free) {
				name := Piece(grid.Trim(cells), o).String()
				if earlier, seen := named[name]; seen && grid.OrientationOf(grid.Orientations(earlier, o), cells) < 0 {
					t.Errorf("%s: %q names two pieces", o, name)
				}
				named[name] = grid.Trim(cells)
			}
		}
		if o == schema.Free && len(named) != len(pieces) {
			t.Errorf("%d free pieces have %d names", len(pieces), len(named))
		}
	}
}

func TestWordsStayText(t *testing.T) {
	text := Fill("%s %s", Plain(`<b>\x%s`), Formula("n mod 2"))
	if got, want := text.HTML(), `&lt;b&gt;\x%s <span class="math">(<var>n</var> mod 2)</span>`; got != want {
		t.Errorf("got %s", got)
	}
	if got, want := text.LaTeX(), `\textless{}b\textgreater{}\textbackslash{}x{\char37}s $(n \bmod 2)$`; got != want {
		t.Errorf("got %s", got)
	}
}
