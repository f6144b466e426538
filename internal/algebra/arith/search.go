package arith

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// atom is a form in the two shapes that the search needs.
type atom struct {
	form   expr.Form
	vector vector
}

// proof is a tree, with the facts from outside it that its sums use.
type proof struct {
	tree schema.Tree
	uses []int
}

type search struct {
	*exact
	unknowns []*expr.Unknown
	index    map[string]int // where an unknown stands in a vector
	choices  [][]atom       // the clauses that are not facts
	facts    []atom         // along the present path
	depth    int
	splits   int

	solution vector
	err      error
}

func (s *search) declare(form expr.Form) {
	for _, t := range form.Terms {
		if u := t.Unknown; s.index[u.Key] == 0 {
			s.declare(u.Dividend)
			s.unknowns = append(s.unknowns, u)
			s.index[u.Key] = len(s.unknowns)
		}
	}
}

func (s *search) atom(form expr.Form) atom {
	v := make(vector, len(s.unknowns)+1)
	v[0] = form.Constant
	for _, t := range form.Terms {
		v[s.index[t.Unknown.Key]] = t.Times
	}
	return atom{form, v}
}

func (s *search) form(v vector) expr.Form {
	form := expr.Constant(v[0])
	for i, u := range s.unknowns {
		if v[i+1] != 0 {
			form.Terms = append(form.Terms, expr.Term{Times: v[i+1], Unknown: u})
		}
	}
	return form
}

// start refutes the clauses. Like refute, it returns nil if it finds a
// solution or has to stop.
func (s *search) start(ctx context.Context, clauses []Clause) *proof {
	for _, clause := range clauses {
		var atoms []atom
		for _, form := range clause {
			if a := s.atom(form); !slices.ContainsFunc(atoms, func(b atom) bool { return slices.Equal(a.vector, b.vector) }) {
				atoms = append(atoms, a)
			}
		}
		if len(clause) == 1 {
			s.facts = append(s.facts, atoms[0])
		} else {
			s.choices = append(s.choices, atoms)
		}
	}
	for _, u := range s.unknowns {
		if u.Divisor != 0 {
			remainder := u.Dividend.Minus(expr.Form{Terms: []expr.Term{{Times: u.Divisor, Unknown: u}}})
			s.facts = append(s.facts, s.atom(remainder), s.atom(remainder.Shift(-u.Divisor).Negation()))
		}
	}
	t := newTableau(s.exact, len(s.unknowns))
	for i, fact := range s.facts {
		var sum []multiple
		if t, sum = t.with(i, fact.vector); t == nil {
			return s.leaf(sum)
		}
	}
	return s.refute(ctx, t)
}

func (s *search) leaf(sum []multiple) *proof {
	if s.Overflowed {
		return nil
	}
	slices.SortFunc(sum, func(a, b multiple) int { return a.fact - b.fact })
	p := &proof{tree: schema.Tree{IsSum: true}}
	for _, m := range sum {
		p.tree.Sum = append(p.tree.Sum, schema.Term{Atom: s.facts[m.fact].form.Atom(), Times: m.times})
		p.uses = append(p.uses, m.fact)
	}
	return p
}

// refute takes facts that have a rational solution, and splits on a clause or
// a direction that rules that solution out.
func (s *search) refute(ctx context.Context, t *tableau) *proof {
	if s.splits++; s.splits > maxSplits || s.depth > maxDepth {
		s.err = errTooHard
	} else if ctx.Err() != nil {
		s.err = context.Cause(ctx)
	}
	point := t.point()
	if s.err != nil || s.Overflowed {
		return nil
	}
	options := s.failing(point)
	if len(options) == 0 {
		whole, splits := s.integerPoint(point)
		for _, v := range splits {
			form := s.form(v)
			options = append(options, []atom{s.atom(form), s.atom(form.Negation())})
		}
		if whole != nil {
			options = s.failing(whole)
		}
		if len(options) == 0 {
			s.solution = whole
			return nil
		}
	}
	return s.cases(ctx, t, s.narrowest(t, options))
}

// failing lists the clauses that do not hold at a point.
func (s *search) failing(point vector) [][]atom {
	holds := func(a atom) bool { return s.dot(a.vector, point) >= 0 }
	return seq.Filter(s.choices, func(clause []atom) bool { return !slices.ContainsFunc(clause, holds) })
}

// narrowest picks the split that leaves the fewest cases open, which keeps
// trees small.
func (s *search) narrowest(t *tableau, options [][]atom) (best []atom) {
	fewest := 0
	for i, option := range options {
		open := 0
		for _, a := range option {
			if next, _ := t.with(len(s.facts), a.vector); next != nil {
				open++
			}
		}
		if i == 0 || open < fewest || open == fewest && len(option) < len(best) {
			best, fewest = option, open
		}
	}
	return best
}

// cases refutes each atom in turn. A case that never uses its atom refutes
// them all, and takes the place of the split.
func (s *search) cases(ctx context.Context, t *tableau, atoms []atom) *proof {
	all, assumed := new(proof), len(s.facts)
	s.depth++
	defer func() { s.facts, s.depth = s.facts[:assumed], s.depth-1 }()
	for _, a := range atoms {
		s.facts = append(s.facts[:assumed], a)
		var one *proof
		if next, sum := t.with(assumed, a.vector); next == nil {
			one = s.leaf(sum)
		} else {
			one = s.refute(ctx, next)
		}
		if one == nil || !slices.Contains(one.uses, assumed) {
			return one
		}
		all.tree.Cases = append(all.tree.Cases, schema.Branch{Atom: a.form.Atom(), Tree: one.tree})
		for _, fact := range one.uses {
			if fact != assumed && !slices.Contains(all.uses, fact) {
				all.uses = append(all.uses, fact)
			}
		}
	}
	return all
}
