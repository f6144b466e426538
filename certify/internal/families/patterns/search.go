package patterns

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/internal/grid/corners"
	"github.com/cramcert/cramcert/internal/mistake"
	rule "github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/work"
)

// search is what the workers share.
type search struct {
	*table
	ctx     context.Context
	stop    context.CancelCauseFunc
	members game.Rectangles
	saver   *checkpoint.Saver // may be nil
	idle    atomic.Int32      // cores
	spare   sync.Pool         // of workers
}

// A worker is one goroutine of the search.
type worker struct {
	*search
	solver  *game.Solver
	regions []region // storage that no call keeps
	rows    [corners.Most]uint64
}

func newSearch(ctx context.Context, budget work.Budget) *search {
	s := &search{table: newTable(budget.Memory)}
	s.ctx, s.stop = work.Yielding(context.WithCancelCause(ctx))
	s.members = game.NewRectangles(s.ctx, budget.Memory*3/4)
	s.idle.Store(int32(budget.Jobs - 1))
	return s
}

// run has a worker do a job. If that stops early, the context says why.
func (s *search) run(job func(*worker)) {
	w, ok := s.spare.Get().(*worker)
	if !ok {
		w = &worker{search: s, solver: s.members.Solver()}
	}
	var err error
	defer func() {
		switch cause := recover(); cause {
		case nil:
		case rule.ErrTooFine:
			err = rule.ErrTooFine
		default:
			panic(cause)
		}
		if err != nil {
			s.stop(err)
		} else {
			s.spare.Put(w)
		}
	}()
	defer mistake.Catch(&err)
	job(w)
}

// poll unwinds the worker once the context is done.
func (w *worker) poll() { mistake.Check(w.ctx.Err()) }

// each does count steps, with the help of any core that is idle on the way, until one returns false.
func (w *worker) each(count int, step func(w *worker, i int) bool) {
	var next atomic.Int64
	var helpers sync.WaitGroup
	var steps func(*worker)
	steps = func(w *worker) {
		for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
			if idle := w.idle.Load(); idle > 0 && count-i > 8 && w.idle.CompareAndSwap(idle, idle-1) {
				helpers.Go(func() {
					defer w.idle.Add(1)
					w.run(steps)
				})
			}
			if !step(w, i) {
				next.Store(int64(count))
			}
		}
	}
	func() {
		defer func() {
			w.idle.Add(1) // a helper may use this core meanwhile
			helpers.Wait()
			w.idle.Add(-1)
		}()
		steps(w)
	}()
	w.poll()
}

// has asks the ordinary search whether the least member of a pattern with gaps g has nimber k.
func (w *worker) has(p *pattern, g *gaps, k int) bool {
	member, fits := memberOf(p, g, &w.rows)
	if !fits {
		panic(rule.ErrTooFine)
	}
	defer w.poll()
	return w.solver.Has(member, k)
}

// nimber is has, for whichever nimber it is.
func (w *worker) nimber(p *pattern, g *gaps) int {
	member, fits := memberOf(p, g, &w.rows)
	if !fits {
		panic(rule.ErrTooFine)
	}
	defer w.poll()
	return w.solver.Nimber(member)
}
