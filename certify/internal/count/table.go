package count

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/seq"
)

// topBits is the most that the highest limb of a sum has when it is passed on, so that adding up many does not overflow.
const topBits = 28

// A table holds the ways of a lane's cases at one step. A case without ways does not wait there.
type table struct {
	sums   []uint64 // the lowest limb first
	merits []int32  // if the best size counts: the number of pieces times the sign of a better one
	len    int
}

// tallied is a case with its ways. It has a number of pieces only where that matters.
type tallied struct {
	key    arena.Set
	pieces int
	ways   *big.Int
}

func (t *table) cases() int {
	if t == nil {
		return 0
	}
	return t.len
}

func (t *table) bytes() int { return 8*cap(t.sums) + 4*cap(t.merits) }

// tableAt returns the lane's table at a step, with a place for each of its cases.
func (l *lane) tableAt(s int) *table {
	if l.tables[s] == nil {
		l.tables[s] = new(table)
	}
	t, cases := l.tables[s], l.casesAt(s).Len
	if more, before := cases-t.len, t.bytes(); more > 0 {
		if t.sums, t.len = append(t.sums, make([]uint64, more*l.limbs)...), cases; l.better != 0 {
			t.merits = append(t.merits, slices.Repeat([]int32{unreached}, more)...)
		}
		l.spend(t.bytes() - before)
	}
	return t
}

const unreached = math.MinInt32

func (l *lane) drop(s int) {
	if t := l.tables[s]; t != nil {
		l.spend(-t.bytes())
		delete(l.tables, s)
	}
}

// present returns a bit for each of 64 cases from one on that has ways, and whether one of them needs another limb.
func (t *table) present(first, limbs int) (cases uint64, full bool) {
	var top uint64
	sums := t.sums[first*limbs : min(first+64, t.len)*limbs]
	for end := len(sums); end >= limbs; end -= limbs {
		word := sums[end-limbs]
		for i := end - 1; word == 0 && i > end-limbs; i-- {
			word = sums[i]
		}
		cases, top = cases<<1|(word|-word)>>63, top|sums[end-1]
	}
	return cases, top>>topBits != 0
}

// widen gives every sum one more limb.
func (c *counter) widen() {
	c.together(math.MaxInt, func(l *lane) {
		for _, t := range l.tables {
			l.spend(8 * (t.len*(l.limbs+1) - cap(t.sums)))
			wider := make([]uint64, t.len*(l.limbs+1))
			for i, word := range t.sums {
				wider[i+i/l.limbs] = word
			}
			t.sums = wider
		}
	})
	c.limbs++
}

// add passes the ways at a step along the links into the lane.
func (l *lane) add(s int) {
	for _, b := range l.links[l.steps[s].links.first].batches {
		from, to := l.lanes[b.lane].source, l.tableAt(s+b.ahead)
		if l.better == 0 {
			addSums(to.sums, from.sums, b.links, l.limbs)
			continue
		}
		for i, link := range b.links {
			merit := from.merits[link.From] + int32(l.better)*b.pieces
			if from.merits[link.From] == unreached || merit < to.merits[link.To] {
				continue
			}
			if merit > to.merits[link.To] {
				to.merits[link.To] = merit
				clear(to.sums[int(link.To)*l.limbs:][:l.limbs])
			}
			addSums(to.sums, from.sums, b.links[i:i+1], l.limbs)
		}
	}
}

// addSums is where most of the time goes, so it has short sums written out.
func addSums(to, from []uint64, links []frontier.Link, limbs int) {
	switch limbs {
	case 1:
		for _, l := range links {
			to[l.To] += from[l.From]
		}
	case 2:
		for _, l := range links {
			a, b := 2*uint(uint32(l.To)), 2*uint(uint32(l.From))
			low, carry := bits.Add64(to[a], from[b], 0)
			to[a], to[a+1] = low, to[a+1]+from[b+1]+carry
		}
	case 3:
		for _, l := range links {
			a, b := 3*uint(uint32(l.To)), 3*uint(uint32(l.From))
			high, x, y := to[a+2]+from[b+2], to[a+1], from[b+1]
			low, carry := bits.Add64(to[a], from[b], 0)
			middle, carry := bits.Add64(x, y, carry)
			to[a], to[a+1], to[a+2] = low, middle, high+carry
		}
	default:
		for _, l := range links {
			a, carry := to[int(l.To)*limbs:][:limbs], uint64(0)
			for i, limb := range from[int(l.From)*limbs:][:limbs] {
				a[i], carry = bits.Add64(a[i], limb, carry)
			}
		}
	}
}

// put lets some cases wait at a step, when none waits anywhere.
func (c *counter) put(s int, cases []tallied) {
	c.limbs = 1 + (seq.Max(cases, func(t tallied) int { return t.ways.BitLen() })+63-topBits)/64
	text := make([]byte, 8*c.limbs)
	for _, one := range cases {
		l := c.lanes[laneOf(one.key, c.marks(s))]
		before := l.casesAt(s).Bytes()
		i := l.casesAt(s).Number(one.key)
		c.spend(l.casesAt(s).Bytes() - before)
		t := l.tableAt(s)
		if one.ways.FillBytes(text); c.better != 0 {
			t.merits[i] = int32(c.better * one.pieces)
		}
		for limb := range c.limbs {
			t.sums[(i+1)*c.limbs-1-limb] = binary.BigEndian.Uint64(text[8*limb:])
		}
	}
}

// collect takes away the cases that wait at a step.
func (c *counter) collect(s int) (cases []tallied) {
	var text []byte
	for _, l := range c.lanes {
		t := l.tables[s]
		for i := range t.cases() {
			text = text[:0]
			for _, limb := range slices.Backward(t.sums[i*c.limbs:][:c.limbs]) {
				text = binary.BigEndian.AppendUint64(text, limb)
			}
			one := tallied{key: l.casesAt(s).At(i), ways: new(big.Int).SetBytes(text)}
			if c.better != 0 {
				one.pieces = c.better * int(t.merits[i])
			} else if c.Size != nil {
				one.pieces = int(one.key[c.front-1])
			}
			if one.ways.Sign() != 0 {
				cases = append(cases, one)
			}
		}
		l.drop(s)
	}
	return cases
}
