package pack

// This file proves p and cp under a supply. A few methods take turns, on one CPU, with ever more effort.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/count"
	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/supplied"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

var errNoPacking = errors.New("no packing meets the supply, so there is no largest or smallest one; prove count --of all certifies that there are 0")

// stocked is the standing of a question with a supply. Its graph has no conflicts.
type stocked struct {
	*standing
	board   *supplied.Board
	options Options
	random  *rand.Rand

	blocker          *supplied.Blocker
	unlimited        *schema.Certificate // the latest on the game without its supply
	raced, recounted bool                // these can give no more
	size             int                 // by the recount, if its proof is not nil
	recountProof     *schema.Recount
}

// The effort of the first round and of the longest, in about microseconds for each method.
const (
	firstRound   = 4000
	longestRound = 1 << 40
)

// ProveSupplied is Prove for a game with a supply. It takes no method, solver or checkpoint.
func ProveSupplied(ctx context.Context, game schema.Game, quantity schema.Quantity, o Options) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	mistake.Check(o.settle())
	layout := mistake.Must(list(ctx, game, o.Memory))
	mistake.Check(names.Confusion(layout))
	s := &stocked{board: supplied.NewBoard(layout), options: o, random: rand.New(rand.NewPCG(5, 6))}
	s.standing = asking(&graph.Graph{Layout: layout, Clumsy: quantity == schema.Clumsy}, o)
	if s.witness = s.board.Meet(nil); o.Witness != nil {
		s.witness = mistake.Must(findAll(s.graph, o.Witness))
		mistake.Check(s.adopt(s.witness, s.checkSupplied(s.witness)))
	}
	if s.witness == nil {
		s.witness = mistake.Must(s.anyPacking(ctx))
	}
	s.start()
	var cause error
	for effort := int64(firstRound); s.isOpen() && cause == nil; effort = min(2*effort, longestRound) {
		o.Report(s.words(new(s.reached()), &s.proved.score))
		for _, method := range []func(context.Context, int, int64){s.fill, s.wander, s.block, s.ignoreSupply, s.recount} {
			if target, open := s.target(); open && ctx.Err() == nil {
				method(ctx, target, effort)
			}
		}
		if target, _ := s.target(); ctx.Err() != nil {
			cause = limitError{context.Cause(ctx)}
		} else if s.ceiling < target && s.recounted && !s.canRace() && s.blocker == nil { // no witness can help, and no bound is in reach
			cause = limitError{work.ErrMemory}
		}
	}
	c, err := s.certificate(cause)
	if c != nil && question.HasExact(game) { // the witness then also shows that there is a packing
		c.Proof = &schema.Bounds{Witness: s.areas(), Bound: boundOf(c)}
	}
	return c, err
}

// anyPacking finds one that has the copies which exactly asks for.
func (s *stocked) anyPacking(ctx context.Context) ([]int32, error) {
	for effort := int64(firstRound); ctx.Err() == nil; effort = min(2*effort, longestRound) {
		packing, none := s.board.Fill(ctx, 0, 200*effort, s.random)
		if packing != nil {
			return packing, nil
		}
		if size, proof := s.best(ctx, effort); none || proof != nil && size < 0 {
			return nil, &work.UndecidedError{Cause: errNoPacking}
		}
	}
	return nil, work.Stopped(ctx, "no packing that meets the supply was found")
}

func boundOf(c *schema.Certificate) schema.BoundProof {
	bounds, _ := c.Proof.(*schema.Bounds)
	return bounds.Bound
}

func (s *stocked) isOpen() bool {
	_, open := s.target()
	return open
}

// start takes in the rule stocks, and the certificates to use.
func (s *stocked) start() {
	if s.ceiling = s.board.Most(); s.graph.Clumsy {
		s.ceiling = -s.board.Fewest()
	}
	s.learn(finding{bound: &bound{score: s.ceiling, proof: &schema.Stocks{}}})
	s.use(s.options)
}

// checkSupplied says why some placements are no packing that meets the supply, or for cp no maximal one.
func (s *stocked) checkSupplied(packing []int32) error {
	l := s.graph.Layout
	used, free := l.Used(packing...), slices.Clone(l.Free)
	for piece, stock := range l.Game.Supply {
		if used[piece] > l.Copies[piece] || stock.Use == schema.Exactly && used[piece] < stock.Copies {
			return fmt.Errorf("there are %d of the piece %s, and the supply has %s", used[piece], names.SetName(schema.Game{Piece: l.Game.AllPieces()[piece]}), stock.Words())
		}
	}
	for _, p := range packing {
		if !free.HasAll(l.Takes[p]) {
			return overlapError(l, p)
		}
		free.Remove(l.Takes[p]...)
	}
	if maximal := s.board.Meet(packing); s.graph.Clumsy && len(maximal) > len(packing) {
		return roomError(l, maximal[len(packing)])
	}
	return nil
}

