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

// item is an area, as its cells in reading order.
type item struct {
	cells []point
	box
}

func (b box) anchor() point { return point{int(b.left), int(b.top)} }
func (b box) extent() point { return point{int(b.right-b.left) + 1, int(b.bottom-b.top) + 1} }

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
	if proof, ok := l.Bound.(*schema.Traces); ok {
		return append(facts, w.stretchTraces(l, proof, clumsy))
	}
	if l.Bound != nil {
		w.eachStretch(l, point{}, func(board *position, _ point) {
			w.boundProof(l.Bound, counterexample{board, clumsy, l.Number + sign(clumsy)})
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
	for i := range shifts(l.Columns, it.anchor().x, 1) {
		for j := range shifts(l.Rows, it.anchor().y, 1) {
			f.add(point{i, j}, each)
		}
	}
}

// add adds to the term of the sum that has these powers of a and b.
func (f *fact) add(powers point, amount *big.Int) {
	f.sum[powers.x][powers.y] = f.sum[powers.x][powers.y].plus(amount, constant(1))
}

// shifts lists how far the occurrences of an item are moved, when a band is stretched by k.
func shifts(band schema.Period, anchor, k int) (moved []int) {
	switch {
	case anchor < band.From:
		return []int{0}
	case anchor >= band.From+band.Period:
		return []int{k * band.Period}
	}
	for i := range k + 1 {
		moved = append(moved, i*band.Period)
	}
	return moved
}

func (w *worker) item(area schema.Area) item {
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
	w.spend(64 * len(it.cells))
	slices.SortFunc(it.cells, readingOrder)
	return it
}

func (w *worker) items(l schema.BoardLemma, areas []schema.Area) []item {
	return mapped(areas, func(area schema.Area) item {
		it := w.item(area)
		if int(it.left) >= l.Board.Width || int(it.top) >= l.Board.Height {
			fail(schema.ClassFrame, "the anchor of %s is outside the %dx%d frame", areaText(area), l.Board.Width, l.Board.Height)
		}
		return it
	})
}

// checkStretches runs a check on each board up to K, with the stretched items and
// the index of the item that each came from.
func (w *worker) checkStretches(l schema.BoardLemma, items []item, check func(*position, []schema.Area, []int)) {
	var widest point
	for _, it := range items {
		widest = point{max(widest.x, it.extent().x), max(widest.y, it.extent().y)}
	}
	w.eachStretch(l, widest, func(board *position, by point) {
		var areas []schema.Area
		var origins []int
		for i, it := range items {
			for _, right := range shifts(l.Columns, it.anchor().x, by.x) {
				for _, down := range shifts(l.Rows, it.anchor().y, by.y) {
					areas, origins = append(areas, w.moved(&board.frame, it, point{right, down})), append(origins, i)
				}
			}
		}
		check(board, areas, origins)
	})
}

// eachStretch runs a check on each board up to K, with its a and b, for items that are at most so wide and high.
func (w *worker) eachStretch(l schema.BoardLemma, widest point, check func(board *position, by point)) {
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
			check(w.listed(schema.Shape{Width: l.Board.Width + a*l.Columns.Period, Height: l.Board.Height + b*l.Rows.Period}), point{a, b})
		}
	}
}

// moved returns an item after a move, with its cells wrapped where the frame is glued.
func (w *worker) moved(f *frame, it item, by point) schema.Area {
	w.spend(64 * len(it.cells))
	w.hold(32 * len(it.cells))
	cells := translated(it.cells, by)
	for i := range cells {
		if f.gluesX {
			cells[i].x %= f.width
		}
		if f.gluesY {
			cells[i].y %= f.height
		}
	}
	slices.SortFunc(cells, readingOrder)
	return mapped(slices.Compact(cells), point.rect)
}
