// Package sat asks a SAT solver for a counterexample, and gets either a packing
// or a refutation: from the built-in gini, or from an installed CaDiCaL or kissat.
package sat

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"

	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/seq"
)

const (
	tickEffort   = 4000 // gini looks up from its search every 20,000 propagations
	restartTicks = 2    // left alone, it restarts too rarely for these formulas
	deletionGap  = 8192 // and deletes lemmas four times as often as this many conflicts
)

// Gini is the built-in solver. Several may work on one Proof, each on a core of
// its own, and take in each other's best lemmas between turns.
type Gini struct {
	proof  *Proof
	solver *gini.Gini
	internals
	read    int           // the arena is in the proof up to here
	numbers map[z.C]int32 // of the lemmas that it has, by their places in the arena
	offered int32         // the lemmas before this one are its own, or were offered to it
	loading int64         // the effort that is not yet reported
}

// NewGini loads the formula of a proof. Solvers of different styles start at different variables.
func NewGini(ctx context.Context, p *Proof, style int) (*Gini, error) {
	if err := usable(); err != nil {
		return nil, err
	}
	return load(ctx, p, style)
}

func load(ctx context.Context, p *Proof, style int) (_ *Gini, err error) {
	defer survive(&err)
	g := &Gini{proof: p, solver: gini.NewVc(p.cnf.Variables()+1, p.cnf.Len()), numbers: map[z.C]int32{}, loading: int64(p.cnf.Len()) / 2}
	if g.internals, err = open(g.solver); err != nil {
		return nil, err
	}
	if random := rand.New(rand.NewPCG(uint64(style), 0)); style > 0 {
		for v := range p.cnf.Variables() {
			(*g.heat)[v+1] = random.Float64()
		}
	}
	for clause := range p.cnf.Clauses() {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		g.add(clause)
	}
	g.read = *g.length
	return g, nil
}

func (g *Gini) add(clause []int32) {
	for _, literal := range clause {
		g.solver.Add(z.Dimacs2Lit(int(literal)))
	}
	g.solver.Add(z.LitNull)
}

// Run makes about the given further effort, in microseconds of counted work, and returns what
// it made. It returns the placements of a solution, counted from 0, if it finds one; and
// if it finds that there is none, the proof is refuted. It must not be called after a solution or an error.
func (g *Gini) Run(ctx context.Context, effort int64) (packing []int32, made int64, err error) {
	defer survive(&err)
	made, g.loading = g.loading, 0
	if g.proof.Refuted() {
		return nil, made, nil
	}
	g.takeIn(g.proof.length())
	result := 0
	for left := effort; left > 0 && result == 0 && ctx.Err() == nil; left -= restartTicks * tickEffort {
		g.allow(restartTicks)
		result = g.solver.Solve()
		made += restartTicks * tickEffort
	}
	if result > 0 {
		packing, err = g.solution()
		return packing, made, err
	}
	if g.handOver(result == 0); result < 0 {
		g.proof.refuted.Store(true)
	}
	return nil, made, nil
}

// takeIn learns the good lemmas of other solvers, up to a number. No decision is made at that time.
func (g *Gini) takeIn(end int32) {
	var open []z.Lit
	g.proof.offer(g.offered, end, func(number int32, l Lemma) {
		open = open[:0]
		for _, literal := range l.Literals {
			if m := z.Dimacs2Lit(int(literal)); g.solver.Value(m) {
				return
			} else if !g.solver.Value(m.Not()) {
				open = append(open, m)
			}
		}
		if len(open) < 2 {
			g.add(l.Literals)
		} else {
			g.numbers[g.store.Learn(open, int(l.Glue-1))] = number
		}
	})
	g.offered, g.read = end, *g.length
}

// handOver moves what a turn has learnt and deleted to the proof.
func (g *Gini) handOver(goOn bool) {
	var lemmas []Lemma
	var places []z.C
	arena := (*g.arena)[:*g.length]
	literals := make([]int32, 0, len(arena)-g.read)
	for at := g.read; at < len(arena); at++ {
		header, start := arena[at], len(literals)
		places = append(places, z.C(at+1))
		for at++; arena[at] != z.LitNull; at++ {
			literals = append(literals, int32(arena[at].Dimacs()))
		}
		lemmas = append(lemmas, Lemma{Literals: literals[start:], Glue: glueOf(header)})
	}
	first := g.proof.record(lemmas, 1)
	for i, place := range places {
		g.numbers[place] = first + int32(i)
	}
	var deleted []int32
	for _, place := range *g.removed {
		deleted = append(deleted, g.numbers[place])
		delete(g.numbers, place)
	}
	g.proof.release(deleted)
	*g.removed = (*g.removed)[:0]
	if goOn {
		g.takeIn(first)
	}
	g.offered = first + int32(len(lemmas))
}

// solution checks gini's solution, and returns its placements.
func (g *Gini) solution() ([]int32, error) {
	isTrue := func(literal int32) bool {
		m := z.Dimacs2Lit(int(literal))
		return m.Var() <= g.solver.MaxVar() && g.solver.Value(m)
	}
	for clause := range g.proof.cnf.Clauses() {
		if !slices.ContainsFunc(clause, isTrue) {
			return nil, unusable("gini gave a wrong solution")
		}
	}
	return used(g.proof.cnf, isTrue), nil
}

// used lists the placements whose variables are true.
func used(cnf *encode.CNF, isTrue func(variable int32) bool) []int32 {
	return slices.DeleteFunc(seq.Count[int32](0, cnf.Placements()), func(i int32) bool { return !isTrue(i + 1) })
}
