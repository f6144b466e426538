// Package density proves the limit of p or cp per cell. In each round it weighs a larger window, and
// looks longer for a packing that repeats, until the two meet.
package density

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/cramcert/cramcert/certify/internal/families/stretch/band"
	"github.com/cramcert/cramcert/certify/internal/pack"
	"github.com/cramcert/cramcert/certify/internal/traces"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Options says what to prove.
type Options struct {
	work.Budget
	// Asked are the ends to prove. With neither, the exact value is.
	Asked schema.Fractions
	// Using are verified certificates. Those of this question give a packing and a bound to start from.
	Using []*schema.Certificate
	// Checkpoint, unless empty, is a folder in which the rounds are saved.
	Checkpoint string
	Interval   time.Duration
}

const (
	linkBytes   = 48      // of memory for each link between the cases of a window
	maxLinks    = 8 << 20 // which take the verifier some seconds
	firstEffort = 20_000  // microseconds of the search for a packing, which double with each of the first rounds, and then keep up with the windows
	latticeSide = 6       // of a piece that fits the small lattices
	leastRounds = 8       // of that search, however soon the windows run out
)

var (
	errExhausted = errors.New("no larger window is within reach")
	errTooLarge  = errors.New("the piece is too large: one period of its packing has more placements than can be listed")
)

// A snapshot is what the rounds so far have found. Its fields are a stored format.
type snapshot struct {
	schema.DensityProof
	Round int
	Lines []traces.Line
}

type prover struct {
	Options
	wanderer
	game     schema.Game
	bound    *schema.Traces // the best, or nil
	round    int
	windows  *traces.Ladder
	lattices *band.Lattices // which tries all packings of a few pieces; nil for a set or a large piece
}

// Prove proves a density, or the bounds on it that the options ask for. It may return a certificate together with
// an error: the bounds so far with a *work.UndecidedError, or the opposite bound with a *pack.FalseError.
func Prove(ctx context.Context, g schema.Game, o Options) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	p := &prover{Options: o, game: g}
	p.Problem = traces.Problem{Orientations: grid.Allowed(g), Clumsy: g.Counted.Of == schema.OfClumsy}
	if _, most := grid.Sizes(p.Orientations); p.Clumsy && p.roomy().Area()*len(p.Orientations)*most > limit.Incidence {
		return nil, &work.UndecidedError{Cause: errTooLarge}
	}
	p.windows = p.Ladder(int(min(maxLinks, o.Memory/linkBytes)), traces.Strips|traces.Gaps)
	if reach := p.Reach(); g.Pieces == nil && max(reach.X, reach.Y) <= latticeSide {
		p.lattices = band.NewLattices(g, p.Clumsy)
	}
	for _, c := range o.Using {
		if proof, ok := c.Proof.(*schema.DensityProof); ok && p.name(c.Claim.Game) == p.name(g) {
			p.learn(*proof)
		}
	}
	save := func(bool) error { return nil }
	if o.Checkpoint != "" {
		folder := checkpoint.Folder{Budget: o.Budget, Path: o.Checkpoint, Game: p.name(g), Interval: o.Interval}
		save = mistake.Must(checkpoint.Resume(folder, p.restore, func() snapshot {
			return snapshot{schema.DensityProof{Witness: p.best, Bound: p.bound}, p.round, p.windows.Lines}
		}))
	}
	for p.open() && ctx.Err() == nil && (p.round < leastRounds || !p.windows.Ended() && p.wantsBound()) {
		p.Report(fmt.Sprintf("round %d, at %s", p.round+1, p.words(p.known())))
		if p.play(ctx); ctx.Err() == nil {
			p.round++
		}
		mistake.Check(save(false))
	}
	mistake.Check(save(true))
	return p.certificate(cmp.Or(context.Cause(ctx), errExhausted))
}

func (p *prover) name(g schema.Game) string {
	return fmt.Sprint("density of ", g.Counted.Of, " ", pack.RulesOf(g))
}

func (p *prover) restore(saved snapshot) bool {
	p.learn(saved.DensityProof)
	p.round, p.windows.Lines = saved.Round, saved.Lines
	p.Advise("resuming from the checkpoint, at " + p.words(p.known()))
	return true
}

func (p *prover) learn(proof schema.DensityProof) {
	p.offer(proof.Witness)
	if proof.Bound != nil && (p.bound == nil || p.better(traces.Rate(p.bound), traces.Rate(proof.Bound))) {
		p.bound = proof.Bound
	}
}

// play is one round. Its two halves use only what was known before it, so that the number of jobs changes nothing.
func (p *prover) play(ctx context.Context) {
	reached, bounded := p.ends(p.known())
	witnessed, asked := p.ends(p.Asked)
	wanted, effort := p.wantsBound(), max(firstEffort<<min(p.round, leastRounds-1), int64(p.windows.Cost()))
	var group sync.WaitGroup
	var found *schema.Traces
	var known *big.Rat
	if p.bound != nil {
		known = traces.Rate(p.bound)
	}
	group.Go(func() {
		if wanted {
			found = p.windows.Next(ctx, known, cmp.Or(asked, reached))
		}
	})
	if p.Jobs < 2 {
		group.Wait()
	}
	goal := cmp.Or(bounded, p.trivial())
	if witnessed != nil && reached != nil && !p.better(witnessed, reached) {
		goal = reached
	}
	if p.lattices != nil && (p.best == nil || p.better(goal, grid.Density(p.best))) {
		if found := p.lattices.Packing(ctx, min(band.LongestLattice, 5*p.round+5)); found != nil {
			p.offer(smallest(grid.Lattice{Width: found.Width, Skew: found.Skew, Height: found.Height}, seq.Map(found.Pieces, grid.AreaCells)))
		}
	}
	p.random = rand.New(rand.NewPCG(1, uint64(p.round)))
	p.wander(ctx, effort, goal)
	group.Wait()
	p.learn(schema.DensityProof{Bound: found})
}

