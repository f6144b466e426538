package pack

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/local"
	"github.com/cramcert/cramcert/certify/internal/pack/sweep"
	"github.com/cramcert/cramcert/certify/internal/pack/window"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// wander returns a turn that makes one attempt at local search. They slowly grow longer.
func wander(g *graph.Graph) func(context.Context, task) (finding, error) {
	search, effort := sync.OnceValue(func() *local.Search { return local.New(g) }), 4*int64(g.Len())
	return func(ctx context.Context, q task) (finding, error) {
		effort += effort/16 + 1
		return finding{witness: search().Attempt(ctx, effort, q.ceiling), effort: effort + 4*int64(g.Len())}, nil
	}
}

// polisher clears a band of a good packing, and sweeps along the band for a way
// to fill it that is at least as good.
type polisher struct {
	graph   *graph.Graph
	memory  int64
	random  *rand.Rand
	guide   *schema.Windows
	sweeps  [2]*sweep.Sweep // along rows and along columns
	packing []int32
}

func (p *polisher) turn(ctx context.Context, q task) (finding, error) {
	g := p.graph
	if q.guide != p.guide {
		sum := window.NewSum(g, q.guide, p.memory/2)
		p.guide, p.sweeps = q.guide, [2]*sweep.Sweep{sweep.New(g, sum, false), sweep.New(g, sum, true)}
	}
	if p.packing == nil || g.Score(len(q.witness)) > g.Score(len(p.packing)) {
		p.packing = q.witness
	}
	direction := p.random.IntN(2)
	kept := slices.DeleteFunc(slices.Clone(p.packing), p.band(direction == 1))
	width := 64 << p.random.IntN(5)
	packing, effort, err := p.sweeps[direction].Complete(ctx, kept, g.Score(len(p.packing)), width, p.memory/2)
	if packing != nil {
		p.packing = packing
	}
	return finding{witness: packing, effort: effort + 1}, err
}

// band picks some adjacent rows or columns, and returns a test for the
// placements that reach into them.
func (p *polisher) band(rows bool) func(placement int32) bool {
	board := p.graph.Game.Board
	across := board.Width
	if rows {
		across = board.Height
	}
	breadth := min(3+p.random.IntN(10), across)
	start := p.random.IntN(across)
	if !grid.Glued(p.graph.Game) {
		start = min(max(start-breadth/2, 0), across-breadth)
	}
	return func(i int32) bool {
		return slices.ContainsFunc(p.graph.Placements[i], func(c grid.Cell) bool {
			if rows {
				c.X = c.Y
			}
			return (c.X-start+across)%across < breadth
		})
	}
}
