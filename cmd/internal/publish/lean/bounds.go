package lean

// This file writes the data of Cram/Check/Bounds.lean: a bound proof by any rule.

import (
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/strategy"
	"github.com/cramcert/cramcert/schema"
)

// The tags of a Method, and of a Reason.
const (
	byWindows = iota
	byEarly
	byRefutation
	byColouring
	byParts
	byTraces
)

const (
	isTrivial = iota
	isPart
	isSplit
)

// bounder writes boards, each after those that it leans on.
type bounder struct {
	*draft
	count int
	text  packed
}

// boards returns the data of a bound.
func (d *draft) boards(g schema.Game, e end, proof schema.BoundProof) (data packed) {
	b := &bounder{draft: d}
	b.board(grid.NewLayout(g), e, proof)
	data.items(b.count, b.text)
	return data
}

// board returns the placements in the order of the numbers that it gives them.
func (b *bounder) board(l *grid.Layout, e end, proof schema.BoundProof) (order []int32) {
	order = l.All()
	var method packed
	switch p := proof.(type) {
	case *schema.Windows:
		order = sweep(&method, l, e.clumsy, &schema.Sweep{Windows: *p})
	case *schema.Sweep:
		order = sweep(&method, l, e.clumsy, p)
	case *schema.Refutation:
		method.numbers(byRefutation)
		refutation(b.ctx, &method, l, e, p)
	case *schema.Colouring:
		method.numbers(byColouring)
		colouring(&method, l, p)
	case *schema.Parts:
		method.numbers(byParts)
		b.parts(&method, l, e, p)
	case *schema.Traces:
		method.numbers(byTraces)
		tracer{grid.Allowed(l.Game), e.clumsy}.onBoard(&method, l, p)
	case *schema.Stocks, *schema.Search, *schema.Recount: // only suppliedBound meets these
	}
	b.text.listing(l, order)
	b.text.numbers(e.number)
	b.text.later(method)
	b.count++
	return order
}

func colouring(data *packed, l *grid.Layout, proof *schema.Colouring) {
	colours, cells := map[grid.Cell]int{}, grid.Cells(l.Game.Board)
	for _, colour := range proof.Colours {
		for _, c := range grid.AreaCells(colour.Cells) {
			colours[c] = (colours[c] + colour.Value) % proof.Modulus
		}
	}
	data.numbers(len(cells))
	for _, c := range cells {
		data.numbers(l.Index(c), colours[c])
	}
	data.numbers(proof.Modulus, l.Least)
}

// part is a board that is written, with the numbers of its placements in the order of its least image.
type part struct {
	index, number int
	placements    []int32
}

// splitter writes the positions of a proof by parts.
type splitter struct {
	*strategy.Board
	clumsy  bool
	parts   map[string][]part
	written map[string]int
	text    packed
}

func (b *bounder) parts(data *packed, l *grid.Layout, e end, proof *schema.Parts) {
	s := &splitter{Board: strategy.NewBoard(l), clumsy: e.clumsy, parts: map[string][]part{}, written: map[string]int{}}
	for _, p := range proof.Parts {
		g := l.Game
		g.Board = p.Board
		layout := grid.NewLayout(g)
		order := b.board(layout, end{clumsy: e.clumsy, number: p.Number}, p.Bound)
		u, numbers := strategy.NewBoard(layout).Part(layout.All()), arena.Inverse(order)
		for n, i := range u.Placements {
			u.Placements[n] = numbers[i]
		}
		s.parts[u.Key] = append(s.parts[u.Key], part{b.count - 1, p.Number, u.Placements})
	}
	s.close(l.All(), e.number)
	data.items(len(s.written), s.text)
}

// close writes that a position has p at most the number, or cp at least it, and returns its index.
func (s *splitter) close(position []int32, number int) int {
	name := key(append(slices.Clip(position), int32(number+1)))
	if index, found := s.written[name]; found {
		return index
	}
	u := s.Part(position)
	known := slices.IndexFunc(s.parts[u.Key], func(p part) bool { return p.number == number || p.number > number == s.clumsy })
	var reason packed
	switch {
	case len(position) == 0 || number < bit(s.clumsy):
		reason.numbers(isTrivial)
	case known >= 0:
		reason.numbers(isPart, s.parts[u.Key][known].index)
		reason.pairs(s.parts[u.Key][known].placements, u.Placements)
	default:
		first := position[0]
		taken := func(i int32) bool {
			return s.clumsy && s.Meeting(first).Has(i) || slices.Contains(s.Takes[i], s.Takes[first][0])
		}
		var placements, after []int32
		for _, i := range position {
			if taken(i) {
				placements, after = append(placements, i), append(after, int32(s.close(s.After(strategy.Position{Live: position}, i).Live, number-1)))
			}
		}
		without := 0
		if !s.clumsy {
			without = s.close(slices.DeleteFunc(slices.Clone(position), taken), number)
		}
		reason.numbers(isSplit)
		reason.list(placements)
		reason.list(after)
		reason.numbers(without, int(first))
	}
	s.text.list(position)
	s.text.numbers(max(0, number))
	s.text = append(s.text, reason...)
	s.written[name] = len(s.written)
	return s.written[name]
}
