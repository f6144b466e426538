package input

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// Named is a piece or a set, with the name that tables and file names give it.
type Named struct {
	Name  string
	Shape schema.Shape
	Set   []schema.Shape // if not nil, it takes the place of Shape
}

// Group is all the free polyominoes of one size.
type Group struct {
	Name   string
	Pieces []string
}

// Groups lists the named pieces by size.
func Groups() []Group {
	return []Group{
		{"monominoes", []string{"monomino"}},
		{"dominoes", []string{"domino"}},
		{"trominoes", []string{"I3", "L3"}},
		{"tetrominoes", []string{"I4", "L4", "O4", "S4", "T4"}},
		{"pentominoes", []string{"F5", "I5", "L5", "N5", "P5", "T5", "U5", "V5", "W5", "X5", "Y5", "Z5"}},
	}
}

// drawnPieces are the named pieces that are not rectangles.
var drawnPieces = []struct{ name, rows string }{
	{"L3", "x./xx"},
	{"L4", "x./x./xx"}, {"J4", ".x/.x/xx"}, {"S4", ".xx/xx."}, {"Z4", "xx./.xx"}, {"T4", "xxx/.x."},
	{"F5", ".xx/xx./.x."}, {"L5", "x./x./x./xx"}, {"N5", ".x/.x/xx/x."}, {"P5", "xx/xx/x."},
	{"T5", "xxx/.x./.x."}, {"U5", "x.x/xxx"}, {"V5", "x../x../xxx"}, {"W5", "x../xx./.xx"},
	{"X5", ".x./xxx/.x."}, {"Y5", ".x/xx/.x/.x"}, {"Z5", "xx./.x./.xx"},
}

// fold drops what does not tell names apart: case, spaces, hyphens and underscores.
func fold(name string) string {
	return strings.Map(func(c rune) rune {
		if strings.ContainsRune(" \t-_", c) {
			return -1
		}
		return c
	}, strings.ToLower(strings.TrimSpace(name)))
}

// numbered reads a name such as square3, and reports whether it has that stem.
func numbered(name, stem string) (int, bool, error) {
	digits, ok := strings.CutPrefix(name, stem)
	if !ok || digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, false, nil
	}
	n, err := side(digits)
	return n, true, err
}

func namedPiece(text string) (schema.Shape, bool, error) {
	name := fold(text)
	if len(name) > 1 {
		if size, ok := map[string]string{"tromino": "3", "triomino": "3", "tetromino": "4", "pentomino": "5"}[name[1:]]; ok {
			name = name[:1] + size
		}
	}
	if usual, ok := map[string]string{"monomino": "i1", "domino": "i2", "dominoes": "i2", "dominos": "i2", "o4": "square2", "v3": "l3"}[name]; ok {
		name = usual
	}
	if n, ok, err := numbered(name, "i"); ok {
		return schema.Shape{Width: n, Height: 1}, true, err
	}
	if n, ok, err := numbered(name, "square"); ok {
		return schema.Shape{Width: n, Height: n}, true, err
	}
	for _, p := range drawnPieces {
		if strings.EqualFold(p.name, name) {
			rows := strings.Split(p.rows, "/")
			return schema.Shape{Width: len(rows[0]), Height: len(rows), Rows: rows}, true, nil
		}
	}
	return schema.Shape{}, false, nil
}

// group returns the names in a group of several pieces.
func group(text string) ([]string, bool) {
	name := strings.Replace(strings.TrimPrefix(fold(text), "all"), "triomino", "tromino", 1)
	for _, g := range Groups() {
		if len(g.Pieces) > 1 && (name == g.Name || name == strings.TrimSuffix(g.Name, "es")+"s") {
			return g.Pieces, true
		}
	}
	return nil, false
}

// drawnComma finds a comma between two cells, or within a pair, where it parts no pieces.
var drawnComma = Lazy(`[(\[{]|(?:^|[,/+ ])[^,/+ ], ?[^,/+ ](?:[,/+ ]|$)`)

// Pieces reads one piece or set, a group such as pentominoes, or several names, sizes, sets
// and groups with commas between them.
func (r Reader) Pieces(text string) ([]Named, error) {
	items := strings.Split(text, ",")
	if slices.ContainsFunc(items, func(item string) bool { return !pieceKind.isWord(item) }) && (r.isDrawing(strings.ReplaceAll(unquote(text), "+", " ")) || drawnComma().MatchString(text) || IsFile(text) || strings.Contains(text, "\n")) {
		items = []string{text}
	}
	var pieces []Named
	for _, item := range items {
		names, isGroup := group(item)
		if !isGroup {
			names = []string{item}
		}
		for _, name := range names {
			set, err := r.Set(name)
			if err != nil {
				return nil, err
			}
			g := question.WithPieces(schema.Game{}, set)
			if !isGroup {
				name = SetName(g)
			}
			pieces = append(pieces, Named{name, g.Piece, g.Pieces})
		}
	}
	return pieces, nil
}

