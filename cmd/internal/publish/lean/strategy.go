package lean

// This file writes the data of Cram/Check/Strategy.lean. It plays the strategy from
// the board, so that each lemma that is used is stated where it first arises, after
// all those that it leans on.

import (
	"context"
	"iter"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// stated is a lemma of a certificate. Its moves count from 0, and -1 is no reply.
type stated struct {
	*grid.Layout
	options, replies []int
}

// lemmasOf yields the lemmas of a strategy or whole-board proof.
func lemmasOf(ctx context.Context, g schema.Game, proof *schema.Strategy) iter.Seq[stated] {
	return func(yield func(stated) bool) {
		for _, lemma := range proof.Lemmas {
			g.Board = lemma.Position
			s := stated{Layout: grid.NewLayout(g)}
			for _, option := range lemma.Options {
				s.options = append(s.options, find(s.Layout, option))
			}
			s.replies = slices.Repeat([]int{-1}, len(s.Placements))
			for _, r := range lemma.Replies {
				s.replies[find(s.Layout, r.Move)] = find(s.Layout, r.Reply)
			}
			if !yield(s) {
				return
			}
		}
		for line := range lines(proof.Packed) {
			var s stated
			s.Layout, s.options, s.replies = emit.Unpack(g, line)
			for _, moves := range [][]int{s.options, s.replies} {
				for i := range moves {
					moves[i]--
				}
			}
			if ctx.Err() != nil || !yield(s) {
				return
			}
		}
	}
}

// plan is a lemma whose moves count through the placements of its usual image.
type plan struct{ options, replies []int32 }

func (s stated) plan(u usual) plan {
	place := make([]int32, len(s.Placements)+1)
	place[0] = -1
	for n, i := range u.placements {
		place[i+1] = int32(n)
	}
	p := plan{make([]int32, len(s.options)), make([]int32, len(s.replies))}
	for j, option := range s.options {
		p.options[j] = place[option+1]
	}
	for n, i := range u.placements {
		p.replies[n] = place[s.replies[i]+1]
	}
	return p
}

// move returns the placement at a place of a plan, or -1.
func (u usual) move(place int32) int {
	if place < 0 {
		return -1
	}
	return u.placements[place]
}

// written is a lemma of the data.
type written struct {
	usual
	index int
}

type strategist struct {
	*board
	*likeness
	ctx     context.Context //nolint:containedctx // it lasts for one call of strategy
	at      []spot
	plans   map[string]plan
	lemmas  map[string]*written
	twins   map[string]*written // regions that only cancel, and need no nimber
	text    packed              // of both
	motions map[motion]int
	images  [][]int // by motion, of each placement that it is used on; else -1
}

func strategy(ctx context.Context, g schema.Game, proof *schema.Strategy) packed {
	s := &strategist{board: newBoard(grid.NewLayout(g)), likeness: newLikeness(g), ctx: ctx, plans: map[string]plan{},
		lemmas: map[string]*written{}, twins: map[string]*written{}, motions: map[motion]int{}}
	s.at = s.spots(s.Layout)
	for l := range lemmasOf(ctx, g, proof) {
		u := s.usual(s.spots(l.Layout), upTo(len(l.Placements)))
		s.plans[u.key] = l.plan(u)
	}
	var start packed
	s.answer(&start, upTo(len(s.Placements)), find(s.Layout, proof.First))

	data := listed(s.Layout)
	data.numbers(len(s.images))
	for _, images := range s.images {
		domain := slices.DeleteFunc(upTo(len(images)), func(i int) bool { return images[i] < 0 })
		data.pairs(domain, slices.DeleteFunc(images, func(image int) bool { return image < 0 }))
	}
	data.items(len(s.lemmas)+len(s.twins), s.text)
	return append(data, start...)
}

// answer writes a move, which may be -1, and the regions that are left after it.
func (s *strategist) answer(out *packed, position []int, move int) {
	out.option(move)
	var parts [][]usual // one region, or two that cancel
	for _, region := range s.regions(s.after(position, move)) {
		u := s.usual(s.at, region)
		if i := slices.IndexFunc(parts, func(p []usual) bool { return len(p) == 1 && p[0].key == u.key }); i >= 0 {
			parts[i] = append(parts[i], u)
		} else {
			parts = append(parts, []usual{u})
		}
	}
	out.numbers(len(parts))
	for _, part := range parts {
		if len(part) == 1 {
			l := s.lemma(part[0])
			out.numbers(l.index, s.mapping(l.usual, part[0]))
			out.option(-1)
		} else {
			l := s.twin(part[0])
			out.numbers(l.index, s.mapping(l.usual, part[0]))
			out.option(s.mapping(l.usual, part[1]))
		}
	}
}

func (s *strategist) lemma(u usual) *written {
	if l := s.lemmas[u.key]; l != nil {
		return l
	}
	p, found := s.plans[u.key]
	if !found || s.ctx.Err() != nil {
		return s.twin(u) // Lean will not take it
	}
	var answers packed
	answers.numbers(len(p.options))
	for _, option := range p.options {
		s.answer(&answers, u.placements, u.move(option))
	}
	answers.numbers(len(p.replies))
	for n, reply := range p.replies {
		s.answer(&answers, s.after(u.placements, u.placements[n]), u.move(reply))
	}
	s.lemmas[u.key] = s.write(u, len(p.options), answers)
	return s.lemmas[u.key]
}

func (s *strategist) twin(u usual) *written {
	if s.twins[u.key] == nil {
		s.twins[u.key] = s.write(u, -1, nil)
	}
	return s.twins[u.key]
}

func (s *strategist) write(u usual, nimber int, answers packed) *written {
	s.text.list(u.placements)
	s.text.option(nimber)
	s.text.later(answers)
	return &written{u, len(s.lemmas) + len(s.twins)}
}

// mapping returns the number of the map from one region to an alike one.
func (s *strategist) mapping(from, to usual) int {
	m := s.motion(from.view, to.view)
	number, found := s.motions[m]
	if !found {
		number = len(s.images)
		s.motions[m], s.images = number, append(s.images, slices.Repeat([]int{-1}, len(s.Placements)))
	}
	for n, i := range from.placements {
		s.images[number][i] = to.placements[n]
	}
	return number
}
