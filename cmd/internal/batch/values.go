package batch

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/audit"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Values gathers what tables show, each value from a certificate that it has verified.
type Values struct {
	family.Facts
	Families []schema.Claim // those among the facts
	Strips   audit.Strips   // the recurrences
	Limits   *work.Limits   // for each certificate that is read
	Problem  func(error)    // is told of a failure that does not end the work
	Notice   func(string)   // is told of a claim that stays undecided
}

// Add records a claim that the verifier has accepted.
func (v *Values) Add(c schema.Claim) {
	v.Strips.Add(c)
	if v.Facts.Add(c); c.Family != nil {
		v.Families = append(v.Families, c)
	}
}

// Value returns all that follows about a quantity of a game.
func (v *Values) Value(g schema.Game, q schema.Quantity) question.Value {
	known := v.Facts.Value(g, q)
	if !known.IsZero() {
		return known
	}
	known, err := v.Strips.Value(g, q)
	if err != nil {
		v.Notice(fmt.Sprintf("the %s: %v", claims.Single(g, q), err))
	}
	return known
}

// Prove finds out about claims with a runner. If that has no folder, no certificate is kept.
func (v *Values) Prove(ctx context.Context, runner Runner, all []claims.Claim) (err error) {
	if runner.Dir == "" {
		if runner.Dir, err = os.MkdirTemp("", "cramcert"); err != nil {
			return err
		}
		defer os.RemoveAll(runner.Dir)
		runner.Transient = true
	}
	if all, err = v.proveStrips(ctx, runner, all); err == nil {
		err = v.run(ctx, runner, all)
	}
	if ctx.Err() != nil { // what was proved is still shown
		v.Problem(err)
		return nil
	}
	return err
}

func (v *Values) run(ctx context.Context, runner Runner, all []claims.Claim) error {
	return runner.Run(ctx, all, func(r Result) {
		for _, fact := range r.Facts {
			v.Add(fact)
		}
		if c := all[r.Index]; r.Err != nil {
			v.Problem(fmt.Errorf("the %s: %w", c, r.Err))
		} else if r.Report.Verdict == verdict.Rejected {
			v.Problem(&shelf.NotVerifiedError{Report: r.Report})
		} else if r.Report.Verdict == verdict.Undecided && ctx.Err() == nil {
			v.Notice(fmt.Sprintf("the %s: %s", c, strings.TrimSuffix(r.Report.Reason, boundsSaved)))
		}
	})
}

// Read finds out about claims from the certificates at some paths.
func (v *Values) Read(ctx context.Context, paths []string, all []claims.Claim) error {
	asked := map[question.Question]bool{}
	for _, c := range all {
		asked[c.Question()] = true
	}
	_, err := v.read(ctx, paths, func(c schema.Claim) bool {
		if c.Quantity == schema.Recurrence {
			return slices.ContainsFunc(all, func(listed claims.Claim) bool {
				_, gives := audit.Blocks(c.Game, listed.Game)
				return listed.Quantity == schema.Count && gives
			})
		}
		if c.Family != nil {
			var alone family.Facts
			alone.Add(c)
			limited, cancel := v.Limits.Context(ctx)
			defer cancel()
			return slices.ContainsFunc(all, func(listed claims.Claim) bool {
				if listed.Family != nil {
					return Gives(c, listed)
				}
				return limited.Err() != nil || !alone.Value(listed.Game, listed.Quantity).IsZero()
			})
		}
		return slices.ContainsFunc(slices.Collect(maps.Keys(question.Says(c))), func(q question.Question) bool { return asked[q] })
	})
	return err
}

// Survey returns a claim for each certificate of one board at some paths, of the given
// quantities or of any. It adds their families and recurrences to v.
func (v *Values) Survey(ctx context.Context, paths []string, quantities []schema.Quantity) ([]claims.Claim, error) {
	if quantities == nil {
		quantities = question.Listed
	}
	shown := func(q schema.Quantity) schema.Quantity {
		if q == schema.Nimber && !slices.Contains(quantities, q) {
			return schema.Outcome
		} else if q == schema.Recurrence {
			return schema.Count
		}
		return q
	}
	verified, err := v.read(ctx, paths, func(c schema.Claim) bool { return slices.Contains(quantities, shown(c.Quantity)) })
	boards := seq.Filter(verified, func(c schema.Claim) bool { return c.Family == nil && c.Quantity != schema.Recurrence })
	all := seq.Map(boards, func(c schema.Claim) claims.Claim { return claims.Single(c.Game, shown(c.Quantity)) })
	if err == nil && len(verified) == 0 {
		err = errors.New("there is no valid certificate to tabulate")
	}
	return seq.Distinct(all, func(c claims.Claim) string { return c.Name }), err
}

// read verifies the certificates whose claims are wanted or cannot be read, and
// returns the claims of the valid ones.
func (v *Values) read(ctx context.Context, paths []string, wanted func(schema.Claim) bool) (verified []schema.Claim, err error) {
	defer mistake.Catch(&err)
	for _, file := range shelf.Files(paths...) {
		if c, ok := shelf.Peek(file); ok && !wanted(c) {
			continue
		}
		report, err := shelf.Verified(ctx, file, *v.Limits)
		mistake.Check(context.Cause(ctx))
		if mistake.Is[*shelf.NotVerifiedError](err) {
			v.Problem(err)
		} else if c := mistake.Must(report, err).Certificate.Claim; wanted(c) {
			v.Add(c)
			verified = append(verified, c)
		}
	}
	return verified, nil
}
