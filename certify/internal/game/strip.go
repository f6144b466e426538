package game

import (
	"cmp"
	"slices"
)

// isStrip reports whether nearly every move of a level cuts it in two, as in a long
// strip: a move takes few placements, and leaves no part that has most of them. (The
// largest has three quarters on average, if a path is cut at random.) Such a region has
// few others below it, so the plain recurrence beats any search.
func (lv *level) isStrip() bool {
	const leastMoves = 36
	moves := len(lv.moves)
	f, isFrame := lv.of.space.(*frame)
	if moves < leastMoves || !isFrame || 4*len(lv.owners) < 7*moves {
		return false
	}
	var left, largest int
	for move := range moves {
		most := 0
		for _, i := range lv.partsOf(move) {
			count := f.count(lv, lv.bits[i])
			left, most = left+count, max(most, count)
		}
		largest += most
	}
	return 100*left >= 92*moves*moves && 100*largest <= 80*left
}

// valueParts finds the nimbers of all the parts at a depth, the smallest first, if
// that level is a strip, and reports whether it is.
func (w *worker) valueParts(depth int) bool {
	lv := w.levels[depth]
	if !lv.isStrip() {
		return false
	}
	var open []part
	lv.values = resize(lv.values, len(lv.hashes))
	w.values.getAll(w.path, lv.hashes, lv.checks, lv.values)
	for i, f := range lv.values {
		if f == 0 {
			open = append(open, lv.part(i))
		}
	}
	slices.SortStableFunc(open, func(a, b part) int { return cmp.Compare(a.size, b.size) })
	for i := 0; i < len(open) && w.cut == noCut; i++ {
		w.ask(depth+1, &open[i], anyNimber)
	}
	return true
}
