package paper

import (
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// statement is what the paper says, in words and as a check of verified values.
// No status is written here: a check only says what the paper expects.
type statement struct {
	item, says string
	check      func(*auditor) // nil if there is nothing to check
}

// The families, as general as the paper states them.
var (
	family42  = squares("n x n", []string{"u", "n"}, "u > 1", "u <= n", "n <= 3u - 2")
	family43  = squares("n x (3u - 1)", []string{"u", "n"}, "u > 1", "n >= 1")
	columns43 = squares("u x (3u - 1)", []string{"u"}, "u > 1")
	family44  = squares("(3u - 1) x (3u - 1)", []string{"u"}, "u > 1")
	family45  = squares("n x n", []string{"u", "k", "n"}, "u > 1", "k >= 0", "k = 0 (mod 2)", "n = 3u + k")
	family46  = squares("n x a", []string{"u", "n", "a"}, "u >= 1", "n = u (mod 2)", "u <= n", "u <= a", "a <= 3u - 2")
)

var statements = []statement{
	{"Definition 1.1", "What a combinatorial game is.", nil},
	{"Definition 1.2", "The game of Cram.", nil},
	{"Theorem 1.3", "The fundamental theorem of combinatorial games, which the paper cites.", nil},
	{"Definition 1.4", "The outcome classes N and P.", nil},
	{"Example 1x4", "Cram on 1x4 is N: a domino on the middle two cells ends the game.", example1x4},
	{"Example 2x2", "Cram on 2x2 is P: every game has two moves.", example2x2},
	{"Definition 2.1", "Polyominoes.", nil},
	{"Definition 2.2", "Rectangular and square polyominoes.", nil},
	{"Definition 2.3", "Packings, and the numbers p and cp.", nil},
	{"Figure 4", "The caption: 2x2 squares on 4x4 have p = 1 and cp = 4.", figure4},
	{
		"Observation 2.4", "A u x v rectangle on n x m has p = floor(n/u) floor(m/v), if pieces are free as in Definition 3.1.",
		formula(domino(3, 3)),
	},
	{
		"Observation 2.4, fixed pieces", "The same formula, if pieces may not be turned.",
		formulaForAll("fixed", schema.Fixed, "v", domino(3, 3).fixed(), rectangle(1, 3, 5, 7).fixed(), rectangle(2, 3, 7, 8).fixed(), rectangle(3, 2, 7, 8).fixed()),
	},
	{
		"Observation 2.4, squares", "The same formula, for u x u squares.",
		formulaForAll("squares", schema.Free, "u", square(2, 4, 4), square(2, 5, 5), square(3, 6, 6), square(3, 10, 7)),
	},
	{"Definition 3.1", "Cram with a free polyomino.", nil},
	{"Lemma 3.2", "A finished game has between cp and p moves.", lemma32},
	{"Figure 5", "2x2 squares on 9x2 have cp = 3, yet one first move makes the game last 4 moves, and the outcome is not N.", figure5},
	{"Corollary 3.3", "If cp = p, the outcome is P when that number is even and N when it is odd.", corollary33},
	{"Figure 6", "2x2 squares on 6x2 have cp = 2, yet the outcome is N, by a move that leaves exactly two more.", figure6},
	{"Observation 3.4", "If cp = 1 the outcome is N, and if cp = 0 it is P.", observation34},
	{"Definition 4.1", "Centerish moves.", nil},
	{
		"Theorem 4.2", "For u > 1 and u <= n <= 3u - 2, u x u squares on n x n are N.",
		outcomes("theorem-4.2", family42, schema.N, square(2, 4, 4), square(3, 6, 6), square(3, 7, 7)),
	},
	{"Theorem 4.2, proof", "On those boards cp = 1.", numbers("theorem-4.2", family42, 1, schema.Clumsy)},
	{"Figure 7", "For 3x3 squares on 6x6, each of the four centerish moves ends the game.", figure7},
	{
		"Theorem 4.3", "For u > 1 and every n, u x u squares on n x (3u - 1) are P.",
		outcomes("theorem-4.3", family43, schema.P, square(2, 4, 5), square(2, 7, 5), square(3, 7, 8)),
	},
	{"Theorem 4.3, proof", "On u x (3u - 1), cp = p = 2.", numbers("theorem-4.3", columns43, 2, schema.Clumsy, schema.Packing)},
	{
		"Corollary 4.4", "For u > 1, u x u squares on (3u - 1) x (3u - 1) are P.",
		outcomes("corollary-4.4", family44, schema.P, square(2, 5, 5), square(3, 8, 8)),
	},
	{"Corollary 4.4, proof", "On those boards cp = p = 4.", proof44},
	{"Figure 8", "For 3x3 squares on 8x8, a piece must meet each corner region and none meets two, so cp >= 4.", figure8},
	{
		"Theorem 4.5", "For u > 1, even k >= 0 and n = 3u + k, u x u squares on n x n are N.",
		outcomes("theorem-4.5", family45, schema.N, square(2, 6, 6), square(3, 9, 9)),
	},
	{
		"Theorem 4.6", "For u <= n of the same parity and u <= a <= 3u - 2, u x u squares on n x a are N.",
		outcomes("theorem-4.6", family46, schema.N, square(1, 3, 1), square(2, 8, 3), square(3, 9, 6)),
	},
	{
		"Open case, n <= 5u - 2", "Left open where n - u is odd. For u > 1 and 3u <= n <= 5u - 2, u x u squares on n x n are N, by a centerish move.",
		beyond("square-centerish", schema.Free, schema.N, schema.Family{
			For: []string{"u", "n"}, Where: []string{"u >= 2", "3u <= n", "n <= 5u - 2"}, Piece: "u x u", Board: "n x n", Centerish: true,
		}),
	},
	{
		"Open case, n = 5u - 1", "Left open. For u, v > 1, fixed u x v rectangles on (5u - 1) x (5v - 1) are P, and so are squares.",
		beyond("rectangle-five-by-five", schema.Fixed, schema.P, schema.Family{
			For: []string{"u", "v"}, Where: []string{"u >= 2", "v >= 2"}, Piece: "u x v", Board: "(5u - 1) x (5v - 1)",
		}),
	},
	{
		"Other boards, centerish", "Future work. For u, v > 1, 3u <= n <= 5u - 2 and 3v <= m <= 5v - 2, fixed u x v rectangles on n x m are N, by a centerish move.",
		beyond("rectangle-centerish", schema.Fixed, schema.N, schema.Family{
			For: []string{"u", "v", "n", "m"}, Where: []string{"u >= 2", "v >= 2", "3u <= n", "n <= 5u - 2", "3v <= m", "m <= 5v - 2"},
			Piece: "u x v", Board: "n x m", Centerish: true,
		}),
	},
	{
		"Other boards, 5u - 1 wide", "Future work. For u, v > 1 and v <= m < 4v, fixed u x v rectangles on (5u - 1) x m are P.",
		beyond("rectangle-five-wide", schema.Fixed, schema.P, schema.Family{
			For: []string{"u", "v", "m"}, Where: []string{"u >= 2", "v >= 2", "v <= m", "m < 4v"}, Piece: "u x v", Board: "(5u - 1) x m",
		}),
	},
	{
		"Other boards, up to 5u - 2", "Future work. For u > 1 and n and m from u to 5u - 2, u x u squares on n x m are P if a side is 3u - 1, and else N.",
		beyond("square-outcomes", schema.Free, "", schema.Family{
			For: []string{"u", "n", "m"}, Where: []string{"u >= 2", "u <= n", "n <= 5u - 2", "u <= m", "m <= 5u - 2"}, Piece: "u x u", Board: "n x m",
			Rows: []schema.Row{{If: []string{"n = 3u - 1"}, Then: "P"}, {If: []string{"m = 3u - 1"}, Then: "P"}, {Then: "N"}},
		}),
	},
}

func example1x4(a *auditor) {
	g := rectangle(1, 2, 1, 4)
	outcome, left := a.outcome(g), a.p(g.after(0, 1))
	a.expect(outcome == schema.N && left == 0)
	a.find("the outcome is %s; the middle move leaves room for %d more", outcome, left)
}

func example2x2(a *auditor) {
	g := domino(2, 2)
	outcome, cp, p := a.outcome(g), a.cp(g), a.p(g)
	a.expect(outcome == schema.P && cp == 2 && p == 2)
	a.find("the outcome is %s; cp = %d and p = %d", outcome, cp, p)
}

func figure4(a *auditor) {
	g := square(2, 4, 4)
	p, cp := a.p(g), a.cp(g)
	a.expect(p == 1 && cp == 4)
	a.find("p = %d and cp = %d", p, cp)
}

func formula(games ...game) func(*auditor) {
	return func(a *auditor) {
		for _, g := range games {
			p, given := a.p(g), (g.Board.Width/g.Piece.Width)*(g.Board.Height/g.Piece.Height)
			a.expect(p == given)
			a.find("%s: the formula gives %d and p = %d", g, given, p)
		}
	}
}

// formulaForAll checks Observation 2.4 for all pieces of some height, and some members by search.
func formulaForAll(name string, o schema.Orientation, height string, members ...game) func(*auditor) {
	return func(a *auditor) {
		f := &schema.Family{For: slices.Compact([]string{"u", height, "n", "m"}), Piece: "u x " + height, Board: "n x m"}
		for _, name := range f.For {
			f.Where = append(f.Where, name+" >= 1")
		}
		value := "(n/u)*(m/" + height + ")"
		f.Rows = []schema.Row{{AtLeast: value, AtMost: value}}
		q := theorem("observation-2.4-"+name, f, schema.Packing)
		q.Game.Orientation, a.row.Status = o, AllSizes
		a.certificate(q)
		formula(members...)(a)
		a.row.Finding = "also by search: " + a.row.Finding
	}
}

func span(least, most int) string {
	if least == most {
		return fmt.Sprint("exactly ", least)
	}
	return fmt.Sprint(least, " to ", most)
}

// The moves that the text describes for Figures 5 and 6.
const figure5Column, figure6Column = 2, 2

// lemma32 takes the lengths of the games that start with some move from the
// position after it.
func lemma32(a *auditor) {
	for _, start := range []struct {
		game
		column int
	}{{square(2, 9, 2), figure5Column}, {square(2, 9, 2), 0}, {square(2, 6, 2), figure6Column}, {square(2, 6, 2), 0}} {
		g, rest := start.game, start.after(start.column, 0)
		cp, p, shortest, longest := a.cp(g), a.p(g), 1+a.cp(rest), 1+a.p(rest)
		a.expect(cp <= shortest && longest <= p)
		a.find("%s has cp = %d and p = %d, and games from (%d, 0) last %s moves", g, cp, p, start.column, span(shortest, longest))
	}
}

func figure5(a *auditor) {
	g := square(2, 9, 2)
	rest := g.after(figure5Column, 0)
	cp, shortest, longest, outcome := a.cp(g), 1+a.cp(rest), 1+a.p(rest), a.outcome(g)
	a.expect(cp == 3 && shortest == 4 && longest == 4 && outcome == schema.P)
	a.find("cp = %d; games from (%d, 0) last %s moves; the outcome is %s", cp, figure5Column, span(shortest, longest), outcome)
}

func corollary33(a *auditor) {
	for _, g := range []game{domino(2, 2), rectangle(3, 1, 3, 3), square(2, 5, 5)} {
		cp, p, outcome := a.cp(g), a.p(g), a.outcome(g)
		a.expect(cp != p || (cp%2 == 0) == (outcome == schema.P))
		a.find("%s has cp = %d, p = %d and outcome %s", g, cp, p, outcome)
	}
}

func figure6(a *auditor) {
	g := square(2, 6, 2)
	rest := g.after(figure6Column, 0)
	cp, outcome, fewest, most, then := a.cp(g), a.outcome(g), a.cp(rest), a.p(rest), a.outcome(rest)
	a.expect(cp == 2 && outcome == schema.N && fewest == 2 && most == 2 && then == schema.P)
	a.find("cp = %d; the outcome is %s; (%d, 0) leaves %s moves and outcome %s", cp, outcome, figure6Column, span(fewest, most), then)
}

func observation34(a *auditor) {
	for _, g := range []game{square(2, 4, 4), square(3, 6, 6), square(3, 5, 2)} {
		cp, outcome := a.cp(g), a.outcome(g)
		a.expect(cp > 1 || (cp == 1) == (outcome == schema.N))
		a.find("%s has cp = %d and outcome %s", g, cp, outcome)
	}
}

func figure7(a *auditor) {
	g := square(3, 6, 6)
	for _, corner := range [][2]int{{1, 1}, {2, 1}, {1, 2}, {2, 2}} {
		left := a.p(g.after(corner[0], corner[1]))
		a.expect(left == 0)
		a.find("(%d, %d) leaves room for %d more", corner[0], corner[1], left)
	}
}

func figure8(a *auditor) {
	cp := a.number(square(3, 8, 8).corners())
	a.expect(cp >= 4)
	a.find("cp = %d, with the four corner regions as windows", cp)
}

// outcomes checks a theorem for all sizes, and some members by strategy trees.
func outcomes(name string, f *schema.Family, want schema.Winner, members ...game) func(*auditor) {
	return func(a *auditor) {
		a.row.Status = AllSizes
		a.expect(a.certificate(theorem(name, f, schema.Outcome)).Claim.Winner == want)
		for _, g := range members {
			outcome := a.outcome(g)
			a.expect(outcome == want)
			a.find("%s is %s", g, outcome)
		}
		a.row.Finding = "also by strategy trees: " + a.row.Finding
	}
}

// beyond checks a theorem on what the paper leaves open. One with rows has no winner.
func beyond(name string, o schema.Orientation, want schema.Winner, f schema.Family) func(*auditor) {
	return func(a *auditor) {
		q := theorem(name, &f, schema.Outcome)
		q.File, q.Game.Orientation, a.row.Status = q.File+".gz", o, AllSizes
		a.expect(a.certificate(q).Claim.Winner == want)
	}
}

func numbers(name string, f *schema.Family, want int, quantities ...schema.Quantity) func(*auditor) {
	return func(a *auditor) {
		a.row.Status = AllSizes
		for _, q := range quantities {
			a.expect(a.number(theorem(name+"-"+string(q), f, q)) == want)
		}
	}
}

func proof44(a *auditor) {
	numbers("corollary-4.4", family44, 4, schema.Clumsy, schema.Packing)(a)
	for u := 2; u <= 6; u++ {
		g := square(u, 3*u-1, 3*u-1)
		cp, p := a.number(g.question(schema.Clumsy, "refutation")), a.number(g.question(schema.Packing, "refutation"))
		a.expect(cp == 4 && p == 4)
		a.find("u = %d has cp = %d and p = %d", u, cp, p)
	}
	a.row.Finding = "also by gini's refutations: " + a.row.Finding
}
