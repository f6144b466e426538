package window

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/lp"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
)

// A level says how hard a Finder tries.
type level struct {
	states int   // for the search in one window
	passes int64 // for one linear program
	effort int64 // for offering windows, in about nanoseconds
}

var levels = [...]level{{0, 2e9, 0}, {150, 3e7, 3e8}, {1500, 1e8, 1e9}, {12000, 3e8, 4e9}}

// Levels is how many times a Finder can improve.
const Levels = len(levels)

const (
	gap    = 0.004 // in pieces: how near to its optimum a program is solved
	rounds = 8     // of adding windows, at each level
)

// Finder looks for the best weights, among ever larger windows.
type Finder struct {
	builder
	symmetries      []grid.FrameMap // they generate the group that is used
	placementOrbit  []int32
	placementOrbits [][]int32
	pool            []*orbit
	offered         map[name]bool
	sizes           map[size]bool // all rectangles of the size were offered
	memory, bytes   int64
	level           int
	x               []float64 // the last fractional packing
	bound           float64   // the value of the orbits' duals
}

// NewFinder prepares a search that may take so many bytes.
func NewFinder(g *graph.Graph, memory int64) *Finder {
	return &Finder{builder: newBuilder(g), memory: memory, offered: map[name]bool{}, sizes: map[size]bool{}}
}

// Effort returns the work so far, in about microseconds.
func (f *Finder) Effort() int64 { return f.meter.effort / 1000 }

func (f *Finder) full() bool { return f.bytes+f.meter.states*stateBytes > f.memory }

// Reach goes on until so many levels are done, and returns the bound as a fractional score. A level stops early at a bound
// below enough, and one that the context cuts short is not done. The bound is infinite if that was too soon, or some placement has no window.
func (f *Finder) Reach(ctx context.Context, count int, enough float64) float64 {
	for ; f.level < count; f.level++ {
		if f.improve(ctx, levels[f.level], enough); ctx.Err() != nil {
			break
		}
	}
	return f.bound
}

func (f *Finder) improve(ctx context.Context, l level, enough float64) {
	if l.states == 0 {
		permutations := f.graph.Symmetries(ctx)
		f.symmetries = f.graph.Generators()[:len(permutations)]
		f.placementOrbit, f.placementOrbits = arena.Orbits(f.graph.Len(), permutations)
		f.offerBasics(ctx)
		for _, o := range f.pool {
			o.used = true
		}
		f.bound = math.Inf(1)
		f.solve(ctx, l)
		return
	}
	f.offerRectangles(ctx, l)
	for round := 0; round < rounds && f.bound >= enough && ctx.Err() == nil && f.price(); round++ {
		f.solve(ctx, l)
	}
}

// program returns one with a column for each orbit of placements, and no rows yet.
func (f *Finder) program() *lp.Program {
	costs := seq.Map(f.placementOrbits, func(placements []int32) float64 { return float64(len(placements)) })
	return &lp.Program{Covering: f.graph.Clumsy, Costs: costs}
}

// solve solves the program of the orbits that are used.
func (f *Finder) solve(ctx context.Context, l level) {
	program := f.program()
	var used []*orbit
	start := lp.Point{X: f.x}
	for _, o := range f.pool {
		if o.used {
			used, program.Rows, start.Y = append(used, o), append(program.Rows, &o.Row), append(start.Y, o.dual)
		}
	}
	if f.graph.Len() == 0 {
		f.bound = 0
	}
	if len(used) == 0 || ctx.Err() != nil {
		return
	}
	solution := program.Solve(ctx, start, gap, l.passes)
	f.meter.effort += solution.Passes * 3 / 2
	f.x = solution.X
	// A small gain is not worth the further windows.
	if bound := solution.Bound * float64(f.graph.Score(1)); bound < f.bound-gap {
		f.bound = bound
		for i, o := range used {
			o.dual = solution.Y[i]
		}
	}
}

// price brings in the windows that the fractional packing breaks most, for
// their size, and drops those that have room to spare and no weight. It
// reports whether any came in.
func (f *Finder) price() bool {
	if f.x == nil {
		return false
	}
	type cut struct {
		*orbit
		depth float64
	}
	var cuts []cut
	for _, o := range f.pool {
		excess := (o.Dot(f.x) - o.Limit) * float64(f.graph.Score(1))
		f.meter.effort += 3 * int64(len(o.Values))
		switch {
		case !o.used && excess > 1e-3*o.Limit:
			cuts = append(cuts, cut{o, excess / o.Total()})
		case o.used && o.dual == 0 && excess < -0.02*o.Limit && len(o.cells) > f.graph.Most:
			o.used = false
		}
	}
	slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(b.depth, a.depth) })
	for _, c := range cuts[:min(len(cuts), 16+len(f.x))] {
		c.used = true
	}
	return len(cuts) > 0
}
