package lp

// This file turns the dual values of a program into whole weights over a divisor.

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/seq"
)

const (
	maxDivisor  = 1 << 30
	fineDivisor = 720720 // for weights that are rounded
	negligible  = 1e-10
)

// safe is the sign of a change in a weight that breaks no constraint.
func (p *Program) safe() float64 {
	if p.Covering {
		return -1
	}
	return 1
}

// spare returns how far each constraint is on its safe side.
func (p *Program) spare(whole []int, divisor int) []float64 {
	spare := seq.Map(p.Costs, func(cost float64) float64 { return -p.safe() * cost * float64(divisor) })
	for i, row := range p.Rows {
		row.AddTo(spare, p.safe()*float64(whole[i])) // whole numbers, far below 2^53
	}
	return spare
}

func (p *Program) holds(whole []int, divisor int) bool {
	return !slices.ContainsFunc(p.spare(whole, divisor), func(spare float64) bool { return spare < 0 }) &&
		!slices.ContainsFunc(whole, func(weight int) bool { return weight < 0 })
}

// Round rounds each weight to the safe side of a margin, and then back where the
// constraints allow it, starting with those that were rounded furthest.
func (p *Program) Round(weights []float64, divisor int, margin float64) []int {
	whole, excess, sign := make([]int, len(weights)), make([]float64, len(weights)), p.safe()
	var order []int
	for i, weight := range weights {
		if exact := weight * float64(divisor) * (1 + sign*margin); weight > 0 {
			whole[i] = int(sign * math.Ceil(sign*exact))
			excess[i], order = sign*(float64(whole[i])-exact), append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(excess[j], excess[i]) })
	spare := p.spare(whole, divisor)
	for _, i := range order {
		row, fits := p.Rows[i], true
		for k, j := range row.Columns {
			fits = fits && spare[j] >= row.Values[k]
		}
		if fits {
			whole[i] -= int(sign)
			row.AddTo(spare, -1)
		}
	}
	return whole
}

// rounder holds a vertex, and which of its rows are repeated.
type rounder struct {
	*Program
	weights  []float64
	repeated []bool
}

// RoundVertex returns the weights of a vertex over a divisor, or false, where all costs are 1. A loss in a weight that
// is repeated would grow with the board, so those stay exactly optimal if they can. The others may give a little.
func (p *Program) RoundVertex(weights []float64, repeated []bool) (whole []int, divisor int, ok bool) {
	r := rounder{p, weights, repeated}
	divisor = 1
	for i := 0; i < len(weights) && divisor <= maxDivisor; i++ { // at a vertex, each weight is a fraction
		divisor = expr.LCM(divisor, denominator(weights[i]))
	}
	if whole = r.nearest(divisor); divisor <= maxDivisor && r.holds(whole, divisor) {
		return whole, divisor, true
	}
	if whole, divisor = r.alongFace(); divisor > 0 && r.mend(whole, divisor) {
		return whole, divisor, true
	}
	whole = p.Round(weights, fineDivisor, jitter)
	return whole, fineDivisor, r.holds(whole, fineDivisor)
}

// nearest returns the weights over a divisor.
func (r rounder) nearest(divisor int) []int {
	return seq.Map(r.weights, func(weight float64) int { return int(math.Round(weight * float64(divisor))) })
}

// denominator returns that of the first convergent of x that is all but equal to it.
func denominator(x float64) int {
	previous, current := 0, 1
	for rest := x - math.Floor(x); current <= maxDivisor; {
		if scaled := x * float64(current); math.Abs(scaled-math.Round(scaled)) < 1e-12*float64(current) {
			break
		}
		term := math.Floor(1 / rest)
		previous, current, rest = current, int(min(term, maxDivisor))*current+previous, 1/rest-term
	}
	return min(current, maxDivisor+1)
}

