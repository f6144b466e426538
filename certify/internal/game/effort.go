package game

import "math/bits"

// In a large region it pays to expand a move before trying it: the table may then rule
// it out, and otherwise tells how likely it is to win, and at what cost. That effort is added to its score.
// Until it is known, a hopeful guess stands for it, so that only the moves that could then come first are expanded.

// unseen marks an entry whose score has the guess.
const unseen = 1 << 31

// hope adds that guess to the candidates of lv and returns it, unless they are too small.
func (w *worker) hope(lv *level) (guess int32) {
	o := w.order
	if len(lv.queue) < 2 || o[lookAheadSize] == 0 || lv.largest < o[lookAheadSize] {
		return 0
	}
	guess = o[hopedEffort] + o[hopePerSize]*(lv.largest-o[lookAheadSize])
	for i, e := range lv.queue {
		if move := moveOf(e); lv.sums[move] >= oneUnknown {
			lv.queue[i] = rescored(e, guess) | unseen
		} else { // it leaves several unknown regions
			lv.queue[i] = rescored(e, o[severalAhead])
		}
	}
	return guess
}

func rescored(e uint64, by int32) uint64 { return entry(max(0, int32(e>>32)+by), int32(moveOf(e))) }

// lookAhead expands a move at a depth, and returns its effort, or false if it cannot
// lead to nimber k. The replies that show this are left in wins at the next depth.
func (w *worker) lookAhead(depth, move, k int) (effort int32, possible bool) {
	lv, next := w.levels[depth], w.levels[depth+1]
	p, asked := lv.unknownPart(move), k^int(lv.sums[move]&maxNimber)
	if next.reached = w.known(&p); next.reached.settles(asked) { // since the moves were looked up
		return 0, next.reached.isExact() && next.reached.nimber() == asked
	}
	if at := lv.position(&p); !w.glance(at.space.enter(at, next), depth+1) {
		return 0, false
	}
	refuted := w.lookUp(next, asked)
	if next.reached != 0 {
		w.record(&p, next.reached, next.of)
	}
	if refuted {
		return 0, false
	}
	return w.openEffort(next, asked, p.size) + w.knownEffort(next, asked) + w.cutEffort(next, p.size), true
}

// unknownPart returns, after lookUp, the first part of a move that has no known nimber.
func (lv *level) unknownPart(move int) part {
	i := lv.firstPart(move)
	for lv.values[i] != 0 {
		i = lv.next[i]
	}
	return lv.part(int(i))
}

// Powers and logarithms of two are in integers, by sixteenths of a doubling, so that every machine agrees.
const one = 24 // the doublings in a power of 0

func power(sixteenths int32) uint64 {
	exponent := max(0, min(16*48, 16*one+sixteenths))
	return uint64(16+exponent&15) << (exponent >> 4 & 63) >> 4
}

func logarithm(sum uint64) int32 {
	high := max(0, bits.Len64(sum)-5)
	return int32(16*(high+4-one) + int(sum>>high&15))
}

// openEffort scores, after lookUp, the parts that have no known nimber, in a region of some size that is to
// have nimber k.
func (w *worker) openEffort(lv *level, k int, size int32) (effort int32) {
	o := w.order
	work := power(4 * o[leastWork])
	parts, options := w.findOptions(lv)
	for j, i := range parts {
		s, known := lv.sums[lv.owners[i]], uint16(options[j])
		if s >= 2*oneUnknown {
			known = 0
		}
		asked := (k ^ int(s)) & 15
		open, informed := int32(^known>>asked&1), int32(oneUnlessZero(uint64(known)))
		likely, next := fact(known).suggests(asked), fact(known).suggests(asked^1)
		work += uint64(open) * power(o[workPerSize]*(lv.size(int(i))-size)/4)
		effort += open*o[perOpen] + likely*(o[perLikely]+o[perLikelyOption]*int32(bits.OnesCount16(known))) + next*o[perLikelyNext] +
			open&int32(known>>(asked^1))*o[perOpenNext] + informed&open&^likely*o[perUnlikely]
	}
	const usualOpen = 16
	return effort - usualOpen*o[perOpen] + logarithm(work)*o[perDoubling]/16
}

// knownEffort scores the nimbers that the moves of such a region are known to reach.
func (w *worker) knownEffort(lv *level, k int) (effort int32) {
	o := w.order
	near := [5]int32{1: o[perNext], 2: o[perFar], 3: o[perFar]}
	for _, s := range lv.sums {
		effort += near[min(s^sum(k), 4)] + int32(1-min(s/oneUnknown, 1))*(o[perKnown]+o[perHigh]*int32(min(s/4, 1)))
	}
	const usualHigher = 2
	lower := uint16(1)<<min(k, optionLimit) - 1
	return effort + o[perMissing]*int32(bits.OnesCount16(lower&^uint16(lv.reached))) + o[perHigher]*int32(bits.OnesCount16(uint16(lv.reached)&^lower)-usualHigher)
}

// cutEffort scores how far the moves of a region cut it down. Each measure is taken less what is usual,
// so that tune can change its weight without changing how efforts stand to the hope.
func (w *worker) cutEffort(lv *level, size int32) int32 {
	var total, even int32
	best, second := size, size
	for move := range lv.moves {
		var largest int32
		for i := lv.firstPart(move); i >= 0; i = lv.next[i] {
			largest = max(largest, lv.size(int(i)))
		}
		best, second, total = min(best, largest), min(second, max(best, largest)), total+largest
		even += int32(uint32(3*largest-2*size-1) >> 31)
	}
	o, moves, usual := w.order, int32(len(lv.moves)), size*5/8
	return o[perMove]*(moves-usual) + o[perBestCut]*(best-usual)/2 + o[perSecondCut]*(second-usual)/2 +
		o[perMeanCut]*(total/max(moves, 1)-size+10) + o[perEvenCut]*even
}
