package count

// This file takes cases from step to step. It finds where each leads once, and then only adds along those links, at
// every step that is alike. Cases are dealt to lanes, and each core has a lane.

import (
	"cmp"
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"
	"sync"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// A counter counts the packings that one map keeps. The key of a case is what is left of the supply, the
// number of pieces if that tells cases apart, and the bits of its closed items from the base of its step on.
type counter struct {
	*effort
	schema.Counted
	better int // the sign of a better number of pieces; 0 if all count
	supply *supply
	front  int // words of a key before the items

	line   int
	orbits []orbit
	steps  []step
	cuts   []int
	stepOf []int32 // by item, with the last step for one beyond
	// rivals are, for each placement, those that conflict with it and come later. They
	// are nil unless the packings must be maximal.
	rivals [][]int32
	fields [][]field // of the supply, for each placement in the same order
	shared bool

	lanes []*lane
	limbs int // words in a sum
}

// A lane has its own cases, and the links into them.
type lane struct {
	*counter
	number  int
	cases   map[int]*frontier.Cases // by the first step that has them
	links   map[int]*links          // likewise
	tables  map[int]*table          // by step
	parcels []parcel                // for each lane, from the step at hand
	source  *table                  // at that step
	present int                     // cases at that step
	full    bool                    // one of their sums is close to its limit
	scratch
}

type links struct {
	done    arena.Set // the lane's cases that have been split
	batches []batch
	bytes   int
}

// A batch is the links of one lane's cases that lead so many steps ahead, with so many pieces.
type batch struct {
	lane, ahead int
	pieces      int32
	links       []frontier.Link
}

// A parcel is a batch that has keys in place of the numbers of the cases that it leads to.
type parcel struct {
	batch
	keys []uint64
}

func (e *effort) newCounter(counted schema.Counted, s *supply, o folding, cuts []int32) *counter {
	const mostLanes = 16
	c := &counter{effort: e, Counted: counted, supply: s, front: len(s.start), line: o.line, orbits: o.orbits}
	if c.better = map[schema.Kind]int{schema.Largest: +1, schema.Smallest: -1}[c.Of]; c.Size != nil && c.better == 0 {
		c.front++
	}
	c.plan(o, cuts)
	c.separate(-1)
	for i := range 1 << (bits.Len(uint(min(e.jobs, mostLanes))) - 1) {
		c.lanes = append(c.lanes, &lane{counter: c, number: i, cases: map[int]*frontier.Cases{}, links: map[int]*links{}, tables: map[int]*table{}})
	}
	return c
}

func (c *counter) words(s int) int { return c.front + (c.steps[s].top-c.steps[s].base+63)/64 }

// separate gives each step after one its own links, and its own cases unless some already wait there.
func (c *counter) separate(after int) {
	for s := after + 1; s < len(c.steps); s++ {
		if c.steps[s].links.first = s; after < 0 || s > c.steps[after].reach {
			c.steps[s].cases.first = s
		}
	}
	c.findLasts()
}

func (c *counter) findLasts() {
	cases, links := map[int]int{}, map[int]int{}
	for s := range slices.Backward(c.steps) {
		at := &c.steps[s]
		cases[at.cases.first], links[at.links.first] = max(s, cases[at.cases.first]), max(s, links[at.links.first])
		at.cases.last, at.links.last = cases[at.cases.first], links[at.links.first]
	}
}

// share has the steps at one place of their lines share all that they can. Cases that count pieces do not come again.
func (c *counter) share() {
	const farthest = 1 << 10 // steps ahead, for one that may be like another
	if c.shared = c.front == 0; !c.shared {
		return
	}
	last, forms, actions := len(c.steps)-1, map[[4]int]int{}, map[string]int{}
	unit := 0 // divides the number of items that any case has closed
	for _, at := range c.steps {
		for _, choice := range at.Choices {
			unit = expr.GCD(unit, choice.Closes.Len())
		}
	}
	if c.Of != schema.Tilings || unit == 0 {
		unit = 1
	}
	form := func(s int) [4]int {
		return [4]int{c.steps[s].rank % c.line, c.steps[s].base % unit, c.steps[s].first - c.steps[s].base, c.words(s)}
	}
	for s := range slices.Backward(c.steps[:last]) {
		forms[form(s)] = s
	}
	for s := range last {
		c.steps[s].cases.first = forms[form(s)]
	}
	for s := range last {
		if at := &c.steps[s]; at.reach-s <= farthest {
			action := c.action(s)
			if _, known := actions[action]; !known {
				actions[action] = s
			}
			at.links.first = actions[action]
		}
	}
	c.findLasts()
}

// action is equal for two steps if the same cases lead to the same.
func (c *counter) action(s int) string {
	at := &c.steps[s]
	numbers := []uint64{uint64(at.room), uint64(at.reach - s), uint64(len(at.Choices))}
	for _, to := range c.steps[s : at.reach+1] {
		numbers = append(numbers, uint64(to.cases.first), uint64(to.first-at.base), uint64(to.base-at.base))
	}
	for _, choice := range at.Choices {
		numbers = append(append(append(numbers, uint64(choice.Weight)), choice.Needs...), choice.Closes...)
	}
	for p := at.base; c.rivals != nil && p < c.steps[s+1].first; p++ {
		numbers = append(append(numbers, uint64(len(c.rivals[p]))), seq.Map(c.rivals[p], func(q int32) uint64 { return uint64(int(q) - p) })...)
	}
	c.spend(0)
	text := make([]byte, 0, 2*len(numbers))
	for _, n := range numbers {
		text = binary.AppendUvarint(text, n)
	}
	return string(text)
}

// start returns the case before any choice.
func (c *counter) start() []tallied {
	return []tallied{{key: append(slices.Clone(c.supply.start), make(arena.Set, c.words(0)-len(c.supply.start))...), ways: big.NewInt(1)}}
}

// advance takes the cases at one step to a cut, or to the end.
func (c *counter) advance(from, to int, cases []tallied) []tallied {
	c.put(from, cases)
	c.of.Store(int64(len(c.steps)))
	for s := from; s < to; s++ {
		c.at.Store(int64(s))
		if room := seq.Sum(c.lanes, func(l *lane) int { return l.tables[s].cases() }); room > 0 {
			for goal := s + 1; goal <= c.steps[s].reach; goal++ {
				c.marks(goal)
			}
			c.together(room, func(l *lane) { l.explore(s) })
			if c.steps[s].first < c.steps[s+1].first {
				c.splits += seq.Sum(c.lanes, func(l *lane) int { return l.present })
			}
			if c.splits > limit.Recount {
				mistake.Check(&work.UndecidedError{Cause: errTooLong})
			}
			if slices.ContainsFunc(c.lanes, func(l *lane) bool { return l.full }) {
				c.widen()
			}
			c.together(room, func(l *lane) { l.receive(s); l.add(s) })
		}
		c.forget(s)
	}
	return c.collect(to)
}

// together has each lane do some work, on a core of its own if there are enough cases.
func (c *counter) together(cases int, do func(*lane)) {
	if cases < 1<<11 || len(c.lanes) == 1 {
		for _, l := range c.lanes {
			do(l)
		}
		return
	}
	var group sync.WaitGroup
	failures := make([]error, len(c.lanes))
	for i, l := range c.lanes {
		group.Go(func() { _, failures[i] = mistake.Try(func() bool { do(l); return true }) })
	}
	group.Wait()
	mistake.Check(cmp.Or(failures...))
}

// marks returns, for each bit of a lane's number, the bits of a step's keys whose parity it is. They are the items
// at about three places of each line. With more, many links would lead to another core; with fewer, the lanes are uneven.
func (c *counter) marks(s int) []arena.Set {
	at := &c.steps[s]
	first := &c.steps[at.cases.first]
	for bit := len(at.marks); 2<<bit <= len(c.lanes); bit++ {
		mark := arena.NewSet(64 * c.words(s))
		for item := first.base; item < first.top; item++ {
			if c.steps[c.stepOf[item]].rank%c.line%max(2, c.line/3) == bit+1 {
				mark.Add(int32(64*c.front + item - first.base))
			}
		}
		at.marks = append(at.marks, mark)
	}
	return at.marks
}

func laneOf(key arena.Set, marks []arena.Set) (lane int) {
	for bit, mark := range marks {
		var shared uint64
		for w, word := range mark {
			shared ^= word & key[w]
		}
		lane |= bits.OnesCount64(shared) & 1 << bit
	}
	return lane
}

// casesAt returns those of the lane at a step.
func (l *lane) casesAt(s int) *frontier.Cases {
	first := l.steps[s].cases.first
	if l.cases[first] == nil {
		l.cases[first] = &frontier.Cases{Words: l.words(s)}
	}
	return l.cases[first]
}

// explore counts the lane's cases at a step, and makes parcels of the links of those that are new.
func (l *lane) explore(s int) {
	cases, t, first := l.casesAt(s), l.tableAt(s), l.steps[s].links.first
	if l.links[first] == nil {
		l.links[first] = new(links)
	}
	own, present, full := l.links[first], 0, false
	own.done = append(own.done, arena.NewSet(cases.Len)[len(own.done):]...)
	l.prepare(s)
	for w, done := range own.done {
		here, high := t.present(64*w, l.limbs)
		present, full = present+bits.OnesCount64(here), full || high
		if here&^done != 0 {
			l.split(s, cases, 64*w, here&^done)
			own.done[w] |= here
		}
		if w%64 == 63 {
			l.weigh()
		}
	}
	l.source, l.present, l.full = t, present, full
	l.weigh()
}

// receive numbers the cases in the parcels for the lane, and files their links.
func (l *lane) receive(s int) {
	own := l.links[l.steps[s].links.first]
	for _, sender := range l.lanes {
		for i := l.number; i < len(sender.parcels); i += len(l.lanes) {
			p := &sender.parcels[i]
			if len(p.links) == 0 {
				continue
			}
			cases, keys := l.casesAt(s+p.ahead), p.keys
			for some := range slices.Chunk(p.links, frontier.Batch) {
				if before := cases.Bytes(); cases.Len+len(some) > limit.Waiting {
					mistake.Check(&work.UndecidedError{Cause: errTooLong})
				} else if keys = cases.NumberAll(keys, some); cases.Bytes() != before {
					l.spend(cases.Bytes() - before)
				}
			}
			b := p.batch
			if l.steps[s].links.last > s || l.cuts != nil {
				l.spend(64 + 8*len(b.links))
				b.links, own.bytes = slices.Clone(b.links), own.bytes+64+8*len(b.links)
			}
			own.batches, p.links, p.keys = append(own.batches, b), p.links[:0], p.keys[:0]
		}
	}
}

// forget frees what no step after one needs. A counter with cuts is run again, and keeps its cases and links.
func (c *counter) forget(s int) {
	at := &c.steps[s]
	for _, l := range c.lanes {
		l.drop(s)
	}
	if c.cuts != nil {
		return
	}
	stale := func(first int, of func(*step) use) bool { return of(at).first == first && of(at).last == s }
	if c.shared && c.memory.Load() > c.budget/2 {
		c.shared = false
		c.separate(s)
		stale = func(first int, of func(*step) use) bool {
			return !slices.ContainsFunc(c.steps[s+1:at.reach+1], func(later step) bool { return of(&later).first == first })
		}
	}
	for _, l := range c.lanes {
		for first, cases := range l.cases {
			if stale(first, func(at *step) use { return at.cases }) {
				l.spend(-cases.Bytes())
				delete(l.cases, first)
			}
		}
		for first, links := range l.links {
			if stale(first, func(at *step) use { return at.links }) {
				l.spend(-links.bytes)
				delete(l.links, first)
			}
		}
	}
}
