// Package window finds weighted sums of windows that bound a packing or clumsy
// number, by linear programming.
package window

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
)

// kind is the two flags of a window.
type kind struct{ inside, covered bool }

// Window is an area with its members.
type Window struct {
	Members []int32 // along the longer side of the area
	Sizes   []int32 // of each member
	Targets []int32
	// class is nil for a window whose members all conflict with each other, or
	// which is one placement. Any one member is then the best packing.
	class *class
}

// builder makes windows. Those that pose the same problem share their searches.
type builder struct {
	graph   *graph.Graph
	classes map[string]*class
	local   []int32 // by placement: a scratch number, 0 between uses
	meter   meter
}

func newBuilder(g *graph.Graph) builder {
	return builder{graph: g, classes: map[string]*class{}, local: make([]int32, g.Len())}
}

// A meter counts the work and the memory of the searches in windows.
type meter struct {
	effort int64 // in nanoseconds, roughly
	states int64
}

// build returns the window on some cells, which is nil if it says nothing, or
// false if it is too large.
func (b *builder) build(cells []grid.Cell, k kind) (*Window, bool) {
	g := b.graph
	w := &Window{}
	var met []int32
	for _, c := range cells {
		b.meter.effort += 30 + 2*int64(len(g.Covering(c)))
		for _, i := range g.Covering(c) {
			b.local[i]++
			if b.local[i] == 1 {
				met = append(met, i)
			}
		}
	}
	sortAlong(g, met, cells)
	for _, i := range met {
		size, whole := int32(1), int(b.local[i]) == len(g.Placements[i])
		if k.covered {
			size = b.local[i]
		}
		b.local[i] = 0
		if whole || !k.inside {
			w.Members, w.Sizes = append(w.Members, i), append(w.Sizes, size)
		}
		if whole && g.Clumsy {
			w.Targets = append(w.Targets, i)
		}
	}
	b.meter.effort += 100 * int64(len(met))
	switch {
	case len(w.Members) == 0, g.Clumsy && len(w.Targets) == 0:
		return nil, true
	case !k.covered && (len(cells) == 1 || len(w.Targets) == 1) && len(w.Members) <= limit.Members:
		return w, true
	case len(w.Members) > setSize:
		return nil, false
	}
	w.class = b.classOf(w)
	return w, true
}

// sortAlong orders placements along the longer side of an area, which keeps
// the frontier of a search short.
func sortAlong(g *graph.Graph, placements []int32, cells []grid.Cell) {
	slices.Sort(placements)
	columns, rows := map[int]bool{}, map[int]bool{}
	for _, c := range cells {
		columns[c.X], rows[c.Y] = true, true
	}
	if len(columns) > len(rows) {
		left := func(i int32) int {
			return slices.MinFunc(g.Placements[i], func(a, b grid.Cell) int { return cmp.Compare(a.X, b.X) }).X
		}
		slices.SortStableFunc(placements, func(i, j int32) int { return cmp.Compare(left(i), left(j)) })
	}
}

func (b *builder) classOf(w *Window) *class {
	c := &class{clumsy: b.graph.Clumsy, sizes: w.Sizes, neighbors: make([]set, len(w.Members)), meter: &b.meter}
	for m, i := range w.Members {
		b.local[i] = int32(m + 1)
		c.all.add(m)
	}
	var key []byte
	for m, i := range w.Members {
		for _, j := range b.graph.Neighbors[i] {
			if b.local[j] > 0 {
				c.neighbors[m].add(int(b.local[j] - 1))
			}
		}
		b.meter.effort += 100 + 2*int64(len(b.graph.Neighbors[i]))
		key = binary.AppendUvarint(c.neighbors[m].appendTo(key), uint64(w.Sizes[m]))
	}
	for _, i := range w.Targets {
		c.targets.add(int(b.local[i] - 1))
	}
	for _, i := range w.Members {
		b.local[i] = 0
	}
	key = c.targets.appendTo(key)
	if known := b.classes[string(key)]; known != nil {
		return known
	}
	b.classes[string(key)] = c
	b.meter.states += 2 * int64(len(w.Members)) // which its sets and its key come to
	return c
}

// Infinite is the number of a window whose targets cannot all be blocked.
const Infinite = 1 << 20

// Number returns the exact number of a window in a case, given which placements
// may be used and which must be blocked.
func (w *Window) Number(usable, unblocked func(placement int32) bool) int {
	if w.class == nil {
		switch {
		case len(w.Targets) == 1 && !unblocked(w.Targets[0]):
			return 0
		case slices.ContainsFunc(w.Members, usable):
			return 1
		case len(w.Targets) == 1:
			return Infinite
		}
		return 0
	}
	var left problem
	for m, i := range w.Members {
		if usable(i) {
			left.members.add(m)
		}
		if w.class.targets.has(m) && unblocked(i) {
			left.targets.add(m)
		}
	}
	w.class.meter.effort += 5 * int64(len(w.Members))
	return w.class.solve(left)
}
