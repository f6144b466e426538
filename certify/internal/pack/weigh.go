package pack

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/sweep"
	"github.com/cramcert/cramcert/certify/internal/pack/window"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

var (
	errWindows   = errors.New("windows alone do not settle this; try the method auto")
	errLongSweep = errors.New("the sweep that settles this is too long to verify within the limits")
)

// levelEfforts says how much sweeping must have failed before the windows go to
// each level, which costs about as much. For cp the last two cost more.
var levelEfforts = [window.Levels]int64{0, 3e4, 1.5e5, 5e5}

const (
	firstWidth = 16
	wideBeam   = 1000 // from here on, a sweep aims only at what was asked
	earlyBeam  = 3000 // and from here on it has early weights, which not every checker knows
	sweepTurn  = 50000
	slower     = 2 // the verifier's plain code, against the sweep's effort
	// sweepLoss is the part of a piece that rounding the weights may cost a sweep.
	sweepLoss = 0.03
)

// weigher takes turns at improving a sum of windows, and at sweeping with it
// in ever wider beams.
type weigher struct {
	graph   *graph.Graph
	method  Method
	memory  int64
	finder  *window.Finder
	level   int
	value   float64 // the bound of the sum that the sweep has
	sweep   *sweep.Sweep
	guide   *schema.Windows // its sum, without early weights
	early   bool            // it was given those, if there are any
	target  int             // of its last run
	width   int
	settled *int  // the last target that the sweep has ruled out
	swept   int64 // the effort of all sweeps
	spent   int64 // the effort of the finder that was reported
}

func (w *weigher) turn(ctx context.Context, q task) (found finding, err error) {
	// The target is ruled out, and sweeping again would give no proof that may be used.
	stuck := q.ceiling < q.target && (w.method == Windows || w.settled != nil && *w.settled == q.target)
	improve := w.level < window.Levels && !w.underWay(q) && (w.sweep == nil || stuck || w.swept >= w.levelEffort())
	switch {
	case improve:
		found = w.improve(ctx, q)
	case stuck && w.method == Windows:
		err = limitError{errWindows}
	case w.sweep == nil:
		err = limitError{ErrTooLarge}
	case stuck:
		err = limitError{errLongSweep}
	default:
		found, err = w.widen(ctx, q)
	}
	found.effort += w.finder.Effort() - w.spent
	w.spent = w.finder.Effort()
	if !improve {
		w.swept += found.effort
	}
	return found, err
}

func (w *weigher) levelEffort() int64 {
	if w.graph.Clumsy && w.level > 1 {
		return 6 * levelEfforts[w.level]
	}
	return levelEfforts[w.level]
}

// improve looks for a better sum.
func (w *weigher) improve(ctx context.Context, q task) finding {
	const margin = 1e-6
	value := w.finder.Reach(ctx, w.level+1, float64(q.target)-0.01)
	if ctx.Err() == nil { // a checkpoint must not pass over a level that was cut short
		w.level++
	}
	sum := w.finder.Round(math.Floor(value+margin) + 1 - margin)
	if sum == nil {
		return finding{}
	}
	score := window.Bound(w.graph, sum)
	found := finding{bound: &bound{score: score, proof: sum}}
	if w.method == Sweep && w.graph.Len() <= limit.SweepLength {
		found.bound.proof = &schema.Sweep{Windows: *sum}
	}
	if ctx.Err() == nil && score >= q.target && (w.sweep == nil || w.value-value > w.leastGain(q)) {
		found.guide = w.finder.Round(value + sweepLoss)
		w.value, w.width, w.settled = value, max(firstWidth, w.width/9), nil
		w.adopt(found.guide, w.early)
	}
	return found
}

// leastGain is how much better a sum must be to be worth its larger windows, which
// slow each split down. Those for cp do so most, as they have targets too.
func (w *weigher) leastGain(q task) float64 {
	part := 0.05
	if w.graph.Clumsy && w.level > 2 {
		part = 0.2
	}
	return max(sweepLoss, part*min(w.value-float64(q.target), 2.5))
}

// adopt sweeps with a new sum from now on.
func (w *weigher) adopt(sum *schema.Windows, early bool) {
	columns := sweep.PrefersColumns(w.graph)
	if w.guide, w.early = sum, early; early {
		symmetries := w.graph.Generators()
		sum = cmp.Or(window.WithEarly(w.graph, symmetries, sum, columns), sum)
	}
	w.sweep = sweep.New(w.graph, window.NewSum(w.graph, sum, w.memory/8), columns)
}

// widen goes on with the run that is under way, or starts one with a wider beam
// than the last that failed.
func (w *weigher) widen(ctx context.Context, q task) (finding, error) {
	if !w.underWay(q) {
		if w.target = q.target; w.width < wideBeam { // a narrow beam is worth running for any better witness
			w.target = min(q.target, w.graph.Score(len(q.witness))+1)
		}
		if !w.early && w.width >= earlyBeam {
			w.adopt(w.guide, true)
		}
		w.sweep.Start(w.target, w.width, w.memory/4*3)
	}
	result, effort, err := w.sweep.Continue(ctx, sweepTurn*int64(q.cores), q.cores)
	if errors.Is(err, work.ErrMemory) && w.level < window.Levels {
		w.sweep.Abandon()
		w.swept, w.width = w.levelEffort(), max(firstWidth, w.width/3)
		return finding{effort: effort}, nil
	}
	if result == nil {
		return finding{effort: effort}, err
	}
	if result.Packing == nil || w.target < q.target {
		w.width *= 3
		if w.early { // a beam that is wider than it need be costs nothing
			w.width *= 2
		}
	}
	if result.Bound < q.target {
		w.settled = &q.target
	}
	found := finding{witness: result.Packing, bound: &bound{score: result.Bound}, effort: effort}
	if result.Proof != nil && w.checkable(ctx, result, q) {
		found.bound = &bound{result.Bound, result.Proof, slower * result.Replay}
	}
	return found, nil
}

// underWay reports whether a run has started that still serves a question.
func (w *weigher) underWay(q task) bool {
	return w.sweep != nil && w.sweep.Pause() != nil && (w.target == q.target || w.width < wideBeam)
}

// checkable reports whether there is time to verify a sweep. One that settles
// nothing is verified only once time is up, so it must be short.
func (w *weigher) checkable(ctx context.Context, result *sweep.Result, q task) bool {
	cost := slower * time.Duration(result.Replay) * time.Microsecond
	if cost <= time.Second+time.Duration(w.swept/10)*time.Microsecond {
		return true
	}
	deadline, limited := ctx.Deadline()
	return (result.Bound < q.target || result.Optimal) && (!limited || cost < time.Until(deadline)*2)
}
