package input

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"

	"golang.org/x/text/encoding/unicode"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

var readable = map[string][]string{
	"5x7":                 {"5x7", "5X7", "5×7", "5 x 7", `"5 x 7"`, "5*7", " 5 by 7 ", "05x07", "5\u00a0×\u00a07"},
	"2x2":                 {"'xx/xx'", `"xx/xx"`, "‘xx/xx’", "'xx'/'xx'", "[1,1;1,1]", "--\nxx\nxx\n--", "(1,1) (1,2) (2,1) (2,2)", "0,0-1,1"},
	".xxxx":               {",x,x,x,x", ";x;x;x;x", "\tx\tx\tx\tx", "\tx\tx\tx\tx\t\n\t\t\t\t\t\n", ",1.0,1.0,1.0,1.0", `[["","x","x","x","x"]]`},
	".x/../.x":            {",x\n,\n,x", "\tx\n\t\n\tx"},
	".x/xx":               {`[" x", "xx"]`, `"" "x"` + "\n" + `"x" "x"`},
	"3x1":                 {"# my board\n###", "Board\n3x1"},
	".../xx.":             {"---\nxx-"},
	"1x1":                 {"1x1", "1*1", "x", "1"},
	"1000001x1000001":     {"1000001x1000001"},
	"3x2":                 {"xxx/xxx", "x x x/x x x", "1,1,1,\n1,1,1,\n"},
	"x.x/xxx":             {"x x/xxx", "o o\nooo", "x,,x\nx,x,x", "1\t0\t1\n1\t1\t1", "#   #\n# # #"},
	"x../xx./xxx":         {"staircase3", "Staircase 3", "x/xx/xxx", "x\nx x\nx x x"},
	".../xx./.x.":         {".../xx./.x."},
	"xxxx/x..x/xxxx":      {"xxxx/x..x/xxxx", "1111/1001/1111"},
	"xxx/x.x/xxx":         {"###/#.#/###", "###/# #/###"},
	"1x2":                 {"[1;1]", "1.0\n1.0", "|x|\n|x|"},
	"2x1":                 {"1,1", "1 1", "[1 1]"},
	"xx/x.":               {"[[1,1],[1,0]]", "1,1\n1,0"},
	"x.x/.x./x.x":         {"x x/ x/x x"},
	"x../xxx":             {"1.0/111"},
	"xx/../xx":            {"xx/../xx", "x,x\n,\nx,x"},
	".xx./xxxx/xxxx/.xx.": {"aztec2", "Aztec-diamond-2"},
	"xxx/.x.": {
		"xxx/.x.", "###/.#.", "XXX/.x.", "ooo/.o", "111/010", "***\n *", "xxx / .x.", "xxx/ .x.", "xxx/.x./",
		"x x x/. x .", "1,1,1/0,1,0", "1, 1, 1\n0, 1, 0", "\n\n  ###\n   #\n\n", "\txxx\r\n\t.x.\r\n", "xxx\r.x.",
		"# # #\n  #", "[xxx, .x.]", "[[1, 1, 1], [0, 1, 0]]", "[[1 1 1]\n [0 1 0]]", `"x";"x";"x"` + "\n;x;",
		"|x|x|x|\n| |x| |", "x\tx\tx\n\tx\t", "```text\nxxx\n.x.\n```\n", "１１１\n０１０",
		"The T, figure 1\n\nxxx\n.x.\n(from the paper)", "sep=;\nx;x;x\n;x;", "-----\nxxx\n.x.\n-----", "+---+\n|xxx|\n|.x.|\n+---+",
		"┌─┬─┬─┐\n│x│x│x│\n├─┼─┼─┤\n│ │x│ │\n└─┴─┴─┘", "| x | x | x |\n|---|---|---|\n|   | x |   |", "xxx|.x.", "{{1,1,1},{0,1,0}}", "[1 1 1; 0 1 0]",
		"(0,0), (1,0), (2,0), (1,1)", "[[0, 0], [1, 0], [2, 0], [1, 1]]", "0 0\n1 0\n2 0\n1 1\n", "row,col\n1,1\n1,2\n1,3\n2,2", "0,0-2,0 1,1", "# 3x2\nxxx\n.x.", "n = 3:\nxxx\n.x.", "x,y,\n0.0,0.0,\n1.0,0.0,\n2.0,0.0,\n1.0,1.0,", "1E+00,1E+00,1E+00\n0E+00,1E+00,0E+00", "10 x 10 is too large\nxxx\n.x.", "{(-1,0),(0,0),(1,0),(0,1)}",
		"[[1. 1. 1.]\n [0. 1. 0.]]", "1.0e+00,1.0e+00,1.0e+00\n0.0e+00,1.0e+00,0.0e+00",
	},
}

