package claims

import (
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// Supplied gives a game the supply that a text such as "1" or "L3=2,I3=exactly k" says. A stock without
// a piece is that of all pieces that are not named. An empty text is no supply.
func Supplied(g schema.Game, text string, values expr.Values) schema.Game {
	if text == "" {
		return g
	}
	defer mistake.In("supply")
	const others = -1
	stocks := map[int]schema.Stock{}
	for _, item := range loose.Split(text, ',') {
		which := []int{others}
		if name, stock, named := strings.Cut(item, "="); named {
			which, item = piecesNamed(g, strings.TrimSpace(name)), stock
		}
		for _, i := range which {
			if _, twice := stocks[i]; twice {
				mistake.Fail("%q gives a piece two stocks; write one for all, or name the pieces as in L3=2,I3=1", text)
			}
			stocks[i] = parseStock(item, values)
		}
	}
	g.Supply = slices.Repeat([]schema.Stock{stocks[others]}, len(g.AllPieces()))
	for i, stock := range stocks {
		if i != others {
			g.Supply[i] = stock
		}
	}
	if !slices.ContainsFunc(g.Supply, schema.Stock.Limited) {
		g.Supply = nil
	}
	return g
}

// piecesNamed finds those of a game that a piece or a set names, in any of their allowed orientations.
func piecesNamed(g schema.Game, name string) (found []int) {
	if name == "" {
		mistake.Fail("= needs a piece before it; for so many of each piece, write 2 or 'exactly 2'")
	}
	for _, piece := range mistake.Must(input.Reader{}.Set(name)) {
		if !grid.Listable(schema.Game{Piece: piece, Board: schema.Shape{Width: 1, Height: 1}, Orientation: schema.Fixed}) {
			mistake.Fail("%s has more cells than the verifier takes", name)
		}
		orientations := grid.Orientations(piece, question.WithDefaults(g).Orientation)
		i := slices.IndexFunc(g.AllPieces(), func(s schema.Shape) bool {
			return grid.Size(s) == grid.Size(piece) && grid.OrientationOf(orientations, grid.Cells(s)) >= 0
		})
		if i < 0 {
			mistake.Fail("%s is not among the pieces, %s", names.SetName(schema.Game{Piece: piece}), names.SetName(g))
		}
		found = append(found, i)
	}
	return found
}

func parseStock(text string, values expr.Values) schema.Stock {
	text, use := strings.TrimSpace(text), schema.AtMost
	if text == "any" {
		return schema.Stock{}
	}
	if rest, exact := strings.CutPrefix(text, string(schema.Exactly)); exact {
		text, use = rest, schema.Exactly
	}
	copies, err := mistake.Try(func() *int { return natural(mistake.Must(expr.ParseOptional(text)), values) })
	if err != nil || copies == nil {
		mistake.Fail("%q is no number of copies; write 2 for at most two, 'exactly 2' or any, and name pieces as in L3=2,I3=1", strings.TrimSpace(text))
	}
	return schema.Stock{Use: use, Copies: *copies}
}
