package game

import (
	"math/bits"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/work"
)

// A fact is what the table knows of a region: its nimber, or else the set of
// small nimbers that its moves are known to reach. Zero is no knowledge.
type fact uint16

const (
	exact     fact = 1 << 15 // the low bits are the nimber
	kept      fact = 1 << 14 // with exact: the certificate has this lemma
	maxNimber      = 1<<14 - 1
	// Moves to nimbers from this one up cannot be recorded.
	optionLimit = 15
)

func (f fact) isExact() bool { return f&exact != 0 }
func (f fact) isKept() bool  { return f >= exact|kept }
func (f fact) nimber() int   { return int(f & maxNimber) }

// excludes reports whether an inexact fact rules out nimber k.
func (f fact) excludes(k int) bool { return f>>uint(k)&1 != 0 }

// settles reports whether the fact answers "is it k?".
func (f fact) settles(k int) bool { return f.isExact() || f.excludes(k) }

const (
	slots        = 8  // one cache line
	minTableBits = 9  // a small table stays in the cache, and is quick to set up
	topBits      = 16 // of a hash, for which a slot has no room; the index supplies them
)

// table is the transposition table, shared by all workers without locks. It
// grows up to a limit, and forgets the facts that are cheapest to find again.
//
// The hash of a narrow domino region is a one-to-one function of the region, and so
// is what a slot and its index keep of it. No other region has such a hash, so it needs no check.
// Any other has 24 further bits of hash in checks, which makes a mix-up too
// rare to meet; the verifier would reject the result of one.
type table struct {
	buckets []kernel.Bucket
	checks  [][slots]atomic.Uint32 // nil if all regions are narrow
	tops    [][slots]atomic.Uint32 // the top bits of each hash, while the index is too short for them
	shift   uint
	minimum uint // the least shift that the memory allows
	filled  atomic.Int64
	most    int64 // sixteenths of the slots that may be filled before it grows
}

// newTables returns the tables for nimbers and for options. A forgotten nimber costs a
// search, so few of their buckets may overflow. A forgotten option mostly costs one look.
func newTables(memory int64, span int, checked bool) (values, options *table) {
	// Growing takes half as much again, and the lemmas need room too.
	values, options = newTable(memory/4, span, checked), newTable(memory*3/10, span, checked)
	options.most = 10
	return values, options
}

// newTable returns a table that tells apart all narrow regions that span some bits.
func newTable(memory int64, span int, checked bool) *table {
	bucketBytes := int64(slots * 8)
	if checked {
		bucketBytes += slots * 4
	}
	most := max(topBits, bits.Len64(uint64(memory/bucketBytes))-1)
	t := &table{minimum: uint(64 - most), most: 7}
	t.allocate(uint(64-max(minTableBits, kernel.IndexBits(span))), checked)
	return t
}

func (t *table) allocate(shift uint, checked bool) {
	t.shift = shift
	t.buckets = make([]kernel.Bucket, 1<<(64-shift))
	if t.tops = nil; 64-shift < topBits {
		t.tops = make([][slots]atomic.Uint32, len(t.buckets))
	}
	if checked {
		t.checks = make([][slots]atomic.Uint32, len(t.buckets))
	}
	if hugePage := 2 << 20; len(t.buckets)*slots*8 >= hugePage {
		if work.PreferHugePages(t.buckets); checked {
			work.PreferHugePages(t.checks)
		}
	}
}

func (t *table) get(p *part) fact {
	index := p.hash >> (t.shift & 63)
	f := fact(t.buckets[index].Find(p.hash))
	if f != 0 && t.checks != nil && p.check != 0 {
		return t.confirmed(p.hash, p.check)
	}
	return f
}

// confirmed returns the fact of the slot that has both a hash and its check.
func (t *table) confirmed(hash uint64, check uint32) fact {
	index := hash >> (t.shift & 63)
	for i := range slots {
		if word := t.buckets[index][i].Load() ^ hash<<16; word < 1<<16 && t.checks[index][i].Load() == check {
			return fact(word)
		}
	}
	return 0
}

