package pack

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/sat"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

const (
	solverTurn = 40000
	// plainEffort is how long cells are counted in reading order, which every
	// checker knows, before they are counted by halves, which is a few times faster.
	plainEffort = 150000
)

var errRefuted = errors.New("the solvers have nothing more to find")

// A refutation is what the solvers of one counter share: an attempt on the latest target.
type refutation struct {
	graph   *graph.Graph
	counter schema.Counter
	halves  schema.Counter // takes over from it, unless empty
	memory  int64
	cores   int // for trimming a proof

	trimming atomic.Bool
	mutex    sync.Mutex
	attempt  *attempt
	spent    int64
	saved    savedLemmas // from a checkpoint
}

// An attempt is one CNF.
type attempt struct {
	target  int
	counter schema.Counter
	cnf     *encode.CNF
	proof   *sat.Proof
	done    atomic.Bool // a solver has taken the answer
}

// join returns the attempt on a target, after counting some effort.
func (r *refutation) join(ctx context.Context, target int, effort int64) (*attempt, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.spent += effort; r.halves != "" && (r.spent > plainEffort || r.saved.Counter == r.halves) {
		r.counter = r.halves
	}
	if a := r.attempt; a != nil && a.target == target && a.done.Load() {
		return nil, limitError{errRefuted}
	} else if a != nil && a.target == target && a.counter == r.counter {
		return a, nil
	}
	cnf, err := encode.Counterexample(ctx, claimOf(r.graph, nil, new(target-1)), r.counter)
	if err != nil {
		return nil, err
	}
	var lemmas []sat.Lemma
	if r.saved.Target == target && r.saved.Counter == r.counter {
		lemmas, r.saved.Lemmas = r.saved.Lemmas, nil
	}
	r.attempt = &attempt{target: target, counter: r.counter, cnf: cnf, proof: sat.NewProof(cnf, lemmas)}
	return r.attempt, nil
}

// newGini is a variable so that a test can make it fail.
var newGini = sat.NewGini

// refuter is one gini or, if it has a program, that installed solver.
type refuter struct {
	*refutation
	style, team int // its number, and that of all on this refutation
	own         *attempt
	solver      *sat.Gini
	program     string
	installed   *sat.Installed
	effort      int64 // of its last turn
}

func (r *refuter) turn(ctx context.Context, q task) (found finding, err error) {
	a, err := r.join(ctx, q.target, r.effort)
	if err != nil {
		return finding{}, err
	} else if r.program != "" {
		return r.ask(ctx, a)
	}
	// Each solver has the CNF, and its lemmas in an arena that doubles. Trimming takes as much again.
	if int64(r.team)*200*int64(a.cnf.Len()+a.cnf.Variables())+5*a.proof.Bytes() > r.memory {
		return finding{}, work.ErrMemory
	}
	if a != r.own {
		if r.solver, err = newGini(ctx, a.proof, r.style); err != nil {
			return finding{}, err
		}
		r.own = a
	}
	found.witness, r.effort, err = r.solver.Run(ctx, solverTurn)
	if found.effort = r.effort; err != nil || !a.proof.Refuted() || a.done.Swap(true) {
		return found, err
	}
	r.own, r.solver = nil, nil
	r.trimming.Store(true)
	defer r.trimming.Store(false)
	steps, err := a.proof.LRAT(ctx, r.memory, r.cores)
	if err == nil {
		found.bound = a.refuted(steps)
	}
	return found, err
}

func (a *attempt) refuted(steps []schema.Block) *bound {
	proof := &schema.Refutation{Counter: a.counter, Packed: steps}
	return &bound{a.target - 1, proof, int64(a.cnf.Len())/8 + costOf(proof)}
}

// ask gives the installed solver a turn.
func (r *refuter) ask(ctx context.Context, a *attempt) (finding, error) {
	if a != r.own {
		r.own, r.installed = a, sat.NewInstalled(r.program, a.cnf, r.memory)
	}
	answer, effort, err := r.installed.Run(ctx)
	found := finding{witness: answer.Packing, effort: effort}
	switch r.effort = effort; {
	case answer.Steps != nil:
		a.done.Store(true)
		found.bound = a.refuted(answer.Steps)
	case answer.Packing != nil && (checkWitness(r.graph, answer.Packing) != nil || r.graph.Score(len(answer.Packing)) < a.target):
		return finding{}, fmt.Errorf("the solver %s answered SAT without a solution: check that it is a working CaDiCaL or kissat, or use gini", r.program)
	}
	return found, err
}
