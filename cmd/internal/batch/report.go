package batch

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/internal/audit"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// boundsSaved ends the reason of an undecided claim that has a certificate.
const boundsSaved = "; the file certifies the bounds reached"

// Saved is the verdict on a certificate that was verified and put in place.
func Saved(path string, result cramcert.Result) verdict.Report {
	r := verdict.New(path, result.Result, nil)
	r.SHA256 = result.SHA256
	return r
}

// Stopped is the verdict on a question whose prover stopped for some reason,
// with or without a certificate of the bounds that it reached.
func Stopped(g schema.Game, q schema.Quantity, path string, result cramcert.Result, reason error) verdict.Report {
	if result.Certificate == nil {
		return audit.Claim{Stated: schema.Claim{Game: g, Quantity: q}}.Unproved(reason.Error())
	}
	r := Saved(path, result)
	r.Verdict, r.Class, r.Reason = verdict.Undecided, schema.ClassLimit, reason.Error()+boundsSaved
	return r
}

// Replay names in a report the theorems that cover its claim, if that is verified.
// A claim that contradicts one is rejected after all. A density is also held against the built-in ones.
func Replay(ctx context.Context, r *verdict.Report, theorems []cramcert.Theorem, limits verify.Options) (err error) {
	if r.Verdict != verdict.Verified {
		return nil
	}
	if r.Certificate.Claim.Quantity == schema.Density {
		theorems = slices.Concat(theorems, cramcert.TheoremClaims())
	}
	r.Theorems, err = cramcert.Replay(ctx, r.Certificate.Claim, theorems, limits)
	if mistake.Is[*cramcert.DisagreementError](err) {
		r.Verdict, r.Reason = verdict.Rejected, err.Error()
	}
	return err
}

// Covering names the first theorem that gives a value, or returns "".
func Covering(ctx context.Context, c claims.Claim, v question.Value, theorems []cramcert.Theorem, limits verify.Options) (string, error) {
	if !v.Exact() {
		return "", nil
	}
	for i, t := range theorems {
		if _, gives := family.Instance([]family.Theorem{family.Theorem(t)}, c.Game, c.Quantity, question.Value{}); !gives {
			continue
		}
		if names, err := cramcert.Replay(ctx, v.Of(c.Game, c.Quantity), theorems[i:i+1], limits); err != nil || len(names) > 0 {
			return t.Name, err
		}
	}
	return "", nil
}
