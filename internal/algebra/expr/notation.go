package expr

// This file writes expressions, for readers and for certificates.

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// notation has the signs in which ways of writing differ. Those with %s are formats.
type notation struct {
	minus, dot, mod, word, power string // the word is min or max
	floor, ceiling               string // of a dividend and a divisor; there may be no ceiling
	stacked                      bool   // a fraction needs no brackets
}

var (
	displayed = notation{"-", `\cdot`, `\bmod`, `\%s`, "%s^{%s}", `\left\lfloor \frac{%s}{%s} \right\rfloor`, "", true}
	inLine    = notation{"-", `\cdot`, `\bmod`, `\%s`, "%s^{%s}", `\lfloor %s/%s \rfloor`, `\lceil %s/%s \rceil`, false}
	inUnicode = notation{"−", "·", "mod", "%s", "%s^(%s)", "⌊%s/%s⌋", "⌈%s/%s⌉", false}
	asTyped   = notation{"-", "*", "mod", "%s", "%s^%s", "floor(%s/%s)", "ceil(%s/%s)", false}
	asFormula = notation{minus: "-", word: "%s"} // the rest is in node.formula
)

// LaTeX writes the expression for displayed mathematics, with each division in a floor.
func (e Expr) LaTeX() string { return displayed.write(e.root, asSum) }

// Typeset writes the expression for a line of text, in Unicode and in LaTeX. A factor
// is in brackets if it is a sum.
func (e Expr) Typeset(factor bool) (plain, latex string) {
	level := asSum
	if factor {
		level = asProduct
	}
	return exponent.ReplaceAllStringFunc(inUnicode.write(e.root, level), superscripts.Replace), inLine.write(e.root, level)
}

var (
	exponent     = regexp.MustCompile(`\^\(\d+\)`)
	superscripts = strings.NewReplacer("^(", "", ")", "", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")
)

// write writes a node, in brackets unless it holds together as tightly as a level.
func (s notation) write(n *node, level int) string {
	spell := s.spell
	if s == asFormula {
		spell = (*node).formula
	}
	text, own := spell(n)
	if own < level {
		return "(" + text + ")"
	}
	return text
}

// spell also returns how tightly the text holds together.
func (s notation) spell(n *node) (text string, own int) {
	text, own = n.letter, asSimple
	switch n.op {
	case opLetter:
	case opNumber:
		text = strconv.Itoa(n.number)
	case opAdd:
		text, own = s.write(n.left, asSum)+" + "+s.write(n.right, asQuotient), asSum
	case opSub:
		text, own = s.write(n.left, asSum)+" "+s.minus+" "+s.write(n.right, asQuotient), asSum
		if n.left.isZero() {
			text = s.minus + s.write(n.right, asQuotient)
		}
	case opMul:
		left, right := s.write(n.left, asProduct), s.write(n.right, asProduct)
		end, start := left[len(strings.TrimRight(left, alphabet)):], prefix(right, alphabet)
		switch {
		case s == asTyped && (n.left.op != opNumber || n.right.op != opLetter):
			left += s.dot
		case '0' <= right[0] && right[0] <= '9':
			left += " " + s.dot + " "
		case end == "rfloor" || end == "rceil":
			left += " "
		case end != "" && start != "" && !isProduct(end+start): // which would be read as a word
			left += " " + s.dot + " "
		}
		text, own = left+right, asProduct
	case opDiv, opRounded:
		text = s.quotient(n.left, n.right)
	case opMod:
		text = fmt.Sprintf("(%s %s %s)", s.write(n.left, asPower), s.mod, s.write(n.right, asPower))
	case opPow:
		exponent := asSum
		if s == asTyped {
			exponent = asSimple
		}
		text, own = fmt.Sprintf(s.power, s.write(n.left, asSimple), s.write(n.right, exponent)), asPower
	case opMin, opMax:
		text = fmt.Sprintf(s.word+"(%s, %s)", signOf[n.op], s.write(n.left, asSum), s.write(n.right, asSum))
	}
	return text, own
}

func (s notation) quotient(top, bottom *node) string {
	if s.stacked {
		return fmt.Sprintf(s.floor, s.write(top, asSum), s.write(bottom, asSum))
	}
	format := s.floor
	if top.op == opAdd && top.right.op == opNumber && bottom.op == opNumber && bottom.number > 0 && top.right.number == bottom.number-1 {
		format, top = s.ceiling, top.left
	}
	return fmt.Sprintf(format, s.write(top, asProduct), s.write(bottom, asPower))
}

// Sum writes a sum of multiples of things, with a dot between each number and its thing.
// An empty thing stands for 1. A number may be given in digits.
func Sum[N int | string | *big.Int](times []N, dot string, thing func(i int) string) string {
	var sum strings.Builder
	sum.Grow(8 * len(times))
	for i, n := range times {
		size, negative := strings.CutPrefix(fmt.Sprint(n), "-")
		switch {
		case size == "0":
			continue
		case negative && sum.Len() == 0:
			sum.WriteString("-")
		case negative:
			sum.WriteString(" - ")
		case sum.Len() > 0:
			sum.WriteString(" + ")
		}
		if of := thing(i); size == "1" || of == "" {
			sum.WriteString(cmp.Or(of, size))
		} else {
			sum.WriteString(size + dot + of)
		}
	}
	return cmp.Or(sum.String(), "0")
}
