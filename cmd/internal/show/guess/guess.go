// Package guess looks for a period, a formula or a recurrence in a few values. What it
// finds is not proved. So that it seldom sees what is not there, a rule must be
// confirmed by more values than it takes to fit it, and the more the more it could choose.
package guess

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
)

// Terms are values at the places First, First + Step, and so on.
type Terms struct {
	First, Step int
	Values      []int
}

// At returns the place of a value.
func (t Terms) At(i int) int { return t.First + i*t.Step }

// Cycle says that from some value on, each is that of a period before it, and so much more.
type Cycle struct{ Start, Period, Rise int }

// At continues the values by the cycle.
func (c Cycle) At(values []int, i int) int {
	return values[c.Start+(i-c.Start)%c.Period] + (i-c.Start)/c.Period*c.Rise
}

// FindCycle returns the cycle that takes the fewest values to state.
func FindCycle(values []int) (best Cycle, found bool) {
	n := len(values)
	// One of two values is confirmed by chance half the time, and slow growth is little better.
	least := 5
	for period := 1; 2*period <= n && (!found || period < best.Start+best.Period); period++ {
		c := Cycle{Start: n - period - 1, Period: period, Rise: values[n-1] - values[n-1-period]}
		for c.Start > 0 && values[c.Start-1+period]-values[c.Start-1] == c.Rise {
			c.Start--
		}
		confirmed := n - c.Start - period
		if c.Rise != 0 {
			confirmed--
		}
		enough := confirmed >= max(period, c.Start/2, least+bits.Len(uint(c.Start+period-1)))
		if enough && c.Rise >= 0 && (!found || c.Start+period < best.Start+best.Period) {
			best, found = c, true
		}
	}
	return best, found
}

// Formula is floor((A n² + B n + C) / Divisor) at the place n, from some value on.
type Formula struct{ Start, A, B, C, Divisor int }

// At works the formula out.
func (f Formula) At(n int) int { return expr.FloorDiv((f.A*n+f.B)*n+f.C, f.Divisor) }

// mostDivisor bounds the search for formulas.
const mostDivisor = 36

// FindFormula returns the simplest formula that grows, and that the terms confirm.
func FindFormula(t Terms) (best Formula, found bool) {
	const largest = 1 << 20 // so that nothing overflows
	n := len(t.Values)
	if n < 5 || max(t.At(n-1), -t.First, slices.Max(t.Values)) > largest {
		return best, false
	}
	least := 0
	for divisor := 1; divisor <= mostDivisor; divisor++ {
		for _, f := range candidates(t, divisor) {
			f.fit(t)
			cost := 3 + bits.Len(uint(divisor*(1+f.A)+max(f.B, -f.B))) + bits.Len(uint(f.Start))
			if f.A == 0 {
				cost = max(cost, 2*divisor/expr.GCD(divisor, t.Step)) // twice through its period
			}
			if score := cost + f.Start; n-f.Start >= cost && 3*f.Start <= n && (!found || score < least) {
				best, least, found = f, score, true
			}
		}
	}
	return best, found
}

// candidates lists the coefficients that go roughly through the last term and two before it.
func candidates(t Terms, divisor int) (all []Formula) {
	last := len(t.Values) - 1
	first := (last + 1) / 3
	middle := (first + last) / 2
	slope := func(i, j int) float64 {
		return float64(divisor*(t.Values[j]-t.Values[i])) / float64(t.At(j)-t.At(i))
	}
	bend := int((slope(middle, last) - slope(first, middle)) / float64(t.At(last)-t.At(first)))
	for a := max(0, bend-2); a <= bend+2; a++ {
		near, spread := int(slope(first, last))-a*(t.At(first)+t.At(last)), divisor/(last-first)+1
		for b := near - spread; b <= near+spread; b++ {
			if a > 0 || b > 0 {
				all = append(all, Formula{A: a, B: b, Divisor: divisor})
			}
		}
	}
	return all
}

// fit chooses the constant that serves the most terms at the end: that of a plain floor or ceiling, if it can.
func (f *Formula) fit(t Terms) {
	low, high := -1<<62, 1<<62
	for f.Start = len(t.Values); f.Start > 0; f.Start-- {
		n := t.At(f.Start - 1)
		least := f.Divisor*t.Values[f.Start-1] - (f.A*n+f.B)*n
		if least > high || least+f.Divisor-1 < low {
			break
		}
		low, high = max(low, least), min(high, least+f.Divisor-1)
	}
	if f.C = min(max(0, low), high); f.C != 0 && low < f.Divisor && f.Divisor-1 <= high {
		f.C = f.Divisor - 1
	}
}

// Text writes the formula as claim lists and family files read it.
func (f Formula) Text(letter string) string {
	rounding := "floor"
	if f.Divisor > 1 && f.C == f.Divisor-1 {
		rounding, f.C = "ceil", 0
	}
	sum := expr.Polynomial{letter + "*" + letter: f.A, letter: f.B, "": f.C}.String()
	switch {
	case f.Divisor == 1:
		return sum
	case strings.Contains(sum, " "):
		sum = "(" + sum + ")"
	}
	return fmt.Sprintf("%s(%s/%d)", rounding, sum, f.Divisor)
}
