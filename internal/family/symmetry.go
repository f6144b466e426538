package family

import (
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// Symmetry is a proof by the rule symmetry without its obligations, and with a name.
type Symmetry struct {
	Name string
	schema.Symmetry
}

var motions = []struct {
	name         string
	across, down schema.Motion
}{
	{"none", schema.Keep, schema.Keep}, // which holds if no move is left
	{"half-turn", schema.Mirror, schema.Mirror},
	{"mirror-left-right", schema.Mirror, schema.Keep},
	{"mirror-top-bottom", schema.Keep, schema.Mirror},
	{"shift-left-right", schema.Shift, schema.Keep},
	{"shift-up-down", schema.Keep, schema.Shift},
	{"shift-diagonal", schema.Shift, schema.Shift},
	{"shift-left-right-and-mirror", schema.Shift, schema.Mirror},
	{"shift-up-down-and-mirror", schema.Mirror, schema.Shift},
}

// Symmetries lists those that the board and the outcome allow.
func (c *Claim) Symmetries() (all []Symmetry) {
	glue := grid.GluingOf(c.Topology)
	for _, first := range []schema.Lie{"", schema.Upright, schema.Turned} {
		if c.Winner == schema.N && first == "" || c.Winner == schema.P && first != "" {
			continue
		}
		shifts := !glue.Flipped && first == ""
		for _, m := range motions {
			if (m.across != schema.Shift || shifts && glue.Sides) && (m.down != schema.Shift || shifts && glue.Ends) {
				all = append(all, Symmetry{m.name, schema.Symmetry{Across: m.across, Down: m.down, First: first}})
			}
		}
	}
	return all
}

// Mirrors returns the part of the symmetry that turns or flips a piece.
func (s Symmetry) Mirrors() (mirrors grid.Symmetry) {
	if s.Across == schema.Mirror {
		mirrors |= grid.FlipX
	}
	if s.Down == schema.Mirror {
		mirrors |= grid.FlipY
	}
	return mirrors
}

// Opening returns the cells of the first move, before it is moved to the centre.
func (s Symmetry) Opening(piece schema.Shape) []grid.Cell {
	if s.First == schema.Turned {
		return (grid.FlipY | grid.Transpose).Image(grid.Cells(piece))
	}
	return grid.Normalize(grid.Cells(piece))
}
