package expr

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// How tightly a text holds together, in the grammar of formulas.
const (
	asSum = iota
	asQuotient
	asProduct
	asPower
	asSimple
)

// maxExponent keeps a polynomial small.
const maxExponent = 8

// Formula writes the expression in the grammar of formulas in docs/format.md,
// where it has the same value as long as every divisor is above 0.
func (e Expr) Formula() (text string, err error) {
	var check func(n *node) bool
	check = func(n *node) bool {
		if n == nil {
			return true
		}
		if n.op == opPow && len(n.letters(nil)) > 0 {
			if k, err := n.right.eval(nil); err != nil || k < 0 || k > maxExponent {
				return false
			}
		}
		return check(n.left) && check(n.right)
	}
	if !check(e.root) {
		return "", fmt.Errorf("in %q: an exponent in a formula is a number from 0 to %d", e.text, maxExponent)
	}
	if _, err := e.root.eval(nil); len(e.Letters()) == 0 && err != nil || errors.Is(err, errOverflow) {
		return "", fmt.Errorf("in %q: %w", e.text, err)
	}
	return e.root.within(asSum), nil
}

// within writes a node, in brackets unless it holds together tightly enough.
func (n *node) within(level int) string {
	text, own := n.formula()
	if own < level {
		return "(" + text + ")"
	}
	return text
}

func (n *node) formula() (text string, level int) {
	if f, err := n.linear(); err == nil && !slices.ContainsFunc(f.Terms, func(t Term) bool { return t.Unknown.Divisor != 0 }) {
		return f.String(), f.level()
	}
	switch n.op {
	case opNumber:
		return strconv.Itoa(n.number), asSimple
	case opAdd:
		return n.left.within(asSum) + " + " + n.right.within(asQuotient), asSum
	case opSub:
		if up := n.ceiling(); up != nil {
			return up.formula()
		}
		if n.left.isZero() {
			return "-" + n.right.within(asQuotient), asSum
		}
		return n.left.within(asSum) + " - " + n.right.within(asQuotient), asSum
	case opMul:
		left, right := n.left.within(asProduct), n.right.within(asProduct)
		if _, level := n.right.formula(); n.left.op == opNumber && level != asProduct && right[0] > '9' {
			return left + right, asProduct
		}
		return left + "*" + right, asProduct
	case opDiv, opRounded:
		return n.left.within(asProduct) + "/" + n.right.within(asSimple), asQuotient
	case opMod:
		return n.left.within(asProduct) + " % " + n.right.within(asSimple), asQuotient
	case opPow:
		if value, err := n.eval(nil); err == nil {
			return Constant(value).String(), Constant(value).level()
		}
		exponent, _ := n.right.eval(nil) // Formula has checked it
		return fmt.Sprint(n.left.within(asSimple), "^", exponent), asPower
	case opMin:
		return "min(" + n.left.within(asSum) + ", " + n.right.within(asSum) + ")", asSimple
	default:
		return "max(" + n.left.within(asSum) + ", " + n.right.within(asSum) + ")", asSimple
	}
}

// level is that of the String of a form without quotients.
func (f Form) level() int {
	switch {
	case len(f.Terms) == 0 && f.Constant >= 0, len(f.Terms) == 1 && f.Constant == 0 && f.Terms[0].Times == 1:
		return asSimple
	case len(f.Terms) == 1 && f.Constant == 0 && f.Terms[0].Times > 0:
		return asProduct
	}
	return asSum
}

func (n *node) isZero() bool { return n.op == opNumber && n.number == 0 }

// ceiling returns (e + d - 1)/d for the -((-e)/d) that ceil makes, or else nil.
func (n *node) ceiling() *node {
	q := n.right
	if !n.left.isZero() || q.op != opRounded || q.left.op != opSub || !q.left.left.isZero() {
		return nil
	}
	return binary(opRounded, binary(opAdd, q.left.right, binary(opSub, q.right, number(1))), q.right)
}
