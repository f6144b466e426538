package certify

import (
	"errors"

	"github.com/cramcert/cramcert/certify/internal/pack"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/work"
)

// UndecidedError says that proving stopped at a limit, or that a forced method
// does not settle the claim.
type UndecidedError struct {
	// Cause says why, and what is known so far. If the context ended, it wraps
	// the context's cause, such as context.DeadlineExceeded.
	Cause error
}

func (e *UndecidedError) Error() string { return e.Cause.Error() }

// Unwrap returns the cause.
func (e *UndecidedError) Unwrap() error { return e.Cause }

// FalseError says that Options.AtLeast or Options.AtMost does not hold.
type FalseError struct {
	Reason string // such as "p >= 9 is false, since p <= 8"
}

func (e *FalseError) Error() string { return e.Reason }

// exported gives a prover's error the type that callers can test for.
func exported(err error) error {
	if failure, ok := errors.AsType[*family.UnprovedError](err); ok {
		return &FamilyError{failure}
	}
	if mistake.Is[*pack.FalseError](err) {
		return &FalseError{Reason: err.Error()}
	}
	if mistake.Is[*work.UndecidedError](err) {
		return &UndecidedError{Cause: err}
	}
	return err
}
