package band

// This file turns the weights of a linear program into whole numbers. A loss in a weight that is
// repeated would grow with the board, so those must stay exactly optimal. The others may give a little.

import (
	"math"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/lp"
	"github.com/cramcert/cramcert/internal/algebra/expr"
)

const (
	maxDivisor  = 1 << 30
	fineDivisor = 720720 // for weights that are rounded
	negligible  = 1e-10
)

// rounder holds a solution, and which of its rows are repeated.
type rounder struct {
	*lp.Program
	weights  []float64
	repeated []bool
	safe     float64 // the sign of a change that breaks no constraint
}

// wholeWeights returns the weights over a divisor, which is 0 if that fails.
func wholeWeights(program *lp.Program, weights []float64, repeated []bool) (whole []int, divisor int) {
	r := rounder{program, weights, repeated, 1}
	if program.Covering {
		r.safe = -1
	}
	if whole, divisor = r.asFractions(); divisor > 0 && r.holds(whole, divisor) {
		return whole, divisor
	}
	if whole, divisor = r.alongFace(); divisor > 0 && r.mend(whole, divisor) {
		return whole, divisor
	}
	whole = make([]int, len(weights))
	for i, weight := range weights {
		if weight > negligible {
			whole[i] = int(r.safe * math.Ceil(r.safe*weight*(1+r.safe*1e-6)*fineDivisor))
		}
	}
	if !r.holds(whole, fineDivisor) {
		return nil, 0
	}
	return whole, fineDivisor
}

// spare returns how far each constraint is on its safe side.
func (r rounder) spare(whole []int, divisor int) []float64 {
	spare := slices.Repeat([]float64{-r.safe * float64(divisor)}, len(r.Costs))
	for i, row := range r.Rows {
		row.AddTo(spare, r.safe*float64(whole[i])) // whole numbers, far below 2^53
	}
	return spare
}

func (r rounder) holds(whole []int, divisor int) bool {
	return !slices.ContainsFunc(r.spare(whole, divisor), func(spare float64) bool { return spare < 0 }) &&
		!slices.ContainsFunc(whole, func(weight int) bool { return weight < 0 })
}

// asFractions reads each weight as the fraction that it is at a vertex.
func (r rounder) asFractions() (whole []int, divisor int) {
	divisor = 1
	for _, weight := range r.weights {
		if divisor = expr.LCM(divisor, denominator(weight)); divisor > maxDivisor {
			return nil, 0
		}
	}
	for _, weight := range r.weights {
		whole = append(whole, int(math.Round(weight*float64(divisor))))
	}
	return whole, divisor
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
	return !r.repeated[i] && (!r.Covering || r.weights[i] > negligible)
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
		} else if r.repeated[i] && r.weights[i] > negligible {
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
	divisor = grain
	for k := range values {
		if own := values[k].Denom(); own.BitLen() > 30 || expr.LCM(divisor, int(own.Int64())) > maxDivisor {
			return nil, 0
		}
		divisor = expr.LCM(divisor, int(values[k].Denom().Int64()))
	}
	for _, weight := range r.weights {
		whole = append(whole, int(math.Round(weight*float64(divisor))))
	}
	for k, i := range unknowns {
		whole[i] = int(values[k].Num().Int64()) * (divisor / int(values[k].Denom().Int64()))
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
			whole[i] += int(r.safe * change)
			row.AddTo(spare, change)
		}
	}
	return r.holds(whole, divisor)
}

// equations are linear, in reduced echelon form. Each is its coefficients and then its right side.
type equations struct {
	rows   [][]big.Rat
	pivots []int
}

// eliminate subtracts the multiple of another equation that clears that one's pivot.
func eliminate(equation, other []big.Rat, pivot int) {
	times := new(big.Rat).Set(&equation[pivot])
	for k := 0; k < len(equation) && times.Sign() != 0; k++ {
		equation[k].Sub(&equation[k], new(big.Rat).Mul(times, &other[k]))
	}
}

// add takes in an equation, unless it follows from the others.
func (e *equations) add(equation []big.Rat) {
	for i, row := range e.rows {
		eliminate(equation, row, e.pivots[i])
	}
	for pivot := range len(equation) - 1 {
		if equation[pivot].Sign() == 0 {
			continue
		}
		scale := new(big.Rat).Inv(&equation[pivot])
		for k := range equation {
			equation[k].Mul(&equation[k], scale)
		}
		for _, row := range e.rows {
			eliminate(row, equation, pivot)
		}
		e.rows, e.pivots = append(e.rows, equation), append(e.pivots, pivot)
		return
	}
}

// solve sets the unknowns that the equations determine from the others.
func (e *equations) solve(values []big.Rat) {
	for i, row := range e.rows {
		value := &values[e.pivots[i]]
		value.Set(&row[len(values)])
		for k := range values {
			if k != e.pivots[i] {
				value.Sub(value, new(big.Rat).Mul(&row[k], &values[k]))
			}
		}
	}
}
