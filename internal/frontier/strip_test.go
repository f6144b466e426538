package frontier_test

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/schema"
)

var (
	domino  = schema.Shape{Width: 2, Height: 1}
	tromino = schema.Shape{Width: 2, Height: 2, Rows: []string{"xx", "x."}}
)

func TestStripsAreSolvedWithinTheirEfforts(t *testing.T) {
	for _, c := range []struct {
		piece                       schema.Shape
		clumsy                      bool
		height, effort, cases, long int // long is the value at the length 1000
	}{
		{domino, true, 5, 23000, 4183, 1667},
		{tromino, true, 5, 45000, 2631, 857},
		{tromino, false, 7, 36000, 1275, 2333},
		{schema.Shape{Width: 3, Height: 1}, false, 6, 56000, 4590, 2000},
	} {
		g := schema.Game{Piece: c.piece, Board: schema.Shape{Height: c.height}, Orientation: schema.Free, Topology: schema.Plane}
		s, err := frontier.Solve(t.Context(), g, c.clumsy, c.effort)
		if err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		if s.Size > c.cases || s.Value(1000) != c.long {
			t.Errorf("%+v: %d cases give %d", c, s.Size, s.Value(1000))
		}
		if _, err := frontier.Solve(t.Context(), g, c.clumsy, c.effort/4); err == nil {
			t.Errorf("%+v: a quarter of the effort is enough", c)
		}
	}
}

func TestAHopelessStripIsGivenUpInLittleMemory(t *testing.T) {
	g := schema.Game{Piece: tromino, Board: schema.Shape{Height: 14}, Orientation: schema.Free, Topology: schema.Plane}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := frontier.Solve(t.Context(), g, true, 4e7)
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, frontier.ErrTooWide) || bytes > 16<<20 {
		t.Errorf("after %d bytes: %v", bytes, err)
	}
	if _, err := frontier.Solve(t.Context(), g, false, 4e7); err != nil {
		t.Errorf("its packing number is within reach: %v", err)
	}
}

func TestWitnessesOfStripsHaveTheValue(t *testing.T) {
	random, solved := rand.New(rand.NewPCG(1, 1)), 0
	for range 100 {
		g := schema.Game{Piece: randomtest.Piece(random), Orientation: randomtest.Pick(random, question.Orientations...), Topology: schema.Plane}
		clumsy, across, length := random.IntN(2) == 0, 1+random.IntN(4), 1+random.IntN(20)
		board := schema.Shape{Width: length, Height: across}
		if g.Board.Height = across; random.IntN(2) == 0 {
			g.Board, board, g.Topology = schema.Shape{Width: across}, schema.Shape{Width: across, Height: length}, randomtest.Pick(random, schema.Plane, schema.Cylinder)
		}
		s, err := frontier.Solve(t.Context(), g, clumsy, 1e5)
		if err != nil {
			continue
		}
		solved++
		pieces, _ := s.Witness(length)
		g.Board = board
		layout := grid.NewLayout(g)
		misplaced := slices.ContainsFunc(pieces, func(cells []grid.Cell) bool {
			_, found := layout.Find(cells)
			return !found
		})
		g.Board = grid.Without(board, slices.Concat(pieces...))
		if len(pieces) != s.Value(length) || misplaced || !grid.Distinct(slices.Concat(pieces...)) || grid.NewLayout(g).Len() > 0 {
			t.Errorf("%+v, clumsy %v: %v is no maximal packing of %d pieces", layout.Game, clumsy, pieces, s.Value(length))
		}
	}
	if solved < 98 {
		t.Errorf("only %d strips were solved", solved)
	}
}
