package patterns

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// A lemma says that every member of a pattern has a nimber.
type lemma struct {
	marks, size [2]uint8
	gaps        gaps
	rows        []uint64
	nimber      int
	weight      int         // guesses what it adds to a proof
	kept        atomic.Bool // the certificate has it
}

func (l *lemma) load(p *pattern) {
	p.marks, p.size, p.gaps = [2]int{int(l.marks[0]), int(l.marks[1])}, [2]int{int(l.size[0]), int(l.size[1])}, l.gaps
	copy(p.rows[:], l.rows)
}

// An entry is one image of a lemma or, if lemma is 0, of a member that does not have some nimber.
type entry struct {
	key         uint64
	next, lemma uint32
	gaps        gaps
	nimber      uint16
}

// An arena holds numbered items that never move, so that they are read without a lock.
type arena[T any] struct {
	chunks [1 << 16]*[1 << 14]T
	count  uint32 // item 0 is not used
}

func (a *arena[T]) at(i uint32) *T { return &a.chunks[i>>14&(1<<16-1)][i&(1<<14-1)] }

func (a *arena[T]) add() (uint32, *T) {
	a.count++
	if chunk := &a.chunks[a.count>>14]; *chunk == nil {
		*chunk = new([1 << 14]T)
	}
	return a.count, a.at(a.count)
}

// table holds all eight images of what is known, so that a look-up takes one hash.
// It trusts that hash; the verifier would reject the result of a mix-up.
type table struct {
	chains  []atomic.Uint32
	adding  sync.Mutex
	entries arena[entry]
	lemmas  arena[lemma]
	proved  atomic.Int64
}

func newTable(memory int64) *table {
	return &table{chains: make([]atomic.Uint32, 1<<min(24, bits.Len64(uint64(memory/256))))}
}

func (t *table) chain(key uint64) *atomic.Uint32 { return &t.chains[key&uint64(len(t.chains)-1)] }

// cover returns a lemma that covers a region, if there is one; a kept one if it can.
func (t *table) cover(r *region, preferKept bool) (found *lemma) {
	for i := t.chain(r.key).Load(); i != 0; {
		e := t.entries.at(i)
		if e.key == r.key && e.lemma != 0 && e.gaps.allows(&r.gaps, r.marks) {
			l := t.lemmas.at(e.lemma)
			if !preferKept || l.kept.Load() {
				return l
			}
			if found == nil {
				found = l // the latest tends to be the widest
			}
		}
		i = e.next
	}
	return found
}

// exception returns a member, of a region with other gaps, that is known not to have nimber k.
func (t *table) exception(r *region, g *gaps, k int) *gaps {
	for i := t.chain(r.key).Load(); i != 0; {
		e := t.entries.at(i)
		if e.key == r.key && e.lemma == 0 && int(e.nimber) == k && g.allows(&e.gaps, r.marks) {
			return &e.gaps
		}
		i = e.next
	}
	return nil
}

// addLemma records that every member of a pattern has nimber k.
func (t *table) addLemma(p *pattern, k int) *lemma {
	t.adding.Lock()
	defer t.adding.Unlock()
	number, l := t.lemmas.add()
	l.marks, l.size = [2]uint8{uint8(p.marks[0]), uint8(p.marks[1])}, [2]uint8{uint8(p.size[0]), uint8(p.size[1])}
	l.gaps, l.rows, l.nimber, l.weight = p.gaps, slices.Clone(p.points()), k, p.weight()
	t.addImages(*p, number, k)
	t.proved.Add(1)
	return l
}

// addException records that the one member of a pattern does not have nimber k.
func (t *table) addException(p *pattern, k int) {
	t.adding.Lock()
	defer t.adding.Unlock()
	t.addImages(*p, 0, k)
}

func (t *table) addImages(p pattern, lemma uint32, k int) {
	added := make([]entry, 0, 8)
	for image := range 8 {
		if image == 4 {
			p.exchange()
		}
		p.mirror(image & 1) // by turns, which gives the four images of each way up
		fresh := entry{key: p.hash(), lemma: lemma, gaps: p.gaps, nimber: uint16(k)}
		if slices.Contains(added, fresh) {
			continue
		}
		added = append(added, fresh)
		number, e := t.entries.add()
		chain := t.chain(fresh.key)
		*e, e.next = fresh, chain.Load()
		chain.Store(number)
	}
}
