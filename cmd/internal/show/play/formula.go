package play

// This file works out the proofs of formulas, and by symmetry, on one board.

import (
	"context"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	families "github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/stretch"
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

// roomFor returns a length of the board at which the bands of a proof are seen to repeat.
func roomFor(proof *schema.Stretch) int {
	const longest = 30
	room := 8
	for _, l := range proof.Boards {
		if l.Witness != nil {
			room = max(room, l.Board.Width+l.Columns.Period, l.Board.Height+l.Rows.Period)
		}
	}
	for _, l := range proof.Strips {
		room = max(room, l.From+l.Period.Period)
	}
	return min(room, longest)
}

// stretched sets the witness and the windows that the best lemmas give on the member's board.
func (m *Member) stretched(proof *schema.Stretch) {
	g, clumsy := m.Claim.Game, m.Claim.Quantity == schema.Clumsy
	width, height := expr.Monomial(g.Board.Width, ""), expr.Monomial(g.Board.Height, "")
	bounds, best := new(schema.Bounds), map[bool]int{true: math.MaxInt, false: -1}
	m.Proof = bounds
	for _, l := range proof.Boards {
		for _, f := range stretch.BoardFacts(l, clumsy) {
			own, turn := g, grid.Symmetry(0)
			bound, ok := f.On(width, height)
			if !ok && stretch.Transposes(g) {
				bound, ok = f.Transposed().On(width, height)
				own.Board, turn = schema.Shape{Width: g.Board.Height, Height: g.Board.Width}, exchanging(g)
			}
			if value := bound.Polynomial[""]; !ok || value == best[f.AtMost] || value > best[f.AtMost] == f.AtMost {
				continue
			}
			best[f.AtMost] = bound.Polynomial[""]
			if f.AtMost == clumsy {
				bounds.Witness, m.Parts = witnessOn(l, own, turn)
			} else {
				bounds.Bound = windowsOn(l, own, turn)
			}
		}
	}
	if bounds.Witness == nil {
		m.alongStrip(proof.Strips, bounds)
	}
}

// exchanging returns a symmetry that exchanges x and y, and keeps the orientations.
func exchanging(g schema.Game) grid.Symmetry {
	kept := grid.Keeping(grid.Orientations(g.Piece, g.Orientation))
	return kept[slices.IndexFunc(kept, func(s grid.Symmetry) bool { return s&grid.Transpose != 0 })]
}

// turned returns the image of some cells of a board.
func turned(cells []grid.Cell, board schema.Shape, turn grid.Symmetry) schema.Area {
	for i, c := range cells {
		cells[i] = turn.InFrame(c, board.Width, board.Height)
	}
	slices.SortFunc(cells, grid.Compare)
	return grid.Area(cells)
}

func witnessOn(l schema.BoardLemma, g schema.Game, turn grid.Symmetry) (witness []schema.Area, parts []Part) {
	witness = []schema.Area{}
	for _, item := range l.Witness {
		anchor, all := stretch.Anchor(item), stretch.Occurrences(l, item, g)
		tile := l.Columns.Period+l.Rows.Period > 0 &&
			(l.Columns.Period == 0 || stretch.InBand(l.Columns, anchor.X)) && (l.Rows.Period == 0 || stretch.InBand(l.Rows, anchor.Y))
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
		for _, cells := range stretch.Occurrences(l, w.Cells, g) {
			w.Cells = turned(cells, g.Board, turn)
			stretched.Windows = append(stretched.Windows, w)
		}
	}
	return stretched
}

// alongStrip sets a witness by following the cases of a strip lemma, which names none.
func (m *Member) alongStrip(lemmas []schema.StripLemma, bounds *schema.Bounds) {
	for _, l := range lemmas {
		g, turn := m.Claim.Game, grid.Symmetry(0)
		if l.Width != g.Board.Width && l.Height != g.Board.Height && stretch.Transposes(g) {
			g.Board, turn = schema.Shape{Width: g.Board.Height, Height: g.Board.Width}, exchanging(g)
		}
		board := g.Board
		if l.Width != board.Width && l.Height != board.Height {
			continue
		}
		g.Board = schema.Shape{Width: l.Width, Height: l.Height}
		s, err := frontier.Solve(context.Background(), g, m.Claim.Quantity == schema.Clumsy, 1<<28)
		if err != nil {
			continue
		}
		pieces, band := s.Witness(board.Width + board.Height - l.Width - l.Height)
		bounds.Witness = []schema.Area{}
		for _, cells := range pieces {
			corner, width, height := grid.Box(cells)
			last, part := corner.X+width-1, Rim
			if l.Width > 0 {
				last = corner.Y + height - 1
			}
			if stretch.InBand(band, last) {
				part = Tile
			}
			bounds.Witness, m.Parts = append(bounds.Witness, turned(cells, board, turn)), append(m.Parts, part)
		}
		return
	}
}

// grid sets the witness and the marks that are the products of the progressions.
func (m *Member) grid(proof *schema.Grid, at *spots) {
	clumsy, g := m.Claim.Quantity == schema.Clumsy, at.game
	terms := func(p schema.Progressions, start string, piece, board, size int) (all []int) {
		step := piece
		if clumsy {
			step = 2*piece - 1
		}
		r := at.rect(at.parse(start+","+p.Length), schema.Shape{})
		for i := range r.Y0 / step {
			all = append(all, min(r.X0+i*step, board-size))
		}
		return all
	}
	product := func(across, down string, size schema.Shape) (areas []schema.Area) {
		for _, y := range terms(proof.Down, down, g.Piece.Height, g.Board.Height, size.Height) {
			for _, x := range terms(proof.Across, across, g.Piece.Width, g.Board.Width, size.Width) {
				areas = append(areas, at.area(schema.Rect{X0: x, Y0: y, X1: x + size.Width - 1, Y1: y + size.Height - 1}))
			}
		}
		return areas
	}
	mark := schema.Shape{Width: 1, Height: 1}
	if clumsy {
		mark = g.Piece
	}
	m.Proof = &schema.Bounds{Witness: append([]schema.Area{}, product(proof.Across.Witness, proof.Down.Witness, g.Piece)...)}
	m.Marks = product(proof.Across.Marks, proof.Down.Marks, mark)
}

// mirrored returns the reply map of a symmetry on the theorem's board, or on that board transposed.
func mirrored(proof *schema.Symmetry, g schema.Game, transposed bool) *schema.ReplyMap {
	s, replies, board, turn := families.Symmetry{Symmetry: *proof}, new(schema.ReplyMap), g.Board, grid.Symmetry(0)
	if transposed {
		turn = grid.Transpose
	}
	image := grid.FrameMap{Symmetry: s.Mirrors()}
	if s.Across == schema.Shift {
		image.Shift.X = board.Width / 2
	}
	if s.Down == schema.Shift {
		image.Shift.Y = board.Height / 2
	}
	if s.First != "" {
		first := s.Opening(g.Piece)
		width, height := grid.Extent(first)
		for i := range first {
			first[i] = first[i].Plus(grid.Cell{X: (board.Width - width) / 2, Y: (board.Height - height) / 2})
		}
		g.Board = grid.Without(board, first)
		replies.First = turned(first, board, turn)
	}
	for _, move := range grid.NewLayout(g).Placements {
		reply := make([]grid.Cell, len(move))
		for i, c := range move {
			reply[i] = image.Apply(g, c)
		}
		replies.Replies = append(replies.Replies, schema.Reply{Move: turned(move, board, turn), Reply: turned(reply, board, turn)})
	}
	return replies
}
