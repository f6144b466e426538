package play

// This file works out the proofs of theorems with parameters in their pieces, on one board.

import (
	"strconv"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// worked is a theorem at some values.
type worked struct {
	values     expr.Values
	game       schema.Game // as the theorem has it
	transposed bool        // in the claim
}

func (w *worked) holds(text string) bool {
	return mistake.Must(expr.AllHold(mistake.Must(expr.ParseConditions(text)), w.values))
}

func (w *worked) number(text string) int {
	return mistake.Must(mistake.Must(expr.Parse(text)).Eval(w.values))
}

// leaf returns the one that the values reach, with its sizes worked out and its axes those of the claim.
func (w *worked) leaf(n *schema.Node) *schema.Node {
	switch {
	case n.If != "" && w.holds(n.If):
		return w.leaf(n.Then)
	case n.If != "":
		return w.leaf(n.Else)
	case n.Across == nil:
		return n
	}
	span := func(s schema.Span) *schema.Span {
		s.Sizes = seq.Map(s.Sizes, func(text string) string { return strconv.Itoa(w.number(text)) })
		return &s
	}
	if w.transposed {
		return &schema.Node{Across: span(*n.Down), Down: span(*n.Across)}
	}
	return &schema.Node{Across: span(*n.Across), Down: span(*n.Down)}
}

// box returns a rectangle with its top left cell at (x, y).
func box(x, y int, size schema.Shape) []grid.Cell {
	return grid.AreaCells(schema.Area{{X0: x, Y0: y, X1: x + size.Width - 1, Y1: y + size.Height - 1}})
}

func (w *worked) spot(s family.Spot, size schema.Shape) []grid.Cell {
	if s.Turned {
		size.Width, size.Height = size.Height, size.Width
	}
	return box(mistake.Must(s.X.Eval(w.values)), mistake.Must(s.Y.Eval(w.values)), size)
}

// area returns cells of the theorem's board on the claim's.
func (w *worked) area(cells []grid.Cell) schema.Area {
	if w.transposed {
		cells = grid.FrameMap{Symmetry: grid.Transpose}.Image(schema.Game{}, cells)
	}
	return grid.Area(cells)
}

// mark returns the size of a mark: a cell for p, and a piece for cp.
func (w *worked) mark(q schema.Quantity) schema.Shape {
	if q == schema.Packing {
		return schema.Shape{Width: 1, Height: 1}
	}
	return w.game.Piece
}

// replyMap answers each placement that a first move, if there is one, leaves.
func (w *worked) replyMap(first []grid.Cell, reply func(move []grid.Cell) []grid.Cell) *schema.ReplyMap {
	replies, live := &schema.ReplyMap{First: w.area(first)}, w.game
	live.Board = grid.Without(live.Board, first)
	for _, move := range grid.NewLayout(live).Placements {
		replies.Replies = append(replies.Replies, schema.Reply{Move: w.area(move), Reply: w.area(reply(move))})
	}
	return replies
}

// plan works out a proof by the rule family.
func (w *worked) plan(m *Member, proof *schema.FamilyProof) {
	plan := mistake.Must(family.ParsePlan(proof))
	if question.IsPacking(m.Claim.Quantity) {
		witness := seq.Map(plan.Witness, func(s family.Spot) schema.Area { return w.area(w.spot(s, w.game.Piece)) })
		m.Proof = &schema.Bounds{Witness: append([]schema.Area{}, witness...)}
		m.Marks = seq.Map(plan.Marks, func(s family.Spot) schema.Area { return w.area(w.spot(s, w.mark(m.Claim.Quantity))) })
		return
	}
	var first []grid.Cell
	if plan.First != nil {
		first = w.spot(*plan.First, w.game.Piece)
	}
	m.Proof = w.replyMap(first, func(move []grid.Cell) []grid.Cell {
		corner, width, _ := grid.Box(move)
		w.values["x"], w.values["y"] = corner.X, corner.Y
		for _, c := range plan.Replies {
			if c.Turned == (width != w.game.Piece.Width) && family.Hold(c.When.Atoms, w.values) { // a square counts as upright
				return w.spot(c.Reply, w.game.Piece)
			}
		}
		mistake.Check(errSilent)
		return nil
	})
}

// grid sets the witness and the marks that are the products of the progressions.
func (w *worked) grid(m *Member, proof *schema.Grid) {
	g := w.game
	terms := func(p schema.Progressions, start string, step, last int) []int {
		if m.Claim.Quantity == schema.Clumsy {
			step = 2*step - 1
		}
		first := w.number(start)
		return seq.Map(seq.Count(0, max(0, w.number(p.Length)/step)), func(i int) int { return min(first+i*step, last) })
	}
	product := func(across, down string, size schema.Shape) (areas []schema.Area) {
		for _, y := range terms(proof.Down, down, g.Piece.Height, g.Board.Height-size.Height) {
			for _, x := range terms(proof.Across, across, g.Piece.Width, g.Board.Width-size.Width) {
				areas = append(areas, w.area(box(x, y, size)))
			}
		}
		return areas
	}
	m.Proof = &schema.Bounds{Witness: append([]schema.Area{}, product(proof.Across.Witness, proof.Down.Witness, g.Piece)...)}
	m.Marks = product(proof.Across.Marks, proof.Down.Marks, w.mark(m.Claim.Quantity))
}

// mirrored returns the reply map of a symmetry.
func (w *worked) mirrored(proof *schema.Symmetry) *schema.ReplyMap {
	s, board := family.Symmetry{Symmetry: *proof}, w.game.Board
	image := grid.FrameMap{Symmetry: s.Mirrors()}
	if s.Across == schema.Shift {
		image.Shift.X = board.Width / 2
	}
	if s.Down == schema.Shift {
		image.Shift.Y = board.Height / 2
	}
	var first []grid.Cell
	if s.First != "" {
		opening := s.Opening(w.game.Piece)
		width, height := grid.Extent(opening)
		first = grid.FrameMap{Shift: grid.Cell{X: (board.Width - width) / 2, Y: (board.Height - height) / 2}}.Image(w.game, opening)
	}
	return w.replyMap(first, func(move []grid.Cell) []grid.Cell { return image.Image(w.game, move) })
}
