package stretch

// This file chooses boards for witnesses, and has three ways to fill them.

import (
	"slices"

	"github.com/cramcert/cramcert/certify/internal/families/stretch/band"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/schema"
)

const (
	largestCore  = 24 // of a witness from blocks
	largestFresh = 64 // cells of a tile that annealing finds without a lattice
)

func (p *prover) tryWitnesses(c class, round int, finer bool, enough func(stretch.Fact) bool) bool {
	e := efforts[round]
	if c.dimension() == 0 { // the ordinary prover does better than annealing
		return p.tryBlocks(c, e, false, enough) || min(c.width[""], c.height[""]) > longestPeriod && p.tryLattices(c, e, false, enough)
	}
	// Annealing fills the smallest boards, which leave the fewest out. Only its first round is quicker than blocks.
	return round == 0 && p.tryAnnealing(c, e, finer, enough) || p.tryBlocks(c, e, finer, enough) ||
		p.tryLattices(c, e, finer, enough) || round > 0 && p.tryAnnealing(c, e, finer, enough)
}

// boards lists those for a class whose sides that grow are at least some length, and up to so much longer.
func (p *prover) boards(c class, finer bool, least func(period int) int, spare int, enough func(stretch.Fact) bool) (boards []band.Board) {
	pairs := slices.DeleteFunc(bandPeriods(c, finer), func(pair [2]int) bool { return c.dimension() == 2 && p.lags(c, pair) })
	for more := range spare + 1 {
		for _, periods := range pairs {
			b := p.board(c, periods, func(period int) int { return least(period) + more })
			same := func(other band.Board) bool { return other.Across == b.Across && other.Down == b.Down }
			if !slices.ContainsFunc(boards, same) && p.promises(c, b, enough) {
				boards = append(boards, b)
			}
		}
	}
	return boards
}

// lags reports whether a tile with some periods seems to be worse than a packing on a lattice that the class has.
func (p *prover) lags(c class, periods [2]int) bool {
	best := p.lattices.Within(p.ctx, expr.GCD(c.width.Step(), c.height.Step()))
	own := p.lattices.Within(p.ctx, expr.GCD(periods[0], periods[1]))
	shorter := periods[0] < c.width.Step() || periods[1] < c.height.Step()
	return shorter && best != nil && (own == nil || own[0].Density() != best[0].Density())
}

// sweeps shares out some steps of annealing among the placements on so many cells.
func (p *prover) sweeps(steps, cells int) int {
	ways := p.ways()
	if p.clumsy {
		steps /= 2 * ways
	}
	return steps / ways / cells
}

func (p *prover) tryBlocks(c class, e effort, finer bool, enough func(stretch.Fact) bool) bool {
	if p.clumsy {
		return false
	}
	boards := p.boards(c, finer, func(period int) int { return period }, largestCore, enough)
	for short := range 2 {
		for _, b := range boards {
			if l, ok := p.blocks.Witness(p.ctx, b, short, e.nodes); ok {
				return p.learnBoard(l, enough)
			}
		}
	}
	return false
}

func (p *prover) tryLattices(c class, e effort, finer bool, enough func(stretch.Fact) bool) bool {
	rims := 3*(p.reach()-1) + 2*e.rim // room for every piece that meets one of the tile
	for _, b := range p.boards(c, finer, func(period int) int { return period + rims }, 0, enough) {
		periods := [2]int{b.Across.Band.Period, b.Down.Band.Period}
		period := expr.GCD(periods[0], periods[1])
		if period == 0 {
			period = max(1, p.lattices.Best(p.ctx, band.LongestLattice))
		}
		packings := p.lattices.Within(p.ctx, period)
		if packings == nil {
			continue
		}
		for _, a := range []*band.Axis{&b.Across, &b.Down} {
			if a.Band.Period > 0 {
				a.Band.From = (a.Length - a.Band.Period - p.reach() + 1) / 2
			}
		}
		sweeps := max(p.sweeps(e.steps/2, b.Across.Length*b.Down.Length-periods[0]*periods[1]), 3)
		l, ok := band.Around(p.ctx, b, packings, min(max(1, sweeps/16), 24), sweeps, p.random)
		if ok && p.learnBoard(l, enough) {
			return true
		}
	}
	return false
}

func (p *prover) tryAnnealing(c class, e effort, finer bool, enough func(stretch.Fact) bool) bool {
	boards := p.boards(c, finer, func(int) int { return p.reach() }, e.spare, enough)
	boards = slices.DeleteFunc(boards, func(b band.Board) bool { return b.Across.Band.Period*b.Down.Band.Period > largestFresh })
	// Each try puts the bands somewhere else, and mostly near the middle.
	const tries = 8
	for _, b := range boards {
		steps := p.sweeps(e.steps/len(boards)/tries, b.Across.Length*b.Down.Length)
		best, record := schema.BoardLemma{}, 0.0
		for try := range tries {
			cut := try%2 == 0 && !p.clumsy && (family.IsRectangle(p.game.Piece) || try == 0)
			for _, a := range []*band.Axis{&b.Across, &b.Down} {
				if room := max(0, a.Length-a.Band.Period-p.reach()+1); cut {
					a.Band.From = 0
				} else if a.Band.Period > 0 {
					a.Band.From = p.random.IntN(room/2+1) + p.random.IntN((room+1)/2+1)
				}
			}
			l, ok := band.Witness(p.ctx, b, cut, max(steps, 30), p.random)
			if !ok {
				continue
			}
			f := stretch.BoardFacts(l, p.clumsy)[0]
			if enough(f) {
				return p.learnBoard(l, enough)
			}
			bound, _ := f.On(expr.Monomial(f.Width.Step, "a").Shift(f.Width.Base), expr.Monomial(f.Height.Step, "b").Shift(f.Height.Base))
			if size := farOut(bound); best.Witness == nil || p.clumsy == (size < record) {
				best, record = l, size
			}
		}
		if best.Witness != nil {
			p.learnBoard(best, nil)
		}
	}
	return false
}

// promises reports whether a witness on a board could be enough, as far as the bounds that are
// known say: its bands must hold whole numbers of pieces.
func (p *prover) promises(c class, b band.Board, enough func(stretch.Fact) bool) bool {
	if b.Across.Band.Period == c.width.Step() && b.Down.Band.Period == c.height.Step() {
		return true
	}
	width, height := stretch.Side{Base: b.Across.Length, Step: b.Across.Band.Period}, stretch.Side{Base: b.Down.Length, Step: b.Down.Band.Period}
	perfect := stretch.Fact{Width: width, Height: height, Divisor: 1, AtMost: p.clumsy}
	if !p.clumsy {
		cells := len(grid.Cells(p.game.Piece))
		perfect.Sum = [2][2]int{{width.Base * height.Base, width.Base * height.Step}, {width.Step * height.Base, width.Step * height.Step}}
		if c.dimension() == 2 {
			perfect.Sum[1][1] /= cells
		} else {
			perfect.Sum[0][1], perfect.Sum[1][0] = perfect.Sum[0][1]/cells, perfect.Sum[1][0]/cells
		}
	}
	return enough(perfect)
}
