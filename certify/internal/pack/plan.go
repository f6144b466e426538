package pack

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/cramcert/cramcert/certify/internal/pack/colour"
	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/window"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// A team is the methods of one race.
type team struct {
	runners []*runner // the weigher is the first
	weigher *weigher
	cells   *refutation // the one that a checkpoint keeps; nil if there are no solvers
	warned  sync.Once   // that gini cannot be used
}

// trimming reports whether a refutation has been found, and now has all the cores.
func (t *team) trimming() bool { return t.cells != nil && t.cells.trimming.Load() }

// race runs the methods that the options allow, and returns why they stopped
// if something is left to do.
func (s *standing) race(ctx context.Context, o Options) error {
	g := s.graph
	if !g.Clumsy && !s.fits(nil) { // and a better witness is longer still
		return limitError{ErrTooLarge}
	}
	if o.Method == Auto && !g.Clumsy && g.Len() > 0 {
		s.learn(finding{bound: s.areaBound(ctx)})
	}
	s.use(o)
	t := s.newTeam(o)
	save, err := s.resume(t, o)
	if err != nil {
		return err
	}
	err = s.run(ctx, o.Budget, t, s.target, func() error {
		if o.Effort > 0 && s.spent > o.Effort {
			return errSpent
		}
		return save(false)
	})
	if saveErr := save(true); saveErr != nil || err != nil || o.Method != Auto {
		return cmp.Or(saveErr, err)
	}
	s.hasten(ctx, o, t)
	if _, plain := s.proved.proof.(*schema.Windows); !plain || t.weigher.level > 1 {
		s.preferRefutation(ctx, o)
	}
	return nil
}

func (s *standing) newTeam(o Options) *team {
	g := s.graph
	t := &team{weigher: &weigher{graph: g, method: o.Method, memory: o.Memory / 2, finder: window.NewFinder(g, o.Memory/16), width: firstWidth}}
	polish := &polisher{graph: g, memory: o.Memory / 16, random: rand.New(rand.NewPCG(3, 4))}
	t.runners = []*runner{
		{turn: t.weigher.turn, share: 12, cores: o.Jobs, helper: o.Method == SAT},
		{turn: wander(g), share: 2, helper: true},
		{turn: polish.turn, share: 3, helper: true, guided: true, spent: 20000},
	}
	switch o.Method {
	case Auto:
		t.runners[0].cores = (o.Jobs + 1) / 2
		t.addSolvers(g, o, max(1, o.Jobs/2), o.Memory/4, 5000+int64(g.Len())*int64(g.Len())/400)
		if !g.Clumsy {
			t.runners = append(t.runners, &runner{turn: s.paint, share: 1, spent: 5000 + 5*int64(g.Len()), helper: true, wants: s.tiles})
		}
		if b := newBander(g, o.Memory/8); b != nil {
			t.runners = append(t.runners, &runner{turn: b.turn, share: 12, spent: bandWait, helper: true, wants: func(int) bool { return true }})
		}
		if a := newAssembler(g, o); a != nil {
			t.runners = append(t.runners, &runner{turn: a.turn, share: 64, spent: -64, cores: o.Jobs, helper: true, wants: a.serves})
		}
	case SAT:
		t.weigher.memory, t.runners[0].cores, t.runners[0].share = o.Memory/10, 1, 2
		t.addSolvers(g, o, o.Jobs, o.Memory/8*5, 5000)
	case Windows, Sweep:
	}
	return t
}

