package sat

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cramcert/cramcert/certify/internal/pack/drat"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/schema"
)

// Every solver takes in a lemma with no more glue and literals than these.
const sharedGlue, sharedSize = 6, 30

// A Lemma is a learnt clause. Its fields are a stored format.
type Lemma struct {
	Literals []int32
	Glue     int32 // the decision levels that it spans; few make a good clause
	Until    int32 // no lemma from this number on leans on it; 0 while a solver may
}

// Proof is a formula with all that its solvers have learnt, turn by turn. Each
// lemma follows by unit propagation from those before it, whoever learnt them.
type Proof struct {
	cnf   *encode.CNF
	saved int // the lemmas that come from a checkpoint

	mutex   sync.Mutex
	lemmas  []Lemma
	holders []int32 // by lemma: the solvers that have it

	bytes   atomic.Int64
	refuted atomic.Bool
}

// NewProof starts a proof, from the lemmas of an earlier one of the same CNF if there are any.
func NewProof(cnf *encode.CNF, lemmas []Lemma) *Proof {
	p := &Proof{cnf: cnf}
	foreign := func(l int32) bool { return l == 0 || int(l) > cnf.Variables() || int(l) < -cnf.Variables() }
	if !slices.ContainsFunc(lemmas, func(l Lemma) bool { return slices.ContainsFunc(l.Literals, foreign) }) {
		p.record(lemmas, 0)
		p.saved = len(lemmas)
	}
	return p
}

// record adds lemmas that so many solvers have, and returns the number of the first.
func (p *Proof) record(lemmas []Lemma, holders int32) int32 {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, l := range lemmas {
		p.lemmas, p.holders = append(p.lemmas, l), append(p.holders, holders)
		p.bytes.Add(48 + 4*int64(len(l.Literals)))
	}
	return int32(len(p.lemmas) - len(lemmas))
}

// release notes that a solver has deleted some lemmas.
func (p *Proof) release(numbers []int32) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, n := range numbers {
		if p.holders[n]--; p.holders[n] == 0 {
			p.lemmas[n].Until = int32(len(p.lemmas))
		}
	}
}

// offer hands a solver the lemmas from one number to before another that are worth
// its while: the good ones, and all that the solvers had at a checkpoint.
func (p *Proof) offer(from, to int32, take func(number int32, l Lemma)) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for n := from; n < to; n++ {
		if l := p.lemmas[n]; l.Until == 0 && (int(n) < p.saved || l.Glue <= sharedGlue && len(l.Literals) <= sharedSize) {
			p.holders[n]++
			take(n, l)
		}
	}
}

func (p *Proof) length() int32 {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return int32(len(p.lemmas))
}

// Refuted reports whether the lemmas lead to a contradiction.
func (p *Proof) Refuted() bool { return p.refuted.Load() }

// Bytes returns the memory of the lemmas.
func (p *Proof) Bytes() int64 { return p.bytes.Load() }

// Lemmas returns what NewProof needs to go on from here.
func (p *Proof) Lemmas() []Lemma {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.lemmas)
}

// LRAT checks a refuted proof and returns the steps that it needs, in so many bytes and on so many cores.
func (p *Proof) LRAT(ctx context.Context, memory int64, cores int) (_ []schema.Block, err error) {
	defer func() {
		if errors.Is(err, drat.ErrInvalid) {
			err = unusable("the clauses that gini has learnt, here or before a checkpoint, are no proof")
		}
	}()
	lemmas, checked := p.Lemmas(), drat.New(p.cnf, memory)
	ending := map[int32][]drat.Ref{}
	for n, l := range lemmas {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		for _, ref := range ending[int32(n)] {
			checked.Delete(ref)
		}
		ref, err := checked.Add(l.Literals)
		if err != nil {
			return nil, err
		}
		if l.Until != 0 {
			ending[l.Until] = append(ending[l.Until], ref)
		}
	}
	return checked.LRAT(ctx, cores)
}
