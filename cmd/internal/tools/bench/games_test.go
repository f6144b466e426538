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
	peerSeconds := func(board string) float64 { return measure(rivalOn(board))[0].seconds }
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

func TestThePeerTakesTurnsWithOurCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	*runs, *patience = 2, time.Hour
	measure[runner](&rival{[]string{"echo peer >>turns"}, time.Hour}, command{"sh", "-c", "echo ours >>turns"})
	// The peer's second run is stopped if it is the slower, and may then have written nothing.
	if turns, _ := os.ReadFile("turns"); !strings.HasPrefix(string(turns), "peer\nours\n") || strings.Count(string(turns), "ours") != 2 {
		t.Errorf("the turns were %q", turns)
	}
}

func TestTheMeanOfRatiosIsGeometric(t *testing.T) {
	if got := geometricMean([]float64{0.5, 2, 27}); math.Abs(got-3) > 1e-9 {
		t.Errorf("got %v", got)
	}
}
