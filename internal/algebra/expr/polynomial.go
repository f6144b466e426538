package expr

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// Polynomial maps products of unknowns to their coefficients, none of which is 0.
// A product is named by its factors, in order and with * between them; that of
// none is "". The methods never change it, and do not check for overflow.
type Polynomial map[string]int

// Monomial returns a multiple of one product.
func Monomial(times int, product string) Polynomial {
	return Polynomial{}.Plus(times, Polynomial{product: 1})
}

// Plus returns p + times*q.
func (p Polynomial) Plus(times int, q Polynomial) Polynomial {
	sum := make(Polynomial, len(p)+len(q))
	maps.Copy(sum, p)
	for product, coefficient := range q {
		if sum[product] += times * coefficient; sum[product] == 0 {
			delete(sum, product)
		}
	}
	return sum
}

// Shift adds a number.
func (p Polynomial) Shift(n int) Polynomial { return p.Plus(n, Polynomial{"": 1}) }

// Factors lists the unknowns of a product.
func Factors(product string) []string {
	return strings.FieldsFunc(product, func(r rune) bool { return r == '*' })
}

// Times multiplies by a polynomial.
func (p Polynomial) Times(q Polynomial) Polynomial {
	result := Polynomial{}
	for left, a := range p {
		for right, b := range q {
			product := strings.Join(slices.Sorted(slices.Values(Factors(left+"*"+right))), "*")
			result = result.Plus(a*b, Polynomial{product: 1})
		}
	}
	return result
}

// Substitute puts polynomials for some unknowns, all at once.
func (p Polynomial) Substitute(values map[string]Polynomial) Polynomial {
	result := Polynomial{}
	for product, coefficient := range p {
		term := Polynomial{"": 1}
		for _, name := range Factors(product) {
			value, ok := values[name]
			if !ok {
				value = Polynomial{name: 1}
			}
			term = term.Times(value)
		}
		result = result.Plus(coefficient, term)
	}
	return result
}

// Over divides each coefficient by a number above 0, and rounds down.
func (p Polynomial) Over(divisor int) Polynomial {
	quotient := Polynomial{}
	for product, coefficient := range p {
		if q := FloorDiv(coefficient, divisor); q != 0 {
			quotient[product] = q
		}
	}
	return quotient
}

// Step returns the greatest number that divides every coefficient but the constant; 0 if there is no other.
func (p Polynomial) Step() (step int) {
	for product, coefficient := range p {
		if product != "" {
			step = GCD(step, coefficient)
		}
	}
	return step
}

// IsNumber reports whether the polynomial has no unknown.
func (p Polynomial) IsNumber() bool { return len(p) == 0 || len(p) == 1 && p[""] != 0 }

// Plain reports whether no coefficient is negative.
func (p Polynomial) Plain() bool {
	for _, coefficient := range p {
		if coefficient < 0 {
			return false
		}
	}
	return true
}

// String writes the polynomial as a formula, with the highest degree first.
func (p Polynomial) String() string {
	products := slices.SortedFunc(maps.Keys(p), func(a, b string) int {
		return cmp.Or(len(Factors(b))-len(Factors(a)), cmp.Compare(a, b))
	})
	times := seq.Map(products, func(product string) int { return p[product] })
	return Sum(times, "", func(i int) string { return Powers(Factors(products[i])) })
}

// Powers writes a product, with equal factors as a power.
func Powers(factors []string) string {
	return seq.Join(seq.Group(factors, func(factor string) string { return factor }), "*", func(same []string) string {
		return strings.TrimSuffix(fmt.Sprint(same[0], "^", len(same)), "^1")
	})
}

// PeriodError says that a quotient is no polynomial, and would be one if the
// unknowns went in steps that are Factor times as long.
type PeriodError struct{ Factor int }

func (e PeriodError) Error() string { return fmt.Sprint("a quotient has period ", e.Factor) }

