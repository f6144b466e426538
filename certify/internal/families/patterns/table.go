package patterns

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	rule "github.com/cramcert/cramcert/internal/rule/patterns"
)

// The table holds no finer patterns than these, so that its entries are small.
const (
	mostMarks = 16
	mostLeast = 60
)

// shortGaps are the gaps of a pattern that fits the table.
type shortGaps [2][mostMarks]uint8

func fitsTable(p *pattern) bool {
	return max(p.Marks[0], p.Marks[1]) <= mostMarks && max(slices.Max(p.Gaps[0][:]), slices.Max(p.Gaps[1][:])).Least() <= mostLeast
}

func shorten(p *pattern) (short shortGaps) {
	for axis, m := range p.Marks {
		for i := range m {
			short[axis][i] = uint8(p.Gaps[axis][i])
		}
	}
	return short
}

func (short *shortGaps) full() (g gaps) {
	for axis := range short {
		for i, size := range short[axis] {
			g[axis][i] = rule.Gap(size)
		}
	}
	return g
}

// each reports whether every gap stands in some relation to the same one of g.
func (short *shortGaps) each(g *gaps, marks [2]int, related func(own, other rule.Gap) bool) bool {
	for axis, m := range marks {
		for i := range m {
			if !related(rule.Gap(short[axis][i]), g[axis][i]) {
				return false
			}
		}
	}
	return true
}

// A lemma says that every member of a pattern has a nimber.
type lemma struct {
	marks, size [2]uint8
	gaps        shortGaps
	rows        []uint64
	nimber      int
	weight      int         // guesses what it adds to a proof
	kept        atomic.Bool // the certificate has it
}

func (l *lemma) load(p *pattern) {
	p.Marks, p.Size, p.Gaps = [2]int{int(l.marks[0]), int(l.marks[1])}, [2]int{int(l.size[0]), int(l.size[1])}, l.gaps.full()
	copy(p.Rows[:], l.rows)
}

// An entry is one image of a lemma or, if lemma is 0, of a member that does not have some nimber.
type entry struct {
	key         uint64
	next, lemma uint32
	gaps        shortGaps
	nimber      uint16
}

// A store holds numbered items that never move, so that they are read without a lock.
type store[T any] struct {
	chunks [1 << 16]*[1 << 14]T
	count  uint32 // item 0 is not used
}

func (a *store[T]) at(i uint32) *T { return &a.chunks[i>>14&(1<<16-1)][i&(1<<14-1)] }

func (a *store[T]) add() (uint32, *T) {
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
	entries store[entry]
	lemmas  store[lemma]
	proved  atomic.Int64
}

func newTable(memory int64) *table {
	return &table{chains: make([]atomic.Uint32, 1<<min(24, bits.Len64(uint64(memory/256))))}
}

func (t *table) chain(key uint64) *atomic.Uint32 { return &t.chains[key&uint64(len(t.chains)-1)] }

// cover returns a lemma that covers a region, if there is one; a kept one if it can.
func (t *table) cover(r *region, preferKept bool) (found *lemma) {
	for i := t.chain(r.key).Load(); i != 0; i = t.entries.at(i).next {
		if e := t.entries.at(i); e.key == r.key && e.lemma != 0 && e.gaps.each(&r.Gaps, r.Marks, rule.Gap.Allows) {
			l := t.lemmas.at(e.lemma)
			if !preferKept || l.kept.Load() {
				return l
			}
			found = cmp.Or(found, l) // the latest tends to be the widest
		}
	}
	return found
}

// exception returns a member, of a region with other gaps, that is known not to have nimber k.
func (t *table) exception(r *region, g *gaps, k int) *gaps {
	for i := t.chain(r.key).Load(); i != 0; {
		e := t.entries.at(i)
		if e.key == r.key && e.lemma == 0 && int(e.nimber) == k && e.gaps.each(g, r.Marks, func(member, wide rule.Gap) bool { return wide.Allows(member) }) {
			return new(e.gaps.full())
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
	l.marks, l.size = [2]uint8{uint8(p.Marks[0]), uint8(p.Marks[1])}, [2]uint8{uint8(p.Size[0]), uint8(p.Size[1])}
	l.gaps, l.rows, l.nimber, l.weight = shorten(p), slices.Clone(p.Points()), k, weight(p)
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
	if !fitsTable(&p) {
		panic(rule.ErrTooFine)
	}
	added := make([]entry, 0, 8)
	for image := range 8 {
		if image == 4 {
			p.Exchange()
		}
		p.Mirror(image & 1) // by turns, which gives the four images of each way up
		fresh := entry{key: hash(&p), lemma: lemma, gaps: shorten(&p), nimber: uint16(k)}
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
