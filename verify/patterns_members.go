package verify

// This file is "Patterns and their members" in docs/format/patterns.md: marking a
// residue, and playing a corner. A pattern is never changed once it is made.

import (
	"fmt"
	"strings"

	"github.com/cramcert/cramcert/schema"
)

// gap is a number of residues: least, or if open at least that many.
type gap struct {
	least int16
	open  bool
}

// axis is the n columns of a pattern, or its n rows, and their m gaps.
type axis struct {
	n    int
	gaps []gap
}

// pattern has a point at column x of row y if bit x of rows[y] is set.
type pattern struct {
	across, down axis
	rows         []uint64
}

// stack hands out memory, and takes back at once all that came after some moment.
type stack[T any] []T

// take returns n items, which hold anything.
func (s *stack[T]) take(n int) []T {
	used := len(*s)
	if used+n > cap(*s) {
		*s = make([]T, used, 2*(used+n)) // what was handed out stays where it is
	}
	*s = (*s)[:used+n]
	return (*s)[used : used+n : used+n]
}

func (s *stack[T]) clone(items []T) []T { return append(s.take(len(items))[:0], items...) }

// drafts is the memory of a worker's patterns, so that a move needs no allocation.
type drafts struct {
	words stack[uint64]
	gaps  stack[gap]
	key   patternKey
}

// moment is how much of the drafts is in use.
type moment struct{ words, gaps int }

func (d *drafts) now() moment { return moment{len(d.words), len(d.gaps)} }

// rewind gives up the patterns that were made after a moment.
func (d *drafts) rewind(m moment) { d.words, d.gaps = d.words[:m.words], d.gaps[:m.gaps] }

// below returns the columns before column n, for n >= 0.
func below(n int) uint64 { return 1<<uint(n) - 1 }

// within returns the columns that are at most some distance from column i.
func within(distance, i int) uint64 { return below(i+distance+1) &^ below(max(i-distance, 0)) }

func (d *drafts) axis(n int, gaps []schema.Gap) axis {
	atMost(max(n, len(gaps)), maxColumns, "the columns, rows or gaps of a pattern")
	a := axis{n, d.gaps.take(len(gaps))}
	for i, g := range gaps {
		atMost(g.Least, maxGap, "the number in a gap")
		a.gaps[i] = gap{int16(g.Least), g.Open}
	}
	return a
}

// site is a place on an axis, with its residue marked.
type site struct {
	place  schema.Place
	marked axis
	gap    int // the gap that was replaced by two, or noGap
	column int // of the marked axis
}

const noGap = -1

// sure returns the site of a place that every member has.
func (d *drafts) sure(a axis, at schema.Place) site {
	i, j := at.Point, at.Offset
	if j == 0 {
		if i >= a.n {
			fail(schema.ClassIllegalMove, "the place %d is outside a pattern's %d columns or rows", i, a.n)
		}
		return site{at, a, noGap, i}
	}
	if j < 0 {
		i, j = i-1, -j
	}
	if i < 0 || i+1 >= a.n {
		fail(schema.ClassIllegalMove, "the place %s is not between two of a pattern's %d columns or rows", placeText(at), a.n)
	}
	g := a.gaps[i%len(a.gaps)]
	if j > int(g.least) {
		fail(schema.ClassIllegalMove, "the place %s is in a gap that may have only %d residues", placeText(at), g.least)
	}
	near, far := gap{least: int16(j - 1)}, gap{g.least - int16(j), g.open}
	if at.Offset < 0 {
		return d.mark(a, at, i, far, near)
	}
	return d.mark(a, at, i, near, far)
}

// inGap returns sites that together hold every residue between columns i and i+1, in every member.
func (d *drafts) inGap(sites []site, a axis, i int) []site {
	g := a.gaps[i%len(a.gaps)]
	last := int(g.least)
	if g.open {
		last = max(last, 1)
	}
	for j := 1; j <= last; j++ {
		at := schema.Place{Point: i, Offset: j}
		if g.open && j == last { // the rest
			return append(sites, d.mark(a, at, i, gap{int16(j - 1), true}, gap{0, true}))
		}
		sites = append(sites, d.sure(a, at))
	}
	return sites
}