// getAll sets facts to those under as many hashes. Doing many at
// once lets their cache misses overlap. Narrow regions have no checks.
func (t *table) getAll(path *kernel.Path, hashes []uint64, checks []uint32, facts []fact) {
	if len(hashes) == 0 {
		return
	}
	path.Find(unsafe.Slice((*kernel.Fact)(&facts[0]), len(facts)), hashes, t.buckets, t.shift)
	for i, check := range checks {
		if min(check, uint32(facts[i])) != 0 && t.checks != nil {
			facts[i] = t.confirmed(hashes[i], check)
		}
	}
}

// put adds to what is known of a region, and returns what was known before.
func (t *table) put(p *part, f fact) fact {
	index := p.hash >> t.shift
	b, tag := &t.buckets[index], p.hash<<16
	for {
		slot, word, found := t.slotFor(index, p)
		if found {
			if b[slot].CompareAndSwap(word, tag|uint64(fact(word)|f)) {
				return fact(word)
			}
		} else if b[slot].CompareAndSwap(word, tag|uint64(f)) {
			if t.checks != nil && (p.check != 0 || word != 0) {
				t.checks[index][slot].Store(p.check)
			}
			if t.tops != nil {
				t.tops[index][slot].Store(uint32(p.hash >> (64 - topBits)))
			}
			return 0
		}
	}
}

// slotFor returns the region's slot, or else an empty one, or else the one to forget.
func (t *table) slotFor(index uint64, p *part) (slot int, word uint64, found bool) {
	b := &t.buckets[index]
	for i := range b {
		word = b[i].Load()
		if word == 0 {
			return i, 0, false
		}
		if word>>16 == p.hash<<16>>16 && (t.checks == nil || p.check == 0 || t.checks[index][i].Load() == p.check) {
			return i, word, true
		}
	}
	least := 1 << 30
	for i := range b {
		w := b[i].Load()
		if worth := t.worth(index, i, w); worth < least {
			slot, word, least = i, w, worth
		}
	}
	return slot, word, false
}

// worth ranks a slot by the size of its region, and a lemma of the proof above all.
func (t *table) worth(index uint64, slot int, word uint64) int {
	size := bits.OnesCount64(kernel.Image(t.hashAt(index, slot, word)))
	if t.checks != nil {
		if check := t.checks[index][slot].Load(); check != 0 {
			size = int(uint8(check))
		}
	}
	if fact(word).isKept() {
		size += 1 << 8
	}
	return size
}

// hashAt puts a hash together again.
func (t *table) hashAt(index uint64, slot int, word uint64) uint64 {
	top := index << t.shift >> (64 - topBits)
	if t.tops != nil {
		top |= uint64(t.tops[index][slot].Load())
	}
	return top<<(64-topBits) | word>>topBits
}

func (t *table) crowded() bool {
	return t.shift > t.minimum && t.filled.Load() > int64(len(t.buckets))*slots*t.most/16
}

// makeRoom grows a crowded table, on some CPUs. No worker may be using it.
func (t *table) makeRoom(jobs int) {
	for t.crowded() {
		t.grow(jobs)
	}
}

// grow doubles the table.
func (t *table) grow(jobs int) {
	old := &table{buckets: t.buckets, checks: t.checks, tops: t.tops, shift: t.shift}
	t.allocate(t.shift-1, t.checks != nil)
	var group sync.WaitGroup
	for job := range jobs {
		group.Go(func() {
			for i := len(old.buckets) * job / jobs; i < len(old.buckets)*(job+1)/jobs; i++ {
				t.share(old, i)
			}
		})
	}
	group.Wait()
	if large := 1 << 21; len(t.buckets) >= large {
		old.buckets, old.checks = nil, nil
		debug.FreeOSMemory()
	}
}

// share divides a bucket of a table of half the size between the two that take its place.
func (t *table) share(old *table, i int) {
	var used [2]int
	for slot := range slots {
		word := old.buckets[i][slot].Load()
		if word == 0 {
			break
		}
		index := old.hashAt(uint64(i), slot, word) >> t.shift
		copySlot(&t.buckets[index][used[index&1]], &old.buckets[i][slot])
		if t.checks != nil {
			copySlot(&t.checks[index][used[index&1]], &old.checks[i][slot])
		}
		if t.tops != nil {
			copySlot(&t.tops[index][used[index&1]], &old.tops[i][slot])
		}
		used[index&1]++
	}
}

// copySlot copies without the cost of an atomic store.
func copySlot[T any](to, from *T) { *to = *from }
