package verify_test

import (
	"fmt"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// corners is a game of a w x h piece, by the top left corners of its moves.
type corners struct {
	w, h int
	live []cell
}

// columnsOf gives sizes to the gaps of n columns. It returns the side of the
// piece, and for each coordinate the first and the last of its columns.
func columnsOf(gaps []schema.Gap, n int, extra func() int) (side int, columns [][2]int) {
	var sizes []int
	for _, g := range gaps {
		if g.Open {
			g.Least += extra()
		}
		sizes, side = append(sizes, g.Least), side+1+g.Least
	}
	for i := range n - 1 {
		columns = append(append(columns, [2]int{i, i}), slices.Repeat([][2]int{{i, i + 1}}, sizes[i%len(sizes)])...)
	}
	return side, append(columns, [2]int{n - 1, n - 1})
}

// memberOf returns the member whose open gaps are each larger than they must be by some extra.
func memberOf(l schema.PatternLemma, extra func() int) corners {
	w, columns := columnsOf(l.Across, l.Points.Width, extra)
	h, rows := columnsOf(l.Down, l.Points.Height, extra)
	g, has := corners{w: w, h: h}, l.Points.Has
	for y, row := range rows {
		for x, column := range columns {
			if has(column[0], row[0]) && has(column[1], row[0]) && has(column[0], row[1]) && has(column[1], row[1]) {
				g.live = append(g.live, cell{x, y})
			}
		}
	}
	return g
}

// nimber is by the definition alone, for at most 64 corners.
func (g corners) nimber() int {
	conflicts := make([]uint64, len(g.live))
	for i, a := range g.live {
		for j, b := range g.live {
			if max(a.x-b.x, b.x-a.x) < g.w && max(a.y-b.y, b.y-a.y) < g.h {
				conflicts[i] |= 1 << j
			}
		}
	}
	known := map[uint64]int{}
	var of func(left uint64) int
	of = func(left uint64) int {
		if k, found := known[left]; found {
			return k
		}
		reached := uint64(0)
		for moves := left; moves != 0; moves &= moves - 1 {
			reached |= 1 << of(left&^conflicts[bits.TrailingZeros64(moves)])
		}
		known[left] = bits.TrailingZeros64(^reached)
		return known[left]
	}
	return of(1<<len(g.live) - 1)
}

func randomAxis(r *rand.Rand, periods int) (gaps []schema.Gap, n int) {
	for range 1 + r.IntN(3) {
		gaps = append(gaps, schema.Gap{Least: pick(r, 0, 0, 0, 1, 1, 2), Open: r.IntN(3) == 0})
	}
	return gaps, 1 + r.IntN(periods*len(gaps))
}

// randomPattern has holes of any size, which no play need be able to make.
func randomPattern(r *rand.Rand) (l schema.PatternLemma) {
	l.Across, l.Points.Width = randomAxis(r, 3)
	l.Down, l.Points.Height = randomAxis(r, 2)
	for holes := pick(r, 3, 8, 30); len(l.Points.Rows) < l.Points.Height; {
		row := ""
		for range l.Points.Width {
			row += ".x"[min(r.IntN(holes), 1):][:1]
		}
		for range min(pick(r, 1, 1, 2), l.Points.Height-len(l.Points.Rows)) {
			l.Points.Rows = append(l.Points.Rows, row)
		}
	}
	return l
}

// bothForms writes a certificate with readable lemmas, and with packed ones.
func bothForms(t *testing.T, claim schema.Claim, boards *schema.Node, lemmas []verify.Derived) (texts []string) {
	readable, lines := &schema.Patterns{Boards: boards}, new(emit.Blocks)
	for _, l := range lemmas {
		readable.Lemmas = append(readable.Lemmas, l.PatternLemma)
		points := grid.Bitmap{Width: l.Points.Width, Height: l.Points.Height, Words: make([]uint64, 64)}
		for _, c := range cellsOf(l.Points) {
			i := c.y*points.Width + c.x
			points.Words[i/64] |= 1 << (i % 64)
		}
		var numbers []int32
		for _, n := range l.Numbers {
			numbers = append(numbers, int32(n))
		}
		lines.Add(emit.AppendLemma(fmt.Append(nil, emit.Gaps(l.Across), " ", emit.Gaps(l.Down), " "), l.Nimber, &points, numbers))
	}
	for _, proof := range []*schema.Patterns{readable, {Boards: boards, Packed: lines.Finish()}} {
		var text strings.Builder
		if err := emit.Write(&text, &schema.Certificate{Claim: claim, Proof: proof}); err != nil {
			t.Fatal(err)
		}
		texts = append(texts, text.String())
	}
	return texts
}

// fits is the obligation of a leaf in which all is constant.
var fits = []schema.Obligation{{Name: "fits"}}

func TestMembersOfAcceptedLemmasHaveTheirNimber(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 1))
	claim := schema.Claim{Family: &schema.Family{Piece: "1 x 1", Board: "1 x 1"}, Quantity: schema.Nimber, Nimber: 1}
	point := &schema.Span{Gaps: []schema.Gap{{}}, Sizes: []string{"0"}, Points: 1}
	members, cases := 0, 0
	for range 400 {
		p, start := verify.NewPatternProver(), randomPattern(r)
		if len(memberOf(start, func() int { return 1 }).live) > 40 {
			continue
		}
		p.Value(start.Across, start.Down, start.Points, nil)
		texts := bothForms(t, claim, &schema.Node{Across: point, Down: point, Obligations: fits}, p.Lemmas)
		expect(t, accepted, texts[0])
		expect(t, accepted, texts[1])
		cases += strings.Count(texts[0], "exact:")
		for _, l := range p.Lemmas {
			for most := range 4 {
				if g := memberOf(l.PatternLemma, func() int { return r.IntN(most + 1) }); len(g.live) <= 64 {
					if members++; g.nimber() != l.Nimber {
						t.Fatalf("%+v has nimber %d, and is a member of the accepted lemma %+v", g, g.nimber(), l.PatternLemma)
					}
				}
			}
		}
	}
	if members < 5000 || cases < 50 {
		t.Errorf("only %d members and %d cases were tried", members, cases)
	}
}

