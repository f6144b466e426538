package grid

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Symmetry is one of the eight symmetries of the grid: flips first, then the
// exchange of the axes.
type Symmetry uint8

// The parts of a symmetry.
const (
	FlipX Symmetry = 1 << iota
	FlipY
	Transpose
)

// InFrame applies the symmetry to a cell of a width by height frame.
func (s Symmetry) InFrame(c Cell, width, height int) Cell {
	if s&FlipX != 0 {
		c.X = width - 1 - c.X
	}
	if s&FlipY != 0 {
		c.Y = height - 1 - c.Y
	}
	if s&Transpose != 0 {
		c.X, c.Y = c.Y, c.X
	}
	return c
}

// Image returns the normalised image of a set of cells.
func (s Symmetry) Image(cells []Cell) []Cell {
	return Normalize(seq.Map(cells, func(c Cell) Cell { return s.InFrame(c, 1, 1) }))
}

// isRotation counts the parts: each is a reflection, and two make a rotation.
func (s Symmetry) isRotation() bool { return bits.OnesCount8(uint8(s))%2 == 0 }

// Orientations lists the distinct allowed orientations of a piece, normalised,
// starting with the piece as drawn.
func Orientations(piece schema.Shape, o schema.Orientation) [][]Cell {
	cells := Cells(piece)
	var all [][]Cell
	for s := range Symmetry(8) {
		if o == schema.Fixed && s != 0 || o == schema.OneSided && !s.isRotation() {
			continue
		}
		if image := s.Image(cells); OrientationOf(all, image) < 0 {
			all = append(all, image)
		}
	}
	return all
}

// Allowed lists the distinct allowed orientations of a game: those of its piece, or of
// each piece of its set in turn.
func Allowed(g schema.Game) (all [][]Cell) {
	for _, piece := range g.AllPieces() {
		for _, cells := range Orientations(piece, g.Orientation) {
			if !slices.ContainsFunc(all, func(o []Cell) bool { return slices.Equal(o, cells) }) {
				all = append(all, cells)
			}
		}
	}
	return all
}

// Sizes returns the cells of the smallest and of the largest of some orientations.
func Sizes(orientations [][]Cell) (least, most int) {
	least = len(orientations[0])
	for _, cells := range orientations {
		least, most = min(least, len(cells)), max(most, len(cells))
	}
	return least, most
}

// Reach returns the greatest width and the greatest height of some orientations, each less 1.
func Reach(orientations [][]Cell) (reach Cell) {
	for _, o := range orientations {
		_, width, height := Box(o)
		reach = Cell{max(reach.X, width-1), max(reach.Y, height-1)}
	}
	return reach
}

// Keeping lists the symmetries that send the orientations onto themselves,
// starting with the identity.
func Keeping(orientations [][]Cell) []Symmetry {
	return slices.DeleteFunc([]Symmetry{0, 1, 2, 3, 4, 5, 6, 7}, func(s Symmetry) bool {
		return slices.ContainsFunc(orientations, func(o []Cell) bool { return OrientationOf(orientations, s.Image(o)) < 0 })
	})
}

// OrientationOf returns the index of the orientation that some cells are a
// translate of, or -1, as for a placement that a seam cuts.
func OrientationOf(orientations [][]Cell, cells []Cell) int {
	normal := Normalize(cells)
	return slices.IndexFunc(orientations, func(o []Cell) bool { return slices.Equal(o, normal) })
}

// FrameMap is a symmetry of a frame, followed by a shift round its glued edges.
type FrameMap struct {
	Symmetry Symmetry
	Shift    Cell
}

// Apply maps a cell of the frame of the game's board.
func (m FrameMap) Apply(g schema.Game, c Cell) Cell {
	return m.InFrame(g.Topology, c, g.Board.Width, g.Board.Height)
}

// Image maps some cells of that frame, and puts them in reading order.
func (m FrameMap) Image(g schema.Game, cells []Cell) []Cell {
	image := seq.Map(cells, func(c Cell) Cell { return m.Apply(g, c) })
	slices.SortFunc(image, Compare)
	return image
}

// InFrame maps a cell of a width by height frame.
func (m FrameMap) InFrame(t schema.Topology, c Cell, width, height int) Cell {
	return Wrap(t, m.Symmetry.InFrame(c, width, height).Plus(m.Shift), width, height)
}

// Alike lists the maps that make two positions of a game alike, starting with the
// identity. Unless the frame matters, any translation may follow.
func Alike(g schema.Game) []FrameMap {
	if Glued(g) {
		return FrameMaps(g)
	}
	kept := seq.Filter(Keeping(Allowed(g)), func(s Symmetry) bool { return keepsPlay(g, s) })
	return seq.Map(kept, func(s Symmetry) FrameMap { return FrameMap{Symmetry: s} })
}

// keepsPlay reports whether a symmetry keeps the rules of play: under gravity, down must stay down.
func keepsPlay(g schema.Game, s Symmetry) bool { return !g.Gravity || s&^FlipX == 0 }

// FrameMaps lists maps that send the placements of the board's full frame onto
// themselves, starting with the identity.
func FrameMaps(g schema.Game) []FrameMap {
	w, h := g.Board.Width, g.Board.Height
	glue, shifts := GluingOf(g.Topology), Cell{1, 1}
	if glue.Sides {
		shifts.X = w
	}
	if glue.Ends && !glue.Flipped { // past a seam that flips, a shift down would be one up
		shifts.Y = h
	}
	transposes := w == h && glue.Sides == glue.Ends && !glue.Flipped
	var maps []FrameMap
	for _, s := range Keeping(Allowed(g)) {
		if s&Transpose != 0 && !transposes {
			continue
		}
		for y := range shifts.Y {
			for x := range shifts.X {
				maps = append(maps, FrameMap{s, Cell{x, y}})
			}
		}
	}
	return maps
}
