package verify

import (
	"strings"
	"testing"
)

// No file that a test can afford reaches this limit.
func TestLimitOnWaitingCases(t *testing.T) {
	w := &worker{checker: &checker{ctx: t.Context(), options: Options{Memory: 1 << 20}}}
	err := w.try(1, func() { newLedger(w.checker, 1).resize(2 * maxWaiting) })
	if err == nil || !strings.Contains(err.Error(), "cases that wait") {
		t.Errorf("got %v", err)
	}
}
