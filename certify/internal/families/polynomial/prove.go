package polynomial

// This file goes through the classes of a family, and holds its rows against the counts.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/algebra/rational"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Serves says why the rule does not serve a family of counts, if it does not.
func Serves(c *family.Claim) error {
	g, fixed := c.Game, c.Pieces != nil
	if !fixed {
		g.Piece, fixed = c.FixedPiece()
	}
	if !fixed {
		return errors.New("a formula for a count needs a piece whose sides are numbers")
	}
	return serves(g)
}

func serves(g schema.Game) error {
	switch {
	case !family.CountsPieces(g):
		return errors.New("a formula counts all packings of one size, on the plane, a cylinder or a torus")
	case *g.Counted.Size > limit.FamilyList:
		return fmt.Errorf("a formula counts the packings of at most %d pieces", limit.FamilyList)
	case seq.Sum(g.AllPieces(), grid.Size) > limit.Piece:
		return errors.New("the piece has more cells than the verifier takes")
	}
	return nil
}

type prover struct {
	*counts
	*family.Claim
	exact   []string      // the formulas whose division must leave no remainder
	rounded string        // one of them that holds only if it is rounded down
	classes schema.Period // of each parameter
}

// Prove proves a family that the rule serves, or finds its rows if it is open. If it is false, the error is a *family.UnprovedError.
func Prove(ctx context.Context, source *family.Source, example expr.Values, budget work.Budget) (*schema.Certificate, error) {
	c, err := mistake.Try(func() *schema.Certificate {
		g := source.Claim.Game
		if g.Pieces == nil {
			g.Piece, _ = source.Claim.FixedPiece()
		}
		p := &prover{counts: newCounts(ctx, g, budget), Claim: source.Claim, exact: source.Exact, classes: schema.Period{Period: 1}}
		if p.IsOpen() {
			p.refining(p.find)
		}
		if p.refining(p.check); p.rounded != "" {
			mistake.Fail("%s %w: it is not always a whole number, and gives the count if it is rounded down; write floor(%[1]s) to claim that", p.rounded, expr.ErrTwoReadings)
		}
		proof := &schema.Polynomial{Example: example, Classes: map[string]schema.Period{}, Recounts: p.recounts()}
		for _, name := range p.Family.For {
			proof.Classes[name] = p.classes
		}
		return &schema.Certificate{Claim: p.Claim.Claim, Proof: proof}
	})
	if err != nil && !errors.Is(err, expr.ErrTwoReadings) && !mistake.Is[*family.UnprovedError](err) && !mistake.Is[*work.UndecidedError](err) {
		err = &work.UndecidedError{Cause: err}
	}
	return c, err
}

// refining makes the classes finer until some work goes through.
func (p *prover) refining(work func()) {
	for {
		_, err := mistake.Try(func() bool { work(); return true })
		if wrong, ok := errors.AsType[expr.PeriodError](err); ok {
			p.classes.Period *= wrong.Step(limit.Classes)
		} else if errors.Is(err, expr.ErrUnordered) {
			p.classes.From += 1 + p.classes.From/32*8
		} else {
			mistake.Check(err)
			return
		}
		if len(p.Family.For) == 0 || math.Pow(float64(p.classes.From+2*p.classes.Period), float64(len(p.Family.For))) > limit.Classes {
			mistake.Fail("the parameters cannot be divided into %d classes or fewer, in each of which one polynomial applies and no side shrinks; "+
				"let each side be a sum of multiples of parameters, and each case, min and max depend on one parameter", limit.Classes)
		}
	}
}

// class is a choice of a class for each parameter. The unknown of a parameter has its name.
type class struct {
	expr.Letters
	width, height expr.Polynomial
}

// each yields the classes in which the conditions may hold, those of the largest boards first.
func (p *prover) each() iter.Seq[class] {
	return func(yield func(class) bool) {
		from, period := p.classes.From, p.classes.Period
		size := mistake.Must(expr.ParseSize(p.Family.Board))
		for places := range expr.Box(p.Family.For, from+2*period) {
			if p.ctx.Err() != nil {
				mistake.Check(work.Stopped(p.ctx, ""))
			}
			c := class{Letters: expr.Letters{Values: map[string]expr.Polynomial{}}}
			for name, place := range places {
				least := from + period - 1 - place
				if c.Values[name] = expr.Monomial(least, ""); least >= from {
					c.Values[name][name] = period
				} else if least < 0 {
					c.Values[name][name] = -period
				}
			}
			if never, _ := c.judge(p.Family.Where); never {
				continue
			}
			c.width, c.height = mistake.Must(c.WorkOut(size.Width)), mistake.Must(c.WorkOut(size.Height))
			if !yield(c) {
				return
			}
		}
	}
}

