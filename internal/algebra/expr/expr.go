// Package expr has integer expressions, conditions, sizes and ranges, as users and certificates
// write them, and the linear forms and polynomials that they work out to.
//
// A parameter is one letter, in either case. An expression has + - * / ^, mod
// or %, products without a sign (5u, 2(n+1)), and floor, ceil, min, max and
// abs. Division rounds down, but inside floor and ceil it is exact, so
// ceil(n/3) means what it says. The usual signs of Unicode and LaTeX may stand for these.
//
// The language is lenient. A Form prints in the strict grammar of
// docs/format.md, and a text in that grammar means the same here. Eval and Holds are for
// those texts. What a user typed goes through Meant or a Scope, which refuse it if it has two readings.
package expr

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// Values gives each parameter a number.
type Values map[string]int

// Format writes the named values in that order, as "u = 2, n = 9". Without
// names it writes all of them, in alphabetical order.
func (v Values) Format(names ...string) string {
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(v))
	}
	return seq.Join(names, ", ", func(name string) string { return fmt.Sprintf("%s = %d", name, v[name]) })
}

// Box yields each choice of values from 0 to below a side. The first name changes fastest, and the map is reused.
func Box(names []string, side int) iter.Seq[Values] {
	return func(yield func(Values) bool) {
		values := Values{}
		for code := range int(math.Pow(float64(side), float64(len(names)))) {
			for _, name := range names {
				values[name], code = code%side, code/side
			}
			if !yield(values) {
				return
			}
		}
	}
}

type operator int

const (
	opNumber operator = iota
	opLetter
	opAdd
	opSub
	opMul
	opDiv     // as typed; exact inside floor and ceil
	opRounded // a division that rounds down wherever it stands
	opMod
	opPow
	opMin
	opMax
)

type node struct {
	op          operator
	number      int
	letter      string
	bracketed   bool // a quotient that has brackets of its own
	left, right *node
}

func number(n int) *node                          { return &node{op: opNumber, number: n} }
func binary(op operator, left, right *node) *node { return &node{op: op, left: left, right: right} }
func negative(n *node) *node                      { return binary(opSub, number(0), n) }

// Expr is an integer expression, as Parse returns it.
type Expr struct {
	root *node
	text string
}

// String returns the expression as it was typed.
func (e Expr) String() string { return e.text }

// Letters lists the parameters of the expression, in order of appearance.
func (e Expr) Letters() []string { return e.root.letters(nil) }

func (n *node) letters(found []string) []string {
	switch {
	case n == nil:
		return found
	case n.op == opLetter && !slices.Contains(found, n.letter):
		return append(found, n.letter)
	}
	return n.right.letters(n.left.letters(found))
}

// Eval works out the expression. It fails on a letter without a value, on
// division by zero and on overflow.
func (e Expr) Eval(values Values) (int, error) {
	return about(e, func() int { return e.root.value(values) })
}

// about returns what is worked out from a text, or a mistake that quotes it.
func about[S fmt.Stringer, T any](text S, work func() T) (T, error) {
	result, err := mistake.Try(work)
	if err != nil {
		err = fmt.Errorf("in %q: %w", text, err)
	}
	return result, err
}

var (
	errOverflow = errors.New("a number is too large")
	errZero     = errors.New("division by zero")
)

// fold works a node out from its numbers and letters up.
func fold[T any](n *node, number func(int) T, letter func(string) T, apply func(operator, T, T) T) T {
	switch n.op {
	case opNumber:
		return number(n.number)
	case opLetter:
		return letter(n.letter)
	}
	return apply(n.op, fold(n.left, number, letter, apply), fold(n.right, number, letter, apply))
}

// value raises its mistakes.
func (n *node) value(values Values) int {
	return fold(n, func(n int) int { return n }, values.of, apply)
}

// constant fails if the node has a letter.
func (n *node) constant() (int, error) { return mistake.Try(func() int { return n.value(nil) }) }

func (v Values) of(letter string) int {
	value, ok := v[letter]
	if !ok {
		mistake.Fail("%s has no value; give it a range, such as %[1]s=1..5", letter)
	}
	return value
}

func apply(op operator, a, b int) (result int) {
	e := Exact{Overflowed: a == math.MinInt || b == math.MinInt}
	switch {
	case op == opAdd:
		result = e.MulAdd(1, a, 1, b)
	case op == opSub:
		result = e.MulAdd(1, a, -1, b)
	case op == opMul:
		result = e.Mul(a, b)
	case op == opMin:
		result = min(a, b)
	case op == opMax:
		result = max(a, b)
	case op == opPow && b < 0:
		mistake.Fail("an exponent is negative")
	case op == opPow:
		result = 1
		for range min(b, 64+b%2) { // the same for -1, 0 and 1; any other base overflows
			result = e.Mul(result, a)
		}
	case b == 0:
		mistake.Check(errZero)
	case op == opMod:
		result = a - b*FloorDiv(a, b)
	default:
		result = FloorDiv(a, b)
	}
	e.check()
	return result
}

// Exact does integer arithmetic, and remembers whether any of it overflowed.
type Exact struct{ Overflowed bool }

// Mul returns a*b.
func (e *Exact) Mul(a, b int) int {
	if high, low := bits.Mul(uint(max(a, -a)), uint(max(b, -b))); high != 0 || low > math.MaxInt {
		e.Overflowed = true
		return 1
	}
	return a * b
}

// MulAdd returns a*b + c*d.
func (e *Exact) MulAdd(a, b, c, d int) int {
	p, q := e.Mul(a, b), e.Mul(c, d)
	sum := p + q
	if (sum > p) != (q > 0) || sum == math.MinInt {
		e.Overflowed = true
		return 1
	}
	return sum
}

func (e *Exact) check() {
	if e.Overflowed {
		mistake.Check(errOverflow)
	}
}

// FloorDiv divides and rounds down.
func FloorDiv(a, b int) int {
	quotient := a / b
	if a%b != 0 && (a < 0) != (b < 0) {
		quotient--
	}
	return quotient
}

// Fold builds a value of an expression from those of its parts. A sign is one of
// + - * / % ^ min max. Division rounds down, and a negation is a subtraction from 0.
func Fold[T any](e Expr, number func(int) T, letter func(string) T, apply func(sign string, left, right T) T) T {
	return fold(e.root, number, letter, func(op operator, left, right T) T { return apply(signOf[op], left, right) })
}

var signOf = [...]string{opAdd: "+", opSub: "-", opMul: "*", opDiv: "/", opRounded: "/", opMod: "%", opPow: "^", opMin: "min", opMax: "max"}
