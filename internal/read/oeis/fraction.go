package oeis

// This file reads generating functions.

import (
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/algebra/series"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// Fraction is a quotient of polynomials. In one that was read, the constant of the denominator is 1.
type Fraction struct{ Numerator, Denominator series.Series }

// Terms returns the first coefficients of its series.
func (f Fraction) Terms(count int) series.Series { return f.Numerator.Over(f.Denominator, count) }

func readFraction(text string) Fraction {
	defer mistake.Reword(within(text))
	f := mistake.Must(expr.Exactly(text, new(fractions)))
	for f.Denominator[0].Sign() == 0 {
		if f.Numerator[0].Sign() != 0 {
			mistake.Fail("it has a pole at 0, and so no power series")
		}
		f = Fraction{tidy(f.Numerator[1:]), f.Denominator[1:]}
	}
	scaled := func(p series.Series) (q series.Series) {
		for _, c := range p {
			quotient, rest := new(big.Int).QuoRem(c, f.Denominator[0], new(big.Int))
			if q = append(q, quotient); rest.Sign() != 0 {
				mistake.Fail("it has terms that are no whole numbers, or is not in lowest terms")
			}
		}
		return q
	}
	return Fraction{scaled(f.Numerator), scaled(f.Denominator)}
}

// words measures the work of multiplying by a fraction.
func (f Fraction) words() int {
	return seq.Sum(slices.Concat(f.Numerator, f.Denominator), func(c *big.Int) int { return len(c.Bits()) })
}

func tidy(p series.Series) series.Series {
	if p = p.Trimmed(); len(p) == 0 {
		return series.Of(0)
	}
	return p
}

// fractions is the algebra of rational functions in one letter.
type fractions struct{ letter string }

func (*fractions) Number(n *big.Int) Fraction { return Fraction{series.Series{n}, series.Of(1)} }

func (a *fractions) Letter(letter string) Fraction {
	if a.letter != "" && a.letter != letter {
		mistake.Fail("it has both %s and %s, and a generating function of a sequence has one letter", a.letter, letter)
	}
	a.letter = letter
	return Fraction{series.Of(0, 1), series.Of(1)}
}

func (a *fractions) Term(f Fraction) Fraction  { return a.Apply("a()", f, f) }
func (a *fractions) Floor(f Fraction) Fraction { return a.Apply("floor", f, f) }

func (a *fractions) Apply(sign string, f, g Fraction) (h Fraction) {
	if sign != "^" && f.words()*g.words() > 1<<25 {
		mistake.Fail("its degree or its numbers are too large")
	}
	switch sign {
	case "-":
		return a.Apply("+", f, Fraction{g.Numerator.Times(series.Of(-1)), g.Denominator})
	case "+":
		h = Fraction{f.Numerator.Times(g.Denominator).Plus(g.Numerator.Times(f.Denominator)), f.Denominator.Times(g.Denominator)}
	case "*":
		h = Fraction{f.Numerator.Times(g.Numerator), f.Denominator.Times(g.Denominator)}
	case "/":
		if len(g.Numerator.Trimmed()) == 0 {
			mistake.Fail("division by zero")
		}
		return a.Apply("*", f, Fraction{g.Denominator, g.Numerator})
	case "^":
		return a.power(f, g)
	default:
		mistake.Fail("%s has no place in a rational function", sign)
	}
	h = Fraction{tidy(h.Numerator), tidy(h.Denominator)}
	if all := slices.Concat(h.Numerator, h.Denominator); len(all) > limit.Order/2 || slices.ContainsFunc(all, func(c *big.Int) bool { return c.BitLen() > longestNumber }) {
		mistake.Fail("its degree or its numbers are too large")
	}
	return h
}

func (a *fractions) power(f, exponent Fraction) Fraction {
	k := new(big.Rat).SetFrac(exponent.Numerator[0], exponent.Denominator[len(exponent.Denominator)-1])
	if len(exponent.Numerator)+len(exponent.Denominator) > 2 || !k.IsInt() {
		mistake.Fail("an exponent is no whole number, so the function is not rational")
	}
	h := a.Number(big.NewInt(1))
	if n, ok := small(k); ok && n >= 0 && f.words() == 2 && f.Numerator.String()+f.Denominator.String() == "x1" {
		return Fraction{append(slices.Repeat(series.Of(0), n), h.Numerator...), h.Denominator}
	}
	for size, i := new(big.Int).Abs(k.Num()), k.Num().BitLen()-1; i >= 0; i-- {
		if h = a.Apply("*", h, h); size.Bit(i) == 1 {
			h = a.Apply(map[bool]string{true: "*", false: "/"}[k.Sign() > 0], h, f)
		}
	}
	return h
}
