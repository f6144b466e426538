package stretch

// This file finds the value of a family: first the period, and then the best facts in each class of large boards.

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/cramcert/cramcert/certify/internal/families/stretch/band"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// large is a value of the parameters from which on every lemma that is tried applies.
const large = 48

func (p *prover) discover(c *family.Claim) (*schema.Certificate, error) {
	// With a time limit, each search stops early enough to keep what it has. Putting that in rows may take a little longer.
	whole := p.whole
	var stop context.CancelFunc
	p.whole, stop = work.Grace(whole, 1500*time.Millisecond)
	defer stop()
	p.ctx, stop = share(whole, 0.6)
	defer stop()
	err := p.settleLarge(c)
	cut := p.ctx.Err() != nil
	var found *family.Claim
	if err == nil {
		p.ctx, stop = share(whole, 0.6)
		defer stop()
		found, err = p.settleSmall(c)
		cut = cut || p.ctx.Err() != nil
	}
	p.ctx = whole
	var certificate *schema.Certificate
	if err == nil {
		certificate, err = p.cover(found)
	}
	if err != nil && (cut || whole.Err() != nil) {
		err = cmp.Or(context.Cause(whole), context.DeadlineExceeded)
	}
	if err != nil {
		return nil, &work.UndecidedError{Cause: err}
	}
	return certificate, nil
}

// share returns a context that has some part of the time that is left.
func share(ctx context.Context, part float64) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return work.Yielding(context.WithTimeout(ctx, time.Duration(part*float64(time.Until(deadline)))))
	}
	return work.Yielding(context.WithCancel(ctx))
}

// largest returns the classes in which the most sides grow.
func (p *prover) largest(c *family.Claim) []class {
	classes, _ := p.periods.list(p.whole, c)
	most := classes[0]
	return slices.DeleteFunc(classes, func(k class) bool { return len(k.moving()) < len(most.moving()) || k.dimension() < most.dimension() })
}

// settleLarge chooses the periods, and finds the best facts in the largest classes.
func (p *prover) settleLarge(c *family.Claim) (err error) {
	defer mistake.Catch(&err)
	p.restart(c)
	all, _ := p.periods.list(p.whole, c)
	for name, period := range p.periods {
		if slices.ContainsFunc(all, func(k class) bool { return !k.Values[name].IsNumber() }) { // it has no limit
			p.periods[name] = schema.Period{From: max(large, period.From), Period: period.Period}
		}
	}
	classes := p.largest(c)
	if classes[0].dimension() == 0 {
		return nil
	}
	if p.takeStrips(classes, lastRound) {
		classes = p.largest(c)
	}
	if !slices.ContainsFunc(classes, func(k class) bool { return !p.settled(k) }) {
		return nil
	}
	period := p.densest(classes[0])
	if classes = p.withPeriod(c, classes[0], period); p.improve(classes, 1) {
		return nil
	}
	// If the bounds do not even meet in the middle of the board, a longer period is in vain.
	if len(classes) <= 4 && period <= 4 && p.gap(classes[0]) < classes[0].dimension() {
		before := maps.Clone(p.periods)
		longer := p.withPeriod(c, classes[0], 2*period)
		if p.improve(longer, 1) {
			return nil
		}
		if p.settledShare(longer) > p.settledShare(classes) {
			classes = longer
		} else {
			p.periods = before
		}
	}
	p.improve(classes, rounds)
	return nil
}

func (p *prover) settledShare(classes []class) float64 {
	return 1 - float64(len(slices.DeleteFunc(slices.Clone(classes), p.settled)))/float64(len(classes))
}

// withPeriod makes the steps of the board's sides in each large class multiples of a period, and returns those classes.
func (p *prover) withPeriod(c *family.Claim, k class, period int) []class {
	for _, name := range k.moving() {
		own := p.periods[name]
		each := expr.GCD(k.width[name], k.height[name]) / k.Values[name][name]
		own.Period = expr.LCM(own.Period, period/expr.GCD(period, each))
		p.periods[name] = own
	}
	return p.largest(c)
}

// takeStrips solves the strips of some classes with the effort of a round, and makes the classes fit them. It reports whether they changed.
func (p *prover) takeStrips(classes []class, round int) (changed bool) {
	for _, k := range classes {
		if k.dimension() != 1 || p.settled(k) {
			continue
		}
		p.budget.Report(fmt.Sprint("solving the strip ", k))
		p.tryStrips(k, efforts[round].strip, nil)
		for _, f := range p.facts {
			side, length, other, cross := f.Width, k.width, f.Height, k.height
			if k.width.IsNumber() {
				side, length, other, cross = other, cross, side, length
			}
			if f.lemma.Strip == nil || side.Step == 0 || other != (stretch.Side{Base: cross[""]}) {
				continue
			}
			for _, name := range k.movingAmong(expr.Factors(firstProduct(length))) {
				old := p.periods[name]
				each := length[name] / k.Values[name][name] // the cells that one more of the parameter adds
				period := schema.Period{
					From:   max(old.From, k.Values[name][""]+(f.lemma.Strip.From-length[""]+each-1)/each),
					Period: expr.LCM(old.Period, side.Step/expr.GCD(side.Step, each)),
				}
				if period != old && (len(classes[0].moving()) == 1 && round == lastRound || len(p.periods) == 1 || period.Period <= 5*longestPeriod && period.From <= 2*large) {
					p.periods[name], changed = period, true
				}
			}
			break
		}
	}
	return changed
}

