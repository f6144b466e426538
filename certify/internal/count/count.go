// Package count counts packings by dynamic programming over a moving frontier, as
// the rule recount of docs/format.md does, and finds the recurrences of strips.
package count

import (
	"context"
	"fmt"
	"math/big"
	"sync/atomic"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Prove counts the packings that g.Counted describes. The game must be listable.
func Prove(ctx context.Context, g schema.Game, budget work.Budget) (*schema.Certificate, error) {
	layout := grid.NewLayout(g)
	order, byColumns := newOrder(layout, false), newOrder(layout, true)
	columns := byColumns.breadth() < order.breadth()
	if columns {
		order = byColumns
	}
	c := &counter{ctx: ctx, Counted: g.Counted, memory: budget.Memory, better: map[schema.Kind]int32{schema.Largest: +1, schema.Smallest: -1}[g.Counted.Of]}
	if err := c.plan(order); err != nil {
		return nil, err
	}
	var reached atomic.Int64
	defer budget.Watch(func() string { return fmt.Sprintf("counting: cell %d of %d", reached.Load(), len(c.steps)) })()
	c.tables = make([]*table, len(c.steps))
	c.file(0, 0, make([]uint64, 1), 0, []uint64{1})
	splits, last := 0, len(c.steps)-1
	for s := range last {
		t := c.tables[s]
		if t == nil {
			continue
		}
		reached.Store(int64(s))
		if splits += t.Len; splits > limit.Recount {
			return nil, &work.UndecidedError{Cause: errTooLong}
		}
		if err := c.advance(s); err != nil {
			return nil, err
		}
		c.tables[s], c.memory = nil, c.memory+t.bytes(len(t.pieces))
	}
	total := new(big.Int)
	for t, i := c.tables[last], 0; t != nil && i < t.Len; i++ {
		if c.Size == nil || int(t.pieces[i]) == *c.Size {
			total.Add(total, t.number(i))
		}
	}
	return &schema.Certificate{
		Claim: schema.Claim{Game: g, Quantity: schema.Count, Count: total.String()},
		Proof: &schema.Recount{Columns: columns, Splits: splits},
	}, nil
}

// A counter keeps each case as the bits of its closed items, from the base of its step on.
type counter struct {
	schema.Counted
	ctx    context.Context
	memory int64 // bytes that are left
	better int32 // the sign of a better number of pieces; 0 if all count
	steps  []step
	stepOf []int32 // by item, with the last step for all beyond
	// rivals are, for each placement, those that conflict with it and come later. They
	// are nil unless the packings must be maximal.
	rivals [][]int32
	tables []*table // of the cases that wait at each step
	key    arena.Set
}

// advance replaces each case that waits at a step by those that follow from it.
func (c *counter) advance(s int) error {
	t, at := c.tables[s], &c.steps[s]
	closed, next := arena.NewSet(at.room), arena.NewSet(at.room)
	for i := range t.Len {
		copy(closed, t.At(i)[:(at.top-at.base+63)/64])
		pieces, ways := t.pieces[i], t.ways(i)
		at.Split(closed, next, func(choice int) { c.file(s, c.steps[s+1].first, next, pieces+at.Choices[choice].Weight, ways) })
		if c.memory < 0 || i%1024 == 0 && c.ctx.Err() != nil {
			break
		}
	}
	return c.spend(0)
}

// file adds a case made at a step to the table of its first open item from some item on.
func (c *counter) file(s, from int, closed arena.Set, pieces int32, ways []uint64) {
	base, apart := c.steps[s].base, c.Size != nil && c.better == 0
	if apart && int(pieces) > *c.Size || c.rivals != nil && c.stranded(base, from, closed) {
		return
	}
	to := c.stepOf[min(base+closed.Missing(from-base), len(c.stepOf)-1)]
	at := &c.steps[to]
	c.key = c.key[:0]
	for bit := at.base - base; bit < at.top-base; bit += 64 {
		c.key = append(c.key, closed.Word(bit))
	}
	if apart { // the number of pieces tells cases apart too
		c.key = append(c.key, uint64(pieces))
	}
	if c.tables[to] == nil {
		c.tables[to] = &table{Cases: frontier.Cases{Words: len(c.key)}, limbs: len(ways), memory: &c.memory}
	}
	t := c.tables[to]
	i, ok := t.entry(c.key, pieces)
	if !ok {
		return
	}
	if c.better != 0 && pieces != t.pieces[i] {
		if c.better*(pieces-t.pieces[i]) < 0 {
			return
		}
		t.pieces[i] = pieces
		clear(t.sum(i))
	}
	t.add(i, ways)
}

// stranded reports whether a placement before some item is open, and nothing from that item on can close it.
func (c *counter) stranded(base, from int, closed arena.Set) bool {
passed:
	for p := closed.Missing(0); base+p < from; p = closed.Missing(p + 1) {
		for _, q := range c.rivals[base+p] {
			if int(q) >= from && closed.Word(int(q)-base)&1 == 0 {
				continue passed
			}
		}
		return true
	}
	return false
}
