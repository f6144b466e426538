package traces

// This file finds the best weights of a window on the plane, by cutting planes. The unknowns are the cost of each class, and
// then the rate: the window's number. Each filling or cycle that is too light for a trial point is one more row.

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/lp"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

const (
	maxClasses = 900     // the simplex method takes about their cube
	maxListed  = 1 << 19 // cells of the placements round a window
	fewClasses = 60      // beyond which exact weights are sought only to reach the goal
	radius     = 2       // bounds a cost
	cutsAtOnce = 40      // of the cycles that one search finds
	near       = 1e-4    // the gap, as a share of the rate, from which exact weights are tried
	nearest    = 1e-7    // and that at which rounded ones must do
)

// Trial is a window to try on the plane.
type Trial struct {
	Cells schema.Shape
	Long  schema.Direction
	Gaps  grid.Cell // the sides of a box, along the window and across it, or zero; each set of cells that fits it is a gap
	Links int       // the most that its cases may have
	Beat  *big.Rat  // a rate that is known, or nil
	Goal  *big.Rat  // one that is enough, or nil
}

// weigher holds the program of a window.
type weigher struct {
	*plane
	scale  *frontier.Scale
	cuts   *lp.Cuts
	centre []float64 // the best point that is known to hold
}

// Weigh returns the best bound by a window and its images, or nil if that does not beat the known rate. If the context ends, it is the best
// so far. It also counts the links of the window's cases. A window that is too large is a frontier.ErrTooWide.
func (p Problem) Weigh(ctx context.Context, t Trial) (bound *schema.Traces, links int, err error) {
	if t.Long == schema.Down || t.Long == "" && t.Cells.Height > t.Cells.Width { // the short side is the cheaper to go down
		turned := image(schema.TraceWindow{Cells: t.Cells, Long: t.Long}, grid.Transpose)
		t.Cells, t.Long = turned.Cells, turned.Long
		if bound, links, err = p.transposed().Weigh(ctx, t); bound != nil {
			bound.Windows = seq.Map(bound.Windows, func(w schema.TraceWindow) schema.TraceWindow { return image(w, grid.Transpose) })
		}
		return bound, links, err
	}
	_, most := grid.Sizes(p.Orientations)
	if reach := p.Reach(); (t.Cells.Width+reach.X)*(t.Cells.Height+reach.Y)*len(p.Orientations)*most > maxListed {
		return nil, 0, frontier.ErrTooWide
	}
	w := &weigher{plane: newPlane(p, t.Cells, t.Long != "", t.Gaps)}
	if w.classes > maxClasses {
		return nil, 0, frontier.ErrTooWide
	}
	fillings, err := frontier.Fill(ctx, w.Window, t.Links)
	if err != nil {
		return nil, 0, err
	}
	w.scale, w.cuts = fillings.NewScale(), lp.NewCuts(w.classes+1, radius)
	bound = w.solve(ctx, len(w.images), t.Beat, t.Goal)
	if bound != nil && len(bound.Windows) > 1 && t.Goal != nil && Rate(bound).Cmp(t.Goal) != -p.sign() { // one window is the plainer proof
		if single := w.solve(ctx, 1, nil, t.Goal); single != nil && Rate(single).Cmp(t.Goal) != -p.sign() {
			bound = single
		}
	}
	return bound, fillings.Ways, nil
}

// cost returns a rate as a cost, or another value if there is none.
func (w *weigher) cost(rate *big.Rat, otherwise float64) float64 {
	if rate == nil {
		return otherwise
	}
	value, _ := rate.Float64()
	return float64(w.sign()) * value
}

