package input

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/schema"
)

var (
	offer     = regexp.MustCompile(`written '([^']*)'(?: with --cell '(x)')?`)
	cellOffer = regexp.MustCompile(`for a cell \(--cell '(.)'\), written '([^']*)'`)
)

// Each spelling that a refusal offers is read, and must give the shape that stands for it here.
func TestRefusalsSpellEachReading(t *testing.T) {
	torus := Reader{}.For([]schema.Game{{Orientation: schema.Fixed, Topology: schema.Torus}}, true)
	for text, want := range map[string]string{
		"[10,10]":                 "1x1 x./x. 10x10",
		"(4,4)":                   "1x1 4x4",
		"5,7":                     "1x1 5x7",
		"11":                      "2x1 11x11",
		"[111, 101]":              "1x1 xxx/x.x 111x101",
		"((1,1),(1,0))":           "1x2 xx/x.",
		"x|x":                     "1x2 2x1",
		"|x|x|x":                  "1x3 .xxx",
		"[1,1,1]":                 "1x3 3x1",
		"[x, x]":                  "1x2 2x1",
		"x x/x x":                 "2x2 x.x/x.x",
		"xx/ xx":                  "2x2 xx./.xx",
		"0,0\n1,0\n1,1":           "xx/.x ../x./xx",
		"(0,0),(3,2)":             "x.../..../...x 4x3",
		"[[3,3],[3,4]]":           "1x2 3x3",
		"xx\n--\nxx":              "2x2 xx/../xx",
		"--\nxx\nxx":              "2x2 ../xx/xx",
		"|x|x|\n|-|-|\n|x|x|":     "2x2 xx/../xx",
		"x,x,\nx,x,":              "2x2",
		",\nx,x\nx,x":             "2x2",
		"#####/#...#/#...#/#####": "xxxxx/x...x/x...x/xxxxx ...../.xxx./.xxx./.....",
		"####/#  #/####":          "xxxx/x..x/xxxx ..../.xx./....",
		"....":                    ".... 4x1",
		"00/00":                   "../.. 2x2",
		"..X/...":                 "..x/... xx./xxx",

		"piece x|x":             "1x2 2x1",
		"piece {[0,0],[1,0]}":   "2x1 1x1",
		"piece [[0,0],[1,1]]":   "2x1 2x2",
		"piece [2,3]":           "1x1 2x3",
		"piece 0,1\n1,1\n1,0\n": ".x/xx .x/xx/x.",
	} {
		read := Reader.Board
		if piece, ok := strings.CutPrefix(text, "piece "); ok {
			text, read = piece, Reader.Piece
		}
		_, refusal := read(torus, text)
		if !errors.Is(refusal, errReadings) || !strings.Contains(refusal.Error(), "; or ") {
			t.Errorf("%q: got %v", text, refusal)
			continue
		}
		reread := func(text, cell string) string {
			r := torus
			r.Cell = cell
			s, err := read(r, text)
			if err != nil {
				t.Errorf("%v, but %v", refusal, err)
			}
			return names.Text(s)
		}
		var got []string
		for _, m := range offer.FindAllStringSubmatch(refusal.Error(), -1) {
			got = append(got, reread(m[1], m[2]))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%v; want %s", refusal, want)
		}
		for _, m := range cellOffer.FindAllStringSubmatch(refusal.Error(), -1) {
			if shape := reread(text, m[1]); shape != m[2] {
				t.Errorf("%v, but --cell %s gives %s", refusal, m[1], shape)
			}
		}
	}
}

func TestRefusedWitnessesSpellEachReading(t *testing.T) {
	for _, c := range []struct {
		text   string
		width  int
		pieces []int
	}{{"aa##/bbcc", 4, []int{3, 4}}, {"0011/2200", 4, []int{2, 4}}, {"# ab/# ab", 2, []int{2, 1}}} {
		g := dominoes(schema.Plane)
		g.Board.Width = c.width
		_, refusal := Reader{}.Witness(c.text, g)
		if !errors.Is(refusal, errReadings) {
			t.Fatalf("%q: got %v", c.text, refusal)
		}
		var got []int
		for _, m := range offer.FindAllStringSubmatch(refusal.Error(), -1) {
			witness, _ := Reader{}.Witness(m[1], g)
			got = append(got, len(witness))
		}
		if !slices.Equal(got, c.pieces) {
			t.Errorf("%v: these have %v pieces, want %v", refusal, got, c.pieces)
		}
	}
}

