package band

// This file weighs windows by a linear program, whose cost is the sum on a board
// that is stretched far. Windows that a symmetry of all the boards joins share a weight.

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/lp"
	"github.com/cramcert/cramcert/certify/internal/pack/window"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// Effort bounds the windows that are tried: rectangles by their sides, and by the
// states of the search for their numbers. Those at an edge of the board may be Long.
type Effort struct{ Side, Long, States int }

// maxConstraints bounds the work of the simplex method, which grows as their cube.
const maxConstraints = 900

// kind is a window but for its place.
type kind struct {
	piece           int // the orientation that it is the cells of, from 1, or 0 for a rectangle
	width, height   int
	inside, covered bool
}

// setting is all that the number of a window depends on: its kind, and how near each edge is.
type setting struct {
	kind
	margins [4]int
}

// Numbers remembers the numbers of windows for one piece and quantity. A negative
// one says how many states were not enough.
type Numbers map[setting]int

// weigher holds the windows of a board.
type weigher struct {
	items
	pieceCells int
	kinds      []kind // of each shape
	numbers    []int  // by item; 0 for no window
}

// Windows returns the best lemma by the windows within an effort. It reports false if the
// program was too large, or the context is done.
func (known Numbers) Windows(ctx context.Context, b Board, effort Effort) (schema.BoardLemma, bool) {
	w := &weigher{items: items{Board: b}, pieceCells: len(grid.Cells(b.Game.Piece))}
	if w.pieces() != nil { // or else no window is needed
		w.offer(max(effort.Side, effort.Long))
	}
	if !w.findNumbers(ctx, known, effort) {
		return schema.BoardLemma{}, false
	}
	rows := w.rows()
	program := w.program(ctx, rows)
	if program == nil {
		return schema.BoardLemma{}, false
	}
	weights := make([]float64, len(program.Rows)) // as they stay if no piece fits
	if len(program.Costs) > 0 {
		if weights = program.Vertex(ctx, 2000+200*len(program.Costs)); weights == nil {
			return schema.BoardLemma{}, false
		}
	}
	repeated, proof := make([]bool, len(weights)), &schema.Windows{}
	for i, row := range rows {
		if _, anchor := w.item(i); row >= 0 && b.occurrences(anchor, 1, 1) > 1 {
			repeated[row] = true
		}
	}
	whole, divisor, ok := program.RoundVertex(weights, repeated)
	for i, row := range rows {
		if s, anchor := w.item(i); row >= 0 && whole[row] > 0 {
			proof.Windows = append(proof.Windows, schema.Window{
				Cells: grid.Area(w.shapes[s].at(anchor)), Inside: w.kinds[s].inside, Covered: w.kinds[s].covered, Number: w.numbers[i], Weight: whole[row],
			})
		}
	}
	l := b.lemma()
	l.Bound, proof.Divisor = proof, divisor
	return l, ok
}

// offer lists the shapes: for cp the pieces themselves, and rectangles. On a glued
// side, no piece may reach a rectangle from both ends.
func (w *weigher) offer(side int) {
	pieces := w.pieces()
	for i, piece := range pieces {
		if w.Clumsy {
			w.shapes, w.kinds = append(w.shapes, piece), append(w.kinds, kind{piece: i + 1, width: piece.width, height: piece.height})
		}
	}
	longest := func(a Axis, reach int) int {
		if a.Glued {
			return max(1, min(side, a.Length-2*reach+2))
		}
		return min(side, a.Length)
	}
	for width := 1; width <= longest(w.Across, largest(pieces).X); width++ {
		for height := 1; height <= longest(w.Down, largest(pieces).Y); height++ {
			for _, k := range []kind{{}, {covered: true}, {inside: true}} {
				if k.inside && w.Clumsy || width*height == 1 && (k != kind{} || w.Clumsy) {
					continue
				}
				k.width, k.height = width, height
				w.shapes, w.kinds = append(w.shapes, newShape(grid.Cells(schema.Shape{Width: width, Height: height}))), append(w.kinds, k)
			}
		}
	}
}

