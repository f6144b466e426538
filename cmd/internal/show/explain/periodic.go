package explain

// This file draws a packing that repeats.

import (
	"fmt"
	"math"
	"slices"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

func cross(a, b grid.Cell) int { return a.X*b.Y - a.Y*b.X }

// shortSteps returns the two shortest steps by which a packing repeats. The second is clockwise from the first.
func shortSteps(p *schema.PeriodicPacking) (u, v grid.Cell) {
	dot := func(a, b grid.Cell) int { return a.X*b.X + a.Y*b.Y }
	for u, v = (grid.Cell{X: p.Width}), (grid.Cell{X: p.Skew, Y: p.Height}); ; u, v = v, u {
		k := int(math.Round(float64(dot(u, v)) / float64(dot(u, u))))
		if v = v.Minus(grid.Cell{X: k * u.X, Y: k * u.Y}); dot(v, v) >= dot(u, u) {
			break
		}
	}
	if u.X*u.X < v.X*v.X {
		u, v = v, u
	}
	if u.X < 0 {
		u = grid.Cell{}.Minus(u)
	}
	if cross(u, v) < 0 {
		v = grid.Cell{}.Minus(v)
	}
	return u, v
}

// repeats says how a packing repeats.
func repeats(p *schema.PeriodicPacking) string {
	u, v := shortSteps(p)
	return fmt.Sprintf("repeats by the steps (%d, %d) and (%d, %d), with %s for every %s",
		u.X, u.Y, v.X, v.Y, count(len(p.Pieces), "piece"), count(p.Width*p.Height, "cell"))
}

// drawPeriodic draws a patch of the plane, with one period marked in its middle.
func drawPeriodic(p *schema.PeriodicPacking, of schema.Kind) *figure.Figure {
	const leastWidth, leastHeight = 19, 12
	u, v := shortSteps(p)
	period := []grid.Cell{{}, u, u.Plus(v), v}
	corner, width, height := grid.Box(period)
	board := schema.Shape{Width: max(leastWidth, 2*width-1), Height: max(leastHeight, 2*height-1)}
	if board.Width > play.MaxCells/board.Height {
		mistake.Fail("a period of %s is %w to show", count(p.Width*p.Height, "cell"), play.ErrTooLarge)
	}
	origin := grid.Cell{X: (board.Width - width + 1) / 2, Y: (board.Height - height + 1) / 2}.Minus(corner)
	inPeriod := func(cells []grid.Cell) bool {
		a, b := place(cells, origin, u, v)
		return min(a, b) >= 0 && max(a, b) < 2*cross(u, v)
	}
	panel := figure.Panel{Period: grid.Moved(period, origin)}
	for _, cells := range meeting(p, board, origin.Minus(bestCorner(p, u, v))) {
		panel.Pieces = append(panel.Pieces, figure.Piece{Cells: cells, Style: map[bool]figure.Style{true: figure.Dark}[inPeriod(cells)]})
	}
	legend := "A packing that " + repeats(p)
	if of == schema.OfClumsy {
		legend += ", and to which no piece can be added"
	}
	return &figure.Figure{
		Game: schema.Game{Board: board}, Endless: grid.Gluing{Sides: true, Ends: true}, Panels: []figure.Panel{panel},
		Legend: legend + ". Steps go right and down. The four marks are the corners of one period, whose pieces are dark.",
	}
}

// place returns where the middle of a piece is, along each step from a corner. A whole step is twice the area of a period.
func place(piece []grid.Cell, from, u, v grid.Cell) (a, b int) {
	corner, width, height := grid.Box(piece)
	at := grid.Cell{X: 2*(corner.X-from.X) + width, Y: 2*(corner.Y-from.Y) + height}
	return cross(at, v), cross(u, at)
}

// bestCorner returns a corner for the period, with which its pieces keep near its middle.
func bestCorner(p *schema.PeriodicPacking, u, v grid.Cell) grid.Cell {
	const tries = 200
	area, pieces, corners := cross(u, v), seq.Map(p.Pieces, grid.AreaCells), grid.Cells(schema.Shape{Width: p.Width, Height: p.Height})
	off := func(a int) int { a = (a%(2*area)+2*area)%(2*area) - area; return a * a }
	spread := func(corner grid.Cell) int {
		return seq.Sum(pieces, func(piece []grid.Cell) int { a, b := place(piece, corner, u, v); return off(a) + off(b) })
	}
	return slices.MinFunc(corners[:min(area, tries)], func(a, b grid.Cell) int { return spread(a) - spread(b) })
}

// meeting lists the pieces of a packing that have a cell on a board, with the packing's origin at some cell.
func meeting(p *schema.PeriodicPacking, board schema.Shape, origin grid.Cell) [][]grid.Cell {
	lattice, over := grid.Lattice{Width: p.Width, Skew: p.Skew, Height: p.Height}, map[int][]grid.Cell{}
	for _, piece := range seq.Map(p.Pieces, grid.AreaCells) {
		for _, c := range piece {
			over[lattice.Index(c)] = grid.Moved(piece, grid.Cell{}.Minus(c))
		}
	}
	var pieces [][]grid.Cell
	for _, c := range grid.Cells(board) {
		if piece, covered := over[lattice.Index(c.Minus(origin))]; covered {
			pieces = append(pieces, grid.Moved(piece, c))
		}
	}
	return seq.Distinct(pieces, func(cells []grid.Cell) grid.Cell { return cells[0] })
}
