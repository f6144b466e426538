package expr

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// parser reads tokens by recursive descent. It keeps its first error, and
// from then on sees only the end of the text.
type parser struct {
	text   string
	tokens []token
	at     int
	err    error

	inSize      bool // × separates, and does not multiply
	inCondition bool // a closing "mod 2" belongs to the condition
	spaced      bool // a product had a space and no sign, as in "3 u"
}

// read runs a rule over the whole of a text.
func read[T any](text string, size bool, rule func(*parser) T) (T, error) {
	var zero T
	if len(text) > maxText {
		return zero, fmt.Errorf("cannot read %.20q...: it is longer than %d characters", text, maxText)
	}
	tokens, err := scan(text, size)
	if err != nil {
		return zero, fmt.Errorf("cannot read %q: %w", text, err)
	}
	p := &parser{text: text, tokens: tokens, inSize: size}
	result := rule(p)
	if p.peek(0).kind != tokenEnd {
		p.missing("the end")
	}
	if p.err != nil {
		return zero, fmt.Errorf("cannot read %q: %w", text, p.err)
	}
	return result, nil
}

// readAll runs a rule over each of some texts, and joins the results.
func readAll[T any](texts []string, rule func(*parser) []T) (all []T, err error) {
	for _, text := range texts {
		more, err := read(text, false, rule)
		if err != nil {
			return nil, err
		}
		all = append(all, more...)
	}
	return all, nil
}

// Parse reads an integer expression.
func Parse(text string) (Expr, error) { return read(text, false, (*parser).expr) }

// ParseEnds reads a lower and an upper bound. One that is blank is nil.
func ParseEnds(low, high string) (ends [2]*Expr, err error) {
	for i, text := range []string{low, high} {
		if strings.TrimSpace(text) != "" && err == nil {
			ends[i] = new(Expr)
			*ends[i], err = Parse(text)
		}
	}
	return ends, err
}

// ParseList reads expressions with commas between them, such as "x + u, y".
// One pair of brackets may enclose them all.
func ParseList(text string) ([]Expr, error) {
	list, err := read(text, false, (*parser).list)
	if err == nil {
		return list, nil
	}
	enclosed, again := read(text, false, func(p *parser) []Expr {
		p.expect("(")
		defer p.expect(")")
		return p.list()
	})
	if again != nil {
		return nil, err
	}
	return enclosed, nil
}

func (p *parser) peek(ahead int) token {
	if p.err != nil || p.at+ahead >= len(p.tokens) {
		return token{}
	}
	return p.tokens[p.at+ahead]
}

func (p *parser) sees(signs ...string) bool {
	return p.peek(0).kind == tokenSign && slices.Contains(signs, p.peek(0).text)
}

func (p *parser) take() token {
	t := p.peek(0)
	if t.kind != tokenEnd {
		p.at++
	}
	return t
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

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *parser) missing(what string) {
	if t := p.peek(0); t.kind == tokenEnd {
		p.fail(fmt.Errorf("expected %s at the end", what))
	} else {
		p.fail(fmt.Errorf("expected %s before %q", what, p.text[t.start:]))
	}
}

// since returns the text from a token up to the present one.
func (p *parser) since(from int) string {
	return strings.TrimSpace(p.text[p.tokens[from].start:p.tokens[p.at].start])
}

func (p *parser) list() []Expr {
	list := []Expr{p.expr()}
	for p.accept(",") {
		list = append(list, p.expr())
	}
	return list
}

func (p *parser) expr() Expr {
	from := p.at
	root := p.sum()
	return Expr{root, p.since(from)}
}

func (p *parser) sum() *node {
	left := p.signed()
	for {
		switch {
		case p.accept("+"):
			left = binary(opAdd, left, p.signed())
		case p.accept("-"):
			left = binary(opSub, left, p.signed())
		default:
			return left
		}
	}
}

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
				p.fail(errors.New("a product after a division has two readings; add brackets"))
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
	switch {
	case p.peek(0).kind == tokenNumber:
		n, err := strconv.Atoi(p.take().text)
		if err != nil {
			p.fail(errOverflow)
		}
		return number(n)
	case p.peek(0).kind == tokenLetter:
		return &node{op: opLetter, letter: p.take().text}
	case p.accept("("):
		inside := p.closed(")")
		inside.bracketed = inside.op == opDiv
		return inside
	case p.accept("{"):
		return p.closed("}")
	case p.accept("frac"):
		p.expect("{")
		top := p.closed("}")
		p.expect("{")
		return binary(opDiv, top, p.closed("}"))
	case p.accept("⌊"):
		return p.rounded(p.closed("⌋"), false)
	case p.accept("⌈"):
		return p.rounded(p.closed("⌉"), true)
	case p.sees("floor", "ceil", "abs", "min", "max"):
		return p.call(p.take().text)
	}
	p.missing("a number, a letter or a bracket")
	return number(0)
}

func (p *parser) closed(closer string) *node {
	defer p.expect(closer)
	return p.sum()
}

func (p *parser) call(name string) *node {
	p.expect("(")
	defer p.expect(")")
	result := p.sum()
	switch name {
	case "floor", "ceil":
		return p.rounded(result, name == "ceil")
	case "abs":
		return p.bounded(binary(opMax, result, negative(result)))
	}
	op := opMin
	if name == "max" {
		op = opMax
	}
	for p.accept(",") {
		result = binary(op, result, p.sum())
	}
	return result
}

// rounded writes the floor or the ceiling of an exact value as one division.
func (p *parser) rounded(exact *node, up bool) *node {
	top, bottom := p.fraction(exact)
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
func (p *parser) fraction(n *node) (top, bottom *node) {
	if n.op == opNumber || n.op == opLetter || n.op == opRounded {
		return n, nil
	}
	a, b := p.fraction(n.left)
	c, d := p.fraction(n.right)
	switch {
	case n.op == opDiv:
		top, bottom = times(a, d), times(b, c)
	case b == nil && d == nil:
		return n, nil
	case n.op == opMul:
		top, bottom = times(a, c), times(b, d)
	case n.op == opAdd, n.op == opSub:
		top, bottom = binary(n.op, times(a, d), times(c, b)), times(b, d)
	case n.op == opPow && d == nil:
		top, bottom = binary(opPow, a, c), binary(opPow, b, c)
	case n.op == opMod, n.op != opPow && b.isPositive() && d.isPositive():
		top, bottom = binary(n.op, times(a, d), times(c, b)), times(b, d)
	default:
		p.fail(errors.New("inside floor or ceil, round a fraction before an exponent takes it; so too for min, max and abs, unless it is over a number"))
		return n, nil
	}
	return p.bounded(top), p.bounded(bottom)
}

// isPositive reports whether a denominator is a number above 0.
func (n *node) isPositive() bool {
	if n == nil {
		return true
	}
	value, err := n.eval(nil)
	return err == nil && value > 0
}

func times(a, b *node) *node {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return binary(opMul, a, b)
}

// bounded refuses a tree that has grown large by using its parts twice.
func (p *parser) bounded(n *node) *node {
	if n.spend(4*maxText) < 0 {
		p.fail(errors.New("it is nested too deeply"))
		return number(1)
	}
	return n
}

func (n *node) spend(budget int) int {
	if n == nil || budget < 0 {
		return budget
	}
	return n.right.spend(n.left.spend(budget - 1))
}
