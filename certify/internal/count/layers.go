package count

// This file finds a proof by the rule layers of docs/format.md, which serves every strip.

import (
	"errors"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/algebra/series"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

var errNoPeriod = errors.New("the best sizes of the partial packings do not repeat, so no recurrence was found")

// A stack counts the packings of all long strips that one map keeps.
type stack struct {
	layer *counter    // has two cuts
	ends  [2]*counter // on the first two long strips, from their one cut
	cases []tallied   // at the cut at hand
}

// rewind goes to cut 0.
func (s *stack) rewind() { s.cases = s.layer.advance(0, s.layer.cuts[0], s.layer.start()) }

// next goes on by some layers.
func (s *stack) next(layers int) {
	for range layers {
		s.cases = s.layer.advance(s.layer.cuts[0], s.layer.cuts[1], s.cases)
		s.layer.runs.Add(1)
	}
}

// layers returns a proof for the counts on a strip, and their generating function.
func (e *effort) layers(g schema.Game) (proof *schema.Layers, numerator, denominator series.Series) {
	long, stacks := e.stacks(g)
	proof = &schema.Layers{Period: schema.Period{Period: 1}}
	for _, s := range stacks {
		own := s.period()
		proof.From, proof.Period.Period = max(proof.From, own.From), own.Period/expr.GCD(own.Period, proof.Period.Period)*proof.Period.Period
	}
	period := proof.Period.Period
	q := annihilator(stacks, proof.Period, min(limit.Order, (limit.Terms-long-2*proof.From)/(2*period)-1))

	e.splits = 0 // from here on, the work is the verifier's
	means := make([]mean, 2*(proof.From+len(q)*period))
	for _, s := range stacks {
		s.rewind()
		for i := range means {
			if i > 0 && i%2 == 0 {
				s.next(1)
			}
			s.ends[i%2].finish(s.ends[i%2].cuts[0], s.cases, &means[i])
		}
	}
	var terms series.Series
	for n := range long {
		layout := grid.NewLayout(question.Strip(g, n))
		terms = append(terms, e.recount(layout, newOrder(layout, g.Counted.Repeat == schema.Across)).count())
	}
	for i := range means {
		terms = append(terms, means[i].count())
	}
	proof.Recurrence, proof.Splits = q.Recurrence().Digits(), e.splits

	spread := series.Of(make([]int, 2*period*(len(q)-1)+1)...)
	for i, c := range q {
		spread[2*period*i] = c
	}
	more := terms.Times(spread)[:len(terms)].Over(spread, 2*len(terms))
	lowest := mistake.Must(series.Lift(func(p series.Prime) ([][]uint64, error) {
		e.spend(0)
		f := series.Fit(p, more)
		return [][]uint64{f.Denominator, f.Numerator()}, nil
	}))
	return proof, lowest[1], lowest[0]
}

// stacks returns the first long strip, and a stack for each map.
func (e *effort) stacks(g schema.Game) (long int, all []*stack) {
	way, reach := g.Counted.Repeat, 0
	for _, cells := range grid.Allowed(g) {
		width, height := grid.Extent(cells)
		length, _ := question.Sides(&schema.Shape{Width: width, Height: height}, way)
		reach = max(reach, length)
	}
	block, breadth := question.Sides(&g.Board, way)
	head, _ := question.Sides(g.Counted.Head, way)
	rim := max(head, question.EndsLength(g.Counted)-head) + reach
	for long*block+question.EndsLength(g.Counted) < max(2*rim+4*reach-2, breadth+1) {
		long++
	}
	for extra := range 3 {
		length := (long+extra)*block + question.EndsLength(g.Counted)
		if length*breadth > limit.Frame || long > limit.Terms/2 || !grid.Listable(question.Strip(g, long+extra)) {
			mistake.Check(&work.UndecidedError{Cause: errWide})
		}
		layout, i := grid.NewLayout(question.Strip(g, long+extra)), 0
		supply := mistake.Must(newSupply(layout))
		if grid.Shifts(layout.Game)*layout.Items > limit.Shifted {
			mistake.Check(&work.UndecidedError{Cause: errWide})
		}
		place := func(c grid.Cell) (along, side int) {
			return question.Sides(&schema.Shape{Width: c.X, Height: c.Y}, way)
		}
		for items, placements := range layout.Group() {
			moved, _ := place(layout.Cell(items[0]))
			sides, first := 1, rim+3*reach
			if moved > 0 || !question.IsOpen(g) {
				sides, first = 2, 2*rim
			}
			o := ranked(layout, sides*breadth, func(c grid.Cell) int {
				along, side := place(c)
				if back := length - 1 - along; sides == 2 && back < along {
					return 2*(back*breadth+side) + 1
				}
				return sides * (along*breadth + side)
			})
			cuts := []int32{int32(first * breadth), int32((first + 2*block) * breadth)}
			if extra == 0 {
				all = append(all, new(stack))
			}
			c := e.newCounter(g.Counted, supply, o.folded(items, placements, supply), cuts[:1+extra/2])
			if i++; extra == 2 {
				all[i-1].layer = c
			} else {
				all[i-1].ends[extra] = c
			}
		}
	}
	return long, all
}

// period finds from where on, and after how many layers, the best sizes of the cases repeat.
func (s *stack) period() schema.Period {
	const patience = 1 << 12 // layers, beyond those that reach a size
	c, seen := s.layer, map[uint64]int{}
	if c.better == 0 {
		return schema.Period{Period: 1}
	}
	var least []int // of the sizes at each cut
	for s.rewind(); len(least) < limit.Terms/2; s.next(1) {
		cut, low, mark := len(least), 0, uint64(0)
		if len(s.cases) > 0 {
			low = slices.MinFunc(s.cases, func(a, b tallied) int { return a.pieces - b.pieces }).pieces
		}
		for _, t := range s.cases {
			mark += arena.Mix(t.key.Hash(), uint64(t.pieces-low))
			t.ways.SetInt64(1)
		}
		from, again := seen[mark]
		if again && (c.Size == nil || least[from] == low || least[from] > *c.Size) {
			return schema.Period{From: from, Period: cut - from}
		}
		if seen[mark], least = cut, append(least, low); len(seen) > patience {
			mistake.Check(&work.UndecidedError{Cause: errNoPeriod})
		}
	}
	mistake.Check(&work.UndecidedError{Cause: errLong})
	return schema.Period{}
}

// annihilator returns the least denominator of the ways of all cases, at cuts that lie a period apart.
// It is that of a random sum of them, as in Wiedemann's method.
func annihilator(stacks []*stack, p schema.Period, longest int) series.Series {
	var sums series.Series
	var product big.Int
	for _, s := range stacks {
		s.rewind()
		s.next(p.From)
	}
	for f := series.NewFitter(series.FirstPrime()); len(sums) < 2*f.Length()+margin; {
		sum := new(big.Int)
		for i, s := range stacks {
			for _, t := range s.cases {
				sum.Add(sum, product.Mul(t.ways, product.SetUint64(arena.Mix(t.key.Hash(), uint64(i)))))
			}
			s.next(p.Period)
		}
		if f.Take(f.Residue(sum)); f.Length() > longest {
			mistake.Check(&work.UndecidedError{Cause: errLong})
		}
		sums = append(sums, sum)
	}
	return mistake.Must(series.Lift(func(p series.Prime) ([][]uint64, error) {
		stacks[0].layer.spend(0)
		return [][]uint64{series.Fit(p, sums).Denominator}, nil
	}))[0]
}
