package band

// This file packs small boards tightly, by deciding one cell after another.

import (
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/window"
	"github.com/cramcert/cramcert/internal/grid"
)

// placed is an orientation of the piece at an anchor.
type placed struct {
	piece  int
	anchor grid.Cell
}

// filler searches for a packing of some cells, which are numbered in the order of the search.
type filler struct {
	starts [][]spot // by their first cell
	taken  []bool
	failed map[uint64]int // by the hash of the taken cells ahead: with how many holes to spare
	nodes  int            // that may still be visited
	used   []placed
}

// spot is a placement with the numbers of its cells.
type spot struct {
	placed
	cells []int
}

// fill returns a packing that leaves at most so many of the cells empty, if it finds one within so many nodes.
func fill(cells int, spots []spot, holes, nodes int) ([]placed, bool) {
	f := &filler{starts: make([][]spot, cells), taken: make([]bool, cells), failed: map[uint64]int{}, nodes: nodes}
	for _, s := range spots {
		first := slices.Min(s.cells)
		f.starts[first] = append(f.starts[first], s)
	}
	found := f.from(0, holes, 0)
	return f.used, found
}

func cellHash(cell int) uint64 { return window.Mix(window.Mix(0, uint64(cell)), 0) }

// from decides the cells from one on. The hash is that of all that are decided.
func (f *filler) from(cell, holes int, hash uint64) bool {
	for cell < len(f.taken) && f.taken[cell] {
		cell++
	}
	if cell == len(f.taken) {
		return true
	}
	if spared, known := f.failed[hash]; known && spared >= holes || f.nodes <= 0 {
		return false
	}
	f.nodes--
	for _, s := range f.starts[cell] {
		if slices.ContainsFunc(s.cells, func(c int) bool { return f.taken[c] }) {
			continue
		}
		after := hash
		for _, c := range s.cells {
			f.taken[c], after = true, after^cellHash(c)
		}
		if f.from(cell+1, holes, after) {
			f.used = append(f.used, s.placed)
			return true
		}
		for _, c := range s.cells {
			f.taken[c] = false
		}
	}
	if holes > 0 && f.from(cell+1, holes-1, hash^cellHash(cell)) {
		return true
	}
	f.failed[hash] = holes
	return false
}
