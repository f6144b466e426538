package stretch

// This file chooses board lemmas by the rule traces. Their windows weigh each placement on its own, so they
// reach the right leading term where plain windows do not.

import (
	"fmt"
	"math/big"

	"github.com/cramcert/cramcert/certify/internal/families/stretch/band"
	"github.com/cramcert/cramcert/certify/internal/traces"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

const (
	edgeLinks   = 8  // a window along an edge may have so many times the links of one on the plane, as it is passed far less often
	thickestRim = 10 // of such a window
	widestTrace = 16 // rows of a strip
)

// tryTraces tries windows whose cases have at most so many links, until a fact is enough.
func (p *prover) tryTraces(c class, links int, enough func(stretch.Fact) bool) bool {
	problem := traces.Problem{Orientations: grid.Allowed(p.game), Clumsy: p.clumsy}
	glue, across := grid.GluingOf(p.game.Topology), c.height[""]
	if c.width.IsNumber() {
		across = c.width[""]
	}
	key := fmt.Sprint("traces ", links)
	if c.dimension() == 1 && across <= widestTrace && !grid.Glued(p.game) {
		if key = fmt.Sprint(key, c.width.IsNumber(), across); p.tried[key] {
			return false
		}
		defer p.done(key)
		l, err := problem.Strip(p.ctx, across, c.width.IsNumber(), edgeLinks*links)
		return err == nil && p.learnBoard(l, enough)
	}
	if p.tried[key] || c.dimension() == 1 && across < large/2 {
		return false
	}
	// Squares leave the least to lose at the edges, so strips are of use only if they give a better density.
	var known, goal *big.Rat
	if best := p.lattices.Packing(p.ctx, band.LongestLattice); best != nil {
		goal = grid.Density(best)
	}
	for _, kinds := range []traces.Kinds{traces.Squares, traces.Strips} {
		if kinds == traces.Strips && grid.Glued(p.game) {
			break
		}
		var best *schema.Traces
		for ladder := problem.Ladder(links, kinds); !ladder.Ended() && p.ctx.Err() == nil && (known == nil || goal == nil || known.Cmp(goal) != 0); {
			if bound := ladder.Next(p.ctx, known, goal); bound != nil {
				best, known = bound, traces.Rate(bound)
			}
		}
		if best != nil && p.tryRims(problem, best, glue, links, enough) {
			return true
		}
	}
	p.done(key)
	return false
}

// tryRims gives a bound on the plane ever thicker windows along the edges.
func (p *prover) tryRims(problem traces.Problem, bound *schema.Traces, glue grid.Gluing, links int, enough func(stretch.Fact) bool) bool {
	least := seq.Max(bound.Windows, func(w schema.TraceWindow) int { return max(w.Cells.Width, w.Cells.Height) })
	for rim := least; rim <= max(least, thickestRim); rim++ {
		most := edgeLinks * links
		if rim == least { // a lemma must be had
			most *= 8
		}
		l, err := problem.Stretched(p.ctx, bound, glue, rim, most)
		if err != nil || p.learnBoard(l, enough) {
			return err == nil
		} else if glue.Ends {
			break
		}
	}
	return false
}
