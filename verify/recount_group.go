package verify

// This file holds the group of a count up to symmetry. By Burnside's lemma, the number of
// classes is the mean number of packings that a map keeps. Those are unions of its orbits.

import (
	"cmp"
	"iter"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// group yields each map of the claim's group, as the images of the cells. The identity is the first.
func (w *worker) group(board *position, supply *supply) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		upTo, shifts := w.claim.Counted.UpTo, point{1, 1}
		cells := mapped(slices.Collect(board.cells.all()), board.point)
		if len(cells) == 0 {
			upTo = ""
		}
		if board.gluesX && (upTo == schema.Symmetries || upTo == schema.Rotations) {
			if shifts.x = board.width; board.isTorus() {
				shifts.y = board.height
			}
		}
		atMost(shifts.x*shifts.y*board.size(), maxShifted, "the shifts of a board, times its cells")
		for s := range symmetry(8) {
			if !board.names(upTo, s) || !w.piece.keeps[s] || !supply.keptBy(s, w.claim.Supply) {
				continue
			}
			for shift := range shifts.x * shifts.y {
				w.begin(w.line)
				if images := board.images(cells, s, point{shift % shifts.x, shift / shifts.x}); images != nil && !yield(images) {
					return
				}
			}
		}
	}
}

// names reports whether a group takes a symmetry on a frame.
func (f *frame) names(upTo schema.Group, s symmetry) bool {
	switch {
	case upTo == "":
		return s == 0
	case s&exchange != 0 && (upTo == schema.Rectangle || !f.isPlane() && (!f.isTorus() || f.width != f.height)):
		return false
	}
	return upTo != schema.Rotations || f.flips || slices.Contains(rotations, s)
}

// images returns where a map sends each cell of the position, or nil if one leaves it. On the plane,
// only the translation that keeps the corner of the box round the cells can keep the cells.
func (p *position) images(cells []point, s symmetry, shift point) []int32 {
	span := point{}.box().join(point{p.width - 1, p.height - 1}.box())
	if p.isPlane() {
		span = emptyBox
		for _, c := range cells {
			span = span.join(c.box())
		}
	}
	left, top, images := int(span.left), int(span.top), make([]int32, p.size())
	for _, c := range cells {
		to := s.apply(point{c.x - left, c.y - top}, int(span.right)-left+1, int(span.bottom)-top+1)
		if to = (point{to.x + left + shift.x, to.y + top + shift.y}); !p.isPlane() {
			to = p.wrap(to)
		}
		if to.x >= p.width || to.y >= p.height || !p.cells.has(p.index(to)) {
			return nil
		}
		images[p.index(c)] = int32(p.index(to))
	}
	return images
}

// orbit is the images of a placement under a map and its powers.
type orbit struct {
	placement           // its cells are the starts of the orbits of cells that it covers, as ranks
	size      int       // placements
	overlaps  bool      // two of them conflict
	takes     []counter // one for each of them, if their pieces can run out
}

// folded returns where the orbits of the cells start, rising, and the orbits of the placements by their starts.
func (w *worker) folded(board *position, images []int32, supply *supply, rank func(cell int) int) (starts []int, all []orbit) {
	w.hold(12*board.size() + (128+4*w.piece.size)*len(board.placements))
	startOf, lengths := make([]int32, board.size()), make([]int32, board.size()) // by cell; by start
	seen := newBitset(board.size())
	for first := range board.cells.all() {
		var cells []int
		start := board.size()
		for cell := first; !seen.has(cell); cell = int(images[cell]) {
			seen.add(cell)
			cells, start = append(cells, cell), min(start, rank(cell))
		}
		for _, cell := range cells {
			startOf[cell], lengths[start] = int32(start), int32(len(cells))
		}
		if cells != nil {
			starts = append(starts, start)
		}
	}
	through := func(cells, to []int32) []int32 {
		cells = mapped(cells, func(cell int32) int32 { return to[cell] })
		slices.Sort(cells)
		return cells
	}
	byPlace := func(a, b counter) int { return a.at - b.at }
	seen = newBitset(len(board.placements))
	for first, m := range board.placements {
		w.begin(w.line)
		if seen.has(first) {
			continue
		}
		o, covered := orbit{placement: placement{cells: slices.Compact(through(m.cells, startOf))}}, 0
		for i := first; !seen.has(i); o.size++ {
			seen.add(i)
			o.takes = append(o.takes, supply.counters[i]...)
			move, found := board.find(through(board.placements[i].cells, images))
			if i = move - 1; !found {
				panic("a map sends a placement to none")
			}
		}
		for _, start := range o.cells {
			covered += int(lengths[start])
		}
		slices.SortFunc(o.takes, byPlace)
		o.overlaps = covered < o.size*len(m.cells)
		all = append(all, o)
	}
	slices.Sort(starts)
	slices.SortFunc(all, func(a, b orbit) int { // in an order that stays if they all move alike
		return cmp.Or(slices.Compare(a.cells, b.cells), a.size-b.size, slices.CompareFunc(a.takes, b.takes, byPlace))
	})
	return starts, all
}
