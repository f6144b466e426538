package traces

// This file bounds one board by all its bands of some rows or columns. Each placement shares its cost among the bands that it meets.
// With each band's lightest filling softened to a sum over all its fillings, the bound is a smooth function of those shares.

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/lp"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// A band is a window from edge to edge. Its list runs across, so that of some columns is transposed.
type band struct {
	*list
	*cases
	turn       grid.Symmetry
	anchor     grid.Cell
	cells      []grid.Cell // of its frame, on the board
	placements []int32     // that meet it
	left       []int32     // the trace of each
	first      int         // the number of its first share
	images     float64     // under the board's symmetries; 0 unless it is the first of them
}

// cases serves all bands with the same traces.
type cases struct {
	odds  *frontier.Odds
	scale *frontier.Scale
}

// Bands holds the shares on a board. Those that a symmetry joins are one unknown.
type Bands struct {
	Problem
	layout *grid.Layout
	bands  []*band
	Links  int // of the bands that are worked out
	Traces int // of all bands

	unknown        []int32   // by share
	orbit          []int32   // by unknown: that of its placements
	counts, shares []float64 // by unknown
	totals         []float64 // by orbit: its shares
}

// NewBands prepares the bands of some thickness on a board in the plane. It fails with frontier.ErrTooWide at so many links.
func NewBands(ctx context.Context, l *grid.Layout, clumsy bool, thickness, links int) (*Bands, error) {
	b := &Bands{Problem: Problem{grid.Allowed(l.Game), clumsy}, layout: l}
	board := l.Game.Board
	for y := range board.Height - thickness + 1 {
		b.add(0, grid.Cell{Y: y}, board.Width, thickness)
	}
	for x := range board.Width - thickness + 1 {
		b.add(grid.Transpose, grid.Cell{X: x}, board.Height, thickness)
	}
	b.tie()
	known := map[string]*cases{}
	for _, own := range b.bands {
		key := fmt.Sprint(own.Traces, own.Targets)
		if known[key] == nil {
			fillings, err := frontier.Fill(ctx, own.Window, links-b.Links)
			if err != nil {
				return nil, err
			}
			known[key] = &cases{fillings.NewOdds(), fillings.NewScale()}
		}
		if own.cases = known[key]; own.images > 0 {
			b.Links += own.odds.Ways
		}
		if b.Traces += len(own.Traces); b.Links > links {
			return nil, frontier.ErrTooWide
		}
	}
	return b, nil
}

func (b *Bands) add(turn grid.Symmetry, anchor grid.Cell, length, thickness int) {
	own, p := &band{list: newList(length, thickness), turn: turn, anchor: anchor}, b.Problem
	if turn != 0 {
		p = p.transposed()
	}
	own.cells = seq.Map(grid.Cells(schema.Shape{Width: length, Height: thickness}), func(c grid.Cell) grid.Cell { return turn.InFrame(c, 1, 1).Plus(anchor) })
	slices.SortFunc(own.cells, grid.Compare)
	for i, cells := range b.layout.Placements {
		trace := seq.Map(cells, func(c grid.Cell) grid.Cell { return turn.InFrame(c.Minus(anchor), 1, 1) })
		if trace = seq.Filter(trace, func(c grid.Cell) bool { return 0 <= c.Y && c.Y < thickness }); trace != nil {
			own.placements, own.left = append(own.placements, int32(i)), append(own.left, own.number(p, trace))
		}
	}
	if own.first = len(b.unknown); own.placements != nil {
		b.bands, b.unknown = append(b.bands, own), append(b.unknown, own.placements...)
	}
}

