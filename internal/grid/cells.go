// Package grid is the geometry of provers, readers and views: gluing, orientations,
// placements, regions and the maps that identify them. The verifier has its own,
// and never imports this one.
package grid

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Cell is a square of the grid; Y runs down.
type Cell struct{ X, Y int }

// Plus returns the cell moved by a step.
func (c Cell) Plus(step Cell) Cell { return Cell{c.X + step.X, c.Y + step.Y} }

// Minus returns the cell moved back by a step.
func (c Cell) Minus(step Cell) Cell { return Cell{c.X - step.X, c.Y - step.Y} }

// Steps lead to a cell's neighbours, clockwise from the right.
var Steps = [4]Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// Compare orders cells as they are read: by row, then by column.
func Compare(a, b Cell) int {
	return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
}

// Cells lists the cells of a shape in reading order.
func Cells(s schema.Shape) []Cell {
	var cells []Cell
	for y := range s.Height {
		for x := range s.Width {
			if s.Has(x, y) {
				cells = append(cells, Cell{x, y})
			}
		}
	}
	return cells
}

// Size counts the cells of a shape, which may be a rectangle too large to list.
func Size(s schema.Shape) float64 {
	return float64(s.Width)*float64(s.Height) - float64(strings.Count(strings.Join(s.Rows, ""), "."))
}

// bounds are the least and the greatest coordinates of some cells.
type bounds struct{ low, high Cell }

var noBounds = bounds{Cell{math.MaxInt32, math.MaxInt32}, Cell{math.MinInt32, math.MinInt32}}

func (b bounds) with(cells []Cell) bounds {
	for _, c := range cells {
		b = bounds{Cell{min(b.low.X, c.X), min(b.low.Y, c.Y)}, Cell{max(b.high.X, c.X), max(b.high.Y, c.Y)}}
	}
	return b
}

func (b bounds) box() (corner Cell, width, height int) {
	if b == noBounds {
		return Cell{}, 0, 0
	}
	return b.low, b.high.X - b.low.X + 1, b.high.Y - b.low.Y + 1
}

// Box returns the top left corner and the size of the smallest rectangle round some cells.
func Box(cells []Cell) (corner Cell, width, height int) { return noBounds.with(cells).box() }

// Extent returns the size of that rectangle.
func Extent(cells []Cell) (width, height int) {
	_, width, height = Box(cells)
	return width, height
}

// Moved returns some cells, each moved by a step.
func Moved(cells []Cell, step Cell) []Cell {
	return seq.Map(cells, step.Plus)
}

// Normalize returns the cells in reading order, moved to touch both axes.
func Normalize(cells []Cell) []Cell {
	corner, _, _ := Box(cells)
	moved := Moved(cells, Cell{}.Minus(corner))
	slices.SortFunc(moved, Compare)
	return moved
}

// Components splits cells into the sets that edges join, each in reading order,
// where the edges of a frame are glued as those of a game's board. The zero Game
// glues none.
func Components(g schema.Game, cells []Cell) [][]Cell { return Rooms(g, cells, nil) }

// Rooms is Components where a wall may stop a step from a cell.
func Rooms(g schema.Game, cells []Cell, wall func(c, step Cell) bool) [][]Cell {
	left := make(map[Cell]bool, len(cells))
	for _, c := range cells {
		left[c] = true
	}
	var parts [][]Cell
	for _, start := range cells {
		if !left[start] {
			continue
		}
		delete(left, start)
		part := []Cell{start}
		for i := 0; i < len(part); i++ { // the list grows
			for _, step := range Steps {
				if next := Wrap(g.Topology, part[i].Plus(step), g.Board.Width, g.Board.Height); left[next] && (wall == nil || !wall(part[i], step)) {
					delete(left, next)
					part = append(part, next)
				}
			}
		}
		slices.SortFunc(part, Compare)
		parts = append(parts, part)
	}
	return parts
}

// Distinct reports whether no cell is there twice.
func Distinct(cells []Cell) bool {
	return len(slices.Compact(slices.SortedFunc(slices.Values(cells), Compare))) == len(cells)
}

// Scattered reports whether no two cells of a shape share an edge.
func Scattered(s schema.Shape) bool {
	for y := range s.Height {
		for x := range s.Width {
			if s.Has(x, y) && (s.Has(x+1, y) || s.Has(x, y+1)) {
				return false
			}
		}
	}
	return true
}

// Trim returns the shape of some distinct cells, without an empty border.
func Trim(cells []Cell) schema.Shape {
	width, height := Extent(cells)
	return Draw(width, height, Normalize(cells))
}

// Draw returns the shape that has the given distinct cells in the given frame.
func Draw(width, height int, cells []Cell) schema.Shape {
	s := schema.Shape{Width: width, Height: height}
	if len(cells) == width*height {
		return s
	}
	grid := []byte(strings.Repeat(".", width*height))
	for _, c := range cells {
		grid[c.Y*width+c.X] = 'x'
	}
	for row := range slices.Chunk(grid, width) {
		s.Rows = append(s.Rows, string(row))
	}
	return s
}

// Without returns the shape with some cells removed, in the same frame.
func Without(s schema.Shape, taken []Cell) schema.Shape {
	rows := slices.Clone(s.Rows)
	if rows == nil {
		rows = slices.Repeat([]string{strings.Repeat("x", s.Width)}, s.Height)
	}
	for _, c := range taken {
		if s.Has(c.X, c.Y) {
			rows[c.Y] = rows[c.Y][:c.X] + "." + rows[c.Y][c.X+1:]
		}
	}
	if s.Rows = nil; slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, ".") }) {
		s.Rows = rows
	}
	return s
}

// Area writes cells, given in reading order, as few rectangles: runs along a
// row, joined with equal runs right above them.
func Area(cells []Cell) schema.Area {
	var area schema.Area
	for i := 0; i < len(cells); {
		run := schema.Rect{X0: cells[i].X, Y0: cells[i].Y, X1: cells[i].X, Y1: cells[i].Y}
		for i++; i < len(cells) && cells[i] == (Cell{run.X1 + 1, run.Y0}); i++ {
			run.X1++
		}
		above := slices.IndexFunc(area, func(r schema.Rect) bool {
			return r.X0 == run.X0 && r.X1 == run.X1 && r.Y1 == run.Y0-1
		})
		if above >= 0 {
			area[above].Y1++
		} else {
			area = append(area, run)
		}
	}
	return area
}

// AreaCells lists the cells of an area in reading order.
func AreaCells(area schema.Area) []Cell {
	var cells []Cell
	for _, r := range area {
		for y := r.Y0; y <= r.Y1; y++ {
			for x := r.X0; x <= r.X1; x++ {
				cells = append(cells, Cell{x, y})
			}
		}
	}
	slices.SortFunc(cells, Compare)
	return cells
}
