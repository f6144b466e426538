package verify

// This file reads the grammar of docs/format/formulas.md, and works
// formulas out to polynomials. A polynomial is a form whose unknowns are
// products: each is named by its factors, one character to a factor, in order.

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/schema"
)

// formula is a number, a letter, or an operator with two formulas.
type formula struct {
	sign        string // the number's digits, the letter or the operator
	number      int
	left, right *formula
}

var formulaToken = lazyRegexp(`[0-9]+|min|max|[^ ]`)

// formula reads a text whose letters must be among those given.
func (a algebra) formula(text string, l letters) *formula {
	a.spend(128 * len(text))
	p := formulaParser{&parser{algebra: a, letters: l, source: text, tokens: append(formulaToken().FindAllString(text, -1), "")}}
	f := p.sum()
	p.expect("")
	return f
}

// sideFormulas reads the width and the height in a text such as "n x (3u - 1)".
func (a algebra) sideFormulas(text string, l letters) (width, height *formula) {
	left, right, _ := strings.Cut(text, "x")
	return a.formula(left, l), a.formula(right, l)
}

type formulaParser struct{ *parser }

// take reads one of some signs. It returns "" if none is next.
func (p formulaParser) take(signs ...string) string {
	if i := slices.IndexFunc(signs, p.accept); i >= 0 {
		return signs[i]
	}
	return ""
}

func (p formulaParser) sum() *formula {
	f := &formula{sign: "0"}
	if p.tokens[0] != "-" {
		f = p.product()
	}
	for sign := p.take("+", "-"); sign != ""; sign = p.take("+", "-") {
		f = &formula{sign: sign, left: f, right: p.product()}
	}
	return f
}

func (p formulaParser) product() *formula {
	f := p.power()
	for p.accept("*") {
		f = &formula{sign: "*", left: f, right: p.power()}
	}
	if sign := p.take("/", "%"); sign != "" {
		return &formula{sign: sign, left: f, right: p.simple()}
	}
	return f
}

func (p formulaParser) power() *formula {
	if !p.atNumber() {
		return p.raised()
	}
	times := p.simple()
	if p.atPrimary() || p.tokens[0] == "min" || p.tokens[0] == "max" {
		return &formula{sign: "*", left: times, right: p.raised()}
	}
	return times
}

func (p formulaParser) raised() *formula {
	base := p.base()
	if p.accept("^") {
		return &formula{sign: "^", left: base, right: p.numeral()}
	}
	return base
}

func (p formulaParser) numeral() *formula {
	digits := p.tokens[0]
	return &formula{sign: digits, number: p.number()}
}

func (p formulaParser) simple() *formula {
	if p.atNumber() {
		return p.numeral()
	}
	return p.base()
}

func (p formulaParser) base() *formula {
	name := p.take("min", "max")
	if name == "" && p.tokens[0] != "(" {
		letter := p.tokens[0]
		if p.letters[letter] == nil {
			p.fail("a number, a parameter or (")
		}
		p.accept(letter)
		return &formula{sign: letter}
	}
	p.expect("(")
	f := p.sum()
	if name != "" {
		p.expect(",")
		f = &formula{sign: name, left: f, right: p.sum()}
	}
	p.expect(")")
	return f
}

// String writes the formula in the usual signs, with brackets where they are needed.
func (f *formula) String() string {
	// A part binds as tightly as an operator if its own sign is not among the looser ones.
	part := func(g *formula, looser string) string {
		if strings.Contains(looser, g.sign) {
			return "(" + g.String() + ")"
		}
		return g.String()
	}
	switch f.sign {
	case "+", "-":
		if f.left.sign == "0" && f.sign == "-" {
			return "-" + part(f.right, "+-")
		}
		return f.left.String() + " " + f.sign + " " + part(f.right, "+-")
	case "*":
		return part(f.left, "+-") + "*" + part(f.right, "+-")
	case "^":
		return part(f.left, "+-*^") + "^" + f.right.sign
	case "/":
		return "floor(" + part(f.left, "+-") + "/" + part(f.right, "+-*^") + ")"
	case "%":
		return "(" + part(f.left, "+-*") + " mod " + part(f.right, "+-*") + ")"
	case "min", "max":
		return fmt.Sprintf("%s(%s, %s)", f.sign, f.left, f.right)
	}
	return f.sign
}

// calculator works out formulas.
type calculator struct {
	algebra
	letters letters
	// Where each unknown is at least 0, quotients is nil. Otherwise it names the
	// quotients that are unknowns of their own, and steps may be divisors.
	quotients map[string]form
	steps     []form
}

