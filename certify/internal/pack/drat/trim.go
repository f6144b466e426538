package drat

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cramcert/cramcert/internal/work"
)

const (
	eventsPerPass = 500 // fewer are not worth a copy of the proof
	lead          = 400 // the events by which one pass may be ahead of the last
)

// A crew is the backward passes over copies of one proof. Each needed clause is
// justified by the first pass that knows of the need when it comes by. One always
// does: the pass that found the need, which was at a later clause then.
type crew struct {
	mutex   sync.Mutex
	moved   sync.Cond
	places  []int         // by pass: the event that it is at, or -1 once it has ended
	claimed []atomic.Bool // by clause: a pass has taken it
	told    []bool        // by clause: it is in needs
	needs   []Ref
}

// trim finds hints for each added clause that is needed.
func (p *Proof) trim(ctx context.Context, cores int) error {
	count := max(1, min(cores, len(p.events)/eventsPerPass, int(p.memory/max(2*p.bytes(), 1))))
	c := &crew{places: slices.Repeat([]int{len(p.events)}, count), claimed: make([]atomic.Bool, len(p.clauses)), told: make([]bool, len(p.clauses))}
	c.moved.L = &c.mutex
	p.memory /= int64(count)
	passes, failures := []*Proof{p}, make([]error, count)
	for range count - 1 {
		passes = append(passes, p.clone())
	}
	ctx, stop := work.Yielding(context.WithCancelCause(ctx))
	defer stop(nil)
	var group sync.WaitGroup
	for i, pass := range passes {
		group.Go(func() {
			if failures[i] = pass.goBack(ctx, c, i); failures[i] != nil {
				stop(failures[i])
			}
			c.reach(i, -1, 0)
		})
	}
	group.Wait()
	for _, pass := range passes {
		maps.Copy(p.hints, pass.found)
	}
	for _, needed := range c.needs {
		p.need(needed)
	}
	return cmp.Or(failures...)
}

// clone copies what a backward pass changes.
func (p *Proof) clone() *Proof {
	q := *p
	q.clauses, q.lits, q.propagator = slices.Clone(p.clauses), slices.Clone(p.lits), newPropagator(int(p.variables))
	for _, l := range p.trail {
		q.assign(l, p.reason[l>>1])
	}
	return &q
}

// goBack undoes the events one by one, as the given pass of a crew.
func (p *Proof) goBack(ctx context.Context, crew *crew, pass int) error {
	clear(p.watches[active])
	for c := range p.clauses {
		if p.clauses[c].status == active {
			p.attach(Ref(c))
		}
	}
	p.found = map[Ref][]Ref{}
	p.need(p.empty)
	heard := 0
	for at, e := range slices.Backward(p.events) {
		c := &p.clauses[e.clause]
		if e.deleted {
			c.status = active
			if c.needed {
				c.status = core
			}
			p.attach(e.clause)
			continue
		}
		p.backtrack(int(e.trail))
		c.status = gone
		for _, needed := range crew.reach(pass, at, heard) {
			p.need(needed)
			heard++
		}
		switch {
		case !c.needed || crew.claimed[e.clause].Swap(true):
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case p.bytes() > p.memory:
			return work.ErrMemory
		default:
			if err := p.justify(e.clause); err != nil {
				return err
			}
			crew.tell(p.found[e.clause])
		}
	}
	return nil
}

// reach moves a pass to an event, and returns the needs after those that it has heard of.
// A pass that ran far ahead would hear of few in time, so it waits for the others.
func (c *crew) reach(pass, event, heard int) []Ref {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.places[pass] = event
	c.moved.Broadcast()
	for event >= 0 && slices.Max(c.places) > event+lead {
		c.moved.Wait()
	}
	return c.needs[heard:]
}

func (c *crew) tell(needs []Ref) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, needed := range needs {
		if !c.told[needed] {
			c.told[needed], c.needs = true, append(c.needs, needed)
		}
	}
}
