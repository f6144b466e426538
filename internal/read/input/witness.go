package input

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// uncovered are the marks of a cell that no piece of a packing covers.
const uncovered = "._-·□#"

// Witness reads a packing of the game's board, from a file, from standard input or
// from rows joined by slashes: a label for each cell, walls between the pieces,
// their coordinates, or a certificate. The result is not nil.
func (r Reader) Witness(text string, g schema.Game) (_ []schema.Area, err error) {
	defer mistake.Catch(&err)
	defer mistake.In("witness %s", quote(text))
	if !grid.Listable(g) {
		mistake.Fail("the board is too large to list its placements")
	}
	source := r.open(text)
	if source == nil {
		if !strings.ContainsAny(text, "\n, ") && (hasWord(text) || !strings.Contains(text, "/")) {
			defer mistake.In("there is no such file, and as a drawing")
		}
		return r.packing(text, g), nil
	}
	defer source.Close()
	in := bufio.NewReaderSize(source, 1<<16)
	if head, _ := in.Peek(in.Size()); bytes.HasPrefix(head, []byte{0x1f, 0x8b}) || certificateKey().Match(head) {
		return r.certified(in, g), nil
	}
	return r.packing(readUpTo(in, text, smallText), g), nil
}

// fitted reads a packing of a game's board. Where that fails, it tries the board with its sides exchanged, to name the cause.
func fitted(g schema.Game, read func(*grid.Layout) []schema.Area) []schema.Area {
	onBoard := func() []schema.Area { return read(grid.NewLayout(g)) }
	witness, err := mistake.Try(onBoard)
	if b := g.Board; err != nil && !errors.Is(err, errReadings) && b.Width != b.Height {
		g.Board = grid.Draw(b.Height, b.Width, seq.Map(grid.Cells(b), transposed))
		if other, _ := mistake.Try(onBoard); len(other) > 0 {
			err = fmt.Errorf("its width and height are exchanged: it fits a board of %dx%d, and this one is %[2]d wide and %[1]d high", b.Height, b.Width)
		}
	}
	return mistake.Must(witness, err)
}

func transposed(c grid.Cell) grid.Cell { return grid.Cell{X: c.Y, Y: c.X} }

var certificateKey = Lazy(`\bcramcert"?\s*:`)

// certified returns the packing in a certificate. Nothing else of it is used, so it need not be verified.
func (r Reader) certified(in io.Reader, g schema.Game) []schema.Area {
	const mostText = 128 << 20
	c, err := schema.ReadLimited(in, mostText)
	if err != nil {
		mistake.Fail("it looks like a certificate, but cannot be read: %s", err.Error())
	}
	if r.Unfold != nil && c.Claim.Family == nil && question.IsPacking(c.Claim.Quantity) {
		c = r.Unfold(c)
	}
	bounds, ok := c.Proof.(*schema.Bounds)
	if !ok || bounds.Witness == nil {
		mistake.Fail("this certificate lists no packing; cramcert prove packing or clumsy writes one that does")
	}
	return fitted(g, func(layout *grid.Layout) []schema.Area {
		witness, b := []schema.Area{}, layout.Game.Board
		for k, area := range bounds.Witness {
			i, ok := 0, !slices.ContainsFunc(area, func(r schema.Rect) bool { return r.X1 >= b.Width || r.Y1 >= b.Height })
			if ok {
				i, ok = layout.Find(grid.AreaCells(area))
			}
			if !ok {
				mistake.Fail("the certificate is about %s on %s, and its piece %d is no placement in this game", quote(names.SetText(c.Claim.Game)), quote(names.Text(c.Claim.Board)), k+1)
			}
			witness = append(witness, layout.Area(i))
		}
		return witness
	})
}

// packing returns the one packing that a text can mean.
func (r Reader) packing(text string, g schema.Game) []schema.Area {
	const perCell, forCaptions = 64, 1 << 16
	switch {
	case hasClaims(text[:min(len(text), 1<<12)]):
		mistake.Fail("it is a claim list or a family file, which holds no packing; give a certificate or a drawing")
	case strings.ContainsAny(text, "(z") && solid().MatchString(text[:min(len(text), 1<<12)]) && strings.Contains(text, ","):
		mistake.Check(errSolid)
	case len(text) > forCaptions+perCell*g.Board.Width*g.Board.Height:
		mistake.Fail("it has %d bytes, far more than one packing of a %dx%d board; is it the right file?", len(text), g.Board.Width, g.Board.Height)
	}
	lines := plainLines(text)
	if trimmed := trim(lines, isBlank); len(trimmed) == 1 && hasWalls(strings.Split(unquote(trimmed[0]), "/")) {
		lines = strings.Split(unquote(trimmed[0]), "/")
	}
	return fitted(g, func(layout *grid.Layout) []schema.Area {
		return only(r, func(r Reader) []schema.Area { return r.inAnyForm(lines, layout) }, sameAreas, func(witness []schema.Area) string {
			return written(seq.Join(witness, " ", func(area schema.Area) string { return "(" + emit.Area(area) + ")" }))
		})
	})
}