// firstProduct returns a product of the polynomial that is not its constant.
func firstProduct(p expr.Polynomial) string { return slices.Max(slices.Collect(maps.Keys(p))) }

// densest returns the period for the witnesses of a class: the least with the best packing on a lattice,
// or a multiple that lets more bands be tiled.
func (p *prover) densest(c class) int {
	p.budget.Report("finding the period")
	switch {
	case p.generalised(c).dimension() < 2:
		return p.densestAlong(c)
	case len(c.moving()) > 1:
		return p.bestPeriod(longestPeriod)
	}
	return p.bestPeriod(band.LongestLattice)
}

// bestPeriod is densest for boards that are large both ways, with a limit on the period of lattices.
func (p *prover) bestPeriod(longest int) int {
	least := p.lattices.Best(p.ctx, longest)
	if least == 0 { // the piece is too large for the lattices
		least = p.reach()
		if p.clumsy {
			least = 2*least - 1
		}
	}
	best, share := least, 0.0
	for period := least; period <= longestPeriod && !p.clumsy; period += least {
		tiled := map[int]bool{}
		for length := 1; length <= largestCore && p.blocks.Tiles(p.ctx, period, period, efforts[1].nodes); length++ {
			if !tiled[length%period] && p.blocks.Tiles(p.ctx, period, length, efforts[1].nodes) {
				tiled[length%period] = true
			}
		}
		if own := float64(len(tiled)) / float64(period); own > share {
			best, share = period, own
		}
	}
	return best
}

// densestAlong returns the least period with the best witness that is found on a strip whose ends are glued.
func (p *prover) densestAlong(c class) int {
	glue, best, density := grid.GluingOf(p.game.Topology), 1, 0.0
	for period := 1; period <= max(longestPeriod+4, 2*p.reach()) && p.ctx.Err() == nil; period++ {
		b := band.Board{Game: p.game, Clumsy: p.clumsy}
		b.Across, b.Down = band.Axis{Length: period, Glued: true}, band.Axis{Length: period, Glued: true}
		if c.width.IsNumber() {
			b.Across = band.Axis{Length: c.width[""], Glued: glue.Sides}
		} else {
			b.Down = band.Axis{Length: c.height[""], Glued: glue.Ends}
		}
		for try := 0; try < 4 && (!p.clumsy || period >= p.reach()); try++ { // a piece that does not fit is not blocked
			l, ok := band.Witness(p.ctx, b, false, p.periodSweeps, p.random)
			own := float64(len(l.Witness)) / float64(b.Across.Length*b.Down.Length)
			if ok && (density == 0 || p.clumsy && own < density-1e-9 || !p.clumsy && own > density+1e-9) {
				best, density = period, own
			}
		}
	}
	return best
}

// improve looks for better facts in some classes for so many rounds, and reports whether they meet in all.
func (p *prover) improve(classes []class, most int) bool {
	unsettled := func(c class) bool { return !p.settled(c) }
	for round := 0; round < most && slices.ContainsFunc(classes, unsettled); round++ {
		vain := map[bool]int{} // a dear round is given up for an end that it has failed to improve twice
		for _, c := range classes {
			for _, atMost := range []bool{!p.clumsy, p.clumsy} {
				key := fmt.Sprint(c, atMost, round)
				if p.tried[key] || p.settled(c) || p.ctx.Err() != nil || round > 1 && vain[atMost] >= 2 {
					continue
				}
				p.budget.Report(fmt.Sprintf("round %d of %d for the %s bound on %s", round+1, rounds, endName(atMost), c))
				before, _ := p.best(c, atMost)
				p.improveEnd(c, atMost, round, len(classes))
				p.done(key)
				if after, _ := p.best(c, atMost); before.Divisor > 0 && farOut(after) == farOut(before) {
					vain[atMost]++
				}
			}
		}
	}
	return !slices.ContainsFunc(classes, unsettled)
}

// improveEnd tries one round for an end in one of so many classes. The further apart the bounds are, the less is spent.
func (p *prover) improveEnd(c class, atMost bool, round, classes int) {
	other, known := p.best(c, !atMost)
	_, own := p.best(c, atMost)
	enough := func(f stretch.Fact) bool { return known != nil && need{c, other, atMost}.metBy(f) }
	gap, byWindows := p.gap(c), atMost != p.clumsy
	last := lastRound
	if gap > 0 || classes > 5 || p.ways() > 2 {
		last--
	}
	switch {
	case round > last:
	case byWindows && (gap >= c.dimension() && round > 0 || gap > 0 && round > 1 || c.width.Step()*c.height.Step() > largestFresh):
		p.search(c.widened(), atMost, round, false, enough) // windows with the period 1 serve all classes at once
	case own == nil, round == 0, round == 1 && gap < c.dimension(), gap == 0 && classes <= 16:
		p.search(c, atMost, round, false, enough)
	}
}

// widened returns the class with steps of 1.
func (c class) widened() class {
	for _, side := range []*expr.Polynomial{&c.width, &c.height} {
		if !side.IsNumber() {
			*side = expr.Monomial(1, firstProduct(*side)).Shift(large)
		}
	}
	return c
}

// gap returns the degree of the difference between the best two bounds in a class, and 2 if there are not two.
func (p *prover) gap(c class) (degree int) {
	v, ok := p.ends(c)
	if !ok {
		return 2
	}
	for product := range (expr.Polynomial{}).Plus(v.low.Divisor, v.high.Polynomial).Plus(-v.high.Divisor, v.low.Polynomial) {
		degree = max(degree, len(expr.Factors(product)))
	}
	return degree
}
