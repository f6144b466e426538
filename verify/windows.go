package verify

// The rule windows. For p, the members that a packing has in a window count at
// most r. For cp, a maximal packing blocks each target of a window, by a member,
// so its members count at least r. Add these inequalities with their weights.
// If no placement's coefficient is below D (for cp, above D), the sum bounds D
// times the size of the packing.

import (
	"cmp"
	"math/big"
	"slices"
	"sync"

	"github.com/cramcert/cramcert/schema"
)

// window is a window on the board.
type window struct {
	schema.Window
	cells   []int32
	members []int // indexes of placements, in the order of the search
	*search
}

func (w *worker) windows(proof *schema.Windows, c counterexample) {
	w.checkWindows(proof, c, new(sync.Map), false)
	sum := new(big.Int)
	for _, v := range proof.Windows {
		sum.Add(sum, product(v.Weight, v.Number))
	}
	c.checkSum(sum, proof.Divisor)
}

// checkSum checks the last inequality.
func (c counterexample) checkSum(sum *big.Int, divisor int) {
	if sign(c.clumsy)*sum.Cmp(product(divisor, c.size)) >= 0 {
		fail(schema.ClassConclusion, "the windows add up to %v/%d, which does not rule out %d placements", sum, divisor, c.size)
	}
}

func product(a, b int) *big.Int { return new(big.Int).Mul(big.NewInt(int64(a)), big.NewInt(int64(b))) }

// checkWindows checks the windows' numbers and the placements' coefficients.
// The searches are kept by their questions, and remember their work only for a sweep.
func (w *worker) checkWindows(proof *schema.Windows, c counterexample, searches *sync.Map, forSweep bool) []window {
	windows := w.placeWindows(proof.Windows, c, searches)
	w.parallel(len(windows), func(w *worker, i int) {
		v := &windows[i]
		w.begin(v.Line)
		exact := v.exact(w, forSweep)
		if c.clumsy && exact < v.Number || !c.clumsy && exact > v.Number {
			fail(schema.ClassWindow, "the window %s has number %d, not %d", areaText(v.Cells), exact, v.Number)
		}
	})
	coefficients := make([]big.Int, len(c.placements))
	var count, term big.Int
	for _, v := range windows {
		weight := big.NewInt(int64(v.Weight))
		for i, m := range v.members {
			coefficients[m].Add(&coefficients[m], term.Mul(weight, count.SetInt64(int64(v.counts[i]))))
		}
	}
	checkCoefficients(coefficients, proof.Divisor, c.clumsy, func(i int) string { return "the placement " + c.name(i+1) })
	return windows
}

// checkCoefficients checks that none is below the divisor, or for cp above it.
func checkCoefficients(coefficients []big.Int, divisor int, clumsy bool, name func(i int) string) {
	d := big.NewInt(int64(divisor))
	for i := range coefficients {
		if sign(clumsy)*coefficients[i].Cmp(d) < 0 {
			fail(schema.ClassCoefficient, "%s has coefficient %v, on the wrong side of the divisor %v", name(i), &coefficients[i], d)
		}
	}
}

// placeWindows finds the members of each window. Windows that pose the very
// same question, as translates mostly do, share one search.
func (w *worker) placeWindows(named []schema.Window, c counterexample, searches *sync.Map) []window {
	covering, line := w.covering(c.frame, c.placements), w.line
	windows, memberships := make([]window, len(named)), 0
	for i, v := range named {
		w.line = v.Line
		if v.Inside && c.clumsy {
			fail(schema.ClassMalformed, "inside is not allowed in a bound on cp")
		}
		cells := c.cellsOf(v.Cells, maxWindowCells)
		if cells == nil {
			fail(schema.ClassFrame, "the window %s leaves the %dx%d frame", areaText(v.Cells), c.width, c.height)
		}
		atMost(len(cells), maxWindowCells, "the cells of a window")
		windows[i] = window{Window: v, cells: cells, members: slices.Collect(w.touching(covering, cells).all())}
		atMost(len(windows[i].members), maxMembers, "the placements that meet a window")
		memberships += len(cells) + len(windows[i].members)
		atMost(memberships, maxMemberships, "the cells of all windows and the placements that meet them")
	}
	w.line = line
	w.hold(16 * memberships)
	w.parallel(len(windows), func(w *worker, i int) {
		v := &windows[i]
		w.begin(v.Line)
		w.pose(v, c)
		question := v.question()
		if earlier, found := searches.LoadOrStore(question, v.search); found {
			v.search, _ = earlier.(*search)
		} else {
			w.hold(3 * len(question))
		}
	})
	return windows
}

// pose narrows the placements that meet a window to its members, and sets up its search.
func (w *worker) pose(v *window, c counterexample) {
	area := newBitset(c.frame.size())
	for _, cell := range v.cells {
		area.add(int(cell))
	}
	if v.Inside {
		v.members = slices.DeleteFunc(v.members, func(m int) bool { return !area.hasAll(c.placements[m].mask) })
	}
	slices.SortFunc(v.members, c.lengthwise(v.cells))
	v.search = &search{clumsy: c.clumsy, targets: newBitset(len(v.members)), known: map[string]int{}, short: map[[shortKey]uint64]int{}}
	placements := make([]placement, 0, len(v.members))
	for i, m := range v.members {
		placements = append(placements, c.placements[m])
		within, count := area.shares(placements[i].mask), 1
		if v.Covered {
			count = within
		}
		v.counts = append(v.counts, count)
		if c.clumsy && within == len(placements[i].cells) {
			v.targets.add(i)
		}
	}
	v.conflicts = w.conflictsAmong(placements)
}

// lengthwise orders placements along the longer side of some cells. The order
// changes only how fast a search is.
func (p *position) lengthwise(cells []int32) func(a, b int) int {
	columns, rows := map[int]bool{}, map[int]bool{}
	for _, cell := range cells {
		columns[int(cell)%p.width], rows[int(cell)/p.width] = true, true
	}
	if len(columns) <= len(rows) {
		return cmp.Compare[int]
	}
	return func(a, b int) int { return p.columnOrder(p.placements[a], p.placements[b]) }
}

// columnOrder is the order that placements would have with x and y exchanged.
func (f *frame) columnOrder(a, b placement) int {
	if a.left != b.left {
		return int(a.left - b.left)
	}
	return slices.Compare(f.byColumns(a), f.byColumns(b))
}

func (f *frame) byColumns(m placement) []int {
	cells := mapped(m.cells, func(cell int32) int { return f.rank(int(cell), true) })
	slices.Sort(cells)
	return cells
}

// conflictsAmong returns, for each of some placements, the indexes of those that conflict with it.
func (w *worker) conflictsAmong(placements []placement) []mask {
	conflicts := make([]mask, len(placements))
	for i := range placements {
		w.spend(len(placements) / 2)
		for j := range placements {
			if a, b := &placements[i], &placements[j]; a.overlaps(b.box) && a.meets(b) {
				w.spend(len(a.mask))
				conflicts[i] = conflicts[i].with(j)
			}
		}
	}
	return conflicts
}
