package game

import (
	"math/bits"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/arena"
)

// shapeScore is the part of a move's score for a part that it leaves, of which a nimber is asked, and for how it stands to the last move.
func (lv *level) shapeScore(o *Order, i, asked, last, move int32) int32 {
	if n := lv.dominoes; n != nil {
		return n.shapeScore(o, lv.bits[i], last, move) + o.parityScore(int32(bits.OnesCount64(lv.bits[i])), asked) + n.copyingScore(o, lv.bits[i], asked)
	}
	if f, is := lv.of.space.(*frame); is && f.width <= widestShape && !f.long && len(lv.fusions) == 0 {
		words := lv.bits[i:][:1]
		if f.width > 1 {
			words = lv.arena[words[0]:][:f.width]
		}
		return f.shapeScore(o, words, asked) + f.gapScore(o, last, move)
	}
	return 0
}

// widestShape is the most words of a frame whose shapes are scored, which takes a step for each word of each placement.
const widestShape = 4

// parityScore is that for asking a nimber, or none, of a region whose games last about half some number of turns.
func (o *Order) parityScore(halves, asked int32) int32 {
	if asked == anyNimber {
		return 0
	}
	return o[byParity+halves&3*4+min(asked, 3)]
}

// turn is the unit of the length of a game.
const turn = 1 << 10

// shares has, by the conflicts of a placement, itself included, the chance that it comes before the others
// in a random order. Their sum is about the length of a game.
var shares = func() (all [64*widestShape + 1]int32) {
	for conflicts := 1; conflicts < len(all); conflicts++ {
		all[conflicts] = turn / int32(conflicts)
	}
	return all
}()

// shapeScore looks at the conflicts among some placements.
func (f *frame) shapeScore(o *Order, words []uint64, asked int32) int32 {
	var conflicts, length, loners int32
	var seen [4]uint64 // a bit for each set of conflicts, by its hash
	for w, word := range words {
		for ; word != 0; word &= word - 1 {
			count, hash := 0, uint64(0)
			for x, near := range f.row(64*w + bits.TrailingZeros64(word)) {
				near &= words[x]
				count, hash = count+bits.OnesCount64(near), (hash^hash>>32+near)*kernel.Scramble
			}
			conflicts, length, loners = conflicts+int32(count)-1, length+shares[count], loners+shares[count]*shares[count]
			seen[hash>>62] |= 1 << (hash >> 56 & 63)
		}
	}
	return o[perConflict]*conflicts/2/f.board.crowding + o[perTurn]*length/(turn/4) + o[perDistinct]*int32(arena.Set(seen[:]).Len()) +
		o[perLoner]*(loners/(turn*turn/16)) + o.parityScore(2*length/turn, asked)
}

// gapScore looks at how far a move is from the last.
func (f *frame) gapScore(o *Order, last, move int32) int32 {
	if last == noMove || move == inSpare || f.board.narrow != nil {
		return 0
	}
	apart := f.board.centre(last).Minus(f.board.centre(f.ids[move]))
	x, y := int32(max(apart.X, -apart.X)), int32(max(apart.Y, -apart.Y))
	return o[perGap]*(x+y)/2 + o[perLesserGap]*min(x, y)/2
}

// shapeScore looks at the neighbours of some cells, and at how a move stands to the last.
func (n *narrow) shapeScore(o *Order, b uint64, last, move int32) int32 {
	count := func(b uint64) int32 { return int32(bits.OnesCount64(b)) }
	stride := n.stride & 63
	left, right, above, below := b<<1, b>>1, b<<stride, b>>stride
	inRow, inColumn, byRow, byColumn := b&left&right, b&above&below, left|right, above|below
	ends, squares, excess := n.deadEnds(b), b&right&below&(below>>1), 2*count(b&n.black)-count(b)
	across, down, along, blocks := b&right, b&below, move&1, squares|squares<<1
	bridges := count(across&^(squares|squares<<stride)&^(ends|ends>>1)) + count(down&^blocks&^(ends|ends>>stride))
	if n.lying {
		across, down, along = down, across, along^1
	}
	score := o[perExcess]*max(excess, -excess) + o[perAcross]*count(across) + o[perDown]*count(down) +
		o[perDeadEnd]*count(ends) + o[perFork]*count(n.near(ends)&b) + o[perTail]*count(n.deadEnds(b&^ends)) +
		o[perPassage]*count(inRow&^byColumn|inColumn&^byRow) + o[perJunction]*count(inRow&byColumn|inColumn&byRow) + o[perInner]*count(inRow&inColumn) +
		o[perSquare]*count(squares) + o[perBlockCell]*count(blocks|blocks<<stride) +
		o[perRow]*n.length(b) + o[lyingAlong]*along + o[perBridge]*bridges
	if last != noMove && move != inSpare {
		dx, dy := int32(n.x[last>>1&63])-int32(n.x[move>>1&63]), int32(n.y[last>>1&63])-int32(n.y[move>>1&63])
		score += o[perContact]*count(n.halos[last&127]&n.dominoes[move&127]) + o[perApart]*(max(dx, -dx)+max(dy, -dy)) + o[crossing]*((last^move)&1)
	}
	return score
}

// copyingScore looks at a region that a half turn keeps, with no cell at its centre. The second player
// wins it by copying, or else the first, by taking the domino there. Proofs do not rely on that.
func (n *narrow) copyingScore(o *Order, b uint64, asked int32) int32 {
	b, turned := b>>(bits.TrailingZeros64(b)&63), bits.Reverse64(b)
	if b != turned>>(bits.TrailingZeros64(turned)&63) || bits.OnesCount64(b)%2 != 0 || asked == anyNimber {
		return 0
	}
	last := uint(bits.Len64(b) - 1)
	central := func(step uint) bool { return last >= step && (last-step)%2 == 0 && b>>((last-step)/2)&1 != 0 }
	switch won := central(1) || central(n.stride); {
	case won == (asked == 0):
		return o[inVain]
	case won:
		return 0
	}
	return o[byCopying]
}
