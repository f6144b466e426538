// Package batch proves many claims into one folder: in parallel, each under its
// own time limit, and none whose certificate is there already.
package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Shard is share Index, from 1, of Count. The zero Shard is the whole.
type Shard struct{ Index, Count int }

// ParseShard reads I/N.
func ParseShard(text string) (Shard, error) {
	i, n, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "/")
	index, _ := strconv.Atoi(i) // what is no number counts as 0
	count, err := strconv.Atoi(n)
	if err != nil || index < 1 || index > count {
		return Shard{}, errors.New("give I/N with I from 1 to N, such as 3/16")
	}
	return Shard{index, count}, nil
}

// Runner says where and how claims are proved.
type Runner struct {
	Dir string
	// Options must give Jobs and Memory, which the claims share. A claim's own
	// method comes first. Each claim has its own folder within Checkpoint.
	Options certify.Options
	Timeout time.Duration // for each claim, unless its own is shorter; none if 0
	Shard   Shard
	// InOrder gives up the claims that follow one that stays unsettled.
	InOrder bool
	// Transient says that the folder is not kept, so a claim needs no file of its own.
	Transient bool
}

// Result is how a claim fared.
type Result struct {
	Index   int            // of the claim
	Known   question.Value // what verified certificates say of its question; zero for a family
	Facts   []schema.Claim // the claims of those certificates
	Report  verdict.Report // on the certificate, or on the lack of one
	Skipped bool           // nothing had to be proved
	Err     error          // a failure other than a limit; there is no Report then
}

// task is the claims that share a file.
type task struct {
	claims.Claim
	indexes  []int
	kin      []*task  // the tasks whose lemmas may serve this one, itself included
	place    int      // in kin
	old      string   // its file, if that is there and is not known to be invalid
	rejected []string // its files that are
	settled  bool
}

// tasksOf groups claims by name.
func tasksOf(all []claims.Claim) []*task {
	groups := seq.Group(seq.Count(0, len(all)), func(i int) string { return all[i].Name })
	return seq.Map(groups, func(indexes []int) *task { return &task{Claim: all[indexes[0]], indexes: indexes} })
}

// Count returns how many certificates some claims have, and so how many shards
// they can keep busy.
func Count(all []claims.Claim) int { return len(tasksOf(all)) }

type run struct {
	Runner
	others func() map[question.Question][]string

	mu          sync.Mutex
	theorems    family.Facts // of the instances that were verified
	each        func(Result)
	done, total int
	unsettled   int // the least index of a claim that stayed so
}

// Run calls each, from one goroutine at a time, as claims finish. It leaves out
// the claims that it has not reached when ctx ends.
func (r Runner) Run(ctx context.Context, all []claims.Claim, each func(Result)) error {
	if err := os.MkdirAll(r.Dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder for the certificates: %w", err)
	}
	tasks := tasksOf(all)
	findKin(tasks)
	var mine []*task
	for i, t := range tasks {
		if r.Shard.Count == 0 || i%r.Shard.Count == r.Shard.Index-1 {
			mine = append(mine, t)
		}
	}
	state := &run{Runner: r, others: otherFiles(r.Dir, tasks), each: each, total: len(mine), unsettled: len(all)}
	state.inParallel(ctx, mine, state.look)
	state.inParallel(ctx, slices.DeleteFunc(mine, func(t *task) bool { return t.settled }), func(ctx context.Context, t *task, limits verify.Options) {
		if !state.givenUp(t) {
			state.finish(t, state.prove(ctx, t, limits))
		}
	})
	return context.Cause(ctx)
}

// inParallel divides the CPUs and the memory between the tasks that run at once.
func (r *run) inParallel(ctx context.Context, tasks []*task, do func(context.Context, *task, verify.Options)) {
	workers := max(1, min(r.Options.Jobs, len(tasks)))
	var group errgroup.Group
	group.SetLimit(workers)
	for i, t := range tasks {
		share := verify.Options{Jobs: (r.Options.Jobs + i%workers) / workers, Memory: r.Options.Memory / int64(workers)}
		group.Go(func() error {
			if ctx.Err() == nil {
				timeout := min(cmp.Or(t.Timeout, r.Timeout), cmp.Or(r.Timeout, t.Timeout))
				ctx, cancel := work.Limits{Timeout: timeout, Memory: r.Options.Memory}.Context(ctx)
				defer cancel()
				do(ctx, t, share)
			}
			return nil
		})
	}
	_ = group.Wait() // no task returns an error
}

