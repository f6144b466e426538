package oeis

// This file holds a line against a sequence with a known recurrence, for all n.

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/algebra/series"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// FractionOf returns the generating function of a sequence. Its numerator has a coefficient for each term of the start.
func FractionOf(s schema.Sequence) Fraction {
	number := func(digits string) *big.Int {
		n, _ := new(big.Int).SetString(digits, 10) // a certificate has only digits there
		return n
	}
	denominator := append(series.Of(-1), seq.Map(s.Coefficients, number)...).Times(series.Of(-1))
	return Fraction{series.Series(seq.Map(s.Start, number)).Times(denominator)[:len(s.Start)], denominator}
}

// Expectation is a line whose statements can all be decided.
type Expectation struct {
	Line
	relations []relation // of each formula
	settled   int        // from this n on, the conditions
	period    int        // repeat with this period
}

// Expect reads a line about a sequence of counts.
func Expect(text string) (e *Expectation, err error) {
	defer mistake.Catch(&err)
	return mistake.Must(Parse(text)).expectation(), nil
}

func (l Line) expectation() *Expectation {
	e := &Expectation{Line: l, relations: seq.Map(l.Formulas, Formula.relation), period: 1}
	for i, f := range l.Formulas {
		maps.DeleteFunc(e.relations[i].times, func(_ int, c *big.Rat) bool { return c.Sign() == 0 })
		if len(e.relations[i].times) == 0 {
			mistake.Fail("%s says nothing of a(n)", quote(f.String()))
		}
		for _, c := range f.If {
			e.note(c)
		}
	}
	return e
}

// note takes in where a condition changes for the last time, or its period.
func (e *Expectation) note(c expr.Condition) {
	text := fmt.Sprintf("(%s) - (%s)", c.Left, c.Right)
	if c.Modulus != nil {
		text = fmt.Sprintf("(%s) mod (%s)", text, c.Modulus)
	}
	d, err := expr.Exactly(text, relations{})
	if err == nil && d.times == nil && d.bases == 0 && d.degree == 0 {
		e.period = expr.LCM(e.period, d.period)
	} else if err == nil && d.times == nil {
		_, k, straight := d.line()
		if e.settled = max(e.settled, k+1, 1-k); !straight {
			e.period = farthest
		}
	}
	if err != nil || d.times != nil || e.period > highestOrder {
		mistake.Fail("cannot read the range %s: give bounds on n up to %d, or its parity or residue", quote(c.String()), limit.Order)
	}
}

// Signature returns the coefficients of the first formula that is a recurrence for all large n, with
// whole coefficients and nothing added, or nil.
func (e *Expectation) Signature() (coefficients []*big.Int) {
	for i, r := range e.relations {
		low, high := r.reach()
		everywhere := !slices.ContainsFunc(seq.Count(e.settled, e.period), func(n int) bool { return !e.applies(i, n) })
		if !r.isNumber() || r.at(0).Sign() != 0 || !everywhere || high-low > limit.Order {
			continue
		}
		all := seq.Map(seq.Count(1, high-low), func(back int) *big.Rat {
			c := new(big.Rat).Quo(cmp.Or(r.times[high-back], new(big.Rat)), r.times[high])
			return c.Neg(c)
		})
		if high > low && !slices.ContainsFunc(all, func(c *big.Rat) bool { return !c.IsInt() }) {
			return seq.Map(all, (*big.Rat).Num)
		}
	}
	return nil
}

// reach returns the least and the largest k of its a(n + k).
func (r relation) reach() (low, high int) {
	all := slices.Sorted(maps.Keys(r.times))
	return all[0], all[len(all)-1]
}

func (r relation) holds(n int, a func(int) *big.Int) bool {
	sum := new(big.Rat).Set(r.at(n))
	var whole, product big.Int // which is much faster than a fraction
	for k, c := range r.times {
		if product.Mul(c.Num(), a(n+k)); c.IsInt() {
			whole.Add(&whole, &product)
		} else {
			sum.Add(sum, new(big.Rat).SetFrac(&product, c.Denom()))
		}
	}
	return sum.Add(sum, new(big.Rat).SetInt(&whole)).Sign() == 0
}

