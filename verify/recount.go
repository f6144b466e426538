package verify

// The rule recount. A packing is one choice at each cell in turn: of a placement
// that starts there, or of none. What can follow some choices depends only on the
// items that they leave open, so runs of choices with the same open items are
// merged into one case, which counts its ways.
//
// A case waits at the next cell where one of its open items starts, since nothing
// splits it before. Items are numbered in the order in which they start.

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// choice is what a placement does to the items.
type choice struct{ needs, closes mask }

// stop is a cell at which items start.
type stop struct {
	first   int // the first of those items
	items   mask
	choices []choice // the placements that start here
	// words are those of the open set that can differ between the cases that wait
	// here. In any other word, every item is open if none was ever touched, and else none.
	words   []int
	waiting *ledger
}

type recounter struct {
	*worker
	schema.Counted
	maximal   bool
	stops     []stop // and one more, where the cases end
	stopOf    []int  // by item
	conflicts []mask // by item, if the items are placements
	open      bitset
	key       []uint64
}

func (w *worker) recount(proof *schema.Recount) {
	atMost(proof.Splits, maxRecount, "the splits of a recount")
	r := w.newRecounter(w.board(), proof.Columns)
	r.wait(0, 0, []uint64{1})
	splits, end := 0, &r.stops[len(r.stops)-1]
	for i := range r.stops[:len(r.stops)-1] {
		at := &r.stops[i]
		if at.waiting == nil {
			continue
		}
		if splits += at.waiting.cases; splits > proof.Splits {
			fail(schema.ClassConclusion, "the recount needs more than its %d splits", proof.Splits)
		}
		r.splitAll(i)
		w.hold(-at.waiting.held)
		at.waiting = nil
	}
	count := new(big.Int)
	for i := 0; end.waiting != nil && i < end.waiting.cases; i++ {
		if _, k, ways := end.waiting.at(i); r.Size == nil || k == *r.Size {
			count.Add(count, number(ways))
		}
	}
	if count.String() != w.claim.Count {
		fail(schema.ClassConclusion, "the count is %.2000s", count.String())
	}
}

func (w *worker) newRecounter(board *position, columns bool) *recounter {
	r := &recounter{worker: w, Counted: w.claim.Counted}
	r.maximal = r.Of == schema.Maximal || r.Of == schema.Smallest
	rank := func(cell int32) int { return board.rank(int(cell), columns) }
	type started struct {
		placement
		start int
	}
	order := mapped(board.placements, func(m placement) started { return started{m, slices.Min(mapped(m.cells, rank))} })
	slices.SortStableFunc(order, func(a, b started) int { return cmp.Compare(a.start, b.start) })
	starts := mapped(order, func(m started) int { return m.start }) // of the items
	if r.Of == schema.Tilings {
		starts = nil
		for cell := range board.cells.all() {
			starts = append(starts, rank(int32(cell)))
		}
		slices.Sort(starts)
	}
	r.placeStops(starts)
	covering := w.covering(board.frame, mapped(order, func(m started) placement { return m.placement }))
	for i, m := range order {
		w.begin(w.line)
		var c choice
		if r.Of == schema.Tilings {
			for _, cell := range slices.Sorted(slices.Values(mapped(m.cells, rank))) {
				item, _ := slices.BinarySearch(starts, cell)
				c.needs = c.needs.with(item)
			}
			c.closes = c.needs
		} else {
			c = choice{needs: mask{}.with(i), closes: w.touching(covering, m.cells)}
			r.conflicts = append(r.conflicts, c.closes)
		}
		w.hold(96 + 32*len(c.closes))
		item, _ := slices.BinarySearch(starts, m.start)
		at := &r.stops[r.stopOf[item]]
		at.choices = append(at.choices, c)
	}
	r.findWords()
	return r
}

