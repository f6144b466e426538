package prose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Series returns a title that says what claims about single boards share, and for each
// claim a few short lines that tell it from the others and give its value.
func Series(claims []schema.Claim) (title Text, captions [][]Text) {
	captions = make([][]Text, len(claims))
	// shared returns what all claims have in common, or else gives each its own line.
	shared := func(of, line func(schema.Claim) Text) (Text, bool) {
		first := of(claims[0])
		if !slices.ContainsFunc(claims, func(c schema.Claim) bool { return of(c).String() != first.String() }) {
			return first, true
		}
		for i, c := range claims {
			if text := line(c); text != nil {
				captions[i] = append(captions[i], text)
			}
		}
		return nil, false
	}
	piecesOf := func(c schema.Claim) Text {
		if c.Supply == nil { // a caption is short
			return Pieces(c.Game)
		}
		return Supplied(c.Game)
	}
	pieces, onePiece := shared(piecesOf, piecesOf)
	board, oneBoard := shared(wholeBoard, func(c schema.Claim) Text {
		if onePiece {
			return shortBoard(c)
		}
		return Fill("on %s", shortBoard(c))
	})
	kind, oneKind := shared(kindOf, func(c schema.Claim) Text {
		if question.Play(c.Game) != nil {
			return Play(c.Game)
		}
		return nil
	})
	for i, c := range claims {
		captions[i] = append(captions[i], Value(c))
	}
	if !oneBoard {
		board = commonBoard(claims)
	}
	if !oneKind && !onePiece && board == nil {
		return nil, captions
	}
	packings := !slices.ContainsFunc(claims, func(c schema.Claim) bool { return !question.HasEnds(c.Quantity) })
	if title = kind; !oneKind {
		title = Plain(map[bool]string{true: "packings", false: "results"}[packings])
	}
	if onePiece {
		link := map[bool]string{true: " of ", false: " with "}[packings]
		title = Join(link, title, pieces)
	}
	return Join(" on ", title, board).Capital(), captions
}

func wholeBoard(c schema.Claim) Text {
	if c.Quantity == schema.Recurrence {
		return strip(c.Game)
	}
	return Board(c.Board, c.Topology)
}

func kindOf(c schema.Claim) Text {
	exact := question.ValueOf(c).Exact()
	switch {
	case c.Quantity == schema.Packing && exact:
		return Plain("largest packings")
	case c.Quantity == schema.Clumsy && exact:
		return Plain("smallest maximal packings")
	case c.Quantity == schema.Recurrence:
		return Plain("recurrences")
	case c.Quantity == schema.Count:
		return Fill("numbers of %s", Counted(c.Counted))
	case question.HasEnds(c.Quantity):
		return Plain("packings")
	}
	return Play(c.Game)
}

// shortBoard names a board below its own picture, which shows what a name would not.
func shortBoard(c schema.Claim) Text {
	name := Outline(c.Board)
	if !family.IsRectangle(c.Board) && len(name.String()) > len("Aztec diamond of order 100") || slices.ContainsFunc(name, func(s span) bool { return s.drawing.Rows != nil }) {
		name = Fill("part of %s", Size(c.Board.Width, c.Board.Height))
	}
	if c.Quantity == schema.Recurrence {
		name = withEnds(c.Counted, Fill("%s copies of %s, laid "+string(c.Counted.Repeat), Symbol("n"), name))
	}
	return Join(" ", name, Plain(surfaces[c.Topology]))
}

// commonBoard names rectangles that differ in one parameter, and no others.
func commonBoard(claims []schema.Claim) Text {
	first := claims[0]
	size := CommonSize(seq.Map(claims, func(c schema.Claim) schema.Shape { return c.Board }))
	other := func(c schema.Claim) bool { return c.Topology != first.Topology || c.Quantity == schema.Recurrence }
	if !strings.Contains(size, "n") || slices.ContainsFunc(claims, other) {
		return nil
	}
	return Rectangle(SizeOf(size), first.Topology)
}

// CommonSize writes some boards as one size: in n if one parameter tells them apart, and else as w x h.
// It is empty unless they are rectangles that differ.
func CommonSize(boards []schema.Shape) string {
	first := boards[0]
	rectangles, squares, oneWidth, oneHeight := true, true, true, true
	for _, b := range boards {
		rectangles, squares = rectangles && family.IsRectangle(b) && b.Width > 0, squares && b.Width == b.Height
		oneWidth, oneHeight = oneWidth && b.Width == first.Width, oneHeight && b.Height == first.Height
	}
	switch {
	case !rectangles || oneWidth && oneHeight:
		return ""
	case squares:
		return "n x n"
	case oneHeight:
		return fmt.Sprint("n x ", first.Height)
	case oneWidth:
		return fmt.Sprint(first.Width, " x n")
	}
	return "w x h"
}