// findNumbers finds the number of each window where it is furthest from the edges. That has the
// most members, so the number holds at its other occurrences too.
func (w *weigher) findNumbers(ctx context.Context, known Numbers, effort Effort) bool {
	reach := largest(w.pieces()).Minus(grid.Cell{X: 1, Y: 1})
	size := largest(w.shapes)
	game := w.Game
	game.Topology = schema.Plane
	across, down := w.Across.roomy(size.X, reach.X), w.Down.roomy(size.Y, reach.Y)
	game.Board = schema.Shape{Width: across.length, Height: down.length}
	var search *window.Finder
	w.numbers = make([]int, w.count())
	for i := range w.numbers {
		s, anchor := w.item(i)
		k := w.kinds[s]
		if w.number(s, anchor.X, anchor.Y) < 0 {
			continue
		}
		if k.piece > 0 || k.width*k.height == 1 { // one piece is the most, or the least, that it can have
			w.numbers[i] = 1
			continue
		}
		at := grid.Cell{X: across.places[anchor.X], Y: down.places[anchor.Y]}
		key := setting{k, [4]int{
			min(at.X, reach.X), min(across.length-at.X-k.width, reach.X), min(at.Y, reach.Y), min(down.length-at.Y-k.height, reach.Y),
		}}
		if max(k.width, k.height) > effort.Side && slices.Min(key.margins[:]) > 0 {
			continue
		}
		narrower, lower := key, key
		narrower.width, lower.height = k.width-1, k.height-1
		if number, ok := known[key]; ok && (number >= 0 || -number >= effort.States) {
			w.numbers[i] = max(0, number)
			continue
		}
		known[key] = -effort.States
		if min(known[narrower], known[lower]) <= -effort.States {
			continue
		}
		if search == nil {
			g, err := graph.New(ctx, grid.NewLayout(game), w.Clumsy, 1<<30)
			if err != nil {
				return false
			}
			search = window.NewFinder(g, 0)
		}
		if _, number, ok := search.Number(w.shapes[s].at(at), k.inside, k.covered, effort.States); ok && number < window.Infinite {
			known[key], w.numbers[i] = number, number
		}
		if ctx.Err() != nil {
			return false
		}
	}
	return true
}

// roomyAxis is a plain side, and the place on it where each anchor is as far from the edges as it gets.
type roomyAxis struct {
	length int
	places []int
}

func (a Axis) roomy(size, reach int) roomyAxis {
	r := roomyAxis{a.Length + a.copies(size+2*reach)*a.Band.Period, make([]int, a.Length)}
	for x := range r.places {
		switch {
		case a.Glued:
			r.length, r.places[x] = size+2*reach, reach
		case x < a.Band.From:
			r.places[x] = x
		case x < a.Band.From+a.Band.Period:
			r.places[x] = reach
		default:
			r.places[x] = x + r.length - a.Length
		}
	}
	return r
}

