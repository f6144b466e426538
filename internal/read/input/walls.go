package input

// This file reads a packing that is drawn with walls between its pieces:
//
//	+---+-+    ._____.    ┌───┬─┐
//	|   | |    |___| |    ├───┤ │
//	+---+ +    |___|_|    └───┴─┘
//	|   | |
//	+---+-+
//
// The board says how many cells there are, and so how large each is drawn.

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

const (
	levelWalls   = "-_=─━═╌┄"
	uprightWalls = "|│┃║╎┆"
	// The corners from which a wall runs down, and those from which one runs right.
	downCorners  = "┌┍┎┏╒╓╔╭┐┑┒┓╕╖╗╮├┝┞┟┠┡┢┣╞╟╠┤┥┦┧┨┩┪┫╡╢╣┬┭┮┯┰┱┲┳╤╥╦┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬╷╻"
	rightCorners = "┌┍┎┏╒╓╔╭└┕┖┗╘╙╚╰├┝┞┟┠┡┢┣╞╟╠┴┵┶┷┸┹┺┻╧╨╩┬┭┮┯┰┱┲┳╤╥╦┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬╶╺"
)

// plainWall writes a box-drawing character as -, | or +.
func plainWall(c rune) rune {
	switch {
	case c < '─' || c > '╿':
		return c
	case strings.ContainsRune(levelWalls, c):
		return '-'
	case strings.ContainsRune(uprightWalls, c):
		return '|'
	}
	return '+'
}

func isUprightOrCorner(c rune) bool { return plainWall(c) == '|' || plainWall(c) == '+' }

// isBorder reports whether a line can be the top or the bottom of a drawing with walls.
func isBorder(line string) bool {
	line = strings.Map(plainWall, line)
	return strings.ContainsAny(line, "-_=+") && strings.Trim(line, "-_=+|.,'`*o ") == ""
}

func hasWalls(lines []string) bool {
	return slices.ContainsFunc(lines, isBorder) && slices.ContainsFunc(lines, func(line string) bool { return strings.ContainsFunc(line, isUprightOrCorner) })
}

// walls is a drawing laid over the cells of a board.
type walls struct {
	lines        [][]rune
	corner       grid.Cell // of the rectangle round the board's cells
	left         int       // the column of the leftmost wall
	across, down int       // characters from one wall to the next
}

func (r Reader) newWalls(lines []string, board schema.Shape) *walls {
	lines = seq.Filter(lines, func(line string) bool { return !strings.HasPrefix(line, "```") })
	for range 2 { // of two borders in a row, the outer is a rule or a title's underline
		for ; len(lines) > 1 && !strings.ContainsFunc(lines[0], isUprightOrCorner); lines = lines[1:] {
			if isBorder(lines[0]) && strings.ContainsAny(lines[1], uprightWalls) {
				break
			} else if isContent(lines[0]) && !isBorder(lines[0]) {
				r.pass.titles = append(r.pass.titles, lines[0])
			}
		}
		slices.Reverse(lines)
	}
	corner, width, height := grid.Box(grid.Cells(board))
	w, right := &walls{lines: seq.Map(lines, func(line string) []rune { return []rune(line) }), corner: corner, left: mostCells}, 0
	for _, line := range w.lines {
		for x, c := range line {
			if isUprightOrCorner(c) {
				w.left, right = min(w.left, x), max(right, x)
			}
		}
	}
	misfit := fmt.Errorf("its walls do not lie on a grid of %dx%d equal cells, as the board's do; draw one packing, with its outer walls, in a font of fixed width", width, height)
	if width == 0 || right <= w.left || len(lines) < 2 || (right-w.left)%width != 0 || (len(lines)-1)%height != 0 {
		mistake.Check(misfit)
	}
	w.across, w.down = (right-w.left)/width, (len(lines)-1)/height
	for y, line := range w.lines {
		for x, c := range line {
			if isUprightOrCorner(c) && (x-w.left)%w.across != 0 || strings.ContainsRune(levelWalls, c) && y%w.down != 0 {
				mistake.Check(misfit)
			}
		}
	}
	return w
}

