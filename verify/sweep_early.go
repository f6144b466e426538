package verify

// This file holds the early weights of a sweep. A symmetry of the board sends a
// counterexample to another. So if each placement has a worth, and in each orbit
// the worths average at most D (for p, at least D), then the worths of some
// counterexample add up to at most DT (for p, at least DT). The early weights
// bound that sum as the weights bound D times the size.

import (
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// earlyWorths returns the worth of each placement: its early coefficient, scaled
// so that its orbit averages D, and rounded to the safe side.
func (w *worker) earlyWorths(windows []window, divisor int, c counterexample) []big.Int {
	worths := make([]big.Int, len(c.placements))
	for _, v := range windows {
		for i, m := range v.members {
			worths[m].Add(&worths[m], product(v.Early, v.counts[i]))
		}
	}
	for _, orbit := range w.orbits(c.position) {
		sum, share := new(big.Int), product(divisor, len(orbit))
		for _, m := range orbit {
			sum.Add(sum, &worths[m])
		}
		if side := sum.Cmp(share); c.clumsy && side > 0 || !c.clumsy && side < 0 {
			fail(schema.ClassCoefficient, "the %d images of the placement %s have early coefficients that add up to %v, on the wrong side of %v",
				len(orbit), c.name(orbit[0]+1), sum, share)
		}
		for _, m := range orbit {
			if worth, rest := &worths[m], new(big.Int); sum.Sign() > 0 {
				worth.QuoRem(worth.Mul(worth, share), sum, rest)
				if !c.clumsy && rest.Sign() > 0 {
					worth.Add(worth, big.NewInt(1))
				}
			}
		}
	}
	return worths
}

// orbits returns the orbits of the placements, as indexes, under those maps of
// the frame that send every placement to a placement.
func (w *worker) orbits(p *position) (orbits [][]int) {
	var permutations [][]int
	try := func(s symmetry, shift point) {
		if images := w.permutation(p, s, shift); images != nil {
			permutations = append(permutations, images)
		}
	}
	for s := range symmetry(8) {
		if s&exchange == 0 || p.width == p.height {
			try(s, point{})
		}
	}
	if !p.isPlane() {
		try(0, point{1, 0})
	}
	if p.isTorus() {
		try(0, point{0, 1})
	}
	seen := newBitset(len(p.placements))
	for first := range p.placements {
		if seen.has(first) {
			continue
		}
		seen.add(first)
		orbit := []int{first}
		for i := 0; i < len(orbit); i++ { // the list grows
			for _, images := range permutations {
				if m := images[orbit[i]]; !seen.has(m) {
					seen.add(m)
					orbit = append(orbit, m)
				}
			}
		}
		orbits = append(orbits, orbit)
	}
	return orbits
}

// permutation returns the index of each placement's image, or nil if one is no
// placement. The map is one to one on cells, so it keeps conflicts.
func (w *worker) permutation(p *position, s symmetry, shift point) []int {
	images := make([]int, len(p.placements))
	var cells []int32
	for i, m := range p.placements {
		w.spend(len(m.cells))
		cells = cells[:0]
		for _, cell := range m.cells {
			q := s.apply(p.point(int(cell)), p.width, p.height)
			cells = append(cells, int32(p.index(p.wrap(point{q.x + shift.x, q.y + shift.y}))))
		}
		slices.Sort(cells)
		move, found := p.find(cells)
		if !found {
			return nil
		}
		images[i] = move - 1
	}
	return images
}
