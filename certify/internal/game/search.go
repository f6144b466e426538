package game

import (
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/work"
)

const (
	noCut   = math.MaxInt
	stopped = -1
)

// A worker searches depth first, asking "does this region have nimber k?".
//
// Under misere play or gravity a position is a single part and k is always 0, so
// that "exactly 0" means that the player to move loses.
type worker struct {
	*engine
	levels []*level
	// While cut is not noCut, the worker is returning to that depth, and the
	// results of calls below it mean nothing.
	cut                   int
	unpolled              int // expansions since the last poll
	listed                int // their moves
	newValues, newOptions int // facts since then
	scratch               scratch
	journal               journal
	top                   level       // see above
	replies               [256]tally  // by the move that they have answered
	marked                []bool      // by the name of a move; all false between uses
	spareMemos            *spareMemos // nil unless parts are fused
}

func (e *engine) newWorker() *worker {
	w := &worker{engine: e, cut: noCut, top: level{playing: noMove}}
	if e.board != nil {
		w.marked = make([]bool, max(mostMoves, e.layout.Len()))
	}
	if w.scratch.path = e.path; e.fused {
		w.spareMemos = new(spareMemos)
	}
	return w
}

func (w *worker) level(depth int) *level {
	for depth >= len(w.levels) {
		w.levels = append(w.levels, &level{halted: &w.halted, scratch: &w.scratch})
	}
	return w.levels[depth]
}

// expand lists the moves of a position at a depth. It reports false if the
// worker has to return instead.
func (w *worker) expand(p position, depth int) bool {
	listed := w.glance(p, depth)
	w.levels[depth].complete()
	return listed
}

// glance is expand, but some moves may wait until lookUp needs them.
func (w *worker) glance(p position, depth int) bool {
	lv := w.levels[depth]
	p.space.expand(p, lv)
	work.Yield()
	w.unpolled, w.listed = w.unpolled+1, w.listed+len(lv.moves)
	if w.unpolled >= pollEvery || w.halted.Load() {
		w.poll(depth)
	}
	if w.fused && w.cut == noCut {
		lv.complete()
		w.fuseAll(lv)
	}
	return w.cut == noCut
}

// anyNimber, as the k of a question, asks for the region's nimber whatever it is.
const anyNimber = maxNimber

// ask returns a fact that settles whether a part, listed at the depth above,
// has nimber k.
func (w *worker) ask(depth int, p *part, k int) fact {
	known := w.known(p)
	if known.settles(k) {
		return known
	}
	lv := w.level(depth)
	if w.shares(p) {
		lv.region, lv.asked = p, k
		w.busy.enter(p)
		defer func() { lv.region = nil; w.busy.leave(p) }()
	}
	at := w.levels[depth-1].position(p)
	if w.glance(at.space.enter(at, lv), depth) {
		if p.size <= w.order[exactSize] && !w.wholeBoard() || w.valueParts(depth) {
			k = anyNimber
		}
		known = w.decide(depth, known, k)
	}
	if w.cut == depth { // another worker has the answer
		w.cut = noCut
		return lv.answer
	}
	if w.cut != noCut {
		return 0
	}
	w.record(p, known, lv.of)
	return known
}

// known returns all that the tables hold on a region.
func (e *engine) known(p *part) fact {
	if f := e.values.get(p); f != 0 {
		return f
	}
	return e.options.get(p)
}

func (w *worker) record(p *part, f fact, at position) {
	if !f.isExact() {
		if w.options.put(p, f) == 0 {
			w.newOptions++
		}
	} else if before, entries := w.putValue(p, f); before == 0 {
		w.newValues += entries
		if w.saver != nil {
			w.note(at, f.nimber())
		}
	}
}

// putValue stores an exact fact under each hash of a region, and returns what was
// known before and the number of those hashes.
func (e *engine) putValue(p *part, f fact) (before fact, entries int) {
	before = e.values.put(p, f)
	if p.check == 0 && before|f != before {
		if other, ok := e.board.narrow.transposed(p.hash); ok {
			e.values.put(&part{hash: other}, f)
			return before, 2
		}
	}
	return before, 1
}

