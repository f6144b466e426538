package verify

// This file builds the CNF of the rule refutation, clause by clause as
// docs/format/refutation.md lists them. Every counterexample satisfies it.

import (
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// cnf holds the literals of its clauses end to end.
type cnf struct {
	variables int
	literals  []int32
	ends      []int32       // clause i, from 1, ends where clause i+1 starts
	points    map[int]point // if the counter takes halves of the board: the cell of each variable
}

func (f *cnf) clause(i int) []int32 { return f.literals[f.ends[i-1]:f.ends[i]] }
func (f *cnf) clauses() int         { return len(f.ends) - 1 }

// add adds a clause, leaving out each literal that is 0.
func (f *cnf) add(literals ...int) {
	for _, literal := range literals {
		if literal != 0 {
			f.literals = append(f.literals, int32(literal))
		}
	}
	f.ends = append(f.ends, int32(len(f.literals)))
	atMost(f.clauses(), maxClauses, "the clauses of a CNF")
}

func (w *worker) cnf(c counterexample, counter schema.Counter) *cnf {
	atMost(len(c.placements), maxVariables, "the placements of a refutation")
	n, covering := len(c.placements), w.covering(c.frame, c.placements)
	f := &cnf{variables: n, ends: []int32{0}}
	for i, m := range c.placements {
		for j := range w.touching(covering, m.cells).all() {
			if j > i {
				f.add(-(i + 1), -(j + 1))
			}
		}
	}
	covered := make([]int, c.frame.size()) // the variable of each cell
	points := map[int]point{}
	for cell := range c.cells.all() {
		f.variables++
		covered[cell], points[f.variables] = f.variables, c.point(cell)
		clause := []int{-covered[cell]}
		for i := range covering[cell].all() {
			f.add(-(i + 1), covered[cell])
			clause = append(clause, i+1)
		}
		f.add(clause...)
	}
	if c.clumsy {
		for _, m := range c.placements {
			f.add(mapped(m.cells, func(cell int32) int { return covered[cell] })...)
		}
	}
	cells := f.variables - n
	size := min(c.size, cells+1)
	each := w.piece.least
	if c.clumsy {
		each = w.piece.size
	}
	if counter == schema.CoveredHalves || counter == schema.EmptyHalves {
		f.points = points
	}
	switch counter {
	case schema.Placements:
		f.bound(literals(1, n, +1), size, c.clumsy)
	case schema.Covered, schema.CoveredHalves:
		f.bound(literals(n+1, cells, +1), each*size, c.clumsy)
	case schema.Empty, schema.EmptyHalves:
		f.bound(literals(n+1, cells, -1), cells-each*size, !c.clumsy)
	}
	w.hold(4 * (len(f.literals) + len(f.ends)))
	return f
}

// touching returns the indexes of the placements that have one of some cells.
func (w *worker) touching(covering []mask, cells []int32) (union mask) {
	var words mask
	for _, cell := range cells {
		words = append(words, covering[cell]...)
	}
	w.spend(4*len(cells) + 8*len(words))
	slices.SortFunc(words, func(a, b maskWord) int { return a.at - b.at })
	for _, word := range words {
		if last := len(union) - 1; last >= 0 && union[last].at == word.at {
			union[last].bits |= word.bits
		} else {
			union = append(union, word)
		}
	}
	return union
}

func literals(first, count, sign int) []int {
	list := make([]int, count)
	for i := range list {
		list[i] = sign * (first + i)
	}
	return list
}

// bound says that at most k of the literals are true, or else at least k.
func (f *cnf) bound(literals []int, k int, upper bool) {
	switch {
	case upper && k < 0, !upper && k > len(literals):
		f.add()
	case upper && k < len(literals):
		f.add(-f.count(literals, k+1, upper)[k])
	case !upper && k > 0:
		f.add(f.count(literals, k, upper)[k-1])
	}
}

// count adds a totalizer. Its k-th output, up to the m-th, stands for "at least
// k of the literals are true".
func (f *cnf) count(list []int, m int, upper bool) []int {
	if len(list) == 1 {
		return list
	}
	if f.points != nil {
		f.sortForHalving(list)
	}
	a := f.count(list[:len(list)/2], m, upper)
	b := f.count(list[len(list)/2:], m, upper)
	o := literals(f.variables+1, min(len(list), m), +1)
	f.variables += len(o)
	for i := 0; i <= len(a); i++ {
		for j := 0; j <= len(b); j++ {
			switch {
			case upper && 1 <= i+j && i+j <= len(o):
				f.add(-nth(a, i), -nth(b, j), nth(o, i+j))
			case !upper && i+j+1 <= len(o):
				f.add(nth(a, i+1), nth(b, j+1), -nth(o, i+j+1))
			}
		}
	}
	return o
}

// sortForHalving orders the literals of some cells along the longer side of their box.
func (f *cnf) sortForHalving(list []int) {
	at := func(literal int) point { return f.points[max(literal, -literal)] }
	span := emptyBox
	for _, literal := range list {
		span = span.join(at(literal).box())
	}
	turn := symmetry(0)
	if span.right-span.left > span.bottom-span.top {
		turn = exchange
	}
	slices.SortFunc(list, func(a, b int) int { return readingOrder(turn.apply(at(a), 1, 1), turn.apply(at(b), 1, 1)) })
}

// nth counts from 1, and returns 0 outside the list.
func nth(list []int, i int) int {
	if i < 1 || i > len(list) {
		return 0
	}
	return list[i-1]
}
