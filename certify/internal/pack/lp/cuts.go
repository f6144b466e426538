package lp

// This file solves a small program whose rows come one by one, and turns a point of its best face into fractions.

import (
	"context"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
)

// Cuts asks for the point with the greatest last coordinate that keeps each row at or below its limit. Its rows have
// whole numbers, of any sign.
type Cuts struct {
	simplex
	walls int // the first rows, which are the sides of a cube round 0
}

// NewCuts starts with the points whose coordinates are at most a radius in size.
func NewCuts(columns int, radius float64) *Cuts {
	c, random := &Cuts{walls: 2 * columns}, rand.New(rand.NewPCG(1, 2))
	for j := range columns {
		c.Add(Row{[]int32{int32(j)}, []float64{-1}, radius})
		c.Add(Row{[]int32{int32(j)}, []float64{1}, radius})
		c.start(columns, jitter/100*(1+random.Float64()))
	}
	c.y[columns-1] = 1
	return c
}

// Add adds a row.
func (c *Cuts) Add(row Row) { c.add(row) }

// Best returns the best point, or nil if there is none or the context is done.
func (c *Cuts) Best(ctx context.Context) []float64 {
	if !c.optimise(ctx, 2000+200*len(c.x)) {
		return nil
	}
	return slices.Clone(c.x)
}

// Round returns whole numbers over a divisor that are a best point, or nil. It takes the coordinates of a nearby point to
// the nearest multiples of 1/grain, and then solves for as few of them as it must.
func (c *Cuts) Round(near []float64, grain int) (whole []int, divisor int) {
	const largest = 1 << 40 // divisor, so that a long sum is still exact in floating point
	var tight equations
	add := func(row Row) bool { // from the last coordinate to the first, which is the order of solving for them
		equation := make([]big.Rat, len(near)+1)
		for at, j := range row.Columns {
			equation[len(near)-1-int(j)].SetFloat64(row.Values[at])
		}
		equation[len(near)].SetFloat64(row.Limit)
		return tight.add(equation)
	}
	for k, i := range c.basis {
		if c.y[k] > 10*jitter && i >= c.walls {
			add(c.rows[i])
		}
	}
	for {
		values := make([]big.Rat, len(near))
		for j, x := range near {
			values[len(near)-1-j].SetFrac64(int64(math.Round(x*float64(grain))), int64(grain))
		}
		tight.solve(values)
		if whole, divisor = overDivisor(values, 1, largest); whole == nil {
			return nil, 0
		}
		slices.Reverse(whole)
		if broken := c.mostBroken(whole, divisor); broken < 0 {
			return whole, divisor
		} else if !add(c.rows[broken]) {
			return nil, 0
		}
	}
}

// mostBroken returns the row that a point exceeds furthest, or -1.
func (c *Cuts) mostBroken(whole []int, divisor int) int {
	point, broken, most := make([]float64, len(whole)), -1, 0.0
	for j, x := range whole {
		point[j] = float64(x)
	}
	for i := c.walls; i < len(c.rows); i++ {
		if excess := (c.rows[i].Dot(point) - c.rows[i].Limit*float64(divisor)) / c.lengths[i]; excess > most {
			broken, most = i, excess
		}
	}
	return broken
}

// overDivisor returns some fractions over their least common divisor that is a multiple of a grain, or nil if that is above a limit.
func overDivisor(values []big.Rat, grain, most int) (whole []int, divisor int) {
	divisor = grain
	for k := range values {
		more := new(big.Rat).Mul(&values[k], big.NewRat(int64(divisor), 1)).Denom()
		if more.Cmp(big.NewInt(int64(most/divisor))) > 0 {
			return nil, 0
		}
		divisor *= int(more.Int64())
	}
	whole = make([]int, len(values))
	for k := range values {
		whole[k] = int(values[k].Num().Int64()) * (divisor / int(values[k].Denom().Int64()))
	}
	return whole, divisor
}

// Denominator returns that of the best point's last coordinate, or a number above any divisor.
func (c *Cuts) Denominator() int { return denominator(c.x[len(c.x)-1]) }

// Confine moves the cube to a centre, with a new radius for all but the last coordinate.
func (c *Cuts) Confine(centre []float64, radius float64) {
	for j, x := range centre[:len(centre)-1] {
		c.rows[2*j].Limit, c.rows[2*j+1].Limit = radius-x, radius+x
	}
	clear(c.x)
	for j, column := range c.inverse {
		for k, i := range c.basis {
			c.x[j] += column[k] * c.rows[i].Limit
		}
	}
}

// Confined reports whether a larger cube might have a better point.
func (c *Cuts) Confined() bool {
	for k, i := range c.basis {
		if i < c.walls && c.y[k] > 10*jitter {
			return true
		}
	}
	return false
}
