package expr

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// parser reads tokens by recursive descent, and raises the first mistake.
type parser struct {
	text   string
	tokens []token
	at     int

	inSize      bool // × separates, and does not multiply
	inCondition bool // a closing "mod 2" belongs to the condition
	exact       bool // numbers are of any size, nothing is rounded unasked, and a(n) is a term
	spaced      bool // a product had a space and no sign, as in "3 u"
}

// read runs a rule over the whole of a text.
func read[T any](text string, size bool, rule func(*parser) T) (_ T, err error) {
	defer mistake.Catch(&err)
	if len(text) > maxText {
		mistake.Fail("cannot read %.20q...: it is longer than %d characters", text, maxText)
	}
	defer mistake.Reword(func(err error) error { return fmt.Errorf("cannot read %q: %w", text, err) })
	p := &parser{text: text, tokens: scan(text, size), inSize: size}
	result := rule(p)
	if p.peek(0).kind != tokenEnd {
		p.missing("the end")
	}
	return result, nil
}

// readAll runs a rule over each of some texts, and joins the results.
func readAll[T any](texts []string, rule func(*parser) []T) (_ []T, err error) {
	defer mistake.Catch(&err)
	return slices.Concat(seq.Map(texts, func(text string) []T { return mistake.Must(read(text, false, rule)) })...), nil
}

// Parse reads an integer expression.
func Parse(text string) (Expr, error) { return read(text, false, (*parser).expr) }

// ParseOptional is Parse for a text that may be blank, which gives nil.
func ParseOptional(text string) (*Expr, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	e, err := Parse(text)
	return &e, err
}

// ParseList reads expressions with commas between them, such as "x + u, y".
// One pair of brackets may enclose them all.
func ParseList(text string) ([]Expr, error) {
	list, err := read(text, false, (*parser).list)
	if err != nil {
		if inside, again := read(text, false, func(p *parser) []Expr { return enclosed(p, "(", (*parser).list, ")") }); again == nil {
			return inside, nil
		}
	}
	return list, err
}

// enclosed runs a rule between two brackets.
func enclosed[T any](p *parser, opener string, rule func(*parser) T, closer string) T {
	p.expect(opener)
	inside := rule(p)
	p.expect(closer)
	return inside
}

// peek goes no further than the last token, which is the end.
func (p *parser) peek(ahead int) token { return p.tokens[min(p.at+ahead, len(p.tokens)-1)] }

func (p *parser) sees(signs ...string) bool {
	return p.peek(0).kind == tokenSign && slices.Contains(signs, p.peek(0).text)
}

// take returns a token that has been seen.
func (p *parser) take() token {
	p.at++
	return p.tokens[p.at-1]
}

func (p *parser) accept(signs ...string) bool {
	if !p.sees(signs...) {
		return false
	}
	p.at++
	return true
}

func (p *parser) expect(sign string) {
	if !p.accept(sign) {
		p.missing(strconv.Quote(sign))
	}
}

func (p *parser) missing(what string) {
	if t := p.peek(0); t.kind != tokenEnd {
		mistake.Fail("expected %s before %q", what, p.text[t.start:])
	}
	mistake.Fail("expected %s at the end", what)
}

func (p *parser) list() []Expr {
	list := []Expr{p.expr()}
	for p.accept(",") {
		list = append(list, p.expr())
	}
	return list
}

func (p *parser) expr() Expr {
	start := p.peek(0).start
	root := p.sum()
	return Expr{root, strings.TrimSpace(p.text[start:p.peek(0).start])}
}

func (p *parser) sum() *node {
	left := p.signed()
	for p.sees("+", "-") {
		left = binary(operatorOf(p.take().text), left, p.signed())
	}
	return left
}

func operatorOf(sign string) operator { return operator(slices.Index(signOf[:], sign)) }

// signed applies a sign to a whole term, so -n/2 is -(n/2).
func (p *parser) signed() *node {
	if p.accept("-") {
		return negative(p.product())
	}
	p.accept("+")
	return p.product()
}

func (p *parser) product() *node {
	left, divided := p.power(), false
	for {
		switch {
		case p.accept("*"), !p.inSize && p.accept("×"):
			left, divided = binary(opMul, left, p.power()), false
		case p.accept("/"):
			left, divided = binary(opDiv, left, p.power()), true
		case p.accept("//"):
			left, divided = binary(opRounded, left, p.power()), true
		case p.accept("%"), !p.seesModulus() && p.accept("mod"):
			left, divided = binary(opMod, left, p.power()), true
		case p.seesFactor():
			if divided {
				mistake.Fail("a product after a division has two readings; add brackets")
			}
			p.spaced = p.spaced || p.peek(0).start > p.tokens[p.at-1].end
			left = binary(opMul, left, p.power())
		default:
			return left
		}
	}
}

