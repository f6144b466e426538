package stretch

// This file chooses the bounds that are claimed where the value of large boards is not settled, and
// finds the lemmas for the small boards that the facts about large ones leave out.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"time"

	"github.com/cramcert/cramcert/certify/internal/families/theorem"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/rule/stretch"
)

var errNoBounds = errors.New("no two bounds were found for large boards")

// settleSmall finds what the facts leave out on smaller boards, and returns the claim that they give.
func (p *prover) settleSmall(c *family.Claim) (found *family.Claim, err error) {
	defer mistake.Catch(&err)
	top := p.largest(c)
	t := &tabulator{prover: p}
	if finite := top[0].dimension() == 0; finite && len(top) > limit.FamilyList {
		return nil, errors.New("these boards are finitely many, and too many to list; leave out the upper limits to have a formula found")
	} else if !finite && !t.learnLarge(top) {
		return nil, errNoBounds
	}
	var classes []class
	for changed := true; changed; changed = p.takeStrips(slices.DeleteFunc(slices.Clone(classes), t.follows), 0) {
		classes, _ = p.periods.list(p.whole, c)
	}
	// Going down, the first class that is neither settled nor within the bounds ends the range.
	// Each comes before those that its facts may cover.
	least, exact := -1, slices.DeleteFunc(top, func(k class) bool { return !p.settled(k) })
	rising := func(a, b class) int { return cmp.Or(a.leastValue()-b.leastValue(), a.dimension()-b.dimension()) }
	for _, k := range slices.Backward(slices.SortedStableFunc(slices.Values(classes), rising)) {
		if k.leastValue() <= least || p.settled(k) || t.follows(k) && !slices.ContainsFunc(exact, k.leadsTo) {
			continue
		}
		p.budget.Report(fmt.Sprint("solving ", k))
		if k.dimension() > 0 {
			p.improve([]class{k}, quickRounds)
		} else if p.tryStrips(k, efforts[0].strip, nil); !p.settled(k) {
			t.solve(k, t.open == nil || slices.ContainsFunc(exact, k.leadsTo))
		}
		if !t.follows(k) && !p.settled(k) {
			least = k.leastValue()
		}
	}
	stated, f := c.Claim, *c.Family
	stated.Family, f.Where = &f, slices.Clone(f.Where)
	if least >= 0 {
		classes = slices.DeleteFunc(classes, func(k class) bool { return k.leastValue() <= least })
		for _, name := range f.For {
			f.Where = raised(f.Where, name, least+1)
		}
	}
	if len(classes) == 0 {
		return nil, errNoBounds
	}
	if f.Rows = t.rows(classes); f.Rows == nil {
		return nil, context.Cause(p.whole)
	}
	found = mistake.Must(family.ParseClaim(stated))
	p.example, err = theorem.Example(context.WithoutCancel(p.ctx), found)
	return found, err
}

// raised returns conditions with a new lower limit for a parameter, in place of the plain old one.
func raised(where []string, name string, least int) []string {
	old := regexp.MustCompile(`^(` + name + ` >=? \d+|\d+ <=? ` + name + `)$`)
	return append(slices.DeleteFunc(where, old.MatchString), fmt.Sprint(name, " >= ", least))
}

// leadsTo reports whether the parameters have the residues that they have in a class of larger boards.
func (c class) leadsTo(larger class) bool {
	for name, value := range larger.Values {
		if ahead := value[""] - c.Values[name][""]; value.IsNumber() && ahead != 0 || !value.IsNumber() && ahead%value[name] != 0 {
			return false
		}
	}
	return true
}

// leastValue is the least that a parameter is in the class.
func (c class) leastValue() int {
	least := math.MaxInt
	for _, value := range c.Values {
		least = min(least, value[""])
	}
	return least
}

// tabulator turns facts into rows.
type tabulator struct {
	*prover
	open []group // the large classes that are not settled, those with the closest bounds first
}

