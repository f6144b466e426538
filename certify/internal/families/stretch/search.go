package stretch

// This file chooses which lemmas to try for a class: in rounds of growing effort, and
// in each round the smallest boards first, since those leave the fewest boards out.

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/cramcert/cramcert/certify/internal/families/stretch/band"
	"github.com/cramcert/cramcert/certify/internal/pack"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// effort is what one round may try.
type effort struct {
	strip   int // cases that the verifier looks at
	layer   int // the same, in a layer of a stack
	links   int // between the cases of a window with traces
	windows band.Effort
	rims    []int // how far the band of windows is from the edges
	spare   int   // how much longer than the least a witness's board may be
	steps   int   // of annealing, over all boards
	nodes   int   // of the search in one block
	rim     int   // how much wider than the least the rim round a tile from a lattice is
}

var efforts = [...]effort{
	{strip: 1e6, links: 1e5, windows: band.Effort{Side: 2, States: 64}, rims: []int{0, 2}, spare: 6, steps: 3e6, nodes: 2e3, rim: 0},
	{strip: 1e6, layer: 4e5, links: 4e5, windows: band.Effort{Side: 4, States: 400}, rims: []int{2, 4}, spare: 10, steps: 1.2e7, nodes: 2e4, rim: 2},
	{strip: 4e7, layer: 2e6, links: 1e6, windows: band.Effort{Side: 6, States: 3000}, rims: []int{4}, spare: 14, steps: 4e7, nodes: 1e5, rim: 3},
	{strip: 1e9, layer: 1e7, links: 2e6, windows: band.Effort{Side: 7, Long: 11, States: 50000}, rims: []int{5, 8}, spare: 18, steps: 3e8, nodes: 1e6, rim: 5},
}

const (
	rounds        = len(efforts)
	lastRound     = rounds - 1
	quickRounds   = 2                // the first, which are cheap enough to spend on a side issue
	longestPeriod = 12               // that is tried beyond those of a class
	stripBytes    = 8                // of memory for each unit of a strip's effort, at most
	widestStrip   = 80               // placements in a column
	patience      = 30 * time.Second // with one board
)

// search tries one round of lemmas for an end in a class, until a fact is enough. With
// finer, their periods may be longer than those of the class.
func (p *prover) search(c class, atMost bool, round int, finer bool, enough func(stretch.Fact) bool) bool {
	if c.dimension() < 2 && p.tryStrips(c, efforts[round].strip, enough) {
		return true
	}
	c = p.generalised(c)
	if atMost == p.clumsy {
		return p.tryWitnesses(c, round, finer && round > 0, enough)
	}
	weighs := p.clumsy || round >= quickRounds // for p, plain windows mostly have the right leading term
	return c.dimension() > 0 && (p.tryWindows(c, round, finer && round == 1, enough) || weighs && p.tryTraces(c, efforts[round].links, enough))
}

// generalised returns a class in which a side that is long, but does not grow, is one of many.
func (p *prover) generalised(c class) class {
	for name, side := range map[string]*expr.Polynomial{"x": &c.width, "y": &c.height} {
		if length := (*side)[""]; side.IsNumber() && length > large+longestPeriod {
			period := p.bestPeriod(band.LongestLattice)
			if period <= 3 {
				period *= 2
			}
			*side = expr.Monomial(period, name).Shift(length - (length-large)/period*period)
		}
	}
	return c
}

// tryStrips solves the narrowest strip that holds all the boards of a class.
func (p *prover) tryStrips(c class, effort int, enough func(stretch.Fact) bool) bool {
	glue := grid.GluingOf(p.game.Topology)
	g := p.game
	lying, upright := c.height.IsNumber() && !glue.Sides, c.width.IsNumber() && !glue.Ends
	switch {
	case upright && (!lying || c.width[""] < c.height[""]):
		g.Board = schema.Shape{Width: c.width[""]}
	case lying:
		g.Board = schema.Shape{Height: c.height[""]}
	default:
		return false
	}
	across, key := g.Board.Width+g.Board.Height, [2]int{g.Board.Width, g.Board.Height}
	if stretch.Transposes(g) {
		key = [2]int{0, across}
	}
	if effort = min(effort, int(p.budget.Memory/stripBytes)); p.strips[key] >= effort || across*max(p.ways(), 4) > widestStrip {
		return false
	}
	p.strips[key] = effort
	s, err := frontier.Solve(p.ctx, g, p.clumsy, effort)
	if err != nil {
		return false
	}
	p.strips[key] = efforts[lastRound].strip
	return p.learn(&record{Strip: new(s.Lemma), Facts: stretch.StripFacts(s.Lemma, s.Values)}, enough)
}

