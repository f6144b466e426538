package verify

// The board lemmas of the rule stretch. Each check of a witness or of windows
// looks at no more than L columns. Once a band has so many copies that one of
// them is clear of any L columns, taking that copy out leaves the same check on
// a smaller board. So the first few stretched boards stand for all of them.

import (
	"math/big"
	"slices"
	"sync"

	"github.com/cramcert/cramcert/schema"
)

// item is an area of a lemma, as its cells. Its box starts at its anchor.
type item struct {
	cells []point
	box
}

func (w *worker) boardLemma(l schema.BoardLemma) (facts []fact) {
	w.frame(l.Board.Width, l.Board.Height)
	if l.Columns.From+l.Columns.Period > l.Board.Width || l.Rows.From+l.Rows.Period > l.Board.Height {
		fail(schema.ClassFrame, "a band leaves the %dx%d frame", l.Board.Width, l.Board.Height)
	}
	clumsy := w.claim.Quantity == schema.Clumsy
	if l.Witness != nil {
		w.use("witness", true)
		f := newFact(l, 1, clumsy)
		items := w.items(l, l.Witness)
		w.checkStretches(l, items, func(board *position, areas []schema.Area, _ []int) { w.witness(board, areas, clumsy) })
		for _, it := range items {
			f.count(l, it, big.NewInt(1))
		}
		facts = append(facts, f)
	}
	if proof, ok := l.Bound.(*schema.Windows); ok {
		return append(facts, w.stretchWindows(l, proof, clumsy))
	}
	if l.Bound != nil {
		beyond := map[bool]int{false: +1, true: -1}[clumsy]
		w.checkStretches(l, nil, func(board *position, _ []schema.Area, _ []int) {
			w.boundProof(l.Bound, counterexample{board, clumsy, l.Number + beyond})
		})
		f := newFact(l, 1, !clumsy)
		f.sum[0][0] = constant(l.Number)
		facts = append(facts, f)
	}
	return facts
}

func (w *worker) stretchWindows(l schema.BoardLemma, proof *schema.Windows, clumsy bool) fact {
	w.use("windows", true)
	areas := mapped(proof.Windows, func(v schema.Window) schema.Area { return v.Cells })
	items, searches := w.items(l, areas), new(sync.Map)
	w.checkStretches(l, items, func(board *position, areas []schema.Area, origins []int) {
		stretched := schema.Windows{Divisor: proof.Divisor}
		for i, area := range areas {
			v := proof.Windows[origins[i]]
			v.Cells = area
			stretched.Windows = append(stretched.Windows, v)
		}
		w.checkWindows(&stretched, counterexample{position: board, clumsy: clumsy}, searches, false)
	})
	f := newFact(l, proof.Divisor, !clumsy)
	for i, v := range proof.Windows {
		f.count(l, items[i], product(v.Weight, v.Number))
	}
	return f
}

func newFact(l schema.BoardLemma, divisor int, atMost bool) fact {
	width, height := side{l.Board.Width, l.Columns.Period}, side{l.Board.Height, l.Rows.Period}
	return fact{width, height, [2][2]form{{{}, {}}, {{}, {}}}, divisor, atMost}
}

// count adds to the sum for each occurrence of an item.
func (f *fact) count(l schema.BoardLemma, it item, each *big.Int) {
	for i := range shifts(l.Columns, it.left, 1) {
		for j := range shifts(l.Rows, it.top, 1) {
			f.sum[i][j] = f.sum[i][j].plus(each, constant(1))
		}
	}
}

// shifts lists how far the occurrences of an item are moved, when a band is stretched by k.
func shifts(band schema.Period, anchor int32, k int) (moved []int) {
	switch {
	case int(anchor) < band.From:
		return []int{0}
	case int(anchor) >= band.From+band.Period:
		return []int{k * band.Period}
	}
	for i := range k + 1 {
		moved = append(moved, i*band.Period)
	}
	return moved
}

func (w *worker) items(l schema.BoardLemma, areas []schema.Area) []item {
	items := make([]item, len(areas))
	for i, area := range areas {
		it := item{box: emptyBox}
		for _, r := range area {
			atMost(max(r.X1, r.Y1), maxFrame, "the coordinates of an item")
			atMost(len(it.cells)+(r.X1-r.X0+1)*(r.Y1-r.Y0+1), maxWindowCells, "the cells of an item")
			it.box = it.join(point{r.X0, r.Y0}.box()).join(point{r.X1, r.Y1}.box())
			for y := r.Y0; y <= r.Y1; y++ {
				for x := r.X0; x <= r.X1; x++ {
					it.cells = append(it.cells, point{x, y})
				}
			}
		}
		if int(it.left) >= l.Board.Width || int(it.top) >= l.Board.Height {
			fail(schema.ClassFrame, "the anchor of %s is outside the %dx%d frame", areaText(area), l.Board.Width, l.Board.Height)
		}
		w.spend(64 * len(it.cells))
		items[i] = it
	}
	return items
}

// checkStretches runs a check on each board up to K, with the stretched items and
// the index of the item that each came from.
func (w *worker) checkStretches(l schema.BoardLemma, items []item, check func(*position, []schema.Area, []int)) {
	var widest point
	for _, it := range items {
		widest = point{max(widest.x, int(it.right-it.left)+1), max(widest.y, int(it.bottom-it.top)+1)}
	}
	last := func(band schema.Period, item, piece int, glued bool) int {
		columns := max(1, item+2*piece-2)
		switch {
		case band.Period == 0:
			return 0
		case glued:
			return columns/band.Period + 1
		}
		return (columns + band.Period - 2) / band.Period
	}
	reach, glue := w.piece.extent(), gluings[w.claim.Topology]
	for a := range last(l.Columns, widest.x, reach.x, glue.gluesX) + 1 {
		for b := range last(l.Rows, widest.y, reach.y, glue.gluesY) + 1 {
			w.begin(l.Line)
			board := w.listed(schema.Shape{Width: l.Board.Width + a*l.Columns.Period, Height: l.Board.Height + b*l.Rows.Period})
			var areas []schema.Area
			var origins []int
			for i, it := range items {
				for _, right := range shifts(l.Columns, it.left, a) {
					for _, down := range shifts(l.Rows, it.top, b) {
						areas, origins = append(areas, w.moved(&board.frame, it, point{right, down})), append(origins, i)
					}
				}
			}
			check(board, areas, origins)
		}
	}
}

// moved returns an item after a move, with its cells wrapped where the frame is glued.
func (w *worker) moved(f *frame, it item, by point) schema.Area {
	w.spend(64 * len(it.cells))
	w.hold(32 * len(it.cells))
	cells := slices.Clone(it.cells)
	for i, c := range cells {
		cells[i] = point{c.x + by.x, c.y + by.y}
		if f.gluesX {
			cells[i].x %= f.width
		}
		if f.gluesY {
			cells[i].y %= f.height
		}
	}
	slices.SortFunc(cells, readingOrder)
	return mapped(slices.Compact(cells), func(c point) schema.Rect { return schema.Rect{X0: c.x, Y0: c.y, X1: c.x, Y1: c.y} })
}
