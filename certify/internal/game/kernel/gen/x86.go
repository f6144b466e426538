//go:build generator

package main

import (
	"strings"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"

	"github.com/cramcert/cramcert/internal/mistake"
)

// x86 is the machine of AVX2 with BMI2. Its registers are virtual, and avo allots the real ones.
type x86 struct {
	*build.Context
	stubs   []string
	scalars []reg.GPVirtual
	vectors []reg.VecVirtual
	local   operand.Mem
}

func newX86() *x86 {
	// The scalar 0 is none.
	return &x86{Context: build.NewContext(), scalars: make([]reg.GPVirtual, 1)}
}

func (x *x86) assembly() string {
	file := mistake.Must(x.Result())
	mistake.Check(pass.Compile.Execute(file))
	text := mistake.Must(printer.NewGoAsm(printer.Config{}).Print(file))
	_, body, _ := strings.Cut(string(text), "\n\n") // without avo's own header
	return body
}

func (x *x86) begin(name, list string, stack int) {
	name += "AVX2"
	x.stubs = append(x.stubs, stub(name, "("+list+")"))
	// avo is given types of the same sizes, so that it need not load the package.
	var plain []string
	for _, p := range parameters(list) {
		plain = append(plain, p.name+map[bool]string{false: " uintptr", true: " []byte"}[p.isSlice()])
	}
	x.function(name, "func("+strings.Join(plain, ", ")+")")
	if stack > 0 {
		x.local = x.AllocLocal(stack)
	}
}

func (x *x86) function(name, signature string) {
	x.Function(name)
	x.Attributes(attr.NOSPLIT)
	x.SignatureExpr(signature)
}

func (x *x86) finish() {
	x.VZEROUPPER()
	x.RET()
}

func (x *x86) argument(name string) scalar {
	s, p := x.scalar(), x.Param(name)
	if _, err := p.Resolve(); err != nil { // it is a slice
		p = p.Base()
	}
	x.Load(p, x.scalars[s])
	return s
}

func (x *x86) length(name string) scalar {
	s := x.scalar()
	x.Load(x.Param(name).Len(), x.scalars[s])
	return s
}

func (x *x86) stack() scalar {
	s := x.scalar()
	x.LEAQ(x.local, x.scalars[s])
	return s
}

func (x *x86) words() int { return 4 }
func (x *x86) batch() int { return 3 }

func (x *x86) named(r reg.VecVirtual) vector {
	x.vectors = append(x.vectors, r)
	return vector(len(x.vectors) - 1)
}

func (x *x86) pair() vector   { return x.named(x.XMM()) }
func (x *x86) vector() vector { return x.named(x.YMM()) }

// An address with a negative index has that index times 4.
func (x *x86) scaled(base, index scalar, offset int) address { return address{base, -index, offset} }

func (x *x86) memory(a address) operand.Mem {
	m := operand.Mem{Base: x.scalars[a.base], Disp: a.offset}
	switch {
	case a.index > 0:
		return m.Idx(x.scalars[a.index], 1)
	case a.index < 0:
		return m.Idx(x.scalars[-a.index], 4)
	}
	return m
}

func (x *x86) clear(v vector)                   { x.apply(xor, v, v, v) }
func (x *x86) load(v vector, from address)      { x.VMOVDQU(x.memory(from), x.vectors[v]) }
func (x *x86) store(to address, v vector)       { x.VMOVDQU(x.vectors[v], x.memory(to)) }
func (x *x86) broadcast(v vector, from address) { x.VPBROADCASTQ(x.memory(from), x.vectors[v]) }
func (x *x86) prefetch(from address)            { x.PREFETCHT0(x.memory(from)) }

func (x *x86) fill(v vector, s scalar) {
	x.VMOVQ(x.scalars[s], x.vectors[v].AsX())
	x.VPBROADCASTQ(x.vectors[v].AsX(), x.vectors[v])
}

func (x *x86) apply(op operation, v, a, b vector) {
	if op == andNot { // the instruction inverts its other operand
		a, b = b, a
	}
	x.instruction(op, x.vectors[b], x.vectors[a], x.vectors[v])
}

func (x *x86) applyFrom(op operation, v, a vector, b address) {
	x.instruction(op, x.memory(b), x.vectors[a], x.vectors[v])
}

