package explain

// This file lists the packings that a count counts, for a figure.

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// The limits of a listing: the cells in the frame, and the steps of the search.
const (
	mostListed = 400
	mostSteps  = 1 << 21
)

// lister goes through the packings of one kind, item by item.
type lister struct {
	*arena.Arena
	schema.Counted
	ctx         context.Context
	most, steps int
	taken       arena.Set
	chosen      []int32
	found       [][]int32 // the first ones, of the best size so far
}

// better is +1 or -1 if only the packings of the largest or the smallest size count, and else 0.
func (l *lister) better() int {
	return map[schema.Kind]int{schema.Largest: +1, schema.Smallest: -1}[l.Of]
}

func (l *lister) fits(p int32) bool { return !slices.ContainsFunc(l.Takes[p], l.taken.Has) }

// search reports whether to go on. All items before one are decided.
func (l *lister) search(item int) bool {
	if l.steps++; l.steps > mostSteps || l.steps%1024 == 0 && l.ctx.Err() != nil {
		return false
	}
	if item == l.Items {
		return l.keep()
	}
	open := l.Free.Has(int32(item)) && !l.taken.Has(int32(item))
	for _, p := range l.Taking(item) {
		if l.Takes[p][0] != int32(item) || !l.fits(p) || l.Size != nil && l.better() == 0 && len(l.chosen) == *l.Size {
			continue
		}
		l.taken.Add(l.Takes[p]...)
		l.chosen = append(l.chosen, p)
		if !l.search(item + 1) {
			return false
		}
		l.chosen = l.chosen[:len(l.chosen)-1]
		for _, taken := range l.Takes[p] {
			l.taken.Remove(taken)
		}
	}
	passed := func(p int32) bool { return slices.Max(l.Takes[p]) == int32(item) && l.fits(p) }
	return open && (l.Of == schema.Tilings || l.Of != schema.All && slices.ContainsFunc(l.Taking(item), passed)) || l.search(item+1)
}

func (l *lister) keep() bool {
	if l.found != nil {
		if gain := l.better() * (len(l.chosen) - len(l.found[0])); gain < 0 {
			return true
		} else if gain > 0 {
			l.found = nil
		}
	}
	if len(l.found) < l.most && (l.better() != 0 || l.Size == nil || len(l.chosen) == *l.Size) {
		l.found = append(l.found, slices.Clone(l.chosen))
	}
	return l.better() != 0 || len(l.found) < l.most
}

// drawCounted draws the first packings of a count. It reports false if there are none, or they take long to find.
func drawCounted(ctx context.Context, f *figure.Figure, c schema.Claim, most int) bool {
	plain := question.WithPieces(schema.Game{Board: c.Board, Orientation: c.Orientation, Topology: c.Topology}, c.AllPieces())
	plain.Counted = schema.Counted{Of: c.Counted.Of, Size: c.Counted.Size}
	if c.Count == "0" || c.Board.Width > mostListed/c.Board.Height || question.Ask(plain, c.Quantity) != question.Ask(c.Game, c.Quantity) {
		return false
	}
	if total, err := strconv.Atoi(c.Count); err == nil {
		most = min(most, total)
	}
	layout := grid.NewLayout(c.Game)
	l := &lister{Arena: layout.Arena, Counted: c.Counted, ctx: ctx, most: most, taken: arena.NewSet(layout.Items)}
	if finished := l.search(0); l.found == nil || !finished && l.better() != 0 {
		return false
	}
	cut := false
	for _, packing := range l.found {
		panel := figure.Panel{Pieces: seq.Map(packing, func(p int32) figure.Piece { return figure.Piece{Cells: layout.Placements[p]} })}
		cut = labelCut(panel.Pieces) || cut
		f.Panels = append(f.Panels, panel)
	}
	if f.Legend = "All that is counted."; strconv.Itoa(len(l.found)) != c.Count {
		f.Legend = fmt.Sprintf("%d of the %s that are counted; --boards shows more.", len(l.found), c.Count)
	}
	if cut {
		f.Legend += cutLegend
	}
	return true
}