// PieceName returns a text that reads as exactly this piece, as it is turned,
// and whether that is a name or a size rather than a drawing.
func PieceName(s schema.Shape) (string, bool) {
	s = plain(s)
	switch {
	case s.Rows != nil:
		for _, p := range drawnPieces {
			if p.rows == Text(s) {
				return p.name, true
			}
		}
	case s.Height == 1 && s.Width == 1:
		return "monomino", true
	case s.Height == 1 && s.Width == 2:
		return "domino", true
	case s.Height == 1:
		return "I" + strconv.Itoa(s.Width), true
	case s.Height == s.Width:
		return "square" + strconv.Itoa(s.Width), true
	}
	return Text(s), s.Rows == nil
}

// plain returns a shape without its rows if they fill the frame.
func plain(s schema.Shape) schema.Shape {
	if !slices.ContainsFunc(s.Rows, func(row string) bool { return strings.Contains(row, ".") }) {
		s.Rows = nil
	}
	return s
}

// SameShape reports whether two shapes have the same frame and cells.
func SameShape(a, b schema.Shape) bool {
	return a.Width == b.Width && a.Height == b.Height && slices.Equal(plain(a).Rows, plain(b).Rows)
}

// boardFamilies are the named boards. Member n is drawn in a square of side scale*n.
var boardFamilies = []boardFamily{
	{"staircase", 1, func(_, y int) (int, int) { return 0, y + 1 }},
	{"aztec", 2, func(n, y int) (int, int) { before := max(y-n, n-1-y); return before, 2 * (n - before) }},
}

type boardFamily struct {
	stem  string
	scale int
	row   func(n, y int) (holesBefore, cells int)
}

const mostNamedSide = 1 << 10

func (f boardFamily) member(n int) schema.Shape {
	size := f.scale * n
	s := schema.Shape{Width: size, Height: size, Rows: make([]string, size)}
	for y := range s.Rows {
		before, cells := f.row(n, y)
		s.Rows[y] = strings.Repeat(".", before) + strings.Repeat("x", cells) + strings.Repeat(".", size-before-cells)
	}
	return plain(s)
}

func namedBoard(text string) (schema.Shape, bool, error) {
	name := strings.Replace(fold(text), "aztecdiamond", "aztec", 1)
	for _, f := range boardFamilies {
		n, ok, err := numbered(name, f.stem)
		switch {
		case !ok:
			continue
		case err != nil:
			return schema.Shape{}, true, err
		case n > mostNamedSide/f.scale:
			return schema.Shape{}, true, fmt.Errorf("the largest is %s%d", f.stem, mostNamedSide/f.scale)
		}
		return f.member(n), true, nil
	}
	n, ok, err := numbered(name, "square")
	return schema.Shape{Width: n, Height: n}, ok, err
}

// BoardName returns a text that reads as exactly this board, and whether that
// is a name or a size rather than a drawing.
func BoardName(s schema.Shape) (string, bool) {
	s = plain(s)
	if s.Rows != nil && s.Width == s.Height && s.Width <= mostNamedSide {
		for _, f := range boardFamilies {
			if n := s.Width / f.scale; n > 0 && SameShape(s, f.member(n)) {
				return f.stem + strconv.Itoa(n), true
			}
		}
	}
	return Text(s), s.Rows == nil
}

// Stem returns the name of a question's certificate, without an extension.
func Stem(g schema.Game, q schema.Quantity) string {
	parts := slices.Concat([]string{string(q)}, question.CountedWords(g.Counted), []string{setStem(g), shapeName(g.Board, BoardName)})
	return strings.Join(append(parts, question.Rules(g)...), "-")
}

// FamilyStem is Stem for a family, whose value may be open.
func FamilyStem(c schema.Claim, open bool) string {
	whole, _ := json.Marshal(c) // it is plain data
	return fmt.Sprintf("%s-family-%.6x", c.Quantity, sha256.Sum256(fmt.Append(whole, open)))
}

func shapeName(s schema.Shape, name func(schema.Shape) (string, bool)) string {
	text, named := name(s)
	if named {
		return text
	}
	return fmt.Sprintf("%dx%d_%.6x", s.Width, s.Height, sha256.Sum256([]byte(text)))
}

// NoteNoPlacement tells of the first of some games in which the piece fits nowhere.
func (r Reader) NoteNoPlacement(games ...schema.Game) {
	if r.Note == nil {
		return
	}
	if i := slices.IndexFunc(games, grid.NoPlacement); i >= 0 {
		board, _ := BoardName(games[i].Board)
		r.Note(fmt.Sprintf("the piece %s has no placement on the board %s", quote(SetName(games[i])), quote(board)))
	}
}
