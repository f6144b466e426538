package expr

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/mistake"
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
	if e.root.has(isLargePower) {
		return "", fmt.Errorf("in %q: an exponent in a formula is a number from 0 to %d", e.text, maxExponent)
	}
	if _, err := e.root.constant(); len(e.Letters()) == 0 && err != nil || errors.Is(err, errOverflow) {
		return "", fmt.Errorf("in %q: %w", e.text, err)
	}
	return asFormula.write(e.root, asSum), nil
}

func isLargePower(n *node) bool {
	if n.op != opPow {
		return false
	}
	k, err := n.right.constant()
	return err != nil || n.letters(nil) != nil && (k < 0 || k > maxExponent)
}

func (n *node) formula() (text string, level int) {
	if f, err := mistake.Try(n.linear); err == nil && !slices.ContainsFunc(f.Terms, func(t Term) bool { return t.Unknown.Divisor != 0 }) {
		return f.String(), f.level()
	}
	switch n.op {
	case opSub:
		if up := n.ceiling(); up != nil {
			return up.formula()
		}
	case opMul:
		left, right := asFormula.write(n.left, asProduct), asFormula.write(n.right, asProduct)
		if _, level := n.right.formula(); n.left.op == opNumber && level != asProduct && right[0] > '9' {
			return left + right, asProduct
		}
		return left + "*" + right, asProduct
	case opDiv, opRounded:
		return asFormula.write(n.left, asProduct) + "/" + asFormula.write(n.right, asSimple), asQuotient
	case opMod:
		return asFormula.write(n.left, asProduct) + " % " + asFormula.write(n.right, asSimple), asQuotient
	case opPow:
		if value, err := n.constant(); err == nil {
			return Constant(value).String(), Constant(value).level()
		}
		return fmt.Sprint(asFormula.write(n.left, asSimple), "^", n.right.value(nil)), asPower // Formula has checked the exponent
	}
	return asFormula.spell(n)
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
