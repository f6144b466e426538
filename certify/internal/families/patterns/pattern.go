// Package patterns proves outcomes and nimbers for rectangles of every size, by the
// rule patterns of docs/format.md, whose words it uses.
//
// It never searches blindly. The ordinary search says which reply wins in a small
// member of a pattern, and that reply is then proved for all members, or for as
// many as it can be; the others become a case of their own.
package patterns

import (
	"errors"
	"iter"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/corners"
	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/schema"
)

// A gap is twice its least size, plus 1 if it is open.
type gap uint8

const anySize gap = 1 // 0+

const (
	mostMarks = 16
	mostLeast = 60
)

// errTooFine is the panic of a search that needs a pattern beyond what can be held.
var errTooFine = errors.New("the strategy needs a pattern of more than 64 columns or 16 marks, or a gap above 60")

func exactly(least int) gap {
	if least > mostLeast {
		panic(errTooFine)
	}
	return gap(2 * least)
}

func atLeast(least int) gap { return exactly(least) | 1 }
func (g gap) least() int    { return int(g >> 1) }
func (g gap) open() bool    { return g&1 != 0 }

// allows reports whether g has every size that h has.
func (g gap) allows(h gap) bool { return g == h || g.open() && g>>1 <= h>>1 }

// gaps are those of both axes, across first. Unused ones are 0.
type gaps [2][mostMarks]gap

// A pattern has its points as a word for each row.
type pattern struct {
	marks, size [2]int // on each axis
	gaps        gaps
	rows        [corners.Most]uint64
}

func (p *pattern) points() []uint64 { return p.rows[:p.size[1]] }

func (p *pattern) set(from *pattern) {
	p.marks, p.size, p.gaps = from.marks, from.size, from.gaps
	copy(p.rows[:], from.points())
}

// allows reports whether each member of a pattern with gaps h is one with gaps g.
func (g *gaps) allows(h *gaps, marks [2]int) bool {
	for axis := range 2 {
		for i := range marks[axis] {
			if !g[axis][i].allows(h[axis][i]) {
				return false
			}
		}
	}
	return true
}

// least returns the gaps of the least member.
func (g gaps) least() gaps {
	for axis := range g {
		for i := range g[axis] {
			g[axis][i] &^= 1
		}
	}
	return g
}

// places lists the places of an axis: those of moves, or else the sure ones.
func (p *pattern) places(axis int, sure bool, list []schema.Place) []schema.Place {
	for i := range p.size[axis] {
		list = append(list, schema.Place{Point: i})
		if i+1 == p.size[axis] {
			break
		}
		g := p.gaps[axis][i%p.marks[axis]]
		if g == anySize && !sure {
			g = atLeast(1)
		}
		for j := 1; j <= g.least(); j++ {
			list = append(list, schema.Place{Point: i, Offset: j})
			if sure && g.open() {
				list = append(list, schema.Place{Point: i + 1, Offset: -j})
			}
		}
	}
	return list
}

// has reports whether a pair of places can be played.
func (p *pattern) has(c schema.Corner) bool {
	x, y := c.X.Point, c.Y.Point
	row := p.rows[y] & p.rows[y+sign(c.Y.Offset)]
	return row>>x&(row>>(x+sign(c.X.Offset)))&1 != 0
}

func sign(n int) int { return max(-1, min(n, 1)) }

// gapOf returns the gap that a place lies in, or -1 for a column.
func (p *pattern) gapOf(axis int, at schema.Place) int {
	if at.Offset == 0 {
		return -1
	}
	return (at.Point + min(0, sign(at.Offset))) % p.marks[axis]
}

// mark makes a place a column or a row, and returns which. The last place of a move
// in an open gap is the rest of that gap.
func (p *pattern) mark(axis int, at schema.Place, sure bool) int {
	g, m := p.gapOf(axis, at), p.marks[axis]
	if g < 0 {
		return at.Point
	}
	if m == mostMarks || p.size[axis]+(p.size[axis]-2-g)/m >= corners.Most {
		panic(errTooFine)
	}
	list := &p.gaps[axis]
	old, j := list[g], max(at.Offset, -at.Offset)
	before, after := exactly(j-1), exactly(max(0, old.least()-j))|old&1
	if at.Offset < 0 {
		before, after = after, before
	} else if !sure && j >= old.least() {
		before |= old & 1
	}
	copy(list[g+2:], list[g+1:m])
	list[g], list[g+1] = before, after

	// From the far end, so that the columns still to be parted keep their numbers.
	for i := g + (p.size[axis]-2-g)/m*m; i >= 0; i -= m {
		if axis == 1 {
			copy(p.rows[i+2:], p.rows[i+1:p.size[1]])
			p.rows[i+1] &= p.rows[i]
		} else {
			low := corners.Run(0, i)
			for y, row := range p.points() {
				p.rows[y] = row&low | row&^low<<1 | row&(row<<1)&(low+1)
			}
		}
		p.size[axis]++
	}
	p.marks[axis]++
	left := at.Point + min(0, sign(at.Offset))
	return left + left/m + 1
}

