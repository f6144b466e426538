// Package pack proves packing numbers and clumsy numbers. Several methods race
// to find better packings and tighter bounds until the two meet.
//
// Inside, sizes are scores, of which more is better: the size of a packing for
// p, and its negative for cp. So a witness always shows a score to be reached,
// and a bound proof always shows that none is higher.
package pack

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cramcert/cramcert/certify/internal/pack/sat"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Method says which rule proves the bound.
type Method string

// The methods. The empty method is Auto.
const (
	Auto    Method = "auto"
	SAT     Method = "sat" // always a refutation
	Windows Method = "windows"
	Sweep   Method = "sweep"
)

// allows reports whether a bound may be proved in some way.
func (m Method) allows(proof schema.BoundProof) bool {
	switch proof.(type) {
	case *schema.Refutation:
		return m == Auto || m == SAT
	case *schema.Windows:
		return m == Auto || m == Windows
	case *schema.Sweep:
		return m == Auto || m == Sweep
	case *schema.Traces, *schema.Colouring, *schema.Parts, *schema.Stocks, *schema.Search, *schema.Recount:
		return m == Auto
	}
	return false
}

// Options says what to prove, and how.
type Options struct {
	work.Budget
	Method Method
	// AtLeast and AtMost ask for just those ends of the range. With neither,
	// and no Witness, the exact value is proved.
	AtLeast, AtMost *int
	// Witness, unless nil, is the user's own packing. It proves its end of the
	// range; the other end is proved only if it is asked for.
	Witness []schema.Area
	// Solver is empty for the built-in one, or the name or path of an
	// installed CaDiCaL or kissat, which implies the method SAT.
	Solver string
	// Using are verified certificates. Those of this game give a witness and a
	// bound to start from, and those of Split's subclaims give parts.
	Using []*schema.Certificate
	// Elsewhere, unless nil, is an upper end of p or a lower end of cp that the caller can prove.
	// A witness that meets it ends the race, and the certificate then has only the race's own bound.
	Elsewhere *int
	// Effort, unless 0, is the counted work, in about microseconds, after which the race gives up.
	Effort int64
	// Checkpoint, unless empty, is a folder in which the race is saved at each Interval.
	Checkpoint string
	Interval   time.Duration
}

// FalseError says that a bound which was asked for does not hold. It comes
// with a certificate of the opposite bound.
type FalseError struct {
	Asked, Proved string // such as "p >= 9" and "p <= 8"
}

func (e *FalseError) Error() string { return e.Asked + " is false, since " + e.Proved }

// ErrTooLarge is the cause of stopping where no certificate could hold a proof.
var ErrTooLarge = errors.New("the board is larger than the verifier accepts for a packing")

// Prove proves the packing or clumsy number of a game, or the bounds on it that
// the options ask for.
//
// It may return both a certificate and an error: the bounds reached so far with
// a *work.UndecidedError, or the opposite bound with a *FalseError. Any other
// error is one of the input, or of an outside solver.
func Prove(ctx context.Context, game schema.Game, quantity schema.Quantity, options Options) (*schema.Certificate, error) {
	s, err := newStanding(ctx, game, quantity, &options)
	if err != nil {
		return nil, err
	}
	return s.certificate(s.race(ctx, options))
}

// settle checks the options, and spells out their defaults. The solver becomes
// a path, unless it is empty.
func (o *Options) settle() (err error) {
	o.Jobs = max(o.Jobs, 1)
	switch o.Method {
	case "":
		o.Method = Auto
	case Auto, SAT, Windows, Sweep:
	default:
		return fmt.Errorf("packings have no method %q: use auto, sat, windows or sweep", o.Method)
	}
	switch {
	case o.AtLeast != nil && *o.AtLeast < 0, o.AtMost != nil && *o.AtMost < 0:
		return errors.New("a bound is a number of pieces: give one that is 0 or more")
	case question.Between(o.AtLeast, nil).Contradicts(question.Between(nil, o.AtMost)):
		return fmt.Errorf("no number is at least %d and at most %d: exchange the bounds", *o.AtLeast, *o.AtMost)
	case o.Solver == "":
	case o.Method == Windows || o.Method == Sweep:
		return fmt.Errorf("the method %s uses no SAT solver: leave out the solver, or use the method sat", o.Method)
	default:
		o.Method = SAT
		o.Solver, err = sat.Find(o.Solver)
	}
	return err
}

// list lists the placements, unless a limit forbids it.
func list(ctx context.Context, game schema.Game, memory int64) (*grid.Layout, error) {
	if !grid.Listable(game) {
		return nil, &work.UndecidedError{Cause: ErrTooLarge}
	}
	orientations := grid.Allowed(game)
	_, size := grid.Sizes(orientations)
	most := int64(game.Board.Width * game.Board.Height * len(orientations))
	if most*int64(48+24*size) > memory {
		return nil, &work.UndecidedError{Cause: work.ErrMemory}
	}
	return work.Await(ctx, 0, "", func() (*grid.Layout, error) { return grid.NewLayout(game), nil })
}
