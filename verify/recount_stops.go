package verify

// This file lays out the stops of a recount. A stop sees the items through a window, and says all
// that it does in terms of that. So stops in different rows can be alike, and share their work.

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// choice is what a placement does to the items, or what it does to choose none.
type choice struct {
	needs, closes mask
	takes         []counter
	size          int // what it adds to k
}

// stop is a cell at which items start.
type stop struct {
	rank, first int // of the cell; the first of those items
	// The window is the items from base to below top. A case that waits here or is made
	// here has closed all before it, and none after it. Choices count items from base.
	base, top int
	choices   []choice
	reach     int // the last stop at which a case that is made here can wait

	marks               []mask
	keys, links         int // the first stops that have the same ledger, and the same links
	lastKeys, lastLinks int // the last that have this one's
}

// layOut makes the stops for the orbits of a map.
func (r *recounter) layOut(board *position, starts []int, orbits []orbit, cuts []int) {
	if r.Of != schema.Tilings {
		starts = mapped(orbits, func(o orbit) int { return int(o.cells[0]) })
	}
	r.placeStops(starts, cuts)
	r.sizes = []int{0}
	covering := r.covering(board.frame, mapped(orbits, func(o orbit) placement { return o.placement }))
	for i, o := range orbits {
		r.begin(r.line)
		c := choice{size: o.size, takes: o.takes}
		item, _ := slices.BinarySearch(starts, int(o.cells[0]))
		index := int(r.stopOf[item])
		at := &r.stops[index]
		if r.Of == schema.Tilings {
			for _, start := range o.cells {
				item, _ := slices.BinarySearch(starts, int(start))
				c.needs = c.needs.with(item)
			}
			c.closes = c.needs
		} else {
			c.needs, c.closes = mask{}.with(i), r.touching(covering, o.cells)
		}
		for item := range c.closes.all() {
			if at.top = max(at.top, item+1); r.maximal {
				at.base = min(at.base, item)
			}
		}
		if r.maximal {
			r.rivals, r.takes = append(r.rivals, r.shifted(c.closes, r.stops[index+1].first, i)), append(r.takes, o.takes)
		}
		if place, known := slices.BinarySearch(r.sizes, o.size*r.gain*r.gain); !known {
			r.sizes = slices.Insert(r.sizes, place, o.size)
		}
		if r.hold(160 + 48*len(c.closes)); !o.overlaps {
			at.choices = append(at.choices, c)
		}
	}
	r.openWindows()
}

// placeStops makes a stop for each cell at which items start, with the choice of no placement if there is one.
// It also makes one without items before each of some ranks, at which every case waits.
func (r *recounter) placeStops(starts, cuts []int) {
	r.hold(240 * len(starts))
	for item, start := range append(slices.Clip(starts), math.MaxInt) {
		for ; len(cuts) > 0 && cuts[0] <= start; cuts = cuts[1:] {
			r.cuts, r.stops = append(r.cuts, len(r.stops)), append(r.stops, stop{first: item, base: item, top: item, choices: []choice{{}}})
		}
		if item == 0 || start != starts[item-1] {
			r.stops = append(r.stops, stop{rank: start, first: item, base: item})
		}
		r.stopOf, r.stops[len(r.stops)-1].top = append(r.stopOf, int32(len(r.stops)-1)), min(item+1, len(starts))
	}
	for i := 0; r.Of != schema.Tilings && i < len(r.stops)-1; i++ {
		at, none := &r.stops[i], choice{}
		for item := at.first; !r.maximal && item < at.top; item++ {
			none.closes = none.closes.with(item)
		}
		at.choices = []choice{none}
	}
}

// openWindows widens the windows so that they only move on, and has the choices count from their bases.
func (r *recounter) openWindows() {
	for i := len(r.stops) - 2; i >= 0; i-- {
		r.stops[i].base = min(r.stops[i].base, r.stops[i+1].base)
	}
	for i := range r.stops {
		at := &r.stops[i]
		at.top = max(at.top, r.stops[max(i-1, 0)].top)
		at.keys, at.links, at.reach = i, i, int(r.stopOf[at.top])
		if next, _ := slices.BinarySearch(r.cuts, i+1); next < len(r.cuts) {
			at.reach = min(at.reach, r.cuts[next])
		}
		for j, c := range at.choices {
			r.begin(r.line)
			at.choices[j].needs, at.choices[j].closes = r.shifted(c.needs, at.base, at.base), r.shifted(c.closes, at.base, at.base)
		}
	}
}

// shifted returns the members of a set from one on, each less some number.
func (w *worker) shifted(m mask, from, less int) (rest mask) {
	for item := range m.from(from).all() {
		w.spend(4)
		rest = rest.with(item - less)
	}
	return rest
}

// keyWords is the length of the keys at a stop.
func (r *recounter) keyWords(at *stop) int { return r.extra + (at.top-at.base+63)/64 }

// share gives one ledger to the stops that lie at one place of their lines, and whose keys have one form. It gives them
// the same links too, if they look alike and so do the stops within their reach. Nothing else has a part in a split.
func (r *recounter) share() {
	known := map[string]int{}
	first := func(text []byte, index int) int {
		if _, ok := known[string(text)]; !ok {
			known[string(text)] = index
			r.hold(64 + len(text))
		}
		return known[string(text)]
	}
	stops, unit := r.stops[:len(r.stops)-1], 1
	if r.Of == schema.Tilings && r.piece.least == r.piece.size { // no case comes again until whole pieces fit between
		unit = r.piece.size
	}
	for i, at := range stops {
		stops[i].keys = first(appendNumbers([]byte{'k'}, at.rank%r.width, at.base%unit, at.first-at.base, r.keyWords(&at)), i)
	}
	for i := range stops {
		if r.begin(r.line); stops[i].reach-i <= 1<<10 { // one that sees further, as across a seam, is like no other
			stops[i].links = first(r.looks(i), i)
		}
	}
	r.shared = true
}

// unshare gives the stops after one their own links, and their own ledgers if no case waits there yet.
func (r *recounter) unshare(index int) {
	for i := index + 1; i < len(r.stops); i++ {
		if r.stops[i].links = i; i > r.stops[index].reach {
			r.stops[i].keys = i
		}
	}
	r.shared = false
	r.findLastUses()
}

func (r *recounter) findLastUses() {
	for i := range r.stops {
		at := &r.stops[i]
		at.lastKeys, at.lastLinks = -1, -1
		r.stops[at.keys].lastKeys, r.stops[at.links].lastLinks = i, i
	}
}

// looks returns a text that tells of all that a stop does.
func (r *recounter) looks(index int) []byte {
	at, next := &r.stops[index], &r.stops[index+1]
	text := appendNumbers([]byte{'l'}, at.reach-index, len(at.choices))
	for _, to := range r.stops[index : at.reach+1] {
		text = appendNumbers(text, to.keys, to.first-at.base, to.base-at.base)
	}
	add := func(m mask) {
		r.spend(1 + len(m))
		text = appendNumbers(text, len(m))
		for _, word := range m {
			text = binary.LittleEndian.AppendUint64(appendNumbers(text, word.at), word.bits)
		}
	}
	for _, c := range at.choices {
		text = appendNumbers(text, c.size)
		add(c.needs)
		add(c.closes)
	}
	for item := at.base; r.maximal && item < next.first; item++ {
		add(r.rivals[item])
	}
	return text
}

func appendNumbers(text []byte, numbers ...int) []byte {
	for _, n := range numbers {
		text = binary.AppendUvarint(text, uint64(n))
	}
	return text
}
