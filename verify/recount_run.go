package verify

// This file takes the cases of a recount from stop to stop. Where a case leads does not depend on its ways, so that is
// kept as links, which alike stops use again. Each case lies in a shard, and each core works on a shard of its own.

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// caseShard holds some of the cases. Its first three lists have an entry for each stop.
type caseShard struct {
	*recounter
	index   int
	ledgers []*ledger
	routes  []routes
	ways    [][]uint64

	// Of the stop at hand:
	splits    int
	next, key bitset
	outboxes  []outbox // by the stops ahead, the size of the choice, and the shard that they go to
	kept      []edge
	carries   []carry
}

// edge is a link from one case to another, by their numbers.
type edge struct{ from, to int32 }

// bundle is links that come from one shard, lead so many stops ahead, and add so much to k.
type bundle struct {
	source, ahead, size int
	edges               []edge
}

// routes is the links of a stop that lead into one shard.
type routes struct {
	bundles []bundle
	known   bitset // the cases of that shard which have been split
	held    int    // bytes
}

// outbox is new links, with the keys of the cases that they lead to, which have no numbers yet.
type outbox struct {
	edges []edge
	keys  []uint64
	held  int
}

// run splits the cases from one stop up to another, with the splits that are left.
func (r *recounter) run(from, end int, splits *int) {
	for index := from; index < end; index++ {
		r.begin(r.line)
		cases := 0
		for _, s := range r.shards {
			cases += len(s.ways[index]) / r.stride
		}
		if cases > 0 {
			r.aim(index)
			r.everyShard(cases, func(w *worker, s *caseShard) { s.splitNew(w, index) })
			for _, s := range r.shards {
				if *splits -= s.splits; *splits < 0 {
					fail(schema.ClassConclusion, "the recount needs more splits than the proof allows")
				}
			}
			r.everyShard(cases, func(w *worker, s *caseShard) { s.link(w, index); s.pass(w, index) })
			r.carry(index)
		}
		r.leave(index)
	}
}

// everyShard does some work on each, and on all cores unless there is little of it.
func (r *recounter) everyShard(cases int, work func(*worker, *caseShard)) {
	if cases >= 1<<11 && len(r.shards) > 1 {
		r.parallel(len(r.shards), func(w *worker, i int) { work(w, r.shards[i]) })
		return
	}
	for _, s := range r.shards {
		work(r.worker, s)
	}
}

// marks returns, for each bit of a shard's number, the items of a stop's keys whose parity it is. Those start at
// about three places of their lines, so that the links of most stops stay within a shard, and within its core's cache.
func (r *recounter) marks(index int) []mask {
	if at := &r.stops[index]; at.marks == nil && len(r.shards) > 1 {
		alike := &r.stops[at.keys]
		at.marks = make([]mask, bits.Len(uint(len(r.shards)-1)))
		for item := alike.base; item < alike.top; item++ {
			if bit := r.stops[r.stopOf[item]].rank%r.width%max(2, r.width/3) - 1; 0 <= bit && bit < len(at.marks) {
				at.marks[bit] = at.marks[bit].with(64*r.extra + item - alike.base)
			}
		}
		r.hold(len(at.marks) * (24 + 16*r.keyWords(at)))
	}
	return r.stops[index].marks
}

func shardOf(key bitset, marks []mask) (shard int) {
	for bit, items := range marks {
		shard += key.shares(items) % 2 << bit
	}
	return shard
}

// ledger returns the keys of the shard at a stop.
func (s *caseShard) ledger(index int) *ledger {
	at := &s.stops[index]
	if s.ledgers[at.keys] == nil {
		s.ledgers[at.keys] = newLedger(s.checker, s.keyWords(at))
	}
	return s.ledgers[at.keys]
}

// splitNew counts the cases of the shard at a stop, and splits those that have no links yet.
func (s *caseShard) splitNew(w *worker, index int) {
	at, ledger, ways := &s.stops[index], s.ledger(index), s.grown(index)
	routes, splits := &s.routes[at.links], 0
	routes.known = append(routes.known, make(bitset, (ledger.cases+63)/64-len(routes.known))...)
	room := 64*(s.extra+3) + s.stops[at.reach].top - at.base
	s.next, s.key = s.next.emptied(room), s.key.emptied(room)
	s.outboxes = append(s.outboxes, make([]outbox, max(0, (at.reach-index+1)*len(s.sizes)*len(s.shards)-len(s.outboxes)))...)
	for word, known := range routes.known {
		waiting := present(ways[64*word*s.stride:min(64*(word+1)*s.stride, len(ways))], s.stride)
		if splits += bits.OnesCount64(waiting); waiting&^known != 0 {
			w.begin(w.line)
			s.split(index, ledger, word, waiting&^known)
			routes.known[word] |= waiting
		}
	}
	if s.splits = splits; at.first == s.stops[index+1].first {
		s.splits = 0 // at a cut
	}
}

// link numbers the keys that the shard has been sent, and adds the links to its routes.
func (s *caseShard) link(w *worker, index int) {
	routes, shards := &s.routes[s.stops[index].links], len(s.shards)
	var numbers [128]int32
	for source, other := range s.shards {
		for which := s.index; which < len(other.outboxes); which += shards {
			box := &other.outboxes[which]
			if len(box.edges) == 0 {
				continue
			}
			b := bundle{source, which / shards / len(s.sizes), s.sizes[which/shards%len(s.sizes)], box.edges}
			ledger, keys := s.ledger(index+b.ahead), box.keys
			for some := range slices.Chunk(b.edges, len(numbers)) {
				w.begin(w.line)
				ledger.findAll(keys, numbers[:len(some)])
				for i := range some {
					some[i].to = numbers[i]
				}
				keys = keys[len(some)*ledger.keyWords:]
			}
			if s.isKept(s.stops[s.stops[index].links].lastLinks, index) {
				s.rehold(&routes.held, routes.held+96+8*len(b.edges))
				b.edges = slices.Clone(b.edges)
			}
			routes.bundles, box.edges, box.keys = append(routes.bundles, b), box.edges[:0], box.keys[:0]
		}
	}
}

// isKept reports whether something is needed after a stop, given the last that uses it. A recount with cuts is run again.
func (r *recounter) isKept(last, index int) bool { return last > index || r.cuts != nil }

// leave drops what no later stop needs. When memory runs short, stops cease to share.
func (r *recounter) leave(index int) {
	at := &r.stops[index]
	used := []int{at.keys, at.links}
	if r.shared && r.memory.Load() > r.options.Memory/2 {
		r.unshare(index)
		for i := range at.reach + 1 {
			used = append(used, i)
		}
	}
	for _, s := range r.shards {
		s.dropWays(index)
		for _, i := range used {
			if !r.isKept(r.stops[i].lastKeys, index) && s.ledgers[i] != nil {
				r.hold(-s.ledgers[i].held)
				s.ledgers[i] = nil
			}
			if !r.isKept(r.stops[i].lastLinks, index) {
				r.hold(-s.routes[i].held)
				s.routes[i] = routes{}
			}
		}
	}
}
