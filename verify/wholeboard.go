package verify

// The rule whole-board, for misere play, gravity and a supply. A lemma says that
// the player to move loses a position. It holds if each move has a reply that
// leads to the position of a lemma, or, under misere play, ends the game.
// Matching positions are the same game, and a reply leaves fewer placements,
// so by induction all lemmas are true. Nothing cancels.
//
// Under a supply a lemma may give a nimber k instead. It then has a move to each
// lower one, and each move leads to a lower one or has a reply that leads to k.

import (
	"slices"

	"github.com/cramcert/cramcert/schema"
)

func (w *worker) wholeBoard(s *schema.Strategy) {
	w.holdText(s.Packed)
	board, lemmas := w.supplied(), new(index)
	w.keepEachPiece()
	winsAtOnce := w.claim.Misere && len(w.legalMoves(board, 0, 0)) == 0
	presentIf("first", s.First != nil, w.claim.Winner == schema.N && !winsAtOnce)
	w.eachLemma(s, func(w *worker, l *lemma) {
		if l.nimber != 0 && (w.claim.Misere || w.claim.Gravity) {
			fail(schema.ClassMalformed, "under misere play or gravity, the k of a lemma is 0")
		}
		w.setUp(l)
		lemmas.add(w.checker, w.matchKey(&l.position, 0, 0), l.nimber)
	})
	w.eachLemma(s, func(w *worker, l *lemma) { w.checkWhole(lemmas, l) })
	if w.claim.Winner == schema.N && winsAtOnce {
		return
	}
	first, subject := 0, "the board"
	if s.First != nil {
		first, subject = w.move(board, s.First), "the position after the first move"
		w.checkMove(board, 0, first)
	}
	if k, found := lemmas.find(w.matchKey(board, first, 0)); !found {
		fail(schema.ClassConclusion, "%s matches no lemma", subject)
	} else if k != w.claim.Nimber {
		fail(schema.ClassConclusion, "%s has nimber %d", subject, k)
	}
}

// setUp lists the placements of a lemma, and reads what it has used of a supply.
func (w *worker) setUp(l *lemma) {
	if w.list(&l.position); w.claim.Supply == nil {
		return
	}
	if l.readable != nil {
		l.used = l.readable.Used
	} else {
		must(l.numbers.Decode(l.packed.Moves, w.line))
		l.used = slices.Clone(l.numbers[:min(len(l.numbers), len(w.pieces))])
	}
	if len(l.used) != len(w.pieces) {
		fail(schema.ClassMalformed, "a lemma must say how many copies are used of each of the %d pieces", len(w.pieces))
	}
	l.owners = w.owners(&l.position, w.pieces)
}

func (w *worker) checkWhole(lemmas *index, l *lemma) {
	w.setUp(l)
	p := &l.position
	moves := w.legalMoves(p, 0, 0)
	if w.claim.Misere && len(moves) == 0 {
		fail(schema.ClassNoMove, "%s has no move, so under misere play the player to move wins it", p)
	}
	options, replies := w.moves(l)
	if len(options) != l.nimber || slices.Contains(options, 0) {
		fail(schema.ClassOption, "%s needs %d options", p, l.nimber)
	}
	for j, option := range options {
		w.checkMove(p, 0, option)
		if k, found := lemmas.find(w.matchKey(p, option, 0)); !found || k != j {
			fail(schema.ClassOption, "in %s, the option %s leads to no lemma with nimber %d", p, p.name(option), j)
		}
	}
	if l.readable != nil { // keep the replies to moves, of those to all placements
		for i, reply := range replies {
			if reply != 0 {
				w.checkMove(p, 0, i+1)
			}
		}
		replies = mapped(moves, func(move int) int { return replies[move-1] })
	}
	p.checkReplyCount(len(replies), len(moves))
	for i, move := range moves {
		w.checkAnswered(lemmas, l, move, replies[i])
	}
}

