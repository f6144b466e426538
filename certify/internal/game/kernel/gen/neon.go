//go:build generator

package main

import (
	"fmt"
	"strings"
)

// neon is the machine of arm64. It hands out the real registers in turn, and keeps
// a vector and a scalar for its own use.
type neon struct {
	text             strings.Builder
	stubs            []string
	offsets          map[string]int // of the arguments
	suffixes         map[string]string
	scalars, vectors int
}

const (
	lastScalar         = 17 // some of those above belong to the system or the runtime
	spareScalar scalar = 19
	spareVector vector = 31
)

func (s scalar) String() string { return fmt.Sprint("R", int(s)) }
func (v vector) String() string { return fmt.Sprint("V", int(v)) }

func (n *neon) emit(format string, operands ...any) {
	fmt.Fprintf(&n.text, "\t"+format+"\n", operands...)
}

func (n *neon) begin(name, list string, stack int) {
	name += "NEON"
	n.stubs = append(n.stubs, stub(name, "("+list+")"))
	n.offsets, n.suffixes, n.scalars, n.vectors = map[string]int{}, map[string]string{}, 0, 0
	size := 0
	for _, p := range parameters(list) {
		n.offsets[p.name] = size
		if size += 8; p.isSlice() {
			n.suffixes[p.name], size = "_base", size+16
		}
	}
	fmt.Fprintf(&n.text, "\nTEXT ·%s(SB), NOSPLIT, $%d-%d\n", name, stack, size)
}

func (n *neon) finish() { n.emit("RET") }

func (n *neon) loaded(format string, operands ...any) scalar {
	s := n.scalar()
	n.emit("MOVD "+format+", %v", append(operands, s)...)
	return s
}

func (n *neon) argument(name string) scalar {
	return n.loaded("%s%s+%d(FP)", name, n.suffixes[name], n.offsets[name])
}

func (n *neon) length(name string) scalar { return n.loaded("%s_len+%d(FP)", name, n.offsets[name]+8) }
func (n *neon) stack() scalar             { return n.loaded("$8(RSP)") } // above the link register

func (n *neon) words() int   { return 2 }
func (n *neon) batch() int   { return 4 }
func (n *neon) pair() vector { return n.vector() }

func (n *neon) vector() vector {
	if n.vectors++; n.vectors > int(spareVector) {
		panic("out of vector registers")
	}
	return vector(n.vectors - 1)
}

func (n *neon) scalar() scalar {
	if n.scalars++; n.scalars > lastScalar {
		panic("out of scalar registers")
	}
	return scalar(n.scalars)
}

func (n *neon) scaled(base, index scalar, offset int) address {
	n.emit("ADD %v<<2, %v, %v", index, base, spareScalar)
	return at(spareScalar, offset)
}

// memory spells an address, which may take an instruction.
func (n *neon) memory(a address) string {
	if a.index != 0 {
		n.emit("ADD %v, %v, %v", a.index, a.base, spareScalar)
		a.base = spareScalar
	}
	return fmt.Sprintf("%d(%v)", a.offset, a.base)
}

func (n *neon) clear(v vector)              { n.emit("VMOVI $0, %v.B16", v) }
func (n *neon) load(v vector, from address) { n.emit("FMOVQ %s, F%d", n.memory(from), v) }
func (n *neon) store(to address, v vector)  { n.emit("FMOVQ F%d, %s", v, n.memory(to)) }
func (n *neon) fill(v vector, s scalar)     { n.emit("VDUP %v, %v.D2", s, v) }
func (n *neon) prefetch(from address)       { n.emit("PRFM %s, PLDL1KEEP", n.memory(from)) }

func (n *neon) broadcast(v vector, from address) {
	n.emit("MOVD $%s, %v", n.memory(from), spareScalar)
	n.emit("VLD1R (%v), [%v.D2]", spareScalar, v)
}

// encoded writes an instruction that Go's assembler does not know.
func (n *neon) encoded(name string, opcode uint32, v, a, b vector) {
	n.emit("WORD $%#x // %s %v, %v, %v", opcode|uint32(b)<<16|uint32(a)<<5|uint32(v), name, b, a, v)
}

