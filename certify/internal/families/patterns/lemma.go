package patterns

import (
	"sync/atomic"

	"github.com/cramcert/cramcert/schema"
)

// doubt looks for a small member of a pattern with gaps g that does not have nimber k: the
// least, or one with a residue in a single gap that may be empty. The member with one in
// every such gap would tell more, but searching it takes longer than the whole proof.
func (w *worker) doubt(p *pattern, g *gaps, k int) *gaps {
	member := g.least()
	if !w.has(p, &member, k) {
		return new(member)
	}
	for axis, i := range p.liveGaps() {
		if g[axis][i] != anySize {
			continue
		}
		member[axis][i] = exactly(1)
		if _, fits := p.member(&member, &w.rows); fits && !w.has(p, &member, k) {
			return new(member)
		}
		member[axis][i] = exactly(0)
	}
	return nil
}

// prove finds a lemma that gives a region its nimber, or else returns a member that
// has another. It starts from a wide pattern, which other regions are likely to share,
// and narrows it by each exception that is no member of the region.
func (w *worker) prove(r *region) *gaps {
	if r.lemma = w.cover(r, false); r.lemma != nil {
		if r.lemma.nimber != r.nimber {
			return new(r.gaps.least())
		}
		return nil
	}
	wide := new(pattern)
	wide.set(&r.pattern)
	wide.gaps = r.widened(0)
	for {
		exception := w.exception(r, &wide.gaps, r.nimber)
		if exception == nil {
			if exception = w.attempt(wide, r.nimber); exception == nil {
				r.lemma = w.addLemma(wide, r.nimber)
				return nil
			}
		}
		if !wide.narrow(&r.gaps, *exception) {
			return r.within(exception)
		}
	}
}

// attempt proves that all members of a pattern have nimber k, or records and returns one that does not.
func (w *worker) attempt(p *pattern, k int) *gaps {
	exception := w.doubt(p, &p.gaps, k)
	if exception == nil {
		exception = w.answerAll(p, k, nil)
	}
	if exception != nil {
		member := *p
		member.gaps = *exception
		w.addException(&member, k)
	} else if w.saver != nil {
		w.saver.Add(append(p.line(k, nil), '\n'))
	}
	return exception
}

// narrow makes p miss an exception and still cover some gaps, if that can be done.
func (p *pattern) narrow(covered *gaps, exception gaps) bool {
	for axis, i := range p.liveGaps() {
		need, size := covered[axis][i], exception[axis][i]
		if need.allows(size) {
			continue
		}
		if size.least() < need.least() {
			need = atLeast(size.least() + 1)
		}
		p.gaps[axis][i] = need
		return true
	}
	return false
}

// within returns a member of p that has the sizes of the given one in its live gaps.
func (p *pattern) within(member *gaps) *gaps {
	inside := p.gaps.least()
	for axis, i := range p.liveGaps() {
		inside[axis][i] = member[axis][i]
	}
	return &inside
}

// answerAll finds the options of a lemma and the answers to its moves, or returns a
// member that does not have nimber k. With a draft, it writes them there.
func (w *worker) answerAll(p *pattern, k int, d *draft) *gaps {
	for j := range k {
		if exception := w.answer(p, goal{nimber: j, reach: true, draft: d}); exception != nil {
			return exception
		}
	}
	moves := p.moves()
	var found atomic.Pointer[gaps]
	step := func(w *worker, i int) bool {
		var after pattern
		after.set(p)
		after.play(moves[i], false)
		exception := w.answer(&after, goal{nimber: k, draft: d})
		if exception != nil {
			found.Store(p.unmark(exception, moves[i]))
		}
		return exception == nil
	}
	if d == nil {
		w.each(len(moves), step)
	} else {
		for i := 0; i < len(moves) && step(w, i); {
			i++
		}
	}
	return found.Load()
}

// unmark returns the member of p that became a given one by the marks of a move.
func (p *pattern) unmark(member *gaps, move schema.Corner) *gaps {
	before := *member
	for axis, at := range [2]schema.Place{move.X, move.Y} {
		if g, list := p.gapOf(axis, at), &before[axis]; g >= 0 {
			list[g] = exactly(list[g].least() + 1 + list[g+1].least())
			copy(list[g+1:], list[g+2:])
			list[mostMarks-1] = 0
		}
	}
	return &before
}