// addSolvers adds some that count cells, which mostly wins, and one that counts
// placements. They wait while the others make some effort, to spare loading a CNF
// for each poor witness.
func (t *team) addSolvers(g *graph.Graph, o Options, count int, memory, wait int64) {
	share := int64(10)
	if g.Clumsy && o.Method == Auto { // where sweeps mostly win
		share = 5
	}
	t.cells = &refutation{graph: g, counter: schema.Empty, halves: schema.EmptyHalves, memory: memory / 4 * 3, cores: o.Jobs}
	placements := &refutation{graph: g, counter: schema.Placements, memory: memory / 4, cores: o.Jobs}
	switch {
	case g.Least != g.Most: // cells do not tell the number of pieces
		t.cells, placements.memory = placements, memory
	case g.Clumsy:
		t.cells.counter, t.cells.halves = schema.Covered, schema.CoveredHalves
	}
	solver := func(r *refutation, style, team int) func(context.Context, task) (finding, error) {
		return (&refuter{refutation: r, program: o.Solver, style: style, team: team}).turn
	}
	if o.Solver != "" { // it shares no clauses, so a second would repeat the first
		count = 1
	}
	for style := range count {
		t.runners = append(t.runners, &runner{turn: solver(t.cells, style, count), share: share, spent: share * wait})
	}
	if t.cells != placements {
		t.runners = append(t.runners, &runner{turn: solver(placements, 0, 1), share: 1, spent: 4 * wait, fading: true})
	}
}

// tiles reports whether only a tiling could reach a target.
func (s *standing) tiles(target int) bool {
	return target*s.graph.Least == s.graph.Free.Len()
}

// paint looks once for a colouring.
func (s *standing) paint(ctx context.Context, q task) (finding, error) {
	proof, effort := colour.Find(ctx, s.graph.Layout)
	if proof == nil {
		return finding{effort: effort}, errRetired
	}
	return finding{bound: &bound{score: q.target - 1, proof: proof}, effort: effort}, errRetired
}

// slowProof is the microseconds of verifying from which a quicker proof is worth a search.
const slowProof = 200000

// hasten lets the race go on for a proof that is quicker to verify, until that has
// cost as much as the race did, or as verifying a few times would.
func (s *standing) hasten(ctx context.Context, o Options, t *team) {
	score, claimed := s.claimedBound()
	if !claimed || s.proved.cost < slowProof {
		return
	}
	limit := s.spent + min(s.spent, 3*s.proved.cost)
	if deadline, ok := ctx.Deadline(); ok { // leave the time to verify what there is
		var cancel context.CancelFunc
		ctx, cancel = work.Yielding(context.WithDeadline(ctx, deadline.Add(-3*time.Duration(s.proved.cost)*time.Microsecond)))
		defer cancel()
	}
	// The claim is proved, so no error matters.
	_ = s.run(ctx, o.Budget, t, func() (int, bool) { return score + 1, s.spent < limit && s.proved.cost >= slowProof }, nil)
}

// areaBound proves that no more pieces fit than the board has room for. The
// counter of empty cells is then the empty clause itself.
func (s *standing) areaBound(ctx context.Context) *bound {
	cnf, err := encode.Counterexample(ctx, claimOf(s.graph, nil, &s.ceiling), schema.Empty)
	if err != nil {
		return nil
	}
	step := fmt.Sprintf("%d 0 %d 0\n", cnf.Len()+1, cnf.Len())
	return &bound{score: s.ceiling, proof: &schema.Refutation{Counter: schema.Empty, Packed: []schema.Block{{Text: step}}}}
}

// A refutation is worth some bytes and some effort, since other people's tools
// can check it.
const (
	refutationBytes      = 800 << 10
	refutationEffort     = 200000
	refutationPlacements = 400 // beyond these, that effort is all but sure to be wasted
)

// preferRefutation replaces the bound's proof if the solver soon finds a small refutation.
func (s *standing) preferRefutation(ctx context.Context, o Options) {
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) < 2*time.Second {
		return
	}
	score, claimed := s.claimedBound()
	_, assembled := s.proved.proof.(*schema.Parts)
	if _, done := s.proved.proof.(*schema.Refutation); done || assembled || !claimed || s.graph.Len() > refutationPlacements {
		return
	}
	var t team
	t.addSolvers(s.graph, o, 1, o.Memory/2, 0)
	t.cells.halves = ""
	for spent := int64(0); spent < refutationEffort; {
		r := s.neediest(t.runners, score+1)
		found, err := r.turn(ctx, task{target: score + 1})
		r.spent, spent = r.spent+found.effort, spent+found.effort
		if found.bound != nil {
			if proof, ok := found.bound.proof.(*schema.Refutation); ok && emit.Size(proof.Packed) <= refutationBytes {
				s.proved = *found.bound
			}
			return
		}
		if err != nil {
			return
		}
	}
}
