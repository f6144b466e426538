package game

// This file lists the moves of a position in the narrow space, and the regions that they leave.

import (
	"math/bits"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

func (n *narrow) expand(p position, lv *level) {
	lv.reset(p)
	cells, cuts := p.bits, &lv.scratch.cuts
	across, down := cells&(cells>>1), cells&(cells>>(n.stride&63))
	lv.moves = resize(lv.moves, mostMoves)[:bits.OnesCount64(across)+bits.OnesCount64(down)]
	cuts.begin(lv)
	// With three cells that are no dead ends, every move leaves some region.
	if ends := n.deadEnds(cells); p.whole && bits.OnesCount64(cells&^ends) >= 3 {
		lv.owners, lv.bits, lv.aligned = append(lv.owners, firstOwners[:len(lv.moves)]...), lv.bits[:len(lv.moves)], true
		lv.next = lv.next[:len(lv.moves)]
		twoAcross, threeAcross := arcs(cells&^ends, 1, n.stride)
		twoDown, threeDown := arcs(cells&^ends, n.stride, 1)
		lv.quiet = [2]uint64{across &^ twoAcross, down &^ twoDown}
		lv.waiting = bits.OnesCount64(lv.quiet[0]) + bits.OnesCount64(lv.quiet[1])
		n.playCuts(lv, across&twoAcross, 0, ends, threeAcross)
		n.playCuts(lv, down&twoDown, 1, ends, threeDown)
	} else {
		index := 0
		for turned, starts := range [2]uint64{across, down} {
			for ; starts != 0; starts, index = starts&(starts-1), index+1 {
				move := (2*bits.TrailingZeros64(starts) + turned) & 127
				rest := cells &^ n.dominoes[move]
				lv.moves[index] = int32(move)
				cuts.add(lv, index, rest&n.near(rest))
			}
		}
	}
	n.finish(lv)
}

// playCuts lists the moves of a region that start at some cells, lie across (0) or down (1), and may
// cut it. Those that start in three may leave more than two regions.
func (n *narrow) playCuts(lv *level, starts uint64, turned uint, ends, three uint64) {
	c := &lv.scratch.cuts
	cells, moves, count, from := lv.of.bits, (*[mostMoves]int32)(lv.moves[:mostMoves]), c.count, uint(lv.waiting)
	for ; starts != 0; starts, count = starts&(starts-1), count+1 {
		cell := uint(bits.TrailingZeros64(starts))
		move := (2*cell + turned) % mostMoves
		moves[(from+count)%mostMoves] = int32(move)
		c.sets[count%mostMoves] = cells &^ (n.dominoes[move] | n.halos[move]&ends)
		c.parts[count%mostMoves] = uint32(2*(from+count)) + uint32(three>>(cell&63)&1)
	}
	c.count = count
}

// complete lists the moves that wait. Each leaves one region.
func (n *narrow) complete(lv *level) {
	cells, ends, index := lv.of.bits, n.deadEnds(lv.of.bits), uint(0)
	moves, rests, next := (*[mostMoves]int32)(lv.moves[:mostMoves]), (*[mostMoves]uint64)(lv.bits[:mostMoves]), (*[mostMoves]int32)(lv.next[:mostMoves])
	for turned, starts := range lv.quiet {
		for ; starts != 0; starts, index = starts&(starts-1), index+1 {
			move := uint(2*bits.TrailingZeros64(starts)+turned) % mostMoves
			moves[index%mostMoves], next[index%mostMoves] = int32(move), -1
			rests[index%mostMoves] = cells &^ (n.dominoes[move] | n.halos[move]&ends)
		}
	}
	lv.scratch.path.Keys(lv.bits[:index], lv.hashes[:index], n.mirror)
	lv.waiting = 0
}

// firstOwners are the owners of the parts that playCuts and complete list.
var firstOwners = func() (owners [mostMoves]int32) {
	for i := range owners {
		owners[i] = int32(i)
	}
	return owners
}()

// arcs looks at the ring of ten cells round every domino at once. The domino's second
// cell is a step along from its first. The cells of core in that ring form arcs, and a
// move leaves no more regions than there are arcs that touch the domino. So most moves
// need no flood, and most others one. It returns the first cells of the dominoes with at
// least two such arcs, and with at least three.
func arcs(core uint64, along, aside uint) (two, three uint64) {
	along, aside = along&63, aside&63
	left, right := core<<aside, core>>aside
	left2, ahead, right2, behind := left>>along, core>>along>>along, right>>along, core<<along
	return ring(left, left2, left2>>along, ahead, right2>>along, right2, right, right<<along, behind, left<<along)
}

// ring is arcs, given the ten cells in turn.
func ring(left, left2, corner1, ahead, corner2, right2, right, corner3, behind, corner4 uint64) (two, three uint64) {
	// Going round, an arc ends at a neighbour that is not joined to the next.
	a, b, c := left&^left2, left2&^(corner1&ahead), ahead&^(corner2&right2)
	d, e, f := right2&^right, right&^(corner3&behind), behind&^(corner4&left)
	oneFirst, twoFirst, oneLast, twoLast := a|b|c, a&b|(a|b)&c, d|e|f, d&e|(d|e)&f
	return twoFirst | twoLast | oneFirst&oneLast, a&b&c | d&e&f | twoFirst&oneLast | oneFirst&twoLast
}

// split lists the regions of some cells, as if one move had left them.
func (n *narrow) split(cells uint64, lv *level) {
	lv.moves = append(lv.moves[:0], 0)
	lv.scratch.cuts.begin(lv)
	lv.scratch.cuts.add(lv, 0, cells&n.near(cells))
	n.finish(lv)
}

// finish cuts the parts of a level into regions, and hashes them.
func (n *narrow) finish(lv *level) {
	s := lv.scratch
	for s.cuts.count > 0 {
		sets, regions := s.cuts.open()
		s.path.Flood(sets, regions, n.stride)
		s.cuts.settle(lv)
	}
	lv.dominoes, lv.narrow, lv.hashes = n, n, resize(lv.hashes, len(lv.bits)+kernel.Overhang)[:len(lv.bits)]
	if len(lv.bits) > lv.waiting {
		s.path.Keys(lv.bits[lv.waiting:], lv.hashes[lv.waiting:], n.mirror)
	}
}
