package game

import (
	"context"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/grid/corners"
	"github.com/cramcert/cramcert/internal/work"
)

// Rectangles values positions of rectangles that are never turned, of any size,
// with no proof. What it finds for one question serves all later ones.
type Rectangles struct{ e *engine }

// NewRectangles returns a search whose answers mean nothing once ctx is done.
func NewRectangles(ctx context.Context, memory int64) Rectangles {
	// Its solvers ask different questions, so they do not share out one tree.
	path, _ := kernel.Selected()
	e := &engine{budget: work.Budget{Jobs: 1}, path: path, order: &plainOrder}
	e.values, e.options = newTables(memory, 0, true)
	context.AfterFunc(ctx, func() { e.halted.Store(true) })
	return Rectangles{e}
}

// Searched returns the number of positions searched so far.
func (r Rectangles) Searched() int64 { return r.e.expanded.Load() }

// Solver asks questions from one goroutine at a time.
type Solver struct {
	w    *worker
	root cornerFrame
}

// Solver returns a new solver.
func (r Rectangles) Solver() *Solver { return &Solver{w: r.e.newWorker()} }

// Position is the live corners of a piece of some size.
type Position struct {
	Width, Height int // of the piece
	Rows          []uint64
}

// Has reports whether a position has nimber k.
func (s *Solver) Has(p Position, k int) bool {
	s.w.world.RLock()
	defer s.w.world.RUnlock()
	return s.w.sumIs(0, s.parts(p), k)
}

// Nimber returns the nimber of a position.
func (s *Solver) Nimber(p Position) (nimber int) {
	s.w.world.RLock()
	defer s.w.world.RUnlock()
	parts := s.parts(p)
	for i := range parts {
		nimber ^= s.w.ask(1, &parts[i], anyNimber).nimber()
	}
	return nimber
}

func (s *Solver) parts(p Position) []part {
	g, lv := &s.root, s.w.level(0)
	g.across, g.down = *corners.Within(p.Width - 1), *corners.Within(p.Height - 1)
	clear(g.memo[:])
	rest := g.rows[:copy(g.rows[:], p.Rows)]
	lv.reset(position{space: g, words: rest})
	var merged [corners.Most]uint64
	g.split(rest, &merged, lv)
	lv.moves = append(lv.moves, 0)
	return lv.after(0)
}
