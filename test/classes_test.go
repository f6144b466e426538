package test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// owners returns the piece of each placement on the board, and whether each has only one.
func (b *bruteForce) owners() (map[uint64]int, bool) {
	owners := map[uint64]int{}
	for i, piece := range b.AllPieces() {
		alone := newBruteForce(question.WithPieces(b.Game, []schema.Shape{piece}))
		for _, move := range alone.moves(b.cover(points(b.Board), 0, 0)) {
			if _, taken := owners[move]; taken && b.Supply != nil {
				return nil, false
			}
			owners[move] = i
		}
	}
	return owners, true
}

func (b *bruteForce) stock(piece int) schema.Stock {
	if b.Supply == nil {
		return schema.Stock{}
	}
	return b.Supply[piece]
}

// packings lists those that the game counts.
func (b *bruteForce) packings(owners map[uint64]int) (all [][]uint64) {
	board, used, of := b.cover(points(b.Board), 0, 0), make([]int, len(b.AllPieces())), b.Counted.Of
	moves := b.moves(board)
	var extend func(free uint64, from int, packing []uint64)
	extend = func(free uint64, from int, packing []uint64) {
		maximal, met := true, true
		for i, move := range moves {
			if piece := owners[move]; move&^free == 0 && (!b.stock(piece).Limited() || used[piece] < b.stock(piece).Copies) {
				if maximal = false; i >= from {
					used[piece]++
					extend(free&^move, i+1, append(packing, move))
					used[piece]--
				}
			}
		}
		for piece, n := range used {
			met = met && (b.stock(piece).Use != schema.Exactly || n == b.stock(piece).Copies)
		}
		if met && (of == schema.All || of == schema.Largest || free == 0 || maximal && of != schema.Tilings) {
			all = append(all, slices.Clone(packing))
		}
	}
	extend(board, 0, nil)
	least, most := 64, 0
	for _, packing := range all {
		least, most = min(least, len(packing)), max(most, len(packing))
	}
	return slices.DeleteFunc(all, func(p []uint64) bool {
		return of == schema.Largest && len(p) < most || of == schema.Smallest && len(p) > least || b.Counted.Size != nil && len(p) != *b.Counted.Size
	})
}

// keeps reports whether a linear map sends each orientation to one with the same stock.
func (b *bruteForce) keeps(turn func(point) point) bool {
	name := func(i int, turn func(point) point) string {
		var cells []int
		for _, p := range b.orientations[i] {
			cells = append(cells, 100*turn(p).y+turn(p).x)
		}
		slices.Sort(cells)
		for j := range slices.Backward(cells) {
			cells[j] -= cells[0]
		}
		return fmt.Sprint(cells, b.stock(i*len(b.AllPieces())/len(b.orientations)))
	}
	before, after := map[string]bool{}, []string{}
	for i := range b.orientations {
		before[name(i, func(p point) point { return p })], after = true, append(after, name(i, turn))
	}
	return !slices.ContainsFunc(after, func(image string) bool { return !before[image] })
}

// group tries each symmetry with each translation, and returns those that the count is up to, as maps of sets of cells.
func (b *bruteForce) group() (maps []func(uint64) uint64) {
	w, h, upTo := b.Board.Width, b.Board.Height, b.Counted.UpTo
	board, glued := b.cover(points(b.Board), 0, 0), b.Topology != schema.Plane
	for s := range 8 {
		sx, sy, exchanges := 1-s&1*2, 1-s&2, s >= 4
		turn := func(p point) point {
			if exchanges {
				p = point{p.y, p.x}
			}
			return point{sx * p.x, sy * p.y}
		}
		if upTo == "" || !b.keeps(turn) || upTo == schema.Rotations && (sx == sy) == exchanges ||
			exchanges && (upTo == schema.Rectangle || glued && (b.Topology != schema.Torus || w != h)) {
			continue
		}
		for dx := -w - h; dx <= 2*(w+h); dx++ { // far enough to go twice round a seam that flips
			for dy := -w - h; dy <= w+h; dy++ {
				inFrameX, inFrameY := dx == (w-1)*(1-sx)/2, dy == (h-1)*(1-sy)/2
				if glued && (!inFrameY && b.Topology != schema.Torus || upTo == schema.Rectangle && (!inFrameX || !inFrameY)) ||
					glued && (dx < 0 || dx >= 2*w || dy < 0 || dy >= h) {
					continue
				}
				image := func(set uint64) (image uint64) {
					for ; set != 0; set &= set - 1 {
						cell := bits.TrailingZeros64(set)
						image |= b.cover([]point{turn(point{cell % w, cell / w})}, dx, dy)
					}
					return image
				}
				if image(board) == board {
					maps = append(maps, image)
				}
			}
		}
	}
	return maps
}

// classes counts without Burnside's lemma: it takes a packing, and strikes out its images.
func (b *bruteForce) classes(owners map[uint64]int) (count int) {
	type key [16]uint64
	seen, maps := map[key]bool{}, b.group()
	image := func(packing []uint64, apply func(uint64) uint64) (k key) {
		for i, move := range packing {
			k[i] = apply(move)
		}
		slices.Sort(k[:])
		return k
	}
	for _, packing := range b.packings(owners) {
		if !seen[image(packing, func(set uint64) uint64 { return set })] {
			count++
			for _, apply := range maps {
				seen[image(packing, apply)] = true
			}
		}
	}
	return count
}

func TestClassesAndSuppliesAgainstBruteForce(t *testing.T) {
	t.Parallel()
	for seed := range *seeds / 2 {
		g := randomtest.Supplied(rand.New(rand.NewPCG(seed, 3)))
		b := newBruteForce(g)
		owners, meaningful := b.owners()
		result, err := cramcert.Prove(t.Context(), g, schema.Count, os.DevNull, certify.Options{Jobs: 1, Memory: 256 << 20})
		c := schema.Claim{Game: g, Quantity: schema.Count, Count: "0"}
		if meaningful {
			c.Count = strconv.Itoa(b.classes(owners))
		}
		if (err == nil) != meaningful || meaningful && result.Claim.Count != c.Count {
			t.Fatalf("seed %d: %s (meaningful: %t), but the prover has %q, %v", seed, verify.Statement(c), meaningful, result.Claim.Count, err)
		}
		other := &schema.Recount{Splits: limit.Recount}
		if meaningful {
			proof, _ := result.Certificate.Proof.(*schema.Recount)
			other.Columns = !proof.Columns
		}
		if _, err := cramcert.Save(t.Context(), &schema.Certificate{Claim: c, Proof: other}, os.DevNull, verify.Options{Jobs: 1}); (err == nil) != meaningful {
			t.Fatalf("seed %d: %s (meaningful: %t): %v", seed, verify.Statement(c), meaningful, err)
		}
	}
}