// wantsBound reports whether a better bound would help. One also refutes a witness that is asked for.
func (p *prover) wantsBound() bool {
	_, bounded := p.ends(p.known())
	_, asked := p.ends(p.Asked)
	return asked == nil || bounded == nil || p.better(bounded, asked)
}

// trivial returns a density than which none is better: a piece has so many cells, and blocks at most so many translates of another.
func (p *prover) trivial() *big.Rat {
	least, _ := grid.Sizes(p.Orientations)
	if p.Clumsy {
		return big.NewRat(1, int64(p.roomy().Area()))
	}
	return big.NewRat(1, int64(least))
}

// ends returns the end that a witness shows, and the one that a bound does.
func (p *prover) ends(f schema.Fractions) (witnessed, bounded *big.Rat) {
	if p.Clumsy {
		return f.AtMost, f.AtLeast
	}
	return f.AtLeast, f.AtMost
}

// between is the inverse of ends.
func (p *prover) between(witnessed, bounded *big.Rat) (f schema.Fractions) {
	f.AtLeast, f.AtMost = p.ends(schema.Fractions{AtLeast: witnessed, AtMost: bounded})
	return f
}

func (p *prover) known() schema.Fractions {
	var witnessed, bounded *big.Rat
	if p.best != nil {
		witnessed = grid.Density(p.best)
	}
	if p.bound != nil {
		bounded = p.short(traces.Rate(p.bound))
	}
	return p.between(witnessed, bounded)
}

// short weakens a bound to the simplest fraction that is all but as good, unless it is then too weak to meet the best packing, or to settle what is asked.
func (p *prover) short(rate *big.Rat) *big.Rat {
	const loss = 5e-5 // as a share of the rate
	value, _ := rate.Float64()
	round := math.Ceil
	if p.Clumsy {
		round = math.Floor
	}
	others := []*big.Rat{p.Asked.AtLeast, p.Asked.AtMost}
	if p.best != nil {
		others = append(others, grid.Density(p.best))
	}
	for below := int64(1); big.NewInt(below).Cmp(rate.Denom()) < 0; below++ {
		if above := round(value * float64(below)); math.Abs(above/float64(below)-value) <= loss*value {
			near := big.NewRat(int64(above), below)
			if !p.better(rate, near) && !slices.ContainsFunc(others, func(d *big.Rat) bool { return d != nil && d.Cmp(near) != d.Cmp(rate) }) {
				return near
			}
			break
		}
	}
	return rate
}

// open reports whether what is asked is neither proved nor refuted.
func (p *prover) open() bool {
	known, asked := question.Value{Density: p.known()}, question.Value{Density: p.Asked}
	return !known.Gives(asked) && !known.Contradicts(asked)
}

func (p *prover) words(f schema.Fractions) string {
	switch {
	case f.AtLeast == nil && f.AtMost == nil:
		return "nothing known"
	case f.AtMost == nil:
		return "density >= " + f.AtLeast.RatString()
	case f.AtLeast == nil:
		return "density <= " + f.AtMost.RatString()
	}
	return f.AtLeast.RatString() + " <= density <= " + f.AtMost.RatString()
}

// certificate returns what was asked for, or else what is known. The cause says why the rounds ended, if they did so early.
func (p *prover) certificate(cause error) (_ *schema.Certificate, err error) {
	claimed := p.known()
	refutes := func(f schema.Fractions) bool {
		return question.Value{Density: f}.Contradicts(question.Value{Density: p.Asked})
	}
	ends := []schema.Fractions{{AtLeast: claimed.AtLeast}, {AtMost: claimed.AtMost}}
	switch refuting := slices.IndexFunc(ends, refutes); {
	case claimed == schema.Fractions{}:
		return nil, &work.UndecidedError{Cause: cause}
	case p.open():
		err = &work.UndecidedError{Cause: cause, Known: p.words(claimed)}
	case refuting >= 0:
		asked := []schema.Fractions{{AtMost: p.Asked.AtMost}, {AtLeast: p.Asked.AtLeast}}
		claimed, err = ends[refuting], &pack.FalseError{Asked: p.words(asked[refuting]), Proved: p.words(ends[refuting])}
	case p.Asked != schema.Fractions{}:
		claimed = p.Asked
	}
	proof := &schema.DensityProof{}
	witnessed, bounded := p.ends(claimed)
	if witnessed != nil {
		proof.Witness = p.best
	}
	if bounded != nil {
		proof.Bound = p.bound
	}
	return &schema.Certificate{Claim: schema.Claim{Game: p.game, Quantity: schema.Density, Density: claimed}, Proof: proof}, err
}
