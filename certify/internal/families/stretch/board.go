package stretch

// This file bounds p or cp on one large board, by the lemmas for the boards that it stretches to.

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// longSide is the length from which a side is taken as one of many.
const longSide = 17

// Board holds what lemmas give on one board.
type Board struct {
	p      *prover
	game   schema.Game
	family *family.Claim // with this board alone
}

// NewBoard returns nil unless the rule stretch serves a packing or clumsy number of a game.
func NewBoard(g schema.Game, q schema.Quantity, budget work.Budget) *Board {
	if g.Pieces != nil || g.Supply != nil || !family.IsRectangle(g.Board) || g.Board.Width > limit.Number/g.Board.Height {
		return nil
	}
	stated := schema.Claim{Game: g, Quantity: q, Family: &schema.Family{Board: fmt.Sprint(g.Board.Width, " x ", g.Board.Height)}}
	if stated.Board = (schema.Shape{}); family.IsRectangle(g.Piece) {
		stated.Piece, stated.Family.Piece = schema.Shape{}, fmt.Sprint(g.Piece.Width, " x ", g.Piece.Height)
	}
	c, err := family.ParseClaim(stated)
	if err != nil || Serves(c) != nil {
		return nil
	}
	return &Board{newProver(c, nil, budget), g, c}
}

// Value returns the best two bounds. The upper is nil if there is none.
func (b *Board) Value() question.Value { return b.p.value(single(b.game.Board)) }

// Settles reports whether the bounds give what is asked, or refute it.
func (b *Board) Settles(asked question.Value) bool {
	return b.Value().Gives(asked) || b.Value().Contradicts(asked)
}

// Learn takes in the lemmas of a formula for the same piece, or of an instance of one. It passes over other certificates.
func (b *Board) Learn(ctx context.Context, c *schema.Certificate) {
	if instance, ok := c.Proof.(*schema.Instance); ok {
		c = &instance.Theorem
	}
	if proof, ok := c.Proof.(*schema.Stretch); ok && family.SameRules(c.Claim, b.game, b.p.quantity) {
		b.p.ctx = ctx
		b.learnLemmas(proof)
	}
}

// LearnBounds takes in the witness and the bound that the ordinary prover found on this board.
func (b *Board) LearnBounds(c *schema.Certificate) {
	proof, _ := c.Proof.(*schema.Bounds) // it gives no other proof
	b.p.learnBounds(c.Claim, proof)
}

// learnBounds makes lemmas of the two halves of a proof on one board.
func (p *prover) learnBounds(c schema.Claim, proof *schema.Bounds) {
	board := schema.Shape{Width: c.Board.Width, Height: c.Board.Height}
	if proof.Witness != nil {
		p.learnBoard(schema.BoardLemma{Board: board, Witness: proof.Witness}, nil)
	}
	l := schema.BoardLemma{Board: board, Bound: proof.Bound}
	if sweep, ok := l.Bound.(*schema.Sweep); ok && sweep.Splits == 0 && !grid.Glued(c.Game) {
		l.Bound = &sweep.Windows
	}
	if l.Bound == nil {
		return
	} else if l.Numbered() {
		bound := OneEnd(question.ValueOf(c), !p.clumsy)
		l.Number = *cmp.Or(bound.AtLeast, bound.AtMost)
	}
	p.learnBoard(l, nil)
}

// OneEnd returns the upper or the lower of two bounds.
func OneEnd(v question.Value, atMost bool) question.Value {
	if atMost {
		return question.Between(nil, v.AtMost)
	}
	return question.Between(v.AtLeast, nil)
}

// learnLemmas leaves out the strips, which Search solves as quickly.
func (b *Board) learnLemmas(proof *schema.Stretch) {
	p := b.p
	for _, l := range proof.Boards {
		p.learnBoard(l, nil)
	}
	for _, l := range proof.Stacks {
		var layers [3]*frontier.Strip
		for part := range layers {
			layers[part] = p.layer(l, part, efforts[lastRound].layer)
		}
		if !slices.Contains(layers[:], nil) {
			facts := stretch.StackFacts(l, len(grid.Cells(p.game.Piece)), p.clumsy, func(part, length int) int { return layers[part].Value(length) })
			p.learn(&record{Stack: &l, Facts: facts}, func(stretch.Fact) bool { return true })
		}
	}
}

// Patience is how many rounds a search goes through in full.
type Patience int

// The degrees of patience.
const (
	Quick    Patience = 1 // a few seconds
	Patient           = Patience(quickRounds)
	Thorough          = Patience(rounds)
)

