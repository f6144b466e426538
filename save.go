package cramcert

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"math"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Write writes a certificate as YAML. The same certificate gives the same bytes.
// It checks nothing: verify.Check does that, and Save does both.
func Write(w io.Writer, c *schema.Certificate) error { return emit.Write(w, c) }

// Save writes a certificate, verifies those very bytes, and only then puts them
// in place, atomically. After any error, the path is as it was.
//
// A path that ends in .gz is compressed, and "-" is standard output. A device or
// a pipe, such as os.DevNull, is written to and never replaced.
//
// A *schema.Error says that the verifier rejected the certificate, and a
// *certify.UndecidedError that a limit was reached.
func Save(ctx context.Context, c *schema.Certificate, path string, limits verify.Options) (Result, error) {
	return save(ctx, c, path, limits, func(schema.Claim) error { return nil })
}

// save lets accept refuse a claim that the verifier has accepted.
func save(ctx context.Context, c *schema.Certificate, path string, limits verify.Options, accept func(schema.Claim) error) (_ Result, err error) {
	defer mistake.Catch(&err)
	file := mistake.Must(outfile.Create(path))
	defer file.Discard()
	found := "the prover found that " + verify.Statement(c.Claim) + ", which is not certified"
	hash := sha256.New()
	err = outfile.Compress(path, stoppable{ctx, io.MultiWriter(file, hash)}, func(w io.Writer) error { return emit.Write(w, c) })
	if err != nil && ctx.Err() != nil {
		err = &certify.UndecidedError{Cause: work.Stopped(ctx, found)}
	}
	mistake.Check(err)
	// The prover's tables and its copy of the proof are garbage from here on.
	// Collected now, they make room for the verifier's.
	if work.InUse() > 64<<20 {
		runtime.GC()
	}
	synced := make(chan error, 1)
	go func() { synced <- file.Sync() }()
	result, err := verify.Check(ctx, file.Reader(), limits)
	if failure, ok := errors.AsType[*schema.Error](err); ok && failure.Class == schema.ClassLimit {
		err = &certify.UndecidedError{Cause: &work.UndecidedError{Cause: err, Known: found}}
	}
	mistake.Check(err)
	mistake.Check(cmp.Or(accept(result.Claim), <-synced))
	mistake.Check(file.Commit())
	return Result{Result: result, SHA256: hex.EncodeToString(hash.Sum(nil))}, nil
}

// stoppable is a writer that ends with its context.
type stoppable struct {
	ctx context.Context
	io.Writer
}

func (s stoppable) Write(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.Writer.Write(p)
}

// saving is the status while a certificate is saved.
const saving = "writing and verifying the certificate"

// startSaving returns a context with a grace of two seconds, and a tenth of the time since a start.
func startSaving(ctx context.Context, start time.Time, options certify.Options) (context.Context, context.CancelFunc) {
	if options.Progress != nil {
		options.Progress(saving)
	}
	return work.Grace(ctx, 2*time.Second+time.Since(start)/10)
}

// earlierBounds returns the certificate at a path if it is of a range that is still open.
func earlierBounds(ctx context.Context, path string, limits verify.Options) []*schema.Certificate {
	if !shelf.Holds(path) {
		return nil
	}
	c := shelf.Unverified(path, cmp.Or(limits.Memory, math.MaxInt64))
	if c == nil || question.ValueOf(c.Claim).Exact() || c.Claim.Quantity != schema.Density && (c.Claim.Range.AtLeast == nil || c.Claim.Range.AtMost == nil) {
		return nil
	}
	old, err := verdict.File(ctx, path, limits)
	if err != nil || old.Verdict != verdict.Verified {
		return nil
	}
	return []*schema.Certificate{old.Certificate}
}

// inLineWith takes from an error the range that a run has reached, if the file has one to speak for it.
func inLineWith(saved Result, err error) error {
	if undecided, ok := errors.AsType[*work.UndecidedError](err); ok && saved.Certificate != nil && !strings.Contains(saved.Statement, undecided.Known) {
		undecided.Known = ""
	}
	return err
}

// reconcile weighs new bounds against the file that they would replace. It
// returns the certificate to save, or nil if the file is to stay, and then its
// Result if that is about the same number.
func reconcile(ctx context.Context, c *schema.Certificate, undecided bool, path string, limits verify.Options) (*schema.Certificate, Result) {
	if !shelf.Holds(path) {
		return c, Result{}
	}
	old, err := verdict.File(ctx, path, limits)
	if err != nil || old.Verdict != verdict.Verified || !asks(old.Certificate.Claim, c.Claim.Game, c.Claim.Quantity) {
		if undecided || old.Verdict == verdict.Undecided {
			return nil, Result{}
		}
		return c, Result{}
	}
	switch fresh, stored := question.ValueOf(c.Claim), question.ValueOf(old.Certificate.Claim); {
	case fresh.Implies(stored):
	case stored.Implies(fresh):
		return nil, kept(old)
	case undecided:
		return merge(c, old.Certificate), Result{}
	}
	return c, Result{}
}

// kept is the Result for a verified file that stays.
func kept(old verdict.Report) Result {
	verified := verify.Result{Certificate: old.Certificate, Claim: old.Certificate.Claim, Statement: old.Statement, Rules: old.Rules}
	return Result{Result: verified, SHA256: old.SHA256, Kept: true}
}

// merge joins two certificates of which each has one better end. It returns nil
// unless both prove their ends separately, and draw the game alike.
func merge(a, b *schema.Certificate) *schema.Certificate {
	both := question.ValueOf(a.Claim).And(question.ValueOf(b.Claim)).Of(a.Claim.Game, a.Claim.Quantity)
	// The witness is the lower end of a packing number, and the upper end of a clumsy one.
	if question.ValueOf(a.Claim).Implies(question.Between(both.Range.AtLeast, nil)) == (both.Quantity == schema.Clumsy) {
		a, b = b, a
	}
	witness, hasWitness := a.Proof.(*schema.Bounds)
	bound, hasBound := b.Proof.(*schema.Bounds)
	if !hasWitness || !hasBound || !slices.EqualFunc(a.Claim.AllPieces(), b.Claim.AllPieces(), names.SameShape) || !names.SameShape(a.Claim.Board, b.Claim.Board) {
		return nil
	}
	return &schema.Certificate{Claim: both, Proof: &schema.Bounds{Witness: witness.Witness, Bound: bound.Bound}}
}
