package verify

// This file is a faster way to the value of a position, for a plane frame of
// at most 64 cells, where a set of cells is one word. It finds the same regions
// and keys as strategy_regions.go, and leaves to that file whatever it cannot settle.
//
// Call two neighboring cells linked if one placement covers both. A piece is
// edge-connected, so a region is a set of cells that links join.

import "math/bits"

// stencil is an orientation in a small frame. Its cells are given as distances
// from the top left corner of its box.
type stencil struct {
	corners uint64 // where that corner may lie
	cells   uint64
	across  uint64 // the cells that have another to their right
	down    uint64 // the cells that have another below
}

// fits returns the corners at which all its cells are free.
func (t stencil) fits(free uint64) uint64 {
	for cells := t.cells; cells != 0; cells &= cells - 1 {
		t.corners &= free >> (bits.TrailingZeros64(cells) & 63)
	}
	return t.corners
}

// small is a small frame, and what a worker keeps from one such frame to the next.
type small struct {
	frame
	stencils []stencil
	rowOf    [64]uint8 // of each cell
}

func (w *worker) isSmall(f frame) bool {
	return f.isPlane() && f.size() <= 64 && w.piece.least > 1
}

func (s *small) setFrame(f frame, p *piece) {
	s.frame, s.stencils = f, s.stencils[:0]
	for y := range f.height {
		for x := range f.width {
			s.rowOf[f.index(point{x, y})] = uint8(y)
		}
	}
	for _, o := range p.orientations {
		if o.width > f.width || o.height > f.height {
			continue
		}
		var t stencil
		for y := range f.height - o.height + 1 {
			t.corners |= (1<<(f.width-o.width+1) - 1) << (y * f.width)
		}
		for i, c := range o.cells {
			t.cells |= 1 << f.index(c)
			if i > 0 && o.cells[i-1] == (point{c.x - 1, c.y}) {
				t.across |= 1 << (f.index(c) - 1)
			}
		}
		t.down = t.cells & (t.cells >> f.width)
		s.stencils = append(s.stencils, t)
	}
}

// word returns the cells of a move, which may be 0.
func (p *position) word(move int) uint64 {
	if move == 0 {
		return 0
	}
	return p.placement(move).mask[0].bits
}

// smallValues sets the value of each play to the exclusive or of the nimbers of
// the regions after it, if each of them has a lemma.
func (w *worker) smallValues(lemmas *index, p *position, plays []play) {
	s := &w.small
	s.setFrame(p.frame, &w.piece)
	for i, play := range plays {
		plays[i].value = s.value(lemmas, &w.piece, p.cells[0]&^p.word(play.move)&^p.word(play.reply))
	}
}

func (s *small) value(lemmas *index, p *piece, free uint64) (value int) {
	across, down := s.links(free)
	for rest := across | across<<1 | down | down<<s.width; rest != 0; {
		region := spread(rest, across, down, s.width)
		nimber, found := lemmas.findShort(p.smallKey(s, region))
		if !found {
			return noValue
		}
		rest, value = rest&^region, value^nimber
	}
	return value
}

// links returns the free cells that are linked to the next on the right, and to the next below.
func (s *small) links(free uint64) (across, down uint64) {
	for _, t := range s.stencils {
		corners := t.fits(free)
		for cells := t.across; cells != 0; cells &= cells - 1 {
			across |= corners * (cells & -cells)
		}
		for cells := t.down; cells != 0; cells &= cells - 1 {
			down |= corners * (cells & -cells)
		}
	}
	return across, down
}

// spread returns the region of the first of some cells, which are whole regions.
func spread(all, across, down uint64, width int) uint64 {
	row := width & 63 // a frame 64 wide has no links down
	cells := all & -all
	for before := uint64(0); cells != before && cells != all; {
		for range 4 { // tests that go either way cost more than spare rounds
			before = cells
			cells |= (cells&across + across) ^ across // the carry runs along the links
			cells |= (cells & down) << row
			cells |= cells>>1&across | cells>>row&down
		}
	}
	return cells
}

// columnOf[height][run] is a row of up to 8 cells, turned into a column of a
// box whose rows have that many cells. The box has at most 64, and is not wider than high.
var columnOf = func() (table [65][]uint64) {
	for gap := 1; gap < len(table); gap++ {
		table[gap] = make([]uint64, 1<<min(gap, 64/gap))
		for run := range table[gap] {
			for x := range (bitset{uint64(run)}).all() {
				table[gap][run] |= 1 << (x * gap)
			}
		}
	}
	return table
}()

// smallKey returns the key of some cells of a small frame.
func (p *piece) smallKey(f *small, cells uint64) (width, least uint64) {
	stride, row := f.width&63, ^uint64(0)>>(-f.width&63)
	top := int(f.rowOf[bits.TrailingZeros64(cells)&63])
	high := int(f.rowOf[(bits.Len64(cells)-1)&63]) - top + 1
	columns := cells
	for rows := f.width; rows < f.size(); rows *= 2 {
		columns |= columns >> (rows & 63)
	}
	left := bits.TrailingZeros64(columns)
	wide := bits.Len64(columns&row) - left
	cells >>= (top*stride + left) & 63
	least = ^uint64(0)
	// Both loops run over all rows of the frame, since a fixed count is the faster.
	without, with := p.exchanges(wide, high)
	if without {
		var upright, upsideDown uint64
		for y, rest := 0, cells; y < f.height; y, rest = y+1, rest>>stride {
			upright |= rest & row << (y * wide & 63)
			upsideDown = upsideDown<<(wide&63) | rest&row
		}
		upsideDown >>= (f.height - high) * wide & 63
		width, least = uint64(wide), p.leastMirror(0, mirrorY, upright, upsideDown, wide*high)
	}
	if with { // so the box is at most 8 wide
		var exchanged, mirrored uint64
		turned := columnOf[high]
		for y, rest := 0, cells; y < f.height; y, rest = y+1, rest>>stride {
			column := turned[rest&row]
			exchanged |= column << (y & 63)
			mirrored |= column << ((high - 1 - y) & 63)
		}
		width, least = uint64(high), min(least, p.leastMirror(exchange, exchange+mirrorX, exchanged, mirrored, wide*high))
	}
	return width, least
}

// leastMirror returns the least allowed of the images a and b, under s and t,
// and of their half turns.
func (p *piece) leastMirror(s, t symmetry, a, b uint64, size int) uint64 {
	const halfTurn = mirrorX + mirrorY
	return min(
		a|p.barred[s&7], bits.Reverse64(a)>>(-size&63)|p.barred[(s^halfTurn)&7],
		b|p.barred[t&7], bits.Reverse64(b)>>(-size&63)|p.barred[(t^halfTurn)&7],
	)
}
