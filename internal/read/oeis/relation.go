package oeis

// This file reads an equation as multiples of terms plus a function of n. The function has a linear recurrence
// whose order is known, so finitely many n decide the equation for all.

import (
	"maps"
	"math/big"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
)

// The limits of a function: the bits in a number that a line works out to, and the order of its recurrence.
const (
	longestNumber = 1 << 14
	highestOrder  = 1 << 11
)

// function is a sum of c^n * p(n), for at most so many bases c other than 0. On each class of n modulo
// the period, each p is a polynomial of at most the degree.
type function struct {
	at                    func(n int) *big.Rat
	bases, degree, period int      // no bases means just 1
	denominator           *big.Int // without bases, it makes the polynomials' coefficients whole
}

func (f function) order() int     { return max(1, f.bases) * (f.degree + 1) * f.period }
func (f function) isNumber() bool { return f.bases == 0 && f.order() == 1 }

// line returns the slope and the constant of a function, if it has whole ones that are not large.
func (f function) line() (slope, constant int, ok bool) {
	if f.bases > 0 || f.degree > 1 || f.period > 1 {
		return 0, 0, false
	}
	constant, ok = small(f.at(0))
	next, whole := small(f.at(1))
	return next - constant, constant, ok && whole
}

func small(r *big.Rat) (int, bool) {
	return int(r.Num().Int64()), r.IsInt() && r.Num().CmpAbs(big.NewInt(limit.Order)) <= 0
}

// relation is the sum of a function and of multiples of a(n + k), by their k.
type relation struct {
	function
	times map[int]*big.Rat
}

func constant(r *big.Rat) relation {
	if r.Num().BitLen()+r.Denom().BitLen() > longestNumber {
		mistake.Fail("a number is too large")
	}
	return relation{function: function{at: func(int) *big.Rat { return r }, period: 1, denominator: r.Denom()}}
}

// relations is their algebra.
type relations struct{}

func readRelation(text string) relation {
	defer mistake.Reword(within(text))
	return mistake.Must(expr.Exactly(text, relations{}))
}

func (f Formula) relation() relation {
	return relations{}.Apply("-", readRelation(f.Left), readRelation(f.Right))
}

func (relations) Number(n *big.Int) relation { return constant(new(big.Rat).SetInt(n)) }

func (relations) Letter(letter string) relation {
	if letter != "n" {
		mistake.Fail("%s has no meaning here; the index is n, and the terms are a(n)", letter)
	}
	return relation{function: function{at: func(n int) *big.Rat { return big.NewRat(int64(n), 1) }, degree: 1, period: 1, denominator: big.NewInt(1)}}
}

func (relations) Term(index relation) relation {
	slope, k, ok := index.line()
	if !ok || slope != 1 || index.times != nil {
		mistake.Fail("an index is n plus or minus a number up to %d, or a number in an initial value such as a(1) = 3", limit.Order)
	}
	return relation{constant(new(big.Rat)).function, map[int]*big.Rat{k: big.NewRat(1, 1)}}
}

func (relations) Floor(r relation) relation {
	step, ok := small(new(big.Rat).SetInt(r.denominator))
	if r.times != nil || r.bases > 0 || !ok {
		mistake.Fail("floor, ceiling and mod take a polynomial in n, with a small denominator")
	}
	f := r.function
	f.at = func(n int) *big.Rat { v := r.at(n); return new(big.Rat).SetInt(new(big.Int).Div(v.Num(), v.Denom())) }
	if f.degree > 0 {
		f.period = expr.LCM(f.period, step)
	}
	return checked(relation{function: f})
}

// checked refuses a function that takes too many n, and works out one that is a number.
func checked(r relation) relation {
	if r.order() > highestOrder || r.degree > 64 || r.denominator.BitLen() > longestNumber {
		mistake.Fail("its degree or its period is too large")
	}
	if r.isNumber() {
		r.function = constant(r.at(0)).function
	}
	return r
}