// Search looks for lemmas until the bounds settle what is asked. It leaves out what an earlier search has tried.
func (b *Board) Search(ctx context.Context, asked question.Value, patience Patience) {
	p, most, strip := b.p, int(max(patience, Patient)), efforts[lastRound].strip
	if p.ctx, p.whole, p.periodSweeps = ctx, ctx, periodSweeps; patience == Quick {
		strip, p.periodSweeps = strip/4, periodSweeps/2/max(4, p.ways())
	}
	open := func() bool { return !b.Settles(asked) && ctx.Err() == nil }
	if k := b.class(1); open() && k.dimension() == 1 {
		p.budget.Report("solving the strip")
		p.tryStrips(k, strip, nil)
	}
	if !open() {
		return
	}
	period := p.densest(b.class(1))
	for round := range most {
		for _, k := range []class{b.class(period), b.class(2 * period)} {
			for _, atMost := range []bool{!p.clumsy, p.clumsy} {
				// A later round is dear, and gains little unless the bounds on p may meet.
				_, own := p.best(k, atMost)
				worth := round < int(patience) || own == nil || !p.clumsy && p.gap(k) == 0
				if key := fmt.Sprint(k, atMost, round); worth && open() && !p.tried[key] {
					p.budget.Report(fmt.Sprintf("round %d of %d for the %s bound on %s", round+1, most, endName(atMost), k))
					p.improveEnd(k, atMost, round, 1)
					p.done(key)
				}
			}
			if period > 4 || p.gap(k) >= k.dimension() { // a longer period is in vain
				break
			}
		}
	}
}

// class returns one that has the board, and in which the long sides grow by a period.
func (b *Board) class(period int) class {
	const name = "t"
	side := func(length int) expr.Polynomial {
		if length < longSide {
			return expr.Monomial(length, "")
		}
		return expr.Monomial(period, name).Shift(length - max(0, length-2*large)/period*period)
	}
	return class{expr.Letters{Values: map[string]expr.Polynomial{name: expr.Monomial(1, name)}}, side(b.game.Board.Width), side(b.game.Board.Height)}
}

// Witness returns a certificate of the best packing, with each of its pieces, or nil if there is none.
func (b *Board) Witness() *schema.Certificate {
	_, lemma := b.p.best(single(b.game.Board), b.p.clumsy)
	if lemma == nil {
		return nil
	}
	proof := new(schema.Stretch)
	lemma.addTo(proof)
	bounds, _ := stretch.OnBoard(proof, b.game, b.p.clumsy)
	return &schema.Certificate{Claim: OneEnd(b.Value(), b.p.clumsy).Of(b.game, b.p.quantity), Proof: &schema.Bounds{Witness: bounds.Witness}}
}

// Certificate proves some bounds that Value implies.
func (b *Board) Certificate(claimed question.Value) *schema.Certificate {
	return b.p.instance(b.family, b.game, claimed)
}

// instance proves bounds that the facts give on a member of a family, by a theorem about that board alone.
func (p *prover) instance(c *family.Claim, g schema.Game, claimed question.Value) *schema.Certificate {
	proof := new(schema.Stretch)
	var row schema.Row
	low, lower := p.best(single(g.Board), false)
	high, upper := p.best(single(g.Board), true)
	if claimed.AtLeast != nil {
		if row.AtLeast = floorText(low); lower == nil || low.Polynomial[""] < 0 {
			row.AtLeast, lower = "0", p.nothing()
		}
		lower.addTo(proof)
	}
	if claimed.AtMost != nil {
		if row.AtMost = floorText(high); claimed.AtLeast == nil || upper != lower {
			upper.addTo(proof)
		}
	}
	stated := c.Claim
	stated.Range, stated.Family = schema.Range{}, &schema.Family{
		Piece: c.Family.Piece, Board: fmt.Sprint(g.Board.Width, " x ", g.Board.Height), Rows: []schema.Row{row},
	}
	instance := &schema.Instance{Theorem: schema.Certificate{Claim: stated, Proof: proof}}
	return &schema.Certificate{Claim: claimed.Of(g, c.Quantity), Proof: instance}
}

// nothing returns the lemma that the quantity is at least 0 on every board.
func (p *prover) nothing() *record {
	l := schema.BoardLemma{Board: schema.Shape{Width: 1, Height: 1}, Columns: schema.Period{Period: 1}, Rows: schema.Period{Period: 1}, Witness: []schema.Area{}}
	if p.clumsy {
		l.Witness, l.Bound = nil, &schema.Windows{Divisor: 1}
	}
	return &record{Board: &l}
}
