package verify

// This file finds the best filling of a window, as "The best filling" and "Long windows"
// in docs/format/traces.md say. It goes column by column, after exchanging x and y in a
// window that runs down or is higher than wide. Cells are counted from the one at hand,
// so all windows of one height can share their cases.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// filler is the automaton for the windows of one height. The first words of a case are the
// cells that are covered. Then come the numbers of the debts that are open, and last
// one word for the cells passed that are empty and in a gap that has not ended.
type filler struct {
	*worker
	sign, words int
	debts       []debt
	numbers     map[string]int // of the debts, by their cells
	rows        []*ledger      // the cases at a cell of each row
	stages      map[string]*stage
}

// debt is the later cells of a target that has started. One of them must still be covered.
type debt struct {
	cells bitset
	next  int  // what it is at the next cell, or -1 if it has no cell there or later
	wider mask // the other debts that have all its cells
}

// start is a trace, as it is seen from its first cell.
type start struct {
	at, weight int
	cells      mask
	target     bool
	name       string // the same for two starts only if their cells and target are
}

// upright reports whether x and y are exchanged for the search.
func (v *traced) upright() bool {
	return v.Long == schema.Down || v.Long == "" && v.Cells.Height > v.Cells.Width
}

// size returns the columns and rows of the search.
func (v *traced) size() point { return point{v.Cells.Width, v.Cells.Height}.exchanged(v.upright()) }

// ranks returns the places of some cells in the order of the search, rising.
func (v *traced) ranks(cells []point) []int {
	ranks := mapped(cells, func(p point) int { p = p.exchanged(v.upright()); return p.x*v.size().y + p.y })
	slices.Sort(ranks)
	return ranks
}

// checkFillings checks the numbers and gains of some windows.
func (w *worker) checkFillings(windows []*traced, clumsy bool) {
	byHeight := map[int][]*traced{}
	for _, v := range windows {
		byHeight[v.size().y] = append(byHeight[v.size().y], v)
	}
	heights := slices.Sorted(maps.Keys(byHeight))
	slices.Reverse(heights) // the hardest first
	w.parallel(len(heights), func(w *worker, i int) {
		group := byHeight[heights[i]]
		starts := mapped(group, func(v *traced) []start { return w.starts(v, clumsy) })
		f := w.newFiller(heights[i], slices.Concat(starts...), clumsy)
		for k, v := range group {
			f.checkWindow(v, f.visits(v, starts[k]))
		}
		for _, row := range f.rows {
			w.hold(-row.held)
		}
		for _, s := range f.stages {
			w.hold(-s.held)
		}
	})
}

// starts returns the traces of a window in the order of the search.
func (w *worker) starts(v *traced, clumsy bool) []start {
	w.begin(v.Line)
	starts := mapped(v.traces, func(t trace) start {
		w.spend(64 * len(t.cells))
		ranks := v.ranks(t.cells)
		atMost(ranks[len(ranks)-1]+1, maxWindowCells, "the cells up to the end of a trace")
		s := start{at: ranks[0], weight: t.weight, target: clumsy && w.piece.hasTranslate(t.cells)}
		for _, rank := range ranks {
			s.cells = s.cells.with(rank - s.at)
		}
		s.name = fmt.Sprint(s.cells, s.target)
		return s
	})
	slices.SortFunc(starts, func(a, b start) int { return cmp.Or(a.at-b.at, cmp.Compare(a.name, b.name)) })
	return starts
}

func (w *worker) newFiller(height int, starts []start, clumsy bool) *filler {
	f := &filler{worker: w, sign: sign(clumsy), words: 1, numbers: map[string]int{}, stages: map[string]*stage{}}
	for _, s := range starts {
		f.words = max(f.words, s.cells[len(s.cells)-1].at+1)
	}
	for _, s := range starts {
		if s.target {
			f.debt(f.set(s.cells))
		}
	}
	for i := range f.debts {
		w.begin(w.line)
		cells := f.debts[i].cells.mask()
		for k, other := range f.debts {
			if k != i && other.cells.hasAll(cells) {
				f.debts[i].wider = f.debts[i].wider.with(k)
			}
		}
	}
	for range height {
		f.rows = append(f.rows, newLedger(w.checker, f.words+len(newBitset(len(f.debts)))+1))
	}
	f.rows[0].find(make(bitset, f.rows[0].keyWords)) // so case 0 of a column has nothing covered or open
	return f
}

func (f *filler) set(cells mask) bitset {
	set := make(bitset, f.words)
	set.addAll(cells)
	return set
}

