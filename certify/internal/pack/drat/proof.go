// Package drat turns a solver's clausal proof into the LRAT steps of a
// refutation. It checks the proof backwards from the empty clause, keeps only
// the clauses that are needed, and records the hints for each.
package drat

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/work"
)

// ErrInvalid is wrapped by every error that is the fault of the proof.
var ErrInvalid = errors.New("the proof is not valid")

// ErrIncomplete is the error for a proof that refutes nothing.
var ErrIncomplete = fmt.Errorf("%w: it ends without a contradiction, so it is cut short or is for another CNF", ErrInvalid)

// notRUP is the error for a step that unit propagation cannot confirm. Steps count the added clauses from 1.
func notRUP(step int32, literals []int32, cause string) error {
	clause := strings.Trim(fmt.Sprint(literals[:min(len(literals), 8)]), "[]")
	if len(literals) > 8 {
		clause += " ..."
	}
	return invalidError{fmt.Errorf("added clause %d (%s) is not RUP: %s; either the proof is for another CNF, "+
		"or the solver used RAT steps and must be run without them (cadical --plain, or kissat --factor=0)", step, clause, cause)}
}

// An invalidError is ErrInvalid in words of its own.
type invalidError struct{ error }

func (invalidError) Unwrap() error { return ErrInvalid }

// lit is twice a variable, plus 1 if it is negated.
type lit int32

// appendLits appends some literals sorted, and each only once.
func appendLits(lits []lit, literals []int32) []lit {
	start := len(lits)
	for _, literal := range literals {
		lits = append(lits, lit(max(2*literal, 1-2*literal)))
	}
	slices.Sort(lits[start:])
	return lits[:start+len(slices.Compact(lits[start:]))]
}

func (l lit) dimacs() int32 { return int32(l>>1) * (1 - 2*int32(l&1)) }

// Ref names a clause of a proof.
type Ref int32

const none Ref = -1

type status uint8

const (
	active status = iota
	core          // active and needed; propagation tries these first
	gone
)

type clause struct {
	start  int // in Proof.lits
	size   int32
	step   int32 // the number of an added clause; 0 for any other
	status status
	needed bool // the refutation leans on it
}

// An event adds or deletes a clause.
type event struct {
	clause  Ref
	trail   int32 // the length of the trail before it
	deleted bool
}

// Proof gathers the steps of a proof, and propagates the units among them.
type Proof struct {
	variables int32
	originals Ref
	memory    int64
	steps     int32
	clauses   []clause
	lits      []lit
	events    []event
	hints     map[Ref][]Ref
	hinted    int
	found     map[Ref][]Ref // the hints that a backward pass has found, until it ends
	empty     Ref           // the empty clause, once it is derived
	propagator
}

// New starts a proof of a formula, which may take so many bytes.
func New(cnf *encode.CNF, memory int64) *Proof {
	p := &Proof{variables: int32(cnf.Variables()), memory: memory, hints: map[Ref][]Ref{}, empty: none}
	p.propagator = newPropagator(cnf.Variables())
	p.clauses = make([]clause, 0, cnf.Len())
	for literals := range cnf.Clauses() {
		p.store(literals)
	}
	p.originals = Ref(len(p.clauses))
	for c := Ref(0); c < p.originals && !p.Complete(); c++ {
		p.enter(c)
	}
	return p
}

// Complete reports whether the steps so far lead to a contradiction. Further
// steps are then ignored.
func (p *Proof) Complete() bool { return p.empty != none }

// Add adds a clause that is claimed to follow from those before it.
func (p *Proof) Add(literals []int32) (Ref, error) {
	p.steps++
	switch {
	case p.Complete():
		return none, nil
	case len(literals) == 0:
		return none, ErrIncomplete
	case slices.ContainsFunc(literals, p.foreign):
		return none, notRUP(p.steps, literals, "it has a variable that is not in the CNF")
	case p.bytes() > p.memory:
		return none, work.ErrMemory
	}
	c := p.store(literals)
	p.clauses[c].step = p.steps
	p.events = append(p.events, event{clause: c, trail: int32(len(p.trail))})
	p.enter(c)
	return c, nil
}

// Delete says that later steps do not need a clause.
func (p *Proof) Delete(c Ref) {
	if c != none && !p.Complete() && p.clauses[c].status == active && p.clauses[c].size > 1 {
		p.clauses[c].status = gone
		p.events = append(p.events, event{clause: c, deleted: true})
	}
}

func (p *Proof) foreign(literal int32) bool { return literal > p.variables || literal < -p.variables }

// bytes estimates the memory in use, with room for the text of the hints.
func (p *Proof) bytes() int64 {
	return 8*int64(len(p.lits)) + 96*int64(len(p.clauses)) + 16*int64(p.hinted)
}

func (p *Proof) store(literals []int32) Ref {
	start := len(p.lits)
	p.lits = appendLits(p.lits, literals)
	p.clauses = append(p.clauses, clause{start: start, size: int32(len(p.lits) - start)})
	return Ref(len(p.clauses) - 1)
}

func (p *Proof) literals(c Ref) []lit {
	return p.lits[p.clauses[c].start:][:p.clauses[c].size]
}

// enter makes a clause take part. Each literal that it then forces gets a unit
// clause of its own, so that later hints need not derive the literal again.
func (p *Proof) enter(c Ref) {
	p.attach(c)
	start, conflict := len(p.trail), none
	lits := p.literals(c)
	switch {
	case len(lits) == 0 || p.value[lits[0]] < 0:
		conflict = c
	case p.value[lits[0]] == 0 && (len(lits) == 1 || p.value[lits[1]] < 0):
		p.assign(lits[0], c)
		conflict = p.propagate(start)
	}
	for _, l := range p.trail[start:] {
		if reason := p.reason[l>>1]; p.clauses[reason].size > 1 {
			p.reason[l>>1] = p.derive(reason, l.dimacs())
		}
	}
	if conflict != none {
		p.empty = p.derive(conflict)
	}
}

// derive adds what is left of a clause without its false literals.
func (p *Proof) derive(from Ref, rest ...int32) Ref {
	var hints []Ref
	for _, l := range p.literals(from) {
		if p.value[l] < 0 {
			hints = append(hints, p.reason[l>>1])
		}
	}
	c := p.store(rest)
	p.hints[c] = append(hints, from)
	return c
}