// placeStops makes a stop for each cell at which items start, and opens all items.
func (r *recounter) placeStops(starts []int) {
	r.hold(160 * len(starts))
	for item, start := range starts {
		if item == 0 || start != starts[item-1] {
			r.stops = append(r.stops, stop{first: item})
		}
		last := len(r.stops) - 1
		r.stops[last].items, r.stopOf = r.stops[last].items.with(item), append(r.stopOf, last)
	}
	r.stops, r.open = append(r.stops, stop{first: len(starts)}), fullBitset(len(starts))
}

// findWords gives each stop the words that it or an earlier one touches, and that it
// or a later one touches too. An item is closed by the last stop that touches its
// word, or its case is dropped.
func (r *recounter) findWords() {
	from, to := slices.Repeat([]int{len(r.stops)}, len(r.open)), make([]int, len(r.open))
	for i, at := range r.stops {
		for _, c := range append(slices.Clip(at.choices), choice{closes: at.items}) {
			for _, word := range c.closes {
				from[word.at], to[word.at] = min(from[word.at], i), i
			}
		}
	}
	for word := range r.open {
		r.begin(r.line)
		r.hold(16 * (to[word] - from[word] + 1))
		for i := from[word]; i <= to[word]; i++ {
			r.stops[i].words = append(r.stops[i].words, word)
		}
	}
}

// splitAll splits the cases that wait at a stop. Between two cases, r.open has
// the right words from the stop on, but for those of the stop itself.
func (r *recounter) splitAll(index int) {
	at, next := &r.stops[index], r.stops[index+1].first
	for i := range at.waiting.cases {
		if i%256 == 0 {
			r.begin(r.line)
		}
		key, k, ways := at.waiting.at(i)
		restore := func() {
			for j, word := range at.words {
				r.open[word] = key[j]
			}
		}
		restore()
		for _, c := range at.choices {
			if r.open.hasAll(c.needs) {
				r.open.removeAll(c.closes)
				r.keep(at, next, k+1, ways)
				restore()
			}
		}
		if r.Of != schema.Tilings {
			if !r.maximal {
				r.open.removeAll(at.items)
			}
			r.keep(at, next, k, ways)
		}
	}
}

// keep lets a new case wait, unless it is dropped. The items from next on start after its cell.
func (r *recounter) keep(at *stop, next, k int, ways []uint64) {
	if r.bySize() && k > *r.Size || r.maximal && !r.blockable(at, next) {
		return
	}
	r.wait(next, k, ways)
}

// blockable reports whether each open placement before next conflicts with an open one from next on.
func (r *recounter) blockable(at *stop, next int) bool {
	for _, word := range at.words {
		passed := r.open[word] &^ maskWord{word, r.open[word]}.from(next)
		for bit := range (bitset{passed}).all() {
			if !slices.ContainsFunc(r.conflicts[64*word+bit], func(c maskWord) bool { return c.from(next)&r.open[c.at] != 0 }) {
				return false
			}
		}
	}
	return true
}

// bySize reports whether cases with different k are kept apart.
func (r *recounter) bySize() bool {
	return r.Size != nil && r.Of != schema.Largest && r.Of != schema.Smallest
}

// wait merges the case that r.open holds into those at the stop of its first open item from next on.
func (r *recounter) wait(next, k int, ways []uint64) {
	at := &r.stops[len(r.stops)-1]
	if item := r.open.next(next); item >= 0 {
		at = &r.stops[r.stopOf[item]]
	}
	r.key = r.key[:0]
	for _, word := range at.words {
		r.key = append(r.key, r.open[word])
	}
	if r.bySize() {
		r.key = append(r.key, uint64(k))
	}
	if at.waiting == nil {
		at.waiting = newLedger(r.checker, len(r.key), len(ways))
	}
	i, isNew := at.waiting.find(r.key)
	_, old, _ := at.waiting.at(i)
	switch better := r.Of == schema.Largest && k > old || r.Of == schema.Smallest && k < old; {
	case isNew || better:
		at.waiting.reset(i, k)
	case k != old && (r.Of == schema.Largest || r.Of == schema.Smallest):
		return
	}
	at.waiting.add(i, ways)
}
