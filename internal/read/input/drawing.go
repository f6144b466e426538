package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

const (
	cellMarks  = "#xXoO1*█■"
	wallMarks  = "#█■" // mazes, MCGS and CGSuite draw with these what is not free
	emptyMarks = ".0_-·□"
	separators = ",;\t|"
	mostCells  = 1 << 22 // in the frame of a drawing
)

// isDrawing reports whether a text has only characters that drawings have, or starts with coordinates.
func (r Reader) isDrawing(text string) bool {
	return r.hasOnlyMarks(text) || listedCell().MatchString(text[:min(len(text), 256)])
}

func (r Reader) hasOnlyMarks(text string) bool {
	marks := cellMarks + emptyMarks + r.Cell
	allowed := marks + separators + `/[]{}"'`
	return strings.ContainsAny(text, marks) && !strings.ContainsFunc(text, func(c rune) bool {
		return !unicode.IsSpace(c) && !strings.ContainsRune(allowed, c)
	})
}

// CellMark reads the mark that a user names as a board's cells.
func CellMark(text string) (string, error) {
	if text = unquote(text); utf8.RuneCountInString(text) != 1 || strings.ContainsAny(text, separators+` /[]{}"'`) {
		return "", fmt.Errorf("%s is not one mark of a drawing; give one such as . or '#', in quotes", quote(text))
	}
	return text, nil
}

var (
	sideAlone = Lazy(`^1[01]{1,3}$`)
	// The first two cells of a solid, which a matrix could start with too.
	solidStart = Lazy(`^\W{2,}0, ?0, ?0[\]}]\W+(?:1, ?0, ?0|0, ?1, ?0|0, ?0, ?1)[\]}]`)
)

// content reads a size, a name, a list of coordinates, or rows that stand on lines
// of their own or are joined by slashes.
func (r Reader) content(k kind, text string) schema.Shape {
	all := plainLines(text)
	if content := seq.Filter(all, isContent); len(content) > 1 && !slices.ContainsFunc(content, func(line string) bool { return !k.isWord(line) }) {
		mistake.Fail("it has several sizes or names; give each by itself")
	}
	lines := r.withoutTitles(all, isCaption)
	lines = wholeNumbers(withoutRules(lines, sync.OnceValue(func() bool { return r.either("with the dashes as rules", "with the dashes as holes") })))
	if len(lines) == 1 {
		if s, ok := k.word(lines[0]); ok {
			return s
		}
	}
	if sideAlone().MatchString(text) && !r.piece {
		r.doubt("as the side of a square%s", written(text+"x"+text))
	}
	if text = unquote(strings.Join(lines, "\n")); solidStart().MatchString(text) {
		r.doubt("as cells in three dimensions, which cramcert does not have")
	}
	if cells, err := Coordinates(text); r.asCoordinates(text, cells) {
		return r.listedShape(text, mistake.Must(cells, err))
	}
	marks := r.splitCells(r.splitRows(lines))
	width := widthOf(marks)
	if r.framed && !r.piece && (len(seq.Filter(all, isEmptyRow)) > len(seq.Filter(lines, isEmptyRow)) || slices.ContainsFunc(marks, func(row []string) bool { return len(row) > width })) {
		r.doubt("with the empty cells round the sheet as holes in its frame, each written as a dot")
	}
	return r.drawn(marks, width)
}

// isCaption reports whether a line is words, and no row with a slip of the pen or a remark beside it.
func isCaption(line, next string) bool {
	marks, foreign := 0, 0
	for _, c := range line {
		switch {
		case strings.ContainsRune(cellMarks+".0·□", c) && (!unicode.IsDigit(c) || strings.ContainsAny(next, "01")):
			marks++
		case unicode.IsLetter(c) || unicode.IsDigit(c):
			foreign++
		}
	}
	likeRow := foreign < max(2, marks) || len(line) == len(next) && len(fields(line)) == 1
	hasLetter := strings.ContainsFunc(line, func(c rune) bool { return unicode.IsLetter(c) || c == '×' })
	return (hasWord(line) || hasLetter && !likeRow) && !holdsRow(line, next[:min(len(next), 1<<12)])
}

var oneCell = Lazy(`^(?:\d{1,3}|[` + cellMarks + `.·□])$`)

// holdsRow reports whether a line has, beside its words, a pair, a cell of a sheet or much of a row like the next.
func holdsRow(line, next string) bool {
	marks := func(text string) int {
		return len(strings.Join(seq.Filter(fields(text), func(field string) bool {
			return strings.Trim(field, emptyMarks+next) == "" && Reader{}.hasOnlyMarks(field) && !isRule(field)
		}), ""))
	}
	separator := separatorOf([]string{next})
	return listedCell().MatchString(line) && listedCell().MatchString(next) || marks(next) > 0 && marks(line) >= max(2, marks(next)/2) ||
		separator != "" && strings.Count(line, separator) == strings.Count(next, separator) && slices.ContainsFunc(split([]string{line}, separator)[0], oneCell().MatchString)
}

