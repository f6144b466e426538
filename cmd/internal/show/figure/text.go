package figure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mitchellh/go-wordwrap"

	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/seq"
)

// TextWidth is the number of columns that words, and rows of panels, keep within.
const TextWidth = 80

// Paragraph wraps words into lines, with no control codes in them.
func Paragraph(words string) string { return wordwrap.WrapString(oneLine(words), TextWidth) + "\n" }

func oneLine(text string) string {
	return strings.Map(func(c rune) rune {
		if !unicode.IsGraphic(c) {
			return ' '
		}
		return c
	}, text)
}

// Text returns the panels in box-drawing characters, and then the legend. A
// board that is wider than a terminal of so many columns is cut into bands; with
// 0 columns it is left whole.
func (f *Figure) Text(columns int) string {
	return joinLines(f.lines(columns)) + "\n" + Paragraph(f.Legend+glueLegend(f))
}

func (f *Figure) lines(columns int) (lines []string) {
	if t := (typesetter{canvas: newCanvas(f), columns: columns}); len(f.Panels) == 1 {
		lines = t.tree(f.Panels[0], 0)
	} else {
		lines = t.rows(f.Panels, 0)
	}
	if f.Caption != "" {
		lines = append(lines, strings.Split(strings.TrimSuffix(Paragraph(f.Caption), "\n"), "\n")...)
	}
	if f.Below != nil {
		lines = slices.Concat(lines, []string{""}, f.Below.lines(columns))
	}
	return lines
}

func joinLines(lines []string) string {
	return seq.Join(lines, "", func(line string) string { return strings.TrimRight(line, " ") + "\n" })
}

// Text returns the title, and the figures side by side with their captions, as Figure.Text does.
func (s *Sheet) Text(columns int) string {
	const gap = 3
	var all, row []string
	if s.Title != nil {
		all = append(all, Paragraph(s.Title.String()))
	}
	for _, item := range s.Items {
		block := item.lines(columns)
		wide := width(block)
		block = append(block, seq.Map(item.Caption, func(line prose.Text) string { return centred(line.String(), wide) })...)
		left := width(row) + gap
		if row != nil && left+width(block) > cmp.Or(columns, TextWidth) {
			all, row = append(append(all, row...), ""), nil
		}
		if row == nil {
			left = 0
		}
		height := max(len(row), len(block)) // they stand on one line
		row = beside(append(make([]string, height-len(row)), row...), append(make([]string, height-len(block)), block...), left)
	}
	return joinLines(append(all, row...))
}

// beside adds a block to some lines, from their top and from a column on.
func beside(lines, block []string, left int) []string {
	lines = append(lines, make([]string, max(0, len(block)-len(lines)))...)
	for y, line := range block {
		lines[y] = fmt.Sprintf("%-*s%s", left, strings.TrimRight(lines[y], " "), line)
	}
	return lines
}

func centred(line string, room int) string {
	return strings.Repeat(" ", max(0, room-utf8.RuneCountInString(line))/2) + line
}

func glueLegend(f *Figure) string {
	legend := ""
	if grid.Glued(f.Game) {
		legend = " Edges with like arrows are glued so that the arrows agree."
	}
	if f.Game.Gravity {
		legend = " Pieces fall from above."
	}
	if len(holes(f.Game)) > 0 {
		legend += " Cells with /// are missing."
	}
	return legend
}

// typesetter puts drawn panels together.
type typesetter struct {
	*canvas
	columns int
}

func width(lines []string) int { return seq.Max(lines, utf8.RuneCountInString) }

func (t typesetter) panel(p Panel, indent int) []string {
	runes := t.draw(p)
	band := len(runes[0])
	if t.columns > 0 && band > t.columns-indent {
		band = max(1, (t.columns-indent)/t.pitch) * t.pitch
	}
	var lines []string
	for from := 0; from < len(runes[0]); from += band {
		if from > 0 {
			lines = append(lines, "continued:")
		}
		for _, row := range runes {
			lines = append(lines, string(row[from:min(from+band, len(row))]))
		}
	}
	return append(lines, seq.Map(p.Caption, func(line string) string { return centred(line, band) })...)
}

// rows sets panels side by side, in as many rows as they need.
func (t typesetter) rows(panels []Panel, indent int) []string {
	const gap = 2
	blocks := seq.Map(panels, func(p Panel) []string { return t.panel(p, indent) })
	slot := seq.Max(blocks, width) + gap
	var all []string
	for row := range slices.Chunk(blocks, max(1, (cmp.Or(t.columns, TextWidth)-indent+gap)/slot)) {
		var lines []string
		for i, block := range row {
			lines = beside(lines, block, i*slot)
		}
		all = append(append(all, lines...), "")
	}
	return all[:len(all)-1]
}

// tree sets a panel above its children, which are indented along a trunk.
func (t typesetter) tree(p Panel, indent int) []string {
	const step = 4
	lines := t.panel(p, indent)
	var branches [][]string
	if p.hasGrandchildren() {
		branches = seq.Map(p.Children, func(child Panel) []string { return t.tree(child, indent+step) })
	} else if len(p.Children) > 0 {
		branches = append(branches, t.rows(p.Children, indent+step))
	}
	for i, branch := range branches {
		fork, trunk := " ╠═ ", " ║  "
		if i == len(branches)-1 {
			fork, trunk = " ╚═ ", "    "
		}
		lines = append(lines, " ║", " ║  "+branch[0], fork+branch[1])
		lines = append(lines, seq.Map(branch[2:], func(line string) string { return trunk + line })...)
	}
	return lines
}

// Pieces draws pieces side by side, under their names.
func Pieces(pieces []input.Named) (page string, err error) {
	const perLine, largest, narrowest, gap = 6, 200, 8, 2
	for row := range slices.Chunk(pieces, perLine) {
		var lines []string
		left := gap
		for _, p := range row {
			if p.Shape.Width > largest || p.Shape.Height > largest {
				return "", fmt.Errorf("a piece of %dx%d is too large to draw; the most is %dx%[3]d", p.Shape.Width, p.Shape.Height, largest)
			}
			block := append([]string{p.Name}, p.Shape.Rows...)
			if p.Shape.Rows == nil {
				block = append(block, slices.Repeat([]string{strings.Repeat("x", p.Shape.Width)}, p.Shape.Height)...)
			}
			lines, left = beside(lines, block, left), left+max(narrowest, width(block))+gap
		}
		page += joinLines(lines) + "\n"
	}
	return page, nil
}