func (l Line) applies(i, n int) bool {
	holds := func(f Formula) bool { return mistake.Must(expr.AllMeant(f.If, expr.Values{"n": n})) }
	return holds(l.Formulas[i]) && (!l.Formulas[i].Otherwise || !slices.ContainsFunc(l.before(i), holds))
}

// before returns the formulas that the word "otherwise" in one refers to.
func (l Line) before(i int) []Formula {
	return seq.Filter(l.Formulas[:i], func(f Formula) bool { return f.If != nil })
}

// where puts the range of a formula in words.
func (l Line) where(i int) string {
	with := func(f Formula) string { return " with " + seq.Join(f.If, " and ", expr.Condition.String) + "," }
	text := "all n"
	if l.Formulas[i].If != nil {
		text += with(l.Formulas[i])
	}
	if others := l.before(i); l.Formulas[i].Otherwise && others != nil {
		text += " but those" + seq.Join(others, " or", with)
	}
	return text
}

// Finding says how one statement of a line stands to a sequence.
type Finding struct {
	Text   string
	False  bool
	Partly bool // some of it is about no board, or has to start later
}

// Proved is a sequence as an entry numbers it: its a(n) is the coefficient of x^(n + Shift).
type Proved struct {
	Fraction
	Shift  int
	Offset *int // the first index of the entry, if it is known
}

func (p Proved) first() int { return max(-p.Shift, *cmp.Or(p.Offset, new(0))) }

// upTo returns a(n), from the first n to below an end.
func (p Proved) upTo(end int) func(n int) *big.Int {
	if float64(end)*float64(end)*float64(len(p.Denominator)) > 1<<38 {
		mistake.Fail("it would take %d terms to decide the line, which is too many", end)
	}
	terms := p.Terms(max(0, end+p.Shift))
	return func(n int) *big.Int { return terms[n+p.Shift] }
}

// settled is an n from which on the terms follow the denominator alone.
func (p Proved) settled() int { return max(p.first(), len(p.Numerator)-p.Shift) }

// Check decides each statement of the line.
func (e *Expectation) Check(p Proved) (all []Finding, err error) {
	defer mistake.Catch(&err)
	for _, v := range e.Values {
		text := fmt.Sprintf("a(%d) = %s", v.N, v.Is)
		if v.N+p.Shift < 0 {
			all = append(all, Finding{Partly: true, Text: text + " is about no board, and is not checked"})
		} else if is := p.upTo(v.N + 1)(v.N); is.Cmp(v.Is) != 0 {
			all = append(all, Finding{Text: fmt.Sprintf("%s is false: a(%d) is %s%s", text, v.N, is, p.convention(v.N)), False: true})
		} else {
			all = append(all, Finding{Text: text + " holds"})
		}
	}
	for i := range e.Formulas {
		all = append(all, e.checkFormula(i, p))
	}
	return append(all, seq.Map(e.Fractions, p.checkFraction)...), nil
}

func (p Proved) convention(n int) string {
	if n+p.Shift == 0 {
		return " (the empty board counts as 1 here, which an entry may define otherwise)"
	}
	return ""
}

