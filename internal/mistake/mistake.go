// Package mistake lets code that reads a text go straight ahead. The first mistake ends the reading
// with a panic, as in go/parser and package schema. On its way up it is told where it was made, and the
// function that began the reading returns it as an error. Any other panic passes through.
// The views, the exports and the tools give up in the same way.
package mistake

import (
	"errors"
	"fmt"
)

// Error is a mistake on a line, counted from 1.
type Error struct {
	Line   int
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

type raised struct{ err error }

// Check ends the reading with an error, unless that is nil.
func Check(err error) {
	if err != nil {
		panic(raised{err})
	}
}

// Must is Check for a result and its error.
func Must[T any](result T, err error) T {
	Check(err)
	return result
}

// Fail ends the reading.
func Fail(format string, args ...any) { Check(fmt.Errorf(format, args...)) }

// FailOn ends the reading with a mistake on a line.
func FailOn(line int, format string, args ...any) { Check(&Error{line, fmt.Sprintf(format, args...)}) }

func caught(cause any) error {
	mistake, ok := cause.(raised)
	if !ok && cause != nil {
		panic(cause)
	}
	return mistake.err
}

// Catch is deferred to return a mistake as the function's error.
func Catch(err *error) {
	if found := caught(recover()); found != nil {
		*err = found
	}
}

// Try returns the result of a reading, or its mistake.
func Try[T any](read func() T) (_ T, err error) {
	defer Catch(&err)
	return read(), nil
}

// Reword is deferred to change a mistake.
func Reword(change func(error) error) {
	if err := caught(recover()); err != nil {
		panic(raised{change(err)})
	}
}

// In is deferred to say before a mistake what was being read. Its arguments are allocated at each call, so a hot path uses Reword.
func In(format string, args ...any) {
	if err := caught(recover()); err != nil {
		Fail(format+": %w", append(args, err)...)
	}
}

// On is deferred to give a mistake a line, unless it has one.
func On(line int) {
	err := caught(recover())
	if _, located := errors.AsType[*Error](err); !located && err != nil {
		err = &Error{line, err.Error()}
	}
	Check(err)
}

// Is reports whether an error wraps one of some type.
func Is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
