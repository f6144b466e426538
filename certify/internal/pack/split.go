package pack

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/window"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// A leaf is what is left of the board after some branches of the rule parts.
type leaf struct {
	board   schema.Shape
	asked   question.Question
	used    []int32
	live    []bool  // by placement: it still fits
	promise int     // the windows' bound on the whole score, times their divisor
	twins   []*leaf // other branches that lead to a board like this, with as many pieces
}

// A tree branches as the rule parts does, always at the leaf with the highest
// bound. So it grows in the same way wherever it is built.
type tree struct {
	graph  *graph.Graph
	sum    *window.Sum
	target int
	known  library
	open   []*leaf
	closed []*leaf // by what is known
	splits int
	// witness, unless nil, reaches the target: a leaf had no room left, or a certificate showed one.
	witness []int32
}

// simplestSum returns the windows of the first level, which cost next to nothing.
func simplestSum(ctx context.Context, g *graph.Graph, memory int64) (*window.Sum, error) {
	finder := window.NewFinder(g, memory)
	value := finder.Reach(ctx, 1, math.Inf(-1))
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return window.NewSum(g, cmp.Or(finder.Round(value+sweepLoss), &schema.Windows{Divisor: 1}), memory), nil
}

// newTree returns the tree after so many steps.
func newTree(g *graph.Graph, sum *window.Sum, target int, known library, steps int) *tree {
	t := &tree{graph: g, sum: sum, target: target, known: known}
	t.add(&leaf{board: g.Game.Board, live: slices.Repeat([]bool{true}, g.Len())})
	for range steps {
		t.grow()
	}
	return t
}

// roof is the highest score that a leaf may have, if no packing reaches the target.
func (t *tree) roof(l *leaf) int { return t.target - 1 - t.graph.Score(len(l.used)) }

func (t *tree) add(l *leaf) {
	g := t.graph
	l.asked = ask(g, l.board)
	full := !slices.Contains(l.live, true)
	switch roof := t.roof(l); {
	case roof >= 0 && (g.Clumsy || full):
		return
	case full || roof < 0 && !g.Clumsy:
		t.witness = append([]int32{}, l.used...)
		return
	case t.known.part(l, roof) != nil:
		t.closed = append(t.closed, l)
		return
	}
	if rest := t.known.witness(g, l); rest != nil && g.Score(len(rest)) > t.roof(l) {
		t.witness = slices.Concat(l.used, rest)
	}
	if k := slices.IndexFunc(t.open, func(o *leaf) bool { return o.asked == l.asked && len(o.used) == len(l.used) }); k >= 0 {
		t.open[k].twins = append(t.open[k].twins, l)
		return
	}
	live := func(i int32) bool { return l.live[i] }
	l.promise = g.Score(len(l.used)*t.sum.Proof.Divisor + seq.Sum(t.sum.Windows, func(w window.Weighted) int { return w.Weight * w.Number(live, live) }))
	t.open = append(t.open, l)
}

// grow splits the open leaf with the highest bound, and reports whether it could.
// Leaves that are alike it are split too, as the verifier meets each of them.
func (t *tree) grow() bool {
	if len(t.open) == 0 || t.witness != nil {
		return false
	}
	best := slices.MaxFunc(t.open, func(a, b *leaf) int { return cmp.Compare(a.promise, b.promise) })
	if t.splits+1+len(best.twins) > limit.Branches {
		return false
	}
	t.open = slices.DeleteFunc(t.open, func(l *leaf) bool { return l == best })
	for _, l := range append([]*leaf{best}, best.twins...) {
		t.split(l)
	}
	return true
}

func (t *tree) split(l *leaf) {
	g := t.graph
	t.splits++
	without := func(cells []grid.Cell, used ...int32) *leaf {
		next := &leaf{board: grid.Without(l.board, cells), used: slices.Concat(l.used, used), live: slices.Clone(l.live)}
		for _, c := range cells {
			for _, i := range g.Covering(c) {
				next.live[i] = false
			}
		}
		return next
	}
	first := slices.Index(l.live, true)
	choices := g.Neighbors[first]
	if !g.Clumsy {
		choices = g.Covering(g.Placements[first][0])
		t.add(without(g.Placements[first][:1]))
	}
	for _, i := range choices {
		if l.live[i] {
			t.add(without(g.Placements[i], i))
		}
	}
}

// roomy reports whether a certificate could hold a proof for each leaf, and for those of one more split.
func (t *tree) roomy() bool {
	board := t.graph.Game.Board
	each := 3*proofBytes(t.sum.Proof)/2 + board.Height*(board.Width+16) + 200
	return (len(t.open)+len(t.closed))*each < maxDocument*3/4
}

// witnessEffort is how long Split looks for a witness, if it is not told the value.
const witnessEffort = 2e6

