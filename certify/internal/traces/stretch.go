package traces

// This file turns a bound on the plane into a board lemma. The copies of a window that lie near an edge, or cross it, are merged into
// one thick window along that edge, with the sums of their weights. That keeps every coefficient, and sees what the edge forces.

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// A span is one axis of a merged window.
type span struct {
	from, length int // its cells
	first, last  int // the anchors of the copies that it merges
	anchors      int // its own, from its first cell on
	long         bool
	edges        bool // it has one place, and only the placements that are on the board there
}

// merger makes the windows of a lemma on a square board, whose bands are one column and one row.
type merger struct {
	Problem
	ctx        context.Context
	links      int
	rim        int // the thickness of a window along an edge
	side, band int
	merged     []merged
}

// merged is a window with its cases. If it is long, its list runs across.
type merged struct {
	*list
	costs []int
	scale *frontier.Scale
	turn  grid.Symmetry
	at    schema.Rect
	gain  *big.Rat
}

// Stretched returns a board lemma from a bound on the plane without gaps, whose long windows do not run round a glued side. The windows along
// the edges have some thickness, which is at least that of the bound's. It fails with frontier.ErrTooWide if one has so many links.
func (p Problem) Stretched(ctx context.Context, bound *schema.Traces, glue grid.Gluing, rim, links int) (l schema.BoardLemma, err error) {
	defer mistake.Catch(&err)
	reach := max(p.Reach().X, p.Reach().Y)
	m := &merger{Problem: p, ctx: ctx, links: links, rim: rim, band: max(rim, reach-1)}
	m.side = m.band + reach + max(rim, reach-1)
	for _, w := range bound.Windows {
		across, down := m.spans(w.Cells.Width, glue.Sides), m.spans(w.Cells.Height, glue.Ends)
		whole := span{length: m.side, anchors: 1, long: true, edges: true}
		for _, y := range down {
			for _, x := range across {
				switch {
				case w.Long == schema.Across && x == across[0]:
					m.add(w, whole, y)
				case w.Long == schema.Down && y == down[0]:
					m.add(w, x, whole)
				case w.Long != "":
				case glue.Sides || !x.edges && !y.edges:
					m.add(w, x, y)
				case !x.edges: // the corners go with the rows
					whole.first, whole.last = 1-w.Cells.Width, m.side-1
					m.add(w, whole, y)
				case !y.edges:
					whole.first, whole.last = y.from, y.from+y.anchors-1
					m.add(w, x, whole)
				}
			}
		}
	}
	return m.lemma(bound.Divisor, schema.Shape{Width: m.side, Height: m.side}), context.Cause(ctx)
}

// spans returns that of the copies of some size that stay as they are, and then those of the two edges, if there are any.
func (m *merger) spans(size int, glued bool) []span {
	if glued {
		return []span{{length: size, anchors: m.side}}
	}
	first, last := m.rim-size+1, m.side-m.rim-1
	return []span{
		{from: first, length: size, first: first, last: first, anchors: last - first + 1},
		{length: m.rim, first: 1 - size, last: first - 1, anchors: 1, edges: true},
		{from: last + 1, length: m.rim, first: last + 1, last: m.side - 1, anchors: 1, edges: true},
	}
}

// add merges the copies of a window over two spans.
func (m *merger) add(w schema.TraceWindow, x, y span) {
	own, p := merged{at: schema.Rect{X0: x.from, Y0: y.from, X1: x.from + x.anchors - 1, Y1: y.from + y.anchors - 1}}, m.Problem
	if y.long || !x.long && y.length > x.length {
		own.turn, p, w, x, y = grid.Transpose, p.transposed(), image(w, grid.Transpose), y, x
	}
	if own.list = newList(x.length, y.length); x.long {
		own.Loop = schema.Period{From: m.band, Period: 1}
	}
	costs := map[string]int{}
	for _, t := range w.Traces {
		costs[fmt.Sprint(grid.AreaCells(t.Cells))] = p.sign() * t.Weight
	}
	for _, o := range p.Orientations {
		width, height := grid.Extent(o)
		for _, top := range y.corners(height, m.side) {
			for _, left := range x.corners(width, m.side) {
				cells, cost := grid.Moved(o, grid.Cell{X: left, Y: top}), 0
				trace := leaves(cells, grid.Cell{X: x.from, Y: y.from}, schema.Shape{Width: x.length, Height: y.length}, false)
				if trace == nil || int(own.number(p, trace)) < len(own.costs) { // the trace tells what it leaves in each copy
					continue
				}
				for _, at := range grid.AreaCells(schema.Area{{X0: x.first, Y0: y.first, X1: x.last, Y1: y.last}}) {
					cost += costs[fmt.Sprint(leaves(cells, at, w.Cells, w.Long != ""))]
				}
				own.costs = append(own.costs, cost)
			}
		}
	}
	m.keep(own)
}

