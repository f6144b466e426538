package arith

import (
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/seq"
)

// Splitting on single unknowns need not end when the facts leave them
// unbounded: 2a = 2b + 1 has rational solutions wherever one looks. So the
// search splits only along directions in which the facts are bounded, which
// must end. Once a solution is whole in all of those, the solutions widen
// without limit in the others, and hold an integer point.

// integerPoint takes a rational solution of the facts. It returns an integer
// solution, or else atoms to split on, of which each cuts off the rational one
// and so does its negation.
func (s *search) integerPoint(point vector) (whole vector, splits []vector) {
	if point[0] == 1 {
		return point, nil
	}
	bounded, ray := s.recession()
	axes, steps, rank := s.basis(bounded)
	for _, axis := range slices.Concat(axes[:rank], bounded) {
		if split, ok := s.cut(axis, point); ok {
			splits = append(splits, split)
		}
	}
	if len(splits) > 0 {
		return nil, splits
	}
	for distance := 0; !s.Overflowed; distance = s.MulAdd(2, distance, 1, 1) {
		far := s.combine(1, point, s.Mul(distance, point[0]), ray)
		whole = unit(len(point), 0)
		for i, axis := range axes {
			whole = s.combine(1, whole, expr.FloorDiv(s.dot(axis, far), far[0]), steps[i])
		}
		if !slices.ContainsFunc(s.facts, func(f atom) bool { return s.dot(f.vector, whole) < 0 }) {
			break
		}
	}
	return whole, nil
}

// cut returns the atom that puts a direction above its value at the point, if
// that value is not whole.
func (s *search) cut(direction, point vector) (vector, bool) {
	split := reduced(0, slices.Clone(direction), none).form
	value := s.dot(split, point)
	split[0] = -expr.FloorDiv(value, point[0]) - 1
	return split, value%point[0] != 0
}

// recession returns the directions of the facts that are bounded above too,
// and a ray along which those stay the same and all other facts grow.
func (s *search) recession() (bounded []vector, ray vector) {
	cone := newTableau(s.exact, len(s.unknowns))
	directions := seq.Map(s.facts, func(f atom) vector { return append(vector{0}, f.vector[1:]...) })
	for i, d := range directions {
		if next, _ := cone.with(i, d); next != nil {
			cone = next
		}
	}
	for i, d := range directions {
		if next, _ := cone.with(len(directions)+i, append(vector{-1}, d[1:]...)); next != nil {
			cone = next
		} else {
			bounded = append(bounded, d)
		}
	}
	ray = cone.point()
	ray[0] = 0
	return bounded, ray
}

// basis returns integer coordinates, by the column steps of Hermite's normal
// form, of which the first rank span the given directions. A point has the
// coordinates axes[i]·point, and is the sum of coordinate i times steps[i].
func (s *search) basis(directions []vector) (axes, steps []vector, rank int) {
	for i := range s.unknowns {
		axes = append(axes, unit(len(s.unknowns)+1, i+1))
	}
	steps = slices.Clone(axes)
	for _, d := range directions {
		for j := rank + 1; j < len(steps); j++ {
			for s.dot(d, steps[j]) != 0 && !s.Overflowed {
				q := s.dot(d, steps[rank]) / s.dot(d, steps[j])
				steps[rank], steps[j] = steps[j], s.combine(1, steps[rank], -q, steps[j])
				axes[rank], axes[j] = s.combine(1, axes[j], q, axes[rank]), axes[rank]
			}
		}
		if rank < len(steps) && s.dot(d, steps[rank]) != 0 {
			rank++
		}
	}
	return axes, steps, rank
}
