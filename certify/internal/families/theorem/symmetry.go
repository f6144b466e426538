package theorem

// This file proves outcomes for any piece and topology, by the rule symmetry.

import (
	"context"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// way is how a piece can lie, with its corner at the origin.
type way struct {
	family.Size
	boxes, holes []box
}

// mirrorer derives the obligations of one symmetry.
type mirrorer struct {
	prover
	family.Symmetry
	glue grid.Gluing
}

// ProveSymmetry returns a certificate by the first symmetry that holds for all parameters.
// If none does, the error is a *UnprovedError.
func ProveSymmetry(ctx context.Context, s *family.Source) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	c := prover{s.Claim}
	example := mistake.Must(Example(ctx, s.Claim))
	failure := &family.UnprovedError{Given: s.Given, Claim: s.Claim}
	for i, symmetry := range s.Symmetries {
		m := mirrorer{c, symmetry, grid.GluingOf(c.Topology)}
		obligations, allowed := m.obligations()
		same := func(other family.Symmetry) bool { // as an earlier one, since turning leaves the piece as it is
			return other.Name == symmetry.Name && c.IsDrawn() && slices.Equal(other.Opening(c.Game.Piece), symmetry.Opening(c.Game.Piece))
		}
		if !allowed || slices.ContainsFunc(s.Symmetries[:i], same) {
			continue
		}
		trees, broken := attempt(ctx, obligations)
		if broken != nil {
			failure.Breaks = append(failure.Breaks, m.describe(ctx, *broken))
			continue
		}
		proof, proved := symmetry.Symmetry, c.Claim.Claim
		proof.Example, proof.Obligations = example, trees
		if proved.Winner = schema.P; proof.First != "" {
			proved.Winner = schema.N
		}
		return &schema.Certificate{Claim: proved, Proof: &proof}, nil
	}
	if failure.Breaks == nil {
		failure.Beyond = "no symmetry that was tried keeps the piece's orientations and, for N, the first move"
	}
	return nil, failure
}

func (m mirrorer) describe(ctx context.Context, o obligation) family.Break {
	values := mistake.Must(arith.Least(ctx, o.clauses, slices.Concat(m.Family.For, []string{"y", "x"})))
	b := family.Break{Member: mistake.Must(m.Member(values)), Strategy: m.Name + " replies", Obligation: o.name, Moves: o.story}
	if o.story == "" {
		fault := "overlaps its image"
		if m.Across == schema.Keep && m.Down == schema.Keep {
			fault = "is left"
		}
		b.Moves = fmt.Sprintf("a move with its corner at (%d, %d) %s", values["x"], values["y"], fault)
	}
	if m.First == schema.Turned {
		b.Strategy = "a turned first move and " + b.Strategy
	}
	return b
}

// ways lists those of the piece, with that of the first move. It reports whether the symmetry keeps them.
func (m mirrorer) ways() (ways []way, first way, kept bool) {
	if !m.IsDrawn() {
		for _, turned := range m.Lies() {
			frame := box{Size: m.Lying(turned)}
			ways = append(ways, way{Size: frame.Size, boxes: []box{frame}})
		}
		if m.First == schema.Turned {
			return ways, ways[len(ways)-1], len(ways) > 1
		}
		return ways, ways[0], true
	}
	orientations := grid.Orientations(m.Game.Piece, m.Orientation)
	opening := m.Opening(m.Game.Piece)
	kept = slices.Contains(grid.Keeping(orientations), m.Mirrors()) &&
		(m.First == "" || grid.OrientationOf(orientations, opening) >= 0 && slices.Equal(m.Mirrors().Image(opening), opening))
	slices.SortFunc(orientations, func(a, b []grid.Cell) int { return slices.CompareFunc(a, b, grid.Compare) })
	return seq.Map(orientations, drawnWay), drawnWay(opening), kept
}

func drawnWay(cells []grid.Cell) way {
	shape := grid.Trim(cells)
	runs := func(wanted bool) (boxes []box) {
		for y := range shape.Height {
			row := grid.Cells(schema.Shape{Width: shape.Width, Height: 1})
			for _, r := range grid.Area(slices.DeleteFunc(row, func(c grid.Cell) bool { return shape.Has(c.X, y) != wanted })) {
				boxes = append(boxes, box{
					Spot: family.Spot{X: expr.Constant(r.X0), Y: expr.Constant(y)},
					Size: family.Size{W: expr.Constant(r.X1 - r.X0 + 1), H: expr.Constant(1)},
				})
			}
		}
		return boxes
	}
	return way{family.Size{W: expr.Constant(shape.Width), H: expr.Constant(shape.Height)}, runs(true), runs(false)}
}