// remove takes away the points that conflict with one.
func (p *pattern) remove(x, y int) {
	corners.Remove(p.points(), p.points(), corners.Within(p.marks[0]-1), corners.Within(p.marks[1]-1), x, y)
}

func (p *pattern) play(c schema.Corner, sure bool) {
	p.remove(p.mark(0, c.X, sure), p.mark(1, c.Y, sure))
}

// liveGaps yields the axis and the number of each gap that may have live corners. The
// size of any other makes no member's game differ.
func (p *pattern) liveGaps() iter.Seq2[int, int] {
	return func(yield func(axis, i int) bool) {
		var before [2]uint64 // the columns and rows that such a corner follows
		for y, row := range p.points() {
			before[0] |= row & (row >> 1)
			if y > 0 && row&p.rows[y-1] != 0 {
				before[1] |= 1 << (y - 1)
			}
		}
		for axis := range 2 {
			for live := fold(before[axis], p.marks[axis]); live != 0; live &= live - 1 {
				if !yield(axis, bits.TrailingZeros64(live)) {
					return
				}
			}
		}
	}
}

// fold returns the marks of some columns.
func fold(columns uint64, marks int) (folded uint64) {
	for ; columns != 0; columns >>= marks & 63 {
		folded |= columns
	}
	return folded & (1<<(marks&63) - 1)
}

// member returns the member whose gaps have the least sizes of g, with its rows in
// the given storage. It fails if that has too many columns or rows.
func (p *pattern) member(g *gaps, rows *[corners.Most]uint64) (game.Position, bool) {
	var at [2][corners.Most]int
	var piece [2]int
	for axis := range 2 {
		m := p.marks[axis]
		for i := range m {
			piece[axis] += 1 + g[axis][i].least()
		}
		for i, mark := 1, 0; i < p.size[axis]; i++ {
			at[axis][i] = at[axis][i-1] + 1 + g[axis][mark].least()
			if mark++; mark == m {
				mark = 0
			}
		}
		if at[axis][p.size[axis]-1] >= corners.Most {
			return game.Position{}, false
		}
	}
	for y, row := range p.points() {
		var wide uint64
		for firsts, lasts := corners.Ends(row); firsts != 0; firsts, lasts = firsts&(firsts-1), lasts&(lasts-1) {
			wide |= corners.Run(at[0][bits.TrailingZeros64(firsts)], at[0][bits.TrailingZeros64(lasts)])
		}
		rows[at[1][y]] = wide
		if y > 0 {
			for between := at[1][y-1] + 1; between < at[1][y]; between++ {
				rows[between] = wide & rows[at[1][y-1]]
			}
		}
	}
	return game.Position{Width: piece[0], Height: piece[1], Rows: rows[:at[1][p.size[1]-1]+1]}, true
}

// mirror turns an axis round.
func (p *pattern) mirror(axis int) {
	old, m, n := p.gaps[axis], p.marks[axis], p.size[axis]
	for i := range m {
		p.gaps[axis][i] = old[(n-2-i+2*m)%m]
	}
	if axis == 1 {
		slices.Reverse(p.points())
		return
	}
	for y, row := range p.points() {
		p.rows[y] = bits.Reverse64(row) >> (64 - n)
	}
}

// exchange makes columns of the rows.
func (p *pattern) exchange() {
	var columns [corners.Most]uint64
	for y, row := range p.points() {
		for ; row != 0; row &= row - 1 {
			columns[bits.TrailingZeros64(row)] |= 1 << y
		}
	}
	*p = pattern{[2]int{p.marks[1], p.marks[0]}, [2]int{p.size[1], p.size[0]}, gaps{p.gaps[1], p.gaps[0]}, columns}
}

// moves lists the moves of a pattern, in order.
func (p *pattern) moves() []schema.Corner {
	var moves []schema.Corner
	across := p.places(0, false, nil)
	for _, y := range p.places(1, false, nil) {
		for _, x := range across {
			if c := (schema.Corner{X: x, Y: y}); p.has(c) {
				moves = append(moves, c)
			}
		}
	}
	return moves
}
