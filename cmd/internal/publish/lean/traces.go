package lean

// This file writes windows with traces: on one board, in a lemma that stretches, and in a density.

import (
	"cmp"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// tracer writes the searches of Cram/Traces/Cases.lean. They all look for a least cost, so for p it negates the weights.
type tracer struct {
	orientations [][]grid.Cell
	clumsy       bool
}

func (t tracer) costs(data *packed, weights ...int) {
	for _, weight := range weights {
		data.signed([...]int{-weight, weight}[bit(t.clumsy)])
	}
}

// steps writes a Step for each number below count, given the number of each cell of a window.
func (t tracer) steps(w schema.TraceWindow, count int, number func(grid.Cell) int) []packed {
	traces, targets := make([][]packed, count), make([][]packed, count)
	for _, trace := range w.Traces {
		cells := grid.AreaCells(trace.Cells)
		numbers := seq.Map(cells, number)
		first := slices.Min(numbers)
		var text packed
		listOf(&text, seq.Map(numbers, func(n int) int { return n - first }))
		if t.clumsy && grid.OrientationOf(t.orientations, cells) >= 0 {
			targets[first] = append(targets[first], slices.Clone(text))
		}
		t.costs(&text, trace.Weight)
		traces[first] = append(traces[first], text)
	}
	gaps, keep := make([][]packed, count), make([][]int, count)
	for _, gap := range w.Gaps {
		numbers := seq.Map(grid.AreaCells(gap.Cells), number)
		last := slices.Max(numbers)
		var text packed
		listOf(&text, seq.Map(numbers, func(n int) int { return last - n }))
		t.costs(&text, gap.Weight)
		gaps[last%count] = append(gaps[last%count], text) // in a loop it may end in a later pass
		for _, n := range numbers {
			for i := n; i < last; i++ {
				if !slices.Contains(keep[i%count], i-n) {
					keep[i%count] = append(keep[i%count], i-n)
				}
			}
		}
	}
	return seq.Map(seq.Count(0, count), func(i int) (step packed) {
		step.all(traces[i])
		step.all(targets[i])
		step.all(gaps[i])
		listOf(&step, keep[i])
		return step
	})
}

// search writes the Search of a window that is not long, and returns its cells in the order of the steps: along its longer side.
func (t tracer) search(w schema.TraceWindow) (data packed, cells []grid.Cell) {
	cells = grid.Cells(w.Cells)
	if width, height := grid.Extent(cells); width > height {
		slices.SortStableFunc(cells, func(a, b grid.Cell) int { return cmp.Compare(a.X, b.X) })
	}
	data.all(t.steps(w, len(cells), func(c grid.Cell) int { return slices.Index(cells, c) }))
	t.costs(&data, w.Number)
	return data, cells
}

// window writes a Window of Cram/Traces/Window.lean.
func (t tracer) window(w schema.TraceWindow) packed {
	data, cells := t.search(w)
	data.numbers(len(cells))
	for _, c := range cells {
		data.numbers(c.X, c.Y)
	}
	return data
}

// lengthwise exchanges x and y if a long window runs down.
func lengthwise(w schema.TraceWindow, c grid.Cell) grid.Cell {
	if w.Long == schema.Down {
		return grid.Cell{X: c.Y, Y: c.X}
	}
	return c
}

// columns writes each Column of a long window, as if it ran across.
func (t tracer) columns(w schema.TraceWindow) (columns []packed, height int) {
	size := lengthwise(w, grid.Cell{X: w.Cells.Width, Y: w.Cells.Height})
	steps := t.steps(w, size.X*size.Y, func(c grid.Cell) int { return lengthwise(w, c).X*size.Y + lengthwise(w, c).Y })
	for column := range slices.Chunk(steps, size.Y) {
		var text packed
		text.all(column)
		columns = append(columns, text)
	}
	return columns, size.Y
}

// onBoard writes the Proof of Cram/Traces/Board.lean.
func (t tracer) onBoard(data *packed, l *grid.Layout, proof *schema.Traces) {
	var searches, copies []packed
	for i, w := range proof.Windows {
		search, cells := t.search(w)
		searches = append(searches, search)
		for _, anchor := range grid.AreaCells(w.At) {
			text := packedOf(i)
			listOf(&text, seq.Map(cells, func(c grid.Cell) int {
				return l.Index(grid.Wrap(l.Game.Topology, anchor.Plus(c), l.Game.Board.Width, l.Game.Board.Height))
			}))
			copies = append(copies, text)
		}
	}
	data.numbers(proof.Divisor)
	data.all(searches)
	data.all(copies)
}

// stretched writes the Proof of Cram/Stretch/Traces.lean, as a lemma.
func (t tracer) stretched(g schema.Game, l schema.BoardLemma, proof *schema.Traces) packed {
	items, windows := anchored{}, map[schema.Direction][]packed{}
	for _, w := range proof.Windows {
		anchors := grid.AreaCells(w.At)
		if w.Long == "" {
			for _, anchor := range anchors {
				items[anchor] = append(items[anchor], packedOf(len(windows[""])))
			}
			windows[""] = append(windows[""], t.window(w))
			continue
		}
		if grid.Glued(g) {
			mistake.Check(&UncoveredError{"traces with a long window on a glued board"})
		}
		columns, height := t.columns(w)
		text := packedOf(height, len(anchors))
		for _, anchor := range anchors {
			text.signed(lengthwise(w, anchor).Y)
		}
		text.all(append(slices.Repeat([]packed{packedOf(0)}, lengthwise(w, anchors[0]).X), columns...))
		t.costs(&text, w.Number, w.Gain)
		windows[w.Long] = append(windows[w.Long], text)
	}
	data := packedOf(tracesLemma, proof.Divisor)
	data.all(windows[""])
	items.layout(&data, l)
	data.all(windows[schema.Across])
	data.all(windows[schema.Down])
	return data
}

// everywhere writes the Proof of Cram/Density/Bound.lean.
func (t tracer) everywhere(proof *schema.Traces) packed {
	windows := map[schema.Direction][]packed{}
	for _, w := range proof.Windows {
		if w.Long == "" {
			windows[""] = append(windows[""], t.window(w))
			continue
		}
		columns, _ := t.columns(w)
		t.costs(&columns[0], w.Gain)
		windows[w.Long] = append(windows[w.Long], columns[0])
	}
	data := packedOf(proof.Divisor)
	for _, direction := range []schema.Direction{"", schema.Across, schema.Down} {
		data.all(windows[direction])
	}
	return data
}
