package input

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
)

var (
	axesLine = Lazy(`(?i)^\W*(?:(x\W+y|col(?:umn)?\W+row)|y\W+x|row\W+col(?:umn)?)(?:\W*$|\W+\pL{3}|\W+z\b)`)
	// A cell, or two corners as in a certificate, and what ends it.
	listedCell = Lazy(`^(?:- )?[\s"'(\[{]*(-?\d{1,7})"?( *[,;\t] *| +)"?(-?\d{1,7})(?:-(\d{1,7}),(\d{1,7}))?["']?([ \t",;]*(?:[)\]}/\n]|$)| *[,;] +| *;| +)`)
	// What coordinates may have, and a matrix has not.
	noMatrix = Lazy(`[(a-wyzA-WYZ2-9]|-1|1\d|\d,\d +\d,\d|\d,\d-\d`)
)

// isAxes reports whether a line heads a table of coordinates.
func isAxes(line string) bool { return len(line) < 40 && axesLine().MatchString(line) }

// Coordinates reads the pairs of numbers that a text starts with, in any brackets, as cells
// x,y, unless a first line says row,column. The error is about what follows them.
func Coordinates(text string) (cells []grid.Cell, err error) {
	first, rest, _ := strings.Cut(text, "\n")
	turned := false
	if isAxes(first) {
		text, turned = rest, axesLine().FindStringSubmatch(first)[1] == ""
	}
	for text != "" {
		m := listedCell().FindStringSubmatch(text[:min(len(text), 256)])
		if m == nil || m[2] == m[6] && len(m[0]) < len(text) { // a row that goes on
			line, _, _ := strings.Cut(text, "\n")
			return cells, fmt.Errorf("among the coordinates stands %s, which is not the two whole numbers of a cell; give nothing else with them", quote(line))
		}
		text = strings.TrimLeft(text[len(m[0]):], " \t\n,;/)]}\"'")
		if m[4] == "" {
			m[4], m[5] = m[1], m[3]
		}
		var n [4]int
		for i, digits := range []string{m[1], m[3], m[4], m[5]} {
			n[i], _ = strconv.Atoi(digits) // at most seven
		}
		if turned {
			n = [4]int{n[1], n[0], n[3], n[2]}
		}
		r := schema.Rect{X0: min(n[0], n[2]), Y0: min(n[1], n[3]), X1: max(n[0], n[2]), Y1: max(n[1], n[3])}
		if len(cells)+(r.X1-r.X0+1)*(r.Y1-r.Y0+1) > limit.Frame {
			return cells, fmt.Errorf("coordinates may name at most %d cells", limit.Frame)
		}
		cells = append(cells, grid.AreaCells(schema.Area{r})...)
	}
	return cells, nil
}

var paddedNumber = Lazy(`\b0\d`)

// asCoordinates reports whether this pass takes some pairs for cells. Those of 0 and 1 alone are
// the rows of a matrix, unless they could be the cells of a shape that touches both axes.
func (r Reader) asCoordinates(text string, cells []grid.Cell) bool {
	first, _, _ := strings.Cut(text, "\n")
	corner, _, _ := grid.Box(cells)
	switch {
	case cells == nil || !r.hasOnlyMarks(text):
		return isAxes(first) || cells != nil && noMatrix().MatchString(text)
	case r.Cell != "" || paddedNumber().MatchString(text):
		return false
	}
	return (noMatrix().MatchString(text) || len(cells) > 1 && corner == grid.Cell{} && grid.Distinct(cells)) && r.either("as coordinates", "as rows of cells")
}

// listedShape returns the shape of some cells, in the rectangle round them.
func (r Reader) listedShape(text string, cells []grid.Cell) schema.Shape {
	if cells == nil {
		mistake.Check(errNothingDrawn)
	} else if !grid.Distinct(cells) {
		mistake.Fail("as a list of coordinates it names a cell twice, and a drawing has only 1 for a cell and 0 for none")
	}
	corner, width, height := grid.Box(cells)
	checkFrame(width, height)
	s := grid.Trim(cells)
	if len(r.pass.taken) == 0 {
		r.pass.taken = []string{"as coordinates"}
	}
	size := fmt.Sprintf("%dx%d", cells[0].X, cells[0].Y)
	switch sizes := min(corner.X, corner.Y) > 0; {
	case len(cells) == 1 && sizes && size != "1x1":
		r.doubt("as a width and a height%s", written(size))
	case strings.HasPrefix(text, "((") && strings.Trim(text, "(), 01") == "" && corner != grid.Cell{} && corner.X+width < 3 && corner.Y+height < 3:
		r.doubt("as a matrix%s", written(strings.NewReplacer("(", "[", ")", "]").Replace(text)))
	case len(cells) > 1 && sizes && !r.piece && (grid.Scattered(s) || len(cells) <= 4 && min(corner.X, corner.Y) > 1):
		r.doubt("as several sizes, each given by itself and the first%s", written(size))
	}
	if len(cells) == 2 && grid.Scattered(s) {
		r.doubt("as the corners of a rectangle%s", written(fmt.Sprintf("%dx%d", width, height)))
	}
	return s
}
