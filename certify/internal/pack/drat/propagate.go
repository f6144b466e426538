package drat

import (
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
)

type watch struct {
	clause  Ref
	blocker lit // if it is true, so is the clause
}

// propagator holds an assignment. A clause is watched in the lists of its
// status; watches left behind in other lists are dropped when they are met.
type propagator struct {
	value    []int8 // by literal
	reason   []Ref  // by variable, like the next two
	position []int32
	seen     []bool
	trail    []lit
	watches  [gone][][]watch
}

func newPropagator(variables int) propagator {
	n := variables + 1
	return propagator{
		value:    make([]int8, 2*n),
		reason:   make([]Ref, n),
		position: make([]int32, n),
		seen:     make([]bool, n),
		watches:  [gone][][]watch{make([][]watch, 2*n), make([][]watch, 2*n)},
	}
}

func (p *propagator) assign(l lit, reason Ref) {
	p.value[l], p.value[l^1] = 1, -1
	p.reason[l>>1], p.position[l>>1] = reason, int32(len(p.trail))
	p.trail = append(p.trail, l)
}

func (p *propagator) backtrack(length int) {
	for _, l := range p.trail[length:] {
		p.value[l], p.value[l^1] = 0, 0
	}
	p.trail = p.trail[:length]
}

// attach watches the two literals of a clause that are, or were, false last.
func (p *Proof) attach(c Ref) {
	lits := p.literals(c)
	if len(lits) < 2 {
		return
	}
	for i := range 2 {
		for j := i + 1; j < len(lits) && p.value[lits[i]] < 0; j++ {
			if p.value[lits[j]] >= 0 || p.position[lits[j]>>1] > p.position[lits[i]>>1] {
				lits[i], lits[j] = lits[j], lits[i]
			}
		}
	}
	p.watch(c)
}

func (p *Proof) watch(c Ref) {
	if lits := p.literals(c); len(lits) > 1 {
		lists := p.watches[p.clauses[c].status]
		lists[lits[0]] = append(lists[lits[0]], watch{c, lits[1]})
		lists[lits[1]] = append(lists[lits[1]], watch{c, lits[0]})
	}
}

// propagate draws the consequences of the trail from start on, and returns a
// false clause or none. Using core clauses first keeps the core small.
func (p *Proof) propagate(start int) Ref {
	next := [gone]int{start, start}
	for next[active] < len(p.trail) {
		tier := active
		if next[core] < len(p.trail) {
			tier = core
		}
		if conflict := p.visit(p.trail[next[tier]]^1, tier); conflict != none {
			return conflict
		}
		next[tier]++
	}
	return none
}

// visit looks at the clauses that watch a literal which has become false.
func (p *Proof) visit(falsified lit, tier status) Ref {
	lists, value := p.watches[tier], p.value
	list, kept := lists[falsified], 0
watches:
	for i, w := range list {
		if value[w.blocker] > 0 {
			list[kept] = w
			kept++
			continue
		}
		if p.clauses[w.clause].status != tier {
			continue
		}
		lits := p.literals(w.clause)
		if lits[0] == falsified {
			lits[0], lits[1] = lits[1], falsified
		}
		w.blocker = lits[0]
		for j := 2; j < len(lits) && value[w.blocker] <= 0; j++ {
			if l := lits[j]; value[l] >= 0 {
				lits[1], lits[j] = l, falsified
				lists[l] = append(lists[l], w)
				continue watches
			}
		}
		list[kept] = w
		kept++
		if value[w.blocker] < 0 {
			lists[falsified] = append(list[:kept], list[i+1:]...)
			return w.clause
		}
		if value[w.blocker] == 0 {
			p.assign(w.blocker, w.clause)
		}
	}
	lists[falsified] = list[:kept]
	return none
}

// justify finds the hints of a needed clause: denying it must give a conflict.
func (p *Proof) justify(c Ref) error {
	start := len(p.trail)
	for _, l := range p.literals(c) {
		p.seen[l>>1] = true
		if p.value[l] == 0 {
			p.assign(l^1, none)
		}
	}
	conflict := p.propagate(start)
	if conflict == none {
		return notRUP(p.clauses[c].step, seq.Map(p.literals(c), lit.dimacs), "it does not follow by unit propagation")
	}
	hints := p.causes(conflict)
	for _, l := range p.literals(c) {
		p.seen[l>>1] = false
	}
	p.backtrack(start)
	p.found[c] = hints
	p.hinted += len(hints)
	for _, hint := range hints {
		p.need(hint)
	}
	return nil
}

// causes lists the clauses that led to a conflict, in the order in which they
// became units, back to the variables that are marked as seen.
func (p *Proof) causes(conflict Ref) []Ref {
	var positions []int32
	reach := func(c Ref) {
		for _, l := range p.literals(c) {
			if !p.seen[l>>1] {
				p.seen[l>>1] = true
				positions = append(positions, p.position[l>>1])
			}
		}
	}
	reach(conflict)
	for i := 0; i < len(positions); i++ { //nolint:intrange // reach makes the list longer
		reach(p.reason[p.trail[positions[i]]>>1])
	}
	slices.Sort(positions)
	hints := make([]Ref, 0, len(positions)+1)
	for _, position := range positions {
		variable := p.trail[position] >> 1
		p.seen[variable] = false
		hints = append(hints, p.reason[variable])
	}
	return append(hints, conflict)
}

// need marks a clause as needed, and with it the hints that it has already.
func (p *Proof) need(first Ref) {
	for pending := []Ref{first}; len(pending) > 0; {
		ref := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if c := &p.clauses[ref]; !c.needed {
			c.needed = true
			if c.status == active {
				c.status = core
				p.watch(ref)
			}
			pending = append(pending, p.hints[ref]...)
		}
	}
}
