package verify

// This file holds the automaton that finds a best choice cell by cell, for the strips
// of the rule stretch and the fillings of the rule traces. All that matters of the choices
// so far is a case, which is a set. Where a case leads at a cell depends on no weight, so
// that is worked out once, and each later visit to the cell only adds and compares.

import (
	"math"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// scores is the greatest weight of each case of a ledger, by its number. Under cp all
// weights are negated, so the greatest is the best there too.
type scores []int

// unreached is the score of a case to which no choices lead.
const unreached = math.MinInt

// sign is the factor by which a weight becomes a score.
func sign(clumsy bool) int {
	if clumsy {
		return -1
	}
	return +1
}

// padded lengthens the scores to so many cases.
func (s scores) padded(cases int) scores {
	return append(s, slices.Repeat(scores{unreached}, max(0, cases-len(s)))...)
}

// option is one thing to choose at a cell, in a case that has nothing of barred.
type option struct{ barred, adds, removes mask }

// stage leads from the cases at one cell to those at the next.
type stage struct {
	from, to *ledger
	options  []option
	finish   func(set bitset) (kept bool) // turns a set into a case of the next cell, after an option
	idle     func(set bitset) int         // what a case scores besides if it chooses nothing; may be nil

	spans []span
	links []link
	held  int // bytes
}

// span holds where the links of a case are, and its idle score. end is 0 until they are known.
type span struct{ start, end, idle int }

type link struct{ to, option int32 }

// newStage returns a stage whose option 0 is to choose nothing.
func newStage(from, to *ledger, finish func(bitset) bool) *stage {
	return &stage{from: from, to: to, options: []option{{}}, finish: finish, links: make([]link, 1)}
}

// visit is a stage, with the score of each of its options. That of option 0 is set for each case in turn.
type visit struct {
	*stage
	gains []int
}

// advance returns the scores after some visits, each of which is a task.
func (w *worker) advance(best scores, visits []visit) scores {
	for _, v := range visits {
		w.begin(w.line)
		v.explore(w, best)
		next := scores(slices.Repeat([]int{unreached}, v.to.cases))
		for i, score := range best {
			if score == unreached {
				continue
			}
			if score > maxWeightSum || score < -maxWeightSum {
				fail(schema.ClassLimit, "the limit of %d on the weight of a case is passed", maxWeightSum)
			}
			s := v.spans[i]
			v.gains[0] = s.idle
			for _, l := range v.links[s.start:s.end] {
				next[l.to] = max(next[l.to], score+v.gains[l.option])
			}
		}
		best = next
	}
	return best
}

// explore finds the links of the cases that are reached for the first time.
func (s *stage) explore(w *worker, best scores) {
	s.spans = append(s.spans, make([]span, max(0, len(best)-len(s.spans)))...)
	next := make(bitset, s.from.keyWords)
	for i, score := range best {
		if score == unreached || s.spans[i].end > 0 {
			continue
		}
		set, start := bitset(s.from.key(i)), len(s.links)
		for k := range s.options {
			if o := &s.options[k]; !set.meets(o.barred) {
				copy(next, set)
				next.addAll(o.adds)
				next.removeAll(o.removes)
				if w.spend(16 + 2*len(next)); s.finish(next) {
					s.links = append(s.links, link{int32(s.to.find(next)), int32(k)})
				}
			}
		}
		w.spend(len(s.options))
		s.spans[i].start, s.spans[i].end = start, len(s.links)
		if s.idle != nil {
			s.spans[i].idle = s.idle(set)
		}
	}
	w.rehold(&s.held, 24*cap(s.spans)+8*cap(s.links))
}
