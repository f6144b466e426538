// Package arith decides linear integer arithmetic. For a set of clauses it
// finds integers that satisfy them all, or else a tree of cases and sums, as
// docs/format.md defines it, which shows that there are none.
package arith

import (
	"context"
	"errors"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Clause is atoms, of which at least one holds. An atom says that its form is
// at least 0.
type Clause []expr.Form

// All returns the clauses that say that every atom holds.
func All(atoms ...expr.Form) []Clause {
	return seq.Map(atoms, func(a expr.Form) Clause { return Clause{a} })
}

// NotAll returns the clause that says that some atom fails.
func NotAll(atoms ...expr.Form) Clause { return seq.Map(atoms, expr.Form.Negation) }

// Answer is a solution or a refutation.
type Answer struct {
	Solution expr.Values // nil if there is none; it leaves out letters that no clause has
	Tree     schema.Tree
}

// Limits of one search. A certificate could not hold a larger tree.
const (
	maxSplits = 20000
	maxDepth  = 80
)

var (
	errOverflow = errors.New("the numbers in the arithmetic grew too large")
	errTooHard  = errors.New("the arithmetic needs too many cases")
)

// Solve decides whether integers satisfy all the clauses. Its errors are
// *work.UndecidedError.
func Solve(ctx context.Context, clauses []Clause) (Answer, error) {
	s := &search{exact: new(exact), index: map[string]int{}}
	for _, clause := range clauses {
		for _, form := range clause {
			s.declare(form)
		}
	}
	proof := s.start(ctx, clauses)
	if s.Overflowed {
		s.err = errOverflow
	}
	switch {
	case s.err != nil:
		return Answer{}, &work.UndecidedError{Cause: s.err}
	case proof != nil:
		return Answer{Tree: proof.tree}, nil
	}
	solution := expr.Values{}
	for i, u := range s.unknowns {
		if u.Divisor == 0 {
			solution[u.Key] = s.solution[i+1]
		}
	}
	return Answer{Solution: solution}, nil
}

// Least returns a solution of the clauses, or nil, in which each of the letters
// in turn is as close to 0 as it can be. It gives all of them a value.
func Least(ctx context.Context, clauses []Clause, letters []string) (expr.Values, error) {
	answer, err := Solve(ctx, clauses)
	best := answer.Solution
	if best == nil {
		return nil, err
	}
	for _, name := range letters {
		within := func(size int) []Clause {
			letter := expr.Letter(name)
			return slices.Concat(clauses, All(letter.Shift(size), letter.Times(-1).Shift(size)))
		}
		for low := 0; low < abs(best[name]); {
			middle := low + (abs(best[name])-low)/2
			if answer, err = Solve(ctx, within(middle)); err != nil {
				return nil, err
			}
			if answer.Solution == nil {
				low = middle + 1
			} else {
				best = answer.Solution
			}
		}
		clauses = within(abs(best[name]))
		best[name] += 0 // if no clause had it
	}
	return best, nil
}