// Step returns the least prime in the factor, as a power may gain more than one of them
// at once, or else a number past some limit.
func (e PeriodError) Step(limit int) int {
	prime := 2
	for e.Factor%prime != 0 && prime <= limit {
		prime++
	}
	return prime
}

// ErrUnordered says that neither argument of a min or max is always the lesser.
var ErrUnordered = errors.New("neither argument of a min or max is always the lesser")

// Letters gives a polynomial for each letter, and says how formulas are worked out.
type Letters struct {
	Values map[string]Polynomial
	// With Steps, unknowns may be negative, these may be divisors, and a quotient
	// may be an unknown of its own, as in the rule grid.
	Steps []Polynomial
}

// Sure reports whether a polynomial is known to be at least 0.
func (l Letters) Sure(p Polynomial) bool { return p.Plain() && (l.Steps == nil || p.IsNumber()) }

// WorkOut returns the polynomial of an expression, as docs/format.md defines it.
func (l Letters) WorkOut(e Expr) (Polynomial, error) { return l.workOut(e.root) }

func (l Letters) workOut(n *node) (_ Polynomial, err error) {
	defer mistake.Catch(&err)
	return fold(n, func(n int) Polynomial { return Monomial(n, "") }, func(name string) Polynomial { return l.Values[name] }, l.apply), nil
}

func (l Letters) apply(op operator, a, b Polynomial) Polynomial {
	a, b = a.small(), b.small()
	switch op {
	case opAdd:
		return a.Plus(1, b)
	case opSub:
		return a.Plus(-1, b)
	case opMul:
		return a.Times(b)
	case opPow:
		power := Polynomial{"": 1}
		for range b[""] {
			power = power.Times(a).small()
		}
		return power
	case opMin, opMax:
		if !l.Sure(b.Plus(-1, a)) {
			a, b = b, a
		}
		if !l.Sure(b.Plus(-1, a)) {
			mistake.Check(ErrUnordered)
		}
		return map[operator]Polynomial{opMin: a, opMax: b}[op]
	case opMod:
		return a.Plus(-1, b.Times(mistake.Must(l.Quotient(a, b))))
	}
	return mistake.Must(l.Quotient(a, b))
}

// small refuses a coefficient whose products might overflow.
func (p Polynomial) small() Polynomial {
	for _, coefficient := range p {
		checkSmall(coefficient)
	}
	return p
}

// Quotient returns e/d, rounded down.
func (l Letters) Quotient(e, d Polynomial) (Polynomial, error) {
	q, byNumber := Polynomial{}, d.IsNumber() && d[""] > 0
	if !byNumber && !slices.ContainsFunc(l.Steps, func(step Polynomial) bool { return maps.Equal(step, d) }) {
		return nil, errors.New("a divisor is not known to be above 0")
	}
	letters := slices.DeleteFunc(slices.Sorted(maps.Keys(d)), func(product string) bool { return len(product) != 1 })
	if byNumber {
		q = e.Over(d[""])
	} else if len(letters) > 0 {
		size := max(d[letters[0]], -d[letters[0]])
		q = Monomial(FloorDiv(e[letters[0]], size)*d[letters[0]]/size, "")
	}
	rest := e.Plus(-1, q.Times(d))
	switch {
	case len(rest) == 0 || byNumber && rest.IsNumber():
		return q, nil
	case l.Steps != nil:
		return q.Plus(1, Polynomial{strings.ReplaceAll(fmt.Sprintf("(%s)/(%s)", rest, d), "*", " "): 1}), nil
	}
	return nil, PeriodError{d[""] / GCD(d[""], rest.Step())}
}

// Judge reports whether a condition never holds, or always does, where each
// unknown is at least 0.
func (l Letters) Judge(c Condition) (never, always bool, err error) {
	d, err := l.workOut(c.difference())
	always = true
	for _, a := range atoms[c.Relation] {
		atom := Monomial(a.shift, "").Plus(a.sign, d)
		never, always = never || Monomial(-1, "").Plus(-1, atom).Plain(), always && atom.Plain()
	}
	return never, always, err
}
