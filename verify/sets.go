package verify

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"
)

// bitset is a set of small numbers: i is bit i%64 of word i/64.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

// fullBitset returns the numbers below size.
func fullBitset(size int) (s bitset) {
	for ; size > 0; size -= 64 {
		s = append(s, ^uint64(0)>>max(0, 64-size))
	}
	return s
}

// emptied returns an empty set for numbers below size, in the memory of s.
func (s bitset) emptied(size int) bitset { return append(s[:0], make(bitset, (size+63)/64)...) }

func (s bitset) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }
func (s bitset) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s bitset) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }

// all yields the members in rising order.
func (s bitset) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// first returns the least member, or -1.
func (s bitset) first() int {
	for at, word := range s {
		if word != 0 {
			return 64*at + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// last returns the greatest member of a set that has one.
func (s bitset) last() int {
	at := len(s) - 1
	for s[at] == 0 {
		at--
	}
	return 64*at + bits.Len64(s[at]) - 1
}

// next returns the least member that is not below i, or -1.
func (s bitset) next(i int) int {
	for at := i >> 6; at < len(s); at++ {
		if word := (maskWord{at, s[at]}).from(i); word != 0 {
			return 64*at + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// appendTo appends bytes that tell s from any other set of as many words.
func (s bitset) appendTo(text []byte) []byte {
	for _, word := range s {
		text = binary.LittleEndian.AppendUint64(text, word)
	}
	return text
}

// mask is a set kept as only those words of a bitset that are not 0.
type mask []maskWord

type maskWord struct {
	at   int
	bits uint64
}

// from returns the bits for the numbers that are not below i.
func (w maskWord) from(i int) uint64 { return w.bits & (^uint64(0) << max(i-64*w.at, 0)) }

// from returns the members that are not below i.
func (m mask) from(i int) (rest mask) {
	for _, word := range m {
		if word.from(i) != 0 {
			rest = append(rest, maskWord{word.at, word.from(i)})
		}
	}
	return rest
}

func (s bitset) size() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// with adds a number that is above all the members.
func (m mask) with(i int) mask {
	if len(m) == 0 || m[len(m)-1].at != i>>6 {
		m = append(m, maskWord{at: i >> 6})
	}
	m[len(m)-1].bits |= 1 << (i & 63)
	return m
}

func (m mask) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, word := range m {
			for i := range (bitset{word.bits}).all() {
				if !yield(64*word.at + i) {
					return
				}
			}
		}
	}
}

func (s bitset) mask() (m mask) {
	for at, word := range s {
		if word != 0 {
			m = append(m, maskWord{at, word})
		}
	}
	return m
}

func (s bitset) meets(m mask) bool {
	for _, word := range m {
		if s[word.at]&word.bits != 0 {
			return true
		}
	}
	return false
}

func (s bitset) hasAll(m mask) bool {
	for _, word := range m {
		if word.bits&^s[word.at] != 0 {
			return false
		}
	}
	return true
}

// shares returns how many members of m are in s.
func (s bitset) shares(m mask) (n int) {
	for _, word := range m {
		n += bits.OnesCount64(s[word.at] & word.bits)
	}
	return n
}

// firstMissing returns the least member of m that s lacks, or -1.
func (s bitset) firstMissing(m mask) int {
	for i := range m.all() {
		if !s.has(i) {
			return i
		}
	}
	return -1
}

func (s bitset) addAll(m mask) {
	for _, word := range m {
		s[word.at] |= word.bits
	}
}

func (s bitset) removeAll(m mask) {
	for _, word := range m {
		s[word.at] &^= word.bits
	}
}

// run returns n bits from a place on, for n from 1 to 64.
func (s bitset) run(at, n int) uint64 {
	word := s[at>>6] >> (at & 63)
	if at&63+n > 64 {
		word |= s[at>>6+1] << (-at & 63)
	}
	return word & (^uint64(0) >> (-n & 63))
}

// addRun adds the bits of a word from a place on.
func (s bitset) addRun(at int, word uint64) {
	s[at>>6] |= word << (at & 63)
	if rest := word >> (64 - at&63); rest != 0 {
		s[at>>6+1] |= rest
	}
}

// lower takes n from each member, and drops those that are below n.
func (s bitset) lower(n int) {
	if n >= 64 {
		clear(s[copy(s, s[min(n/64, len(s)):]):])
	}
	for i := range s {
		if s[i] >>= n & 63; i+1 < len(s) {
			s[i] |= s[i+1] << (64 - n&63)
		}
	}
}

// without returns a copy that lacks the members of m.
func (s bitset) without(m mask) bitset {
	rest := slices.Clone(s)
	rest.removeAll(m)
	return rest
}
