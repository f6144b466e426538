package oeis

// This file turns a line about p or cp into the cases of a family's value.

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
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
// It raises its mistakes.
func (l Line) Cases() (cases []loose.Case, where []expr.Condition) {
	recurs := slices.ContainsFunc(l.Formulas, func(f Formula) bool { return term().MatchString(f.Right) || !head().MatchString(f.Left) })
	switch {
	case (recurs || l.Fractions != nil) && len(l.Formulas)+len(l.Fractions) > 1, l.Fractions != nil && l.Values != nil:
		mistake.Fail("the line gives the values in more than one way; a family states one")
	case recurs:
		return l.recurring().cases(l.firstValue())
	case l.Fractions != nil:
		f := l.Fractions[0]
		return f.cases(max(0, slices.IndexFunc(f.Numerator, func(c *big.Int) bool { return c.Sign() != 0 })))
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
func (f Fraction) cases(first int) (cases []loose.Case, where []expr.Condition) {
	const longest = 64
	for period := 1; period <= longest && len(f.Numerator)+len(f.Denominator) <= 8*longest; period++ {
		// Third differences in steps of the period that are 0 for as long as the denominator, are so for ever.
		tail := (len(f.Numerator)/period + 1) * period
		terms := f.Terms(tail + 3*period + len(f.Denominator))
		step := series.Of(append(append([]int{1}, make([]int, period-1)...), -1)...)
		from := len(terms.Times(step).Times(step).Times(step)[:len(terms)].Trimmed()) - 3*period
		if from > tail {
			continue
		}
		for n := first; n < from; n++ {
			cases = append(cases, loose.Case{If: conditions(fmt.Sprint("n = ", n)), Text: terms[n].String()})
		}
		for n := tail; n < tail+period; n++ {
			one := loose.Case{Text: parabola(n, period, terms[n], terms[n+period], terms[n+2*period])}
			if n < tail+period-1 {
				one.If = conditions(fmt.Sprintf("n = %d (mod %d)", n-tail, period))
			}
			cases = append(cases, one)
		}
		return cases, conditions(fmt.Sprint("n >= ", first))
	}
	mistake.Fail("the terms follow no polynomials of degree 2 at most with a period up to %d, as p and cp do in a formula", longest)
	return nil, nil
}

// parabola writes the polynomial in n that has three values, at a place and one and two steps after it.
func parabola(place, step int, values ...*big.Int) string {
	root := func(i int) series.Series { return series.Of(-place-i*step, 1) }
	top := series.Of(0)
	for i, weight := range []int{1, -2, 1} {
		top = top.Plus(root((i + 1) % 3).Times(root((i + 2) % 3)).Times(series.Of(weight)).Times(values[i : i+1]))
	}
	bottom := big.NewInt(int64(2 * step * step))
	common := new(big.Int).Set(bottom)
	for _, c := range top {
		common.GCD(nil, nil, common, c)
	}
	top = seq.Map(top, func(c *big.Int) *big.Int { return new(big.Int).Quo(c, common) })
	text := strings.ReplaceAll(top.String(), "x", "n")
	if bottom.Cmp(common) == 0 {
		return text
	}
	return fmt.Sprintf("(%s)/%s", text, bottom.Quo(bottom, common))
}
