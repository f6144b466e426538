// Package expr reads what users type in families, claim lists and tables:
// integer expressions, conditions, sizes and ranges.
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
	"maps"
	"math"
	"slices"
	"strings"
)

// Values gives each parameter a number.
type Values map[string]int

// Format writes the named values in that order, as "u = 2, n = 9". Without
// names it writes all of them, in alphabetical order.
func (v Values) Format(names ...string) string {
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(v))
	}
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = fmt.Sprintf("%s = %d", name, v[name])
	}
	return strings.Join(parts, ", ")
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
	result, err := e.root.eval(values)
	if err != nil {
		return 0, fmt.Errorf("in %q: %w", e.text, err)
	}
	return result, nil
}

var (
	errOverflow = errors.New("a number is too large")
	errZero     = errors.New("division by zero")
)

// fold works a node out from its numbers and letters up, and stops at the first error.
func fold[T any](n *node, leaf func(*node) (T, error), apply func(operator, T, T) (T, error)) (none T, err error) {
	if n.left == nil {
		return leaf(n)
	}
	left, err := fold(n.left, leaf, apply)
	if err != nil {
		return none, err
	}
	right, err := fold(n.right, leaf, apply)
	if err != nil {
		return none, err
	}
	return apply(n.op, left, right)
}

func (n *node) eval(values Values) (int, error) {
	return fold(n, func(leaf *node) (int, error) {
		if leaf.op == opLetter {
			return values.lookup(leaf.letter)
		}
		return leaf.number, nil
	}, apply)
}

func (v Values) lookup(letter string) (int, error) {
	value, ok := v[letter]
	if !ok {
		return 0, fmt.Errorf("%s has no value; give it a range, such as %[1]s=1..5", letter)
	}
	return value, nil
}

func apply(op operator, a, b int) (int, error) {
	if a == math.MinInt || b == math.MinInt {
		return 0, errOverflow
	}
	switch op {
	case opAdd:
		return add(a, b)
	case opSub:
		return add(a, -b)
	case opMul:
		return multiply(a, b)
	case opPow:
		return power(a, b)
	case opMin:
		return min(a, b), nil
	case opMax:
		return max(a, b), nil
	}
	if b == 0 {
		return 0, errZero
	}
	if op == opMod {
		return a - b*FloorDiv(a, b), nil
	}
	return FloorDiv(a, b), nil
}

func add(a, b int) (int, error) {
	sum := a + b
	if (sum > a) != (b > 0) {
		return 0, errOverflow
	}
	return sum, nil
}

func multiply(a, b int) (int, error) {
	product := a * b
	if a != 0 && (product/a != b || product == math.MinInt) {
		return 0, errOverflow
	}
	return product, nil
}

func power(base, exponent int) (int, error) {
	if exponent < 0 {
		return 0, errors.New("an exponent is negative")
	}
	if exponent > 64 {
		exponent = 64 + exponent%2 // the same for -1, 0 and 1; any other base overflows
	}
	result := 1
	for range exponent {
		var err error
		if result, err = multiply(result, base); err != nil {
			return 0, err
		}
	}
	return result, nil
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
	switch n := e.root; n.op {
	case opNumber:
		return number(n.number)
	case opLetter:
		return letter(n.letter)
	default:
		return apply(signOf[n.op], Fold(Expr{root: n.left}, number, letter, apply), Fold(Expr{root: n.right}, number, letter, apply))
	}
}

var signOf = [...]string{opAdd: "+", opSub: "-", opMul: "*", opDiv: "/", opRounded: "/", opMod: "%", opPow: "^", opMin: "min", opMax: "max"}