func (c calculator) workOut(f *formula) form {
	if f.left == nil {
		if value := c.letters[f.sign]; value != nil {
			return value
		}
		return constant(f.number)
	}
	a, b := c.workOut(f.left), c.workOut(f.right)
	c.spend(64 * (1 + len(a) + len(b)))
	switch f.sign {
	case "+":
		return a.add(b)
	case "-":
		return a.sub(b)
	case "*":
		return c.product(a, b)
	case "/":
		return c.quotient(a, b)
	case "%":
		return a.sub(c.product(b, c.quotient(a, b)))
	case "^":
		power := constant(1)
		for range f.right.number {
			power = c.product(power, a)
		}
		return power
	}
	if !c.plain(b.sub(a)) {
		a, b = b, a
	}
	if !c.plain(b.sub(a)) {
		fail(schema.ClassConclusion, "in %s, neither argument is always the lesser", f)
	}
	if f.sign == "min" {
		return a
	}
	return b
}

// plain reports whether a polynomial is sure to be at least 0.
func (c calculator) plain(f form) bool {
	for name, coefficient := range f {
		if coefficient.Sign() < 0 || name != one && c.quotients != nil {
			return false
		}
	}
	return true
}

func (a algebra) product(f, g form) form {
	product := form{}
	a.spend(64)
	for left, times := range f {
		part := form{}
		for right, coefficient := range g {
			a.spend(64*(len(product)+len(left)+len(right)) + (times.BitLen()+64)*(coefficient.BitLen()+64)/64)
			part[unknown(slices.Sorted(slices.Values([]rune(left+right))))] = coefficient
		}
		product = product.plus(times, part)
	}
	return product
}

// over divides each coefficient by a number above 0, and rounds down.
func (f form) over(divisor *big.Int) form {
	quotient := form{}
	for name, coefficient := range f {
		quotient = quotient.plus(new(big.Int).Div(coefficient, divisor), variable(name))
	}
	return quotient
}

// quotient returns e/d as q + (e - qd)/d, which holds for every q.
func (c calculator) quotient(e, d form) form {
	q, number := form{}, d.value() != nil && d.value().Sign() > 0
	if !number && !slices.ContainsFunc(c.steps, func(step form) bool { return len(step.sub(d)) == 0 }) {
		fail(schema.ClassConclusion, "a divisor of the formula is not known to be above 0")
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(d)), func(name unknown) bool { return len(name) != 1 })
	if number {
		q = e.over(d.value())
	} else if len(names) > 0 && e[names[0]] != nil {
		q = q.plus(new(big.Int).Div(e[names[0]], d[names[0]]), constant(1))
	}
	rest := e.sub(c.product(q, d))
	if len(rest) == 0 || number && rest.value() != nil {
		return q
	}
	if c.quotients == nil {
		fail(schema.ClassConclusion, "a period of the classes does not suit the divisor %s", d)
	}
	name := c.text(rest) + " / " + c.text(d)
	atMost(len(c.quotients), maxList, "the quotients of a claim")
	if c.quotients[name] == nil {
		c.quotients[name] = variable(unknown('α' + rune(len(c.quotients))))
	}
	return q.add(c.quotients[name])
}

// valueRow is a row of a claim by formulas. An end that is not claimed is nil.
type valueRow struct {
	conditions      []string
	atLeast, atMost *formula
	winner          schema.Winner // of an outcome, which has no ends
	nimber          int           // likewise
}

// valueRows reads the value of a packing, clumsy, count, outcome or nimber family.
func (a algebra) valueRows(claim schema.Claim) []valueRow {
	parameters := symbols(claim.Family)
	read := func(text string) *formula {
		if text == "" {
			return nil
		}
		return a.formula(text, parameters)
	}
	if claim.Winner != "" || claim.Quantity == schema.Nimber && claim.Family.Rows == nil {
		return []valueRow{{winner: claim.Winner, nimber: claim.Nimber}}
	}
	if claim.Family.Rows == nil {
		k := read(fmt.Sprint(*claim.Range.AtMost))
		return []valueRow{{atLeast: k, atMost: k}}
	}
	return mapped(claim.Family.Rows, func(row schema.Row) valueRow {
		nimber, _ := strconv.Atoi(row.Then) // if it is one
		return valueRow{row.If, read(row.AtLeast), read(row.AtMost), schema.Winner(row.Then), nimber}
	})
}
