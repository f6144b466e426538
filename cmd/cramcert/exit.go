package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// exitCode is the status of the process. Returned as an error, it prints
// nothing more. Any other error is printed, and exits with exitUndecided if a
// limit caused it, exitRejected if it is the verifier's, and else exitUsage.
type exitCode int //nolint:errname // a status first, and an error only on its way out

//nolint:errname // as above
const (
	exitRejected  = exitCode(verdict.CodeRejected)  // a certificate was rejected, or an expected value is false
	exitUsage     = exitCode(verdict.CodeUsage)     // wrong usage, or a path that cannot be read or written
	exitUndecided = exitCode(verdict.CodeUndecided) // a limit was reached
)

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// because returns an error that prints err and exits with c.
func (c exitCode) because(err error) error { return &exitError{c, err} }

// orNil returns c as a command's error, which for 0 is nil.
func (c exitCode) orNil() error {
	if c == 0 {
		return nil
	}
	return c
}

// count prints an error that does not end the command, and adds it to the status: the lowest that is not 0.
func (c *exitCode) count(err error) { *c = exitCode(verdict.Code(*c).And(verdict.Code(finish(err)))) }

type exitError struct {
	code exitCode
	err  error
}

func (e *exitError) Error() string { return e.err.Error() }
func (e *exitError) Unwrap() error { return e.err }

// codeOf returns the status that an error leads to.
func codeOf(err error) exitCode {
	if e, ok := errors.AsType[*exitError](err); ok {
		return e.code
	}
	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return code
	}
	if e, ok := errors.AsType[*shelf.NotVerifiedError](err); ok {
		return exitCode(e.Report.Code())
	}
	if mistake.Is[*cramcert.DisagreementError](err) || mistake.Is[*certify.FalseError](err) {
		return exitRejected
	}
	if mistake.Is[*work.UndecidedError](err) || mistake.Is[*certify.UndecidedError](err) {
		return exitUndecided
	}
	if failure, ok := errors.AsType[*schema.Error](err); ok {
		return exitCode(verdict.New("", verify.Result{}, failure).Code())
	}
	for _, limit := range []error{context.DeadlineExceeded, context.Canceled, errInterrupted, work.ErrMemory, figure.ErrMemory, encode.ErrTooLarge, play.ErrTooLarge} {
		if errors.Is(err, limit) {
			return exitUndecided
		}
	}
	return exitUsage
}

// finish prints a command's error, and returns the status of the process.
func finish(err error) int {
	if err != nil && !mistake.Is[exitCode](err) {
		advise("%v", err)
	}
	return int(codeOf(err))
}

// advise prints one line on standard error, with no control codes in it.
func advise(format string, args ...any) {
	fmt.Fprintln(stderr, "cramcert:", verdict.Printable(strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", "; ")))
}

var errInterrupted = errors.New("interrupted")

// interrupted is set once a signal has come.
var interrupted atomic.Bool

// savesOnSignal is set by a command that has work to save when it is interrupted.
var savesOnSignal atomic.Bool

// These have the same numbers on every system, but no names in WebAssembly.
const sigHUP, sigPIPE = syscall.Signal(1), syscall.Signal(13)

// watchSignals ends the context at SIGINT, SIGTERM or SIGHUP. The command then has
// a moment to say what it knows, or as long as it needs if it has work to save.
func watchSignals(ctx context.Context) (context.Context, context.CancelFunc) {
	if runtime.GOOS == "js" { // a browser has no signals
		return context.WithCancel(ctx)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(sigHUP) { // as it is under nohup
		signal.Notify(signals, sigHUP)
	}
	// A closed pipe must be an error like any other, so that drafts are removed.
	signal.Notify(make(chan os.Signal, 1), sigPIPE)
	go func() {
		select {
		case <-ctx.Done():
			return
		case <-signals:
		}
		interrupted.Store(true)
		cancel(errInterrupted)
		if savesOnSignal.Load() {
			awaitImpatience(signals, time.After(time.Second))
		} else {
			time.Sleep(300 * time.Millisecond)
		}
		outfile.DiscardAll()
		os.Exit(finish(errInterrupted))
	}()
	return ctx, func() { cancel(nil) }
}

// awaitImpatience returns at a Ctrl-C that comes after the echoes are over. GNU timeout,
// shells and schedulers send one signal twice, and none of them means to lose the work.
func awaitImpatience(signals <-chan os.Signal, echoesOver <-chan time.Time) {
	for {
		select {
		case <-echoesOver:
			echoesOver = nil
		case s := <-signals:
			if s == os.Interrupt && echoesOver == nil {
				return
			}
		}
	}
}
