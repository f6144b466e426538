package lean

// This file writes the data of Cram/Check/Strategy.lean. It plays the strategy from
// the board, so that each lemma that is used is stated where it first arises, after
// all those that it leans on.

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/strategy"
	"github.com/cramcert/cramcert/schema"
)

// written is a lemma of the data.
type written struct {
	strategy.Part
	index int
}

type lemmaWriter struct {
	*strategy.Board
	ctx    context.Context //nolint:containedctx // it lasts for one proof
	book   *strategy.Book
	lemmas map[string]*written
	text   packed
}

func newLemmaWriter(ctx context.Context, g schema.Game, proof *schema.Strategy) lemmaWriter {
	b := strategy.NewBoard(grid.NewLayout(g))
	return lemmaWriter{Board: b, ctx: ctx, book: strategy.NewBook(b, proof), lemmas: map[string]*written{}}
}

type strategist struct {
	lemmaWriter
	twins   map[string]*written // regions that only cancel, and need no nimber
	motions map[motion]int
	images  [][]int32 // by motion, of each placement that it is used on; else -1
}

func byStrategy(ctx context.Context, g schema.Game, proof *schema.Strategy) packed {
	s := &strategist{lemmaWriter: newLemmaWriter(ctx, g, proof), twins: map[string]*written{}, motions: map[motion]int{}}
	var start packed
	s.answer(&start, s.Without(nil), s.Number(proof.First))

	data := listed(s.Layout)
	data.numbers(len(s.images))
	for _, images := range s.images {
		domain := slices.DeleteFunc(s.All(), func(p int32) bool { return images[p] < 0 })
		data.pairs(domain, slices.DeleteFunc(images, func(image int32) bool { return image < 0 }))
	}
	data.items(len(s.lemmas)+len(s.twins), s.text)
	return append(data, start...)
}

// answer writes a move, which may be none, and the regions that are left after it.
func (s *strategist) answer(out *packed, at strategy.Position, move int32) {
	out.option(int(move))
	single, twins := strategy.Cancel(s.Parts(s.After(at, move)))
	out.numbers(len(single) + len(twins))
	for _, p := range single {
		l := s.lemma(p)
		out.numbers(l.index, s.mapping(l.Part, p))
		out.option(-1)
	}
	for _, pair := range twins {
		l := s.twin(pair[0])
		out.numbers(l.index, s.mapping(l.Part, pair[0]))
		out.option(s.mapping(l.Part, pair[1]))
	}
}

func (s *strategist) lemma(p strategy.Part) *written {
	if l := s.lemmas[p.Key]; l != nil {
		return l
	}
	l, found := s.book.Find(s.ctx, p)
	if !found || s.ctx.Err() != nil {
		return s.twin(p) // Lean will not take it
	}
	var answers packed
	at := strategy.Position{Live: p.Placements}
	answers.numbers(len(l.Options))
	for _, option := range l.Options {
		s.answer(&answers, at, p.Move(option))
	}
	answers.numbers(len(l.Replies))
	for i, reply := range l.Replies {
		s.answer(&answers, s.After(at, p.Placements[i]), p.Move(reply))
	}
	s.lemmas[p.Key] = s.write(p, len(l.Options), answers)
	return s.lemmas[p.Key]
}

func (s *strategist) twin(p strategy.Part) *written {
	if s.twins[p.Key] == nil {
		s.twins[p.Key] = s.write(p, -1, nil)
	}
	return s.twins[p.Key]
}

func (s *strategist) write(p strategy.Part, nimber int, answers packed) *written {
	s.text.list(p.Placements)
	s.text.option(nimber)
	s.text.later(answers)
	return &written{p, len(s.lemmas) + len(s.twins)}
}

// mapping returns the number of the map from one region to an alike one.
func (s *strategist) mapping(from, to strategy.Part) int {
	m := s.motion(from.View, to.View)
	number, found := s.motions[m]
	if !found {
		number = len(s.images)
		s.motions[m], s.images = number, append(s.images, slices.Repeat([]int32{-1}, s.Len()))
	}
	for i, p := range from.Placements {
		s.images[number][p] = to.Placements[i]
	}
	return number
}

// A motion names the map between two alike regions: equal motions are the same map.
// On the plane it is where three cells go.
type motion [3]grid.Cell

func (s *strategist) motion(from, to strategy.View) motion {
	if grid.Glued(s.Game) {
		return motion{{X: from.Map, Y: to.Map}}
	}
	forth, back := s.Alike[from.Map].Symmetry, s.Alike[to.Map].Symmetry
	m := motion{{}, {X: 1}, {Y: 1}}
	for i, c := range m {
		c = forth.InFrame(c.Minus(from.Corner), from.Width, from.Height)
		c = (back & grid.Transpose).InFrame(c, 0, 0)
		m[i] = (back &^ grid.Transpose).InFrame(c, to.Width, to.Height).Plus(to.Corner)
	}
	return m
}