// Split returns up to count bounds on smaller boards, the hardest first, which
// together show that no packing is better than the value, or if that is nil than the
// best that a short search finds. It leaves out those that o.Using has.
func Split(ctx context.Context, game schema.Game, quantity schema.Quantity, count int, value *int, o Options) ([]schema.Claim, error) {
	s, err := newStanding(ctx, game, quantity, &o)
	if err != nil {
		return nil, err
	}
	g := s.graph
	if s.use(o); value == nil {
		o.Jobs = 1 // so that the list is the same on each run
		err = s.run(ctx, o.Budget, s.newTeam(Options{Budget: o.Budget, Method: Auto}), func() (int, bool) {
			target, open := s.target()
			return target, open && s.spent < witnessEffort
		}, nil)
		value = new(len(s.witness))
	}
	sum, sumErr := simplestSum(ctx, g, o.Memory/4)
	if err = cmp.Or(sumErr, err); err != nil {
		return nil, &work.UndecidedError{Cause: err}
	}
	target, known := g.Score(*value)+1, newLibrary(g, o.Using)
	// How many leaves a split makes is known only after it.
	steps, best := 0, 0
	for t := newTree(g, sum, target, known, 0); len(t.open) <= count && t.roomy() && ctx.Err() == nil; steps++ {
		if best = steps; !t.grow() {
			break
		}
	}
	t := newTree(g, sum, target, known, best)
	switch {
	case ctx.Err() != nil:
		return nil, work.Stopped(ctx, "")
	case t.witness != nil || s.reached() >= target:
		s.learn(finding{witness: t.witness})
		return nil, &FalseError{Asked: s.words(nil, new(target-1)), Proved: s.words(new(s.reached()), nil)}
	}
	slices.SortStableFunc(t.open, func(a, b *leaf) int { return cmp.Compare(b.promise, a.promise) })
	subclaims := make([]schema.Claim, len(t.open))
	for i, l := range t.open {
		game.Board = l.board
		subclaims[i] = schema.Claim{Game: game, Quantity: quantity, Range: claimOf(g, nil, new(t.roof(l))).Range}
	}
	return subclaims, nil
}

// An assembler proves a bound by parts, from the certificates of Split's
// subclaims. It proves those that are missing.
type assembler struct {
	graph   *graph.Graph
	options Options
	known   library
	sum     *window.Sum
	useless atomic.Int64 // the last target for which no part was known
}

// newAssembler returns nil if no certificate is about a part of the board.
func newAssembler(g *graph.Graph, o Options) *assembler {
	a := &assembler{graph: g, options: o, known: newLibrary(g, o.Using)}
	if delete(a.known, ask(g, g.Game.Board)); len(a.known) == 0 {
		return nil
	}
	a.useless.Store(math.MinInt64)
	return a
}

func (a *assembler) serves(target int) bool { return a.useless.Load() != int64(target) }

// plan returns the tree in which the most is known and the least is left.
func (a *assembler) plan(ctx context.Context, target int) *tree {
	best, most := 0, 0
	t := newTree(a.graph, a.sum, target, a.known, 0)
	for steps := 1; t.roomy() && len(t.open) < 256+len(a.known) && ctx.Err() == nil && t.grow(); steps++ {
		if len(t.closed) > most || t.witness != nil {
			best, most = steps, len(t.closed)
		}
	}
	return newTree(a.graph, a.sum, target, a.known, best)
}

func (a *assembler) turn(ctx context.Context, q task) (found finding, err error) {
	if a.sum == nil {
		if a.sum, err = simplestSum(ctx, a.graph, a.options.Memory/16); err != nil {
			return finding{}, err
		}
	}
	defer a.useless.Store(int64(q.target))
	t := a.plan(ctx, q.target)
	if t.witness != nil || len(t.closed) == 0 {
		return finding{witness: t.witness}, nil
	}
	for _, l := range t.open {
		game, o := a.graph.Game, a.options
		game.Board, o.Jobs, o.Memory, o.Using, o.Witness = l.board, q.cores, o.Memory/2, nil, nil
		wanted := claimOf(a.graph, nil, new(t.roof(l)))
		o.AtLeast, o.AtMost, o.Progress = wanted.Range.AtLeast, wanted.Range.AtMost, nil
		c, err := Prove(ctx, game, wanted.Quantity, o)
		if _, refuted := errors.AsType[*FalseError](err); refuted {
			return finding{witness: slices.Concat(l.used, library{l.asked: {c}}.witness(a.graph, l))}, nil
		} else if err != nil {
			return finding{}, limitError{err}
		}
		a.known[l.asked] = append(a.known[l.asked], c)
	}
	proof := &schema.Parts{Splits: t.splits}
	taken := map[*schema.Certificate]bool{}
	for _, l := range slices.Concat(t.closed, t.open) {
		if c := a.known.part(l, t.roof(l)); !taken[c] {
			b := boundIn(c)
			taken[c], proof.Parts = true, append(proof.Parts, schema.Part{Board: c.Claim.Board, Number: a.graph.Score(b.score), Bound: b.proof})
		}
	}
	return finding{bound: &bound{score: q.target - 1, proof: proof}}, nil // its cost is left out, as the parts were asked for
}
