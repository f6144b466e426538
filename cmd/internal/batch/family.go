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
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// lookForFamily settles a family by what is in the folder, if it can.
func (r *run) lookForFamily(ctx context.Context, t *task, limits verify.Options) {
	own := paths(r.Dir, t.Name)
	files := own[:]
	if !t.Named {
		all, _ := verdict.Files(r.Dir) // what cannot be read is proved again
		files = append(files, slices.DeleteFunc(all, func(file string) bool { return slices.Contains(own[:], file) })...)
	}
	for i, file := range files {
		if stated, ok := shelf.Peek(file); i >= len(own) && (!ok || !Gives(stated, t.Claim)) {
			continue
		}
		report, err := verdict.File(ctx, file, limits)
		if err == nil && i < len(own) {
			t.has(file, report)
		}
		if err == nil && report.Verdict == verdict.Verified && Gives(report.Certificate.Claim, t.Claim) {
			r.finish(t, Result{Facts: []schema.Claim{report.Certificate.Claim}, Report: report, Skipped: true})
			return
		}
	}
}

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
		if o.Checkpoint != "" {
			checkpoint.Remove(o.Checkpoint)
		}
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

// byTheoremAgain settles a claim by the theorem of an instance that this run has
// verified, where no certificate is kept and the prover is free to use one.
func (r *run) byTheoremAgain(t *task, method certify.Method) bool {
	if !r.Transient || !slices.Contains([]certify.Method{"", certify.Auto, certify.Theorem}, method) {
		return false
	}
	r.mu.Lock()
	known := r.theorems.Value(t.Game, t.Quantity)
	r.mu.Unlock()
	if known.Exact() {
		r.finish(t, Result{Known: known, Facts: []schema.Claim{known.Of(t.Game, t.Quantity)}, Skipped: true})
	}
	return known.Exact()
}

// keepTheorem notes the theorem of a verified certificate, if that is an instance.
func (r *run) keepTheorem(c *schema.Certificate) {
	if instance, ok := c.Proof.(*schema.Instance); ok && r.Transient {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.theorems.Add(instance.Theorem.Claim)
	}
}