// fill aims at the bound in a few short tries, and then at the target.
func (s *stocked) fill(ctx context.Context, target int, effort int64) {
	if s.graph.Clumsy {
		return
	}
	for _, aim := range []int{s.ceiling, s.ceiling, s.ceiling, target} {
		if s.isOpen() && aim > s.reached() && aim <= s.ceiling {
			packing, none := s.board.Fill(ctx, aim, 100*effort, s.random)
			if s.learn(finding{witness: packing}); none {
				s.ceiling = aim - 1
			}
		}
	}
}

func (s *stocked) wander(ctx context.Context, target int, effort int64) {
	const few = 8 // pieces, for which annealing does better
	if s.reached() < s.ceiling && (s.blocker == nil || -target > few) {
		s.learn(finding{witness: s.board.Wander(ctx, s.graph.Clumsy, effort, s.options.Memory/4, s.random)})
	}
}

// block raises the bound on cp one piece at a time, as each search costs far less than the next.
func (s *stocked) block(ctx context.Context, target int, effort int64) {
	if s.graph.Clumsy && s.blocker == nil {
		s.blocker = s.board.NewBlocker(s.options.Memory / 8)
	}
	if s.blocker != nil && s.reached() < s.ceiling {
		s.learn(finding{witness: s.blocker.Anneal(ctx, -target, 1000*effort, s.random)})
	}
	for s.blocker != nil && s.isOpen() && s.proved.score >= target {
		size := -s.proved.score
		packing, proof := s.blocker.Turn(ctx, size, 4000*effort)
		if s.learn(finding{witness: packing}); proof == nil {
			return
		}
		s.learn(finding{bound: &bound{score: -size - 1, proof: proof}})
	}
}

// ignoreSupply runs the race on the game without its supply. Its packing may meet that or come near, and
// its bound holds for p, and for cp as far as no piece can run out.
func (s *stocked) ignoreSupply(ctx context.Context, _ int, effort int64) {
	if n := int64(s.graph.Len()); !s.canRace() || n*n > 50*effort {
		return
	}
	game, o := s.graph.Game, Options{Budget: s.options.Budget, Effort: effort, Using: slices.Clip(s.options.Using)}
	if game.Supply, o.Progress, o.Memory = nil, nil, o.Memory/2; s.unlimited != nil {
		o.Using = append(o.Using, s.unlimited)
	}
	quantity := claimOf(s.graph, nil, nil).Quantity
	c, err := Prove(ctx, game, quantity, o)
	if s.unlimited, s.raced = c, !errors.Is(err, errSpent); c == nil {
		return
	}
	bounds, _ := c.Proof.(*schema.Bounds)
	s.learn(finding{witness: s.board.Meet(mistake.Must(findAll(s.graph, bounds.Witness)))})
	b := boundIn(c)
	if b == nil {
		return
	}
	score := b.score
	if s.graph.Clumsy {
		score = max(score, -slices.Min(s.graph.Copies))
	}
	if s.roof != nil && !s.belowFloor() {
		score = max(score, *s.roof)
	}
	if _, ok := b.proof.(*schema.Refutation); ok && score != b.score { // a refutation serves only its own number
		asked := claimOf(s.graph, nil, &score).Range
		o.AtLeast, o.AtMost, o.Effort, o.Using = asked.AtLeast, asked.AtMost, 0, nil
		if c, err = Prove(ctx, game, quantity, o); err != nil {
			return
		}
		b = boundIn(c)
	}
	s.learn(finding{bound: &bound{score, b.proof, b.cost}})
}

func (s *stocked) canRace() bool {
	return !s.raced && (!s.graph.Clumsy || slices.Min(s.graph.Copies) > -s.proved.score)
}

func (s *stocked) recount(ctx context.Context, _ int, effort int64) {
	if size, proof := s.best(ctx, effort); proof != nil {
		s.learn(finding{bound: &bound{score: s.graph.Score(size), proof: proof, cost: int64(proof.Splits)}})
	}
}

// best returns the value by a recount, if that takes no more memory than the effort is worth. The proof is else nil.
func (s *stocked) best(ctx context.Context, effort int64) (int, *schema.Recount) {
	game, budget := s.graph.Game, work.Budget{Jobs: 1, Memory: min(s.options.Memory/2, 64*effort)}
	if game.Counted.Of = schema.Largest; s.graph.Clumsy {
		game.Counted.Of = schema.Smallest
	}
	if !s.recounted {
		size, proof, err := count.Best(ctx, game, budget)
		if s.recounted = err == nil || budget.Memory == s.options.Memory/2; err == nil {
			s.size, s.recountProof = size, proof
		}
	}
	return s.size, s.recountProof
}
