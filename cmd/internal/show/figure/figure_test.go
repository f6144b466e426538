package figure

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

func dominoes(width, height int, topology schema.Topology) schema.Game {
	return schema.Game{
		Piece: schema.Shape{Width: 2, Height: 1}, Board: schema.Shape{Width: width, Height: height},
		Orientation: schema.Free, Topology: topology,
	}
}

func TestAPieceIsOpenWhereItCrossesASeam(t *testing.T) {
	for _, c := range []struct {
		topology schema.Topology
		width    int
		cells    []grid.Cell
		want     []grid.Cell // its ninths on the edge of the frame
	}{
		{schema.Cylinder, 3, []grid.Cell{{X: 0}, {X: 2}}, []grid.Cell{{X: 0, Y: 1}, {X: 8, Y: 1}}},
		{schema.Cylinder, 2, []grid.Cell{{X: 0}, {X: 1}}, nil},
		{schema.Mobius, 3, []grid.Cell{{X: 2}, {Y: 2}}, []grid.Cell{{X: 8, Y: 1}, {X: 0, Y: 7}}},
		{schema.Torus, 3, []grid.Cell{{X: 1}, {X: 1, Y: 2}}, []grid.Cell{{X: 4, Y: 0}, {X: 4, Y: 8}}},
		{schema.Klein, 3, []grid.Cell{{X: 0}, {X: 2, Y: 2}}, []grid.Cell{{X: 0, Y: 1}, {X: 8, Y: 7}}},
	} {
		var got []grid.Cell
		for ninth := range body(dominoes(c.width, 3, c.topology), Piece{Cells: c.cells}) {
			if ninth.X == 0 || ninth.Y == 0 || ninth.X == 3*c.width-1 || ninth.Y == 8 {
				got = append(got, ninth)
			}
		}
		if slices.SortFunc(got, grid.Compare); !slices.Equal(got, c.want) {
			t.Errorf("%v on a %s reaches the edge at %v, want %v", c.cells, c.topology, got, c.want)
		}
	}
}

func TestARingHasTwoOutlines(t *testing.T) {
	ring := grid.Cells(schema.Shape{Width: 3, Height: 3, Rows: []string{"xxx", "x.x", "xxx"}})
	if got := loops(body(dominoes(3, 3, schema.Plane), Piece{Cells: ring})); len(got) != 2 || len(got[0]) != 4 || len(got[1]) != 4 {
		t.Errorf("got %v", got)
	}
}

func TestTextStaysText(t *testing.T) {
	const text = "</title>&\\input{x}%"
	f := Figure{Game: dominoes(2, 2, schema.Plane), Title: text + "\n\x1b\\end", Panels: []Panel{{Caption: []string{text}}}}
	var svg struct {
		Labels []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(f.Scene().SVG()), &svg); err != nil || !slices.Equal(svg.Labels, []string{text}) {
		t.Errorf("the SVG has the labels %q (%v)", svg.Labels, err)
	}
	for line := range strings.Lines(f.Scene().TikZ()) {
		if !strings.HasPrefix(line, "%") && (strings.Contains(line, `\input`) || strings.Contains(line, "%")) || strings.Contains(line, "\x1b") {
			t.Errorf("the TikZ has the line %q", line)
		}
	}
}

func TestWideFiguresFit(t *testing.T) {
	f := Figure{Game: dominoes(132, 1, schema.Cylinder), Panels: []Panel{{Children: make([]Panel, 3)}}}
	text := f.Text(80)
	for line := range strings.Lines(text) {
		if utf8.RuneCountInString(line) > 81 {
			t.Errorf("too wide for the terminal: %s", line)
		}
	}
	if cells := strings.Count(text, "·"); cells != 4*132 {
		t.Errorf("%d cells are drawn", cells)
	}
	if width := f.Scene().width; width > pageWidth {
		t.Errorf("%.1f mm is too wide for the page", width)
	}
}
