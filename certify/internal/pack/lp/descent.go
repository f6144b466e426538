package lp

// This file goes down a smooth convex function, by the limited-memory BFGS method.

import (
	"context"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
)

// A Slope is a function at one point.
type Slope struct {
	Value    float64
	Gradient []float64 // for each of the unknowns that a coordinate stands for
	Ease     []float64 // about the inverse of the curvature along each coordinate
}

// Descend moves a point down a function, which it works out so many times. Each coordinate stands for so many equal unknowns.
// A point at which the function overflows is not gone to.
func Descend(ctx context.Context, x, counts []float64, tries int, at func(x []float64) Slope) {
	const memory = 12
	dot := func(a, b []float64) (sum float64) {
		for i, count := range counts {
			sum += count * a[i] * b[i]
		}
		return sum
	}
	here := at(x)
	eased := func(v []float64) []float64 {
		return seq.Map(seq.Count(0, len(v)), func(i int) float64 { return v[i] * here.Ease[i] })
	}
	type secant struct{ step, change []float64 }
	var last []secant
	for size := 0.1; tries > 0 && ctx.Err() == nil; {
		direction, parts := slices.Clone(here.Gradient), make([]float64, len(last))
		for k, s := range slices.Backward(last) {
			parts[k] = dot(s.step, direction) / dot(s.step, s.change)
			addTimes(direction, -parts[k], s.change)
		}
		direction = seq.Map(eased(direction), func(d float64) float64 { return size * d })
		for k, s := range last {
			addTimes(direction, parts[k]-dot(s.change, direction)/dot(s.step, s.change), s.step)
		}
		for length := 1.0; tries > 0; length, tries = length/3, tries-1 {
			step := seq.Map(direction, func(d float64) float64 { return -length * d })
			next := slices.Clone(x)
			addTimes(next, 1, step)
			if there := at(next); there.Value < here.Value && !math.IsNaN(0*there.Value+0*dot(there.Gradient, there.Gradient)) {
				change := slices.Clone(there.Gradient)
				addTimes(change, -1, here.Gradient)
				copy(x, next)
				if here, tries = there, tries-1; dot(step, change) > 0 {
					last, size = append(last[max(0, len(last)+1-memory):], secant{step, change}), dot(step, change)/dot(change, eased(change))
				}
				break
			}
		}
	}
}
