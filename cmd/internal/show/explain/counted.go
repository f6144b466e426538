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
	*grid.Layout
	schema.Counted
	ctx         context.Context
	most, steps int
	taken       arena.Set
	chosen      []int32
	found       [][]int32 // the first ones, of the best size so far
	best        int       // that size

	order []int32   // of the items: along the shorter side first
	ends  [][2]int  // by placement: the first and the last place of its items in that order
	used  []int     // of a supply
	maps  [][]int32 // of the placements, which the count is up to
}

func newLister(ctx context.Context, g schema.Game, most int) *lister {
	l := &lister{Layout: grid.NewLayout(g), Counted: g.Counted, ctx: ctx, most: most, best: -1}
	l.taken, l.used = arena.NewSet(l.Items), l.Used()
	l.order = seq.Count[int32](0, l.Items)
	if g.Board.Width > g.Board.Height {
		slices.SortStableFunc(l.order, func(a, b int32) int { return l.Cell(a).X - l.Cell(b).X })
	}
	places := arena.Inverse(l.order)
	l.ends = seq.Map(l.Takes, func(items []int32) [2]int {
		own := arena.Image(items, places)
		return [2]int{int(own[0]), int(own[len(own)-1])}
	})
	for _, placements := range l.Group() {
		l.maps = append(l.maps, placements)
	}
	return l
}

// use takes a copy of a placement's piece from the supply, or with -1 puts it back.
func (l *lister) use(p int32, copies int) {
	if l.used != nil {
		l.used[l.Owner[p]] += copies
	}
}

// better is +1 or -1 if only the packings of the largest or the smallest size count, and else 0.
func (l *lister) better() int {
	return map[schema.Kind]int{schema.Largest: +1, schema.Smallest: -1}[l.Of]
}

func (l *lister) fits(p int32) bool {
	return l.IsLeft(p, l.used) && !slices.ContainsFunc(l.Takes[p], l.taken.Has)
}

// search reports whether to go on. All items before a place in the order are decided.
func (l *lister) search(place int) bool {
	if l.steps++; l.steps > mostSteps || l.ctx.Err() != nil {
		return false
	}
	if place == l.Items {
		return l.keep()
	}
	item := l.order[place]
	open := l.Free.Has(item) && !l.taken.Has(item)
	for _, p := range l.Taking(int(item)) {
		if l.ends[p][0] != place || !l.fits(p) || l.Size != nil && l.better() == 0 && len(l.chosen) == *l.Size {
			continue
		}
		l.taken.Add(l.Takes[p]...)
		l.use(p, 1)
		l.chosen = append(l.chosen, p)
		if !l.search(place + 1) {
			return false
		}
		l.chosen = l.chosen[:len(l.chosen)-1]
		l.use(p, -1)
		for _, taken := range l.Takes[p] {
			l.taken.Remove(taken)
		}
	}
	passed := func(p int32) bool {
		return l.ends[p][1] == place && (l.used == nil || !l.Game.Supply[l.Owner[p]].Limited()) && l.fits(p)
	}
	return open && (l.Of == schema.Tilings || l.Of != schema.All && slices.ContainsFunc(l.Taking(int(item)), passed)) || l.search(place+1)
}

func (l *lister) keep() bool {
	gain := l.better() * (len(l.chosen) - l.best)
	if l.Owed(l.used) > 0 || l.best >= 0 && gain < 0 || l.used != nil && l.Of != schema.All && slices.ContainsFunc(l.All(), l.fits) {
		return true
	}
	if l.best = len(l.chosen); gain > 0 {
		l.found = nil
	}
	own := arena.Image(l.chosen, l.maps[0])
	hasLess := func(images []int32) bool { l.steps++; return slices.Compare(arena.Image(l.chosen, images), own) < 0 }
	if len(l.found) < l.most && (l.Size == nil || len(l.chosen) == *l.Size) && !slices.ContainsFunc(l.maps, hasLess) {
		l.found = append(l.found, slices.Clone(l.chosen))
	}
	return l.better() != 0 || len(l.found) < l.most
}

// drawCounted draws the first packings of a count. It reports false if there are none, or they take long to find.
func drawCounted(ctx context.Context, f *figure.Figure, c schema.Claim, most int) bool {
	if c.Count == "0" || c.Board.Width > mostListed/c.Board.Height {
		return false
	}
	if total, err := strconv.Atoi(c.Count); err == nil {
		most = min(most, total)
	}
	l := newLister(ctx, c.Game, most)
	if finished := l.search(0); l.found == nil || !finished && l.better() != 0 {
		return false
	}
	cut := false
	for _, packing := range l.found {
		panel := figure.Panel{Pieces: seq.Map(packing, func(p int32) figure.Piece { return figure.Piece{Cells: l.Placements[p]} })}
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
