package theorem

// This file derives the obligations of the nodes of a proof by patterns.

import (
	"context"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
)

// RefuteLeaf returns the trees of the obligations of a leaf, which the atoms of a path lead to.
func RefuteLeaf(ctx context.Context, c *family.Claim, leaf *schema.Node, path []expr.Form) (_ []schema.Obligation, err error) {
	defer mistake.Catch(&err)
	found := prover{c}.nodeObligations(leaf, path)
	last := len(found) - 1 // it is fits, which a certificate has first, and without the atoms that are plainly false
	fits := &found[last].clauses[len(found[last].clauses)-1]
	*fits = slices.DeleteFunc(*fits, func(atom expr.Form) bool { return len(atom.Terms) == 0 && atom.Constant < 0 })
	return refuteAll(ctx, slices.Concat(found[last:], found[:last])...), nil
}

func (c prover) nodeObligations(n *schema.Node, path []expr.Form) (found []obligation) {
	add := func(name string, clauses ...arith.Clause) {
		found = append(found, obligation{name: name, line: n.Line, clauses: append(all(path), clauses...)})
	}
	switch {
	case n.If != "":
		atoms := mistake.Must(family.ParseConditions(n.If)).Atoms
		if len(atoms) != 1 {
			mistake.FailOn(n.Line, "%s is not one atom", n.If)
		}
		then := c.nodeObligations(n.Then, append(slices.Clip(path), atoms[0]))
		return append(then, c.nodeObligations(n.Else, append(slices.Clip(path), atoms[0].Negation()))...)
	case n.Never != nil:
		add("never")
		return found
	case n.Row < 1 || n.Row > len(c.Rows):
		mistake.FailOn(n.Line, "the claim has no row %d", n.Row)
	}
	fits := slices.Concat(c.solid(), c.Rows[n.Row-1].If)
	for j, row := range c.Rows[:n.Row-1] {
		add(fmt.Sprint("not row ", j+1), all(row.If)...)
	}
	if n.Across == nil {
		add("empty", all([]expr.Form{c.Board.W.Minus(c.Piece.W), c.Board.H.Minus(c.Piece.H)})...)
	} else {
		fits = c.spans(c.spans(fits, n.Across, c.Piece.W, c.Board.W), n.Down, c.Piece.H, c.Board.H)
	}
	add("fits", not(fits)...)
	return found
}

// spans appends the atoms which say that an axis lies on a side of the board.
func (c prover) spans(atoms []expr.Form, s *schema.Span, piece, board expr.Form) []expr.Form {
	equal := func(a, b expr.Form) { atoms = append(atoms, a.Minus(b), b.Minus(a)) }
	var sizes []expr.Form
	for i, g := range s.Gaps {
		size := mistake.Must(mistake.Must(expr.Parse(s.Sizes[i])).Linear())
		if sizes = append(sizes, size); g.Open {
			atoms = append(atoms, size.Shift(-g.Least))
		} else {
			equal(size, expr.Constant(g.Least))
		}
	}
	x := func(column int) expr.Form {
		sum, m := expr.Constant(column), len(sizes)
		for i, size := range sizes {
			sum = sum.Plus(size.Times((column + m - 1 - i) / m))
		}
		return sum
	}
	equal(x(len(sizes)), piece)
	equal(x(s.Points-1), board.Minus(piece))
	if c.Family.Centerish && s.First != nil {
		equal(x(*s.First), board.Minus(piece).Div(2))
	}
	return atoms
}
