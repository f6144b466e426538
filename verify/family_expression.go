package verify

// This file parses the grammar of "Expressions" in docs/format/family.md.

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cramcert/cramcert/schema"
)

// letters gives the letters that a text may use their values. If it is nil,
// each letter stands for itself.
type letters map[string]form

// symbols has each parameter stand for itself.
func symbols(f *schema.Family) letters {
	l := letters{}
	for _, name := range f.For {
		l[name] = variable(unknown(name))
	}
	return l
}

// algebra remembers the two facts about each quotient that it has made.
type algebra struct {
	*worker
	quotientFacts map[string]bool
}

// divide returns e/c, rounded down.
func (a algebra) divide(e form, c int) form {
	if c == 0 {
		fail(schema.ClassMalformed, "a divisor or modulus must be above 0")
	}
	if value := e.value(); value != nil {
		return form{}.plus(new(big.Int).Div(value, big.NewInt(int64(c))), constant(1))
	}
	q := variable(unknown("floor(" + e.bracketed() + "/" + strconv.Itoa(c) + ")"))
	remainder := e.sub(q.times(c))
	for _, fact := range []string{a.text(remainder), a.text(constant(c).exceeds(remainder))} {
		a.spend(len(fact))
		a.quotientFacts[fact] = true
	}
	return q
}

// text is the String of a form, with its cost counted.
func (a algebra) text(f form) string {
	text := f.String()
	a.spend(256*len(f) + len(text))
	return text
}

type parser struct {
	algebra
	letters letters
	source  string
	tokens  []string // those not yet read, and then ""
}

// lazyRegexp compiles an expression at its first use, so that other rules start no slower.
func lazyRegexp(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	token      = lazyRegexp(`[0-9]+|mod|turned|[<>!]=|[^ ]`)
	numberText = lazyRegexp(`^(0|[1-9][0-9]{0,17})$`)
	letterText = lazyRegexp(`^[a-zXY]$`)
)

// parse reads all of a text.
func parse[T any](a algebra, text string, l letters, read func(*parser) T) T {
	a.spend(128 * len(text))
	p := &parser{a, l, text, append(token().FindAllString(text, -1), "")}
	result := read(p)
	p.expect("")
	return result
}

func (p *parser) fail(wanted string) {
	fail(schema.ClassMalformed, "in %q, expected %s before %q", p.source, wanted, strings.Join(p.tokens, ""))
}

func (p *parser) accept(token string) bool {
	if p.tokens[0] != token {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.fail(cmp.Or(token, "the end"))
	}
}

func (p *parser) atNumber() bool { return numberText().MatchString(p.tokens[0]) }

func (p *parser) atPrimary() bool {
	return letterText().MatchString(p.tokens[0]) || p.tokens[0] == "(" && p.tokens[1] != "mod"
}

func (p *parser) number() int {
	if !p.atNumber() {
		p.fail("a number")
	}
	n, _ := strconv.Atoi(p.tokens[0]) // at most 18 digits
	p.tokens = p.tokens[1:]
	return n
}

func (p *parser) expression() form {
	sum, negative := form{}, p.accept("-")
	for {
		if negative {
			sum = sum.sub(p.term())
		} else {
			sum = sum.add(p.term())
		}
		p.spend(32 * len(sum))
		negative = p.accept("-")
		if !negative && !p.accept("+") {
			return sum
		}
	}
}

func (p *parser) term() form {
	factor := p.factor()
	if p.accept("/") {
		return p.divide(factor, p.number())
	}
	return factor
}

func (p *parser) factor() form {
	if !p.atNumber() {
		return p.primary()
	}
	n := p.number()
	if !p.atPrimary() {
		return constant(n)
	}
	return p.primary().times(n)
}

func (p *parser) primary() form {
	if !p.atPrimary() {
		p.fail("a number, a letter or (")
	}
	if p.accept("(") {
		inner := p.expression()
		p.expect(")")
		return inner
	}
	letter := p.tokens[0]
	p.accept(letter)
	if p.letters == nil {
		return variable(unknown(letter))
	}
	if p.letters[letter] == nil {
		fail(schema.ClassMalformed, "in %q, the letter %s is not allowed", p.source, letter)
	}
	return p.letters[letter]
}

// comparison is a condition as it is written.
type comparison struct {
	left, right form
	relation    string
	modulus     *int
}

func (p *parser) comparison() comparison {
	c := comparison{left: p.expression(), relation: p.tokens[0]}
	if !slices.Contains([]string{">=", ">", "<=", "<", "=", "!="}, c.relation) {
		p.fail("a comparison")
	}
	p.accept(c.relation)
	c.right = p.expression()
	if c.relation == "!=" || c.relation == "=" && p.tokens[0] == "(" {
		p.expect("(")
		p.expect("mod")
		modulus := p.number()
		p.expect(")")
		c.modulus = &modulus
	}
	return c
}

// condition returns the atoms that a condition stands for.
func (p *parser) condition() []form {
	c := p.comparison()
	d := c.left.sub(c.right)
	switch {
	case c.relation == ">=":
		return []form{d}
	case c.relation == ">":
		return []form{d.exceeds(form{})}
	case c.relation == "<=":
		return []form{d.times(-1)}
	case c.relation == "<":
		return []form{d.negation()}
	case c.modulus == nil:
		return []form{d, d.times(-1)}
	}
	divisible := p.divide(d, *c.modulus).times(*c.modulus).sub(d)
	if c.relation == "=" {
		return []form{divisible}
	}
	return []form{divisible.negation()}
}

// spot is the top left cell of a piece, and how the piece lies.
type spot struct {
	x, y   form
	turned bool
}

func (p *parser) spot() (s spot) {
	s.x = p.expression()
	p.expect(",")
	s.y = p.expression()
	s.turned = p.accept(",")
	if s.turned {
		p.expect("turned")
	}
	return s
}

// atoms returns the atoms of a list of conditions.
func (a algebra) atoms(conditions []string, l letters) (atoms []form) {
	atMost(len(conditions), maxList, "the conditions of a list")
	for _, text := range conditions {
		atoms = append(atoms, parse(a, text, l, (*parser).condition)...)
	}
	return atoms
}

// size returns the width and height in a text such as "n x (3u - 1)".
func (a algebra) size(text string, l letters) (width, height form) {
	left, right, _ := strings.Cut(text, "x")
	return parse(a, left, l, (*parser).expression), parse(a, right, l, (*parser).expression)
}