func (x *x86) instruction(op operation, b, a, v operand.Op) {
	if op <= xor {
		[...]func(_, _, _ operand.Op){and: x.VPAND, andNot: x.VPANDN, or: x.VPOR, xor: x.VPXOR}[op](b, a, v)
	} else {
		[...]func(...operand.Op){add: x.VPADDQ, subtract: x.VPSUBQ, maxHalves: x.VPMAXUD}[op](b, a, v)
	}
}

func (x *x86) orAnd(v, a, b vector) { x.apply(or, v, v, x.combined(and, a, b)) }
func (x *x86) or3(v, a, b vector)   { x.apply(or, v, v, x.combined(or, a, b)) }

func (x *x86) orAndIf(v, a, b vector, c condition, p, q vector) {
	if a != b {
		a = x.combined(and, a, b)
	}
	t, none := x.combined(and, p, q), x.vector()
	x.clear(none)
	x.VPCMPEQQ(x.vectors[none], x.vectors[t], x.vectors[t])
	x.apply(map[condition]operation{zero: and, nonZero: andNot}[c], t, a, t)
	x.apply(or, v, v, t)
}

func (x *x86) shift(v, a vector, left int) {
	if left < 0 {
		x.VPSRLQ(operand.U8(-left), x.vectors[a], x.vectors[v])
	} else {
		x.VPSLLQ(operand.U8(left), x.vectors[a], x.vectors[v])
	}
}

func (x *x86) shifts(count scalar) (left, right func(v, a vector)) {
	counts := x.vector()
	x.fill(counts, count)
	return func(v, a vector) { x.VPSLLVQ(x.vectors[counts], x.vectors[a], x.vectors[v]) },
		func(v, a vector) { x.VPSRLVQ(x.vectors[counts], x.vectors[a], x.vectors[v]) }
}

// halved combines the two halves of v.
func (x *x86) halved(combine func(...operand.Op), v vector) reg.Register {
	r, half := x.vectors[v], x.YMM()
	x.VEXTRACTI128(operand.U8(1), r.AsY(), half.AsX())
	combine(half.AsX(), r.AsX(), r.AsX())
	return r.AsX()
}

func (x *x86) storeFact(to address, v vector) {
	combine := func(operands ...operand.Op) { x.instruction(or, operands[0], operands[1], operands[2]) }
	r, high := x.halved(combine, v), x.XMM()
	x.VPUNPCKHQDQ(r, r, high)
	combine(high, r, r)
	x.VPEXTRW(operand.U8(0), r, x.memory(to))
}

func (x *x86) scalar() scalar {
	x.scalars = append(x.scalars, x.GP64())
	return scalar(len(x.scalars) - 1)
}

func (x *x86) set(s scalar, value uint64)      { x.MOVQ(operand.U64(value), x.scalars[s]) }
func (x *x86) offset(s, a scalar, by int)      { x.LEAQ(x.memory(at(a, by)), x.scalars[s]) }
func (x *x86) loadWord(s scalar, from address) { x.MOVQ(x.memory(from), x.scalars[s]) }
func (x *x86) loadHalf(s scalar, from address) { x.MOVLQZX(x.memory(from), x.scalars[s]) }
func (x *x86) multiply(s, a scalar)            { x.IMULQ(x.scalars[a], x.scalars[s]) }
func (x *x86) shiftLeft(s scalar, by int)      { x.SHLQ(operand.U8(by), x.scalars[s]) }
func (x *x86) shiftRight(s, count scalar)      { x.SHRXQ(x.scalars[count], x.scalars[s], x.scalars[s]) }

func (x *x86) nibble(s, a scalar, number int) {
	x.RORXQ(operand.U8((4*number+60)%64), x.scalars[a], x.scalars[s])
	x.ANDL(operand.U32(0xf0), x.scalars[s].As32())
}

func (x *x86) label(name string) { x.Label(name) }
func (x *x86) jump(name string)  { x.JMP(operand.LabelRef(name)) }

func (x *x86) branch(name string, c condition) {
	[...]func(operand.Op){zero: x.JZ, nonZero: x.JNZ, positive: x.JG}[c](operand.LabelRef(name))
}

func (x *x86) jumpIf(name string, c condition, s scalar) {
	x.TESTQ(x.scalars[s], x.scalars[s])
	x.branch(name, c)
}

func (x *x86) jumpIfVector(name string, c condition, v vector) {
	x.VPTEST(x.vectors[v], x.vectors[v])
	x.branch(name, c)
}