// corners lists where a piece of some size may start, to meet the span.
func (s span) corners(size, side int) []int {
	return seq.Filter(seq.Count(s.from-size+1, s.length+size-1), func(at int) bool { return !s.edges || at >= 0 && at+size <= side })
}

// keep finds the cases of a window and, if it is long, the least mean of their cycles.
func (m *merger) keep(own merged) {
	own.scale, own.gain = mistake.Must(frontier.Fill(m.ctx, own.Window, m.links)).NewScale(), new(big.Rat)
	for gain := seq.Sum(floats(own.costs), math.Abs) + 1; own.Loop.Period > 0; gain, _ = own.gain.Float64() {
		means := seq.Map(own.scale.ShortCycles(m.ctx, floats(own.costs), gain-slack, 0), func(c frontier.Choices) *big.Rat {
			return big.NewRat(int64(seq.Sum(c.Traces, func(t int32) int { return own.costs[t] })), int64(c.Passes))
		})
		if len(means) == 0 {
			break
		}
		own.gain = slices.MinFunc(means, (*big.Rat).Cmp)
	}
	m.merged = append(m.merged, own)
}

// slack is less than two means of whole costs differ by, and more than floating point errs by.
const slack = 1e-5

// lemma writes the windows, over a divisor that makes each gain whole.
func (m *merger) lemma(divisor int, board schema.Shape) schema.BoardLemma {
	times := 1
	for _, own := range m.merged {
		times = expr.LCM(times, int(own.gain.Denom().Int64()))
	}
	bound := &schema.Traces{Divisor: divisor * times}
	for _, own := range m.merged {
		costs := seq.Map(own.costs, func(cost int) int { return cost * times })
		gain := int(own.gain.Num().Int64()) * (times / int(own.gain.Denom().Int64()))
		number, _ := own.scale.Lightest(m.ctx, floats(costs), float64(gain))
		w := own.written(m.Problem, costs)
		w.At, w.Number, w.Gain = schema.Area{own.at}, m.sign()*int(number), m.sign()*gain
		bound.Windows = append(bound.Windows, image(w, own.turn))
	}
	band := schema.Period{From: m.band, Period: 1}
	return schema.BoardLemma{Board: board, Columns: band, Rows: band, Bound: bound}
}

// Strip returns a board lemma for all long boards of one height or, if upright, of one width. Its one window is the whole board.
func (p Problem) Strip(ctx context.Context, across int, upright bool, links int) (l schema.BoardLemma, err error) {
	defer mistake.Catch(&err)
	own, turned := merged{}, p
	if upright {
		own.turn, turned = grid.Transpose, p.transposed()
	}
	m, board := &merger{Problem: p, ctx: ctx, links: links}, schema.Shape{Width: turned.Reach().X, Height: across}
	own.list = newList(board.Width, board.Height)
	own.Loop.Period = 1
	for _, cells := range grid.NewLayout(turned.gameOn(board)).Placements {
		own.number(turned, cells)
		own.costs = append(own.costs, p.sign())
	}
	m.keep(own)
	l = m.lemma(1, board)
	if l.Rows = (schema.Period{}); upright {
		l.Board, l.Columns, l.Rows = schema.Shape{Width: across, Height: board.Width}, l.Rows, l.Columns
	}
	return l, context.Cause(ctx)
}
