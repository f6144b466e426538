package stretch

// This file writes what is known in each class as a few rows: the formula that serves most
// classes last, and before it the exceptions, each as wide as it can be.

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/schema"
)

// value is two ends, as formulas in the parameters.
type value struct{ low, high stretch.Floor }

func (v value) exact() bool {
	return v.low.Divisor == v.high.Divisor && maps.Equal(v.low.Polynomial, v.high.Polynomial)
}

func (v value) row() schema.Row {
	return schema.Row{AtLeast: floorText(v.low), AtMost: floorText(v.high)}
}

func floorText(f stretch.Floor) string {
	if f.Divisor == 1 {
		return f.String()
	} else if len(f.Polynomial) == 1 {
		return fmt.Sprintf("%s/%d", f.Polynomial, f.Divisor)
	}
	return fmt.Sprintf("(%s)/%d", f.Polynomial, f.Divisor)
}

// in returns a formula in the unknowns of a class.
func (c class) in(f stretch.Floor) stretch.Floor {
	return stretch.Floor{Polynomial: f.Substitute(c.Values), Divisor: f.Divisor}.Reduced()
}

// inParameters is the inverse of in.
func (c class) inParameters(f stretch.Floor) stretch.Floor {
	for _, name := range c.moving() {
		start, period := c.Values[name][""], c.Values[name][name]
		result := expr.Polynomial{} // times period^2, which clears the fractions, as no degree is higher
		for product, coefficient := range f.Polynomial {
			term := expr.Monomial(coefficient*period*period, product)
			for _, factor := range expr.Factors(product) {
				if factor == name {
					term = term.Over(period)
				}
			}
			result = result.Plus(1, term.Substitute(map[string]expr.Polynomial{name: expr.Monomial(1, name).Shift(-start)}))
		}
		f = stretch.Floor{Polynomial: result, Divisor: f.Divisor * period * period}.Reduced()
	}
	return f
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

// learnLarge finds the values of the largest classes, and reports whether each has two ends.
// Where they are few, those whose bounds differ by a constant do not share the bounds of the others.
func (t *tabulator) learnLarge(classes []class) bool {
	var near, apart []class
	for _, c := range classes {
		_, ok := t.best(c, false)
		switch _, also := t.best(c, true); {
		case !ok || !also:
			return false
		case t.settled(c):
		case t.gap(c) == 0 && len(classes) <= longestPeriod:
			near = append(near, c)
		default:
			apart = append(apart, c)
		}
	}
	// A divisor makes classes, and those of two parameters multiply.
	most, period := 24, 1
	if len(t.periods) == 1 {
		most = 1200
	}
	for _, p := range t.periods {
		period = expr.LCM(period, p.Period)
	}
	for _, members := range [][]class{near, apart} {
		var lows, highs []stretch.Floor
		for _, c := range members {
			low, _ := t.best(c, false)
			high, _ := t.best(c, true)
			lows, highs = append(lows, c.inParameters(low)), append(highs, c.inParameters(high))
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
		if divisor == 1 || float64(sign)*(farOut(best)-farOut(f)) > 200 {
			best = f
		}
	}
	return best.Reduced()
}

// gives reports whether the facts give a value in a class.
func (t *tabulator) gives(c class, v value) bool {
	low, ok := t.best(c, false)
	high, also := t.best(c, true)
	return ok && also && low.Reaches(c.in(v.low)) && c.in(v.high).Reaches(high)
}

// follows reports whether a class is settled, or known to be within the bounds.
func (t *tabulator) follows(c class) bool {
	return t.settled(c) || t.open != nil && t.gives(c, *t.bounds(c))
}

// solve settles one board if that is wanted and found, and otherwise shows that it is within the bounds.
func (t *tabulator) solve(c class, exactly bool) {
	done := func() bool { return t.settled(c) || !exactly && t.follows(c) }
	for round := 0; round < 2 && !done(); round++ {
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

// entry is a class, with what is known there and whether the rows so far give that.
type entry struct {
	class
	known        value  // in its unknowns
	bounds       *value // that are claimed unless it is exact
	exact, right bool
}

// serves reports whether a value is true in the entry's class. In a class
// of large boards, only its own formula or its own bounds count.
func (e *entry) serves(v value, largest int) bool {
	if !v.exact() && len(e.moving()) == largest && (e.exact || !reflect.DeepEqual(v, *e.bounds)) {
		return false
	}
	return e.known.low.Reaches(e.in(v.low)) && e.in(v.high).Reaches(e.known.high)
}

// candidates lists values that serve the entry. Rounding down leaves a choice of constants.
func (t *tabulator) candidates(e *entry) []value {
	if !e.exact {
		return []value{*e.bounds}
	}
	f := e.inParameters(e.known.low)
	var values []value
	for k := range min(f.Divisor, 64) {
		g := stretch.Floor{Polynomial: f.Shift(k), Divisor: f.Divisor}
		values = append(values, value{g, g})
	}
	slices.SortStableFunc(values, func(a, b value) int { return abs(a.low.Polynomial[""]) - abs(b.low.Polynomial[""]) })
	return values
}

func abs(n int) int { return max(n, -n) }

// test is a condition on one parameter.
type test struct {
	text  string
	holds func(value expr.Polynomial) bool
}

// tests lists conditions that a parameter's class meets, the widest first.
func tests(name string, own expr.Polynomial) []test {
	all, k := []test{{"", func(expr.Polynomial) bool { return true }}}, own[""]
	for modulus := 2; modulus <= own[name]; modulus++ {
		if own[name]%modulus == 0 {
			all = append(all, test{fmt.Sprintf("%s = %d (mod %d)", name, k%modulus, modulus), func(v expr.Polynomial) bool { return v[""]%modulus == k%modulus }})
		}
	}
	if own.IsNumber() {
		all = append(all,
			test{fmt.Sprint(name, " = ", k), func(v expr.Polynomial) bool { return v.IsNumber() && v[""] == k }},
			test{fmt.Sprint(name, " <= ", k), func(v expr.Polynomial) bool { return v.IsNumber() && v[""] <= k }})
	}
	return all
}

// rows returns rows that give what is known in each class. They are found from the last
// to the first, and each mends a class that the later ones get wrong. It returns nil if it is stopped.
func (t *tabulator) rows(classes []class) (rows []schema.Row) {
	entries, largest := make([]*entry, len(classes)), 0
	for i, c := range classes {
		low, _ := t.best(c, false)
		high, _ := t.best(c, true)
		entries[i], largest = &entry{class: c, known: value{low, high}, bounds: t.bounds(c), exact: low.Reaches(high)}, max(largest, len(c.moving()))
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Or(len(b.moving())-len(a.moving()), b.leastValue()-a.leastValue()) })
	served := map[[2]string][]bool{}
	serves := func(v value) []bool {
		key := [2]string{floorText(v.low), floorText(v.high)}
		if served[key] == nil {
			for _, e := range entries {
				served[key] = append(served[key], e.serves(v, largest))
			}
		}
		return served[key]
	}
	for {
		first := slices.IndexFunc(entries, func(e *entry) bool { return !e.right })
		if first < 0 {
			slices.Reverse(rows)
			return rows
		}
		from := entries[first : first+1]
		if rows == nil { // the last row may come from any large class
			from = slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return len(e.moving()) < largest })
		}
		var best choice
		for _, e := range from {
			for _, conditions := range e.conditions(rows == nil) {
				for _, v := range t.candidates(e) {
					if t.whole.Err() != nil {
						return nil
					}
					if c := (choice{v, conditions, serves(v), 0}).scored(entries, len(e.moving())); c.score > best.score {
						best = c
					}
				}
			}
		}
		rows = append(rows, best.apply(entries))
	}
}

// conditions lists the ways to choose a test for each parameter, or just the way that tests nothing.
func (e *entry) conditions(none bool) []map[string]test {
	ways := []map[string]test{{}}
	for _, name := range slices.Sorted(maps.Keys(e.Values)) {
		var longer []map[string]test
		for _, way := range ways {
			for _, one := range tests(name, e.Values[name]) {
				if !none || one.text == "" {
					longer = append(longer, maps.Clone(way))
					longer[len(longer)-1][name] = one
				}
			}
		}
		ways = longer
	}
	return ways
}

// choice is a row that might go before the others.
type choice struct {
	value
	tests  map[string]test
	serves []bool // by entry
	score  int
}

func (c choice) covers(e *entry) bool {
	for name, one := range c.tests {
		if !one.holds(e.Values[name]) {
			return false
		}
	}
	return true
}

// scored counts the entries that the row mends. It may spoil only those with fewer parameters
// that move than some number, which a later choice mends.
func (c choice) scored(entries []*entry, moving int) choice {
	for i, e := range entries {
		switch same := len(e.moving()) >= moving; {
		case !c.covers(e) || e.right == c.serves[i]:
		case e.right && same:
			return choice{}
		case e.right:
			c.score -= 2
		case same:
			c.score += 8 * len(entries)
		default:
			c.score += 2
		}
	}
	for _, one := range c.tests {
		if c.score > 0 && strings.Contains(one.text, "<=") { // it is easier to read with =, unless it mends more large classes
			c.score -= min(c.score-1, 2*len(entries))
		}
	}
	return c
}

func (c choice) apply(entries []*entry) schema.Row {
	for i, e := range entries {
		if c.covers(e) {
			e.right = c.serves[i]
		}
	}
	row := c.row()
	for _, name := range slices.Sorted(maps.Keys(c.tests)) {
		if text := c.tests[name].text; text != "" {
			row.If = append(row.If, text)
		}
	}
	return row
}
