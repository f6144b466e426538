package verify

// This file splits a position into regions, and gives each a key that two
// sets of cells share exactly when they are alike. The key is one of the set's
// images, in full: never a hash.

import (
	"math/bits"
	"slices"
)

// key is the width of an image's frame, and then its cells as a bitset. On the
// plane, that frame is the smallest that holds the cells.
type key []uint64

// scratch is memory that a worker reuses, so that a move allocates nothing.
type scratch struct {
	free, left, region, exchanged, rows, image bitset
	live                                       []*placement
	points                                     []point
	least                                      key
	plays                                      []play
	small                                      small
	flanks                                     flanks
}

// survivors returns the indexes of the placements of p that are left after a
// move and a reply, which may each be 0. They are valid until the next call.
func (w *worker) survivors(p *position, move, reply int) bitset {
	w.spend(2 * len(p.placements))
	w.left = w.left.emptied(len(p.placements))
	free := w.without(p, move, reply)
	for i := 0; i < len(p.placements); i++ {
		if c := p.chainAt(i); c != nil && free.hasAll(c.mask) {
			w.left.addRun(i, c.ones())
			i += c.length - 1
		} else if free.hasAll(p.placements[i].mask) {
			w.left.add(i)
		}
	}
	return w.left
}

// without returns the cells of p after a move and a reply, which may each be 0.
func (w *worker) without(p *position, move, reply int) bitset {
	w.spend(len(p.cells))
	w.free = append(w.free[:0], p.cells...)
	for _, m := range [2]int{move, reply} {
		if m != 0 {
			w.free.removeAll(p.placement(m).mask)
		}
	}
	return w.free
}

// eachRegion visits the key of each region that the survivors form. A key is
// valid until the next is made.
func (w *worker) eachRegion(p *position, survivors bitset, visit func(key)) {
	w.live = w.live[:0]
	for i := survivors.next(0); i >= 0; i = survivors.next(i + 1) {
		if c := p.chainAt(i); c != nil && survivors.run(i, c.length) == c.ones() {
			w.live = append(w.live, &c.placement)
			i += c.length - 1
		} else {
			w.live = append(w.live, &p.placements[i])
		}
	}
	for live := w.live; len(live) > 0; {
		// Grow a region from the first live placement until it meets no other.
		w.region = w.region.emptied(p.size())
		w.region.addAll(live[0].mask)
		span := live[0].box
		for before := 0; before != len(live); {
			w.spend(2 * len(live) * len(p.placements[0].mask))
			before = len(live)
			apart := live[:0]
			for _, m := range live {
				if span.overlaps(m.box) && w.region.meets(m.mask) {
					w.region.addAll(m.mask)
					span = span.join(m.box)
				} else {
					apart = append(apart, m)
				}
			}
			live = apart
		}
		visit(w.key(&p.frame, w.region, span))
	}
}

// keyOf returns the key of a position's cells.
func (w *worker) keyOf(p *position) key {
	span := emptyBox
	for y := range p.height {
		for x := 0; x < p.width; x += 64 {
			if run := p.cells.run(y*p.width+x, min(64, p.width-x)); run != 0 {
				span = span.join(point{x + bits.TrailingZeros64(run), y}.box()).join(point{x + bits.Len64(run) - 1, y}.box())
			}
		}
	}
	if span == emptyBox {
		return nil
	}
	return w.key(&p.frame, p.cells, span)
}

func (w *worker) key(f *frame, cells bitset, span box) key {
	w.least = w.least[:0]
	if f.isPlane() {
		w.offerPlaneImages(f, cells, span)
	} else {
		w.offerGluedImages(f, cells)
	}
	return w.least
}

// offer keeps the least of the images that it is shown, which have one size.
func (w *worker) offer(width int, image bitset) {
	if len(w.least) == 0 || slices.Compare(image, bitset(w.least[1:])) < 0 {
		w.least = append(append(w.least[:0], uint64(width)), image...)
	}
}

// exchanges says which images of a width by height box are candidates for its
// key: those that do not exchange x and y, and those that do. Where there is a
// choice, only images that are at least as wide as high are.
func (p *piece) exchanges(width, height int) (without, with bool) {
	return !p.turns || width >= height, p.turns && height >= width
}

func (w *worker) offerPlaneImages(f *frame, cells bitset, b box) {
	corner, width, height := f.index(point{int(b.left), int(b.top)}), int(b.right-b.left+1), int(b.bottom-b.top+1)
	w.spend(len(cells) + width*height)
	without, with := w.piece.exchanges(width, height)
	if without {
		w.offerMirrors(0, cells, corner, f.width, width, height)
	}
	if with {
		w.exchanged = w.exchanged.emptied(width * height)
		for y := range height {
			for x := 0; x < width; x += 64 {
				for run := cells.run(corner+y*f.width+x, min(64, width-x)); run != 0; run &= run - 1 {
					w.exchanged.add((x+bits.TrailingZeros64(run))*height + y)
				}
			}
		}
		w.offerMirrors(exchange, w.exchanged, 0, height, height, width)
	}
}

// offerMirrors offers the four mirror images of a box, where s allows them. Its
// rows are stride cells apart. Reading all of a box backwards mirrors both x and y.
func (w *worker) offerMirrors(s symmetry, cells bitset, corner, stride, width, height int) {
	size := width * height
	for _, s := range [2]symmetry{s, s + mirrorY} {
		w.rows, w.image = w.rows.emptied(size), w.image.emptied(size)
		for y := range height {
			to := (s &^ exchange).apply(point{0, y}, width, height).y
			for x := 0; x < width; x += 64 {
				w.rows.addRun(to*width+x, cells.run(corner+y*stride+x, min(64, width-x)))
			}
		}
		for at := 0; at < size; at += 64 {
			n := min(64, size-at)
			w.image[at/64] = bits.Reverse64(w.rows.run(size-at-n, n)) >> (64 - n)
		}
		if w.piece.keeps[s] {
			w.offer(width, w.rows)
		}
		if w.piece.keeps[s^(mirrorX+mirrorY)] {
			w.offer(width, w.image)
		}
	}
}

// offerGluedImages offers the images under the maps of a glued frame. On a
// torus, only those that have the cell (0, 0) are candidates.
func (w *worker) offerGluedImages(f *frame, cells bitset) {
	for s := range symmetry(8) {
		if !w.piece.keeps[s] || s&exchange != 0 && (!f.isTorus() || f.width != f.height) {
			continue
		}
		w.points = w.points[:0]
		for i := range cells.all() {
			w.points = append(w.points, s.apply(f.point(i), f.width, f.height))
		}
		if f.isTorus() {
			for _, p := range w.points {
				w.offerShifted(f, point{(f.width - p.x) % f.width, (f.height - p.y) % f.height})
			}
		} else {
			for x := range f.width {
				w.offerShifted(f, point{x, 0})
			}
		}
	}
}

func (w *worker) offerShifted(f *frame, by point) {
	w.image = w.image.emptied(f.size())
	w.spend(len(w.image) + 2*len(w.points))
	for _, p := range w.points {
		w.image.add(f.index(f.wrap(point{p.x + by.x, p.y + by.y})))
	}
	w.offer(f.width, w.image)
}
