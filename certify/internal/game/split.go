package game

import (
	"cmp"
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// SplitOptions steer Split.
type SplitOptions struct {
	Options
	Count  int  // of subclaims wanted
	Nimber *int // the value expected of the board, if any
}

// A query asks whether a position has nimber k. The search would try its moves
// in order, so it may be replaced by questions on them: on all, if the answer is
// likely yes, or on the first few, if it is likely no.
type query struct {
	at     position
	k      int
	likely bool
	size   int32
	final  bool // it has no moves left to ask about
}

// guesses is the number of moves asked about in place of an unlikely question.
const guesses = 3

// Split returns up to Count questions that the search for a claim is likely to
// meet, none alike and none that the lemmas of Using settle. The hardest come first.
func Split(ctx context.Context, g schema.Game, quantity schema.Quantity, options SplitOptions) ([]schema.Claim, error) {
	if options.Budget.Jobs = 1; g.Misere { // a subclaim is a board, with no heap and no form beside it
		quantity, options.Form = schema.Outcome, Readable
	}
	e, err := prepare(ctx, g, quantity, options.Options)
	if err != nil {
		return nil, err
	}
	s := &splitter{seen: map[uint64]bool{}}
	e.run(ctx, 1, func(w *worker) {
		s.worker = w
		s.fromRoot(quantity, options.Nimber)
		s.refine(options.Count)
	})
	slices.SortStableFunc(s.open, func(a, b query) int { return cmp.Compare(b.size, a.size) })
	var claims []schema.Claim
	heaps := map[int]*schema.Shape{}
	for _, q := range s.open[:min(len(s.open), options.Count)] {
		if _, sought := heaps[q.k]; !sought && q.k > 0 {
			heaps[q.k] = heap(ctx, g, q.k, options.Budget)
		}
		claims = append(claims, q.subclaim(g, heaps[q.k]))
	}
	if ctx.Err() != nil {
		return nil, work.Stopped(ctx, "")
	}
	return claims, nil
}

type splitter struct {
	*worker
	open []query
	seen map[uint64]bool
}

// fromRoot asks about the board's moves, for the expected nimber or else the least
// that is not ruled out.
func (s *splitter) fromRoot(quantity schema.Quantity, expected *int) {
	board := s.start(0).of
	if !s.expand(board, 0) {
		return
	}
	lv, k := s.levels[0], 0
	if quantity == schema.Nimber && expected != nil {
		k = *expected
	}
	for quantity == schema.Nimber && s.lookUp(lv, k) {
		k++
	}
	for j := range min(k, optionLimit) {
		if !s.lookUp(lv, j) {
			s.open = append(s.open, query{at: board.drawable().detach(board), k: j, size: 1 << 30})
		}
	}
	s.replace(query{at: board, k: k, likely: true})
}

// refine replaces the hardest question by questions on its moves, until there are so many or none has any.
func (s *splitter) refine(count int) {
	for len(s.open) < count && s.cut == noCut {
		hardest := -1
		for i, q := range s.open {
			if !q.final && (hardest < 0 || q.size > s.open[hardest].size) {
				hardest = i
			}
		}
		if hardest < 0 {
			return
		}
		if s.open[hardest].final = true; s.replace(s.open[hardest]) {
			s.open = slices.Delete(s.open, hardest, hardest+1)
		}
	}
}

// replace adds the questions on the moves of q. It reports whether q is now
// needless: it has such questions, or known lemmas answer it.
func (s *splitter) replace(q query) bool {
	lv := s.levels[0]
	if !s.expand(q.at, 0) || s.lookUp(lv, q.k) {
		return true
	}
	queue := s.candidates(0, q.k)
	slices.Sort(queue)
	added := 0
	for _, e := range queue {
		move := moveOf(e)
		parts := lv.after(move)
		key := mix(uint64(q.k)) + seq.Sum(parts, func(p part) uint64 { return mix(p.hash) })
		at, next := lv.union(parts), s.level(1)
		if s.seen[key] || !s.expand(at, 1) || s.lookUp(next, q.k) {
			continue
		}
		s.seen[key] = true
		s.open = append(s.open, query{at: at.drawable().detach(at), k: q.k, likely: !q.likely, size: lv.unknownPart(move).size})
		added++
		if !q.likely && added == guesses {
			break
		}
	}
	return added > 0
}

// subclaim states a question as a claim. A position has nimber k just when it is
// lost together with a heap of that nimber; without a heap, the claim asks for the
// nimber itself, which is more work.
func (q query) subclaim(g schema.Game, heap *schema.Shape) schema.Claim {
	var d drawing
	q.at.drawable().draw(q.at, &d)
	g.Board = d.Shape()
	switch {
	case q.k == 0:
		return schema.Claim{Game: g, Quantity: schema.Outcome}
	case heap == nil:
		return schema.Claim{Game: g, Quantity: schema.Nimber}
	}
	cells := append(grid.Cells(g.Board), grid.Moved(grid.Cells(*heap), grid.Cell{Y: d.Height + 1})...)
	g.Board = grid.Draw(max(d.Width, heap.Width), d.Height+1+heap.Height, cells)
	return schema.Claim{Game: g, Quantity: schema.Outcome}
}

// heap returns a small rectangle that has nimber k, or nil. A glued board has no
// room for one.
func heap(ctx context.Context, g schema.Game, k int, budget work.Budget) *schema.Shape {
	const mostPlacements = 32
	if grid.Glued(g) {
		return nil
	}
	width, height := grid.Extent(grid.Allowed(g)[0])
	for extra := range 3 {
		g.Board = schema.Shape{Width: width, Height: height + extra}
		for ; len(grid.NewLayout(g).Placements) <= mostPlacements; g.Board.Width++ {
			if nimber, solved := newEngine(grid.NewLayout(g), budget).solve(ctx, k+1); solved && nimber == k {
				return &g.Board
			}
		}
	}
	return nil
}
