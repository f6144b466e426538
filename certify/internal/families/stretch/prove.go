// Package stretch proves, and finds, formulas for p and cp of one piece on boards of
// every size, by the rule stretch in docs/format.md.
//
// It goes through the classes of the parameters, those of large boards first, and looks for
// a lemma wherever no fact gives the claim yet. A lemma that starts late, or repeats
// slowly, makes the classes finer, and the boards that it leaves out get lemmas of their own.
package stretch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/families/stretch/band"
	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/certify/internal/pack"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// prover holds the lemmas that were found for a game, with their facts.
type prover struct {
	ctx      context.Context // of the step at hand
	whole    context.Context // of all steps
	budget   work.Budget
	game     schema.Game // without a board
	quantity schema.Quantity
	clumsy   bool
	example  expr.Values
	periods  periods
	facts    []fact
	bests    map[string]bestSoFar // by class and end
	random   *rand.Rand
	numbers  band.Numbers
	saver    *checkpoint.Saver // may be nil
	blocks   *band.Blocks
	lattices *band.Lattices
	tried    map[string]bool            // the programs that were solved, and the rounds that were gone through
	strips   map[[2]int]int             // by width and height: the effort that was tried
	layers   map[string]*frontier.Strip // of stacks; nil for one that took too much effort

	periodSweeps int // of annealing, for each period that is tried along a strip
}

// fact is a fact with the record of its lemma.
type fact struct {
	stretch.Fact
	lemma *record
}

// addTo gives a proof the lemma.
func (r *record) addTo(proof *schema.Stretch) {
	switch {
	case r.Strip != nil:
		proof.Strips = append(proof.Strips, *r.Strip)
	case r.Stack != nil:
		proof.Stacks = append(proof.Stacks, *r.Stack)
	default:
		proof.Boards = append(proof.Boards, *r.Board)
	}
}

// Serves says why the rule stretch cannot prove a packing or clumsy family, if it cannot.
func Serves(c *family.Claim) error {
	piece, fixed := c.FixedPiece()
	switch {
	case !fixed:
		return errors.New("a piece whose size varies must be a square or fixed, on the plane")
	case grid.GluingOf(c.Topology).Flipped:
		return errors.New("formulas are proved on the plane, the cylinder and the torus")
	case max(piece.Width, piece.Height) > maxPieceSide:
		return fmt.Errorf("a piece that turns, or is no rectangle, may be at most %d cells long", maxPieceSide)
	}
	return nil
}

// maxPieceSide keeps the searches within memory.
const maxPieceSide = 16

const periodSweeps = 500

func newProver(c *family.Claim, example expr.Values, budget work.Budget) *prover {
	p := &prover{
		budget: budget, game: c.Game, quantity: c.Quantity, clumsy: c.Quantity == schema.Clumsy, example: example, periodSweeps: periodSweeps,
		bests: map[string]bestSoFar{}, random: rand.New(rand.NewPCG(1, 1)), numbers: band.Numbers{}, tried: map[string]bool{}, strips: map[[2]int]int{}, layers: map[string]*frontier.Strip{},
	}
	p.game.Piece, _ = c.FixedPiece()
	p.blocks, p.lattices = band.NewBlocks(p.game), band.NewLattices(p.game, p.clumsy)
	return p
}

// Prove proves a family that Serves accepts, or finds its value if that is open.
//
// If the claim is false, the error is a *family.UnprovedError. If just one of its ends is
// proved, the certificate of that end comes with a *work.UndecidedError.
func Prove(ctx context.Context, c *family.Claim, example expr.Values, o game.Options) (proved *schema.Certificate, failure error) {
	p := newProver(c, example, o.Budget)
	folder, search := o.Folder(fmt.Sprint("formulas ", c.Quantity, " ", pack.RulesOf(p.game))), p.prove
	if c.IsOpen() {
		search = p.discover
	}
	if err := folder.Load(ctx, p.restore); err != nil {
		return nil, err
	}
	if err := folder.During(ctx, func(ctx context.Context, saver *checkpoint.Saver) {
		p.ctx, p.whole, p.saver = ctx, ctx, saver
		proved, failure = search(c)
	}); err != nil {
		return nil, err
	}
	return proved, failure
}