// solve adds the coefficients in so many images to the program, and goes on from a point that weighs cells alike.
// A trial point lies between the centre and the program's best, which keeps the rows few.
func (w *weigher) solve(ctx context.Context, images int, beat, goal *big.Rat) *schema.Traces {
	for _, row := range append(w.coefficients(images), w.balances(images)...) {
		w.cuts.Add(row)
	}
	w.centre = w.even()
	known, enough, rate := w.cost(beat, min(0, w.centre[w.classes]-1)), w.cost(goal, math.Inf(1)), w.classes
	_, most := grid.Sizes(w.Orientations)
	unit := max(math.Abs(w.cost(cmp.Or(goal, beat), 0.1)), 1/float64(4*most*most)) // about the rate
	room := unit / 32                                                              // round the centre; without that limit, the best point of many unknowns leaps about
	for share, stuck := 0.3, false; w.centre[rate] < enough+near && !stuck; {
		w.cuts.Confine(w.centre, room)
		best := w.cuts.Best(ctx)
		if best == nil || ctx.Err() != nil {
			break
		}
		gap, short := (best[rate]-w.centre[rate])/unit, best[rate] < enough-1e-9
		switch confined := short && room < radius && w.cuts.Confined(); {
		case confined && gap < 100*near:
			room *= 2
			continue
		case confined:
		case best[rate] <= known+1e-9:
			return nil
		case gap < near && short && w.classes > fewClasses:
			stuck = true
		case gap < near:
			whole := w.exact(gap, w.denominator(best[rate], goal))
			if whole != nil && w.holds(ctx, floats(whole), 0) {
				return w.bound(whole)
			} else if whole != nil && w.classes <= fewClasses {
				continue
			}
			stuck = gap < nearest
		}
		trial := slices.Clone(w.centre)
		for j := range trial {
			trial[j] += share * (best[j] - trial[j])
		}
		slack := share * (best[rate] - w.centre[rate]) / 10 // which spares many passes
		if share = 0.3; w.holds(ctx, trial, slack) {
			trial[rate] -= slack
			w.centre, share = trial, 0.7
		}
	}
	if bound := w.bound(w.rounded()); bound != nil && w.cost(Rate(bound), 0) > known {
		return bound
	}
	return nil
}

// even returns the point at which a trace costs by its cells, with a rate that is sure.
func (w *weigher) even() []float64 {
	least, most := grid.Sizes(w.Orientations)
	point, each := make([]float64, w.classes+1), 1/(float64(most)*grid.Size(w.cells))
	if !w.Clumsy {
		each, point[w.classes] = -1/(float64(least)*grid.Size(w.cells)), -1/float64(least)
	}
	for t, cells := range w.Traces {
		point[w.class[t]] = each * float64(len(cells))
	}
	return point
}

// holds reports whether no filling is lighter than the rate of a point, less a slack. If some are below the rate, it adds their rows.
func (w *weigher) holds(ctx context.Context, point []float64, slack float64) bool {
	costs, rate := byTrace(w.plane, point), point[w.classes]
	var light []frontier.Choices
	if w.Loop.Period > 0 {
		light = w.scale.ShortCycles(ctx, costs, rate, slack)
	} else if weight, filling := w.scale.Lightest(ctx, costs, 0); weight < rate-1e-10 {
		light = append(light, frontier.Choices{Traces: filling.Traces, Passes: 1})
	}
	rows := seq.Map(light, func(c frontier.Choices) lp.Row {
		r := w.row(c.Traces, -1)
		r.Columns, r.Values = append(r.Columns, int32(w.classes)), append(r.Values, float64(c.Passes))
		return r
	})
	excess := func(r lp.Row) float64 { return r.Dot(point) / r.Values[len(r.Values)-1] }
	slices.SortStableFunc(rows, func(a, b lp.Row) int { return cmp.Compare(excess(b), excess(a)) })
	rows = seq.Distinct(rows, excess)
	for _, row := range rows[:min(len(rows), cutsAtOnce)] {
		w.cuts.Add(row)
	}
	return light == nil && ctx.Err() == nil
}

// denominator returns that of the best rate.
func (w *weigher) denominator(best float64, goal *big.Rat) int {
	if math.Abs(best-w.cost(goal, math.Inf(1))) < 1e-9 {
		return int(goal.Denom().Int64())
	}
	return w.cuts.Denominator()
}

// exact returns the smallest whole costs that it finds near the centre, which are best by the rows so far, or nil.
func (w *weigher) exact(gap float64, denominator int) (smallest []int) {
	least, grains := 0, []int{1, 2, 3, 4, 6, 8, 12, 24, 60, 120, 840, 5040}
	if w.classes > fewClasses { // each try is dear, so there is one, once the centre is very near
		if grains = []int{1 << 18}; gap > near/30 {
			return nil
		}
	}
	for _, grain := range grains {
		if least > 0 && grain*denominator >= least {
			break
		}
		if whole, divisor := w.cuts.Round(w.centre, grain*denominator); whole != nil && (least == 0 || divisor < least) {
			smallest, least = whole, divisor
		}
	}
	return smallest
}

// rounded returns the centre in whole numbers, each rounded to the safe side.
func (w *weigher) rounded() []int {
	grain := 1e6 * float64(1+len(w.Gaps))
	whole := seq.Map(w.centre, func(cost float64) int { return int(math.Ceil(cost * grain)) })
	// A gap must be rounded down instead, which takes up to 2 from a filling each time that it is there.
	for _, c := range slices.Compact(arena.Image(seq.Count(int32(len(w.Traces)), len(w.Gaps)), w.class)) {
		whole[c] -= 2
	}
	whole[w.classes] -= 2 + 2*len(w.Gaps)
	return whole
}
