package expr

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// Range gives the values that a parameter runs through.
type Range struct {
	Name  string
	spans []span // none if the parameter is only named
}

// span is the numbers from low to high. A nil high is no end, and a nil step is 1.
type span struct {
	low        Expr
	high, step *Expr
}

// ParseRanges reads one range or several: "u=2..4", "n=u..3u-2", "n=1,3,5",
// "n=1..9 step 2", "n,m=1..5", "u=2..4, n=1..u". For a family, a range may have
// no end ("u=2..") or be just a letter.
func ParseRanges(texts ...string) ([]Range, error) { return readAll(texts, (*parser).ranges) }

func (p *parser) ranges() (all []Range) {
	for {
		names := []string{p.name()}
		for p.accept(",", "and") {
			names = append(names, p.name())
		}
		var spans []span
		if p.accept("=", "in") {
			spans = append(spans, p.span())
			for p.sees(",") && !p.seesNames(1) && spans[len(spans)-1].high != nil {
				p.take()
				spans = append(spans, p.span())
			}
		} else if p.peek(0).kind != tokenEnd {
			p.missing("= and a range, as in n=1..5,")
		}
		all = append(all, seq.Map(names, func(name string) Range { return Range{name, spans} })...)
		if !p.accept(",", "and") {
			return all
		}
	}
}

// seesNames reports whether the start of another range, such as "n,m=", lies ahead.
func (p *parser) seesNames(ahead int) bool {
	if p.peek(ahead).kind != tokenLetter {
		return false
	}
	next := p.peek(ahead + 1).text
	return next == "=" || next == "in" || next == "," && p.seesNames(ahead+2)
}

func (p *parser) name() string {
	if p.peek(0).kind != tokenLetter {
		p.missing("a parameter, as in n=1..5,")
	}
	name := p.take().text
	if name == "x" {
		mistake.Fail("x cannot be a parameter, as it stands between a width and a height; use another letter")
	}
	return name
}

func (p *parser) span() span {
	low := p.expr()
	if !p.accept("..") {
		if n := low.root; n.op == opSub && n.left.op == opNumber && n.right.op == opNumber && n.left.number > 0 {
			mistake.Fail("a range has two dots: %d..%d", n.left.number, n.right.number)
		}
		return span{low: low, high: &low}
	}
	s := span{low: low}
	if p.peek(0).kind != tokenEnd && !p.sees(",", "and", "step", "by") {
		s.high = new(p.expr())
	}
	if p.accept("step", "by") {
		s.step = new(p.expr())
	}
	return s
}

// Exprs lists the ends and the steps of the range.
func (r Range) Exprs() (all []Expr) {
	for _, s := range r.spans {
		for _, e := range []*Expr{&s.low, s.high, s.step} {
			if e != nil {
				all = append(all, *e)
			}
		}
	}
	return all
}

// Conditions states the range as conditions, as a family needs it.
func (r Range) Conditions() ([]Condition, error) {
	if len(r.spans) == 0 {
		return nil, nil
	}
	if len(r.spans) > 1 {
		return nil, fmt.Errorf("%s has a list of values; a family takes one range, such as %[1]s=1..9 step 2", r.Name)
	}
	s, name := r.spans[0], Expr{&node{op: opLetter, letter: r.Name}, r.Name}
	all := []Condition{{Left: name, Relation: ">=", Right: s.low}}
	if s.high != nil {
		all = append(all, Condition{Left: name, Relation: "<=", Right: *s.high})
	}
	if s.step != nil {
		all = append(all, Condition{Left: name, Relation: "=", Right: s.low, Modulus: s.step})
	}
	return all, nil
}

// Enumerate lists the values in the ranges that meet the conditions. The first
// range changes slowest, except that a range goes after those it depends on.
// Without ranges there is one empty choice. More than limit choices is an error.
func Enumerate(ranges []Range, where []Condition, limit int) (_ []Values, err error) {
	defer mistake.Catch(&err)
	w := walk{where: where, values: Values{}, limit: limit, tries: 1 << 22}
	w.visit(inOrder(ranges))
	return w.found, nil
}

func inOrder(ranges []Range) (ordered []Range) {
	waiting := map[string]bool{}
	for _, r := range ranges {
		if waiting[r.Name] {
			mistake.Fail("%s has two ranges; give it one, such as %[1]s=1..3,7..9", r.Name)
		}
		if len(r.spans) == 0 || slices.ContainsFunc(r.spans, func(s span) bool { return s.high == nil }) {
			mistake.Fail("the range of %s has no end; give both ends, such as %[1]s=1..9", r.Name)
		}
		waiting[r.Name] = true
	}
	isWaiting := func(n *node) bool { return waiting[n.letter] }
	for len(ordered) < len(ranges) {
		next := slices.IndexFunc(ranges, func(r Range) bool {
			return waiting[r.Name] && !slices.ContainsFunc(r.Exprs(), func(e Expr) bool { return e.root.has(isWaiting) })
		})
		if next < 0 {
			mistake.Fail("the ranges depend on each other in a circle; give one of them in numbers")
		}
		ordered = append(ordered, ranges[next])
		delete(waiting, ranges[next].Name)
	}
	return ordered
}

type walk struct {
	where        []Condition
	values       Values
	found        []Values
	limit, tries int
}

func (w *walk) visit(ranges []Range) {
	if len(ranges) == 0 {
		if mistake.Must(AllMeant(w.where, w.values)) {
			w.found = append(w.found, maps.Clone(w.values))
		}
		if len(w.found) > w.limit {
			mistake.Fail("the ranges give more than %d choices; shorten them", w.limit)
		}
		return
	}
	r, seen := ranges[0], map[int]bool{}
	for _, s := range r.spans {
		low, high, step := mistake.Must(s.low.Meant(w.values)), mistake.Must(s.high.Meant(w.values)), 1
		if s.step != nil {
			step = mistake.Must(s.step.Meant(w.values))
		}
		if step < 1 {
			mistake.Fail("the step %q must be 1 or more", s.step)
		}
		for value := low; low <= value && value <= high; value += step {
			if w.tries--; w.tries < 0 {
				mistake.Fail("the ranges are too long to go through; shorten them")
			}
			if seen[value] {
				continue
			}
			if len(r.spans) > 1 {
				seen[value] = true
			}
			w.values[r.Name] = value
			w.visit(ranges[1:])
		}
	}
}
