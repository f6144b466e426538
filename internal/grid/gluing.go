package grid

import (
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// Gluing is what a topology does to the edges of a frame.
type Gluing struct {
	Sides   bool // the left edge is glued to the right one
	Flipped bool // that seam turns the frame upside down
	Ends    bool // the top edge is glued to the bottom one
}

// GluingOf is the table of topologies. All that provers and views know of one
// follows from its row.
func GluingOf(t schema.Topology) Gluing {
	switch t {
	case schema.Plane:
	case schema.Cylinder:
		return Gluing{Sides: true}
	case schema.Mobius:
		return Gluing{Sides: true, Flipped: true}
	case schema.Torus:
		return Gluing{Sides: true, Ends: true}
	case schema.Klein:
		return Gluing{Sides: true, Flipped: true, Ends: true}
	}
	return Gluing{}
}

// Glued reports whether a game's board has a seam.
func Glued(g schema.Game) bool { return GluingOf(g.Topology) != Gluing{} }

// FrameMatters reports whether a position depends on the frame that it lies in.
// If not, it is the same game wherever it is moved.
func FrameMatters(g schema.Game) bool { return Glued(g) || g.Gravity }

// Wrap glues a point into a width by height frame. Along an axis that is not
// glued, the result may lie outside it.
func Wrap(t schema.Topology, c Cell, width, height int) Cell {
	glue := GluingOf(t)
	if glue.Sides {
		x := mod(c.X, width)
		if crossings := (c.X - x) / width; glue.Flipped && crossings%2 != 0 {
			c.Y = height - 1 - c.Y
		}
		c.X = x
	}
	if glue.Ends {
		c.Y = mod(c.Y, height)
	}
	return c
}

// Unwrap returns a placement as it lies in the plane before it is wrapped: as one of some orientations, moved.
func Unwrap(g schema.Game, orientations [][]Cell, cells []Cell) []Cell {
	if OrientationOf(orientations, cells) >= 0 {
		return cells
	}
	wrapped := FrameMap{}.Image(g, cells)
	for _, o := range orientations {
		for _, start := range wrapped {
			flat := FrameMap{Shift: start.Minus(o[0])}.Image(schema.Game{}, o)
			if slices.Equal(FrameMap{}.Image(g, flat), wrapped) {
				return flat
			}
		}
	}
	return cells
}

func mod(a, n int) int { return (a%n + n) % n }

// Corners counts the columns and rows of a game's frame where the top left
// corner of a width by height rectangle can lie.
func Corners(g schema.Game, width, height int) (across, down int) {
	glue := GluingOf(g.Topology)
	across, down = max(0, g.Board.Width-width+1), max(0, g.Board.Height-height+1)
	if glue.Sides {
		across = g.Board.Width
	}
	if glue.Ends {
		down = g.Board.Height
	}
	return across, down
}
