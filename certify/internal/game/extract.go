package game

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/cramcert/cramcert/internal/algebra/form"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// errFalseFact is the sign of a table that holds something untrue.
var errFalseFact = errors.New("the search relied on a false value; if it was resumed, remove the checkpoint and start again")

// A claimed lemma is one that the proof uses and that has yet to be written.
type claimed struct {
	at     position
	nimber int
	size   int
}

// extraction writes the lemmas that the root reaches. The table holds values and
// no moves, so each reply is found again, and the one that needs the fewest new
// lemmas is taken. Whatever the table has forgotten is searched again.
type extraction struct {
	mutex   sync.Mutex
	changed sync.Cond
	pending [][]claimed // by size; the largest go first, as they decide which smaller ones exist
	working int
	blocks  []schema.Block
	err     error
}

// A scribe is a worker that writes lemmas.
type scribe struct {
	*worker
	claims  []claimed
	ids     []int32
	number  []int32 // by move identifier
	answers []int32
	// By number less one: a reply that is known to need no new lemma, or 0.
	free    []int32
	drawing drawing
	line    []byte
	blocks  emit.Blocks
	strip   bool // the lemma is one, so the proof needs nearly all that lies below it
	failed  bool
}

// require fails the proof unless something holds that the table promised.
func (s *scribe) require(holds bool) { s.failed = s.failed || !holds }

// extract writes the lemmas that root claims, and those that they need in turn.
func (e *engine) extract(ctx context.Context, root func(*scribe)) ([]schema.Block, error) {
	x := &extraction{working: e.budget.Jobs}
	x.changed.L = &x.mutex
	var begun atomic.Bool
	e.run(ctx, e.budget.Jobs, func(w *worker) {
		s := &scribe{worker: w}
		if !begun.Swap(true) {
			root(s)
		}
		for batch := x.exchange(s, nil); len(batch) > 0; batch = x.exchange(s, batch[:0]) {
			for _, lemma := range batch {
				s.write(lemma)
			}
		}
	})
	return x.blocks, x.err
}

// exchange takes a scribe's new claims, and gives it lemmas to write: none when
// all is done.
func (x *extraction) exchange(s *scribe, batch []claimed) []claimed {
	s.world.RUnlock() // the table may grow while the scribe waits
	defer s.world.RLock()
	x.mutex.Lock()
	defer x.mutex.Unlock()
	defer x.changed.Broadcast()
	for _, c := range s.claims {
		for c.size >= len(x.pending) {
			x.pending = append(x.pending, nil)
		}
		x.pending[c.size] = append(x.pending[c.size], c)
	}
	s.claims = s.claims[:0]
	if s.failed && s.cut == noCut {
		x.err = errFalseFact
		s.halted.Store(true)
	}
	x.working--
	for !s.halted.Load() {
		for len(x.pending) > 0 && len(x.pending[len(x.pending)-1]) == 0 {
			x.pending = x.pending[:len(x.pending)-1]
		}
		if len(x.pending) > 0 {
			largest := &x.pending[len(x.pending)-1]
			keep := len(*largest) - min(16, (len(*largest)+1)/2)
			batch, *largest = append(batch, (*largest)[keep:]...), (*largest)[:keep]
			x.working++
			return batch
		}
		if x.working == 0 {
			break
		}
		x.changed.Wait()
	}
	x.blocks = append(x.blocks, s.blocks.Finish()...)
	return nil
}

// write finds the options and replies of a lemma, and adds its line.
func (s *scribe) write(lemma claimed) {
	lv := s.level(0)
	at := lemma.at.space.enter(lemma.at, lv)
	if s.failed || !s.expand(at, 0) {
		return
	}
	s.ids = at.drawable().placements(at, s.ids[:0])
	for i, id := range s.ids {
		for int(id) >= len(s.number) {
			s.number = append(s.number, 0)
		}
		s.number[id] = int32(i + 1)
	}
	k := lemma.nimber
	s.strip = lv.isStrip()
	s.answers = s.answers[:0]
	for j := range k {
		s.answers = append(s.answers, s.numberOf(lv, s.moveTo(0, j)))
	}
	if at.fused != nil && at.fused.spare != 0 {
		s.spares.Lock()
		s.answers = seq.Map(s.spares.forms(at.fused.spare), func(f form.Reduced) int32 { return int32(s.spares.list(f)) })
		s.spares.Unlock()
	}
	before := len(s.answers)
	// There is a reply for each move, in the order of their numbers. Only under
	// gravity do moves and placements differ, and they are then listed in order.
	const open = -1
	for range lv.moves {
		s.answers = append(s.answers, open)
	}
	replies := s.answers[before:]
	s.free = zeroed(s.free, len(s.ids))
	for move, id := range lv.moves {
		if s.failed {
			break
		}
		if s.well != nil || id == inSpare {
			replies[move] = s.answer(move, k)
		} else if n := s.number[id]; replies[n-1] == open {
			reply := s.answer(move, k)
			replies[n-1] = reply
			// The two moves commute, so each answers the other.
			if reply > 0 && replies[reply-1] == open {
				replies[reply-1] = n
			}
		}
	}
	if s.failed {
		return
	}
	at.drawable().draw(at, &s.drawing)
	s.line = emit.AppendLemma(s.line[:0], before, &s.drawing.Bitmap, s.answers)
	s.blocks.Add(s.line)
}

