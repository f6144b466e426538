// Package shared solves games in which the players share a supply, and writes whole-board proofs.
//
// A move in one region may use up a piece for all others, so nothing is valued apart. The
// search asks "is this position lost beside a nim heap of k?", which says that its nimber is k
// (search.go). A second pass writes a lemma for each lost position that the winner leads to (write.go).
package shared

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Prove finds the outcome or the nimber of a game with a supply, on one CPU. The game must be listable.
func Prove(ctx context.Context, g schema.Game, q schema.Quantity, budget work.Budget, form game.Form) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	layout := grid.NewLayout(g)
	mistake.Check(names.Confusion(layout))
	if n := int64(layout.Len()); n > 1<<indexBits || n*max(n, int64(layout.Items))/8 > budget.Memory/16 {
		return nil, &work.UndecidedError{Cause: fmt.Errorf("a board with %s placements is too large to search", humanize.Comma(n))}
	}
	s := newSearch(ctx, layout, budget.Memory/3)
	defer budget.Watch(func() string { return "searching: " + humanize.Comma(s.reported.Load()) + " positions" })()
	nimber := 0 // for an outcome, any above 0 counts as 1
	for (q == schema.Nimber || nimber == 0) && !s.lost(0, nimber) {
		nimber++
	}
	value := question.Number(nimber)
	if q == schema.Outcome {
		value = question.OutcomeOf(nimber)
	}
	s.known = fmt.Sprintf("the search found %s %s, which is not certified yet", q, value)
	w, proof := newWriter(s, budget.Memory/3), &schema.Strategy{}
	if value.Winner != schema.N {
		w.lemma(0, nimber)
	} else if first := w.reply(0, 0); first >= 0 { // under misere play, a board with no move is won
		proof.First = layout.Area(int(first))
	}
	form.Write(proof, g, w.blocks.Finish())
	return &schema.Certificate{Claim: value.Of(g, q), Proof: (*schema.WholeBoard)(proof)}, nil
}
