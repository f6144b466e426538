package lp

import (
	"math"
	"math/rand/v2"
	"testing"
)

// Dense programs have vertices whose divisors are too large to write, so their weights must move.
func TestRoundedVerticesHoldAndStayNearTheOptimum(t *testing.T) {
	random, moved := rand.New(rand.NewPCG(1, 1)), 0
	for trial := range 60 {
		const columns = 14
		p := &Program{Covering: trial%2 == 0, Costs: make([]float64, columns)}
		var repeated []bool
		for i := range 3 * columns {
			row, first := &Row{Limit: float64(20 + random.IntN(60))}, 0
			if i%3 > 0 { // only the repeated rows reach the first columns, as in the middle of a board
				first = 3
			}
			for j := first; j < columns; j++ {
				if p.Costs[j] = 1; j == i/3 || random.IntN(2) == 0 {
					row.Columns, row.Values = append(row.Columns, int32(j)), append(row.Values, float64(1+random.IntN(30)))
				}
			}
			p.Rows, repeated = append(p.Rows, row), append(repeated, i%3 == 0)
		}
		weights := p.Vertex(t.Context(), 1000)
		whole, divisor, ok := p.RoundVertex(weights, repeated)
		if !ok {
			t.Fatalf("trial %d is not rounded", trial)
		}
		sums, exact, rounded := make([]int, columns), 0.0, 0.0
		for i, row := range p.Rows {
			for k, j := range row.Columns {
				sums[j] += whole[i] * int(row.Values[k])
			}
			exact, rounded = exact+weights[i]*row.Limit, rounded+float64(whole[i])*row.Limit/float64(divisor)
		}
		for j, sum := range sums {
			if p.Covering && sum > divisor || !p.Covering && sum < divisor {
				t.Errorf("trial %d: column %d has %d/%d", trial, j, sum, divisor)
			}
		}
		if math.Abs(rounded-exact) > exact/20 {
			t.Errorf("trial %d: rounding takes the bound from %v to %v", trial, exact, rounded)
		}
		if divisor%55440 == 0 && divisor != fineDivisor {
			moved++
		}
	}
	if moved < 20 {
		t.Errorf("only %d vertices were moved along their faces", moved)
	}
}
