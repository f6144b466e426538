package lean

// This file finds the regions of a position, and which placements of alike regions
// correspond. It works on placements and never on cells, since a proof has millions
// of regions and a piece may have many cells.

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// board is a layout with its conflicts. A position is a list of its placements.
type board struct {
	*grid.Layout
	conflicts [][]uint64
}

func newBoard(l *grid.Layout) *board {
	b := &board{l, make([][]uint64, len(l.Placements))}
	for i := range b.conflicts {
		b.conflicts[i] = make([]uint64, len(l.Placements)/64+1)
		for _, j := range l.Conflicts(i) {
			b.conflicts[i][j/64] |= 1 << (j % 64)
		}
	}
	return b
}

func (b *board) conflict(i, j int) bool { return b.conflicts[i][j/64]>>(j%64)&1 != 0 }

// after returns the position after a move, or the same one if the move is negative.
func (b *board) after(position []int, move int) []int {
	if move < 0 {
		return position
	}
	return slices.DeleteFunc(slices.Clone(position), func(j int) bool { return b.conflict(move, j) })
}

// regions splits a position. The placements of a region are in no set order.
func (b *board) regions(position []int) (regions [][]int) {
	left := make([]uint64, len(b.conflicts)/64+1)
	for _, i := range position {
		left[i/64] |= 1 << (i % 64)
	}
	found := make([]int, 0, len(position))
	for _, first := range position {
		if left[first/64]>>(first%64)&1 == 0 {
			continue
		}
		start := len(found)
		left[first/64] &^= 1 << (first % 64)
		found = append(found, first)
		for next := start; next < len(found); next++ {
			for w, word := range b.conflicts[found[next]] {
				word &= left[w]
				for left[w] &^= word; word != 0; word &= word - 1 {
					found = append(found, 64*w+bits.TrailingZeros64(word))
				}
			}
		}
		regions = append(regions, found[start:len(found):len(found)])
	}
	return regions
}

// A spot is a placement. On the plane it is an orientation at a corner. On a glued
// board it is only a number among the placements of the full frame.
type spot struct {
	number int
	corner grid.Cell
}

// A view is a map that takes a region to its usual image.
type view struct {
	index         int       // among the maps that make regions alike
	corner        grid.Cell // of the region's frame, on the plane
	width, height int
}

// usual is a region as its usual image shows it. Alike regions have the same key,
// and their placements correspond in order.
type usual struct {
	key        string
	placements []int
	view       view
}

// likeness finds the usual images of the regions of one game.
type likeness struct {
	maps         []grid.FrameMap
	images       [][]int32 // by map, of each spot's number
	orientations [][]grid.Cell
	extents      []grid.Cell  // of each orientation
	frame        *grid.Layout // nil on the plane
	codes        []int
}

func newLikeness(g schema.Game) *likeness {
	k := &likeness{maps: grid.Alike(g), orientations: grid.Allowed(g)}
	if grid.Glued(g) {
		g.Board.Rows = nil
		k.frame = grid.NewLayout(g)
		for _, m := range k.maps {
			k.images = append(k.images, k.frame.Permutation(m))
		}
		return k
	}
	k.images = make([][]int32, len(k.maps))
	for _, o := range k.orientations {
		width, height := grid.Extent(o)
		k.extents = append(k.extents, grid.Cell{X: width, Y: height})
		for i, m := range k.maps {
			k.images[i] = append(k.images[i], int32(grid.OrientationOf(k.orientations, m.Symmetry.Image(o))))
		}
	}
	return k
}

func (k *likeness) spots(l *grid.Layout) []spot {
	spots := make([]spot, len(l.Placements))
	for i, cells := range l.Placements {
		if k.frame != nil {
			spots[i].number, _ = k.frame.Find(cells)
			continue
		}
		spots[i].corner, _, _ = grid.Box(cells)
		if len(k.orientations) > 1 {
			spots[i].number = grid.OrientationOf(k.orientations, cells)
		}
	}
	return spots
}

// code is a number for the image of a spot, below 2^43 on any board that Lean can list.
func (k *likeness) code(s spot, v view) int {
	number := int(k.images[v.index][s.number])
	if k.frame != nil {
		return number
	}
	e := k.extents[s.number]
	c := k.maps[v.index].Symmetry.InFrame(s.corner.Minus(v.corner), v.width-e.X+1, v.height-e.Y+1)
	return (c.Y<<20|c.X)*len(k.orientations) + number
}

// usual takes the image with the least hash, which is quicker to find than the least image.
func (k *likeness) usual(spots []spot, region []int) usual {
	var v view
	if k.frame == nil && len(region) > 0 {
		v.corner = spots[region[0]].corner
		var far grid.Cell
		for _, i := range region {
			c, e := spots[i].corner, k.extents[spots[i].number]
			v.corner = grid.Cell{X: min(v.corner.X, c.X), Y: min(v.corner.Y, c.Y)}
			far = grid.Cell{X: max(far.X, c.X+e.X), Y: max(far.Y, c.Y+e.Y)}
		}
		v.width, v.height = far.X-v.corner.X, far.Y-v.corner.Y
	}
	u, least := usual{view: v, placements: make([]int, len(region))}, uint64(math.MaxUint64)
	for v.index = range k.maps {
		var hash uint64
		for _, i := range region {
			n := uint64(k.code(spots[i], v)+1) * 0x9e3779b97f4a7c15
			high, low := bits.Mul64(n, n^0xd1342543de82ef95)
			hash += high ^ low
		}
		if hash < least {
			u.view, least = v, hash
		}
	}
	// Each code is sorted with its placement, of which there are at most 2^20, in its low bits.
	k.codes = k.codes[:0]
	for _, i := range region {
		k.codes = append(k.codes, k.code(spots[i], u.view)<<20|i)
	}
	slices.Sort(k.codes)
	key, last := make([]byte, 0, 2*len(region)), 0
	for n, both := range k.codes {
		u.placements[n] = both & (1<<20 - 1)
		key, last = binary.AppendUvarint(key, uint64(both>>20-last)), both>>20
	}
	u.key = string(key)
	return u
}

// whole is usual for a position whose regions are each mapped on their own.
func (k *likeness) whole(b *board, spots []spot, position []int) usual {
	var parts []usual
	for _, region := range b.regions(position) {
		parts = append(parts, k.usual(spots, region))
	}
	slices.SortFunc(parts, func(a, b usual) int { return cmp.Compare(a.key, b.key) })
	var u usual
	for _, p := range parts {
		u.key += strconv.Itoa(len(p.key)) + ":" + p.key
		u.placements = append(u.placements, p.placements...)
	}
	return u
}

// A motion names the map between two alike regions: equal motions are the same map.
// On the plane it is where three cells go.
type motion [3]grid.Cell

func (k *likeness) motion(from, to view) motion {
	if k.frame != nil {
		return motion{{X: from.index, Y: to.index}}
	}
	forth, back := k.maps[from.index].Symmetry, k.maps[to.index].Symmetry
	m := motion{{}, {X: 1}, {Y: 1}}
	for i, c := range m {
		c = forth.InFrame(c.Minus(from.corner), from.width, from.height)
		c = (back & grid.Transpose).InFrame(c, 0, 0)
		m[i] = (back &^ grid.Transpose).InFrame(c, to.width, to.height).Plus(to.corner)
	}
	return m
}