func (b box) moved(by family.Spot) box {
	b.X, b.Y = b.X.Plus(by.X), b.Y.Plus(by.Y)
	return b
}

// copies lists the copies of a box whose i and j lie in a range, with their names.
func (m mirrorer) copies(b box, from, to int) (names []string, boxes []box) {
	for i := from; i <= to; i++ {
		for j := from; j <= to; j++ {
			if i != 0 && !m.glue.Sides || j != 0 && !m.glue.Ends {
				continue
			}
			c := b
			if m.glue.Flipped && i%2 != 0 {
				c.Y = m.Board.H.Minus(b.Y).Minus(b.H)
			}
			names, boxes = append(names, fmt.Sprint(i, j)), append(boxes, c.moved(family.Spot{X: m.Board.W.Times(i), Y: m.Board.H.Times(j)}))
		}
	}
	return names, boxes
}

func (m mirrorer) obligations() ([]obligation, bool) {
	ways, first, kept := m.ways()
	d := &deriver{prover: m.prover}
	even := func(atoms []expr.Form, motion, wanted schema.Motion, f expr.Form) []expr.Form {
		if motion == wanted {
			atoms = append(atoms, f.Div(2).Times(2).Minus(f))
		}
		return atoms
	}
	sides := m.solid()
	for _, w := range ways {
		if m.glue.Sides {
			sides = append(sides, m.Board.W.Minus(w.W))
		}
		if m.glue.Ends {
			sides = append(sides, m.Board.H.Minus(w.H))
		}
	}
	sides = even(even(sides, m.Across, schema.Shift, m.Board.W), m.Down, schema.Shift, m.Board.H)
	d.add("sides", "the piece is longer than a glued side, or a shifted side is odd", nil, not(sides))
	var taken []box
	if m.First != "" {
		across, down := m.Board.W.Minus(first.W), m.Board.H.Minus(first.H)
		centre := family.Spot{X: across.Div(2), Y: down.Div(2)}
		atoms := even(even(d.on(box{Spot: centre, Size: first.Size}), m.Across, schema.Mirror, across), m.Down, schema.Mirror, down)
		d.add("first", "no first move in the centre is its own image", nil, not(atoms))
		for _, b := range first.boxes {
			_, copies := m.copies(b.moved(centre), 0, 1)
			taken = append(taken, copies...)
		}
	}
	for k, w := range ways {
		m.addApart(d, k+1, w, taken)
	}
	return d.found, kept
}

// addApart adds the obligations which say that a piece that lies one way misses its image.
func (m mirrorer) addApart(d *deriver, number int, w way, taken []box) {
	frame := box{Spot: cornerA, Size: w.Size}
	holes := seq.Map(w.holes, func(hole box) box { return hole.moved(cornerA) })
	within := func(cell box) []arith.Clause { return append(all(meets(cell, frame)), misses(cell, holes...)...) }
	placed := frame
	if m.glue.Sides {
		placed.W = unit.W
	}
	if m.glue.Ends {
		placed.H = unit.H
	}
	live := all(d.on(placed))
	for _, b := range w.boxes {
		live = append(live, misses(b.moved(cornerA), taken...)...)
	}
	image := func(motion schema.Motion, at, side expr.Form) expr.Form {
		return map[schema.Motion]expr.Form{schema.Keep: at, schema.Mirror: side.Shift(-1).Minus(at), schema.Shift: at.Plus(side.Div(2))}[motion]
	}
	cell := box{Spot: cornerB, Size: unit}
	names, copies := m.copies(box{Spot: family.Spot{X: image(m.Across, cell.X, m.Board.W), Y: image(m.Down, cell.Y, m.Board.H)}, Size: unit}, -2, 2)
	for i, c := range copies {
		d.add(fmt.Sprint("apart ", number, " ", names[i]), "", nil, live, within(cell), within(c))
	}
}
