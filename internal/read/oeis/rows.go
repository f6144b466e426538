package oeis

// This file turns a line about p, cp or a count into the cases of a family's value.

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/algebra/rational"
	"github.com/cramcert/cramcert/internal/algebra/series"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/internal/seq"
)

var (
	published = input.Lazy(`\b[aAT]\s*\(\s*[nm\d][^()]*\)[^=]*=|(?i:\bg\.? ?f\b|generating function|signature)`)
	head      = input.Lazy(`^[aAT]\s*\(\s*[a-z]\s*(,\s*[a-z]\s*)?\)$`)
	sign      = input.Lazy(`\(\s*-\s*1\s*\)\s*\^\s*(n|\([^()]*\))`)
)

// IsLine reports whether a value is written as a line of an entry.
func IsLine(text string) bool { return published().MatchString(text) }

// nothing is the value of a board about which a line is silent.
const nothing = ">= 0"

// Cases returns what a line says as cases, of which the first that applies counts, and the range in which it says anything.
// A recurrence or a generating function must give polynomials of at most some degree. It raises its mistakes.
func (l Line) Cases(degree int) (cases []loose.Case, where []expr.Condition) {
	recurs := slices.ContainsFunc(l.Formulas, func(f Formula) bool { return term().MatchString(f.Right) || !head().MatchString(f.Left) })
	switch {
	case (recurs || l.Fractions != nil) && len(l.Formulas)+len(l.Fractions) > 1, l.Fractions != nil && l.Values != nil:
		mistake.Fail("the line gives the values in more than one way; a family states one")
	case recurs:
		return l.recurring().cases(l.firstValue(), degree)
	case l.Fractions != nil:
		f := l.Fractions[0]
		return f.cases(max(0, slices.IndexFunc(f.Numerator, func(c *big.Int) bool { return c.Sign() != 0 })), degree)
	}
	l.checkApart()
	for _, v := range l.Values {
		cases = append(cases, loose.Case{If: conditions(fmt.Sprint("n = ", v.N)), Text: v.Is.String()})
	}
	for _, f := range l.Formulas {
		one := loose.Case{If: f.If, Text: sign().ReplaceAllString(f.Right, "(1 - 2*(($1) mod 2))")}
		if strings.Contains(one.Text, "/") { // which is exact inside a floor
			one.Text = "floor(" + one.Text + ")"
		}
		if len(l.Formulas) == 1 {
			one.If = nil
			for _, c := range f.If {
				switch {
				case c.Relation == "!=" && c.Modulus == nil:
					c.Relation = "="
					cases = append(cases, loose.Case{If: []expr.Condition{c}, Text: nothing})
				case l.Values == nil:
					where = append(where, c)
				default:
					one.If = append(one.If, c)
				}
			}
		}
		cases = append(cases, one)
	}
	if cases[len(cases)-1].If != nil {
		cases = append(cases, loose.Case{Text: nothing})
	}
	return cases, where
}

// checkApart refuses statements about the same board, since a family would have only the first.
func (l Line) checkApart() {
	const tried = 2520
	for n := 0; n < tried && len(l.Formulas)+len(l.Values) > 1; n++ {
		applying := seq.Filter(seq.Count(0, len(l.Formulas)), func(i int) bool { return l.applies(i, n) })
		if values := seq.Filter(l.Values, func(v Value) bool { return v.N == n }); len(applying) > 1 || len(values) > 1 {
			mistake.Fail("the line gives a(%d) in more than one way; a family states one", n)
		}
	}
}

// recurring returns the generating function of a recurrence with its initial values.
func (l Line) recurring() Fraction {
	e := l.expectation()
	coefficients, known := e.Signature(), map[int]*big.Int{}
	if coefficients == nil {
		mistake.Fail("%s is no recurrence for all large n with whole coefficients and nothing added; give a formula, or ? to find one", quote(l.Formulas[0].String()))
	}
	first, end := farthest, 0
	for _, v := range l.Values {
		if known[v.N] != nil {
			mistake.Fail("the line gives a(%d) twice", v.N)
		}
		known[v.N], first, end = v.Is, min(first, v.N), max(end, v.N+1)
	}
	_, high := e.relations[0].reach()
	silent := slices.ContainsFunc(seq.Count(end-high, max(1, e.settled+high)), func(n int) bool { return !e.applies(0, n) })
	if len(known) < len(coefficients) || len(known) != end-first || silent {
		mistake.Fail("a recurrence fixes the values only with all those before its range, as in \"with a(1) = 0, a(2) = 2\"; add them, or write ? to find a formula and its recurrence")
	}
	terms := series.Of(make([]int, end)...)
	for n, is := range known {
		terms[n] = is
	}
	denominator := append(series.Of(-1), coefficients...).Times(series.Of(-1))
	f := Fraction{terms.Times(denominator)[:end], denominator}
	if found := e.checkFormula(0, Proved{Fraction: f, Offset: &first}); found.False {
		mistake.Fail("by the line's own initial values, %s", found.Text)
	}
	return f
}

// cases writes the terms from some n on as a polynomial for each residue, after the early ones that differ.
func (f Fraction) cases(first, degree int) (cases []loose.Case, where []expr.Condition) {
	const longest = 64
	for period := 1; period <= longest && len(f.Numerator)+len(f.Denominator) <= 8*longest; period++ {
		// Differences of an order above the degree, in steps of the period that are 0 for as long as the denominator, are so for ever.
		tail := (len(f.Numerator)/period + 1) * period
		terms := f.Terms(tail + (degree+1)*period + len(f.Denominator))
		step := series.Of(append(append([]int{1}, make([]int, period-1)...), -1)...)
		differences := terms
		for range degree + 1 {
			differences = differences.Times(step)[:len(terms)]
		}
		from := len(differences.Trimmed()) - (degree+1)*period
		if from > tail {
			continue
		}
		for n := first; n < from; n++ {
			cases = append(cases, loose.Case{If: conditions(fmt.Sprint("n = ", n)), Text: terms[n].String()})
		}
		for n := tail; n < tail+period; n++ {
			places := seq.Map(seq.Count(0, degree+1), func(i int) int { return n + i*period })
			term := func(n int) rational.Polynomial { return rational.Fraction(new(big.Rat).SetInt(terms[n])) }
			one := loose.Case{Text: rational.Interpolate(rational.Letter("n"), places, term).String()}
			if n < tail+period-1 {
				one.If = conditions(fmt.Sprintf("n = %d (mod %d)", n-tail, period))
			}
			cases = append(cases, one)
		}
		return cases, conditions(fmt.Sprint("n >= ", first))
	}
	mistake.Fail("the terms follow no polynomials of degree %d at most with a period up to %d, as the values of such a family do", degree, longest)
	return nil, nil
}
