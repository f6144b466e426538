// Package traces finds bounds by the rule of that name: on the plane, on one board, and on boards that stretch.
//
// Inside, a weight is a cost: for p it has the opposite sign. So a window's number is always that of its lightest filling,
// and a coefficient is always at most the divisor, or its negative.
package traces

import (
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Problem is some orientations and a quantity.
type Problem struct {
	Orientations [][]grid.Cell
	Clumsy       bool
}

// sign turns a weight into a cost, and back.
func (p Problem) sign() int {
	if p.Clumsy {
		return 1
	}
	return -1
}

// Reach returns the greatest width and the greatest height of an orientation.
func (p Problem) Reach() (reach grid.Cell) {
	for _, o := range p.Orientations {
		width, height := grid.Extent(o)
		reach = grid.Cell{X: max(reach.X, width), Y: max(reach.Y, height)}
	}
	return reach
}

func (p Problem) transposed() Problem {
	return Problem{seq.Map(p.Orientations, grid.Transpose.Image), p.Clumsy}
}

// A list numbers the traces of a window.
type list struct {
	frontier.Window
	index map[string]int32
}

func newList(width, height int) *list {
	return &list{frontier.Window{Width: width, Height: height}, map[string]int32{}}
}

// number returns that of a trace, whose cells it sorts. The trace is added if it is new.
func (l *list) number(p Problem, cells []grid.Cell) int32 {
	slices.SortFunc(cells, grid.Compare)
	key := fmt.Sprint(cells)
	if _, known := l.index[key]; !known {
		l.index[key] = int32(len(l.Traces))
		l.Traces, l.Targets = append(l.Traces, cells), append(l.Targets, p.Clumsy && grid.OrientationOf(p.Orientations, cells) >= 0)
	}
	return l.index[key]
}

// leaves returns the cells that a piece has in a window at some anchor. If that is endless, they are moved along it to its start.
func leaves(piece []grid.Cell, anchor grid.Cell, window schema.Shape, endless bool) []grid.Cell {
	trace := seq.Filter(grid.Moved(piece, grid.Cell{}.Minus(anchor)), func(c grid.Cell) bool { return window.Has(c.X, c.Y) || endless && window.Has(0, c.Y) })
	if corner, _, _ := grid.Box(trace); endless && trace != nil {
		return grid.Moved(trace, grid.Cell{X: -corner.X})
	}
	return trace
}

// written returns a window that runs across as a certificate has it, but for its numbers. The costs are by trace, and then by gap.
func (l *list) written(p Problem, costs []int) (w schema.TraceWindow) {
	if w.Cells = (schema.Shape{Width: l.Width, Height: l.Height}); l.Loop.Period > 0 {
		w.Long = schema.Across
	}
	for t, cells := range l.Traces {
		w.Traces = append(w.Traces, schema.Trace{Cells: grid.Area(cells), Weight: p.sign() * costs[t]})
	}
	for g, cells := range l.Gaps {
		if cost := costs[len(l.Traces)+g]; cost != 0 {
			w.Gaps = append(w.Gaps, schema.Trace{Cells: grid.Area(cells), Weight: p.sign() * cost})
		}
	}
	return w
}

// image returns that of a window in its own frame, with the traces in order. Its anchors stay.
func image(w schema.TraceWindow, s grid.Symmetry) schema.TraceWindow {
	frame, endless := w.Cells, w.Long != "" && w.At == nil
	moved := func(cells []grid.Cell) []grid.Cell {
		return grid.FrameMap{Symmetry: s}.Image(schema.Game{Board: frame}, cells)
	}
	if s&grid.Transpose != 0 {
		w.Cells.Width, w.Cells.Height = frame.Height, frame.Width
		w.Long = map[schema.Direction]schema.Direction{schema.Across: schema.Down, schema.Down: schema.Across}[w.Long]
	}
	if frame.Rows != nil {
		w.Cells = grid.Draw(w.Cells.Width, w.Cells.Height, moved(grid.Cells(frame)))
	}
	turned := func(t schema.Trace) schema.Trace {
		cells := moved(grid.AreaCells(t.Cells))
		if corner, _, _ := grid.Box(cells); endless && w.Long == schema.Across {
			cells = grid.Moved(cells, grid.Cell{X: -corner.X})
		} else if endless {
			cells = grid.Moved(cells, grid.Cell{Y: -corner.Y})
		}
		return schema.Trace{Cells: grid.Area(cells), Weight: t.Weight}
	}
	for _, all := range []*[]schema.Trace{&w.Traces, &w.Gaps} {
		*all = slices.SortedFunc(slices.Values(seq.Map(*all, turned)), func(a, b schema.Trace) int {
			return slices.CompareFunc(grid.AreaCells(a.Cells), grid.AreaCells(b.Cells), grid.Compare)
		})
	}
	return w
}

func floats(whole []int) []float64 { return seq.Map(whole, func(n int) float64 { return float64(n) }) }