func TestBoardsAreReadAsMeant(t *testing.T) {
	for want, texts := range readable {
		for _, text := range texts {
			if s, err := (Reader{Dir: t.TempDir()}).Board(text); err != nil || names.Text(s) != want {
				t.Errorf("%q: got %s, %v; want %s", text, names.Text(s), err, want)
			}
		}
	}
}

var refused = map[string]string{
	"":                            "empty",
	"0x5":                         "at least 1",
	"-3x5":                        "at least 1",
	"5x":                          "no size, name, drawing or existing file",
	"board.txt":                   "no size, name, drawing or existing file",
	"9999999999999999999x1":       "18 digits",
	"xox/xxx":                     "may mean a hole",
	"xx.x/x x.":                   "a hole or a gap",
	"xxx\n .x":                    "a hole or a gap",
	"xx\n\nxx":                    "row 2 is blank",
	"xxy\nxxx":                    `row 1 has "y"`,
	"ab\nxx":                      `row 1 has "a"`,
	"'xx/xx":                      "quote",
	"x'x/xxx":                     "quote",
	"x,;,x":                       "between two separators",
	"xx\n-----\nxx":               "dashes as rules",
	"10x10x10":                    "three dimensions",
	"3x3x3":                       "three dimensions",
	"n x n x 2":                   "three dimensions",
	"(0,0,0),(1,0,0)":             "three dimensions",
	"[3,4,5]":                     "three dimensions",
	"[[[1,1]],[[1,1]]]":           "three dimensions",
	"[[0,0,0],[1,0,0]]":           "three dimensions",
	"x,y,z\n0,0,0\n1,0,0":         "three dimensions",
	"(0,0),(1,0),domino":          `stands "domino"`,
	"0,0 1,0 L3":                  `stands "L3"`,
	"(0,0)\n(1,0)\n(1,1) tromino": `stands "tromino"`,
	"x,y\n":                       "nothing is drawn",
	"x,y,name\n0,0,a\n1,0,b":      `stands "0,0,a"`,
	"3x3\n4x4":                    "several sizes",
	"piece: domino\nboard: 3x3":   "claim list",
	"(0,0),(2,0),(0,0)":           "a cell twice",
	"xxx # top row\nx.x":          "row 1 has",
	"approx 1,1,1\n1,0,1":         "row 1 has",
	"x,y\n0,0\n1,n/a":             "two whole numbers",
	"xx,x/x,x":                    "between two separators",
	"staircase0":                  "at least 1",
	"aztec100000":                 "the largest is",
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range refused {
		if s, err := (Reader{}).Board(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("board %q: got %s, %v; want %q", text, names.Text(s), err, want)
		}
	}
	for text, want := range map[string]string{"x.x": "2 parts", "x./.x": "2 parts", "00": "no cell", "Q7": "cramcert pieces", "pentominoes": "several", "I0": "at least 1"} {
		if s, err := (Reader{}).Piece(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("piece %q: got %s, %v; want %q", text, names.Text(s), err, want)
		}
	}
}

func TestNamedCellMark(t *testing.T) {
	for _, c := range [][3]string{{".", "....", "4x1"}, {".", "..#|...", "xx./xxx"}, {"x", "xox/xxx", "x.x/xxx"}, {"0", "0 1\n0 0", "x./xx"}, {"@", "@.@", "x.x"}} {
		if s, err := (Reader{Cell: c[0]}).Board(c[1]); err != nil || names.Text(s) != c[2] {
			t.Errorf("%q: got %s, %v", c, names.Text(s), err)
		}
	}
}

