package game

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/work"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

// pollEvery is the number of expansions between a worker's looks at the others.
const pollEvery = 128

// sharedSize is the size of the smallest region that workers share.
const sharedSize = 40

// smallRegions returns the most placements of a region that misere play replaces by its form. Two more
// bring four times as many such regions, and pay only in a long search.
func smallRegions(placements int) int { return min(max(12, placements/5), 16) }

// engine is what the workers of one search share.
type engine struct {
	layout *grid.Layout
	budget work.Budget
	path   *kernel.Path
	order  *Order
	board  *board            // nil where placements need support
	well   *well             // nil elsewhere
	fused  bool              // regions cannot be valued apart
	small  int               // where they cannot: the most placements of one that is replaced by its form
	spares *spares           // likewise
	ended  int               // what a finished game counts as: 1 under misere play, where it is a win
	saver  *checkpoint.Saver // nil unless workers keep a journal for a checkpoint

	// Most positions are settled by nimbers alone, and those are a small share of
	// the facts, so a table of their own stays in the processor's cache for longer.
	values, options *table
	// Each worker holds world for reading, and lets go of it at every poll so
	// that the table can grow.
	world    sync.RWMutex
	busy     busySet
	halted   atomic.Bool
	expanded atomic.Int64 // positions
	played   atomic.Int64 // their moves
	ruledOut atomic.Int64 // the root is known to have none of the nimbers below this
}

func newEngine(l *grid.Layout, budget work.Budget) *engine {
	path, _ := kernel.Selected() // prepare tells of an error
	e := &engine{layout: l, budget: budget, path: path, order: &plainOrder}
	if l.Misere {
		e.ended = 1
	}
	span := 0
	if l.Support != nil {
		e.well = newWell(l)
	} else {
		e.board, e.fused = newBoard(l, path), l.Misere
		e.order = e.board.kind().Order(e.fused)
		if e.board.allNarrow {
			span = e.board.narrow.span()
		} else if e.board.narrow != nil {
			span = 64 // so that no other hash passes for that of a narrow region
		}
		if e.fused {
			e.small, e.spares = smallRegions(l.Len()), newSpares()
		}
	}
	e.values, e.options = newTables(budget.Memory, span, e.wholeBoard() || !e.board.allNarrow)
	return e
}

func (e *engine) wholeBoard() bool { return e.layout != nil && !e.layout.Splits() }

// start lists the parts of the board at depth 0, as if one move had left them. Where they are fused, a heap joins them.
func (w *worker) start(heap int) *level {
	lv := w.level(0)
	if w.well != nil {
		w.well.start(w.layout.Game.Board, lv)
	} else {
		w.board.root.split(w.board.root.all(nil), lv)
	}
	if w.halted.Load() { // a long frame then lists no parts
		w.cut = stopped
	} else if w.fused {
		w.spares.Lock()
		beside := w.spares.single(w.spares.Heap(heap))
		w.spares.Unlock()
		w.fuse(lv, beside)
	}
	return lv
}

// run has each of the given number of workers do a job, and waits for them all.
// The search halts when ctx is done.
func (e *engine) run(ctx context.Context, workers int, job func(*worker)) {
	e.halted.Store(ctx.Err() != nil)
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			w := e.newWorker()
			e.world.RLock()
			defer e.world.RUnlock()
			job(w)
			w.report()
		})
	}
	defer context.AfterFunc(ctx, func() { e.halted.Store(true) })()
	group.Wait()
}

// report hands a worker's counts and journal to the engine.
func (w *worker) report() {
	w.expanded.Add(int64(w.unpolled))
	w.values.filled.Add(int64(w.newValues))
	w.options.filled.Add(int64(w.newOptions))
	w.played.Add(int64(w.listed))
	w.unpolled, w.listed, w.newValues, w.newOptions = 0, 0, 0, 0
	if w.saver != nil {
		w.saver.Add(w.journal.lines)
		w.journal.lines = w.journal.lines[:0]
	}
}

// poll lets the table grow, and cuts short work above a depth that has become
// needless.
func (w *worker) poll(depth int) {
	w.report()
	crowded := w.values.crowded() || w.options.crowded()
	w.world.RUnlock()
	if crowded {
		w.world.Lock()
		w.values.makeRoom(w.budget.Jobs)
		w.options.makeRoom(w.budget.Jobs)
		w.world.Unlock()
	}
	w.world.RLock()
	if w.halted.Load() {
		w.cut = stopped
		return
	}
	for d, lv := range w.levels[:depth] {
		if lv.region == nil {
			continue
		}
		if f := w.known(lv.region); f.settles(lv.asked) {
			w.cut, lv.answer = d, f
			return
		}
	}
}

// shares reports whether a region is large enough for workers to avoid each
// other in it.
func (e *engine) shares(p *part) bool { return e.budget.Jobs > 1 && p.size >= sharedSize }

// busySet counts the workers in each shared region, by a few bits of its hash.
// All workers walk the same tree, and each puts off the moves that another is
// trying, once the first few have failed (Weill's ABDADA).
type busySet [1 << 12]atomic.Int32

func (b *busySet) enter(p *part) { b[p.hash>>52].Add(1) }
func (b *busySet) leave(p *part) { b[p.hash>>52].Add(-1) }

func (b *busySet) holds(parts []part) bool {
	return slices.ContainsFunc(parts, func(p part) bool { return b[p.hash>>52].Load() > 0 })
}
