package game

import "slices"

// A sum is the exclusive or of the known nimbers of a move's parts, below a count
// of the others.
type sum uint32

const oneUnknown = sum(exact)

// sumOf is that of one part, of which the table of values holds f. An unknown part has no fact.
func sumOf(f fact) sum { return sum((f ^ exact) &^ kept) }

// lookUp is reach by known nimbers alone. It reports whether it has found any moves, and leaves them in wins.
// Most positions need no more than this, so it is the search's innermost loop. Whether a part is known
// is close to random, and a mispredicted branch costs more than the sums, so the loops have none.
func (w *worker) lookUp(lv *level, k int) bool {
	lv.values, lv.sums, lv.wins, lv.winsFor = resize(lv.values, len(lv.hashes)), resize(lv.sums, len(lv.moves)), lv.wins[:0], k
	from := lv.waiting
	w.values.getAll(w.path, lv.hashes[from:], lv.checks, lv.values[from:])
	w.addUp(lv)
	return lv.findWins(from, len(lv.moves)) || w.lookUpRest(lv)
}

// lookUpRest goes on with lookUp among the moves that wait, and reports whether it finds more.
func (w *worker) lookUpRest(lv *level) bool {
	count := lv.waiting
	lv.complete()
	w.values.getAll(w.path, lv.hashes[:count], nil, lv.values[:count])
	for i, f := range lv.values[:count] {
		lv.sums[i] = sumOf(f)
	}
	return lv.findWins(0, count)
}

// addUp finds the sums of the moves that are listed.
func (w *worker) addUp(lv *level) {
	sums, values, owners := lv.sums, lv.values, lv.owners
	switch {
	case lv.aligned:
		for i := lv.waiting; i < len(sums); i++ {
			sums[i] = sumOf(values[i])
		}
		values, owners = values[len(sums):], owners[len(sums):]
	case w.ended == 0:
		clear(sums)
	default: // misere play: a move that leaves no part comes to ended
		for i := range sums {
			sums[i] = sum(w.ended)
		}
		for _, owner := range owners {
			sums[owner] = 0
		}
	}
	for i, owner := range owners[:len(values)] { // the equal length spares a bounds check
		s := sumOf(values[i])
		sums[owner] = (sums[owner] ^ s&maxNimber) + s&oneUnknown
	}
}

// findWins notes the nimbers that the moves between two indexes reach, and adds to wins. It reports whether it adds any.
func (lv *level) findWins(from, to int) bool {
	var reached uint64 // bit j: some move is known to reach nimber j, or for 63 any other sum
	sums, count := lv.sums[from:to], len(lv.wins)
	for _, s := range sums {
		reached |= 1 << (min(s, 63) & 63)
	}
	lv.reached |= fact(reached) &^ exact // a fact holds only the nimbers below optionLimit
	if reached>>min(lv.winsFor, 63)&1 == 0 {
		return false
	}
	wins, before := slices.Grow(lv.wins, len(sums))[:count+len(sums)], count
	for i, s := range sums {
		wins[count] = int32(from + i)
		count += 1 - int(oneUnlessZero(uint64(s^sum(lv.winsFor))))
	}
	lv.wins = wins[:count]
	return count > before
}
