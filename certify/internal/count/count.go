// Package count counts packings by dynamic programming over a moving frontier, as
// the rule recount of docs/format.md does, and finds the recurrences of strips.
package count

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"sync/atomic"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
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
	supply, err := newSupply(layout)
	if err != nil {
		return result{}, err
	}
	if grid.Shifts(g)*layout.Items > limit.Shifted {
		return result{}, &work.UndecidedError{Cause: errTooLong}
	}
	var progress progress
	defer budget.Watch(progress.String)()
	total, splits, best := new(big.Int), 0, int32(-1)
	for items, placements := range layout.Group() { // by Burnside's lemma, the count is the mean over these
		c := &counter{ctx: ctx, Counted: g.Counted, memory: budget.Memory, left: slices.Clone(supply.start), splits: splits}
		c.better = map[schema.Kind]int32{schema.Largest: +1, schema.Smallest: -1}[c.Of]
		isIdentity := progress.maps.Add(1) == 1
		folded, orbits := order.folded(items, placements, supply)
		c.orbits = orbits
		end, err := c.run(folded, &progress)
		if err != nil {
			return result{}, err
		}
		paid := seq.Filter(seq.Count(0, end.Len), func(i int) bool { return !supply.owing.Meets(end.At(i)) })
		for _, i := range paid {
			if isIdentity && (best < 0 || c.better*(end.pieces[i]-best) > 0) {
				best = end.pieces[i]
			}
		}
		for _, i := range paid {
			if k := end.pieces[i]; (c.Size == nil || int(k) == *c.Size) && (c.better == 0 || k == best) {
				total.Add(total, end.number(i))
			}
		}
		splits = c.splits
	}
	return result{total.Div(total, big.NewInt(progress.maps.Load())), int(best), &schema.Recount{Columns: columns, Splits: splits}}, nil
}

// progress says how far a count is.
type progress struct{ maps, step, steps atomic.Int64 }

func (p *progress) String() string {
	text := fmt.Sprintf("counting: cell %d of %d", p.step.Load(), p.steps.Load())
	if maps := p.maps.Load(); maps > 1 {
		text += fmt.Sprint(", for symmetry ", maps)
	}
	return text
}

// run goes through the cells, and returns the cases at the end.
func (c *counter) run(o order, p *progress) (*table, error) {
	if err := c.plan(o); err != nil {
		return nil, err
	}
	p.steps.Store(int64(len(c.steps)))
	c.tables = make([]*table, len(c.steps))
	c.file(0, 0, make([]uint64, 1), 0, []uint64{1})
	last := len(c.steps) - 1
	for s := range last {
		t := c.tables[s]
		if t == nil {
			continue
		}
		p.step.Store(int64(s))
		if c.splits += t.Len; c.splits > limit.Recount {
			return nil, &work.UndecidedError{Cause: errTooLong}
		}
		if err := c.advance(s); err != nil {
			return nil, err
		}
		c.tables[s], c.memory = nil, c.memory+t.bytes(len(t.pieces))
	}
	return cmp.Or(c.tables[last], &table{}), c.spend(0)
}

// A counter keeps each case as what is left of the supply, and the bits of its closed items from the base of its step on.
// Its placements are the orbits of one map.
type counter struct {
	schema.Counted
	ctx    context.Context
	memory int64 // bytes that are left
	better int32 // the sign of a better number of pieces; 0 if all count
	splits int   // so far, with those for earlier maps
	orbits []orbit
	steps  []step
	stepOf []int32 // by item, with the last step for all beyond
	// rivals are, for each placement, those that conflict with it and come later. They
	// are nil unless the packings must be maximal.
	rivals [][]int32
	fields [][]field // of the supply, for each placement in the same order
	left   arena.Set // of the supply, in the case at hand
	tables []*table  // of the cases that wait at each step
	key    arena.Set
}

// advance replaces each case that waits at a step by those that follow from it.
func (c *counter) advance(s int) error {
	t, at := c.tables[s], &c.steps[s]
	closed, next := arena.NewSet(at.room), arena.NewSet(at.room)
	for i := range t.Len {
		key := t.At(i)
		copy(closed, key[len(c.left):][:(at.top-at.base+63)/64])
		pieces, ways := t.pieces[i], t.ways(i)
		at.Split(closed, next, func(choice int) {
			chosen := &at.Choices[choice]
			for w := range c.left {
				c.left[w] = key[w]
			}
			if len(c.left) == 0 || chosen.Placement < 0 || take(c.left, c.orbits[chosen.Placement].fields) {
				c.file(s, c.steps[s+1].first, next, pieces+chosen.Weight, ways)
			}
		})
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
	c.key = append(c.key[:0], c.left...)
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
// If its piece can run out, it is closed instead, and the piece must.
func (c *counter) stranded(base, from int, closed arena.Set) bool {
passed:
	for p := closed.Missing(0); base+p < from; p = closed.Missing(p + 1) {
		for _, q := range c.rivals[base+p] {
			if int(q) >= from && closed.Word(int(q)-base)&1 == 0 {
				continue passed
			}
		}
		if c.fields[base+p] == nil {
			return true
		}
		closed.Add(int32(p))
		owe(c.left, c.fields[base+p])
	}
	return false
}