// rows numbers the orbits of the windows, and returns that of each item. It is -1 for an orbit with a missing image.
func (w *weigher) rows() []int {
	// Items count from 1 here. Each leads to the least of its orbit, or to 0 for what is missing.
	least := make([]int, len(w.numbers)+1)
	for i, number := range w.numbers {
		if number > 0 {
			least[i+1] = i + 1
		}
	}
	find := func(i int) int {
		for least[i] != i {
			i, least[i] = least[i], least[least[i]]
		}
		return i
	}
	for _, symmetry := range grid.Keeping(grid.Orientations(w.Game.Piece, w.Game.Orientation)) {
		transposes := symmetry&grid.Transpose != 0
		if transposes && w.Across != w.Down {
			continue
		}
		for s, own := range w.shapes {
			cells := symmetry.Image(own.cells)
			image := 0
			for k := w.kinds[s]; image < len(w.kinds); image++ {
				if other := w.kinds[image]; other.inside == k.inside && other.covered == k.covered && other.piece > 0 == (k.piece > 0) && slices.Equal(w.shapes[image].cells, cells) {
					break
				}
			}
			for _, y := range w.Down.images(own.height, symmetry&grid.FlipY != 0) {
				for _, x := range w.Across.images(own.width, symmetry&grid.FlipX != 0) {
					i, j := w.number(s, x[0], y[0]), -1
					if image < len(w.kinds) && transposes {
						j = w.number(image, y[1], x[1])
					} else if image < len(w.kinds) {
						j = w.number(image, x[1], y[1])
					}
					if i >= 0 {
						i, j = find(i+1), find(j+1)
						least[max(i, j)] = min(i, j)
					}
				}
			}
		}
	}
	rows, count := slices.Repeat([]int{-1}, len(w.numbers)), 0
	for i := range rows {
		if first := find(i+1) - 1; first == i {
			rows[i], count = count, count+1
		} else if first >= 0 {
			rows[i] = rows[first]
		}
	}
	return rows
}

// images pairs each anchor of a shape with those of its images, mirrored or not, on a
// stretched side. Round a glued side all places are alike.
func (a Axis) images(size int, mirrored bool) (pairs [][2]int) {
	k := a.copies(2 * size)
	room := a.Length + k*a.Band.Period - size
	for x := range a.anchors(size - k*a.Band.Period) {
		pair := [2]int{a.origin(x, k), a.origin(x, k)}
		if a.Glued {
			pairs = append(pairs, [2]int{x, 0})
		} else if mirrored {
			pair[1] = a.origin(room-x, k)
		}
		if !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// program has a column for each placement that sees something new, and a row for
// each orbit of windows. It returns nil if there are too many columns.
func (w *weigher) program(ctx context.Context, rowOf []int) *lp.Program {
	program := &lp.Program{Covering: w.Clumsy}
	repeats := func(a Axis) float64 { return max(40, far/float64(max(1, a.Band.Period))) }
	for i, row := range rowOf {
		if row == len(program.Rows) {
			program.Rows = append(program.Rows, &lp.Row{})
		}
		if _, anchor := w.item(i); row >= 0 {
			program.Rows[row].Limit += float64(w.numbers[i]) * w.occurrences(anchor, repeats(w.Across), repeats(w.Down))
		}
	}
	seen, counts := map[uint64]bool{}, make([]int, len(program.Rows))
	var rows []int
	w.eachPlacement(func(_ int, _ grid.Cell, met []meeting) {
		if len(program.Costs) > maxConstraints || ctx.Err() != nil {
			return
		}
		var hash uint64
		rows = rows[:0]
		for _, m := range met {
			row := rowOf[m.item]
			if row < 0 {
				continue
			}
			count := w.counts(m)
			if counts[row] == 0 && count > 0 {
				rows = append(rows, row)
			}
			counts[row] += count
			hash += uint64(count) * arena.Mix(arena.Mix(0, uint64(row)), 0)
		}
		for _, row := range rows {
			if r := program.Rows[row]; !seen[hash] {
				r.Columns, r.Values = append(r.Columns, int32(len(program.Costs))), append(r.Values, float64(counts[row]))
			}
			counts[row] = 0
		}
		if !seen[hash] {
			program.Costs, seen[hash] = append(program.Costs, 1), true
		}
	})
	if len(program.Costs) > maxConstraints || ctx.Err() != nil {
		return nil
	}
	return program
}

// counts returns what a placement counts in a window that it meets.
func (w *weigher) counts(m meeting) int {
	switch k := &w.kinds[m.item/(w.Across.Length*w.Down.Length)]; {
	case k.covered:
		return m.cells
	case k.inside && m.cells < w.pieceCells:
		return 0
	}
	return 1
}
