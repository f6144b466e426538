package pack

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/drat"
	"github.com/cramcert/cramcert/certify/internal/pack/sat"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// A task asks a method to reach a score, or to rule it out.
type task struct {
	target  int
	witness []int32         // the best so far
	ceiling int             // no score is higher
	guide   *schema.Windows // the best sum of windows, or nil
	cores   int             // that the turn may use
}

// A finding is the result of one turn.
type finding struct {
	witness []int32
	bound   *bound
	guide   *schema.Windows
	effort  int64 // counted work, scaled to about a microsecond
}

// A runner is a method in the race. Turns go to the runner that has made the
// least effort for its share. Efforts are counted and not timed, so with one
// job every race goes the same way.
type runner struct {
	turn   func(context.Context, task) (finding, error)
	share  int64
	helper bool                  // it only finds witnesses, so the race does not go on for it alone
	guided bool                  // it needs a guide
	fading bool                  // it wins early or never, so its share shrinks
	cores  int                   // that it can use at once, if more than one
	wants  func(target int) bool // unless nil, tells the targets that it can help with

	spent   int64
	busy    int // the cores of the turn that is under way
	retired bool
}

type report struct {
	runner *runner
	finding
	err error
}

// errRetired is the error of a helper that has nothing more to try.
var errRetired = limitError{errors.New("a method has nothing more to try")}

var errSpent = limitError{errors.New("the race has made its effort")}

// run gives turns to a team for as long as a goal is open, and otherwise returns
// why it could not go on. Between two turns of the weigher it calls pause, unless that is nil.
func (s *standing) run(ctx context.Context, budget work.Budget, t *team, goal func() (target int, open bool), pause func() error) error {
	reports, busy := make(chan report), 0 // cores
	turns, cancel := work.Yielding(context.WithCancel(ctx))
	receive := func() report {
		got := <-reports
		busy -= got.runner.busy
		got.runner.charge(got.effort)
		s.learn(got.finding)
		return got
	}
	defer func() {
		for cancel(); busy > 0; {
			receive()
		}
	}()
	var lastLimit error
	for {
		target, open := goal()
		switch {
		case !open:
			return nil
		case ctx.Err() != nil:
			return limitError{context.Cause(ctx)}
		case busy == 0 && !slices.ContainsFunc(t.runners, func(r *runner) bool { return !r.helper && !r.retired }):
			return limitError{cmp.Or(lastLimit, errRefuted)}
		case pause != nil && t.runners[0].busy == 0:
			if err := pause(); err != nil {
				return err
			}
		}
		budget.Report(s.words(new(s.reached()), &s.ceiling))
		for r := s.neediest(t.runners, target); r != nil && busy < budget.Jobs && !t.trimming(); r = s.neediest(t.runners, target) {
			r.busy = min(max(r.cores, 1), budget.Jobs-busy)
			busy += r.busy
			go func(q task) {
				found, err := r.turn(turns, q)
				reports <- report{r, found, err}
			}(task{target, s.witness, s.ceiling, s.guide, r.busy})
		}
		if got := receive(); got.err != nil && ctx.Err() == nil {
			if errors.Is(got.err, sat.ErrGini) && t.weigher.method == Auto {
				t.warned.Do(func() { budget.Advise(got.err.Error() + "; the other methods go on") })
			} else if !retires(got.err) {
				return got.err
			}
			if got.runner.retired = true; !got.runner.helper {
				lastLimit = got.err
			}
		}
	}
}

// charge ends a turn.
func (r *runner) charge(effort int64) {
	const patience = 200000
	if r.fading {
		effort += effort * min(r.spent/patience, 100)
	}
	r.spent, r.busy = r.spent+effort/int64(r.busy), 0
}

// neediest returns the runner whose turn it is, or nil. Helpers do not run alone.
func (s *standing) neediest(runners []*runner, target int) (best *runner) {
	if !slices.ContainsFunc(runners, func(r *runner) bool { return !r.helper && !r.retired }) {
		return nil
	}
	for _, r := range runners {
		idle := r.busy > 0 || r.retired || r.guided && s.guide == nil || r.helper && r.wants == nil && s.ceiling < target
		if !idle && (best == nil || r.spent/r.share < best.spent/best.share) && (r.wants == nil || r.wants(target)) {
			best = r
		}
	}
	return best
}

// retires reports whether an error ends only its own runner's race.
func retires(err error) bool {
	return isLimit(err) || errors.Is(err, work.ErrMemory) || errors.Is(err, encode.ErrTooLarge) || errors.Is(err, drat.ErrLongStep)
}
