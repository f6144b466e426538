package question

// This file holds the supply: the one rule of a game that has a value for each piece.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/schema"
)

// SupplyText writes a supply as its flag takes it, as in "1" or "I3=1,L3=exactly 2", whatever
// the order of the pieces. It is empty if the game has none.
func SupplyText(g schema.Game, name func(schema.Shape) string) string {
	if g.Supply == nil {
		return ""
	}
	if stock, common := g.CommonStock(); common {
		return stock.String()
	}
	var items []string
	for i, piece := range g.AllPieces() {
		if stock := stockOf(g, i); stock.Limited() {
			items = append(items, name(piece)+"="+stock.String())
		}
	}
	slices.Sort(items)
	return strings.Join(items, ",")
}

// HasExact reports whether some stock is of exactly so many copies, so that there may be no packing.
func HasExact(g schema.Game) bool {
	return slices.ContainsFunc(g.Supply, func(s schema.Stock) bool { return s.Use == schema.Exactly })
}

func stockOf(g schema.Game, piece int) schema.Stock {
	if piece < len(g.Supply) {
		return g.Supply[piece]
	}
	return schema.Stock{}
}

func checkSupply(g schema.Game, q schema.Quantity) error {
	unknown := func(s schema.Stock) bool {
		return s != schema.Stock{} && (s.Copies < 0 || s.Use != schema.AtMost && s.Use != schema.Exactly)
	}
	switch {
	case g.Supply == nil:
		return nil
	case q == schema.Density:
		return errors.New("a density is about boards of every size, where no supply lasts; leave it out")
	case IsGame(q) && HasExact(g):
		return errors.New("a game may end with pieces left over, so exactly has no meaning there; give the most copies of each piece, as in 1")
	case len(g.Supply) != len(g.AllPieces()) || !slices.ContainsFunc(g.Supply, schema.Stock.Limited) || slices.ContainsFunc(g.Supply, unknown):
		return errors.New("a supply has a stock for each piece, and limits one at least, to at most or exactly 0 or more copies")
	}
	seen := map[string]bool{}
	for _, piece := range g.AllPieces() {
		least := leastOrientation(piece, g.Orientation)
		if seen[least] {
			return fmt.Errorf("two of the pieces are %s when %s, so a supply cannot tell them apart; name it once", least, g.Orientation)
		}
		seen[least] = true
	}
	return nil
}