// seesFactor reports whether a factor follows with no sign, as in 5u or 2(n+1).
func (p *parser) seesFactor() bool {
	if p.peek(0).kind == tokenLetter {
		before := p.tokens[p.at-1]
		return before.kind != tokenLetter || before.end == p.peek(0).start
	}
	return p.sees("(", "⌊", "⌈", "frac", "floor", "ceil", "min", "max", "abs") && !p.seesModulus()
}

// seesModulus reports whether "(mod 2)" follows, or a "mod 2" or "mod (2)" that ends a condition.
func (p *parser) seesModulus() bool {
	if p.sees("(") {
		return p.peek(1).text == "mod"
	}
	after := p.peek(2)
	if p.peek(1).text == "(" && p.peek(3).text == ")" {
		after = p.peek(4)
	}
	return p.sees("pmod") || p.inCondition && p.sees("mod") && (after.kind == tokenEnd || after.text == "," || after.text == "and")
}

var exponents = []string{"²", "³", "⁴"}

func (p *parser) power() *node {
	base := p.primary()
	switch {
	case p.sees(exponents...):
		return binary(opPow, base, number(2+slices.Index(exponents, p.take().text)))
	case p.accept("^"):
		return binary(opPow, base, p.power())
	}
	return base
}

func (p *parser) primary() *node {
	between := func(opener, closer string) *node { return enclosed(p, opener, (*parser).sum, closer) }
	if p.exact {
		if n := p.exactPrimary(); n != nil {
			return n
		}
	}
	switch {
	case p.peek(0).kind == tokenNumber:
		n, err := strconv.Atoi(p.take().text)
		if err != nil {
			mistake.Check(errOverflow)
		}
		return number(n)
	case p.sees("("):
		inside := between("(", ")")
		inside.bracketed = inside.op == opDiv
		return inside
	case p.sees("{"):
		return between("{", "}")
	case p.accept("frac"):
		return binary(opDiv, between("{", "}"), between("{", "}"))
	case p.sees("⌊"):
		return between("⌊", "⌋").rounded(false)
	case p.sees("⌈"):
		return between("⌈", "⌉").rounded(true)
	case p.sees("floor", "ceil"):
		up := p.take().text == "ceil"
		return between("(", ")").rounded(up)
	case p.accept("abs"):
		inside := between("(", ")")
		return binary(opMax, inside, negative(inside)).bounded()
	case p.sees("min", "max"):
		op, all := operatorOf(p.take().text), enclosed(p, "(", (*parser).list, ")")
		result := all[0].root
		for _, e := range all[1:] {
			result = binary(op, result, e.root)
		}
		return result
	case p.peek(0).kind != tokenLetter:
		p.missing("a number, a letter or a bracket")
	}
	return &node{op: opLetter, letter: p.take().text}
}

// rounded writes the floor or the ceiling of an exact value as one division.
func (n *node) rounded(up bool) *node {
	top, bottom := n.fraction()
	switch {
	case bottom == nil:
		return top
	case !up:
		return binary(opRounded, top, bottom)
	case bottom.op == opNumber:
		return binary(opRounded, binary(opAdd, top, number(bottom.number-1)), bottom)
	}
	return negative(binary(opRounded, negative(top), bottom))
}

// fraction puts a value over one denominator, which is nil for 1.
func (n *node) fraction() (top, bottom *node) {
	if n.op == opNumber || n.op == opLetter || n.op == opRounded {
		return n, nil
	}
	a, b := n.left.fraction()
	c, d := n.right.fraction()
	switch {
	case n.op == opDiv:
		top, bottom = times(a, d), times(b, c)
	case b == nil && d == nil:
		return n, nil
	case n.op == opMul:
		top, bottom = times(a, c), times(b, d)
	case n.op == opPow && d == nil:
		top, bottom = binary(opPow, a, c), binary(opPow, b, c)
	case n.op == opAdd, n.op == opSub, n.op == opMod, n.op != opPow && b.isPositive() && d.isPositive():
		top, bottom = binary(n.op, times(a, d), times(c, b)), times(b, d)
	default:
		mistake.Fail("inside floor or ceil, round a fraction before an exponent takes it; so too for min, max and abs, unless it is over a number")
	}
	return top.bounded(), bottom.bounded()
}

// isPositive reports whether a denominator is a number above 0.
func (n *node) isPositive() bool {
	value, err := cmp.Or(n, number(1)).constant()
	return err == nil && value > 0
}

func times(a, b *node) *node {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return binary(opMul, a, b)
}

// bounded refuses a tree that has grown large by using its parts twice.
func (n *node) bounded() *node {
	if n.spend(4*maxText) < 0 {
		mistake.Fail("it is nested too deeply")
	}
	return n
}

func (n *node) spend(budget int) int {
	if n == nil || budget < 0 {
		return budget
	}
	return n.right.spend(n.left.spend(budget - 1))
}