// look settles a task by what is in the folder, if it can.
func (r *run) look(ctx context.Context, t *task, limits verify.Options) {
	own := paths(r.Dir, t.Name)
	files := own[:]
	switch {
	case t.Named:
	case t.Family != nil:
		all, _ := verdict.Files(r.Dir) // what cannot be read is proved again
		files = append(files, slices.DeleteFunc(all, func(file string) bool { return slices.Contains(own[:], file) })...)
	case t.Method == "":
		files = append(files, r.others()[t.Question()]...)
	}
	var facts question.Facts
	var verified []schema.Claim
	for i, file := range files {
		if i >= len(own) && t.Family != nil {
			if stated, ok := shelf.Peek(file); !ok || !Gives(stated, t.Claim) {
				continue
			}
		}
		report, err := verdict.File(ctx, file, limits)
		switch {
		case err != nil || i >= len(own):
		case report.Verdict == verdict.Rejected:
			t.rejected = append(t.rejected, file)
		default:
			t.old = file
		}
		switch {
		case err != nil || report.Verdict != verdict.Verified:
		case t.Quantity == schema.Recurrence && question.Ask(report.Certificate.Claim.Game, report.Certificate.Claim.Quantity) == t.Question():
			r.finish(t, Result{Facts: []schema.Claim{report.Certificate.Claim}, Report: report, Skipped: true})
			return
		case t.Family == nil:
			facts.Add(report.Certificate.Claim)
			verified = append(verified, report.Certificate.Claim)
			if known := facts.Value(t.Game, t.Quantity); known.Gives(t.Bounds()) || known.Contradicts(t.Bounds()) {
				r.finish(t, Result{Known: known, Facts: verified, Report: report, Skipped: true})
				return
			}
		case Gives(report.Certificate.Claim, t.Claim):
			r.finish(t, Result{Facts: []schema.Claim{report.Certificate.Claim}, Report: report, Skipped: true})
			return
		}
	}
}

func (r *run) prove(ctx context.Context, t *task, limits verify.Options) Result {
	o := r.Options
	o.Jobs, o.Memory, o.Method = limits.Jobs, limits.Memory, cmp.Or(certify.Method(t.Method), o.Method)
	o.AtLeast, o.AtMost, o.Density = t.Bounds().AtLeast, t.Bounds().AtMost, t.Bounds().Density
	if o.Checkpoint != "" {
		o.Checkpoint = filepath.Join(o.Checkpoint, t.Name+".checkpoint")
	}
	if o.Progress != nil {
		o.Progress = func(status string) { r.progress(t, status) }
		o.Progress("")
	}
	if err := r.makeRoom(ctx, t, o); err != nil {
		return Result{Err: err}
	}
	if t.Family != nil {
		return r.proveFamily(ctx, t, o)
	}
	if known := r.byTheoremAgain(t, o.Method); known.Exact() {
		return Result{Known: known, Facts: []schema.Claim{known.Of(t.Game, t.Quantity)}, Skipped: true}
	}
	lemmas := r.lemmas(t, o.Memory)
	path, saved, err := r.write(ctx, t, o, lemmas)
	if isFailure(err) && len(lemmas) > 0 { // they were not verified, and may be at fault
		path, saved, err = r.write(ctx, t, o, nil)
	}
	if isFailure(err) {
		return Result{Err: err}
	}
	if saved.Certificate == nil {
		return Result{Report: Stopped(t.Game, t.Quantity, path, saved, err)}
	}
	r.keepTheorem(saved.Certificate)
	result := Result{Known: question.ValueOf(saved.Claim), Facts: []schema.Claim{saved.Claim}, Report: Saved(path, saved)}
	if mistake.Is[*certify.UndecidedError](err) && !result.Known.Gives(t.Bounds()) {
		result.Report = Stopped(t.Game, t.Quantity, path, saved, err)
	} else {
		checkpoint.Remove(o.Checkpoint)
	}
	return result
}

// write proves a task, and returns the file that holds its certificate.
func (r *run) write(ctx context.Context, t *task, o certify.Options, lemmas []*schema.Certificate) (string, cramcert.Result, error) {
	o.Using = slices.Concat(o.Using, lemmas)
	path := firstPath(r.Dir, t)
	saved, proveErr := cramcert.Prove(ctx, t.Game, t.Quantity, path, o)
	if saved.Certificate == nil {
		return "", saved, proveErr
	}
	path, saved, err := settleForm(ctx, r.Dir, t, path, saved, verify.Options{Jobs: o.Jobs, Memory: o.Memory})
	return path, saved, cmp.Or(err, proveErr)
}

// isFailure reports whether an error is neither a limit nor a false expectation.
func isFailure(err error) bool {
	return err != nil && !mistake.Is[*certify.UndecidedError](err) && !mistake.Is[*certify.FalseError](err)
}

func (r *run) givenUp(t *task) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.InOrder && r.unsettled < t.indexes[0]
}

func (r *run) progress(t *task, status string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Options.Progress(verdict.Printable(fmt.Sprintf("%d of %d done; %s  %s", r.done, r.total, t.Name, status)))
}

func (r *run) finish(t *task, result Result) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t.settled = true
	r.done++
	if t.Family == nil && !result.Known.Gives(t.Bounds()) {
		r.unsettled = min(r.unsettled, t.indexes[0])
	}
	result.Report.Certificate = nil // a long list must not keep every proof in memory
	for _, result.Index = range t.indexes {
		r.each(result)
	}
}