func (p *prover) prove(c *family.Claim) (*schema.Certificate, error) {
	ctx := p.whole
	if refuted := p.counterexample(c, nil, false); refuted != nil {
		return nil, refuted
	}
	// The end that a witness gives comes last, as it takes longer to give up on.
	var kept *schema.Certificate
	var failures []error
	for _, atMost := range []bool{!p.clumsy, p.clumsy} {
		half, claimed := oneEnd(c, atMost)
		if !claimed {
			continue
		}
		part := 1.0
		if _, follows := oneEnd(c, p.clumsy); follows && atMost != p.clumsy {
			part = 0.8 // so that a time limit leaves some for the other end
		}
		var stop context.CancelFunc
		p.ctx, stop = share(ctx, part)
		proved, err := p.cover(half)
		stop()
		p.ctx = ctx
		if at, ok := errors.AsType[falseError](err); ok {
			if refuted := p.counterexample(c, at.values, true); refuted != nil {
				return nil, refuted
			}
		}
		if err != nil {
			failures = append(failures, err)
		} else {
			kept = proved
		}
	}
	if failures == nil {
		proved, err := p.cover(c)
		if err == nil {
			return proved, nil
		}
		failures = append(failures, err)
	}
	if refuted := p.counterexample(c, nil, true); refuted != nil {
		return nil, refuted
	}
	return kept, &work.UndecidedError{Cause: failures[0]}
}

// oneEnd returns what a claim says about one end. A row without it gets a bound that is always true.
func oneEnd(c *family.Claim, atMost bool) (half *family.Claim, claimed bool) {
	rows := slices.Clone(family.FormulaRows(c.Claim))
	for i := range rows {
		r := &rows[i]
		if atMost {
			r.AtLeast, claimed = "", claimed || r.AtMost != ""
		} else {
			r.AtMost, claimed = "", claimed || r.AtLeast != ""
		}
		if r.AtLeast+r.AtMost == "" {
			r.AtLeast = "0"
		}
	}
	half, _ = c.WithRows(rows) // they were parsed before
	return half, claimed
}

// cover finds the lemmas that a claim needs, and returns its certificate.
func (p *prover) cover(c *family.Claim) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	p.restart(c)
	for {
		_, needs := p.periods.list(p.whole, c)
		if proof := p.meet(needs); proof != nil {
			return &schema.Certificate{Claim: c.Claim, Proof: proof}, nil
		}
	}
}

// restart gives each parameter the fewest classes.
func (p *prover) restart(c *family.Claim) {
	p.periods = periods{}
	for _, name := range c.Family.For {
		p.periods[name] = schema.Period{Period: 1}
	}
}

// meet returns a proof with the lemmas that the needs use, or nil if the classes must be finer.
func (p *prover) meet(needs []need) *schema.Stretch {
	proof := &schema.Stretch{Example: p.example, Classes: maps.Clone(p.periods)}
	var used []stretch.Fact
	for _, n := range needs {
		if slices.ContainsFunc(used, n.metBy) {
			continue
		}
		if p.lemmaWith(n.metBy) == nil && !p.find(n) {
			return nil
		}
		found := p.lemmaWith(n.metBy)
		used = append(used, found.Facts...)
		found.addTo(proof)
	}
	size := 0
	for _, l := range proof.Boards {
		size += len(l.Witness) + len(cmp.Or(emit.WindowsOf(l.Bound), &schema.Windows{}).Windows)
	}
	if size > limit.Document/64 {
		mistake.Fail("the proof has %d pieces and windows, which is more than a certificate holds", size)
	}
	return proof
}

// lemmaWith returns the first lemma with a fact that is enough, or nil.
func (p *prover) lemmaWith(enough func(stretch.Fact) bool) *record {
	for _, f := range p.facts {
		if enough(f.Fact) {
			return f.lemma
		}
	}
	return nil
}