// checkSize refuses a text with too many marks, before anything is made of them.
func checkSize(text string) {
	const mostRows = 1 << 20
	if rows := strings.Count(text, "\n") + strings.Count(text, "/"); rows > mostRows {
		mistake.Fail("the drawing has more than %d rows", mostRows)
	}
	marks := 0
	for _, c := range text {
		if c > ' ' && c != ',' && c != ';' && c != '|' && c != '/' && c != '"' {
			marks++
		}
	}
	if marks > mostCells {
		mistake.Fail("the drawing may have at most %d cells", mostCells)
	}
}

func checkFrame(width, height int) {
	if width > mostCells/height {
		mistake.Fail("the drawing is %dx%d, and may have at most %d cells", width, height, mostCells)
	}
}

// drawn returns the shape of a grid of marks.
func (r Reader) drawn(marks [][]string, width int) schema.Shape {
	if width == 0 {
		mistake.Check(errNothingDrawn)
	}
	cell, hole := r.marks(marks)
	checkFrame(width, len(marks))
	where := func(is func(mark string) bool) schema.Shape {
		var cells []grid.Cell
		for y, row := range marks {
			first := slices.IndexFunc(row, func(mark string) bool { return mark != "" })
			for x, mark := range row[:widthOf(marks[y:y+1])] {
				if x >= first && is(mark) { // a blank is a place only between marks
					cells = append(cells, grid.Cell{X: x, Y: y})
				}
			}
		}
		return grid.Draw(width, len(marks), cells)
	}
	s := where(func(mark string) bool { return mark == cell || r.Cell == "" && strings.EqualFold(mark, cell) })
	walls := strings.Contains(wallMarks, cell)
	if r.piece || r.Cell != "" || r.Written && cell == "x" || !walls && (hole == "" || !grid.Scattered(s)) {
		return s
	}
	// What is drawn may be the walls or the taken cells, with the board in between.
	free := where(func(mark string) bool { return mark == hole })
	if grid.Scattered(free) && grid.Size(s) > 0 || r.either(r.withCell(cell), r.withCell(hole)) {
		return s
	}
	return free
}

// withCell describes the reading in which a mark is a cell.
func (r Reader) withCell(mark string) string {
	if mark == "" {
		return "with the blanks as cells"
	}
	return fmt.Sprintf("with %s for a cell (%s)", mark, r.cellOption(mark))
}

func (r Reader) cellOption(mark string) string {
	if r.Listed {
		return "cell: '" + mark + "'"
	}
	return "--cell '" + mark + "'"
}

// marks returns the mark of the cells, and the first of the holes. It refuses unknown
// marks, and two marks for cells, of which one may have been meant as a hole.
func (r Reader) marks(marks [][]string) (cell, hole string) {
	for y, row := range marks {
		for _, mark := range row {
			switch {
			case mark == "" || mark == cell || mark == r.Cell:
			case strings.ContainsAny(mark, `"'`):
				mistake.Fail("row %d has a quote that is not one of a pair round the drawing, a row or a cell; remove it", y+1)
			case !r.hasOnlyMarks(mark):
				mistake.Fail("row %d has %s; write x for a cell and . for none", y+1, quote(mark))
			case isSeveralMarks(mark):
				mistake.Fail("row %d has %s between two separators; separate all cells or none, and in one way", y+1, quote(mark))
			case strings.Contains(emptyMarks, mark):
				hole = cmp.Or(hole, mark)
			case cell == "":
				cell = mark
			case r.Cell == "" && !strings.EqualFold(mark, cell):
				mistake.Fail("row %d has '%s' after '%s', so one of them may mean a hole; write x for a cell and . for none, or name a board's cells with --cell", y+1, mark, cell)
			}
		}
	}
	return cmp.Or(r.Cell, cell, "x"), hole
}

// splitCells returns the mark in each place of each row; a blank place is "".
func (r Reader) splitCells(rows []string) [][]string {
	all, separator := strings.Join(rows, "\n"), separatorOf(rows)
	marks := split(rows, separator)
	if separator != "" || !strings.Contains(all, " ") || !r.hasOnlyMarks(all) {
		return marks
	}
	if strings.ContainsAny(all, emptyMarks) || r.Cell != "" && strings.Trim(all, r.Cell+" \n") != "" {
		// Holes have a mark of their own, so spaces can only stand between cells.
		marks = seq.Map(rows, strings.Fields)
		indented := slices.ContainsFunc(rows, func(row string) bool { return indentation(row) > 0 })
		for _, row := range marks {
			if indented && len(row) != len(marks[0]) || slices.ContainsFunc(row, isSeveralMarks) {
				mistake.Fail("it has spaces as well as a mark for holes, so a space may be a hole or a gap; write . for every hole")
			}
		}
		return marks
	}
	// Spaces are holes, unless they fill every other column. A single such gap may be either.
	step := 0
	for _, row := range marks {
		for x, mark := range row {
			if mark != "" {
				step = expr.GCD(step, x)
			}
		}
	}
	if step < 2 || widthOf(marks) == step+1 && !strings.Contains(all, "1") && !r.either("with the spaces as gaps between cells", "with the spaces as holes") {
		return marks
	}
	for y, row := range marks {
		marks[y] = nil
		for x := 0; x < len(row); x += step {
			marks[y] = append(marks[y], row[x])
		}
	}
	return marks
}