// group is some classes, with bounds that hold in all.
type group struct {
	classes []class
	bounds  value
}

// bounds returns those that are claimed in a class unless it is settled, or nil if all large classes are.
func (t *tabulator) bounds(c class) *value {
	for i, g := range t.open {
		if i == len(t.open)-1 || slices.ContainsFunc(g.classes, c.leadsTo) {
			return &g.bounds
		}
	}
	return nil
}

const (
	// The divisor of a bound makes as many classes, and those of several parameters multiply.
	largestDivisor, largestSharedDivisor = 300, 24
	// leastGain is what a larger divisor must bring far out: more than a constant can, and less than a term in an unknown.
	leastGain = farValue / 5
)

// learnLarge finds the values of the largest classes, and reports whether each has two ends.
// Where they are few, those whose bounds differ by a constant do not share the bounds of the others.
func (t *tabulator) learnLarge(classes []class) bool {
	var near, apart []class
	for _, c := range classes {
		switch _, ok := t.ends(c); {
		case !ok:
			return false
		case t.settled(c):
		case t.gap(c) == 0 && len(classes) <= longestPeriod:
			near = append(near, c)
		default:
			apart = append(apart, c)
		}
	}
	most, period := largestSharedDivisor, 1
	if len(t.periods) == 1 {
		most = largestDivisor
	}
	for _, p := range t.periods {
		period = expr.LCM(period, p.Period)
	}
	for _, members := range [][]class{near, apart} {
		var lows, highs []stretch.Floor
		for _, c := range members {
			known, _ := t.ends(c)
			lows, highs = append(lows, c.inParameters(known.low)), append(highs, c.inParameters(known.high))
		}
		if members != nil {
			t.open = append(t.open, group{members, value{loosest(lows, -1, most, period), loosest(highs, +1, most, period)}})
		}
	}
	return true
}

// loosest returns a formula with a small divisor that is beyond all of some others, on the side
// of a sign, and as near to them as it can be.
func loosest(all []stretch.Floor, sign, most, period int) (best stretch.Floor) {
	for divisor := 1; divisor <= most; divisor++ {
		if expr.LCM(divisor, period) > max(most, period) {
			continue
		}
		f := stretch.Floor{Polynomial: expr.Polynomial{}, Divisor: divisor}
		for _, one := range all {
			for product := range one.Shift(1 - one.Polynomial[""]) {
				times := math.MinInt
				for _, other := range all {
					times = max(times, -expr.FloorDiv(-sign*other.Polynomial[product]*divisor, other.Divisor))
				}
				f.Polynomial = f.Plus(sign*times-f.Polynomial[product], expr.Monomial(1, product))
			}
		}
		if divisor == 1 || float64(sign)*(farOut(best)-farOut(f)) > leastGain {
			best = f
		}
	}
	return best.Reduced()
}

// follows reports whether a class is settled, or known to be within the bounds.
func (t *tabulator) follows(c class) bool {
	known, ok := t.ends(c)
	return t.settled(c) || ok && t.open != nil && known.within(c, *t.bounds(c))
}

// solve settles one board if that is wanted and found, and otherwise shows that it is within the bounds.
func (t *tabulator) solve(c class, exactly bool) {
	done := func() bool { return t.settled(c) || !exactly && t.follows(c) }
	for round := 0; round < quickRounds && !done(); round++ {
		for _, atMost := range []bool{!t.clumsy, t.clumsy} {
			t.search(c, atMost, round, false, func(stretch.Fact) bool { return done() })
		}
	}
	if exactly && !done() {
		t.prover.solve(c, nil, patience)
	}
	bounds := t.bounds(c)
	if bounds == nil {
		return
	}
	const patience = 2 * time.Second
	for _, n := range []*need{{c, c.in(bounds.low), false}, {c, c.in(bounds.high), true}, nil} {
		if !t.follows(c) && (n == nil || t.lemmaWith(n.metBy) == nil) {
			t.prover.solve(c, n, patience)
		}
	}
}