func TestOnlySkippedTextIsNoted(t *testing.T) {
	for text, want := range map[string]string{
		"Title\nxx": "Title", "5x7\nxx": "5x7", "sep=,\nx,x": "", "====\nxx": "", "x,x,\nx,x,": "", "x x x/x x x": "", "(0,0),(1,0)": "",
	} {
		notes := ""
		_, err := Reader{Note: func(note string) { notes += note }}.Board(text)
		if err != nil || !strings.Contains(notes, want) || want == "" && notes != "" {
			t.Errorf("%q: notes %q, error %v; want %q", text, notes, err, want)
		}
	}
}

func TestSetsLoseNoPiece(t *testing.T) {
	for text, want := range map[string]string{
		"L3+L3+I3": "any number", "domino+2x1": "any number", "any-tromino+I3": "any number", "L3+xx/x.": "orientation", "L4+J4+S4": "orientation",
		"1x2+2x1": "", "L4+J4": "", "any-tetromino+J4+Z4": "", "domino+L3": "",
	} {
		_, err := Reader{}.For([]schema.Game{{Orientation: schema.Free}}, false).Set(text)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// A small board in any notation is read as itself, or is refused with itself among the readings.
func TestNoNotationIsMisread(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	reader := Reader{}.For([]schema.Game{{Topology: schema.Torus}}, true)
	// Each has a cell, a hole, and what stands between cells, between rows, at the start and at the end.
	drawings := [][6]string{
		{"x", ".", "", "/", "", ""}, {"x", ".", "", "|", "", ""}, {"#", ".", "", "\n", "", "\n"}, {"x", ".", " ", " / ", "", ""}, {"x", ".", "", "/ ", "", ""},
		{"1", "0", ",", "\n", "", "\n"}, {"1", "0", " ", "\n", "", "\n"}, {"1", "0", "\t", "\r\n", "", ""}, {"1", "0", ";", "\n", "My board\n", ""}, {"1", "0", "", "/", "", ""},
		{"1", "0", ", ", "], [", "[[", "]]"}, {"1", "0", ",", "},{", "{{", "}}"}, {"1", "0", " ", "; ", "[", "]"}, {"1.", "0.", " ", "]\n [", "[[", "]]"},
		{"x", ".", "", ", ", "[", "]"}, {"1", "0", "", ", ", "[", "]"}, {"x", ".", "|", "|\n|", "|", "|"}, {"o", "-", "", "\n", "", "\n"}, {"1.0", "0.0", ",", "\n", "", "\n"},
	}
	lists := [][4]string{{"(%d,%d)", ", ", "", ""}, {"[%d, %d]", ", ", "[", "]"}, {"{%d,%d}", ",", "{", "}"}, {"%d,%d", " ", "", ""}, {"%d %d", "\n", "", "\n"}, {"%d,%d", "\n", "x,y\n", ""}}
	for range 300 {
		cells := slices.DeleteFunc(grid.Cells(schema.Shape{Width: 1 + random.IntN(4), Height: 1 + random.IntN(4)}), func(grid.Cell) bool { return random.IntN(4) == 0 })
		if len(cells) < 2 {
			continue
		}
		s := grid.Trim(cells)
		var texts []string
		for _, n := range drawings {
			var rows []string
			for y := range s.Height {
				var marks []string
				for x := range s.Width {
					marks = append(marks, map[bool]string{true: n[0], false: n[1]}[s.Has(x, y)])
				}
				rows = append(rows, strings.Join(marks, n[2]))
			}
			texts = append(texts, n[4]+strings.Join(rows, n[3])+n[5])
		}
		for _, n := range lists {
			var pairs []string
			for _, c := range grid.Cells(s) {
				pairs = append(pairs, fmt.Sprintf(n[0], c.X, c.Y))
			}
			texts = append(texts, n[2]+strings.Join(pairs, n[1])+n[3])
		}
		for _, text := range texts {
			if got, err := mistake.Try(func() schema.Shape { return reader.spelled(boardKind, text) }); err == nil && !names.SameShape(got, s) || err != nil && !strings.Contains(err.Error(), written(names.Text(s))) {
				t.Errorf("%q: got %s, %v; want %s", text, names.Text(got), err, names.Text(s))
			}
		}
	}
}
