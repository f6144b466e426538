package window

import (
	"math"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/lp"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// divisors are tried in turn, since a small one makes a proof easy to read.
var divisors = [...]int{1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 30, 48, 60, 120, 240, 720, 2520, 10080, 55440, 720720}

// Round returns whole weights for the best bound so far, with the first divisor
// that gives a score of at most goal, or else with the last. It returns nil if
// there is no bound.
func (f *Finder) Round(goal float64) *schema.Windows {
	if math.IsInf(f.bound, 0) {
		return nil
	}
	orbits := slices.DeleteFunc(slices.Clone(f.pool), func(o *orbit) bool { return o.dual == 0 })
	program, exact := f.program(), make([]float64, len(orbits))
	for i, o := range orbits { // a weight is that of each image
		row := &lp.Row{Columns: o.Columns, Values: seq.Map(o.Values, func(v float64) float64 { return v * float64(o.images) })}
		program.Rows, exact[i] = append(program.Rows, row), o.dual/float64(o.images)
	}
	var weights []int
	proof := &schema.Windows{}
	for _, divisor := range divisors {
		weights, proof.Divisor = program.Round(exact, divisor, 1e-9), divisor
		total := 0
		for i, o := range orbits {
			total += f.graph.Score(weights[i] * o.images * int(o.Limit))
		}
		if float64(total) <= goal*float64(divisor) {
			break
		}
	}
	for i, o := range orbits {
		if weights[i] == 0 {
			continue
		}
		for _, image := range f.images(o.cells) {
			slices.SortFunc(image, grid.Compare)
			proof.Windows = append(proof.Windows, schema.Window{
				Cells: grid.Area(image), Inside: o.inside, Covered: o.covered, Number: int(o.Limit), Weight: weights[i],
			})
		}
	}
	return proof
}