func (c class) judge(conditions []string) (never, always bool) {
	never, always, err := family.Judge(c.Letters, conditions, func(expr.Condition) bool { return false })
	mistake.Check(err)
	return never, always
}

// moving lists the parameters that are not constant in the class.
func (c class) moving() []string {
	return seq.Filter(slices.Sorted(maps.Keys(c.Values)), func(name string) bool { return !c.Values[name].IsNumber() })
}

// check holds each row against the count, in each class where it may apply.
func (p *prover) check() {
	for c := range p.each() {
		count := p.on(c.width, c.height)
		for i, row := range p.Family.Rows {
			never, always := c.judge(row.If)
			if !never {
				p.checkRow(c, i, count)
			}
			if always {
				break
			}
		}
	}
}

func (p *prover) checkRow(c class, row int, count rational.Polynomial) {
	letters, text := rational.Letters(c.Values), p.Family.Rows[row].AtMost
	if claimed, err := rational.WorkOut(*p.Rows[row].AtMost, letters); err != nil || !claimed.Equal(count) {
		p.refute(c)
		mistake.Check(cmp.Or(err, expr.ErrUnordered)) // the row applies to a part of the class at most
	}
	if slices.Contains(p.exact, text) && !mistake.Must(rational.Parse(text)).Substitute(letters).Equal(count) {
		p.rounded = text
	}
}

// refute raises the least counterexample, if one of the first members of a class is one.
func (p *prover) refute(c class) {
	const mostTried = 1 << 10
	tried := 0
	for steps := range expr.Box(c.moving(), 2*p.k+2) {
		if tried++; tried > mostTried {
			return
		}
		values := expr.Values{}
		for name, value := range c.Values {
			values[name] = value[""] + value[name]*steps[name]
		}
		if m, err := p.Member(values); err == nil && family.Hold(p.Where, values) && p.isFalse(m) {
			earlier := append(p.MembersBefore(m), m)
			m = earlier[slices.IndexFunc(earlier, p.isFalse)]
			mistake.Check(&family.UnprovedError{Claim: p.Claim, False: &m})
		}
	}
}

func (p *prover) isFalse(m family.Member) bool {
	return m.Claim.Count != p.on(expr.Monomial(m.Claim.Board.Width, ""), expr.Monomial(m.Claim.Board.Height, "")).String()
}

// Board proves the count on one rectangle as an instance of a formula. Unless that is forced, it returns
// nil where a recount of the board itself is about as quick. It does so too where the rule does not serve.
func Board(ctx context.Context, g schema.Game, forced bool, budget work.Budget) (_ *schema.Certificate, err error) {
	const small = 256 // cells
	defer mistake.Catch(&err)
	if serves(g) != nil || !family.IsRectangle(g.Board) {
		return nil, nil
	}
	c, width, height := newCounts(ctx, g, budget), g.Board.Width, g.Board.Height
	columns, rows := c.boards(expr.Monomial(width, ""), expr.Monomial(height, ""))
	if !forced && grid.Listable(g) && (width*height <= small || c.effort([]int{width}, []int{height}) < 2*c.effort(columns, rows)) {
		return nil, nil
	}
	f, example := new(schema.Family), expr.Values{}
	side := func(name string, length int, samples []int) string {
		if length <= samples[0] {
			return fmt.Sprint(length)
		}
		if example[name] == 0 {
			f.For = append(f.For, name)
		}
		example[name] = max(example[name], slices.Min(samples))
		return name
	}
	f.Board = side("n", width, columns) + " x " + side(map[bool]string{true: "n", false: "m"}[width == height], height, rows)
	f.Where = seq.Map(f.For, func(name string) string { return fmt.Sprint(name, " >= ", example[name]) })
	stated := schema.Claim{Game: g, Quantity: schema.Count, Family: f}
	if stated.Board = (schema.Shape{}); g.Pieces == nil && g.Piece.Rows == nil {
		f.Piece, stated.Piece = fmt.Sprint(g.Piece.Width, " x ", g.Piece.Height), schema.Shape{}
	}
	open := mistake.Must(family.ParseClaim(stated))
	open.Rows = nil
	theorem, err := Prove(ctx, &family.Source{Claim: open}, example, budget)
	if errors.Is(err, errLong) && !forced && grid.Listable(g) {
		return nil, nil
	}
	instance, _ := family.Theorem{Certificate: mistake.Must(theorem, err)}.Apply(g)
	return instance, nil
}
