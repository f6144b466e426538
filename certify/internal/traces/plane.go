package traces

// This file lists what the pieces leave in a window that has a copy everywhere on the plane.

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/lp"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Rate returns the density that a bound on the plane gives.
func Rate(bound *schema.Traces) *big.Rat {
	return big.NewRat(int64(seq.Sum(bound.Windows, func(w schema.TraceWindow) int { return w.Number + w.Gain })), int64(bound.Divisor))
}

// plane is one window on the plane. Traces that a symmetry of the window and of the pieces joins are a class, and share a weight.
type plane struct {
	Problem
	*list
	cells   schema.Shape
	left    [][]int32 // by orientation: its trace in each copy that it meets
	alike   [][]int32 // the gaps of each shape
	class   []int32   // by trace, and then by gap
	classes int
	images  []grid.Symmetry // one for each image of the window, the identity first
}

func newPlane(p Problem, cells schema.Shape, long bool, box grid.Cell) *plane {
	w := &plane{Problem: p, list: newList(cells.Width, cells.Height), cells: cells, left: make([][]int32, len(p.Orientations))}
	if long {
		w.Loop.Period = 1
	}
	reach := p.Reach()
	for o, own := range p.Orientations {
		for y := 1 - reach.Y; y < cells.Height; y++ {
			for x := 1 - reach.X; x < cells.Width; x++ {
				if trace := leaves(own, grid.Cell{X: -x, Y: -y}, cells, long); trace != nil && (!long || x == 0) {
					w.left[o] = append(w.left[o], w.number(p, trace))
				}
			}
		}
	}
	w.offerGaps(box)
	w.tie()
	return w
}

// offerGaps lists the sets of cells that fit a box and that may be empty, at each place in the window.
func (w *plane) offerGaps(box grid.Cell) {
	all := grid.Cells(schema.Shape{Width: box.X, Height: box.Y})
	for set := 1; set < 1<<len(all); set++ {
		gap := seq.Filter(all, func(c grid.Cell) bool { return set>>(c.Y*box.X+c.X)&1 != 0 })
		corner, width, height := grid.Box(gap)
		if corner != (grid.Cell{}) || len(gap) == 1 || w.Clumsy && !grid.NoPlacement(w.gameOn(grid.Trim(gap))) {
			continue
		}
		var places []int32
		for _, at := range grid.Cells(schema.Shape{Width: max(w.Loop.Period, w.Width-width+1), Height: w.Height - height + 1}) {
			places, w.Gaps = append(places, int32(len(w.Traces)+len(w.Gaps))), append(w.Gaps, grid.Moved(gap, at))
		}
		w.alike = append(w.alike, places)
	}
}

// gameOn returns the game of the pieces on a board.
func (p Problem) gameOn(board schema.Shape) schema.Game {
	return schema.Game{Pieces: seq.Map(p.Orientations, grid.Trim), Board: board, Orientation: schema.Fixed, Topology: schema.Plane}
}

// tie finds the classes and the images.
func (w *plane) tie() {
	numbered := w.written(Problem{Clumsy: true}, seq.Count(0, len(w.Traces)+len(w.Gaps)))
	gaps := map[string]int32{}
	for _, g := range numbered.Gaps {
		gaps[fmt.Sprint(g.Cells)] = int32(g.Weight)
	}
	numbered.Cells = w.cells
	var maps [][]int32
	var seen []string
	for _, s := range grid.Keeping(w.Orientations) {
		own := image(numbered, s)
		if key := fmt.Sprint(own.Cells, own.Long); !slices.Contains(seen, key) {
			seen, w.images = append(seen, key), append(w.images, s)
		} else if key == seen[0] {
			images := make([]int32, len(w.Traces)+len(w.Gaps))
			for _, g := range own.Gaps {
				images[g.Weight] = gaps[fmt.Sprint(g.Cells)]
			}
			for _, t := range own.Traces {
				images[t.Weight] = w.number(w.Problem, grid.AreaCells(t.Cells))
			}
			maps = append(maps, images)
		}
	}
	class, members := arena.Orbits(len(w.Traces)+len(w.Gaps), maps)
	w.class, w.classes = class, len(members)
}

// row counts some traces by class, times a factor.
func (w *plane) row(traces []int32, times float64) (r lp.Row) {
	for _, same := range seq.Group(arena.Image(traces, w.class), func(c int32) int32 { return c }) {
		r.Columns, r.Values = append(r.Columns, same[0]), append(r.Values, times*float64(len(same)))
	}
	return r
}

// coefficients returns a row for each orientation: its coefficient in the first so many images of the window, at most so many times the sign.
func (w *plane) coefficients(images int) []lp.Row {
	return seq.Map(w.Orientations, func(o []grid.Cell) lp.Row {
		var traces []int32
		for _, s := range w.images[:images] {
			// An orientation leaves in an image of the window what the orientation that it is the image of leaves in the window.
			from := slices.IndexFunc(w.Orientations, func(other []grid.Cell) bool { return slices.Equal(s.Image(other), o) })
			traces = append(traces, w.left[from]...)
		}
		r := w.row(traces, 1)
		r.Limit = float64(w.sign() * images)
		return r
	})
}

// balances returns a row for each shape of gaps: its coefficient in the first so many images of the window, at most 0.
func (w *plane) balances(images int) []lp.Row {
	shapes := map[string][]int32{}
	var keys []string
	for _, s := range w.images[:images] {
		for _, places := range w.alike {
			key := fmt.Sprint(s.Image(w.Gaps[int(places[0])-len(w.Traces)]))
			shapes[key], keys = append(shapes[key], places...), append(keys, key)
		}
	}
	rows := seq.Map(keys, func(key string) lp.Row { return w.row(shapes[key], 1) })
	return seq.Distinct(rows, func(r lp.Row) string { return fmt.Sprint(r) })
}

// byTrace spreads the costs of the classes.
func byTrace[T any](w *plane, costs []T) []T {
	return seq.Map(w.class, func(c int32) T { return costs[c] })
}

// bound writes whole costs of the classes, followed by the number, with the fewest images that give the best divisor.
func (w *plane) bound(whole []int) (best *schema.Traces) {
	window := w.written(w.Problem, byTrace(w, whole))
	if window.Cells = w.cells; window.Long == "" {
		window.Number = w.sign() * whole[w.classes]
	} else {
		window.Gain = w.sign() * whole[w.classes]
	}
	for _, images := range []int{1, len(w.images)} {
		sums := seq.Map(w.coefficients(images), func(r lp.Row) float64 { return r.Dot(floats(whole)) })
		own := &schema.Traces{Divisor: w.sign() * int(slices.Max(sums))}
		own.Windows = seq.Map(w.images[:images], func(s grid.Symmetry) schema.TraceWindow { return image(window, s) })
		balanced := !slices.ContainsFunc(w.balances(images), func(r lp.Row) bool { return r.Dot(floats(whole)) > 0 })
		if balanced && own.Divisor > 0 && (best == nil || Rate(own).Cmp(Rate(best)) == w.sign()) {
			best = own
		}
	}
	return best
}
