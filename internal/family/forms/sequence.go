package forms

// This file writes a formula in one parameter as the OEIS does: as terms, a linear
// recurrence and a generating function.

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/algebra/series"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
)

// sequence is the values of a family with one parameter. Its term a(n) is that at
// the parameter first + step*(n - offset).
type sequence struct {
	*family.Claim
	first, step, offset int
}

// sequenceOf takes the step from the first two members. It returns false unless those have exact values.
func sequenceOf(c *family.Claim) (s sequence, ok bool) {
	if len(c.Family.For) != 1 {
		return s, false
	}
	name := c.Family.For[0]
	first := c.LeastFrom(0)
	second := c.LeastFrom(first[name] + 1)
	if first == nil || second == nil {
		return s, false
	}
	s = sequence{Claim: c, first: first[name], step: second[name] - first[name]}
	s.offset = s.first / s.step
	return s, len(s.terms(2)) == 2
}

// terms returns the first terms, up to so many, for as long as they are exact values of members.
func (s sequence) terms(most int) (terms series.Series) {
	for i := range most {
		values := expr.Values{s.Family.For[0]: s.first + i*s.step}
		m, err := s.Member(values)
		if err != nil || !family.Hold(s.Where, values) || !question.ValueOf(m.Claim).Exact() {
			break
		}
		term, _ := new(big.Int).SetString(question.ValueOf(m.Claim).String(), 10) // it is exact
		terms = append(terms, term)
	}
	return terms
}

// fraction is the generating function x^offset * numerator / the product of the factors.
type fraction struct {
	offset    int
	numerator series.Series
	factors   []series.Series // with repeats
}

// generating returns false unless every term of the sequence, without end, is an exact value of a member.
//
// In the tail, the terms that are P apart follow a polynomial of some degree d. So (1 - x^P)^(d+1)
// clears the series from d + 1 periods further on, and the terms up to there give all that is left.
func (s sequence) generating(t tail) (f fraction, ok bool) {
	const mostTerms = 1 << 14
	power := t.degree + 1
	for _, c := range t.classes {
		for _, ends := range c.Ends {
			if ends[0] == nil || ends[1] == nil || !maps.Equal(ends[0], ends[1]) {
				return f, false
			}
			for product := range ends[0] {
				power = max(power, len(expr.Factors(product))+1)
			}
		}
	}
	period := t.period / expr.GCD(t.period, s.step)
	count := max(0, t.from-s.first)/s.step + 1 + power*period
	if count > mostTerms {
		return f, false
	}
	// These take in a whole period of the tail, in which a class is all members or has none.
	f = fraction{offset: s.offset, numerator: s.terms(count)}
	if len(f.numerator) < count {
		return f, false
	}
	for range power {
		f.numerator = f.numerator.Times(oneMinusPower(period))[:count]
	}
	f.numerator = f.numerator.Trimmed()
	for _, factor := range cyclotomic(period) {
		for range power {
			if quotient, divides := f.numerator.Cancel(factor); divides {
				f.numerator = quotient
			} else {
				f.factors = append(f.factors, factor)
			}
		}
	}
	return f, true
}

// recurrence is such as "a(n) = 2*a(n-1) - a(n-2) for n > 4".
func (f fraction) recurrence() string {
	denominator := series.Of(1)
	for _, factor := range f.factors {
		denominator = denominator.Times(factor)
	}
	earlier := expr.Sum(denominator.Recurrence(), "*", func(i int) string { return fmt.Sprintf("a(n-%d)", i+1) })
	return fmt.Sprintf("a(n) = %s for n > %d", earlier, f.offset+max(len(f.numerator), len(denominator)-1)-1)
}

// String is such as "x^2*(1 + x)/((1 - x)^3*(1 + x + x^2))".
func (f fraction) String() string {
	lowest := slices.IndexFunc(f.numerator, func(c *big.Int) bool { return c.Sign() != 0 })
	if lowest < 0 {
		return "0"
	}
	rest, shift := f.numerator[lowest:], func(int) string { return series.PowerOfX(f.offset + lowest) }
	top := expr.Sum(rest[:1], "*", shift)
	if len(rest) > 1 {
		top = strings.TrimPrefix(shift(0)+"*("+rest.String()+")", "*")
	}
	bottom := seq.Map(f.factors, func(factor series.Series) string { return "(" + factor.String() + ")" })
	switch {
	case bottom == nil:
		return top
	case bottom[0] == bottom[len(bottom)-1]:
		return top + "/" + expr.Powers(bottom)
	}
	return top + "/(" + expr.Powers(bottom) + ")"
}

func oneMinusPower(k int) series.Series {
	return series.Of(append(append([]int{1}, make([]int, k-1)...), -1)...)
}

// cyclotomic returns the irreducible factors of 1 - x^k.
func cyclotomic(k int) (factors []series.Series) {
	for d := 1; d <= k; d++ {
		if k%d != 0 {
			continue
		}
		p := oneMinusPower(d)
		for _, earlier := range factors {
			if quotient, divides := p.Cancel(earlier); divides {
				p = quotient
			}
		}
		factors = append(factors, p)
	}
	return factors
}
