package batch

// This file proves the entries of a list that are families.

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

func (r *run) proveFamily(ctx context.Context, t *task, o certify.Options) Result {
	o.Method, o.Theorems, o.Using = "", nil, nil
	path := firstPath(r.Dir, t)
	saved, err := cramcert.ProveFamily(ctx, t.Family.Text, path, o)
	if err == nil {
		path, saved, err = settleForm(ctx, r.Dir, t, path, saved, verify.Options{Jobs: o.Jobs, Memory: o.Memory})
	}
	failure, unproved := errors.AsType[*family.UnprovedError](err)
	switch {
	case err == nil && Gives(saved.Claim, t.Claim):
		checkpoint.Remove(o.Checkpoint)
		return Result{Facts: []schema.Claim{saved.Claim}, Report: Saved(path, saved)}
	case err == nil:
		err = fmt.Errorf("%s proves only that %s", path, saved.Statement)
	case !unproved && isFailure(err):
		return Result{Err: err}
	}
	report := Asked(t.Claim).Unproved(err.Error())
	if unproved && failure.Refused() {
		report.Verdict, report.Class = verdict.Rejected, schema.ClassConclusion
	}
	return Result{Report: report}
}

// byTheoremAgain returns what the theorems of the instances that this run has verified
// say of a claim, where no certificate is kept and the prover is free to use one.
func (r *run) byTheoremAgain(t *task, method certify.Method) question.Value {
	if !r.Transient || !slices.Contains([]certify.Method{"", certify.Auto, certify.Theorem}, method) {
		return question.Value{}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.theorems.Value(t.Game, t.Quantity)
}

// keepTheorem notes the theorem of a verified certificate, if that is an instance.
func (r *run) keepTheorem(c *schema.Certificate) {
	if instance, ok := c.Proof.(*schema.Instance); ok && r.Transient {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.theorems.Add(instance.Theorem.Claim)
	}
}
