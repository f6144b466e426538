package patterns

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid/corners"
	"github.com/cramcert/cramcert/internal/mistake"
	rule "github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// FalseError names the least member of a family that the search found the claim false at.
type FalseError struct{ Member family.Member }

func (e *FalseError) Error() string { return "the claim is false at " + e.Member.Place }

// Serves says why the rule cannot prove a claim, if it cannot.
func Serves(ctx context.Context, c *family.Claim) (err error) {
	defer mistake.Catch(&err)
	if len(c.Lies()) > 1 {
		return errors.New("the piece can turn; patterns serve squares, and rectangles with orientation: fixed")
	}
	for _, side := range sidesOf(c) {
		answer := mistake.Must(arith.Solve(ctx, arith.All(append(slices.Clip(c.Where), side.last.Minus(side.piece.Times(corners.Most)))...)))
		if answer.Solution != nil {
			return fmt.Errorf("patterns need conditions that keep each side of the board within %d times the piece's", corners.Most)
		}
	}
	return nil
}

// Prove proves a claim that the rule serves, given values that meet its conditions.
// If its value is open, it is found. The error may be a *FalseError.
func Prove(ctx context.Context, c *family.Claim, example expr.Values, options game.Options) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	s := newSearch(ctx, options.Budget)
	defer s.stop(nil)
	defer options.Budget.Watch(func() string { return "proving patterns: " + s.effort() })()
	mistake.Check(s.learnAll(options))
	var certificate *schema.Certificate
	if err := options.Folder(checkpointName).During(ctx, func(ctx context.Context, saver *checkpoint.Saver) {
		defer context.AfterFunc(ctx, func() { s.stop(context.Cause(ctx)) })()
		s.saver = saver
		s.run(func(w *worker) { certificate = w.theorem(c, example, options.Form) })
	}); err != nil {
		return nil, err
	}
	cause := context.Cause(s.ctx)
	if _, refuted := errors.AsType[*FalseError](cause); refuted || errors.Is(cause, errFalseLemma) {
		return nil, cause
	} else if certificate != nil {
		return certificate, nil
	}
	return nil, work.Stopped(s.ctx, s.effort()+" so far")
}

func (s *search) effort() string {
	return fmt.Sprintf("%s lemmas, %s positions", humanize.Comma(s.proved.Load()), humanize.Comma(s.members.Searched()))
}

// theorem goes through the boards twice: to search, and then to write what that found.
func (w *worker) theorem(c *family.Claim, example expr.Values, form game.Form) *schema.Certificate {
	// Small members show most false claims at once, whatever the true cases would cost.
	const quickly = 150 // placements
	if !c.IsOpen() {
		if m := w.leastFalse(c, c.SmallMembers(quickly)); m != nil {
			mistake.Check(&FalseError{*m})
		}
	}
	defer mistake.Reword(func(err error) error {
		if found, ok := errors.AsType[*FalseError](err); ok {
			found.Member = *cmp.Or(w.leastFalse(c, c.MembersBefore(found.Member)), &found.Member)
		}
		return err
	})
	d := &divider{worker: w, claim: c}
	if d.divide(c.Where); c.IsOpen() {
		c = d.discovered()
	}
	d = &divider{worker: w, claim: c, draft: new(draft)}
	proof := &schema.Patterns{Example: example, Boards: d.divide(c.Where)}
	proof.Packed = w.write(d.draft.needs)
	const small = 2 << 10
	if form == game.Readable || form == game.Auto && emit.Size(proof.Packed) <= small {
		proof.Lemmas, proof.Packed = rule.Readable(proof.Packed), nil
	}
	return &schema.Certificate{Claim: c.Claim, Proof: proof}
}

// leastFalse returns the first of some members at which the ordinary search finds a claim false.
func (w *worker) leastFalse(c *family.Claim, members []family.Member) *family.Member {
	for _, m := range members {
		piece, board := m.Claim.Piece, m.Claim.Board
		across, down := max(0, board.Width-piece.Width+1), max(0, board.Height-piece.Height+1)
		if max(across, down) > corners.Most {
			continue
		}
		p := game.Position{Width: piece.Width, Height: piece.Height}
		if across > 0 {
			p.Rows = slices.Repeat([]uint64{corners.Run(0, across-1)}, down)
		}
		nimber, has := m.Claim.Nimber, m.Claim.Winner != schema.N
		if c.Family.Centerish && len(p.Rows) > 0 {
			corners.Remove(p.Rows, p.Rows, corners.Within(p.Width-1), corners.Within(p.Height-1), (across-1)/2, (down-1)/2)
			has = true
		}
		holds := w.solver.Has(p, nimber) == has
		if w.poll(); !holds {
			return &m
		}
	}
	return nil
}
