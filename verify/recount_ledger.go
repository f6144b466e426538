package verify

// This file holds the cases that wait at one cell, in a recount or in automaton.go. There may be many
// millions, so they lie end to end in one slice of words.

import (
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// ledger is cases, numbered from 0. Each is a key, its k, and its ways in digits of
// 64 bits, the lowest first. Keys are compared in full: the hash only says where to look.
type ledger struct {
	*checker
	keyWords, digits int
	cases            int
	words            []uint64
	slots            []uint32 // 0, or a case's number plus 1; there are twice as many as there is room for cases
	seed             uint64
	held             int // bytes
}

func newLedger(c *checker, keyWords, digits int) *ledger {
	l := &ledger{checker: c, keyWords: keyWords, digits: digits, seed: rand.Uint64()}
	l.resize(4, digits)
	return l
}

func (l *ledger) record(i int) []uint64 {
	size := l.keyWords + 1 + l.digits
	return l.words[i*size:][:size]
}

func (l *ledger) key(i int) []uint64 { return l.record(i)[:l.keyWords] }

// at returns a case. Its ways have no leading zero.
func (l *ledger) at(i int) (key []uint64, k int, ways []uint64) {
	record := l.record(i)
	ways = record[l.keyWords+1:]
	for len(ways) > 0 && ways[len(ways)-1] == 0 {
		ways = ways[:len(ways)-1]
	}
	return record[:l.keyWords], int(record[l.keyWords]), ways
}

// slot returns the slot of the case with a key, or the empty one where it belongs.
func (l *ledger) slot(key []uint64) *uint32 {
	hash := l.seed
	for _, word := range key {
		high, low := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	for at := int(hash * 0xd1342543de82ef95 >> 33); ; at++ {
		slot := &l.slots[at&(len(l.slots)-1)]
		if *slot == 0 || slices.Equal(l.key(int(*slot)-1), key) {
			return slot
		}
	}
}

// find returns the number of the case with a key, which it adds if there is none.
func (l *ledger) find(key []uint64) (i int, isNew bool) {
	if 2*l.cases == len(l.slots) {
		l.resize(2*l.cases, l.digits)
	}
	slot := l.slot(key)
	if isNew = *slot == 0; isNew {
		copy(l.record(l.cases), key)
		l.cases++
		*slot = uint32(l.cases)
	}
	return int(*slot) - 1, isNew
}

// reset gives a case a k, and no ways.
func (l *ledger) reset(i, k int) {
	record := l.record(i)
	record[l.keyWords] = uint64(k)
	clear(record[l.keyWords+1:])
}

// add adds to the ways of a case, exactly: where a digit is lacking, all cases get one more.
func (l *ledger) add(i int, ways []uint64) {
	sum := l.record(i)[l.keyWords+1:]
	for at, carry := 0, uint64(0); at < len(ways) || carry != 0; at++ {
		if at == len(sum) {
			l.resize(len(l.slots)/2, l.digits+1)
			sum = l.record(i)[l.keyWords+1:]
		}
		digit := uint64(0)
		if at < len(ways) {
			digit = ways[at]
		}
		sum[at], carry = bits.Add64(sum[at], digit, carry)
	}
}

// resize makes room for so many cases, a power of 2, with so many digits each.
func (l *ledger) resize(room, digits int) {
	atMost(room, maxWaiting, "the cases that wait at one cell")
	old := *l
	l.digits, l.held = digits, 8*room*(l.keyWords+2+digits)
	l.hold(l.held)
	l.words, l.slots = make([]uint64, room*(l.keyWords+1+digits)), make([]uint32, 2*room)
	for i := range l.cases {
		copy(l.record(i), old.record(i))
		*l.slot(l.key(i)) = uint32(i + 1)
	}
	l.hold(-old.held)
}

// number returns the value of some digits.
func number(digits []uint64) *big.Int {
	n := new(big.Int)
	for _, digit := range slices.Backward(digits) {
		n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(digit))
	}
	return n
}