func sameAreas(a, b []schema.Area) bool {
	inOrder := func(p, q schema.Area) int { return cmp.Or(p[0].Y0-q[0].Y0, p[0].X0-q[0].X0) }
	return slices.EqualFunc(slices.SortedFunc(slices.Values(a), inOrder), slices.SortedFunc(slices.Values(b), inOrder), slices.Equal)
}

// inAnyForm reads walls, coordinates or labels. A table may be labels or walls, and bare numbers
// may be coordinates unless they fill the board.
func (r Reader) inAnyForm(lines []string, layout *grid.Layout) []schema.Area {
	if hasWalls(lines) {
		if isTable(lines) && r.either("as a table of labels", "as walls") {
			return r.labelled(lines, layout)
		}
		return r.walled(lines, layout)
	}
	titles := r.pass.titles
	listed := wholeNumbers(seq.Filter(r.withoutTitles(lines, isCaption), isContent))
	b, all := layout.Game.Board, strings.ReplaceAll(unquote(strings.Join(listed, "\n")), "/", "\n")
	listed = strings.Split(all, "\n")
	fills := len(listed) == b.Height && len(fields(all)) == b.Width*b.Height && len(fields(listed[0])) == b.Width
	for i, line := range listed {
		if numbers := fields(line); len(numbers) == 2*layout.Most && strings.Trim(strings.Join(numbers, ""), "0123456789") == "" {
			listed[i] = ""
			for pair := range slices.Chunk(numbers, 2) {
				listed[i] += "(" + strings.Join(pair, ",") + ")"
			}
		}
	}
	cells, err := Coordinates(strings.Join(listed, "\n"))
	if cells != nil && (strings.Contains(all, "(") || isAxes(listed[0]) || err == nil && !fills && (len(listed) > b.Height || !r.either("as labels", "as coordinates"))) {
		return listedPacking(mistake.Must(cells, err), layout)
	}
	r.pass.titles = titles
	return r.labelled(lines, layout)
}

// isTable reports whether lines have labels, and as many | in each row.
func isTable(lines []string) bool {
	rows := seq.Filter(lines, func(line string) bool { return !isRule(line) && strings.ContainsAny(line, uprightWalls) })
	bars := seq.Group(rows, func(row string) int { return strings.Count(strings.Map(plainWall, row), "|") })
	return len(bars) == 1 && strings.ContainsFunc(strings.Join(rows, ""), func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) })
}

// listedPacking reads the cells of one piece after another. They count from 0, as x,y, unless only
// another way gives a packing. Each way has as many pieces, and so proves the same.
func listedPacking(cells []grid.Cell, layout *grid.Layout) (witness []schema.Area) {
	switch {
	case layout.Least != layout.Most:
		mistake.Fail("a list of coordinates does not tell where each piece ends, in a set of several sizes; draw the packing in letters")
	case len(cells)%layout.Most != 0:
		mistake.Fail("a list of coordinates needs the %d cells x,y of each piece in turn, and it has %d in all", layout.Most, len(cells))
	case !grid.Distinct(cells):
		mistake.Fail("the coordinates name a cell twice, so two pieces overlap")
	}
	var failure error
	for way := range 4 {
		witness = nil
		for typed := range slices.Chunk(cells, layout.Most) {
			piece := grid.Moved(typed, grid.Cell{X: -way % 2, Y: -way % 2})
			if way >= 2 {
				piece = seq.Map(piece, transposed)
			}
			i, ok := layout.Find(piece)
			if !ok {
				failure = cmp.Or(failure, fmt.Errorf("piece %d, which starts at x,y = %d,%d, is no placement on this board", len(witness)+1, piece[0].X, piece[0].Y))
				break
			}
			witness = append(witness, layout.Area(i))
		}
		if len(witness)*layout.Most == len(cells) {
			return witness
		}
	}
	return mistake.Must(witness, failure)
}