// bandPeriods lists pairs of periods for the bands of a class: those that divide its steps
// and, with finer, some multiples.
func bandPeriods(c class, finer bool) (pairs [][2]int) {
	across, down := c.width.Step(), c.height.Step()
	add := func(pair [2]int) {
		if !slices.Contains(pairs, pair) && max(pair[0], pair[1]) <= 5*longestPeriod {
			pairs = append(pairs, pair)
		}
	}
	for d := 1; d <= expr.LCM(max(1, across), max(1, down)); d++ {
		add([2]int{min(across, expr.GCD(across, d)), min(down, expr.GCD(down, d))})
	}
	for k := 2; finer && (k*max(across, down) <= longestPeriod || k == 2); k++ {
		add([2]int{k * across, k * down})
	}
	return pairs
}

// axis returns the shortest side of at least some length that stretches to those of a class.
func axis(side expr.Polynomial, period, least int, glued bool) band.Axis {
	if period == 0 {
		return band.Axis{Length: side[""], Glued: glued}
	}
	least = max(least, period)
	return band.Axis{Length: least + ((side[""]-least)%period+period)%period, Band: schema.Period{Period: period}, Glued: glued}
}

// board returns the least board for a class whose sides that grow have at least some length.
func (p *prover) board(c class, periods [2]int, least func(period int) int) band.Board {
	glue := grid.GluingOf(p.game.Topology)
	return band.Board{
		Game: p.game, Clumsy: p.clumsy,
		Across: axis(c.width, periods[0], least(periods[0]), glue.Sides),
		Down:   axis(c.height, periods[1], least(periods[1]), glue.Ends),
	}
}

// ways counts the orientations.
func (p *prover) ways() int { return len(grid.Orientations(p.game.Piece, p.game.Orientation)) }

// reach is the longer side of the piece.
func (p *prover) reach() int { return max(p.game.Piece.Width, p.game.Piece.Height) }

func (p *prover) tryWindows(c class, round int, finer bool, enough func(stretch.Fact) bool) bool {
	e := efforts[round]
	if !p.clumsy && round == 0 { // single cells often do, and are the easiest to read
		e.windows.Side = 1
	}
	side, glue := e.windows.Side, grid.GluingOf(p.game.Topology)
	if p.clumsy {
		side = max(side, p.reach())
	}
	for _, rim := range e.rims {
		for _, periods := range bandPeriods(c, finer) {
			// Round a glued side all weights are alike, and the side need only be long enough.
			if glue.Sides {
				periods[0] = min(periods[0], 1)
			}
			if glue.Ends {
				periods[1] = min(periods[1], 1)
			}
			b := p.board(c, periods, func(period int) int { return max(2*rim+period+side-1, p.reach()) })
			for _, a := range []*band.Axis{&b.Across, &b.Down} {
				if a.Band.Period > 0 && a.Glued {
					a.Length = side + 2*p.reach() - 2
				} else if a.Band.Period > 0 {
					a.Band.From = (a.Length - a.Band.Period - side + 1) / 2
				}
			}
			key := fmt.Sprint(b.Across, b.Down, e.windows)
			if p.tried[key] {
				continue
			}
			l, ok := p.numbers.Windows(p.ctx, b, e.windows)
			ok = ok && p.learnBoard(l, enough)
			if p.done(key); ok {
				return true
			}
		}
	}
	return false
}

// solve settles one board by the ordinary prover: the end of a need, or else both. It
// reports whether it learnt anything.
func (p *prover) solve(c class, n *need, patience time.Duration) bool {
	if p.generalised(c).dimension() > 0 {
		return false
	}
	g := p.game
	g.Board = schema.Shape{Width: c.width[""], Height: c.height[""]}
	o := pack.Options{Budget: p.budget, Method: pack.Sweep}
	o.Jobs, o.Progress = 1, nil // so that the proof is the same on each run
	if n != nil && n.atMost {
		o.AtMost = new(max(0, n.end.Polynomial[""]))
	} else if n != nil {
		o.AtLeast = new(max(0, n.end.Polynomial[""]))
	}
	ctx, cancel := work.Yielding(context.WithTimeout(p.ctx, patience))
	defer cancel()
	certificate, _ := pack.Prove(ctx, g, p.quantity, o) // whatever it proves is a fact
	if certificate == nil {
		return false
	}
	proof, _ := certificate.Proof.(*schema.Bounds) // Prove gives no other proof
	p.learnBounds(certificate.Claim, proof)
	return true
}