// mends reports whether a row may be changed to mend a constraint.
func (r rounder) mends(i int) bool {
	return !r.repeated[i] && (!r.Covering || r.weights[i] > 0)
}

// alongFace moves the repeated weights to simpler fractions nearby. It keeps each constraint tight
// that nothing else could mend, and those are what the growth of the sum depends on.
func (r rounder) alongFace() (whole []int, divisor int) {
	const grain = 55440
	var unknowns []int
	sums, mendable := make([]float64, len(r.Costs)), make([]float64, len(r.Costs))
	for i, row := range r.Rows {
		row.AddTo(sums, r.weights[i])
		if r.mends(i) {
			row.AddTo(mendable, 1)
		} else if r.repeated[i] && r.weights[i] > 0 {
			unknowns = append(unknowns, i)
		}
	}
	var system equations
	for j, sum := range sums {
		if math.Abs(sum-1) < 1e-8 && mendable[j] == 0 {
			equation := make([]big.Rat, len(unknowns)+1)
			for k, i := range unknowns {
				if at := slices.Index(r.Rows[i].Columns, int32(j)); at >= 0 {
					equation[k].SetFloat64(r.Rows[i].Values[at])
				}
			}
			equation[len(unknowns)].SetInt64(1)
			system.add(equation)
		}
	}
	values := make([]big.Rat, len(unknowns))
	for k, i := range unknowns {
		values[k].SetFrac64(int64(math.Round(r.weights[i]*grain)), grain)
	}
	system.solve(values)
	solved, divisor := overDivisor(values, grain, maxDivisor)
	if solved == nil {
		return nil, 0
	}
	whole = r.nearest(divisor)
	for k, i := range unknowns {
		whole[i] = solved[k]
	}
	return whole, divisor
}

// mend changes weights that are not repeated until the constraints hold, and reports whether they do.
// It takes the rows in use first, so that few windows are added.
func (r rounder) mend(whole []int, divisor int) bool {
	spare := r.spare(whole, divisor)
	for _, inUse := range []bool{true, false} {
		for i, row := range r.Rows {
			if !r.mends(i) || inUse != (whole[i] > 0) {
				continue
			}
			change := 0.0
			for k, j := range row.Columns {
				change = max(change, math.Ceil(-spare[j]/row.Values[k]))
			}
			if r.Covering {
				change = min(change, float64(whole[i]))
			}
			whole[i] += int(r.safe() * change)
			row.AddTo(spare, change)
		}
	}
	return r.holds(whole, divisor)
}

// equations are linear and independent. Each is its coefficients and then its right side, and has a pivot that no later one has.
type equations struct {
	rows   [][]big.Rat
	pivots []int
}

// add takes in an equation, which is used up. It reports false if that follows from the others or contradicts them.
func (e *equations) add(equation []big.Rat) bool {
	var times, part big.Rat
	for i, row := range e.rows {
		times.Quo(&equation[e.pivots[i]], &row[e.pivots[i]])
		for k := 0; k < len(row) && times.Sign() != 0; k++ {
			if row[k].Sign() != 0 {
				equation[k].Sub(&equation[k], part.Mul(&times, &row[k]))
			}
		}
	}
	pivot := slices.IndexFunc(equation[:len(equation)-1], func(c big.Rat) bool { return c.Sign() != 0 })
	if pivot >= 0 {
		e.rows, e.pivots = append(e.rows, equation), append(e.pivots, pivot)
	}
	return pivot >= 0
}

// solve sets the unknowns of the pivots from the others.
func (e *equations) solve(values []big.Rat) {
	for i, row := range slices.Backward(e.rows) {
		miss := new(big.Rat).Set(&row[len(values)])
		for k := range values {
			if row[k].Sign() != 0 {
				miss.Sub(miss, new(big.Rat).Mul(&row[k], &values[k]))
			}
		}
		values[e.pivots[i]].Add(&values[e.pivots[i]], miss.Quo(miss, &row[e.pivots[i]]))
	}
}
