package cramcert

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// ProveFamily proves the claim in the text of a family file for all values of its
// parameters, and saves its certificate as Save does. Saving may outlast the deadline, as in Prove.
//
// If the claim is found false, a *certify.FamilyError has its least counterexample. That is
// certified in a file beside the path, whose name ends in -counterexample. Where
// a strategy fails and no other rule serves, small boards are searched for one,
// for at most 30 seconds. If just one end of a formula is proved, that is saved,
// and the Result describes it beside a *certify.UndecidedError.
//
// Neither one end nor a value that was found replaces a theorem that says more.
func ProveFamily(ctx context.Context, text, path string, options certify.Options) (_ Result, err error) {
	defer mistake.Catch(&err)
	start := time.Now()
	source := mistake.Must(familyfile.Parse(text))
	mistake.Check(outfile.Probe(path))
	certificate, proveErr := certify.ProveFamily(ctx, text, options)
	if failure, ok := errors.AsType[*family.UnprovedError](proveErr); ok {
		return Result{}, cmp.Or(refute(ctx, failure, path, options), proveErr)
	}
	if certificate == nil {
		return Result{}, proveErr
	}
	ctx, cancel := startSaving(ctx, start, options)
	defer cancel()
	limits := verify.Options{Jobs: options.Jobs, Memory: options.Memory}
	if (proveErr != nil || source.Claim.IsOpen()) && shelf.Holds(path) {
		if old, stays, err := oldTheorem(ctx, path, source.Claim, certificate.Claim, proveErr, limits); stays {
			return old, err
		}
	}
	result, err := Save(ctx, certificate, path, limits)
	return result, cmp.Or(err, proveErr)
}

// ProveForAll is ProveFamily for a typed claim.
func ProveForAll(ctx context.Context, f certify.Family, path string, options certify.Options) (Result, error) {
	return ProveFamily(ctx, f.Text(), path, options)
}

// oldTheorem weighs what a run found, which may be less than was asked, against the file that
// it would replace. If that stays, the rest is what ProveFamily returns.
func oldTheorem(ctx context.Context, path string, asked *family.Claim, found schema.Claim, proveErr error, limits verify.Options) (_ Result, stays bool, _ error) {
	unsaved := func(why string) error {
		return &certify.UndecidedError{Cause: fmt.Errorf("the prover found that %s, which is not saved, since %s %s", verify.Statement(found), path, why)}
	}
	report, err := verdict.File(ctx, path, limits)
	if err != nil || report.Verdict != verdict.Verified || !family.SameQuestion(report.Certificate.Claim, found) {
		return Result{}, proveErr != nil || report.Verdict == verdict.Undecided, unsaved("holds something else")
	}
	old, fresh := mistake.Must(family.ParseClaim(report.Certificate.Claim)), mistake.Must(family.ParseClaim(found))
	lost := asked.Better(old, fresh)
	switch {
	case lost == nil && (proveErr == nil || old.Better(old, fresh) == nil):
		return Result{}, false, nil
	case lost == nil || asked.Better(fresh, old) != nil:
		return Result{}, true, unsaved("says more of some boards")
	case verify.Statement(old.Claim) == verify.Statement(asked.Claim):
		proveErr = nil
	}
	return kept(report), true, proveErr
}

// refute looks for a member at which a family that was not proved is false, and certifies it beside the path.
func refute(ctx context.Context, failure *family.UnprovedError, path string, options certify.Options) error {
	const patience = 15 * time.Second // for each of two steps
	limits := verify.Options{Jobs: options.Jobs, Memory: options.Memory}
	into := func(path string) family.Solver {
		return func(ctx context.Context, g schema.Game, q schema.Quantity) (schema.Claim, error) {
			if options.Progress != nil {
				options.Progress("the proof fails; solving " + verify.Question(g, q))
			}
			result, err := Prove(ctx, g, q, path, certify.Options{Jobs: options.Jobs, Memory: options.Memory})
			return result.Claim, err
		}
	}
	failure.Investigate(ctx, into(os.DevNull), patience)
	file := os.DevNull
	if failure.False != nil && !outfile.IsStream(path) {
		name := filepath.Join(filepath.Dir(path), strings.TrimSuffix(family.Name(path), "-certificate")+"-counterexample")
		for n := 1; failure.File == ""; n++ { // a name gives way to a user's file
			file = name + strings.TrimSuffix(fmt.Sprint("-", n), "-1") + ".yaml"
			if old, err := shelf.Ours(ctx, file, limits); err == nil && (old == nil || old.Claim.Family == nil) {
				failure.File = file
			}
		}
	}
	solve := into(file)
	if failure.Evidence != nil { // it is kept even if time is up
		solve = func(ctx context.Context, _ schema.Game, _ schema.Quantity) (schema.Claim, error) {
			result, err := Save(context.WithoutCancel(ctx), failure.Evidence, file, limits)
			return result.Claim, err
		}
	}
	return failure.Certify(ctx, solve)
}
