package stretch

// This file works out the proofs by the rule stretch on one board.

import (
	"context"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// Part says how a piece of a witness repeats as the board grows.
type Part int

// The parts.
const (
	Rim    Part = iota // it is in no band of a side that grows
	Tile               // it is in every such band
	Repeat             // it is a copy of a piece of the tile
)

// OnBoard returns the witness and the windows that the best lemmas give on the board of a game, and the part of each piece.
func OnBoard(proof *schema.Stretch, g schema.Game, clumsy bool) (_ *schema.Bounds, parts []Part) {
	width, height := expr.Monomial(g.Board.Width, ""), expr.Monomial(g.Board.Height, "")
	bounds, best := new(schema.Bounds), map[bool]int{true: math.MaxInt, false: -1}
	for _, l := range proof.Boards {
		for _, f := range BoardFacts(l, clumsy) {
			own, turn := g, grid.Symmetry(0)
			bound, ok := f.On(width, height)
			if !ok && Transposes(g) {
				bound, ok = f.Transposed().On(width, height)
				own, turn = exchanged(g)
			}
			if value := bound.Polynomial[""]; !ok || value == best[f.AtMost] || value > best[f.AtMost] == f.AtMost {
				continue
			}
			best[f.AtMost] = bound.Polynomial[""]
			if f.AtMost == clumsy {
				bounds.Witness, parts = witnessOn(l, own, turn)
			} else {
				bounds.Bound = windowsOn(l, own, turn)
			}
		}
	}
	for i := 0; i < len(proof.Strips) && bounds.Witness == nil; i++ {
		bounds.Witness, parts = alongStrip(proof.Strips[i], g, clumsy)
	}
	return bounds, parts
}

// exchanged returns a game with the sides of its board exchanged, and a symmetry that leads back and keeps the orientations.
func exchanged(g schema.Game) (schema.Game, grid.Symmetry) {
	g.Board = schema.Shape{Width: g.Board.Height, Height: g.Board.Width}
	kept := grid.Keeping(grid.Orientations(g.Piece, g.Orientation))
	return g, kept[slices.IndexFunc(kept, func(s grid.Symmetry) bool { return s&grid.Transpose != 0 })]
}

// turned returns the image of some cells of a board.
func turned(cells []grid.Cell, board schema.Shape, turn grid.Symmetry) schema.Area {
	return grid.Area(grid.FrameMap{Symmetry: turn}.Image(schema.Game{Board: board}, cells))
}

func witnessOn(l schema.BoardLemma, g schema.Game, turn grid.Symmetry) (witness []schema.Area, parts []Part) {
	witness = []schema.Area{}
	for _, item := range l.Witness {
		anchor, all := Anchor(item), Occurrences(l, item, g)
		tile := l.Columns.Period+l.Rows.Period > 0 &&
			(l.Columns.Period == 0 || InBand(l.Columns, anchor.X)) && (l.Rows.Period == 0 || InBand(l.Rows, anchor.Y))
		for i, cells := range all {
			part := Rim
			if tile && i == 0 {
				part = Tile
			} else if tile {
				part = Repeat
			}
			witness, parts = append(witness, turned(cells, g.Board, turn)), append(parts, part)
		}
	}
	return witness, parts
}

func windowsOn(l schema.BoardLemma, g schema.Game, turn grid.Symmetry) schema.BoundProof {
	proof, ok := l.Bound.(*schema.Windows)
	if !ok {
		return nil
	}
	stretched := &schema.Windows{Divisor: proof.Divisor}
	for _, w := range proof.Windows {
		for _, cells := range Occurrences(l, w.Cells, g) {
			w.Cells = turned(cells, g.Board, turn)
			stretched.Windows = append(stretched.Windows, w)
		}
	}
	return stretched
}

// alongStrip returns a witness by following the cases of a strip lemma, which names none. It is nil if the lemma is about other boards.
func alongStrip(l schema.StripLemma, g schema.Game, clumsy bool) (witness []schema.Area, parts []Part) {
	var turn grid.Symmetry
	if l.Width != g.Board.Width && l.Height != g.Board.Height && Transposes(g) {
		g, turn = exchanged(g)
	}
	board := g.Board
	if l.Width != board.Width && l.Height != board.Height {
		return nil, nil
	}
	g.Board = schema.Shape{Width: l.Width, Height: l.Height}
	s, err := frontier.Solve(context.Background(), g, clumsy, 1<<28)
	if err != nil {
		return nil, nil
	}
	pieces, band := s.Witness(board.Width + board.Height - l.Width - l.Height)
	witness, parts = make([]schema.Area, len(pieces)), make([]Part, len(pieces))
	for i, cells := range pieces {
		corner, width, height := grid.Box(cells)
		last := corner.X + width - 1
		if l.Width > 0 {
			last = corner.Y + height - 1
		}
		if witness[i] = turned(cells, board, turn); InBand(band, last) {
			parts[i] = Tile
		}
	}
	return witness, parts
}
