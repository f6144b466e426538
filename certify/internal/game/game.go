// Package game finds outcomes and nimbers by search, and writes strategy proofs.
//
// A position falls into regions, whose nimbers add by exclusive or. The search
// asks "does this region have nimber k?" and keeps the answers in a table
// (search.go, table.go). A second pass picks from the table the lemmas that the
// root needs (extract.go). Both work through a space, which lists moves and
// regions: frame.go serves any piece and board, narrow.go dominoes that fit a
// machine word, broad.go those that fit two, and gravity.go falling pieces. Their innermost loops are in package kernel.
package game

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/rule/strategy"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Form says how lemmas are written.
type Form int

// The forms.
const (
	Auto     Form = iota // readable if the proof is small
	Readable             // regions drawn and moves named
	Packed               // one lemma to a line
)

// Write gives a proof about a game its lemmas, in this form.
func (f Form) Write(proof *schema.Strategy, g schema.Game, lemmas []schema.Block) {
	const smallProof = 1500 // bytes of packed lemmas that are few enough for a person to follow
	if proof.Packed = lemmas; f == Readable || f == Auto && emit.Size(lemmas) <= smallProof {
		proof.Lemmas, proof.Packed = strategy.Readable(g, lemmas), nil
	}
}

// Options steer a search.
type Options struct {
	Budget work.Budget
	Form   Form
	// Using holds verified certificates. The search starts from the lemmas of
	// those that are about the same game.
	Using []*schema.Certificate
	// Checkpoint is a folder where what is proved is saved every Interval and
	// when the context is done, and from which the search resumes.
	Checkpoint string
	Interval   time.Duration
}

// Prove finds the outcome or the nimber of a game, with a proof by the rule strategy,
// whole-board or misere. With one job, the result is reproducible.
func Prove(ctx context.Context, g schema.Game, quantity schema.Quantity, options Options) (*schema.Certificate, error) {
	e, err := prepare(ctx, g, quantity, options)
	if err != nil {
		return nil, err
	}
	defer e.budget.Watch(func() string { return "searching: " + humanize.Comma(e.expanded.Load()) + " positions" })()

	nimber, solved := 0, false
	if err := options.Folder(RulesOf(g)).During(ctx, func(ctx context.Context, saver *checkpoint.Saver) {
		if e.saver = saver; e.fused {
			e.spares.namer = checkpoint.NewNamer(saver, e.spares.Line)
		}
		nimber, solved = e.solve(ctx, boundOf(quantity))
		e.saver = nil
	}); err != nil {
		return nil, err
	}
	if !solved {
		return nil, work.Stopped(ctx, e.partial())
	}
	value := question.Number(nimber)
	if quantity == schema.Outcome {
		value = question.OutcomeOf(nimber)
	}
	found, proof := value.Of(g, quantity), &schema.Strategy{}
	blocks, err := e.extract(ctx, func(s *scribe) { proof.First = s.root(found) })
	if ctx.Err() != nil {
		return nil, work.Stopped(ctx, fmt.Sprintf("the search found %s %s, which is not certified yet", quantity, value))
	}
	if err != nil {
		return nil, err
	}
	if e.small > 0 {
		return &schema.Certificate{Claim: found, Proof: &schema.Misere{Small: e.small, First: proof.First, Table: e.spares.table.Finish(), Packed: blocks}}, nil
	}
	options.Form.Write(proof, g, blocks)
	if e.wholeBoard() {
		return &schema.Certificate{Claim: found, Proof: (*schema.WholeBoard)(proof)}, nil
	}
	return &schema.Certificate{Claim: found, Proof: proof}, nil
}

func prepare(ctx context.Context, g schema.Game, quantity schema.Quantity, options Options) (*engine, error) {
	layout := grid.NewLayout(g)
	// The table of conflicts, and each step of the search, take a bit for each pair.
	if count := int64(len(layout.Placements)); count*count/8 > options.Budget.Memory/8 || count > maxPlacements {
		return nil, &work.UndecidedError{Cause: fmt.Errorf("a board with %s placements is too large to search", humanize.Comma(count))}
	}
	if _, err := kernel.Selected(); err != nil {
		options.Budget.Advise(err.Error())
	}
	e := newEngine(layout, options.Budget)
	if quantity == schema.Outcome && (options.Form == Readable || layout.Len() <= fewPlacements || layout.Free.Len() <= fewCells) {
		e.small = 0 // the rule whole-board can be read, and more checkers know it
	}
	return e, e.learnAll(ctx, options)
}

const maxPlacements = 1 << 15

// A board with no more placements than this, or no more cells, is quick to search under misere play with no forms.
const fewPlacements, fewCells = 40, 16

// boundOf returns the nimber from which on all give a quantity the same value.
func boundOf(quantity schema.Quantity) int {
	if quantity == schema.Outcome {
		return 1
	}
	return maxNimber
}

// solve returns the nimber of the board, or a bound if that is less.
// The first worker to finish halts the others.
func (e *engine) solve(ctx context.Context, bound int) (nimber int, solved bool) {
	var once sync.Once
	e.run(ctx, e.budget.Jobs, func(w *worker) {
		if k := w.rootNimber(bound); w.cut == noCut {
			once.Do(func() { nimber, solved = k, true })
			e.halted.Store(true)
		}
	})
	return nimber, solved
}

// rootNimber tries the nimbers in turn. Its result means nothing if the worker was cut.
func (w *worker) rootNimber(bound int) int {
	for k := range bound {
		if lv := w.start(k); w.cut == noCut && w.sumIs(0, lv.after(0), w.asked(k)) {
			return k
		}
		if w.cut != noCut {
			w.ruledOut.Store(max(w.ruledOut.Load(), int64(k)))
			return k
		}
	}
	return bound
}

// asked returns the nimber that the parts of the board have if its own is k. Fused with a heap of k, they are lost.
func (e *engine) asked(k int) int {
	if e.fused {
		return 0
	}
	return k
}

// partial says what a search that was stopped has found.
func (e *engine) partial() string {
	known := humanize.Comma(e.expanded.Load()) + " positions were searched"
	if least := e.ruledOut.Load(); least > 0 {
		known += fmt.Sprintf(" and gave a nimber of at least %d, which is not certified", least)
	}
	return known
}

// root claims the lemmas that prove the claim, and returns the first move if it takes one.
func (s *scribe) root(c schema.Claim) schema.Area {
	lv := s.start(c.Nimber)
	if s.cut != noCut {
		return nil
	}
	if c.Winner != schema.N {
		s.require(s.claim(0, lv.after(0)) == s.asked(c.Nimber))
		return nil
	}
	if len(s.layout.Moves()) == 0 || !s.expand(lv.of, 0) { // under misere play, a board with no move is won
		return nil
	}
	move := s.moveTo(0, 0)
	if s.failed {
		return nil
	}
	return s.layout.Area(int(lv.moves[move]))
}
