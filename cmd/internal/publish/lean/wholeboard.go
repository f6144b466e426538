package lean

// This file writes the data of Cram/Check/WholeBoard.lean. As for a strategy, each
// lemma that is used is stated where it first arises.

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// rules play on positions that are rising lists: of placements, or under gravity of cells.
type rules struct {
	start []int
	play  func(position []int, move int) []int
	// lost returns a position's usual form, and a way to list each of its moves
	// with its reply, which may be -1.
	lost func(position []int) (usual, func() [][2]int)
}

func wholeBoard(ctx context.Context, c schema.Claim, proof *schema.Strategy) packed {
	l := grid.NewLayout(c.Game)
	r := flat
	if c.Gravity {
		r = falling
	}
	w := &wholeWriter{rules: r(l, lemmasOf(ctx, c.Game, proof)), ctx: ctx, lemmas: map[string]*written{}}
	var start packed
	if c.Winner == schema.P {
		start.option(0)
		w.match(&start, w.start)
	} else {
		w.reply(&start, w.start, find(l, proof.First))
	}
	data := listed(l)
	data.items(len(w.lemmas), w.text)
	return append(data, start...)
}

type wholeWriter struct {
	rules
	ctx    context.Context //nolint:containedctx // it lasts for one call of wholeBoard
	lemmas map[string]*written
	text   packed
}

// reply writes a move, which may be -1, and the lemma that matches the position after it.
func (w *wholeWriter) reply(out *packed, position []int, move int) {
	if out.option(move); move >= 0 && w.ctx.Err() == nil {
		w.match(out, w.play(position, move))
	}
}

func (w *wholeWriter) match(out *packed, position []int) {
	u, replies := w.lost(position)
	if w.lemmas[u.key] == nil {
		var answers packed
		all := replies()
		slices.SortFunc(all, func(a, b [2]int) int { return a[0] - b[0] })
		answers.numbers(len(all))
		for _, both := range all {
			w.reply(&answers, w.play(position, both[0]), both[1])
		}
		w.text.list(position)
		w.text.later(answers)
		w.lemmas[u.key] = &written{u, len(w.lemmas)}
	}
	out.numbers(w.lemmas[u.key].index)
	out.pairs(w.lemmas[u.key].placements, u.placements)
}

func flat(l *grid.Layout, lemmas iter.Seq[stated]) rules {
	b, k, plans := newBoard(l), newLikeness(l.Game), map[string]plan{}
	for s := range lemmas {
		u := k.whole(newBoard(s.Layout), k.spots(s.Layout), upTo(len(s.Placements)))
		plans[u.key] = s.plan(u)
	}
	spots := k.spots(l)
	return rules{upTo(len(l.Placements)), b.after, func(position []int) (usual, func() [][2]int) {
		u := k.whole(b, spots, position)
		return u, func() (all [][2]int) {
			for n, reply := range plans[u.key].replies {
				all = append(all, [2]int{u.placements[n], u.move(reply)})
			}
			return all
		}
	}}
}

// falling knows each lemma and its mirror image as two, so that it needs no map.
func falling(l *grid.Layout, lemmas iter.Seq[stated]) rules {
	numbered := func(cells []grid.Cell, m grid.FrameMap) []int {
		numbers := make([]int, len(cells))
		for i, c := range cells {
			numbers[i] = l.Index(m.Apply(l.Game, c))
		}
		slices.Sort(numbers)
		return numbers
	}
	// A lemma need not be part of the board, and then it is not used.
	placements := map[string]int{}
	for i, cells := range l.Placements {
		placements[fmt.Sprint(numbered(cells, grid.FrameMap{}))] = i
	}
	replies, mirrors := map[string][][2]int{}, grid.Alike(l.Game)
	for s := range lemmas {
		for _, m := range mirrors {
			image := func(move int) int {
				if move < 0 {
					return -1
				}
				return placements[fmt.Sprint(numbered(s.Placements[move], m))]
			}
			var all [][2]int
			for _, move := range s.Moves() {
				all = append(all, [2]int{image(move), image(s.replies[move])})
			}
			replies[fmt.Sprint(numbered(grid.Cells(s.Game.Board), m))] = all
		}
	}
	play := func(position []int, move int) []int {
		taken := numbered(l.Placements[move], grid.FrameMap{})
		return slices.DeleteFunc(slices.Clone(position), func(cell int) bool { return slices.Contains(taken, cell) })
	}
	return rules{numbered(grid.Cells(l.Game.Board), grid.FrameMap{}), play, func(position []int) (usual, func() [][2]int) {
		key := fmt.Sprint(position)
		return usual{key: key}, func() [][2]int { return replies[key] }
	}}
}
