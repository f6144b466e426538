//go:build generator

package main

// Registers are numbered by the machine that hands them out.
type (
	scalar int
	vector int
)

// An address is base + index + offset, in bytes. The scalar 0 is none.
type address struct {
	base, index scalar
	offset      int
}

func at(base scalar, offset int) address { return address{base: base, offset: offset} }

// An operation works on each word of two vectors.
type operation int

const (
	and    operation = iota
	andNot           // a &^ b
	or
	xor
	add
	subtract
	maxHalves // the greater of each unsigned half word
)

// A condition compares a scalar with 0.
type condition int

const (
	zero condition = iota
	nonZero
	positive
)

// A machine has registers for scalars and for vectors of words. Results come first.
type machine interface {
	// begin starts a function, with some bytes of stack, and finish ends it.
	begin(name, parameters string, stack int)
	finish()
	argument(name string) scalar // a word, or where a slice starts
	length(name string) scalar
	stack() scalar

	words() int // in a vector
	batch() int // the vectors to work on together, so that none waits for its last result
	vector() vector
	pair() vector // of only two words

	clear(v vector)
	load(v vector, from address)
	store(to address, v vector)
	broadcast(v vector, from address)
	fill(v vector, s scalar)
	apply(op operation, v, a, b vector)
	applyFrom(op operation, v, a vector, b address)
	orAnd(v, a, b vector) // v |= a & b
	or3(v, a, b vector)   // v |= a | b
	// orAndIf does v |= a & b in the words where p & q meets a condition.
	orAndIf(v, a, b vector, c condition, p, q vector)
	shift(v, a vector, left int) // to the right, if that is below 0
	// shifts returns functions that shift by a count that is known only at run time.
	shifts(count scalar) (left, right func(v, a vector))
	// storeFact stores the low 16 bits of the or of all words of v, and spoils v.
	storeFact(to address, v vector)
	prefetch(from address)

	scalar() scalar
	set(s scalar, value uint64)
	offset(s, a scalar, by int)
	loadWord(s scalar, from address)
	loadHalf(s scalar, from address)
	multiply(s, a scalar)
	shiftLeft(s scalar, by int)
	shiftRight(s, count scalar)
	// nibble sets s to 16 times one nibble of a.
	nibble(s, a scalar, number int)
	// scaled is the address of base + 4*index + offset.
	scaled(base, index scalar, offset int) address

	label(name string)
	jump(name string)
	jumpIf(name string, c condition, s scalar)
	jumpIfVector(name string, c condition, v vector)
}

// vectors returns new vectors.
func vectors(m machine, count int) []vector {
	all := make([]vector, count)
	for i := range all {
		all[i] = m.vector()
	}
	return all
}

// lanes returns new vectors that hold eight words together.
func lanes(m machine) []vector { return vectors(m, 8/m.words()) }

// each calls do with the number of each vector, and the address of its share of some words.
func each(m machine, all []vector, start address, do func(i int, a address)) {
	for i := range all {
		do(i, start)
		start.offset += 8 * m.words()
	}
}

func loadAll(m machine, all []vector, from address) {
	each(m, all, from, func(i int, a address) { m.load(all[i], a) })
}

func storeAll(m machine, to address, all []vector) {
	each(m, all, to, func(i int, a address) { m.store(a, all[i]) })
}

func clearAll(m machine, all []vector) {
	for _, v := range all {
		m.clear(v)
	}
}

// accumulate combines some vectors with words in memory.
func accumulate(m machine, op operation, all []vector, from address) {
	each(m, all, from, func(i int, a address) { m.applyFrom(op, all[i], all[i], a) })
}

// A cursor is a pointer that a loop moves on by some bytes.
type cursor struct {
	pointer scalar
	bytes   int
}

// loop runs body at least once, and until count, falling by step each time, is used up.
func loop(m machine, name string, count scalar, step int, body func(), cursors ...cursor) {
	m.label(name)
	body()
	for _, c := range cursors {
		m.offset(c.pointer, c.pointer, c.bytes)
	}
	m.offset(count, count, -step)
	m.jumpIf(name, positive, count)
}

func copyOf(m machine, a scalar) scalar {
	s := m.scalar()
	m.offset(s, a, 0)
	return s
}
