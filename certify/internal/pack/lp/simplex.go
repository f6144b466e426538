package lp

// This file finds a vertex of the dual program, by the revised simplex method with
// a dense inverse. It suits a few hundred columns, however many rows there are.

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
)

const (
	gainTolerance  = 1e-7
	pivotTolerance = 1e-7
	jitter         = 1e-6 // is added to the costs, at random, so that no pivot stands still
)

// simplex minimises the sum of cost*y, where the sum of y*row is the program's
// Costs. Beside the program's rows, each column has one for its slack and, unless
// the program is Covering, a dear one to start from.
type simplex struct {
	rows    []Row
	lengths []float64
	basis   []int
	inverse [][]float64 // by column of the program, then by place in the basis
	y, x    []float64
}

// Vertex returns an optimal Y that is exact but for rounding errors, so that its
// numbers can be read as fractions. It returns nil if that takes more than so many
// pivots, or the context is done.
func (p *Program) Vertex(ctx context.Context, pivots int) []float64 {
	s := newSimplex(p)
	if s == nil || !s.optimise(ctx, pivots) {
		return nil
	}
	s.refine(p.Costs)
	y := make([]float64, len(s.rows))
	for k, i := range s.basis {
		if s.y[k] > negligible {
			y[i] = s.y[k]
		}
	}
	return y[:len(p.Rows)]
}

// optimise reports whether so many pivots are enough.
func (s *simplex) optimise(ctx context.Context, pivots int) bool {
	var candidates []int
	for ; ; pivots-- {
		entering, best := -1, gainTolerance
		for _, i := range candidates {
			if gain := s.gain(i); gain > best {
				entering, best = i, gain
			}
		}
		if entering < 0 || pivots%len(s.basis) == 0 {
			if candidates = s.promising(); len(candidates) == 0 {
				return true
			}
			entering = candidates[0]
		}
		if pivots <= 0 || ctx.Err() != nil || !s.pivot(entering) {
			return false
		}
	}
}

func (s *simplex) add(row Row) {
	s.rows, s.lengths = append(s.rows, row), append(s.lengths, math.Sqrt(seq.Sum(row.Values, func(v float64) float64 { return v * v })))
}

// start puts the last row, which is a 1 in the next of so many columns, into the first basis.
func (s *simplex) start(columns int, cost float64) {
	unit := make([]float64, columns)
	unit[len(s.basis)] = 1
	s.basis, s.inverse = append(s.basis, len(s.rows)-1), append(s.inverse, unit)
	s.y, s.x = append(s.y, cost), append(s.x, s.rows[len(s.rows)-1].Limit)
}

func newSimplex(p *Program) *simplex {
	s, n, sign := &simplex{}, len(p.Costs), p.safe()
	cheapest := slices.Repeat([]float64{math.Inf(1)}, n)
	for _, row := range p.Rows {
		s.add(Row{row.Columns, row.Values, sign * row.Limit})
		for k, j := range row.Columns {
			cheapest[j] = min(cheapest[j], row.Limit/row.Values[k])
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for j, cost := range p.Costs {
		s.add(Row{[]int32{int32(j)}, []float64{-sign}, 0})
		if !p.Covering {
			if math.IsInf(cheapest[j], 1) {
				return nil
			}
			s.add(Row{[]int32{int32(j)}, []float64{1}, 2 * cheapest[j]})
		}
		s.start(n, cost+jitter*random.Float64())
	}
	return s
}

// gain is what bringing in a row saves, for its length.
func (s *simplex) gain(i int) float64 { return (s.rows[i].Dot(s.x) - s.rows[i].Limit) / s.lengths[i] }

// promising lists the rows that gain most, the best first. Looking at these few
// spares most pivots a pass over all.
func (s *simplex) promising() (rows []int) {
	gains := make([]float64, len(s.rows))
	for i := range s.rows {
		if gains[i] = s.gain(i); gains[i] > gainTolerance*(1+math.Abs(s.rows[i].Limit)/100) {
			rows = append(rows, i)
		}
	}
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(gains[b], gains[a]) })
	return rows[:min(len(rows), 32+len(s.basis))]
}

// pivot brings a row into the basis, and reports whether one could leave.
func (s *simplex) pivot(entering int) bool {
	row, direction := &s.rows[entering], make([]float64, len(s.basis))
	for k, j := range row.Columns {
		addTimes(direction, row.Values[k], s.inverse[j])
	}
	// Harris's test: of those that nearly tie, the largest pivot is the safest.
	leaving, limit := -1, math.Inf(1)
	for k, d := range direction {
		if d > pivotTolerance {
			limit = min(limit, (s.y[k]+1e-10)/d)
		}
	}
	for k, d := range direction {
		if d > pivotTolerance && s.y[k]/d <= limit && (leaving < 0 || d > direction[leaving]) {
			leaving = k
		}
	}
	if leaving < 0 {
		return false
	}
	saving, size := row.Dot(s.x)-row.Limit, direction[leaving]
	exchange := func(vector []float64) float64 {
		amount := vector[leaving] / size
		if math.Abs(amount) > 1e-14 {
			addTimes(vector, -amount, direction)
		}
		vector[leaving] = amount
		return amount
	}
	s.y[leaving] = max(0, s.y[leaving])
	exchange(s.y)
	for j := range s.inverse {
		s.x[j] -= saving * exchange(s.inverse[j])
	}
	s.basis[leaving] = entering
	return true
}

// refine solves the basis for the true costs, and corrects the errors that the inverse has gathered.
func (s *simplex) refine(costs []float64) {
	for range 3 {
		missing := slices.Clone(costs)
		for k, i := range s.basis {
			s.rows[i].AddTo(missing, -s.y[k])
		}
		for j, amount := range missing {
			addTimes(s.y, amount, s.inverse[j])
		}
	}
}

func addTimes(vector []float64, times float64, other []float64) {
	other = other[:len(vector)]
	for k := range vector {
		vector[k] += times * other[k]
	}
}
