// Package lp solves packing and covering linear programs approximately, by the
// restarted primal-dual hybrid gradient method (Applegate and others, "Practical
// Large-Scale Linear Programming using Primal-Dual Hybrid Gradient", 2021).
// An iteration costs two passes over the matrix, so thousands of rows are cheap.
package lp

import (
	"context"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
)

// Row is a constraint. In a Program, all its numbers are positive.
type Row struct {
	Columns []int32
	Values  []float64
	Limit   float64
}

// Dot returns the left side of the constraint at x.
func (r *Row) Dot(x []float64) (sum float64) {
	values := r.Values[:len(r.Columns)]
	for k, j := range r.Columns {
		sum += values[k] * x[j]
	}
	return sum
}

// Total returns the sum of the row's values.
func (r *Row) Total() float64 { return seq.Sum(r.Values, func(v float64) float64 { return v }) }

// AddTo adds a multiple of the row to a vector.
func (r *Row) AddTo(vector []float64, times float64) {
	values := r.Values[:len(r.Columns)]
	for k, j := range r.Columns {
		vector[j] += values[k] * times
	}
}

// Program asks for the x ≥ 0 with the greatest Costs·x that keeps each row at or
// below its limit or, if it is Covering, the least that keeps each at or above.
// Costs are positive, and each column has a row.
type Program struct {
	Covering bool
	Costs    []float64
	Rows     []*Row
}

// Point is a value for each column, and a dual value for each row.
type Point struct{ X, Y []float64 }

// Solution is a point whose Y is feasible, so that Bound bounds the optimum.
type Solution struct {
	Point
	Bound  float64
	Passes int64 // matrix entries visited
}

const checkEvery = 64

// Solve improves a point until its bound is within a gap of the optimum, the
// context is done, or about so many matrix entries were visited.
func (p *Program) Solve(ctx context.Context, start Point, gap float64, passes int64) Solution {
	s := newSolver(p, start)
	best := Solution{Point: Point{X: s.at.X, Y: make([]float64, len(p.Rows))}, Bound: math.Inf(1)}
	if p.Covering {
		best.Bound = 0
	}
	reached := math.Inf(-int(s.sign))
	for {
		for range checkEvery {
			s.iterate()
		}
		primal, dual, scale := p.measure(s.next)
		if s.sign*primal > s.sign*reached {
			reached = primal
		}
		if s.sign*dual < s.sign*best.Bound {
			best.Bound = dual
			for i, y := range s.next.Y {
				best.Y[i] = y / scale
			}
		}
		best.X, best.Passes = s.next.X, s.passes
		if s.sign*(best.Bound-reached) <= gap || s.passes >= passes || ctx.Err() != nil {
			return best
		}
		s.considerRestart()
	}
}

// measure returns the values of a point's two halves once each is scaled to be
// feasible, and the divisor that does so for Y.
func (p *Program) measure(at Point) (primal, dual, scale float64) {
	rows, columns := make([]float64, len(p.Rows)), make([]float64, len(p.Costs))
	for i, row := range p.Rows {
		rows[i] = row.Dot(at.X) / row.Limit
		row.AddTo(columns, at.Y[i])
		dual += row.Limit * at.Y[i]
	}
	for j, cost := range p.Costs {
		columns[j] /= cost
		primal += cost * at.X[j]
	}
	if p.Covering {
		return primal / slices.Min(rows), dual / slices.Max(columns), slices.Max(columns)
	}
	return primal / slices.Max(rows), dual / slices.Min(columns), slices.Min(columns)
}

// solver runs the reflected Halpern form of the method: each step is drawn
// towards the point of the last restart.
type solver struct {
	*Program
	sign             float64 // 1 to maximise, -1 to minimise
	steps            Point   // diagonal step sizes, before the balance
	balance          float64 // between the primal and the dual steps
	at, next, anchor Point
	scratch          []float64
	since, total     int // iterations
	residual         float64
	first, previous  float64 // the residual after the restart, and at the last check
	passes           int64
}

func newSolver(p *Program, start Point) *solver {
	fresh := func() Point {
		at := Point{make([]float64, len(p.Costs)), make([]float64, len(p.Rows))}
		copy(at.X, start.X)
		copy(at.Y, start.Y)
		return at
	}
	s := &solver{Program: p, sign: p.safe(), at: fresh(), next: fresh(), anchor: fresh(), scratch: make([]float64, len(p.Costs))}
	s.steps = Point{make([]float64, len(p.Costs)), make([]float64, len(p.Rows))}
	// Pock and Chambolle's step sizes, for the rows scaled to sum to 1.
	for i, row := range p.Rows {
		sum := row.Total()
		row.AddTo(s.steps.X, 1/sum)
		s.steps.Y[i] = 1 / (sum * sum)
	}
	var costs, sums float64
	for j, sum := range s.steps.X {
		s.steps.X[j] = 0.99 / sum
		costs, sums = costs+p.Costs[j], sums+sum
	}
	s.balance = 4 * costs / sums
	return s
}

func (s *solver) iterate() {
	keep := float64(s.since+1) / float64(s.since+2)
	clear(s.scratch)
	for i, row := range s.Rows {
		if y := s.at.Y[i]; y != 0 {
			row.AddTo(s.scratch, y)
		}
		s.passes += 2 * int64(len(row.Columns))
	}
	var moved float64
	for j, x := range s.at.X {
		step := s.steps.X[j] / s.balance
		next := max(0, x+step*s.sign*(s.Costs[j]-s.scratch[j]))
		moved += (next - x) * (next - x) / step
		s.next.X[j], s.scratch[j] = next, 2*next-x
		s.at.X[j] = keep*s.scratch[j] + (1-keep)*s.anchor.X[j]
	}
	for i, row := range s.Rows {
		y, step := s.at.Y[i], s.steps.Y[i]*s.balance
		next := max(0, y+step*s.sign*(row.Dot(s.scratch)-row.Limit))
		moved += (next - y) * (next - y) / step
		s.next.Y[i] = next
		s.at.Y[i] = keep*(2*next-y) + (1-keep)*s.anchor.Y[i]
	}
	s.residual = math.Sqrt(moved)
	if s.since == 0 {
		s.first, s.previous = s.residual, math.Inf(1)
	}
	s.since++
	s.total++
}

// considerRestart restarts after good progress, after some that has stalled, or
// after a long time, and then balances the steps by how far each half has moved.
func (s *solver) considerRestart() {
	stalled := s.residual <= 0.8*s.first && s.residual > s.previous
	s.previous = s.residual
	if s.residual > 0.2*s.first && !stalled && 3*s.since < s.total {
		return
	}
	primal, dual := distance(s.next.X, s.anchor.X, s.steps.X), distance(s.next.Y, s.anchor.Y, s.steps.Y)
	if primal > 1e-10 && dual > 1e-10 {
		s.balance = math.Sqrt(s.balance * dual / primal)
	}
	for _, to := range []Point{s.at, s.anchor} {
		copy(to.X, s.next.X)
		copy(to.Y, s.next.Y)
	}
	s.since = 0
}

func distance(a, b, steps []float64) float64 {
	var sum float64
	for i := range a {
		sum += (a[i] - b[i]) * (a[i] - b[i]) / steps[i]
	}
	return math.Sqrt(sum)
}
