package stretch

// This file writes what is known in each class as a few rows: the formula that serves most
// classes last, and before it the exceptions, each as wide as it can be.

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// value is two ends, as formulas in the parameters.
type value struct{ low, high stretch.Floor }

func (v value) exact() bool {
	return v.low.Divisor == v.high.Divisor && maps.Equal(v.low.Polynomial, v.high.Polynomial)
}

// within reports whether a value in the unknowns of a class is within one in the parameters.
func (v value) within(c class, outer value) bool {
	return v.low.Reaches(c.in(outer.low)) && c.in(outer.high).Reaches(v.high)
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
	return e.known.within(e.class, v)
}

const mostConstants = 64 // that are tried in one formula

// candidates lists values that serve the entry. Rounding down leaves a choice of constants.
func (e *entry) candidates() []value {
	if !e.exact {
		return []value{*e.bounds}
	}
	f := e.inParameters(e.known.low)
	var values []value
	for k := range min(f.Divisor, mostConstants) {
		g := stretch.Floor{Polynomial: f.Shift(k), Divisor: f.Divisor}
		values = append(values, value{g, g})
	}
	size := func(v value) int { return max(v.low.Polynomial[""], -v.low.Polynomial[""]) }
	slices.SortStableFunc(values, func(a, b value) int { return size(a) - size(b) })
	return values
}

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
		known, _ := t.ends(c)
		entries[i], largest = &entry{class: c, known: known, bounds: t.bounds(c), exact: t.settled(c)}, max(largest, len(c.moving()))
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Or(len(b.moving())-len(a.moving()), b.leastValue()-a.leastValue()) })
	served := map[[2]string][]bool{}
	serves := func(v value) []bool {
		key := [2]string{floorText(v.low), floorText(v.high)}
		if served[key] == nil {
			served[key] = seq.Map(entries, func(e *entry) bool { return e.serves(v, largest) })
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
				for _, v := range e.candidates() {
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
	const small = 2                   // what a class with fewer such parameters counts
	large := 4 * small * len(entries) // and one of the others, which outweighs all those
	for i, e := range entries {
		switch same := len(e.moving()) >= moving; {
		case !c.covers(e) || e.right == c.serves[i]:
		case e.right && same:
			return choice{}
		case e.right:
			c.score -= small
		case same:
			c.score += large
		default:
			c.score += small
		}
	}
	for _, one := range c.tests {
		if c.score > 0 && strings.Contains(one.text, "<=") { // it is easier to read with =, unless it mends more large classes
			c.score -= min(c.score-1, large/4)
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
	row := schema.Row{AtLeast: floorText(c.low), AtMost: floorText(c.high)}
	for _, name := range slices.Sorted(maps.Keys(c.tests)) {
		if text := c.tests[name].text; text != "" {
			row.If = append(row.If, text)
		}
	}
	return row
}