// mark marks a residue between columns i and i+1.
func (d *drafts) mark(a axis, at schema.Place, i int, before, after gap) site {
	m := len(a.gaps)
	period, g := i/m, i%m
	marked := axis{a.n + (a.n-2-g)/m + 1, d.gaps.take(m + 1)} // a new column after each of g, g+m, ... up to n-2
	atMost(max(marked.n, m+1), maxColumns, "the columns, rows or gaps of a pattern")
	copy(marked.gaps, a.gaps[:g])
	marked.gaps[g], marked.gaps[g+1] = before, after
	copy(marked.gaps[g+2:], a.gaps[g+1:])
	return site{at, marked, g, i + period + 1}
}

// widened returns the rows of p with the new columns of a site across. Each has
// the points that its neighbours share.
func (d *drafts) widened(p *pattern, x *site) []uint64 {
	if x.gap == noGap {
		return p.rows
	}
	rows := d.words.clone(p.rows)
	for i := x.gap + 1; i < x.marked.n; i += len(x.marked.gaps) {
		left, added := below(i), uint64(1)<<uint(i)
		for y, row := range rows {
			rows[y] = row&left | row&^left<<1 | row&(row<<1)&added
		}
	}
	return rows
}

// heightened returns a copy of some rows, with the new rows of a site down.
func (d *drafts) heightened(rows []uint64, y *site) []uint64 {
	marked := d.words.take(y.marked.n)
	added := uint64(0)
	if y.gap != noGap {
		added = multiples[len(y.marked.gaps)] << uint((y.gap+1)&63)
	}
	from := 0
	for i := range marked {
		isNew := int(added >> uint(i&63) & 1)
		marked[i] = rows[from] & rows[from-isNew]
		from += 1 - isNew
	}
	return marked
}

// rowAt returns the points that the row of a site down has, once it is marked.
func rowAt(rows []uint64, y *site) uint64 {
	i := y.place.Point
	switch {
	case y.place.Offset > 0:
		return rows[i] & rows[i+1]
	case y.place.Offset < 0:
		return rows[i-1] & rows[i]
	}
	return rows[i]
}

// after returns the pattern after a point is played, given its rows as widened
// for x. The corners less than a piece from column c are those that have a
// column fewer than m from it, so exactly those that conflict cease to be live.
func (d *drafts) after(widened []uint64, x, y *site) pattern {
	p := pattern{x.marked, y.marked, d.heightened(widened, y)}
	columns, m := within(len(p.across.gaps)-1, x.column), len(p.down.gaps)
	for i := max(y.column-m+1, 0); i < min(y.column+m, len(p.rows)); i++ {
		p.rows[i] &^= columns
	}
	return p
}

// play returns the pattern after a pair of sure places.
func (d *drafts) play(p *pattern, at schema.Corner) pattern {
	x, y := d.sure(p.across, at.X), d.sure(p.down, at.Y)
	rows := d.widened(p, &x)
	if rowAt(rows, &y)>>uint(x.column)&1 == 0 {
		fail(schema.ClassIllegalMove, "%s is no point of %s", cornerText(at), p.String())
	}
	return d.after(rows, &x, &y)
}

func placeText(p schema.Place) string {
	if p.Offset == 0 {
		return fmt.Sprint(p.Point)
	}
	return fmt.Sprintf("%d%+d", p.Point, p.Offset)
}

func cornerText(c schema.Corner) string { return placeText(c.X) + "," + placeText(c.Y) }

func (a axis) String() string {
	texts := make([]string, len(a.gaps))
	for i, g := range a.gaps {
		texts[i] = fmt.Sprint(g.least)
		if g.open {
			texts[i] += "+"
		}
	}
	return strings.Join(texts, ",")
}

func (p *pattern) String() string {
	var drawing []byte
	for _, row := range p.rows {
		drawing = append(drawing, '/')
		for x := range p.across.n {
			drawing = append(drawing, ".x"[row>>x&1])
		}
	}
	return fmt.Sprintf("the pattern %.1000s (across %s, down %s)", drawing[1:], p.across.String(), p.down.String())
}