// randomSpan lays marks on the corners 0 to last of a piece's side.
func randomSpan(r *rand.Rand, side, last int) *schema.Span {
	s, previous := &schema.Span{Points: 1}, 0
	marked := func(x int) bool { return x%side == 0 || x%side == last%side || x%side == last/2%side }
	for x := 1; x <= max(side, last); x++ {
		if !marked(x) {
			continue
		}
		if size := x - previous - 1; x <= side {
			g := pick(r, schema.Gap{Least: size}, schema.Gap{Least: size}, schema.Gap{Least: r.IntN(size + 1), Open: true})
			s.Gaps, s.Sizes = append(s.Gaps, g), append(s.Sizes, fmt.Sprint(size))
		}
		if x == last/2 {
			s.First = new(s.Points)
		}
		if previous = x; x <= last {
			s.Points++
		}
	}
	if last/2 == 0 {
		s.First = new(0)
	}
	return s
}

func TestAcceptedLeavesAreTrue(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 2))
	proved := map[schema.Quantity]int{}
	for range 150 {
		g := corners{w: 1 + r.IntN(4), h: 1 + r.IntN(3)}
		last := cell{r.IntN(3*g.w + 1), r.IntN(g.h + 1)}
		g.live = cellsOf(schema.Shape{Width: last.x + 1, Height: last.y + 1})
		leaf := &schema.Node{Across: randomSpan(r, g.w, last.x), Down: randomSpan(r, g.h, last.y), Obligations: fits}
		f := &schema.Family{Piece: fmt.Sprint(g.w, " x ", g.h), Board: fmt.Sprint(last.x+g.w, " x ", last.y+g.h), Centerish: r.IntN(2) == 0}
		claim := schema.Claim{Game: schema.Game{Orientation: schema.Fixed}, Family: f, Quantity: schema.Nimber}
		var first *schema.Corner
		if f.Centerish {
			claim.Quantity, claim.Winner = schema.Outcome, schema.N
			first = &schema.Corner{X: schema.Place{Point: *leaf.Across.First}, Y: schema.Place{Point: *leaf.Down.First}}
			g.live = slices.DeleteFunc(g.live, func(c cell) bool {
				return max(c.x-last.x/2, last.x/2-c.x) < g.w && max(c.y-last.y/2, last.y/2-c.y) < g.h
			})
		} else {
			leaf.Across.First, leaf.Down.First = nil, nil
		}
		p := verify.NewPatternProver()
		value := p.Value(leaf.Across.Gaps, leaf.Down.Gaps, schema.Shape{Width: leaf.Across.Points, Height: leaf.Down.Points}, first)
		if !f.Centerish {
			claim.Nimber = g.nimber() ^ pick(r, 0, 0, 1)
		}
		want := schema.ClassConclusion
		if value == claim.Nimber {
			want = accepted
			proved[claim.Quantity]++
		}
		expect(t, want, bothForms(t, claim, leaf, p.Lemmas)[1])
		if want == accepted && g.nimber() != claim.Nimber {
			t.Fatal("a false claim was accepted:", verify.Statement(claim))
		}
	}
	if proved[schema.Outcome] < 20 || proved[schema.Nimber] < 20 {
		t.Errorf("only %v were proved", proved)
	}
}

