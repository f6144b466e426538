package patterns

import (
	"cmp"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	rule "github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/schema"
)

// A goal is what an answer must do: reach a nimber, or avoid it.
type goal struct {
	nimber int
	reach  bool
	draft  *draft // takes the answer, which then adds as little as it can to the proof; may be nil
}

// A candidate is an answer without cases.
type candidate struct {
	reply schema.Corner
	none  bool
	cost  int
}

// The choice of answers decides the size of both search and proof. The weights were
// fitted on boards of 4 by 3 piece widths, and on rings.
const (
	unproved = 1 << 58 // is added to the cost of a candidate that needs a new lemma

	// A new lemma costs its weight times this, plus the square of its nimber. Most moves of a
	// region with a high nimber have no reply, so its proof is nearly its whole game.
	perLemma = 4
	perSide  = 2  // in place of that square, if several regions have no lemma
	perNone  = 60 // likewise without a reply, when the nimber is anyone's guess

	// After a candidate that serves only some members, so many are tried in all, at up
	// to so many times its cost, before cases are taken.
	mostPartial = 4
	mostDearer  = 2
)

// weight guesses what a lemma on a pattern adds to a proof.
func weight(p *pattern) int {
	n := min(arena.Set(p.Points()).Len(), 1<<10)
	return n * n * n * n * (6 + p.Marks[0] + p.Marks[1])
}

// weigh empties the position after a candidate, and sets its cost. It reports
// false if lemmas show that the candidate misses the goal.
func (w *worker) weigh(after *pattern, c *candidate, g goal) bool {
	var nimber int
	w.regions, nimber = regionsOf(after, w.regions)
	unknown, fresh := 0, 0
	for i := range w.regions {
		r := &w.regions[i]
		l := w.cover(r, g.draft != nil)
		if l == nil {
			unknown, fresh = unknown+1, fresh+weight(&r.Pattern)
			continue
		}
		if nimber ^= l.nimber; g.draft != nil && !l.kept.Load() {
			c.cost += l.weight
		}
	}
	k := nimber ^ g.nimber
	switch {
	case unknown == 0:
		return (k == 0) != c.none
	case c.none:
		c.cost = unproved + fresh*(perLemma+perNone)
	case unknown > 1:
		c.cost = unproved + fresh*(perLemma+perSide)
	default:
		c.cost = unproved + fresh*(perLemma+min(k*k, perNone))
	}
	return true
}

// candidates appends those that lemmas do not rule out: the replies at points and no
// reply, or else the replies in gaps. It stops at one that costs nothing.
func (w *worker) candidates(p *pattern, g goal, inGaps bool, list []candidate) (_ []candidate, free bool) {
	var marked, after pattern
	try := func(c candidate) bool {
		if w.weigh(&after, &c, g) {
			list = append(list, c)
			return c.cost == 0
		}
		return false
	}
	if !inGaps && !g.reach {
		if after.Set(p); try(candidate{none: true}) {
			return list, true
		}
	}
	var storage [2][128]schema.Place
	down := p.Places(1, true, storage[1][:0])
	for _, x := range p.Places(0, true, storage[0][:0]) {
		if x.Offset != 0 && !inGaps {
			continue
		}
		marked.Set(p)
		column := marked.Mark(0, x, true)
		for _, y := range down {
			reply := schema.Corner{X: x, Y: y}
			if (x.Offset != 0 || y.Offset != 0) != inGaps || !p.Has(reply) {
				continue
			}
			after.Set(&marked)
			if after.Remove(column, after.Mark(1, y, true)); try(candidate{reply: reply}) {
				return list, true
			}
		}
	}
	return list, false
}

// regionsAfter returns the regions that a candidate leaves, the heaviest last, and
// the nimber of all that needs no lemma.
func regionsAfter(p *pattern, c candidate, storage []region) ([]region, int) {
	var after pattern
	if after.Set(p); !c.none {
		after.Play(c.reply, true)
	}
	regions, nimber := regionsOf(&after, storage)
	slices.SortFunc(regions, func(a, b region) int { return cmp.Compare(weight(&a.Pattern), weight(&b.Pattern)) })
	return regions, nimber
}

// A split names an open gap to take cases on. The zero split names none.
type split struct {
	axis, gap int
	found     bool
}

