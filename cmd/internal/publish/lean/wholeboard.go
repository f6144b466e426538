package lean

// This file writes the data of Cram/Check/WholeBoard.lean. As for a strategy, each
// lemma that is used is stated where it first arises.

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/rule/strategy"
	"github.com/cramcert/cramcert/schema"
)

func wholeBoard(ctx context.Context, c schema.Claim, proof *schema.Strategy) packed {
	w := newLemmaWriter(ctx, c.Game, proof)
	var start packed
	if c.Winner == schema.P {
		start.option(0)
		w.match(&start, w.Without(nil))
	} else {
		w.reply(&start, w.Without(nil), w.Number(proof.First))
	}
	data := listed(w.Layout)
	data.items(len(w.lemmas), w.text)
	return append(data, start...)
}

// reply writes a move, which may be none, and the lemma that matches the position after it.
func (w *lemmaWriter) reply(out *packed, at strategy.Position, move int32) {
	if out.option(int(move)); move != strategy.None && w.ctx.Err() == nil {
		w.match(out, w.After(at, move))
	}
}

func (w *lemmaWriter) match(out *packed, at strategy.Position) {
	// Where the free cells matter, Lean takes those. It knows a lemma and its mirror image as two, so that it needs no map.
	stated := at.Free.List()
	matched := strategy.Part{Key: key(stated)}
	if at.Free == nil {
		stated, matched = at.Live, w.Whole(at)
	}
	if w.lemmas[matched.Key] == nil {
		whole := w.Whole(at)
		lemma, found := w.book.Find(w.ctx, whole)
		var answers packed
		moves := w.MovesAt(at)
		answers.numbers(len(moves))
		for i := 0; found && i < len(moves); i++ {
			w.reply(&answers, w.After(at, moves[i]), whole.Move(lemma.Replies[slices.Index(whole.Placements, moves[i])]))
		}
		w.text.list(stated)
		w.text.later(answers)
		w.lemmas[matched.Key] = &written{matched, len(w.lemmas)}
	}
	out.numbers(w.lemmas[matched.Key].index)
	out.pairs(w.lemmas[matched.Key].Placements, matched.Placements)
}
