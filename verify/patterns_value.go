package verify

// This file is "What the lemmas give" of the rule patterns. Corners that
// conflict belong to one region, so a member is the sum of its regions' members.
// Forgetting undoes a marking, which changes no game.

import "math/bits"

// give returns what the lemmas give a pattern, or noValue.
func (w *worker) give(lemmas *patternIndex, p *pattern) int {
	value := 0
	for rest := w.drafts.remainder(p); rest.occupied != 0; {
		w.spend(32 * len(p.rows))
		start := w.drafts.now()
		region := w.drafts.region(p, &rest)
		nimber := 1 // if all its corners conflict
		if region.across.n > len(region.across.gaps) || region.down.n > len(region.down.gaps) {
			region.forget()
			nimber = w.lemmaOn(lemmas, &region)
		}
		if nimber == noValue {
			return noValue
		}
		value ^= nimber
		w.drafts.rewind(start)
	}
	return value
}

// reach is how far apart the nearest columns of two corners that conflict can
// be, or the two columns of one corner.
func (a axis) reach() int {
	if len(a.gaps) == 1 && a.gaps[0] != (gap{}) {
		return 1
	}
	return len(a.gaps) - 1
}

// around returns the columns that are at most some distance from one of a set.
func around(columns uint64, distance int) uint64 {
	for done := 0; done < distance; {
		step := min(done+1, distance-done) & 63
		columns |= columns<<step | columns>>step
		done += step
	}
	return columns
}

// remainder is the points of a pattern that are in no region yet.
type remainder struct {
	rows     []uint64
	occupied uint64 // the rows that have some
}

// some is 1 if a set has a member, and else 0, without a branch.
func some(set uint64) uint64 { return (set | -set) >> 63 }

func (d *drafts) remainder(p *pattern) remainder {
	rest := remainder{rows: d.words.take(len(p.rows))}
	for y, row := range p.rows {
		rest.rows[y] = row
		rest.occupied |= some(row) << uint(y&63)
	}
	return rest
}

// region takes the region of the first point out of the remainder of p.
func (d *drafts) region(p *pattern, rest *remainder) pattern {
	across, down := p.across.reach(), p.down.reach()
	left, occupied := rest.rows, rest.occupied
	rows, top := d.words.take(len(left)), bits.TrailingZeros64(occupied)
	clear(rows)
	rows[top] = left[top] & -left[top]
	var columns, used uint64
	for grown := uint64(1) << uint(top&63); grown != 0 && occupied != 0; { // the rows whose links are not yet followed
		y := bits.TrailingZeros64(grown)
		row := rows[y]
		near := around(row, across)
		for left[y]&near&^row != 0 { // first within the row
			row |= left[y] & near
			near = around(row, across)
		}
		last := y // the next rows often have the same points, and so the same links but for one row more
		for last+1 < len(rows) && down > 0 && rows[last+1]|left[last+1]&near == row {
			last++
		}
		for others := below(last+down+1) &^ below(max(y-down, 0)) & occupied; others != 0; others &= others - 1 {
			z := bits.TrailingZeros64(others) & 63
			linked := left[z] & near
			rows[z], left[z], columns = rows[z]|linked, left[z]^linked, columns|linked
			grown, occupied = grown|some(linked)<<z, occupied&^((1-some(left[z]))<<z)
		}
		used |= grown
		grown &^= below(last+1) &^ below(y)
	}
	rest.occupied = occupied
	first := bits.TrailingZeros64(columns)
	rows = rows[top:bits.Len64(used)]
	for y := range rows {
		rows[y] >>= uint(first & 63)
	}
	return pattern{d.part(p.across, first, bits.Len64(columns)), d.part(p.down, top, bits.Len64(used)), rows}
}

// part returns the axis of the columns from one up to, but without, another.
func (d *drafts) part(a axis, from, to int) axis {
	gaps := d.gaps.take(len(a.gaps))
	next := int(uint8(from) % uint8(len(gaps)))
	for i := range gaps {
		gaps[i] = a.gaps[next]
		if next++; next == len(gaps) {
			next = 0
		}
	}
	return axis{to - from, gaps}
}

// multiples has, for each m, the columns with the mark 0.
var multiples = func() (columns [maxColumns + 1]uint64) {
	for m := 1; m <= maxColumns; m++ {
		for i := 0; i < maxColumns; i += m {
			columns[m] |= 1 << i
		}
	}
	return columns
}()

// forget drops, one at a time, each mark of a new region that marking would put back as it is.
func (p *pattern) forget() {
	for mark := 1; mark < len(p.down.gaps) && p.down.nextForgotten(&mark, p.neededRows()); {
		kept := p.rows[:0]
		dropped := multiples[len(p.down.gaps)] << mark
		for y, row := range p.rows {
			if dropped>>uint(y&63)&1 == 0 {
				kept = append(kept, row)
			}
		}
		p.rows = kept
		p.down.unmark(mark)
	}
	for mark := 1; mark < len(p.across.gaps) && p.across.nextForgotten(&mark, p.neededColumns()); {
		p.across.unmark(mark)
		for i := mark; i < p.across.n; i += len(p.across.gaps) {
			left := below(i)
			for y, row := range p.rows {
				p.rows[y] = row&left | row>>1&^left
			}
		}
	}
}

// neededColumns returns the columns that have other points than their two neighbours share.
func (p *pattern) neededColumns() (needed uint64) {
	for _, row := range p.rows {
		needed |= row ^ (row<<1)&(row>>1)
	}
	return needed
}

// neededRows is the same for rows. A region's first and last have points, and so are needed.
func (p *pattern) neededRows() uint64 {
	needed := 1 | uint64(1)<<(len(p.rows)-1)
	for y := 1; y+1 < len(p.rows); y++ {
		needed |= some(p.rows[y]^p.rows[y-1]&p.rows[y+1]) << uint(y&63)
	}
	return needed
}

// nextForgotten moves on to the first mark, from the given one, that no needed
// column has, and reports whether there is one.
func (a *axis) nextForgotten(mark *int, needed uint64) bool {
	for m := len(a.gaps); *mark < m; *mark++ {
		if multiples[m]<<uint(*mark&63)&needed == 0 {
			return true
		}
	}
	return false
}

// unmark makes one gap of the two round a mark above 0.
func (a *axis) unmark(mark int) {
	a.n -= bits.OnesCount64(multiples[len(a.gaps)] << mark & below(a.n))
	before, after := a.gaps[mark-1], a.gaps[mark]
	a.gaps[mark-1] = gap{before.least + 1 + after.least, before.open || after.open}
	for i := mark; i+1 < len(a.gaps); i++ {
		a.gaps[i] = a.gaps[i+1]
	}
	a.gaps = a.gaps[:len(a.gaps)-1]
}
