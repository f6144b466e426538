package verify

// Windows with traces in a board lemma of the rule stretch. Each copy is an item, and the
// argument of stretch_board.go holds for it. A long window grows with the board instead, and
// its traces are the items. Its number on every board comes from its loop.

import (
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

func (w *worker) stretchTraces(l schema.BoardLemma, proof *schema.Traces, clumsy bool) fact {
	w.use("traces", true)
	board := w.frame(l.Board.Width, l.Board.Height)
	windows := w.readTraced(proof, &board)
	var widest point
	for _, v := range windows {
		size := point{v.Cells.Width, v.Cells.Height}
		if v.Long != "" {
			w.line = v.Line
			v.findLoop(l, board.gluing)
			size = v.inLine(size, 0)
			for _, t := range v.traces {
				size = v.inLine(size, max(v.along(size), v.along(t.extent())))
			}
		}
		widest = point{max(widest.x, size.x), max(widest.y, size.y)}
	}
	w.eachStretch(l, widest, func(board *position, by point) {
		stretched := mapped(windows, func(v *traced) *traced { return w.stretched(l, v, by) })
		defer w.memory.Store(w.memory.Load())
		w.checkCopies(stretched, proof.Divisor, counterexample{position: board, clumsy: clumsy}, l.Line)
	})
	w.checkFillings(windows, clumsy)
	f := newFact(l, proof.Divisor, !clumsy)
	for _, v := range windows {
		columns, rows := v.bands(l)
		for _, anchor := range v.anchors {
			for i := range shifts(columns, anchor.x, 1) {
				for j := range shifts(rows, anchor.y, 1) {
					f.add(point{i, j}, big.NewInt(int64(v.Number)))
					if v.Long != "" {
						f.add(v.inLine(point{i, j}, 1), big.NewInt(int64(v.Gain)))
					}
				}
			}
		}
	}
	return f
}

// findLoop checks that a long window runs through the band, whose columns or rows are then its loop.
func (v *traced) findLoop(l schema.BoardLemma, g gluing) {
	band, glued := l.Columns, g.gluesX
	if v.Long == schema.Down {
		band, glued = l.Rows, g.gluesY
	}
	if band.Period == 0 || glued {
		fail(schema.ClassWrongRule, "a long window needs a band to run through, and a board that is not glued that way")
	}
	start := v.along(v.anchors[0])
	v.loop, v.longer = schema.Period{From: band.From - start, Period: band.Period}, map[int]map[string]int{}
	if slices.ContainsFunc(v.anchors, func(p point) bool { return v.along(p) != start }) || v.loop.From < 0 || v.loop.From+band.Period > v.size().x {
		fail(schema.ClassFrame, "the copies of a long window must start in one line, and include the band")
	}
}

// bands returns those that move and copy a window. A long one is not moved along its length.
func (v *traced) bands(l schema.BoardLemma) (columns, rows schema.Period) {
	if v.Long != schema.Across {
		columns = l.Columns
	}
	if v.Long != schema.Down {
		rows = l.Rows
	}
	return columns, rows
}

// stretched returns a window as it is on the board that is stretched by some numbers of bands.
func (w *worker) stretched(l schema.BoardLemma, v *traced, by point) *traced {
	w.begin(v.Line)
	next := *v
	next.anchors = nil
	columns, rows := v.bands(l)
	for _, anchor := range v.anchors {
		for _, right := range shifts(columns, anchor.x, by.x) {
			for _, down := range shifts(rows, anchor.y, by.y) {
				next.anchors = append(next.anchors, point{anchor.x + right, anchor.y + down})
			}
		}
	}
	w.hold(16 * len(next.anchors))
	if v.Long == "" {
		return &next
	}
	more := v.inLine(point{}, v.along(by)*v.loop.Period)
	next.Cells = schema.Shape{Width: v.Cells.Width + more.x, Height: v.Cells.Height + more.y}
	next.traces, next.weights = nil, w.stretchedWeights(v, v.along(by))
	return &next
}

// stretchedWeights returns the weights of a long window with k more passes through its loop. Many boards share them.
func (w *worker) stretchedWeights(v *traced, k int) map[string]int {
	if v.longer[k] == nil {
		v.longer[k] = map[string]int{}
		for _, t := range v.traces {
			for _, shift := range shifts(v.loop, v.along(t.anchor()), k) {
				w.spend(64 * len(t.cells))
				w.hold(64 + 4*len(t.cells))
				v.longer[k][string(spelled(nil, translated(t.cells, v.inLine(point{}, shift))...))] = t.weight
			}
		}
	}
	return v.longer[k]
}
