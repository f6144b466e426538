// Package testenv says which tests run: it finds the outside programs that some need, and marks the slow ones.
package testenv

import (
	"os"
	"os/exec"
	"testing"
)

// NoSkip reports whether a missing program is a failure, as it is in CI.
func NoSkip() bool { return os.Getenv("CRAMCERT_NO_SKIP") == "1" }

// Program returns the path of a program. If it is not installed, the test is
// skipped, or fails under CRAMCERT_NO_SKIP=1.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	switch {
	case err == nil:
	case NoSkip():
		tb.Fatalf("%s is not installed, and CRAMCERT_NO_SKIP=1 lets no test skip", name)
	default:
		tb.Skipf("%s is not installed", name)
	}
	return path
}

// Quick reports whether the slowest tests are left out: under -short, unless no test may skip.
func Quick() bool { return testing.Short() && !NoSkip() }

// Slow marks such a test.
func Slow(tb testing.TB) {
	tb.Helper()
	if Quick() {
		tb.Skip("it is slow; make test-all runs it")
	}
}
