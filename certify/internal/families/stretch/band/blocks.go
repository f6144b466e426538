package band

// This file builds witnesses for p from four blocks: a square that the bands share, the
// rest of each band, and a core. If the first three are tiled, only the core wastes cells,
// however far the board is stretched.

import (
	"context"

	"github.com/cramcert/cramcert/certify/internal/pack/local"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Blocks remembers packings of rectangles, for one piece.
type Blocks struct {
	pieces []shape
	known  map[request]block
}

// request is a rectangle, with how many pieces fewer than its area allows it may hold.
type request struct{ width, height, short int }

// index numbers the cells so that a search goes along the longer side.
func (r request) index(c grid.Cell) int {
	if r.width > r.height {
		return c.X*r.height + c.Y
	}
	return c.Y*r.width + c.X
}

// block is the answer to a request, or else the nodes within which none was found.
type block struct {
	pieces []placed
	found  bool
	nodes  int
}

// NewBlocks prepares that for the piece of a game.
func NewBlocks(g schema.Game) *Blocks {
	return &Blocks{Board{Game: g}.pieces(), map[request]block{}}
}

// Tiles reports whether a tiling of a rectangle is found, within so many nodes for each search.
func (b *Blocks) Tiles(ctx context.Context, width, height, nodes int) bool {
	return width*height%len(b.pieces[0].cells) == 0 && b.pack(ctx, request{width, height, 0}, nodes).found
}

// pack cuts off a tiled part if it can, and otherwise searches.
func (b *Blocks) pack(ctx context.Context, r request, nodes int) block {
	if known, ok := b.known[r]; known.found || ok && known.nodes >= nodes || ctx.Err() != nil {
		return known
	}
	answer := b.byCutting(ctx, r, nodes)
	if !answer.found {
		holes := r.width*r.height%len(b.pieces[0].cells) + r.short*len(b.pieces[0].cells)
		f := fold(b.pieces, Axis{Length: r.width}, Axis{Length: r.height}, r.index)
		answer.pieces, answer.found = f.placed(local.Fill(f.Arena, holes, nodes))
	}
	answer.nodes = nodes
	b.known[r] = answer
	return answer
}

func (b *Blocks) byCutting(ctx context.Context, r request, nodes int) block {
	for cut := 1; cut < max(r.width, r.height); cut++ {
		for _, by := range []grid.Cell{{X: cut}, {Y: cut}} {
			part, rest := request{cut, r.height, 0}, request{r.width - by.X, r.height - by.Y, r.short}
			if by.Y > 0 {
				part = request{r.width, cut, 0}
			}
			if min(rest.width, rest.height) > 0 && b.Tiles(ctx, part.width, part.height, nodes) && b.pack(ctx, rest, nodes).found {
				pieces := seq.Map(b.known[rest].pieces, func(p placed) placed { return placed{p.piece, p.anchor.Plus(by)} })
				return block{pieces: append(pieces, b.known[part].pieces...), found: true}
			}
		}
	}
	return block{}
}

// Witness returns a lemma whose bands are the first columns and rows of a board, and are tiled.
// Its core holds at most so many pieces fewer than its area allows.
func (b *Blocks) Witness(ctx context.Context, board Board, short, nodes int) (schema.BoardLemma, bool) {
	band := grid.Cell{X: board.Across.Band.Period, Y: board.Down.Band.Period}
	core := request{board.Across.Length - band.X, board.Down.Length - band.Y, short}
	if !b.Tiles(ctx, band.X, band.Y, nodes) || !b.Tiles(ctx, band.X, core.height, nodes) || !b.Tiles(ctx, core.width, band.Y, nodes) ||
		!b.pack(ctx, core, nodes).found {
		return schema.BoardLemma{}, false
	}
	board.Across.Band.From, board.Down.Band.From = 0, 0
	l := board.lemma()
	parts := []request{{band.X, band.Y, 0}, {core.width, band.Y, 0}, {band.X, core.height, 0}, core}
	for i, corner := range []grid.Cell{{}, {X: band.X}, {Y: band.Y}, band} {
		for _, p := range b.known[parts[i]].pieces {
			l.Witness = append(l.Witness, grid.Area(b.pieces[p.piece].at(p.anchor.Plus(corner))))
		}
	}
	return l, true
}
