package input

// This file reads a packing that is drawn with a label in each cell. Pieces that
// do not touch may share a label.

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

var (
	heading = Lazy(`[=:]|^\W*\d+ *[x×] *\d+\W*$|^[#%] .*\pL`)
	margin  = Lazy(`^[#%>] `) // of a comment or a quotation
)

// isTitle tells titles from rows of letters, which may spell words too. A title is one line
// too many, is too long for a row, or stands beside all the rows on one line.
func isTitle(b schema.Shape, lines int) func(line, next string) bool {
	return func(line, next string) bool {
		labels, length := len(fields(line)), utf8.RuneCountInString(margin().ReplaceAllString(line, ""))
		fits := length == b.Width && len(line) == len(next) && labels == len(fields(next))
		long := length > b.Width && labels > 1 && labels != b.Width && !hasWord(next)
		beside := !strings.Contains(line, "/") && (long || strings.Contains(next, "/"))
		is := (hasWord(line) || heading().MatchString(line)) && (lines > b.Height && !fits || beside)
		if is {
			lines--
		}
		return is
	}
}

// labelled reads a label for each cell.
func (r Reader) labelled(all []string, layout *grid.Layout) []schema.Area {
	b := layout.Game.Board
	lines := r.withoutTitles(all, isTitle(b, len(seq.Filter(all, isContent))))
	lines = withoutRules(lines, func() bool { return len(lines) != b.Height })
	if filled := seq.Filter(lines, func(line string) bool { return strings.Trim(line, " ") != "" }); len(filled) == b.Height {
		lines = filled
	}
	rows := r.splitRows(wholeNumbers(lines))
	if len(rows) > b.Height {
		mistake.Fail("it has %d rows, and the board has %d", len(rows), b.Height)
	}
	commented := len(seq.Filter(rows, margin().MatchString)) == len(rows) && r.either("without the mark before each row", "with that mark as a cell")
	for y := 0; commented && y < len(rows); y++ {
		rows[y] = rows[y][2:]
	}
	marks := labelGrid(rows, b.Width)
	if width := widthOf(marks); width > b.Width || commented && width < b.Width {
		mistake.Fail("it has %d columns, and the board has %d", width, b.Width)
	}
	if above := slices.IndexFunc(all, func(line string) bool { return !isEmptyRow(line) }); above > 0 && above+len(marks) <= b.Height {
		marks = append(make([][]string, above), marks...)
	}
	return r.pieces(marks, layout)
}

// pieces returns the placements that labels draw. A 0 or a # that draws none marks uncovered cells.
func (r Reader) pieces(marks [][]string, layout *grid.Layout) []schema.Area {
	var drawn []grid.Cell
	for y, row := range marks {
		for x, label := range row {
			if strings.Trim(label, uncovered) != "" || label == "#" {
				drawn = append(drawn, grid.Cell{X: x, Y: y})
			}
		}
	}
	labelOf := func(c grid.Cell) string { return marks[c.Y][c.X] }
	witness, labels := []schema.Area{}, seq.Group(drawn, labelOf)
	for _, cells := range labels {
		label, parts := labelOf(cells[0]), [][]grid.Cell{cells}
		if _, one := layout.Find(parts[0]); !one {
			parts = grid.Components(layout.Game, parts[0])
		}
		bad := slices.IndexFunc(parts, func(part []grid.Cell) bool { _, ok := layout.Find(part); return !ok })
		mayBeEmpty := label == "#" || label == "0" && (bad >= 0 || len(parts) > 1) // one piece 0 is that of a program that counts from 0
		switch {
		case mayBeEmpty && (bad >= 0 || len(labels) > 1 && r.either("with "+label+" for an uncovered cell", "with "+label+" for a piece")):
			continue
		case bad >= 0:
			mistake.Fail("the %s in row %d, column %d is no placement of the piece on this board; pieces that touch need different letters, and . is an uncovered cell",
				quote(label), parts[bad][0].Y+1, parts[bad][0].X+1)
		}
		witness = append(witness, seq.Map(parts, grid.Area)...)
	}
	return witness
}

var shortLabels = Lazy(`^(?:\s*(?:\S|\pL?\d{1,3})(?:\s+|$))*$`)

// labelGrid splits rows into cells. Rows that are wider than the board must have something between
// their cells. Words are labels only where they reach across the board, as one may be a row of letters.
func labelGrid(rows []string, width int) [][]string {
	all, separator := strings.Join(rows, "\n"), separatorOf(rows)
	marks := split(rows, separator)
	if separator != "" || !strings.Contains(all, " ") || widthOf(marks) <= width {
		return marks
	}
	marks = seq.Map(rows, strings.Fields)
	short := slices.IndexFunc(marks, func(row []string) bool { return len(row) < width })
	if short < 0 {
		return marks
	}
	if columns := aligned(rows, width); columns != nil {
		marks = columns
	} else if slices.ContainsFunc(rows, func(row string) bool { return len(strings.Fields(row)) < width && strings.Contains(" "+row, "  ") }) {
		marks = nil
	}
	if marks == nil || widthOf(marks) < width && !shortLabels().MatchString(all) {
		mistake.Fail("row %d has %d labels for %d cells, and they do not stand in columns that show where its blanks are; write . for an uncovered cell", short+1, len(strings.Fields(rows[short])), width)
	}
	return marks
}

var word = Lazy(`\S+`)

// aligned reads labels whose left ends, or whose right ends, stand in equally
// spaced columns, where a blank is an uncovered cell. It returns nil for others.
func aligned(rows []string, width int) [][]string {
	longest := seq.Max(strings.Fields(strings.Join(rows, " ")), utf8.RuneCountInString)
	for end := range 2 {
		at := map[grid.Cell]string{} // each label, by the place of that end
		for y, row := range rows {
			x, read := 0, 0
			for _, m := range word().FindAllStringIndex(row, -1) {
				x, read = x+utf8.RuneCountInString(row[read:m[end]]), m[end]
				at[grid.Cell{X: x, Y: y}] = row[m[0]:m[1]]
			}
		}
		corner, span, _ := grid.Box(slices.Collect(maps.Keys(at)))
		step := 0
		for c := range at {
			step = expr.GCD(step, c.X-corner.X)
		}
		for pitch := longest + 1; pitch <= step; pitch++ {
			if step%pitch == 0 && (span-1)/pitch < width {
				marks := seq.Map(rows, func(string) []string { return make([]string, width) })
				for c, label := range at {
					marks[c.Y][(c.X-corner.X)/pitch] = label
				}
				return marks
			}
		}
	}
	return nil
}