// at returns the character so far right of, and below, the top left corner of a cell.
func (w *walls) at(c grid.Cell, right, below int) rune {
	c = c.Minus(w.corner)
	x, y := w.left+c.X*w.across+right, c.Y*w.down+below
	if y >= len(w.lines) || x >= len(w.lines[y]) {
		return ' '
	}
	return w.lines[y][x]
}

// between reports whether a wall stops a step from a cell.
func (w *walls) between(c, step grid.Cell) bool {
	c = c.Plus(grid.Cell{X: max(step.X, 0), Y: max(step.Y, 0)}) // whose left or top wall it is
	if step.X != 0 {
		return strings.ContainsRune(downCorners, w.at(c, 0, 0)) || strings.ContainsRune(uprightWalls, w.at(c, 0, 1))
	}
	return strings.ContainsRune(rightCorners, w.at(c, 0, 0)) || w.across > 1 && strings.ContainsRune(levelWalls, w.at(c, w.across/2, 0))
}

// fill is what a room has written in it.
type fill int

const (
	blank fill = iota
	dotted
	labelled
)

// room is the cells that some walls enclose.
type room struct {
	cells []grid.Cell
	fill  fill
}

func (w *walls) fillOf(c grid.Cell) (f fill) {
	for below := 1; below <= w.down; below++ {
		for right := 1; right < w.across; right++ {
			switch mark := w.at(c, right, below); {
			case unicode.IsSpace(mark) || strings.ContainsRune(levelWalls, mark) || isUprightOrCorner(mark):
			case strings.ContainsRune(uncovered, mark):
				f = max(f, dotted)
			default:
				f = labelled
			}
		}
	}
	return f
}

// rooms divides the board. On a glued one, a room goes on through a gap in the outer wall.
func (w *walls) rooms(g schema.Game) []room {
	return seq.Map(grid.Rooms(g, grid.Cells(g.Board), w.between), func(cells []grid.Cell) room { return room{cells, seq.Max(cells, w.fillOf)} })
}

// walled reads the rooms in the shape of the piece as pieces, and the others as
// uncovered. Dots mark a room as uncovered too, unless they fill every piece.
func (r Reader) walled(lines []string, layout *grid.Layout) []schema.Area {
	rooms := r.newWalls(lines, layout.Game.Board).rooms(layout.Game)
	pieces := map[fill]bool{}
	for _, room := range rooms {
		if _, ok := layout.Find(room.cells); ok {
			pieces[room.fill] = true
		}
	}
	if pieces[blank] || pieces[labelled] {
		delete(pieces, dotted)
	}
	witness := []schema.Area{}
	for _, room := range rooms {
		if i, ok := layout.Find(room.cells); ok && pieces[room.fill] {
			witness = append(witness, layout.Area(i))
			continue
		}
		if likePieces := pieces[room.fill] || len(pieces) == 0 && room.fill != dotted; likePieces && holdsPiece(layout, room.cells) {
			mistake.Fail("the walls round row %d, column %d enclose %d cells, which are not one piece and have room for one; add the missing wall, or put a . there if they are uncovered",
				room.cells[0].Y+1, room.cells[0].X+1, len(room.cells))
		}
	}
	if len(witness) == 0 && slices.ContainsFunc(rooms, func(r room) bool { return r.fill == labelled }) {
		mistake.Fail("no room within its walls has the shape of the piece")
	}
	return witness
}

func holdsPiece(layout *grid.Layout, cells []grid.Cell) bool {
	inside := map[int32]int{}
	for _, c := range cells {
		for _, i := range layout.Covering(c) {
			if inside[i]++; inside[i] == len(layout.Placements[i]) {
				return true
			}
		}
	}
	return false
}