func (s *scribe) numberOf(lv *level, move int) int32 {
	if s.failed || lv.moves[move] == inSpare {
		return 0
	}
	return s.number[lv.moves[move]]
}

// unknown is the cost of a part that has no known nimber.
const unknown = 1 << 40

// cost is the work that using a part would add to the proof.
func cost(f fact, size int32) int {
	switch {
	case f.isKept():
		return 0
	case f.isExact():
		return int(size) * int(size)
	}
	return unknown
}

// cheapest returns the move, of those listed in lv, that the table shows to lead
// to nimber k at the least cost. It tells free of each that costs nothing.
func (s *scribe) cheapest(lv *level, k int, free func(move int)) (best, least int) {
	best, least = -1, unknown
	for seen, more := 0, s.lookUp(lv, k); more; more = least > 0 && s.lookUpRest(lv) {
		for _, move := range lv.wins[seen:] {
			c := 0
			for _, i := range lv.partsOf(int(move)) {
				c += cost(lv.values[i], lv.size(int(i)))
			}
			if c == 0 {
				free(int(move))
			}
			if c < least {
				best, least = int(move), c
			}
		}
		seen = len(lv.wins)
	}
	return best, least
}

// moveTo picks a move to nimber k, of those listed at a depth, and claims its lemmas.
func (s *scribe) moveTo(depth, k int) int {
	move, _ := s.cheapest(s.levels[depth], k, func(int) {})
	if move < 0 {
		move = s.reach(depth, k, allMoves)
	}
	s.require(move >= 0 && s.claim(depth, s.levels[depth].after(move)) == k)
	return move
}

// answer returns the number of a reply to a move of the lemma at depth 0, or 0
// if it needs none, and claims the lemmas that this takes.
func (s *scribe) answer(move, k int) int32 {
	lv, next := s.levels[0], s.level(1)
	parts := lv.after(move)
	if s.fused && lv.fusions[move].regions == 0 { // the verifier works out what only forms are left of
		return 0
	}
	direct := 0
	for i, p := range parts {
		if len(parts) == 1 || !cancels(parts, i) {
			direct += cost(s.values.get(&p), p.size)
		}
	}
	if direct >= unknown || direct > 0 && !s.strip {
		number := s.numberOf(lv, move)
		if number != 0 && s.free[number-1] != 0 {
			return s.free[number-1]
		}
		if !s.glance(lv.union(parts), 1) {
			s.failed = true
			return 0
		}
		reply, least := s.cheapest(next, k, func(reply int) {
			if s.well == nil && number != 0 && next.moves[reply] != inSpare { // the two moves commute, so this one answers that one too
				s.free[s.number[next.moves[reply]]-1] = number
			}
		})
		if reply < 0 && direct >= unknown {
			reply, least = s.reach(1, k, allMoves), 0
		}
		if reply >= 0 && least < direct {
			s.require(s.claim(1, next.after(reply)) == k)
			return s.numberOf(next, reply)
		}
	}
	// On a whole board, only a move that ends the game needs no reply.
	s.require((!s.wholeBoard() || len(parts) == 0) && s.claim(0, parts) != k)
	return 0
}

// claim adds to the proof the lemmas on some parts listed at a depth, and returns
// the nimber that they give.
func (s *scribe) claim(depth int, parts []part) (nimber int) {
	if len(parts) == 0 {
		return s.ended
	}
	query := anyNimber
	if s.wholeBoard() {
		query = 0
	}
	for i := range parts {
		p := &parts[i]
		if len(parts) > 1 && cancels(parts, i) {
			continue
		}
		f := s.ask(depth+1, p, query)
		if !f.isExact() {
			s.failed = true
			return 0
		}
		nimber ^= f.nimber()
		if f.isKept() {
			continue
		}
		at := s.levels[depth].position(p)
		if before, _ := s.putValue(p, f|kept); !before.isKept() && at.drawable() != nil {
			lemma := claimed{at.drawable().detach(at), f.nimber(), int(p.size)}
			if at.fused != nil {
				lemma.at.fused = new(*at.fused)
			}
			s.claims = append(s.claims, lemma)
		}
	}
	return nimber
}
