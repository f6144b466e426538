//go:build generator

package main

// The kernels that only x86 has.

import (
	"math/bits"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
)

// These are package kernel's. Importing it would keep this program from running while
// the assembly is broken.
const (
	scramble = 0x9e3779b97f4a9e2b
	far      = 1 << 31
)

func (x *x86) pack() {
	const signature = "(word, mask uint64) uint64"
	x.stubs = append(x.stubs, stub("packBMI2", signature))
	x.function("packBMI2", "func"+signature)
	word, mask := x.scalars[x.argument("word")], x.scalars[x.argument("mask")]
	x.PEXTQ(mask, word, word)
	x.Store(word, x.ReturnIndex(0))
	x.RET()
}

// bytes returns a vector that repeats 16 bytes.
func (x *x86) bytes(name string, byteAt func(i uint8) uint8) vector {
	data := x.StaticGlobal(name)
	x.DataAttributes(attr.RODATA | attr.NOPTR)
	for half := range uint8(2) {
		var word uint64
		for i := range uint8(8) {
			word |= uint64(byteAt(8*half+i)) << (8 * i)
		}
		x.AppendDatum(operand.U64(word))
	}
	v := x.vector()
	x.VBROADCASTI128(data, x.vectors[v])
	return v
}

func (x *x86) constant(value uint64) vector {
	s, v := x.scalar(), x.vector()
	x.set(s, value)
	x.fill(v, s)
	return v
}

// do returns the result of an instruction on two vectors.
func (x *x86) do(instruction func(...operand.Op), a, b vector) vector {
	v := x.vector()
	instruction(x.vectors[b], x.vectors[a], x.vectors[v])
	return v
}

func (x *x86) combined(op operation, a, b vector) vector {
	v := x.vector()
	x.apply(op, v, a, b)
	return v
}

func (x *x86) shifted(a vector, left int) vector {
	v := x.vector()
	x.shift(v, a, left)
	return v
}

// least returns the lesser of each two words, as signed numbers.
func (x *x86) least(a, b vector) vector {
	v := x.do(x.VPCMPGTQ, a, b)
	x.VPBLENDVB(x.vectors[v], x.vectors[b], x.vectors[a], x.vectors[v])
	return v
}

// product multiplies words, which AVX2 has to do by halves.
func (x *x86) product(a, b vector) vector {
	cross := x.combined(add, x.do(x.VPMULUDQ, x.shifted(a, -32), b), x.do(x.VPMULUDQ, a, x.shifted(b, -32)))
	return x.combined(add, x.do(x.VPMULUDQ, a, b), x.shifted(cross, 32))
}

// keys is kernel.Key. Bits are reversed by looking each nibble up in a table.
func (x *x86) keys() {
	x.begin("keys", "regions []uint64, hashes []uint64, mirror []Swap", 0)
	lowNibbles, factor := x.constant(0x0f0f0f0f0f0f0f0f), x.constant(scramble)
	byteOrder := x.bytes("byteOrder", func(i uint8) uint8 { return i ^ 7 })
	reversedLow := x.bytes("reversedLow", bits.Reverse8)
	reversedHigh := x.bytes("reversedHigh", func(i uint8) uint8 { return bits.Reverse8(i << 4) })
	lookUp := func(b, low, high vector) vector {
		return x.do(x.VPADDB, x.do(x.VPSHUFB, low, x.combined(and, b, lowNibbles)), x.do(x.VPSHUFB, high, x.combined(and, x.shifted(b, -4), lowNibbles)))
	}
	turn := func(b vector) vector { return lookUp(x.do(x.VPSHUFB, b, byteOrder), reversedLow, reversedHigh) }
	// The lowest bit of a word is in one of its halves, whose exponent as a float tells where. That of the other is 0.
	none, biases := x.constant(0), x.constant((127-32)<<56|127<<24)
	lower := func(b vector) vector {
		lowest, zeros := x.combined(and, x.combined(subtract, none, b), b), x.vector()
		x.VCVTDQ2PS(x.vectors[lowest], x.vectors[lowest])
		x.VPSADBW(x.vectors[none], x.vectors[x.do(x.VPSUBUSB, x.do(x.VPADDD, lowest, lowest), biases)], x.vectors[zeros])
		return x.do(x.VPSRLVQ, b, zeros)
	}
	// lesser returns the lesser of b and its half turn, each shifted to the bottom of the word.
	lesser := func(b vector) vector { return x.least(lower(b), lower(turn(b))) }

	regions, hashes := x.argument("regions"), x.argument("hashes")
	region, mirrored, mask, distance := x.vector(), x.vector(), x.vector(), x.vector()
	loop(x, "region", x.length("regions"), x.words(), func() {
		x.load(region, at(regions, 0))
		x.load(mirrored, at(regions, 0))
		swap := x.argument("mirror")
		loop(x, "swap", x.length("mirror"), 1, func() {
			x.broadcast(mask, at(swap, 0))
			x.broadcast(distance, at(swap, 8))
			differ := x.combined(and, x.combined(xor, mirrored, x.do(x.VPSRLVQ, mirrored, distance)), mask)
			x.apply(xor, mirrored, x.combined(xor, mirrored, differ), x.do(x.VPSLLVQ, differ, distance))
		}, cursor{swap, 16})
		least := x.least(lesser(region), lesser(mirrored))
		x.store(at(hashes, 0), x.product(x.combined(xor, least, x.shifted(least, -32)), factor))
	}, cursor{regions, 8 * x.words()}, cursor{hashes, 8 * x.words()})
	x.finish()
}

// finishHashes is kernel.Summary.Hash.
func (x *x86) finishHashes() {
	x.begin("finish", "tokens []Token, summaries []Summary, across []Lanes, down []Lanes", 0)
	tokens, summaries, factor := x.argument("tokens"), x.argument("summaries"), x.constant(scramble)
	tables := [2]scalar{x.argument("across"), x.argument("down")}
	mirrored := [2]uint8{0xa, 0xc} // among each four images, by axis
	loop(x, "summary", x.length("summaries"), 1, func() {
		images := lanes(x)
		loadAll(x, images, at(summaries, 0))
		for axis, table := range tables {
			least, most := x.scalar(), x.scalar()
			x.loadHalf(most, at(summaries, lanesBytes+4*axis))
			x.MOVL(operand.U32(far), x.scalars[least].As32())
			x.SUBL(x.memory(at(summaries, lanesBytes+8+4*axis)), x.scalars[least].As32())
			x.shiftLeft(least, 6)
			x.shiftLeft(most, 6)
			each(x, images, address{table, least, 0}, func(i int, a address) {
				corner := x.vector()
				x.load(corner, a)
				x.VBLENDPD(operand.U8(mirrored[axis]), x.memory(address{table, most, a.offset}), x.vectors[corner], x.vectors[corner])
				images[i] = x.product(images[i], corner)
			})
		}
		var total vector // pairs of a hash and more
		for i, image := range images {
			image = x.product(x.combined(xor, image, x.shifted(image, -32)), factor)
			image = x.combined(xor, image, x.shifted(image, -29))
			more := x.do(x.VPMULUDQ, image, x.shifted(image, -32))
			pairs := x.combined(add, x.do(x.VPUNPCKLQDQ, image, more), x.do(x.VPUNPCKHQDQ, image, more))
			if i > 0 {
				x.apply(add, pairs, pairs, total)
			}
			total = pairs
		}
		x.VMOVDQU(x.halved(x.VPADDQ, total), x.memory(at(tokens, 0)))
	}, cursor{summaries, summaryBytes}, cursor{tokens, 16})
	x.finish()
}
