package theorem

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// WriteSMTLIB writes the obligations of a plan, true or not, as an SMT-LIB 2.6
// script. The plan holds exactly when a solver answers unsat to every query.
func WriteSMTLIB(out io.Writer, c *family.Claim, p family.Plan) error {
	heading := fmt.Sprintf("; Piece %s (%s) on board %s: %s.\n", c.Piece, c.Orientation, c.Board, family.ValueText(c.Quantity, question.ValueOf(c.Claim))) +
		"; Each query is one obligation of the proof, and must be unsat.\n; x,y and X,Y are the top left cells of two moves.\n"
	return writeQueries(out, heading, slices.Concat(c.Family.For, []string{"x", "y", "X", "Y"}), prover{c}.obligations(p))
}

// WriteSymmetrySMTLIB does the same for a symmetry.
func WriteSymmetrySMTLIB(out io.Writer, c *family.Claim, s schema.Symmetry) error {
	obligations, allowed := mirrorer{prover{c}, family.Symmetry{Symmetry: s}, grid.GluingOf(c.Topology)}.obligations()
	if !allowed {
		return errors.New("the symmetry does not keep the piece's orientations and its first move")
	}
	heading := "; Each query is one obligation of the proof, and must be unsat.\n; x,y is the corner of a move, and X,Y is a cell.\n"
	return writeQueries(out, heading, slices.Concat(c.Family.For, []string{"x", "y", "X", "Y"}), obligations)
}

// WriteGridSMTLIB does the same for a grid with the progressions that ProveGrid chooses.
func WriteGridSMTLIB(out io.Writer, c *family.Claim, proof *schema.Grid) error {
	obligations := []obligation{prover{c}.sides()}
	for _, a := range []struct {
		name         string
		given        schema.Progressions
		piece, board expr.Form
	}{{"across", proof.Across, c.Piece.W, c.Board.W}, {"down", proof.Down, c.Piece.H, c.Board.H}} {
		own, more := prover{c}.progressions(a.name, a.piece, a.board, a.given.Count)
		if own != a.given {
			return errors.New("the progressions " + a.name + " are not the usual ones, and are not exported")
		}
		obligations = append(obligations, more...)
	}
	return writeQueries(out, "; Each query is one obligation of the grid, and must be unsat.\n", c.Family.For, obligations)
}

func writeQueries(out io.Writer, heading string, letters []string, obligations []obligation) error {
	var b strings.Builder
	b.WriteString(heading)
	for _, o := range obligations {
		// Each query starts afresh. For push and pop cvc5 needs an option, which z3 refuses.
		fmt.Fprintf(&b, "\n; %s\n(set-info :smt-lib-version 2.6)\n(set-logic QF_LIA)\n", o.name)
		for _, name := range letters {
			fmt.Fprintf(&b, "(declare-const %s Int)\n", name)
		}
		q := query{out: &b, quotients: map[string]string{}}
		for _, clause := range o.clauses {
			q.assert(clause)
		}
		b.WriteString("(check-sat)\n(reset)\n")
	}
	b.WriteString("\n(exit)\n")
	_, err := io.WriteString(out, b.String())
	return err
}

// query writes one obligation. QF_LIA has no div, so a quotient is declared
// with the two inequalities that define it.
type query struct {
	out       *strings.Builder
	quotients map[string]string
}

func (q query) assert(clause arith.Clause) {
	atoms := make([]string, len(clause))
	for i, form := range clause {
		atoms[i] = "(>= " + q.form(form) + " 0)"
	}
	fmt.Fprintf(q.out, "(assert %s)\n", apply("or", "false", atoms))
}

func (q query) form(f expr.Form) string {
	var terms []string
	for _, t := range f.Terms {
		term := q.unknown(t.Unknown)
		if t.Times != 1 {
			term = fmt.Sprintf("(* %s %s)", numeral(t.Times), term)
		}
		terms = append(terms, term)
	}
	if f.Constant != 0 {
		terms = append(terms, numeral(f.Constant))
	}
	return apply("+", "0", terms)
}

func (q query) unknown(u *expr.Unknown) string {
	if u.Divisor == 0 {
		return u.Key
	}
	if q.quotients[u.Key] == "" {
		dividend := q.form(u.Dividend)
		name := fmt.Sprint("q", len(q.quotients)+1)
		q.quotients[u.Key] = name
		fmt.Fprintf(q.out, "(declare-const %s Int) ; %s\n", name, u.Dividend.Div(u.Divisor))
		fmt.Fprintf(q.out, "(assert (<= 0 (- %s (* %d %s)) %d))\n", dividend, u.Divisor, name, u.Divisor-1)
	}
	return q.quotients[u.Key]
}

func apply(operator, empty string, operands []string) string {
	switch len(operands) {
	case 0:
		return empty
	case 1:
		return operands[0]
	}
	return "(" + operator + " " + strings.Join(operands, " ") + ")"
}

func numeral(n int) string {
	if n < 0 {
		return fmt.Sprintf("(- %d)", -n)
	}
	return fmt.Sprint(n)
}
