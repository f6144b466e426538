package game

// This file lists the moves of a position in the broad space, and the regions that they leave.

func (b *broad) expand(p position, lv *level) {
	lv.reset(p)
	lv.moves = b.placements(p, lv.moves)
	cells := pairOf(p.words)
	two, three := b.arcs(cells.without(b.deadEnds(cells)))
	for index, move := range lv.moves {
		cell, turned := uint(move>>1), move&1
		first := cellAt(cell)
		rest := cells.without(first).without(cellAt(cell + [2]uint{1, b.stride}[turned]))
		rest = rest.and(b.near(rest))
		many := !p.whole || three[turned].and(first).some()
		for cut := many || two[turned].and(first).some(); rest.some(); cut = many {
			region := rest
			if cut {
				region = b.flood(rest)
			}
			part := b.part(region)
			part.bits, lv.arena = uint64(len(lv.arena)), append(lv.arena, region.low, region.high)
			lv.add(index, part)
			rest = rest.without(region)
		}
	}
}

// near, deadEnds and arcs are those of the narrow space.

func (b *broad) near(p pair) pair {
	return p.left().or(p.right()).or(p.above(b.stride)).or(p.below(b.stride))
}

func (b *broad) deadEnds(p pair) pair {
	left, right, above, below := p.left(), p.right(), p.above(b.stride), p.below(b.stride)
	return p.without(left.and(right).or(above.and(below)).or(left.or(right).and(above.or(below))))
}

// arcs returns its sets for the dominoes across, and for those down.
func (b *broad) arcs(core pair) (two, three [2]pair) {
	ofWord := func(above, row, below, lower uint64) (twoAcross, threeAcross, twoDown, threeDown uint64) {
		twoAcross, threeAcross = ring(above, above>>1, above>>2, row>>2, below>>2, below>>1, below, below<<1, row<<1, above<<1)
		twoDown, threeDown = ring(row<<1, below<<1, lower<<1, lower, lower>>1, below>>1, row>>1, above>>1, above, above<<1)
		return twoAcross, threeAcross, twoDown, threeDown
	}
	above, below := core.above(b.stride), core.below(b.stride)
	lower := below.below(b.stride)
	two[0].low, three[0].low, two[1].low, three[1].low = ofWord(above.low, core.low, below.low, lower.low)
	two[0].high, three[0].high, two[1].high, three[1].high = ofWord(above.high, core.high, below.high, lower.high)
	return two, three
}

// flood returns a region of some cells. It starts from the left, as it is quickest to the right.
func (b *broad) flood(cells pair) pair {
	left, _ := b.extent(cells)
	column, stride := b.firstColumn<<(left&63), b.stride
	for region := cells.and(pair{column, column}).first(); ; {
		region = region.runningRight(cells)
		before := region.or(region.above(stride)).or(region.below(stride)).and(cells).runningRight(cells)
		if region = before.or(before.right()).or(before.above(stride)).or(before.below(stride)).and(cells); region == before {
			return region
		}
	}
}