func (a relations) Apply(sign string, l, r relation) relation {
	switch sign {
	case "+":
		return plus(l, r)
	case "-":
		return plus(l, product(constant(big.NewRat(-1, 1)), r))
	case "*":
		return product(l, r)
	case "/":
		if r.times != nil || !r.isNumber() || r.at(0).Sign() == 0 {
			mistake.Fail("a divisor must be a number other than 0")
		}
		return product(l, constant(new(big.Rat).Inv(r.at(0))))
	case "%":
		rest := a.Apply("-", l, product(r, a.Floor(a.Apply("/", l, r))))
		rest.degree = 0
		return checked(rest)
	case "^":
		return power(l, r)
	}
	mistake.Fail("min, max and abs cannot be checked for all n; write the cases, each with its range")
	return l
}

func plus(l, r relation) relation {
	sum := relation{function{
		at:     func(n int) *big.Rat { return new(big.Rat).Add(l.at(n), r.at(n)) },
		degree: max(l.degree, r.degree), period: expr.LCM(l.period, r.period), denominator: new(big.Int).Mul(l.denominator, r.denominator),
	}, maps.Clone(l.times)}
	sum.denominator.Div(sum.denominator, new(big.Int).GCD(nil, nil, l.denominator, r.denominator))
	if l.bases+r.bases > 0 {
		sum.bases = max(1, l.bases) + max(1, r.bases)
	}
	if sum.times == nil {
		sum.times = r.times
		return checked(sum)
	}
	for k, c := range r.times {
		if old, there := sum.times[k]; there {
			c = new(big.Rat).Add(c, old)
		}
		sum.times[k] = c
	}
	return checked(sum)
}

func product(l, r relation) relation {
	if l.times != nil {
		l, r = r, l
	}
	p := relation{function{
		at:     func(n int) *big.Rat { return new(big.Rat).Mul(l.at(n), r.at(n)) },
		degree: l.degree + r.degree, period: expr.LCM(l.period, r.period), denominator: new(big.Int).Mul(l.denominator, r.denominator),
	}, maps.Clone(r.times)}
	if l.bases+r.bases > 0 {
		p.bases = max(1, l.bases) * max(1, r.bases)
	}
	if r.times != nil && (l.times != nil || !l.isNumber()) {
		mistake.Fail("a term is multiplied by what is no number; only a linear recurrence with constant coefficients can be checked")
	}
	for k, c := range p.times {
		p.times[k] = new(big.Rat).Mul(c, l.at(0))
	}
	return checked(p)
}

func power(base, exponent relation) relation {
	const mostSlope = 64
	slope, k, straight := exponent.line()
	switch plain := base.times == nil && exponent.times == nil; {
	case plain && straight && slope == 0 && k >= 0:
		p := function{at: func(n int) *big.Rat { return raised(base.at(n), k) }, degree: k * base.degree, period: base.period}
		if k*base.denominator.BitLen() > longestNumber || base.bases > 0 && k > 4 || k*base.at(1).Num().BitLen() > 2*longestNumber {
			mistake.Fail("a power is too large")
		}
		for i := 0; base.bases > 0 && i < k; i++ {
			p.bases = max(1, p.bases) * base.bases
		}
		p.denominator = new(big.Int).Exp(base.denominator, big.NewInt(int64(k)), nil)
		return checked(relation{function: p})
	case !plain || !base.isNumber() || base.at(0).Sign() == 0:
	case straight && max(slope, -slope) <= mostSlope && base.at(0).Num().BitLen()+base.denominator.BitLen() <= 64:
		p := function{at: func(n int) *big.Rat { return raised(base.at(0), slope*n+k) }, bases: 1, period: 1, denominator: big.NewInt(1)}
		if slope == 0 {
			return constant(p.at(0))
		} else if base.at(0).Cmp(big.NewRat(-1, 1)) == 0 {
			p.bases, p.period = 0, 2
		}
		return relation{function: p}
	}
	mistake.Fail("a power is a number to an exponent such as 2n - 1, or has a whole number as its exponent, and has no term in it")
	return base
}

func raised(r *big.Rat, k int) *big.Rat {
	if k < 0 {
		r, k = new(big.Rat).Inv(r), -k
	}
	e := big.NewInt(int64(k))
	return new(big.Rat).SetFrac(new(big.Int).Exp(r.Num(), e, nil), new(big.Int).Exp(r.Denom(), e, nil))
}
