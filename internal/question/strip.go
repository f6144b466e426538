package question

// This file holds the strips of a recurrence, as docs/format/strips.md defines them.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/schema"
)

// Sides returns the length of a part of a strip, and its breadth. A missing part has neither.
func Sides(part *schema.Shape, way schema.Direction) (length, breadth int) {
	switch {
	case part == nil:
		return 0, 0
	case way == schema.Down:
		return part.Height, part.Width
	}
	return part.Width, part.Height
}

// EndsLength is the length of the head and the tail of a strip together.
func EndsLength(c schema.Counted) int {
	head, _ := Sides(c.Head, c.Repeat)
	tail, _ := Sides(c.Tail, c.Repeat)
	return head + tail
}

// IsDrawn reports whether some part of a strip is no full rectangle.
func IsDrawn(g schema.Game) bool {
	return slices.ContainsFunc(parts(g, 1), func(s schema.Shape) bool { return strings.Contains(strings.Join(s.Rows, ""), ".") })
}

func parts(g schema.Game, n int) []schema.Shape {
	all := slices.Repeat([]schema.Shape{g.Board}, n)
	if head := g.Counted.Head; head != nil {
		all = slices.Insert(all, 0, *head)
	}
	if tail := g.Counted.Tail; tail != nil {
		all = append(all, *tail)
	}
	return all
}

// Strip returns the game whose count is term n of a recurrence. A strip of no parts is a frame without a cell.
func Strip(g schema.Game, n int) schema.Game {
	length, breadth := Sides(&g.Board, g.Counted.Repeat)
	board := schema.Shape{Width: n*length + EndsLength(g.Counted), Height: breadth}
	down := g.Counted.Repeat == schema.Down
	if board.Width == 0 {
		board = schema.Shape{Width: 1, Height: 1, Rows: []string{"."}}
	} else if IsDrawn(g) {
		rows := make([][]byte, breadth)
		for _, part := range parts(g, n) {
			if down {
				part = exchange.apply(part)
			}
			for y := range rows {
				for x := range part.Width {
					rows[y] = append(rows[y], map[bool]byte{false: '.', true: 'x'}[part.Has(x, y)])
				}
			}
		}
		for _, row := range rows {
			board.Rows = append(board.Rows, string(row))
		}
	}
	if g.Board = board; down {
		g.Board = exchange.apply(board)
	}
	g.Counted.Repeat, g.Counted.Head, g.Counted.Tail = "", nil, nil
	return g
}

// IsOpen reports whether the gluing keeps the two ends of a strip apart.
func IsOpen(g schema.Game) bool {
	return g.Topology == schema.Plane || g.Topology == schema.Cylinder && g.Counted.Repeat == schema.Down
}

func checkStrip(g schema.Game) error {
	c := g.Counted
	_, breadth := Sides(&g.Board, c.Repeat)
	for _, part := range parts(g, 0) {
		if _, own := Sides(&part, c.Repeat); own != breadth {
			return fmt.Errorf("a head or a tail must be as broad as the block, which is %d across the strip", breadth)
		}
	}
	switch shiftsGrow := g.Topology == schema.Torus || g.Topology != schema.Plane && c.Repeat == schema.Across; {
	case c.Repeat != schema.Across && c.Repeat != schema.Down:
		return errors.New("say how the board is repeated: across or down")
	case c.UpTo != "" && slices.ContainsFunc(parts(g, 1), func(s schema.Shape) bool { return s.Rows != nil }):
		return errors.New("a recurrence up to symmetry needs a strip of full rectangles, given by their sizes")
	case c.UpTo != "" && c.UpTo != schema.Rectangle && shiftsGrow:
		return fmt.Errorf("up to %s, the shifts along this strip grow with n, and the counts follow no linear recurrence in general; count up to rectangle, or make a table", c.UpTo)
	}
	return nil
}