func TestRegionsAndForgettingKeepTheGame(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 3))
	least := func() int { return 0 }
	// Each of the two middle columns is what its neighbours share, but they cannot both go.
	patterns := []schema.PatternLemma{{
		Across: make([]schema.Gap, 3), Down: make([]schema.Gap, 2), Points: schema.Shape{Width: 4, Height: 2, Rows: []string{"xxxx", "x..x"}},
	}}
	for range 2000 {
		patterns = append(patterns, randomPattern(r))
	}
	for _, p := range patterns {
		p.Across, p.Down = closed(p.Across), closed(p.Down)
		whole := memberOf(p, least)
		live, value, small := 0, 0, len(whole.live) <= 16
		for _, region := range verify.Forgotten(p.Across, p.Down, p.Points) {
			part := memberOf(region, least)
			if live += len(part.live); small && live <= 16 {
				value ^= part.nimber()
			}
		}
		if live != len(whole.live) || small && value != whole.nimber() {
			t.Fatalf("the regions of %+v have %d live corners and nimber %d", p, live, value)
		}
	}
}

// The quick way to find regions must agree with the definition, up to the widest pattern.
func TestRegionsAreClassesOfLinkedPoints(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 5))
	for range 300 {
		m, size := cell{1 + r.IntN(6), 1 + r.IntN(6)}, cell{pick(r, 5, 17, 64), pick(r, 5, 17, 64)}
		left := map[cell]bool{}
		for range 1 + r.IntN(size.x*size.y/(2*m.x*m.y)+2) {
			from := cell{r.IntN(size.x), r.IntN(size.y)}
			for _, c := range cellsOf(schema.Shape{Width: 1 + r.IntN(min(3, size.x-from.x)), Height: 1 + r.IntN(min(3, size.y-from.y))}) {
				left[cell{from.x + c.x, from.y + c.y}] = true
			}
		}
		points := drawing(slices.Collect(maps.Keys(left)), size.x, size.y)
		var want, got []int // the points of each region
		for _, start := range cellsOf(points) {
			var class []cell
			take := func(c cell) {
				if left[c] {
					left[c], class = false, append(class, c)
				}
			}
			take(start)
			for i := 0; i < len(class); i++ { //nolint:intrange // the class grows meanwhile
				for j := range (2*m.x - 1) * (2*m.y - 1) {
					take(cell{class[i].x + j%(2*m.x-1) - m.x + 1, class[i].y + j/(2*m.x-1) - m.y + 1})
				}
			}
			if class != nil {
				want = append(want, len(class))
			}
		}
		for _, region := range verify.Forgotten(make([]schema.Gap, m.x), make([]schema.Gap, m.y), points) {
			got = append(got, len(memberOf(region, nil).live))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("with %v marks, %v has regions of %v points, not %v", m, points.Rows, want, got)
		}
	}
}

func closed(gaps []schema.Gap) []schema.Gap {
	for i := range gaps {
		gaps[i].Open = false
	}
	return gaps
}

func TestTheWorkedTheoremVerifies(t *testing.T) {
	_, page, _ := strings.Cut(strings.ReplaceAll(readFile(t, "../docs/format/patterns.md"), "\r\n", "\n"), "## A worked theorem")
	_, page, _ = strings.Cut(page, "```yaml\n")
	text, page, _ := strings.Cut(page, "```")
	expect(t, accepted, text)
	_, line, _ := strings.Cut(page, "Packed, the lemma is `")
	line, _, _ = strings.Cut(line, "`")
	head, _, _ := strings.Cut(text, "  lemmas:")
	expect(t, accepted, head+"  packed: lemmas\n---\nblock: lemmas\nlines: "+line+"\n")
}
