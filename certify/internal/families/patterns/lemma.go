package patterns

import (
	"sync/atomic"

	rule "github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/schema"
)

// doubt looks for a small member of a pattern with gaps g that does not have nimber k: the
// least, or one with a residue in a single gap that may be empty. The member with one in
// every such gap would tell more, but searching it takes longer than the whole proof.
func (w *worker) doubt(p *pattern, g *gaps, k int) *gaps {
	member := g.Least()
	if !w.has(p, &member, k) {
		return new(member)
	}
	for axis, i := range liveGaps(p) {
		if g[axis][i] != rule.AnySize {
			continue
		}
		member[axis][i] = rule.Exactly(1)
		if _, fits := memberOf(p, &member, &w.rows); fits && !w.has(p, &member, k) {
			return new(member)
		}
		member[axis][i] = rule.Exactly(0)
	}
	return nil
}

// prove finds a lemma that gives a region its nimber, or else returns a member that
// has another. It starts from a wide pattern, which other regions are likely to share,
// and narrows it by each exception that is no member of the region.
func (w *worker) prove(r *region) *gaps {
	if r.lemma = w.cover(r, false); r.lemma != nil {
		if r.lemma.nimber != r.nimber {
			return new(r.Gaps.Least())
		}
		return nil
	}
	wide := new(pattern)
	wide.Set(&r.Pattern)
	wide.Gaps = widened(&r.Pattern, 0)
	for {
		exception := w.exception(r, &wide.Gaps, r.nimber)
		if exception == nil {
			if exception = w.attempt(wide, r.nimber); exception == nil {
				r.lemma = w.addLemma(wide, r.nimber)
				return nil
			}
		}
		if !narrow(wide, &r.Gaps, *exception) {
			return within(&r.Pattern, exception)
		}
	}
}

// attempt proves that all members of a pattern have nimber k, or records and returns one that does not.
func (w *worker) attempt(p *pattern, k int) *gaps {
	exception := w.doubt(p, &p.Gaps, k)
	if exception == nil {
		exception = w.answerAll(p, k, nil)
	}
	if exception != nil {
		member := *p
		member.Gaps = *exception
		w.addException(&member, k)
	} else if w.saver != nil {
		w.saver.Add(append(p.Line(k, nil), '\n'))
	}
	return exception
}

// narrow makes p miss an exception and still cover some gaps, if that can be done.
func narrow(p *pattern, covered *gaps, exception gaps) bool {
	for axis, i := range liveGaps(p) {
		need, size := covered[axis][i], exception[axis][i]
		if need.Allows(size) {
			continue
		}
		if size.Least() < need.Least() {
			need = rule.AtLeast(size.Least() + 1)
		}
		p.Gaps[axis][i] = need
		return true
	}
	return false
}

// within returns a member of p that has the sizes of the given one in its live gaps.
func within(p *pattern, member *gaps) *gaps {
	inside := p.Gaps.Least()
	for axis, i := range liveGaps(p) {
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
	moves := p.Moves()
	var found atomic.Pointer[gaps]
	step := func(w *worker, i int) bool {
		after := p.After(moves[i])
		exception := w.answer(&after, goal{nimber: k, draft: d})
		if exception != nil {
			found.Store(unmark(p, exception, moves[i]))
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
func unmark(p *pattern, member *gaps, move schema.Corner) *gaps {
	before := *member
	for axis, at := range [2]schema.Place{move.X, move.Y} {
		if g, list := p.GapOf(axis, at), &before[axis]; g >= 0 {
			list[g] = rule.Exactly(list[g].Least() + 1 + list[g+1].Least())
			copy(list[g+1:], list[g+2:])
			list[len(list)-1] = 0
		}
	}
	return &before
}
