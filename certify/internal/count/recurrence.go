package count

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"sync/atomic"

	"github.com/cramcert/cramcert/internal/algebra/series"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

var errLong = errors.New("the recurrence is longer than the verifier accepts")

const margin = 16 // terms that a recurrence must foretell before it is believed

// Recurrence finds the shortest linear recurrence for the counts of a strip. It states the
// wanted one in its place, if that is not nil and holds from some n on. The block must be listable.
func Recurrence(ctx context.Context, g schema.Game, wanted []*big.Int, budget work.Budget) (*schema.Certificate, error) {
	if c := g.Counted; !question.IsOpen(g) || g.Supply != nil || c.Of == schema.Largest || c.Of == schema.Smallest || c != (schema.Counted{Of: c.Of, Repeat: c.Repeat}) {
		return byLayers(ctx, g, wanted, budget)
	}
	var primes atomic.Int64
	defer budget.Watch(func() string { return fmt.Sprintf("finding a recurrence: %d primes done", primes.Load()) })()
	t, err := newTransfer(ctx, g, budget.Memory)
	if err != nil {
		return nil, err
	}
	lifted, err := series.Lift(func(p series.Prime) ([][]uint64, error) {
		defer primes.Add(1)
		return t.fit(ctx, p)
	})
	if err != nil {
		return nil, err
	}
	return &schema.Certificate{
		Claim: schema.Claim{Game: g, Quantity: schema.Recurrence, Sequence: stated(lifted[2], lifted[1], wanted)},
		Proof: &schema.Transfer{Cases: t.Size, Recurrence: lifted[0].Recurrence().Digits()},
	}, nil
}

func byLayers(ctx context.Context, g schema.Game, wanted []*big.Int, budget work.Budget) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	e := newEffort(ctx, budget)
	defer budget.Watch(func() string { return fmt.Sprintf("finding a recurrence: %d layers done", e.runs.Load()) })()
	proof, numerator, denominator := e.layers(g)
	return &schema.Certificate{Claim: schema.Claim{Game: g, Quantity: schema.Recurrence, Sequence: stated(numerator, denominator, wanted)}, Proof: proof}, nil
}

// fit returns, modulo a prime, the least denominator of the ways of all cuts, and the denominator
// and the numerator of the counts. The first is that of a random sum of the ways, as in Wiedemann's method.
func (t *transfer) fit(ctx context.Context, p series.Prime) ([][]uint64, error) {
	ways := seq.Map(t.Cases, func(c frontier.Cases) []uint64 { return make([]uint64, c.Len) })
	random, weights := rand.New(rand.NewPCG(uint64(p), 0)), make([]uint64, len(ways[0]))
	for i := range weights {
		weights[i] = random.Uint64N(uint64(p))
	}
	ways[0][0] = 1
	whole, counts := series.NewFitter(p), series.NewFitter(p)
	for ; len(whole.Terms) < 2*whole.Length()+margin; t.pass(ways, p) {
		if ctx.Err() != nil {
			return nil, work.Stopped(ctx, "")
		}
		if whole.Length() > limit.Order {
			return nil, &work.UndecidedError{Cause: errLong}
		}
		var sum, count uint64
		for i, n := range ways[0] {
			sum = p.Add(sum, p.Times(n, weights[i]))
		}
		for _, i := range t.final {
			count = p.Add(count, ways[0][i])
		}
		whole.Take(sum)
		counts.Take(count)
	}
	return [][]uint64{whole.Denominator, counts.Denominator, counts.Numerator()}, nil
}

// stated returns a quotient in lowest terms as a claim does.
func stated(numerator, denominator, wanted series.Series) schema.Sequence {
	own := denominator.Trimmed().Recurrence()
	if wanted != nil {
		// From settled on, the errors of the wanted recurrence follow the series' own.
		settled := len(numerator) + len(wanted)
		terms := numerator.Over(denominator, settled+len(own))
		misses := terms.Times(append(series.Of(-1), wanted...))[:len(terms)]
		if start := max(len(wanted), len(misses.Trimmed())); start <= settled {
			return schema.Sequence{Coefficients: wanted.Digits(), Start: terms[:start].Digits()}
		}
	}
	return schema.Sequence{Coefficients: own.Digits(), Start: numerator.Over(denominator, len(numerator)).Digits()}
}
