package game

import "math/bits"

// The order of moves decides the size of both search and proof. A move's score is
// mostly the size of the largest unknown region that it leaves, and the lowest goes
// first. It pays more to leave a region that is easy to cut, and to make the same choice in
// similar positions, than to guess the winning move.

const baseScore = 1 << 16 // keeps scores above 0

// entry puts a score above the index of a move, so that entries compare as plain numbers.
func entry(score int32, move int32) uint64 { return uint64(score)<<32 | uint64(move) }

func moveOf(entry uint64) int { return int(entry % unseen) }

// findOptions looks up, after lookUp, the parts that have no known nimber.
func (w *worker) findOptions(lv *level) (parts []int32, options []fact) {
	s, count := lv.scratch, 0
	s.unknown, s.hashes, s.checks = resize(s.unknown, len(lv.values)), resize(s.hashes, len(lv.values)), s.checks[:0]
	unknown, hashes := s.unknown, s.hashes[:len(s.unknown)]
	for i, hash := range lv.hashes[:len(lv.values)] {
		unknown[count], hashes[count] = int32(i), hash
		count += int(sumOf(lv.values[i]) / oneUnknown)
	}
	if lv.narrow == nil {
		for _, i := range s.unknown[:count] {
			s.checks = append(s.checks, lv.checks[i])
		}
	}
	s.options = resize(s.options, count)
	w.options.getAll(w.path, s.hashes[:count], s.checks, s.options)
	return s.unknown[:count], s.options
}

// candidates returns, after lookUp, the moves at a depth that the tables do not rule out, as
// entries of a score and an index.
func (w *worker) candidates(depth, k int) []uint64 {
	lv, above, o := w.levels[depth], w.above(depth), w.order
	lv.queue, lv.largest = lv.queue[:0], 0
	parts, options := w.findOptions(lv)
	for j, i := range parts {
		move, known := lv.owners[i], options[j]
		s := lv.sums[move]
		asked := int32(k) ^ int32(s&maxNimber)
		if s < oneUnknown || s < 2*oneUnknown && known.excludes(int(asked)) {
			continue
		}
		if len(lv.ranks) == 0 {
			lv.rate()
		}
		size, largest, score := lv.size(int(i)), i, baseScore+o[perDistance]*lv.ranks[move]/4
		if s < 2*oneUnknown {
			first := lv.firstPart(int(move)) // which may fill next
			score += o.askingScore(size, asked, known) + o[cutting]*min(1, lv.next[first]+1)
		} else {
			for _, other := range lv.partsOf(int(move)) {
				if score += o[perSideSize] * lv.size(int(other)); lv.size(int(other)) > size {
					size, largest = lv.size(int(other)), other
				}
			}
			score += o[severalUnknown] - o[perSideSize]*size
			asked, lv.sums[move] = anyNimber, 0 // so that its other parts are passed over
		}
		if above.playing != noMove && lv.moves[move] != inSpare {
			score += w.replyScore(depth, uint8(lv.name(int(move))))
		}
		score += lv.shapeScore(o, largest, asked, above.playing, lv.moves[move])
		if w.fused {
			left := lv.fusions[move].spare
			score += o[perSpareMove]*int32(len(w.evenMoves(left))) + o[withForms]*int32(min(left/2, 1))
		}
		lv.queue, lv.largest = append(lv.queue, entry(max(0, score+perSize*size), move)), max(lv.largest, size)
	}
	return lv.queue
}

// askingScore is the part of a move's score for asking whether a region, with some known options, has a nimber.
func (o *Order) askingScore(size, asked int32, known fact) int32 {
	const usualSize = 40
	return o[perNimber]*asked + o[perRareNimber]*(asked/4) + o[sizeByNimber]*(size-usualSize)*min(asked, 4)/4 + o[notZero]*min(asked, 1) +
		o[perOption]*int32(bits.OnesCount16(uint16(known))) + o[leastLeft]*known.suggests(int(asked)) + o[hasNext]*int32(known>>((asked^1)&15)&1)
}

// suggests is 1 if a region has known options and k is the least nimber that they leave, which is a good guess at its own. Otherwise it is 0.
func (f fact) suggests(k int) int32 {
	return int32(oneUnlessZero(uint64(f)) &^ oneUnlessZero(uint64(bits.TrailingZeros16(^uint16(f))^k)))
}

// rate gives each move a rank. Those in a spare have 0.
func (lv *level) rate() {
	moves := lv.moves
	if len(lv.fusions) > 0 {
		lv.moves = moves[:lv.onBoard]
	}
	lv.of.space.rate(lv)
	lv.moves, lv.ranks = moves, append(lv.ranks, make([]int32, len(moves)-len(lv.ranks))...)
}