// try proves that a candidate meets a goal. If it does only in some members, it names
// a gap that may tell them from the others.
//
// It first asks about small members, with no gap above most residues. That is quick and nearly
// always right; with most at mostLeast, it is exact for the least member.
func (w *worker) try(p *pattern, c candidate, g goal, most int) (ok bool, _ split) {
	var nimber int
	w.regions, nimber = regionsAfter(p, c, w.regions)
	last := -1
	for i := range w.regions {
		r := &w.regions[i]
		if r.lemma = w.cover(r, g.draft != nil); r.lemma == nil {
			last = i
		} else {
			r.nimber = r.lemma.nimber
			nimber ^= r.nimber
		}
	}
	for i := range w.regions {
		if r := &w.regions[i]; r.lemma == nil {
			small := widened(&r.Pattern, most)
			if i != last || c.none {
				r.nimber = w.nimber(&r.Pattern, &small)
			} else if r.nimber = nimber ^ g.nimber; !w.has(&r.Pattern, &small, r.nimber) {
				return false, split{}
			}
			nimber ^= r.nimber
		}
	}
	if (nimber == g.nimber) == c.none {
		return false, split{}
	}
	regions := w.regions
	if last >= 0 {
		regions = slices.Clone(regions) // proving uses the storage
	}
	doubt := func(r *region) *gaps {
		if known := w.exception(r, &r.Gaps, r.nimber); known != nil {
			return known
		}
		return w.doubt(&r.Pattern, new(widened(&r.Pattern, most)), r.nimber)
	}
	// No region is proved until all have passed the quick test.
	for _, check := range []func(*region) *gaps{doubt, w.prove} {
		for i := range regions {
			if r := &regions[i]; r.lemma == nil {
				if exception := check(r); exception != nil {
					return false, splitFor(p, c, r, within(&r.Pattern, exception))
				}
			}
		}
	}
	if g.draft != nil {
		g.draft.add(p, c, regions)
	}
	return true, split{}
}

// splitFor returns an open gap of p that is part of one in which a member of a region,
// after a candidate, has more than its least size.
func splitFor(p *pattern, c candidate, r *region, member *gaps) (s split) {
	for axis, at := range [2]schema.Place{c.reply.X, c.reply.Y} {
		marked := p.GapOf(axis, at)
		for i := range r.Marks[axis] {
			if member[axis][i].Least() <= r.Gaps[axis][i].Least() {
				continue
			}
			for source := range r.Sources(axis, i) {
				if marked >= 0 && source > marked {
					source--
				}
				if g := p.Gaps[axis][source]; g.Open() && (!s.found || g < p.Gaps[s.axis][s.gap]) {
					s = split{axis, source, true}
				}
			}
		}
	}
	return s
}

// answer finds an answer that meets a goal in every member of a pattern, or else
// returns a member in which none does.
func (w *worker) answer(p *pattern, g goal) *gaps {
	w.poll()
	list, free := w.candidates(p, g, false, nil)
	if !free {
		list, free = w.candidates(p, g, true, list)
	}
	if free && g.draft == nil {
		return nil
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	ok, cases := w.tryAll(p, list, g, 1)
	if !ok && !cases.found && (g.reach || !w.has(p, new(p.Gaps.Least()), g.nimber)) {
		ok, cases = w.tryAll(p, list, g, mostLeast)
	}
	switch {
	case ok:
		return nil
	case cases.found:
		return w.byCases(p, g, cases)
	}
	return new(p.Gaps.Least())
}

// tryAll tries candidates in turn, until one meets the goal or cases look cheaper.
func (w *worker) tryAll(p *pattern, list []candidate, g goal, most int) (ok bool, cases split) {
	dearest, partial := 0, 0
	for _, c := range list {
		if cases.found && (c.cost-unproved > dearest || partial == mostPartial) {
			break
		}
		ok, s := w.try(p, c, g, most)
		if ok {
			return true, split{}
		}
		if s.found {
			partial++
		}
		if s.found && !cases.found {
			cases, dearest = s, mostDearer*(c.cost-unproved)
		}
	}
	return false, cases
}

func (w *worker) byCases(p *pattern, g goal, s split) *gaps {
	if g.draft != nil {
		g.draft.numbers = p.AppendCases(g.draft.numbers, s.axis, s.gap)
	}
	var part pattern
	part.Set(p)
	least := p.Gaps[s.axis][s.gap].Least()
	if least >= mostLeast {
		panic(rule.ErrTooFine)
	}
	for _, size := range [2]rule.Gap{rule.Exactly(least), rule.AtLeast(least + 1)} {
		part.Gaps[s.axis][s.gap] = size
		if exception := w.answer(&part, g); exception != nil {
			return exception
		}
	}
	return nil
}
