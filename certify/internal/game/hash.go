package game

import (
	"slices"

	"github.com/cramcert/cramcert/internal/grid"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

// tokens returns random numbers, to stand for placements or cells.
func tokens(count int) []kernel.Token {
	all := make([]kernel.Token, count)
	for i := range all {
		all[i] = kernel.Token{Hash: mix(uint64(2 * i)), More: mix(mix(uint64(2*i + 1)))}
	}
	return all
}

// planeHasher gives alike regions the same 128 bits, and others different ones.
// It sums c * a^x * b^y over the placements in each image of a region,
// where (x, y) is twice a placement's centre and c stands for its orientation.
// Dividing by the powers at the image's corner undoes any translation, and adding
// up the scrambled images undoes any symmetry.
type planeHasher struct {
	orientations [][]grid.Cell
	factors      []kernel.Lanes // c, by orientation; 0 for a symmetry that changes the game
	upX, upY     []kernel.Lanes // by coordinate: its power in each image
	downX, downY []kernel.Lanes // their inverses
	summaries    []kernel.Summary
}

func newPlaneHasher(l *grid.Layout) *planeHasher {
	h := &planeHasher{orientations: l.Orientations, factors: make([]kernel.Lanes, len(l.Orientations))}
	for _, s := range grid.Keeping(l.Orientations) {
		for i, o := range l.Orientations {
			h.factors[i][s] = mix(uint64(grid.OrientationOf(l.Orientations, s.Image(o)))) | 1
		}
	}
	const a, b = 0xd1342543de82ef95, 0xaf251af3b0f025b3
	count := 2*max(l.Game.Board.Width, l.Game.Board.Height) + 1
	h.upX, h.downX = powers(count, grid.FlipX, a, b), powers(count, grid.FlipX, inverse(a), inverse(b))
	h.upY, h.downY = powers(count, grid.FlipY, b, a), powers(count, grid.FlipY, inverse(b), inverse(a))
	for _, p := range l.Placements {
		o := grid.OrientationOf(l.Orientations, p)
		h.summaries = append(h.summaries, h.summary(p[0].X-l.Orientations[o][0].X, p[0].Y, o))
	}
	return h
}

// inverse returns the inverse of an odd number modulo 2^64, by Newton's method.
func inverse(a uint64) uint64 {
	x := a
	for range 5 {
		x *= 2 - a*x
	}
	return x
}

// powers lists the powers of the base that each symmetry gives one axis.
func powers(count int, flip grid.Symmetry, plain, transposed uint64) []kernel.Lanes {
	all := make([]kernel.Lanes, count)
	for s := range grid.Symmetry(8) {
		base, power := plain, uint64(1)
		if s&grid.Transpose != 0 {
			base = transposed
		}
		if s&flip != 0 {
			base = inverse(base)
		}
		for i := range all {
			all[i][s], power = power, power*base
		}
	}
	return all
}

func (h *planeHasher) summary(left, top, orientation int) kernel.Summary {
	width, height := grid.Extent(h.orientations[orientation])
	x, y := 2*left+width, 2*top+height
	s := kernel.Summary{Extent: kernel.Extent{uint32(x), uint32(y), kernel.Far - uint32(x), kernel.Far - uint32(y)}}
	for i := range s.Sums {
		s.Sums[i] = h.factors[orientation][i] * h.upX[x][i] * h.upY[y][i]
	}
	return s
}

// total returns the summary of some placements of the board. It lasts until the next call.
func (h *planeHasher) total(ids []int32, s *scratch) *kernel.Summary {
	s.total = kernel.Summary{}
	for _, id := range ids {
		s.total.Add(&h.summaries[id])
	}
	return &s.total
}

// hashDrawing takes a region from elsewhere, and counts its placements: none if the search cannot meet it.
func (h *planeHasher) hashDrawing(d *drawing) (_ kernel.Token, placements int) {
	if 2*max(d.Width, d.Height) >= len(h.upX) {
		return kernel.Token{}, 0
	}
	total := kernel.Summary{}
	for o, cells := range h.orientations {
		for y := range d.Height {
			for x := range d.Width {
				if d.hasAll(cells, grid.Cell{X: x, Y: y}) {
					s := h.summary(x, y, o)
					total.Add(&s)
					placements++
				}
			}
		}
	}
	if placements == 0 {
		return kernel.Token{}, 0
	}
	return total.Hash(h.downX, h.downY), placements
}

// hasAll reports whether the drawing has some cells, moved by a step.
func (d *drawing) hasAll(cells []grid.Cell, step grid.Cell) bool {
	return !slices.ContainsFunc(cells, func(c grid.Cell) bool { return !d.Has(c.Plus(step)) })
}
