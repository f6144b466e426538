package window

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/lp"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// An orbit is a window with its images under the board's symmetries. All get
// the same weight, so together they are one row of the program.
type orbit struct {
	lp.Row
	kind
	cells  []grid.Cell
	images int
	used   bool    // it is in the program
	dual   float64 // the sum of its images' weights
}

// A size is the rectangles of one width, height and kind.
type size struct {
	width, height int
	kind
}

// Rectangles with a side above longSide are offered only along an edge of the
// frame, or right across it.
const longSide = 8

// offerBasics offers the windows that need next to no search: for p the cells,
// and for cp the placements and the 2x2 squares.
func (f *Finder) offerBasics(ctx context.Context) {
	if !f.graph.Clumsy {
		f.offerSize(ctx, size{1, 1, kind{}}, 0)
		return
	}
	for _, placements := range f.placementOrbits {
		if ctx.Err() == nil {
			f.offer(f.graph.Placements[placements[0]], kind{}, 64)
		}
	}
	f.offerSize(ctx, size{2, 2, kind{}}, 64)
}

// offerRectangles offers ever larger rectangles, for as long as their numbers
// can be found within the level's limits.
func (f *Finder) offerRectangles(ctx context.Context, l level) {
	kinds := []kind{{}, {covered: true}}
	if !f.graph.Clumsy {
		kinds = append(kinds, kind{inside: true})
	}
	board := f.graph.Game.Board
	for _, k := range kinds {
		limit := f.meter.effort + l.effort/int64(len(kinds))
		tallest := slices.Repeat([]int{board.Height}, board.Width+1) // by width
		for sides := 2; sides <= board.Width+board.Height; sides++ {
			for width := 1; width <= min(sides-1, board.Width); width++ {
				height := sides - width
				if f.full() || f.meter.effort > limit || ctx.Err() != nil {
					break
				}
				tallest[width] = min(tallest[width], tallest[width-1])
				if height <= tallest[width] && min(width, height) <= longSide && !f.offerSize(ctx, size{width, height, k}, l.states) {
					tallest[width] = height - 1
				}
			}
		}
	}
}

// offerSize offers the rectangles of a size, and reports whether most of them
// were within reach.
func (f *Finder) offerSize(ctx context.Context, s size, states int) bool {
	if f.sizes[s] {
		return true
	}
	game := f.graph.Game
	w, h := game.Board.Width, game.Board.Height
	across, down := w-s.width, h-s.height
	glue := grid.GluingOf(game.Topology)
	if glue.Sides && across > 0 {
		across = w - 1
	}
	if glue.Ends && down > 0 {
		down = h - 1
	}
	reached, missed := 0, 0
	for y := 0; y <= down && ctx.Err() == nil && missed <= reached+2; y++ {
		for x := 0; x <= across && missed <= reached+2; x++ {
			if s.width > longSide && across > 0 && y > 0 && y < down || s.height > longSide && down > 0 && x > 0 && x < across {
				continue
			}
			if taken, tooHard := f.offer(rectangle(game, x, y, s), s.kind, states); taken {
				reached++
			} else if tooHard {
				missed++
			}
		}
	}
	f.sizes[s] = missed == 0
	return missed <= reached
}

// rectangle lists the board's cells in a rectangle, which may cross a seam.
func rectangle(game schema.Game, left, top int, s size) []grid.Cell {
	var cells []grid.Cell
	for y := top; y < top+s.height; y++ {
		for x := left; x < left+s.width; x++ {
			if c := grid.Wrap(game.Topology, grid.Cell{X: x, Y: y}, game.Board.Width, game.Board.Height); game.Board.Has(c.X, c.Y) {
				cells = append(cells, c)
			}
		}
	}
	slices.SortFunc(cells, grid.Compare)
	return slices.Compact(cells)
}

// Number returns a window with its number, or nil and 0 if it says nothing. It returns
// false if the search for that takes more than so many states.
func (f *Finder) Number(cells []grid.Cell, inside, covered bool, states int) (w *Window, number int, ok bool) {
	if w, ok = f.build(cells, kind{inside, covered}); w == nil {
		return nil, 0, ok
	} else if w.class == nil {
		return w, 1, true
	}
	number, ok = w.class.whole(states)
	return w, number, ok
}

// offer adds a window's orbit to the pool, unless it is there, says nothing or is too hard.
func (f *Finder) offer(cells []grid.Cell, k kind, states int) (taken, tooHard bool) {
	f.meter.effort += 30 * int64(len(cells))
	if f.offered[name{fingerprint(cells), k}] {
		return false, false
	}
	w, number, ok := f.Number(cells, k.inside, k.covered, states)
	if !ok {
		return false, true
	}
	images := f.images(cells)
	for _, image := range images {
		f.offered[name{fingerprint(image), k}] = true
	}
	f.bytes += 64 * int64(len(images))
	if w == nil {
		return false, false
	}
	o := &orbit{Row: lp.Row{Limit: float64(number)}, kind: k, cells: cells, images: len(images)}
	for m, i := range w.Members {
		column := f.placementOrbit[i]
		if f.local[column] == 0 {
			o.Columns = append(o.Columns, column)
		}
		f.local[column] += w.Sizes[m]
	}
	for _, column := range o.Columns {
		o.Values = append(o.Values, float64(f.local[column]))
		f.local[column] = 0
	}
	f.pool = append(f.pool, o)
	f.bytes += 200 + 16*int64(len(o.Columns)+len(cells))
	return true, false
}

// A name stands for a window. Two with the same name would only cost a bound
// its strength or its verification, and one pair in 2^64 has it.
type name struct {
	cells uint64
	kind
}

func fingerprint(cells []grid.Cell) uint64 {
	return seq.Sum(cells, func(c grid.Cell) uint64 { return arena.Mix(arena.Mix(arena.Mix(0, uint64(c.X)), uint64(c.Y)), 0) })
}

// images lists the distinct images of an area, itself first.
func (f *Finder) images(cells []grid.Cell) [][]grid.Cell {
	found := images(f.graph.Game, f.symmetries, cells)
	f.meter.effort += 20 * int64(len(found)*len(f.symmetries)*len(cells))
	return found
}

func images(game schema.Game, symmetries []grid.FrameMap, cells []grid.Cell) [][]grid.Cell {
	found, seen := [][]grid.Cell{cells}, map[uint64]bool{fingerprint(cells): true}
	image := make([]grid.Cell, len(cells))
	for i := 0; i < len(found); i++ { // the list grows
		for _, m := range symmetries {
			for k, c := range found[i] {
				image[k] = m.Apply(game, c)
			}
			if h := fingerprint(image); !seen[h] {
				seen[h] = true
				found = append(found, slices.Clone(image))
			}
		}
	}
	return found
}
