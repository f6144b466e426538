// Package stretch says what the lemmas of the rule stretch give, and what they look
// like on a larger board. Its words are those of docs/format.md.
package stretch

import (
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// Side is the lengths Base + k*Step, for each k >= 0.
type Side struct{ Base, Step int }

// Times returns the plain k that gives a length, if there is one.
func (s Side) Times(length expr.Polynomial) (k expr.Polynomial, ok bool) {
	if extra := length[""] - s.Base; extra < 0 || s.Step == 0 && extra > 0 || s.Step > 0 && extra%s.Step != 0 {
		return nil, false
	}
	extra := length.Shift(-s.Base)
	if s.Step == 0 {
		return nil, len(extra) == 0
	}
	k = extra.Over(s.Step)
	return k, k.Plain() && len(extra.Plus(-s.Step, k)) == 0
}

// Fact bounds the quantity on the boards of two sides by a sum over a divisor.
// Sum[i][j] is the coefficient of a^i b^j.
type Fact struct {
	Width, Height Side
	Sum           [2][2]int
	Divisor       int
	AtMost        bool
}

// Transposed exchanges width and height.
func (f Fact) Transposed() Fact {
	f.Width, f.Height, f.Sum[0][1], f.Sum[1][0] = f.Height, f.Width, f.Sum[1][0], f.Sum[0][1]
	return f
}

// Transposes reports whether the facts about a game also hold transposed.
func Transposes(g schema.Game) bool {
	exchanges := func(s grid.Symmetry) bool { return s&grid.Transpose != 0 }
	return g.Topology != schema.Cylinder && slices.ContainsFunc(grid.Keeping(grid.Orientations(g.Piece, g.Orientation)), exchanges)
}

// Floor is a polynomial over a divisor, rounded down.
type Floor struct {
	expr.Polynomial
	Divisor int
}

// Reduced divides out as much as it can, and all of the divisor if the result is a polynomial.
func (f Floor) Reduced() Floor {
	common := expr.GCD(f.Divisor, f.Step())
	return Floor{f.Over(common), f.Divisor / common}
}

// Reaches reports whether f is sure to be at least g, where no unknown is negative.
func (f Floor) Reaches(g Floor) bool {
	f, g = f.Reduced(), g.Reduced()
	spare := expr.Polynomial{}.Plus(g.Divisor, f.Polynomial).Plus(-f.Divisor, g.Polynomial)
	if f.Divisor == 1 {
		spare = spare.Shift(g.Divisor - 1)
	}
	return spare.Plain()
}

// On returns the bound that the fact gives on some boards, if it is about them.
func (f Fact) On(width, height expr.Polynomial) (Floor, bool) {
	a, ok := f.Width.Times(width)
	if !ok {
		return Floor{}, false
	}
	b, ok := f.Height.Times(height)
	if !ok {
		return Floor{}, false
	}
	sum := expr.Monomial(f.Sum[0][0], "").Plus(f.Sum[1][0], a).Plus(f.Sum[0][1], b).Plus(f.Sum[1][1], a.Times(b))
	if !f.AtMost {
		sum = sum.Shift(f.Divisor - 1)
	}
	return Floor{sum, f.Divisor}.Reduced(), true
}

// InBand reports whether a coordinate is in a band.
func InBand(band schema.Period, at int) bool { return band.From <= at && at < band.From+band.Period }

// Anchor returns the least x and the least y of an item.
func Anchor(item schema.Area) grid.Cell {
	anchor := grid.Cell{X: item[0].X0, Y: item[0].Y0}
	for _, r := range item {
		anchor = grid.Cell{X: min(anchor.X, r.X0), Y: min(anchor.Y, r.Y0)}
	}
	return anchor
}

// Add counts each occurrence of the item with some anchor so many times.
func (f *Fact) Add(l schema.BoardLemma, anchor grid.Cell, times int) {
	for i := range Shifts(l.Columns, anchor.X, 1) {
		for j := range Shifts(l.Rows, anchor.Y, 1) {
			f.Sum[i][j] += times
		}
	}
}

// Shifts lists how far the occurrences of an anchor are moved when a band is stretched by k.
func Shifts(band schema.Period, anchor, k int) []int {
	if anchor < band.From {
		return []int{0}
	}
	var moved []int
	for i := 0; i < k && InBand(band, anchor); i++ {
		moved = append(moved, i*band.Period)
	}
	return append(moved, k*band.Period)
}

// BoardFacts returns what a board lemma gives: the fact of its witness, and then that of its bound.
func BoardFacts(l schema.BoardLemma, clumsy bool) (facts []Fact) {
	blank := Fact{Width: Side{l.Board.Width, l.Columns.Period}, Height: Side{l.Board.Height, l.Rows.Period}, Divisor: 1, AtMost: clumsy}
	if l.Witness != nil {
		f := blank
		for _, item := range l.Witness {
			f.Add(l, Anchor(item), 1)
		}
		facts = append(facts, f)
	}
	if l.Bound == nil {
		return facts
	}
	f := blank
	f.AtMost, f.Sum[0][0] = !clumsy, l.Number
	if proof, ok := l.Bound.(*schema.Windows); ok {
		f.Divisor = proof.Divisor
		for _, w := range proof.Windows {
			f.Add(l, Anchor(w.Cells), w.Weight*w.Number)
		}
	}
	if proof, ok := l.Bound.(*schema.Traces); ok {
		f.Divisor = proof.Divisor
		for _, w := range proof.Windows {
			for _, anchor := range grid.AreaCells(w.At) {
				f.addWindow(l, w, anchor)
			}
		}
	}
	return append(facts, f)
}

// addWindow counts each occurrence of one copy of a window with traces.
func (f *Fact) addWindow(l schema.BoardLemma, w schema.TraceWindow, anchor grid.Cell) {
	switch w.Long {
	case schema.Across:
		l.Columns = schema.Period{}
		for j := range Shifts(l.Rows, anchor.Y, 1) {
			f.Sum[1][j] += w.Gain
		}
	case schema.Down:
		l.Rows = schema.Period{}
		for i := range Shifts(l.Columns, anchor.X, 1) {
			f.Sum[i][1] += w.Gain
		}
	}
	f.Add(l, anchor, w.Number)
}

// StripFacts returns what a strip lemma gives, from its values at the lengths 0 to From + Period.
func StripFacts(l schema.StripLemma, values []int) (facts []Fact) {
	gain := values[len(values)-1] - values[l.From]
	for n := 1; n < len(values)-1; n++ {
		f := Fact{Width: Side{n, 0}, Height: Side{l.Width + l.Height, 0}, Sum: [2][2]int{{values[n]}, {gain}}, Divisor: 1}
		if n >= l.From {
			f.Width.Step = l.Period.Period
		}
		if l.Width > 0 {
			f = f.Transposed()
		}
		upper := f
		upper.AtMost = true
		facts = append(facts, f, upper)
	}
	return facts
}

// StackFacts returns what a stack lemma gives for a piece of some cells, from the value of each layer at each length.
func StackFacts(l schema.StackLemma, cells int, clumsy bool, value func(part, length int) int) (facts []Fact) {
	for n := l.From; n < l.From+l.Period.Period; n++ {
		f := Fact{Width: Side{n, l.Period.Period}, Height: Side{l.Parts[0] + l.Parts[2], l.Parts[1]}, Divisor: l.Weight * cells, AtMost: !clumsy}
		for part, power := range [...]int{0, 1, 0} {
			f.Sum[0][power] += value(part, n)
			f.Sum[1][power] += value(part, n+l.Period.Period) - value(part, n)
		}
		if l.Upright {
			f = f.Transposed()
		}
		facts = append(facts, f)
	}
	return facts
}

// Occurrences lists the cells of each occurrence of an item on the board of a game, which
// is that of the lemma stretched by some a and b.
func Occurrences(l schema.BoardLemma, item schema.Area, g schema.Game) (all [][]grid.Cell) {
	anchor := Anchor(item)
	for _, down := range Shifts(l.Rows, anchor.Y, (g.Board.Height-l.Board.Height)/max(1, l.Rows.Period)) {
		for _, right := range Shifts(l.Columns, anchor.X, (g.Board.Width-l.Board.Width)/max(1, l.Columns.Period)) {
			shift := grid.FrameMap{Shift: grid.Cell{X: right, Y: down}}
			all = append(all, slices.Compact(shift.Image(g, grid.AreaCells(item))))
		}
	}
	return all
}
