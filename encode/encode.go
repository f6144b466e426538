// Package encode writes packing questions as CNF, for any SAT solver.
//
// The formula is the one that docs/format.md specifies for the rule
// "refutation", clause by clause. The verifier builds its own copy from the
// claim, so nothing here needs to be trusted.
package encode

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// maxLiterals bounds the memory that a formula takes here.
const maxLiterals = 1 << 24

// ErrTooLarge says that a formula would be larger than the verifier accepts.
var ErrTooLarge = errors.New("the CNF would be larger than the verifier accepts")

// CNF is a formula in conjunctive normal form. Variables are numbered from 1,
// and a negative literal is a negated variable.
type CNF struct {
	layout    *grid.Layout
	cells     []grid.Cell
	meaning   string
	variables int32
	clauses   int
	halves    bool    // the counter adds up halves of the board
	literals  []int32 // each clause is followed by a 0
}

// Counterexample returns the formula whose solutions are the counterexamples
// to a bound: packings above the AtMost of a packing claim, or maximal packings
// below the AtLeast of a clumsy claim. So the bound holds exactly if the
// formula is unsatisfiable. The other end of the claim's range is not used. An
// empty orientation is free, and an empty topology is the plane.
//
// For a set of pieces of several sizes, only the counter Placements is exact. With the
// others, an unsatisfiable formula still proves the bound, but a solution may be no counterexample.
func Counterexample(ctx context.Context, c schema.Claim, counter schema.Counter) (*CNF, error) {
	end, step, meaning := c.Range.AtMost, 1, "a packing of at least %d pieces"
	if c.Quantity == schema.Clumsy {
		end, step, meaning = c.Range.AtLeast, -1, "a maximal packing of at most %d pieces"
	}
	g, invalid := question.Checked(c.Game, c.Quantity)
	switch {
	case c.Family != nil || !question.IsPacking(c.Quantity):
		return nil, errors.New("only a packing or clumsy claim about one board has a CNF")
	case end == nil || *end < 0:
		return nil, errors.New("a CNF needs an upper bound on a packing number, or a lower bound on a clumsy number")
	case !slices.Contains([]schema.Counter{schema.Placements, schema.Covered, schema.Empty, schema.CoveredHalves, schema.EmptyHalves}, counter):
		return nil, fmt.Errorf("there is no counter %q: use placements, covered, empty, covered-halves or empty-halves", counter)
	case invalid != nil:
		return nil, invalid
	case g.Supply != nil:
		return nil, errors.New("the CNF lets every piece repeat, so it takes no supply")
	case !grid.Listable(g):
		return nil, ErrTooLarge
	}
	f := &CNF{layout: grid.NewLayout(g), cells: grid.Cells(c.Board)}
	f.variables = int32(len(f.layout.Placements) + len(f.cells))
	target := min(min(*end, len(f.cells)+2)+step, len(f.cells)+1)
	f.meaning = "exactly if there is " + fmt.Sprintf(meaning, target)
	if counter != schema.Placements && f.layout.Least != f.layout.Most {
		f.meaning = "if, but not only if, there is " + fmt.Sprintf(meaning, target)
	}
	if err := f.packing(ctx, c.Quantity == schema.Clumsy); err != nil {
		return nil, err
	}
	f.limit(counter, target, c.Quantity == schema.Clumsy)
	if f.full() {
		return nil, ErrTooLarge
	}
	return f, nil
}

// Variables returns the number of variables.
func (f *CNF) Variables() int { return int(f.variables) }

// Placements returns the number of placements, which are the first variables.
func (f *CNF) Placements() int { return len(f.layout.Placements) }

// Cells returns the number of cells, which are the next variables.
func (f *CNF) Cells() int { return len(f.cells) }

// Len returns the number of clauses.
func (f *CNF) Len() int { return f.clauses }

// Clauses yields the clauses in order. The caller must not change them.
func (f *CNF) Clauses() iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		start := 0
		for i, literal := range f.literals {
			if literal == 0 {
				if !yield(f.literals[start:i:i]) {
					return
				}
				start = i + 1
			}
		}
	}
}

// Placement returns the cells of the piece that a variable places, or nil if
// the variable stands for something else.
func (f *CNF) Placement(variable int) schema.Area {
	if variable < 1 || variable > len(f.layout.Placements) {
		return nil
	}
	return f.layout.Area(variable - 1)
}

func (f *CNF) full() bool {
	return f.clauses > limit.Clauses || len(f.literals)-f.clauses > maxLiterals
}

// add adds a clause of those literals that are not 0.
func (f *CNF) add(literals ...int32) {
	if f.full() {
		return
	}
	for _, literal := range literals {
		if literal != 0 {
			f.literals = append(f.literals, literal)
		}
	}
	f.literals = append(f.literals, 0)
	f.clauses++
}

// packing adds the clauses that make the used placements a packing.
func (f *CNF) packing(ctx context.Context, maximal bool) error {
	l := f.layout
	for i := range l.Placements {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if f.full() {
			return ErrTooLarge
		}
		for _, j := range l.Conflicts(i) {
			if int(j) > i {
				f.add(-int32(i+1), -(j + 1))
			}
		}
	}
	covered := make([]int32, l.Items)
	var clause []int32
	for c, cell := range f.cells {
		variable := int32(len(l.Placements) + c + 1)
		covered[l.Index(cell)] = variable
		clause = append(clause[:0], -variable)
		for _, i := range l.Covering(cell) {
			f.add(-(i + 1), variable)
			clause = append(clause, i+1)
		}
		f.add(clause...)
	}
	if maximal {
		for _, items := range l.Takes {
			f.add(arena.Image(items, covered)...)
		}
	}
	return nil
}

// CellCounter returns the counter that mostly serves a quantity best.
func CellCounter(quantity schema.Quantity) schema.Counter {
	if quantity == schema.Clumsy {
		return schema.Covered
	}
	return schema.Empty
}
