package band

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/schema"
)

func gameOf(piece string) schema.Game {
	rows := strings.Split(piece, "/")
	return schema.Game{Piece: schema.Shape{Width: len(rows[0]), Height: len(rows), Rows: rows}, Orientation: schema.Free, Topology: schema.Plane}
}

// square is a lemma's board with the same band both ways.
func square(piece string, clumsy bool, side, from, period int) Board {
	axis := Axis{Length: side, Band: schema.Period{From: from, Period: period}}
	return Board{Game: gameOf(piece), Clumsy: clumsy, Across: axis, Down: axis}
}

func TestLatticesReachTheBestKnownDensities(t *testing.T) {
	for _, c := range []struct {
		piece                 string
		clumsy                bool
		period, pieces, cells int
	}{
		{".x./xxx/.x.", false, 5, 1, 5},
		{"xxx/.x./.x.", false, 10, 1, 5},
		{"x.x/xxx", false, 10, 1, 5},
		{"xx/x.", true, 11, 2, 11},
		{"xxx/.x.", true, 6, 1, 9},
		{"xxx", true, 5, 1, 5},
	} {
		lattices := NewLattices(gameOf(c.piece), c.clumsy)
		period := lattices.Best(t.Context(), c.period)
		if best := lattices.Within(t.Context(), c.period); period != c.period || best[0].Density() != float64(c.pieces)/float64(c.cells) {
			t.Errorf("%+v: the best has the period %d", c, period)
		}
	}
}

func TestBlocksAreTiledWithinTheirNodes(t *testing.T) {
	for _, c := range []struct {
		piece                string
		width, height, nodes int
	}{
		{"xx/x.", 5, 9, 30},
		{"xxxx/.x..", 10, 5, 20},
		{"xxxx/x...", 7, 15, 1400},
		{"xxx/.x.", 20, 24, 10},
	} {
		if !NewBlocks(gameOf(c.piece)).Tiles(t.Context(), c.width, c.height, c.nodes) {
			t.Errorf("%+v: no tiling was found", c)
		}
	}
}

// Annealing is random, so this counts how many of its runs reach the best rate and a good rim.
func TestAnnealingSucceedsWithinItsSweeps(t *testing.T) {
	for _, c := range []struct {
		board                  Board
		lattice                bool
		sweeps, tile, band, of int // pieces in the tile and in the rest of both bands; of 20 runs, so many have those
	}{
		{square("xx", true, 9, 3, 3), false, 200, 3, 19, 10},
		{square("xx/x.", false, 8, 2, 3), false, 30, 3, 14, 16},
		{square("xxx", true, 15, 4, 5), true, 12, 5, 32, 17},
	} {
		random, reached, b := rand.New(rand.NewPCG(1, 1)), 0, c.board
		packings := NewLattices(b.Game, b.Clumsy).Within(t.Context(), b.Across.Band.Period)
		for range 20 {
			var l schema.BoardLemma
			var ok bool
			if c.lattice {
				l, ok = Around(t.Context(), b, packings, 4, c.sweeps, random)
			} else {
				l, ok = Witness(t.Context(), b, false, c.sweeps, random)
			}
			sum := stretch.BoardFacts(l, b.Clumsy)[0].Sum
			if bands := sum[0][1] + sum[1][0]; ok && sum[1][1] == c.tile && (bands == c.band || bands < c.band == b.Clumsy) {
				reached++
			}
		}
		if reached < c.of {
			t.Errorf("%+v: only %d runs succeed", c, reached)
		}
	}
}

func TestWindowsReachTheirBoundsWithinTheirStates(t *testing.T) {
	for _, c := range []struct {
		board         Board
		effort        Effort
		pieces, cells int
	}{
		{square("xx", true, 8, 2, 1), Effort{Side: 4, States: 400}, 1, 3},
		{square("xx/x.", true, 8, 2, 1), Effort{Side: 4, States: 400}, 1, 6},
		{square("xxx", true, 8, 2, 1), Effort{Side: 4, States: 400}, 3, 19},
		{square("xx./.xx", false, 6, 2, 2), Effort{Side: 1, States: 64}, 1, 1},
	} {
		l, ok := Numbers{}.Windows(t.Context(), c.board, c.effort)
		if !ok {
			t.Fatalf("%+v: no windows", c)
		}
		f := stretch.BoardFacts(l, c.board.Clumsy)[0]
		if f.Sum[1][1]*c.cells != f.Divisor*c.pieces {
			t.Errorf("%+v: the tile has %d/%d", c, f.Sum[1][1], f.Divisor)
		}
	}
}
