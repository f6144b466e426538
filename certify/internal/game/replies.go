package game

import (
	"math"
	"math/bits"
)

// Moves commute, so a reply that has refuted a move is worth remembering: the move
// refutes the reply in turn, and the same reply often works in other positions too.

const noMove = -1

// name returns what a move is called at every depth: its identifier in the narrow
// space, or else its placement of the board. It is noMove where moves do not commute,
// or where the next depth may be narrow and this one is not.
func (lv *level) name(move int) int32 {
	if lv.dominoes != nil {
		return lv.moves[move]
	}
	return lv.placement(lv.moves[move])
}

func (lv *level) placement(id int32) int32 {
	if f, ok := lv.of.space.(*frame); ok && f.board.narrow == nil && id != inSpare {
		return f.ids[id]
	}
	return noMove
}

// holds reports whether a part of a level with named moves has the placement of a move.
func (lv *level) holds(p part, move int) bool {
	switch id := lv.moves[move]; {
	case lv.dominoes != nil:
		return p.bits>>(id/2)&1 != 0
	case len(lv.of.words) > 0:
		return lv.arena[p.bits+uint64(id/64)]>>(id%64)&1 != 0
	default:
		return p.bits>>id&1 != 0
	}
}

// A tally has a count for each move, by its name. Moves beyond the first 256 share
// their counts with those, which only blurs a guess.
type tally [256]uint8

// add counts a move. When a count is full all are halved, so that they tell of what is recent.
func (t *tally) add(move int32) {
	if t[uint8(move)]++; t[uint8(move)] == math.MaxUint8 {
		for i := range t {
			t[i] /= 2
		}
	}
}

// replyScore is the part of a move's score, at a depth, for how it has done as a reply.
func (w *worker) replyScore(depth int, name uint8) int32 {
	doublings := func(t *tally) int32 { return int32(bits.Len8(t[name])) }
	o, above := w.order, w.above(depth)
	return o[perReply]*doublings(&w.replies[uint8(above.playing)]) + o[perServed]*doublings(&above.served) + o[perFailed]*doublings(&above.failed) +
		o[perServedEarlier]*doublings(&w.above(depth-2).served) + o[perAnswered]*doublings(&above.answers)
}

// above returns the level before a depth. That before the first plays no move.
func (w *worker) above(depth int) *level {
	if depth <= 0 {
		return &w.top
	}
	return w.levels[depth-1]
}

// answered notes that the wins of the next level lead from a move to nimber k, and drops them from the queue.
func (w *worker) answered(lv, next *level, k, move int, queue []uint64) []uint64 {
	first := next.name(int(next.wins[0]))
	if first == noMove {
		return queue
	}
	w.replies[uint8(lv.playing)].add(first)
	lv.answers.add(first)
	mark := func(to bool) {
		for _, reply := range next.wins {
			if name := next.name(int(reply)); name != noMove {
				w.marked[name] = to
			}
		}
	}
	mark(true)
	for at := len(queue) - 1; at >= 0; at-- {
		reply := moveOf(queue[at])
		if name := lv.name(reply); name == noMove || !w.marked[name] {
			continue
		}
		if s := lv.sums[reply]; s/oneUnknown == 1 {
			if p := lv.unknownPart(reply); lv.holds(p, move) {
				w.record(&p, option(k^int(s&maxNimber)), position{})
			}
		}
		queue = without(queue, at)
	}
	mark(false)
	return queue
}