// find looks for a fact that gives a need. It reports false if that took finer classes, and raises a mistake if there is none.
func (p *prover) find(n need) bool {
	var finer periods
	suits := func(f stretch.Fact) (ok bool) {
		finer, ok = p.periods.suit(n, f)
		return ok
	}
	p.budget.Report(fmt.Sprintf("proving the %s bound on %s", endName(n.atMost), n.class))
	found := p.lemmaWith(suits) != nil
	for round := 0; round < rounds && !found && p.ctx.Err() == nil; round++ {
		found = p.search(n.class, n.atMost, round, true, suits)
		if !found && p.generalised(n.class).dimension() == 0 {
			found = p.solve(n.class, &n, patience) && p.lemmaWith(suits) != nil
			break
		}
		if !found && round < quickRounds {
			if values := p.refute(n, round); values != nil {
				mistake.Check(falseError{values})
			}
		}
		found = found || round > 0 && n.atMost != p.clumsy && p.tryStacks(n.class, efforts[round].layer, suits)
	}
	if !found {
		mistake.Check(context.Cause(p.ctx))
		mistake.Fail("no proof of the %s bound was found on %s", endName(n.atMost), n.class)
	}
	same := maps.Equal(finer, p.periods)
	p.periods = finer
	return same
}

func endName(atMost bool) string {
	if atMost {
		return "upper"
	}
	return "lower"
}

// learn keeps a lemma with its facts, also transposed, and reports whether one of them is enough.
func (p *prover) learn(r *record, enough func(stretch.Fact) bool) bool {
	if stretch.Transposes(p.game) {
		for _, f := range r.Facts {
			r.Facts = append(r.Facts, f.Transposed())
		}
	}
	if r.Stack != nil && !slices.ContainsFunc(r.Facts, enough) { // there are many, and each is quickly made again
		return false
	}
	p.keep(r)
	return enough != nil && slices.ContainsFunc(r.Facts, enough)
}

func (p *prover) learnBoard(l schema.BoardLemma, enough func(stretch.Fact) bool) bool {
	return p.learn(&record{Board: &l, Facts: stretch.BoardFacts(l, p.clumsy)}, enough)
}

// best returns the tightest bound that the facts give in a class, judged on its large boards. Its lemma is nil if there is none.
func (p *prover) best(c class, atMost bool) (stretch.Floor, *record) {
	key := fmt.Sprint(c.width, "x", c.height, atMost)
	b := p.bests[key]
	for ; b.seen < len(p.facts); b.seen++ {
		f := p.facts[b.seen]
		if f.AtMost != atMost || overflows(f.Fact, c) {
			continue
		}
		if bound, ok := f.On(c.width, c.height); ok && (b.lemma == nil || atMost && below(bound, b.bound) || !atMost && below(b.bound, bound)) {
			b.bound, b.lemma = bound, f.lemma
		}
	}
	p.bests[key] = b
	return b.bound, b.lemma
}

// below compares two bounds far out, and exactly if they are numbers.
func below(f, g stretch.Floor) bool {
	if f.IsNumber() && g.IsNumber() && f.Divisor == g.Divisor {
		return f.Polynomial[""] < g.Polynomial[""]
	}
	return farOut(f) < farOut(g)
}

// overflows reports whether the sum of a fact may be beyond 64 bits on the least board of a class.
func overflows(f stretch.Fact, c class) bool {
	a, b := float64(c.width[""]/max(1, f.Width.Step)), float64(c.height[""]/max(1, f.Height.Step))
	size := func(i, j int) float64 { return math.Abs(float64(f.Sum[i][j])) }
	return size(0, 0)+size(1, 0)*a+size(0, 1)*b+size(1, 1)*a*b > math.MaxInt64/2
}

// bestSoFar is the best of the first facts.
type bestSoFar struct {
	bound stretch.Floor
	lemma *record
	seen  int
}

const farValue = 1000

// farOut is the value of a bound where each unknown is farValue.
func farOut(f stretch.Floor) (value float64) {
	for _, product := range slices.Sorted(maps.Keys(f.Polynomial)) {
		term := float64(f.Polynomial[product])
		for range expr.Factors(product) {
			term *= farValue
		}
		value += term
	}
	return value / float64(f.Divisor)
}

// ends returns the best two bounds in a class, if there are two.
func (p *prover) ends(c class) (value, bool) {
	low, one := p.best(c, false)
	high, other := p.best(c, true)
	return value{low, high}, one != nil && other != nil
}

// settled reports whether the facts give the exact value in a class.
func (p *prover) settled(c class) bool {
	known, ok := p.ends(c)
	return ok && known.low.Reaches(known.high)
}