func (w *worker) checkAnswered(lemmas *index, l *lemma, move, reply int) {
	p := &l.position
	if reply == 0 {
		if w.claim.Misere && len(w.legalMoves(p, move, 0)) == 0 {
			return
		}
		if k, found := lemmas.find(w.matchKey(p, move, 0)); !found || k >= l.nimber {
			fail(schema.ClassUnanswered, "in %s, the move %s has no reply", p, p.name(move))
		}
		return
	}
	p.checkApart(move, reply)
	w.checkMove(p, move, reply)
	if k, found := lemmas.find(w.matchKey(p, move, reply)); !found {
		fail(schema.ClassUnanswered, "in %s, the move %s and its reply %s lead to no lemma", p, p.name(move), p.name(reply))
	} else if k != l.nimber {
		fail(schema.ClassUnanswered, "in %s, the move %s and its reply %s lead to nimber %d", p, p.name(move), p.name(reply), k)
	}
}

// legalMoves returns, in order, the placements that are moves after a move and a reply, which may each be 0.
func (w *worker) legalMoves(p *position, move, reply int) (moves []int) {
	w.spend(len(p.placements))
	free := w.without(p, move, reply)
	for i := range p.placements {
		if m := &p.placements[i]; free.hasAll(m.mask) && w.isLeft(p, i+1, move, reply) && w.lands(p.frame, free, m) {
			moves = append(moves, i+1)
		}
	}
	return moves
}

// checkMove checks that a placement is a move, after an earlier one that it does not meet and that may be 0.
func (w *worker) checkMove(p *position, earlier, move int) {
	if !w.isLeft(p, move, earlier, 0) {
		fail(schema.ClassIllegalMove, "in %s, the piece of %s is used up when it is played", p, p.name(move))
	}
	if !w.lands(p.frame, w.without(p, earlier, 0), p.placement(move)) {
		fail(schema.ClassIllegalMove, "in %s, a falling piece does not come to rest at %s when it is played", p, p.name(move))
	}
}

// lands reports whether a placement among the free cells is a move. Under
// gravity it is if all cells above its own are free, and not all just below.
func (w *worker) lands(f frame, free bitset, m *placement) bool {
	if !w.claim.Gravity {
		return true
	}
	w.spend(len(m.cells) * f.height)
	rests := false
	for _, cell := range m.cells {
		for above := int(cell) - f.width; above >= 0; above -= f.width {
			if !free.has(above) {
				return false
			}
		}
		below := int(cell) + f.width
		rests = rests || below >= f.size() || !free.has(below)
	}
	return rests
}

// matchKey returns a key that two positions share exactly when they match.
func (w *worker) matchKey(p *position, move, reply int) key {
	var live bitset
	if !w.claim.Gravity || w.claim.Supply != nil {
		live = w.survivors(p, move, reply)
	}
	if w.claim.Supply == nil {
		return w.cellsKey(p, move, reply, live)
	}
	used := make(key, len(w.pieces)) // 0 for a piece that has no placement or is not left
	w.spend(len(used))
	for i := range live.all() {
		if piece := p.owners[i]; !w.isLeft(p, i+1, move, reply) {
			live.remove(i)
		} else if w.claim.Supply[piece].Limited() {
			used[piece] = 1 + uint64(p.usedAfter(piece, move, reply))
		}
	}
	if live.first() < 0 || w.claim.Gravity && len(w.legalMoves(p, move, reply)) == 0 {
		return nil
	}
	return slices.Concat(w.cellsKey(p, move, reply, live), used)
}

// cellsKey is the part of that key that the cells give, and the placements that are left among them.
func (w *worker) cellsKey(p *position, move, reply int, live bitset) key {
	if w.claim.Gravity {
		cells := w.without(p, move, reply)
		w.least = w.least[:0]
		w.offer(p.width, cells)
		if w.piece.keeps[mirrorX] {
			w.spend(p.size())
			w.image = w.image.emptied(p.size())
			for i := range cells.all() {
				w.image.add(p.index(mirrorX.apply(p.point(i), p.width, p.height)))
			}
			w.offer(p.width, w.image)
		}
		return w.least
	}
	var regions []key // each with its length in front, so that they can be joined
	w.eachRegion(p, live, func(k key) { regions = append(regions, append(key{uint64(len(k))}, k...)) })
	slices.SortFunc(regions, slices.Compare)
	return slices.Concat(regions...)
}
