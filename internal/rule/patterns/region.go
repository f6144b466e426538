package patterns

import (
	"iter"
	"math/bits"

	"github.com/cramcert/cramcert/internal/grid/corners"
)

// A Region is part of a pattern, once it has forgotten the marks that it can.
type Region struct {
	Pattern
	offset [2]int    // of its frame in the pattern
	kept   [2]uint64 // the marks that stay, counted from there
	from   [2]int    // the marks that the pattern has
}

// Reach returns how far apart linked points may be on an axis.
func (p *Pattern) Reach(axis int) int {
	if p.Marks[axis] == 1 && p.Gaps[axis][0] != 0 {
		return 1
	}
	return p.Marks[axis] - 1
}

// Split empties a pattern. For each region it asks where to put it, which may be nowhere.
// In a small one all corners conflict, so it has nimber 1 and needs no lemma.
func (p *Pattern) Split(into func(small bool) *Region) {
	var storage [corners.Most]uint64
	rest, rows := p.Points(), storage[:p.Size[1]]
	across, down := corners.Within(p.Reach(0)), corners.Within(p.Reach(1))
	for _, left := corners.Used(rest); left != 0; {
		left = corners.Take(rows, rest, left, across, down)
		columns, used := corners.Used(rows)
		x, y := bits.TrailingZeros64(columns), bits.TrailingZeros64(used)
		width, height := bits.Len64(columns)-x, bits.Len64(used)-y
		if r := into(width <= p.Marks[0] && height <= p.Marks[1]); r != nil {
			r.forget(p, rows[y:y+height], x, y, width)
		}
	}
}

// forget makes a region of some rows of a pattern, whose frame starts at (x, y).
func (r *Region) forget(p *Pattern, rows []uint64, x, y, width int) {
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

	r.offset, r.from = [2]int{x, y}, p.Marks
	var stay [2]uint64
	for axis, length := range [2]int{width, len(rows)} {
		m := p.Marks[axis]
		kept := Fold(edges[axis], m)
		for at := 0; at < length; at += m {
			stay[axis] |= kept << (at & 63)
		}
		stay[axis] &= corners.Run(0, length-1)
		r.kept[axis], r.Size[axis] = kept, bits.OnesCount64(stay[axis])
		count, mark := 0, r.offset[axis]%m
		for i := range m {
			if g := p.Gaps[axis][mark]; kept>>(i&63)&1 != 0 {
				r.Gaps[axis][count] = g
				count++
			} else {
				last := &r.Gaps[axis][count-1]
				*last = Exactly(last.Least()+1+g.Least()) | (*last|g)&1
			}
			if mark++; mark == m {
				mark = 0
			}
		}
		for i := count; i < r.Marks[axis]; i++ { // those of the region that was here before
			r.Gaps[axis][i] = 0
		}
		r.Marks[axis] = count
	}
	var last, squeezed uint64
	for i, rest := 0, stay[1]; rest != 0; i, rest = i+1, rest&(rest-1) {
		if row := rows[bits.TrailingZeros64(rest)]; row != last {
			last, squeezed = row, corners.Squeeze(row>>(x&63), stay[0])
		}
		r.Rows[i&63] = squeezed
	}
}

// Sources yields the gaps of the pattern that were merged into one gap of the region.
func (r *Region) Sources(axis, gap int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, m := 0, r.from[axis]; i < m; i++ {
			if bits.OnesCount64(r.kept[axis]&corners.Run(0, i)) == gap+1 && !yield((r.offset[axis]+i)%m) {
				return
			}
		}
	}
}