// tie finds the unknowns, and shares each cost evenly. Until then, each share has its placement as its unknown.
func (b *Bands) tie() {
	var ofPlacements, ofBands, ofShares [][]int32
	for _, m := range b.layout.Generators() {
		placements, bands, shares := b.layout.Permutation(m), []int32{}, []int32{}
		for _, own := range b.bands {
			cells := m.Image(b.layout.Game, own.cells)
			k := slices.IndexFunc(b.bands, func(other *band) bool {
				return slices.Equal(other.cells, cells) && other.turn == own.turn^m.Symmetry&grid.Transpose
			})
			bands = append(bands, int32(k))
			for _, p := range own.placements {
				at, _ := slices.BinarySearch(b.bands[k].placements, placements[p])
				shares = append(shares, int32(b.bands[k].first+at))
			}
		}
		ofPlacements, ofBands, ofShares = append(ofPlacements, placements), append(ofBands, bands), append(ofShares, shares)
	}
	_, images := arena.Orbits(len(b.bands), ofBands)
	for _, same := range images {
		b.bands[slices.Min(same)].images = float64(len(same))
	}
	orbit, placements := arena.Orbits(b.layout.Len(), ofPlacements)
	unknown, shares := arena.Orbits(len(b.unknown), ofShares)
	b.totals = make([]float64, len(placements))
	for _, same := range shares {
		o := orbit[b.unknown[same[0]]]
		b.orbit, b.counts, b.totals[o] = append(b.orbit, o), append(b.counts, float64(len(same))), b.totals[o]+float64(len(same))
	}
	b.unknown, b.shares = unknown, seq.Map(b.orbit, func(o int32) float64 { return float64(b.sign()*len(placements[o])) / b.totals[o] })
}

// Improve raises the softened bound, in so many passes over the links. A filling's odds fall by the factor e with each 1/sharpness of its cost.
func (b *Bands) Improve(ctx context.Context, sharpness float64, passes int) {
	lp.Descend(ctx, b.shares, b.counts, passes, func(shares []float64) lp.Slope {
		s, mean := lp.Slope{Gradient: make([]float64, len(shares))}, make([]float64, len(b.totals))
		each := seq.Map(shares, func(share float64) float64 { return math.Exp(-sharpness * share) })
		for _, own := range seq.Filter(b.bands, func(own *band) bool { return own.images > 0 }) {
			odds, unknowns := make([]float64, len(own.Traces)), b.unknown[own.first:]
			for k, t := range own.left {
				odds[t] += each[unknowns[k]]
			}
			log, chances := own.odds.Chances(odds)
			s.Value += own.images * log / sharpness
			for k, t := range own.left {
				s.Gradient[unknowns[k]] = -chances[t] * each[unknowns[k]] / odds[t]
			}
		}
		for u, o := range b.orbit {
			mean[o] -= b.counts[u] * s.Gradient[u] / b.totals[o]
		}
		for u, o := range b.orbit { // the shares of a placement keep their sum
			s.Gradient[u], s.Ease = s.Gradient[u]+mean[o], append(s.Ease, 1/(sharpness*(0.01+mean[o]*(1-mean[o]))))
		}
		return s
	})
}

// Bound rounds the shares over a divisor, and returns their bound with the cost below which no packing comes.
func (b *Bands) Bound(ctx context.Context, divisor int) (bound *schema.Traces, cost float64) {
	bound = &schema.Traces{Divisor: divisor}
	spare, exact := slices.Repeat([]int{b.sign() * divisor}, b.layout.Len()), slices.Repeat([]float64{float64(b.sign())}, b.layout.Len())
	for _, own := range b.bands {
		costs := slices.Repeat([]int{math.MaxInt}, len(own.Traces))
		for k, p := range own.placements { // each takes up the errors of those before it
			exact[p] -= b.shares[b.unknown[own.first+k]]
			costs[own.left[k]] = min(costs[own.left[k]], spare[p]-int(math.Round(exact[p]*float64(divisor))))
		}
		for k, p := range own.placements {
			spare[p] -= costs[own.left[k]]
		}
		number, _ := own.scale.Lightest(ctx, floats(costs), 0)
		w := own.written(b.Problem, costs)
		w.At, w.Number, cost = grid.Area([]grid.Cell{own.anchor}), b.sign()*int(number), cost+number/float64(divisor)
		w = image(w, own.turn)
		if board := b.layout.Game.Board; board.Rows != nil {
			cells := seq.Filter(own.cells, func(c grid.Cell) bool { return board.Has(c.X, c.Y) })
			w.Cells = grid.Draw(w.Cells.Width, w.Cells.Height, grid.Moved(cells, grid.Cell{}.Minus(own.anchor)))
		}
		bound.Windows = append(bound.Windows, w)
	}
	if slices.Min(spare) < 0 { // the shares have drifted
		return nil, math.Inf(-1)
	}
	return bound, cost
}
