package lean

// This file states a game, p or cp under a supply, and writes the data of Cram/Check/Shared.lean,
// Stocked.lean, Stocks.lean and Blockers.lean.

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/strategy"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// suppliedValue is the statement of a claim that is no count, after its game and its supply.
func suppliedValue(c schema.Claim) string {
	if kind, ok := map[schema.Quantity]schema.Kind{schema.Packing: schema.Largest, schema.Clumsy: schema.Smallest}[c.Quantity]; ok {
		return fmt.Sprintf("∃ packing, game.Sought supply .%s packing ∧ %s", kind, between("packing.length", bothEnds(c.Range.AtLeast, c.Range.AtMost, strconv.Itoa)))
	}
	if c.Quantity == schema.Nimber {
		return fmt.Sprint("HasNimber (game.nextSupplied supply) [] ", c.Nimber)
	}
	return map[schema.Winner]string{schema.N: "Wins", schema.P: "Loses"}[c.Winner] + " (game.nextSupplied supply) game.misere []"
}

// suppliedBounds always has a witness, since the statement says that there is a packing.
func (d *draft) suppliedBounds(name string, c schema.Claim, proof *schema.Bounds) string {
	b, clumsy := strategy.NewBoard(grid.NewLayout(c.Game)), c.Quantity == schema.Clumsy
	packing := seq.Map(proof.Witness, b.Number)
	for at := b.Without(); proof.Witness == nil && len(at.Live) > 0; at = b.After(at, at.Live[0]) {
		packing = append(packing, at.Live[0])
	}
	data := listed(b.Layout)
	data.list(packing)
	size, terms := len(packing), []string{}
	for i, number := range []*int{c.Range.AtLeast, c.Range.AtMost} {
		if number == nil {
			continue
		}
		if e := (end{clumsy, i == 1, *number}); e.isBound() {
			terms = append(terms, "("+d.suppliedBound(name, b.Layout, e, proof.Bound)+" packing rival)")
		} else {
			size, terms = e.number, append(terms, "reached")
		}
	}
	follows := terms[0]
	if len(terms) == 2 && *c.Range.AtLeast == *c.Range.AtMost {
		follows = "Nat.le_antisymm " + terms[1] + " " + terms[0]
	} else if len(terms) == 2 {
		follows = "And.intro " + terms[0] + " " + terms[1]
	}
	return both(fmt.Sprintf("Stocked.witness %t %d %s ?_ fun packing rival reached => ?_", clumsy, size, d.include(name, "witness", data)), "(by native_decide)", follows)
}

func (d *draft) suppliedBound(name string, l *grid.Layout, e end, proof schema.BoundProof) string {
	var data packed
	switch p := proof.(type) {
	case *schema.Stocks:
		return fmt.Sprintf("Stocks.sound %t %d %s (by native_decide)", e.clumsy, e.number, d.include(name, "stocks", listed(l)))
	case *schema.Search:
		data.listing(l, hardestLast(l, e.number))
		return fmt.Sprintf("Blockers.sound %d %s (by native_decide)", e.number, d.include(name, "search", data))
	case *schema.Recount:
		return fmt.Sprintf("Stocked.recount %t %d %t (by native_decide)", e.clumsy, e.number, p.Columns)
	case *schema.Refutation, *schema.Windows, *schema.Traces, *schema.Sweep, *schema.Colouring, *schema.Parts:
	}
	unlimited := l.Game
	if unlimited.Supply = nil; e.clumsy {
		return fmt.Sprintf("Stocked.unlimited_cp %d (%s) (by decide)", e.number, d.bound(name, unlimited, e, proof))
	}
	return fmt.Sprintf("Stocked.unlimited_p %d (%s)", e.number, d.bound(name, unlimited, e, proof))
}

// hardestLast sorts the placements by how many block them in a packing below some size, falling.
func hardestLast(l *grid.Layout, size int) []int32 {
	order, own := l.All(), l.Used(l.All()...)
	blockers := seq.Map(order, func(p int32) int {
		others := seq.Filter(l.Conflicts(int(p)), func(q int32) bool { return l.Owner[q] != l.Owner[p] || l.Copies[l.Owner[p]] >= size })
		return len(others) + own[l.Owner[p]]*bit(l.Copies[l.Owner[p]] < size)
	})
	slices.SortStableFunc(order, func(p, q int32) int { return blockers[q] - blockers[p] })
	return order
}

// sharer writes each lemma that is used as the moves that first lead to it.
type sharer struct {
	lemmaWriter
	places map[string]int // of the lemmas that are written, by what Lean compares
}

func sharedGame(ctx context.Context, c schema.Claim, proof *schema.Strategy) packed {
	w := &sharer{newLemmaWriter(ctx, c.Game, proof), map[string]int{}}
	var start packed
	w.answer(&start, nil, w.Without(), w.Number(proof.First))
	data := listed(w.Layout)
	data.items(len(w.places), w.text)
	return append(data, start...)
}

// answer writes a move, which may be none, and the nimber and the lemma of the position after it.
func (w *sharer) answer(out *packed, played []int32, at strategy.Position, move int32) {
	if out.option(int(move)); move != strategy.None {
		played, at = append(slices.Clip(played), move), w.After(at, move)
	}
	moves := w.MovesAt(at)
	if len(moves) == 0 || w.ctx.Err() != nil {
		out.numbers(0, 0)
		return
	}
	used := w.Used(at.Live...)
	for piece, live := range used {
		used[piece] = at.Used[piece] * bit(live > 0 && w.Game.Supply[piece].Limited())
	}
	whole, name := w.Whole(at), key(at.Live)+key(at.Free.List())+string(packedOf(used...))
	lemma, found := w.book.Find(w.ctx, whole)
	if _, written := w.places[name]; !written {
		var options, answers packed
		for _, option := range lemma.Options {
			w.answer(&options, played, at, whole.Move(option))
		}
		answers.numbers(len(moves))
		for i := 0; found && i < len(moves); i++ {
			reply := whole.Move(lemma.Replies[slices.Index(whole.Placements, moves[i])])
			w.answer(&answers, append(slices.Clip(played), moves[i]), w.After(at, moves[i]), reply)
		}
		w.text.list(played)
		w.text.numbers(len(lemma.Options))
		w.text.items(len(lemma.Options), options)
		w.text.later(answers)
		w.places[name] = len(w.places)
	}
	out.numbers(len(lemma.Options))
	out.option(w.places[name])
}
