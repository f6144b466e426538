package lean

// This file writes the data of Cram/Check/Bounds.lean: a bound proof by any rule.

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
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
func (b *bounder) board(l *grid.Layout, e end, proof schema.BoundProof) (order []int, err error) {
	if windows, ok := proof.(*schema.Windows); ok {
		proof = &schema.Sweep{Windows: *windows}
	}
	order = upTo(len(l.Placements))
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

// part is a board that is written, with the numbers of its placements in the order of its usual image.
type part struct {
	index, number int
	placements    []int
}

// splitter writes the positions of a proof by parts.
type splitter struct {
	*board
	*likeness
	clumsy  bool
	at      []spot
	parts   map[string][]part
	written map[string]int
	text    packed
}

func (b *bounder) parts(data *packed, l *grid.Layout, e end, proof *schema.Parts) error {
	s := &splitter{board: newBoard(l), likeness: newLikeness(l.Game), clumsy: e.clumsy, parts: map[string][]part{}, written: map[string]int{}}
	s.at = s.spots(l)
	for _, p := range proof.Parts {
		g := l.Game
		g.Board = p.Board
		layout := grid.NewLayout(g)
		order, err := b.board(layout, end{clumsy: e.clumsy, number: p.Number}, p.Bound)
		if err != nil {
			return err
		}
		u, numbers := s.usual(s.spots(layout), upTo(len(order))), make([]int, len(order))
		for n, i := range u.placements {
			numbers[n] = slices.Index(order, i)
		}
		s.parts[u.key] = append(s.parts[u.key], part{b.count - 1, p.Number, numbers})
	}
	s.close(upTo(len(l.Placements)), e.number)
	data.items(len(s.written), s.text)
	return nil
}

// close writes that a position has p at most the number, or cp at least it, and returns its index.
func (s *splitter) close(position []int, number int) int {
	name := key(append(slices.Clip(position), number+1))
	if index, found := s.written[name]; found {
		return index
	}
	u := s.usual(s.at, position)
	known := slices.IndexFunc(s.parts[u.key], func(p part) bool { return p.number == number || p.number > number == s.clumsy })
	var reason packed
	switch {
	case len(position) == 0 || number < bit(s.clumsy):
		reason.numbers(isTrivial)
	case known >= 0:
		reason.numbers(isPart, s.parts[u.key][known].index)
		reason.pairs(s.parts[u.key][known].placements, u.placements)
	default:
		first := position[0]
		taken := func(i int) bool {
			return s.clumsy && s.conflict(first, i) || slices.Contains(s.Placements[i], s.Placements[first][0])
		}
		var placements, after []int
		for _, i := range position {
			if taken(i) {
				placements, after = append(placements, i), append(after, s.close(s.after(position, i), number-1))
			}
		}
		without := 0
		if !s.clumsy {
			without = s.close(slices.DeleteFunc(slices.Clone(position), taken), number)
		}
		reason.numbers(isSplit)
		reason.list(placements)
		reason.list(after)
		reason.numbers(without, first)
	}
	s.text.list(position)
	s.text.numbers(max(0, number))
	s.text = append(s.text, reason...)
	s.written[name] = len(s.written)
	return s.written[name]
}
