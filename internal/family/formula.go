package family

import (
	"slices"
	"strconv"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// bounds works out both ends, or raises a mistake. No number of pieces is below 0, so neither is the lower end.
func (r Row) bounds(values expr.Values) (v question.Value) {
	if r.AtLeast != nil {
		v.AtLeast = new(max(0, mistake.Must(r.AtLeast.Eval(values))))
	}
	if r.AtMost != nil {
		v.AtMost = new(mistake.Must(r.AtMost.Eval(values)))
	}
	return v
}

// FormulaRows returns the value of a packing or clumsy family as rows. It has
// none if the value is still to be found.
func FormulaRows(stated schema.Claim) []schema.Row {
	if k := stated.Range.AtMost; k != nil {
		return []schema.Row{{AtLeast: strconv.Itoa(*k), AtMost: strconv.Itoa(*k)}}
	}
	return stated.Family.Rows
}

// WithRows returns the claim with another value.
func (c *Claim) WithRows(rows []schema.Row) (*Claim, error) {
	stated, f := c.Claim, *c.Family
	stated.Range, stated.Family, f.Rows = schema.Range{}, &f, rows
	return ParseClaim(stated)
}

// IsDrawn reports whether the piece is a drawing. Piece is then its frame.
func (c *Claim) IsDrawn() bool { return c.Game.Piece.Rows != nil }

// IsBoxes reports whether the family is about rectangles on the plane.
func (c *Claim) IsBoxes() bool { return !c.IsDrawn() && !grid.Glued(c.Game) }

// FixedPiece returns the piece, if it does not depend on the parameters.
func (c *Claim) FixedPiece() (schema.Shape, bool) {
	if c.IsDrawn() {
		return c.Game.Piece, true
	}
	return schema.Shape{Width: c.Piece.W.Constant, Height: c.Piece.H.Constant}, len(c.Piece.W.Terms)+len(c.Piece.H.Terms) == 0
}

// liesAs reports whether a game's piece has the orientations of the family's
// drawing, or their images with x and y exchanged.
func (c *Claim) liesAs(g schema.Game, transposed bool) bool {
	if g.Piece.Width*g.Piece.Height > 4*c.Game.Piece.Width*c.Game.Piece.Height && g.Piece.Rows == nil {
		return false // and it may be too large to list
	}
	ours, theirs := grid.Orientations(c.Game.Piece, c.Orientation), grid.Orientations(g.Piece, g.Orientation)
	return len(ours) == len(theirs) && !slices.ContainsFunc(ours, func(o []grid.Cell) bool {
		if transposed {
			o = grid.Transpose.Image(o)
		}
		return grid.OrientationOf(theirs, o) < 0
	})
}
