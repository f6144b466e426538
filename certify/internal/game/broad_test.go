package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

// broadRegions visits seeded random regions that need the broad space, each as a position of the root frame.
func broadRegions(t *testing.T, visit func(w *worker, region position)) {
	t.Helper()
	random, count := rand.New(rand.NewPCG(3, 4)), 0
	sides := [][2]int{{22, 3}, {3, 31}, {31, 4}, {15, 5}, {6, 10}, {15, 7}}
	for trial := range 36 {
		g, density := gameOf(fmt.Sprintf("2x1 %dx%d", sides[trial%6][0], sides[trial%6][1])), 75+random.IntN(25)
		cells := slices.DeleteFunc(grid.Cells(g.Board), func(grid.Cell) bool { return random.IntN(100) >= density })
		g.Board = grid.Draw(g.Board.Width, g.Board.Height, cells)
		w := newEngine(grid.NewLayout(g), work.Budget{Memory: 1 << 20}).newWorker()
		lv := w.start(0)
		for _, p := range lv.after(0) {
			if w.board.broad != nil && p.check != 0 {
				count++
				visit(w, lv.position(&p))
			}
		}
	}
	if count < 18 {
		t.Errorf("only %d regions are broad", count)
	}
}

// regionsLeft lists the hashes of what each move leaves, in no order of the moves'.
func regionsLeft(w *worker, p position) []string {
	lv := w.level(1)
	eitherWay := func(p part) uint64 {
		if other, ok := w.board.narrow.transposed(p.hash); ok && p.check == 0 {
			return min(p.hash, other)
		}
		return p.hash
	}
	p.space.expand(p, lv)
	return slices.Sorted(slices.Values(seq.Map(seq.Count(0, len(lv.moves)), func(move int) string {
		return fmt.Sprint(slices.Sorted(slices.Values(seq.Map(lv.after(move), eitherWay))))
	})))
}

func TestTheBroadSpaceLeavesTheRegionsThatAFrameDoes(t *testing.T) {
	broadRegions(t, func(w *worker, region position) {
		want, entered := regionsLeft(w, region), region.space.enter(region, w.level(1))
		for _, entered.whole = range []bool{true, false} {
			if got := regionsLeft(w, entered); entered.space != w.board.broad || !slices.Equal(got, want) {
				t.Fatalf("the moves on %v differ", w.layout.Game.Board)
			}
		}
	})
}

func TestBroadRegionsShareAHashJustIfTheyAreAlike(t *testing.T) {
	broadRegions(t, func(w *worker, region position) {
		lv, other, at := w.level(1), w.level(2), region.space.enter(region, nil)
		at.space.expand(at, lv)
		alike := map[uint64]kernel.Token{}
		var d drawing
		for i := range lv.owners {
			p := lv.part(i)
			if p.check == 0 {
				continue
			}
			w.board.broad.draw(lv.position(&p), &d)
			shape := d.Shape()
			token, _ := w.board.plane.hashDrawing(&d)
			if first, seen := alike[p.hash]; seen && first != token || kernel.Image(p.hash)%2 != 0 {
				t.Fatalf("%v has the hash of another region", shape)
			}
			alike[p.hash] = token
			image := grid.Trim(grid.Symmetry(i % 8).Image(grid.Cells(shape)))
			d.Draw(grid.Cells(image), grid.Cell{}, image.Width, image.Height)
			if other.reset(position{}); !w.board.addDrawing(&d, other) || other.hashes[0] != p.hash || other.checks[0] != p.check {
				t.Fatalf("%v and %v have different hashes", shape, image)
			}
		}
	})
}
