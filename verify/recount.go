package verify

// The rule recount. A packing is one choice at each cell in turn: of a placement
// that starts there, or of none. What can follow some choices depends only on the
// items that they leave open, so runs of choices with the same open items are
// merged into one case, which counts its ways.
//
// A case waits at the next cell where one of its open items starts, since nothing
// splits it before. Items are numbered in the order in which they start.
//
// There is one recount for each map of the claim's group, in which its orbits stand
// for cells and placements. Without up-to, the group is the identity alone.

import (
	"iter"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// choice is what a placement does to the items.
type choice struct {
	needs, closes mask
	takes         []counter
	size          int  // what it adds to k
	overlaps      bool // it is never made
}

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
	stops     []stop      // and one more, where the cases end
	stopOf    []int       // by item
	conflicts []mask      // by item, if the items are placements
	takes     [][]counter // likewise
	open      bitset
	left      bitset // of the supply; a key starts with it
	key       []uint64
}

func (w *worker) recount(proof *schema.Recount) {
	atMost(proof.Splits, maxRecount, "the splits of a recount")
	splits := proof.Splits
	if count, _ := w.tally(w.claim.Board, proof.Columns, &splits); count.String() != w.claim.Count {
		fail(schema.ClassConclusion, "the count is %.2000s", count.String())
	}
}

// tally counts the claim's packings on some board, with the splits that are left. For the largest
// or smallest ones it also returns their size, which is -1 if there is none.
func (w *worker) tally(shape schema.Shape, columns bool, splits *int) (count *big.Int, best int) {
	defer w.memory.Store(w.memory.Load())
	w.piece = newSet(w.claim.AllPieces(), w.claim.Orientation)
	board, counted := w.listed(shape), w.claim.Counted
	supply := w.newSupply(board)
	sum, maps, best := new(big.Int), int64(0), -1
	for images := range w.group(board, supply) {
		held := w.memory.Load()
		r := w.newRecounter(board, images, supply, columns)
		r.wait(0, 0, []uint64{1})
		for i := range r.stops[:len(r.stops)-1] {
			at := &r.stops[i]
			if at.waiting == nil {
				continue
			}
			if *splits -= at.waiting.cases; *splits < 0 {
				fail(schema.ClassConclusion, "the recount needs more splits than the proof allows")
			}
			r.splitAll(i)
			w.hold(-at.waiting.held)
			at.waiting = nil
		}
		for k := range r.ends(supply) {
			if maps == 0 && (best < 0 || r.better(k, best)) { // the identity keeps every packing
				best = k
			}
		}
		for k, ways := range r.ends(supply) {
			if (counted.Size == nil || k == *counted.Size) && (k == best || !r.byBest()) {
				sum.Add(sum, number(ways))
			}
		}
		maps++
		w.memory.Store(held)
	}
	count, rest := sum.QuoRem(sum, big.NewInt(maps), new(big.Int))
	if rest.Sign() != 0 {
		panic("the maps are no group")
	}
	return count, best
}

// ends yields the k and the ways of each case at the end that owes nothing.
func (r *recounter) ends(supply *supply) iter.Seq2[int, []uint64] {
	return func(yield func(int, []uint64) bool) {
		end := r.stops[len(r.stops)-1].waiting
		for i := 0; end != nil && i < end.cases; i++ {
			if left, k, ways := end.at(i); !bitset(left).meets(supply.owed) && !yield(k, ways) {
				return
			}
		}
	}
}

// newRecounter sets up the count of the packings that a map keeps.
func (w *worker) newRecounter(board *position, images []int32, supply *supply, columns bool) *recounter {
	r := &recounter{worker: w, Counted: w.claim.Counted, left: slices.Clone(supply.start)}
	r.maximal = r.Of == schema.Maximal || r.Of == schema.Smallest
	starts, orbits := w.folded(board, images, supply, columns)
	if r.Of != schema.Tilings {
		starts = mapped(orbits, func(o orbit) int { return int(o.cells[0]) })
	}
	r.placeStops(starts)
	covering := w.covering(board.frame, mapped(orbits, func(o orbit) placement { return o.placement }))
	for i, o := range orbits {
		w.begin(w.line)
		c := choice{size: o.size, overlaps: o.overlaps, takes: o.takes}
		if r.Of == schema.Tilings {
			for _, start := range o.cells {
				item, _ := slices.BinarySearch(starts, int(start))
				c.needs = c.needs.with(item)
			}
			c.closes = c.needs
		} else {
			c.needs, c.closes = mask{}.with(i), w.touching(covering, o.cells)
			r.conflicts, r.takes = append(r.conflicts, c.closes), append(r.takes, o.takes)
		}
		w.hold(160 + 32*len(c.closes))
		item, _ := slices.BinarySearch(starts, int(o.cells[0]))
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
			for j := range r.left {
				r.left[j] = key[j]
			}
			for j, word := range at.words {
				r.open[word] = key[len(r.left)+j]
			}
		}
		restore()
		for j := range at.choices {
			if c := &at.choices[j]; r.open.hasAll(c.needs) && !c.overlaps {
				if r.left.take(c.takes) {
					r.open.removeAll(c.closes)
					r.keep(at, next, k+c.size, ways)
				}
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
// One that does not is closed instead, if its piece can run out, and that piece is owed.
func (r *recounter) blockable(at *stop, next int) bool {
	for _, word := range at.words {
		passed := r.open[word] &^ maskWord{word, r.open[word]}.from(next)
		for bit := range (bitset{passed}).all() {
			item := 64*word + bit
			if slices.ContainsFunc(r.conflicts[item], func(c maskWord) bool { return c.from(next)&r.open[c.at] != 0 }) {
				continue
			}
			if r.takes[item] == nil {
				return false
			}
			r.open.remove(item)
			r.left.owe(r.takes[item])
		}
	}
	return true
}

// bySize reports whether cases with different k are kept apart.
func (r *recounter) bySize() bool { return r.Size != nil && !r.byBest() }

// byBest reports whether only the packings of the best size count.
func (r *recounter) byBest() bool { return r.Of == schema.Largest || r.Of == schema.Smallest }

func (r *recounter) better(k, old int) bool {
	return r.Of == schema.Largest && k > old || r.Of == schema.Smallest && k < old
}

// wait merges the case that r.open holds into those at the stop of its first open item from next on.
func (r *recounter) wait(next, k int, ways []uint64) {
	at := &r.stops[len(r.stops)-1]
	if item := r.open.next(next); item >= 0 {
		at = &r.stops[r.stopOf[item]]
	}
	r.key = append(r.key[:0], r.left...)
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
	switch {
	case isNew || r.better(k, old):
		at.waiting.reset(i, k)
	case k != old && r.byBest():
		return
	}
	at.waiting.add(i, ways)
}
