// Package count counts packings by dynamic programming over a moving frontier, as
// the rule recount of docs/format.md does, and finds the recurrences of strips.
package count

import (
	"context"
	"fmt"
	"math/big"
	"sync/atomic"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Prove counts the packings that g.Counted describes. The game must be listable.
func Prove(ctx context.Context, g schema.Game, budget work.Budget) (*schema.Certificate, error) {
	found, err := tally(ctx, g, budget)
	if err != nil {
		return nil, err
	}
	return &schema.Certificate{Claim: schema.Claim{Game: g, Quantity: schema.Count, Count: found.count.String()}, Proof: found.proof}, nil
}

// Best returns the size of the largest or the smallest packings, as g.Counted says, or -1 if the supply allows none.
func Best(ctx context.Context, g schema.Game, budget work.Budget) (size int, proof *schema.Recount, err error) {
	found, err := tally(ctx, g, budget)
	return found.best, found.proof, err
}

// A result is what the recounts of one board find.
type result struct {
	count *big.Int
	best  int
	proof *schema.Recount
}

func tally(ctx context.Context, g schema.Game, budget work.Budget) (result, error) {
	layout := grid.NewLayout(g)
	order, byColumns := newOrder(layout, false), newOrder(layout, true)
	columns := byColumns.breadth() < order.breadth()
	if columns {
		order = byColumns
	}
	e := newEffort(ctx, budget)
	defer budget.Watch(e.String)()
	m, err := mistake.Try(func() *mean { return e.recount(layout, order) })
	if err != nil {
		return result{}, err
	}
	return result{m.count(), m.best, &schema.Recount{Columns: columns, Splits: e.splits}}, nil
}

// An effort is what all the recounts of one proof share. Where it cannot go on, it gives up with a mistake.
type effort struct {
	ctx                context.Context
	jobs, splits       int
	budget             int64
	memory             atomic.Int64 // bytes in use
	runs, maps, at, of atomic.Int64 // how far it is: in layers; in maps; at which step, of how many
}

func newEffort(ctx context.Context, budget work.Budget) *effort {
	return &effort{ctx: ctx, jobs: budget.Jobs, budget: budget.Memory}
}

func (e *effort) String() string {
	text := fmt.Sprintf("counting: cell %d of %d", e.at.Load(), e.of.Load())
	if maps := e.maps.Load(); maps > 1 {
		text += fmt.Sprint(", for symmetry ", maps)
	}
	return text
}

// spend takes bytes from the memory, or gives them back.
func (e *effort) spend(bytes int) {
	if e.memory.Add(int64(bytes)) > e.budget {
		mistake.Check(&work.UndecidedError{Cause: work.ErrMemory})
	}
	if e.ctx.Err() != nil {
		mistake.Check(work.Stopped(e.ctx, ""))
	}
}

// recount counts on one board.
func (e *effort) recount(layout *grid.Layout, o order) *mean {
	if grid.Shifts(layout.Game)*layout.Items > limit.Shifted {
		mistake.Check(&work.UndecidedError{Cause: errTooLong})
	}
	m, supply, held := new(mean), mistake.Must(newSupply(layout)), e.memory.Load()
	for items, placements := range layout.Group() {
		e.maps.Store(int64(m.maps + 1))
		c := e.newCounter(layout.Game.Counted, supply, o.folded(items, placements, supply), nil)
		c.share()
		c.finish(0, c.start(), m)
		e.memory.Store(held)
	}
	return m
}

// A mean is taken over the maps of a group, of the packings that each keeps. By Burnside's lemma, that is the number of classes.
type mean struct {
	total      big.Int
	maps, best int
}

func (m *mean) count() *big.Int { return new(big.Int).Div(&m.total, big.NewInt(int64(m.maps))) }

// finish takes some cases from a step to the end, and adds their ways to a mean. The first map is the identity.
func (c *counter) finish(from int, cases []tallied, m *mean) {
	paid := seq.Filter(c.advance(from, len(c.steps)-1, cases), func(t tallied) bool { return !c.supply.owing.Meets(t.key) })
	if m.maps++; m.maps == 1 {
		m.best = -1
		for _, t := range paid {
			if m.best < 0 || c.better*(t.pieces-m.best) > 0 {
				m.best = t.pieces
			}
		}
	}
	for _, t := range paid {
		if (c.Size == nil || t.pieces == *c.Size) && (c.better == 0 || t.pieces == m.best) {
			m.total.Add(&m.total, t.ways)
		}
	}
}