// decide settles whether the position expanded at a depth has nimber k. A move to
// k rules k out, and is the cheapest thing to find. Failing that, the nimber is the
// least that no move reaches.
func (w *worker) decide(depth int, known fact, k int) fact {
	lv := w.levels[depth]
	lv.reached = known
	tries := w.firstTries(k)
	if k < optionLimit && w.reach(depth, k, tries) >= 0 {
		return lv.reached
	}
	for j := 0; w.cut == noCut; j++ {
		searched := j == k && tries == allMoves // above, in vain
		if searched || !lv.reached.excludes(j) && w.reach(depth, j, allMoves) < 0 {
			return exact | fact(j)
		}
		if j == k && k < optionLimit {
			return lv.reached
		}
	}
	return 0
}

const allMoves = math.MaxInt

// firstTries is the number of moves searched for nimber k before the lower nimbers
// get their turn. High nimbers are rare, and looking for one in vain costs far more
// than finding the region's own.
func (w *worker) firstTries(k int) int {
	switch {
	case k == 0:
		return allMoves
	case k < 4:
		return int(w.order[triesForOne+k-1])
	}
	return 0
}

// option is the fact that some move reaches nimber k, or no fact from optionLimit up.
func option(k int) fact { return fact(1<<uint(k)) &^ exact }

// reach returns the index of a move, of those listed at a depth, that leads to
// nimber k, or -1. It searches no more than the given number of moves.
func (w *worker) reach(depth, k, tries int) int {
	lv := w.levels[depth]
	if w.lookUp(lv, k) {
		return int(lv.wins[0])
	} else if tries <= 0 {
		return -1
	}
	queue := w.candidates(depth, k)
	lv.served, lv.failed, lv.answers = tally{}, tally{}, tally{}
	guess, next := w.hope(lv), w.level(depth+1)
	for tried := 0; w.cut == noCut && len(queue) > 0 && tried < tries; {
		// Most calls end after a move or two, so picking the least beats sorting.
		least := slices.Min(queue)
		at, move := slices.Index(queue, least), moveOf(least)
		lv.playing, next.wins = lv.name(move), next.wins[:0]
		if least&unseen != 0 {
			if effort, possible := w.lookAhead(depth, move, k); possible {
				queue[at] = rescored(least, effort-guess)
				continue
			}
		} else if parts := lv.after(move); lv.region != nil && least < deferred && tried >= triedAlone && w.busy.holds(parts) {
			queue[at] += deferred
			continue
		} else if tried++; w.sumIs(depth, parts, k) {
			lv.reached, lv.wins, lv.winsFor = lv.reached|option(k), append(lv.wins[:0], int32(move)), k
			w.above(depth).served.add(lv.playing)
			return move
		} else {
			w.above(depth).failed.add(lv.playing)
		}
		queue = without(queue, at)
		if lv.playing != noMove && len(next.wins) > 0 && w.cut == noCut {
			queue = w.answered(lv, next, k, move, queue)
		}
	}
	return -1
}

// without drops one entry of a queue.
func without(queue []uint64, at int) []uint64 {
	queue[at] = queue[len(queue)-1]
	return queue[:len(queue)-1]
}

// triedAlone is the number of moves that must fail before workers share out the
// rest. Until then, one move is likely to make the others needless.
const triedAlone = 2

// deferred, added to a move's score, puts it behind all the others.
const deferred = 1 << 63

// sumIs reports whether some parts, listed at a depth, have nimber k together.
// Only the largest is asked the narrow question. If a move in it shows that they
// do not, that is left in wins at the next depth.
func (w *worker) sumIs(depth int, parts []part, k int) bool {
	if len(parts) == 0 {
		return k == w.ended
	}
	largest := -1
	for i := range parts {
		if !cancels(parts, i) && (largest < 0 || parts[i].size > parts[largest].size) {
			largest = i
		}
	}
	if largest < 0 {
		return k == 0
	}
	for i := range parts {
		if i != largest && !cancels(parts, i) {
			k ^= w.ask(depth+1, &parts[i], anyNimber).nimber()
			if w.cut != noCut {
				return false
			}
		}
	}
	next := w.level(depth + 1)
	next.wins = next.wins[:0]
	f := w.ask(depth+1, &parts[largest], k)
	if next.winsFor != k {
		next.wins = next.wins[:0]
	}
	return f.isExact() && f.nimber() == k
}

// cancels reports whether parts[i] is paired off with an alike one. Of an odd
// number of alike parts, the first is left.
func cancels(parts []part, i int) bool {
	alike := 0
	for j := range parts {
		if parts[j].hash == parts[i].hash && parts[j].check == parts[i].check {
			if j < i {
				return true
			}
			alike++
		}
	}
	return alike%2 == 0
}
