package certify

// This file proves p or cp on a large rectangle: by the lemmas of formulas, by the race, or by an end from each.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/cramcert/cramcert/certify/internal/families/stretch"
	"github.com/cramcert/cramcert/certify/internal/pack"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

const (
	smallBoard   = 256                 // cells up to which the race runs alone
	middleBoard  = 1024                // and up to which it has a first try
	firstTry     = 500000              // the effort of that
	longestRaced = limit.Document / 48 // pieces of a witness that leave room in a certificate for a better one and a bound
)

// stretched returns nil unless a question is one for proveLarge.
func (o Options) stretched(g schema.Game, q schema.Quantity) *stretch.Board {
	asked := question.Between(o.AtLeast, o.AtMost)
	if !question.IsPacking(q) || o.Method != Auto || o.Witness != nil || g.Board.Width <= smallBoard/g.Board.Height ||
		asked.Contradicts(asked) || asked.Contradicts(question.Between(new(0), nil)) || o.AtLeast != nil && *o.AtLeast < 0 { // the race refuses these
		return nil
	}
	return stretch.NewBoard(g, q, o.budget())
}

// large is a question about a large board, with what lemmas give there.
type large struct {
	*stretch.Board
	game     schema.Game
	quantity schema.Quantity
	asked    question.Value
	race     pack.Options
}

func proveLarge(ctx context.Context, b *stretch.Board, g schema.Game, q schema.Quantity, o Options) (*schema.Certificate, error) {
	l := large{b, g, q, question.Between(o.AtLeast, o.AtMost), o.forPacking()}
	for _, c := range slices.Concat(o.Theorems, o.Using) {
		l.Learn(ctx, c)
	}
	middling := g.Board.Width*g.Board.Height <= middleBoard
	if middling {
		first := l.race
		first.Effort, first.Checkpoint = firstTry, ""
		c, err := pack.Prove(ctx, g, q, first)
		if !mistake.Is[*work.UndecidedError](err) || c != nil && ctx.Err() != nil && question.ValueOf(c.Claim).Implies(l.Value()) {
			return c, err
		}
		if c != nil {
			l.LearnBounds(c)
			l.race.Using = append(slices.Clip(o.Using), c)
		}
	}
	listable := grid.Listable(g)
	searching, stop := ctx, func() {}
	if deadline, ok := ctx.Deadline(); ok && listable {
		searching, stop = work.Yielding(context.WithTimeout(ctx, time.Until(deadline)/2))
	}
	defer stop()
	l.Search(searching, l.asked, stretch.Quick)
	pieces := l.Value().AtLeast
	if q == schema.Clumsy {
		pieces = cmp.Or(l.Value().AtMost, pieces)
	}
	switch {
	case l.Settles(l.asked):
		return l.answer(ctx, nil)
	case listable && *pieces < longestRaced:
		if !middling { // where the race is weak
			if l.Search(searching, l.asked, stretch.Patient); l.Settles(l.asked) {
				return l.answer(ctx, nil)
			}
		}
		return l.byRace(ctx)
	case !l.asked.IsZero():
		l.Search(ctx, l.asked, stretch.Thorough)
	}
	cause := pack.ErrTooLarge
	if !listable {
		cause = tooLarge(g)
	}
	return l.answer(ctx, fmt.Errorf("no formula settles the claim, and %w", cause))
}

// byRace starts the race from the lemmas' witness, for the ends that they leave open.
func (l large) byRace(ctx context.Context) (*schema.Certificate, error) {
	o, known := l.race, l.Value()
	if witness := l.Witness(); witness != nil {
		o.Using = append(slices.Clip(o.Using), witness)
	}
	if o.Elsewhere = known.AtMost; l.quantity == schema.Clumsy {
		o.Elsewhere = known.AtLeast
	}
	if known.Implies(question.Between(o.AtLeast, nil)) {
		o.AtLeast = nil
	}
	if known.Implies(question.Between(nil, o.AtMost)) {
		o.AtMost = nil
	}
	c, err := pack.Prove(ctx, l.game, l.quantity, o)
	stopped, undecided := errors.AsType[*work.UndecidedError](err)
	switch {
	case err != nil && !undecided:
		return c, err
	case c == nil:
		return l.answer(ctx, stopped.Cause)
	}
	if own := question.ValueOf(c.Claim); own.Gives(l.asked) && err == nil || own.Implies(known) && undecided {
		return c, err
	}
	if l.LearnBounds(c); undecided {
		err = stopped.Cause
	}
	return l.answer(ctx, err)
}

// answer proves by the lemmas what is asked, or its opposite, or else the bounds reached, which come with the cause of stopping.
func (l large) answer(ctx context.Context, cause error) (*schema.Certificate, error) {
	words := func(v question.Value) string { return pack.Words(v.Of(l.game, l.quantity)) }
	known := l.Value()
	for _, atMost := range []bool{false, true} {
		if asked, opposite := stretch.OneEnd(l.asked, !atMost), stretch.OneEnd(known, atMost); opposite.Contradicts(asked) {
			return l.Certificate(opposite), &pack.FalseError{Asked: words(asked), Proved: words(opposite)}
		}
	}
	switch {
	case known.Gives(l.asked) && l.asked.IsZero():
		return l.Certificate(known), nil
	case known.Gives(l.asked):
		return l.Certificate(l.asked), nil
	case ctx.Err() != nil:
		cause = context.Cause(ctx)
	}
	if known.AtMost == nil && *known.AtLeast == 0 {
		return nil, &work.UndecidedError{Cause: cause}
	}
	return l.Certificate(known), &work.UndecidedError{Cause: cause, Known: words(known)}
}
