// Package patterns says what the rule patterns means, for its prover, the player and
// the export to Lean. Its words are those of docs/format.md.
package patterns

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/grid/corners"
	"github.com/cramcert/cramcert/schema"
)

// A Gap is twice its least size, plus 1 if it is open.
type Gap uint16

// AnySize is the gap 0+.
const AnySize Gap = 1

// ErrTooFine is the panic of a mark that a certificate could not hold.
var ErrTooFine = errors.New("the strategy needs a pattern of more than 64 columns or 16 marks, or a gap above 60")

// Exactly returns a gap of one size.
func Exactly(least int) Gap { return Gap(2 * least) }

// AtLeast returns an open gap.
func AtLeast(least int) Gap { return Exactly(least) | 1 }

// Least returns the least size of the gap.
func (g Gap) Least() int { return int(g >> 1) }

// Open reports whether the gap has all greater sizes too.
func (g Gap) Open() bool { return g&1 != 0 }

// Allows reports whether g has every size that h has.
func (g Gap) Allows(h Gap) bool { return g == h || g.Open() && g>>1 <= h>>1 }

// Gaps are those of both axes, across first. Unused ones are 0.
type Gaps [2][corners.Most]Gap

// A Pattern has its points as a word for each row.
type Pattern struct {
	Marks, Size [2]int // on each axis
	Gaps        Gaps
	Rows        [corners.Most]uint64
}

// Points returns the rows of its frame.
func (p *Pattern) Points() []uint64 { return p.Rows[:p.Size[1]] }

// Set makes p a copy, which is quicker than an assignment.
func (p *Pattern) Set(from *Pattern) {
	const few = 8
	if max(p.Marks[0], p.Marks[1], from.Marks[0], from.Marks[1]) <= few { // as nearly always
		*(*[few]Gap)(p.Gaps[0][:]), *(*[few]Gap)(p.Gaps[1][:]) = [few]Gap(from.Gaps[0][:]), [few]Gap(from.Gaps[1][:])
	} else {
		p.Gaps = from.Gaps
	}
	p.Marks, p.Size = from.Marks, from.Size
	copy(p.Rows[:], from.Points())
}

// Least returns the gaps of the least member.
func (g Gaps) Least() Gaps {
	for axis := range g {
		for i := range g[axis] {
			g[axis][i] &^= 1
		}
	}
	return g
}

// Places lists the places of an axis: those of moves, or else the sure ones.
func (p *Pattern) Places(axis int, sure bool, list []schema.Place) []schema.Place {
	for i := range p.Size[axis] {
		list = append(list, schema.Place{Point: i})
		if i+1 == p.Size[axis] {
			break
		}
		g := p.Gaps[axis][i%p.Marks[axis]]
		if g == AnySize && !sure {
			g = AtLeast(1)
		}
		for j := 1; j <= g.Least(); j++ {
			list = append(list, schema.Place{Point: i, Offset: j})
			if sure && g.Open() {
				list = append(list, schema.Place{Point: i + 1, Offset: -j})
			}
		}
	}
	return list
}

// Has reports whether a pair of places can be played.
func (p *Pattern) Has(c schema.Corner) bool {
	x, y := c.X.Point, c.Y.Point
	row := p.Rows[y] & p.Rows[y+sign(c.Y.Offset)]
	return row>>x&(row>>(x+sign(c.X.Offset)))&1 != 0
}

func sign(n int) int { return max(-1, min(n, 1)) }

// GapOf returns the gap that a place lies in, or -1 for a column.
func (p *Pattern) GapOf(axis int, at schema.Place) int {
	if at.Offset == 0 {
		return -1
	}
	return (at.Point + min(0, sign(at.Offset))) % p.Marks[axis]
}

// Mark makes a place a column or a row, and returns which. The last place of a move
// in an open gap is the rest of that gap.
func (p *Pattern) Mark(axis int, at schema.Place, sure bool) int {
	g, m := p.GapOf(axis, at), p.Marks[axis]
	if g < 0 {
		return at.Point
	}
	if m == corners.Most || p.Size[axis]+(p.Size[axis]-2-g)/m >= corners.Most {
		panic(ErrTooFine)
	}
	list := &p.Gaps[axis]
	old, j := list[g], max(at.Offset, -at.Offset)
	before, after := Exactly(j-1), Exactly(max(0, old.Least()-j))|old&1
	if at.Offset < 0 {
		before, after = after, before
	} else if !sure && j >= old.Least() {
		before |= old & 1
	}
	copy(list[g+2:], list[g+1:m])
	list[g], list[g+1] = before, after

	// From the far end, so that the columns still to be parted keep their numbers.
	for i := g + (p.Size[axis]-2-g)/m*m; i >= 0; i -= m {
		if axis == 1 {
			copy(p.Rows[i+2:], p.Rows[i+1:p.Size[1]])
			p.Rows[i+1] &= p.Rows[i]
		} else {
			low := corners.Run(0, i)
			for y, row := range p.Points() {
				p.Rows[y] = row&low | row&^low<<1 | row&(row<<1)&(low+1)
			}
		}
		p.Size[axis]++
	}
	p.Marks[axis]++
	left := at.Point + min(0, sign(at.Offset))
	return left + left/m + 1
}

// Remove takes away the points that conflict with one.
func (p *Pattern) Remove(x, y int) {
	corners.Remove(p.Points(), p.Points(), corners.Within(p.Marks[0]-1), corners.Within(p.Marks[1]-1), x, y)
}

// Play marks a pair of places that can be played, and plays it.
func (p *Pattern) Play(c schema.Corner, sure bool) {
	p.Remove(p.Mark(0, c.X, sure), p.Mark(1, c.Y, sure))
}

// Fold returns the marks of some columns.
func Fold(columns uint64, marks int) (folded uint64) {
	for ; columns != 0; columns >>= uint(marks) {
		folded |= columns
	}
	return folded & (1<<uint(marks) - 1)
}

// Cases returns the axis that some cases are about, and what their gap is in each of the two.
func (p *Pattern) Cases(c *schema.GapCases) (axis int, exact, more Gap) {
	if c.Down {
		axis = 1
	}
	least := p.Gaps[axis][c.Gap].Least()
	return axis, Exactly(least), AtLeast(least + 1)
}

// Mirror turns an axis round.
func (p *Pattern) Mirror(axis int) {
	old, m, n := p.Gaps[axis], p.Marks[axis], p.Size[axis]
	for i := range m {
		p.Gaps[axis][i] = old[(n-2-i+2*m)%m]
	}
	if axis == 1 {
		slices.Reverse(p.Points())
		return
	}
	for y, row := range p.Points() {
		p.Rows[y] = bits.Reverse64(row) >> (64 - n)
	}
}

// Exchange makes columns of the rows.
func (p *Pattern) Exchange() {
	var columns [corners.Most]uint64
	for y, row := range p.Points() {
		for ; row != 0; row &= row - 1 {
			columns[bits.TrailingZeros64(row)] |= 1 << y
		}
	}
	*p = Pattern{[2]int{p.Marks[1], p.Marks[0]}, [2]int{p.Size[1], p.Size[0]}, Gaps{p.Gaps[1], p.Gaps[0]}, columns}
}

// Moves lists the moves of a pattern, in order.
func (p *Pattern) Moves() []schema.Corner {
	var moves []schema.Corner
	across := p.Places(0, false, nil)
	for _, y := range p.Places(1, false, nil) {
		for _, x := range across {
			if c := (schema.Corner{X: x, Y: y}); p.Has(c) {
				moves = append(moves, c)
			}
		}
	}
	return moves
}
