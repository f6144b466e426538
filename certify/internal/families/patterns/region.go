package patterns

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/corners"
)

// A region is part of a pattern, once it has forgotten the marks that it can.
type region struct {
	pattern
	key    uint64    // a hash of all but the sizes of the gaps
	offset [2]int    // of its frame in the pattern
	kept   [2]uint64 // the marks that stay, counted from there
	from   [2]int    // the marks that the pattern has
	lemma  *lemma    // one that covers it, if that is known
	nimber int       // that it is thought to have
}

// reach returns which coordinates of an axis are linked.
func (p *pattern) reach(axis int) *corners.Axis {
	if p.marks[axis] == 1 && p.gaps[axis][0] != 0 {
		return corners.Within(1)
	}
	return corners.Within(p.marks[axis] - 1)
}

// split empties a pattern. It appends the regions that need a lemma to a list, and
// returns the nimber of the others, whose corners all conflict.
func (p *pattern) split(list []region) (_ []region, nimber int) {
	var storage [corners.Most]uint64
	rest, rows := p.points(), storage[:p.size[1]]
	across, down := p.reach(0), p.reach(1)
	for _, left := corners.Used(rest); left != 0; {
		left = corners.Take(rows, rest, left, across, down)
		columns, used := corners.Used(rows)
		x, y := bits.TrailingZeros64(columns), bits.TrailingZeros64(used)
		width, height := bits.Len64(columns)-x, bits.Len64(used)-y
		if width <= p.marks[0] && height <= p.marks[1] {
			nimber ^= 1
			continue
		}
		list = slices.Grow(list, 1)[:len(list)+1]
		list[len(list)-1].forget(p, rows[y:y+height], x, y, width)
	}
	return list, nimber
}

// forget makes a region of some rows of a pattern, whose frame starts at (x, y).
func (r *region) forget(p *pattern, rows []uint64, x, y, width int) {
	// A column stays if it is not just what its neighbours share, and so does a row.
	var edges [2]uint64
	var above uint64
	for i, row := range rows {
		edges[0] |= row ^ row<<1&(row>>1)
		shared := uint64(0)
		if i+1 < len(rows) {
			shared = above & rows[i+1]
		}
		if above = row; row != shared {
			edges[1] |= 1 << (i & 63)
		}
	}
	edges[0] >>= x & 63

	r.offset, r.from, r.gaps, r.lemma = [2]int{x, y}, p.marks, gaps{}, nil
	var stay [2]uint64
	for axis, length := range [2]int{width, len(rows)} {
		m := p.marks[axis]
		kept := fold(edges[axis], m)
		for at := 0; at < length; at += m {
			stay[axis] |= kept << (at & 63)
		}
		stay[axis] &= corners.Run(0, length-1)
		r.kept[axis], r.size[axis] = kept, bits.OnesCount64(stay[axis])
		count, mark := 0, r.offset[axis]%m
		for i := range m {
			if g := p.gaps[axis][mark]; kept>>(i&63)&1 != 0 {
				r.gaps[axis][count] = g
				count++
			} else {
				last := &r.gaps[axis][count-1]
				*last = exactly(last.least()+1+g.least()) | (*last|g)&1
			}
			if mark++; mark == m {
				mark = 0
			}
		}
		r.marks[axis] = count
	}
	var last, squeezed uint64
	for i, rest := 0, stay[1]; rest != 0; i, rest = i+1, rest&(rest-1) {
		if row := rows[bits.TrailingZeros64(rest)]; row != last {
			last, squeezed = row, corners.Squeeze(row>>(x&63), stay[0])
		}
		r.rows[i&63] = squeezed
	}
	r.key = r.hash()
}

// hash is the same for patterns that differ only in the sizes of their gaps.
func (p *pattern) hash() uint64 {
	const odd = 0x9e3779b97f4a7c15
	h := uint64(p.marks[0]<<8|p.marks[1]) * odd
	for _, row := range p.points() {
		high, low := bits.Mul64(h^row^odd, 0xd1342543de82ef95)
		h = high ^ low
	}
	return h
}

// sources yields the gaps of the pattern that were merged into one gap of the region.
func (r *region) sources(axis, gap int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, m := 0, r.from[axis]; i < m; i++ {
			if bits.OnesCount64(r.kept[axis]&corners.Run(0, i)) == gap+1 && !yield((r.offset[axis]+i)%m) {
				return
			}
		}
	}
}

// widened returns gaps that cover those of p, and that more patterns share. A gap that is
// empty stays so, and no other says more than that it has so many residues.
func (p *pattern) widened(most int) (g gaps) {
	for axis, m := range p.marks {
		for i := range m {
			g[axis][i] = anySize
		}
	}
	for axis, i := range p.liveGaps() {
		if g[axis][i] = p.gaps[axis][i]; g[axis][i] != exactly(0) && g[axis][i].least() >= most {
			g[axis][i] = atLeast(most)
		}
	}
	return g
}

// count returns the number of points.
func (p *pattern) count() (points int) {
	for _, row := range p.points() {
		points += bits.OnesCount64(row)
	}
	return points
}
