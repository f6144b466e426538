//go:build unix

package main

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestTheBenchmarkTakesEveryOddBoard(t *testing.T) {
	if got, want := *boards, "12x3 9x4 13x3 8x5 14x3 7x6 11x4 15x3 9x5"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestThePeerGetsABoardBothWaysRound(t *testing.T) {
	if got := peers("9x4"); got != nil {
		t.Errorf("with no peer: %v", got)
	}
	*peer = "echo {rows} by {columns}"
	defer func() { *peer = "" }()
	var said []string
	for _, c := range measure(peers("9x4")...) {
		said = append(said, strings.TrimSpace(string(c.output)))
	}
	if !slices.Equal(said, []string{"4 by 9", "9 by 4"}) {
		t.Errorf("the peer said %q", said)
	}
}

func TestTheMeanOfRatiosIsGeometric(t *testing.T) {
	if got := geometricMean([]float64{0.5, 2, 27}); math.Abs(got-3) > 1e-9 {
		t.Errorf("got %v", got)
	}
}
