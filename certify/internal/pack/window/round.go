package window

import (
	"cmp"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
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
	var weights []int
	proof := &schema.Windows{}
	for _, divisor := range divisors {
		weights, proof.Divisor = f.round(orbits, divisor), divisor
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

// round rounds each weight to the safe side, and then back where the
// coefficients allow it, starting with those that were rounded furthest.
func (f *Finder) round(orbits []*orbit, divisor int) []int {
	sign := float64(f.graph.Score(1))
	spare := make([]float64, len(f.placementOrbits)) // whole numbers, far below 2^53
	for column, placements := range f.placementOrbits {
		spare[column] = -sign * float64(divisor*len(placements))
	}
	weights, excess, order := make([]int, len(orbits)), make([]float64, len(orbits)), make([]int, len(orbits))
	for i, o := range orbits {
		exact := o.dual / float64(o.images) * float64(divisor) * (1 + sign*1e-9)
		safe := sign * math.Ceil(sign*exact)
		weights[i], excess[i], order[i] = int(safe), sign*(safe-exact), i
		o.AddTo(spare, sign*safe*float64(o.images))
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(excess[j], excess[i]) })
	for _, i := range order {
		o, fits := orbits[i], true
		for k, column := range o.Columns {
			fits = fits && spare[column] >= o.Values[k]*float64(o.images)
		}
		if fits {
			weights[i] -= int(sign)
			o.AddTo(spare, -float64(o.images))
		}
	}
	return weights
}