func TestFilesInEveryEncoding(t *testing.T) {
	const text = "\r\n███\r\n·█·\r\n"
	files := map[string]string{"plain": text, "marked": "\ufeff" + text, "named": "T4\n"}
	for name, order := range map[string]unicode.Endianness{"little": unicode.LittleEndian, "big": unicode.BigEndian} {
		for suffix, mark := range map[string]unicode.BOMPolicy{"": unicode.IgnoreBOM, "-marked": unicode.UseBOM} {
			files[name+suffix], _ = unicode.UTF16(order, mark).NewEncoder().String(text)
		}
	}
	r := Reader{Dir: t.TempDir()}
	write := func(name, content string) {
		if err := os.WriteFile(filepath.Join(r.Dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, content := range files {
		write(name, content)
		if s, err := r.Piece(name); err != nil || names.Text(s) != "xxx/.x." {
			t.Errorf("%s: got %s, %v", name, names.Text(s), err)
		}
	}
	write("xx", "xxx")
	if _, err := r.Board("xx"); err == nil || !strings.Contains(err.Error(), "both") {
		t.Errorf("a file named like a drawing: got %v", err)
	}
}

func TestPieceNames(t *testing.T) {
	for text, want := range map[string]string{
		"DOMINO": "domino", "i2": "domino", "2x1": "domino", "1x2": "1x2", "I17": "I17", "o4": "square2", "Square3": "square3",
		"t4": "T4", "T-tetromino": "T4", "L tromino": "L3", "..../.xxx/..x.": "T4", "xxx/x..": "xxx/x..", "square1": "monomino",
	} {
		s, err := Reader{}.Piece(text)
		if got, _ := names.PieceName(s); err != nil || got != want {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
}

// There are 1, 1, 2, 5, 12 and 35 free polyominoes of 1 to 6 cells, so a group of
// that many different ones is complete.
func TestGroupsAreComplete(t *testing.T) {
	for i, group := range names.Groups() {
		text := group.Name
		if len(group.Pieces) == 1 {
			text = group.Pieces[0]
		}
		pieces, err := Reader{}.Pieces(text)
		if err != nil || len(pieces) != []int{1, 1, 2, 5, 12, 35}[i] {
			t.Fatalf("%s: %d pieces, %v", group.Name, len(pieces), err)
		}
		var seen [][]grid.Cell
		for _, p := range pieces {
			cells := grid.Cells(p.Shape)
			if len(cells) != i+1 || slices.ContainsFunc(seen, func(s []grid.Cell) bool { return slices.Equal(s, cells) }) {
				t.Errorf("%s has the wrong size, or repeats another piece", p.Name)
			}
			seen = append(seen, grid.Orientations(p.Shape, schema.Free)...)
		}
	}
	if pieces, err := (Reader{}).Pieces("Trominoes,tetrominos,1x2"); err != nil || len(pieces) != 8 {
		t.Errorf("got %v, %v", pieces, err)
	}
	for _, text := range []string{"1,1/1,1,domino", "L3,(0,0),(1,0)", "x,x,L3"} {
		if pieces, err := (Reader{}).Pieces(text); err == nil || !strings.Contains(err.Error(), "coordinates") {
			t.Errorf("%q: got %v, %v", text, pieces, err)
		}
	}
	if pieces, err := (Reader{}).Pieces("1,1/1,0"); err != nil || len(pieces) != 1 {
		t.Errorf("a drawing with commas: got %v, %v", pieces, err)
	}
}

func dominoes(topology schema.Topology) schema.Game {
	return schema.Game{Piece: schema.Shape{Width: 2, Height: 1}, Board: schema.Shape{Width: 4, Height: 2}, Orientation: schema.Free, Topology: topology}
}

func TestWitness(t *testing.T) {
	for _, c := range []struct {
		topology   schema.Topology
		text, want string
	}{
		{schema.Plane, "aab./..b.", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "a  a\na  a", "0,0-0,1; 3,0-3,1"},
		{schema.Plane, "10 10 0 0\n0 7 7 0", "0,0-1,0; 1,1-2,1"},
		{schema.Plane, "0,0,1,1", "0,0-1,0; 2,0-3,0"},
		{schema.Plane, "..../....", ""},
		{schema.Cylinder, "a..a/.aa.", "0,0 3,0; 1,1-2,1"},
		{schema.Mobius, "a.../...a", "0,0 3,1"},
		{schema.Plane, "'aab./..b.'", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "1   2 2/1", "0,0-0,1; 2,0-3,0"},
		{schema.Plane, " 9    10 10\n 9", "0,0-0,1; 2,0-3,0"},
		{schema.Plane, "\ta\ta\t\n\tb\tb\t", "1,0-2,0; 1,1-2,1"},
		{schema.Plane, ",,,\na,a,,", "0,1-1,1"},
		{schema.Plane, "Best packing\n----\naab.\n..b.\n----", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "+-+-+-+-+\n|a|a|b| |\n+-+-+-+-+\n| | |b| |\n+-+-+-+-+", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "n = 4:\n+---+-+-+\n|   | |.|\n+---+ + +\n|   | |.|\n+---+-+-+", "0,0-1,0; 2,0-2,1; 0,1-1,1"},
		{schema.Plane, "._______.\n|___| |_|\n|___|_|_|", "0,0-1,0; 2,0-2,1; 0,1-1,1"},
		{schema.Plane, " _ _ _ _\n|_ _| |_|\n|_ _|_|_|", "0,0-1,0; 2,0-2,1; 0,1-1,1"},
		{schema.Plane, "┌───┬─┬─┐\n├───┤ ├─┤\n└───┴─┴─┘", "0,0-1,0; 2,0-2,1; 0,1-1,1"},
		{schema.Plane, "┌───┬─┬─┐\n│a a│b│ │\n├───┤ ├─┤\n│c c│b│ │\n└───┴─┴─┘", "0,0-1,0; 2,0-2,1; 0,1-1,1"},
		{schema.Cylinder, "+-+---+-+\n  |   |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+", "0,0 3,0; 1,0-2,0"},
		{schema.Plane, "._______.\n|___|   |\n|___|___|", "missing wall"},
		{schema.Plane, "._____.\n|___| |\n|___|_|", "grid of 4x2"},
		{schema.Plane, "[[(0,0),(1,0)], [(2,0),(2,1)]]", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "0,0-1,0\n2,0-2,1", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "n=4\n1 1 2 .\n. . 2 .", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "o---o-o-o\n|   | | |\no-o-o o-o\n| | | | |\no-o-o-o-o", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "(3,2) (4,2)", "2,1-3,1"},
		{schema.Plane, "(0,0) (1,0) (1,0) (2,0)", "overlap"},
		{schema.Plane, "-", "standard input"},
		{schema.Plane, "a..a", "row 1, column 1 is no placement"},
		{schema.Plane, "..aa/..aa", "different letters"},
		{schema.Plane, "aa./.../bb.", "3 rows"},
		{schema.Plane, "aa.../.....", "5 columns"},
		{schema.Plane, "# abcd/# abcd", "0,0-0,1; 1,0-1,1; 2,0-2,1; 3,0-3,1"},
		{schema.Plane, "> a a b .\n> . . b .", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "# My packing\n# abcd\n# abcd", "0,0-0,1; 1,0-1,1; 2,0-2,1; 3,0-3,1"},
		{schema.Plane, "# abc/# abc", "3 columns"},
		{schema.Plane, "1 abcd/2 abcd", "2 labels for 4 cells"},
		{schema.Plane, "abcd\nabce", `"d" in row 1`},
		{schema.Plane, "red  red       blue\n               blue", "0,0-1,0; 3,0-3,1"},
		{schema.Plane, "aab.\n\n..b.", "0,0-1,0; 2,0-2,1"},
		{schema.Plane, "----\naabb", "0,1-1,1; 2,1-3,1"},
		{schema.Plane, "##../..##", "0,0-1,0; 2,1-3,1"},
		{schema.Plane, "aa#b/###b", "0,0-1,0; 3,0-3,1"},
		{schema.Plane, "1.0,1.0,0.0,0.0\n0.0,2.0,2.0,0.0", "0,0-1,0; 1,1-2,1"},
		{schema.Plane, "0 0 1 0\n2 0 2 1\n0 1 1 1", "0,0-1,0; 2,0-2,1; 0,1-1,1"},
		{schema.Plane, "aa/bb/cc/dd", "width and height are exchanged: it fits a board of 2x4"},
		{schema.Plane, "1 1/2 2/3 3/4 4", "exchanged"},
		{schema.Plane, "+---+\n|   |\n+---+\n|   |\n+-+-+\n| | |\n+ + +\n| | |\n+-+-+", "exchanged"},
		{schema.Plane, "(0,0) (1,0) domino", `stands "domino"`},
		{schema.Plane, "(0,0,0) (1,0,0)", "three dimensions"},
		{schema.Plane, "- piece: domino\n  board: 4x2", "claim list"},
	} {
		witness, err := Reader{}.Witness(c.text, dominoes(c.topology))
		var moves []string
		for _, move := range witness {
			moves = append(moves, emit.Area(move))
		}
		if err == nil && (witness == nil || strings.Join(moves, "; ") != c.want) || err != nil && (c.want == "" || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%q: got %v, %v; want %s", c.text, moves, err, c.want)
		}
	}
}

func oneLine(t *testing.T, err error) {
	t.Helper()
	if strings.ContainsAny(err.Error(), "\n\r\x1b") {
		t.Errorf("the message is not one plain line: %q", err)
	}
}

// FuzzShape reads any bytes as a file's contents. What is accepted is a
// well-formed shape, whose name reads as the same shape.
func FuzzShape(f *testing.F) {
	for _, texts := range readable {
		for _, text := range texts {
			f.Add([]byte(text))
		}
	}
	for text := range refused {
		f.Add([]byte(text))
	}
	f.Add([]byte("\xff\xfex\x00\n\x00x\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := decode(data)
		if err != nil {
			return
		}
		for _, c := range []struct {
			kind kind
			name func(schema.Shape) (string, bool)
		}{{pieceKind, names.PieceName}, {boardKind, names.BoardName}} {
			s, err := mistake.Try(func() schema.Shape { return Reader{}.spelled(c.kind, text) })
			if err != nil {
				oneLine(t, err)
				continue
			}
			if s.Width < 1 || s.Height < 1 || s.Rows != nil && len(s.Rows) != s.Height ||
				slices.ContainsFunc(s.Rows, func(row string) bool { return len(row) != s.Width || strings.Trim(row, "x.") != "" }) {
				t.Fatalf("ill-formed shape %+v", s)
			}
			name, _ := c.name(s)
			if again, err := mistake.Try(func() schema.Shape { return (Reader{Cell: "x"}).spelled(c.kind, name) }); err != nil || !names.SameShape(s, again) {
				t.Fatalf("%+v is named %q, which reads as %+v, %v", s, name, again, err)
			}
		}
	})
}

// FuzzWitness checks that what is accepted is a packing.
func FuzzWitness(f *testing.F) {
	for i, text := range []string{"aab./..b.", "10 10 7 0\n0 0 7 0", "a,,,a", "a.../...a"} {
		f.Add(text, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, topology uint8) {
		g := dominoes(question.Topologies[int(topology)%len(question.Topologies)])
		witness, err := mistake.Try(func() []schema.Area { return Reader{}.packing(text, g) })
		if err != nil {
			oneLine(t, err)
		}
		used := map[grid.Cell]bool{}
		for _, move := range witness {
			for _, c := range grid.AreaCells(move) {
				if used[c] || !g.Board.Has(c.X, c.Y) {
					t.Fatalf("%v is no packing", witness)
				}
				used[c] = true
			}
		}
		if len(used) != 2*len(witness) {
			t.Fatalf("%v has a piece that is no domino", witness)
		}
	})
}