func (n *neon) three(name, form string, v, a, b vector) {
	n.emit("%s %v.%s, %v.%[3]s, %[5]v.%[3]s", name, b, form, a, v)
}

func (n *neon) apply(op operation, v, a, b vector) {
	switch op {
	case and, or, xor:
		n.three([...]string{and: "VAND", or: "VORR", xor: "VEOR"}[op], "B16", v, a, b)
	case add, subtract:
		n.three([...]string{add: "VADD", subtract: "VSUB"}[op], "D2", v, a, b)
	case maxHalves:
		n.three("VUMAX", "S4", v, a, b)
	case andNot:
		n.encoded("VBIC", 0x4e601c00, v, a, b)
	}
}

func (n *neon) applyFrom(op operation, v, a vector, b address) {
	n.load(spareVector, b)
	n.apply(op, v, a, spareVector)
}

func (n *neon) orAnd(v, a, b vector) {
	n.apply(and, spareVector, a, b)
	n.apply(or, v, v, spareVector)
}

func (n *neon) or3(v, a, b vector) {
	n.apply(or, spareVector, a, b)
	n.apply(or, v, v, spareVector)
}

func (n *neon) orAndIf(v, a, b vector, c condition, p, q vector) {
	n.three("VCMTST", "D2", spareVector, p, q)
	n.apply(map[condition]operation{zero: andNot, nonZero: and}[c], spareVector, a, spareVector)
	if a != b {
		n.apply(and, spareVector, spareVector, b)
	}
	n.apply(or, v, v, spareVector)
}

func (n *neon) shift(v, a vector, left int) {
	n.emit("%s $%d, %v.D2, %v.D2", map[bool]string{true: "VUSHR", false: "VSHL"}[left < 0], max(left, -left), a, v)
}

// shifts uses one instruction for both, as a negative count shifts to the right.
func (n *neon) shifts(count scalar) (left, right func(v, a vector)) {
	by := func(s scalar) func(v, a vector) {
		counts := n.vector()
		n.fill(counts, s)
		return func(v, a vector) { n.encoded("VUSHL", 0x6ee04400, v, a, counts) }
	}
	n.emit("NEG %v, %v", count, spareScalar)
	return by(count), by(spareScalar)
}

// fold returns a scalar that holds the or of the words of v, until the next address is spelled.
func (n *neon) fold(v vector) scalar {
	n.emit("VEXT $8, %v.B16, %[1]v.B16, %v.B16", v, spareVector)
	n.apply(or, spareVector, spareVector, v)
	n.emit("VMOV %v.D[0], %v", spareVector, spareScalar)
	return spareScalar
}

func (n *neon) storeFact(to address, v vector) {
	n.emit("MOVH %v, %d(%v)", n.fold(v), to.offset, to.base)
}

func (n *neon) set(s scalar, value uint64)      { n.emit("MOVD $%#x, %v", value, s) }
func (n *neon) offset(s, a scalar, by int)      { n.emit("ADD $%d, %v, %v", by, a, s) }
func (n *neon) loadWord(s scalar, from address) { n.emit("MOVD %s, %v", n.memory(from), s) }
func (n *neon) loadHalf(s scalar, from address) { n.emit("MOVWU %s, %v", n.memory(from), s) }
func (n *neon) multiply(s, a scalar)            { n.emit("MUL %v, %v", a, s) }
func (n *neon) shiftLeft(s scalar, by int)      { n.emit("LSL $%d, %v", by, s) }
func (n *neon) shiftRight(s, count scalar)      { n.emit("LSR %v, %v", count, s) }

func (n *neon) nibble(s, a scalar, number int) {
	n.emit("UBFX $%d, %v, $4, %v", 4*number, a, s)
	n.shiftLeft(s, 4)
}

func (n *neon) label(name string) { fmt.Fprintf(&n.text, "\n%s:\n", name) }
func (n *neon) jump(name string)  { n.emit("B %s", name) }

func (n *neon) jumpIf(name string, c condition, s scalar) {
	n.emit("CMP $0, %v", s)
	n.emit("%s %s", [...]string{zero: "BEQ", nonZero: "BNE", positive: "BGT"}[c], name)
}

func (n *neon) jumpIfVector(name string, c condition, v vector) { n.jumpIf(name, c, n.fold(v)) }
