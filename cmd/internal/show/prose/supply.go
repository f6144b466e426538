package prose

import "github.com/cramcert/cramcert/schema"

// Supplied is Pieces, with how often the pieces of a set or a supply are used.
func Supplied(g schema.Game) Text { return Join(" ", Pieces(g), Supply(g)) }

// Supply says in brackets how often the pieces are used. It is empty for one piece without a limit.
func Supply(g schema.Game) Text {
	switch stock, common := g.CommonStock(); {
	case common && g.Pieces != nil:
		return Plain("(" + stock.Words() + " of each)")
	case common && stock.Limited():
		return Plain("(" + stock.Words() + ")")
	case common:
		return nil
	}
	var stocks []Text
	for i, piece := range g.AllPieces() {
		stocks = append(stocks, Fill(g.Supply[i].Words()+" of the %s", Piece(piece, g.Orientation)))
	}
	return Fill("(%s)", List(stocks...))
}

// UpTo names the group of a count, and is empty if it has none.
func UpTo(group schema.Group) Text {
	switch group {
	case "":
		return nil
	case schema.Rectangle:
		return Plain("up to the symmetries of a rectangle")
	default:
		return Plain("up to " + string(group))
	}
}