// checkFormula rests on this: in the tail, on each class of the conditions, the difference of the two sides follows a recurrence of
// a known order that can be run backwards. So it is 0 for ever if it is for that many terms, and otherwise it is not 0 infinitely often.
func (e *Expectation) checkFormula(i int, p Proved) Finding {
	f, r := e.Formulas[i], e.relations[i]
	low, high := r.reach()
	first := max(0, p.first()-low)
	given := func(n int) bool { return slices.ContainsFunc(e.Values, func(v Value) bool { return v.N == n+high }) }
	tail := max(p.settled()-low, e.settled, first+seq.Max(e.Values, func(v Value) int { return v.N + 1 - high - first }))
	end := tail + e.period*(len(p.Denominator)+r.order())
	a := p.upTo(end + high)
	var held, failed []int
	bounded, excepted := e.bounded(i), false
	for n := first; n < end; n++ {
		switch {
		case !e.applies(i, n):
		case given(n) && !bounded:
			excepted = excepted || len(held)+len(failed) > 0 && !r.holds(n, a)
		case r.holds(n, a):
			held = append(held, n)
		default:
			failed = append(failed, n)
		}
	}
	text, where := quote(f.String()), e.where(i)
	if excepted {
		where += " except where the line gives the value,"
	}
	switch last := len(failed) - 1; {
	case held == nil && failed == nil:
		return Finding{Text: text + " has no board in its range", False: true}
	case failed == nil && e.applies(i, first-1) && bounded:
		return Finding{Partly: true, Text: fmt.Sprintf("%s holds for %s from n = %d on; at n = %d it needs a(%d), which is not in the sequence", text, where, held[0], first-1, first-1+low)}
	case failed == nil:
		return Finding{Text: fmt.Sprintf("%s holds for %s from n = %d on", text, where, held[0])}
	case failed[last] >= tail:
		return Finding{Text: fmt.Sprintf("%s is false for infinitely many n, first at n = %d", text, failed[0]), False: true}
	case !bounded && (f.Signature || p.Offset == nil && (e.Values == nil || failed[last]+low < e.firstValue())):
		return Finding{Partly: true, Text: fmt.Sprintf("%s holds for %s from n = %d on, and fails at n = %d; the line gives no first n", text, where, failed[last]+1, failed[last])}
	default:
		n := failed[last]
		return Finding{Text: fmt.Sprintf("%s is false at n = %d%s, and holds for %s above that", text, n, p.convention(n+low), where), False: true}
	}
}

// firstValue returns the least index of an initial value. There must be one.
func (l Line) firstValue() int {
	return slices.Min(seq.Map(l.Values, func(v Value) int { return v.N }))
}

// bounded reports whether a formula has a range that is more than a residue: its own, what "otherwise" leaves of one, or one that ends.
func (e *Expectation) bounded(i int) bool {
	ranged := func(f Formula) bool {
		return slices.ContainsFunc(f.If, func(c expr.Condition) bool {
			return c.Relation != "!=" && (c.Relation != "=" || c.Modulus == nil && c.Left.String() == "n")
		})
	}
	endless := slices.ContainsFunc(seq.Count(e.settled, e.period), func(n int) bool { return e.applies(i, n) })
	return !endless || ranged(e.Formulas[i]) || e.Formulas[i].Otherwise && slices.ContainsFunc(e.before(i), ranged)
}

// checkFraction rests on the same, as the difference of two fractions is one over the product of their denominators.
func (p Proved) checkFraction(f Fraction) Finding {
	tail := max(p.settled(), len(f.Numerator))
	end := tail + len(p.Denominator) + len(f.Denominator)
	a, theirs, first := p.upTo(end), f.Terms(end), max(0, p.first())
	if p.Offset == nil { // an entry's series starts at its offset
		first = max(first, slices.IndexFunc(theirs, func(c *big.Int) bool { return c.Sign() != 0 }))
	}
	for first > max(0, p.first()) && a(first-1).Sign() == 0 {
		first--
	}
	failed := seq.Filter(seq.Count(first, end-first), func(n int) bool { return a(n).Cmp(theirs[n]) != 0 })
	switch {
	case failed != nil:
	case first > max(0, p.first()):
		return Finding{Text: fmt.Sprintf("the g.f. gives a(n) for all n from n = %d on, and leaves out a(%d) = %s", first, first-1, a(first-1))}
	case slices.ContainsFunc(theirs[:first], func(c *big.Int) bool { return c.Sign() != 0 }):
		return Finding{Partly: true, Text: fmt.Sprintf("the g.f. gives a(n) for all n from n = %d on; its earlier terms are not in the sequence, and are not checked", first)}
	default:
		return Finding{Text: fmt.Sprintf("the g.f. gives a(n) for all n from n = %d on", first)}
	}
	n, rest := failed[0], "it is false for infinitely many n"
	if last := failed[len(failed)-1]; last < tail {
		rest = fmt.Sprintf("it gives a(n) for all n from n = %d on", last+1)
	}
	return Finding{Text: fmt.Sprintf("the g.f. has %s for a(%d), which is %s%s; %s", theirs[n], n, a(n), p.convention(n), rest), False: true}
}
