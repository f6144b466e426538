package lean

// This file writes the data of Cram/Check/Bounds.lean: a bound proof by any rule.

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/strategy"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// The tags of a Method, and of a Reason.
const (
	byWindows = iota
	byEarly
	byRefutation
	byColouring
	byParts
)

const (
	isTrivial = iota
	isPart
	isSplit
)

// bounder writes boards, each after those that it leans on.
type bounder struct {
	ctx   context.Context //nolint:containedctx // it lasts for one call of bound
	count int
	text  packed
}

func bound(ctx context.Context, g schema.Game, e end, proof schema.BoundProof) (data packed, err error) {
	b := &bounder{ctx: ctx}
	_, err = b.board(grid.NewLayout(g), e, proof)
	data.items(b.count, b.text)
	return data, err
}

// board returns the placements in the order of the numbers that it gives them.
func (b *bounder) board(l *grid.Layout, e end, proof schema.BoundProof) (order []int32, err error) {
	if windows, ok := proof.(*schema.Windows); ok {
		proof = &schema.Sweep{Windows: *windows}
	}
	order = l.All()
	var method packed
	switch p := proof.(type) {
	case *schema.Windows: // it is a sweep by now
	case *schema.Sweep:
		numbered := newSwept(l, p.Columns)
		order, p = numbered.order, numbered.sorted(p)
		method.numbers([...]int{byWindows, byEarly}[bit(emit.HasEarly(p))])
		if numbered.sweep(&method, e.clumsy, p); emit.HasEarly(p) {
			numbered.early(&method, e.clumsy, p)
		}
	case *schema.Refutation:
		method.numbers(byRefutation)
		err = refutation(b.ctx, &method, l, e, p)
	case *schema.Colouring:
		method.numbers(byColouring)
		colouring(&method, l, p)
	case *schema.Parts:
		method.numbers(byParts)
		err = b.parts(&method, l, e, p)
	}
	b.text.listing(l, order)
	b.text.numbers(e.number)
	b.text.later(method)
	b.count++
	return order, err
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

func (b *bounder) parts(data *packed, l *grid.Layout, e end, proof *schema.Parts) error {
	s := &splitter{Board: strategy.NewBoard(l), clumsy: e.clumsy, parts: map[string][]part{}, written: map[string]int{}}
	for _, p := range proof.Parts {
		g := l.Game
		g.Board = p.Board
		layout := grid.NewLayout(g)
		order, err := b.board(layout, end{clumsy: e.clumsy, number: p.Number}, p.Bound)
		if err != nil {
			return err
		}
		u, numbers := strategy.NewBoard(layout).Part(layout.All()), arena.Inverse(order)
		for n, i := range u.Placements {
			u.Placements[n] = numbers[i]
		}
		s.parts[u.Key] = append(s.parts[u.Key], part{b.count - 1, p.Number, u.Placements})
	}
	s.close(l.All(), e.number)
	data.items(len(s.written), s.text)
	return nil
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
