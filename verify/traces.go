package verify

// The rule traces. The pieces of a packing leave traces in each copy of a window.
// Those share no cell, and if the packing is maximal they meet each target: they are
// a filling, and so weigh no more than r (for cp, no less). Over all copies, each piece
// weighs its coefficient. If none is below D (for cp, above D), the sum of the numbers
// bounds D times the size of the packing.

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// traced is a window with traces.
type traced struct {
	schema.TraceWindow
	traces  []trace
	gaps    []trace                // none but in a density
	weights map[string]int         // of the traces, by the spelling of their cells
	anchors []point                // none in a density
	loop    schema.Period          // of a long window: its columns, or rows, that repeat
	longer  map[int]map[string]int // in a lemma: its weights with so many more repeats
}

// trace has its cells in reading order. A gap is held in the same way.
type trace struct {
	item
	weight, line int
}

// spelled appends the spelling of some cells, which tells them from any others in that order.
func spelled(text []byte, cells ...point) []byte {
	for _, c := range cells {
		text = binary.AppendUvarint(binary.AppendUvarint(text, uint64(c.x)), uint64(c.y))
	}
	return text
}

// endless reports whether the window is a long one of a density.
func (v *traced) endless() bool { return v.Long != "" && v.At == nil }

// has reports whether a point is a cell of the window.
func (v *traced) has(p point) bool {
	if v.endless() {
		p = v.inLine(p, 0)
	}
	return v.Cells.Has(p.x, p.y)
}

// along returns the coordinate of a point in the direction of a long window.
func (v *traced) along(p point) int { return p.exchanged(v.Long == schema.Down).x }

// inLine returns a point with that coordinate replaced.
func (v *traced) inLine(p point, along int) point {
	down := v.Long == schema.Down
	return point{along, p.exchanged(down).y}.exchanged(down)
}

func (w *worker) traces(proof *schema.Traces, c counterexample) {
	line, windows := w.line, w.readTraced(proof, &c.frame)
	w.checkCopies(windows, proof.Divisor, c, line)
	w.checkFillings(windows, c.clumsy)
	sum := new(big.Int)
	for _, v := range windows {
		sum.Add(sum, product(len(v.anchors), v.Number))
	}
	c.checkSum(sum, proof.Divisor)
}

// readTraced checks the traces of each window, and its anchors in a frame.
func (w *worker) readTraced(proof *schema.Traces, board *frame) []*traced {
	line := w.line
	windows := mapped(proof.Windows, func(named schema.TraceWindow) *traced {
		w.begin(named.Line)
		v, own := &traced{TraceWindow: named, weights: map[string]int{}}, w.frame(named.Cells.Width, named.Cells.Height)
		atMost(own.size(), maxWindowCells, "the cells of a window's frame")
		if v.At != nil {
			if v.anchors = mapped(board.cellsOf(v.At, maxFrame), func(cell int32) point { return board.point(int(cell)) }); v.anchors == nil {
				fail(schema.ClassFrame, "the anchors %s leave the %dx%d frame", areaText(v.At), board.width, board.height)
			}
			w.hold(16 * len(v.anchors))
		}
		for _, t := range named.Traces {
			w.addTrace(v, w.within(v, t))
		}
		distinct := &traced{weights: map[string]int{}}
		for _, g := range named.Gaps {
			w.addTrace(distinct, w.within(v, g))
		}
		v.gaps = distinct.traces
		return v
	})
	w.begin(line)
	return windows
}

// within checks that a trace or a gap lies in its window.
func (w *worker) within(v *traced, t schema.Trace) trace {
	w.line = t.Line
	it := w.item(t.Cells)
	if slices.ContainsFunc(it.cells, func(p point) bool { return !v.has(p) }) || v.endless() && v.along(it.anchor()) > 0 {
		fail(schema.ClassWindow, "%s does not lie where the traces and gaps of its window must", areaText(t.Cells))
	}
	return trace{it, t.Weight, t.Line}
}

func (w *worker) addTrace(v *traced, t trace) {
	w.hold(128 + 20*len(t.cells))
	text := string(spelled(nil, t.cells...))
	if _, twice := v.weights[text]; twice {
		fail(schema.ClassWindow, "%s is listed twice in one window", cellsText(t.cells))
	}
	v.traces, v.weights[text] = append(v.traces, t), t.weight
}

// checkCopies checks that each copy lies on the board and has all the traces that are left in it,
// and checks the coefficients, which it blames on a line.
func (w *worker) checkCopies(windows []*traced, divisor int, c counterexample, line int) {
	covering, coefficients := w.covering(c.frame, c.placements), make([]big.Int, len(c.placements))
	left, taken := make([][]byte, len(c.placements)), make([]int, c.frame.size()) // in the copy at hand; by which copy
	var members []int
	var term big.Int
	copies := 0
	for _, v := range windows {
		for _, anchor := range v.anchors {
			w.begin(v.Line)
			copies, members = copies+1, members[:0]
			for i := range v.Cells.Width * v.Cells.Height {
				own := point{i % v.Cells.Width, i / v.Cells.Width}
				if !v.has(own) {
					continue
				}
				p := point{anchor.x + own.x, anchor.y + own.y}
				cell := c.index(c.wrap(p))
				if p.x >= c.width && !c.gluesX || p.y >= c.height && !c.gluesY || !c.cells.has(cell) || taken[cell] == copies {
					fail(schema.ClassFrame, "the copy at %d,%d does not lie on different cells of the board %s", anchor.x, anchor.y, c.position)
				}
				taken[cell] = copies
				for m := range covering[cell].all() {
					if len(left[m]) == 0 {
						members = append(members, m)
					}
					left[m] = spelled(left[m], own)
				}
			}
			for _, m := range members {
				weight, listed := v.weights[string(left[m])]
				if !listed {
					fail(schema.ClassWindow, "what %s leaves in the copy at %d,%d is no trace, on the board %s", c.name(m+1), anchor.x, anchor.y, c.position)
				}
				coefficients[m].Add(&coefficients[m], term.SetInt64(int64(weight)))
				left[m] = left[m][:0]
			}
		}
	}
	w.begin(line)
	checkCoefficients(coefficients, divisor, c.clumsy, func(i int) string { return "the placement " + c.name(i+1) })
}
