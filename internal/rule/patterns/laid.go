package patterns

import (
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// A Ruler has the coordinates of the first m + 1 columns of an axis with m marks, which fix all others. They may fall.
type Ruler []int

// At returns the coordinate of a column, from -m on.
func (r Ruler) At(column int) int {
	m := len(r) - 1
	return r[(column+m)%m] + ((column+m)/m-1)*(r[m]-r[0])
}

// Direction is 1 if the coordinates rise, and else -1.
func (r Ruler) Direction() int { return sign(r[1] - r[0]) }

// Size returns that of the gap after a column.
func (r Ruler) Size(column int) int { return (r.At(column+1)-r.At(column))*r.Direction() - 1 }

// Laid is a member of a pattern, as it lies on a board. Its rulers are never changed, so copies can share them.
type Laid struct {
	Pattern
	Rulers    [2]Ruler
	Exchanged bool // its rows are columns of the board
}

// Lay lays a pattern from the origin, with gaps of some sizes. With no sizes, a coordinate is the number of its column.
func Lay(p *Pattern, sizes [2][]int) (l Laid) {
	l.Set(p)
	for axis, m := range p.Marks {
		r := make(Ruler, m+1)
		copy(r[1:], sizes[axis])
		for i := range m {
			r[i+1] += r[i] + 1
		}
		l.Rulers[axis] = r
	}
	return l
}

// Start lays the pattern of a leaf that has axes, after its first move if it has one.
func Start(leaf *schema.Node, sizes [2][]int) Laid {
	p, _ := Of(leaf.Across.Gaps, leaf.Down.Gaps, schema.Shape{Width: leaf.Across.Points, Height: leaf.Down.Points})
	if leaf.Across.First != nil {
		p.Remove(*leaf.Across.First, *leaf.Down.First)
	}
	return Lay(p, sizes)
}

// turned takes a corner of the board to the axes of l, and back.
func (l *Laid) turned(corner [2]int) [2]int {
	if l.Exchanged {
		return [2]int{corner[1], corner[0]}
	}
	return corner
}

func (l *Laid) exchange() {
	l.Exchange()
	l.Rulers, l.Exchanged = [2]Ruler{l.Rulers[1], l.Rulers[0]}, !l.Exchanged
}

func (l *Laid) upsideDown() {
	l.Mirror(1)
	mirrored := make(Ruler, len(l.Rulers[1]))
	for i := range mirrored {
		mirrored[i] = l.Rulers[1].At(l.Size[1] - 1 - i)
	}
	l.Rulers[1] = mirrored
}

// play plays a pair of places that lie at some coordinates.
func (l *Laid) play(c schema.Corner, sure bool, at [2]int) {
	for axis, place := range [2]schema.Place{c.X, c.Y} {
		if g, r := l.GapOf(axis, place), l.Rulers[axis]; g >= 0 {
			left := place.Point + min(0, sign(place.Offset))
			l.Rulers[axis] = slices.Insert(slices.Clone(r), g+1, r[g]+at[axis]-r.At(left))
		}
	}
	l.Play(c, sure)
}

// Move plays a corner of the board, if that is live, and returns which move of the pattern it is.
func (l *Laid) Move(corner [2]int) (move schema.Corner, live bool) {
	at := l.turned(corner)
	place := func(axis int) (schema.Place, bool) {
		r := l.Rulers[axis]
		for i := range l.Size[axis] {
			if j := (at[axis] - r.At(i)) * r.Direction(); j == 0 || j > 0 && j <= r.Size(i) && i+1 < l.Size[axis] {
				rest := max(1, l.Gaps[axis][i%l.Marks[axis]].Least())
				return schema.Place{Point: i, Offset: min(j, rest)}, true
			}
		}
		return schema.Place{}, false
	}
	x, across := place(0)
	y, down := place(1)
	move = schema.Corner{X: x, Y: y}
	if live = across && down && l.Has(move); live {
		l.play(move, false, at)
	}
	return move, live
}

// Answer plays an answer by the cases that hold on the board, and returns its corner unless it is none.
func (l *Laid) Answer(a schema.Answer) (corner [2]int, played bool) {
	for c := a.Cases; c != nil; c = a.Cases {
		axis, exact, more := l.Cases(c)
		if a, l.Gaps[axis][c.Gap] = c.More, more; l.Rulers[axis].Size(c.Gap) == exact.Least() {
			a, l.Gaps[axis][c.Gap] = c.Exact, exact
		}
	}
	if a.Reply == nil {
		return corner, false
	}
	for axis, place := range [2]schema.Place{a.Reply.X, a.Reply.Y} {
		corner[axis] = l.Rulers[axis].At(place.Point) + place.Offset*l.Rulers[axis].Direction()
	}
	l.play(*a.Reply, true, corner)
	return l.turned(corner), true
}
