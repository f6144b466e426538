package theorem

// This file proves formulas for rectangles of every size, by the rule grid.

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
)

// ServesGrid reports whether the rule grid takes the piece and board of a claim.
func ServesGrid(c *family.Claim) bool { return c.IsBoxes() && len(c.Lies()) == 1 }

// axis is the progressions along one side of the board, with their obligations.
type axis struct {
	schema.Progressions
	obligations []schema.Obligation
	step, terms expr.Polynomial
	quotient    string // the number of terms, written as a factor
}

// gridProver has the ways to prove each axis of a claim.
type gridProver struct {
	letters         expr.Letters
	sides           []schema.Obligation
	acrosses, downs []axis
}

func newGrid(ctx context.Context, c *family.Claim, example expr.Values) (g gridProver) {
	g.letters = expr.Letters{Values: map[string]expr.Polynomial{}, Steps: []expr.Polynomial{}}
	for _, name := range c.Family.For {
		g.letters.Values[name] = expr.Monomial(1, name)
	}
	g.sides = refuteAll(ctx, prover{c}.sides())
	g.acrosses = prover{c}.axes(ctx, g.letters, "across", c.Piece.W, c.Board.W, example)
	g.downs = prover{c}.axes(ctx, g.letters, "down", c.Piece.H, c.Board.H, example)
	return g
}

// GridFormula returns the value of a claim that ServesGrid accepts. It keeps only the quotients that cannot be worked out.
func GridFormula(ctx context.Context, c *family.Claim, example expr.Values) (_ string, err error) {
	defer mistake.Catch(&err)
	g := newGrid(ctx, c, example)
	exact := expr.Monomial(1, "")
	var factors []string
	for _, a := range []axis{g.acrosses[len(g.acrosses)-1], g.downs[len(g.downs)-1]} {
		switch {
		case !strings.Contains(a.terms.String(), "/"):
			exact = exact.Times(a.terms)
		case slices.Contains(factors, a.quotient):
			factors[0] += "^2"
		default:
			factors = append(factors, a.quotient)
		}
	}
	switch text := exact.String(); {
	case factors == nil || text == "0":
		return text, nil
	case text != "1":
		factors = slices.Insert(factors, 0, "("+text+")")
	}
	return mistake.Must(expr.Parse(strings.Join(factors, "*"))).Formula()
}

// progression returns the step and the length that set pieces as tightly, or as loosely, as can be.
func progression(c *family.Claim, piece, board expr.Form) (step, length expr.Form) {
	if c.Quantity == schema.Clumsy {
		return piece.Times(2).Shift(-1), board.Plus(piece).Shift(-1)
	}
	return piece, board
}

// ErrNoGrid says that a claim's formula is not written as that of the grid.
var ErrNoGrid = errors.New("the formula is not the product of the numbers of pieces along the two sides")

// ProveGrid proves a claim that ServesGrid accepts, if its formula works out to that of the grid.
func ProveGrid(ctx context.Context, c *family.Claim, example expr.Values) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	g := newGrid(ctx, c, example)
	letters := g.letters
	for _, across := range g.acrosses {
		for _, down := range g.downs {
			letters.Steps = []expr.Polynomial{across.step, down.step}
			size := across.terms.Times(down.terms)
			within := func(end *expr.Expr, sign int) bool {
				if end == nil {
					return true
				}
				claimed, err := letters.WorkOut(*end)
				return err == nil && letters.Sure(expr.Polynomial{}.Plus(sign, claimed.Plus(-1, size)))
			}
			if !slices.ContainsFunc(c.Rows, func(r family.Row) bool { return !within(r.AtLeast, -1) || !within(r.AtMost, +1) }) {
				return &schema.Certificate{Claim: c.Claim, Proof: &schema.Grid{
					Example: example, Across: across.Progressions, Down: down.Progressions,
					Obligations: slices.Concat(g.sides, across.obligations, down.obligations),
				}}, nil
			}
		}
	}
	return nil, ErrNoGrid
}

// progressions returns those of one axis, with a count unless that is nil, and their obligations.
func (c prover) progressions(name string, piece, board expr.Form, count *int) (schema.Progressions, []obligation) {
	step, length := progression(c.Claim, piece, board)
	apart, reaching, reach := expr.Constant(0), piece.Shift(-1), expr.Constant(0)
	p := schema.Progressions{Length: length.String(), Witness: apart.String(), Marks: reaching.String(), Count: count}
	if c.Quantity == schema.Clumsy {
		p.Witness, p.Marks, reach = p.Marks, p.Witness, reaching
	}
	last, far, long := length.Minus(step), board.Minus(piece), []expr.Form{length}
	if count != nil {
		rest := length.Minus(step.Times(*count))
		long = append(long, rest, step.Shift(-1).Minus(rest))
	}
	fails := func(name string, given []expr.Form, wanted ...expr.Form) obligation {
		return obligation{name: name, clauses: slices.Concat(all(c.Where), all(given), not(wanted))}
	}
	return p, []obligation{
		fails("length "+name, nil, long...),
		fails("on "+name, []expr.Form{last}, apart, far.Minus(apart).Minus(last), reaching, board.Shift(-1).Minus(reaching).Minus(last)),
		fails("hit "+name, []expr.Form{far}, last, piece.Shift(-1).Minus(reaching), reaching.Plus(last).Minus(step).Shift(1).Minus(far).Plus(reach)),
	}
}

// axes proves the progressions of one axis: with a quotient for their number of terms, and
// with a count too if that never changes.
func (c prover) axes(ctx context.Context, letters expr.Letters, name string, piece, board expr.Form, example expr.Values) []axis {
	prove := func(count *int) axis {
		progressions, obligations := c.progressions(name, piece, board, count)
		return axis{Progressions: progressions, obligations: refuteAll(ctx, obligations...)}
	}
	a := prove(nil)
	polynomial := func(f expr.Form) expr.Polynomial {
		e, _ := expr.Parse(f.String()) // a form prints what Parse reads
		p, _ := letters.WorkOut(e)     // and divides by numbers only
		return p
	}
	step, length := progression(c.Claim, piece, board)
	a.step, a.quotient = polynomial(step), "("+length.Factor()+"/("+step.String()+"))"
	letters.Steps = []expr.Polynomial{a.step}
	a.terms = mistake.Must(letters.Quotient(polynomial(length), a.step))
	sizes := mistake.Must(family.Size{W: length, H: step}.At(example))
	k := sizes.Width / sizes.Height
	if counted, err := mistake.Try(func() axis { return prove(&k) }); err == nil {
		counted.step, counted.terms = a.step, expr.Monomial(k, "")
		return []axis{a, counted}
	}
	return []axis{a}
}

// refuteAll returns the trees of some obligations, all of which must hold.
func refuteAll(ctx context.Context, obligations ...obligation) []schema.Obligation {
	trees, broken := attempt(ctx, obligations)
	if broken != nil {
		mistake.Fail("the obligation %s does not hold", broken.name)
	}
	return trees
}

// attempt returns the trees of some obligations, or else the first that has a solution.
func attempt(ctx context.Context, obligations []obligation) (trees []schema.Obligation, broken *obligation) {
	for _, o := range obligations {
		answer, err := arith.Solve(ctx, o.clauses)
		if err != nil {
			mistake.Fail("obligation %q: %w", o.name, err)
		}
		if answer.Solution != nil {
			return nil, &o
		}
		trees = append(trees, schema.Obligation{Name: o.name, Tree: answer.Tree})
	}
	return trees, nil
}
