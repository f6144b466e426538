package theorem

// This file derives the obligations of the nodes of a proof by patterns, for an SMT solver.

import (
	"fmt"
	"io"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/schema"
)

// WriteNodesSMTLIB writes the obligations of some nodes, true or not, as an SMT-LIB 2.6
// script. Each board has its row and its pattern exactly when a solver answers unsat to every query.
func WriteNodesSMTLIB(out io.Writer, c *family.Claim, boards *schema.Node) error {
	obligations, err := prover{c}.nodeObligations(boards, c.Where)
	if err != nil {
		return err
	}
	const heading = "; Piece %s (%s) on board %s, by patterns.\n" +
		"; Each query is one obligation of a node, and must be unsat. The lemmas are not checked here.\n"
	return writeQueries(out, fmt.Sprintf(heading, c.Piece, c.Orientation, c.Board), c.Family.For, obligations)
}

func (c prover) nodeObligations(n *schema.Node, path []expr.Form) (found []obligation, err error) {
	add := func(name string, clauses ...arith.Clause) {
		found = append(found, obligation{name: fmt.Sprintf("line %d: %s", n.Line, name), clauses: append(all(path), clauses...)})
	}
	switch {
	case n.If != "":
		return c.branchObligations(n, path)
	case n.Never != nil:
		add("never")
		return found, nil
	case n.Row < 1 || n.Row > len(c.Rows):
		return nil, fmt.Errorf("line %d: the claim has no row %d", n.Line, n.Row)
	}
	fits := slices.Concat([]expr.Form{c.Piece.W.Shift(-1), c.Piece.H.Shift(-1), c.Board.W.Shift(-1), c.Board.H.Shift(-1)}, c.Rows[n.Row-1].If)
	for j, row := range c.Rows[:n.Row-1] {
		add(fmt.Sprint("not row ", j+1), all(row.If)...)
	}
	if n.Across == nil {
		add("empty", all([]expr.Form{c.Board.W.Minus(c.Piece.W), c.Board.H.Minus(c.Piece.H)})...)
	} else if fits, err = c.spans(fits, n.Across, c.Piece.W, c.Board.W); err == nil {
		fits, err = c.spans(fits, n.Down, c.Piece.H, c.Board.H)
	}
	add("fits", not(fits)...)
	return found, err
}

func (c prover) branchObligations(n *schema.Node, path []expr.Form) ([]obligation, error) {
	condition, err := family.ParseConditions(n.If)
	if err != nil {
		return nil, err
	}
	atoms := condition.Atoms()
	if len(atoms) != 1 {
		return nil, fmt.Errorf("line %d: %s is not one atom", n.Line, n.If)
	}
	then, err := c.nodeObligations(n.Then, append(slices.Clip(path), atoms[0]))
	if err != nil {
		return nil, err
	}
	otherwise, err := c.nodeObligations(n.Else, append(slices.Clip(path), atoms[0].Times(-1).Shift(-1)))
	return append(then, otherwise...), err
}

// spans appends the atoms which say that an axis lies on a side of the board.
func (c prover) spans(atoms []expr.Form, s *schema.Span, piece, board expr.Form) ([]expr.Form, error) {
	equal := func(a, b expr.Form) { atoms = append(atoms, a.Minus(b), b.Minus(a)) }
	var sizes []expr.Form
	for i, g := range s.Gaps {
		parsed, err := expr.Parse(s.Sizes[i])
		if err != nil {
			return nil, err
		}
		size, err := parsed.Linear()
		if err != nil {
			return nil, err
		}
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
	return atoms, nil
}
