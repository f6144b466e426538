// Package colour finds colourings that show a board to have no tiling.
//
// Modulo m, either the board is a sum of multiples of placements, or some colouring
// is 0 on every placement and not on the board. Elimination finds out which, and
// it is enough to try powers of primes.
package colour

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

const (
	mostCells   = 1 << 12
	mostModulus = 1 << 10
)

// Find returns a colouring or nil, and its work in about microseconds.
func Find(ctx context.Context, l *grid.Layout) (*schema.Colouring, int64) {
	if l.Items > mostCells {
		return nil, 0
	}
	var work int64
	try := func(modulus int) *schema.Colouring {
		e := &echelon{modulus: modulus, rows: make([][]int, l.Items)}
		defer func() { work += e.work / 300 }()
		for _, p := range l.Takes {
			if ctx.Err() != nil {
				return nil
			}
			e.insert(vector(p))
		}
		return e.colouring(l)
	}
	for _, prime := range primes(l) {
		top := prime
		for top*prime <= mostModulus {
			top *= prime
		}
		if try(top) == nil {
			continue
		}
		for modulus := prime; modulus <= top; modulus *= prime { // the least is the easiest to read
			if found := try(modulus); found != nil {
				return found, work
			}
		}
	}
	return nil, work
}

// primes lists 2, 3 and those that divide the size of a piece.
func primes(l *grid.Layout) (list []int) {
	for p := 2; p <= max(3, l.Most); p++ {
		wanted := p <= 3 || slices.ContainsFunc(l.Orientations, func(cells []grid.Cell) bool { return len(cells)%p == 0 })
		if wanted && !slices.ContainsFunc(list, func(q int) bool { return p%q == 0 }) {
			list = append(list, p)
		}
	}
	return list
}

// vector returns the first of some cells, and from there on a 1 for each.
func vector(cells []int32) (int, []int) {
	row := make([]int, cells[len(cells)-1]-cells[0]+1)
	for _, c := range cells {
		row[c-cells[0]] = 1
	}
	return int(cells[0]), row
}

// An echelon spans some vectors modulo a prime power, in Howell's form: a vector
// of the span that starts at some cell is a sum of the rows from there on.
type echelon struct {
	modulus int
	rows    [][]int // by the cell at which they start, with a divisor of the modulus
	work    int64
}

// lead is the first entry of the row at a cell, which is the modulus if there is none.
func (e *echelon) lead(at int) int {
	if e.rows[at] == nil {
		return e.modulus
	}
	return e.rows[at][0]
}

// reduce takes rows from a vector for as long as that clears its first entry.
func (e *echelon) reduce(at int, v []int) (int, []int) {
	for ; len(v) > 0 && v[0]%e.lead(at) == 0; at, v = at+1, v[1:] {
		if v[0] == 0 {
			continue
		}
		row := e.rows[at]
		times := e.modulus - v[0]/row[0]
		v = append(v, make([]int, max(0, len(row)-len(v)))...)
		for k, entry := range row {
			v[k] = (v[k] + times*entry) % e.modulus
		}
		e.work += int64(len(row))
	}
	return at, v
}

func (e *echelon) insert(at int, v []int) {
	if at, v = e.reduce(at, v); len(v) == 0 {
		return
	}
	unit := 1 // that turns the first entry into a divisor of the modulus
	for expr.GCD(unit, e.modulus) > 1 || v[0]*unit%e.modulus != expr.GCD(v[0], e.modulus) {
		unit++
	}
	old := e.rows[at]
	e.rows[at] = e.multiple(v, unit)
	e.insert(at, e.multiple(e.rows[at], e.modulus/e.lead(at)))
	e.insert(at, old)
}

func (e *echelon) multiple(v []int, times int) []int {
	return seq.Map(v, func(entry int) int { return entry * times % e.modulus })
}

// colouring returns one that is 0 on the span and not on the board, or nil. Its
// last colour is at the cell where the board cannot be reduced, and the rows give the others.
func (e *echelon) colouring(l *grid.Layout) *schema.Colouring {
	cells := l.Free.List()
	last, rest := e.reduce(vector(cells))
	if len(rest) == 0 {
		return nil
	}
	colours := make([]int, len(e.rows))
	colours[last] = e.modulus / e.lead(last)
	for at := last - 1; at >= 0; at-- {
		sum := 0
		for k, entry := range e.rows[at] {
			sum += entry * colours[at+k]
		}
		colours[at] = (e.modulus - sum%e.modulus) % e.modulus / e.lead(at)
	}
	byValue := make([][]grid.Cell, e.modulus)
	for _, c := range cells {
		byValue[colours[c]] = append(byValue[colours[c]], l.Cell(c))
	}
	proof := &schema.Colouring{Modulus: e.modulus}
	for value := 1; value < e.modulus; value++ {
		for part := range slices.Chunk(byValue[value], 256) { // an area has a limited number of rectangles
			proof.Colours = append(proof.Colours, schema.Colour{Cells: grid.Area(part), Value: value})
		}
	}
	return proof
}
