package arena

import "math/bits"

// Set holds items or placements as bits, the least in the lowest.
type Set []uint64

// NewSet returns a set with room for the numbers below n.
func NewSet(n int, members ...int32) Set {
	s := make(Set, (n+63)/64)
	s.Add(members...)
	return s
}

// Has reports whether a number is in the set.
func (s Set) Has(n int32) bool { return s[n>>6]>>(n&63)&1 != 0 }

// HasAll reports whether all of some numbers are.
func (s Set) HasAll(numbers []int32) bool {
	for _, n := range numbers {
		if !s.Has(n) {
			return false
		}
	}
	return true
}

// Add puts numbers in the set.
func (s Set) Add(numbers ...int32) {
	for _, n := range numbers {
		s[n>>6] |= 1 << (n & 63)
	}
}

// AddAll puts in the numbers of another set, which has no more room.
func (s Set) AddAll(other Set) {
	for w, word := range other {
		s[w] |= word
	}
}

// Remove takes numbers out of the set.
func (s Set) Remove(numbers ...int32) {
	for _, n := range numbers {
		s[n>>6] &^= 1 << (n & 63)
	}
}

// Len counts the members.
func (s Set) Len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// List returns the members, rising.
func (s Set) List() []int32 {
	members := make([]int32, 0, s.Len())
	for w, word := range s {
		for ; word != 0; word &= word - 1 {
			members = append(members, int32(64*w+bits.TrailingZeros64(word)))
		}
	}
	return members
}

// Meets reports whether the set shares a number with another, which has as much room.
func (s Set) Meets(other Set) bool {
	for w, word := range s {
		if word&other[w] != 0 {
			return true
		}
	}
	return false
}

// Word returns the bits of the 64 numbers from one on. Those past the set's room are 0.
func (s Set) Word(from int) (word uint64) {
	w, shift := from>>6, from&63
	if w < len(s) {
		word = s[w] >> shift
	}
	if w+1 < len(s) {
		word |= s[w+1] << 1 << (63 - shift)
	}
	return word
}

// Missing returns the least number, from one on, that is not in the set.
func (s Set) Missing(from int) int {
	for s.Word(from) == ^uint64(0) {
		from += 64
	}
	return from + bits.TrailingZeros64(^s.Word(from))
}

// Hash returns that of the set. The bytes of a sweep's certificate depend on it.
func (s Set) Hash() (hash uint64) {
	for _, word := range s {
		hash = Mix(hash, word)
	}
	return hash
}

// Mix adds a word to a hash.
func Mix(hash, word uint64) uint64 {
	high, low := bits.Mul64(hash^word^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	return high ^ low
}