// debt returns the number of the debt with some cells, or -1 for no cells. It adds the debts that are new.
func (f *filler) debt(cells bitset) int {
	if cells.first() < 0 {
		return -1
	}
	text := string(cells.appendTo(nil))
	if _, known := f.numbers[text]; !known {
		later := slices.Clone(cells)
		later.lower(1)
		next := f.debt(later)
		f.numbers[text], f.debts = len(f.debts), append(f.debts, debt{cells: cells, next: next})
		atMost(len(f.debts), maxMembers, "the ends of targets")
	}
	return f.numbers[text]
}

// visits returns a visit for each cell of a window's frame. Cells of one row share a stage
// if the same traces start there, and gaps ask the same of them.
func (f *filler) visits(v *traced, starts []start) []visit {
	visits, gaps := make([]visit, v.Cells.Width*v.Cells.Height), f.gapsByCell(v)
	for at := range visits {
		f.begin(v.Line)
		row, count, gains := at%len(f.rows), 0, []int{0}
		name := fmt.Append(nil, row, gaps[at].kept, gaps[at].ending)
		for ; count < len(starts) && starts[count].at == at; count++ {
			name, gains = append(name, starts[count].name...), append(gains, f.sign*starts[count].weight)
		}
		if f.stages[string(name)] == nil {
			f.stages[string(name)] = f.stage(row, starts[:count], &gaps[at])
		}
		visits[at], starts = visit{f.stages[string(name)], gains}, starts[count:]
	}
	return visits
}

func (f *filler) stage(row int, starts []start, gaps *gapsAt) *stage {
	var targets []mask
	var debts []int // of those
	later := newBitset(len(f.debts))
	empty := func(set bitset) uint64 { return set[len(set)-1]<<1 | ^set[0]&1 } // up to the cell at hand
	s := newStage(f.rows[row], f.rows[(row+1)%len(f.rows)], func(set bitset) bool {
		covered, open := set[:f.words], set[f.words:len(set)-1]
		set[len(set)-1] = empty(set) & gaps.kept
		for i, target := range targets {
			if !covered.meets(target) {
				open.add(debts[i])
			}
		}
		covered.lower(1)
		clear(later)
		for d := range open.all() {
			if f.debts[d].next < 0 {
				return false
			}
			later.add(f.debts[d].next)
		}
		copy(open, later)
		for d := range later.all() {
			open.removeAll(f.debts[d].wider)
		}
		return true
	})
	s.idle = func(set bitset) int { return f.sign * gaps.weigh(f.worker, empty(set)) } // a trace covers the cell where it starts
	for _, t := range starts {
		f.spend(len(f.debts) * len(t.cells))
		o := option{barred: t.cells, adds: t.cells}
		for i, d := range f.debts {
			if d.cells.meets(t.cells) {
				o.removes = o.removes.with(64*f.words + i)
			}
		}
		f.hold(72 + 16*len(o.removes))
		if s.options = append(s.options, o); t.target {
			targets, debts = append(targets, t.cells), append(debts, f.debt(f.set(t.cells)))
		}
	}
	return s
}

// checkWindow checks that a long window keeps its gain, and that no filling is better than the number.
func (f *filler) checkWindow(v *traced, visits []visit) {
	from, to := v.loop.From*len(f.rows), (v.loop.From+v.loop.Period)*len(f.rows)
	best := f.advance(scores{0}, visits[:to])
	if v.Long != "" {
		best = f.repeat(best, visits[from:to], v.Gain)
	}
	if v.endless() {
		return
	}
	// No trace reaches beyond the frame, so only case 0 is left.
	if score := f.advance(best, visits[to:])[0]; score > f.sign*v.Number {
		fail(schema.ClassWindow, "the window has number %d, not %d", f.sign*score, v.Number)
	}
}

// repeat returns the best scores after any number of further passes through a loop, less its gain for each.
// A pass need go on only from the cases that the last has improved. If the k-th improves one, it has
// come by k + 1 cases; if two of them are the same, the passes between them gain too much, and can be repeated.
func (f *filler) repeat(best scores, loop []visit, gain int) scores {
	fresh := slices.Clone(best)
	for passes := 0; slices.Max(fresh) != unreached; passes++ {
		if passes >= len(best) {
			fail(schema.ClassWindow, "the window does not keep its gain %d", gain)
		}
		atMost(passes, maxPasses, "the passes through a loop")
		fresh = f.advance(fresh, loop)
		best = best.padded(len(fresh))
		for i, score := range fresh {
			if fresh[i] = unreached; score != unreached && score-f.sign*gain > best[i] {
				best[i] = score - f.sign*gain
				fresh[i] = best[i]
			}
		}
	}
	return best
}
