package encode

import (
	"cmp"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// limit adds the counter, which says that at least, or at most, target
// placements are used.
func (f *CNF) limit(counter schema.Counter, target int, atMost bool) {
	placements, size := len(f.layout.Placements), f.layout.Least
	if atMost {
		size = f.layout.Most
	}
	first, length, sign, k := 1, placements, 1, target
	f.halves = counter == schema.CoveredHalves || counter == schema.EmptyHalves
	switch counter {
	case schema.Covered, schema.CoveredHalves:
		first, length, k = placements+1, len(f.cells), size*target
	case schema.Empty, schema.EmptyHalves:
		first, length, sign, k = placements+1, len(f.cells), -1, len(f.cells)-size*target
		atMost = !atMost
	case schema.Placements:
	}
	literals := seq.Map(seq.Count(first, length), func(variable int) int32 { return int32(sign * variable) })
	switch {
	case atMost && k < 0, !atMost && k > length:
		f.add()
	case atMost && k < length:
		f.add(-at(f.count(literals, k+1, true), k+1))
	case !atMost && k > 0:
		f.add(at(f.count(literals, k, false), k))
	}
}

// count adds a totalizer, and returns its first m outputs: the k-th says that
// at least k of the literals are true.
func (f *CNF) count(literals []int32, m int, atMost bool) []int32 {
	if len(literals) == 1 || f.full() {
		return literals
	}
	if f.halves {
		f.sortForHalving(literals)
	}
	a := f.count(literals[:len(literals)/2], m, atMost)
	b := f.count(literals[len(literals)/2:], m, atMost)
	o := seq.Count(f.variables+1, min(len(literals), m))
	f.variables += int32(len(o))
	for i := 0; i <= len(a) && !f.full(); i++ {
		for j := 0; j <= len(b); j++ {
			if atMost && 1 <= i+j && i+j <= len(o) {
				f.add(-at(a, i), -at(b, j), at(o, i+j))
			} else if !atMost && i+j+1 <= len(o) {
				f.add(at(a, i+1), at(b, j+1), -at(o, i+j+1))
			}
		}
	}
	return o
}

// sortForHalving orders the literals of some cells along the longer side of their box.
func (f *CNF) sortForHalving(literals []int32) {
	cellOf := func(literal int32) grid.Cell { return f.cells[int(max(literal, -literal))-f.Placements()-1] }
	width, height := grid.Extent(seq.Map(literals, cellOf))
	slices.SortFunc(literals, func(a, b int32) int {
		p, q := cellOf(a), cellOf(b)
		if width > height {
			return cmp.Or(p.X-q.X, p.Y-q.Y)
		}
		return grid.Compare(p, q)
	})
}

// at indexes from 1, and gives 0 outside the list.
func at(literals []int32, i int) int32 {
	if i < 1 || i > len(literals) {
		return 0
	}
	return literals[i-1]
}
