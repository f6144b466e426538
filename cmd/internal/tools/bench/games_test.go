//go:build unix

package main

import (
	"math"
	"os"
	"strings"
	"testing"
	"time"
)

func TestTheBenchmarkTakesEveryOddBoard(t *testing.T) {
	if got, want := *boards, "12x3 9x4 13x3 8x5 14x3 7x6 11x4 15x3 9x5"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// The peer here never ends unless it has 4 rows, and notes each board that it gets.
func TestThePeerIsStoppedWhereItIsSlower(t *testing.T) {
	if got := peerSeconds("9x4"); !math.IsNaN(got) {
		t.Errorf("with no peer: %v", got)
	}
	t.Chdir(t.TempDir())
	*peer, *runs, *peerLimit = "echo {rows} by {columns} >>boards; [ {rows} = 4 ] || sleep 3600", 1, time.Minute
	defer func() { *peer = "" }()
	seconds := peerSeconds("9x4")
	if boards, _ := os.ReadFile("boards"); seconds >= peerLimit.Seconds() || !strings.HasPrefix(string(boards), "4 by 9\n") {
		t.Errorf("%v s, for the boards %q", seconds, boards)
	}
	*peerLimit = time.Millisecond
	if seconds := peerSeconds("9x5"); seconds != peerLimit.Seconds() {
		t.Errorf("a peer that never ends takes %v s", seconds)
	}
}

func TestTheMeanOfRatiosIsGeometric(t *testing.T) {
	if got := geometricMean([]float64{0.5, 2, 27}); math.Abs(got-3) > 1e-9 {
		t.Errorf("got %v", got)
	}
}
